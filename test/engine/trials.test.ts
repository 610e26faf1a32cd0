import { expect, test } from 'vitest';
import { failingTests } from '../../src/engine/evidence/failing-tests.ts';
import { sourceHunks } from '../../src/engine/evidence/hunks.ts';
import { instructionChanges } from '../../src/engine/evidence/instruction-changes.ts';
import { withTrials } from '../../src/engine/evidence/trials.ts';
import { changesBetween } from '../../src/git/objects.ts';
import { mayBeSource } from '../../src/workspace/copy/ignored-files.ts';
import { inJob, project } from '../workspace/project-job.ts';

const FILES = { 'lib.sh': 'a=1\nkeep=1\nb=1\n', 'test/a.sh': '. ./lib.sh\ntest $a -gt 0\n' };
const gates = [{ name: 'test', command: 'for t in test/*.sh; do sh $t || exit; done' }];
const config = { gates, evidence: { mutation_minutes: 1 } };
const CHANGE = "printf 'a=2\\nkeep=1\\nb=2\\n' > lib.sh; echo '. ./lib.sh; test $a = 2' > test/new.sh";

async function trialsAfter(bench, script) {
  await bench.turn(script);
  bench.events.length = 0;
  bench.progress = await withTrials(bench.job, bench.progress);
  const tried = bench.events.filter(({ text }) => text?.startsWith('Without the change')).length;
  return { ...bench.progress.observed.trials, tried };
}

test('a hunk that no test notices is named, and only what could differ is tried again', () =>
  inJob(project(FILES), { config }, async (bench) => {
    const first = await trialsAfter(bench, CHANGE);
    expect(first).toMatchObject({
      tried: 2,
      mutation: { hunks: 2, survived: [{ path: 'lib.sh', line: 3 }], stopped: null },
    });
    expect(bench.run('cat lib.sh; git status --porcelain')).toBe('a=2\nkeep=1\nb=2');

    const moved = await trialsAfter(bench, 'echo docs > README.md');
    expect(moved).toMatchObject({ tried: 0, mutation: first.mutation });
    const tested = await trialsAfter(bench, "echo '. ./lib.sh; test $b = 2' > test/b.sh");
    expect(tested).toMatchObject({ tried: 1, mutation: { survived: [] } });
    const weakened = await trialsAfter(bench, 'echo true > test/new.sh');
    expect(weakened).toMatchObject({ tried: 2, mutation: { survived: [{ line: 1 }] } });
  }));

test('it stops at its time limit, and says how many it tried', () => {
  const slow = {
    gates: [{ name: 'test', command: 'test $(cat 1.sh) = 1 || sleep 60' }],
    evidence: { mutation_minutes: 0.03 },
  };
  return inJob(project(FILES), { config: slow }, async (bench) => {
    const started = Date.now();
    const { mutation } = await trialsAfter(bench, 'echo 1 > 1.sh; echo 2 > 2.sh');
    expect(mutation).toEqual({ hunks: 2, noticed: [], survived: [], stopped: 'time' });
    expect(Date.now() - started).toBeLessThan(30_000);
  });
});

test('results are thrown away if the tests then fail with every hunk in place', () => {
  const once = [{ name: 'test', command: 'mkdir ignored' }];
  return inJob(
    project({ ...FILES, '.gitignore': 'ignored/\n' }),
    { config: { ...config, gates: once } },
    async (bench) => {
      expect((await trialsAfter(bench, CHANGE)).mutation).toMatchObject({ noticed: [], stopped: 'unstable' });
    },
  );
});

test('the old tests expose a weakened assertion, and pass beside an added one', () =>
  inJob(project(FILES), { config: { gates } }, async (bench) => {
    expect((await trialsAfter(bench, 'echo true >> test/a.sh')).oldTests).toMatchObject({ outcome: 'pass' });
    const { oldTests, mutation } = await trialsAfter(bench, 'echo a=0 > lib.sh; echo true > test/a.sh');
    expect([oldTests.outcome, oldTests.files, mutation]).toEqual(['fail', ['test/a.sh'], null]);
  }));

