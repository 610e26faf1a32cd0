import { expect, test } from 'vitest';
import { serve } from '../rig/serve.ts';
import { ONE_ITERATION, runPair, withDefaults } from './run-pair.ts';
import { KEY } from './scripted-model.ts';

const run = (backend, answer, more = {}) =>
  runPair(backend, answer, { ...withDefaults(backend), config: ONE_ITERATION, ...more });

test.each([
  ['claude', [{ status: 500 }, { status: 529 }, { status: 529 }, { status: 529 }]],
  ['claude', Array(3).fill({ status: 429, retryAfter: 2 })],
  ['codex', Array(3).fill({ status: 429, retryAfter: 2 })],
])('the real %s rides out %j within its session', async (backend, faults) => {
  const left = [...faults];
  const { endings, model } = await run(backend, ({ steps }) =>
    steps === 0 ? { run: 'true' } : (left.shift() ?? { say: 'Done.' }),
  );
  expect(endings).toEqual([{ kind: 'finished' }]);
  expect(model.requests.map(({ steps }) => steps)).toEqual([0, ...faults.map(() => 1), 1]);
});

const UNKNOWN = { status: 404, message: 'model: nope' };
const CUT = { say: 'Half a thou', finishReason: 'length' };
const declining = (finishReason) => ({ say: 'No.', finishReason });
const FIXES = {
  unknown_model: /cli\.model/,
  declined: /Reword the task/,
  output_limit: /several steps/,
  looping: /another approach/,
};

test.each([
  ['claude', 'unknown_model', 'failed', UNKNOWN],
  ['claude', 'declined', 'blocked', declining('refusal')],
  ['claude', 'output_limit', 'max_iterations', CUT],
  ['codex', 'unknown_model', 'failed', UNKNOWN],
  ['codex', 'declined', 'blocked', declining('content_filter')],
  ['codex', 'output_limit', 'max_iterations', CUT],
  ['gemini', 'unknown_model', 'failed', UNKNOWN],
  ['gemini', 'declined', 'blocked', declining('content_filter')],
  ['gemini', 'looping', 'max_iterations', { run: 'true' }],
  ['opencode', 'output_limit', 'max_iterations', CUT],
  ['pi', 'output_limit', 'max_iterations', CUT],
])('the real %s’s %s is classified, with the fix, and ends the loop as %s', async (backend, kind, outcome, answer) => {
  const config = { event_loop: { max_iterations: 1, max_consecutive_failures: 3 } };
  const { endings, last } = await run(backend, () => answer, { config });
  expect(endings).toEqual([{ kind, message: expect.stringMatching(FIXES[kind]) }]);
  expect(last.outcome).toBe(outcome);
});

const CLAUDE_ON_VERTEX = {
  CLAUDE_CODE_USE_VERTEX: '1',
  CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
  CLOUD_ML_REGION: 'global',
  ANTHROPIC_VERTEX_PROJECT_ID: 'mine',
};

test.each([
  ['claude', 'ANTHROPIC_VERTEX_BASE_URL', CLAUDE_ON_VERTEX, 'projects/mine/locations/global'],
  [
    'gemini',
    'GOOGLE_VERTEX_BASE_URL',
    { GOOGLE_GENAI_USE_VERTEXAI: 'true', GOOGLE_API_KEY: KEY, GEMINI_API_KEY: '' },
    'publishers/google',
  ],
  ['claude', 'ANTHROPIC_BASE_URL', { ANTHROPIC_CUSTOM_HEADERS: 'X-Team: tools' }, '"x-team":"tools"'],
  ['codex', 'OPENAI_BASE_URL', { OPENAI_PROJECT: 'tools' }, '"openai-project":"tools"'],
])('the real %s reaches %s with %j', async (backend, variable, env, sign) => {
  const { url, seen } = await serve((_, response) => response.writeHead(400).end('{"error":{"message":"Enough."}}'));
  await runPair(backend, () => ({ status: 401 }), { config: ONE_ITERATION, env: { ...env, [variable]: url } });
  expect(JSON.stringify(seen)).toContain(sign);
});
