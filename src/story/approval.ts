import type { Login } from './act.ts';
import { asksForWork, type UserMessage } from './commands/messages.ts';
import type { Issue, LabelEvent } from './issue.ts';
import {
  hasLabel,
  isSameLabel,
  isStoryLabel,
  type LabelChange,
  lastEventFor,
  lastStoryLabelAt,
  presetOfLabel,
  STORY_LABEL,
} from './labels.ts';
import { textHash } from './task.ts';

/** A writer's decision that Ralph should work on this text, by label or by command. */
export interface Approval {
  by: Login;
  at: number;
  hash: string;
  /** The writer's label, if there is one. */
  label: { at: number; preset: string | undefined } | undefined;
}

export type Authority =
  | { kind: 'approved'; approval: Approval }
  | { kind: 'unasked' }
  | { kind: 'not_a_writer' | 'edited'; by: Login | undefined; at: number };

/** Those who labelled or edited the issue and whose permission may decide its authority. */
export function peopleToCheck(issue: Issue, messages: readonly UserMessage[]): Login[] {
  const events = currentLabelEvents(issue);
  const times = [...events, ...approvingMessages(issue, messages).map((message) => message.comment)].map(
    (act) => act.at,
  );
  const edits = issue.edits.filter((edit) => times.some((at) => edit.at >= at));
  return [...events, ...edits].flatMap((act) => act.by ?? []);
}

/**
 * A label is not authority: whoever applied it must have write permission, and so must anyone who edited since.
 * `messages` are those of writers.
 */
export function authorityOf(issue: Issue, messages: readonly UserMessage[], writers: ReadonlySet<Login>): Authority {
  const isWriter = (login: Login | undefined): login is Login => login !== undefined && writers.has(login);
  const events = currentLabelEvents(issue);
  const labelled = events.filter((event) => isWriter(event.by));
  const acts = [...labelled, ...approvingMessages(issue, messages).map((message) => message.comment)];
  const latest = acts.sort((a, b) => a.at - b.at).at(-1);
  if (latest?.by === undefined) {
    const last = events.at(-1);
    return !issue.source && issue.labels.some(isStoryLabel)
      ? { kind: 'not_a_writer', by: last?.by, at: last?.at ?? 0 }
      : { kind: 'unasked' };
  }
  // Times are whole seconds, so an edit in the approval's own second counts as after it.
  const edit = issue.edits.find(({ at, by }) => at >= latest.at && !isWriter(by));
  if (edit) return { kind: 'edited', by: edit.by, at: latest.at };
  const event = labelled.at(-1);
  const preset = labelled.flatMap(({ label }) => presetOfLabel(label) ?? []).at(-1);
  const label = event && { at: event.at, preset };
  return { kind: 'approved', approval: { by: event?.by ?? latest.by, at: latest.at, hash: textHash(issue), label } };
}

/** What an approved plan says of an issue that was filed from it. */
export interface PlanApproval {
  /** Who approved the plan. */
  by: Login;
  hash: string;
}

/**
 * The authority of a filed step, whose label Ralph applied. Every workflow can act under Ralph's name, so the label
 * counts only with the text that was approved, or that writers have edited, and only until a label is first taken off.
 */
export function authorityFromPlanApproval(
  issue: Issue,
  { by, hash }: PlanApproval,
  writers: ReadonlySet<Login>,
): Authority | undefined {
  const event = currentLabelEvents(issue).find(({ label }) => isSameLabel(label, STORY_LABEL));
  if (!event || !writers.has(by) || issue.unlabelEvents.some(({ label }) => isStoryLabel(label))) return undefined;
  const { at } = event;
  const approval = { by, at, hash: textHash(issue), label: { at, preset: undefined } };
  if (approval.hash === hash) return { kind: 'approved', approval };
  const edit = issue.edits.find((act) => act.by === undefined || !writers.has(act.by));
  if (edit) return { kind: 'edited', by: edit.by, at };
  return issue.edits.length > 0 ? { kind: 'approved', approval } : undefined;
}

/** Whether a reading of the issue is behind: it lacks the `announced` change, or its timeline lacks a label that it has. */
export function labelsLag(issue: Issue, announced: LabelChange | undefined): boolean {
  const lastAt = (events: readonly LabelEvent[], label: string): number => lastEventFor(events, label)?.at ?? -1;
  const isUnexplained = (label: string): boolean =>
    lastAt(issue.labelEvents, label) < Math.max(0, lastAt(issue.unlabelEvents, label));
  if (announced && hasLabel(issue.labels, announced.label) !== announced.added) return true;
  return !issue.source && issue.labels.filter(isStoryLabel).some(isUnexplained);
}

/** For each story label now on the issue, the event that last applied it. Oldest first. */
function currentLabelEvents({ labels, labelEvents, source }: Issue): LabelEvent[] {
  const last = (source ? [] : labels).filter(isStoryLabel).map((label) => lastEventFor(labelEvents, label));
  return labelEvents.filter((event) => last.includes(event));
}

/** Commands written beside the text, and since the label was last taken off. */
function approvingMessages(issue: Issue, messages: readonly UserMessage[]): UserMessage[] {
  const removed = lastStoryLabelAt(issue.unlabelEvents);
  return messages.filter(
    (message) => asksForWork(message) && (message.source === 'issue' || issue.source) && message.comment.at > removed,
  );
}
