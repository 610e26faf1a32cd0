import { setTimeout as sleep } from 'node:timers/promises';
import { fallbacksOf } from '../config/backends.ts';
import type { BackendName, CliSettings } from '../config/schema/cli.ts';
import type { Prompt } from '../loop/prompt.ts';
import { timerDelay } from '../process/supervise.ts';
import { firstLine } from '../text/strings.ts';
import { backendOfCommand, detect, NONE_FOUND } from './detect.ts';
import type { AgentEnding, Usage } from './events.ts';
import type { AgentHost } from './host.ts';
import { type AgentResult, type Call, invoke } from './invoke.ts';
import type { Watcher } from './output/relay.ts';
import { addUsage, NO_TOKENS } from './output/usage.ts';
import { type ChosenCli, isChosen, programOf } from './registry.ts';

export const DEFAULT_RETRIES = 3;
export const DEFAULT_DELAY_SECONDS = 5;
const MAX_DELAY_SECONDS = 120;
/** How long a backend is skipped when it does not say when its quota returns. */
const QUOTA_WAIT_MS = 30 * 60_000;

type Quota = Extract<AgentEnding, { kind: 'quota' }>;

export interface AgentRun extends Watcher, Pick<Call, 'disallowedTools' | 'budgetUsd' | 'signal'> {
  cli: CliSettings;
  /** Called before each process, to clear away what an earlier one left and to write the prompt for this backend. */
  begin(cli: ChosenCli): Promise<Prompt>;
}

/** Runs the agents of one job, and remembers between iterations what it learns about them. */
export class Agents {
  #detected: BackendName | undefined;
  readonly #exhausted = new Map<string, { ending: Quota; until: number }>();
  readonly #unpriced = new Set<string>();

  /** One iteration: the hat's backend, started again after a transient fault, and then its fallbacks while quota is out. */
  async run(run: AgentRun, host: AgentHost): Promise<AgentResult> {
    const result = await this.#runChain(new Tries(run, host), run, host);
    run.onEvent({ type: 'end', ending: result.ending });
    return result;
  }

  async #runChain(tries: Tries, run: AgentRun, host: AgentHost): Promise<AgentResult> {
    const chain = [run.cli, ...fallbacksOf(run.cli)];
    const refusals: Quota[] = [];
    for (const given of chain) {
      const cli = await this.#choose(given, host, run.signal);
      if (run.signal.aborted) return tries.ended({ kind: 'aborted' });
      if (!cli) return tries.ended({ kind: 'missing', message: NONE_FOUND });
      const identity = JSON.stringify([programOf(cli), cli.model, cli.args]);
      const known = this.#exhausted.get(identity);
      if (known && known.until > Date.now() && given !== chain.at(-1)) {
        refusals.push(known.ending);
        continue;
      }
      const [previous] = tries.count > 0 ? refusals.slice(-1) : [];
      if (previous) run.onNotice(`${firstLine(run.redact(previous.message), 200)} Moving to ${cli.backend}.`);

      const result = await tries.untilSettled(cli);
      if (result.ending.kind !== 'quota') {
        this.#warnIfUnpriced(cli, result, run);
        return result;
      }
      refusals.push(result.ending);
      this.#exhausted.set(identity, {
        ending: result.ending,
        until: result.ending.resetAt ?? Date.now() + QUOTA_WAIT_MS,
      });
    }
    return tries.ended(earliest(refusals));
  }

  async #choose(
    cli: CliSettings,
    { environment, commandFor }: AgentHost,
    signal: AbortSignal,
  ): Promise<ChosenCli | undefined> {
    if (isChosen(cli)) return cli;
    if (cli.command !== undefined) return { ...cli, backend: backendOfCommand(cli.command) };
    this.#detected ??= await detect({
      path: environment.PATH,
      commandFor: (file, args) => commandFor(file, args, {}),
      signal,
    });
    return this.#detected && { ...cli, backend: this.#detected };
  }

  #warnIfUnpriced({ backend }: ChosenCli, { usage, ending }: AgentResult, run: AgentRun): void {
    const unpriced = ending.kind === 'finished' && (usage?.costUsd === undefined || usage.partlyPriced);
    if (!unpriced || run.budgetUsd === undefined || this.#unpriced.has(backend)) return;
    this.#unpriced.add(backend);
    const remedy = usage ? 'Give its prices in `cli.prices`.' : 'The limits on iterations and time still hold.';
    run.onNotice(`The ${backend} backend reports no cost, so the cost limit cannot be enforced for it. ${remedy}`);
  }
}

