import { withoutInvisible } from '../text/invisible.ts';
import { fenced, formatList } from '../text/strings.ts';
import { type GateCommand, gateLabel, transcriptOf } from './gates/command.ts';
import type { Hat } from './rules.ts';

const PATHS_NAMED = 10;

export interface GateFailure extends GateCommand {
  name: string;
  output: string;
  /** Digests of the whole output's stable lines. Absent when no command ran. */
  lines?: string[];
}

/** The tracked files that one gate changed or deleted. */
export interface Rewrite extends GateCommand {
  name: string;
  paths: string[];
}

export function gateFailed(failure: GateFailure): string {
  return `The gate "${gateLabel(failure.name)}" failed, so the work was not accepted. Fix the cause, not the check.\n${fenced(transcriptOf(failure))}`;
}

export function rewriteFailure({ name, command, cwd, paths }: Rewrite): GateFailure {
  return { name, command, cwd, output: `[exit code 0, but it changed ${formatList(paths, PATHS_NAMED, named)}]` };
}

export function rewriteRefused(rewrite: Rewrite): string {
  return `${rewrote(rewrite)} Ralph does not keep what a gate writes. Run the gate’s command yourself, check its changes to these files, and keep them. If it writes something new on every run, such as a date, put that file back as it was before your work.`;
}

export function rewriteTolerated(rewrite: Rewrite): string {
  return `${rewrote(rewrite)} Ralph restored them, and does not turn the work back for it.`;
}

export function rewritesBase(rewrite: Rewrite): string {
  return `${rewrote(rewrite)} It does so before any change. If you run it, restore those that your task does not touch.`;
}

function rewrote({ name, paths }: Rewrite): string {
  return `The gate "${gateLabel(name)}" changed tracked files: ${formatList(paths, PATHS_NAMED, named)}.`;
}

export function noEvent(hat: Hat): string {
  return `Your last iteration ended without an event. Finish the job and publish one of: ${choices(hat)}.`;
}

export function forbiddenEvent(hat: Hat, topic: string): string {
  return `You published "${topic}", which this hat may not publish, so it was dropped. Publish one of: ${choices(hat)}.`;
}

export function crashed(reason: string): string {
  return `The last iteration was cut short. Its changes to files were kept; check them and carry on.\n${fenced(reason)}`;
}

export function changesUndone(why: string, paths: readonly string[]): string {
  return `Changes were undone because ${why}: ${formatList(paths, PATHS_NAMED, named)}.`;
}

export function notesNotKept(limits: string, paths: readonly string[]): string {
  return `Ralph keeps ${limits}, so these were not saved: ${formatList(paths, PATHS_NAMED, named)}.`;
}

export function finishRefused(reason: string): string {
  return `The request to finish was refused: ${reason}.`;
}

export function handOffInstead(hat: Hat): string[] {
  const topics = hat.publishes.filter((topic) => topic !== '*');
  return topics.length === 0 ? [] : [`Do your hat’s part of what is left, then publish one of: ${topics.join(', ')}.`];
}

export function hookFailed(reason: string): string {
  return `The work was not accepted. If the cause is in the files, fix it.\n${fenced(reason)}`;
}

export function previousAttempt(outcome: string, reason: string): string {
  return `An earlier attempt ended as ${outcome}. Its work is in the tree.\n${fenced(reason)}`;
}

export function branchMerged(conflicts: readonly string[], removed: readonly string[]): string {
  const merged =
    conflicts.length === 0
      ? 'Commits that someone else pushed were merged into your work. Keep them, and check that the whole still holds.'
      : `Commits that someone else pushed were merged into your work, with conflicts. Keep the intent of both sides and remove the conflict markers in: ${conflicts.map(named).join(', ')}.`;
  if (removed.length === 0) return merged;
  return `${merged} They removed these files, and your edits went with them. Do not bring them back: ${removed.map(named).join(', ')}.`;
}

export const UNREAD_STEERING = 'a maintainer has sent new instructions';
export const TASK_EDITED = 'A maintainer has edited the task. Make the work match the task as it now reads.';

/** A file's name can hold line breaks and sentences, which must not read as Ralph's own. */
function named(path: string): string {
  const name = withoutInvisible(path).slice(0, 200);
  return /[\s`]/.test(name) ? JSON.stringify(name) : name;
}

function choices(hat: Hat): string {
  return hat.publishes.join(', ') || 'the completion promise';
}
