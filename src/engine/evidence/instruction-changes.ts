import { posix } from 'node:path';
import type { Task } from '../../loop/prompt.ts';
import type { Finding } from '../../story/record/evidence.ts';

const INSTRUCTION_FILE =
  /(^|\/)((AGENTS?|CLAUDE|GEMINI|QWEN|WARP)(\.\w+)?\.md|SKILL\.md|\.(cursor|windsurf|cline|roo)rules|\.goosehints|\.mcp\.json|opencode\.jsonc?)$|(^|\/)\.(claude|cursor|codex|gemini|kiro|roo|opencode|agents|windsurf|clinerules|junie|amazonq)\/|^\.github\/(copilot-instructions\.md$|(instructions|prompts|agents|skills)\/)/i;

const ASKS_FOR_CHANGE =
  /\b(add|updat|edit|document|not[ei]|mention|writ|rewrit|creat|chang|remov|delet|record|describ|explain|list|fix|renam|mov|say)/;
/** "Follow AGENTS.md" names the file, and asks for no change to it. */
const REFERS_TO =
  /\b(follow(ing)?|respect|obey|see|read|per|according to|as (described|documented|stated|noted) in)\b[^,]*/g;

/** Whether a file steers coding agents. What is merged there, later stories obey. */
export function isInstructionFile(path: string): boolean {
  return INSTRUCTION_FILE.test(path);
}

/** The instruction files among `paths` that the task does not name, or all of them if nothing else changed. */
export function instructionChanges(paths: readonly string[], { title, body, criteria, requests }: Task): Finding[] {
  const changed = paths.filter(isInstructionFile);
  if (changed.length === paths.length) return changed.map((path) => ({ path, detail: 'nothing else changed' }));
  const sentences = [title, body, ...criteria, ...Object.values(requests ?? {}).flat()]
    .join('\n')
    .toLowerCase()
    .split(/\n|[.!?;] /);
  const asking = sentences
    .map((sentence) => sentence.replace(REFERS_TO, ''))
    .filter((rest) => ASKS_FOR_CHANGE.test(rest));
  return changed
    .filter((path) => !asking.some((sentence) => sentence.includes(posix.basename(path).toLowerCase())))
    .map((path) => ({ path, detail: 'the task does not ask for it' }));
}
