import * as z from 'zod';
import type { Push } from '../../story/pull-request/bind-approval.ts';
import { sha256 } from '../../text/hash.ts';
import type { GitHub } from '../client/connect.ts';

const COMPARE = 'GET /repos/{owner}/{repo}/compare/{basehead}';
/** GitHub lists no more files of a comparison. */
const FILES_COMPARED = 300;
const COMMITS_SEARCHED = 100;
const PUSHES_READ = 30;

/**
 * Stands for the lines that `head` adds and removes since it parted from `start`, with the line on either side. A merge that
 * changed one of those would have conflicted.
 */
export async function readDiffDigest(github: GitHub, start: string, head: string): Promise<string> {
  const file = z.object({
    filename: z.string(),
    status: z.string(),
    sha: z.string().nullable(),
    patch: z.string().optional(),
  });
  const found = await github.api.find(
    COMPARE,
    { basehead: `${start}...${head}`, per_page: 1 },
    z.object({ files: z.array(file) }),
  );
  if (!found || found.files.length >= FILES_COMPARED) return head;
  const changes = found.files.map(({ filename, status, sha, patch }) => [
    filename,
    status,
    patch === undefined ? sha : changedLines(patch),
  ]);
  return sha256(JSON.stringify(changes), 24);
}

function changedLines(patch: string): string[] {
  const lines = patch.split('\n');
  const isChange = (i: number): boolean => /^[-+]/.test(lines[i] ?? '');
  return lines.filter((line, i) => !line.startsWith('@@') && [i - 1, i, i + 1].some(isChange));
}

/** The messages of the latest commits up to `commit` that undo something. */
export async function readReverts(github: GitHub, commit: string): Promise<string[]> {
  const query = `query Reverts($owner: String!, $repo: String!, $commit: String!) {
    repository(owner: $owner, name: $repo) {
      object(expression: $commit) { ... on Commit { history(first: ${COMMITS_SEARCHED}) { nodes { message } } } }
    }
  }`;
  const history = z.object({ nodes: z.array(z.object({ message: z.string() })) });
  const { repository } = await github.api.graphql(
    query,
    { commit },
    z.object({ repository: z.object({ object: z.object({ history }).nullable() }) }),
  );
  return (
    repository.object?.history.nodes.map(({ message }) => message).filter((message) => /revert/i.test(message)) ?? []
  );
}

export async function readMergeBase(github: GitHub, base: string, head: string): Promise<string | undefined> {
  const shape = z.object({ merge_base_commit: z.object({ sha: z.string() }) });
  // The first page would come with the whole diff.
  const found = await github.api.find(COMPARE, { basehead: `${base}...${head}`, per_page: 1, page: 2 }, shape);
  return found?.merge_base_commit.sha;
}

/** The latest pushes to a branch, newest first. */
export async function readPushes(github: GitHub, branch: string): Promise<Push[]> {
  const actor = z.object({ login: z.string() }).nullish();
  const shape = z.array(z.object({ after: z.string(), timestamp: z.string(), actor }));
  const query = { ref: `refs/heads/${branch}`, per_page: PUSHES_READ };
  const found = (await github.api.find('GET /repos/{owner}/{repo}/activity', query, shape)) ?? [];
  return found.map(({ after, timestamp, actor }) => ({ to: after, at: Date.parse(timestamp), by: actor?.login }));
}
