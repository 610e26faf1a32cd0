import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  readPresetFolder,
  readSourceFile
} from "./shared-config-parse-read-file.js";
import {
  CONFIG_PATHS,
  PROJECT_PRESET_FOLDERS,
  USER_PRESET_FOLDERS,
  loadPolicy
} from "./shared-config-parse-source.js";

// src/config/local-policy.ts
import { join } from "node:path";
async function loadLocalPolicy(folders) {
  return loadPolicy(await readLocalConfig(folders.project), await readLocalPresets(folders));
}
async function readLocalConfig(project) {
  return (await Promise.all(CONFIG_PATHS.map((path) => readSourceFile(join(project, path), path)))).find(Boolean);
}
async function readLocalPresets({ builtIn, home, project }) {
  const folders = [
    builtIn,
    ...USER_PRESET_FOLDERS.map((folder) => join(home, folder)),
    ...PROJECT_PRESET_FOLDERS.map((folder) => join(project, folder))
  ];
  return (await Promise.all(folders.map(readPresetFolder))).flat();
}

export {
  loadLocalPolicy,
  readLocalConfig,
  readLocalPresets
};
