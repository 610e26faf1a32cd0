import { join } from 'node:path';
import type { Source } from './parse/source.ts';
import { CONFIG_PATHS, loadPolicy, type Policy, PROJECT_PRESET_FOLDERS, USER_PRESET_FOLDERS } from './policy.ts';
import { readPresetFolder, readSourceFile } from './presets/files.ts';

/** The folders that a person's own machine adds to the built-in presets. */
export interface PolicyFolders {
  builtIn: string;
  home: string;
  project: string;
}

/** The policy as the files on disk have it, committed or not. Throws a ConfigError. */
export async function loadLocalPolicy(folders: PolicyFolders): Promise<Policy> {
  return loadPolicy(await readLocalConfig(folders.project), await readLocalPresets(folders));
}

export async function readLocalConfig(project: string): Promise<Source | undefined> {
  return (await Promise.all(CONFIG_PATHS.map((path) => readSourceFile(join(project, path), path)))).find(Boolean);
}

/** Every preset file. Of two with one name, the later wins. */
export async function readLocalPresets({ builtIn, home, project }: PolicyFolders): Promise<Source[]> {
  const folders = [
    builtIn,
    ...USER_PRESET_FOLDERS.map((folder) => join(home, folder)),
    ...PROJECT_PRESET_FOLDERS.map((folder) => join(project, folder)),
  ];
  return (await Promise.all(folders.map(readPresetFolder))).flat();
}
