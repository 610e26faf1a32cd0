import type { Conventions } from '../../loop/conventions.ts';
import { isConventional } from '../../text/conventional.ts';
import { visibleText } from '../../text/markdown/visible-text.ts';
import { firstLine } from '../../text/strings.ts';
import type { Config } from '../schema/config.ts';
import type { ProjectFiles } from './folder.ts';

const MAX_WORKFLOWS_READ = 30;
const TEMPLATE_CHARACTERS = 6000;
const EXAMPLES = 5;
/** The share of recent subjects that makes a convention, and the fewest that can show one. */
const USUAL = { share: 0.6, of: 3 };

const TEMPLATES = [/^\.github\//, /^/, /^docs\//].map(
  ({ source }) => new RegExp(`${source}pull_request_template(\\.(md|txt))?$`, 'i'),
);
const COMMITLINT = /^(\.config\/)?(\.commitlintrc(\.\w+)?|commitlint\.config\.\w+)$|^\.github\/semantic\.ya?ml$/;
const CHECKS_TITLES = /semantic-(pull-request|pr)|commitlint|conventional-(pr|commits?|pull)|pr-conventional/i;
const CHECKS_SIGN_OFF = /signed-off-by|[/-]dco\b|\bdco[-_ ](check|action)/i;
const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md', '.github/copilot-instructions.md', 'GEMINI.md'];

/** `subjects` are those of the latest commits by people, newest first. */
export async function detectConventions(
  files: ProjectFiles,
  subjects: readonly string[],
  { title, type }: { title: Config['pull_request']['title']; type: Conventions['usualType'] },
): Promise<Conventions> {
  const isUsual =
    subjects.length >= USUAL.of && subjects.filter(isConventional).length >= subjects.length * USUAL.share;
  const wantsTypes = title === 'conventional' || isUsual || (await checksTypes(files));
  const [path] = TEMPLATES.flatMap((pattern) => files.paths.filter((one) => pattern.test(one)));
  const template = path === undefined ? '' : (await files.read(path)).slice(0, TEMPLATE_CHARACTERS * 4);
  return {
    usualType: wantsTypes ? type : undefined,
    examples: subjects
      .filter((subject) => !wantsTypes || isConventional(subject))
      .slice(0, EXAMPLES)
      .map((subject) => firstLine(subject.replace(/ \(#\d+\)$/, ''), 100)),
    template: visibleText(template).trim().slice(0, TEMPLATE_CHARACTERS),
    asksForTitle: title !== 'issue',
  };
}

async function checksTypes(files: ProjectFiles): Promise<boolean> {
  if (files.paths.some((path) => COMMITLINT.test(path))) return true;
  if (files.paths.includes('package.json') && /"commitlint"\s*:\s*\{/.test(await files.read('package.json')))
    return true;
  return someWorkflowHas(files, CHECKS_TITLES);
}

export async function checksSignOff(files: ProjectFiles): Promise<boolean> {
  return (
    files.paths.some((path) => /^(\.github\/dco\.ya?ml|DCO(\.\w+)?)$/.test(path)) ||
    someWorkflowHas(files, CHECKS_SIGN_OFF)
  );
}

async function someWorkflowHas(files: ProjectFiles, sign: RegExp): Promise<boolean> {
  const workflows = files.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  for (const path of workflows.slice(0, MAX_WORKFLOWS_READ))
    if (sign.test((await files.read(path)).replace(/^\s*#.*/gm, ''))) return true;
  return false;
}

/** Where the project keeps its rules for agents, if it has such a file. */
export function instructionFileIn({ paths }: ProjectFiles): string | undefined {
  return INSTRUCTION_FILES.find((path) => paths.includes(path));
}
