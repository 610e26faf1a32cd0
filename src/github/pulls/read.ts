import * as z from 'zod';
import type { PullRequest, Review, Thread } from '../../story/issue.ts';
import type { Repository } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { connection, PAGE, readPages } from '../client/paging.ts';
import { COMMENT, commentFields, completeComments, time, toComment, WHO, who } from '../issues/comments.ts';

/** What a pull request's summary shares with its full reading. */
export const PULL_STATE = `state isDraft headRefOid
  mergeable mergeStateStatus reviewDecision autoMergeRequest { enabledAt } isMergeQueueEnabled isInMergeQueue
  timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) { nodes { ... on RemovedFromMergeQueueEvent { createdAt } } }`;

const PULL = `{
  number id createdAt closedAt mergeCommit { oid } baseRefName title body locked isCrossRepository headRef { target { oid } } ${PULL_STATE}
  labels(first: 100) { nodes { name } }
  readied: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
  drafted: timelineItems(last: 1, itemTypes: [CONVERT_TO_DRAFT_EVENT]) { nodes { ... on ConvertToDraftEvent { createdAt actor { ...Who } } } }
  changes: timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, BASE_REF_CHANGED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt label { name } }
      ... on RenamedTitleEvent { createdAt }
      ... on BaseRefChangedEvent { createdAt }
    }
  }
  comments(first: 100, after: $comments) { nodes { ${COMMENT} } ${PAGE} }
  reviews(first: 100, after: $reviews) { nodes { ${COMMENT} state submittedAt } ${PAGE} }
  reviewThreads(first: 100, after: $threads) {
    nodes {
      path line originalLine startLine isResolved
      opening: comments(first: 1) { nodes { ...ThreadComment diffHunk } }
      latest: comments(last: 100) { nodes { ...ThreadComment } }
    }
    ${PAGE}
  }
}`;
const pullQuery = (variable: string, field: string): string =>
  `query Pull($owner: String!, $repo: String!, ${variable}, $comments: String, $reviews: String, $threads: String) {
  repository(owner: $owner, name: $repo) { ${field} }
}
fragment ThreadComment on PullRequestReviewComment { ${COMMENT} pullRequestReview { fullDatabaseId submittedAt } }
${WHO}`;
const BY_NUMBER = pullQuery('$number: Int!', `pullRequest(number: $number) ${PULL}`);
const BY_BRANCH = pullQuery(
  '$branch: String!',
  `pullRequests(headRefName: $branch, first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { totalCount nodes ${PULL} }`,
);

const submitted = { submittedAt: time.nullable() };
const threadComments = z.object({
  nodes: z.array(
    commentFields.extend({
      diffHunk: z.string().optional(),
      pullRequestReview: z.object({ ...submitted, fullDatabaseId: z.coerce.number() }).nullable(),
    }),
  ),
});
const threadSchema = z.object({
  path: z.string(),
  line: z.number().nullable(),
  originalLine: z.number().nullable(),
  startLine: z.number().nullable(),
  isResolved: z.boolean(),
  opening: threadComments,
  latest: threadComments,
});
export const verdict = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['approved', 'changes_requested', 'dismissed', 'commented']).catch('commented'));
export const pullStateFields = z.object({
  state: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['open', 'closed', 'merged'])),
  isDraft: z.boolean(),
  headRefOid: z.string(),
  mergeable: z.string(),
  mergeStateStatus: z.string(),
  reviewDecision: z.string().nullable(),
  autoMergeRequest: z.object({}).nullable(),
  isMergeQueueEnabled: z.boolean(),
  isInMergeQueue: z.boolean(),
  timelineItems: z.object({ nodes: z.array(z.object({ createdAt: time })) }),
});
const changeSchema = z.object({
  __typename: z.string(),
  createdAt: time,
  label: z.object({ name: z.string() }).optional(),
});
const pullSchema = pullStateFields.extend({
  number: z.number(),
  id: z.string(),
  isCrossRepository: z.boolean(),
  headRef: z.object({ target: z.object({ oid: z.string() }) }).nullable(),
  createdAt: time,
  closedAt: time.nullable(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
  baseRefName: z.string(),
  title: z.string(),
  body: z.string(),
  labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }).nullable(),
  readied: z.object({ nodes: z.array(z.object({ createdAt: time })) }),
  drafted: z.object({ nodes: z.array(z.object({ createdAt: time, actor: who })) }),
  changes: z.object({ nodes: z.array(changeSchema) }),
  locked: z.boolean(),
  comments: connection(commentFields),
  reviews: connection(commentFields.extend({ ...submitted, state: verdict })),
  reviewThreads: connection(threadSchema),
});
const shape = z
  .object({ repository: z.object({ pullRequest: pullSchema }) })
  .transform((data) => data.repository.pullRequest);

/** A pull request with all that has been written on it. Reviews that are still drafts are left out. */
export async function readPull(github: GitHub, number: number): Promise<PullRequest> {
  const pages = await readPages(github, { query: BY_NUMBER, variables: { number }, shape }, (page) => ({
    comments: page.comments,
    reviews: page.reviews,
    threads: page.reviewThreads,
  }));
  return toPull(github, pages);
}

