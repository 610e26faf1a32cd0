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

// GitHub treats label names as equal whatever their letter case.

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
