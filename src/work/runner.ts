import { join } from 'node:path';
import type { Environment } from '../agents/environment.ts';
import { prepareAgents } from '../agents/prepare.ts';
import { SetupError } from '../agents/setup-error.ts';
import type { Settings } from '../config/settings.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../report/secrets.ts';
import { type SandboxMode, sandboxProblem } from '../workspace/sandbox.ts';
import type { Assignment } from './job.ts';
import type { Site } from './open-job.ts';

/** The machine a worker runs on. */
export interface Runner {
  /** The checkout of the default branch, if there is one. */
  workspace: string | undefined;
  temporaryDirectory: string;
  environment: Environment;
  secrets: Secrets;
  sandbox: SandboxMode;
  /** Whether an agent could be signed in on this machine, and so need no key. */
  mayHaveLogin: boolean;
  signingKey: string | undefined;
  agentTool: string;
  /** When to save and hand over to a new run, in this machine's milliseconds. */
  deadline: number;
  /** Aborts when the job is cancelled. */
  cancelled: AbortSignal;
  observe(event: LoopEvent): void;
  warn(problem: unknown): void;
}

/** The settings, once this runner has all it needs to run their agents. */
export async function equip(runner: Runner, assignment: Assignment, scratch: string): Promise<Settings> {
  const problem = sandboxProblem(runner.sandbox);
  if (problem !== undefined) throw new SetupError(problem);
  const { environment, mayHaveLogin } = runner;
  return prepareAgents(assignment.settings, {
    environment,
    mayHaveLogin,
    installInto: join(scratch, 'agents'),
    signal: assignment.signal,
  });
}

/** Where a story's agent works on this runner. */
export function siteOn(runner: Runner, story: Pick<Site, 'checkout' | 'scratch' | 'branch' | 'policyCommit'>): Site {
  return { ...story, standIn: true, scratch: join(story.scratch, 'agent'), agentTool: runner.agentTool };
}
