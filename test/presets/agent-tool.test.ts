import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

function agentTool() {
  const root = scratchFolder();
  const env = { RALPH_WORKSPACE_ROOT: root, RALPH_EVENTS_FILE: join(root, 'events') };
  const ralph = (...args) =>
    execa(process.execPath, [join(ROOT, 'dist/agent-tool.js'), ...args], { env, extendEnv: false, reject: false });
  const json = async (...args) => JSON.parse((await ralph('tools', ...args, '--format', 'json')).stdout);
  return { root, ralph, json, read: (path) => readFileSync(join(root, path), 'utf8') };
}

test('emit keeps a payload as it was given, and refuses what the loop would drop', async () => {
  const { ralph, read } = agentTool();
  const payloads = ['- `a.ts:1` wrong\n- "b"', '-just a dash', '--force was used'];
  for (const payload of payloads) expect((await ralph('emit', 'a.b', payload)).stdout).toBe('Event emitted: a.b');
  const refused = await Promise.all([
    ralph('emit', 'a.b', '-j', '{oops'),
    ralph('emit', 'a.b with its payload'),
    ralph('emit', 'a.b', 'x'.repeat(40_000)),
    ralph('wave', 'emit', 'a.b', '--payloads', ...'x'.repeat(21)),
  ]);
  expect(refused.map(({ exitCode, stderr }) => `${exitCode} ${stderr}`)).toEqual(
    [/^1 .*not valid JSON/, /^1 .*one word/, /^1 .*at most 32768 characters/, /^1 .*at most 20 payloads/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(
    read('events')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).payload),
  ).toEqual(payloads);
});

test('tasks are ensured by key, wait for their blockers, and move between states', async () => {
  const { ralph, json } = agentTool();
  const titles = async (...args) => (await json('task', ...args)).map(({ title }) => title);
  const { id } = await json('task', 'ensure', 'Dig', '--key', 'dig', '-d', 'Deep');
  await json('task', 'add', 'Plant', '-p', '1', '--blocked-by', id);
  expect([await titles('list'), await titles('ready')]).toEqual([['Plant', 'Dig'], ['Dig']]);

  await json('task', 'start', id);
  expect(await json('task', 'ensure', 'Dig well', '--key', 'dig')).toMatchObject({
    id,
    status: 'in_progress',
    description: 'Deep',
  });
  await json('task', 'close', id);
  expect([await titles('ready'), await titles('list', '-s', 'closed', '-d', '1')]).toEqual([['Plant'], ['Dig well']]);
  await json('task', 'reopen', id);
  expect(await json('task', 'show', id)).toSatisfy((task) => task.status === 'open' && !('closed' in task));
  expect(await ralph('tools', 'task', 'fail', 'task-0')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no task "task-0"'),
  });
});

test('tasks added at the same moment are all kept', async () => {
  const { json } = agentTool();
  await Promise.all([...'abcdef'].map((title) => json('task', 'add', title)));
  expect((await json('task', 'list')).map(({ title }) => title).sort()).toEqual([...'abcdef']);
});

test('memories are added, found and deleted, and the rest of their file is left alone', async () => {
  const { root, ralph, json, read } = agentTool();
  const existing =
    '# Memories\n\nKept by hand.\n\n## Fixes\n\n### mem-1-aaaa\n> Restart the cache\n<!-- tags: redis | created: 2020-01-01 -->\n';
  writeFiles(root, { '.ralph/agent/memories.md': existing });
  const content = 'The cache is per user\n## Not a heading';
  const { id } = await json('memory', 'add', content, '-t', 'fix', '--tags', 'cache, users');
  expect(await json('memory', 'search', 'Cache user')).toMatchObject([
    { id, content, type: 'fix', tags: ['cache', 'users'] },
    { id: 'mem-1-aaaa' },
  ]);
  expect(await json('memory', 'list', '--tags', 'redis')).toMatchObject([{ content: 'Restart the cache' }]);
  expect((await ralph('tools', 'memory', 'prime', '--recent', '7')).stdout).toMatch(
    /^### mem-.*\n> The cache.*\n> ## Not.*\n<!--.*-->$/,
  );
  await json('memory', 'delete', id);
  expect(read('.ralph/agent/memories.md')).toBe(existing);
});
