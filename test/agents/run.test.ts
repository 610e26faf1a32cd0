import { describe, expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { fails, prints, result, runLoop, says, workbench } from './workbench.ts';

const CODEX_FINISHES = prints(
  { type: 'item.completed', item: { type: 'agent_message', text: 'From Codex.' } },
  { type: 'turn.completed', usage: { input_tokens: 1_000_000, cached_input_tokens: 500_000, output_tokens: 100_000 } },
);
const spends = (total_cost_usd) => ({ total_cost_usd, usage: { input_tokens: 10, output_tokens: 1 } });
const limitedUntil = (seconds) => ({
  type: 'rate_limit_event',
  rate_limit_info: { status: 'rejected', resetsAt: seconds },
});

describe('failures', () => {
  test('a transient one is retried with growing waits, and every try is paid for', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout(
      'claude',
      `if [ $RUNS -lt 3 ]; then ${prints(says('Half.'), fails(529, spends(1)))}\nelse ${prints(says('Whole.'), result(spends(2)))}\nfi`,
    );
    const started = performance.now();
    const run = await bench.run({ backend: 'claude', retry_delay_secs: 0.1 }, { budgetUsd: 10 });
    expect(run).toMatchObject({
      messages: ['Whole.'],
      ending: { kind: 'finished' },
      usage: { costUsd: 4, inputTokens: 30 },
    });
    expect(run.notices).toEqual([expect.stringContaining('Retry 1 of 3'), expect.stringContaining('Retry 2 of 3')]);
    expect(performance.now() - started).toBeGreaterThan(295);
    expect(bench.args().join(' ')).toContain('--max-budget-usd 8');
  });

  test.each([
    [500, 'transient', 3],
    [401, 'auth', 1],
    [429, 'quota', 1],
    [400, 'crash', 1],
  ])('a lasting %i on exit 0 ends as %s after %i runs', async (status, kind, runs) => {
    const bench = workbench();
    bench.mayReplaceCheckout('claude', prints(fails(status)));
    expect((await bench.run({ backend: 'claude', retries: 2 })).ending.kind).toBe(kind);
    expect(bench.runs()).toHaveLength(runs);
  });

  test('an interruption ends the wait before a retry', async () => {
    const bench = workbench();
    const stop = new AbortController();
    bench.mayReplaceCheckout('claude', prints(fails(500)));
    const run = await bench.run(
      { backend: 'claude', retry_delay_secs: 600 },
      { signal: stop.signal, onNotice: () => stop.abort() },
    );
    expect(run.ending.kind).toBe('aborted');
    expect(bench.runs()).toHaveLength(1);
  });

  test('a rate limit that is about to lift is waited out', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout(
      'claude',
      `if [ $RUNS = 1 ]; then ${prints(fails(429, { result: 'Try again in 20ms.' }))}\nelse ${prints(result())}\nfi`,
    );
    expect((await bench.run({ backend: 'claude' })).ending.kind).toBe('finished');
  });

  test('with no quota, the fallback takes over, with its own model, and keeps the next iteration', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('claude', prints(fails(429)));
    bench.mayReplaceCheckout('codex', CODEX_FINISHES);
    const cli = { backend: 'claude', model: 'opus', args: ['--chrome'], fallback: [{ type: 'codex' }] };
    expect(await bench.run(cli)).toMatchObject({
      messages: ['From Codex.'],
      notices: [expect.stringContaining('Moving to codex'), expect.stringContaining('gpt-6.3-astra is unpriced')],
    });
    expect(bench.args().join()).not.toMatch(/opus|--chrome/);
    await bench.run(cli);
    expect(bench.runs()).toEqual(['claude', 'codex', 'codex']);
  });

  test('when no backend has quota, the earliest reset is given', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('claude', prints(limitedUntil(4e9), fails(429)));
    bench.mayReplaceCheckout('amp', prints(limitedUntil(5e9), fails(429)));
    const { ending } = await bench.run({ backend: 'claude', fallback: [{ type: 'amp' }] });
    expect(ending).toEqual({ kind: 'quota', resetAt: 4e12, message: expect.stringMatching(/^claude .*\namp /) });
  });

  test('in a loop, a refused permission fails only a hat that did not hand off, and quota pauses with no iteration used', async () => {
    const bench = workbench();
    const refused = result({ permission_denials: [{ tool_name: 'Bash' }] });
    bench.mayReplaceCheckout(
      'claude',
      `case $RUNS in 1) ${prints(says('I may not.'), refused)}\n;; 2) ${prints(says('>>> EVENT: build.done'), refused)}\n;; *) ${prints(fails(429))}\n;; esac`,
    );
    const project = localProject({ config: { cli: { command: `${bench.bin}/claude` } } });
    const { entries, last, waited } = await runLoop(project, 'feature');
    expect(entries).toMatchObject([
      { topic: null, summary: expect.stringContaining('Permission to use Bash was refused') },
      { topic: 'build.done' },
    ]);
    expect({ waited, iterations: last.iterations }).toEqual({ waited: true, iterations: 2 });
  });
});

