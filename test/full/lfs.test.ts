import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GIT_ENV } from '../rig/project.ts';
import { inJob, project, sh } from '../workspace/project-job.ts';

/** A project with two files in LFS, and a clone that has only their pointers. */
function lfsProject() {
  const root = project(
    { 'a.txt': 'a\n' },
    `git lfs install --local && git lfs track '*.bin' && echo picture > logo.bin && echo sound > beep.bin
    git add -A && git commit -qm Assets`,
  );
  sh(root, 'git clone -q . ../pointers', { ...GIT_ENV, GIT_LFS_SKIP_SMUDGE: '1' });
  return { content: root, pointers: join(root, '../pointers') };
}

test.each([
  ['content', /^picture\n$/],
  ['pointers', /^version https:\/\/git-lfs/],
])('a checkout with LFS %s keeps them, and no pointer to missing content is committed', (kind, logo) =>
  inJob(lfsProject()[kind], {}, async ({ turn, changed, file, run }) => {
    const first = await turn('echo "seen $(cat logo.bin)" > seen && touch *.bin && git add -A && git commit -qm See');
    expect(first.undone).toEqual([]);
    expect((await file('seen')).slice('seen '.length)).toMatch(logo);
    expect(await changed()).toBe('A\tseen');

    const { undone } = await turn('echo other > logo.bin && echo new > new.bin && mv beep.bin moved.bin');
    expect(undone).toEqual([{ why: 'Ralph cannot upload files to Git LFS', paths: ['logo.bin', 'new.bin'] }]);
    expect(await changed()).toBe('D\tbeep.bin\nA\tmoved.bin\nA\tseen');
    expect(await file('moved.bin')).toMatch(/^version https:\/\/git-lfs.*\noid sha256:\w{64}\nsize 6\n$/);
    expect(`${run('cat logo.bin')}\n`).toMatch(logo);
    expect(run('git status --porcelain')).toBe('');
  }),
);

test('attributes in a folder count for all that lies below it, and so do the agent’s own', () => {
  const root = project({ 'art/.gitattributes': '*.png filter=lfs -text\n' });
  return inJob(root, {}, async ({ turn }) => {
    const { undone } = await turn('mkdir art/new && echo picture | tee art/new/logo.png > plain.png');
    expect(undone).toEqual([{ why: 'Ralph cannot upload files to Git LFS', paths: ['art/new/logo.png'] }]);
    const own = await turn('mkdir data && echo "*.bin filter=lfs" > data/.gitattributes && echo model > data/m.bin');
    expect(own.undone).toMatchObject([{ paths: ['data/m.bin'] }]);
  });
});
