import { existsSync, realpathSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import * as z from 'zod';
import { readSource } from '../../config/parse/read-file.ts';
import { ConfigError } from '../../config/problem.ts';
import { errorMessage, parseJson } from '../../text/strings.ts';
import { NoStoriesError } from './formats/prd-text.ts';
import { MAX_PRD_BYTES, type PrdDocument, readPrd } from './parse.ts';

/** The first of these that exists is used, whatever else there is. */
const FIRST_PATHS = ['prd.json', '.deep/prd.json', 'scripts/ralph/prd.json'];
const FOLDERS = ['.', 'ralph', '.ralph', 'tasks', 'plans', '.ralphy', 'scripts/ralph', '.taskmaster/tasks', '.beads'];
const NAMES = /^(?:(?:prd|tasks)\.(?:json|ya?ml|md)|@?fix_plan\.md|implementation_plan\.md|issues\.jsonl)$/i;

/** A file on disk, with links followed. */
export interface ProjectFile {
  path: string;
  /** Its path from the root of the project. It starts with `../` for a file outside. */
  name: string;
  /** Which of Task Master's tags to read. */
  tag?: string | undefined;
}

export interface PrdFiles {
  prd: ProjectFile;
  /** progress.txt, beside the PRD. It may not exist yet. */
  log: ProjectFile;
}

export interface PrdChoice {
  named: string | undefined;
  tag: string | undefined;
  /** The command that a file's name can follow, for advice. */
  usage: string;
}

/** The PRD that was named, or else the one in a usual place under `cwd` or `root`. Throws a ConfigError. */
export async function findPrd(root: string, cwd: string, { named, tag, usage }: PrdChoice): Promise<PrdFiles> {
  const fileAt = (given: string): ProjectFile => {
    const path = existsSync(given) ? realpathSync(given) : given;
    return { path, name: relative(root, path) };
  };
  const prdAt = async (path: string): Promise<ProjectFile> => ({
    ...fileAt(path),
    tag: tag ?? (await currentTag(path)),
  });
  const first = [cwd, root].flatMap((folder) => FIRST_PATHS.map((path) => join(folder, path)));
  const found = (named === undefined ? first : [resolve(cwd, named)]).find(existsSync);
  if (named !== undefined && found === undefined)
    throw new ConfigError({ file: named, message: 'There is no such file.' });
  const paths = found === undefined ? await candidatesIn([cwd, root]) : [found];
  const prd = await choose(await Promise.all(paths.map(prdAt)), cwd, usage);
  return { prd, log: fileAt(join(dirname(prd.path), 'progress.txt')) };
}

/** Throws a ConfigError. */
export async function loadPrd({ path, name, tag }: ProjectFile): Promise<PrdDocument> {
  return readPrd(await readSource(path, isInside({ name }) ? name : path, MAX_PRD_BYTES), tag);
}

export function isInside({ name }: Pick<ProjectFile, 'name'>): boolean {
  return !name.startsWith('../');
}

/** Those under the first of the folders that has any. */
async function candidatesIn(bases: readonly string[]): Promise<string[]> {
  const list = async (folder: string): Promise<string[]> => (await readdir(folder).catch(() => [])).sort();
  for (const base of bases) {
    const specs = (await list(join(base, 'specs'))).map((feature) => join('specs', feature));
    const paths: string[] = [];
    for (const folder of [...FOLDERS, ...specs].map((one) => join(base, one)))
      paths.push(...(await list(folder)).filter((name) => NAMES.test(name)).map((name) => join(folder, name)));
    const real = new Set(paths.filter(existsSync).map((path) => realpathSync(path)));
    if (real.size > 0) return [...real];
  }
  return [];
}

/** Many a PRD.md is only prose, so a file with no stories gives way to one that has some. */
async function choose(files: readonly ProjectFile[], cwd: string, usage: string): Promise<ProjectFile> {
  const [first] = files;
  if (!first) {
    const places =
      'prd.json, tasks.json, tasks.yaml, PRD.md, fix_plan.md and the like, here and in ralph/, .ralph/, tasks/, plans/ and other tools’ folders';
    throw new ConfigError({
      file: 'prd.json',
      message: `There is no such file. Ralph looks for ${places}. Name another: ${usage} <file>`,
    });
  }
  if (files.length === 1) return first;
  const summaries = await Promise.all(files.map(summaryOf));
  const backlogs = files.flatMap((file, i) => (summaries[i] === undefined ? [] : { file, summary: summaries[i] }));
  if (backlogs.length <= 1) return backlogs[0]?.file ?? first;
  const lines = backlogs.map(({ file, summary }) => `  ${usage} ${relative(cwd, file.path)}  (${summary})`);
  throw new ConfigError({
    file: backlogs[0]?.file.name ?? first.name,
    message: ['This is one of several backlogs. Name the one to use:', ...lines].join('\n'),
  });
}

async function summaryOf(file: ProjectFile): Promise<string | undefined> {
  try {
    const { stories } = await loadPrd(file);
    return `${stories.filter(({ done }) => done).length} of ${stories.length} done`;
  } catch (error) {
    return error instanceof NoStoriesError ? undefined : errorMessage(error);
  }
}

/** The tag that Task Master is on. It is read once, so that switching tags does not move a run that has begun. */
async function currentTag(tasksPath: string): Promise<string | undefined> {
  const state = await readFile(join(tasksPath, '../../state.json'), 'utf8').catch(() => '');
  return z.object({ currentTag: z.string() }).safeParse(parseJson(state.trim())).data?.currentTag;
}
