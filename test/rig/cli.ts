import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { scriptedAgent } from './agent.ts';
import { NODE_ENV, NODE_FLAGS } from './node.ts';
import { git, makeProject, ROOT } from './project.ts';
import { scratchFolder } from './scratch.ts';

/**
 * A person's repository, with a scripted agent configured and the bundled CLI to run in it.
 * `script` is for scripted-agent.mjs, `config` is laid over `.github/ralph.yml`, and `files` are committed.
 */
export function localProject({ script = {}, config = {}, files = {}, env = {} } = {}) {
  const folder = scratchFolder();
  const agent = scriptedAgent(folder, script);
  const [home, temporary] = ['home', 'tmp'].map((name) => join(folder, name));
  for (const path of [home, temporary]) mkdirSync(path);
  const root = makeProject(join(folder, 'project'), {
    'README.md': '# Sample\n',
    '.github/ralph.yml': stringify({ cli: agent.cli, gates: [], ...config }),
    ...files,
  });
  const environment = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: temporary,
    ...NODE_ENV,
    GIT_CONFIG_NOSYSTEM: '1',
    ...env,
  };
  const start = (...args) => startCli(args, { cwd: root, env: environment });
  return {
    folder,
    root,
    home,
    temporary,
    agent,
    environment,
    start,
    ralph: (...args) => start(...args).done,
    git: (...args) => git(root, ...args),
    read: (path) => readFileSync(join(root, path), 'utf8'),
  };
}

/** `done` gives `{ code, stdout, stderr, lastLine }`, and with `--json` also `events` and the `last` of them. */
export function startCli(
  args,
  { cwd, env, input = '', command = [process.execPath, ...NODE_FLAGS, join(ROOT, 'dist/cli.js')] },
) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      seen[name] += text;
    });
  }
  child.stdin.on('error', () => undefined).end(input);
  const done = new Promise((resolve) => child.once('close', resolve)).then((code) => {
    const lines = seen.stdout.split('\n').slice(0, -1);
    const events = args.includes('--json') ? lines.map((line) => JSON.parse(line)) : [];
    return { code, ...seen, lastLine: lines.at(-1), events, last: events.at(-1) };
  });
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  return { child, seen, done };
}
