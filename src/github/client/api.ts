import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import type { ServerClock } from './clock.ts';
import type { Credentials } from './credentials.ts';

const TRIES = 4;
const TIMEOUT_MS = 30_000;
/** A longer wait for a rate limit would hold a runner. The next sweep does the work instead. */
const MAX_RATE_WAIT_MS = 90_000;
const MAX_PAGES = 100;
const PAGE_SIZE = 100;
const INTERNAL_ERROR = /^(INTERNAL|SERVICE_UNAVAILABLE)|something went wrong|time ?d? ?out|in time/i;

const failureSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.coerce.string()) }).optional(),
});
const graphqlSchema = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(z.object({ type: z.string().optional(), message: z.string(), path: z.array(z.unknown()).optional() }))
    .default([]),
});

export type QueryError = z.infer<typeof graphqlSchema>['errors'][number];
type Parameters = Record<string, unknown>;

const OPTIONAL_FIELDS = /#<[^#]*#>/g;

/** Marks the fields of a query that are left out for a GitHub Enterprise Server too old to know them. */
export function ifSupported(fields: string): string {
  return `#<\n${fields}\n#>\n`;
}

/** GraphQL answers 200 and says what it refused in the body. */
export class GraphqlRefusal extends Error {}

export interface Connection {
  /** It must not authenticate by itself. */
  octokit: Octokit;
  graphqlUrl: string;
  credentials: Credentials;
  clock: ServerClock;
  /** What a route's `{owner}/{repo}`, and a query's `$owner` and `$repo`, are unless a request says otherwise. */
  repository?: { owner: string; repo: string } | undefined;
}

/** GitHub's API with a token per request, a deadline, capped retries, and responses checked at the edge. */
export class Api {
  /** How many requests have been sent, and how many of them were writes. */
  requests = 0;
  writes = 0;
  readonly #quotaLeft = new Map<string, number>();
  #olderServer = false;

  constructor(private readonly connection: Connection) {}

  /** GitHub's time. */
  now(): number {
    return this.connection.clock.now();
  }

