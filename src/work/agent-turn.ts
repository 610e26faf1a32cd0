import { join } from 'node:path';
import { type AgentResult, runAgent } from '../agents/run.ts';
import type { Published } from '../loop/markers.ts';
import { buildPrompt } from '../loop/prompt.ts';
import type { Turn } from '../loop/turn.ts';
import { clearEmitted, readEmitted } from '../workspace/exchange.ts';
import { readUntrusted, writeUntrusted } from '../workspace/untrusted-files.ts';
import type { Job, Saved } from './job.ts';

const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md'];
const MAX_INSTRUCTION_BYTES = 1024 * 1024;

/** Runs the agent for one iteration, and returns what it said with secrets removed. */
export async function agentTurn(
  job: Job,
  { progress, notes }: Saved,
  turn: Turn,
  signal: AbortSignal,
): Promise<AgentResult & { emitted: Published[] }> {
  const { copy, secrets, task } = job;
  const { rules } = job.settings;
  const cli = job.settings.hatClis[turn.hat.key] ?? job.settings.cli;
  const facts = { task, progress, notes, gates: job.gates.gates, projectInstructions: await projectInstructions(job) };
  const variables = {
    RALPH_HAT: turn.hat.key,
    RALPH_ITERATION: String(turn.iteration),
    RALPH_STORY: task.id,
    RALPH_EVENTS_FILE: await clearEmitted(copy),
    RALPH_WORKSPACE_ROOT: copy.root,
  };
  const { maxCostUsd } = rules.limits;
  const result = await runAgent({
    cli,
    hat: turn.hat,
    prompt: buildPrompt(rules, turn, facts),
    budgetUsd: maxCostUsd === undefined ? undefined : maxCostUsd - progress.loop.costUsd,
    environment: job.environment,
    signal,
    place: (file, args, env) => copy.place(file, args, { ...env, ...variables }),
    async writeFile(name, text) {
      await writeUntrusted(copy.exchange, name, text);
      return join(copy.exchange, name);
    },
    onEvent: (event) => job.observe({ type: 'agent', event }),
  });
  const { ending } = result;
  return {
    ...result,
    messages: result.messages.map((message) => secrets.redact(message)),
    ending: 'message' in ending ? { ...ending, message: secrets.redact(ending.message) } : ending,
    emitted: (await readEmitted(copy)).map((event) => ({ ...event, payload: secrets.redact(event.payload) })),
  };
}

/** Agents differ in which of these they read, and some read none once the project's own settings are switched off. */
async function projectInstructions({ copy }: Job): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const name of INSTRUCTION_FILES) {
    const bytes = await readUntrusted(copy.root, name, MAX_INSTRUCTION_BYTES);
    const text = bytes instanceof Buffer ? bytes.toString() : '';
    if (text.trim() !== '' && !Object.values(found).includes(text)) found[name] = text;
  }
  return found;
}
