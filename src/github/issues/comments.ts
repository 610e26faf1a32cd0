import * as z from 'zod';
import { type Comment, MARKER_START, mayHoldCommand } from '../../story/issue.ts';
import type { Repository } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { inBatches } from '../client/paging.ts';

export const ACTIONS_BOT = 'github-actions[bot]';

export const WHO = 'fragment Who on Actor { __typename login }';
export const COMMENT = `id fullDatabaseId body createdAt lastEditedAt isMinimized viewerDidAuthor author { ...Who }
  reactionGroups { content viewerHasReacted }`;

/** GraphQL leaves the suffix off a bot's login, which would let it pass for the user of that name. */
export const who = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor?.__typename === 'Bot' ? `${actor.login.replace(/\[bot\]$/, '')}[bot]` : actor?.login));
export const time = z.string().transform(Date.parse);

export const commentFields = z.object({
  id: z.string(),
  fullDatabaseId: z.coerce.number(),
  body: z.string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  isMinimized: z.boolean(),
  viewerDidAuthor: z.boolean(),
  author: who,
  reactionGroups: z.array(z.object({ content: z.string(), viewerHasReacted: z.boolean() })).nullable(),
});

export function toComment(node: z.infer<typeof commentFields>, at = node.createdAt): Comment {
  // Comments from before a repository moved to an App token are still Ralph's. With a person's token, the marker
  // tells Ralph's comments from that person's own.
  const own = (node.viewerDidAuthor || node.author === ACTIONS_BOT) && node.body.startsWith(MARKER_START);
  return {
    id: node.fullDatabaseId,
    nodeId: node.id,
    by: node.author,
    at,
    body: node.body,
    own,
    editedAt: node.lastEditedAt ?? undefined,
    hidden: node.isMinimized,
    original: node.lastEditedAt === null ? node.body : undefined,
    acknowledged: node.reactionGroups?.some((group) => group.content === 'EYES' && group.viewerHasReacted) ?? false,
  };
}

const ORIGINALS = `query Originals($ids: [ID!]!) {
  nodes(ids: $ids) { id ... on Comment { createdAt userContentEdits(last: 1) { nodes { editedAt diff } } } }
}`;
const revision = z.object({ editedAt: time, diff: z.string().nullable() });
const originalsSchema = z.object({
  nodes: z.array(
    z
      .object({ id: z.string(), createdAt: time, userContentEdits: z.object({ nodes: z.array(revision) }).nullable() })
      .nullable(),
  ),
});

/** Ralph can act under several logins in one repository. Each signs the control ref before it posts. */
async function recogniseOwn(github: GitHub, comments: readonly Comment[]): Promise<void> {
  const marked = comments.filter(({ own, body }) => !own && body.startsWith(MARKER_START));
  if (marked.length === 0) return;
  const { logins } = (await github.controlRef.read()).control;
  for (const comment of marked) comment.own = logins.includes(comment.by ?? '');
}

/** Fills in what takes further requests: which comments are Ralph's, and what edited commands first said. */
export async function completeComments(github: GitHub, comments: readonly Comment[]): Promise<void> {
  await recogniseOwn(github, comments);
  await restoreOriginals(github, comments);
}

/** The first text of one whose history is gone stays unknown. */
async function restoreOriginals(github: Repository, comments: readonly Comment[]): Promise<void> {
  const edited = comments.filter(({ own, original, body }) => !own && original === undefined && mayHoldCommand(body));
  for (const batch of inBatches(edited, 100)) {
    const { nodes } = await github.api.graphql(ORIGINALS, { ids: batch.map(({ nodeId }) => nodeId) }, originalsSchema);
    for (const comment of batch) {
      const node = nodes.find((candidate) => candidate?.id === comment.nodeId);
      comment.original =
        node?.userContentEdits?.nodes.find(({ editedAt }) => editedAt === node.createdAt)?.diff ?? undefined;
    }
  }
}
