import { branchName } from '../../story/refs.ts';
import type { Filter, Workflow } from './parse.ts';

/** Stands for any story's branch. */
export const SAMPLE_BRANCH = branchName(1, 'story');

const SPECIAL = /[\\*?+[\]!]/g;
const MAX_PATTERN_CHARACTERS = 256;

/** A name as a pattern that matches only itself. GitHub refuses a whole workflow over one such as `C++`. */
export function literalPattern(name: string): string {
  return name.replace(SPECIAL, '\\$&');
}

/** GitHub's filter patterns, in which `?` and `+` repeat the character before them. The last that matches decides. */
export function matchesFilter(patterns: readonly string[], value: string): boolean {
  const last = patterns.findLast((pattern) => matches(pattern.replace(/^!/, ''), value));
  return last !== undefined && !last.startsWith('!');
}

function matches(pattern: string, value: string): boolean {
  const source = pattern.replace(/\\.|\*\*\/|\*+|\[[\w-]+\]|[^\w?+]/gsu, (part) => {
    if (part === '**/') return '(?:.*/)?';
    if (part.startsWith('*')) return part === '*' ? '[^/]*' : '.*';
    return /^\[./.test(part) ? part : `\\u{${[...part].at(-1)?.codePointAt(0)?.toString(16)}}`;
  });
  try {
    return pattern.length <= MAX_PATTERN_CHARACTERS && new RegExp(`^${source}$`, 'u').test(value);
  } catch {
    return false;
  }
}

/** The events on which a workflow runs for each new commit of a story's pull request into `base`, or into any base. */
export function storyEvents({ on }: Workflow, base?: string): string[] {
  const onPull = ['pull_request', 'pull_request_target'].filter((event) => {
    const filter = on[event];
    const everyCommit = ['opened', 'synchronize'].every((type) => filter?.types?.includes(type) ?? true);
    return filter && everyCommit && (base === undefined || takesBranch(filter, base));
  });
  return takesPush(on.push, SAMPLE_BRANCH) ? [...onPull, 'push'] : onPull;
}

export function takesPush(push: Filter | undefined, branch: string): boolean {
  const tagsOnly = (push?.tags ?? push?.['tags-ignore']) && !(push?.branches ?? push?.['branches-ignore']);
  return push !== undefined && !tagsOnly && takesBranch(push, branch);
}

export function filtersPaths(filter: Filter | undefined): boolean {
  return (filter?.paths ?? filter?.['paths-ignore']) !== undefined;
}

export function takesPaths(filter: Filter, changed: readonly string[]): boolean {
  const takes = (path: string): boolean =>
    matchesFilter(filter.paths ?? ['**'], path) && !matchesFilter(filter['paths-ignore'] ?? [], path);
  return !filtersPaths(filter) || changed.some(takes);
}

export function takesBranch(filter: Filter, branch: string): boolean {
  return matchesFilter(filter.branches ?? ['**'], branch) && !matchesFilter(filter['branches-ignore'] ?? [], branch);
}
