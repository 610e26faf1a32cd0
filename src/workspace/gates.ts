import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, supervise } from '../agents/process.ts';
import { isDependencyFile } from '../config/dependency-files.ts';
import type { Checks, Gate } from '../config/gates.ts';
import type { GateFailure } from '../loop/feedback.ts';
import type { GateResult } from '../loop/progress.ts';
import { Excerpt } from './gate-output.ts';
import type { Git } from './git.ts';
import { changesBetween } from './objects.ts';
import type { WorkingCopy } from './working-copy.ts';

const SETUP_TIMEOUT_SECONDS = 1800;
const PASSES_KEPT = 100;

export interface GateRun {
  results: GateResult[];
  /** The first of `failures`. */
  failure: GateFailure | undefined;
  failures: GateFailure[];
  /** The remembered passes, with this run's added. */
  passes: string[];
}

export type GateEvent =
  { type: 'gate.started'; name: string; command: string } | ({ type: 'gate.ended'; output: string } & GateResult);

interface Checked {
  result: GateResult;
  failure: GateFailure | undefined;
}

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
    const current = this.#installed && !(await this.#dependenciesDiffer(this.#installed, tree));
    const setup = { name: 'setup', command, timeoutSeconds: SETUP_TIMEOUT_SECONDS };
    const failure = current ? undefined : (await this.#run(setup, signal)).failure;
    this.#installed = failure ? undefined : tree;
    return failure;
  }

  /**
   * Runs the gates on `tree`, which the copy must hold, until one fails. `keepGoing` runs the rest too, unless it was
   * the set-up command that failed. A failure is never remembered.
   */
  async check(
    tree: string,
    remembered: readonly string[],
    signal: AbortSignal,
    { keepGoing = false }: { keepGoing?: boolean } = {},
  ): Promise<GateRun> {
    const passes = [...remembered];
    const results: GateResult[] = [];
    const failures: GateFailure[] = [];
    for (const gate of this.gates) {
      const key = createHash('sha256')
        .update(JSON.stringify([tree, gate.command, gate.timeoutSeconds, this.#checks.setup]))
        .digest('hex')
        .slice(0, 24);
      if (passes.includes(key)) {
        results.push({ name: gate.name, status: 'remembered', seconds: 0 });
        continue;
      }
      const broken = await this.install(tree, signal);
      if (broken) {
        results.push({ name: broken.name, status: 'failed', seconds: 0 });
        failures.push(broken);
        break;
      }
      const { result, failure } = await this.#run(gate, signal);
      results.push(result);
      if (failure) failures.push(failure);
      else passes.push(key);
      if (failure && (!keepGoing || signal.aborted)) break;
    }
    return { results, failure: failures[0], failures, passes: passes.slice(-PASSES_KEPT) };
  }

  #run(gate: Gate, signal: AbortSignal): Promise<Checked> {
    const placed = this.#copy.place('/bin/sh', ['-c', gate.command], { CI: 'true' });
    return runCheck(gate, placed, { signal, observe: this.#observe });
  }

  async #dependenciesDiffer(from: string, to: string): Promise<boolean> {
    return (await changesBetween(this.#git, from, to)).some(({ path }) => isDependencyFile(path));
  }
}

/** Runs `placed` within the check's time limit, and keeps the useful part of its output if it fails. */
export async function runCheck(
  { name, command, timeoutSeconds }: Gate,
  placed: Command,
  { input, signal, observe }: { input?: string; signal: AbortSignal; observe(event: GateEvent): void },
): Promise<Checked> {
  const started = performance.now();
  const excerpt = new Excerpt();
  observe({ type: 'gate.started', name, command });
  const exit = await supervise(placed, { input, timeoutSeconds, signal, onLine: (line) => excerpt.add(line) });
  const passed = exit.how === 'exited' && exit.code === 0;
  if (exit.how === 'timeout') excerpt.add(`[ended at its time limit of ${timeoutSeconds} s]`);
  else if (exit.how === 'aborted') excerpt.add('[interrupted]');
  else if (!passed) excerpt.add(`[exit code ${exit.code ?? 'none'}]`);
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  const result: GateResult = { name, status: passed ? 'passed' : 'failed', seconds };
  const output = passed ? '' : excerpt.toString();
  observe({ type: 'gate.ended', ...result, output });
  return { result, failure: passed ? undefined : { name, command, output } };
}
