import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { SANDBOXED } from '../rig/project.ts';
import { createWorld } from '../rig/world.ts';
import { scriptedModel } from './scripted-model.ts';

const PRESET = `
event_loop: { starting_event: build.start, approval_event: review.approved }
hats:
  builder: { name: Builder, triggers: build.start, publishes: build.done, gate: true }
  reviewer: { name: Reviewer, triggers: build.done, publishes: review.approved, disallowed_tools: edit }
`;

/** A repository whose stories Claude Code builds. `reviewer` names another backend for that hat. */
async function worldWith(answer, { reviewer = undefined, ...options } = {}) {
  const model = await scriptedModel(answer);
  const { cli, env } = model.recipe('claude');
  const preset = parse(PRESET);
  if (reviewer) {
    const other = model.recipe(reviewer);
    const { backend: type, ...program } = other.cli;
    preset.hats.reviewer.backend = { type, ...program };
    Object.assign(env, other.env);
  }
  const files = { ...SANDBOXED, '.github/ralph/presets/pair.yml': stringify(preset) };
  const world = await createWorld({ config: { cli, preset: 'pair' }, files, ...options });
  world.runner.env = env;
  world.runner.secrets.ANTHROPIC_API_KEY = env.ANTHROPIC_API_KEY;
  world.runner.secrets.OPENAI_API_KEY = env.OPENAI_API_KEY;
  return { world, model };
}

test('the real Claude Code builds a story and the real Codex reviews it, through to a ready pull request', async () => {
  const answer = ({ hat, user, output }) => {
    if (hat === 'Reviewer')
      return output === undefined ? { run: 'cat greeting.txt' } : { say: '>>> EVENT: review.approved\nIt greets.' };
    if (output === undefined) return { run: `echo ${user.includes('found a bug') ? 'hello' : 'BUG'} > greeting.txt` };
    return { say: '**>>> EVENT: build.done**\nAdd the greeting' };
  };
  const { world, model } = await worldWith(answer, { app: true, reviewer: 'codex' });
  await world.story();
  await world.settle();

  const turns = model.requests.filter(({ output }) => output !== undefined);
  expect(turns.map(({ hat, model }) => `${hat} ${model}`)).toEqual([
    'Builder claude-sonnet-4-5',
    'Builder claude-sonnet-4-5',
    'Reviewer gpt-5.5',
  ]);
  expect(turns[0].user).toContain('greeting.txt says hello');
  expect(turns[2].output).toContain('hello');
  const { pull } = world.repo.pulls[0];
  expect(pull.draft).toBe(false);
  expect(world.repo.git.changedFiles('main', pull.sha).map(({ filename, patch }) => [filename, patch])).toEqual([
    ['greeting.txt', '@@ -0,0 +1 @@\n+hello'],
  ]);
  expect(world.status(1)).toMatch(/\$0\.0[12] plus 1 iteration of unknown cost \(6,300 tokens\)/);
});

test('a key that the model refuses stops the story at once, with the fix', async () => {
  const { world } = await worldWith(() => ({ status: 401 }));
  await world.story();
  await world.settle();
  expect(world.notices(1)).toEqual([expect.stringMatching(/was refused.*Check ANTHROPIC/)]);
  expect(world.record(1).progress.timeline).toHaveLength(1);
});

test('a self-hosted runner with no login is told so', async () => {
  const { world } = await worldWith(() => ({ status: 401 }));
  await world.story();
  await world.act({ inputs: { sandbox: 'required' }, env: { RUNNER_ENVIRONMENT: 'self-hosted' } });
  expect(world.notices(1)).toEqual([expect.stringMatching(/was refused: Not logged in.*Check ANTHROPIC/)]);
});
