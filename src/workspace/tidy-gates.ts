import type { GateFailure } from '../loop/feedback.ts';
import { GateRunner } from './gates.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Keeps what the set-up command writes, such as a lock file that the project does not track, out of the work. */
export class TidyGateRunner extends GateRunner {
  readonly #copy: WorkingCopy;

  constructor(...args: ConstructorParameters<typeof GateRunner>) {
    super(...args);
    this.#copy = args[1].copy;
  }

  override install(tree: string, signal: AbortSignal): Promise<GateFailure | undefined> {
    return this.#copy.absorbing(() => super.install(tree, signal));
  }
}
