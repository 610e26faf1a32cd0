import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCheckpoint, writeCheckpoint } from '../../src/git/checkpoint.ts';
import { Git } from '../../src/git/git.ts';
import { GIT_ENV, git } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { sh } from '../workspace/project-job.ts';

const REF = 'refs/ralph/loops/one';
const STATE = { record: { title: 'naïve 🎉' }, history: '{"number":1}\n', notes: { 'a.md': 'one\0two' } };

/** Its names sort on both sides of the state's folder, and one of them is not UTF-8. */
function repository(flags = '') {
  const root = scratchFolder();
  sh(
    root,
    `git init -q ${flags} && mkdir .ralph-state .ralph a && touch .ralph-state/old .ralph/x a/x a.b a0
    touch .ralph-state.txt .ralph-state0 "$(printf 'odd\\377\\n\\tname')" && chmod +x a0 && ln -s a link
    git add -A && git commit -qm One && git update-index --add --cacheinfo "160000,$(git rev-parse HEAD),a-module"
    git commit -qm Two`,
  );
  const store = new Git(join(root, '.git'), GIT_ENV);
  return { root, store, work: git(root, 'rev-parse', 'HEAD') };
}

test.each(['sha1', 'sha256'])('git finds a checkpoint sound, with all its parent’s files, under %s', async (hash) => {
  const { root, store, work } = repository(`--object-format=${hash}`);
  const first = await writeCheckpoint(store, { ...STATE, work }, REF);
  const second = await writeCheckpoint(store, { ...STATE, work }, REF);

  expect(second).not.toBe(first);
  expect(git(root, 'rev-parse', REF, `${REF}^`)).toBe(`${second}\n${work}`);
  expect(sh(root, 'git fsck --strict --no-dangling --no-progress 2>&1')).toBe('');
  expect(
    git(root, 'diff-tree', '-r', '--name-status', work, REF).replaceAll('\t.ralph-state/', ' ').split('\n'),
  ).toEqual([...['A history.jsonl', 'A notes.json', 'D old', 'A record.json']]);
  const { record, history, notes } = await readCheckpoint(store, second);
  expect({ record: JSON.parse(record), history, notes: JSON.parse(notes) }).toEqual(STATE);
});

test('a repository that is shared with a group stays so', async () => {
  const { root, store, work } = repository('--shared=group');
  const commit = await writeCheckpoint(store, { ...STATE, work }, REF);
  expect(statSync(join(root, '.git/objects', commit.slice(0, 2))).mode & 0o2070).toBe(0o2070);
});

test('a ref that cannot be moved is an error with git’s reason, and the next checkpoint goes through', async () => {
  const { root, store, work } = repository();
  const first = await writeCheckpoint(store, { ...STATE, work }, REF);
  const lock = join(root, '.git', `${REF}.lock`);
  writeFileSync(lock, '');
  await expect(writeCheckpoint(store, { ...STATE, work }, REF)).rejects.toThrow(/one\.lock.*File exists/);
  expect(git(root, 'rev-parse', REF)).toBe(first);

  rmSync(lock);
  git(root, 'gc', '--quiet', '--prune=now');
  expect(await writeCheckpoint(store, { ...STATE, work }, REF)).toBe(git(root, 'rev-parse', REF));
});
