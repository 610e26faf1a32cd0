import type { Login } from '../act.ts';
import type { PullRequest, Thread } from '../issue.ts';

const MAX_THREADS = 50;
const MAX_FINDINGS = 50;
const FINDING = /^[-*] +[*_]*`([^`\n]+?):(\d+)(?:[-–:]\d+)?`[*_]*[ :–—-]*(.*)$/;

/** A point in a report that is about one line. */
export interface Finding {
  path: string;
  line: number;
  text: string;
}

interface ThreadReply {
  /** Undefined when the line has neither of the two words. */
  fixed: boolean | undefined;
  text: string;
}

/** The unresolved threads, with only what writers and Ralph wrote in them. No one else's words reach a prompt. */
export function openThreads(pull: PullRequest, writers: ReadonlySet<Login>): (Thread & { id: number })[] {
  const threads = pull.threads.flatMap((thread) => {
    const [first, ...rest] = thread.comments.filter(({ own, by }) => own || (by !== undefined && writers.has(by)));
    return thread.resolved || !first
      ? []
      : { ...thread, id: thread.comments[0].id, comments: [first, ...rest] satisfies Thread['comments'] };
  });
  return threads.slice(0, MAX_THREADS);
}

/** What hats said about thread `number`, in lines such as `Thread 2: unchanged: the reason`. The last one stands. */
export function replyAbout(number: number, payloads: readonly string[]): ThreadReply | undefined {
  const line = new RegExp(`^[-* ]*thread ${number}\\b[*_:. ]*(fixed|unchanged)?\\b[*_:,. –—-]*(.*)$`, 'gim');
  const [, verdict, text] = payloads.flatMap((payload) => [...payload.matchAll(line)]).at(-1) ?? [];
  return text === undefined
    ? undefined
    : { fixed: verdict === undefined ? undefined : verdict.toLowerCase() === 'fixed', text };
}

/** Takes out of a report the findings whose line is in the diff. `patches` are unified diffs, by path. */
export function splitReport(
  report: string,
  patches: ReadonlyMap<string, string>,
): { rest: string; findings: Finding[] } {
  const rest: string[] = [];
  const findings: Finding[] = [];
  let open: Finding | undefined;
  for (const text of report.split(/\r?\n/)) {
    const [, path = '', line, first = ''] = FINDING.exec(text) ?? [];
    if (findings.length < MAX_FINDINGS && isInDiff(Number(line), patches.get(path.replace(/^\.\//, '')) ?? '')) {
      open = { path: path.replace(/^\.\//, ''), line: Number(line), text: first };
      findings.push(open);
    } else if (open && /^(\s|$)/.test(text)) {
      open.text += `\n${text.replace(/^ {1,2}/, '')}`;
    } else {
      open = undefined;
      rest.push(text);
    }
  }
  return { rest: rest.join('\n'), findings };
}

function isInDiff(line: number, patch: string): boolean {
  const hunks = [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)];
  return hunks.some(([, start, count = '1']) => line >= Number(start) && line < Number(start) + Number(count));
}
