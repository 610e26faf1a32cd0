import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { classifyError } from '../../src/agents/output/classify-error.ts';
import { readWords } from '../../src/loop/markers.ts';
import { fails, prints, result, says, workbench } from './workbench.ts';

/** Plays back what a real CLI printed in test/full/agents.test.ts. */
function replay(backend, name, { lines = '$', ...cli } = {}) {
  const fixture = join(import.meta.dirname, 'fixtures', `${backend}.${name}`);
  const { code, usageFile } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  const bench = workbench();
  const usage = usageFile ? `echo '${JSON.stringify(usageFile)}' >../exchange/copilot-usage.json` : '';
  bench.mayReplaceCheckout(backend, `sed -n '1,${lines}p' ${fixture}.jsonl\n${usage}\nexit ${code}`);
  return bench.run({ backend, retries: 0, ...cli });
}

describe.each([
  ['claude', 0.0075],
  ['codex', 0.025],
  ['gemini', 0.0035],
  ['opencode', 0.0075],
  ['copilot', undefined],
  ['pi', 0.0075],
])('the captured stream of %s', (backend, cost) => {
  test('yields its words, tool calls and usage, and no marker or error from the prompt or a tool', async () => {
    const { messages, events, usage, ending } = await replay(backend, 'finished');
    expect(ending).toEqual({ kind: 'finished' });
    expect(readWords(messages).events).toEqual([{ topic: 'build.done', payload: 'Add the greeting' }]);
    expect(events.filter(({ type }) => type !== 'usage')).toMatchObject([
      { type: 'tool_call', input: expect.stringContaining('echo hello') },
      { type: 'tool_result', output: expect.stringContaining('Error: 429 rate limit'), failed: false },
      { type: 'text', text: 'It is written.\n>>> EVENT: build.done\nAdd the greeting' },
      { type: 'end' },
    ]);
    expect(usage).toMatchObject({ inputTokens: 2000, outputTokens: 100, costUsd: cost && expect.closeTo(cost, 6) });
  });

  test.each([
    ['401', 'auth'],
    ['429', 'quota'],
  ])('after a %s is classified as %s, and cost nothing', async (status, kind) => {
    expect(await replay(backend, status)).toMatchObject({ ending: { kind }, messages: [], usage: { costUsd: 0 } });
  });
});

test.each(['claude', 'gemini', 'pi'])('the captured stream of %s after a 500 is transient', async (backend) => {
  expect((await replay(backend, '500')).ending.kind).toBe('transient');
});

test('a permission that Claude Code was refused is noticed', async () => {
  expect((await replay('claude', 'refused')).refusal).toBe('Permission to use Bash was refused.');
});

test.each(['claude', 'codex', 'gemini', 'copilot', 'pi'])(
  'a stream of %s that breaks off is a crash, even on exit 0',
  async (backend) => {
    const { ending } = await replay(backend, 'finished', { lines: 2 });
    expect(ending).toEqual({ kind: 'crash', message: `${backend} ended without a result.` });
  },
);

test('lines that are not JSON, or of an unknown kind, are skipped', async () => {
  const bench = workbench();
  const thinking = { type: 'assistant', message: { content: [{ type: 'thinking' }, { type: 'text', text: 'Hi' }] } };
  const subagent = { ...says('>>> EVENT: review.approved'), parent_tool_use_id: 'call' };
  bench.mayReplaceCheckout(
    'claude',
    `echo 'Update available {'; echo '{"cut'; ${prints(null, { type: 'new' }, subagent, thinking, result())}`,
  );
  expect(await bench.run({ backend: 'claude' })).toMatchObject({ messages: ['Hi'], ending: { kind: 'finished' } });
});

test('a subscription’s limit carries the time at which it lifts', async () => {
  const bench = workbench();
  const limit = { type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt: 4_000_000_000 } };
  bench.mayReplaceCheckout('claude', `${prints(limit, fails(429))}\nexit 1`);
  expect((await bench.run({ backend: 'claude' })).ending).toMatchObject({ kind: 'quota', resetAt: 4e12 });
});

test.each([
  ['Your credit balance is too low to access the API.', 400, 'quota'],
  ['Quota exceeded for this project.', 403, 'quota'],
  ['API key not valid. Please pass a valid API key.', 400, 'auth'],
  ['Forbidden', 403, 'auth'],
  ['The quota service is down.', 503, 'transient'],
  ['Overloaded', 529, 'transient'],
  ['unexpected status 401 Unauthorized', undefined, 'auth'],
  ['exceeded retry limit, last status: 429', undefined, 'quota'],
  ['Connection error.: connect ECONNREFUSED 127.0.0.1:401', undefined, 'transient'],
  ['The prompt is too long: 429000 tokens.', 400, 'crash'],
  ['No such model on line 500.', undefined, 'crash'],
])('“%s” with status %s is %s', (message, status, kind) => {
  expect(classifyError(message, { status }).kind).toBe(kind);
});

test.each([
  ['Rate limit reached. Please try again in 1h20m.', 80 * 60],
  ['You’ve hit your usage limit. Try again in 2 days 3 hours.', 51 * 3600],
  ['Quota exceeded. Please retry in 600.5s', 600],
])('“%s” says when to come back', (message, seconds) => {
  const before = Date.now();
  const { resetAt } = classifyError(message);
  expect(resetAt).toBeGreaterThanOrEqual(before + seconds * 1000);
  expect(resetAt).toBeLessThanOrEqual(Date.now() + (seconds + 1) * 1000);
});
