import { foldersOf, isDependencyFolder } from './baseline.ts';
import type { WorkingCopy } from './working-copy.ts';

// Files that a hat wrote where git ignores them. They help the gates in its copy, and no other checkout has them.

const CACHE_FOLDER = /(^|\/)(\.[^/]+|__pycache__|coverage|htmlcov|target|obj|_build|[^/]+-(reports?|results))\/$/;
/** Output at a project's root, and source when it is inside a source folder. */
const OUTPUT_FOLDER = /(^|\/)(dist|build|out|bin|tmp|temp|logs?|cmake-build[^/]*)\/$/;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pkg|internal|cmd|tests?)\//;
const CODE = /\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|scala|cs|fs|php|swift|[ch](pp)?|cc|sh|lua|exs?|dart|vue|svelte|sql)$/;
const DATA =
  /\.(json|ya?ml|toml|ini|cfg|conf|env|txt|csv|tsv|xml|html?|s?css|md|proto|graphql|tmpl)$|(^|\/)\.env\.\w+$/;

/** Whether a file that git ignores could be someone's source, and not a tool's output. */
export function mayBeSource(path: string): boolean {
  const isGenerated = (folder: string): boolean =>
    isDependencyFolder(folder) ||
    CACHE_FOLDER.test(folder) ||
    (OUTPUT_FOLDER.test(folder) && !SOURCE_FOLDER.test(folder));
  return !foldersOf(path).some(isGenerated) && (CODE.test(path) || DATA.test(path));
}

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** Those written since the copy's time was marked. `changed` are the paths that git has seen change. */
export async function newIgnoredFiles(copy: WorkingCopy, changed: readonly string[]): Promise<string[]> {
  const seen = new Set(changed);
  const written = (await copy.writtenSinceMark()).filter((path) => mayBeSource(path) && !seen.has(path));
  const ignored = new Set(written.length > 0 ? await copy.ignored() : []);
  return written.filter((path) => [path, ...foldersOf(path)].some((entry) => ignored.has(entry))).sort();
}
