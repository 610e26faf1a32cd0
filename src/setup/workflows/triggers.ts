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
  const source = pattern.replace(/\\.|\*+|\[[\w-]+\]|[^\w?+]/gsu, (part) => {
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
  const { push } = on;
  const tagsOnly = (push?.tags ?? push?.['tags-ignore']) && !(push?.branches ?? push?.['branches-ignore']);
  return push && !tagsOnly && takesBranch(push, SAMPLE_BRANCH) ? [...onPull, 'push'] : onPull;
}

function takesBranch(filter: Filter, branch: string): boolean {
  return matchesFilter(filter.branches ?? ['**'], branch) && !matchesFilter(filter['branches-ignore'] ?? [], branch);
}
