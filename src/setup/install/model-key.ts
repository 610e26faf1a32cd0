import { namesFrom, workStepsOf } from '../../config/workflows/parse.ts';
import { storeSecret } from '../../github/repo/change-settings.ts';
import { agentsUsed, keysOf } from '../agents-used.ts';
import { type Maybe, Unknown } from '../doctor/finding.ts';
import type { ProposedProject } from './proposed-project.ts';
import { type SetupContext, type Step, type StepResult, settingsPage } from './step.ts';

/** A variable that an agent takes its key from, and the secret that the workflow fills it with. */
interface KeyName {
  variable: string;
  secret: string;
}

/** A step for each agent that needs a key of its own. A secret that exists is never replaced. */
export function modelKeySteps(
  setup: SetupContext,
  { project, settings }: ProposedProject,
  stored: Maybe<Map<string, string>>,
): Step[] {
  const env = workStepsOf(project.own)[0]?.env ?? {};
  const needs = agentsUsed(settings).map((cli) => {
    const usual = keysOf(cli);
    // A custom agent names its variables in `cli.env`.
    const wanted = usual.length > 0 ? usual : (cli.env ?? []);
    return Object.entries(env)
      .filter(([variable]) => wanted.includes(variable))
      .flatMap(([variable, value]) => namesFrom('secrets', value).map((secret) => ({ variable, secret })));
  });
  const distinct = new Map(needs.filter((names) => names.length > 0).map((names) => [JSON.stringify(names), names]));
  if (distinct.size === 0)
    return [{ plan: 'The workflow passes no secret that the agent reads, so no key is stored.' }];
  return [...distinct.values()].map((names) => keyStep(setup, names, stored));
}

function keyStep(setup: SetupContext, names: KeyName[], stored: Maybe<Map<string, string>>): Step {
  const listed = names.map(({ secret }) => secret).join(' or ');
  const byHand = `Store your model key as the secret ${listed} at ${settingsPage(setup, 'secrets')}`;
  if (stored instanceof Unknown) {
    const left = `${byHand}\nYour token cannot see whether it is there. ${stored.why}`;
    return { plan: 'Leave the model key to you: your token cannot list secrets.', run: async () => ({ left }), byHand };
  }
  const present = names.find(({ secret }) => stored.has(secret));
  if (present) return { plan: `The model key is stored already, as ${present.secret}.` };

  const found = names.find(({ variable }) => setup.local.environment[variable]?.trim());
  const run = async (): Promise<StepResult> => {
    const key = await obtainKey(setup, names, found);
    if (!key) return { left: byHand };
    setup.local.secrets.add(key.value);
    await storeSecret(setup.context.github, key.secret, key.value);
    return { done: `Stored the secret ${key.secret}.` };
  };
  if (found)
    return { plan: `Store the model key in your ${found.variable} as the secret ${found.secret}.`, run, byHand };
  const plan = `Ask for the model key, and store it as a secret. With --yes it comes from ${names.map(({ variable }) => variable).join(' or ')}, and none is set.`;
  return { plan, run, byHand };
}

async function obtainKey(
  { prompts, local }: SetupContext,
  names: KeyName[],
  found: KeyName | undefined,
): Promise<{ secret: string; value: string } | undefined> {
  if (found && (!prompts || (await prompts.confirm(`Use the key in your ${found.variable}?`, true))))
    return { secret: found.secret, value: local.environment[found.variable]?.trim() ?? '' };
  if (!prompts) return undefined;
  const options = names.map(({ secret }) => [secret, secret] as const);
  const secret = names.length > 1 ? await prompts.select('Which kind of key do you have?', options) : names[0]?.secret;
  const value = await prompts.password(`Paste the key for ${secret}, or press Enter to store it later`);
  return secret && value ? { secret, value } : undefined;
}
