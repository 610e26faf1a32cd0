import type { InstructionFiles } from './backend.ts';
import { BACKENDS, type ChosenCli } from './registry.ts';

/** Every agent gets these. */
const SHARED = ['AGENTS.md', 'CLAUDE.md'];
export const INSTRUCTION_FILES = [...SHARED, 'GEMINI.md'];

/** The instruction files that belong in the prompt: each text once, and none that the agent reads by itself. */
export function instructionsFor(cli: ChosenCli, files: InstructionFiles): Record<string, string> {
  const own = BACKENDS[cli.backend].readsItself?.(files, cli) ?? [];
  const seen = new Set(['', ...own.map((name) => files[name]?.trim())]);
  const missing: Record<string, string> = {};
  for (const name of SHARED) {
    const text = files[name] ?? '';
    if (!seen.has(text.trim())) missing[name] = text;
    seen.add(text.trim());
  }
  return missing;
}
