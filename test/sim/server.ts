import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { APP_PAGE, answerAppPage } from './app-pages.ts';
import { found, Refusal } from './errors.ts';
import { answerGit, GIT_PATH } from './git-http.ts';
import { answerGraphql } from './graphql.ts';
import { Hub } from './hub.ts';
import { Lag } from './lag.ts';
import { OIDC_PATH } from './oidc.ts';
import { answerRest } from './rest.ts';

const PEOPLE = { maintainer: 'write', triager: 'triage', outsider: undefined };

/** Serves a copy of the git repository `from` on loopback. With `workflows`, events queue runs for a runner to take.
 * With `lagging`, reads lag writes. */
export async function startSimulator({ from, workflows = false, lagging = false }) {
  const directory = mkdtempSync(join(tmpdir(), 'ralph-sim-'));
  const hub = new Hub(directory, { workflows });
  if (lagging) hub.lag = new Lag(hub);
  const repo = hub.addRepository('example/project', from);
  repo.owner.owners = ['maintainer'];
  const tokens = { actions: hub.jobToken(repo) };
  for (const [login, role] of Object.entries(PEOPLE)) {
    if (role) repo.roles.set(login, role);
    tokens[login] = hub.userToken(login);
  }

  const server = createServer((request, response) => serve(hub, request, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub.url = `http://127.0.0.1:${server.address().port}`;
  return {
    hub,
    repo,
    address: {
      apiUrl: hub.apiUrl,
      graphqlUrl: `${hub.url}/api/graphql`,
      serverUrl: hub.url,
      repository: repo.fullName,
      tokens,
    },
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

async function serve(hub, incoming, response) {
  const url = new URL(incoming.url, hub.url);
  const path = url.pathname.replace(/^\/api(\/v3)?(?=\/)/, '');
  const request = { method: incoming.method, url, path, headers: incoming.headers, bytes: await buffer(incoming) };
  const entry = { method: request.method, path, status: 0, token: null };
  const isGit = GIT_PATH.test(url.pathname);
  const reply = await answer(hub, request, entry, isGit).catch((error) => {
    if (!(error instanceof Refusal))
      hub.violations.push(`${entry.method} ${path} crashed the simulator: ${error.stack}`);
    const { status = 500, message, errors, headers } = error;
    const challenge = status === 401 && isGit ? { 'www-authenticate': 'Basic realm="GitHub"' } : {};
    return { status, headers: { ...headers, ...challenge }, body: { message, errors, status: String(status) } };
  });
  entry.status = reply.status;
  if (!path.startsWith('/_') && !APP_PAGE.test(url.pathname)) (isGit ? hub.gitRequests : hub.requests).push(entry);

  const json = reply.body !== undefined && !Buffer.isBuffer(reply.body);
  const type = json ? { 'content-type': 'application/json; charset=utf-8' } : {};
  response.writeHead(reply.status, { ...type, ...reply.headers, date: new Date(hub.now()).toUTCString() });
  response.end(json ? JSON.stringify(reply.body) : reply.body);
}

async function answer(hub, request, entry, isGit) {
  if (request.path === '/_sim/requests') return { status: 200, body: hub.requests };
  if (request.path === '/_sim/secrets') {
    const secrets = [...hub.repositories].map(([name, { secretValues }]) => [name, secretValues]);
    return { status: 200, body: Object.fromEntries(secrets) };
  }
  if (APP_PAGE.test(request.url.pathname)) return answerAppPage(hub, request);
  if (request.path.startsWith(`${OIDC_PATH}/`)) return hub.issuer.answer(request);
  if (request.path.startsWith('/user-attachments/files/')) {
    const bytes = hub.uploads.get(request.path);
    return bytes === undefined ? { status: 404 } : { status: 302, headers: { location: hub.download(bytes) } };
  }
  const download = hub.downloads.get(request.path);
  if (download && request.headers.authorization) hub.violations.push('A token was sent along with a signed link.');
  if (download)
    return download.expiresAt > hub.now() ? { status: 200, body: Buffer.from(download.text) } : { status: 403 };
  const grant = hub.access.identify(request.headers.authorization);
  entry.token = grant.key;
  const faults = await Promise.all(hub.faults.map((fault) => fault({ ...entry, text: request.bytes.toString() })));
  const fault = faults.find(Boolean);
  const reply = fault && !fault.after ? undefined : await (isGit ? answerGit : answerApi)(hub, grant, request);
  hub.lag?.observe();
  if (fault) throw new Refusal(fault.status, fault.message ?? 'Server Error', fault);
  return reply;
}

function answerApi(hub, grant, request) {
  const isGraphql = request.url.pathname === '/api/graphql';
  found(isGraphql || request.url.pathname.startsWith('/api/v3/') ? true : undefined);
  const body = parseBody(request.bytes);
  const quota = hub.access.quota(grant, isGraphql ? 'graphql' : 'core');
  const limits = () =>
    quota && {
      'x-ratelimit-limit': quota.limit,
      'x-ratelimit-remaining': quota.limit - quota.used,
      'x-ratelimit-reset': Math.ceil(quota.resetAt / 1000),
      'x-ratelimit-resource': quota.resource,
    };
  if (quota && quota.used >= quota.limit) {
    const message = 'API rate limit exceeded for installation.';
    if (isGraphql) return { status: 200, headers: limits(), body: { errors: [{ type: 'RATE_LIMITED', message }] } };
    throw new Refusal(403, message, { headers: limits() });
  }
  if (quota) quota.used++;
  const respond = () => (isGraphql ? answerGraphql(hub, grant, body) : answerRest(hub, grant, { ...request, body }));
  const isRead = isGraphql ? !/^\s*mutation/.test(body.query) : request.method === 'GET';
  const reply = isRead && hub.lag ? hub.lag.read(respond) : respond();
  if (quota && reply.status === 304) quota.used--;
  return { ...reply, headers: { ...reply.headers, ...limits() } };
}

function parseBody(bytes) {
  try {
    return bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
  } catch {
    throw new Refusal(400, 'Problems parsing JSON');
  }
}
