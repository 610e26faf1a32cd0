import * as z from 'zod';
import type { Login } from '../../story/act.ts';
import { MARKER_START, mayHoldCommand } from '../../story/issue.ts';
import { DASHBOARD_LABEL, STATUS_LABELS } from '../../story/labels.ts';
import { type IssueSummary, type PullSummary, REVIEWS_SUMMARIZED, summarizeIssue } from '../../story/queue/summary.ts';
import { ifSupported } from '../client/api.ts';
import type { GitHub } from '../client/connect.ts';
import { connection, PAGE, readPages } from '../client/paging.ts';
import { PULL_STATE, pullStateFields, toPullState, verdict } from '../pulls/read.ts';
import { time, WHO, who } from './comments.ts';
import { isHiddenLink, LINKS, linkFields, toLinks } from './links.ts';

/** A sweep looks this far back for a command whose event was lost. */
const COMMAND_WINDOW_MS = 24 * 3600_000;
/** Any further pull requests are read one by one. */
const PULLS_SUMMARIZED = 100;
/** GitHub ends a query after ten seconds, and the merge state of many pull requests takes longer. */
const PULLS_A_QUERY = 25;

const SUMMARY = `fragment Summary on Issue {
  number title body closed labels(first: 100) { nodes { name } } comments { totalCount }
  timelineItems(last: 10, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt label { name } } } }
  ${LINKS}
}`;
const PULL_SUMMARY = `{
  ${PULL_STATE} comments { totalCount } reviews(last: ${REVIEWS_SUMMARIZED}) { nodes { state } }
  ${ifSupported(`statusCheckRollup { contexts(first: 100) {
    totalCount nodes { ... on CheckRun { name conclusion } ... on StatusContext { context state } }
  } }`)}
}`;

const ORDER = 'orderBy: { field: CREATED_AT, direction: ASC }';
const QUERY = `query Stories(
  $owner: String!, $repo: String!, $labels: [String!], $statuses: [String!], $first: Boolean!,
  $open: String, $closed: String, $pulls: String
) {
  repository(owner: $owner, name: $repo) {
    open: issues(first: 100, after: $open, labels: $labels, states: [OPEN], ${ORDER}) { nodes { ...Summary } ${PAGE} }
    closed: issues(first: 100, after: $closed, labels: $statuses, states: [CLOSED], ${ORDER}) { nodes { number } ${PAGE} }
    pulls: pullRequests(first: 100, after: $pulls, labels: $statuses, ${ORDER}) { nodes { number } ${PAGE} }
    ... @include(if: $first) {
      dashboards: issues(first: 20, labels: ["${DASHBOARD_LABEL}"], ${ORDER}) {
        nodes { id number body closed viewerDidAuthor author { ...Who } comments { totalCount } }
      }
      reviewed: pullRequests(first: 50, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
        nodes { number reviews(last: 20) { nodes { body submittedAt } } }
      }
    }
  }
}
${SUMMARY}
${WHO}`;

const nodes = <T>(node: z.ZodType<T>): z.ZodType<T[]> =>
  z.object({ nodes: z.array(node) }).transform((list) => list.nodes);
const total = z.object({ totalCount: z.number() }).transform((list) => list.totalCount);
const name = z.object({ name: z.string() }).transform((label) => label.name);
const numbered = connection(z.object({ number: z.number() }));

/** Bodies are dropped page by page, so that a large backlog is never held whole. */
function summaryShape(github: GitHub): z.ZodType<IssueSummary & { closed: boolean }> {
  return linkFields
    .extend({
      number: z.number(),
      title: z.string(),
      body: z.string(),
      closed: z.boolean(),
      labels: nodes(name),
      comments: total,
      timelineItems: nodes(z.object({ createdAt: time, label: name })),
    })
    .transform((issue) => {
      const labelEvents = issue.timelineItems.map(({ createdAt, label }) => ({ at: createdAt, label }));
      const listed = { ...issue, labelEvents, links: toLinks(github, issue) };
      return { ...summarizeIssue(listed, issue.comments, github.url), closed: issue.closed };
    });
}

const rollup = z.object({ contexts: z.object({ totalCount: z.number(), nodes: z.array(z.unknown()) }) });
const pullSummaryShape = pullStateFields
  .extend({ comments: total, reviews: nodes(z.object({ state: verdict })), statusCheckRollup: rollup.nullish() })
  .transform((pull): PullSummary => {
    const { nodes = [], totalCount = 0 } = pull.statusCheckRollup?.contexts ?? {};
    const known = pull.statusCheckRollup !== undefined && totalCount === nodes.length && pull.mergeable !== 'UNKNOWN';
    const checks = nodes.map((check) => JSON.stringify(check)).sort();
    return {
      ...toPullState(pull),
      comments: pull.comments,
      verdicts: pull.reviews.map(({ state }) => state),
      checks: known ? checks.join() : undefined,
    };
  });

const dashboardShape = z.object({
  id: z.string(),
  number: z.number(),
  body: z.string(),
  closed: z.boolean(),
  viewerDidAuthor: z.boolean(),
  author: who,
  comments: total,
});
const reviewedShape = z.object({
  number: z.number(),
  reviews: nodes(z.object({ body: z.string(), submittedAt: time.nullable() })),
});

