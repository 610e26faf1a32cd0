import { posix } from 'node:path';
import type { Task } from '../../loop/prompt.ts';
import type { Finding } from '../../story/record/evidence.ts';

const INSTRUCTION_FILE =
  /(^|\/)((AGENTS?|CLAUDE|GEMINI|QWEN|WARP)(\.\w+)?\.md|SKILL\.md|\.(cursor|windsurf|cline|roo)rules|\.goosehints|\.mcp\.json|opencode\.jsonc?)$|(^|\/)\.(claude|cursor|codex|gemini|kiro|roo|opencode|agents|windsurf|clinerules|junie|amazonq)\/|^\.github\/(copilot-instructions\.md$|(instructions|prompts|agents|skills)\/)/i;

/** Whether a file steers coding agents. What is merged there, later stories obey. */
export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path);
}

/** The instruction files among `paths` that the task does not name, or all of them if nothing else changed. */
export function instructionChanges(paths: readonly string[], { title, body, criteria }: Task): Finding[] {
  const changed = paths.filter(isInstructionFile);
  if (changed.length === paths.length) return changed.map((path) => ({ path, detail: 'nothing else changed' }));
  // "Follow AGENTS.md" names the file, and asks for no change to it.
  const asked = [title, body, ...criteria]
    .join('\n')
    .replace(
      /\b(follow(ing)?|see|read|per|according to|(described|documented|stated|conventions|rules) in) (the )?\S+/gi,
      '',
    )
    .toLowerCase();
  return changed
    .filter((path) => !asked.includes(posix.basename(path).toLowerCase()))
    .map((path) => ({ path, detail: 'the task does not ask for it' }));
}
