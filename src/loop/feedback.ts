import { withoutInvisible } from '../text/invisible.ts';
import { fenced, formatList, trimMiddle } from '../text/strings.ts';
import { type GateCommand, gateLabel, transcriptOf } from './gates/command.ts';
import type { Trials } from './observed.ts';
import type { Hat } from './rules.ts';

const PATHS_NAMED = 10;
const DOUBTS_SHOWN = 4000;
const FAILURES_SHOWN = 1000;
const EARLIER_WORDS_SHOWN = 6000;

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

export function noEvent(hat: Hat, { said, nearMiss }: { said: string; nearMiss?: string }): string {
  if (nearMiss === undefined)
    return `Your last iteration ended without an event. Finish the job and publish one of: ${choices(hat)}.${earlierWords(said)}`;
  return `Your last iteration seems to name an event, but not in a form that Ralph reads, so none was published. If you stand by it, give your hand-off again, with \`>>> EVENT: <topic>\` on a line of its own and outside any code fence. Your topics: ${choices(hat)}.${earlierWords(said)}`;
}

export function forbiddenEvent(hat: Hat, { topic, said }: { topic: string; said: string }): string {
  return `You published "${topic}", which this hat may not publish, so it was dropped. Publish one of: ${choices(hat)}.${earlierWords(said)}`;
}

/** The hat runs again with no memory. */
function earlierWords(said: string): string {
  return said && ` You wrote:\n${fenced(trimMiddle(said, EARLIER_WORDS_SHOWN))}`;
}

/** For a person. */
export function nothingToChange(words: readonly { name: string; said: string }[]): string {
  const each = words.filter(({ said }) => said !== '').map(({ name, said }) => `**${name}:**\n\n${said}`);
  return [
    'No file was changed, and the review found that none has to be. Close this, or say what is missing.',
    ...each,
  ].join('\n\n');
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
  return `The request to finish was refused: ${reason}${reason.includes('\n') ? '' : '.'}`;
}

export function unheardEvent(topic: string, promise: string): string {
  return `No hat listens to "${topic}", and it does not finish the loop. Deal with what it says, and hand off again. Only when the whole task is done and checked may a hat finish, with \`${promise}\` as its last line.`;
}

export function doubtsRaised(hat: Hat, doubts: readonly string[]): string {
  return `${hat.name} did not find every criterion met:\n${fenced(trimMiddle(doubts.join('\n'), DOUBTS_SHOWN))}`;
}

export function verdictsMissing(count: number): string {
  return `Your approval gave no verdict on the acceptance criteria. Check each of the ${count}, and give your whole hand-off again with a line for each, such as \`1. met: <the test or command that shows it>\`. If one is not met or is unproven, send the work back.`;
}

export function filesIgnored(paths: readonly string[]): string {
  return `Git ignores these new files, so they will not be committed and no other checkout will have them: ${formatList(paths, PATHS_NAMED, named)}. If the work needs them, move them or change \`.gitignore\`.`;
}

/** For the hat that reviews. Empty when there is nothing to tell. */
export function describeTrials({ oldTests, mutation }: Trials): string {
  const places = mutation?.survived.map(({ path, line }) => `${path}:${line}`) ?? [];
  const failures = oldTests && trimMiddle(oldTests.failing.join('\n') || oldTests.output, FAILURES_SHOWN);
  return [
    oldTests?.outcome === 'fail' &&
      `Existing tests were edited, and their old versions fail on the new code. Check that the task asks for each change of behaviour.\n${fenced(failures ?? '')}`,
    places.length > 0 &&
      `Ralph reverted source hunks one at a time, and the tests still passed without these: ${formatList(places, PATHS_NAMED * 2, named)}. Ask for a test of each that changes behaviour.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function imagesNotKept(refused: readonly string[]): string {
  return `These files in \`$RALPH_EVIDENCE_DIR\` are not shown: ${formatList(refused, PATHS_NAMED, named)}.`;
}

export function failedWhenClean(failure: GateFailure, merged: boolean): string {
  const causes = merged ? 'The base branch’s new commits may clash with the work, or it' : 'The work';
  return `${gateFailed(failure)}\nThat was in a clean checkout with a fresh set-up. ${causes} may need a file that git ignores, or something that was installed by hand.`;
}

export function hostsRefused(hosts: readonly string[]): string {
  return `The sandbox’s network refused ${formatList(hosts, PATHS_NAMED, named)}. Do not look for a way round. Do without, or ask a person to add what the task needs to \`sandbox.allow_hosts\`.`;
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
export const LAST_CHECK_CUT = 'Ralph’s last check of the finished work was interrupted. Hand off again.';
export const TASK_EDITED = 'A maintainer has edited the task. Make the work match the task as it now reads.';

/** A file's name can hold line breaks and sentences, which must not read as Ralph's own. */
function named(path: string): string {
  const name = withoutInvisible(path).slice(0, 200);
  return /[\s`]/.test(name) ? JSON.stringify(name) : name;
}

function choices(hat: Hat): string {
  return hat.publishes.join(', ') || 'the completion promise';
}
