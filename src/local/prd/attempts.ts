import { ConfigError } from '../../config/problem.ts';
import type { Settings } from '../../config/settings.ts';
import type { Git } from '../../git/git.ts';
import type { Ending, LoopState } from '../../loop/state.ts';
import { reachedLimit } from '../../loop/turn.ts';
import { writeAtomically } from '../../workspace/copy/atomic-write.ts';
import type { AssignedStory, LoopRecord } from '../record.ts';
import { listLoops, readLoop, writeLoop } from '../refs.ts';
import type { UserRepository } from '../repository.ts';
import { blobsWritten, committable } from './commit-files.ts';
import { loadPrd, type ProjectFile } from './find.ts';
import { digestOf, type PrdStory } from './model.ts';
import type { PrdDocument } from './parse.ts';
import { oneLine } from './progress-log.ts';
import { withVerdict } from './write-status.ts';

// What counts as an attempt at a story. Where a format has no place for the count, the stored loops give it.

const ERROR_CHARACTERS = 1000;

/** Whether a loop's ending is a verdict on its story. One that a stop, a broken base or the command's own limits cut short has none. */
export function hasVerdict({ rules }: Settings, loop: LoopState): boolean {
  const { ending } = loop;
  if (!ending || wasCutShort(ending)) return false;
  return !ending.outcome.startsWith('max_') || reachedLimit(rules, loop) !== undefined;
}

function wasCutShort({ cause, baseGate, outcome }: Ending): boolean {
  return Boolean(cause || baseGate) || outcome === 'stopped';
}

/** A failed loop's ending as its story's last error. */
export function errorOf({ outcome, reason }: Ending): string {
  return oneLine(`${outcome}: ${reason}`, ERROR_CHARACTERS);
}

/** The PRD with the attempts that `records`, the most recent first, tell of. An edited story starts again from none. */
export function withStoredAttempts(prd: PrdDocument, file: ProjectFile, records: readonly LoopRecord[]): PrdDocument {
  const stories = prd.stories.map((story) => {
    const record = story.attemptsIn === 'loops' ? lastFailure(story, file, records) : undefined;
    const ending = record?.progress.loop.ending;
    return record?.story && ending ? { ...story, attempts: record.story.attempt, lastError: errorOf(ending) } : story;
  });
  return { ...prd, stories };
}

/** Gives a story all its attempts again. It is still told its last error. Throws a ConfigError. */
export async function resetAttempts(repository: UserRepository, file: ProjectFile, id: string): Promise<void> {
  const { git } = repository;
  const prd = await loadPrd(file);
  const story = prd.stories.find((one) => one.id === id);
  if (!story)
    throw new ConfigError({ file: file.name, message: `There is no story "${id}" to retry. --dry-run lists the ids.` });
  const { records } = await listLoops(git);
  const failure = lastFailure(story, file, records);
  if (story.attemptsIn === 'loops') return amend(git, failure, { attempt: 0 });
  if (story.attempts === 0) return;

  const after = withVerdict(prd, id, { passed: false, attempts: 0, error: story.lastError });
  const rewrite = { ...file, before: prd.source.bytes, after };
  const entry = await committable(repository, rewrite, { ours: blobsWritten(records), mayAdd: false });
  // Otherwise this edit would pass for a person's, and keep the PRD out of every later commit.
  if (entry) await amend(git, failure, { wrote: [...(failure?.story?.wrote ?? []), entry.object] });
  await writeAtomically(file.path, after);
}

/** Nothing else writes a loop once it is settled, so this needs no lock. */
async function amend(git: Git, settled: LoopRecord | undefined, change: Partial<AssignedStory>): Promise<void> {
  if (!settled?.story) return;
  const loop = await readLoop(git, settled.id);
  await writeLoop(git, { ...loop, record: { ...loop.record, story: { ...settled.story, ...change } } });
}

function lastFailure(story: PrdStory, file: ProjectFile, records: readonly LoopRecord[]): LoopRecord | undefined {
  const latest = records.find(({ task, story: assigned, progress }) => {
    const { ending } = progress.loop;
    // A loop that was cut short and then discarded is settled too.
    const judged = ending && !wasCutShort(ending);
    const isOwn = task.id === story.id && assigned?.prd === file.name && assigned.digest === digestOf(story);
    return isOwn && assigned.settled && judged;
  });
  return latest?.progress.loop.ending?.outcome === 'completed' ? undefined : latest;
}
