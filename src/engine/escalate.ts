import { atLevel } from '../config/backends.ts';
import type { CliSettings } from '../config/schema/cli.ts';
import { cliOfHat } from '../config/settings.ts';
import { isObjecting } from '../loop/approval.ts';
import { escalationAfter } from '../loop/escalation.ts';
import type { Intent } from '../loop/intent.ts';
import type { Entry, Progress } from '../loop/progress.ts';
import type { Hat } from '../loop/rules.ts';
import { isReviewer } from '../loop/topics.ts';
import type { Job } from './job.ts';

/** The move up that this hat's iteration is the first to show, if any. */
export function moveShownBy(
  { settings }: Job,
  { escalation: { level, because } }: Progress,
  hat: Hat,
): Entry['movedUp'] {
  const cli = cliOfHat(settings, hat.key);
  const moves = because !== null && level <= (cli.escalate?.length ?? 0);
  return moves ? { to: describe(atLevel(cli, level)), because } : undefined;
}

/** Counts an iteration's review, and moves up if it was one rejection too many. */
export function withReview(job: Job, progress: Progress, hat: Hat, intent: Intent): Progress {
  const told = moveShownBy(job, progress, hat) ? { ...progress.escalation, because: null } : progress.escalation;
  if (intent.kind !== 'handoff' || !isReviewer(job.settings.rules, hat)) return { ...progress, escalation: told };
  const review = isObjecting(intent) || progress.loop.objection?.by === hat.key ? 'rejected' : 'passed';
  return { ...progress, escalation: escalationAfter(told, { review, ending: null, levels: levelsOf(job) }) };
}

/** Moves up if the loop has just failed, unless it has only just moved. */
export function withFailure(job: Job, progress: Progress): Progress {
  const { escalation, loop } = progress;
  if (escalation.because !== null) return progress;
  return {
    ...progress,
    escalation: escalationAfter(escalation, { review: undefined, ending: loop.ending, levels: levelsOf(job) }),
  };
}

function levelsOf({ settings }: Job): number {
  return Math.max(...settings.rules.hats.map(({ key }) => cliOfHat(settings, key).escalate?.length ?? 0));
}

function describe({ backend, command, model, effort }: CliSettings): string {
  const agent = backend === 'custom' || backend === 'acp' ? command?.replace(/.*\//, '') : backend;
  return [agent === 'auto' ? undefined : agent, model, effort && `at ${effort} effort`].filter(Boolean).join(' ');
}
