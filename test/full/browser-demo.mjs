import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

// The sample project's demo: it takes a screenshot of index.html in Chromium, and prints the page's heading.

execFileSync(
  process.env.CHROME_BIN ?? 'chromium',
  [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
    ...['--disable-background-networking', '--disable-component-update'],
    // Chromium will not start as root with its own sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${mkdtempSync(join(tmpdir(), 'p'))}`,
    '--window-size=500,260',
    `--screenshot=${join(process.env.RALPH_EVIDENCE_DIR, 'home.png')}`,
    `file://${resolve('index.html')}`,
  ],
  { stdio: 'ignore' },
);
console.log(/<h1>(.*)<\/h1>/.exec(readFileSync('index.html', 'utf8'))[1]);
