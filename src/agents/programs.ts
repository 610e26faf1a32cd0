import { access, constants, stat } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';

/** Whether a program is there to be started. One given by a relative path is taken on trust. */
export async function isInstalled(program: string, path: string | undefined): Promise<boolean> {
  if (program.includes('/')) return !isAbsolute(program) || isExecutable(program);
  const folders = (path ?? '').split(delimiter).filter(isAbsolute);
  return (await Promise.all(folders.map((folder) => isExecutable(join(folder, program))))).includes(true);
}

async function isExecutable(file: string): Promise<boolean> {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}
