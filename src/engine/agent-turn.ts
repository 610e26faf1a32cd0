import { join } from 'node:path';
import type { AgentEnding, Usage } from '../agents/events.ts';
import type { AgentHost } from '../agents/host.ts';
import type { InstructionLibrary } from '../agents/instructions/library.ts';
import type { AgentResult } from '../agents/invoke.ts';
import { withServersOf } from '../agents/mcp/servers.ts';
import { atLevel } from '../config/backends.ts';
import type { CliSettings } from '../config/schema/cli.ts';
import { cliOfHat } from '../config/settings.ts';
import { readIntent } from '../loop/intent.ts';
import type { Published } from '../loop/markers.ts';
import type { Spend } from '../loop/progress.ts';
import { buildPrompt } from '../loop/prompt.ts';
import { isReviewer } from '../loop/topics.ts';
import type { Turn } from '../loop/turn.ts';
import { clearEvidenceFolder, evidenceFolderOf } from '../workspace/copy/evidence-folder.ts';
import { clearEmitted, eventsFileOf, readEmitted } from '../workspace/copy/exchange.ts';
import { hasUntrusted, readUntrustedText, removeUntrusted, writeUntrusted } from '../workspace/copy/untrusted-files.ts';
import { ALWAYS_PROTECTED } from '../workspace/protection/protected-paths.ts';
import { currentTrials } from './evidence/trials.ts';
import type { Job, SavedState } from './job.ts';

const MAX_FILE_BYTES = 1024 * 1024;

export type TurnOutput = AgentResult & { emitted: Published[] };

/** Runs the agent for one iteration, and returns what it said with secrets removed. */
export async function agentTurn(
  job: Job,
  { progress, notes }: SavedState,
  turn: Turn,
  signal: AbortSignal,
): Promise<TurnOutput> {
  const { copy, task } = job;
  const { rules } = job.settings;
  const { maxCostUsd } = rules.limits;
  const redact = (text: string): string => job.secrets.redact(text);
  // The prompt names the base, which is no ancestor of the work while a merge is being resolved.
  await copy.share([progress.base, ...(progress.merging?.commits ?? [])]);

  const instructions = await job.instructions();
  const host = hostFor(job, turn, instructions);
  const cliOf = (hat: string): CliSettings =>
    withServersOf(hat, atLevel(cliOfHat(job.settings, hat), progress.escalation.level));
  const onNotice = (text: string): void => job.observe({ type: 'agent.notice', text });
  const started = performance.now();
  const result = await job.agents.run(
    {
      cli: cliOf(turn.hat.key),
      allServers: rules.hats.map(({ key }) => cliOf(key).mcp_servers),
      reviews: turn.hat.readOnly || isReviewer(rules, turn.hat),
      disallowedTools: turn.hat.disallowedTools,
      budgetUsd: maxCostUsd === undefined ? undefined : maxCostUsd - progress.loop.costUsd,
      signal,
      redact,
      async begin(cli) {
        await job.agents.checkVersion(cli, host, { onNotice, signal });
        await clearEmitted(copy);
        await clearEvidenceFolder(copy);
        const projectInstructions = instructions.forPrompt(cli.backend, cli);
        const { gates, setup } = job.gates;
        const facts = {
          task,
          progress,
          notes,
          gates,
          setup,
          projectInstructions,
          protectedPaths: [...ALWAYS_PROTECTED, ...job.settings.config.trust.protected_paths],
          pointers: job.pointers,
          hasAllowList: job.sandbox?.network !== undefined,
        };
        const trials = isReviewer(rules, turn.hat) ? await currentTrials(job.git, progress) : undefined;
        return buildPrompt(rules, turn, { ...facts, trials, showsImages: job.storeImages !== undefined });
      },
      onEvent(event) {
        job.observe({ type: 'agent', event });
        if (event.type === 'usage') job.onSpend?.(spendOf(event, (performance.now() - started) / 1000));
      },
      onNotice,
    },
    host,
  );
  const said = {
    ...result,
    messages: result.messages.map(redact),
    emitted: (await readEmitted(copy)).map((event) => ({ ...event, payload: redact(event.payload) })),
  };
  const ending = refusalOf(job, turn, said) ?? result.ending;
  return { ...said, ending: 'message' in ending ? { ...ending, message: redact(ending.message) } : ending };
}

function hostFor(
  { copy, task, environment, settings, sandbox, session }: Job,
  turn: Turn,
  instructions: InstructionLibrary,
): AgentHost {
  const variables = {
    RALPH_BIN: 'ralph',
    RALPH_HAT: turn.hat.key,
    RALPH_ITERATION: String(turn.iteration),
    RALPH_STORY: task.id,
    RALPH_EVENTS_FILE: eventsFileOf(copy),
    RALPH_EVIDENCE_DIR: evidenceFolderOf(copy),
    RALPH_WORKSPACE_ROOT: copy.seenAt,
  };
  return {
    root: copy.seenAt,
    environment,
    listed: settings.config.sandbox.env,
    sandbox,
    session: sandbox ? undefined : session,
    instructions,
    temporary: copy.temporary,
    has: (path) => hasUntrusted(copy.root, path),
    commandFor: (file, args, env) => copy.commandFor(file, args, { ...env, ...variables }),
    readFile: (name) => readUntrustedText(copy.exchange, name, MAX_FILE_BYTES),
    removeFile: (name) => removeUntrusted(copy.exchange, name),
    async writeFile(name, text) {
      await writeUntrusted(copy.exchange, name, text);
      return join(copy.exchange, name);
    },
  };
}

/** CLIs end well after being refused a permission. That is a failure unless the hat handed off all the same. */
function refusalOf({ settings }: Job, { hat }: Turn, said: TurnOutput): AgentEnding | undefined {
  if (said.ending.kind !== 'finished' || said.refusal === undefined) return undefined;
  const intent = readIntent(settings.rules, hat, { ...said, changedTree: true });
  if (intent.kind !== 'silent' && !(intent.kind === 'handoff' && intent.byDefault)) return undefined;
  return { kind: 'refused', message: `The agent stopped without handing off. ${said.refusal}` };
}

export function spendOf({ usage, ending }: { usage: Usage | undefined; ending?: AgentEnding }, seconds: number): Spend {
  return {
    costUsd: usage?.costUsd ?? 0,
    ...(usage?.notionalUsd && { notionalUsd: usage.notionalUsd }),
    unpriced: (usage?.costUsd === undefined || usage.partlyPriced) && ending?.kind !== 'missing' ? 1 : 0,
    inputTokens: usage?.inputTokens ?? 0,
    outputTokens: usage?.outputTokens ?? 0,
    seconds: Math.ceil(seconds * 1000) / 1000,
  };
}
