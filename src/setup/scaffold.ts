import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKENDS, isChosen } from '../agents/registry.ts';
import type { Config } from '../config/config-schema.ts';
import { resolveChecks } from '../config/gates.ts';
import { CONFIG_PATHS, loadPolicy } from '../config/policy.ts';
import { ConfigError, describeProblem } from '../config/problem.ts';
import { resolveSettings } from '../config/settings.ts';
import type { Source } from '../config/source.ts';
import { storyEvents } from '../config/workflow-triggers.ts';
import { ralphSteps } from '../config/workflows.ts';
import { parseJson } from '../loop/text.ts';
import { agentsUsed } from './agents-used.ts';
import { configText } from './config-file.ts';
import { type Project, WORKFLOW_PATH } from './project.ts';
import { toolchainSteps } from './toolchain-steps.ts';
import { ACTION_PLACEHOLDER, fillWorkflow } from './workflow-file.ts';

const FORM_PATH = '.github/ISSUE_TEMPLATE/ralph-story.yml';
/** Claude Code reads the first; Amp and pi read the second. */
const SKILL_PATHS = ['.claude/skills/ralph/SKILL.md', '.agents/skills/ralph/SKILL.md'];
const WORKFLOW_NAME = 'ralph';

export interface Choices {
  action: string;
  app: boolean;
  skill: boolean;
  /** The folder of Ralph's templates. */
  templates: string;
  builtInPresets: readonly Source[];
}

/** What `ralph init` would write, and what it has to say about it. */
export interface Scaffold {
  files: { path: string; text: string }[];
  /** The gates that were detected. */
  gates: string[];
  /** The config that is there. Its gates are undefined when it cannot be used. */
  existing: { path: string; gates: string[] | undefined } | undefined;
  ci: string[];
  /** The secrets of the agents that an existing config names. */
  keys: string[];
  notes: string[];
}

/** Where the project's own workflow takes the action from, if it says. */
export function actionIn({ own }: Project): string | undefined {
  return own && ralphSteps(own).find(({ uses }) => uses !== ACTION_PLACEHOLDER)?.uses;
}

/** Whether the project's own workflow is the one for the Ralph app. */
export function usesApp({ own }: Project): boolean {
  return own !== undefined && ralphSteps(own).some((step) => step.with['app-url']);
}

export async function scaffold(project: Project, choices: Choices): Promise<Scaffold> {
  const { files } = project;
  const template = async (name: string): Promise<string> =>
    (await readFile(join(choices.templates, name), 'utf8')).replaceAll('\r\n', '\n');
  const defaults = loadPolicy(undefined, []).config;
  const checks = await resolveChecks(defaults, files);
  const notes = project.unreadable.map((problem) => `${describeProblem(problem)} It was not counted as CI.`);
  if (files.names.includes('package.json') && parseJson(await files.read('package.json')) === undefined)
    notes.push('package.json is not valid JSON, so nothing was detected from it.');
  if (!project.isRepository) notes.push('This folder is not in a git repository. Start one with `git init`.');

  const running = project.others.filter((workflow) => storyEvents(workflow).length > 0);
  // GitHub does not let a workflow wait for one of its own name.
  const namesakes = running.filter(({ name }) => name.toLowerCase() === WORKFLOW_NAME);
  const ci = [...new Set(running.filter((workflow) => !namesakes.includes(workflow)).map(({ name }) => name))];
  notes.push(
    ...namesakes.map(({ path }) => `${path} has the same name as Ralph's workflow. Rename it, and run this again.`),
  );
  if (running.length === 0)
    notes.push(
      'No workflow runs on pull requests, and Ralph keeps one a draft until CI has passed. If you have no CI elsewhere, set `pull_request.trust_local_gates` in the config.',
    );

  const ownPath = project.own?.path ?? WORKFLOW_PATH;
  if (choices.app && ownPath !== WORKFLOW_PATH)
    notes.push(`${ownPath} runs Ralph too, and the app starts only ${WORKFLOW_PATH}. Delete it.`);

  if (choices.app && !project.config)
    notes.push(
      "With a config of its own, a repository inherits its organisation's only if you switch on `_extends` there.",
    );

  const { keys, config } = readExisting(project, choices, notes);
  const existingGates = config && (await resolveChecks(config, files)).gates.map(({ command }) => command);
  const workflow = fillWorkflow(await template(choices.app ? 'workflow-app.yml' : 'workflow.yml'), {
    action: choices.action,
    ci,
    keys,
    steps: await toolchainSteps(files),
    checkout: [
      ...(files.names.includes('.gitmodules') ? ['submodules: recursive'] : []),
      ...(/^[^#\n]*\sfilter=lfs/m.test(await files.read('.gitattributes')) ? ['lfs: true'] : []),
    ],
  });
  const skill = await template('skill.md');
  return {
    files: [
      // A second workflow would do everything twice, and a second config would hide the first.
      { path: choices.app ? WORKFLOW_PATH : ownPath, text: workflow },
      { path: project.config?.path ?? CONFIG_PATHS[0], text: configText(checks, defaults, choices.app) },
      { path: FORM_PATH, text: await template('story.yml') },
      ...(choices.skill ? SKILL_PATHS.map((path) => ({ path, text: skill })) : []),
    ],
    gates: checks.gates.map(({ command }) => command),
    existing: project.config && { path: project.config.path, gates: existingGates },
    ci,
    keys,
    notes,
  };
}

function readExisting(
  { config, presets }: Project,
  { builtInPresets }: Choices,
  notes: string[],
): { keys: string[]; config?: Config } {
  try {
    const policy = loadPolicy(config, [...builtInPresets, ...presets]);
    const agents = agentsUsed(resolveSettings(policy, undefined));
    const keys = agents.filter(isChosen).flatMap(({ backend }) => BACKENDS[backend].keys.slice(0, 1));
    return { keys: [...new Set(keys)], config: policy.config };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    notes.push(`The config that was here cannot be used. ${error.message}`);
    return { keys: [] };
  }
}
