import picomatch from 'picomatch';
import { readObjects } from '../../git/blobs.ts';
import type { Git } from '../../git/git.ts';
import { folderFor, globsOf, PHASE_LIMITS, type PlanFile, SPECS_FOLDER } from '../../story/plan/files.ts';
import type { Plan } from '../../story/plan/machine.ts';

/** A folder for a new plan, which `commit` does not have. */
export async function freeFolder(git: Git, commit: string, title: string): Promise<string> {
  const paths = await git.fields(['ls-tree', '--full-tree', '--name-only', '-z', commit, '--', `${SPECS_FOLDER}/`]);
  return folderFor(
    title,
    paths.map((path) => path.slice(SPECS_FOLDER.length + 1).toLowerCase()),
  );
}

/** The files of a phase in a commit or tree. They must be plain text, so that all of them can be shown. */
export async function readPhase(
  git: Git,
  tree: string,
  plan: Pick<Plan, 'folder' | 'phase'>,
): Promise<PlanFile[] | { problem: string }> {
  const belongs = picomatch(globsOf(plan), { dot: true });
  const lines = await git.fields(['ls-tree', '--full-tree', '-r', '-z', tree, '--', `${plan.folder}/`]);
  const entries = lines.flatMap((line) => {
    const [mode, , object = ''] = line.split(/[ \t]/);
    const path = line.slice(line.indexOf('\t') + 1);
    return belongs(path) ? { mode, object, path } : [];
  });
  const { files, bytes } = PHASE_LIMITS;
  const tooMuch = { problem: `A phase may have at most ${files} files, and ${bytes} bytes in all.` };
  if (entries.length > files) return tooMuch;
  const objects = entries.map(({ object }) => object);
  const texts = await readObjects(git, objects, { each: bytes, total: bytes });
  if (objects.some((object) => !texts.has(object))) return tooMuch;
  const odd = entries.find(({ mode, object }) => !mode?.startsWith('100') || texts.get(object)?.includes('\0'));
  if (odd) return { problem: `${odd.path} is not a plain text file.` };
  return entries.map(({ path, object }) => ({ path, text: texts.get(object) ?? '' }));
}
