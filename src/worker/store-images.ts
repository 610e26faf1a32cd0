import type { JobSpec } from '../engine/job.ts';
import type { Git, Identity } from '../git/git.ts';
import { commitTree } from '../git/objects.ts';
import type { Remote } from '../git/remote.ts';
import { evidenceRef } from '../story/refs.ts';

/**
 * Adds a commit of these files to the story's evidence ref. Earlier commits stay beneath it, since a pull request's
 * older versions link to them.
 */
export function imageStore(git: Git, remote: Remote, story: number, author: Identity): JobSpec['storeImages'] {
  const ref = evidenceRef(story);
  return async (files) => {
    const expected = (await remote.heads(ref)).get(ref);
    const parents = expected === undefined ? [] : [expected];
    await remote.fetch(parents);
    const entries = files.map(
      async ({ path, bytes }) =>
        `100644 blob ${await git.text(['hash-object', '-w', '--stdin'], { input: bytes })}\t${path}\n`,
    );
    const tree = await git.text(['mktree'], { input: (await Promise.all(entries)).join('') });
    const commit = await commitTree(git, { tree, parents, message: 'Add images for the pull request', author });
    const result = await remote.push({ stateRef: ref, state: commit, expected });
    if (result.kind !== 'pushed') throw new Error(`GitHub refused the push to ${ref}`);
    return commit;
  };
}
