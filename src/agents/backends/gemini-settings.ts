import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Effort } from '../../config/schema/cli.ts';
import type { Invocation } from '../backend.ts';
import { usesVertex } from '../credentials/clouds.ts';
import { withValue } from './set-nested.ts';

type Variables = Readonly<Record<string, string>>;

export const SETTINGS_FILE = '.gemini/settings.json';
export const LOGIN_FILES = ['.gemini/oauth_creds.json', '.gemini/google_accounts.json'];

/** Gemini 2.5 takes a number of tokens, and later models a level. */
const THINKING: Record<Effort, { thinkingBudget: number; thinkingLevel: string }> = {
  low: { thinkingBudget: 1024, thinkingLevel: 'LOW' },
  medium: { thinkingBudget: 8192, thinkingLevel: 'MEDIUM' },
  high: { thinkingBudget: 16_384, thinkingLevel: 'HIGH' },
  xhigh: { thinkingBudget: 24_576, thinkingLevel: 'HIGH' },
  max: { thinkingBudget: 24_576, thinkingLevel: 'HIGH' },
};

/** The user's settings, as Ralph needs them. */
export function adaptedSettings(text: string | undefined, variables: Variables): object {
  // The user may have added AGENTS.md, which comes in the prompt, from the default branch.
  const settings = withValue(parse(text ?? '{}'), ['context', 'fileName'], 'GEMINI.md');
  // Given a base URL, it no longer works out by itself that it should use the key.
  const withKey = (variables.GEMINI_API_KEY ?? variables.GOOGLE_API_KEY) ? 'gemini-api-key' : undefined;
  const type = usesVertex(variables) ? 'vertex-ai' : withKey;
  return type ? withValue(settings, ['security', 'auth', 'selectedType'], type) : settings;
}

/** It takes servers and effort only from the settings in its home, so with either it gets a copy of that. Returns the path. */
export async function ownHome(invocation: Invocation): Promise<string | undefined> {
  const { cli, servers, variables, environment, writeFile } = invocation;
  if (servers.length === 0 && !cli.effort) return undefined;
  const home = variables.GEMINI_CLI_HOME ?? environment.HOME ?? homedir();
  const read = (file: string): Promise<string | undefined> => readFile(join(home, file), 'utf8').catch(() => undefined);
  for (const file of [...LOGIN_FILES, '.gemini/.env', '.gemini/GEMINI.md']) {
    const text = await read(file);
    if (text !== undefined) await writeFile(`mcp/gemini/${file}`, text);
  }
  const settings = withServersAndEffort(adaptedSettings(await read(SETTINGS_FILE), variables), invocation);
  return dirname(dirname(await writeFile(`mcp/gemini/${SETTINGS_FILE}`, JSON.stringify(settings))));
}

function withServersAndEffort(given: object, { cli, servers }: Invocation): object {
  let settings = given;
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
