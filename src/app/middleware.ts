import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Environment } from '../process/environment.ts';
import { createApp } from './app.ts';
import { answer } from './http.ts';
import { readSettings } from './settings.ts';

// The package's export `ralph/app`, for hosts that bring their own server.

export interface MiddlewareOptions {
  /** The same variables as for `ralph serve`. By default, the process's. */
  env?: Environment;
  /** The host's way to keep working after a response. Without it, a webhook is answered when its work is done. */
  waitUntil?: (work: Promise<void>) => void;
}

export interface Middleware {
  /** A request that is not the app's goes to `next`, or else gets a 404. */
  (request: IncomingMessage, response: ServerResponse, next?: () => void): Promise<void>;
  /** Sweeps every installation. The middleware has no timer, so call this from the host's scheduler. */
  sweep(): Promise<void>;
}

/** Rejects when a variable is missing or wrong, the webhook secret above all. */
export async function createMiddleware({ env = process.env, waitUntil }: MiddlewareOptions = {}): Promise<Middleware> {
  const { handle, router } = await createApp(readSettings(env), waitUntil);
  const middleware = async (request: IncomingMessage, response: ServerResponse, next?: () => void): Promise<void> => {
    await handle(request, response, next ?? (() => answer(response, 404, { message: 'Not found.' })));
  };
  return Object.assign(middleware, { sweep: () => router.sweep() });
}
