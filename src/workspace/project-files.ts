import type { ProjectFiles } from '../config/toolchains.ts';
import type { Git } from './git.ts';
import { rootEntries } from './objects.ts';

/** The root of a commit or tree, for detecting gates. */
export async function projectFiles(git: Git, commit: string): Promise<ProjectFiles> {
  const names = [...(await rootEntries(git, commit)).keys()];
  return {
    names,
    read: async (name) => (await git.attempt(['cat-file', 'blob', `${commit}:${name}`])).stdout.toString(),
  };
}
