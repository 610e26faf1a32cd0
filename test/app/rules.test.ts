import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { APP_PERMISSIONS } from '../../src/app/installations.ts';
import { readSettings } from '../../src/app/settings.ts';
import { EVENTS, taskOf } from '../../src/app/tasks.ts';
import { appAddress } from '../../src/github/client/app-address.ts';
import { renewedTokens } from '../../src/github/client/credentials.ts';
import { clickMarker, clickMessages, withClick } from '../../src/story/commands/button-clicks.ts';
import { judgeCi } from '../../src/story/pull-request/ci.ts';
import { MANIFEST } from '../rig/server.ts';

test('the manifest is private, and asks for just what the app uses', () => {
  expect(MANIFEST).toMatchObject({ public: false, default_events: [...EVENTS] });
  expect(MANIFEST.default_permissions).toEqual(APP_PERMISSIONS);
});

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const PEM = privateKey.export({ type: 'pkcs1', format: 'pem' });
const GOOD = { APP_ID: '7', PRIVATE_KEY: PEM, WEBHOOK_SECRET: 'a-long-secret' };

test.each([
  [{ WEBHOOK_SECRET: undefined }, 'WEBHOOK_SECRET is not set'],
  [{ WEBHOOK_SECRET: ' ' }, 'WEBHOOK_SECRET is not set'],
  [{ WEBHOOK_SECRET: 'development' }, 'well-known default'],
  [{ APP_ID: 'ralph' }, 'APP_ID must be'],
  [{ PRIVATE_KEY: 'nonsense' }, 'PRIVATE_KEY'],
  [{ PRIVATE_KEY: PEM.replace(/\n.{64}\n/, '\n') }, 'PRIVATE_KEY'],
  [{ PORT: '70000' }, 'PORT must be'],
  [{ RALPH_SWEEP_MINUTES: 'often' }, 'RALPH_SWEEP_MINUTES must be'],
  [{ RALPH_APP_URL: 'http://ralph.invalid' }, 'RALPH_APP_URL must be an https address'],
])('the settings refuse a bad variable (%#)', (change, message) => {
  expect(() => readSettings({ ...GOOD, ...change })).toThrow(message);
});

test.each([
  [{}, 'https://token.actions.githubusercontent.com'],
  [{ GHE_HOST: 'git.invalid' }, 'https://git.invalid/_services/token'],
  [{ GITHUB_SERVER_URL: 'https://tenant.ghe.com' }, 'https://token.actions.tenant.ghe.com'],
  [{ RALPH_OIDC_ISSUER: 'https://issuer.invalid/enterprise/' }, 'https://issuer.invalid/enterprise'],
])('with %o the issuer is %s', (change, issuer) => {
  expect(readSettings({ ...GOOD, PRIVATE_KEY: btoa(PEM), ...change }).issuer).toBe(issuer);
});

test('an app’s address has one spelling, and is never plain http beyond loopback', () => {
  const spellings = ['Ralph.invalid/app/', ' https://ralph.invalid:443/app ', 'https://ralph.invalid/app//'];
  expect(new Set(spellings.map(appAddress))).toEqual(new Set(['https://ralph.invalid/app']));
  const unsafe = ['http://ralph.invalid', 'https://a:b@ralph.invalid', 'ftp://ralph.invalid', 'two words'];
  expect(unsafe.map(appAddress)).toEqual(unsafe.map(() => undefined));
});

test('a token is renewed before it expires, and serves out its time if the app is down', async () => {
  let [minutes, minted, down] = [0, 0, false];
  const mint = async () => {
    if (down) throw new Error('down');
    return { token: `token${++minted}`, expiresAt: (minutes + 60) * 60_000 };
  };
  const { token } = renewedTokens(mint, () => minutes * 60_000);
  const at = (time) => {
    minutes = time;
    return token();
  };
  expect(await Promise.all([token(), token()])).toEqual(['token1', 'token1']);
  expect([await at(54), await at(56)]).toEqual(['token1', 'token2']);
  down = true;
  expect(await at(113)).toBe('token2');
  await expect(at(116)).rejects.toThrow('down');
});

const button = (identifier, app = 7, external_id = 'ralph:3:abc') => ({
  action: 'requested_action',
  check_run: { external_id, app: { id: app } },
  requested_action: { identifier },
  sender: { login: 'maintainer' },
});
const pull = (ref, labels = []) => ({ number: 9, head: { ref }, labels: labels.map((name) => ({ name })) });
const labelled = (name) => ({ action: 'labeled', label: { name }, issue: { number: 3 } });

test.each([
  [
    'check_run',
    button('stop'),
    { kind: 'click', click: { story: 3, kind: 'stop', by: 'maintainer', id: 'd-1', at: 5, settled: false } },
  ],
  ['check_run', button('stop', 8), undefined],
  ['check_run', button('merge'), undefined],
  ['check_run', button('stop', 7, 'other'), undefined],
  ['issues', labelled('ralph'), { kind: 'route', story: 3, announced: { label: 'ralph', added: true } }],
  ['issues', labelled('ralph:working'), { kind: 'show', story: 3 }],
  ['issues', labelled('bug'), undefined],
  [
    'pull_request',
    { action: 'synchronize', before: 'a', pull_request: pull('ralph/3-x') },
    { kind: 'show', story: 3, superseded: 'a' },
  ],
  ['pull_request', { action: 'closed', pull_request: pull('mine', ['ralph:working']) }, { kind: 'show', story: 9 }],
  ['pull_request', { action: 'closed', pull_request: pull('ralph/3-x') }, { kind: 'route', story: 3 }],
  ['pull_request', { action: 'opened', pull_request: pull('mine') }, undefined],
  ['issues', null, undefined],
])('what a %s webhook asks for (%#)', (name, payload, task) => {
  expect(taskOf({ id: 'd-1', name, payload }, 7, 5)).toEqual(task);
});

test('Ralph’s own check neither passes, fails nor holds the gate, even where a rule requires it', () => {
  const own = (result) => ({ name: 'Ralph', result, own: true, app: 7 });
  const kind = (checks, required = []) => judgeCi({ checks, runs: [], required }, []).kind;
  const ci = { name: 'test', result: 'success' };
  expect(kind([own('success')])).toBe('none');
  for (const result of [undefined, 'failure', 'action_required', 'cancelled'])
    expect(kind([ci, own(result)], [{ name: 'Ralph', app: 7 }])).toBe('green');
  expect(kind([ci, { name: 'Ralph', result: 'failure' }])).toBe('red');
});

test('a press counts once, as its presser’s, and only with a bot’s receipt on its own story', () => {
  const click = (id, story = 1) => ({ story, kind: 'stop', by: 'maintainer', at: 1, id });
  const posted = (id, of, by = 'ralph[bot]') => ({ id, by, at: id, body: clickMarker({ id: of }) });
  const comments = [posted(1, 'a'), posted(2, 'a'), posted(3, 'b', 'outsider'), posted(4, 'c'), posted(5, 'unknown')];
  const presses = [click('a'), click('a'), click('b'), click('c', 2)].reduce(withClick, []);
  const issue = { number: 1, comments: [] };
  expect(clickMessages(issue, { comments }, presses)).toMatchObject([
    { source: 'pull', by: 'maintainer', comment: { id: 1 }, command: { kind: 'stop' } },
  ]);

  expect(withClick(presses, { ...click('overtaken'), at: 0 })).toEqual(presses);

  const many = Array.from({ length: 500 }, (_, i) => click(`p${i}`, 2)).reduce(withClick, [click('only')]);
  expect([many.length, many[0].id, many.at(-1).id]).toEqual([200, 'only', 'p499']);
});
