import type { ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { type ApplicationFunction, createNodeMiddleware, Probot, ProbotOctokit } from 'probot';
import { readBuiltInPresets } from '../config/presets/files.ts';
import { BROKER_PATHS } from '../github/client/broker.ts';
import { createBroker } from './broker.ts';
import { answer, pathOf, Refusal, type Request, readBody } from './http.ts';
import { Installations } from './installations.ts';
import { createLog } from './log.ts';
import { Router } from './router.ts';
import type { Settings } from './settings.ts';
import { EVENTS, repoOf, taskOf } from './tasks.ts';

export interface App {
  /** Calls `next` for a request that is not the app's. */
  handle(request: Request, response: ServerResponse, next: () => void): Promise<void>;
  router: Router;
  log: Logger;
}

/** `waitUntil` takes work that may go on after the response. Without it, a request is answered when its work is done. */
export async function createApp(
  settings: Settings,
  waitUntil: ((work: Promise<void>) => void) | undefined,
): Promise<App> {
  const { appId, privateKey, secret, webhookPath } = settings;
  const log = createLog(settings.logLevel, [privateKey, secret]);
  const presets = await readBuiltInPresets(fileURLToPath(new URL('../presets', import.meta.url)));
  const installations = new Installations(settings, presets);
  const router = new Router(installations, appId, log);
  const finish = async (work: Promise<void>): Promise<void> => (waitUntil ? waitUntil(work) : work);
  const broker = createBroker({
    settings,
    installations,
    log,
    sweep: (repoRef) => finish(router.take(repoRef, { kind: 'sweep' })),
  });

  function routeOf(request: Request): 'health' | 'broker' | 'webhook' | undefined {
    const path = pathOf(request);
    if (request.method !== 'POST') return path === '/healthz' ? 'health' : undefined;
    if (Object.values(BROKER_PATHS).some((known) => known === path)) return 'broker';
    // Left to itself, Probot's manifest flow registers the root as the address for webhooks.
    const atRoot = path === '/' && request.headers['x-github-event'] !== undefined;
    return atRoot || path === webhookPath.replace(/(.)\/$/, '$1') ? 'webhook' : undefined;
  }

  async function ownRoutes(request: Request, response: ServerResponse): Promise<boolean> {
    const route = routeOf(request);
    if (route === 'health') return answer(response, 200, { status: 'ok', pending: router.pending });
    if (route === 'broker') return answer(response, 200, await broker(pathOf(request), request));
    // Probot takes a body that has been read, and would read one of any size.
    const body = await readBody(request);
    Object.defineProperty(request, 'body', { value: body, configurable: true, writable: true });
    request.url = webhookPath;
    return false;
  }

  const ralph: ApplicationFunction = (probot, { addHandler }) => {
    addHandler((request, response) =>
      ownRoutes(request, response).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        log.warn({ path: pathOf(request), status: error.status }, error.message);
        // The rest of a body that is too large is not waited for.
        if (error.status === 413) response.setHeader('connection', 'close');
        return answer(response, error.status, { message: error.message });
      }),
    );
    probot.on([...EVENTS], async (event) => {
      const task = taskOf(event, appId, installations.now());
      const repoRef = task && repoOf(event.payload);
      if (task && repoRef)
        await finish(router.take(repoRef, task, { delivery: event.id, bulk: event.name === 'issues' }));
    });
  };
  // Ralph calls GitHub through its own client, whose waits and retries are capped.
  const Octokit = ProbotOctokit.defaults({ throttle: { enabled: false }, retry: { enabled: false } });
  const probot = new Probot({ appId, privateKey, secret, webhookPath, baseUrl: settings.server.apiUrl, log, Octokit });
  const middleware = await createNodeMiddleware(ralph, { probot });
  const handle: App['handle'] = async (request, response, next) => {
    // Probot would take other spellings of its path too, and read their bodies past the limit.
    if (routeOf(request) === undefined) next();
    else await middleware(request, response, next);
  };
  return { handle, router, log };
}
