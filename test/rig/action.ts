import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { NODE_ENV, NODE_FLAGS } from './node.ts';
import { ROOT } from './project.ts';

/** Starts a process. `done` resolves with its exit code and its output, both streams as they came. */
export function start(file, args, { cwd, env, onLine = undefined }) {
  const child = spawn(file, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      log += `${line}\n`;
      onLine?.(line);
    });
  }
  return { child, done: once(child, 'close').then(([code]) => ({ code, log })) };
}

/** A job's folders, and the variables that a runner sets for each of its steps. */
export function jobEnvironment(
  simulator,
  scratch,
  { event, payload, run = 1, job = 'ralph', runner = 'runner', ref = undefined },
) {
  const folder = mkdtempSync(join(scratch, 'job-'));
  const { address, repo } = simulator;
  const env = {
    PATH: process.env.PATH,
    HOME: join(folder, 'home'),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: address.apiUrl,
    GITHUB_GRAPHQL_URL: address.graphqlUrl,
    GITHUB_SERVER_URL: address.serverUrl,
    GITHUB_REPOSITORY: address.repository,
    GITHUB_REF: ref ?? `refs/heads/${repo.defaultBranch}`,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_RUN_ID: String(run),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_JOB: job,
    GITHUB_WORKSPACE: join(folder, 'project'),
    RUNNER_NAME: runner,
    RUNNER_TEMP: join(folder, 'temp'),
  };
  for (const path of [env.HOME, env.GITHUB_WORKSPACE, env.RUNNER_TEMP]) mkdirSync(path);
  writeFileSync(env.GITHUB_EVENT_PATH, JSON.stringify(payload));
  return env;
}

/** What actions/checkout does: one commit, and no credentials left behind. */
export async function checkOut(env, ref) {
  const script =
    'git init -q --template= && git remote add origin "$1" && git fetch -q --depth=1 origin "$2" && git checkout -q FETCH_HEAD';
  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return start('sh', ['-c', script, 'sh', url, ref], { cwd: env.GITHUB_WORKSPACE, env }).done;
}

/** Runs the committed bundle as a runner would. `done` also has the step's outputs and summary. */
export function startAction(jobEnv, inputs, onLine = undefined) {
  const folder = mkdtempSync(join(jobEnv.RUNNER_TEMP, 'step-'));
  const files = { GITHUB_OUTPUT: join(folder, 'output'), GITHUB_STEP_SUMMARY: join(folder, 'summary') };
  for (const path of Object.values(files)) writeFileSync(path, '');
  const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]);
  const env = { ...NODE_ENV, ...jobEnv, ...files, ...Object.fromEntries(given) };
  const { child, done } = start(process.execPath, [...NODE_FLAGS, join(ROOT, 'dist/action.js')], {
    cwd: env.GITHUB_WORKSPACE,
    env,
    onLine,
  });
  const finished = done.then((result) => {
    const written = [...readFileSync(files.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
    const outputs = Object.fromEntries(written.map(([, name, , value]) => [name, value]));
    return { ...result, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8') };
  });
  return { child, done: finished };
}
