import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { statusOf } from '../../github/client/api.ts';
import { appCredentials, findInstallation, readKey } from '../../github/client/app-access.ts';
import {
  convertManifest,
  isInstalledOnAll,
  type Owner,
  type RegisteredApp,
} from '../../github/client/app-registration.ts';
import { deleteVariable, storeSecret, storeVariable } from '../../github/repo/change-settings.ts';
import { duration } from '../../report/format.ts';
import { appManifest, appsPage } from './app-manifest.ts';
import { runManifestFlow } from './manifest-server.ts';
import { type SetupContext, type StepResult, settingsPage } from './step.ts';

export const APP_ID = 'RALPH_APP_ID';
export const PRIVATE_KEY = 'RALPH_PRIVATE_KEY';
/**
 * Holds `<id> <address>` from when the App exists until it is installed. The workflow fails with the id of an App that is
 * not installed, so RALPH_APP_ID is stored last.
 */
export const PENDING_APP = 'RALPH_PENDING_APP';
const POLL_MS = 2000;

export type App = Pick<RegisteredApp, 'id' | 'slug' | 'html_url'>;

/** The App that the variable RALPH_PENDING_APP names. */
export function pendingApp(variables: ReadonlyMap<string, string>): App | undefined {
  const [, id, html_url, slug] = /^(\d+) (\S+\/([\w-]+))$/.exec(variables.get(PENDING_APP) ?? '') ?? [];
  return html_url && slug ? { id: Number(id), slug, html_url } : undefined;
}

function installPage({ html_url }: App): string {
  return `${html_url}/installations/new`;
}

export async function createApp(setup: SetupContext, owner: Owner): Promise<StepResult> {
  const { context, local, server, browserWaitMs: waitMs } = setup;
  const wait = duration(waitMs / 1000);
  const app = await runManifestFlow<App & { pem: string }>({
    manifest: appManifest(context.github),
    formUrl: `${appsPage(server.serverUrl, owner)}/new`,
    onListening(url) {
      setup.print(`To create the App, open this in a browser on this machine. Ralph waits for ${wait}.\n${url}`);
      setup.openBrowser(url);
    },
    register: (code) => register(setup, owner, code),
    nextPage: installPage,
    waitMs,
    signal: local.interrupted,
  });
  local.interrupted.throwIfAborted();
  if (app) return finishApp(setup, owner, app, app.pem);
  return {
    left: `The App was not created within ${wait}. Run \`ralph setup\` again, or \`ralph setup --no-app\` to do without. Your Apps are at ${appsPage(server.serverUrl, owner)}`,
  };
}

async function register(setup: SetupContext, owner: Owner, code: string): Promise<App & { pem: string }> {
  const app = await convertManifest(setup.server.apiUrl, code);
  setup.local.secrets.add(app.pem);
  if (app.owner.toLowerCase() !== owner.login.toLowerCase())
    throw new Error(
      `The browser was signed in as ${app.owner}, whose private App cannot be installed for ${owner.login}. Delete ${app.slug} there.`,
    );
  await storeApp(setup, app, app.pem);
  return app;
}

async function storeApp(setup: SetupContext, { id, slug, html_url }: App, pem: string): Promise<void> {
  await storeVariable(setup.context.github, PENDING_APP, `${id} ${html_url}`);
  await storeSecret(setup.context.github, PRIVATE_KEY, pem);
  setup.print(`Stored the key of the App ${slug} as the secret ${PRIVATE_KEY}.`);
}

/** For an App whose key was never stored. GitHub shows a key once, but will make another. */
export async function replaceLostKey(setup: SetupContext, owner: Owner, app: App): Promise<StepResult> {
  const page = `${appsPage(setup.server.serverUrl, owner)}/${app.slug}`;
  const generate = `The App ${app.slug} exists, but its key was not stored. Generate a private key at ${page}`;
  if (setup.prompts) setup.print(generate);
  const path = await setup.prompts?.text('The path of the .pem file, or Enter to store it later');
  if (!path)
    return { left: `${generate}\nThen run \`gh secret set ${PRIVATE_KEY} < the-key.pem\`, and \`ralph setup\` again.` };
  const pem = await readFile(path.replace(/^~(?=\/)/, homedir()), 'utf8');
  setup.local.secrets.add(pem);
  // GitHub refuses another App's key here, before it is stored.
  await isInstalled(setup, app, pem);
  await storeApp(setup, app, pem);
  return finishApp(setup, owner, app, pem);
}

/** Leads the person to install the App, and then switches the workflow over to it. */
export async function finishApp(setup: SetupContext, owner: Owner, app: App, pem?: string): Promise<StepResult> {
  const { github } = setup.context;
  const install = `Install the App ${app.slug} on ${github.owner}/${github.repo} at ${installPage(app)}`;
  const installed = await (pem ? waitForInstall(setup, app, pem, install) : askIfInstalled(setup, owner, app, install));
  if (!installed) {
    const then = `Then run \`ralph setup\` on a terminal, or set the variable ${APP_ID} to ${app.id} at ${settingsPage(setup, 'variables')}`;
    return { left: `${install}\n${then}` };
  }
  await storeVariable(github, APP_ID, String(app.id));
  await deleteVariable(github, PENDING_APP);
  return { done: `The App ${app.slug} is installed, and its id is in the variable ${APP_ID}.` };
}

async function waitForInstall(setup: SetupContext, app: App, pem: string, install: string): Promise<boolean> {
  setup.print(`${install}\nRalph notices when that is done, and waits for ${duration(setup.browserWaitMs / 1000)}.`);
  const deadline = performance.now() + setup.browserWaitMs;
  // A key that is seconds old may not be accepted yet.
  const notYet = (error: unknown): Promise<boolean> | false => statusOf(error) !== 401 && Promise.reject(error);
  while (!(await isInstalled(setup, app, pem).catch(notYet))) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS, undefined, { signal: setup.local.interrupted });
  }
  return true;
}

async function isInstalled({ context: { github }, openApi }: SetupContext, app: App, pem: string): Promise<boolean> {
  const key = readKey(pem);
  if (!key) throw new Error('That is not a private key.');
  const api = openApi(appCredentials(String(app.id), key, github.now));
  return (await findInstallation(api, github.owner, github.repo)) !== undefined;
}

/** On a later run the key is a secret that cannot be read back, and only the App itself may ask where it is installed. */
async function askIfInstalled(setup: SetupContext, owner: Owner, app: App, install: string): Promise<boolean> {
  const { api } = setup.context.github;
  if (owner.isOrganization && (await isInstalledOnAll(api, owner.login, app.id).catch(() => false))) return true;
  if (!setup.prompts) return false;
  setup.print(install);
  return setup.prompts.confirm('Is it installed on this repository now?', false);
}
