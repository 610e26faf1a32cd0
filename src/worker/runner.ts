import { dirname, join } from 'node:path';
import { prepareAgents } from '../agents/prepare.ts';
import type { Settings } from '../config/settings.ts';
import type { JobSpec } from '../engine/job.ts';
import type { WorkspaceOptions } from '../engine/open-job.ts';
import { MODEL_KEYS } from '../engine/open-sandbox.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import { provideSandbox } from '../workspace/sandbox/install-bubblewrap.ts';
import { noSandbox, type SandboxMode } from '../workspace/sandbox/sandbox.ts';
import { withheldNotice, withoutJobAccess } from '../workspace/sandbox/variables.ts';

const DISABLE_HINT =
  'To run it without one, where it can reach this job’s token and secrets, set the input `sandbox: none` in the workflow’s work job.';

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
  /** Whether the package caches in its home hold only what this job put there, and nothing of other projects. */
  hasOwnCaches: boolean;
  signingKey: string | undefined;
  agentTool: string;
  /** When to save and hand over to a new run, in this machine's milliseconds. */
  deadline: number;
  /** Aborts when the job is cancelled. */
  cancelled: AbortSignal;
  /** Has the backlog routed again while this worker goes on. Absent where nothing else could start meanwhile. */
  askForSweep?(): Promise<void>;
  observe(event: LoopEvent): void;
  warn(problem: unknown): void;
}

/** The settings, once this runner has all it needs to run their agents. */
export async function installAgents(runner: Runner, spec: JobSpec, scratch: string): Promise<Settings> {
  const { environment, mayHaveLogin } = runner;
  const confined = runner.sandbox === 'required';
  await requireSandbox(runner, spec.signal);
  return prepareAgents(spec.settings, {
    environment: confined ? withoutJobAccess(environment) : environment,
    mayHaveLogin,
    installInto: join(scratch, 'agents'),
    signal: spec.signal,
  }).catch((error: unknown) => {
    // A key that is set, and withheld, would otherwise only be called missing.
    const withheld = confined && withheldNotice(environment, MODEL_KEYS);
    throw withheld && error instanceof SetupError ? new SetupError(`${error.message} ${withheld}`) : error;
  });
}

export async function requireSandbox(runner: Runner, signal: AbortSignal): Promise<void> {
  if (runner.sandbox === 'none') return;
  const problem = await provideSandbox(runner.environment, signal);
  if (problem === undefined) return;
  signal.throwIfAborted();
  throw noSandbox(problem, DISABLE_HINT);
}

/** Where a story's agent works on this runner. */
export function workspaceOn(
  runner: Runner,
  story: Pick<WorkspaceOptions, 'checkout' | 'scratch' | 'branch' | 'policyCommit' | 'base'>,
): WorkspaceOptions {
  const { agentTool, sandbox } = runner;
  // The agent tool is in the action's dist folder.
  const hidden = [story.scratch, dirname(dirname(agentTool))];
  // A stranger's code gets neither the checkout nor the caches.
  const copiesCaches = runner.hasOwnCaches && story.checkout !== undefined;
  const mounts = { folders: [join(story.scratch, 'agents')], hidden, disableHint: DISABLE_HINT, copiesCaches };
  const scratch = join(story.scratch, 'agent');
  return { ...story, mayReplaceCheckout: true, scratch, agentTool, sandbox, mounts };
}
