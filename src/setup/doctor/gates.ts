import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../agents/setup-error.ts';
import { resolveChecks } from '../../config/gates.ts';
import type { Settings } from '../../config/settings.ts';
import { duration } from '../../report/figures.ts';
import type { Desk } from '../../work/local-session.ts';
import { withJob } from '../../work/open-job.ts';
import type { GateRun } from '../../workspace/gates.ts';
import { treeOf } from '../../workspace/objects.ts';
import { projectFiles } from '../../workspace/project-files.ts';
import type { SandboxMode } from '../../workspace/sandbox.ts';
import { ok, problem, unchecked, type Verdict } from './finding.ts';

const OUTPUT_LINES = 15;

export interface GateTrial {
  /** `commit` is GitHub's, where that is known. With no `branch`, the base is what is checked out. */
  base: { branch: string | undefined; commit: string | undefined };
  sandbox: SandboxMode;
  skip: boolean;
}

/** Runs the gates on the base as a worker would, in a private copy. */
export async function checkGates(
  desk: Desk,
  settings: Settings,
  { base, sandbox, skip }: GateTrial,
): Promise<Verdict[]> {
  const { git } = desk.repository;
  const names = base.branch ? [`refs/remotes/origin/${base.branch}`, `refs/heads/${base.branch}`] : [];
  const candidates = [base.commit ?? [], names, base.branch ? [] : await desk.repository.head()].flat();
  const commit = (await Promise.all(candidates.map((name) => git.resolve(`${name}^{commit}`)))).find(Boolean);
  const name = base.branch ?? 'HEAD';
  if (!commit)
    return [unchecked(`Whether the gates pass on ${name}.`, 'This clone lacks that branch. Run `git fetch`.')];

  const { gates } = await resolveChecks(settings.config, await projectFiles(git, commit));
  if (settings.config.gates?.length === 0) return [ok('The config says that there are none.')];
  if (gates.length === 0) {
    const fix = 'Name your test command under `gates` in the config, or say `gates: []`.';
    return [problem(`None were detected on ${name}, so Ralph would commit untested work.`, fix)];
  }
  const where = `${name} (${commit.slice(0, 7)})`;
  if (skip) return [unchecked(`Whether the gates pass on ${where}.`, '--skip-gates was given.')];
  const run = await runGates(desk, settings, commit, sandbox);
  if (run instanceof SetupError) return [unchecked(`Whether the gates pass on ${where}.`, run.message)];

  const { results, failure } = run;
  const passed = results.filter(({ status }) => status !== 'failed');
  const verdicts = passed.map((gate) => ok(`"${gate.name}" passes on ${where}, in ${duration(gate.seconds)}.`));
  if (failure) {
    const output = failure.output.split('\n').slice(-OUTPUT_LINES).join('\n');
    const fix = `Make \`${failure.command}\` pass on a clean checkout, or change it in the config. Name any variable that it needs in \`sandbox.env\`.`;
    verdicts.push(problem(`"${failure.name}" fails on ${where}, before any change.\n${output}`, fix));
    const rest = gates.slice(passed.length).filter((gate) => gate.command !== failure.command);
    verdicts.push(
      ...rest.map((gate) => unchecked(`Whether "${gate.name}" passes.`, `"${failure.name}" failed first.`)),
    );
  }
  if (base.commit && base.commit !== commit)
    verdicts.push(
      unchecked(`Whether they pass on GitHub's ${name}.`, 'This clone lacks its last commit. Run `git fetch`.'),
    );
  return verdicts;
}

async function runGates(
  desk: Desk,
  settings: Settings,
  commit: string,
  sandbox: SandboxMode,
): Promise<GateRun | SetupError> {
  const { repository, environment, secrets, observe, agentTool, interrupted: signal } = desk;
  const { git } = repository;
  const task = { id: '', title: 'Check the gates', body: '', criteria: [] };
  const author = await repository.author();
  const assignment = { task, settings, mustChange: false, git, author, environment, secrets, signal, observe };
  const checkout = await repository.checkout();
  const scratch = await mkdtemp(join(desk.temporaryDirectory, 'ralph-doctor-'));
  try {
    const site = {
      checkout,
      standIn: false,
      scratch,
      branch: 'ralph/doctor',
      policyCommit: commit,
      agentTool,
      sandbox,
    };
    const run = await withJob(assignment, site, async ({ copy, gates }) => {
      const tree = await treeOf(git, commit);
      await copy.reset(tree, commit);
      return gates.check(tree, [], signal);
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
