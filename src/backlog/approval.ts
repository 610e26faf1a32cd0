import type { Issue, LabelEvent, Login } from './issue.ts';
import { isStoryLabel, presetOfLabel } from './labels.ts';
import { textHash } from './story.ts';

/** A writer's decision that Ralph should work on this text. */
export interface Approval {
  /** The label event. Applying the label again makes a new approval. */
  id: string;
  by: Login;
  at: number;
  hash: string;
  preset: string | undefined;
}

export type Authority =
  | { kind: 'approved'; approval: Approval }
  | { kind: 'unlabelled' }
  | { kind: 'not_a_writer'; by: Login | undefined; id: string }
  | { kind: 'edited'; by: Login | undefined; id: string };

/** The people whose permission decides an issue's authority. */
export function peopleToCheck(issue: Issue): Login[] {
  const events = standingLabels(issue);
  const edits = issue.edits.filter((edit) => events.some((event) => edit.at >= event.at));
  return [...new Set([...events, ...edits].flatMap((act) => act.by ?? []))];
}

/** A label is not authority: whoever applied it must have write permission, and so must anyone who edited since. */
export function authorityOf(issue: Issue, writers: ReadonlySet<Login>): Authority {
  if (!issue.labels.some(isStoryLabel)) return { kind: 'unlabelled' };
  const events = standingLabels(issue);
  const authorised = events.filter((event) => event.by !== undefined && writers.has(event.by));
  const latest = authorised.at(-1);
  if (latest?.by === undefined) return { kind: 'not_a_writer', by: events.at(-1)?.by, id: events.at(-1)?.id ?? '' };
  // Times are whole seconds, so an edit in the label's own second counts as after it.
  const edit = issue.edits.find(({ at, by }) => at >= latest.at && (by === undefined || !writers.has(by)));
  if (edit) return { kind: 'edited', by: edit.by, id: latest.id };
  const preset = authorised.flatMap((event) => presetOfLabel(event.label) ?? []).at(-1);
  return { kind: 'approved', approval: { id: latest.id, by: latest.by, at: latest.at, hash: textHash(issue), preset } };
}

/** For each story label now on the issue, the event that last applied it. Oldest first. */
function standingLabels({ labels, labelEvents }: Issue): LabelEvent[] {
  const last = labels
    .filter(isStoryLabel)
    .map((label) => labelEvents.findLast((event) => event.label.toLowerCase() === label.toLowerCase()));
  return labelEvents.filter((event) => last.includes(event));
}
