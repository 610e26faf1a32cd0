/** How a story's status is put to people. */
export interface StatusMessage {
  /** A few words. */
  state: string;
  /** What happens next, or what a person should do. */
  next: string;
  /** Follows `next`. A notice gives it only the first time. */
  advice?: string | undefined;
  detail?: string | undefined;
  /** Set when a person is needed. A new comment is posted once for each value, since edits notify nobody. */
  notificationKey?: string | undefined;
}
