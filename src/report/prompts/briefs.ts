import { wordsOf } from '../../story/commands/messages.ts';
import type { Thread } from '../../story/issue.ts';
import type { Failure } from '../../story/pull-request/ci.ts';
import { visibleText } from '../../text/markdown/visible-text.ts';
import { fenced, trimMiddle } from '../../text/strings.ts';

// What a later round adds to the task, for every hat in it to read.

const FAILURES_LIMIT = 16_000;
const THREADS_LIMIT = 24_000;

export interface FailureDetail {
  failure: Failure;
  annotations: readonly string[];
  log: string;
}

export const LATER_ROUND =
  'The task has been built already and is in a pull request. This loop is only for what the end of the task now asks.';

export function failuresBrief(details: readonly FailureDetail[]): string {
  const each = Math.floor(FAILURES_LIMIT / Math.max(1, details.length));
  const parts = details.map(({ failure, annotations, log }) => {
    const summary = visibleText(failure.check?.summary ?? '').slice(0, 2000);
    const text = [`${failure.name}: ${failure.result}`, summary, ...annotations, log].filter(Boolean).join('\n');
    return fenced(trimMiddle(text, each));
  });
  return [
    '## Now: make CI pass',
    'These checks failed on the pull request. Find the cause and fix it, without weakening a check.',
    ...parts,
  ].join('\n\n');
}

export function threadsBrief(threads: readonly Thread[]): string {
  const each = Math.floor(THREADS_LIMIT / Math.max(1, threads.length));
  const parts = threads.map(({ path, line, comments }, i) => {
    const words = comments.map((comment) => `${comment.own ? 'Ralph' : comment.by}: ${wordsOf(comment)}`);
    return `Thread ${i + 1}:\n${fenced(trimMiddle([`${path}${line ? `:${line}` : ''}`, ...words].join('\n'), each))}`;
  });
  const answer =
    'When you hand off, give a line for each, which is posted as the reply: `Thread 1: fixed: <how>` or `Thread 1: unchanged: <why>`.';
  return [
    '## Now: answer the review',
    `Make the change that each thread asks for, unless it would be wrong. ${answer}`,
    ...parts,
  ].join('\n\n');
}

/** `asked` is what the maintainer added to the command. */
export function reportBrief(onPull: boolean, asked: readonly string[]): string {
  const scope =
    '## Now: report on the pull request\n\nThe text above says what the work is meant to do. Your subject is its diff.';
  return [...(onPull ? [scope] : []), ...asked].join('\n\n');
}

export function updateBrief(base: string): string {
  return `## Now: finish merging ${base}\n\nThe base branch has been merged into the work. Resolve any conflicts so that both sides’ changes hold, and change nothing else.`;
}

/** The task's body with what has been asked since. */
export function withAdditions(body: string, instructions: readonly string[], brief: string): string {
  const asked =
    instructions.length > 0 ? ['## Asked for since, by a maintainer (the last is the newest)', ...instructions] : [];
  return [body, ...asked, brief].filter(Boolean).join('\n\n');
}

/** `places` say where each of the issue's images is, or why it is not. */
export function imagesBrief(places: readonly string[]): string {
  return `## The images above, in order\n\n${places.map((place, i) => `${i + 1}. ${place}`).join('\n')}`;
}
