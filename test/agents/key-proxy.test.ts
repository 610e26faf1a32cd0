import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AgentCredentials } from '../../src/agents/credentials/agent-credentials.ts';
import { withoutKeys } from '../../src/agents/credentials/forwarding.ts';
import { PROXIED_PROVIDERS } from '../../src/agents/credentials/providers.ts';
import { BACKENDS } from '../../src/agents/registry.ts';
import { Meter } from '../../src/agents/spend/meter.ts';
import { ModelCall } from '../../src/agents/spend/model-call.ts';
import { loadPriceTable, Prices } from '../../src/agents/spend/prices.ts';
import { httpProxyFor } from '../../src/process/http-proxy.ts';
import { serve } from '../rig/serve.ts';

const KEY = 'the-real-key-0123456789';

function credentialsOf(environment) {
  const credentials = new AgentCredentials(environment);
  onTestFinished(() => credentials.close());
  return credentials;
}

/** An endpoint at /gateway, and a Claude Code that has been let in. `send` takes a request's path exactly as given. */
async function granted(answer = undefined, more = {}, allowanceUsd = undefined) {
  const endpoint = await serve(answer);
  const environment = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: `${endpoint.url}/gateway/`, ...more };
  const credentials = credentialsOf(environment);
  const meter = new Meter(new Prices({}, await loadPriceTable()), allowanceUsd, () => undefined);
  const { variables } = await credentials.grant(environment, meter);
  const { port } = new URL(variables.ANTHROPIC_BASE_URL);
  const open = (path, { method = 'POST', headers = {} } = {}) =>
    request({
      host: '127.0.0.1',
      port,
      path,
      method,
      headers: { 'x-api-key': variables.ANTHROPIC_API_KEY, ...headers },
    });
  const send = async (path = '/anthropic/v1/messages', options = {}) => {
    const [response] = await once(open(path, options).end(), 'response');
    return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') };
  };
  return { endpoint, credentials, variables, meter, open, send };
}

test('the key is added on the way, and both directions stream', async () => {
  const { endpoint, open, variables } = await granted((incoming, response) => incoming.pipe(response));
  expect(JSON.stringify(variables)).not.toContain(KEY);
  const headers = { 'anthropic-version': '1', host: 'other.invalid', 'x-forwarded-host': 'other.invalid' };
  const outgoing = open('/anthropic/v1/messages?beta=true', { headers });
  outgoing.write('data: one\n\n');
  const [response] = await once(outgoing, 'response');
  expect(String(await once(response, 'data'))).toBe('data: one\n\n');
  outgoing.end('data: two\n\n');
  expect((await response.toArray()).join('')).toBe('data: two\n\n');
  expect(endpoint.seen).toMatchObject([
    {
      url: '/gateway/v1/messages?beta=true',
      headers: { 'x-api-key': KEY, 'anthropic-version': '1', host: new URL(endpoint.url).host },
    },
  ]);
  expect(endpoint.seen[0].headers).not.toHaveProperty('x-forwarded-host');
});

test('nothing leaves the endpoint’s path, and nothing passes without a placeholder in force', async () => {
  const other = await serve();
  const { endpoint, send, credentials } = await granted();
  const { host } = new URL(other.url);
  const below = [
    '/../admin',
    '/v1/..',
    '/./v1',
    '/%2e%2e/admin',
    '/v1%2f..%2fadmin',
    '/..;/admin',
    '/\\admin',
    `//${host}/`,
  ];
  for (const path of [`${other.url}/anthropic/v1`, `/anthropic@${host}/`, ...below.map((end) => `/anthropic${end}`)])
    expect([path, (await send(path)).status]).toEqual([path, 400]);
  expect((await send(undefined, { method: 'TRACE' })).status).toBe(405);
  expect((await send(undefined, { headers: { 'x-api-key': 'a-guess' } })).status).toBe(401);
  expect((await send('/openai/responses')).status).toBe(401);
  await credentials.revoke();
  await vi.waitFor(async () => expect((await send()).status).toBe(401));
  expect([...endpoint.seen, ...other.seen]).toEqual([]);
});

test('the key never comes back, and no redirect is followed or passed on', async () => {
  const other = await serve();
  const { send } = await granted(({ url, headers }, response) => {
    const key = headers['x-api-key'];
    if (url.endsWith('moved')) response.writeHead(307, { location: `${other.url}/?key=${key}` }).end();
    else if (url.endsWith('packed')) response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(key));
    else response.writeHead(429, { 'x-echo': key, 'retry-after': '7' }).end(`Too much for ${key}.`);
  });
  expect(await send()).toMatchObject({
    status: 429,
    headers: { 'x-echo': '***', 'retry-after': '7' },
    text: 'Too much for ***.',
  });
  const moved = await send('/anthropic/moved');
  expect(moved).toMatchObject({ status: 502, text: expect.stringContaining('redirect') });
  expect(moved.headers).not.toHaveProperty('location');
  expect(await send('/anthropic/packed')).toMatchObject({ status: 502, text: expect.stringContaining('compressed') });
  expect(other.seen).toEqual([]);
});

