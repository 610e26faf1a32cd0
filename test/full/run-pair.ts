import { stringify } from 'yaml';
import { runLoop } from '../agents/workbench.ts';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { capturing } from './capture.ts';
import { scriptedModel } from './scripted-model.ts';

const PAIR = {
  event_loop: { starting_event: 'build.start', max_iterations: 3, max_consecutive_failures: 1 },
  hats: {
    builder: { name: 'Builder', triggers: 'build.start', publishes: 'build.done', instructions: 'Build it.' },
    reviewer: { name: 'Reviewer', triggers: 'build.done', publishes: 'review.approved', disallowed_tools: 'edit' },
  },
};

/** In the sandbox and through the key proxy, unless `config` says otherwise or a fixture is being recorded. */
export async function runPair(backend, answer, options = {}) {
  const { cli = {}, config = {}, files = {}, env = {}, capture, provider, as = (project) => project } = options;
  const model = await scriptedModel(answer);
  const recipe = model.recipe(backend, provider);
  const command = capture ? capturing(recipe.cli.command, `${backend}.${capture}`) : recipe.cli.command;
  const project = localProject({
    config: {
      cli: { ...recipe.cli, command, retries: 0, ...cli },
      sandbox: { local: command === recipe.cli.command },
      ...config,
    },
    files: { '.github/ralph/presets/pair.yml': stringify(PAIR), ...files },
    env: { ...recipe.env, ...env },
  });
  writeFiles(project.home, recipe.home);
  return { ...(await runLoop(as(project), 'pair')), project, model };
}

export const times = (text, { system, user }) => `${system}\n${user}`.split(text.trim()).length - 1;

export const ONE_ITERATION = { event_loop: { max_iterations: 1 } };

/** Options for `runPair` that leave the CLI with a key and no other setting. Those with a default model use it. */
export const withDefaults = (backend, cli = {}) => ({
  provider: 'anthropic',
  cli: { ...(['claude', 'codex', 'gemini'].includes(backend) && { model: undefined }), ...cli },
});
