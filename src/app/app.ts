import type { ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { type ApplicationFunction, createNodeMiddleware, Probot, ProbotOctokit } from 'probot';
import { readBuiltInPresets } from '../config/preset-files.ts';
import { BROKER_PATHS } from '../github/broker.ts';
import { createBroker } from './broker.ts';
import { answer, pathOf, Refusal, type Request, readBody } from './http.ts';
import { Installations } from './installations.ts';
import { createLog } from './log.ts';
import { Router } from './router.ts';
import type { Settings } from './settings.ts';
import { EVENTS, placeOf, taskOf } from './tasks.ts';

export interface App {
  /** Resolves with whether the request was the app's. For any other, it calls `next`. */
  handle(request: Request, response: ServerResponse, next?: () => void): Promise<boolean>;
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
    sweep: (place) => finish(router.take(place, { kind: 'sweep' })),
  });

  async function ownRoutes(request: Request, response: ServerResponse): Promise<boolean> {
    const path = pathOf(request);
    if (path === '/healthz' && ['GET', 'HEAD'].includes(request.method ?? ''))
      return answer(response, 200, { status: 'ok', pending: router.pending });
    if (request.method !== 'POST') return false;
    if (Object.values(BROKER_PATHS).some((known) => known === path))
      return answer(response, 200, await broker(path, request));
    // Left to itself, Probot's manifest flow registers the root as the address for webhooks.
    if (path === '/' && request.headers['x-github-event']) request.url = webhookPath;
    else if (path !== webhookPath.replace(/(.)\/$/, '$1')) return false;
    // Probot takes a body that has been read, and would read one of any size.
    const body = await readBody(request);
    Object.defineProperty(request, 'body', { value: body, configurable: true, writable: true });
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
      const task = taskOf(event, appId);
      const place = task && placeOf(event.payload);
      if (task && place) await finish(router.take(place, task, { delivery: event.id, bulk: event.name === 'issues' }));
    });
  };
  // Ralph calls GitHub through its own client, whose waits and retries are capped.
  const Octokit = ProbotOctokit.defaults({ throttle: { enabled: false }, retry: { enabled: false } });
  const probot = new Probot({ appId, privateKey, secret, webhookPath, baseUrl: settings.server.apiUrl, log, Octokit });
  const middleware = await createNodeMiddleware(ralph, { probot });
  return {
    handle: async (request, response, next) => (await middleware(request, response, next)) === true,
    router,
    log,
  };
}
