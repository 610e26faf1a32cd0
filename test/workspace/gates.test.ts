import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { inJob, project } from './project-job.ts';

/** Runs the gates on the bench's last commit. */
async function check({ job, progress }, { passes = [], ...options } = {}) {
  const tree = await job.git.treeOf(progress.head);
  await job.copy.reset(tree, progress.head);
  return job.gates.check(tree, passes, job.signal, options);
}

const names = (list) => list.map(({ name }) => name);

test('the gates stop at the first failure, unless told to keep going', () =>
  inJob(project({ a: '' }), { config: { gates: ['exit 1', 'true', 'exit 2'] } }, async (bench) => {
    expect(names((await check(bench)).results)).toEqual(['exit 1']);
    const { results, failures } = await check(bench, { keepGoing: true });
    expect(results.map(({ status }) => status)).toEqual(['failed', 'passed', 'failed']);
    expect(names(failures)).toEqual(['exit 1', 'exit 2']);
  }));

test('no gate runs after a set-up command that failed', () =>
  inJob(project({ a: '' }), { config: { setup: 'exit 3', gates: ['true', 'exit 1'] } }, async (bench) => {
    const { results, failures } = await check(bench, { keepGoing: true });
    expect([names(results), names(failures)]).toEqual([['setup'], ['setup']]);
  }));

test('a gate runs in its folder, which must be one of the project’s', () => {
  const root = project(
    { 'my $app/here': '' },
    'ln -s "my \\$app" inside && ln -s /etc outside && git add -A && git commit -qm Link',
  );
  const gates = ['my $app', 'inside', 'missing', 'outside', '.'].map((cwd) => ({ cwd, command: 'ls\ntest -e here' }));
  return inJob(root, { config: { gates } }, async (bench) => {
    const { results, failures } = await check(bench, { keepGoing: true });
    expect(results.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed', 'failed', 'failed']);
    expect(failures.slice(0, 2).map(({ cwd, output }) => [cwd, output])).toEqual([
      ['missing', 'The cwd of this gate, missing, is not a folder in the project.\n[exit code 1]'],
      ['outside', 'The cwd of this gate, outside, is not a folder in the project.\n[exit code 1]'],
    ]);
  });
});

test('a pass stored for the root still counts there, and not in a folder', () =>
  inJob(project({ 'api/a': '' }), { config: { gates: [{ command: 'true', cwd: 'api' }, 'true'] } }, async (bench) => {
    const definition = JSON.stringify([await bench.job.git.treeOf(bench.base), 'true', 900, undefined]);
    const stored = createHash('sha256').update(definition).digest('hex').slice(0, 24);
    const { results } = await check(bench, { passes: [stored] });
    expect(results.map(({ status }) => status)).toEqual(['passed', 'remembered']);
  }));

test('a gate that passed runs again when a later one has to, since that may need what it built', () =>
  inJob(project({ a: '' }), { config: { gates: ['touch built', 'cat built && exit 7'] } }, async (bench) => {
    const { passes } = await check(bench);
    expect((await check(bench, { passes })).failures[0].output).toBe('[exit code 7]');
  }));

test('what a gate does to tracked files is undone before the next, which still finds its new files', () => {
  const files = { changed: 'old\n', deleted: '', touched: 'same\n', '.gitignore': 'ignored\n' };
  const gates = [
    { name: 'format', command: 'echo new >changed; rm deleted; echo same >touched; touch built ignored' },
    { name: 'test', command: 'grep old changed && ls deleted built ignored' },
  ];
  return inJob(project(files), { config: { gates } }, async (bench) => {
    const { results, failures, rewrites, passes } = await check(bench);
    expect(failures).toEqual([]);
    expect(rewrites).toMatchObject([{ name: 'format', paths: ['changed', 'deleted'] }]);
    expect(results.map(({ rewrote }) => rewrote?.count)).toEqual([2, undefined]);
    expect((await check(bench, { passes })).rewrites).toEqual(rewrites);
    await bench.turn('echo work >work');
    expect(await bench.changed()).toBe('A\twork');
  });
});

test('a file committed against its own attributes is not taken for a rewrite', () => {
  const root = project(
    { 'dos.txt': 'a\r\n' },
    'echo "*.txt text" >.gitattributes && git add .gitattributes && git commit -qm Text',
  );
  return inJob(root, { config: { gates: ['touch -d tomorrow dos.txt'] } }, async (bench) => {
    expect(await check(bench)).toMatchObject({ failures: [], rewrites: [] });
  });
});

test('dependencies that the set-up command installs survive, and what is added to them later is not work', () => {
  const config = { setup: 'mkdir .venv made && touch .venv/lib.py made/types.ts', gates: ['true'] };
  return inJob(project({ a: '' }), { config }, async (bench) => {
    await bench.turn('touch .venv/lib.pyc made/own.ts');
    expect(await bench.changed()).toBe('A\tmade/own.ts');
    expect(bench.run('ls .venv')).toBe('lib.py\nlib.pyc');
  });
});

test('a gate that trips over an earlier build is run again without it, and nothing else is removed', () => {
  const config = {
    setup: 'mkdir -p generated && touch generated/a',
    gates: [
      'sleep 0.02; mkdir -p cache && echo run >>cache/runs',
      'echo generated/a cache/runs; ! ls dist/*.js 2>/dev/null',
      'mkdir -p dist other && touch dist/a.js && echo run >>other/runs',
    ],
  };
  return inJob(project({ '.gitignore': 'generated\ncache\ndist\nother\n' }), { config }, async (bench) => {
    await check(bench);
    expect((await check(bench)).failures).toEqual([]);
    expect(bench.run('cat generated/a cache/runs | wc -l; wc -l <other/runs').split(/\s+/)).toEqual(['3', '2']);
    expect(bench.events.filter(({ type }) => type === 'agent.notice')).toMatchObject([
      { text: expect.stringContaining('"dist/"') },
    ]);
  });
});
