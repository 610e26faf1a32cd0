import type { Act, Login } from './act.ts';
import type { Links } from './links.ts';

/** Everything that Ralph posts opens with an HTML comment that says which of its posts it is. */
export const MARKER_START = '<!-- ralph:';

/** A cheap test that no comment with a command fails. */
export function mayHoldCommand(body: string): boolean {
  return /(?<![\w`])[/!]ralph|^[ \t]*[/!]plan(?![^\s:,])/im.test(body);
}

export interface LabelEvent extends Act {
  label: string;
  /** It was applied to the epic above, where this issue's comments could not be seen. */
  inherited?: boolean;
}

/** Something written on an issue or pull request: a comment, a review, or a comment in a review thread. */
export interface Comment extends Act {
  id: number;
  nodeId: string;
  body: string;
  /** The text as it was posted. Undefined when it has been edited and that is not known. */
  original: string | undefined;
  /** Ralph wrote it, going by its author and not its text. */
  own: boolean;
  /** Ralph has reacted to it. */
  acknowledged: boolean;
  editedAt?: number | undefined;
  /** Someone has folded it away. */
  hidden?: boolean;
  /** The review that it is a part of, for a comment in a thread. */
  review?: number | undefined;
}

/** An issue, or a pull request that Ralph was asked to work on. */
export interface Issue {
  number: number;
  nodeId: string;
  title: string;
  body: string;
  open: boolean;
  locked: boolean;
  /** Set when it is a pull request. `pushedAt` is the last push to any branch of the repository that it comes from. */
  source: { branch: string; fork: boolean; pushedAt?: number | undefined } | undefined;
  author?: Login | undefined;
  labels: string[];
  links: Links;
  /** Oldest first. */
  labelEvents: LabelEvent[];
  unlabelEvents: LabelEvent[];
  reopenedAt: number | undefined;
  /** It is open because someone reopened it. Unlike `reopenedAt`, this cannot lag behind `open`. */
  isReopened?: boolean;
  /** The edits of its body and title. */
  edits: Act[];
  /** Oldest first. */
  comments: Comment[];
}

export interface Review extends Comment {
  verdict: 'approved' | 'changes_requested' | 'dismissed' | 'commented';
}

export interface Thread {
  path: string;
  line: number | undefined;
  /** The first line, when it is about several. */
  startLine?: number | undefined;
  /** The diff that it was written under, down to its line. */
  hunk?: string | undefined;
  resolved: boolean;
  comments: [Comment, ...Comment[]];
}

export interface PullRequest {
  number: number;
  nodeId: string;
  state: 'open' | 'closed' | 'merged';
  createdAt: number;
  closedAt: number | undefined;
  draft: boolean;
  locked: boolean;
  head: string;
  /** What its branch holds, which `head` can lag behind. Null when the branch has been deleted. */
  branchHead: string | null;
  mergeCommit?: string | undefined;
  baseBranch: string;
  title?: string;
  labels?: string[];
  /** The latest times that a label was applied, oldest first. */
  labelEvents?: Pick<LabelEvent, 'label' | 'at'>[];
  /** When its title, and its base branch, were last changed. */
  retitledAt?: number | undefined;
  retargetedAt?: number | undefined;
  /** When it last left draft. */
  readyAt?: number | undefined;
  /** The last time that it was turned back into a draft. */
  drafted?: Act | undefined;
  body: string;
  comments: Comment[];
  reviews: Review[];
  threads: Thread[];
  merging: Merging;
  /** GitHub has yet to work out whether it conflicts with its base. */
  conflictsUnknown?: boolean;
}

/** What GitHub says about merging a pull request. */
export interface Merging {
  conflicted: boolean;
  /** The branch's rules want it brought up to date. */
  behind: boolean;
  /** The branch's rules forbid a merge for now. */
  blocked: boolean;
  needsApproval: boolean;
  /** A person has switched auto-merge on. */
  automatic: boolean;
  /** Undefined when the base has no merge queue. */
  queue: { queued: boolean; removedAt: number | undefined } | undefined;
}

/** All that is written on a story, Ralph's own posts included. */
export function commentsOn({ issue, pull }: { issue: Issue; pull: PullRequest | undefined }): Comment[] {
  const onPull = pull
    ? [...(issue.source ? [] : pull.comments), ...pull.reviews, ...pull.threads.flatMap((thread) => thread.comments)]
    : [];
  return [...issue.comments, ...onPull];
}
