import * as z from 'zod';
import type { Login } from '../../story/act.ts';
import { DASHBOARD_LABEL, STATUS_LABELS } from '../../story/labels.ts';
import { type IssueSummary, summarizeIssue } from '../../story/queue/summary.ts';
import type { GitHub } from '../client/connect.ts';
import { connection, inBatches, nodes, PAGE, readPages, total } from '../client/paging.ts';
import { time, WHO, who } from './comments.ts';
import { isHiddenLink, LINKS, linkFields, toLinks } from './links.ts';
import { type Commanded, commandedInReviews, reviewedShape } from './lost-commands.ts';

const SUMMARY = `fragment Summary on Issue {
  number title body closed labels(first: 100) { nodes { name } } comments { totalCount }
  timelineItems(last: 10, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt label { name } } } }
  ${LINKS}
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

const dashboardShape = z.object({
  id: z.string(),
  number: z.number(),
  body: z.string(),
  closed: z.boolean(),
  viewerDidAuthor: z.boolean(),
  author: who,
  comments: total,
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
  /** Pull requests with a recent review that may hold a command. */
  commanded: Commanded[];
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
  return {
    summaries: pages.flatMap(({ open }) => open.nodes),
    others: pages.flatMap(({ closed, pulls }) => [...closed.nodes, ...pulls.nodes]).map(({ number }) => number),
    dashboards: first?.dashboards ?? [],
    commanded: commandedInReviews(first?.reviewed ?? [], github.now()),
  };
}

/** Those of these issues that are open. */
export async function readIssueSummaries(github: GitHub, numbers: readonly number[]): Promise<IssueSummary[]> {
  const shape = z.object({ repository: z.record(z.string(), summaryShape(github).nullable()) });
  const summaries: IssueSummary[] = [];
  for (const batch of inBatches(numbers, 100)) {
    const fields = batch.map((number) => `i${number}: issue(number: ${number}) { ...Summary }`);
    const query = `query Children($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join('\n')} }
    }
${SUMMARY}`;
    const { repository } = await github.api.graphql(query, {}, shape, isHiddenLink);
    summaries.push(...Object.values(repository).flatMap((summary) => (summary && !summary.closed ? summary : [])));
  }
  return summaries;
}
