import { expect, test } from 'vitest';
import { PASS, prdOf, soloProject, story } from '../../cli/scenes.ts';
import { SANDBOXED } from '../../rig/project.ts';
import { BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';

const BROKEN = [{ name: 'test', command: 'no-such-docker run' }];
const EDITS = { ...BUILDS, run: 'echo more >>notes.txt' };

/** A story that was parked on its base, and that a maintainer has told to go on. */
async function retried(options, command = '/ralph retry') {
  const world = await createWorld({ ...options, files: { ...NO_CI, ...options.files } });
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('blocked');
  await world.maintainer.comment(1, command);
  return world;
}

test('a story that fixes the base’s errors one at a time is not stopped', async () => {
  const world = await retried({
    files: { todo: 'a\nb\nc\nd\ne\nf\ng\n' },
    config: { gates: ['! sed "s/^/missing: /" to?o | grep .'] },
    script: { builder: { ...BUILDS, run: 'sed -i 1d todo' } },
  });
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.agent.calls).toHaveLength(8);
});

test('the debug preset gets five tries', async () => {
  const script = {
    fixer: { run: EDITS.run },
    tester: { say: '>>> EVENT: hypothesis.confirmed' },
    investigator: { say: '>>> EVENT: hypothesis.test' },
  };
  const world = await retried({ config: { gates: BROKEN }, script }, '/ralph debug');
  expect((await world.act()).outputs.outcome).toBe('blocked');
  expect(world.agent.hats).toEqual(['investigator', 'tester', ...Array(5).fill('fixer')]);
});

test('a failing set-up command is counted across two workers', async () => {
  const world = await retried({ config: { setup: 'no-such-installer' } });
  world.agent.rewrite({ builder: [EDITS, { run: world.pause }, EDITS] });
  const killed = await world.start({ run: 2 });
  await world.paused();
  killed.child.kill('SIGKILL');
  await killed.done;
  expect((await world.act({ run: 3 })).outputs.outcome).toBe('blocked');
  expect(world.record(1).progress.loop).toMatchObject({ iteration: 2, ending: { baseGate: 'setup' } });
  expect(await world.route()).toEqual([]);
});

test('a gate that is still broken after a change of config stops the next retry too', async () => {
  const world = await retried({ config: { gates: BROKEN }, script: { builder: EDITS } });
  await world.act();
  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({ gates: ['no-such-podman run'] }));
  await world.maintainer.comment(1, '/ralph retry');
  expect((await world.act()).outputs.outcome).toBe('blocked');
  expect(world.agent.calls).toHaveLength(4);
});

test('a local loop stops early, and so does a whole backlog, with no attempt used', async () => {
  const prd = prdOf(story('A'), story('B'));
  const project = soloProject(PASS, { config: { gates: BROKEN }, files: { 'prd.json': prd } });
  const backlog = await project.ralph('backlog');
  expect(backlog.stdout).toMatch(/just as it did before any change.*`sandbox.env`/);
  expect([project.agent.calls.length, project.read('prd.json')]).toEqual([2, prd]);

  project.agent.rewrite({ ralph: { run: 'echo more >>a.txt', say: 'LOOP_COMPLETE' } });
  expect((await project.ralph('run', 'Go', '--json')).last).toMatchObject({ outcome: 'blocked', iterations: 2 });
});

test('in the sandbox, generated code goes back to the builder, while a stamp and a protected file do not', async () => {
  const generate = 'cp schema generated; cp schema locked; date +%N >stamp; touch built';
  const world = await createWorld({
    files: { ...NO_CI, ...SANDBOXED, 'api/schema': '1', 'api/generated': '1', 'api/locked': '1', 'api/stamp': '' },
    config: {
      gates: [generate, 'test -e built && test ! -s stamp'].map((command) => ({ command, cwd: 'api' })),
      trust: { protected_paths: ['api/locked'] },
    },
    script: { builder: ['api/schema', 'api/generated'].map((path) => ({ ...BUILDS, write: { [path]: '2' } })) },
  });
  await world.story();
  await world.settle();
  const { loop, timeline } = world.record(1).progress;
  expect([loop.ending.outcome, timeline.map(({ gates }) => gates[0].status)]).toEqual([
    'completed',
    ['failed', 'passed', 'passed'],
  ]);
  expect(world.repo.git.text(['diff', '--name-only', 'main', BRANCH])).toBe('api/generated\napi/schema');
  expect(world.repo.issue(2).body).toContain('`api/locked`, `api/stamp`');
});

test('what the gates leave is not committed when the agent runs them itself, in the next story either', async () => {
  const build = 'mkdir -p build docs && touch build/$$.o docs/api.md coverage.lcov';
  const world = await createWorld({
    files: NO_CI,
    config: { gates: [build] },
    script: { builder: { ...BUILDS, run: `${build} docs/guide.md` } },
  });
  for (const title of ['First', 'Second']) {
    const number = await world.story(title);
    await world.act();
    const { branch } = world.record(number);
    expect(world.repo.git.text(['diff', '--name-only', 'main', branch])).toBe('docs/guide.md\ngreeting.txt');
    expect(world.agent.calls.at(-1).prompt).toMatch(/the gates write these files.*coverage.lcov, docs\/api.md/);
  }
});

test('a story that keeps committing a stamp still finishes, with a warning', async () => {
  const world = await createWorld({
    files: { ...NO_CI, stamp: '' },
    config: { gates: [{ name: 'build', command: 'date +%N >stamp' }] },
    script: { builder: { ...BUILDS, run: 'date +%N >stamp' } },
  });
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.agent.hats).toEqual(['builder', 'builder', 'builder', 'reviewer']);
  expect(world.repo.issue(2).body).toContain('⚠ a gate changes tracked files');
});
