import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

// The sender for webhooks.ts. It has a thread of its own, because the simulator blocks its thread on git.

const { url, pid, requests, perSecond } = workerData;
const agent = new Agent({ keepAlive: true });

/** Timed from when it was due, so that a slow answer cannot hide the delay of those behind it. */
function send({ headers, body }, due) {
  return new Promise((resolve) => {
    const end = (status) => resolve({ status, milliseconds: performance.now() - due });
    const options = { method: 'POST', headers, agent, signal: AbortSignal.timeout(10_000) };
    request(url, options, (response) => response.resume().on('end', () => end(response.statusCode)))
      .on('error', () => end(0))
      .end(body);
  });
}

const [answers, megabytes] = [[], []];
const start = performance.now();
for (const [i, next] of requests.entries()) {
  const due = start + (i * 1000) / perSecond;
  if (due > performance.now()) await sleep(due - performance.now());
  answers.push(send(next, due));
  if (i % perSecond === perSecond - 1)
    megabytes.push(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);
}
parentPort.postMessage({ answers: await Promise.all(answers), megabytes });
agent.destroy();
