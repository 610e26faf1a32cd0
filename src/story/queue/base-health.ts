import * as z from 'zod';
import { iterationsDone } from '../../loop/progress.ts';
import { planOf } from '../record/record.ts';
import type { StoryFacts, StoryStatus } from '../status.ts';

// Gates that fail on the base fail for every new story. One story finds that out, and the others wait.

export const baseViewSchema = z.discriminatedUnion('kind', [
  /** `failing`: it is parked on that commit. */
  z.object({ kind: z.enum(['failing', 'passing']), commit: z.string() }),
  /** `doubted`: they failed when it last ran them. `untried`: it is about to. `exempt`: it starts whatever they do. */
  z.object({ kind: z.enum(['doubted', 'untried', 'exempt']) }),
]);
/** What a story knows of the gates on the base. */
export type BaseView = z.infer<typeof baseViewSchema>;

export type BaseHealth = { kind: 'failing'; story: number } | { kind: 'passing' | 'doubted' | 'unknown' };

export function baseViewOf(facts: StoryFacts, status: StoryStatus): BaseView | undefined {
  const { record } = facts;
  const isRetried = status.kind === 'queued' && status.inbox.todo.some(({ kind }) => kind === 'retry');
  if (facts.worksOnRedBase || facts.issue.source || isRetried || record?.baseWaived) return { kind: 'exempt' };
  if (!record || record.stack || planOf(record)) return undefined;
  const { base: commit, baseCheck } = record.progress;
  const isParkedOnBase = record.obstacle?.kind === 'base';
  if (status.kind === 'parked' && isParkedOnBase) return { kind: 'failing', commit };
  if (isParkedOnBase || baseCheck?.failures.length)
    return status.kind === 'withdrawn' ? undefined : { kind: 'doubted' };
  if (baseCheck) return baseCheck.passedOn ? { kind: 'passing', commit: baseCheck.passedOn } : undefined;
  return status.kind === 'working' && iterationsDone(record.progress) === 0 ? { kind: 'untried' } : undefined;
}

/** A pass outweighs a failure on the same commit, which may then be a flaky test's. */
export function baseHealthOf(
  entries: ReadonlyMap<number, { base?: BaseView | undefined }>,
  commit: string,
  isCiRed: boolean,
): BaseHealth {
  const views = [...entries].flatMap(([story, { base }]) => (base ? { story, ...base } : []));
  if (views.some((view) => view.kind === 'passing' && view.commit === commit)) return { kind: 'passing' };
  const parked = views.find((view) => view.kind === 'failing' && view.commit === commit);
  if (parked) return { kind: 'failing', story: parked.story };
  return {
    kind: isCiRed || views.some(({ kind }) => kind === 'failing' || kind === 'doubted') ? 'doubted' : 'unknown',
  };
}
