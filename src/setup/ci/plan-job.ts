import type { Folder } from '../../config/detect/folder.ts';
import { effectOf, toolsOfImage } from './actions.ts';
import type { JobPlan } from './job-plan.ts';
import type { CiJob } from './jobs.ts';
import { AN_ACTION, ScriptReader } from './script-reader.ts';
import { folderFrom } from './steps.ts';

export function emptyPlan(job: CiJob): JobPlan {
  const lists = { tools: [], installs: [], checks: [], left: [] };
  return { ...lists, job, browsers: undefined, usesPip: false, alters: false, mayInstall: false, publishes: false };
}

export async function planJob(job: CiJob, root: Folder): Promise<JobPlan> {
  const plan = emptyPlan(job);
  const reader = new ScriptReader(plan, root);
  const imageTools = job.image === undefined ? [] : toolsOfImage(job.image);
  plan.tools.push(...(imageTools ?? []));
  if (!imageTools) reader.block('runs in a container of its own');
  if (!job.services) reader.block('has a service that needs a secret');
  if (job.calls)
    plan.left.push({ source: job.source, what: job.calls.replace(/@.*/, ''), why: 'is in another repository' });

  for (const step of job.steps) {
    if (step.run) {
      await reader.read(step);
      continue;
    }
    const { tools = [], script, cwd = '.', isCheck, missing, mayInstall, publishes } = effectOf(step);
    plan.tools.push(...tools);
    plan.mayInstall ||= mayInstall === true;
    plan.publishes ||= publishes === true;
    if (missing) reader.block(missing);
    if (step.uses.startsWith('./'))
      plan.left.push({ source: job.source, what: step.uses, why: 'is not a composite action that Ralph can read' });
    if (isCheck) plan.left.push({ source: job.source, what: step.uses.replace(/@.*/, ''), why: AN_ACTION });
    if (script) await reader.read({ ...step, run: script.trim(), shell: '', cwd: folderFrom('.', cwd) });
  }
  return plan;
}
