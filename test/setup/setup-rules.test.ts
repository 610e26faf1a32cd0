import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { appName } from '../../src/setup/install/app-manifest.ts';
import { withGateEdits } from '../../src/setup/install/gate-edits.ts';
import { runManifestFlow } from '../../src/setup/install/manifest-server.ts';
import { printLike } from '../../src/setup/install/print-like.ts';

const CONFIG = `# Mine
setup: 'npm ci' # from ci.yml

# The gates.
gates:
  # From lint.yml
  - name: lint
    command: npm run lint
  # From ci.yml
  - name: test
    command: |
      npm run build
      npm test
    cwd: web
  - make docs # by hand

# budget:
#   story_usd: 15
`;
const edited = (...edits) => String(withGateEdits(CONFIG, [], edits));

test.each([
  [[{ gate: 0, command: '' }], /^ {2}# From lint.*?run lint\n/ms, ''],
  [[{ gate: 1, command: '' }], /^ {2}# From ci.*?web\n/ms, ''],
  [[{ gate: 1, command: 'npm test' }], /\|.*?npm test/s, 'npm test'],
  [[{ gate: 2, command: 'echo a: b' }], 'make docs', '"echo a: b"'],
  [[{ gate: 'setup', command: '' }], 'npm ci', ''],
  [
    [
      { gate: 0, command: '' },
      { gate: 1, command: 'true' },
    ],
    /^ {2}# From lint.*?npm test/ms,
    '  # From ci.yml\n  - name: test\n    command: "true"',
  ],
])('the edits %j change nothing else in the config', (edits, before, after) => {
  expect(edited(...edits)).toBe(CONFIG.replace(before, after));
});

test('dropping every gate leaves none, and does not bring detection back', () => {
  const text = edited(...[0, 1, 2].map((gate) => ({ gate, command: '' })));
  expect(parse(text).gates).toEqual([]);
  expect(text).toContain('# budget:');
});

test('gates that the config does not list are written out', () => {
  const gates = [
    { name: 'lint', command: 'make lint', timeoutSeconds: 900 },
    { name: 'test', command: 'make test', cwd: 'api', timeoutSeconds: 60 },
  ];
  const text = String(withGateEdits('# Only a comment\n', gates, [{ gate: 0, command: '' }]));
  expect(parse(text)).toEqual({ gates: [{ name: 'test', command: 'make test', cwd: 'api', timeout_seconds: 60 }] });
  expect(text).toContain('# Only a comment');
  expect(parse(String(withGateEdits('', gates, [{ gate: 'setup', command: '' }])))).toEqual({ setup: '' });
});

test.each([
  ['CRLF', CONFIG.replaceAll('\n', '\r\n'), /^ {2}# From lint.*?run lint\r\n/ms],
  ['lists that are not indented', 'gates:\n- first\n- "second"\nsandbox:\n  env: [ A, B ]\n', '- first\n'],
  ['four spaces', "gates:\n    - first\n    - 'second'\nsandbox:\n    env: [A]\n", '    - first\n'],
])('a config with %s keeps that when a gate is dropped', (_, config, dropped) => {
  const document = withGateEdits(config, [], [{ gate: 0, command: '' }]);
  expect(printLike(config, document, String)).toBe(config.replace(dropped, ''));
});

test("an App's name is a slug that GitHub accepts, and differs between repositories", () => {
  const repos = ['shop', 'shop.js', 'shop_js', 'shop-js', '.github', `${'long-'.repeat(9)}a`, `${'long-'.repeat(9)}b`];
  const names = repos.map((repo) => appName('Acme', repo));
  expect(names[0]).toBe('ralph-acme-shop');
  expect(new Set(names).size).toBe(repos.length);
  for (const name of names) expect(name).toMatch(/^(?=.{1,34}$)[a-z\d]+(-[a-z\d]+)*$/);
});

function startFlow(waitMs) {
  const codes = [];
  const listening = [];
  const done = runManifestFlow({
    manifest: { name: 'a' },
    formUrl: 'http://github.invalid/settings/apps/new',
    onListening: (url) => listening.push(url),
    register: async (code) => codes.push(code),
    nextPage: () => 'http://github.invalid/install',
    waitMs,
    signal: new AbortController().signal,
  });
  return { codes, listening, done };
}

test('the manifest flow takes a code only with its own state, which only its printed address gives', async () => {
  const { codes, listening, done } = startFlow(60_000);
  await expect.poll(() => listening).toHaveLength(1);
  const get = (path) => fetch(new URL(path, listening[0]), { redirect: 'manual' });
  const [, state] = /\?state=([\w-]+)/.exec(await (await get('')).text());
  for (const path of ['/callback?code=x', '/callback?code=x&state=other', `/callback?state=${state}`])
    expect((await get(path)).status).toBe(400);
  expect((await get('/')).status).toBe(404);

  const answer = await get(`/callback?code=good&state=${state}`);
  expect([answer.headers.get('location'), await done, codes]).toEqual(['http://github.invalid/install', 1, ['good']]);
});

test('the manifest flow gives up in time, and stops listening', async () => {
  const { listening, done } = startFlow(10);
  expect(await done).toBeUndefined();
  await expect(fetch(listening[0])).rejects.toThrow();
});
