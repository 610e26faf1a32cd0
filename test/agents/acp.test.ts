import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readWords } from '../../src/loop/markers.ts';
import { PROMPT, workbench } from './workbench.ts';

const AGENT = join(import.meta.dirname, 'acp-agent.mjs');
const cli = { backend: 'acp', command: process.execPath, args: [AGENT], env: ['ACT'] };
const seenBy = ({ messages }) => JSON.parse(readWords(messages).events[0].payload);

test('a turn: the model is chosen, a call is allowed once, chunks are joined, and the process is ended', async () => {
  const bench = workbench();
  const run = await bench.run({ ...cli, model: 'large' }, { prompt: { ...PROMPT, brief: 'x'.repeat(300_000) } });
  expect(run).toMatchObject({
    ending: { kind: 'finished' },
    usage: { inputTokens: 7, outputTokens: 3, costUsd: 0.25 },
  });
  expect(readWords(run.messages).events.map(({ topic }) => topic)).toEqual(['build.done']);
  expect(seenBy(run)).toMatchObject({ cwd: bench.root, model: 'large', permission: 'allow_once' });
  expect(seenBy(run).promptLength).toBeGreaterThan(300_000);
  expect(run.events.map(({ type }) => type).filter((type) => type !== 'usage')).toEqual([
    'text',
    'tool_call',
    'tool_result',
    'text',
    'end',
  ]);
});

test('kiro-acp names its agent and model, and a tool that the hat may not use is refused', async () => {
  const bench = workbench();
  bench.mayReplaceCheckout('kiro-cli', `exec ${process.execPath} ${AGENT} "$@"`);
  const run = await bench.run(
    { backend: 'kiro-acp', agent: 'reviewer', model: 'large' },
    { disallowedTools: ['Edit'] },
  );
  expect(seenBy(run)).toMatchObject({
    args: ['acp', '--agent', 'reviewer', '--model', 'large'],
    permission: 'reject_once',
  });
  expect(run.refusal).toBe('Permission for Edit a.txt was refused.');
});

test.each([
  ['signed-out', 'auth', /Sign in first.*cli\.env/],
  ['dies', 'crash', /exited with code 7\.\nout of memory/],
])('an agent that is %s ends as %s', async (ACT, kind, message) => {
  expect((await workbench({ ACT }).run(cli)).ending).toEqual({ kind, message: expect.stringMatching(message) });
});

test.each([
  ['is not installed', { command: 'no-such-agent' }, 'missing'],
  ['never answers', { command: '/bin/sleep', args: ['600'], idle_timeout_secs: 0.1 }, 'idle'],
])('an agent that %s does not hang the loop', async (_, more, kind) => {
  expect((await workbench().run({ ...cli, ...more })).ending.kind).toBe(kind);
});
