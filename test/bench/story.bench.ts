import { test } from 'vitest';
import { labelToReady, tripsToAgent } from '../rig/costs.ts';
import { drainSideBySide } from '../rig/schedule.ts';
import { BUILDS, createWorld, NO_CI } from '../rig/world.ts';
import { report } from './table.ts';

test('requests from label to ready', async () => {
  const [plain, app, long] = [
    await labelToReady({ app: false }),
    await labelToReady({ app: true }),
    await labelToReady({ app: true, iterations: 10 }),
  ];
  const measure = 'API requests from label to ready pull request';
  const words = ({ requests, unchanged }) => `${requests.length}, and ${unchanged} answered 304`;
  report(`${measure}, default token`, 'at most 65', words(plain), plain.requests.length <= 65);
  report(
    `${measure}, App key`,
    'at most 65',
    `${words(app)}; ${app.signIns} more to sign in`,
    app.requests.length <= 65,
  );
  const more = long.requests.length - app.requests.length;
  report('Further requests for eight more iterations', 'none but throttled edits and 304s', String(more), more === 0);
});

test('round trips before the agent starts', async () => {
  const { trips, fetches } = await tripsToAgent();
  const figure = `${trips}, App sign-in included; ${fetches} fetches`;
  report(
    'Round trips from action start to agent start',
    'at most 10, nothing downloaded',
    figure,
    trips <= 10 && fetches === 0,
  );
  const deepened = await tripsToAgent({ hasHistory: true });
  report(
    'The same, where the agent’s history has to be fetched',
    'at most 10',
    String(deepened.trips),
    deepened.trips <= 10,
  );
});

test('runners that wait, or start for nothing', async () => {
  const asks = { say: '>>> EVENT: human.question\nWhich greeting?' };
  const world = await createWorld({ files: NO_CI, script: { builder: [asks, BUILDS] } });
  const running = () => world.jobs('').filter(({ status }) => status !== 'completed').length;
  const story = await world.story();
  await world.settle();
  const whileAsking = running();
  await world.maintainer.comment(story, 'Hello.');
  await world.settle();
  const waiting = whileAsking + running();
  const stillWaits = world.status(story).includes('waiting for CI');
  report(
    'Jobs still running while a story waits for a person, or for CI',
    '0',
    String(waiting),
    waiting === 0 && stillWaits,
  );

  const before = world.jobs('').length;
  const other = await world.outsider.open('A bug', 'It breaks.');
  const comments = ['Thanks!', 'See docs/plan.md and .github/ralph.yml', '/planet'];
  for (const number of [story, other]) {
    for (const body of comments) await world.maintainer.comment(number, body);
    await world.maintainer.label(number, 'bug');
  }
  await world.settle();
  const started = world.jobs('').length - before;
  report('Runners started by six unrelated comments and two labels', '0', String(started), started === 0);
});

test('30 stories on 4 workers', async () => {
  // Five layers of six, in which each story needs two of the layer before.
  const blockers = Array.from({ length: 30 }, (_, i) => (i < 6 ? [] : [i - 5, i - (i % 6) - 5 + ((i + 1) % 6)]));
  const { idle, seconds, criticalPath, evenly } = await drainSideBySide(blockers, { workers: 4, agentSeconds: 10 });
  const times = `${seconds.toFixed(0)} s, against a critical path of ${criticalPath.toFixed(0)} s and ${evenly.toFixed(0)} s of work a worker`;
  report(
    '30 stories with dependencies on 4 workers',
    'no slot idle while a story is eligible',
    `${idle} idle; ${times}`,
    idle === 0,
  );
});
