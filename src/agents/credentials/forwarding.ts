import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Dispatcher } from 'undici';
import type { ModelCall } from '../spend/model-call.ts';

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const MASK = '***';

/** Headers about one connection, and those with which a gateway could be told to send the request elsewhere. */
const NOT_PASSED =
  /^(host|connection|keep-alive|te|trailer|transfer-encoding|upgrade|expect|proxy-.*|forwarded|x-forwarded-.*|x-(original|rewrite)-.*|x-(http-)?method.*|(set-)?cookie)$/;

/** Segments of plain characters. No server can read one as a step up, or as another host. */
const PLAIN_PATH = /^(\/(?!\.+(\/|$))([\w.~:@=,+-]|%3a|%40)+)+\/?$/i;

/** Work that is billed later, where no reply says how much. */
const UNMETERED = /batch(es|GenerateContent)|fine_tuning|tunedModels|videos|predictLongRunning|cachedContents|threads/i;

export interface Route {
  endpoint: URL;
  key: string;
  dispatcher: Dispatcher;
}

interface ForwardOptions extends Route {
  /** The path and query below the base URL. */
  rest: string;
  /** Headers to set, or when undefined to drop. */
  credentials: IncomingHttpHeaders;
  /** Never part of the response. */
  keys: readonly string[];
  /** Is shown all that passes. */
  call: ModelCall;
}

/** Streams the request to the endpoint, and the response back. It never rejects. */
export async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  options: ForwardOptions,
): Promise<void> {
  const { endpoint, keys, call } = options;
  const { method } = request;
  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/.exec(options.rest) ?? [];
  if (method !== 'GET' && method !== 'POST') return refuse(response, 405, 'Only GET and POST are forwarded.');
  if (!PLAIN_PATH.test(path)) return refuse(response, 400, 'The path could lead away from the endpoint.');
  if (method === 'POST' && UNMETERED.test(path))
    return refuse(response, 400, 'What this would cost cannot be counted.');
  const tooLarge = `A request may be at most ${MAX_BODY_BYTES >> 20} MB.`;
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return refuse(response, 413, tooLarge);

  let size = 0;
  async function* limited(): AsyncGenerator<Buffer> {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new Error(tooLarge);
      call.sent(chunk);
      yield chunk;
    }
  }
  async function* watched(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      call.received(chunk);
      yield chunk;
    }
  }
  const gone = new AbortController();
  response.once('close', () => gone.abort());
  const search = [endpoint.search.slice(1), query].filter(Boolean).join('&');
  const masked = (text: string): string => keys.reduce((rest, key) => rest.replaceAll(key, MASK), text);
  try {
    const { statusCode, headers, body } = await options.dispatcher.request({
      origin: endpoint.origin,
      path: `${endpoint.pathname.replace(/\/+$/, '')}${path}${search && `?${search}`}`,
      method,
      // A compressed response could not be searched for the key.
      headers: { ...passed(request.headers), ...options.credentials, 'accept-encoding': 'identity' },
      body: method === 'POST' ? Readable.from(limited(), { objectMode: false }) : null,
      signal: gone.signal,
    });
    body.on('error', () => undefined);
    call.answered(statusCode, headers);
    if (statusCode >= 300 && statusCode < 400)
      return refuse(response, 502, `${endpoint.host} answered with a redirect, which is not followed.`);
    if ((headers['content-encoding'] ?? 'identity') !== 'identity')
      return refuse(response, 502, `${endpoint.host} compressed its answer, though asked not to.`);
    for (const [name, value = ''] of Object.entries(passed(headers)))
      if (name !== 'content-length') response.setHeader(name, [value].flat().map(masked));
    response.writeHead(statusCode).flushHeaders();
    await pipeline(withoutKeys(watched(body), keys), response);
  } catch (error) {
    const cause = masked(error instanceof Error ? error.message || error.name : String(error));
    if (response.headersSent) response.destroy();
    else if (size > MAX_BODY_BYTES) refuse(response, 413, tooLarge);
    else refuse(response, 502, `${endpoint.host} could not be reached: ${cause}`);
  }
}

/** Answers in a shape that all three providers' clients can read. */
export function refuse(response: ServerResponse, status: number, why: string): void {
  const error = { type: 'proxy_error', code: status, message: `Ralph’s key proxy: ${why}` };
  response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
  response.end(JSON.stringify({ type: 'error', error }));
}

/** Masks the keys, wherever the chunks are cut. Only an ending that could be the start of one is held back. */
export async function* withoutKeys(chunks: AsyncIterable<Buffer>, keys: readonly string[]): AsyncGenerator<Buffer> {
  let held = '';
  for await (const chunk of chunks) {
    const text = keys.reduce((rest, key) => rest.replaceAll(key, MASK), held + chunk.toString('latin1'));
    let cut = Math.max(0, text.length - Math.max(0, ...keys.map((key) => key.length)));
    while (cut < text.length && !keys.some((key) => key.startsWith(text.slice(cut)))) cut++;
    held = text.slice(cut);
    if (cut > 0) yield Buffer.from(text.slice(0, cut), 'latin1');
  }
  if (held !== '') yield Buffer.from(held, 'latin1');
}

function passed(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));
}
