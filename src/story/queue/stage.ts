import { iterationsDone } from '../../loop/progress.ts';
import { asksToPlan } from '../commands/inbox.ts';
import { planOf } from '../record/record.ts';
import { computeStatus, currentPull, type StoryFacts } from '../status.ts';

/**
 * `pull`: it has an open pull request. `follow`: that has to follow its blockers. `land`: it has to take in the base to be
 * merged. `plan`: someone is waiting for a draft. `begun`: there is other work to go on with.
 */
export const STAGES = ['pull', 'follow', 'land', 'plan', 'begun', 'new'] as const;
export type Stage = (typeof STAGES)[number];

/** Nothing holds up a plan, or the repair of a pull request. */
export function waitsForBlockers(stage: Stage | null): boolean {
  return stage === 'new' || stage === 'begun' || stage === 'follow';
}

export function stageOf(facts: StoryFacts): Stage | null {
  const status = computeStatus(facts);
  if (status.kind !== 'queued') return null;
  const { record } = facts;
  const handedOver = status.inbox.todo.some(({ kind }) => kind === 'run' || kind === 'label');
  if (asksToPlan(status.inbox)) return 'plan';
  if (planOf(record)) return handedOver && planOf(record)?.outcome !== null ? 'new' : 'plan';
  const pull = currentPull(facts);
  if (record && pull?.state === 'open') {
    const onlyUpdates = status.inbox.todo[0]?.kind === 'update' && status.inbox.todo.length === 1;
    if (onlyUpdates && record.stack) return 'follow';
    const isForMerging = facts.ci?.verdict.kind !== 'red' && !facts.ci?.baseRewritten && !pull.merging.conflicted;
    return onlyUpdates && isForMerging ? 'land' : 'pull';
  }
  return record && (record.lease || iterationsDone(record.progress) > 0) ? 'begun' : 'new';
}
