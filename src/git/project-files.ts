import type { ProjectFiles } from '../config/detect/folder.ts';
import { decodeText } from '../text/encoding.ts';
import type { Git } from './git.ts';

/** The files of a commit or tree, for detecting gates. */
export async function projectFiles(git: Git, commit: string): Promise<ProjectFiles> {
  return {
    paths: await git.fields(['ls-tree', '-r', '-z', '--name-only', commit]),
    async read(path) {
      const { stdout } = await git.attempt(['cat-file', 'blob', `${commit}:${path}`]);
      return decodeText(stdout);
    },
  };
}
