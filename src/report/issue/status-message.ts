/** How a story's status is put to people. */
export interface StatusMessage {
  /** A few words. */
  state: string;
  /** What happens next, or what a person should do. */
  next: string;
  detail?: string | undefined;
  /** Set when a person is needed. A new comment is posted once for each value, since edits notify nobody. */
  notificationKey?: string | undefined;
}
