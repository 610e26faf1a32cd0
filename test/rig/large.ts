import { vi } from 'vitest';
import { addComment } from '../sim/issue-changes.ts';
import { BUILDS, createWorld } from './world.ts';

// Long texts and long threads, for the tests that count and the benchmarks that time.

function filled(bytes, line, opening = '') {
  let text = opening;
  for (let i = 1; text.length + line(i).length <= bytes; i++) text += line(i);
  return text;
}

export const checklist = (bytes) => filled(bytes, (i) => `- [ ] Case ${i} of the \`parser\` is handled, with a test\n`);

/** Comments of GitHub's greatest length that are slow to parse. */
export const slowComments = (opening) => ({
  table: filled(65_000, () => '|a|b|\n', `${opening}\n\n|a|b|\n|-|-|\n`),
  quotes: filled(65_000, () => `${'>'.repeat(29)} a\n\n`, `${opening}\n\n`),
});

/** A worker whose agent waits, on an issue with `count` comments. `requestsFor` gives those that `act` makes it send. */
export async function workerOnLongThread(count) {
  const world = await createWorld({ script: {} });
  world.agent.rewrite({ ...world.script, builder: { ...BUILDS, run: world.pause } });
  const { hub, repo } = world;
  const story = await world.story();
  const grant = { kind: 'user', actor: hub.user('outsider') };
  hub.startsWorkflows = false;
  for (let i = 0; i < count; i++) addComment(repo, repo.issue(story), grant, `Me too, number ${i}.`);
  const worker = await world.start();
  await world.paused();
  const isPoll = ({ path, status }) => status === 304 && path.endsWith(`/issues/${story}`);
  const untilQuiet = async () => {
    const from = hub.requests.length;
    await vi.waitUntil(() => hub.requests.slice(from).some(isPoll), { timeout: 60_000 });
    return hub.requests.slice(from).filter(({ token, status }) => token === 'actions' && status !== 304);
  };
  await untilQuiet();
  return {
    world,
    worker,
    async requestsFor(act) {
      await act();
      return (await untilQuiet()).map(({ method, path }) => `${method} ${path}`);
    },
  };
}
