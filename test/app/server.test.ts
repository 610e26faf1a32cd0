import { generateKeyPairSync } from 'node:crypto';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { createAppWorld } from '../rig/app-world.ts';
import { startCli } from '../rig/cli.ts';
import { serverEnvironment } from '../rig/server.ts';
import { signedRequest } from '../sim/webhooks.ts';

/** The status that a body gets while it is still being sent. */
function statusWhileSending(url, headers, bytes) {
  return new Promise((resolve, reject) => {
    const sending = request(url, { method: 'POST', headers }, (response) => {
      resolve(response.statusCode);
      sending.destroy();
    });
    sending.on('error', reject).write(Buffer.alloc(bytes, ' '));
  });
}

test('the server turns away what GitHub did not send, answers with no runner, drains, and logs no secret', async () => {
  const world = await createAppWorld();
  const { hub, app, maintainer } = world;
  const env = { ...serverEnvironment(hub, app, 0), WEBHOOK_SECRET: '' };
  const unsafe = await startCli(['serve'], { cwd: world.scratch, env }).done;
  expect(unsafe).toMatchObject({ code: 64, stderr: expect.stringContaining('WEBHOOK_SECRET is not set') });

  await maintainer.open('A private title', 'Text');
  await maintainer.comment(1, '/ralph status');
  const delivery = app.webhooks.deliveries.at(-1);
  const server = await world.serve({ LOG_LEVEL: 'trace' });
  const before = hub.requests.length;
  const signed = signedRequest(delivery, app.webhooks.secret);
  const status = async (sent) => (await fetch(server.webhookUrl, sent)).status;
  const { 'x-hub-signature-256': _, ...unsigned } = signed.headers;
  expect(await status(signedRequest(delivery, 'development'))).toBe(400);
  expect(await status({ ...signed, body: signed.body.replace('status', 'stop') })).toBe(400);
  expect(await status({ ...signed, headers: unsigned })).toBe(400);
  expect(await status(signedRequest({ ...delivery, body: '{"action":' }, app.webhooks.secret))).toBe(400);
  expect(await statusWhileSending(server.webhookUrl, { ...signed.headers, 'content-length': 30e6 }, 10)).toBe(413);
  expect(await statusWhileSending(server.webhookUrl, signed.headers, 2 * 1024 * 1024 + 1)).toBe(413);
  expect(await statusWhileSending(`${server.webhookUrl}//`, signed.headers, 10)).toBe(404);
  expect(await status({ method: 'GET' })).toBe(404);
  await maintainer.label(1, 'bug');
  await world.quiet();
  expect(app.webhooks.deliveries.at(-1).statuses).toEqual([200]);
  expect(hub.requests.slice(before).filter(({ token }) => token !== 'maintainer')).toEqual([]);

  // Sent to the root, as an App registered with no RALPH_APP_URL has it. It is answered first,
  // and the signal comes while its work is under way.
  hub.faults.push(({ path }) => void (path === '/graphql' && !server.child.killed && server.child.kill('SIGTERM')));
  expect((await fetch(server.url, signed)).status).toBe(200);
  const { code, log } = await server.done;
  expect(code).toBe(0);
  expect(world.replies(1)).toEqual([expect.stringContaining('Nobody has asked Ralph')]);
  expect([world.repo.runs, hub.gitRequests]).toEqual([[], []]);
  expect(server.lines.map((line) => JSON.parse(line).msg).slice(-3)).toContain('Stopped');
  for (const secret of [
    app.webhooks.secret,
    app.privateKey.split('\n')[1],
    'ghs_',
    'eyJ',
    'sha256=',
    'A private title',
  ])
    expect(log).not.toContain(secret);
});

test('the broker gives a narrow token to Ralph’s workflow on the default branch, and to nothing else', async () => {
  const world = await createAppWorld({
    others: {
      'example/other': { '.github/ralph.yml': 'preset: private' },
      'example/.github': { 'ralph.yml': 'preset: debug', 'ralph-bad.yml': 'gates: {a: 1}', 'keys.yml': 'key: private' },
    },
  });
  const { hub, repo } = world;
  const { url, lines } = await world.serve();
  const run = {
    id: 1,
    attempt: 1,
    event: 'workflow_dispatch',
    ref: 'refs/heads/main',
    workflow: { path: '.github/workflows/ralph.yml' },
  };
  const claims = (change = {}, of = repo) => ({ ...hub.issuer.claimsOf(of, { ...run, ...change }), aud: url });
  const sign = (change) => hub.issuer.sign({ ...claims(), ...change });
  const ask = async (token, path = '/ralph/token') => {
    const response = await fetch(`${url}${path}`, { method: 'POST', headers: { authorization: `Bearer ${token}` } });
    return { status: response.status, ...(await response.json()) };
  };

  const { token } = await ask(sign({}));
  const grant = hub.access.identify(`Bearer ${token}`);
  expect(grant.repositories.map(({ fullName }) => fullName)).toEqual(['example/project']);
  expect(grant.permissions).toEqual({
    actions: 'write',
    contents: 'write',
    issues: 'write',
    pull_requests: 'write',
    checks: 'read',
    metadata: 'read',
    statuses: 'read',
  });

  const inherited = async (value) => {
    await world.maintainer.commit('main', '.github/ralph.yml', `_extends: ${value}`);
    const { files, problems } = await ask(sign({}), '/ralph/config');
    return [Object.keys(files), problems.length > 0];
  };
  expect(await inherited('.github:ralph.yml')).toEqual([['example/.github:ralph.yml'], false]);
  for (const value of ['other', '.github:keys.yml', '.github:ralph-bad.yml'])
    expect(await inherited(value)).toEqual([[], true]);

  const otherKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${sign({}).split('.')[1]}.`;
  const elsewhere = hub.addRepository('stranger/project', repo.git.directory);
  const refused = [
    ['', 401, 'bearer token'],
    ['nonsense', 401, 'not signed'],
    [unsigned, 401, 'not signed'],
    [hub.issuer.sign(claims(), otherKey), 401, 'not signed'],
    [sign({ iss: `${hub.url}/other` }), 401, 'another issuer'],
    [sign({ aud: `${hub.url}/example` }), 401, 'another audience'],
    [sign({ exp: Math.floor(Date.now() / 1000) - 60 }), 401, 'expired'],
    [sign({ exp: undefined }), 401, '"exp"'],
    [sign({ repository_id: undefined }), 401, 'not that of an Actions job'],
    [sign({ repository_id: String(hub.repositories.get('example/other').id) }), 403, 'not the one that is now called'],
    [sign(claims({}, elsewhere)), 403, 'not installed'],
    [
      sign(claims({ ref: 'refs/heads/feature' })),
      403,
      'Only example/project/.github/workflows/ralph.yml@refs/heads/main',
    ],
    [sign(claims({ ref: 'refs/tags/main' })), 403, 'Only'],
    [sign(claims({ workflow: { path: '.github/workflows/ci.yml' } })), 403, 'Only'],
    [sign(claims({ event: 'pull_request_target' })), 403, 'pull_request_target event'],
  ];
  const mints = () => hub.requests.filter(({ path }) => path.endsWith('/access_tokens')).length;
  const before = mints();
  for (const [given, status, message] of refused)
    for (const path of ['/ralph/token', '/ralph/config', '/ralph/sweep'])
      expect(await ask(given, path)).toEqual({ status, message: expect.stringContaining(message) });
  expect(mints()).toBe(before);
  expect(lines.join()).not.toMatch(/ghs_|eyJ/);
});
