import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { type ReadShared, sharedName } from '../../config/inheritance.ts';
import { ConfigError } from '../../config/problem.ts';
import type { Minted } from './credentials.ts';

// A job's side of the app's token broker.

const TRIES = 5;
const TIMEOUT_MS = 30_000;

export const BROKER_PATHS = { token: '/ralph/token', config: '/ralph/config', sweep: '/ralph/sweep' } as const;

const tokenSchema = z.object({ token: z.string().min(1), expires_at: z.iso.datetime() });
/** The files that the repository's config inherits, in base 64, by name, or what is wrong with them. */
const configSchema = z.object({
  files: z.record(z.string(), z.string()),
  problems: z.array(z.object({ file: z.string(), line: z.number().optional(), message: z.string() })),
});
const refusalSchema = z.object({ message: z.string() });

export type TokenAnswer = z.infer<typeof tokenSchema>;
export type ConfigAnswer = z.infer<typeof configSchema>;

export interface Broker {
  mint(): Promise<Minted>;
  readShared: ReadShared;
  /** Has the app look at every story. */
  sweep(): Promise<void>;
}

/** `idToken` gives a fresh OIDC token for an audience. */
export function brokerAt(url: string, idToken: (audience: string) => Promise<string>): Broker {
  async function ask<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    for (let tried = 1; ; tried++) {
      const headers = { authorization: `Bearer ${await idToken(url)}` };
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(`${url}${path}`, { method: 'POST', headers, signal, redirect: 'manual' }).catch(
        (error: Error) => (error.cause instanceof Error ? error.cause : error),
      );
      const body: unknown = response instanceof Error ? undefined : await response.json().catch(() => undefined);
      const answer = response instanceof Error || !response.ok ? undefined : shape.safeParse(body);
      if (answer?.success) return answer.data;
      const mayPass = response instanceof Error || response.status >= 500 || response.status === 429;
      if (!mayPass || tried === TRIES) throw new Error(`Ralph’s app at ${url} ${describeFailure(response, body)}`);
      await sleep(250 * 3 ** (tried - 1));
    }
  }

  let config: Promise<ConfigAnswer> | undefined;
  return {
    async mint() {
      const { token, expires_at } = await ask(BROKER_PATHS.token, tokenSchema);
      return { token, expiresAt: Date.parse(expires_at) };
    },
    async readShared(file) {
      config ??= ask(BROKER_PATHS.config, configSchema);
      const { files, problems } = await config;
      if (problems.length > 0) throw new ConfigError(...problems);
      const content = files[sharedName(file)];
      return content === undefined ? undefined : Buffer.from(content, 'base64');
    },
    async sweep() {
      await ask(BROKER_PATHS.sweep, z.object({}));
    },
  };
}

function describeFailure(response: Response | Error, body: unknown): string {
  if (response instanceof Error) return `could not be reached: ${response.message}`;
  const reason = refusalSchema.safeParse(body).data?.message.slice(0, 1000);
  return reason === undefined
    ? `gave an answer that is not Ralph’s, with status ${response.status}. Check the input \`app-url\`.`
    : `refused this job: ${reason}`;
}
