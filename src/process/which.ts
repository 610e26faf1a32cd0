import { access, constants, stat } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';

/** Whether a program is there to be started. One given by a relative path is taken on trust. */
export async function isInstalled(program: string, path: string | undefined): Promise<boolean> {
  if (program.includes('/')) return !isAbsolute(program) || isExecutable(program);
  return (await findProgram(program, path)) !== undefined;
}

/** The first program of this name in the absolute folders of `path`. */
export async function findProgram(name: string, path: string | undefined): Promise<string | undefined> {
  const folders = (path ?? '').split(delimiter).filter(isAbsolute);
  const files = folders.map((folder) => join(folder, name));
  return files[(await Promise.all(files.map(isExecutable))).indexOf(true)];
}

async function isExecutable(file: string): Promise<boolean> {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}