  /** The share of the hour's quota that was left at the last response, for whichever API has less. */
  get quotaLeft(): number {
    return Math.min(1, ...this.#quotaLeft.values());
  }

  /** A POST is not repeated after a server error unless `repeatable`, since it may have taken effect. `beforeRetry` can throw to call a retry off. */
  async call<T>(
    route: string,
    parameters: Parameters,
    shape: z.ZodType<T>,
    options: { repeatable: boolean; beforeRetry?(): Promise<void> } = { repeatable: !route.startsWith('POST') },
  ): Promise<T> {
    return shape.parse((await this.#send(route, parameters, options.repeatable, options)).data);
  }

  /** Like `call`, but undefined for 404. */
  async find<T>(route: string, parameters: Parameters, shape: z.ZodType<T>): Promise<T | undefined> {
    return this.call(route, parameters, shape).catch(ignoreStatus(404));
  }

  /** A write that is safe to repeat, and whose response says nothing. */
  async write(route: string, parameters: Parameters): Promise<void> {
    await this.#send(route, parameters, true);
  }

  /** Every page of a list. `key` is the field that holds it, if any. Throws rather than return part of one. */
  async list<T>(route: string, parameters: Parameters, item: z.ZodType<T>, key?: string): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { data, headers } = await this.#send(route, { ...parameters, per_page: PAGE_SIZE, page }, true);
      items.push(...z.array(item).parse(key ? Reflect.get(Object(data), key) : data));
      if (!headers.link?.includes('rel="next"')) return items;
    }
    throw new Error(`${route} has more than ${MAX_PAGES * PAGE_SIZE} items, which is past Ralph's limit.`);
  }

  /**
   * Ralph's mutations set a state, so repeating them is safe. What is not found comes back as null, as does what is
   * refused with an error that is `tolerated`.
   */
  async graphql<T>(
    query: string,
    variables: Parameters,
    shape: z.ZodType<T>,
    tolerated?: (error: QueryError) => boolean,
  ): Promise<T> {
    const asked = this.#olderServer ? query.replace(OPTIONAL_FIELDS, '') : query;
    const { graphqlUrl, repository } = this.connection;
    const all = query.includes('$owner:') ? { ...repository, ...variables } : variables;
    const response = await this.#send(`POST ${graphqlUrl}`, { query: asked, variables: all }, true);
    const result = graphqlSchema.parse(response.data);
    const errors = result.errors.filter((error) => error.type !== 'NOT_FOUND' && !tolerated?.(error));
    if (errors.length === 0) return shape.parse(result.data);
    const message = errors.map((error) => error.message).join('; ');
    if (asked.search(OPTIONAL_FIELDS) < 0 || !/doesn't exist on type/.test(message))
      throw new GraphqlRefusal(`GitHub refused a GraphQL request: ${message}`);
    this.#olderServer = true;
    return this.graphql(query, variables, shape, tolerated);
  }

  /** A conditional GET. Undefined when the resource still has this ETag, which costs no quota. */
  async ifChanged(
    route: string,
    parameters: Parameters,
    etag: string | undefined,
  ): Promise<{ data: unknown; etag: string | undefined } | undefined> {
    return this.#send(route, parameters, true, { headers: etag ? { 'if-none-match': etag } : {} }).then(
      ({ data, headers }) => ({ data, etag: headers.etag }),
      ignoreStatus(304),
    );
  }

  /** Where a route redirects to. The redirect is not followed. */
  async redirect(route: string, parameters: Parameters): Promise<string | undefined> {
    return (await this.#send(route, parameters, true, { request: { redirect: 'manual' } })).headers.location;
  }

  /** The scopes of an OAuth or classic token. Undefined for any other kind, which has permissions instead. */
  async tokenScopes(): Promise<string[] | undefined> {
    const scopes = (await this.#send('GET /user', {}, true)).headers['x-oauth-scopes'];
    return scopes?.split(',').map((scope) => scope.trim());
  }

  async #send(
    route: string,
    parameters: Parameters,
    repeatable: boolean,
    extra: { headers?: Record<string, string>; request?: Parameters; beforeRetry?(): Promise<void> } = {},
  ): Promise<{
    data: unknown;
    headers: { link?: string; etag?: string; location?: string; 'x-oauth-scopes'?: string };
  }> {
    const { octokit, credentials, clock, repository } = this.connection;
    const defaults = route.includes('{owner}/{repo}') ? repository : undefined;
    for (let tried = 1; ; tried++) {
      const token = await credentials.token();
      try {
        const headers = { ...extra.headers, authorization: `Bearer ${token}`, 'x-github-api-version': '2022-11-28' };
        const request = { ...extra.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
        this.requests++;
        if (!route.startsWith('GET') && !String(parameters.query).startsWith('query')) this.writes++;
        const response = await octokit.request(route, { ...defaults, ...parameters, headers, request });
        clock.observe(response.headers.date);
        const { 'x-ratelimit-limit': limit, 'x-ratelimit-remaining': left } = response.headers;
        if (limit) this.#quotaLeft.set(String(response.headers['x-ratelimit-resource']), Number(left) / Number(limit));
        if (typeof parameters.query === 'string') throwIfTransient(parameters.query, response);
        return response;
      } catch (error) {
        const failure = failureSchema.safeParse(error).data;
        clock.observe(failure?.response?.headers.date);
        if (failure?.status === 401) credentials.refused(token);
        const wait = failure && waitBeforeRetry(failure, { tried, repeatable, now: clock.now() });
        if (wait === undefined || wait > MAX_RATE_WAIT_MS || tried === TRIES) throw error;
        await sleep(wait);
        await extra.beforeRetry?.();
      }
    }
  }
}

/** GraphQL reports rate limits and internal errors with status 200. A mutation's caller judges the latter for itself. */
function throwIfTransient(query: string, response: { data: unknown }): void {
  for (const { type = '', message } of graphqlSchema.safeParse(response.data).data?.errors ?? []) {
    if (/rate limit|submitted too quickly/i.test(message))
      throw Object.assign(new Error(message), { status: 429, response });
    if (query.startsWith('query') && INTERNAL_ERROR.test(`${type} ${message}`))
      throw Object.assign(new Error(message), { status: 502, response });
  }
}

function waitBeforeRetry(
  failure: z.infer<typeof failureSchema>,
  { tried, repeatable, now }: { tried: number; repeatable: boolean; now: number },
): number | undefined {
  const headers = failure.response?.headers ?? {};
  if (failure.status === 401) return tried <= 2 ? 0 : undefined;
  if (failure.status >= 500) return repeatable ? 250 * 4 ** (tried - 1) : undefined;
  if (!isRateLimit(failure)) return undefined;
  if (headers['retry-after']) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0')
    return Math.max(0, Number(headers['x-ratelimit-reset']) * 1000 - now) + 1000;
  return 60_000;
}

function isRateLimit({ status, message }: z.infer<typeof failureSchema>): boolean {
  return status === 429 || (status === 403 && /rate limit/i.test(message));
}

export function statusOf(error: unknown): number | undefined {
  return failureSchema.safeParse(error).data?.status;
}

/** For `catch`: these statuses give undefined, and any other error is thrown again. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!statuses.includes(statusOf(error) ?? 0)) throw error;
  };
}

/** GitHub's reason, when it refused for want of permission. */
export function denialOf(error: unknown): string | undefined {
  const failure = failureSchema.safeParse(error).data;
  return failure?.status === 403 && !isRateLimit(failure) ? withoutDocsLink(failure.message) : undefined;
}

export function withoutDocsLink(message: string): string {
  return message.replace(/ - https:\S+$/, '');
}

/** A repository, with a client that was opened for it. */
export interface Repository {
  api: Api;
  owner: string;
  repo: string;
}

/** Turns a refusal for want of permission into a value, with GitHub's reason. */
export async function catchDenial<T>(
  request: Promise<T>,
): Promise<{ kind: 'done'; value: T } | { kind: 'denied'; reason: string }> {
  try {
    return { kind: 'done', value: await request };
  } catch (error) {
    const reason = denialOf(error);
    if (reason === undefined) throw error;
    return { kind: 'denied', reason };
  }
}
