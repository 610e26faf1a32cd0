import type { LabelEvent } from './issue.ts';

export const STORY_LABEL = 'ralph';
/** With a colon it would name a preset. */
export const DASHBOARD_LABEL = 'ralph-dashboard';
const PREFIX = `${STORY_LABEL}:`;
export const STATUS_NAMES = ['queued', 'working', 'in-review', 'paused', 'needs-human'] as const;

export type StatusName = (typeof STATUS_NAMES)[number];

/** A label that an event says was put on an issue, or taken off. */
export interface LabelChange {
  label: string;
  added: boolean;
}

/** GitHub treats label names as equal whatever their letter case. */
export function isSameLabel(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function hasLabel(labels: readonly string[], name: string): boolean {
  return labels.some((label) => isSameLabel(label, name));
}

/** `events` are oldest first. */
export function lastEventFor(events: readonly LabelEvent[], name: string): LabelEvent | undefined {
  return events.findLast(({ label }) => isSameLabel(label, name));
}

/** When a story label was last applied or taken off, whichever `events` are of. 0 for never. */
export function lastStoryLabelAt(events: readonly Pick<LabelEvent, 'label' | 'at'>[]): number {
  return events.findLast(({ label }) => isStoryLabel(label))?.at ?? 0;
}

export function statusLabel(status: StatusName): string {
  return `${PREFIX}${status}`;
}

export const STATUS_LABELS: readonly string[] = STATUS_NAMES.map(statusLabel);

export function isStatusName(name: string): boolean {
  return STATUS_NAMES.some((status) => status === name.toLowerCase());
}

export function isStatusLabel(label: string): boolean {
  return label.toLowerCase().startsWith(PREFIX) && isStatusName(label.slice(PREFIX.length));
}

/** The preset that a `ralph:<preset>` label names. */
export function presetOfLabel(label: string): string | undefined {
  if (!label.toLowerCase().startsWith(PREFIX) || isStatusLabel(label)) return undefined;
  return label.slice(PREFIX.length).trim().toLowerCase() || undefined;
}

/** Whether the label asks Ralph to work. */
export function isStoryLabel(label: string): boolean {
  return label.toLowerCase() === STORY_LABEL || presetOfLabel(label) !== undefined;
}