async function toPull(github: GitHub, pages: z.infer<typeof pullSchema>[]): Promise<PullRequest> {
  const pull = pages.reduce((_, page) => page);
  const comments = pages.flatMap((page) => page.comments.nodes).map((node) => toComment(node));
  const reviews = pages
    .flatMap((page) => page.reviews.nodes)
    .flatMap((node): Review[] =>
      node.submittedAt === null ? [] : [{ ...toComment(node, node.submittedAt), verdict: node.state }],
    );
  const threads = pages.flatMap((page) => page.reviewThreads.nodes).flatMap(toThread);
  await completeComments(github, [...comments, ...reviews, ...threads.flatMap((thread) => thread.comments)]);
  const changes = pull.changes.nodes;
  const lastAt = (type: string): number | undefined =>
    changes.findLast(({ __typename }) => __typename === type)?.createdAt;
  return {
    ...toPullState(pull),
    number: pull.number,
    nodeId: pull.id,
    branchHead: pull.headRef?.target.oid ?? null,
    conflictsUnknown: pull.state === 'open' && pull.mergeable === 'UNKNOWN',
    createdAt: pull.createdAt,
    closedAt: pull.closedAt ?? undefined,
    mergeCommit: pull.mergeCommit?.oid,
    baseBranch: pull.baseRefName,
    title: pull.title,
    labels: pull.labels?.nodes.map(({ name }) => name) ?? [],
    labelEvents: changes.flatMap(({ createdAt, label }) => (label ? { label: label.name, at: createdAt } : [])),
    retitledAt: lastAt('RenamedTitleEvent'),
    retargetedAt: lastAt('BaseRefChangedEvent'),
    readyAt: pull.readied.nodes[0]?.createdAt,
    drafted: pull.drafted.nodes.map(({ createdAt, actor }) => ({ at: createdAt, by: actor }))[0],
    body: pull.body,
    locked: pull.locked,
    comments,
    reviews,
    threads,
  };
}

export function toPullState(
  pull: z.infer<typeof pullStateFields>,
): Pick<PullRequest, 'state' | 'draft' | 'head' | 'merging'> {
  return {
    state: pull.state,
    draft: pull.isDraft,
    head: pull.headRefOid,
    merging: {
      conflicted: pull.mergeable === 'CONFLICTING',
      behind: pull.mergeStateStatus === 'BEHIND',
      blocked: pull.mergeStateStatus === 'BLOCKED',
      needsApproval: pull.reviewDecision !== null && pull.reviewDecision !== 'APPROVED',
      automatic: pull.autoMergeRequest !== null,
      queue: pull.isMergeQueueEnabled
        ? { queued: pull.isInMergeQueue, removedAt: pull.timelineItems.nodes[0]?.createdAt }
        : undefined,
    },
  };
}

/** A thread is its first comment and its last hundred. */
function toThread({
  path,
  line,
  originalLine,
  startLine,
  isResolved,
  opening,
  latest,
}: z.infer<typeof threadSchema>): Thread[] {
  const nodes = [...opening.nodes, ...latest.nodes.filter(({ id }) => id !== opening.nodes[0]?.id)];
  const [first, ...rest] = nodes.flatMap((node) => {
    const at = node.pullRequestReview ? node.pullRequestReview.submittedAt : node.createdAt;
    return at === null ? [] : { ...toComment(node, at), review: node.pullRequestReview?.fullDatabaseId };
  });
  return first
    ? [
        {
          path,
          line: line ?? originalLine ?? undefined,
          startLine: startLine ?? undefined,
          hunk: opening.nodes[0]?.diffHunk,
          resolved: isResolved,
          comments: [first, ...rest],
        },
      ]
    : [];
}

/** The open pull request from this branch, or else the newest. */
export async function findPull(github: GitHub, branch: string): Promise<PullRequest | undefined> {
  const newest = z.object({
    repository: z.object({ pullRequests: z.object({ totalCount: z.number(), nodes: z.array(pullSchema) }) }),
  });
  const { totalCount, nodes } = (await github.api.graphql(BY_BRANCH, { branch }, newest)).repository.pullRequests;
  const [pull] = nodes;
  if (!pull) return undefined;
  // A fork can have a branch of the same name, and an older pull request can have been reopened.
  if (!pull.isCrossRepository && (pull.state === 'open' || totalCount === 1)) {
    const whole = [pull.comments, pull.reviews, pull.reviewThreads].every(({ pageInfo }) => !pageInfo.hasNextPage);
    return whole ? toPull(github, [pull]) : readPull(github, pull.number);
  }
  const filter = { head: `${github.owner}:${branch}`, state: 'all', sort: 'created', direction: 'desc' };
  const listed = z.object({ number: z.number(), state: z.string() });
  const pulls = await github.api.list('GET /repos/{owner}/{repo}/pulls', filter, listed);
  const found = pulls.find((pull) => pull.state === 'open') ?? pulls[0];
  return found && readPull(github, found.number);
}

/** The unified diff of each changed file that has one. */
export async function readPatches(github: Repository, pull_number: number): Promise<Map<string, string>> {
  const listed = z.object({ filename: z.string(), patch: z.string().default('') });
  const files = await github.api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', { pull_number }, listed);
  return new Map(files.map(({ filename, patch }) => [filename, patch]));
}
