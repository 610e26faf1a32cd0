import * as z from 'zod';
import { ignoreStatus, type Repository, statusOf } from '../client/api.ts';

const shaOnly = z.object({ sha: z.string() });

const refSchema = z.object({ ref: z.string(), object: shaOnly });

export async function readRef(github: Repository, ref: string): Promise<string | undefined> {
  return (await readRefIfMoved(github, ref, undefined))?.commit;
}

/** Undefined when the ref still has this ETag. A ref that does not exist has no commit. */
export async function readRefIfMoved(
  github: Repository,
  ref: string,
  etag: string | undefined,
): Promise<{ commit: string | undefined; etag: string | undefined } | undefined> {
  try {
    const fresh = await github.api.ifChanged('GET /repos/{owner}/{repo}/git/ref/{+ref}', named(ref), etag);
    return fresh && { commit: refSchema.parse(fresh.data).object.sha, etag: fresh.etag };
  } catch (error) {
    if (statusOf(error) === 404) return { commit: undefined, etag: undefined };
    throw error;
  }
}

/** The commit of every ref whose name starts with `prefix`. This route has no pages. */
export async function listRefs(github: Repository, prefix: string): Promise<Map<string, string>> {
  const route = 'GET /repos/{owner}/{repo}/git/matching-refs/{+ref}';
  const refs = await github.api.call(route, named(prefix), z.array(refSchema));
  return new Map(refs.map(({ ref, object }) => [ref, object.sha]));
}

export async function deleteRef(github: Repository, ref: string): Promise<void> {
  // With either, it is gone already.
  await github.api.write('DELETE /repos/{owner}/{repo}/git/refs/{+ref}', named(ref)).catch(ignoreStatus(404, 422));
}

function named(ref: string): Record<string, unknown> {
  return { ref: ref.replace(/^refs\//, '') };
}

/**
 * Points `ref` at a new commit that holds one file, by fast-forward from `parent`.
 * Returns that commit, or undefined when someone else moved the ref first.
 */
export async function advanceRef(
  github: Repository,
  change: { ref: string; parent: string | undefined; path: string; content: string; message: string },
): Promise<string | undefined> {
  const { ref, parent, path, content, message } = change;
  const post = (route: string, body: Record<string, unknown>): Promise<{ sha: string }> =>
    github.api.call(route, body, shaOnly, { repeatable: true });
  const tree = await post('POST /repos/{owner}/{repo}/git/trees', {
    tree: [{ path, mode: '100644', type: 'blob', content }],
  });
  const { sha } = await post('POST /repos/{owner}/{repo}/git/commits', {
    message,
    tree: tree.sha,
    parents: parent ? [parent] : [],
  });
  const [route, body] = parent
    ? ['PATCH /repos/{owner}/{repo}/git/refs/{+ref}', { ...named(ref), sha, force: false }]
    : ['POST /repos/{owner}/{repo}/git/refs', { ref, sha }];
  try {
    await github.api.write(route, body);
    return sha;
  } catch (error) {
    if (statusOf(error) !== 422 && statusOf(error) !== 409) throw error;
    // The first try may have gone through, with its response lost.
    return (await readRef(github, ref)) === sha ? sha : undefined;
  }
}
