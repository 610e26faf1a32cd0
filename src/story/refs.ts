export const REFS_PREFIX = 'refs/ralph/';
export const CONTROL_REF = `${REFS_PREFIX}control`;
export const WORKFLOW_FILE = 'ralph.yml';
/** A state commit is its parent's files plus this folder. */
export const STATE_DIRECTORY = '.ralph-state';
export const RECORD_FILE = `${STATE_DIRECTORY}/record.json`;

const SLUG_CHARACTERS = 40;

export function stateRef(story: number): string {
  return `${REFS_PREFIX}stories/${story}`;
}

/** Holds the images that a story's pull requests show. */
export function evidenceRef(story: number): string {
  return `${REFS_PREFIX}evidence/${story}`;
}

export function storyOfRef(ref: string): number | undefined {
  const story = Number(/\/([1-9]\d{0,8})$/.exec(ref)?.[1]);
  return story > 0 && ref === stateRef(story) ? story : undefined;
}

/** Letters and digits of any script, joined by dashes: always a valid part of a git ref. */
export function slugOf(title: string): string {
  const words =
    title
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...words.join('-')].slice(0, SLUG_CHARACTERS).join('').replace(/-$/, '') || 'story';
}

export function branchName(story: number, title: string): string {
  return `ralph/${story}-${slugOf(title)}`;
}

export function storyOfBranch(branch: string): number | undefined {
  const digits = /^ralph\/([1-9]\d{0,8})-/.exec(branch)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
