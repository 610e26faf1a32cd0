import type { BackendName, CliSettings } from '../config/schema/cli.ts';
import type { Backend } from './backend.ts';
import { acp } from './backends/acp.ts';
import { amp } from './backends/amp.ts';
import { claude } from './backends/claude.ts';
import { codex } from './backends/codex.ts';
import { copilot } from './backends/copilot.ts';
import { custom } from './backends/custom.ts';
import { forge } from './backends/forge.ts';
import { gemini } from './backends/gemini.ts';
import { kiro } from './backends/kiro.ts';
import { kiroAcp } from './backends/kiro-acp.ts';
import { opencode } from './backends/opencode.ts';
import { pi } from './backends/pi.ts';
import { roo } from './backends/roo.ts';
import { session } from './backends/session.ts';

export const BACKENDS: Readonly<Record<BackendName, Backend>> = {
  acp,
  amp,
  claude,
  codex,
  copilot,
  custom,
  forge,
  gemini,
  kiro,
  'kiro-acp': kiroAcp,
  opencode,
  pi,
  roo,
  session,
};

/** Settings in which `auto` has been resolved. */
export type ChosenCli = CliSettings & { backend: BackendName };

export function isChosen(cli: CliSettings): cli is ChosenCli {
  return cli.backend !== undefined && cli.backend !== 'auto';
}

export function programOf(cli: ChosenCli): string {
  return cli.command ?? BACKENDS[cli.backend].binary;
}

/** What to do when the program is missing. */
export function installHint({ backend, command }: ChosenCli): string {
  const { npm } = BACKENDS[backend];
  if (command !== undefined) return 'Check `cli.command` in the config, and install that program before Ralph runs.';
  return `Install it before Ralph runs${npm ? `, with \`npm install --global ${npm.name}@${npm.version}\`` : ''}.`;
}
