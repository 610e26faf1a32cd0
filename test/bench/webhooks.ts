import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { person } from '../rig/person.ts';
import { makeProject } from '../rig/project.ts';
import { APP_WORKFLOW, freePort, installApp, quiet, serverEnvironment, startServer } from '../rig/server.ts';
import { startSimulator } from '../sim/server.ts';
import { signedRequest } from '../sim/webhooks.ts';

// The bundled `ralph serve` under load on loopback, on Linux. Exits 1 if it misses a target.
// Usage: npm run build && npx tsx test/bench/webhooks.ts [seconds]
//
// One webhook in ten is `/ralph status` on an issue of its own, and is lost unless it gets exactly one reply.

const SECONDS = Number(process.argv[2] ?? 60);
const PER_SECOND = 200;
const INSTALLATIONS = 100;
const P99_LIMIT_MS = 250;
/** From the third quarter of the run to the last. The heap is still finding its size in the first half. */
const GROWTH_LIMIT = 0.1;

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
    if (i % 10 === 0) {
      const maintainer = actors[(i / 10) % INSTALLATIONS];
      const number = await maintainer.open('A question', 'Where does this stand?');
      deliveries.push(...(await caused(() => maintainer.comment(number, '/ralph status'))));
    } else deliveries.push({ ...noise[(i - Math.ceil(i / 10)) % noise.length], id: randomUUID() });
  }
  if (hub.violations.length > 0) throw new Error(hub.violations.join('\n'));
  return deliveries.map((delivery) => signedRequest(delivery, webhooks.secret));
}

if (!Number.isInteger(SECONDS) || SECONDS < 4) throw new Error('The run lasts a whole number of seconds, from 4.');
const folder = mkdtempSync(join(tmpdir(), 'ralph-bench-'));
const source = makeProject(join(folder, 'source'), { '.github/workflows/ralph.yml': APP_WORKFLOW });
const simulator = await startSimulator({ from: source });
let server = null;
try {
  const { hub } = simulator;
  const repositories = Array.from({ length: INSTALLATIONS }, (_, i) => hub.addRepository(`owner${i}/project`, source));
  const app = installApp(hub, repositories);
  const requests = await prepare(simulator, repositories, app);
  server = await startServer({ cwd: folder, env: serverEnvironment(hub, app, await freePort()) });
  // From here on, the app also hears of its own comments.
  app.webhooks.urls.push(server.webhookUrl);

  const workerData = { url: server.webhookUrl, pid: server.child.pid, requests, perSecond: PER_SECOND };
  const sender = new Worker(new URL('send-webhooks.mjs', import.meta.url), { workerData, execArgv: [] });
  const [{ answers, megabytes }] = await once(sender, 'message');
  const sentAt = performance.now();
  await quiet(app, [server]);

  const times = answers.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const [p50, p99, max] = [0.5, 0.99, 1].map((share) => times[Math.ceil(times.length * share) - 1]);
  const refused = answers.filter(({ status }) => status !== 200).length;
  const questions = repositories.flatMap(({ issues }) => issues.slice(1));
  const replies = questions.map(({ comments }) => comments.filter(({ author }) => author.type === 'Bot').length);
  const [lost, twice] = [replies.filter((count) => count === 0).length, replies.filter((count) => count > 1).length];
  const quarters = [0, 1, 2, 3].map((i) => Math.max(...megabytes.slice((i * SECONDS) / 4, ((i + 1) * SECONDS) / 4)));
  const [user, system] = readFileSync(`/proc/${server.child.pid}/stat`, 'utf8').split(' ').slice(13).map(Number);
  const rows = [
    ['Webhooks', `${answers.length} in ${SECONDS} s, from ${app.installations.length} installations`],
    ['Response: median, p99, slowest', [p50, p99, max].map((time) => `${time.toFixed(0)} ms`).join(', ')],
    ['Not answered with 200', refused],
    ['Commands: all, unanswered, answered twice', [questions.length, lost, twice].join(', ')],
    ['Peak memory in each quarter', quarters.map((size) => `${size.toFixed(0)} MB`).join(', ')],
    ['The server’s processor time', `${((user + system) / 100).toFixed(1)} s`],
    ['Until the simulator had taken the last reply', `${((performance.now() - sentAt) / 1000).toFixed(0)} s more`],
  ];
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n\n| Measure | Result |\n| --- | --- |`);
  for (const row of rows) console.log(`| ${row.join(' | ')} |`);
  for (const violation of new Set(hub.violations)) console.error(violation);
  const grew = quarters[3] > quarters[2] * (1 + GROWTH_LIMIT);
  if (p99 >= P99_LIMIT_MS || refused + lost + twice + hub.violations.length > 0 || grew) process.exitCode = 1;
} finally {
  server?.child.kill('SIGKILL');
  simulator.close();
  rmSync(folder, { recursive: true, force: true });
}
