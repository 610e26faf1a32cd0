import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CONFIG_PATHS, loadPolicy, type Policy, PROJECT_PRESET_FOLDERS } from './policy.ts';
import { readPresetFolder } from './preset-files.ts';
import type { Source } from './source.ts';

const USER_PRESET_FOLDERS = ['.pi/agent/ralph/presets', '.config/ralph/presets'];

/** The folders that a person's own machine adds to the built-in presets. */
export interface Places {
  builtIn: string;
  home: string;
  project: string;
}

/** The policy as the files on disk have it, committed or not. Throws a ConfigError. */
export async function loadLocalPolicy({ builtIn, home, project }: Places): Promise<Policy> {
  const folders = [
    builtIn,
    ...USER_PRESET_FOLDERS.map((folder) => join(home, folder)),
    ...PROJECT_PRESET_FOLDERS.map((folder) => join(project, folder)),
  ];
  const read = async (path: string): Promise<Source | undefined> =>
    readFile(join(project, path)).then(
      (bytes) => ({ path, bytes }),
      (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)),
    );
  const configs = await Promise.all(CONFIG_PATHS.map(read));
  return loadPolicy(configs.find(Boolean), (await Promise.all(folders.map(readPresetFolder))).flat());
}
