import type { GateFailure } from '../../loop/feedback.ts';
import { formatList } from '../../text/strings.ts';
import { isDependencyFolder } from '../copy/baseline.ts';
import { type GateRun, GateRunner } from './runner.ts';

const FOLDERS_NAMED = 10;

/** Keeps what the set-up command writes out of the work, and what an earlier build left out of the gates' way. */
export class CleanGateRunner extends GateRunner {
  /** The ignored folders that came with the checkout, or from the set-up command. */
  #installedFolders: Set<string> | undefined;

  override async install(tree: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    this.#installedFolders ??= new Set(await this.copy.ignoredFolders());
    return this.copy.ignoringNewFiles(() => super.install(tree, signal));
  }

  protected override async runSetup(command: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    const before = new Set(await this.copy.ignoredFolders());
    const failure = await super.runSetup(command, signal);
    for (const folder of await this.copy.ignoredFolders()) if (!before.has(folder)) this.#installedFolders?.add(folder);
    return failure;
  }

  /**
   * Ignored folders outlast a run of the gates, which keeps builds fast. A linter may then trip over a `dist/` that it
   * never sees in CI. So a folder that a failure names, and that this run did not write to, is removed for a second try.
   */
  override async check(...args: Parameters<GateRunner['check']>): Promise<GateRun> {
    const [, , signal] = args;
    await this.copy.markTime();
    const run = await super.check(...args);
    if (run.failures.length === 0 || signal.aborted) return run;
    const words = run.failures.flatMap(({ output }) => output.match(/[^\s/'"`([]+\//g) ?? []);
    const isNamed = (folder: string): boolean => words.some((word) => `/${folder}`.endsWith(`/${word}`));
    const isInstalled = (folder: string): boolean =>
      isDependencyFolder(folder) || this.#installedFolders?.has(folder) === true;
    const suspects = (await this.copy.ignoredFolders()).filter((folder) => isNamed(folder) && !isInstalled(folder));
    const removed = await this.copy.removeUnchangedSinceMark(suspects);
    if (removed.length === 0) return run;
    const text = `An earlier build left ${formatList(removed, FOLDERS_NAMED, JSON.stringify)}, which the failure names. The gates run again without it.`;
    this.observe({ type: 'agent.notice', text });
    return super.check(...args);
  }
}
