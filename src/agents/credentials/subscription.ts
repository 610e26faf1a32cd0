import { readFile } from 'node:fs/promises';
import type { Environment } from '../../process/environment.ts';
import { ownCopyOf } from '../home.ts';
import { BACKENDS, type ChosenCli } from '../registry.ts';
import { cloudOf } from './clouds.ts';
import { isSubscriptionToken, rivalKeys } from './variables.ts';

/** Whether a subscription pays for the agent's tokens, as far as its variables and its stored login show. */
export async function isOnSubscription(
  cli: ChosenCli,
  variables: Readonly<Record<string, string>>,
  environment: Environment,
): Promise<boolean> {
  if (cloudOf(cli, variables)) return false;
  if (cli.backend === 'copilot') return !variables.COPILOT_PROVIDER_BASE_URL;
  const [key] = rivalKeys(cli, variables);
  if (key) return isSubscriptionToken(key, variables[key]) && !/^(?!anthropic\/)[\w-]+\//.test(cli.model ?? '');
  const { home } = BACKENDS[cli.backend];
  const source = home?.subscription && ownCopyOf(home, home.subscription.file, environment);
  const login = source ? await readFile(source, 'utf8').catch(() => '') : '';
  return home?.subscription?.holds.test(login) ?? false;
}