export interface ListedDashboard {
  id: string;
  number: number;
  body: string;
  closed: boolean;
  viewerDidAuthor: boolean;
  author: Login | undefined;
  comments: number;
}

export interface Listing {
  /** The open issues with a story label or a status label. */
  summaries: IssueSummary[];
  /** Closed issues, and pull requests, that show a status. */
  others: number[];
  /** Issues with the dashboard's label, oldest first. */
  dashboards: ListedDashboard[];
  /** Pull requests with a recent command in a review. */
  commanded: Commanded[];
}

/** An issue or pull request on which a command may have gone unseen. */
export interface Commanded {
  number: number;
  /** When it was written. */
  at: number;
  edited: boolean;
}

/** The backlog, in one request for every hundred stories. */
export async function listBacklog(github: GitHub, labels: readonly string[]): Promise<Listing> {
  const page = z.object({
    open: connection(summaryShape(github)),
    closed: numbered,
    pulls: numbered,
    dashboards: nodes(dashboardShape).optional(),
    reviewed: nodes(reviewedShape).optional(),
  });
  const shape = z.object({ repository: page }).transform((data) => data.repository);
  const variables = { labels: [...labels, ...STATUS_LABELS], statuses: STATUS_LABELS };
  const pages = await readPages(
    github,
    { query: QUERY, variables, shape, tolerated: isHiddenLink },
    ({ open, closed, pulls }) => ({
      open,
      closed,
      pulls,
    }),
  );
  const [first] = pages;
  const since = github.now() - COMMAND_WINDOW_MS;
  return {
    summaries: pages.flatMap(({ open }) => open.nodes),
    others: pages.flatMap(({ closed, pulls }) => [...closed.nodes, ...pulls.nodes]).map(({ number }) => number),
    dashboards: first?.dashboards ?? [],
    commanded: (first?.reviewed ?? []).flatMap(({ number, reviews }) =>
      reviews.flatMap(({ body, submittedAt: at }) =>
        at && at >= since && looksLikeCommand(body) ? { number, at, edited: false } : [],
      ),
    ),
  };
}

export async function readPullSummaries(github: GitHub, numbers: readonly number[]): Promise<Map<number, PullSummary>> {
  const summaries: [number, PullSummary][] = [];
  for (let start = 0; start < Math.min(numbers.length, PULLS_SUMMARIZED); start += PULLS_A_QUERY)
    summaries.push(...(await readPullBatch(github, numbers.slice(start, start + PULLS_A_QUERY))));
  return new Map(summaries);
}

async function readPullBatch(github: GitHub, numbers: readonly number[]): Promise<Map<number, PullSummary>> {
  const fields = numbers.map((number) => `p${number}: pullRequest(number: ${number}) ${PULL_SUMMARY}`);
  const query = `query Pulls($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
  }`;
  const shape = z.object({ repository: z.record(z.string(), pullSummaryShape.nullable()) });
  const { repository } = await github.api.graphql(query, {}, shape);
  return new Map(Object.entries(repository).flatMap(([alias, pull]) => (pull ? [[Number(alias.slice(1)), pull]] : [])));
}

/** Those of these issues that are open. */
export async function readIssueSummaries(github: GitHub, numbers: readonly number[]): Promise<IssueSummary[]> {
  const shape = z.object({ repository: z.record(z.string(), summaryShape(github).nullable()) });
  const summaries: IssueSummary[] = [];
  for (let start = 0; start < numbers.length; start += 100) {
    const fields = numbers
      .slice(start, start + 100)
      .map((number) => `i${number}: issue(number: ${number}) { ...Summary }`);
    const query = `query Children($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
    }
${SUMMARY}`;
    const { repository } = await github.api.graphql(query, {}, shape, isHiddenLink);
    summaries.push(...Object.values(repository).flatMap((summary) => (summary && !summary.closed ? summary : [])));
  }
  return summaries;
}

const commentShape = z.object({
  body: z.string().default(''),
  created_at: z.string(),
  updated_at: z.string(),
  user: z.object({ type: z.string() }).nullish(),
  reactions: z.object({ eyes: z.number() }).optional(),
  issue_url: z.string().optional(),
  pull_request_url: z.string().optional(),
});

/** Where people have lately written commands that nobody has acknowledged, or edited what may have been one. */
export async function listCommanded(github: GitHub): Promise<Commanded[]> {
  const recent = { since: new Date(github.now() - COMMAND_WINDOW_MS).toISOString().replace(/\.\d+/, '') };
  const written = await Promise.all([
    github.api.list('GET /repos/{owner}/{repo}/issues/comments', recent, commentShape),
    github.api.list('GET /repos/{owner}/{repo}/pulls/comments', recent, commentShape),
  ]);
  return written
    .flat()
    .filter(
      ({ user, reactions, created_at, updated_at }) =>
        user?.type !== 'Bot' && (!reactions?.eyes || updated_at !== created_at),
    )
    .filter(({ body }) => looksLikeCommand(body))
    .map((comment) => ({
      number: Number((comment.issue_url ?? comment.pull_request_url)?.split('/').at(-1)),
      at: Date.parse(comment.created_at),
      edited: comment.updated_at !== comment.created_at,
    }));
}

/** Anyone may have written it, so it is not parsed. */
function looksLikeCommand(body: string): boolean {
  return !body.startsWith(MARKER_START) && mayHoldCommand(body);
}
