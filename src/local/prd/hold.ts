import { resolveChecks } from '../../config/detect/gates.ts';
import { findWarnings } from '../../engine/evidence/find-warnings.ts';
import { finalReview } from '../../engine/evidence/gather.ts';
import type { JobSpec } from '../../engine/job.ts';
import { projectFiles } from '../../git/project-files.ts';
import type { Progress } from '../../loop/progress.ts';
import type { Warning } from '../../story/record/evidence.ts';
import type { PrdFiles } from './find.ts';

/** The warnings on a finished story, and whether each keeps it from being marked done. */
export async function storyWarnings(
  spec: JobSpec,
  { prd, log }: PrdFiles,
  progress: Progress,
): Promise<(Warning & { holds: boolean })[]> {
  const { rules, config } = spec.settings;
  if (rules.produces === 'report') return [];
  const { gates } = await resolveChecks(config, await projectFiles(spec.git, progress.base));
  const { review } = await finalReview(spec, progress);
  const unjudged = spec.task.criteria.filter((_, i) => review.verdicts.get(i + 1)?.word !== 'met');
  // Agents that know other tools tick the PRD themselves, which is no part of the work.
  const undone = progress.observed.undone.filter(({ path }) => path !== prd.name && path !== log.name);
  const observed = { ...progress.observed, undone };
  const { warnings } = await findWarnings(spec, gates, { ...progress, observed }, unjudged);
  // No story could ever pass under a preset that asks for no verdicts.
  const holdOn = config.pull_request.hold_on.filter((kind) => kind !== 'no_verdict' || rules.asksForVerdicts);
  return warnings.map((warning) => ({ ...warning, holds: holdOn.includes(warning.kind) }));
}
