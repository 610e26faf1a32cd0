import type { Login } from '../act.ts';
import { isAgreement } from '../commands/wording.ts';
import type { PullRequest, Thread } from '../issue.ts';

const MAX_THREADS = 50;
const MAX_FINDINGS = 50;
const PASSAGE_START = /^(?=[-*# ]*(?:thread \d|left undone|lasting rule|title:|\d+\. met\b))/im;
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

/** The unresolved threads, as an agent may read them. */
export function openThreads(pull: PullRequest, heard: ReadonlySet<Login>): (Thread & { id: number })[] {
  const threads = pull.threads.flatMap((thread) => {
    const part = thread.resolved ? undefined : heardPartOf(thread, heard);
    return part ? { ...part, id: thread.comments[0].id } : [];
  });
  return threads.slice(0, MAX_THREADS);
}

/** The thread with only what Ralph and those who are `heard` wrote in it. No one else's words reach a prompt. */
export function heardPartOf(thread: Thread, heard: ReadonlySet<Login>): Thread | undefined {
  const [first, ...rest] = thread.comments.filter(({ own, by, hidden }) => own || (heard.has(by ?? '') && !hidden));
  return first && { ...thread, comments: [first, ...rest] };
}

/** Whether Ralph has answered all that was asked in a thread. A finding of its own review is no answer. */
export function isAnswered({ comments }: Thread): boolean {
  const last = comments.findLast(({ body }) => !isAgreement(body));
  return !last || (last.own && comments.length > 1);
}

/** What hats said about thread `number`, in passages such as `Thread 2: unchanged: the reason`. The last one stands. */
export function replyAbout(number: number, payloads: readonly string[]): ThreadReply | undefined {
  const opening = new RegExp(
    `^[-*# ]*thread ${number}\\b[*_:. ]*(?:\\([^)\\n]*\\)[*_:. ]*)?(?:(fixed|unchanged)\\b)?[*_:,. –—-]*`,
    'i',
  );
  const passage = payloads.flatMap((payload) => payload.split(PASSAGE_START)).findLast((one) => opening.test(one));
  if (passage === undefined) return undefined;
  const [label = '', verdict] = opening.exec(passage) ?? [];
  return {
    fixed: verdict === undefined ? undefined : verdict.toLowerCase() === 'fixed',
    text: passage.slice(label.length).trim(),
  };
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
