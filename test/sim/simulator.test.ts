import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../rig/action.ts';
import { person } from '../rig/person.ts';
import { GIT_ENV, makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { createWorld } from '../rig/world.ts';
import { checkResponse, checkWebhook } from './contract.ts';

const get = ({ simulator: { address } }, path, token, headers = {}) =>
  fetch(`${address.apiUrl}/repos/${address.repository}${path}`, {
    headers: { authorization: `token ${token}`, ...headers },
  });

test('`npm run sim` serves a copy until it is signalled, lists requests and starts no workflows', async () => {
  const source = makeProject(scratchFolder(), { 'a.txt': 'a', '.github/workflows/ci.yml': 'on: issues\njobs: {}' });
  const child = spawn('npm', ['run', '-s', 'sim', '--', '--from', source], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const address = JSON.parse((await once(createInterface({ input: child.stdout }), 'line'))[0]);
  expect(Object.keys(address)).toEqual(['apiUrl', 'graphqlUrl', 'serverUrl', 'repository', 'tokens']);

  const [outsider, triager] = ['outsider', 'triager'].map((login) => person({ address }, login));
  await outsider.open('Title', 'Body');
  await expect(outsider.label(1)).rejects.toThrow('403');
  await triager.label(1);
  expect(atob((await outsider.request('GET', '/contents/a.txt')).content)).toBe('a');
  expect((await outsider.request('GET', '/actions/runs')).total_count).toBe(0);
  expect((await (await fetch(`${address.serverUrl}/_sim/requests`)).json())[2]).toEqual({
    method: 'POST',
    path: `/repos/${address.repository}/issues/1/labels`,
    status: 200,
    token: 'triager',
  });
  child.kill();
  await once(child, 'close');
  await expect(fetch(address.serverUrl)).rejects.toThrow();
});

test('requests, responses, webhooks and queries that break GitHub’s schemas are caught', async () => {
  const { maintainer, hub, simulator } = await createWorld();
  await expect(maintainer.request('POST', '/issues', { body: 'no title' })).rejects.toThrow('422');
  await maintainer.request('POST', '/issues', { title: 't', colour: 'red' });
  await maintainer.request('GET', '/issues?order=new');
  const headers = { authorization: `token ${simulator.address.tokens.actions}` };
  await fetch(simulator.address.graphqlUrl, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query: '{ viewer { shoeSize } }' }),
  });
  expect(hub.violations.splice(0)).toEqual(
    ['title', 'colour', 'order', 'shoeSize'].map((word) => expect.stringContaining(word)),
  );
  expect(checkResponse('GET /repos/{owner}/{repo}', 200, { id: 'one' }).errors).toHaveLength(1);
  expect(checkWebhook('issues', { action: 'opened', issue: { number: 'one' } }).errors).toHaveLength(1);
});

test('it pages, answers 304 for free, limits bodies and enforces permissions and rate limits', async () => {
  const world = await createWorld();
  const { maintainer, hub, repo, simulator } = world;
  const { actions } = simulator.address.tokens;
  await maintainer.open('Title', 'Body');
  await expect(maintainer.comment(1, 'x'.repeat(65_537))).rejects.toThrow('Body is too long');
  expect((await get(world, '/issues/1', hub.jobToken(repo, { contents: 'read' }))).status).toBe(403);

  const job = person(simulator, 'actions');
  for (let i = 0; i < 80; i++) await job.comment(1, 'x');
  await expect(job.comment(1, 'x')).rejects.toThrow('secondary rate limit');
  const page = await get(world, '/issues/1/comments', actions);
  expect(await page.json()).toHaveLength(30);
  expect(page.headers.get('link')).toContain('page=2');
  const again = await get(world, '/issues/1/comments', actions, { 'if-none-match': page.headers.get('etag') });
  expect([again.status, again.headers.get('x-ratelimit-remaining')]).toEqual([
    304,
    page.headers.get('x-ratelimit-remaining'),
  ]);

  hub.access.quota({ kind: 'actions', repository: repo }, 'core').used = 1000;
  expect((await get(world, '/issues/1', actions)).status).toBe(403);
  hub.advanceClock(3601_000);
  expect((await get(world, '/issues/1', actions)).status).toBe(200);
});

test('a job’s token starts no workflow and cannot push one, not even to a custom ref', async () => {
  const { simulator, repo, scratch } = await createWorld();
  const job = person(simulator, 'actions');
  await job.label(await job.open('Title', 'Body'));
  expect(repo.runs).toEqual([]);

  const push = (token) => {
    const script = 'echo "# x" >> .github/workflows/ci.yml && git commit -qam x && git push "$0" HEAD:refs/ralph/x';
    return start('sh', ['-c', script, repo.url.replace('//', `//x:${token}@`)], {
      cwd: join(scratch, 'source'),
      env: GIT_ENV,
    }).done;
  };
  expect((await push(simulator.address.tokens.actions)).log).toContain('without `workflows` permission');
  expect((await push(simulator.address.tokens.triager)).log).toContain('403');
  expect((await push(simulator.address.tokens.maintainer)).code).toBe(0);
});
