// Written by `npm run build` from BACKEND_NAMES.

export { acp } from './acp.ts';
export { amp } from './amp.ts';
export { claude } from './claude.ts';
export { codex } from './codex.ts';
export { copilot } from './copilot.ts';
export { custom } from './custom.ts';
export { forge } from './forge.ts';
export { gemini } from './gemini.ts';
export { kiro } from './kiro.ts';
export { kiroAcp as 'kiro-acp' } from './kiro-acp.ts';
export { opencode } from './opencode.ts';
export { pi } from './pi.ts';
export { roo } from './roo.ts';
