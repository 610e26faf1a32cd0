import type { Usage } from '../events.ts';
import type { ModelCall } from './model-call.ts';
import type { Prices } from './prices.ts';
import { addUsage, hasTokens, NO_TOKENS } from './usage.ts';

/** Counts what one agent process, and all that it starts, spends through the key proxy. */
export class Meter {
  /** The latest of the session's own calls that has ended. */
  last: ModelCall | undefined;
  /** Whether a request was turned away because the budget was spent. */
  hasRefused = false;
  readonly #running = new Set<ModelCall>();
  #ended: Usage = NO_TOKENS;

  /** `onChange` is called when a call ends or is refused. */
  constructor(
    private readonly prices: Prices,
    private readonly budgetUsd: number | undefined,
    private readonly onChange: () => void,
  ) {}

  /** Calls that are under way count as far as they have got. */
  get usage(): Usage {
    return [...this.#running].map((call) => this.#priced(call)).reduce(addUsage, this.#ended);
  }

  /** Starts counting a call, unless the budget is spent. */
  admit(call: ModelCall): boolean {
    if ((this.usage.costUsd ?? 0) < (this.budgetUsd ?? Number.POSITIVE_INFINITY)) {
      this.#running.add(call);
      return true;
    }
    this.hasRefused = true;
    this.onChange();
    return false;
  }

  finish(call: ModelCall): void {
    call.ended();
    this.#running.delete(call);
    this.#ended = addUsage(this.#ended, this.#priced(call));
    if (call.status !== undefined && (call.offersTools || !this.last?.offersTools)) this.last = call;
    this.onChange();
  }

  #priced({ counted: { usage, extra }, models }: ModelCall): Usage {
    return hasTokens(usage) ? this.prices.ofRequest({ ...usage, model: models[0] }, models, extra) : usage;
  }
}
