import { wordsOf } from '../../story/commands/messages.ts';
import type { Thread } from '../../story/issue.ts';
import type { Failure } from '../../story/pull-request/ci.ts';
import { MAX_BLOCK_MARKS } from '../../text/markdown/parse.ts';
import { visibleText } from '../../text/markdown/visible-text.ts';
import { fenced, trimMiddle } from '../../text/strings.ts';

// What a later round adds to the task, for every hat in it to read.

const FAILURES_LIMIT = 16_000;
const THREADS_LIMIT = 24_000;
const DESCRIPTION_LIMIT = 3000;
/** Of the diff above a thread's own lines. */
const HUNK_LINES = 12;

export interface FailureDetail {
  failure: Failure;
  annotations: readonly string[];
  log: string;
}

export const LATER_ROUND =
  'The task has been built already and is in a pull request. This loop is only for what has been asked since. If that needs no change, make none and say why.';

export function failuresBrief(details: readonly FailureDetail[]): string {
  const each = Math.floor(FAILURES_LIMIT / Math.max(1, details.length));
  const parts = details.map(({ failure, annotations, log }) => {
    const summary = visibleText(failure.check?.summary?.slice(0, MAX_BLOCK_MARKS) ?? '').slice(0, 2000);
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
  const answer =
    'When you hand off, give a reply to each, which is posted in its thread: `Thread 1: fixed: <how>` or `Thread 1: unchanged: <why>`.';
  const suggests = threads.some(({ comments }) => comments.some(({ body }) => body.includes('```suggestion')));
  return [
    '## Now: answer the review',
    `Make the change that each thread asks for, unless it would be wrong. ${answer}${suggests ? ' A `suggestion` block is to take the place of the thread’s lines, which are the last of its diff.' : ''}`,
    ...threads.map((thread, i) => `Thread ${i + 1}:\n${threadText(thread, each)}`),
  ].join('\n\n');
}

/** For a request that was written in a review thread. */
export function originBrief(thread: Thread): string {
  return `## The review thread that this was asked in\n\n${threadText(thread, THREADS_LIMIT)}`;
}

function threadText({ path, line, startLine, hunk = '', comments }: Thread, limit: number): string {
  const place = [path, [startLine, line].filter(Boolean).join('-')].filter(Boolean).join(':');
  const lines = HUNK_LINES + (line ?? 0) - (startLine ?? line ?? 0);
  const diff = hunk
    .split('\n')
    .slice(-lines)
    .join('\n')
    .slice(-Math.floor(limit / 2));
  const words = comments.map((comment) => `${comment.own ? 'Ralph' : comment.by}: ${wordsOf(comment)}`);
  return fenced(trimMiddle([place, diff, ...words].filter(Boolean).join('\n'), limit));
}

export function lastingRuleBrief(file: string): string {
  return `If a maintainer’s review states a rule that holds beyond this change, and \`${file}\` lacks it, add a line \`Lasting rule: <the rule, in one sentence>\` to your hand-off. Ralph proposes it to them. Leave that file as it is.`;
}

export function titleBrief(title: string): string {
  return `A check of the pull request’s title failed. No file has to change for that: add a line \`Title: <a title that passes>\` to your hand-off. The title is now:\n${fenced(title)}`;
}

export function descriptionBrief(description: string): string {
  return `## The pull request’s description so far\n\n${fenced(trimMiddle(description, DESCRIPTION_LIMIT), 'markdown')}`;
}

export function questionBrief(question: string): string {
  return `## Now: answer this question\n\n${fenced(question, 'markdown')}`;
}

/** `asked` is what the maintainer added to the command. */
export function reportBrief(onPull: boolean, asked: readonly string[]): string {
  const scope =
    '## Now: report on the pull request\n\nThe task says what the work is meant to do. Your subject is its diff.';
  const requests = asked.map((text) => `A maintainer asks for this in the report:\n${fenced(text, 'markdown')}`);
  return [...(onPull ? [scope] : []), ...requests].join('\n\n');
}

export function updateBrief(base: string): string {
  return `## Now: finish merging ${base}\n\nThe base branch, with any unmerged work that this builds on, has been merged into the work. Resolve any conflicts so that both sides’ changes hold, and change nothing else.`;
}
