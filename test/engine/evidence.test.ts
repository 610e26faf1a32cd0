import { expect, test } from 'vitest';
import { checkBase } from '../../src/engine/check-base.ts';
import { gatherEvidence } from '../../src/engine/evidence/gather.ts';
import { evidenceSchema } from '../../src/story/record/evidence.ts';
import { inJob, project } from '../workspace/project-job.ts';

const FILES = { answer: '41\n', 'test/old.sh': 'test -e answer\n' };
const TEST_GATE = { name: 'test', command: 'date > litter; for t in test/*.sh; do sh $t || exit; done' };
const FIX = 'echo 42 > answer';
const addTest = (script) => `echo '${script}' > test/new.sh`;
const PROVEN = `${FIX} && ${addTest('grep 42 answer || { echo "error: wrong answer"; exit 1; }')}`;

const gatesRun = ({ events }) => events.splice(0).flatMap((event) => (event.type === 'gate.started' ? event.name : []));

/** Ends the bench's loop with this approval. */
async function finish({ job, progress }, payload = 'Done.', known = undefined) {
  const approval = { tree: await job.git.treeOf(progress.head), payload };
  const loop = { ...progress.loop, approval, ending: { outcome: 'completed', reason: payload } };
  return evidenceSchema.parse(await gatherEvidence(job, { ...progress, loop }, known));
}

test('the new tests are run on the base, once, and the copy is left as it was', () =>
  inJob(project(FILES), { config: { gates: [{ name: 'lint', command: 'ls test/' }, TEST_GATE] } }, async (bench) => {
    bench.progress = (await checkBase(bench.job, bench.progress)).progress;
    await bench.turn(`${PROVEN} && echo cache/ > .gitignore && mkdir cache && touch cache/kept`);
    gatesRun(bench);

    const evidence = await finish(bench);
    expect(evidence.proof).toMatchObject({ outcome: 'fails', files: 1, output: expect.stringMatching(/wrong answer/) });
    expect(gatesRun(bench)).toEqual(['test (without the change)']);
    expect(bench.run('cat answer; ls cache; git status --porcelain; git rev-parse HEAD')).toBe(
      `42\nkept\n${bench.progress.head}`,
    );

    await bench.turn('echo docs > README');
    expect((await finish(bench, 'Done.', evidence)).proof).toEqual(evidence.proof);
    expect(gatesRun(bench)).toEqual([]);
    await bench.turn(addTest('true'));
    expect((await finish(bench, 'Done.', evidence)).proof.outcome).toBe('passes');
  }));

test.each([
  ['no_tests', { script: `${FIX} && rm test/old.sh` }],
  ['inline_tests', { script: "printf '#[test]\\nfn adds() {}\\n' > lib.rs" }],
  ['only_tests', { script: addTest('true') }],
  ['no_gate', { config: { gates: ['test -e answer', 'ls test/'] } }],
  ['base_fails', { files: { 'test/old.sh': 'grep 42 answer\n' } }],
  ['setup_failed', { config: { setup: 'test -e package.json' }, script: `${PROVEN} && echo {} > package.json` }],
  ['timed_out', { config: { gates: [{ name: 'test', command: 'sleep 60', timeout_seconds: 1 }] } }],
  ['interrupted', { observe: (_, stop) => stop.abort() }],
  ['error', { observe: () => JSON.parse('') }],
])('the proof says so when it shows nothing: %s', (outcome, { script = PROVEN, files, config, observe }) =>
  inJob(project({ ...FILES, ...files }), { config: { gates: [TEST_GATE], ...config }, observe }, async (bench) => {
    await bench.turn(script);
    const { proof, diff } = await finish(bench);
    expect(proof.outcome).toBe(outcome);
    expect(proof.key !== null).toBe(outcome === 'base_fails');
    expect(diff.files).toBeGreaterThan(0);
    expect((await bench.job.copy.snapshot()).tree).toBe(await bench.job.git.treeOf(bench.progress.head));
  }),
);

test('what the change built cannot pass for it, and a base that fails only its linter still counts', () => {
  const gates = [
    { name: 'lint', command: 'grep -q 42 answer' },
    { name: 'build', command: 'cp answer built' },
    TEST_GATE,
  ];
  return inJob(project({ ...FILES, '.gitignore': 'built\n' }), { config: { gates } }, async (bench) => {
    await bench.turn(`${FIX} && cp answer built && ${addTest('grep 42 built')}`);
    expect((await finish(bench)).proof.outcome).toBe('fails');
  });
});

test('the proof has the base’s dependencies, and the work’s are put back', () => {
  const files = { ...FILES, 'package.json': '{}\n', '.gitignore': 'installed\n' };
  const config = { gates: [TEST_GATE], setup: 'cp package.json installed' };
  return inJob(project(files), { config }, async (bench) => {
    await bench.turn(`echo '{"dependencies":{"six":"1"}}' > package.json && ${addTest('grep six installed')}`);
    await bench.job.gates.install(await bench.job.git.treeOf(bench.progress.head), bench.job.signal);
    const { proof, diff } = await finish(bench);
    expect([proof.outcome, diff.warnings[0].items]).toEqual(['fails', [{ path: 'package.json', detail: 'adds six' }]]);
    expect(bench.run('cat installed')).toContain('six');
  });
});

test('a later loop replaces the account and keeps earlier verdicts, until the work is merged', () =>
  inJob(project(FILES), { criteria: ['It is 42', 'It is fast', 'It is neat'] }, async (bench) => {
    await bench.turn(FIX);
    const first = await finish(bench, 'Correct the answer.\n1. met: grep\n2. met: time');
    await bench.turn('rm test/old.sh');
    const second = await finish(bench, 'Correct it, and drop a test.\n1. met: grep again', first);
    expect(second.accounts.map(({ text }) => text)).toEqual(['Correct it, and drop a test.']);
    expect(second.criteria.map(({ verdict, from }) => [verdict?.evidence, from])).toEqual([
      ['grep again', null],
      ['time', first.commit],
      [undefined, null],
    ]);
    expect(second.diff.warnings).toEqual([
      { kind: 'deleted_tests', count: 1, items: [{ path: 'test/old.sh', detail: '' }] },
      { kind: 'no_verdict', count: 1, items: [{ path: '', detail: 'It is neat' }] },
    ]);

    bench.progress = { ...bench.progress, base: bench.progress.head };
    await bench.turn('head -c 2000000 /dev/zero > big.test.js');
    const third = await finish(bench, 'Something else.', second);
    expect([third.accounts.length, third.criteria[1].verdict]).toEqual([1, null]);
    expect(third.diff).toMatchObject({ files: 1, warnings: [{ kind: 'no_verdict', count: 3 }, { kind: 'unread' }] });
  }));
