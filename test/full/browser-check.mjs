import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

// The sample project's browser gate: it serves index.html, clicks the button twice in Chromium, and reads the count.

const CLICKS = `<script>for (const _ of [1, 2]) document.querySelector('button').click();</script>`;
const server = createServer((_, response) =>
  response.setHeader('content-type', 'text/html').end(`${readFileSync('index.html')}${CLICKS}`),
);
await once(server.listen(0, '127.0.0.1'), 'listening');

const { stdout } = await promisify(execFile)(process.env.CHROME_BIN ?? 'chromium', [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
  ...['--disable-background-networking', '--disable-component-update'],
  // Chromium will not start as root with its own sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  `--user-data-dir=${mkdtempSync(join(tmpdir(), 'p'))}`,
  '--dump-dom',
  `http://127.0.0.1:${server.address().port}/`,
]);
server.close();

const [, shown] = /<output>(.*?)<\/output>/.exec(stdout) ?? [];
if (shown !== '2') {
  console.error(`Error: after two clicks the page shows ${JSON.stringify(shown)}`);
  process.exitCode = 1;
}
