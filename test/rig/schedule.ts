import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { tick } from '../sim/events.ts';
import { BUILDS_ITS_OWN, fileStories } from './backlog.ts';
import { usersWorkflow } from './project.ts';
import { createWorld, NO_CI } from './world.ts';

/**
 * Drains stories, each given as the numbers of its blockers, with workflow runs side by side as on GitHub.
 * `idle` counts the looks, ten a second, that found a free slot, an eligible story, and no run that was about to start it.
 */
export async function drainSideBySide(blockers, { workers, agentSeconds }) {
  // Stories that take seconds would meet the hourly limit on writes, which the simulator does not hold people to.
  const workflow = usersWorkflow()
    .replaceAll('vars.RALPH_APP_ID', 'secrets.TOKEN')
    .replaceAll('app-id:', 'github-token:');
  const world = await createWorld({
    files: { ...NO_CI, '.github/workflows/ralph.yml': workflow },
    script: { builder: { ...BUILDS_ITS_OWN, run: `sleep ${agentSeconds}; ${BUILDS_ITS_OWN.run}` } },
    config: {
      backlog: { dashboard: true, max_parallel: workers, max_open_pull_requests: blockers.length },
      pull_request: { merge: 'squash', trust_local_gates: true },
    },
  });
  const { repo, runner } = world;
  runner.secrets.TOKEN = world.simulator.address.tokens.maintainer;
  const bodyOf = (on) => (on.length > 0 ? `Depends on ${on.map((story) => `#${story}`).join(', ')}` : 'Do it.');
  const stories = fileStories(
    world,
    blockers.map((on, i) => ({ title: `Story ${i + 1}`, body: bodyOf(on) })),
  );
  const isClosed = (story) => repo.issue(story).state === 'closed';
  const spans = new Map();
  const runs = [];
  let idle = 0;
  const started = performance.now();
  tick(repo);
  while (repo.runs.some(({ status }) => status !== 'completed')) {
    for (const run of repo.runs.filter(({ status }) => status === 'queued')) runs.push(runner.execute(run));
    await sleep(100);
    const now = performance.now();
    const busy = stories.filter((story) => world.jobs(`work (${story})`).some(({ status }) => status !== 'completed'));
    for (const story of busy) spans.set(story, { from: spans.get(story)?.from ?? now, to: now });
    const eligible = stories.filter(
      (story) => !isClosed(story) && !busy.includes(story) && blockers[story - 1].every(isClosed),
    );
    const routing = repo.runs.some(
      ({ status, jobs }) => status !== 'completed' && jobs.every(({ name }) => name === 'route'),
    );
    // A worker that has merged its story is about to start a sweep.
    if (busy.length < workers && eligible.length > 0 && !routing && !busy.some(isClosed)) idle++;
  }
  await Promise.all(runs);
  expect(stories.filter((story) => !isClosed(story)).map(world.status)).toEqual([]);

  const took = (story) => (spans.get(story).to - spans.get(story).from) / 1000;
  const pathTo = (story) => took(story) + Math.max(0, ...blockers[story - 1].map(pathTo));
  return {
    idle,
    seconds: (performance.now() - started) / 1000,
    criticalPath: Math.max(...stories.map(pathTo)),
    /** The time that the work would take if it could be shared out evenly. */
    evenly: stories.reduce((sum, story) => sum + took(story), 0) / workers,
    agentCalls: world.agent.calls.length,
  };
}
