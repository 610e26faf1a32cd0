import { mkdir, open, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Environment, NETWORK_VARIABLES, pickVariables } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import { supervise } from '../process/supervise.ts';
import { isInstalled } from '../process/which.ts';
import { shellQuoted } from '../text/shell.ts';
import type { Backend } from './backend.ts';

const DEADLINE_SECONDS = 300;

/** Enough for npm to find its registry. Nothing here names a credential. */
const NPM_VARIABLES = ['PATH', 'HOME', 'npm_config_registry', 'NPM_CONFIG_REGISTRY', ...NETWORK_VARIABLES];

export interface Installation {
  environment: Environment;
  /** A folder outside the checkout, which agents can read. It need not exist. */
  installInto: string;
  signal: AbortSignal;
  /** The longest that installing one agent may take. */
  installSeconds?: number;
}

/** Installs a backend's pinned version, unless this folder has it already, and returns the program's path. */
export async function install(binary: string, npm: NonNullable<Backend['npm']>, setup: Installation): Promise<string> {
  const { signal, installSeconds = DEADLINE_SECONDS } = setup;
  const folder = join(setup.installInto, `${binary}-${npm.version}`);
  const launcher = join(folder, binary);
  if (await isInstalled(launcher, undefined)) return launcher;

  const wanted = `${npm.name}@${npm.version}`;
  const problem = (cause: string): SetupError =>
    new SetupError(
      `Installing ${wanted} failed: ${cause}\nInstall it in an earlier step of the job, with \`npm install --global ${wanted}\`.`,
    );
  const deadline = Date.now() + installSeconds * 1000;
  const run = async (file: string, args: string[]): Promise<void> => {
    const command = { file, args, cwd: folder, env: pickVariables(setup.environment, NPM_VARIABLES) };
    const exit = await supervise(command, { signal, timeoutSeconds: Math.max(1, deadline - Date.now()) / 1000 });
    signal.throwIfAborted();
    if (exit.how === 'timeout') throw problem(`it took longer than ${installSeconds} s.`);
    if (exit.how === 'missing') throw problem(`${file} could not be started.`);
    if (exit.code !== 0) throw problem(exit.stderrTail.slice(-1000) || `${file} exited with code ${exit.code}.`);
  };
  await mkdir(folder, { recursive: true });
  // Its dependencies are not pinned, so their install scripts are not run.
  await run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', wanted]);
  if (npm.postinstall) await run(process.execPath, [join(folder, 'node_modules', npm.name, npm.postinstall)]);

  const program = await realpath(join(folder, 'node_modules/.bin', binary)).catch(() => undefined);
  if (program === undefined) throw problem(`the package has no program "${binary}".`);
  // The Node on PATH is the project's, and may be too old for the agent.
  const words = (await isNodeScript(program)) ? [process.execPath, program] : [program];
  await writeFile(launcher, `#!/bin/sh\nexec ${words.map(shellQuoted).join(' ')} "$@"\n`, { mode: 0o755 });
  return launcher;
}

async function isNodeScript(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(64)).finally(() => file.close());
  return /^#!.*\bnode\b/.test(buffer.toString('latin1'));
}