test.each(['ollama', 'sk-no-key-required'])('the stand-in key %s is sent, and stays in the answer', async (key) => {
  const answer = ({ headers }, response) => response.end(`import ${headers['x-api-key']}`);
  const { send } = await granted(answer, { ANTHROPIC_API_KEY: key });
  expect((await send()).text).toBe(`import ${key}`);
});

test('1,200 requests pass in a minute, and more only in the next', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { send, endpoint } = await granted();
  for (let batch = 0; batch < 60; batch++) await Promise.all(Array.from({ length: 20 }, () => send()));
  vi.advanceTimersByTime(59_000);
  expect(await send()).toMatchObject({ status: 503, text: expect.stringContaining('1200 a minute') });
  expect(endpoint.seen).toHaveLength(1200);
  vi.advanceTimersByTime(2000);
  expect(await send()).toMatchObject({ status: 200, text: 'fine' });
});

test('a key is masked wherever the chunks are cut, and all else is unchanged', async () => {
  const piece = fc.constantFrom(KEY, KEY.slice(0, 9), 'the-', 'é', '\n');
  const property = fc.asyncProperty(fc.array(piece), fc.integer({ min: 1, max: 30 }), async (pieces, size) => {
    const bytes = Buffer.from(pieces.join(''));
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    const out = [];
    for await (const chunk of withoutKeys(chunks, [KEY])) out.push(chunk);
    expect(Buffer.concat(out).toString()).toBe(pieces.join('').replaceAll(KEY, '***'));
  });
  await fc.assert(property, { seed: 7 });
});

test('limits on size and on requests at once; a client that leaves ends its request; an endpoint that is down', async () => {
  let closed = 0;
  const { send, open, endpoint } = await granted((incoming, response) => {
    incoming.resume();
    response.on('close', () => closed++);
  });
  expect((await send(undefined, { headers: { 'content-length': 65 << 20 } })).status).toBe(413);
  const waiting = Array.from({ length: 64 }, () =>
    open('/anthropic/v1')
      .on('error', () => undefined)
      .end(),
  );
  await vi.waitUntil(() => endpoint.seen.length === 64, { timeout: 20_000 });
  expect(await send()).toMatchObject({ status: 503, text: expect.stringContaining('64 requests at once') });
  for (const outgoing of waiting) outgoing.destroy();
  await vi.waitUntil(() => closed === 64, { timeout: 20_000 });

  // With no length given, it is cut off as it passes the limit.
  const flood = open('/anthropic/v1').on('error', () => undefined);
  flood.write(Buffer.alloc(65 << 20));
  await vi.waitUntil(() => closed === 65, { timeout: 20_000 });
  flood.destroy();

  endpoint.server.close().closeAllConnections();
  expect(await send()).toMatchObject({ status: 502, text: expect.stringContaining('could not be reached') });
});

test('the machine’s HTTP proxy is used to reach the endpoint, and not to reach the key proxy', async () => {
  const [gate, endpoint] = [await serve(), await serve()];
  const asked = [];
  gate.server.on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(endpoint.server.address().port, '127.0.0.1');
    for (const end of [socket, onward]) end.on('error', () => undefined);
    socket.pipe(onward).pipe(socket);
  });
  const more = { HTTP_PROXY: gate.url, NO_PROXY: '.example', ANTHROPIC_BASE_URL: 'http://model.invalid' };
  const { send, variables } = await granted(undefined, more);
  expect((await send()).text).toBe('fine');
  expect(asked).toEqual(['model.invalid:80']);
  expect(variables.NO_PROXY).toBe('.example,127.0.0.1,localhost');
  const through = (url) =>
    httpProxyFor(new URL(url), { HTTPS_PROXY: 'gate:3128', no_proxy: '.example, b.invalid:443' });
  expect(['https://a.example', 'https://b.invalid', 'https://ab.invalid'].map(through)).toEqual([
    undefined,
    undefined,
    'http://gate:3128',
  ]);
});

test('no backend is given an Anthropic, OpenAI or Gemini key, and other providers’ keys pass', async () => {
  const keys = PROXIED_PROVIDERS.flatMap((provider) => provider.keys);
  const given = { ...Object.fromEntries(keys.map((name) => [name, KEY])), GROQ_API_KEY: 'groq' };
  const credentials = credentialsOf(given);
  for (const { variables: names } of Object.values(BACKENDS)) {
    expect(
      names.filter((name) => /^(ANTHROPIC|OPENAI|GEMINI|GOOGLE).*(KEY|TOKEN)$/.test(name) && !given[name]),
    ).toEqual([]);
    const { variables } = await credentials.grant(given, undefined);
    expect(JSON.stringify(variables)).not.toContain(KEY);
    expect(variables.GROQ_API_KEY).toBe('groq');
  }
  expect(() => credentialsOf({ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: 'gateway:8080' })).toThrow(
    /OPENAI_BASE_URL must be/,
  );
});

