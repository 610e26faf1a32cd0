import { namesFrom, ralphSteps } from '../../config/workflows/parse.ts';
import { findApp, type Owner, readOwner } from '../../github/client/app-registration.ts';
import { allowActionsToCreatePulls } from '../../github/repo/change-settings.ts';
import { mayActionsCreatePulls } from '../../github/repo/settings.ts';
import { type Maybe, Unknown } from '../doctor/finding.ts';
import type { Project } from '../project.ts';
import { appName, appsPage } from './app-manifest.ts';
import {
  APP_ID,
  type App,
  createApp,
  finishApp,
  PENDING_APP,
  PRIVATE_KEY,
  pendingApp,
  replaceLostKey,
} from './create-app.ts';
import { type SetupContext, type Step, type StepResult, settingsPage } from './step.ts';

const SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const START_OVER = `To start over instead, delete it, ${PENDING_APP} and ${PRIVATE_KEY}.`;

/** The repository's Actions secrets and variables. */
export interface Stored {
  secrets: Maybe<Map<string, string>>;
  variables: Maybe<Map<string, string>>;
}

/** Whatever lets Ralph open pull requests: an App, or else the repository's setting. */
export async function appStep(setup: SetupContext, project: Project, stored: Stored, wanted: boolean): Promise<Step> {
  const inputs = project.own ? ralphSteps(project.own).map((step) => step.with) : [];
  if (inputs.some((input) => input['app-url']))
    return { plan: 'The Ralph app serves this repository, so it needs no App of its own.' };
  const readsAppId = inputs.some((input) => namesFrom('vars', input['app-id'] ?? '').includes(APP_ID));
  if (!readsAppId && inputs.some((input) => input['app-id'])) return { plan: 'The workflow names an App of its own.' };

  const { secrets, variables } = stored;
  const hasKey = !(secrets instanceof Unknown) && secrets.has(PRIVATE_KEY);
  const hasId = !(variables instanceof Unknown) && variables.has(APP_ID);
  if (readsAppId && hasId && hasKey) return { plan: `An App is set up already, in ${APP_ID} and ${PRIVATE_KEY}.` };
  return wanted && readsAppId ? newAppStep(setup, stored) : settingStep(setup);
}

async function newAppStep(setup: SetupContext, { secrets, variables }: Stored): Promise<Step> {
  const { github, overview } = setup.context;
  const owner = await readOwner(github);
  const apps = appsPage(setup.server.serverUrl, owner);
  const byHand = `Create a GitHub App at ${apps}/new and install it here. Store its key as the secret ${PRIVATE_KEY} and its id as the variable ${APP_ID} at ${settingsPage(setup, 'secrets')}\nOr run \`ralph setup\` again, with --no-app to do without.`;
  const step = (plan: string, run: () => Promise<StepResult>): Step => ({ plan, run, byHand });
  const leave = (why: string, left = `${byHand}\nRalph could not, since ${why}.`): Step =>
    step(`Leave the App to you, since ${why}.`, async () => ({ left }));

  if (secrets instanceof Unknown || variables instanceof Unknown)
    return leave('your token cannot list secrets and variables');
  if (variables.has(APP_ID)) {
    const left = `${APP_ID} is set. Generate a key for that App at ${apps} and store it as the secret ${PRIVATE_KEY} at ${settingsPage(setup, 'secrets')}`;
    return leave(`${APP_ID} is set and ${PRIVATE_KEY} is not`, left);
  }
  const begun = pendingApp(variables) ?? (await findUnrecordedApp(setup, owner));
  if (begun && secrets.has(PRIVATE_KEY))
    return step(`Finish installing the App ${begun.slug}. ${START_OVER}`, () => finishApp(setup, owner, begun));
  if (begun)
    return step(`Store a key for the App ${begun.slug}, which exists. ${START_OVER}`, () =>
      replaceLostKey(setup, owner, begun),
    );
  if (!owner.isOrganization && owner.login.toLowerCase() !== overview.viewer.login.toLowerCase())
    return leave(`only ${owner.login} can create a private App for their repository`);

  const plan = `Create the private GitHub App ${appName(github.owner, github.repo)} in your browser, store its key and id, and have you install it.`;
  return step(plan, async () => {
    const question = `The secret ${PRIVATE_KEY} exists. Replace it with a new App's key?`;
    if (!secrets.has(PRIVATE_KEY) || (await setup.prompts?.confirm(question, false))) return createApp(setup, owner);
    return {
      left: `The secret ${PRIVATE_KEY} exists, and was kept. Set the variable ${APP_ID} to its App's id at ${settingsPage(setup, 'variables')}\nOr delete the secret, and run \`ralph setup\` again.`,
    };
  });
}

/** A run that ended before GitHub's answer came has recorded nothing, though its App may exist. */
async function findUnrecordedApp(setup: SetupContext, owner: Owner): Promise<App | undefined> {
  const { github } = setup.context;
  const named = await findApp(github.api, appName(github.owner, github.repo)).catch(() => undefined);
  return named?.owner.toLowerCase() === owner.login.toLowerCase() ? named : undefined;
}

async function settingStep({ context: { github } }: SetupContext): Promise<Step> {
  if (await mayActionsCreatePulls(github).catch(() => false)) return { plan: `${SETTING} is on already.` };
  return {
    plan: `Turn on ${SETTING}. Without an App, CI on each of Ralph's pull requests waits for your click.`,
    byHand: `Turn on ${SETTING} at ${github.url}/settings/actions\nIf it is greyed out, the organisation has to allow it first.`,
    async run() {
      await allowActionsToCreatePulls(github);
      return { done: `Turned on ${SETTING}.` };
    },
  };
}
