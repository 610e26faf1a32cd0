import type { IncomingMessage, ServerResponse } from 'node:http';
import { readUpTo } from '../process/read-stream.ts';

/** GitHub sends up to 25 MB, but the events that Ralph receives are a small fraction of this. */
export const MAX_BODY_BYTES = 2 * 1024 * 1024;

/** A request that is turned down. Its message is for the sender. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Serverless hosts read the body themselves, and leave it in one of these. */
export type Request = IncomingMessage & { body?: unknown; rawBody?: unknown };

export function pathOf(request: IncomingMessage): string {
  return (request.url ?? '').replace(/\?.*$/s, '').replace(/(.)\/$/, '$1');
}

export function answer(response: ServerResponse, status: number, body: object): true {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
  return true;
}

/** The body exactly as it was signed. Throws a Refusal as soon as it is known to be too large. */
export async function readBody(request: Request): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(413, `The body is over the limit of ${MAX_BODY_BYTES / 1024 / 1024} MB.`);
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge();
  const read = [request.rawBody, request.body].find((body) => typeof body === 'string' || body instanceof Uint8Array);
  if (read === undefined && request.readableEnded)
    throw new Refusal(500, 'The host has parsed the body, so its signature cannot be checked. Turn that off.');
  // The stream is left open, so that a refusal can still be sent.
  const bytes =
    read === undefined
      ? await readUpTo(request.iterator({ destroyOnReturn: false }), MAX_BODY_BYTES)
      : Buffer.from(read);
  if (bytes.length > MAX_BODY_BYTES) throw tooLarge();
  return bytes.toString();
}