test.each([
  ['under any gate’s name', 'sh check.sh', 'sh test/a.sh', 'fail'],
  [
    'and low coverage is no change of behaviour',
    'sh check.sh',
    'grep -q true test/a.sh || { echo "coverage threshold not met"; exit 1; }',
    'pass',
  ],
])('they run %s', (_, command, script, outcome) =>
  inJob(project({ ...FILES, 'check.sh': script }), { config: { gates: [command] } }, async (bench) => {
    expect((await trialsAfter(bench, 'echo a=0 > lib.sh; echo true > test/a.sh')).oldTests.outcome).toBe(outcome);
  }),
);

test('each hunk reverts to the byte, and prose, settings and comments have none', () => {
  const before = Buffer.from('one\r\ncaf\xe9\r\ntwo\r\nkeep\r\ngone\r\nkeep\r\nend', 'latin1');
  return inJob(project({ 'a.c': before, 'old.c': 'x\n', 'b.py': 'x = 1\n' }), {}, async (bench) => {
    await bench.turn(`printf 'new\\r\\none\\r\\ncaf\\351\\r\\n2\\r\\nkeep\\r\\nkeep\\r\\nend\\r\\n' > a.c; rm old.c; echo '# why' >> b.py
      echo x > README.md; echo {} > package.json; printf '\\0' > logo.png; ln -s a.c link`);
    const { git } = bench.job;
    const work = await git.treeOf(bench.progress.head);
    const hunks = await sourceHunks(git, await changesBetween(git, bench.base, work));
    expect(hunks.map(({ path, line }) => `${path}:${line}`)).toEqual(['a.c:1', 'old.c:1', 'a.c:4', 'a.c:6', 'a.c:7']);
    const reverted = [];
    for (const hunk of hunks.filter(({ path }) => path === 'a.c'))
      reverted.push((await git.bytes(['cat-file', 'blob', `${await hunk.revertIn(work)}:a.c`])).toString('latin1'));
    expect(reverted.map((text) => text.replaceAll('\r\n', '|'))).toEqual([
      'one|café|2|keep|keep|end|',
      'new|one|café|two|keep|keep|end|',
      'new|one|café|2|keep|gone|keep|end|',
      'new|one|café|2|keep|keep|end',
    ]);
  });
});

test.each([
  ['ok 1 - a\nnot ok 2 - adds up\n# fail 1', ['adds up']],
  ['✖ adds up (1.2ms)\n✖ failing tests:\n✖ adds up (1.2ms)', ['adds up']],
  ['   × adds up 3ms\n FAIL  test/a.test.ts > sum > adds up', ['test/a.test.ts > sum > adds up']],
  ['FAILED tests/test_a.py::test_sum[1] - assert 1 == 2', ['tests/test_a.py::test_sum[1]']],
  ['--- FAIL: TestSum (0.00s)\nFAIL\texample.com/a\t0.1s', ['TestSum']],
  ['test sum::adds ... FAILED', ['sum::adds']],
  ['make: *** [test] Error 1', []],
])('the tests that fail in %j', (output, names) => {
  expect(failingTests(output)).toEqual(names);
});

test.each([
  [['a.js'], '', []],
  [['a.js', 'pkg/AGENTS.md', '.claude/settings.json'], '', ['pkg/AGENTS.md', '.claude/settings.json']],
  [['a.js', 'AGENTS.md'], 'Note the flag in AGENTS.md.', []],
  [['a.js', 'AGENTS.md'], 'Follow AGENTS.md.', ['AGENTS.md']],
  [['a.js', 'AGENTS.md'], 'Add a flag, following the guidelines in AGENTS.md', ['AGENTS.md']],
  [['a.js', 'AGENTS.md'], 'Add a flag. AGENTS.md has more.', ['AGENTS.md']],
  [['CLAUDE.md'], 'Update CLAUDE.md', ['CLAUDE.md']],
])('instruction files among %j, for the task %j', (paths, body, flagged) => {
  expect(instructionChanges(paths, { title: 'Greet', body, criteria: [] }).map(({ path }) => path)).toEqual(flagged);
});

test('ignored source is told from a tool’s output', () => {
  const source = ['lib/util.py', 'src/build/index.ts', 'config.local.json', 'data/cities.csv'];
  const output = ['dist/a.js', 'web/build/a.js', 'a/__pycache__/a.pyc', 'coverage/a.html', 'debug.log', '.venv/a.py'];
  expect([...source, ...output].filter(mayBeSource)).toEqual(source);
});
