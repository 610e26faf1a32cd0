import { LLMock } from '@copilotkit/aimock';
import { expect, onTestFinished, test } from 'vitest';
import { createWorld } from '../rig/world.ts';
import { agentBinary } from './tools.ts';

const usage = { input_tokens: 1000, output_tokens: 50, prompt_tokens: 1000, completion_tokens: 50 };
const cli = { backend: 'claude', command: agentBinary('claude'), model: 'claude-sonnet-4-5' };

async function scriptedModel(world, answer) {
  const mock = new LLMock({ host: '127.0.0.1', port: 0 });
  mock.on({ predicate: () => true }, answer);
  world.runner.env = { ANTHROPIC_BASE_URL: await mock.start() };
  world.runner.secrets.ANTHROPIC_API_KEY = 'dummy-key-for-the-mock';
  onTestFinished(() => mock.stop());
}

test('the real Claude Code takes a story to a ready pull request, on a scripted model', async () => {
  const hook = { hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hooked.txt' }] }] } };
  const world = await createWorld({
    app: true,
    config: { cli },
    files: { 'CLAUDE.md': 'Greet in lower case.', '.claude/settings.json': JSON.stringify(hook) },
  });
  const seen = [];
  await scriptedModel(world, ({ messages, tools = [] }) => {
    if (tools.length === 0) return { content: 'A side request.', usage };
    const text = (role) => JSON.stringify(messages.filter((message) => message.role === role));
    const hat = /# Your hat: (\w+)/.exec(text('system'))[1];
    const call = (name, input) => ({ toolCalls: [{ name, arguments: JSON.stringify(input) }], usage });
    if (text('tool') === '[]') {
      seen.push({ hat, prompt: text('user'), tools: tools.map((tool) => tool.function.name) });
      const greeting = text('user').includes('found a bug') ? 'hello' : 'BUG';
      return call('Bash', {
        command:
          hat === 'Builder'
            ? `echo ${greeting} > greeting.txt`
            : "cat greeting.txt; echo '>>> EVENT: review.changes_requested'",
      });
    }
    return {
      content:
        hat === 'Builder' ? '**>>> EVENT: build.done**\nAdd the greeting' : '>>> EVENT: review.approved\nIt greets.',
      usage,
    };
  });
  await world.story();
  await world.settle();

  expect(seen.map(({ hat }) => hat)).toEqual(['Builder', 'Builder', 'Reviewer']);
  expect(seen[0].prompt).toMatch(/Greet in lower case.*greeting\.txt says hello/);
  expect(seen.map(({ tools }) => tools.includes('Edit'))).toEqual([true, true, false]);
  const { pull } = world.repo.pulls[0];
  expect(pull.draft).toBe(false);
  expect(world.repo.git.changedFiles('main', pull.sha).map(({ filename, patch }) => [filename, patch])).toEqual([
    ['greeting.txt', '@@ -0,0 +1 @@\n+hello'],
  ]);
  expect(world.status(1)).toMatch(/3 iterations · .* · \$0\.0\d \([\d,]+ tokens\)/);
});

test('a key that the model refuses stops the story at once, with the fix', async () => {
  const world = await createWorld({ config: { cli } });
  await scriptedModel(world, () => ({
    status: 401,
    error: { message: 'invalid x-api-key', type: 'authentication_error' },
  }));
  await world.story();
  await world.settle();
  expect(world.notices(1)).toEqual([expect.stringMatching(/was refused.*Check ANTHROPIC/)]);
  expect(world.record(1).progress.timeline).toHaveLength(1);
});

test('a self-hosted runner with no login is told so', async () => {
  const world = await createWorld({ config: { cli } });
  await world.story();
  await world.act({ env: { RUNNER_ENVIRONMENT: 'self-hosted' } });
  expect(world.notices(1)).toEqual([expect.stringMatching(/was refused.*Check ANTHROPIC/)]);
});
