import { expect, test } from 'vitest';
import { ONE_ITERATION, runPair, withDefaults } from './run-pair.ts';
import { KEY, scriptedModel } from './scripted-model.ts';

const SONNET_DOLLAR = [100_000, 46_667];
const tokensOf = ({ inputTokens, outputTokens }) => inputTokens + outputTokens;

test.each([
  ['through the proxy', true],
  ['with no proxy', false],
])('the real Claude Code’s timed-out iterations count %s, and end the loop at its limit', async (_, local) => {
  const { last, endings } = await runPair('claude', () => ({ run: 'sleep 100', tokens: SONNET_DOLLAR }), {
    cli: { timeout_secs: 8 },
    config: { sandbox: { local }, event_loop: { max_cost_usd: 1.5, max_consecutive_failures: 5 } },
  });
  expect(endings[0].kind).toBe('timeout');
  expect(last).toMatchObject({ outcome: 'max_cost', spend: { costUsd: expect.closeTo(2, 2), unpriced: 0 } });
});

test.each(['claude', 'codex', 'gemini', 'pi'])(
  'the real %s, which would never stop, is held to the limit with no prices given',
  async (backend) => {
    let step = 0;
    const { last, endings, model } = await runPair(
      backend,
      () => ({ run: `echo ${step++}`, tokens: [20_000, 10_000] }),
      {
        ...withDefaults(backend),
        config: { event_loop: { max_cost_usd: 0.5 } },
      },
    );
    expect(endings).toEqual([{ kind: 'aborted' }]);
    expect(last.outcome).toBe('max_cost');
    expect(tokensOf(last.spend)).toBe(30_000 * model.requests.length);
    // Only the last request began before the limit and ended past it.
    expect(last.spend.costUsd * (1 - 1 / model.requests.length)).toBeLessThan(0.5);
  },
);

test('the real Codex’s failed turn counts, and its newest model is said to have no price of its own', async () => {
  const { entries, warnings } = await runPair(
    'codex',
    ({ steps }) => (steps === 0 ? { run: 'true' } : { status: 400 }),
    {
      ...withDefaults('codex'),
      config: ONE_ITERATION,
    },
  );
  expect(entries).toMatchObject([{ topic: null, spend: { inputTokens: 1000, costUsd: expect.closeTo(0.0125, 6) } }]);
  expect(warnings).toEqual([
    expect.stringContaining('gpt-6.3-astra is unpriced, so Ralph counts it at the price of gpt-6-astra'),
  ]);
});

test.each([
  ['opencode', [['task', { description: 'Look', prompt: 'SUBTASK', subagent_type: 'general' }]]],
  [
    'codex',
    [
      ['collaboration.spawn_agent', { task_name: 'look', message: 'SUBTASK', fork_turns: 'none' }],
      ['collaboration.wait_agent', {}],
    ],
  ],
])('the real %s’s subagents count', async (backend, calls) => {
  const answer = ({ user, steps }) => {
    if (!user.includes('# Ralph loop')) return { say: 'Looked.', tokens: [100_000, 0] };
    return steps < calls.length ? { call: calls[steps] } : { say: 'Done.' };
  };
  const { last, model } = await runPair(backend, answer, { ...withDefaults(backend), config: ONE_ITERATION });
  expect(tokensOf(last.spend)).toBe(100_000 + 1050 * (model.requests.length - 1));
});

test('an agent that calls the proxy itself is counted, and refused at the limit', async () => {
  const body = JSON.stringify({
    model: 'claude-sonnet-4-5',
    max_tokens: 9,
    messages: [{ role: 'user', content: 'Hi' }],
    tools: [{ name: 'a' }],
  });
  const ask = `curl -so /dev/null -w '%{http_code} ' -H "x-api-key: $ANTHROPIC_API_KEY" --json '${body}' "$ANTHROPIC_BASE_URL/v1/messages"`;
  const { last, stdout } = await runPair('claude', () => ({ say: 'Hello.', tokens: SONNET_DOLLAR }), {
    cli: {
      backend: 'custom',
      command: 'sh',
      args: ['-c', `for n in 1 2 3 4; do ${ask}; done`],
      env: ['ANTHROPIC_API_KEY'],
    },
    config: { event_loop: { max_cost_usd: 1.5 } },
  });
  expect(stdout).toContain('200 200 402 402');
  expect(last).toMatchObject({ outcome: 'max_cost', spend: { costUsd: expect.closeTo(2, 2) } });
});

test('on Bedrock, the real Claude Code signs in, reaches its endpoint through the allow-list, and reports its cost when interrupted', async () => {
  const bedrock = await scriptedModel(() => ({ run: 'sleep 100', tokens: SONNET_DOLLAR }));
  const { entries, model, warnings } = await runPair('claude', () => ({ status: 401 }), {
    cli: { model: 'global.anthropic.claude-sonnet-4-5-20250929-v1:0', timeout_secs: 10 },
    config: { ...ONE_ITERATION, sandbox: { local: true, network: 'allowlist' } },
    env: {
      CLAUDE_CODE_USE_BEDROCK: '1',
      AWS_REGION: 'eu-west-1',
      AWS_BEARER_TOKEN_BEDROCK: KEY,
      ANTHROPIC_BEDROCK_BASE_URL: bedrock.url,
    },
  });
  expect(entries[0].spend).toMatchObject({ costUsd: expect.closeTo(1, 2), unpriced: 0 });
  expect(entries[0].spend).not.toHaveProperty('notionalUsd');
  expect(model.requests).toEqual([]);
  expect(warnings).toEqual(['claude uses Amazon Bedrock, and not ANTHROPIC_API_KEY.']);
});
