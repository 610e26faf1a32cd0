import * as z from 'zod';
import { MARKER_START, mayHoldCommand } from '../backlog/issue.ts';
import { type Repository, within } from './api.ts';
import { type Connection, connection, PAGE, readPages, time } from './written.ts';

/** A sweep looks this far back for a command whose event was lost. */
const COMMAND_WINDOW_MS = 24 * 3600_000;

const ORDER = 'orderBy: { field: CREATED_AT, direction: ASC }';
const QUERY = `query Stories($owner: String!, $repo: String!, $labels: [String!], $statuses: [String!], $open: String, $closed: String, $pulls: String) {
  repository(owner: $owner, name: $repo) {
    open: issues(first: 100, after: $open, labels: $labels, states: [OPEN], ${ORDER}) { nodes { number } ${PAGE} }
    closed: issues(first: 100, after: $closed, labels: $statuses, states: [CLOSED], ${ORDER}) { nodes { number } ${PAGE} }
    pulls: pullRequests(first: 100, after: $pulls, labels: $statuses, ${ORDER}) { nodes { number } ${PAGE} }
    reviewed: pullRequests(first: 50, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { number reviews(last: 20) { nodes { body submittedAt } } }
    }
  }
}`;

const numbered = connection(z.object({ number: z.number() }));
const review = z.object({ body: z.string(), submittedAt: time.nullable() });
const reviewed = z.object({
  nodes: z.array(z.object({ number: z.number(), reviews: z.object({ nodes: z.array(review) }) })),
});
const shape = z
  .object({ repository: z.object({ open: numbered, closed: numbered, pulls: numbered, reviewed }) })
  .transform((data) => data.repository);
const comments = z.array(
  z.object({ body: z.string().default(''), issue_url: z.string().optional(), pull_request_url: z.string().optional() }),
);

/**
 * The issues and pull requests that a sweep looks at, oldest first: open issues with any of `labels`, anything that
 * shows one of `statuses`, and anything with a recent command.
 */
export async function listStories(
  github: Repository,
  labels: readonly string[],
  statuses: readonly string[],
  now: number,
): Promise<number[]> {
  const since = now - COMMAND_WINDOW_MS;
  const recent = within(github, { since: new Date(since).toISOString().replace(/\.\d+/, '') });
  const lists = ({ open, closed, pulls }: z.infer<typeof shape>): Record<string, Connection<{ number: number }>> => ({
    open,
    closed,
    pulls,
  });
  const [pages, ...written] = await Promise.all([
    readPages(github, { query: QUERY, variables: { labels: [...labels, ...statuses], statuses }, shape }, lists),
    github.api.list('GET /repos/{owner}/{repo}/issues/comments', recent, comments),
    github.api.list('GET /repos/{owner}/{repo}/pulls/comments', recent, comments),
  ]);
  const isCommand = (body: string): boolean => mayHoldCommand(body) && !body.startsWith(MARKER_START);
  const numbers = [
    ...pages.flatMap((page) => Object.values(lists(page)).flatMap((list) => list.nodes)),
    ...(pages[0]?.reviewed.nodes ?? []).filter((pull) =>
      pull.reviews.nodes.some(({ body, submittedAt }) => isCommand(body) && (submittedAt ?? 0) >= since),
    ),
  ].map(({ number }) => number);
  const commanded = written
    .flat()
    .filter(({ body }) => isCommand(body))
    .map((comment) => Number((comment.issue_url ?? comment.pull_request_url)?.split('/').at(-1)));
  return [...new Set([...numbers, ...commanded])].sort((a, b) => a - b);
}
