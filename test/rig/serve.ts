import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** An HTTP server on loopback, for the length of a test. `seen` lists its requests. */
export async function serve(answer = (_, response) => response.end('fine'), host = '127.0.0.1') {
  const seen = [];
  const server = createServer((incoming, response) => {
    seen.push({ url: incoming.url, headers: incoming.headers });
    answer(incoming, response);
  });
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, seen, port: server.address().port, url: `http://${host}:${server.address().port}` };
}
