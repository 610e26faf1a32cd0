import * as z from 'zod';
import { isBot, type Login } from '../../story/act.ts';
import type { Comment, Issue, LabelEvent } from '../../story/issue.ts';
import type { Repository } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { type Connection, connection, PAGE, readPages } from '../client/paging.ts';
import { COMMENT, commentFields, completeComments, time, toComment, WHO, who } from './comments.ts';
import { isHiddenLink, linkFields, STORY_LINKS, toLinks } from './links.ts';

const LATEST = 100;
const FIELDS = `id title body closed locked createdAt lastEditedAt editor { ...Who } author { ...Who }
  userContentEdits(first: 100) { nodes { editedAt editor { ...Who } } }
  labels(first: 100) { nodes { name } }
  comments(first: 100, after: $comments) @skip(if: $latestOnly) { nodes { ${COMMENT} } ${PAGE} }
  latest: comments(last: ${LATEST}) @include(if: $latestOnly) { totalCount nodes { ${COMMENT} } }
  timelineItems(first: 100, after: $events, itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt actor { ...Who } label { name } }
      ... on UnlabeledEvent { createdAt actor { ...Who } label { name } }
      ... on RenamedTitleEvent { createdAt actor { ...Who } }
      ... on ReopenedEvent { createdAt actor { ...Who } }
    }
    ${PAGE}
  }`;

const QUERY = `query Story($owner: String!, $repo: String!, $number: Int!, $latestOnly: Boolean!, $comments: String, $events: String) {
  repository(owner: $owner, name: $repo) {
    issue: issueOrPullRequest(number: $number) {
      ... on Issue { stateReason ${FIELDS} ${STORY_LINKS} }
      ... on PullRequest { headRefName isCrossRepository headRepository { pushedAt } ${FIELDS} }
    }
  }
}
${WHO}`;

const label = z.object({ name: z.string() });
const issueSchema = linkFields.extend({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  closed: z.boolean(),
  stateReason: z.string().nullish(),
  locked: z.boolean(),
  headRefName: z.string().optional(),
  isCrossRepository: z.boolean().default(false),
  lastEditedAt: time.nullable(),
  editor: who,
  author: who,
  headRepository: z.object({ pushedAt: time.nullable() }).nullish(),
  createdAt: time,
  userContentEdits: z.object({ nodes: z.array(z.object({ editedAt: time, editor: who })) }).nullable(),
  labels: z.object({ nodes: z.array(label) }),
  comments: connection(commentFields).optional(),
  latest: z.object({ totalCount: z.number(), nodes: z.array(commentFields) }).optional(),
  timelineItems: connection(z.object({ __typename: z.string(), createdAt: time, actor: who, label: label.optional() })),
});
const shape = z
  .object({ repository: z.object({ issue: issueSchema.nullable() }) })
  .transform((data) => data.repository.issue);

/**
 * An issue or pull request with all its comments and label events. Undefined when there is none of that number. With the
 * comments of an `earlier` reading, a long thread is read again only at its end, which misses edits further up.
 */
export async function readIssue(
  github: GitHub,
  number: number,
  earlier: readonly Comment[] = [],
): Promise<Issue | undefined> {
  const pages = await readPages(
    github,
    { query: QUERY, variables: { number, latestOnly: earlier.length > LATEST }, shape, tolerated: isHiddenLink },
    (page): Record<string, Connection<unknown>> =>
      page ? { ...(page.comments && { comments: page.comments }), events: page.timelineItems } : {},
  );
  const issue = pages.at(-1);
  if (!issue) return undefined;
  const timeline = pages.flatMap((page) => page?.timelineItems.nodes ?? []);
  const events = (type: string): LabelEvent[] =>
    timeline
      .filter((event) => event.__typename === type)
      .map(({ createdAt, actor, label }) => ({ at: createdAt, by: actor, label: label?.name ?? '' }));
  const { latest } = issue;
  const fresh = (latest?.nodes ?? pages.flatMap((page) => page?.comments?.nodes ?? [])).map((node) => toComment(node));
  const kept = latest ? commentsBefore(fresh, earlier, latest.totalCount) : [];
  if (!kept) return readIssue(github, number);
  await completeComments(github, fresh);
  return {
    number,
    nodeId: issue.id,
    title: issue.title,
    body: issue.body,
    open: !issue.closed,
    locked: issue.locked,
    source:
      issue.headRefName === undefined
        ? undefined
        : {
            branch: issue.headRefName,
            fork: issue.isCrossRepository,
            pushedAt: issue.headRepository?.pushedAt ?? undefined,
          },
    author: issue.author,
    labels: issue.labels.nodes.map(({ name }) => name),
    links: toLinks(github, issue),
    labelEvents: events('LabeledEvent'),
    unlabelEvents: events('UnlabeledEvent'),
    isReopened: issue.stateReason === 'REOPENED',
    reopenedAt: events('ReopenedEvent').at(-1)?.at,
    edits: [
      ...(issue.lastEditedAt === null ? [] : [{ at: issue.lastEditedAt, by: issue.editor }]),
      ...events('RenamedTitleEvent'),
      // The oldest entry is the text as it was first posted.
      ...(issue.userContentEdits?.nodes ?? []).flatMap(({ editedAt, editor }) =>
        editedAt > issue.createdAt ? { at: editedAt, by: editor } : [],
      ),
    ],
    comments: [...kept, ...fresh],
  };
}

/** The comments of an `earlier` reading that precede the `latest`. Undefined if any may be missing, or deleted. */
export function commentsBefore(
  latest: readonly Comment[],
  earlier: readonly Comment[],
  total: number,
): Comment[] | undefined {
  const overlap = earlier.findIndex(({ id }) => id === latest[0]?.id);
  return overlap >= 0 && overlap + latest.length === total ? earlier.slice(0, overlap) : undefined;
}

/** By the permission API. An author's association with the repository says nothing about what they may do. */
export async function canWrite(github: Repository, username: Login): Promise<boolean> {
  if (isBot(username)) return false;
  const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
  const found = await github.api.find(route, { username }, z.object({ permission: z.string() }));
  return found?.permission === 'admin' || found?.permission === 'write';
}
