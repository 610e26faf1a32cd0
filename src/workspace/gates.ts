import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { supervise } from '../agents/process.ts';
import { type Checks, DEPENDENCY_FILES, type Gate, type ProjectFiles } from '../config/gates.ts';
import type { GateFailure } from '../loop/feedback.ts';
import type { GateResult } from '../loop/progress.ts';
import { Excerpt } from './gate-output.ts';
import type { Git } from './git.ts';
import { rootEntries } from './objects.ts';
import type { WorkingCopy } from './working-copy.ts';

const SETUP_TIMEOUT_SECONDS = 1800;
const PASSES_KEPT = 100;

export interface GateRun {
  results: GateResult[];
  failure: GateFailure | undefined;
  /** The remembered passes, with this run's added. */
  passes: string[];
}

export type GateEvent =
  { type: 'gate.started'; name: string; command: string } | ({ type: 'gate.ended'; output: string } & GateResult);

/** Runs a project's set-up command and gates in the working copy. */
export class GateRunner {
  readonly gates: readonly Gate[];
  readonly #checks: Checks;
  readonly #git: Git;
  readonly #copy: WorkingCopy;
  readonly #observe: (event: GateEvent) => void;
  /** The tree whose dependencies are installed. */
  #installed: string | undefined;

  /** `checkedOut` is the commit that the user's own set-up steps saw. */
  constructor(
    checks: Checks,
    place: { git: Git; copy: WorkingCopy; checkedOut: string | undefined },
    observe: (event: GateEvent) => void,
  ) {
    this.gates = checks.gates;
    this.#checks = checks;
    this.#git = place.git;
    this.#copy = place.copy;
    this.#observe = observe;
    const present = checks.installedAt !== undefined && existsSync(join(place.copy.root, checks.installedAt));
    this.#installed = present ? place.checkedOut : undefined;
  }

  /** Runs the set-up command if `tree`, which the copy must hold, declares other dependencies than are installed. */
  async install(tree: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    const command = this.#checks.setup;
    if (command === undefined || tree === this.#installed) return undefined;
    const current = this.#installed && (await this.#dependencies(this.#installed)) === (await this.#dependencies(tree));
    const setup = { name: 'setup', command, timeoutSeconds: SETUP_TIMEOUT_SECONDS };
    const failure = current ? undefined : (await this.#run(setup, signal)).failure;
    this.#installed = failure ? undefined : tree;
    return failure;
  }

  /** Runs the gates on `tree`, which the copy must hold, until one fails. A failure is never remembered. */
  async check(tree: string, remembered: readonly string[], signal: AbortSignal): Promise<GateRun> {
    const passes = [...remembered];
    const results: GateResult[] = [];
    for (const gate of this.gates) {
      const key = createHash('sha256')
        .update(JSON.stringify([tree, gate.command]))
        .digest('hex')
        .slice(0, 24);
      if (passes.includes(key)) {
        results.push({ name: gate.name, status: 'remembered', seconds: 0 });
        continue;
      }
      const broken = await this.install(tree, signal);
      if (broken)
        return { results: [...results, { name: broken.name, status: 'failed', seconds: 0 }], failure: broken, passes };
      const { result, failure } = await this.#run(gate, signal);
      results.push(result);
      if (failure) return { results, failure, passes };
      passes.push(key);
    }
    return { results, failure: undefined, passes: passes.slice(-PASSES_KEPT) };
  }

  async #run(gate: Gate, signal: AbortSignal): Promise<{ result: GateResult; failure: GateFailure | undefined }> {
    const { name, command, timeoutSeconds } = gate;
    const started = performance.now();
    const excerpt = new Excerpt();
    this.#observe({ type: 'gate.started', name, command });
    const exit = await supervise(this.#copy.place('/bin/sh', ['-c', command], { CI: 'true' }), {
      timeoutSeconds,
      signal,
      onLine: (line) => excerpt.add(line),
    });
    const passed = exit.how === 'exited' && exit.code === 0;
    if (exit.how === 'timeout') excerpt.add(`[ended at its time limit of ${timeoutSeconds} s]`);
    else if (!passed) excerpt.add(`[exit code ${exit.code ?? 'none'}]`);
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    const result: GateResult = { name, status: passed ? 'passed' : 'failed', seconds };
    const output = passed ? '' : excerpt.toString();
    this.#observe({ type: 'gate.ended', ...result, output });
    return { result, failure: passed ? undefined : { name, command, output } };
  }

  async #dependencies(tree: string): Promise<string> {
    const entries = await rootEntries(this.#git, tree);
    return DEPENDENCY_FILES.map((name) => entries.get(name)).join();
  }
}

/** The root of a commit or tree, for detecting gates. */
export async function projectFiles(git: Git, commit: string): Promise<ProjectFiles> {
  const names = [...(await rootEntries(git, commit)).keys()];
  return {
    names,
    read: async (name) => (await git.attempt(['cat-file', 'blob', `${commit}:${name}`])).stdout.toString(),
  };
}
