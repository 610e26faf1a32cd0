import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { InstructionLibrary } from '../agents/instructions/library.ts';
import { Agents } from '../agents/run.ts';
import { resolveChecks } from '../config/detect/gates.ts';
import type { Git } from '../git/git.ts';
import { requireLfs, usesLfs } from '../git/lfs.ts';
import { projectFiles } from '../git/project-files.ts';
import { shallowBoundaries } from '../git/shallow.ts';
import { pointersFor } from '../loop/conventions.ts';
import { NOTES_DIRECTORY, scratchpadPaths } from '../loop/notes/notes.ts';
import { SetupError } from '../process/setup-error.ts';
import { plural } from '../report/format.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import { type MovedCheckout, moveAside, moveCopyAside } from '../workspace/copy/move-aside.ts';
import { WorkingCopy } from '../workspace/copy/working-copy.ts';
import { CleanGateRunner } from '../workspace/gates/clean-runner.ts';
import { isWithin } from '../workspace/sandbox/mounts.ts';
import type { SandboxMode } from '../workspace/sandbox/sandbox.ts';
import { ordinaryVariables } from '../workspace/sandbox/variables.ts';
import type { Job, JobSpec } from './job.ts';
import { loadInstructions } from './load-instructions.ts';
import { openSandbox, type SandboxMounts } from './open-sandbox.ts';
import { prepareSandboxCopy } from './prepare-copy.ts';

export interface WorkspaceOptions {
  checkout: Checkout | undefined;
  /** Holds the checkout still while `use` copies it, where something may be changing it. */
  whileStill?<T>(use: (checkout: Checkout) => Promise<T>): Promise<T>;
  /** Whether, with no sandbox, the copy may take the checkout's place. True on a runner, never in a person's working tree. */
  mayReplaceCheckout: boolean;
  /** An empty folder, which the caller removes afterwards. */
  scratch: string;
  branch: string;
  /** The commit that gates are detected from, and that agents' instructions come from. */
  policyCommit: string;
  /** The commit that the work starts from, where that is another. */
  base?: string;
  /** The script behind the agent's `ralph` command. */
  agentTool: string;
  /** When absent, the config's `sandbox.local` decides. */
  sandbox?: SandboxMode;
  mounts?: SandboxMounts;
}

/** Gives `use` a job with a private working copy, and puts the checkout back afterwards. */
export function withJob<T>(spec: JobSpec, workspace: WorkspaceOptions, use: (job: Job) => Promise<T>): Promise<T> {
  return withCopy(spec, workspace, use, undefined);
}

/** What a second copy takes from the job that it is made beside. */
interface Outer {
  aside: MovedCheckout | undefined;
  refusedHosts: Set<string>;
}