describe('cost', () => {
  const step = (cost, reason = 'tool-calls') => ({
    type: 'step_finish',
    part: { reason, cost, tokens: { input: 10, output: 1 } },
  });

  test('with no price it is unknown, and Ralph says once that the limit cannot be kept', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('opencode', prints(step(0, 'stop')));
    const run = () => bench.run({ backend: 'opencode' }, { budgetUsd: 5 });
    expect(await run()).toMatchObject({
      usage: { inputTokens: 10, costUsd: undefined },
      notices: [expect.stringContaining('cannot be enforced')],
    });
    expect((await run()).notices).toEqual([]);
  });

  test('comes from the prices of the model, or else of the backend', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('codex', CODEX_FINISHES);
    const prices = { large: { input: 2, cache_read: 0.2, output: 10 }, codex: { input: 1, output: 1 } };
    const cost = async (model) => (await bench.run({ backend: 'codex', model, prices })).usage.costUsd;
    expect([await cost('large'), await cost('other')]).toEqual([2.1, 1.1]);
  });

  test('that is known for only part of an iteration is counted, and marked', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('claude', prints(says('Half.'), fails(429, spends(1))));
    bench.mayReplaceCheckout('codex', CODEX_FINISHES);
    const { usage } = await bench.run({ backend: 'claude', fallback: [{ type: 'codex', model: 'home-made' }] });
    expect(usage).toMatchObject({ costUsd: 1, partlyPriced: true, inputTokens: 1_000_010 });
  });

  test('ends an agent that reaches the limit, but not one that finishes on it', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('opencode', `${prints(step(0.6), step(0.6))}\nsleep 600`);
    expect(await bench.run({ backend: 'opencode' }, { budgetUsd: 1 })).toMatchObject({
      ending: { kind: 'aborted' },
      usage: { costUsd: 1.2 },
    });
    bench.mayReplaceCheckout('opencode', `${prints(step(0.6), step(0.6, 'stop'))}\nsleep 0.1`);
    expect((await bench.run({ backend: 'opencode' }, { budgetUsd: 1 })).ending.kind).toBe('finished');
  });

  test('has reached the limit when Claude Code stops itself there', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout(
      'claude',
      `${prints(result({ subtype: 'error_max_budget_usd', is_error: true, ...spends(0.99) }))}\nexit 1`,
    );
    const { ending, usage } = await bench.run({ backend: 'claude' }, { budgetUsd: 1 });
    expect(ending.kind).toBe('aborted');
    expect(usage.costUsd).toBeGreaterThanOrEqual(1);
  });

  test('counts a message once, though Claude Code prints it for each block, and survives a crash', async () => {
    const bench = workbench();
    const block = (id) => ({ type: 'assistant', message: { ...says('.').message, id, usage: spends().usage } });
    bench.mayReplaceCheckout('claude', `${prints(block('a'), block('a'), block('b'))}\nexit 1`);
    expect((await bench.run({ backend: 'claude' })).usage).toMatchObject({ inputTokens: 20, costUsd: undefined });
  });
});

describe('auto', () => {
  test('takes the first that answers --version, and looks only once', async () => {
    const bench = workbench();
    bench.mayReplaceCheckout('pi', 'true');
    bench.mayReplaceCheckout('codex', CODEX_FINISHES);
    bench.mayReplaceCheckout('kiro-cli', 'exit 1');
    expect((await bench.run({})).messages).toEqual(['From Codex.']);
    await bench.run({ backend: 'auto' });
    expect(bench.runs()).toEqual(['kiro-cli', 'codex', 'codex', 'codex']);
  });

  test('with none installed, says which it looked for', async () => {
    const message = expect.stringContaining('claude, kiro-cli, gemini, codex, amp, copilot, opencode, pi, roo,');
    expect((await workbench().run({})).ending).toEqual({ kind: 'missing', message });
  });
});

