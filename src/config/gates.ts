import * as z from 'zod';
import { parseJson } from '../loop/text.ts';
import type { Config } from './config-schema.ts';

export interface Gate {
  name: string;
  command: string;
  timeoutSeconds: number;
}

/** How a project is installed and checked. */
export interface Checks {
  gates: Gate[];
  setup: string | undefined;
  /** A path whose presence shows that dependencies are installed. Without one, `setup` runs once to be sure. */
  installedAt: string | undefined;
}

/** The files at the root of the commit that policy comes from. */
export interface ProjectFiles {
  names: readonly string[];
  read(name: string): Promise<string>;
}

/** When one of these changes, what is installed may be out of date. */
export const DEPENDENCY_FILES: readonly string[] = ['package.json', 'package-lock.json', 'npm-shrinkwrap.json'];

const DETECTED_TIMEOUT_SECONDS = 900;
const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

/** The configured gates and set-up command, with detected ones for whichever is absent. */
export async function resolveChecks(config: Config, files: ProjectFiles): Promise<Checks> {
  const detected = await detect(files);
  const gates = config.gates?.map(({ name, command, timeout_seconds }) => ({
    name: name ?? command,
    command,
    timeoutSeconds: timeout_seconds,
  }));
  const setup = config.setup === undefined ? {} : { setup: config.setup.trim() || undefined, installedAt: undefined };
  return { ...detected, gates: gates ?? detected.gates, ...setup };
}

async function detect(files: ProjectFiles): Promise<Checks> {
  if (!files.names.includes('package.json')) return { gates: [], setup: undefined, installedAt: undefined };
  const scripts = manifestSchema.safeParse(parseJson(await files.read('package.json'))).data?.scripts ?? {};
  const gates = ['typecheck', 'lint', 'test']
    .filter((name) => typeof scripts[name] === 'string' && !scripts[name].includes('no test specified'))
    .map((name) => ({
      name,
      command: name === 'test' ? 'npm test' : `npm run ${name}`,
      timeoutSeconds: DETECTED_TIMEOUT_SECONDS,
    }));
  return {
    gates,
    setup: files.names.includes('package-lock.json') ? 'npm ci' : undefined,
    installedAt: 'node_modules',
  };
}
