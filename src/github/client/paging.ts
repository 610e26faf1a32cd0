import * as z from 'zod';
import type { QueryError, Repository } from './api.ts';

const MAX_PAGES = 100;

export const PAGE = 'pageInfo { hasNextPage endCursor }';

export interface Connection<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export function connection<T>(node: z.ZodType<T>): z.ZodType<Connection<T>> {
  return z.object({
    nodes: z.array(node),
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  });
}

/** A connection of which one page is all that is wanted. */
export function nodes<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return z.object({ nodes: z.array(node) }).transform((list) => list.nodes);
}

export const total = z.object({ totalCount: z.number() }).transform((list) => list.totalCount);

/** Splits what is too much to ask for in one request. */
export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/**
 * Repeats a query until each of its connections has ended. `connections` gives them by the name of their cursor's
 * variable. A variable `$first` is true for the first page only. Throws rather than return part of a list.
 */
export async function readPages<T>(
  github: Repository,
  request: {
    query: string;
    variables: Record<string, unknown>;
    shape: z.ZodType<T>;
    tolerated?(error: QueryError): boolean;
  },
  connections: (page: T) => Record<string, Connection<unknown>>,
): Promise<T[]> {
  const pages: T[] = [];
  const cursors: Record<string, string> = {};
  while (pages.length < MAX_PAGES) {
    const page = await github.api.graphql(
      request.query,
      { ...request.variables, ...cursors, ...(request.query.includes('$first:') && { first: pages.length === 0 }) },
      request.shape,
      request.tolerated,
    );
    pages.push(page);
    const lists = Object.entries(connections(page));
    if (!lists.some(([, list]) => list.pageInfo.hasNextPage)) return pages;
    for (const [name, { pageInfo }] of lists) if (pageInfo.endCursor !== null) cursors[name] = pageInfo.endCursor;
  }
  throw new Error(`A list on GitHub has more than ${MAX_PAGES * 100} items, which is past Ralph's limit.`);
}
