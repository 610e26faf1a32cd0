import { alternativesOf } from '../config/backends.ts';
import type { BackendChoice, BackendName, CliSettings } from '../config/schema/cli.ts';
import { cliOfHat, type Settings } from '../config/settings.ts';
import type { Environment } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import { isInstalled } from '../process/which.ts';
import { SESSION_IS_LOCAL } from './backends/session.ts';
import { hasKey, isSubscriptionToken, SUBSCRIPTION_TERMS } from './credentials/variables.ts';
import { DETECTED, detect, namedCli, searchOnMachine } from './detect.ts';
import { type Installation, install } from './install.ts';
import { loadHttpClient } from './mcp/probe.ts';
import { BACKENDS, type ChosenCli, installHint, isChosen } from './registry.ts';
import { loadPriceTable } from './spend/prices.ts';

const ADD_SECRET = 'as a repository secret, and pass it under "env" in the workflow\'s work job.';

export interface Preparation extends Installation {
  /** Whether an agent could be signed in on this machine, and so need no key. */
  mayHaveLogin: boolean;
}

/**
 * Makes every agent that the hats use ready to run on a runner: resolves `auto`, checks for keys, and installs what is
 * missing. Throws a SetupError, or the signal's reason.
 *
 * Call it before the working copy takes the checkout's place. The action may live in the checkout, and code that was
 * loaded from there afterwards could be the agent's.
 */
export async function prepareAgents(settings: Settings, setup: Preparation): Promise<Settings> {
  let found: BackendName | undefined;
  const choose = async (cli: CliSettings): Promise<ChosenCli> => {
    const named = namedCli(cli);
    if (named) return named;
    found ??= await chooseAuto(cli, setup);
    return { ...cli, backend: found, detected: true };
  };

  // Every key is checked before anything is downloaded.
  const chains = new Map<CliSettings, ChosenCli[]>();
  for (const cli of new Set(settings.rules.hats.map(({ key }) => cliOfHat(settings, key)))) {
    const chain: ChosenCli[] = [];
    for (const each of alternativesOf(cli)) chain.push(await choose(each));
    const problem = setup.mayHaveLogin
      ? undefined
      : chain.map((each) => missingKey(each, setup.environment)).find(Boolean);
    if (problem) throw new SetupError(problem);
    chains.set(cli, chain);
  }

  const prepared = new Map<CliSettings, CliSettings>();
  for (const [cli, chain] of chains) {
    const ready: ChosenCli[] = [];
    for (const each of chain) ready.push(await installed(each, setup));
    const [first, ...others] = ready;
    const fallback = others.slice(0, cli.fallback?.length ?? 0).map(asChoice);
    const escalate = others.slice(fallback.length).map(asChoice);
    prepared.set(cli, { ...first, ...(cli.fallback && { fallback }), ...(cli.escalate && { escalate }) });
  }
  const hatClis = Object.entries(settings.hatClis).map(([key, cli]) => [key, prepared.get(cli) ?? cli]);
  return { ...settings, cli: prepared.get(settings.cli) ?? settings.cli, hatClis: Object.fromEntries(hatClis) };
}

/** What to do about a missing key, on a machine that has no login of its own. Undefined when one is set. */
function missingKey(cli: CliSettings, environment: Environment): string | undefined {
  const candidates = isChosen(cli) ? [cli] : DETECTED.map((backend) => ({ ...cli, backend, detected: true }));
  // Variables the user lists may be another provider's credentials.
  if (cli.env?.some((name) => environment[name]) || candidates.some((each) => hasKey(each, environment)))
    return undefined;
  const hasToken = Object.entries(environment).some(([name, value]) => value && isSubscriptionToken(name, value));
  if (!isChosen(cli))
    return `No coding agent has a key. Add ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY or another agent's key ${ADD_SECRET}${hasToken ? ` ${SUBSCRIPTION_TERMS}` : ''}`;
  const { binary, keys } = BACKENDS[cli.backend];
  return `${binary} has no key. Add ${keys.slice(0, 2).join(' or ')} ${ADD_SECRET}`;
}

/** Keys that are undefined are spelled out, so that it takes nothing from the backend that it stands in for. */
function asChoice(cli: ChosenCli): BackendChoice {
  const { backend, command, args, model, agent, prompt_mode, prompt_flag, pty_mode, effort, detected } = cli;
  return { type: backend, command, args, model, agent, prompt_mode, prompt_flag, pty_mode, effort, detected };
}

async function chooseAuto(cli: CliSettings, { environment, mayHaveLogin, signal }: Preparation): Promise<BackendName> {
  const keyed = DETECTED.filter((backend) => hasKey({ ...cli, backend, detected: true }, environment));
  // An installed agent that could not sign in is no use while another's key is at hand.
  const found = await detect(
    searchOnMachine(environment, signal),
    mayHaveLogin || keyed.length === 0 ? DETECTED : keyed,
  );
  signal.throwIfAborted();
  const name = found ?? keyed.find((each) => BACKENDS[each].npm) ?? keyed[0];
  if (name) return name;
  throw new SetupError(missingKey(cli, environment) ?? 'No coding agent is installed. Name one in `cli.backend`.');
}

async function installed(cli: ChosenCli, setup: Preparation): Promise<ChosenCli> {
  if (cli.backend === 'session') throw new SetupError(SESSION_IS_LOCAL);
  const { binary, npm, load } = BACKENDS[cli.backend];
  await load?.();
  if (cli.backend !== 'custom') await loadPriceTable();
  if (Object.values(cli.mcp_servers ?? {}).some(({ url }) => url)) await loadHttpClient();
  if (cli.command !== undefined || (await isInstalled(binary, setup.environment.PATH))) return cli;
  if (!npm) throw new SetupError(`The agent "${binary}" is not installed. ${installHint(cli)}`);
  return { ...cli, command: await install(binary, npm, setup) };
}
