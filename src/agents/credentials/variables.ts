import { type Environment, pickVariables } from '../../process/environment.ts';
import { BACKENDS, type ChosenCli } from '../registry.ts';
import { cloudOf } from './clouds.ts';
import { KEY_HOSTS } from './providers.ts';

type Variables = Readonly<Record<string, string>>;

export const SUBSCRIPTION_TERMS =
  'Anthropic’s terms reserve a Claude subscription’s token for its own applications, such as Claude Code.';

const SERVICE_URL = /^(ANTHROPIC|OPENAI|GOOGLE|COPILOT|AMP|AWS_ENDPOINT)_\w*URL/;

/** Whether a variable holds the token of a Claude subscription. */
export function isSubscriptionToken(name: string, value = ''): boolean {
  return ['CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_OAUTH_TOKEN'].includes(name) || value.trim().startsWith('sk-ant-oat');
}

/** What an agent is given from Ralph's environment. `listed` are the names that every agent gets. */
export function variablesFor(cli: ChosenCli, environment: Environment, listed: readonly string[] = []): Variables {
  const cloud = cloudOf(cli, environment);
  const ofCloud = cloud ? [...cloud.variables, ...Object.keys(cloud.files)] : [];
  const names = [...BACKENDS[cli.backend].variables, ...ofCloud, ...(cli.env ?? []), ...listed];
  const given = Object.entries(pickVariables(environment, names));
  const withholds = cli.detected && cli.backend !== 'claude';
  return Object.fromEntries(given.filter(([name, value]) => !(withholds && isSubscriptionToken(name, value))));
}

/** Whether the agent has a key or a cloud's credentials, or needs neither. */
export function hasKey(cli: ChosenCli, environment: Environment): boolean {
  const { keys } = BACKENDS[cli.backend];
  const variables = variablesFor(cli, environment);
  return keys.length === 0 || keys.some((key) => variables[key]) || cloudOf(cli, environment) !== undefined;
}

/** The keys that are set and are for the same service, with the one that the CLI uses first. */
export function rivalKeys({ backend }: ChosenCli, variables: Environment): string[] {
  return (BACKENDS[backend].keyOrder ?? []).filter((key) => variables[key]);
}

/** Says which way of signing in the agent takes, when it has several. */
export function keyChoice(cli: ChosenCli, variables: Variables): string | undefined {
  const cloud = cli.backend === 'claude' ? cloudOf(cli, variables) : undefined;
  const [used, ...unused] = [...(cloud ? [cloud.name] : []), ...rivalKeys(cli, variables)];
  return unused.length > 0 ? `${cli.backend} uses ${used}, and not ${unused.join(' or ')}.` : undefined;
}

/** What a person should know of how the agent signs in. */
export function signInNotices(cli: ChosenCli, variables: Variables): string[] {
  const token = Object.keys(variables).find((name) => isSubscriptionToken(name, variables[name]));
  const isAnothers = !['claude', 'custom', 'acp'].includes(cli.backend);
  const terms =
    token && isAnothers && `${cli.backend} is given ${token}. ${SUBSCRIPTION_TERMS} Use an API key instead.`;
  return [keyChoice(cli, variables), terms].flatMap((notice) => notice || []);
}

/** Where the agent's own service is. `variables` are as the agent gets them, so the key proxy is among the URLs. */
export function servicesOf(cli: ChosenCli, variables: Variables): { hosts: string[]; urls: URL[] } {
  const names = Object.keys(variables);
  return {
    hosts: [
      ...(BACKENDS[cli.backend].hosts ?? []),
      ...(cloudOf(cli, variables)?.hosts(variables) ?? []),
      ...names.flatMap((name) => KEY_HOSTS[name] ?? []),
    ],
    urls: names.flatMap((name) => (SERVICE_URL.test(name) && URL.parse(variables[name] ?? '')) || []),
  };
}
