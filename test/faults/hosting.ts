import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { taskOf } from '../../src/app/tasks.ts';
import { NODE_ENV, NODE_FLAGS } from '../rig/node.ts';
import { ROOT } from '../rig/project.ts';
import { serverEnvironment, startServer, WEBHOOK_PATH } from '../rig/server.ts';

const SWEEP_ENDED = /"task":\{"kind":"sweep"\}.*"Task (done|failed)"|Could not (sweep an|list the) installation/;
const PASSED_ON = /^(authorization|content-type|x-)/;

/**
 * The bundled server as a host runs it: behind a proxy that keeps its address, and started again when it is killed.
 * The proxy is where the faults of webhooks and of the broker happen.
 */
export class Hosting {
  /** The public address. */
  url;
  /** Each server's lines of log. */
  logs = [];
  /** How a server ended, if the run had not killed it. */
  crashes = [];
  #options;
  #proxy = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));
  #child;
  #starting;
  /** `{ url, lines }` while one listens. */
  #server;
  #skipped = 0;
  #sweepBeganAt = 0;
  #retriesReadTo = 0;
  /** Webhooks that come again or late: `soon`, after the next one, or else after whatever people or a sweep do next. */
  #held = [];

  /** `options` are `{ hub, app, saboteur, scratch, sweepMinutes }`. */
  constructor(options) {
    this.#options = options;
  }

  async open() {
    const { hub, app } = this.#options;
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.#proxy.keepAliveTimeout = 120_000;
    this.url = `http://127.0.0.1:${this.#proxy.address().port}`;
    app.webhooks.urls.push(`${this.url}${WEBHOOK_PATH}`);
    const { advanceClock } = hub;
    hub.advanceClock = (milliseconds) => {
      advanceClock.call(hub, milliseconds);
      this.#skip(milliseconds);
    };
    this.#skip(0);
    await this.#start();
  }

  close() {
    this.#server = undefined;
    this.#child?.kill('SIGKILL');
    this.#proxy.close().closeAllConnections();
  }

  /** Says whether there was a server to kill. */
  kill() {
    if (!this.#server) return false;
    this.#server = undefined;
    this.#child.kill('SIGKILL');
    this.#starting = this.#start().catch((error) => this.crashes.push(error.message));
    return true;
  }

  /** Call before the clock passes the next sweep, so that `quiet` waits for it. */
  expectSweep() {
    this.#sweepBeganAt = this.#server?.lines.length ?? 0;
  }

  releaseWebhooks(which = () => true) {
    const due = this.#held.filter(which);
    this.#held = this.#held.filter((held) => !due.includes(held));
    for (const { id } of due) this.#options.app.webhooks.redeliver(this.#deliveryOf(id));
  }

  /** Resolves when all webhooks are delivered and the server has no task. The wait for a task's retry is skipped. */
  async quiet(signal) {
    const { hub, app } = this.#options;
    for (; ; await sleep(25, undefined, { signal })) {
      await this.#starting;
      if (this.crashes.length > 0) throw new Error(`The app’s server ended by itself: ${this.crashes[0]}`);
      const [server, sent] = [this.#server, app.webhooks.deliveries.length];
      if (!server) continue;
      await app.webhooks.delivered();
      const health = await fetch(`${server.url}/healthz`)
        .then((response) => response.json())
        .catch(() => undefined);
      if (server !== this.#server) continue;
      const failures = server.lines.slice(this.#retriesReadTo).map((line) => /"retryInMs":(\d+)/.exec(line)?.[1] ?? 0);
      this.#retriesReadTo = server.lines.length;
      if (failures.some(Boolean)) hub.advanceClock(Math.max(...failures));
      const hasSwept = server.lines.slice(this.#sweepBeganAt).some((line) => SWEEP_ENDED.test(line));
      if (health?.pending === 0 && hasSwept && sent === app.webhooks.deliveries.length) return;
    }
  }

  async #start() {
    const { hub, app, scratch, sweepMinutes } = this.#options;
    const clock = join(ROOT, 'test/faults/server-clock.mjs');
    const { child, done, lines } = await startServer({
      cwd: scratch,
      args: [...NODE_FLAGS, '--import', clock, join(ROOT, 'dist/cli.js'), 'serve'],
      env: {
        ...NODE_ENV,
        ...serverEnvironment(hub, app, 0),
        RALPH_APP_URL: this.url,
        RALPH_SWEEP_MINUTES: String(sweepMinutes),
        CLOCK_FILE: join(scratch, 'clock'),
      },
      onStart: (started) => {
        this.#child = started;
      },
    });
    const { port } = JSON.parse(lines.find((line) => line.includes('Listening'))).address;
    const server = { url: `http://127.0.0.1:${port}`, lines };
    done.then(({ log }) => server === this.#server && this.crashes.push(log.slice(-2000)));
    this.logs.push(lines);
    this.#server = server;
    this.#sweepBeganAt = 0;
    this.#retriesReadTo = 0;
    child.kill('SIGUSR2');
  }

  #skip(milliseconds) {
    const file = join(this.#options.scratch, 'clock');
    this.#skipped += milliseconds;
    writeFileSync(`${file}.new`, String(this.#skipped));
    renameSync(`${file}.new`, file);
    if (this.#server) this.#child.kill('SIGUSR2');
  }

  #deliveryOf(id) {
    return this.#options.app.webhooks.deliveries.find((delivery) => delivery.id === id);
  }

  async #serve(request, response) {
    const body = await buffer(request);
    const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.test(name));
    const passOn = async () => {
      if (!this.#server) return undefined;
      return fetch(`${this.#server.url}${request.url}`, { method: 'POST', headers, body })
        .then(async (answer) => ({ status: answer.status, text: await answer.text() }))
        .catch(() => undefined);
    };
    const id = request.headers['x-github-delivery'];
    const answer = await (id ? this.#deliver(id, passOn) : this.#broker(request.url, passOn));
    response.writeHead(answer?.status ?? 502).end(answer?.text);
  }

  async #deliver(id, passOn) {
    const { hub, app, saboteur } = this.#options;
    const { event, payload, statuses } = this.#deliveryOf(id);
    // Most webhooks ask nothing of the server, and a fault in one of those would show nothing.
    if (statuses.length > 0 || !taskOf({ id, name: event, payload }, app.id, hub.now())) return passOn();
    const { kind, chance } = saboteur.due('webhook') ?? {};
    const fire = () => saboteur.fire(kind, `${event} ${payload.action ?? ''}`.trim());
    if (kind === 'lost webhook') return void fire();
    if (kind === 'reordered webhook') return void (fire() && this.#held.push({ id, soon: chance < 0.5 }));
    const answer = await passOn();
    this.releaseWebhooks(({ soon }) => soon);
    if (kind === 'doubled webhook' && fire()) {
      if (chance < 0.5) await passOn();
      else this.#held.push({ id, soon: false });
    }
    if (kind === 'kill the app after a webhook' && this.kill()) fire();
    return answer;
  }

  async #broker(path, passOn) {
    const { saboteur } = this.#options;
    const { kind, chance } = saboteur.due('broker') ?? {};
    const answer = passOn();
    if (!kind) return answer;
    if (kind === 'lost broker response') return void ((await answer) && saboteur.fire(kind, path));
    await sleep(chance * 20);
    if (this.kill()) saboteur.fire(kind, path);
    return answer;
  }
}
