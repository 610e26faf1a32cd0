import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPriceTable, Prices } from '../../src/agents/spend/prices.ts';
import { retryTimeOf, usageOf } from '../../src/agents/spend/protocols.ts';
import { cost } from '../../src/report/format.ts';

const table = await loadPriceTable();
const USAGE = { inputTokens: 100_000, outputTokens: 10_000, costUsd: undefined };
const OWN = { input: 1, output: 10 };

test.each([
  ['claude-sonnet-4-5-20250929', {}, 0.45],
  ['anthropic/claude-sonnet-4.5', {}, 0.45],
  ['models/gemini-2.5-pro', {}, 0.225],
  ['global.anthropic.claude-sonnet-4-5-20250929-v1:0', {}, 0.45],
  ['claude-sonnet-4-5-20250929', { prices: { 'claude-sonnet-4-5': OWN } }, 0.2],
  ['claude-sonnet-4-5', { prices: { 'anthropic/claude-sonnet-4-5': OWN } }, 0.2],
  ['claude-sonnet-4-5', { backend: 'pi', prices: { pi: OWN } }, 0.2],
  // A subagent's model is not given the price of the session's.
  ['claude-sonnet-4-5', { model: 'big', prices: { big: OWN } }, 0.45],
  ['what-the-gateway-calls-it', { model: 'big', prices: { big: OWN } }, 0.2],
])('%s under %j costs $%d', (model, cli, costUsd) => {
  const prices = new Prices(cli, table);
  expect(prices.ofRequest(USAGE, [model]).costUsd).toBeCloseTo(costUsd);
  expect([...prices.unpriced]).toEqual([]);
});

test('an unknown model is unpriced, and a new release of a known one takes the last one’s price', () => {
  const prices = new Prices({}, table);
  const costOf = (model) => prices.ofRequest(USAGE, [model]).costUsd;
  expect(costOf('home-made-7b')).toBeUndefined();
  expect(costOf('gpt-6.9-sol')).toBe(costOf('gpt-6.1-sol'));
  expect([...prices.unpriced]).toEqual([
    ['home-made-7b', undefined],
    ['gpt-6.9-sol', 'gpt-6.1-sol'],
  ]);
});

test('whatever counts a server sends, pricing them gives a number', () => {
  const count = fc.nat({ max: 3_000_000 });
  const fields = fc.record(
    {
      input_tokens: count,
      output_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
      cachedContentTokenCount: count,
      cache_creation: fc.record({ ephemeral_1h_input_tokens: count }),
      server_tool_use: fc.record({ web_search_requests: count }),
      prompt_tokens_details: fc.record({ cached_tokens: count }),
    },
    { requiredKeys: [] },
  );
  const models = fc.constantFrom('claude-opus-4-6', 'gpt-5.5', 'gemini-2.5-pro', 'deepseek-chat');
  const property = fc.property(fields, models, (given, model) => {
    const { usage, extra } = usageOf(given);
    expect(new Prices({}, table).ofRequest(usage, [model], extra).costUsd).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 3 });
});

test.each([
  [{ 'retry-after': '90' }, '', 90_000],
  [{ 'retry-after': '1', 'retry-after-ms': '250' }, '', 250],
  [{ 'retry-after': 'Thu, 01 Jan 1970 01:00:00 GMT' }, '', 3_600_000],
  [{ 'anthropic-ratelimit-unified-status': 'rejected', 'anthropic-ratelimit-unified-reset': '7200' }, '', 7_200_000],
  [{}, '{"error":{"details":[{"retryDelay": "34s"}]}}', 34_000],
  [{}, '{}', undefined],
])('the wait in %j %s is %s ms', (headers, body, wait) => {
  expect(retryTimeOf(headers, body, 0)).toBe(wait);
});

test('notional dollars are shown as such', () => {
  const shown = (notionalUsd) => cost({ costUsd: 3, notionalUsd, unpriced: 0, inputTokens: 0, outputTokens: 0 });
  expect([3, 1].map(shown)).toEqual([
    '$3.00 notional on a subscription',
    '$3.00, $1.00 of it notional on a subscription',
  ]);
});
