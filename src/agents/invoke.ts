import type { Prompt } from '../loop/prompt.ts';
import { pickVariables } from '../process/environment.ts';
import { type Exit, supervise } from '../process/supervise.ts';
import { classifyExit } from './classify-exit.ts';
import type { Grant } from './credentials/agent-credentials.ts';
import type { AgentEnding, AgentEvent, Usage } from './events.ts';
import { hideConfig } from './hide-config.ts';
import type { AgentHost } from './host.ts';
import { relay, type Watcher } from './output/relay.ts';
import { Transcript } from './output/transcript.ts';
import { inTerminal } from './pty.ts';
import { BACKENDS, type ChosenCli, programOf } from './registry.ts';

export const DEFAULT_TIMEOUT_SECONDS = 3600;
export const DEFAULT_IDLE_SECONDS = 1800;

export interface Call extends Watcher {
  cli: ChosenCli;
  prompt: Prompt;
  disallowedTools: readonly string[];
  /** The process is ended once it has cost this much. */
  budgetUsd: number | undefined;
  /** How much of the iteration's time earlier processes took. */
  usedSeconds: number;
  signal: AbortSignal;
}

export interface AgentResult {
  messages: string[];
  usage: Usage | undefined;
  ending: AgentEnding;
  /** The last permission that the agent was refused, if any. */
  refusal?: string | undefined;
}

/** Runs one fresh agent process to its end. Every event but `end` is passed on as it comes. */
export async function invoke(call: Call, host: AgentHost): Promise<AgentResult> {
  const { cli } = call;
  const { environment, credentials, listed = [] } = host;
  const variables = pickVariables(environment, [...BACKENDS[cli.backend].variables, ...(cli.env ?? []), ...listed]);
  try {
    return await runProcess(call, host, (await credentials?.grant(cli, variables)) ?? { variables, proxied: {} });
  } finally {
    credentials?.revoke();
  }
}

async function runProcess(call: Call, host: AgentHost, { variables, proxied }: Grant): Promise<AgentResult> {
  const { cli, budgetUsd } = call;
  const backend = BACKENDS[cli.backend];
  const launch = await backend.launch({ ...call, ...host, variables, proxied });
  const direct = { ...launch, file: programOf(cli) };
  const start = cli.pty_mode && !launch.converse ? await inTerminal(direct, host) : direct;
  const command = host.commandFor(start.file, start.args, { ...variables, ...start.env });

  const transcript = new Transcript(cli);
  const report = relay(call);
  const stop = new AbortController();
  const take = (events: AgentEvent[]): void => {
    for (const event of events) {
      transcript.add(event);
      if (event.type === 'usage' && transcript.usage) report({ ...event, usage: transcript.usage });
      else if (event.type !== 'end') report(event);
    }
    // An agent that has finished keeps its iteration, whatever it cost.
    if (!transcript.verdict && (transcript.usage?.costUsd ?? -1) >= (budgetUsd ?? Number.POSITIVE_INFINITY))
      stop.abort();
  };

  const hidden = cli.allow_project_config ? undefined : backend.hides;
  const restore = await hideConfig(hidden?.paths ?? [], host);
  const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
  // A custom program may say nothing until it is done.
  const idleSeconds = cli.idle_timeout_secs ?? (cli.backend === 'custom' ? 0 : DEFAULT_IDLE_SECONDS);
  launch.converse?.((event) => take([event])).then(() => stop.abort('answered'));
  const ended = await supervise(command, {
    input: start.input,
    timeoutSeconds: timeoutSeconds && Math.max(timeoutSeconds - call.usedSeconds, 0.001),
    idleSeconds,
    signal: AbortSignal.any([call.signal, stop.signal]),
    onLine(line, stream) {
      if (stream !== 'stdout') return;
      // A failure to restore is met again below.
      if (hidden?.until.test(line)) restore().catch(() => undefined);
      take(launch.read(line));
    },
  });
  const answered = ended.how === 'aborted' && stop.signal.reason === 'answered';
  const exit: Exit = {
    ...ended,
    ...(answered && { how: 'exited', code: 0 }),
    stderrTail: call.redact(ended.stderrTail),
  };
  take((await launch.flush?.(exit)) ?? []);
  await restore();

  const ending = await classifyExit(exit, transcript, {
    cli,
    path: host.environment.PATH,
    timeoutSeconds,
    idleSeconds,
  });
  const { messages, refusal } = transcript;
  return { messages, refusal, ending, usage: finalUsage(transcript, ending, budgetUsd) };
}

function finalUsage(
  { usage, verdict, worked }: Transcript,
  ending: AgentEnding,
  budgetUsd: number | undefined,
): Usage | undefined {
  const counted = { inputTokens: 0, outputTokens: 0, ...usage };
  // A CLI that stopped itself at the limit has reached it, however it rounds.
  if (verdict?.kind === 'aborted' && budgetUsd !== undefined)
    return { ...counted, costUsd: Math.max(usage?.costUsd ?? 0, budgetUsd + 1e-9) };
  // A request that the service turned away is known to be free.
  const turnedAway = ['auth', 'quota', 'transient', 'missing'].includes(ending.kind) && !worked;
  return turnedAway && counted.inputTokens + counted.outputTokens === 0 ? { ...counted, costUsd: 0 } : usage;
}
