import { readFile } from 'node:fs/promises';
import { parse } from 'jsonc-parser';
import type { Effort } from '../../config/schema/cli.ts';
import type { Invocation } from '../backend.ts';
import { usesVertex } from '../credentials/clouds.ts';
import { withValue } from './set-nested.ts';

export const AUTH_SETTING = ['security', 'auth', 'selectedType'];

const SYSTEM_SETTINGS =
  process.platform === 'darwin'
    ? '/Library/Application Support/GeminiCli/settings.json'
    : '/etc/gemini-cli/settings.json';

/** Gemini 2.5 takes a number of tokens, and later models a level. */
const THINKING: Record<Effort, { thinkingBudget: number; thinkingLevel: string }> = {
  low: { thinkingBudget: 1024, thinkingLevel: 'LOW' },
  medium: { thinkingBudget: 8192, thinkingLevel: 'MEDIUM' },
  high: { thinkingBudget: 16_384, thinkingLevel: 'HIGH' },
  xhigh: { thinkingBudget: 24_576, thinkingLevel: 'HIGH' },
  max: { thinkingBudget: 24_576, thinkingLevel: 'HIGH' },
};

export function signInType(variables: Readonly<Record<string, string>>): string | undefined {
  if (usesVertex(variables)) return 'vertex-ai';
  return (variables.GEMINI_API_KEY ?? variables.GOOGLE_API_KEY) ? 'gemini-api-key' : undefined;
}

/** The settings that beat the user's own. They take the place of the machine's, so they start from those. */
export async function settingsFor({ cli, variables, servers }: Invocation): Promise<object> {
  const given: unknown = parse(await readFile(SYSTEM_SETTINGS, 'utf8').catch(() => '{}'));
  // The user may have added AGENTS.md, which comes in the prompt, from the default branch.
  let settings = withValue(given, ['context', 'fileName'], 'GEMINI.md');
  const type = signInType(variables);
  if (type) settings = withValue(settings, AUTH_SETTING, type);
  for (const { name, ...server } of servers) {
    const place = 'url' in server ? { httpUrl: server.url, headers: server.headers } : server;
    settings = withValue(settings, ['mcpServers', name], { ...place, trust: true });
  }
  if (!cli.effort) return settings;
  const { thinkingBudget, thinkingLevel } = THINKING[cli.effort];
  const override = (model: string, thinkingConfig: object): object => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } },
  });
  const overrides = [override('chat-base-2.5', { thinkingBudget }), override('chat-base-3', { thinkingLevel })];
  return withValue(settings, ['modelConfigs', 'customOverrides'], overrides);
}
