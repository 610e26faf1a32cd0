import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { checklist, slowComments, workerOnLongThread } from '../rig/large.ts';
import { createWorld, NO_CI } from '../rig/world.ts';
import { report, usageProbe } from './table.ts';

/** The median of three runs of the action, in processor seconds and megabytes, each on a world that `prepare` sets up. */
async function measure(mode, prepare) {
  const runs = [];
  for (let i = 0; i < 3; i++) {
    const world = await createWorld({ files: NO_CI });
    await prepare(world);
    const file = join(world.scratch, 'usage.json');
    const { outputs } = await world.act({ inputs: { mode }, env: { NODE_OPTIONS: usageProbe(file) } });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(file, 'utf8'));
    runs.push({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, outputs });
  }
  return runs.sort((a, b) => a.seconds - b.seconds)[1];
}

const words = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

test('a stranger’s long comment', async () => {
  const plain = await measure('route', (world) => world.story());
  report('Route, with no comment', '', words(plain));
  for (const opening of ['See acme/ralph', '/ralph stop'])
    for (const [shape, body] of Object.entries(slowComments(opening))) {
      const run = await measure('route', async (world) => world.outsider.comment(await world.story(), body));
      const holds = run.seconds < plain.seconds * 1.25 && run.outputs.stories === '[1]';
      report(`With a stranger’s 64 KB of ${shape} after “${opening}”`, 'the same', words(run), holds);
    }
});

test('a writer’s long checklist', async () => {
  const withBody = (body) => measure('all', (world) => world.story('Cases', body));
  const [short, long] = [await withBody(checklist(6000)), await withBody(checklist(60_000))];
  const times = long.seconds / short.seconds;
  const figure = `${times.toFixed(1)} times: ${words(long)} against ${words(short)}`;
  report(
    'A story with a 60 KB checklist, against 6 KB',
    'under 3 times',
    figure,
    times < 3 && long.outputs.outcome === 'completed',
  );
  const refused = await withBody(slowComments('Do these.').table);
  report('An issue past the limit', 'a quick refusal', words(refused), refused.seconds < short.seconds);
});

test('a comment on a long thread', async () => {
  const { world, worker, requestsFor } = await workerOnLongThread(1200);
  const { length } = await requestsFor(() => world.maintainer.comment(1, 'Keep the old key.'));
  report('Requests for a new comment on a 1,200-comment issue', 'at most 3', String(length), length <= 3);
  world.proceed();
  await worker.done;
});
