import { setTimeout as sleep } from 'node:timers/promises';
import { fallbacksOf } from '../config/backends.ts';
import type { BackendName, CliSettings } from '../config/schema/cli.ts';
import type { Prompt } from '../loop/prompt.ts';
import { SetupError } from '../process/setup-error.ts';
import { timerDelay } from '../process/supervise.ts';
import { firstLine } from '../text/strings.ts';
import { detect, NONE_FOUND, namedCli } from './detect.ts';
import type { AgentEnding, Usage } from './events.ts';
import type { AgentHost } from './host.ts';
import { type AgentResult, type Call, invoke } from './invoke.ts';
import { probeServers } from './mcp/probe.ts';
import { LONGEST_WAIT_SECONDS } from './output/classify-error.ts';
import type { Watcher } from './output/relay.ts';
import { type ChosenCli, programOf } from './registry.ts';
import { costNotices } from './spend/notices.ts';
import { addUsage, NO_TOKENS } from './spend/usage.ts';
import { outdatedNotice } from './version.ts';

export const DEFAULT_RETRIES = 3;
export const DEFAULT_DELAY_SECONDS = 5;
/** How long a backend is skipped when it does not say when its quota returns. */
export const QUOTA_WAIT_MS = 30 * 60_000;
/** The least pause once a provider's short waits have all come to nothing. */
const PERSISTENT_LIMIT_MS = 5 * 60_000;

type Quota = Extract<AgentEnding, { kind: 'quota' }>;

export interface AgentRun extends Watcher, Pick<Call, 'disallowedTools' | 'reviews' | 'budgetUsd' | 'signal'> {
  cli: CliSettings;
  /** Every hat's MCP servers, so that a broken one is found before any hat has spent anything. */
  allServers?: readonly CliSettings['mcp_servers'][];
  /** Called before each process, to clear away what an earlier one left and to write the prompt for this backend. */
  begin(cli: ChosenCli): Promise<Prompt>;
}

type AdvisedRun = AgentRun & Pick<Call, 'onAdvice'>;

/** Runs the agents of one job, and remembers between iterations what it learns about them. */
export class Agents {
  #detected: BackendName | undefined;
  readonly #exhausted = new Map<string, { ending: Quota; until: number }>();
  /** What has been said once, and the programs and servers that have been checked. */
  readonly #done = new Set<string>();

  /** One iteration: the hat's backend, started again after a transient fault, and then its fallbacks while quota is out. */
  async run(run: AgentRun, host: AgentHost): Promise<AgentResult> {
    const onAdvice = (text: string): void => {
      if (this.#isFirst(text)) run.onNotice(text);
    };
    const tries = new Tries({ ...run, onAdvice }, host);
    const result = await this.#checkServers(run, host)
      .then(() => this.#runChain(tries, { ...run, onAdvice }, host))
      .catch((error: unknown) => {
        if (!(error instanceof SetupError)) throw error;
        return tries.ended({ kind: 'missing', message: error.message });
      });
    run.onEvent({ type: 'end', ending: result.ending });
    return result;
  }

  #isFirst(what: string): boolean {
    if (this.#done.has(what)) return false;
    this.#done.add(what);
    return true;
  }

  async #checkServers({ allServers = [], signal }: AgentRun, host: AgentHost): Promise<void> {
    for (const [name, server] of allServers.flatMap((servers = {}) => Object.entries(servers)))
      if (this.#isFirst(JSON.stringify(server))) await probeServers({ [name]: server }, host, signal);
  }

  async #runChain(tries: Tries, run: AdvisedRun, host: AgentHost): Promise<AgentResult> {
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
        for (const notice of costNotices(cli, result, run.budgetUsd)) run.onAdvice(notice);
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
    const named = namedCli(cli);
    if (named) return named;
    this.#detected ??= await detect({
      path: environment.PATH,
      commandFor: (file, args) => commandFor(file, args, {}),
      signal,
    });
    return this.#detected && { ...cli, backend: this.#detected, detected: true };
  }

  /** Warns once of a CLI that is older than the tested one. One that `cli.command` names may not take `--version`. */
  async checkVersion(cli: ChosenCli, host: AgentHost, watcher: Pick<AgentRun, 'onNotice' | 'signal'>): Promise<void> {
    if (cli.command !== undefined || !this.#isFirst(`version of ${cli.backend}`)) return;
    const notice = await outdatedNotice(cli, (file, args) => host.commandFor(file, args, {}), watcher.signal);
    if (notice) watcher.onNotice(`${notice.problem} ${notice.fix}`);
  }
}

/** The processes of one iteration, which share its time and its budget. */
class Tries {
  count = 0;
  #spent: Usage | undefined;
  readonly #started = performance.now();

  constructor(
    private readonly run: AdvisedRun,
    private readonly host: AgentHost,
  ) {}

  async untilSettled(cli: ChosenCli): Promise<AgentResult> {
    const { signal, onNotice, redact } = this.run;
    const { retries = DEFAULT_RETRIES, retry_delay_secs: first = DEFAULT_DELAY_SECONDS } = cli;
    for (let retry = 1; ; retry++) {
      const result = await this.#once(cli);
      const { ending } = result;
      const wait = waitBeforeRetry(ending, Math.min(first * 2 ** (retry - 1), LONGEST_WAIT_SECONDS));
      if (wait === undefined || !('message' in ending)) return result;
      if (retry > retries && ending.kind === 'quota' && retries > 0)
        return { ...result, ending: { ...ending, resetAt: Date.now() + PERSISTENT_LIMIT_MS } };
      if (retry > retries) return result;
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
  return left <= LONGEST_WAIT_SECONDS ? Math.max(left, backOff) : undefined;
}

/** Work can go on as soon as any backend has quota again. */
function earliest(refusals: readonly Quota[]): Quota {
  const times = refusals.map(({ resetAt }) => resetAt ?? Date.now() + QUOTA_WAIT_MS);
  const known = refusals.some(({ resetAt }) => resetAt !== undefined);
  const message = refusals.map((refusal) => refusal.message).join('\n');
  return { kind: 'quota', message, resetAt: known ? Math.min(...times) : undefined };
}
