import { type Config, GATE_TIMEOUT_SECONDS } from './config-schema.ts';
import { GATE_KINDS, makeTargets, type ProjectFiles, toolchainsOf } from './toolchains.ts';

export interface Gate {
  name: string;
  command: string;
  /** From the root, where it runs when this is absent. */
  cwd?: string | undefined;
  timeoutSeconds: number;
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
  return { ...detected, gates: gates ?? detected.gates, ...setup };
}

async function detect(files: ProjectFiles): Promise<Checks> {
  const [toolchains, make] = await Promise.all([toolchainsOf(files), makeTargets(files)]);
  const gates = GATE_KINDS.flatMap((kind) => {
    // What the project spells out beats what Ralph would infer from its language.
    const offering = [...toolchains, make].filter(
      ({ gates, inferred }) => gates[kind] && !(inferred && make.gates[kind]),
    );
    return offering.map(({ name, gates }) => ({
      name: offering.length > 1 ? `${kind} (${name})` : kind,
      command: gates[kind] ?? '',
      timeoutSeconds: GATE_TIMEOUT_SECONDS,
    }));
  });
  const installing = toolchains.filter(({ setup }) => setup !== undefined);
  return {
    gates,
    setup: installing.map(({ setup }) => setup).join(' && ') || undefined,
    installedAt: installing.length === 1 ? installing[0]?.installedAt : undefined,
  };
}
