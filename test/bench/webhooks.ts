import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { person } from '../rig/person.ts';
import { makeProject, ROOT } from '../rig/project.ts';
import { APP_WORKFLOW, freePort, installApp, quiet, serverEnvironment, startServer } from '../rig/server.ts';
import { startSimulator } from '../sim/server.ts';
import { signedRequest } from '../sim/webhooks.ts';

// The bundled `ralph serve` under load on loopback, on Linux. Exits 1 if it misses a target.
// Usage: npm run build && npx tsx test/bench/webhooks.ts [seconds] [webhooks for each command]
//
// A command is `/ralph status` on an issue of its own, and is lost unless it gets exactly one reply.

const SECONDS = Number(process.argv[2] ?? 300);
/** With more commands than the simulator can answer, the run measures the server's queue. */
const COMMAND_EVERY = Number(process.argv[3] ?? 50);
const PER_SECOND = 200;
const INSTALLATIONS = 100;
const P99_LIMIT_MS = 250;
/**
 * For the heap that full collections leave, from early in the run to late. Resident memory also holds
 * garbage, which rises and falls over minutes.
 */
const GROWTH_LIMIT = 0.1;
const RESIDENT_LIMIT_MB = 250;
/** What the server keeps for each installation is built by then. */
const WARM_UP_SHARE = 0.2;

/** Has people act in each repository, and returns the webhooks that this caused, signed and in the order to send them. */
async function prepare({ hub, address }, repositories, { webhooks }) {
  const actors = repositories.map((repo) =>
    person({ address: { ...address, repository: repo.fullName } }, 'maintainer'),
  );
  const caused = async (act) => {
    const before = webhooks.deliveries.length;
    await act();
    return webhooks.deliveries.slice(before);
  };
  const noise = [];
  for (const [i, maintainer] of actors.entries()) {
    repositories[i].roles.set('maintainer', 'write');
    const sent = await caused(async () => {
      const number = await maintainer.open('Something else', 'It has nothing to do with Ralph.\n'.repeat(50));
      await maintainer.label(number, 'bug');
      await maintainer.comment(number, 'The same happens here.');
      await maintainer.status(repositories[i].head('main'), 'success');
    });
    noise.push(...sent);
  }
  const deliveries = [];
  for (let i = 0; i < SECONDS * PER_SECOND; i++) {
    if (i % COMMAND_EVERY === 0) {
      const maintainer = actors[(i / COMMAND_EVERY) % INSTALLATIONS];
      const number = await maintainer.open('A question', 'Where does this stand?');
      deliveries.push(...(await caused(() => maintainer.comment(number, '/ralph status'))));
    } else deliveries.push({ ...noise[(i - Math.ceil(i / COMMAND_EVERY)) % noise.length], id: randomUUID() });
  }
  if (hub.violations.length > 0) throw new Error(hub.violations.join('\n'));
  return deliveries.map((delivery) => signedRequest(delivery, webhooks.secret));
}

/** The least that a full collection left, in MB, between two shares of the run. NaN if there was none. */
function heapKept(lines, from, to) {
  const collections = lines.join('\n').matchAll(/(\d+) ms: Mark-Compact.*? -> ([\d.]+) /g);
  const within = [...collections].filter(([, at]) => at >= from * SECONDS * 1000 && at < to * SECONDS * 1000);
  return within.length > 0 ? Math.min(...within.map(([, , left]) => Number(left))) : Number.NaN;
}

if (!Number.isInteger(SECONDS) || SECONDS < 4) throw new Error('The run lasts a whole number of seconds, from 4.');
if (!Number.isInteger(COMMAND_EVERY) || COMMAND_EVERY < 1) throw new Error('Commands come every 1 or more webhooks.');
const folder = mkdtempSync(join(tmpdir(), 'ralph-bench-'));
const source = makeProject(join(folder, 'source'), { '.github/workflows/ralph.yml': APP_WORKFLOW });
const simulator = await startSimulator({ from: source });
let server = null;
try {
  const { hub } = simulator;
  const repositories = Array.from({ length: INSTALLATIONS }, (_, i) => hub.addRepository(`owner${i}/project`, source));
  const app = installApp(hub, repositories);
  const requests = await prepare(simulator, repositories, app);
  const args = ['--trace-gc', join(ROOT, 'dist/cli.js'), 'serve'];
  server = await startServer({ args, cwd: folder, env: serverEnvironment(hub, app, await freePort()) });
  // From here on, the app also hears of its own comments.
  app.webhooks.urls.push(server.webhookUrl);

  const workerData = { url: server.webhookUrl, pid: server.child.pid, requests, perSecond: PER_SECOND };
  const sender = new Worker(new URL('send-webhooks.mjs', import.meta.url), { workerData, execArgv: [] });
  const [{ answers, megabytes }] = await once(sender, 'message');
  const sentAt = performance.now();
  const quarters = [0, 1, 2, 3].map((i) => Math.max(...megabytes.slice((i * SECONDS) / 4, ((i + 1) * SECONDS) / 4)));
  console.error(`All sent. Peaks: ${quarters.map(Math.round).join(', ')} MB. Jobs waiting: ${await server.pending()}.`);
  await quiet(app, [server]);

  const times = answers.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const [p50, p99, max] = [0.5, 0.99, 1].map((share) => times[Math.ceil(times.length * share) - 1]);
  const refused = answers.filter(({ status }) => status !== 200).length;
  const questions = repositories.flatMap(({ issues }) => issues.slice(1));
  const replies = questions.map(({ comments }) => comments.filter(({ author }) => author.type === 'Bot').length);
  const [lost, twice] = [replies.filter((count) => count === 0).length, replies.filter((count) => count > 1).length];
  const [user, system] = readFileSync(`/proc/${server.child.pid}/stat`, 'utf8').split(' ').slice(13).map(Number);
  const heap = [heapKept(server.lines, WARM_UP_SHARE, 0.5), heapKept(server.lines, 0.7, 1)];
  const rows = [
    ['Webhooks', `${answers.length} in ${SECONDS} s, from ${app.installations.length} installations`],
    ['Response: median, p99, slowest', [p50, p99, max].map((time) => `${time.toFixed(0)} ms`).join(', ')],
    ['Not answered with 200', refused],
    ['Commands: all, unanswered, answered twice', [questions.length, lost, twice].join(', ')],
    ['Peak memory in each quarter', quarters.map((size) => `${size.toFixed(0)} MB`).join(', ')],
    ['Heap after a full collection: early, late', heap.map((size) => `${size} MB`).join(', ')],
    ['The server’s processor time', `${((user + system) / 100).toFixed(1)} s`],
    ['Until the simulator had taken the last reply', `${((performance.now() - sentAt) / 1000).toFixed(0)} s more`],
  ];
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n\n| Measure | Result |\n| --- | --- |`);
  for (const row of rows) console.log(`| ${row.join(' | ')} |`);
  for (const violation of new Set(hub.violations)) console.error(violation);
  const level = heap[1] <= heap[0] * (1 + GROWTH_LIMIT) && Math.max(...quarters) < RESIDENT_LIMIT_MB;
  if (p99 >= P99_LIMIT_MS || refused + lost + twice + hub.violations.length > 0 || !level) process.exitCode = 1;
} finally {
  server?.child.kill('SIGKILL');
  simulator.close();
  rmSync(folder, { recursive: true, force: true });
}
