import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CONFIG_PATHS } from '../../config/policy.ts';
import { changesBetween } from '../../git/objects.ts';
import { findPull } from '../../github/pulls/read.ts';
import { readRef } from '../../github/repo/refs.ts';
import type { PullRequest } from '../../story/issue.ts';
import type { Project } from '../project.ts';
import { type FileAction, isWritten, type Scaffold } from '../scaffold.ts';
import { ACTION_PLACEHOLDER } from '../workflows/ralph-workflow.ts';
import type { ScratchClone } from './scratch-clone.ts';
import type { SetupContext } from './step.ts';

export const SETUP_BRANCH = 'ralph/setup';

/** What `ralph init` would do in a folder. */
export type PlanInit = (directory: string) => Promise<{
  project: Project;
  made: Scaffold;
  action: string;
  files: { path: string; text: string; fileAction: FileAction }[];
}>;

/** The set-up branch as an earlier run left it. */
export interface SetupBranch {
  /** Undefined when there is no such branch. */
  head: string | undefined;
  /** Whether it holds work that has been neither merged nor turned down. */
  isPending: boolean;
  openPull: PullRequest | undefined;
}

/** The files that the default branch should have. */
export interface Proposal {
  /** Laid over the default branch. The review of the gates may change the config here. */
  files: Map<string, string>;
  action: string;
  made: Scaffold;
  branch: SetupBranch;
  notes: string[];
}

/**
 * Plans as `ralph init` does, but on the default branch, whatever the person has checked out. A file that is already
 * on the set-up branch counts as existing, and so does one that only the working tree has.
 */
export async function propose(setup: SetupContext, clone: ScratchClone, planInit: PlanInit): Promise<Proposal> {
  const { commit, defaultBranch } = setup.context.overview;
  const { root } = clone.repository;
  const branch = await readSetupBranch(setup);
  const pending = branch.isPending ? branch.head : undefined;
  if (pending) await clone.remote.fetch([pending]);

  const fresh = await planInit(root);
  const paths = new Set([...fresh.files.map(({ path }) => path), ...(fresh.project.config ? [] : CONFIG_PATHS)]);
  const files = new Map<string, string>();
  const notes: string[] = [];
  for (const path of paths) {
    const proposed = pending && (await clone.read(pending, path));
    const onGitHub = proposed ?? (await clone.read(commit, path));
    const local = await readFile(join(setup.local.repository.root, path), 'utf8').catch(() => undefined);
    if (proposed) files.set(path, proposed);
    if (local === undefined || local.replaceAll('\r\n', '\n') === onGitHub?.replaceAll('\r\n', '\n')) continue;
    if (onGitHub === undefined) {
      files.set(path, local);
      notes.push(`${path} is taken from your working tree.`);
    } else
      notes.push(`Your ${path} differs from the one on ${proposed ? SETUP_BRANCH : defaultBranch}, and is not used.`);
  }

  await clone.commit(commit, files);
  const plan = files.size > 0 ? await planInit(root) : fresh;
  for (const { path, text } of plan.files.filter(isWritten)) files.set(path, text);
  const workflow = plan.project.own?.path;
  const kept = workflow && (files.get(workflow) ?? (await clone.read(commit, workflow)));
  if (workflow && kept?.includes(ACTION_PLACEHOLDER))
    files.set(workflow, kept.replaceAll(ACTION_PLACEHOLDER, plan.action));
  const leftToCi = plan.made.left.map((line) => `- ${line}`);
  if (leftToCi.length > 0) notes.unshift(['Left to CI:', ...leftToCi].join('\n'));
  return { files, action: plan.action, made: plan.made, branch, notes: [...plan.made.notes, ...notes] };
}

/** Checks out the default branch with the proposal on top, and returns the paths that it changes. */
export async function checkOutProposal(
  { context }: SetupContext,
  clone: ScratchClone,
  { files }: Proposal,
): Promise<string[]> {
  const { commit } = context.overview;
  const changes = await changesBetween(clone.repository.git, commit, await clone.commit(commit, files));
  return changes.map(({ path }) => path);
}

async function readSetupBranch({ context: { github } }: SetupContext): Promise<SetupBranch> {
  const [head, pull] = await Promise.all([
    readRef(github, `refs/heads/${SETUP_BRANCH}`),
    findPull(github, SETUP_BRANCH),
  ]);
  const openPull = pull?.state === 'open' ? pull : undefined;
  return { head, isPending: head !== undefined && (openPull !== undefined || pull?.head !== head), openPull };
}
