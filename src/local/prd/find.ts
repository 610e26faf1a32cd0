import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { readSource } from '../../config/parse/read-file.ts';
import { ConfigError } from '../../config/problem.ts';
import { MAX_PRD_BYTES, type PrdDocument, readPrd } from './parse.ts';

const PRD_PATHS = ['prd.json', '.deep/prd.json', 'scripts/ralph/prd.json'];

/** A file on disk, with links followed. */
export interface ProjectFile {
  path: string;
  /** Its path from the root of the project. It starts with `../` for a file outside. */
  name: string;
}

export interface PrdFiles {
  prd: ProjectFile;
  /** progress.txt, beside the PRD. It may not exist yet. */
  log: ProjectFile;
}

/** The PRD that was named, or else the first in a usual place under `cwd` or `root`. Throws a ConfigError. */
export function findPrd(root: string, cwd: string, named: string | undefined): PrdFiles {
  const usual = [cwd, root].flatMap((folder) => PRD_PATHS.map((path) => join(folder, path)));
  const found = (named === undefined ? usual : [resolve(cwd, named)]).find(existsSync);
  if (found === undefined) {
    const advice = ` Ralph looks for ${PRD_PATHS.join(', ')}. Name another with --prd.`;
    throw new ConfigError({
      file: named ?? 'prd.json',
      message: `There is no such file.${named === undefined ? advice : ''}`,
    });
  }
  const fileAt = (given: string): ProjectFile => {
    const path = existsSync(given) ? realpathSync(given) : given;
    return { path, name: relative(root, path) };
  };
  const prd = fileAt(found);
  return { prd, log: fileAt(join(dirname(prd.path), 'progress.txt')) };
}

/** Throws a ConfigError. */
export async function loadPrd({ path, name }: ProjectFile): Promise<PrdDocument> {
  return readPrd(await readSource(path, isInside({ name }) ? name : path, MAX_PRD_BYTES));
}

export function isInside({ name }: Pick<ProjectFile, 'name'>): boolean {
  return !name.startsWith('../');
}
