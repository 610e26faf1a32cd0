import { commitMessage } from '../../text/markdown/commit-message.ts';
import { firstLine } from '../../text/strings.ts';
import type { Issue, PullRequest } from '../issue.ts';
import type { StoryRecord } from '../record/record.ts';
import { planOf } from '../record/record.ts';
import type { Failure } from './ci.ts';

const EARLIER_KEPT = 5;
const TITLE_CHECK =
  /\b(pr|pull.?request).?title|\btitle.?(check|lint|format)|(check|lint|validate).?(the )?title|^title$|semantic.?(pr|pull)|\bpr.?lint|\blint.?pr\b|conventional.?(pr|pull|title)/i;

/** A squash merge makes the title a commit message, so it is made as harmless as one. */
export function pullTitle(text: string): string {
  return commitMessage(firstLine(text, 200));
}

export function planTitle(issueTitle: string): string {
  return pullTitle(`Plan: ${issueTitle}`);
}

/** The title that Ralph wants the story's pull request to have. */
export function titleOf(record: StoryRecord, issue: Issue): string {
  return record.title?.text ?? (planOf(record) ? planTitle : pullTitle)(record.maskedTitle ?? issue.title);
}

/** Whether the title is one that Ralph gave, and so may change. */
export function hasOwnTitle(record: StoryRecord, issue: Issue, { title }: PullRequest): boolean {
  return title === titleOf(record, issue) || (record.title?.earlier.includes(title ?? '') ?? false);
}

/** The record's `title`, changed to `text`. `failures` are the checks that failed the old one. */
export function retitled(
  record: StoryRecord,
  issue: Issue,
  text: string,
  failures: readonly Failure[] = [],
): StoryRecord['title'] {
  const [before, wanted] = [titleOf(record, issue), pullTitle(text)];
  if (record.title && wanted === before) return record.title;
  const failedRuns = failures.filter(checksTitle).map(({ run }) => run?.id ?? 0);
  return { text: wanted, earlier: [...(record.title?.earlier ?? []), before].slice(-EARLIER_KEPT), failedRuns };
}

export function checksTitle({ name, run }: Failure): boolean {
  return [name, run?.name ?? ''].some((text) => TITLE_CHECK.test(text.replace(/[-_]/g, ' ')));
}

/** The Conventional Commits type for a story's subjects, where their words suggest none. */
export function usualTypeOf({ labels }: Issue, { preset }: StoryRecord): 'feat' | 'fix' {
  return preset === 'debug' || labels.some((label) => /\b(bug|regression|defect)\b/i.test(label)) ? 'fix' : 'feat';
}
