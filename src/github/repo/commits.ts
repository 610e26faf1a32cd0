import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { GitHub } from '../client/connect.ts';

/** GitHub lists no more files of a comparison. */
const FILES_COMPARED = 300;
const COMMITS_SEARCHED = 100;

/** Stands for the lines that `head` adds and removes since it parted from `start`, wherever in their files those now lie. */
export async function readDiffDigest(github: GitHub, start: string, head: string): Promise<string> {
  const file = z.object({
    filename: z.string(),
    status: z.string(),
    sha: z.string().nullable(),
    patch: z.string().optional(),
  });
  const route = 'GET /repos/{owner}/{repo}/compare/{basehead}';
  const found = await github.api.find(
    route,
    { basehead: `${start}...${head}`, per_page: 1 },
    z.object({ files: z.array(file) }),
  );
  if (!found || found.files.length >= FILES_COMPARED) return head;
  const changes = found.files.map(({ filename, status, sha, patch }) => [
    filename,
    status,
    patch?.match(/^[-+].*/gm) ?? sha,
  ]);
  return createHash('sha256').update(JSON.stringify(changes)).digest('hex').slice(0, 24);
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