/** The processes of one iteration, which share its time and its budget. */
class Tries {
  count = 0;
  #spent: Usage | undefined;
  readonly #started = performance.now();

  constructor(
    private readonly run: AgentRun,
    private readonly host: AgentHost,
  ) {}

  async untilSettled(cli: ChosenCli): Promise<AgentResult> {
    const { signal, onNotice, redact } = this.run;
    const { retries = DEFAULT_RETRIES, retry_delay_secs: first = DEFAULT_DELAY_SECONDS } = cli;
    for (let retry = 1; ; retry++) {
      const result = await this.#once(cli);
      const { ending } = result;
      const wait = waitBeforeRetry(ending, Math.min(first * 2 ** (retry - 1), MAX_DELAY_SECONDS));
      if (wait === undefined || retry > retries || !('message' in ending)) return result;
      onNotice(`${firstLine(redact(ending.message), 200)} Retry ${retry} of ${retries} in ${Math.ceil(wait)} s.`);
      await sleep(timerDelay(wait), undefined, { signal }).catch(() => undefined);
    }
  }

  ended(ending: AgentEnding): AgentResult {
    return { messages: [], usage: this.#spent, ending };
  }

  async #once(cli: ChosenCli): Promise<AgentResult> {
    const run = this.run;
    const before = this.#spent;
    const total = (usage: Usage): Usage => (before ? addUsage(before, usage) : usage);
    const budgetUsd = run.budgetUsd === undefined ? undefined : run.budgetUsd - (before?.costUsd ?? 0);
    if (run.signal.aborted || (budgetUsd !== undefined && budgetUsd <= 0)) return this.ended({ kind: 'aborted' });
    this.count++;
    const call: Call = {
      ...run,
      cli,
      budgetUsd,
      prompt: await run.begin(cli),
      usedSeconds: before ? (performance.now() - this.#started) / 1000 : 0,
      onEvent: (event) => run.onEvent(event.type === 'usage' ? { ...event, usage: total(event.usage) } : event),
    };
    const result = await invoke(call, this.host);
    // A process that reported nothing was not free.
    this.#spent = result.usage ? total(result.usage) : before && total({ ...NO_TOKENS, partlyPriced: true });
    return { ...result, usage: this.#spent };
  }
}

/** Seconds, or undefined when trying again is pointless. A rate limit that is about to lift is waited out. */
function waitBeforeRetry(ending: AgentEnding, backOff: number): number | undefined {
  if (ending.kind === 'transient') return backOff;
  if (ending.kind !== 'quota' || ending.resetAt === undefined) return undefined;
  const left = (ending.resetAt - Date.now()) / 1000;
  return left <= MAX_DELAY_SECONDS ? Math.max(left, backOff) : undefined;
}

/** Work can go on as soon as any backend has quota again. */
function earliest(refusals: readonly Quota[]): Quota {
  const times = refusals.map(({ resetAt }) => resetAt ?? Date.now() + QUOTA_WAIT_MS);
  const known = refusals.some(({ resetAt }) => resetAt !== undefined);
  const message = refusals.map((refusal) => refusal.message).join('\n');
  return { kind: 'quota', message, resetAt: known ? Math.min(...times) : undefined };
}
