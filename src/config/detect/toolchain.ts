import type { Folder } from './folder.ts';
import type { ToolStep } from './tool-steps.ts';

/** In running order: what the others need comes first, and then the quickest to fail. */
export const GATE_KINDS = ['build', 'typecheck', 'lint', 'test', 'browser'] as const;
export type GateKind = (typeof GATE_KINDS)[number];

/** How one of a project's languages is installed and checked, by what its manifests say. */
export interface Toolchain {
  name: string;
  /** The file that gave it away. */
  manifest: string;
  gates: Partial<Record<GateKind, string | undefined>>;
  /** The commands are the language's usual ones, so a Make target of the same kind is better. */
  inferred: boolean;
  setup?: string | undefined;
  /** A path whose presence shows that `setup` has run. */
  installedAt?: string;
  /** Installs what a developer's machine has and a new runner lacks. Only `ralph init` adds it to `setup`. */
  runnerSetup?: string | undefined;
  /** The steps that put the toolchain on a hosted runner. */
  steps: ToolStep[];
  /** Matches a command that needs those steps. */
  programs: RegExp;
}

export type DetectToolchain = (folder: Folder) => Promise<Toolchain | undefined>;

/** The script or target names for each kind of gate. The first that exists is used. */
const TASK_NAMES: Record<GateKind, string[]> = {
  build: [],
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types'],
  lint: ['lint'],
  test: ['test'],
  browser: ['test:e2e', 'test:browser', 'test-e2e', 'e2e'],
};

export function namedGates(available: readonly string[], run: (task: string) => string): Toolchain['gates'] {
  const gates: Toolchain['gates'] = {};
  for (const kind of GATE_KINDS) {
    const task = TASK_NAMES[kind].find((name) => available.includes(name));
    if (task) gates[kind] = run(task);
  }
  return gates;
}

/** The first of the files that says which version to use, each with what it must hold to do so. */
export async function versionFile(folder: Folder, candidates: Record<string, RegExp>): Promise<string | undefined> {
  for (const [name, holds] of Object.entries(candidates))
    if (holds.test(await folder.read(name))) return folder.fromRoot(name);
  return undefined;
}
