import type { Folder } from '../../config/detect/folder.ts';
import type { ToolStep } from '../../config/detect/tool-steps.ts';
import { effectOf, toolsOfImage } from './actions.ts';
import type { CheckKind } from './check-kind.ts';
import type { CiJob } from './jobs.ts';
import { AN_ACTION, ScriptReader } from './script-reader.ts';
import { folderFrom } from './steps.ts';

/** A command of the project's, as CI runs it. */
export interface Command {
  /** Statements, each of which must succeed. */
  lines: string[];
  /** From the root, which is `.`. */
  cwd: string;
  /** The variables that it has besides its job's. */
  env: Record<string, string>;
  pipefail?: boolean;
}

export interface Check extends Command {
  kind: CheckKind;
  /** Its program and task, without options. */
  signature: string;
  /** It comes after its job has downloaded browsers. */
  afterBrowsers: boolean;
}

/** A check that only CI can run. */
export interface LeftToCi {
  source: string;
  what: string;
  why: string;
  kind?: CheckKind;
  cwd?: string;
  signature?: string;
}

/** What one job, or one set of manifests, says about how to install and check the project. */
export interface JobPlan {
  job: CiJob;
  tools: ToolStep[];
  installs: Command[];
  /** The command that downloads browsers. */
  browsers: Command | undefined;
  checks: Check[];
  left: LeftToCi[];
  /** It installs with pip, so its commands need a virtual environment. */
  usesPip: boolean;
  /** It swaps dependencies or sources before it checks. */
  alters: boolean;
  /** It uses an action that is not followed, and that may be what installs its dependencies. */
  mayInstall: boolean;
  publishes: boolean;
}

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
