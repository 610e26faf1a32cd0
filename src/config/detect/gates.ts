import { posix } from 'node:path';
import { type Config, GATE_TIMEOUT_SECONDS } from '../schema/config.ts';
import { Folder, type ProjectFiles } from './folder.ts';
import { findToolchains, gatesOf, inFolder } from './manifests.ts';

export interface Gate {
  name: string;
  command: string;
  /** From the root, where it runs when this is absent. */
  cwd?: string | undefined;
  timeoutSeconds: number;
  /** What to tell the hat when it fails. */
  advice?: string | undefined;
}

/** How a project is installed and checked. */
export interface Checks {
  gates: Gate[];
  setup: string | undefined;
  /** A path whose presence shows that dependencies are installed. Without one, `setup` runs once to be sure. */
  installedAt: string | undefined;
}

/** The configured gates and set-up command, with detected ones for whichever is absent. */
export async function resolveChecks(config: Config, files: ProjectFiles): Promise<Checks> {
  const detected = await detect(files);
  const gates = config.gates?.map(({ name, command, cwd, timeout_seconds }) => ({
    name: name ?? command,
    command,
    cwd,
    timeoutSeconds: timeout_seconds,
  }));
  const setup = config.setup === undefined ? {} : { setup: config.setup.trim() || undefined, installedAt: undefined };
  return { ...detected, gates: withBackpressure(gates ?? detected.gates, config), ...setup };
}

/** A command that is a gate already runs once. */
function withBackpressure(own: readonly Gate[], { backpressure }: Config): Gate[] {
  const gates = [...own];
  for (const { command, name = command, on_fail: advice } of backpressure?.gates ?? []) {
    const same = gates.find((gate) => gate.command === command && gate.cwd === undefined);
    const free = gates.some((gate) => gate.name === name) ? `${name} (backpressure)` : name;
    if (same) gates[gates.indexOf(same)] = { ...same, advice: same.advice ?? advice };
    else gates.push({ name: free, command, timeoutSeconds: GATE_TIMEOUT_SECONDS, advice });
  }
  return gates;
}

async function detect(files: ProjectFiles): Promise<Checks> {
  const toolchains = await findToolchains(new Folder(files));
  const gates = gatesOf(toolchains).map(({ name, command, toolchain: { folder } }) => ({
    name,
    command,
    cwd: folder === '.' ? undefined : folder,
    timeoutSeconds: GATE_TIMEOUT_SECONDS,
  }));
  const installing = toolchains.filter(({ setup }) => setup !== undefined);
  const [only, second] = installing;
  return {
    gates,
    setup: installing.map(({ folder, setup = '' }) => inFolder(folder, setup)).join(' && ') || undefined,
    installedAt: only?.installedAt && !second ? posix.join(only.folder, only.installedAt) : undefined,
  };
}
