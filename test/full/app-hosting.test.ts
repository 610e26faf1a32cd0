import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createAppWorld } from '../rig/app-world.ts';
import { person } from '../rig/person.ts';
import { ROOT, writeFiles } from '../rig/project.ts';
import { APP_WORKFLOW, freePort, MANIFEST, serverEnvironment, startServer } from '../rig/server.ts';
import { createWorld, STORY } from '../rig/world.ts';

const onStart = (child) => onTestFinished(() => void child.kill('SIGKILL'));
const WITH_RALPH = { '.github/workflows/ralph.yml': APP_WORKFLOW };

async function labelIn({ hub, simulator }, repository) {
  const repo = hub.repositories.get(repository);
  repo.roles.set('maintainer', 'write');
  const maintainer = person({ address: { ...simulator.address, repository } }, 'maintainer');
  await maintainer.label(await maintainer.open(...STORY));
  return repo;
}

test('the timer finds lost events, and no installation waits for one that is limited, failing or suspended', async () => {
  const others = {
    'limited/a': WITH_RALPH,
    'failing/a': WITH_RALPH,
    'suspended/a': WITH_RALPH,
    'example/unused': { 'README.md': '' },
  };
  const world = await createAppWorld({ others });
  const { hub, app } = world;
  app.installations.reverse();
  app.installations[0].suspendedAt = hub.now();
  const [limited, failing] = [await labelIn(world, 'limited/a'), await labelIn(world, 'failing/a')];
  hub.faults.push(({ text, token }) => {
    if (token !== 'app') return undefined;
    if (text.includes('"limited"')) return { status: 429, headers: { 'retry-after': '80' } };
    return text.includes('"failing"') ? { status: 400, message: 'Broken' } : undefined;
  });
  await world.story();
  const server = await world.serve({ RALPH_SWEEP_MINUTES: '0.02' });
  const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 100 });
  await eventually(() => expect(world.dispatched()).toEqual(['1']));

  await labelIn(world, 'limited/a');
  await world.story('Heard by webhook');
  await eventually(() => expect(world.dispatched()).toEqual(['1', '2']));
  expect([limited.runs, failing.runs]).toEqual([[], []]);
  expect(hub.requests.filter(({ status }) => status === 429)).toHaveLength(1);
  const errors = server.lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error');
  expect(new Set(errors.map(({ repository, err }) => `${repository} ${err.status}`))).toEqual(
    new Set(['failing/a 400']),
  );

  hub.faults.length = 0;
  await eventually(() => expect(failing.runs).toHaveLength(1));
  const unused = hub.repositories.get('example/unused');
  expect(unused.git.refs('refs/ralph/').size).toBe(0);
  await labelIn(world, 'example/unused');
  await eventually(() =>
    expect(
      unused
        .issue(1)
        .comments.map(({ body }) => body)
        .join(),
    ).toContain('ralph init --app'),
  );
  expect(world.dispatched()).toEqual(['1', '2']);
});

test('a burst of labels is taken in a few passes, and every story is told where it stands', async () => {
  const world = await createAppWorld();
  const numbers = [];
  for (let i = 0; i < 16; i++) numbers.push(await world.story(`Story ${i}`));
  const { lines } = await world.serve();
  // The first pass waits until all have arrived, and the limit on a minute's writes is not what is tested.
  world.hub.faults.push(({ path }) => {
    if (path.endsWith('/git/trees')) world.hub.advanceClock(20_000);
    return path.endsWith('/access_tokens') ? world.app.webhooks.delivered() : undefined;
  });
  for (const delivery of world.app.webhooks.deliveries) world.app.webhooks.redeliver(delivery);
  await world.quiet();
  const passes = lines.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'Task done');
  expect(passes.map(({ task }) => task.kind)).toEqual([...Array(11).fill('route'), 'sweep']);
  expect(world.dispatched()).toEqual(['1', '2']);
  expect(numbers.filter((number) => world.statusComments(number).length !== 1)).toEqual([]);
});