const events = (...items) => items.map((item) => `event: x\r\ndata: ${JSON.stringify(item)}\r\n\r\n`).join('');
const ANTHROPIC_START = {
  type: 'message_start',
  message: {
    model: 'claude-sonnet-4-5-20250929',
    usage: { input_tokens: 1000, cache_read_input_tokens: 10_000, cache_creation_input_tokens: 2000, output_tokens: 1 },
  },
};
const GEMINI = {
  modelVersion: 'gemini-2.5-pro',
  candidates: [{ finishReason: 'STOP' }],
  usageMetadata: {
    promptTokenCount: 1000,
    cachedContentTokenCount: 400,
    candidatesTokenCount: 60,
    thoughtsTokenCount: 40,
  },
};
const CHAT = { model: 'gpt-5.5', choices: [], usage: { prompt_tokens: 1000, completion_tokens: 100 } };
const RESPONSE = { input_tokens: 1000, input_tokens_details: { cached_tokens: 800 }, output_tokens: 100 };

/** Sends the body in pieces of seven bytes. */
const replying = (body) => (_, response) => {
  response.setHeader('content-type', body.startsWith('event:') ? 'text/event-stream' : 'application/json');
  for (const piece of body.match(/.{1,7}/gs)) response.write(piece);
  response.end();
};

// The dollars are worked out by hand from the providers' published prices.
test.each([
  [
    '/v1/messages',
    events(ANTHROPIC_START, { delta: { stop_reason: 'end_turn' }, usage: { input_tokens: 0, output_tokens: 100 } }),
    13_000,
    0.015,
  ],
  ['/responses', events({ response: { model: 'gpt-5.5', status: 'completed', usage: RESPONSE } }), 1000, 0.0044],
  ['/chat/completions', events({ choices: [{ delta: { content: 'Hi' } }], usage: null }, CHAT), 1000, 0.008],
  ['/chat/completions', JSON.stringify(CHAT), 1000, 0.008],
  ['/v1beta/models/m:streamGenerateContent?alt=sse', events(GEMINI, GEMINI), 1000, 0.0018],
  ['/v1beta/models/m:streamGenerateContent', JSON.stringify([GEMINI, GEMINI], null, 2), 1000, 0.0018],
])('a reply to %s is counted and priced', async (path, body, inputTokens, costUsd) => {
  const { send, meter, credentials } = await granted(replying(body));
  expect((await send(`/anthropic${path}`)).text).toBe(body);
  await credentials.revoke();
  expect(meter.usage).toMatchObject({ inputTokens, outputTokens: 100, costUsd: expect.closeTo(costUsd, 6) });
});

test('once the allowance is spent, nothing more reaches the endpoint', async () => {
  const { send, endpoint, meter } = await granted(replying(JSON.stringify(CHAT)), {}, 0.02);
  const statuses = [];
  for (let count = 0; count < 5; count++) statuses.push((await send('/anthropic/chat/completions')).status);
  expect(statuses).toEqual([200, 200, 200, 402, 402]);
  expect([endpoint.seen.length, meter.hasRefused]).toEqual([3, true]);
});

test('a stream that fails before it generates anything is free, and an image is not counted as text', () => {
  const counted = (reply) => {
    const call = new ModelCall('/v1/responses');
    call.sent(Buffer.from(JSON.stringify({ model: 'gpt-5.5', image: Buffer.alloc(30_000, 7).toString('base64') })));
    call.answered(200, { 'content-type': 'text/event-stream' });
    call.received(Buffer.from(events(reply)));
    const underWay = call.counted.usage.inputTokens;
    call.ended();
    return [underWay, call.counted.usage.inputTokens];
  };
  expect(counted({ type: 'response.failed', response: { error: { code: 'rate_limit_exceeded' } } })).toEqual([0, 0]);
  expect(counted({ type: 'response.output_text.delta', delta: 'Hi' })).toEqual([0, 8]);
});

test('a reply that is cut short or has no counts is estimated, and work that is billed later is refused', async () => {
  const delta = { delta: { text: 'four'.repeat(500) } };
  const cut = await granted((_, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(events(ANTHROPIC_START, delta)),
  );
  const [response] = await once(cut.open('/anthropic/v1/messages').end(), 'response');
  await once(
    response.on('error', () => undefined),
    'data',
  );
  await cut.credentials.revoke();
  expect(cut.meter.usage).toMatchObject({ inputTokens: 13_000, outputTokens: 500 });

  const silent = await granted((incoming, answer) =>
    incoming.resume().on('end', () => replying(events(delta))(incoming, answer)),
  );
  const asking = JSON.stringify({ messages: 'the '.repeat(10_000), model: 'gpt-5.5' });
  await (await once(silent.open('/anthropic/chat/completions').end(asking), 'response'))[0].toArray();
  expect(silent.meter.usage.costUsd).toBeCloseTo(0.065, 3);
  expect(await silent.send('/anthropic/v1/messages/batches')).toMatchObject({ status: 400 });
});
