import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Checks, resolveChecks } from '../../config/detect/gates.ts';
import type { Settings } from '../../config/settings.ts';
import { withJob } from '../../engine/open-job.ts';
import { projectFiles } from '../../git/project-files.ts';
import type { LocalContext } from '../../local/context.ts';
import { SetupError } from '../../process/setup-error.ts';
import type { Checkout } from '../../workspace/copy/checkout.ts';
import type { GateRun } from '../../workspace/gates/runner.ts';
import type { SandboxMode } from '../../workspace/sandbox/sandbox.ts';
import { ok, problem, unchecked, type Verdict } from '../doctor/finding.ts';
import { type FailedCheck, judgeRun } from './verdicts.ts';
import type { WorkJob } from './work-job.ts';

export interface GateTarget {
  commit: string;
  /** What to call the commit. */
  where: string;
  /** The private copy starts from this, ignored files and submodules included. */
  checkout: Checkout;
  sandbox: SandboxMode;
  job: WorkJob;
  skip: boolean;
}

export interface GateReport {
  checks: Checks;
  ran: boolean;
  verdicts: Verdict[];
  failed: FailedCheck[];
}

/** Runs the set-up command and every gate as a worker would, in a private copy. */
export async function runGates(local: LocalContext, settings: Settings, target: GateTarget): Promise<GateReport> {
  const { commit, where } = target;
  const checks = await resolveChecks(settings.config, await projectFiles(local.repository.git, commit));
  const notRun = (verdict: Verdict): GateReport => ({ checks, ran: false, verdicts: [verdict], failed: [] });
  if (settings.config.gates?.length === 0 && checks.gates.length === 0)
    return notRun(ok('The config says that there are none.'));
  if (checks.gates.length === 0) {
    const fix = 'Name your test command under `gates` in the config, or say `gates: []`.';
    return notRun(problem(`None were detected on ${where}, so Ralph would commit untested work.`, fix));
  }
  const question = `Whether the gates pass on ${where}.`;
  if (target.skip) return notRun(unchecked(question, '--skip-gates was given.'));
  const run = await runInCopy(local, settings, target);
  if (run instanceof SetupError) return notRun(unchecked(question, run.message));

  return { checks, ran: true, ...judgeRun(run, checks, target) };
}

async function runInCopy(local: LocalContext, settings: Settings, target: GateTarget): Promise<GateRun | SetupError> {
  const { repository, secrets, observe, agentTool, interrupted: signal } = local;
  const { commit, checkout, sandbox } = target;
  const { git } = repository;
  const environment = { ...local.environment, ...target.job.variables };
  const task = { id: '', title: 'Check the gates', body: '', criteria: [] };
  const author = await repository.author();
  const spec = { task, settings, mustChange: false, git, author, environment, secrets, signal, observe };
  const scratch = await mkdtemp(join(local.temporaryDirectory, 'ralph-gates-'));
  try {
    const workspace = {
      checkout,
      mayReplaceCheckout: false,
      scratch,
      branch: 'ralph/gates',
      policyCommit: commit,
      agentTool,
      sandbox,
    };
    const run = await withJob(spec, workspace, async ({ copy, gates }) => {
      const tree = await git.treeOf(commit);
      await copy.reset(tree, commit);
      return gates.check(tree, [], signal, { keepGoing: true });
    });
    signal.throwIfAborted();
    return run;
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}