test('from any folder, the manifest flow registers the App, and the next start runs as it', async () => {
  const { hub, repo, scratch, maintainer, replies } = await createWorld({ files: WITH_RALPH });
  const cwd = join(scratch, 'elsewhere');
  writeFiles(cwd, { '.env': '# Kept\nLOG_LEVEL=info' });
  const env = serverEnvironment(hub, undefined, await freePort());
  const setup = await startServer({ cwd, env, onStart });
  const page = await (await fetch(setup.url)).text();
  expect(page).toContain(`action="${hub.url}/settings/apps/new"`);
  const manifest = JSON.parse(/name="manifest".*? value='([^']*)'/.exec(page)[1]);
  expect(manifest).toMatchObject({ ...MANIFEST, url: setup.url, hook_attributes: { url: setup.webhookUrl } });

  const redirect = await fetch(hub.submitManifest(manifest), { redirect: 'manual' });
  expect(redirect.headers.get('location')).toBe(`${hub.url}/apps/ralph/installations/new`);
  setup.child.kill();
  const [app] = hub.apps;
  expect(await setup.done).toEqual({ code: 0, log: expect.not.stringContaining(app.webhooks.secret) });
  expect(readFileSync(join(cwd, '.env'), 'utf8')).toMatch(/^# Kept\nLOG_LEVEL=info\nAPP_ID=/);
  expect(statSync(join(cwd, '.env')).mode & 0o777).toBe(0o600);

  app.installations.push({ id: hub.nextId(), repositories: [repo] });
  await startServer({ cwd, env, onStart });
  await maintainer.comment(await maintainer.open(...STORY), '/ralph presets');
  await vi.waitFor(() => expect(replies(1)).toEqual([expect.stringContaining('spec-driven')]), 30_000);
});

test('the Dockerfile’s command and health check work on just the files that it copies', async () => {
  const world = await createAppWorld();
  const cwd = join(world.scratch, 'image');
  const dockerfile = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
  const sent = readFileSync(join(ROOT, '.dockerignore'), 'utf8').split('\n');
  for (const [, sources, target] of dockerfile.matchAll(/^COPY (.+) (\S+)$/gm)) {
    for (const source of sources.split(' ')) {
      expect(sent).toContain(`!${source}`);
      cpSync(join(ROOT, source), join(cwd, target, target.endsWith('/') ? source : ''), { recursive: true });
    }
  }
  const argumentsOf = (word) => JSON.parse(new RegExp(`^${word} (.*)$`, 'm').exec(dockerfile)[1]).slice(1);
  const { NODE_ENV } = Object.fromEntries(
    /^ENV (.*)$/m
      .exec(dockerfile)[1]
      .split(' ')
      .map((pair) => pair.split('=')),
  );
  const how = { cwd, args: argumentsOf('CMD') };
  await expect(world.serve({ NODE_ENV, APP_ID: '', PRIVATE_KEY: '' }, how)).rejects.toThrow('APP_ID must be');

  const server = await world.serve({ NODE_ENV }, how);
  const checkHealth = () =>
    execFileSync(process.execPath, argumentsOf('HEALTHCHECK CMD'), {
      env: { PORT: new URL(server.url).port },
      stdio: 'ignore',
    });
  checkHealth();
  await world.story();
  await world.quiet();
  expect(world.dispatched()).toEqual(['1']);
  server.child.kill();
  expect((await server.done).code).toBe(0);
  expect(checkHealth).toThrow();
});

// Like a cloud function, it has read and parsed the body before the middleware sees the request.
const HOST = `
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { createMiddleware } from 'ralph/app';
const ralph = await createMiddleware();
createServer(async (request, response) => {
  request.rawBody = await buffer(request);
  request.body = JSON.parse(request.rawBody.toString() || '{}');
  await ralph(request, response, () => ralph.sweep().then(() => response.end('swept')));
}).listen(process.env.PORT, process.env.HOST, () => console.log('Listening'));`;

test('as a serverless host’s middleware, it answers only when the work is done', async () => {
  const world = await createAppWorld();
  const cwd = join(world.scratch, 'host');
  writeFiles(cwd, { 'host.mjs': HOST });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/ralph'));
  const how = { cwd, args: ['host.mjs'] };
  await expect(world.serve({ WEBHOOK_SECRET: '' }, how)).rejects.toThrow('WEBHOOK_SECRET is not set');

  await world.story();
  const { url } = await world.serve({}, how);
  expect(await (await fetch(`${url}/cron`)).text()).toBe('swept');
  expect(world.dispatched()).toEqual(['1']);
  await world.story('Heard by webhook');
  await world.app.webhooks.delivered();
  expect(world.dispatched()).toEqual(['1', '2']);
});
