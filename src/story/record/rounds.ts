import type { Ending } from '../../loop/state.ts';
import { asksToPlan, type Inbox } from '../commands/inbox.ts';
import { ANSWER_PRESET } from '../commands/wording.ts';
import { isFiling, PLAN_PRESET } from '../plan/machine.ts';
import { planOf, type StoryRecord } from './record.ts';

/** The preset that a story's next worker runs. Undefined for the config's default. */
export function presetFor(
  record: StoryRecord | undefined,
  inbox: Inbox,
  isReport: (preset: string) => boolean,
): string | undefined {
  const { todo } = inbox;
  const [first] = todo;
  const plan = planOf(record);
  if (asksToPlan(inbox) || (plan && (plan.outcome === null || isFiling(plan)))) return PLAN_PRESET;
  // A loop that is under way is finished first, unless something is in its way and a person has named another preset.
  if (record && !record.progress.loop.ending && !(record.obstacle && first?.preset)) return record.preset;
  if (first?.preset) return first.preset;
  // A label followed at once by a command that names a preset is one request.
  const named = todo.find(({ kind, preset }) => kind === 'run' && preset !== null && !isReport(preset))?.preset;
  if (first?.kind === 'label' || (plan && first?.kind === 'run')) return named ?? undefined;
  if (record?.preset === ANSWER_PRESET && first && first.kind !== 'again') return undefined;
  const repeats = first === undefined || ['retry', 'again', 'resume', 'steer'].includes(first.kind);
  return record?.reports && !repeats ? undefined : record?.preset;
}

/**
 * Whether Ralph follows this ending with another attempt. It does not after a limit on iterations or time: every
 * iteration is a fresh process anyway, so another loop would only multiply the limit that a person has set.
 */
export function deservesRetry(
  { attempts, progress }: StoryRecord,
  { outcome }: Ending,
  limits: { maxAttempts: number; storyBudgetUsd: number },
): boolean {
  const affordable = attempts < limits.maxAttempts && progress.spend.costUsd < limits.storyBudgetUsd;
  return affordable && (outcome === 'failed' || outcome === 'stalled');
}
