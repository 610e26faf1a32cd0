import { join } from 'node:path';
import { resolveChecks } from '../config/gates.ts';
import { NOTES_DIRECTORY, scratchpadPaths } from '../loop/notes.ts';
import { GateRunner, projectFiles } from '../workspace/gates.ts';
import { ordinaryVariables } from '../workspace/sandbox.ts';
import { moveAside } from '../workspace/stand-in.ts';
import type { Checkout } from '../workspace/store.ts';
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
  const aside = checkout && site.standIn ? await moveAside(checkout.root) : undefined;
  try {
    const copy = await WorkingCopy.create({
      git,
      checkout: checkout && { ...checkout, from: aside?.original ?? checkout.root },
      root: checkout && aside ? checkout.root : join(scratch, 'project'),
      scratch,
      branch: site.branch,
      author: assignment.author,
      variables: ordinaryVariables(assignment.environment, settings.config.sandbox.env),
      excluded: [`${NOTES_DIRECTORY}/`, ...scratchpadPaths(settings.rules)],
      // The action itself may live in the checkout.
      agentTool: checkout && aside ? site.agentTool.replace(`${checkout.root}/`, `${aside.original}/`) : site.agentTool,
    });
    const gates = new GateRunner(checks, { git, copy, checkedOut: checkout?.head }, assignment.observe);
    return await use({ ...assignment, copy, gates });
  } finally {
    await aside?.restore();
  }
}
