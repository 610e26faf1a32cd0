import { createHash } from 'node:crypto';
import { checkRequest, checkResponse } from './contract.ts';
import { found, Refusal } from './errors.ts';
import { matchRoute, ROUTES } from './rest/routes.ts';

class Reply {
  constructor(status, value) {
    Object.assign(this, { status, value });
  }
}

/** Answers one REST request with `{ status, headers, body }`. */
export function answerRest(hub, grant, { method, path, url, headers, body }) {
  const matched = matchRoute(method, path);
  if (!matched) hub.violations.push(`${method} ${path}: the simulator has no such route`);
  const { route, params } = found(matched);
  const [need, handler] = ROUTES[route];
  const repo = params.repo && found(hub.repositories.get(`${params.owner}/${params.repo}`));
  hub.access.demand(grant, repo, need);

  const query = Object.fromEntries(url.searchParams);
  const { invalid, unknown } = checkRequest(route, query, body);
  hub.violations.push(...[...invalid, ...unknown].map((problem) => `request ${route}: ${problem}`));
  if (invalid.length > 0) throw new Refusal(422, `Invalid request: ${invalid.join('; ')}`);
  // The limit is on requests that create content.
  if (method !== 'GET' && path !== '/installation/token') hub.access.countWrite(grant);

  const sent = grant.scopes ? { 'x-oauth-scopes': grant.scopes.join(', ') } : {};
  const result = handler({
    hub,
    grant,
    repo,
    params,
    query,
    body,
    created: (value) => new Reply(201, value),
    accepted: (value) => new Reply(202, value),
    raw: (bytes) => bytes,
    redirect(location) {
      sent.location = location;
      return new Reply(302, undefined);
    },
    accepts: (format) => (headers.accept ?? '').includes(`.${format}`),
    page(items) {
      const size = Math.min(Number(query.per_page ?? 30), 100);
      const number = Number(query.page ?? 1);
      const next = new URL(url);
      next.searchParams.set('page', String(number + 1));
      if (number * size < items.length) sent.link = `<${next}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    },
  });
  if (Buffer.isBuffer(result))
    return { status: 200, headers: { 'content-type': 'text/plain; charset=utf-8' }, body: result };

  const { status, value } =
    result instanceof Reply ? result : { status: result === undefined ? 204 : 200, value: result };
  const checked = checkResponse(route, status, value);
  hub.violations.push(...checked.errors.map((problem) => `response ${route}: ${problem}`));
  if (method === 'GET' && status === 200)
    sent.etag = `W/"${createHash('sha256').update(JSON.stringify(checked.body)).digest('hex')}"`;
  if (sent.etag && headers['if-none-match'] === sent.etag) return { status: 304, headers: sent };
  return { status, headers: sent, body: checked.body };
}
