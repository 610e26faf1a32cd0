import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { STATUS_LABELS } from '../../src/story/labels.ts';
import { costing } from './agent.ts';
import { dashboardsOf, fileStories } from './backlog.ts';
import { APPROVES, BUILDS, createWorld } from './world.ts';

// What a story costs besides its agent. The tests assert these counts, and the benchmarks report them.

const LATENCY_MS = 150;

/** A repository where Ralph has been at work before, so that its labels exist. */
async function usedWorld(options) {
  const world = await createWorld(options);
  for (const name of ['ralph', ...STATUS_LABELS]) world.repo.addLabel({ name });
  return world;
}

/** The API requests from the label to the ready pull request, with an agent that reports its cost. */
export async function labelToReady({ app, iterations = 2 }) {
  const rejects = { say: '>>> EVENT: review.changes_requested\nAgain.' };
  const world = await usedWorld({ app });
  const builder = Array.from({ length: iterations / 2 }, (_, i) => ({
    ...BUILDS,
    write: { 'greeting.txt': `hello ${i}\n` },
  }));
  const reviewer = [...Array(iterations / 2 - 1).fill(rejects), APPROVES];
  const paid = (step) => costing(0.5, step);
  world.agent.rewrite({ builder: builder.map(paid), reviewer: reviewer.map(paid) });
  const cli = world.agent.posingAsClaude();
  world.runner.secrets.ANTHROPIC_API_KEY = 'dummy-key-for-tests';
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ cli, backlog: { dashboard: true } }));

  // Two stories that came and went have left a dashboard behind.
  const earlier = fileStories(world, [
    { title: 'One', body: '' },
    { title: 'Two', body: '' },
  ]);
  await world.route();
  world.hub.startsWorkflows = false;
  for (const story of earlier) await world.maintainer.edit(story, { state: 'closed' });
  await world.route();
  world.hub.startsWorkflows = true;

  const [before, jobsBefore] = [world.hub.requests.length, world.jobs('').length];
  const story = await world.story();
  await world.settle();
  world.approveCi();
  await world.settle();
  // Nothing tells Ralph that a run which the default token caused has ended.
  if (!app) await world.maintainer.markReady(world.repo.pulls.at(-1).number);
  await world.settle();
  expect(world.status(story)).toMatch(/ready for review[\s\S]*\$\d/);
  expect(dashboardsOf(world)[0].body).toContain('ready for review');
  expect(world.agent.calls).toHaveLength(iterations);

  const all = world.hub.requests.slice(before).filter(({ token }) => token !== 'maintainer');
  const signIns = all.filter(({ token, path }) => token === 'app-jwt' || path === '/installation/token');
  const unchanged = all.filter(({ status }) => status === 304);
  return {
    /** Those that draw on the repository's quota. */
    requests: all.filter((request) => !signIns.includes(request) && !unchanged.includes(request)),
    signIns: signIns.length,
    unchanged: unchanged.length,
    jobs: world
      .jobs('')
      .slice(jobsBefore)
      .filter(({ name }) => name !== 'test').length,
  };
}

/** The longest series of requests, to the API or by git, that a worker makes one after another before its agent starts. */
export async function tripsToAgent({ hasHistory = false } = {}) {
  const world = await usedWorld({ app: true });
  if (hasHistory) await world.maintainer.commit('main', 'later.txt', 'The checkout lacks the commit before this.\n');
  const file = join(world.scratch, 'started');
  world.agent.rewrite({
    builder: { ...BUILDS, run: `${process.execPath} -p "Date.now()" >${file}` },
    reviewer: APPROVES,
  });
  const story = await world.story();
  await world.route();
  const seen = [];
  const prepare = () =>
    world.hub.faults.push(async ({ path }) => {
      seen.push({ path, at: Date.now() });
      await sleep(LATENCY_MS);
    });
  const inputs = {
    mode: 'work',
    story: String(story),
    'app-id': String(world.app.id),
    'private-key': world.app.privateKey,
  };
  await world.act({ inputs, prepare });

  const before = seen.filter(({ at }) => at + LATENCY_MS <= Number(readFileSync(file, 'utf8')));
  let [trips, busyUntil] = [0, 0];
  for (const { at } of before) if (at >= busyUntil) [trips, busyUntil] = [trips + 1, at + LATENCY_MS];
  return { trips, fetches: before.filter(({ path }) => path.includes('upload-pack')).length };
}
