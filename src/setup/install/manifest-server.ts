import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ManifestFlow<T> {
  manifest: object;
  /** GitHub's page that takes the manifest. */
  formUrl: string;
  /** Told the address for the person to open. */
  onListening(url: string): void;
  /** Trades GitHub's code for the App. It runs once, and to its end even if the wait is over or interrupted. */
  register(code: string): Promise<T>;
  /** Where the browser goes afterwards. */
  nextPage(registered: T): string;
  waitMs: number;
  signal: AbortSignal;
}

/** Serves the manifest flow on loopback. Undefined when nobody completes it in time. */
export async function runManifestFlow<T>(flow: ManifestFlow<T>): Promise<T | undefined> {
  // Only the printed address gives the state away, so no other user or web page can hand in an App of its own.
  const [startPath, state] = [`/${randomUUID()}`, randomUUID()];
  const returned = new AbortController();
  let registering: Promise<T> | undefined;
  let origin = '';

  const server = createServer((request, response) => {
    const { pathname, searchParams } = URL.parse(request.url ?? '', origin) ?? new URL(origin);
    const code = searchParams.get('code');
    if (pathname === startPath) {
      const manifest = { ...flow.manifest, redirect_url: `${origin}/callback` };
      send(response, 200, formPage(`${flow.formUrl}?state=${state}`, manifest));
    } else if (pathname !== '/callback') send(response, 404, 'Open the whole address that ralph setup printed.');
    else if (!code || searchParams.get('state') !== state)
      send(response, 400, 'This answer is not for the ralph setup that is running. Start from the address it printed.');
    else {
      registering ??= flow.register(code);
      registering.then(
        (registered) => response.writeHead(302, { location: flow.nextPage(registered) }).end(),
        () => send(response, 502, 'The App could not be stored. Your terminal says why.'),
      );
      response.once('close', () => returned.abort());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const address = server.address();
    origin = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
    flow.onListening(`${origin}${startPath}`);
    await sleep(flow.waitMs, undefined, { signal: AbortSignal.any([flow.signal, returned.signal]) }).catch(() => {});
    return await registering;
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

function send(response: ServerResponse, status: number, html: string): void {
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
  response.end(`<!doctype html>\n<title>Set up Ralph</title>\n${html}\n`);
}

function formPage(action: string, manifest: object): string {
  const attribute = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<form action="${attribute(action)}" method="post">
<input type="hidden" name="manifest" value="${attribute(JSON.stringify(manifest))}">
<button>Create the App on GitHub</button>
</form>
<script>document.forms[0].submit()</script>`;
}
