import { SESSION_IS_LOCAL } from '../../agents/backends/session.ts';
import { cloudOf } from '../../agents/credentials/clouds.ts';
import {
  hasKey,
  isSubscriptionToken,
  keyChoice,
  rivalKeys,
  SUBSCRIPTION_TERMS,
  variablesFor,
} from '../../agents/credentials/variables.ts';
import { DETECTED, DETECTED_PROGRAMS, detect, searchOnMachine } from '../../agents/detect.ts';
import { BACKENDS, installHint, isChosen, programOf } from '../../agents/registry.ts';
import { outdatedNotice } from '../../agents/version.ts';
import type { CliSettings } from '../../config/schema/cli.ts';
import { namesFrom, type RalphStep } from '../../config/workflows/parse.ts';
import type { Environment } from '../../process/environment.ts';
import { isInstalled } from '../../process/which.ts';
import { keysOf } from '../agents-used.ts';
import { ok, problem, Unknown, unchecked, type Verdict, warning } from './finding.ts';
import { type Installed, isSet, workSteps } from './installed.ts';

// No key is tried, since that could cost money.

const CREDENTIAL = /KEY|TOKEN|SECRET|CREDENTIAL|PASSWORD|AUTH/i;

export function checkAgentOnRunner(installed: Installed, cli: CliSettings): Verdict[] {
  if (cli.backend === 'session')
    return [
      problem(SESSION_IS_LOCAL, 'Name another in `cli.backend`, and pass `--backend session` on your own machine.'),
    ];
  return workSteps(installed).flatMap((step) => [...keyOnRunner(installed, step, cli), ...programOnRunner(cli)]);
}

function keyOnRunner(installed: Installed, step: RalphStep, cli: CliSettings): Verdict[] {
  const agent = isChosen(cli) ? programOf(cli) : 'the agent';
  const keys = keysOf(cli);
  if (keys.length === 0) return [];
  const cloud = (isChosen(cli) ? [cli] : DETECTED.map((backend) => ({ ...cli, backend })))
    .map((each) => cloudOf(each, step.env))
    .find(Boolean);
  if (cloud)
    return [unchecked(`Whether ${agent} can sign in to ${cloud.name}.`, 'Its credentials exist only in a run.')];
  const passed = keys.filter((key) => step.env[key]);
  const states = passed.map((key) => isSet(installed, step, step.env[key]));
  const set = passed.filter((_, i) => states[i] === true);
  if (set.length > 0) {
    const known = Object.fromEntries(set.map((key) => [key, 'set']));
    return [
      ok(`The workflow gives ${agent} a key: ${set.join(', ')}. It was not tried.`),
      ...signInVerdicts(cli, known),
    ];
  }

  const secrets = passed.flatMap((key) => namesFrom('secrets', step.env[key] ?? ''));
  const unknown = states.find((state) => state instanceof Unknown);
  if (unknown)
    return [unchecked(`Whether one of these secrets holds a key for ${agent}: ${secrets.join(', ')}.`, unknown)];
  const others = (cli.env ?? []).filter((name) => CREDENTIAL.test(name) && isSet(installed, step, step.env[name]));
  if (others.length > 0) {
    const why = "It is given none of its usual keys, and Ralph cannot tell another provider's from any other secret.";
    return [unchecked(`Whether ${agent} can sign in with ${others.join(', ')}.`, why)];
  }
  if (step.job['runs-on'].includes('self-hosted'))
    return [unchecked(`Whether ${agent} is signed in.`, 'It is given no key, and may have a login on your runner.')];
  const store = `Store it with \`gh secret set ${secrets[0] ?? keys[0]}\``;
  const fix =
    secrets.length > 0
      ? `${store}, or under Settings → Secrets and variables → Actions. The workflow passes ${secrets.join(', ')}.`
      : `${store}, and add \`${keys[0]}: \${{ secrets.${keys[0]} }}\` under \`env\` in the job "${step.job.id}".`;
  return [problem(`There is no key for ${agent}.`, fix)];
}

/** Which of several keys is used, and what a subscription's token means. */
function signInVerdicts(given: CliSettings, environment: Environment): Verdict[] {
  const backend = DETECTED.find((name) => hasKey({ backend: name, detected: true }, environment)) ?? 'claude';
  const cli = isChosen(given) ? given : { ...given, backend, detected: true };
  const variables = variablesFor(cli, environment);
  const choice = keyChoice(cli, variables);
  const token = Object.keys(environment).find(
    (name) => environment[name] && isSubscriptionToken(name, environment[name]),
  );
  const isGiven = token !== undefined && token in variables;
  const fix =
    cli.backend === 'claude'
      ? 'Check that your plan allows unattended use, or use ANTHROPIC_API_KEY. On a subscription, Ralph’s dollars are notional.'
      : `Give ${cli.backend} an API key instead.`;
  return [
    ...(choice ? [ok(choice)] : []),
    ...(isGiven ? [warning(`${token} is a subscription’s token. ${SUBSCRIPTION_TERMS}`, fix)] : []),
  ];
}

function programOnRunner(cli: CliSettings): Verdict[] {
  if (!isChosen(cli) || (cli.command === undefined && BACKENDS[cli.backend].npm)) return [];
  return [
    unchecked(`Whether the runner has ${programOf(cli)}.`, 'Ralph does not install it, so your set-up steps must.'),
  ];
}

export async function checkAgentHere(
  given: CliSettings,
  environment: Environment,
  signal: AbortSignal,
): Promise<Verdict[]> {
  if (given.backend === 'session') return [ok('The agent is your own session, so there is nothing to install.')];
  const search = searchOnMachine(environment, signal);
  const cli = isChosen(given) ? given : { ...given, backend: await detect(search) };
  if (!isChosen(cli)) {
    const fix = `Install one of ${DETECTED_PROGRAMS}, or name one in \`cli.command\`.`;
    return [problem('No coding agent is on PATH here.', fix)];
  }
  const program = programOf(cli);
  if (!(await isInstalled(program, search.path)))
    return [problem(`${program} is not installed here.`, installHint(cli))];
  const outdated = await outdatedNotice(cli, search.commandFor, signal);
  const notes = [
    ...(outdated ? [warning(outdated.problem, outdated.fix)] : []),
    ...signInVerdicts({ ...cli, detected: !isChosen(given) }, environment),
  ];
  const keys = keysOf(cli);
  const set =
    cloudOf(cli, environment)?.name ?? [...rivalKeys(cli, environment), ...keys].find((key) => environment[key]);
  if (set) return [ok(`${program} is installed here, and has a key: ${set}. It was not tried.`), ...notes];
  const why = `${keys[0]} is not set, and a login of its own cannot be tried for free.`;
  return [
    ok(`${program} is installed here.`),
    ...(keys.length > 0 ? [unchecked(`Whether ${program} is signed in.`, why)] : []),
    ...notes,
  ];
}
