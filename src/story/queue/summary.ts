import type { Issue, PullRequest } from '../issue.ts';
import { lastStoryLabelAt } from '../labels.ts';
import { type Links, mentionedBlockers, type Reference } from '../links.ts';
import { textHash } from '../task.ts';

/** As much of an open story as can be read for a hundred in one request. It orders the queue, and authorises nothing. */
export interface IssueSummary {
  number: number;
  title: string;
  /** The hash of its title and body. */
  text: string;
  labels: string[];
  /** When a story label was last applied, if that was lately. */
  labelAt: number;
  comments: number;
  links: Links;
  /** The blockers that its body names. */
  mentioned: Reference[];
}

/** The same of a pull request. */
export interface PullSummary extends Pick<PullRequest, 'state' | 'head' | 'draft' | 'merging'> {
  comments: number;
  /** Of the latest reviews. */
  verdicts: string[];
  /** Changes when a check does. Undefined when that, or whether it conflicts, is not known. */
  checks: string | undefined;
}

export const REVIEWS_SUMMARIZED = 20;

type Listed = Pick<Issue, 'number' | 'title' | 'body' | 'labels' | 'links'> & {
  labelEvents: readonly { label: string; at: number }[];
};

/** `url` is the repository's. */
export function summarizeIssue(issue: Listed, comments: number, url: string): IssueSummary {
  const { number, title, body, labels, links } = issue;
  const labelAt = lastStoryLabelAt(issue.labelEvents);
  return {
    number,
    title,
    text: textHash(issue),
    labels,
    labelAt,
    comments,
    links,
    mentioned: mentionedBlockers(body, url),
  };
}

export function summarizePull(pull: PullRequest, checks: string | undefined): PullSummary {
  const { state, head, draft, merging, comments, reviews } = pull;
  const verdicts = reviews.slice(-REVIEWS_SUMMARIZED).map(({ verdict }) => verdict);
  return { state, head, draft, merging, comments: comments.length, verdicts, checks };
}
