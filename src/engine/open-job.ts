import { join } from 'node:path';
import { resolveChecks } from '../config/detect/gates.ts';
import { requireLfs, usesLfs } from '../git/lfs.ts';
import { projectFiles } from '../git/project-files.ts';
import { NOTES_DIRECTORY, scratchpadPaths } from '../loop/notes/notes.ts';
import { SetupError } from '../process/setup-error.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import { moveAside } from '../workspace/copy/move-aside.ts';
import { WorkingCopy } from '../workspace/copy/working-copy.ts';
import { TidyGateRunner } from '../workspace/gates/clean-runner.ts';
import { isWithin } from '../workspace/sandbox/mounts.ts';
import type { SandboxMode } from '../workspace/sandbox/sandbox.ts';
import { ordinaryVariables } from '../workspace/sandbox/variables.ts';
import type { Assignment, Job } from './job.ts';
import { enclose, type Walls } from './open-sandbox.ts';
import { settleIn } from './prepare-copy.ts';

export interface Site {
  checkout: Checkout | undefined;
  /** Whether, with no sandbox, the copy may take the checkout's place. True on a runner, never in a person's working tree. */
  standIn: boolean;
  /** An empty folder, which the caller removes afterwards. */
  scratch: string;
  branch: string;
  /** The commit that gates are detected from. */
  policyCommit: string;
  /** The script behind the agent's `ralph` command. */
  agentTool: string;
  /** When absent, the config's `sandbox.local` decides. */
  sandbox?: SandboxMode;
  walls?: Walls;
}

/** Gives `use` a job with a private working copy, and puts the checkout back afterwards. */
export async function withJob<T>(assignment: Assignment, site: Site, use: (job: Job) => Promise<T>): Promise<T> {
  const { git, settings } = assignment;
  const { checkout, scratch } = site;
  const confined = site.sandbox === undefined ? settings.config.sandbox.local : site.sandbox === 'required';
  const checks = await resolveChecks(settings.config, await projectFiles(git, site.policyCommit));
  const variables = ordinaryVariables(assignment.environment, settings.config.sandbox.env);
  const lfs = await usesLfs(git, site.policyCommit);
  if (lfs) await requireLfs(variables);
  if (checkout && isWithin(scratch, checkout.root) && (confined || !isWithin(scratch, join(checkout.root, '.git'))))
    throw new SetupError(
      `The temporary folder ${scratch} is inside the checkout, which Ralph copies. Use one outside it.`,
    );
  const enclosure = confined ? await enclose(assignment, site) : undefined;
  const aside = checkout && site.standIn && !confined ? await moveAside(checkout.root) : undefined;
  let copy: WorkingCopy | undefined;
  try {
    copy = await WorkingCopy.create({
      git,
      checkout: checkout && { ...checkout, from: aside?.original ?? checkout.root },
      root: checkout && aside ? checkout.root : join(scratch, 'project'),
      scratch: enclosure?.scratch ?? scratch,
      sandbox: enclosure?.sandbox,
      branch: site.branch,
      author: assignment.author,
      variables: enclosure?.variables ?? variables,
      lfs,
      excluded: [`${NOTES_DIRECTORY}/`, ...scratchpadPaths(settings.rules)],
      // The action itself may live in the checkout.
      agentTool: checkout && aside ? site.agentTool.replace(`${checkout.root}/`, `${aside.original}/`) : site.agentTool,
    });
    const checkedOut = checkout && (await git.resolve(`${checkout.head}^{commit}`));
    if (enclosure) await settleIn(assignment, enclosure.sandbox, copy, checkedOut);
    const gates = new TidyGateRunner(checks, { git, copy, checkedOut }, assignment.observe);
    const environment = enclosure?.environment ?? assignment.environment;
    return await use({ ...assignment, environment, copy, gates, doorkeeper: enclosure?.doorkeeper });
  } finally {
    await Promise.all([copy?.close(), enclosure?.doorkeeper.close(), enclosure?.sandbox.close()]);
    await aside?.restore();
  }
}
