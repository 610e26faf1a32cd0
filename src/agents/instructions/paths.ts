import type { BackendName } from '../../config/schema/cli.ts';

// Where projects keep what they have to say to agents.

const SKILL_HOMES = '.claude .agents .github .codex .gemini .opencode .pi .forge .kiro .roo'.split(' ');

/** The folders in which one CLI or another finds skills by itself. */
export const SKILL_FOLDERS = SKILL_HOMES.map((folder) => `${folder}/skills`);

/** These are often kept out of git on purpose. */
export const TOP_FILES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];

const RULES =
  /^(\.claude\/rules\/.+\.md|\.github\/(copilot-instructions|instructions\/.+\.instructions)\.md|\.roo\/rules\/.+|\.kiro\/steering\/.+\.md)$/;
const FOLDER_FILE = /^(.*?)((?<![^/])\.claude\/)?(?<![^/])(AGENTS|CLAUDE|GEMINI)\.md$/;
const SKILL_PART = /^(\.[a-z]+\/skills)\/([^/]+)\/(.+)$/;
const SUBAGENT = /^\.(claude|github|gemini|opencode)\/agents?\/.+\.md$/;
const NOT_THE_PROJECTS = /(^|\/)(node_modules|vendor|third[-_]party|fixtures|testdata)\//;

export type Role =
  /** `folder` is what it is about, ending in a slash, or else empty. */
  | { kind: 'rules'; folder: string }
  | { kind: 'skill'; name: string; file: string }
  | { kind: 'subagent' }
  | { kind: 'command' };

export function roleOf(path: string): Role | undefined {
  const [, home = '', name = '', file = ''] = SKILL_PART.exec(path) ?? [];
  if (SKILL_FOLDERS.includes(home)) return { kind: 'skill', name, file };
  if (SUBAGENT.test(path)) return { kind: 'subagent' };
  if (/^\.claude\/commands\/.+\.md$/.test(path)) return { kind: 'command' };
  if (RULES.test(path)) return { kind: 'rules', folder: '' };
  const folder = path.endsWith('.md') && !NOT_THE_PROJECTS.test(path) ? FOLDER_FILE.exec(path)?.[1] : undefined;
  return folder === undefined ? undefined : { kind: 'rules', folder };
}

/** Whether a link at this path could lead to instructions. */
export function mayLeadToInstructions(path: string): boolean {
  return roleOf(path) !== undefined || SKILL_HOMES.some((folder) => `${path}/`.startsWith(`${folder}/`));
}

/** Files that were written for one CLI go to that one only, and Gemini finds its own. */
export function isFor(backend: BackendName, path: string): boolean {
  if (path.endsWith('GEMINI.md')) return false;
  const [, owner = ''] = /^\.(roo|kiro)\//.exec(path) ?? [];
  return backend.startsWith(owner);
}
