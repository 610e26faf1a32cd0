import { join } from 'node:path';
import { SetupError } from '../agents/setup-error.ts';
import { resolveChecks } from '../config/gates.ts';
import { NOTES_DIRECTORY, scratchpadPaths } from '../loop/notes.ts';
import { projectFiles } from '../workspace/gates.ts';
import { requireLfs, usesLfs } from '../workspace/lfs.ts';
import { ordinaryVariables } from '../workspace/sandbox.ts';
import { moveAside } from '../workspace/stand-in.ts';
import type { Checkout } from '../workspace/store.ts';
import { TidyGateRunner } from '../workspace/tidy-gates.ts';
import { WorkingCopy } from '../workspace/working-copy.ts';
import type { Assignment, Job } from './job.ts';

export interface Site {
  checkout: Checkout | undefined;
  /** Whether the copy may take the checkout's own path. True on a runner, never in a person's working tree. */
  standIn: boolean;
  /** An empty folder, which the caller removes afterwards. */
  scratch: string;
  branch: string;
  /** The commit that gates are detected from. */
  policyCommit: string;
  /** The script behind the agent's `ralph` command. */
  agentTool: string;
}

/** Gives `use` a job with a private working copy, and puts the checkout back afterwards. */
export async function withJob<T>(assignment: Assignment, site: Site, use: (job: Job) => Promise<T>): Promise<T> {
  const { git, settings } = assignment;
  const { checkout, scratch } = site;
  const checks = await resolveChecks(settings.config, await projectFiles(git, site.policyCommit));
  const variables = ordinaryVariables(assignment.environment, settings.config.sandbox.env);
  const lfs = await usesLfs(git, site.policyCommit);
  if (lfs) await requireLfs(variables);
  if (checkout && `${scratch}/`.startsWith(`${checkout.root}/`) && !scratch.startsWith(`${checkout.root}/.git/`))
    throw new SetupError(
      `The temporary folder ${scratch} is inside the checkout, which Ralph copies. Use one outside it.`,
    );
  const aside = checkout && site.standIn ? await moveAside(checkout.root) : undefined;
  try {
    const copy = await WorkingCopy.create({
      git,
      checkout: checkout && { ...checkout, from: aside?.original ?? checkout.root },
      root: checkout && aside ? checkout.root : join(scratch, 'project'),
      scratch,
      branch: site.branch,
      author: assignment.author,
      variables,
      lfs,
      excluded: [`${NOTES_DIRECTORY}/`, ...scratchpadPaths(settings.rules)],
      // The action itself may live in the checkout.
      agentTool: checkout && aside ? site.agentTool.replace(`${checkout.root}/`, `${aside.original}/`) : site.agentTool,
    });
    const checkedOut = checkout && (await git.resolve(`${checkout.head}^{commit}`));
    const gates = new TidyGateRunner(checks, { git, copy, checkedOut }, assignment.observe);
    return await use({ ...assignment, copy, gates });
  } finally {
    await aside?.restore();
  }
}