async function withCopy<T>(
  spec: JobSpec,
  workspace: WorkspaceOptions,
  use: (job: Job) => Promise<T>,
  outer: Outer | undefined,
): Promise<T> {
  const { git, settings } = spec;
  const { checkout, scratch } = workspace;
  const confined = workspace.sandbox === undefined ? settings.config.sandbox.local : workspace.sandbox === 'required';
  const files = await projectFiles(git, workspace.policyCommit);
  const checks = await resolveChecks(settings.config, files);
  const variables = ordinaryVariables(spec.environment, settings.config.sandbox.env);
  const lfs = await usesLfs(git, workspace.policyCommit);
  if (lfs) await requireLfs(variables);
  if (checkout && isWithin(scratch, checkout.root) && (confined || !isWithin(scratch, join(checkout.root, '.git'))))
    throw new SetupError(
      `The temporary folder ${scratch} is inside the checkout, which Ralph copies. Use one outside it.`,
    );
  const refusedHosts = outer?.refusedHosts ?? new Set<string>();
  const network = { files, checks, checkout: checkout?.root, refusedHosts };
  const sandboxSession = confined ? await openSandbox(spec, workspace, network) : undefined;
  if (!confined && !outer && settings.config.sandbox.network === 'allowlist')
    spec.observe({
      type: 'agent.notice',
      text: 'There is no sandbox, so `sandbox.network: allowlist` does not apply.',
    });
  const aside = checkout && workspace.mayReplaceCheckout && !confined ? await freePath(checkout, outer) : undefined;
  // The action itself may live in the checkout.
  const agentTool =
    checkout && aside ? workspace.agentTool.replace(`${checkout.root}/`, `${aside.original}/`) : workspace.agentTool;
  const inOtherCopy = async <U>(place: WorkspaceOptions, useOther: (job: Job) => Promise<U>): Promise<U> => {
    const beside = await mkdtemp(`${scratch}-copy-`);
    return withCopy(spec, { ...place, scratch: beside }, useOther, { aside, refusedHosts }).finally(() =>
      rm(beside, { recursive: true, force: true }).catch(() => undefined),
    );
  };
  // Only one copy at a time can stand in the checkout's place.
  const elsewhere = {
    ...workspace,
    agentTool,
    mayReplaceCheckout: false,
    checkout: checkout && { ...checkout, root: aside?.original ?? checkout.root },
  };
  try {
    const copyOf = async (now: Checkout | undefined): Promise<{ copy: WorkingCopy; head: string | undefined }> => ({
      head: now?.head,
      copy: await WorkingCopy.create({
        git,
        checkout: now && { ...now, from: aside?.original ?? now.root },
        root: checkout && aside ? checkout.root : join(scratch, 'project'),
        scratch: sandboxSession?.scratch ?? scratch,
        sandbox: sandboxSession?.sandbox,
        branch: workspace.branch,
        author: spec.author,
        variables: sandboxSession?.variables ?? variables,
        lfs,
        excluded: [`${NOTES_DIRECTORY}/`, ...scratchpadPaths(settings.rules)],
        agentTool,
      }),
    });
    const { copy, head } = await (workspace.whileStill?.(copyOf) ?? copyOf(checkout));
    const checkedOut = head && (await git.resolve(`${head}^{commit}`));
    if (sandboxSession) await prepareSandboxCopy(spec, sandboxSession.sandbox, copy, checkedOut);
    const gates = new CleanGateRunner(checks, { git, copy, checkedOut: outer ? undefined : checkedOut }, spec.observe);
    const environment = sandboxSession?.environment ?? spec.environment;
    const source = {
      commit: workspace.policyCommit,
      checkout: aside?.original ?? checkout?.root,
      scratch: sandboxSession?.scratch ?? scratch,
    };
    let instructions: Promise<InstructionLibrary> | undefined;
    return await use({
      ...spec,
      environment,
      copy,
      gates,
      agents: new Agents(),
      inCleanCopy: (useOther) => inOtherCopy(workspace, useOther),
      inCopyBeside: (useOther) => inOtherCopy(elsewhere, useOther),
      pointers: [...pointersFor(files.paths), ...(await historyPointer(git, workspace.base ?? workspace.policyCommit))],
      instructions() {
        instructions ??= loadInstructions(spec, source);
        return instructions;
      },
      sandbox: sandboxSession?.forAgents,
      refusedHosts,
    });
  } finally {
    await sandboxSession?.close();
    await aside?.restore();
  }
}

async function freePath({ root }: Checkout, outer: Outer | undefined): Promise<MovedCheckout | undefined> {
  return outer ? outer.aside && moveCopyAside(root, outer.aside) : moveAside(root);
}

async function historyPointer(git: Git, commit: string): Promise<string[]> {
  const boundaries = await shallowBoundaries(git);
  if (boundaries.length === 0) return [];
  const commits = (await git.text(['rev-list', commit])).split('\n');
  const last = commits.findLast((one) => boundaries.includes(one));
  if (last === undefined) return [];
  return [
    `Git has only the last ${plural(commits.length, 'commit')} here, back to ${last.slice(0, 12)}. \`git blame\` puts all older lines down to that one.`,
  ];
}
