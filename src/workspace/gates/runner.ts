import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDependencyFile } from '../../config/detect/dependency-files.ts';
import type { Checks, Gate } from '../../config/detect/gates.ts';
import type { Git } from '../../git/git.ts';
import { changesBetween } from '../../git/objects.ts';
import type { GateFailure, Rewrite } from '../../loop/feedback.ts';
import { folderOf, withFoldersInNames } from '../../loop/gates/command.ts';
import type { GateResult } from '../../loop/progress.ts';
import type { Command } from '../../process/supervise.ts';
import { sha256 } from '../../text/hash.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';
import { variablesToInstall } from '../sandbox/private-home.ts';
import { type Checked, type GateEvent, runCheck } from './run-check.ts';

const SETUP_TIMEOUT_SECONDS = 1800;
const PASSES_KEPT = 100;
const PATHS_REPORTED = 10;
/** $1 the folder, $2 the command. A link that leads out of the copy gets the same answer as a missing folder. */
const IN_FOLDER = `root=$(pwd -P)
cd "./$1" 2>/dev/null && case $(pwd -P)/ in "$root"/*) exec /bin/sh -c "$2" ;; esac
printf 'The cwd of this gate, %s, is not a folder in the project.\\n' "$1" >&2
exit 1`;

export interface GateRun {
  results: GateResult[];
  failures: GateFailure[];
  /** The tracked files that gates changed. They were restored before the next gate ran. */
  rewrites: Rewrite[];
  /** The remembered passes, with this run's added. */
  passes: string[];
}

/** Runs a project's set-up command and gates in the working copy. */
export class GateRunner {
  readonly gates: readonly Gate[];
  readonly setup: string | undefined;
  readonly #git: Git;
  protected readonly copy: WorkingCopy;
  /** The tree whose dependencies are installed. */
  #installed: string | undefined;

  /** `checkedOut` is the commit that the user's own set-up steps saw. */
  constructor(
    checks: Checks,
    where: { git: Git; copy: WorkingCopy; checkedOut: string | undefined },
    protected readonly observe: (event: GateEvent) => void,
  ) {
    this.gates = withFoldersInNames(checks.gates);
    this.setup = checks.setup;
    this.#git = where.git;
    this.copy = where.copy;
    const present = checks.installedAt !== undefined && existsSync(join(where.copy.root, checks.installedAt));
    this.#installed = present ? where.checkedOut : undefined;
  }

  /** Runs the set-up command if `tree`, which the copy must hold, declares other dependencies than are installed. */
  async install(tree: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    const command = this.setup;
    if (command === undefined || tree === this.#installed) return undefined;
    const current = this.#installed && !(await this.#dependenciesDiffer(this.#installed, tree));
    const failure = current ? undefined : await this.runSetup(command, signal);
    this.#installed = failure ? undefined : tree;
    return failure;
  }

  protected async runSetup(command: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    const setup = { name: 'setup', command, timeoutSeconds: SETUP_TIMEOUT_SECONDS };
    return (await runCheck(setup, this.#commandFor(setup), { signal, observe: this.observe })).failure;
  }

  /**
   * Runs the gates on `tree`, which the copy must hold, until one fails. `keepGoing` runs the rest too, unless it was
   * the set-up command that failed. A failure is never remembered, nor is a pass that changed tracked files.
   */
  async check(
    tree: string,
    remembered: readonly string[],
    signal: AbortSignal,
    { keepGoing = false }: { keepGoing?: boolean } = {},
  ): Promise<GateRun> {
    // A gate may need what an earlier one built, so only those after the last that has to run are skipped.
    const lastToRun = this.gates.findLastIndex((gate) => !remembered.includes(this.#keyOf(gate, tree)));
    const passes = new Set(remembered);
    const results: GateResult[] = [];
    const failures: GateFailure[] = [];
    const rewrites: Rewrite[] = [];
    for (const [index, gate] of this.gates.entries()) {
      const { name, command, cwd } = gate;
      if (index > lastToRun) {
        results.push({ name, status: 'remembered', seconds: 0 });
        continue;
      }
      const broken = await this.install(tree, signal);
      if (broken) {
        results.push({ name: broken.name, status: 'failed', seconds: 0 });
        failures.push(broken);
        break;
      }
      const { result, failure, paths } = await this.#run(gate, signal);
      results.push(result);
      if (failure) failures.push(failure);
      if (paths.length > 0) rewrites.push({ name, command, cwd, paths });
      if (failure || paths.length > 0) passes.delete(this.#keyOf(gate, tree));
      else passes.add(this.#keyOf(gate, tree));
      if (failure && (!keepGoing || signal.aborted)) break;
    }
    return { results, failures, rewrites, passes: [...passes].slice(-PASSES_KEPT) };
  }

  hasPassed(tree: string, remembered: readonly string[]): boolean {
    return this.gates.every((gate) => remembered.includes(this.#keyOf(gate, tree)));
  }

  /** Kept among the passes once these gates have passed on some base, and changed and left nothing. */
  get soundKey(): string {
    return digestOf(this.gates.map((gate) => this.#keyOf(gate, 'any base')));
  }

  /** Stored passes have no folder in the key of a gate at the root. */
  #keyOf(gate: Gate, tree: string): string {
    const folder = folderOf(gate);
    return digestOf([tree, gate.command, gate.timeoutSeconds, this.setup, ...(folder ? [folder] : [])]);
  }

  /** Runs one gate, and restores the tracked files that it changed. Those are `paths`. */
  async #run(gate: Gate, signal: AbortSignal): Promise<Checked & { paths: string[] }> {
    let paths: string[] = [];
    const inspect = async (): Promise<Pick<GateResult, 'rewrote'>> => {
      paths = await this.copy.restoreTracked();
      return paths.length > 0 ? { rewrote: { paths: paths.slice(0, PATHS_REPORTED), count: paths.length } } : {};
    };
    const checked = await runCheck(gate, this.#commandFor(gate), { signal, observe: this.observe, inspect });
    return { ...checked, paths };
  }

  #commandFor(gate: Gate): Command {
    const folder = folderOf(gate);
    const args = folder ? [IN_FOLDER, 'sh', folder, gate.command] : [gate.command];
    const installing = this.copy.isSandboxed ? variablesToInstall(gate.command) : {};
    return this.copy.commandFor('/bin/sh', ['-c', ...args], { ...installing, CI: 'true' });
  }

  async #dependenciesDiffer(from: string, to: string): Promise<boolean> {
    return (await changesBetween(this.#git, from, to)).some(({ path }) => isDependencyFile(path));
  }
}

/** Kept among the passes when the gates leave files on this tree. Only running them again tells which. */
export function outputsKey(tree: string): string {
  return digestOf([tree, 'outputs']);
}

function digestOf(parts: readonly unknown[]): string {
  return sha256(JSON.stringify(parts), 24);
}
