import { iterationsDone } from '../../loop/progress.ts';
import { asksToPlan } from '../commands/inbox.ts';
import { planOf } from '../record/record.ts';
import { computeStatus, currentPull, type StoryFacts } from '../status.ts';

/** `pull`: it has an open pull request. `plan`: someone is waiting for a draft. `begun`: there is other work to go on with. */
export const STAGES = ['pull', 'plan', 'begun', 'new'] as const;

export type Stage = (typeof STAGES)[number];

/** Nothing holds up a plan, or the repair of a pull request. */
export function waitsForBlockers(stage: Stage | null): boolean {
  return stage === 'new' || stage === 'begun';
}

export function stageOf(facts: StoryFacts): Stage | null {
  const status = computeStatus(facts);
  if (status.kind !== 'queued') return null;
  const { record } = facts;
  const handedOver = status.inbox.todo.some(({ kind }) => kind === 'run' || kind === 'label');
  if (asksToPlan(status.inbox)) return 'plan';
  if (planOf(record)) return handedOver && planOf(record)?.outcome !== null ? 'new' : 'plan';
  if (currentPull(facts)?.state === 'open') return 'pull';
  return record && (record.lease || iterationsDone(record.progress) > 0) ? 'begun' : 'new';
}
