import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { GraphqlRefusal, ignoreStatus, type Repository, statusOf } from '../client/api.ts';

const NO_COMMIT = '0'.repeat(40);
const SWAP_TRIES = 3;
const UPDATE_REF = `mutation Swap($repository: ID!, $update: RefUpdate!) {
  updateRefs(input: { repositoryId: $repository, refUpdates: [$update] }) { clientMutationId }
}`;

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

/** Whether `commit` has `ancestor` in its history. */
export async function hasAncestor(github: Repository, commit: string, ancestor: string): Promise<boolean> {
  const route = 'GET /repos/{owner}/{repo}/compare/{basehead}';
  const shape = z.object({ behind_by: z.number() });
  // Commits with nothing in common get a 404. The first page would come with the whole diff.
  const found = await github.api.find(route, { basehead: `${ancestor}...${commit}`, per_page: 1, page: 2 }, shape);
  return found?.behind_by === 0;
}

export interface RefChange {
  /** The repository's node id. */
  repository: string;
  ref: string;
  /** What the ref must hold; undefined when it must not exist. */
  parent: string | undefined;
}

/** Points the ref at a new commit that holds one file. Returns that, or undefined when someone else moved the ref first. */
export async function advanceRef(
  github: Repository,
  change: RefChange & { path: string; content: string; message: string },
): Promise<string | undefined> {
  const { parent, path, content, message } = change;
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
  return (await compareAndSwap(github, change, sha)) ? sha : undefined;
}

/** By GraphQL, since REST checks for a fast-forward only on branches. */
async function compareAndSwap(
  github: Repository,
  { repository, ref, parent }: RefChange,
  commit: string,
): Promise<boolean> {
  const update = { name: ref, beforeOid: parent ?? NO_COMMIT, afterOid: commit, force: false };
  const shape = z.object({ updateRefs: z.object({}) });
  for (let tried = 1; ; tried++) {
    try {
      await github.api.graphql(UPDATE_REF, { repository, update }, shape);
      return true;
    } catch (error) {
      // A lost race is worded like any internal error, and a response can be lost, so the ref itself is asked.
      const held = await readRef(github, ref);
      if (held !== parent) return held === commit;
      if (!(error instanceof GraphqlRefusal) || tried === SWAP_TRIES) throw error;
      await sleep(250 * tried);
    }
  }
}
