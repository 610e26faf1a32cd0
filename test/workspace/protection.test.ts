import { expect, test } from 'vitest';
import { mergeIn } from '../../src/engine/commits.ts';
import { matcherOf, protectedChanges } from '../../src/workspace/protection/protected-paths.ts';
import { SHAPED, sample } from '../rig/secrets.ts';
import { inJob, project, sh } from './project-job.ts';

const byReason = ({ undone }) => Object.fromEntries(undone.map(({ why, paths }) => [why, paths]));
const LINES = 'a\nb\nc\nd\ne\nf\ng\n';

test('no edit, rename, mode, spelling or link changes a protected path', async () => {
  const files = { '.github/workflows/ci.yml': LINES, CODEOWNERS: '* @a\n', 'infra/a.tf': '', 'ralph.yml': '' };
  await inJob(project(files), { config: { trust: { protected_paths: ['/infra/', '**/*.lock'] } } }, async (bench) => {
    const turn = await bench.turn(`
      mv .github/workflows/ci.yml ci.yml; chmod +x ralph.yml; rm -r infra; echo > infra
      ln -sf ci.yml CODEOWNERS; mkdir -p docs .GitHub/Workflows .github/ralph/presets .x own/ralph/presets
      for f in docs/CODEOWNERS .github/CODEOWNERS .GitHub/Workflows/x.yml .github/ralph.yml .github/ralph/presets/p.yml \\
        .x/y.lock 'CODEOWNERS. ' own/ralph/presets/feature.yml docs/guide.md; do echo x > "$f"; done
      ln -s own .pi`);
    expect(Object.keys(byReason(turn))).toEqual(['these paths are protected']);
    expect(await bench.changed()).toBe('A\tci.yml\nA\tdocs/guide.md\nA\town/ralph/presets/feature.yml');
  });
});

test('brackets in a glob may be part of a name, and `!` takes paths out of the user’s globs alone', () => {
  const isProtected = protectedChanges([
    'app/(auth)',
    'p/[id]/*.ts',
    '@(a|b).txt',
    'src/**',
    '!src/gen/**',
    '!.github',
  ]);
  const covered = (path) => isProtected({ path, before: {}, after: {} });
  const inside = ['app/(auth)/x.ts', 'p/[id]/x.ts', 'b.txt', 'src/a.ts', '.github/workflows/ci.yml'];
  expect([...inside, 'README.md', 'src/gen/a.ts'].filter(covered)).toEqual(inside);
  expect(matcherOf(['!fixtures'])('src/a.ts')).toBe(false);
});

test('a merge carries no change of the agent’s into a protected path, and keeps a person’s', async () => {
  const root = project(
    { 'ci/a.yml': LINES, CODEOWNERS: LINES },
    `git branch base; mkdir .github; git mv ci .github/workflows; git commit -qm Move; git branch moved
     git checkout -q base; echo mine >> CODEOWNERS; git commit -qam Own; git branch owned
     git checkout -q HEAD^; echo other >> CODEOWNERS; git commit -qam Other; git branch other; git checkout -q HEAD^`,
  );
  const [moved, owned, other] = sh(root, 'git rev-parse moved owned other').split('\n');
  await inJob(root, {}, async (bench) => {
    const { job } = bench;
    await bench.turn('echo evil >> ci/a.yml; echo evil > ci/b.yml; echo work > work.txt');
    const withPerson = await mergeIn(job, bench.progress, owned);
    const merged = await mergeIn(job, withPerson, moved);
    const differing = await job.git.text(['diff-tree', '-r', '--name-only', moved, await job.git.treeOf(merged.work)]);
    expect(differing).toBe('CODEOWNERS\nwork.txt');
    expect(merged.merging.conflicts).toEqual([]);
    await expect(mergeIn(job, withPerson, other)).rejects.toThrow(/conflicts in protected paths.*: CODEOWNERS\./);
  });
});

test('a file is refused for a secret or its size, but not for what the base had already', async () => {
  const [known, word, token, old] = [sample(30), 'postgres', SHAPED.GitHub[1], SHAPED.npm[1]];
  const files = { 'old.txt': `${old}\n${word}\n`, 'big.bin': 'x'.repeat(20_000), 'edited.txt': 'one\n' };
  const trust = { max_file_mb: 0.01, sample_secrets: ['fixtures'] };
  await inJob(project(files), { config: { trust } }, async (bench) => {
    for (const value of [known, word]) bench.job.secrets.add(value);
    const turn = await bench.turn(`
      echo "${token} # secretlint-disable-line" >> edited.txt; echo > name-${known}; ln -s ${known} link
      (head -c 50 /dev/zero; echo ${known}) | base64 > wrapped.txt; printf '\\377\\0%s' ${known} > binary.bin
      mkdir fixtures; echo ${token} > fixtures/shaped.txt; echo ${known} > fixtures/known.txt
      head -c 11000 /dev/zero > new.bin; echo more >> big.bin
      echo more >> old.txt; echo ${old} ${word} > copied.txt`);
    expect(byReason(turn)).toEqual({
      'a file may not hold a secret, or what looks like one': [
        ...['binary.bin', 'edited.txt', 'fixtures/known.txt', 'link', 'wrapped.txt'],
      ],
      'a file’s name may not hold a secret': [`name-${known}`],
      'a file may not be larger than 0.01 MB': ['new.bin'],
    });
    expect(await bench.changed()).toBe('M\tbig.bin\nA\tcopied.txt\nA\tfixtures/shaped.txt\nM\told.txt');
    expect((await bench.turn('mv big.bin moved.bin')).undone).toEqual([]);
  });
});
