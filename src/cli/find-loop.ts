import { type LoopView, viewOf } from '../local/listing.ts';
import { liveLocks } from '../local/lock.ts';
import { type LoopRecord, statusOf } from '../local/record.ts';
import { listLoops } from '../local/refs.ts';
import type { UserRepository } from '../local/repository.ts';
import { UsageError } from './exit-codes.ts';
import { print } from './output.ts';

export interface FoundLoop {
  record: LoopRecord;
  view: LoopView;
}

/**
 * The repository's loops, the most recently active first, with a warning for each that cannot be read. With `id`, the
 * one loop whose id starts so, or the latest for the story of that id; a UsageError when there is none.
 */
export async function findLoops({ git }: UserRepository, id?: string): Promise<FoundLoop[]> {
  // Locks first: a loop that ends meanwhile then shows its ending, and never seems to have died.
  const live = (await liveLocks(git)).map(({ token }) => token);
  const [{ records, unreadable }, branches] = await Promise.all([
    listLoops(git),
    git.text(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads/ralph/', 'refs/heads/ralph-*']),
  ]);
  const names = branches.split('\n');
  const loops = records.map((record) => ({ record, view: viewOf(record, statusOf(record, live), names) }));
  if (id === undefined) {
    for (const { problem } of unreadable) print(`Warning: ${problem}`, process.stderr);
    return loops;
  }
  const ofStory = loops.find(({ view }) => view.story?.toLowerCase() === id.toLowerCase());
  const matches = ofStory ? [ofStory] : loops.filter(({ view }) => view.id.startsWith(id));
  if (matches.length === 1) return matches;
  if (matches.length > 1) throw new UsageError(`The ids of several loops start with "${id}". Give more of it.`);
  const damaged = unreadable.find((loop) => loop.id.startsWith(id));
  throw new UsageError(damaged?.problem ?? `There is no loop "${id}". "ralph loops" lists them.`);
}

export function isActive({ view }: FoundLoop): boolean {
  return view.status === 'running' || view.status === 'waiting';
}
