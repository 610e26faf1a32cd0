import type { ToolStep } from '../../config/detect/tool-steps.ts';
import type { CheckKind } from './check-kind.ts';
import type { CiJob } from './jobs.ts';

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
