import { parseDocument } from 'yaml';
import { BACKENDS, isChosen } from '../agents/registry.ts';
import { resolveChecks } from '../config/detect/gates.ts';
import type { Source } from '../config/parse/source.ts';
import { CONFIG_PATHS, loadPolicy } from '../config/policy.ts';
import { ConfigError, describeProblem } from '../config/problem.ts';
import type { Config } from '../config/schema/config.ts';
import { resolveSettings } from '../config/settings.ts';
import { ralphSteps } from '../config/workflows/parse.ts';
import { storyEvents } from '../config/workflows/triggers.ts';
import { parseJson } from '../text/strings.ts';
import { agentsUsed } from './agents-used.ts';
import { configText, describeLeft } from './config-file.ts';
import { yamlStyleFor } from './formatter-settings.ts';
import { learn } from './learn.ts';
import { type Project, WORKFLOW_PATH } from './project.ts';
import { ACTION_PLACEHOLDER } from './workflows/ralph-workflow.ts';
import { readTemplate, type WorkflowFile, workflowFiles } from './workflows/text.ts';
import { printYaml, type YamlStyle } from './yaml-style.ts';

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
  /** The workflow is the first, and the config the second. */
  files: { path: string; text: string; update?: WorkflowFile['update'] }[];
  /** How the config is laid out. */
  style: YamlStyle;
  /** The gates that were detected. */
  gates: string[];
  /** The checks that only CI can run, each with its reason. */
  left: string[];
  /** The config that is there. Its gates are undefined when it cannot be used. */
  existing: { path: string; gates: string[] | undefined } | undefined;
  ci: string[];
  /** The secrets of the agents that an existing config names. */
  keys: string[];
  notes: string[];
}

/** What becomes of one of the files, given what is at its path. */
export type FileAction = 'created' | 'updated' | 'replaced' | 'unchanged' | 'kept';

export function isWritten({ fileAction }: { fileAction: FileAction }): boolean {
  return fileAction !== 'unchanged' && fileAction !== 'kept';
}

/** Where the project's own workflow takes the action from, if it says. */
export function actionIn({ own }: Project): string | undefined {
  return own && ralphSteps(own).find(({ uses }) => uses !== ACTION_PLACEHOLDER)?.uses;
}

export async function scaffold(project: Project, choices: Choices): Promise<Scaffold> {
  const { files } = project;
  const defaults = loadPolicy(undefined, []).config;
  const learned = await learn(project);
  const notes = project.unreadable.map((problem) => `${describeProblem(problem)} It was not counted as CI.`);
  if (files.has('package.json') && parseJson(await files.read('package.json')) === undefined)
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

  if (choices.app && project.schedule)
    notes.push(`The app sweeps by itself, and ${project.schedule.path} cannot call its workflow. Delete that file.`);

  if (choices.app && !project.config)
    notes.push(
      "With a config of its own, a repository inherits its organisation's only if you switch on `_extends` there.",
    );

  const { keys, config } = readExisting(project, choices, notes);
  const existingGates = config && (await resolveChecks(config, files)).gates.map(({ command }) => command);
  const unlisted = Object.keys(learned.env).filter((name) => config && !config.sandbox.env.includes(name));
  if (project.config && unlisted.length > 0)
    notes.push(
      `Gates get a variable of the work job only if \`sandbox.env\` names it. The config that was here lacks ${unlisted.join(', ')}.`,
    );

  // A second workflow would do everything twice, and a second config would hide the first.
  const workflowPath = choices.app ? WORKFLOW_PATH : ownPath;
  const configPath = project.config?.path ?? CONFIG_PATHS[0];
  const [workflow, ...schedule] = await workflowFiles(project, {
    ...choices,
    path: workflowPath,
    ci,
    keys,
    learned,
    style: await yamlStyleFor(files, workflowPath),
  });
  const style = await yamlStyleFor(files, configPath);
  const form = parseDocument(await readTemplate(choices.templates, 'story.yml'));
  const skill = await readTemplate(choices.templates, 'skill.md');
  return {
    files: [
      workflow,
      { path: configPath, text: configText(learned, defaults, choices.app, style) },
      ...schedule,
      { path: FORM_PATH, text: printYaml(form, await yamlStyleFor(files, FORM_PATH)) },
      ...(choices.skill ? SKILL_PATHS.map((path) => ({ path, text: skill })) : []),
    ],
    style,
    gates: learned.gates.map(({ command }) => command),
    left: learned.left.map(describeLeft),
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
