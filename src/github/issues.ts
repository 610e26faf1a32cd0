import * as z from 'zod';
import type { Act, Issue, Login } from '../backlog/issue.ts';
import { type Repository, within } from './api.ts';

const MAX_PAGES = 100;
const ACTIONS_BOT = 'github-actions[bot]';

const ISSUE = `query Story($owner: String!, $repo: String!, $number: Int!, $comments: String, $events: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      title body state lastEditedAt editor { ...Who }
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $comments) {
        nodes { fullDatabaseId body viewerDidAuthor author { ...Who } }
        pageInfo { hasNextPage endCursor }
      }
      timelineItems(first: 100, after: $events, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
        nodes {
          ... on LabeledEvent { id createdAt actor { ...Who } label { name } }
          ... on RenamedTitleEvent { id createdAt actor { ...Who } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}
fragment Who on Actor { __typename login }`;

const LABELLED = `query Stories($owner: String!, $repo: String!, $labels: [String!], $state: IssueState!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(first: 100, after: $after, labels: $labels, states: [$state], orderBy: { field: CREATED_AT, direction: ASC }) {
      nodes { number }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

/** GraphQL leaves the suffix off a bot's login, which would let it pass for the user of that name. */
const who = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor?.__typename === 'Bot' ? `${actor.login.replace(/\[bot\]$/, '')}[bot]` : actor?.login));
const time = z.string().transform(Date.parse);
const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
const label = z.object({ name: z.string() });

const issueSchema = z.object({
  title: z.string(),
  body: z.string(),
  state: z.string(),
  lastEditedAt: time.nullable(),
  editor: who,
  labels: z.object({ nodes: z.array(label) }),
  comments: z.object({
    nodes: z.array(
      z.object({ fullDatabaseId: z.coerce.number(), body: z.string(), viewerDidAuthor: z.boolean(), author: who }),
    ),
    pageInfo,
  }),
  timelineItems: z.object({
    nodes: z.array(z.object({ id: z.string(), createdAt: time, actor: who, label: label.optional() })),
    pageInfo,
  }),
});

/** An issue with all its comments and label events. Undefined when the number is not an issue's. */
export async function readIssue(github: Repository, number: number): Promise<Issue | undefined> {
  const shape = z.object({ repository: z.object({ issue: issueSchema.nullable() }) });
  const pages: z.infer<typeof issueSchema>[] = [];
  const cursors: { comments: string | null; events: string | null } = { comments: null, events: null };
  while (pages.length < MAX_PAGES) {
    const { issue } = (await github.api.graphql(ISSUE, within(github, { number, ...cursors }), shape)).repository;
    if (!issue) return undefined;
    pages.push(issue);
    if (!issue.comments.pageInfo.hasNextPage && !issue.timelineItems.pageInfo.hasNextPage)
      return assemble(number, issue, pages);
    cursors.comments = issue.comments.pageInfo.endCursor ?? cursors.comments;
    cursors.events = issue.timelineItems.pageInfo.endCursor ?? cursors.events;
  }
  throw new Error(`Issue #${number} has more than ${MAX_PAGES * 100} comments or events, which is past Ralph's limit.`);
}

function assemble(number: number, issue: z.infer<typeof issueSchema>, pages: z.infer<typeof issueSchema>[]): Issue {
  const events = pages.flatMap((page) => page.timelineItems.nodes);
  const renamed = events.findLast((event) => !event.label);
  const edits: Act[] = [
    ...(issue.lastEditedAt === null ? [] : [{ at: issue.lastEditedAt, by: issue.editor }]),
    ...(renamed ? [{ at: renamed.createdAt, by: renamed.actor }] : []),
  ];
  return {
    number,
    title: issue.title,
    body: issue.body,
    open: issue.state === 'OPEN',
    labels: issue.labels.nodes.map(({ name }) => name),
    labelEvents: events.flatMap(({ id, createdAt, actor, label }) =>
      label ? { id, at: createdAt, by: actor, label: label.name } : [],
    ),
    edits,
    // Comments from before a repository moved to an App token are still Ralph's.
    comments: pages
      .flatMap((page) => page.comments.nodes)
      .map((comment) => ({
        id: comment.fullDatabaseId,
        body: comment.body,
        own: comment.viewerDidAuthor || comment.author === ACTIONS_BOT,
      })),
  };
}

/** The numbers of the issues that have any of these labels, oldest first. */
export async function listLabelled(
  github: Repository,
  labels: readonly string[],
  state: 'OPEN' | 'CLOSED',
): Promise<number[]> {
  const shape = z.object({
    repository: z.object({ issues: z.object({ nodes: z.array(z.object({ number: z.number() })), pageInfo }) }),
  });
  const numbers: number[] = [];
  for (let after: string | null = null, more = labels.length > 0; more; ) {
    const { issues }: z.infer<typeof shape>['repository'] = (
      await github.api.graphql(LABELLED, within(github, { labels, state, after }), shape)
    ).repository;
    numbers.push(...issues.nodes.map((issue) => issue.number));
    [after, more] = [issues.pageInfo.endCursor, issues.pageInfo.hasNextPage];
  }
  return numbers;
}

/** By the permission API. An author's association with the repository says nothing about what they may do. */
export async function canWrite(github: Repository, username: Login): Promise<boolean> {
  if (username.endsWith('[bot]')) return false;
  const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
  const found = await github.api.find(route, within(github, { username }), z.object({ permission: z.string() }));
  return found?.permission === 'admin' || found?.permission === 'write';
}