describe('signing in', () => {
  const TOKEN = 'sk-ant-oat01-of-a-subscription';

  test('with two keys, Ralph says once which is used', async () => {
    const bench = workbench({ ANTHROPIC_API_KEY: 'key', CLAUDE_CODE_OAUTH_TOKEN: TOKEN });
    bench.mayReplaceCheckout('claude', prints(result(spends(1))));
    const { notices, usage } = await bench.run({ backend: 'claude' });
    expect(notices).toEqual(['claude uses ANTHROPIC_API_KEY, and not CLAUDE_CODE_OAUTH_TOKEN.']);
    expect(usage.notionalUsd).toBeUndefined();
    expect((await bench.run({ backend: 'claude' })).notices).toEqual([]);
  });

  test.each([
    ['{"tokens": {"access_token": "x"}}', true],
    ['{"OPENAI_API_KEY": "x", "tokens": null}', false],
  ])('Codex’s login %s makes its dollars notional: %s', async (login, isNotional) => {
    const CODEX_HOME = scratchFolder();
    writeFiles(CODEX_HOME, { 'auth.json': login });
    const bench = workbench({ CODEX_HOME });
    bench.mayReplaceCheckout('codex', CODEX_FINISHES);
    const { usage } = await bench.run({ backend: 'codex', model: 'gpt-5.5' });
    expect(usage.notionalUsd).toBe(isNotional ? usage.costUsd : undefined);
    expect(usage.costUsd).toBeCloseTo(5.75);
  });

  test('`auto` hands a subscription’s token to no other agent, under any name, and naming one brings a warning', async () => {
    const bench = workbench({ ANTHROPIC_OAUTH_TOKEN: TOKEN, ANTHROPIC_API_KEY: TOKEN, GROQ_API_KEY: 'groq' });
    bench.mayReplaceCheckout('pi', 'env >../env');
    await bench.run({});
    expect(bench.read('env')).toContain('GROQ_API_KEY');
    expect(bench.read('env')).not.toContain(TOKEN);
    expect((await bench.run({ backend: 'pi' })).notices.join()).toContain('Anthropic’s terms reserve');
    expect(bench.read('env')).toContain(TOKEN);
  });

  test.each([
    [{ backend: 'claude' }, {}, false],
    [{ backend: 'claude' }, { CLAUDE_CODE_USE_BEDROCK: '1' }, true],
    [{ backend: 'codex' }, { CLAUDE_CODE_USE_BEDROCK: '1' }, false],
    [{ backend: 'opencode', model: 'amazon-bedrock/claude' }, {}, true],
  ])('%j with %j is given the cloud’s credentials: %s', async (cli, more, isGiven) => {
    const bench = workbench({ AWS_SECRET_ACCESS_KEY: 'of-the-cloud', ...more });
    bench.mayReplaceCheckout(cli.backend, 'env >../env');
    await bench.run(cli);
    expect(bench.read('env').includes('of-the-cloud')).toBe(isGiven);
  });
});

test('a CLI that lingers after its last line is ended, and its hand-off counts', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('claude', `${prints(says('Done.'), result())}\nexec sleep 600`);
  expect(await bench.run({ backend: 'claude' })).toMatchObject({ messages: ['Done.'], ending: { kind: 'finished' } });
});

test.each([
  ['2.1.99 (Claude Code)', true],
  ['2.1.358 (Claude Code)', false],
  ['2.10.0', false],
])('the installed version %s is warned of: %s', async (version, isOld) => {
  const bench = workbench();
  bench.mayReplaceCheckout(
    'claude',
    `[ "$1" = --version ] && echo '${version}' && exit\n${prints(says('Hello.'), result())}`,
  );
  const project = localProject({
    config: { cli: { backend: 'claude' }, event_loop: { max_iterations: 1 } },
    env: { PATH: `${bench.bin}:${process.env.PATH}` },
  });
  const { warnings } = await runLoop(project, 'feature');
  expect(warnings.some((text) => text.includes('is older than 2.1.358'))).toBe(isOld);
});
