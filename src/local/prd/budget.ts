import type { Settings } from '../../config/settings.ts';
import type { Spend } from '../../loop/progress.ts';
import type { Ending, LoopState } from '../../loop/state.ts';
import { nextTurns, reachedLimit } from '../../loop/turn.ts';
import type { LoopShare } from '../loop.ts';
import type { Overrides } from '../record.ts';

/** An agent that has just reported its last cost is given this long to exit, and so keeps its iteration. */
const GRACE_MS = 4000;

/** The iterations that one loop has under way, and what they have cost so far. */
interface UnderWay {
  iterations: number;
  costUsd: number;
}

/** The limits on a whole `ralph backlog`, which its stories share. Time counts once, however many are working. */
export class CommandBudget {
  /** Those that have ended. */
  iterations = 0;
  #costUsd = 0;
  #seconds = 0;
  #countedAt = performance.now();
  readonly #underWay = new Set<UnderWay>();
  readonly #outOfMoney = new AbortController();

  constructor(private readonly limits: Overrides) {}

  /** The limit that forbids another iteration, if any. */
  reached(): Ending | undefined {
    const { maxIterations, maxRuntime, maxCost } = this.limits;
    const left = this.#left();
    const ending = (outcome: Ending['outcome'], flag: string): Ending => ({
      outcome,
      reason: `Reached ${flag}. "ralph backlog" goes on from here.`,
    });
    if (left.costUsd <= 0) return ending('max_cost', `--max-cost ${maxCost}`);
    if (left.seconds <= 0) return ending('max_runtime', `--max-runtime ${maxRuntime}`);
    return left.iterations <= 0 ? ending('max_iterations', `--max-iterations ${maxIterations}`) : undefined;
  }

  /** The part of a loop that goes on from `start`. */
  shareFor(start: LoopState): LoopShare {
    const own: UnderWay = { iterations: 0, costUsd: 0 };
    let counted = start;
    return {
      begin: (job, loop) => {
        this.#underWay.delete(own);
        const settings = this.#lowered(job.settings, loop);
        const { rules } = settings;
        Object.assign(own, { iterations: reachedLimit(rules, loop) ? 0 : nextTurns(rules, loop).length, costUsd: 0 });
        this.#underWay.add(own);
        const onSpend = ({ costUsd }: Spend): void => {
          own.costUsd = costUsd;
          if (this.#left().costUsd <= 0) setTimeout(() => this.#outOfMoney.abort(), GRACE_MS).unref();
        };
        return { ...job, settings, onSpend, outOfMoney: this.#outOfMoney.signal };
      },
      count: (loop) => {
        this.#tick();
        this.iterations += loop.iteration - counted.iteration;
        this.#costUsd += loop.costUsd - counted.costUsd;
        counted = loop;
        Object.assign(own, { iterations: loop.ending ? 0 : Math.max(0, own.iterations - 1), costUsd: 0 });
        if (own.iterations === 0) this.#underWay.delete(own);
      },
    };
  }

  #lowered(settings: Settings, loop: LoopState): Settings {
    const { limits } = settings.rules;
    const left = this.#left();
    const lower = (own: number | undefined, used: number, more: number): number | undefined => {
      if (more === Number.POSITIVE_INFINITY) return own;
      return Math.min(own ?? Number.POSITIVE_INFINITY, more > 0 ? Math.ceil((used + more) * 100) / 100 : used);
    };
    const lowered = {
      maxIterations: Math.min(limits.maxIterations, loop.iteration + left.iterations),
      maxRuntimeSeconds: lower(limits.maxRuntimeSeconds, loop.seconds, left.seconds),
      maxCostUsd: lower(limits.maxCostUsd, loop.costUsd, left.costUsd),
    };
    return { ...settings, rules: { ...settings.rules, limits: { ...limits, ...lowered } } };
  }

  #left(): UnderWay & { seconds: number } {
    this.#tick();
    const none = Number.POSITIVE_INFINITY;
    const { maxIterations = none, maxRuntime = none, maxCost = none } = this.limits;
    const sum = (key: keyof UnderWay): number => [...this.#underWay].reduce((all, one) => all + one[key], 0);
    return {
      iterations: maxIterations - this.iterations - sum('iterations'),
      seconds: maxRuntime - this.#seconds,
      costUsd: this.#outOfMoney.signal.aborted ? 0 : maxCost - this.#costUsd - sum('costUsd'),
    };
  }

  #tick(): void {
    const now = performance.now();
    if (this.#underWay.size > 0) this.#seconds += (now - this.#countedAt) / 1000;
    this.#countedAt = now;
  }
}
