import { withInherited } from '../../config/inheritance.ts';
import { CONFIG_PATHS, loadPolicy } from '../../config/policy.ts';
import { ConfigError } from '../../config/problem.ts';
import { resolveSettings, type Settings } from '../../config/settings.ts';
import { readSharedFile } from '../../github/repo/files.ts';
import { readRef } from '../../github/repo/refs.ts';
import { decodeText } from '../../text/encoding.ts';
import { type Project, readProject } from '../project.ts';
import { checkOutProposal, type Proposal } from './proposal.ts';
import type { ScratchClone } from './scratch-clone.ts';
import type { SetupContext } from './step.ts';

/** The repository as it will be once the proposal is merged. */
export interface ProposedProject {
  project: Project;
  settings: Settings;
  config: { path: string; text: string };
  /** The branch that stories start from. */
  base: { branch: string; commit: string };
  /** The paths that differ from the default branch. */
  changed: string[];
}

/** Leaves the proposal checked out. Throws a ConfigError when its config cannot be used. */
export async function readProposed(
  setup: SetupContext,
  clone: ScratchClone,
  proposal: Proposal,
): Promise<ProposedProject> {
  const { github, overview, builtInPresets } = setup.context;
  const changed = await checkOutProposal(setup, clone, proposal);
  const project = await readProject(clone.repository.root, setup.local.environment);
  const place = { owner: github.owner, repo: github.repo, fallsBack: false };
  const whole = await withInherited(project.config, place, (file) => readSharedFile(github.api, file));
  const settings = resolveSettings(loadPolicy(whole, [...builtInPresets, ...project.presets]), undefined);
  const { path = CONFIG_PATHS[0], bytes = new Uint8Array() } = project.config ?? {};
  const branch = settings.config.pull_request.base ?? overview.defaultBranch;
  const commit = branch === overview.defaultBranch ? overview.commit : await readRef(github, `refs/heads/${branch}`);
  if (!commit) throw new ConfigError({ file: path, message: `pull_request.base: There is no branch "${branch}".` });
  const text = decodeText(bytes);
  return { project, settings, changed, config: { path, text }, base: { branch, commit } };
}
