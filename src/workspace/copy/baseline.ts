/** Past this many untracked files, whole folders are listed instead. */
export const MAX_UNTRACKED_LISTED = 1000;

/** Files in the working copy that are no part of the work: what was there first, and the loop's notes. */
export class Baseline {
  /** Paths, or folders ending in a slash. */
  readonly #paths = new Set<string>();

  add(paths: readonly string[]): void {
    for (const path of paths) this.#paths.add(path);
  }

  covers(path: string): boolean {
    return this.#paths.has(path) || foldersOf(path).some((folder) => this.#paths.has(folder));
  }

  /** As an ignore file, for the agent's git. That alone would not do: a `!` rule in a `.gitignore` overrides it. */
  toPatterns(): string {
    const literal = (path: string): string => path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?');
    return [...this.#paths].map((path) => `/${literal(path)}\n`).join('');
  }
}

/** The folders that lead to a path, outermost first, each ending in a slash. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

/** Programs add files to these as they run, such as Python's bytecode, so they are kept out as a whole. */
export function isDependencyFolder(path: string): boolean {
  return /(^|\/)(\.?venv|\.bundle|\.[nt]ox|node_modules|vendor|[^/]+\.egg-info)\/$/.test(path);
}
