import type { Settings } from '../../config/settings.ts';
import type { LocalContext } from '../../local/context.ts';
import type { SandboxMode } from '../../workspace/sandbox/sandbox.ts';
import { runGates } from '../gate-check/run.ts';
import { workJobOf } from '../gate-check/work-job.ts';
import { readProject } from '../project.ts';
import { unchecked, type Verdict } from './finding.ts';

export interface GateTrial {
  /** `commit` is GitHub's, where that is known. With no `branch`, the base is what is checked out. */
  base: { branch: string | undefined; commit: string | undefined };
  sandbox: SandboxMode;
  skip: boolean;
}

/** Runs the gates on the base as a worker would, in a private copy. */
export async function checkGates(
  local: LocalContext,
  settings: Settings,
  { base, sandbox, skip }: GateTrial,
): Promise<Verdict[]> {
  const { git } = local.repository;
  const names = base.branch ? [`refs/remotes/origin/${base.branch}`, `refs/heads/${base.branch}`] : [];
  const candidates = [base.commit ?? [], names, base.branch ? [] : await local.repository.head()].flat();
  const commit = (await Promise.all(candidates.map((name) => git.resolve(`${name}^{commit}`)))).find(Boolean);
  const name = base.branch ?? 'HEAD';
  if (!commit)
    return [unchecked(`Whether the gates pass on ${name}.`, 'This clone lacks that branch. Run `git fetch`.')];

  // With no branch, the check is for loops on this machine, which get nothing from the workflow.
  const workflow = base.branch ? (await readProject(local.repository.root, local.environment)).own : undefined;
  const where = `${name} (${commit.slice(0, 7)})`;
  const checkout = await local.repository.checkout();
  const job = workJobOf(workflow);
  const { verdicts, ran } = await runGates(local, settings, { commit, where, checkout, sandbox, job, skip });
  if (!ran || !base.commit || base.commit === commit) return verdicts;
  const why = 'This clone lacks its last commit. Run `git fetch`.';
  return [...verdicts, unchecked(`Whether they pass on GitHub's ${name}.`, why)];
}
