import { expect, test, vi } from 'vitest';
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
async function worldWith(answer, { reviewer = undefined, cli: more = {}, ...options } = {}) {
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
  const world = await createWorld({ config: { cli: { ...cli, ...more }, preset: 'pair' }, files, ...options });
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
  expect(world.status(1)).toMatch(/\$0\.03 \(6,300 tokens\)/);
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

test('what a killed runner had spent counts against the story and the day', async () => {
  const { world, model } = await worldWith(() => ({ run: 'sleep 100', tokens: [100_000, 80_000] }));
  await world.story();
  const worker = await world.start({ inputs: { sandbox: 'required' }, env: model.recipe('claude').env });
  await vi.waitUntil(() => model.requests.length > 0 && world.record(1).progress.spend.costUsd > 0, {
    timeout: 120_000,
  });
  worker.child.kill('SIGKILL');
  await worker.done;
  expect(world.record(1)).toMatchObject({
    today: { costUsd: 1.5 },
    progress: { spend: { costUsd: 1.5 }, timeline: [] },
  });
});

test('a failed attempt is followed by one on the stronger model, and the timeline says so', async () => {
  const answer = ({ hat, steps, model }) => {
    if (model !== 'claude-opus-4-6') return { say: 'I wonder.' };
    if (hat === 'Reviewer') return { say: '>>> EVENT: review.approved\nIt greets.' };
    return steps === 0 ? { run: 'echo hello > greeting.txt' } : { say: '>>> EVENT: build.done\nAdd the greeting' };
  };
  const { world } = await worldWith(answer, { cli: { escalate: 'claude-opus-4-6' } });
  await world.story();
  await world.settle();
  expect(world.record(1)).toMatchObject({ attempts: 2, progress: { loop: { ending: { outcome: 'completed' } } } });
  expect(world.status(1)).toMatch(/\| 3 \| Builder .*Moved up to claude claude-opus-4-6, because an attempt failed/);
});
