import { readlink } from 'node:fs/promises';
import { join, normalize } from 'node:path';
import type { InstructionFiles } from '../agents/backend.ts';
import type { AgentEnding } from '../agents/events.ts';
import type { AgentHost } from '../agents/host.ts';
import { INSTRUCTION_FILES, instructionsFor } from '../agents/instructions.ts';
import type { AgentResult } from '../agents/invoke.ts';
import { readIntent } from '../loop/intent.ts';
import type { Published } from '../loop/markers.ts';
import { buildPrompt } from '../loop/prompt.ts';
import { isReviewer } from '../loop/topics.ts';
import type { Turn } from '../loop/turn.ts';
import { clearEvidenceFolder, evidenceFolderOf } from '../workspace/copy/evidence-folder.ts';
import { clearEmitted, eventsFileOf, readEmitted } from '../workspace/copy/exchange.ts';
import { hasUntrusted, readUntrusted, writeUntrusted } from '../workspace/copy/untrusted-files.ts';
import type { WorkingCopy } from '../workspace/copy/working-copy.ts';
import { currentTrials } from './evidence/trials.ts';
import type { Job, SavedState } from './job.ts';

const MAX_FILE_BYTES = 1024 * 1024;

type TurnOutput = AgentResult & { emitted: Published[] };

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

  const result = await job.agents.run(
    {
      cli: job.settings.hatClis[turn.hat.key] ?? job.settings.cli,
      disallowedTools: turn.hat.disallowedTools,
      budgetUsd: maxCostUsd === undefined ? undefined : maxCostUsd - progress.loop.costUsd,
      signal,
      redact,
      async begin(cli) {
        await clearEmitted(copy);
        await clearEvidenceFolder(copy);
        const projectInstructions = instructionsFor(cli, await instructionFiles(copy));
        const { gates, setup } = job.gates;
        const facts = { task, progress, notes, gates, setup, projectInstructions };
        const trials = isReviewer(rules, turn.hat) ? await currentTrials(job.git, progress) : undefined;
        return buildPrompt(rules, turn, { ...facts, trials, showsImages: job.storeImages !== undefined });
      },
      onEvent: (event) => job.observe({ type: 'agent', event }),
      onNotice: (text) => job.observe({ type: 'agent.notice', text }),
    },
    hostFor(job, turn),
  );
  const said = {
    ...result,
    messages: result.messages.map(redact),
    emitted: (await readEmitted(copy)).map((event) => ({ ...event, payload: redact(event.payload) })),
  };
  const ending = refusalOf(job, turn, said) ?? result.ending;
  return { ...said, ending: 'message' in ending ? { ...ending, message: redact(ending.message) } : ending };
}

function hostFor({ copy, task, environment, settings, credentials }: Job, turn: Turn): AgentHost {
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
    credentials,
    has: (path) => hasUntrusted(copy.root, path),
    commandFor: (file, args, env) => copy.commandFor(file, args, { ...env, ...variables }),
    readFile: (name) => readText(copy.exchange, name),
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

/** One of these files is often a link to another. No other link is followed. */
async function instructionFiles({ root }: WorkingCopy): Promise<InstructionFiles> {
  const found: Record<string, string> = {};
  for (const name of INSTRUCTION_FILES) {
    if (!(await hasUntrusted(root, name))) continue;
    const target = normalize(await readlink(join(root, name)).catch(() => name));
    const text = INSTRUCTION_FILES.includes(target) ? await readText(root, target) : undefined;
    if (text !== undefined) found[name] = text;
  }
  return found;
}

async function readText(root: string, path: string): Promise<string | undefined> {
  const bytes = await readUntrusted(root, path, MAX_FILE_BYTES);
  return bytes instanceof Buffer ? bytes.toString() : undefined;
}
