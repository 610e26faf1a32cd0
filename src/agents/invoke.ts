import type { Prompt } from '../loop/prompt.ts';
import { type Exit, supervise } from '../process/supervise.ts';
import { askSession } from './ask-session.ts';
import type { Launch } from './backend.ts';
import { classifyExit } from './classify-exit.ts';
import { isOnSubscription } from './credentials/subscription.ts';
import { servicesOf, signInNotices, variablesFor } from './credentials/variables.ts';
import type { AgentEnding, Usage } from './events.ts';
import { hideConfig } from './hide-config.ts';
import type { AgentHost } from './host.ts';
import { setChangedInstructionsAside } from './instructions/set-aside.ts';
import { withServers } from './mcp/servers.ts';
import { Monitor } from './monitor.ts';
import { relay, type Watcher } from './output/relay.ts';
import { inTerminal } from './pty.ts';
import { BACKENDS, type ChosenCli, programOf } from './registry.ts';
import { loadPriceTable, Prices } from './spend/prices.ts';

export const DEFAULT_TIMEOUT_SECONDS = 3600;
export const DEFAULT_IDLE_SECONDS = 1800;

export interface Call extends Watcher {
  cli: ChosenCli;
  prompt: Prompt;
  disallowedTools: readonly string[];
  /** The hat judges what others did. */
  reviews?: boolean;
  /** The process is ended once it has cost this much. */
  budgetUsd: number | undefined;
  /** How much of the iteration's time earlier processes took. */
  usedSeconds: number;
  signal: AbortSignal;
  /** For what holds all through the job, and is worth saying once. */
  onAdvice(text: string): void;
}

export interface AgentResult {
  messages: string[];
  usage: Usage | undefined;
  ending: AgentEnding;
  /** The last permission that the agent was refused, if any. */
  refusal?: string | undefined;
  unpriced?: Prices['unpriced'];
}

/** Runs one fresh agent process to its end. Every event but `end` is passed on as it comes. */
export async function invoke(call: Call, host: AgentHost): Promise<AgentResult> {
  const { cli } = call;
  const { sandbox, environment } = host;
  const backend = BACKENDS[cli.backend];
  const given = variablesFor(cli, environment, host.listed);
  for (const notice of [...signInNotices(cli, given), ...ignoredKeys(cli)]) call.onAdvice(notice);
  if (cli.backend === 'session' && host.session) {
    const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
    const result = await askSession(host.session, { ...call, timeoutSeconds }, host);
    for (const text of result.messages) relay(call)({ type: 'text', text });
    return { ...result, usage: undefined };
  }

  // Outside the sandbox, a custom program has no way to report usage.
  const table = cli.backend === 'custom' && !sandbox ? undefined : await loadPriceTable();
  const monitor = new Monitor(
    call,
    new Prices(cli, table),
    await isOnSubscription(cli, given, sandbox?.outside ?? environment),
  );
  try {
    const { variables: keyed, proxied } = (await sandbox?.credentials.grant(given, monitor.meter)) ?? {
      variables: given,
      proxied: {},
    };
    const variables = (await sandbox?.prepareHome(cli, keyed)) ?? keyed;
    const { hosts, urls } = servicesOf(cli, variables);
    sandbox?.network?.allowHosts(hosts);
    sandbox?.network?.refuseQuietly(backend.telemetry ?? []);
    await sandbox?.network?.allowUrls(urls);
    return await withServers(backend.takes?.includes('mcp_servers') ? cli.mcp_servers : {}, host, async (servers) => {
      const place = { ...host, instructions: host.instructions, isSandboxed: sandbox !== undefined };
      const aside = call.reviews ? await setChangedInstructionsAside(backend.alwaysReads ?? [], host) : undefined;
      const prompt = { ...call.prompt, turn: [call.prompt.turn, aside?.remark].filter(Boolean).join('\n\n') };
      const launch = await backend.launch({ ...call, ...place, prompt, variables, proxied, servers });
      const result = await runProcess(call, host, { ...launch, env: { ...variables, ...launch.env } }, monitor);
      await aside?.restore();
      return result;
    });
  } finally {
    await sandbox?.credentials.revoke();
    monitor.close();
  }
}

function ignoredKeys({ backend, effort, mcp_servers = {} }: ChosenCli): string[] {
  const { takes = [] } = BACKENDS[backend];
  const isGiven = { effort: effort !== undefined, mcp_servers: Object.keys(mcp_servers).length > 0 };
  const ignored = (['effort', 'mcp_servers'] as const).filter((key) => isGiven[key] && !takes.includes(key));
  return ignored.map((key) => `The ${backend} backend cannot be given \`${key}\`, so it runs without.`);
}

async function runProcess(call: Call, host: AgentHost, launch: Launch, monitor: Monitor): Promise<AgentResult> {
  const { cli } = call;
  const { hides, reportsOnInterrupt } = BACKENDS[cli.backend];
  const direct = { ...launch, file: programOf(cli) };
  const start = cli.pty_mode && !launch.converse ? await inTerminal(direct, host) : direct;
  const command = host.commandFor(start.file, start.args, start.env ?? {});

  const hidden = hides ? [...(cli.allow_project_config ? [] : hides.config), ...hides.instructions] : [];
  const restore = await hideConfig(hidden, host);
  const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
  // A custom program may say nothing until it is done.
  const idleSeconds = cli.idle_timeout_secs ?? (cli.backend === 'custom' ? 0 : DEFAULT_IDLE_SECONDS);
  launch.converse?.((event) => monitor.take([event])).then(() => monitor.stop('answered'));
  const ended = await supervise(command, {
    input: start.input,
    timeoutSeconds: timeoutSeconds && Math.max(timeoutSeconds - call.usedSeconds, 0.001),
    idleSeconds,
    interruptFirst: reportsOnInterrupt,
    signal: AbortSignal.any([call.signal, monitor.signal]),
    onLine(line, stream) {
      if (stream !== 'stdout') return;
      // A failure to restore is met again below.
      if (hides?.until.test(line)) restore().catch(() => undefined);
      const events = launch.read(line);
      monitor.isOnSubscription ||= launch.isOnSubscription?.() ?? false;
      monitor.take(events);
    },
  });
  await host.sandbox?.credentials.revoke();
  const answered = ended.how === 'aborted' && monitor.signal.reason === 'answered';
  const exit: Exit = {
    ...ended,
    ...(answered && { how: 'exited', code: 0 }),
    stderrTail: call.redact(ended.stderrTail),
  };
  monitor.take((await launch.flush?.(exit)) ?? []);
  await restore();

  const { transcript } = monitor;
  transcript.verdict = monitor.verdict;
  const details = { cli, path: host.environment.PATH, timeoutSeconds, idleSeconds };
  const isLimited = ended.how === 'aborted' && monitor.signal.reason === 'limited';
  const ending = await classifyExit(isLimited ? { ...exit, how: 'exited' } : exit, transcript, details);
  const { messages, refusal } = transcript;
  return { messages, refusal, ending, usage: monitor.finalUsage(ending), unpriced: monitor.prices.unpriced };
}
