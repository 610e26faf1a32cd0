/** A person or app. Bots' logins end in `[bot]`. */
export type Login = string;

export interface Act {
  /** Undefined when the account has been deleted. */
  by: Login | undefined;
  /** Milliseconds since the epoch. */
  at: number;
}

export interface LabelEvent extends Act {
  id: string;
  label: string;
}

export interface Comment {
  id: number;
  body: string;
  /** Ralph wrote it, going by its author and not its text. */
  own: boolean;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  open: boolean;
  labels: string[];
  /** Oldest first. */
  labelEvents: LabelEvent[];
  /** The last edit of the body and the last of the title. */
  edits: Act[];
  /** Oldest first. */
  comments: Comment[];
}

export interface PullRequest {
  number: number;
  nodeId: string;
  state: 'open' | 'closed' | 'merged';
  closedAt: number | undefined;
  draft: boolean;
  head: string;
  baseBranch: string;
  body: string;
}
