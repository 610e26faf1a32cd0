import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Folder } from '../config/detect/folder.ts';
import { readLocalConfig } from '../config/local-policy.ts';
import type { Source } from '../config/parse/source.ts';
import { PROJECT_PRESET_FOLDERS } from '../config/policy.ts';
import { readPresetFolder, readSourceFile } from '../config/presets/files.ts';
import type { Problem } from '../config/problem.ts';
import { ralphSteps, readWorkflows, WORKFLOW_FOLDER, type Workflow } from '../config/workflows/parse.ts';
import { outputText, runGit } from '../git/launch.ts';
import type { Environment } from '../process/environment.ts';
import { WORKFLOW_FILE } from '../story/refs.ts';
import { decodeText } from '../text/encoding.ts';
import { callOf } from './workflows/schedule.ts';

export const WORKFLOW_PATH = `${WORKFLOW_FOLDER}/${WORKFLOW_FILE}`;
/** How deep to look outside a git repository, where nothing says which files are the project's. */
const MAX_DEPTH = 4;

/** A repository as its working tree has it, committed or not. Paths are from its root. */
export interface Project {
  root: string;
  isRepository: boolean;
  /** Undefined when the clone does not say. */
  defaultBranch: string | undefined;
  files: Folder;
  config: Source | undefined;
  presets: Source[];
  /** The workflow that runs Ralph. */
  own: (Workflow & Source) | undefined;
  /** The workflow that calls it on a schedule. */
  schedule: (Workflow & Source) | undefined;
  others: Workflow[];
  unreadable: Problem[];
}

/** Outside a git repository, the project is `directory` itself. */
export async function readProject(directory: string, environment: Environment): Promise<Project> {
  const git = async (cwd: string, args: string[]): Promise<string> =>
    outputText(await runGit(args, { cwd, env: environment }));
  const top = await git(directory, ['rev-parse', '--show-toplevel']);
  const root = top || directory;
  const folder = async (path: string): Promise<Source[]> =>
    (await readPresetFolder(join(root, path))).map((file) => ({ ...file, path: file.path.slice(root.length + 1) }));

  // A lockfile that git ignores is not on a runner, so it says nothing about how to install there.
  const list = async (...flags: string[]): Promise<string[]> =>
    (await git(root, ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
  const deleted = new Set(await list('--deleted'));
  const paths = top ? await list('--cached', '--others', '--exclude-standard') : await filesIn(root, MAX_DEPTH);
  const read = async (name: string): Promise<string> => {
    const { bytes } = (await readSourceFile(join(root, name), name)) ?? { bytes: new Uint8Array() };
    return decodeText(bytes);
  };

  const sources = await folder(WORKFLOW_FOLDER);
  const { workflows, unreadable } = readWorkflows(sources);
  const running = workflows.filter((workflow) => ralphSteps(workflow).length > 0);
  const own = running.find(({ path }) => path === WORKFLOW_PATH) ?? running[0];
  const schedule = workflows.find((workflow) => workflow.on.schedule && callOf(workflow, own?.path ?? WORKFLOW_PATH));
  const withSource = (workflow: Workflow | undefined): (Workflow & Source) | undefined => {
    const source = sources.find(({ path }) => path === workflow?.path);
    return workflow && source && { ...workflow, ...source };
  };
  return {
    root,
    isRepository: top !== '',
    defaultBranch:
      (await git(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])).replace('origin/', '') || undefined,
    files: new Folder({ paths: paths.filter((path) => !deleted.has(path)), read }),
    config: await readLocalConfig(root),
    presets: (await Promise.all(PROJECT_PRESET_FOLDERS.map(folder))).flat(),
    own: withSource(own),
    schedule: withSource(schedule),
    others: workflows.filter(
      (workflow) => ![...running, schedule].includes(workflow) && workflow.path !== WORKFLOW_PATH,
    ),
    unreadable,
  };
}

async function filesIn(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries.map(async (entry) => {
    if (!entry.isDirectory()) return [entry.name];
    if (depth <= 1 || entry.name === 'node_modules') return [];
    return (await filesIn(join(folder, entry.name), depth - 1)).map((path) => `${entry.name}/${path}`);
  });
  return (await Promise.all(found)).flat();
}
