import type { Spend } from '../loop/progress.ts';
import type { Ending } from '../loop/state.ts';
import { cost, duration, plural } from '../report/format.ts';
import { describePlan, type PlanEvent } from './plan/events.ts';
import { type BacklogEvent, describeBacklog } from './prd/events.ts';
import type { LoopRecord } from './record.ts';

export interface LoopEnded extends Ending {
  type: 'loop.ended';
  iterations: number;
  id: string;
  /** The PRD story's id; null for `ralph run`. */
  story: string | null;
  /** Where the work is; null when no file changed. */
  branch: string | null;
  spend: Spend;
  /** Set when the loop wrote a phase of a plan. */
  phase?: string;
}

/** What the CLI says around a loop's own events. With `--json` these are printed as they are. */
export type LocalEvent =
  | {
      type: 'loop.started';
      id: string;
      preset: string;
      title: string;
      story: string | null;
      resumed: boolean;
      phase?: string;
    }
  | { type: 'loop.waiting'; reason: string; until: string; story?: string }
  | LoopEnded
  | BacklogEvent
  | PlanEvent
  | { type: 'warning'; message: string; story?: string | undefined };

const RAISE: Partial<Record<Ending['outcome'], string>> = {
  max_iterations: ' --max-iterations <more>',
  max_runtime: ' --max-runtime <more>',
  max_cost: ' --max-cost <more>',
  needs_input: ' "<your answer>"',
};

export function describeLocal(event: LocalEvent): string {
  switch (event.type) {
    case 'loop.started':
      if (event.phase) return `Plan ${event.id}, writing the ${event.phase}: ${event.title}`;
      return `${event.resumed ? 'Resuming loop' : 'Loop'} ${event.id} (${event.preset}): ${event.title}`;
    case 'loop.waiting':
      return `Out of quota: ${event.reason}\nWaiting until ${localTime(event.until)}, then going on. Ctrl-C loses nothing.`;
    case 'loop.ended':
      return describeEnd(event);
    case 'warning':
      return `Warning: ${event.message}`;
    case 'plan.shown':
    case 'plan.declined':
    case 'plan.filed':
    case 'plan.ended':
      return describePlan(event);
    default:
      return describeBacklog(event);
  }
}

/** The story whose loop an event is about. Other events name their story in their words. */
export function storyOfLoop(event: LocalEvent): string | undefined {
  return (event.type.startsWith('loop.') && 'story' in event && event.story) || undefined;
}

export function resumeCommand(id: string, outcome: Ending['outcome'] | undefined): string {
  return `ralph run --resume ${id}${(outcome && RAISE[outcome]) ?? ''}`;
}

export function titleOf({ task }: Pick<LoopRecord, 'task'>): string {
  return task.id === '' || task.id === task.title ? task.title : `${task.id} ${task.title}`;
}

/** To the minute, in the machine's time zone. */
export function localTime(iso: string): string {
  return new Date(iso).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
}

function describeEnd({ outcome, iterations, reason, spend, branch, id, story, phase }: LoopEnded): string {
  const done = outcome === 'completed';
  const figures = `${plural(iterations, 'iteration')}, ${duration(spend.seconds)}, ${cost(spend)}`;
  if (phase && (done || outcome === 'needs_input')) return `${figures}.`;
  if (phase) return `The ${phase} phase was not finished (${outcome}): ${figures}.\n${reason.trim()}`;
  const lines = [done ? `Completed: ${figures}.` : `Not completed (${outcome}): ${figures}.`, reason.trim()];
  // The backlog says where a finished story went.
  if (branch === null) lines.push('No file was changed.');
  else if (!done) lines.push(`The unfinished work is on the branch ${branch}.`);
  else if (story === null) lines.push(`The work is on the branch ${branch}. To take it: git merge ${branch}`);
  if (!done && story === null) lines.push(`To go on: ${resumeCommand(id, outcome)}`);
  return lines.filter(Boolean).join('\n');
}
