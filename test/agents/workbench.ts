import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agents } from '../../src/agents/run.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

export const PROMPT = { brief: 'The brief.', hat: 'The hat: end with\n>>> EVENT: build.done', turn: 'The turn.' };

/** A shell command that prints these values as JSON Lines. */
export const prints = (...lines) => `cat <<'LINES'\n${lines.map((line) => JSON.stringify(line)).join('\n')}\nLINES`;

/** Lines of Claude Code's stream. */
export const says = (text) => ({ type: 'assistant', message: { content: [{ type: 'text', text }] } });
export const result = (more = {}) => ({ type: 'result', subtype: 'success', is_error: false, ...more });
export const fails = (status, more = {}) =>
  result({ is_error: true, api_error_status: status, result: 'No.', ...more });

/** A project, and a PATH that has stand-in agents and the system's tools but no real agent. */
export function workbench(variables = {}) {
  const folder = scratchFolder();
  const [root, exchange, bin] = ['project', 'exchange', 'bin'].map((name) => join(folder, name));
  for (const path of [root, exchange, bin]) mkdirSync(path);
  const environment = { PATH: bin, ...variables };
  const read = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : undefined);
  const host = {
    root,
    environment,
    temporary: folder,
    removeFile: async () => undefined,
    has: async (path) => existsSync(join(root, path)),
    commandFor: (file, args, env) => ({ file, args, cwd: root, env: { PATH: `${bin}:/usr/bin:/bin`, ...env } }),
    readFile: async (name) => read(`exchange/${name}`),
    async writeFile(name, text) {
      writeFiles(exchange, { [name]: text });
      return join(exchange, name);
    },
  };
  const agents = new Agents();
  return {
    folder,
    root,
    bin,
    environment,
    read,

    /** Installs a shell script as a program. `$RUNS` in it counts its runs from 1. */
    mayReplaceCheckout(name, script) {
      const log = `PATH=/usr/bin:/bin; echo ${name} >>${folder}/runs; RUNS=$(grep -cx ${name} ${folder}/runs)`;
      writeFileSync(join(bin, name), `#!/bin/sh\n${log}\nprintf '%s\\0' "$@" >${folder}/args\n${script}\n`, {
        mode: 0o755,
      });
    },
    runs: () => read('runs')?.trim().split('\n') ?? [],
    /** The arguments of the last run. */
    args: () => read('args').split('\0').slice(0, -1),

    /** One iteration. */
    async run(cli, { prompt = PROMPT, ...more } = {}) {
      const events = [];
      const notices = [];
      const run = {
        cli: { retry_delay_secs: 0, ...cli },
        disallowedTools: [],
        signal: new AbortController().signal,
        redact: (text) => text,
        begin: async () => prompt,
        onEvent: (event) => events.push(event),
        onNotice: (text) => notices.push(text),
        ...more,
      };
      return { ...(await agents.run(run, host)), events, notices };
    },
  };
}

/** Runs a loop in a `localProject` until it ends or starts to wait for quota. */
export async function runLoop(project, preset) {
  const { child, seen, done } = project.start('run', preset, 'Greet people', '--json');
  child.stdout.on('data', () => !child.killed && seen.stdout.includes('"type":"loop.waiting"') && child.kill('SIGINT'));
  const run = await done;
  return {
    ...run,
    waited: child.killed,
    endings: run.events.flatMap(({ event }) => event?.ending ?? []),
    warnings: run.events.flatMap(({ type, message }) => (type === 'warning' ? message : [])),
    entries: run.events.flatMap(({ entry }) => entry ?? []),
  };
}
