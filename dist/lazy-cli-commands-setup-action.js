import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Remote
} from "./shared-git-remote.js";
import {
  Unknown,
  describeFinding,
  describeTally,
  examine,
  isAboutUnpushed,
  runGates,
  tallyOf,
  workJobOf
} from "./shared-setup-doctor-agent.js";
import {
  UNREADABLE_REPOSITORY_FIX,
  openApi,
  signInTo
} from "./shared-cli-github.js";
import {
  Cancelled,
  planInit,
  settingsPage,
  terminalPrompts
} from "./shared-cli-commands-init-action.js";
import {
  ACTION_NAME,
  ACTION_PLACEHOLDER,
  WORKFLOW_PATH,
  agentsUsed,
  isWritten,
  keysOf,
  printYaml,
  readProject
} from "./shared-setup-agents-used.js";
import "./shared-config-detect-conventions.js";
import "./shared-clack-core-dist-index.js";
import {
  openLocalContext,
  wasInterrupted
} from "./shared-cli-live-view.js";
import {
  changesBetween,
  commitTree,
  sandboxProblem,
  submodulesOf,
  usesLfs,
  writeUntrusted
} from "./shared-agents-ask-session.js";
import {
  UserRepository,
  findPaths,
  openRepository
} from "./shared-cli-paths.js";
import {
  createStore
} from "./shared-git-git.js";
import "./shared-workspace-copy-atomic-write.js";
import "./shared-config-local-policy.js";
import {
  resolveChecks
} from "./shared-agents-backends-acp.js";
import "./shared-local-listing.js";
import "./shared-local-events.js";
import "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  EXIT,
  UsageError
} from "./shared-cli-exit-codes.js";
import {
  execa
} from "./shared-git-launch.js";
import {
  print
} from "./shared-cli-output.js";
import "./shared-report-loop-events.js";
import "./shared-text-secrets-log-text.js";
import {
  STORY_LABEL_LOOK,
  editPull,
  findPull,
  openPull
} from "./shared-github-client-lag.js";
import {
  mayActionsCreatePulls,
  readDefaultPermissions,
  readNamed
} from "./shared-github-repo-settings.js";
import "./shared-config-workflows-expected.js";
import {
  openContext,
  withInherited
} from "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import {
  namesFrom,
  ralphSteps,
  workStepsOf
} from "./shared-config-workflows-parse.js";
import {
  WORKER_PERMISSIONS,
  appCredentials,
  findInstallation,
  readKey,
  readRef,
  readSharedFile,
  serverOf
} from "./shared-github-client-app-access.js";
import "./shared-report-refused-hosts.js";
import {
  ensureLabel
} from "./shared-github-issues-write.js";
import "./shared-github-client-paging.js";
import "./shared-p-limit-index.js";
import {
  denialOf,
  ignoreStatus,
  statusOf,
  withoutDocsLink
} from "./shared-config-parse-read-file.js";
import "./shared-config-presets-list.js";
import {
  resolveSettings
} from "./shared-config-backends.js";
import {
  CONFIG_PATHS,
  ConfigError,
  GATE_TIMEOUT_SECONDS,
  decodeText,
  loadPolicy,
  require_dist,
  sha256
} from "./shared-config-parse-source.js";
import "./shared-report-gate-runs.js";
import {
  code,
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  duration
} from "./shared-report-format.js";
import {
  commandLine
} from "./shared-loop-gates-base-check.js";
import {
  STORY_LABEL
} from "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-agents-arguments.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-process-http-proxy.js";
import "./shared-config-schema-fields.js";
import {
  errorMessage,
  number,
  object,
  string
} from "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/cli/commands/setup-action.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/github/client/app-registration.ts
var REQUEST_TIMEOUT_MS = 3e4;
var appSchema = object({
  id: number(),
  slug: string(),
  html_url: string(),
  owner: object({ login: string() }).transform(({ login }) => login)
});
async function readOwner(github) {
  const shape = object({ owner: object({ login: string(), type: string() }) });
  const { owner } = await github.api.call("GET /repos/{owner}/{repo}", {}, shape);
  return { login: owner.login, isOrganization: owner.type === "Organization" };
}
async function convertManifest(apiUrl, code2) {
  const response = await fetch(`${apiUrl}/app-manifests/${encodeURIComponent(code2)}/conversions`, {
    method: "POST",
    headers: { accept: "application/vnd.github+json", "user-agent": "ralph" },
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status} when asked for the new App's key.`);
  return appSchema.extend({ pem: string() }).parse(await response.json());
}
function findApp(api, app_slug) {
  return api.find("GET /apps/{app_slug}", { app_slug }, appSchema);
}
async function isInstalledOnAll(api, org, appId) {
  const installation = object({ app_id: number(), repository_selection: string() });
  const all = await api.list("GET /orgs/{org}/installations", { org }, installation, "installations");
  return all.some(({ app_id, repository_selection }) => app_id === appId && repository_selection === "all");
}

// src/github/repo/change-settings.ts
var ACTIONS = "/repos/{owner}/{repo}/actions";
async function storeSecret(github, secret_name, value) {
  const shape = object({ key_id: string(), key: string() });
  const { key_id, key } = await github.api.call(`GET ${ACTIONS}/secrets/public-key`, {}, shape);
  const { default: sodium } = await import("./lazy-libsodium-wrappers-dist-modules-esm-libsodium-wrappers.js");
  await sodium.ready;
  const encrypted_value = Buffer.from(sodium.crypto_box_seal(value, Buffer.from(key, "base64"))).toString("base64");
  const secret = { secret_name, key_id, encrypted_value };
  await github.api.write(`PUT ${ACTIONS}/secrets/{secret_name}`, secret);
}
async function storeVariable(github, name, value) {
  try {
    await github.api.write(`POST ${ACTIONS}/variables`, { name, value });
  } catch (error) {
    if (statusOf(error) !== 409) throw error;
    await github.api.write(`PATCH ${ACTIONS}/variables/{name}`, { name, value });
  }
}
async function deleteVariable(github, name) {
  await github.api.write(`DELETE ${ACTIONS}/variables/{name}`, { name }).catch(ignoreStatus(404));
}
async function allowActionsToCreatePulls(github) {
  const setting = {
    default_workflow_permissions: await readDefaultPermissions(github),
    can_approve_pull_request_reviews: true
  };
  await github.api.write(`PUT ${ACTIONS}/permissions/workflow`, setting);
}

// src/setup/install/app-manifest.ts
var MAX_NAME_LENGTH = 34;
function appName(owner, repo) {
  const slug = (text) => text.replace(/[^a-z\d]+/g, "-").replace(/-$/, "");
  const whole = `ralph-${owner}-${repo}`.toLowerCase();
  if (whole.length <= MAX_NAME_LENGTH && slug(whole) === whole) return whole;
  const hash = sha256(whole, 6);
  return `${slug(whole.slice(0, MAX_NAME_LENGTH - hash.length - 1))}-${hash}`;
}
function appManifest({ owner, repo, url }) {
  return {
    name: appName(owner, repo),
    description: `The identity of Ralph in ${owner}/${repo}.`,
    url,
    public: false,
    default_permissions: WORKER_PERMISSIONS
  };
}
function appsPage(serverUrl, { login, isOrganization }) {
  return `${serverUrl}${isOrganization ? `/organizations/${login}` : ""}/settings/apps`;
}

// src/setup/install/create-app.ts
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/setup/install/manifest-server.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
async function runManifestFlow(flow) {
  const [startPath, state] = [`/${randomUUID()}`, randomUUID()];
  const returned = new AbortController();
  let registering;
  let origin = "";
  const server = createServer((request, response) => {
    const { pathname, searchParams } = URL.parse(request.url ?? "", origin) ?? new URL(origin);
    const code2 = searchParams.get("code");
    if (pathname === startPath) {
      const manifest = { ...flow.manifest, redirect_url: `${origin}/callback` };
      send(response, 200, formPage(`${flow.formUrl}?state=${state}`, manifest));
    } else if (pathname !== "/callback") send(response, 404, "Open the whole address that ralph setup printed.");
    else if (!code2 || searchParams.get("state") !== state)
      send(response, 400, "This answer is not for the ralph setup that is running. Start from the address it printed.");
    else {
      registering ??= flow.register(code2);
      registering.then(
        (registered) => response.writeHead(302, { location: flow.nextPage(registered) }).end(),
        () => send(response, 502, "The App could not be stored. Your terminal says why.")
      );
      response.once("close", () => returned.abort());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const address = server.address();
    origin = `http://127.0.0.1:${typeof address === "object" && address?.port}`;
    flow.onListening(`${origin}${startPath}`);
    await sleep(flow.waitMs, void 0, { signal: AbortSignal.any([flow.signal, returned.signal]) }).catch(() => {
    });
    return await registering;
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
function send(response, status, html) {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(`<!doctype html>
<title>Set up Ralph</title>
${html}
`);
}
function formPage(action, manifest) {
  const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<form action="${attribute(action)}" method="post">
<input type="hidden" name="manifest" value="${attribute(JSON.stringify(manifest))}">
<button>Create the App on GitHub</button>
</form>
<script>document.forms[0].submit()</script>`;
}

// src/setup/install/create-app.ts
var APP_ID = "RALPH_APP_ID";
var PRIVATE_KEY = "RALPH_PRIVATE_KEY";
var PENDING_APP = "RALPH_PENDING_APP";
var POLL_MS = 2e3;
function pendingApp(variables) {
  const [, id, html_url, slug] = /^(\d+) (\S+\/([\w-]+))$/.exec(variables.get(PENDING_APP) ?? "") ?? [];
  return html_url && slug ? { id: Number(id), slug, html_url } : void 0;
}
function installPage({ html_url }) {
  return `${html_url}/installations/new`;
}
async function createApp(setup2, owner) {
  const { context, local, server, browserWaitMs: waitMs } = setup2;
  const wait = duration(waitMs / 1e3);
  const app = await runManifestFlow({
    manifest: appManifest(context.github),
    formUrl: `${appsPage(server.serverUrl, owner)}/new`,
    onListening(url) {
      setup2.print(`To create the App, open this in a browser on this machine. Ralph waits for ${wait}.
${url}`);
      setup2.openBrowser(url);
    },
    register: (code2) => register(setup2, owner, code2),
    nextPage: installPage,
    waitMs,
    signal: local.interrupted
  });
  local.interrupted.throwIfAborted();
  if (app) return finishApp(setup2, owner, app, app.pem);
  return {
    left: `The App was not created within ${wait}. Run \`ralph setup\` again, or \`ralph setup --no-app\` to do without. Your Apps are at ${appsPage(server.serverUrl, owner)}`
  };
}
async function register(setup2, owner, code2) {
  const app = await convertManifest(setup2.server.apiUrl, code2);
  setup2.local.secrets.add(app.pem);
  if (app.owner.toLowerCase() !== owner.login.toLowerCase())
    throw new Error(
      `The browser was signed in as ${app.owner}, whose private App cannot be installed for ${owner.login}. Delete ${app.slug} there.`
    );
  await storeApp(setup2, app, app.pem);
  return app;
}
async function storeApp(setup2, { id, slug, html_url }, pem) {
  await storeVariable(setup2.context.github, PENDING_APP, `${id} ${html_url}`);
  await storeSecret(setup2.context.github, PRIVATE_KEY, pem);
  setup2.print(`Stored the key of the App ${slug} as the secret ${PRIVATE_KEY}.`);
}
async function replaceLostKey(setup2, owner, app) {
  const page = `${appsPage(setup2.server.serverUrl, owner)}/${app.slug}`;
  const generate = `The App ${app.slug} exists, but its key was not stored. Generate a private key at ${page}`;
  if (setup2.prompts) setup2.print(generate);
  const path = await setup2.prompts?.text("The path of the .pem file, or Enter to store it later");
  if (!path)
    return { left: `${generate}
Then run \`gh secret set ${PRIVATE_KEY} < the-key.pem\`, and \`ralph setup\` again.` };
  const pem = await readFile(path.replace(/^~(?=\/)/, homedir()), "utf8");
  setup2.local.secrets.add(pem);
  await isInstalled(setup2, app, pem);
  await storeApp(setup2, app, pem);
  return finishApp(setup2, owner, app, pem);
}
async function finishApp(setup2, owner, app, pem) {
  const { github } = setup2.context;
  const install = `Install the App ${app.slug} on ${github.owner}/${github.repo} at ${installPage(app)}`;
  const installed = await (pem ? waitForInstall(setup2, app, pem, install) : askIfInstalled(setup2, owner, app, install));
  if (!installed) {
    const then = `Then run \`ralph setup\` on a terminal, or set the variable ${APP_ID} to ${app.id} at ${settingsPage(setup2, "variables")}`;
    return { left: `${install}
${then}` };
  }
  await storeVariable(github, APP_ID, String(app.id));
  await deleteVariable(github, PENDING_APP);
  return { done: `The App ${app.slug} is installed, and its id is in the variable ${APP_ID}.` };
}
async function waitForInstall(setup2, app, pem, install) {
  setup2.print(`${install}
Ralph notices when that is done, and waits for ${duration(setup2.browserWaitMs / 1e3)}.`);
  const deadline = performance.now() + setup2.browserWaitMs;
  const notYet = (error) => statusOf(error) !== 401 && Promise.reject(error);
  while (!await isInstalled(setup2, app, pem).catch(notYet)) {
    if (performance.now() >= deadline) return false;
    await sleep2(POLL_MS, void 0, { signal: setup2.local.interrupted });
  }
  return true;
}
async function isInstalled({ context: { github }, openApi: openApi2 }, app, pem) {
  const key = readKey(pem);
  if (!key) throw new Error("That is not a private key.");
  const api = openApi2(appCredentials(String(app.id), key, github.now));
  return await findInstallation(api, github.owner, github.repo) !== void 0;
}
async function askIfInstalled(setup2, owner, app, install) {
  const { api } = setup2.context.github;
  if (owner.isOrganization && await isInstalledOnAll(api, owner.login, app.id).catch(() => false)) return true;
  if (!setup2.prompts) return false;
  setup2.print(install);
  return setup2.prompts.confirm("Is it installed on this repository now?", false);
}

// src/setup/install/app-step.ts
var SETTING = '"Allow GitHub Actions to create and approve pull requests"';
var START_OVER = `To start over instead, delete it, ${PENDING_APP} and ${PRIVATE_KEY}.`;
async function appStep(setup2, project, stored, wanted) {
  const inputs = project.own ? ralphSteps(project.own).map((step) => step.with) : [];
  if (inputs.some((input) => input["app-url"]))
    return { plan: "The Ralph app serves this repository, so it needs no App of its own." };
  const readsAppId = inputs.some((input) => namesFrom("vars", input["app-id"] ?? "").includes(APP_ID));
  if (!readsAppId && inputs.some((input) => input["app-id"])) return { plan: "The workflow names an App of its own." };
  const { secrets, variables } = stored;
  const hasKey = !(secrets instanceof Unknown) && secrets.has(PRIVATE_KEY);
  const hasId = !(variables instanceof Unknown) && variables.has(APP_ID);
  if (readsAppId && hasId && hasKey) return { plan: `An App is set up already, in ${APP_ID} and ${PRIVATE_KEY}.` };
  return wanted && readsAppId ? newAppStep(setup2, stored) : settingStep(setup2);
}
async function newAppStep(setup2, { secrets, variables }) {
  const { github, overview } = setup2.context;
  const owner = await readOwner(github);
  const apps = appsPage(setup2.server.serverUrl, owner);
  const byHand = `Create a GitHub App at ${apps}/new and install it here. Store its key as the secret ${PRIVATE_KEY} and its id as the variable ${APP_ID} at ${settingsPage(setup2, "secrets")}
Or run \`ralph setup\` again, with --no-app to do without.`;
  const step = (plan2, run) => ({ plan: plan2, run, byHand });
  const leave = (why, left = `${byHand}
Ralph could not, since ${why}.`) => step(`Leave the App to you, since ${why}.`, async () => ({ left }));
  if (secrets instanceof Unknown || variables instanceof Unknown)
    return leave("your token cannot list secrets and variables");
  if (variables.has(APP_ID)) {
    const left = `${APP_ID} is set. Generate a key for that App at ${apps} and store it as the secret ${PRIVATE_KEY} at ${settingsPage(setup2, "secrets")}`;
    return leave(`${APP_ID} is set and ${PRIVATE_KEY} is not`, left);
  }
  const begun = pendingApp(variables) ?? await findUnrecordedApp(setup2, owner);
  if (begun && secrets.has(PRIVATE_KEY))
    return step(`Finish installing the App ${begun.slug}. ${START_OVER}`, () => finishApp(setup2, owner, begun));
  if (begun)
    return step(
      `Store a key for the App ${begun.slug}, which exists. ${START_OVER}`,
      () => replaceLostKey(setup2, owner, begun)
    );
  if (!owner.isOrganization && owner.login.toLowerCase() !== overview.viewer.login.toLowerCase())
    return leave(`only ${owner.login} can create a private App for their repository`);
  const plan = `Create the private GitHub App ${appName(github.owner, github.repo)} in your browser, store its key and id, and have you install it.`;
  return step(plan, async () => {
    const question = `The secret ${PRIVATE_KEY} exists. Replace it with a new App's key?`;
    if (!secrets.has(PRIVATE_KEY) || await setup2.prompts?.confirm(question, false)) return createApp(setup2, owner);
    return {
      left: `The secret ${PRIVATE_KEY} exists, and was kept. Set the variable ${APP_ID} to its App's id at ${settingsPage(setup2, "variables")}
Or delete the secret, and run \`ralph setup\` again.`
    };
  });
}
async function findUnrecordedApp(setup2, owner) {
  const { github } = setup2.context;
  const named = await findApp(github.api, appName(github.owner, github.repo)).catch(() => void 0);
  return named?.owner.toLowerCase() === owner.login.toLowerCase() ? named : void 0;
}
async function settingStep({ context: { github } }) {
  if (await mayActionsCreatePulls(github).catch(() => false)) return { plan: `${SETTING} is on already.` };
  return {
    plan: `Turn on ${SETTING}. Without an App, CI on each of Ralph's pull requests waits for your click.`,
    byHand: `Turn on ${SETTING} at ${github.url}/settings/actions
If it is greyed out, the organisation has to allow it first.`,
    async run() {
      await allowActionsToCreatePulls(github);
      return { done: `Turned on ${SETTING}.` };
    }
  };
}

// src/setup/install/model-key.ts
function modelKeySteps(setup2, { project, settings }, stored) {
  const env = workStepsOf(project.own)[0]?.env ?? {};
  const needs = agentsUsed(settings).map((cli) => {
    const usual = keysOf(cli);
    const wanted = usual.length > 0 ? usual : cli.env ?? [];
    return Object.entries(env).filter(([variable]) => wanted.includes(variable)).flatMap(([variable, value]) => namesFrom("secrets", value).map((secret) => ({ variable, secret })));
  });
  const distinct = new Map(needs.filter((names) => names.length > 0).map((names) => [JSON.stringify(names), names]));
  if (distinct.size === 0)
    return [{ plan: "The workflow passes no secret that the agent reads, so no key is stored." }];
  return [...distinct.values()].map((names) => keyStep(setup2, names, stored));
}
function keyStep(setup2, names, stored) {
  const listed = names.map(({ secret }) => secret).join(" or ");
  const byHand = `Store your model key as the secret ${listed} at ${settingsPage(setup2, "secrets")}`;
  if (stored instanceof Unknown) {
    const left = `${byHand}
Your token cannot see whether it is there. ${stored.why}`;
    return { plan: "Leave the model key to you: your token cannot list secrets.", run: async () => ({ left }), byHand };
  }
  const present = names.find(({ secret }) => stored.has(secret));
  if (present) return { plan: `The model key is stored already, as ${present.secret}.` };
  const found = names.find(({ variable }) => setup2.local.environment[variable]?.trim());
  const run = async () => {
    const key = await obtainKey(setup2, names, found);
    if (!key) return { left: byHand };
    setup2.local.secrets.add(key.value);
    await storeSecret(setup2.context.github, key.secret, key.value);
    return { done: `Stored the secret ${key.secret}.` };
  };
  if (found)
    return { plan: `Store the model key in your ${found.variable} as the secret ${found.secret}.`, run, byHand };
  const plan = `Ask for the model key, and store it as a secret. With --yes it comes from ${names.map(({ variable }) => variable).join(" or ")}, and none is set.`;
  return { plan, run, byHand };
}
async function obtainKey({ prompts, local }, names, found) {
  if (found && (!prompts || await prompts.confirm(`Use the key in your ${found.variable}?`, true)))
    return { secret: found.secret, value: local.environment[found.variable]?.trim() ?? "" };
  if (!prompts) return void 0;
  const options = names.map(({ secret: secret2 }) => [secret2, secret2]);
  const secret = names.length > 1 ? await prompts.select("Which kind of key do you have?", options) : names[0]?.secret;
  const value = await prompts.password(`Paste the key for ${secret}, or press Enter to store it later`);
  return secret && value ? { secret, value } : void 0;
}

// src/setup/install/proposal.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join } from "node:path";
var SETUP_BRANCH = "ralph/setup";
async function propose(setup2, clone, planInit2) {
  const { commit, defaultBranch } = setup2.context.overview;
  const { root } = clone.repository;
  const branch = await readSetupBranch(setup2);
  const pending = branch.isPending ? branch.head : void 0;
  if (pending) await clone.remote.fetch([pending]);
  const fresh = await planInit2(root);
  const paths = /* @__PURE__ */ new Set([...fresh.files.map(({ path }) => path), ...fresh.project.config ? [] : CONFIG_PATHS]);
  const files = /* @__PURE__ */ new Map();
  const notes = [];
  for (const path of paths) {
    const proposed = pending && await clone.read(pending, path);
    const onGitHub = proposed ?? await clone.read(commit, path);
    const local = await readFile2(join(setup2.local.repository.root, path), "utf8").catch(() => void 0);
    if (proposed) files.set(path, proposed);
    if (local === void 0 || local.replaceAll("\r\n", "\n") === onGitHub?.replaceAll("\r\n", "\n")) continue;
    if (onGitHub === void 0) {
      files.set(path, local);
      notes.push(`${path} is taken from your working tree.`);
    } else
      notes.push(`Your ${path} differs from the one on ${proposed ? SETUP_BRANCH : defaultBranch}, and is not used.`);
  }
  await clone.commit(commit, files);
  const plan = files.size > 0 ? await planInit2(root) : fresh;
  for (const { path, text } of plan.files.filter(isWritten)) files.set(path, text);
  const workflow = plan.project.own?.path;
  const kept = workflow && (files.get(workflow) ?? await clone.read(commit, workflow));
  if (workflow && kept?.includes(ACTION_PLACEHOLDER))
    files.set(workflow, kept.replaceAll(ACTION_PLACEHOLDER, plan.action));
  const leftToCi = plan.made.left.map((line) => `- ${line}`);
  if (leftToCi.length > 0) notes.unshift(["Left to CI:", ...leftToCi].join("\n"));
  return { files, action: plan.action, made: plan.made, branch, notes: [...plan.made.notes, ...notes] };
}
async function checkOutProposal({ context }, clone, { files }) {
  const { commit } = context.overview;
  const changes = await changesBetween(clone.repository.git, commit, await clone.commit(commit, files));
  return changes.map(({ path }) => path);
}
async function readSetupBranch({ context: { github } }) {
  const [head, pull] = await Promise.all([
    readRef(github, `refs/heads/${SETUP_BRANCH}`),
    findPull(github, SETUP_BRANCH)
  ]);
  const openPull2 = pull?.state === "open" ? pull : void 0;
  return { head, isPending: head !== void 0 && (openPull2 !== void 0 || pull?.head !== head), openPull: openPull2 };
}

// src/setup/install/proposed-project.ts
async function readProposed(setup2, clone, proposal) {
  const { github, overview, builtInPresets } = setup2.context;
  const changed = await checkOutProposal(setup2, clone, proposal);
  const project = await readProject(clone.repository.root, setup2.local.environment);
  const place = { owner: github.owner, repo: github.repo, fallsBack: false };
  const whole = await withInherited(project.config, place, (file) => readSharedFile(github.api, file));
  const settings = resolveSettings(loadPolicy(whole, [...builtInPresets, ...project.presets]), void 0);
  const { path = CONFIG_PATHS[0], bytes = new Uint8Array() } = project.config ?? {};
  const branch = settings.config.pull_request.base ?? overview.defaultBranch;
  const commit = branch === overview.defaultBranch ? overview.commit : await readRef(github, `refs/heads/${branch}`);
  if (!commit) throw new ConfigError({ file: path, message: `pull_request.base: There is no branch "${branch}".` });
  const text = decodeText(bytes);
  return { project, settings, changed, config: { path, text }, base: { branch, commit } };
}

// src/setup/install/pull-request.ts
var TITLE = "Set up Ralph";
var BODY_START = "Once this is merged, label an issue `ralph` and Ralph turns it into a pull request.";
function workflowScopeFix({ server }) {
  const { host } = new URL(server.serverUrl);
  return `Run \`gh auth refresh --hostname ${host} --scopes workflow\`, or give your token the \`workflow\` scope or the Workflows permission at ${server.serverUrl}/settings/tokens`;
}
function pullByHand({ context: { github } }, { action }) {
  return `Run \`ralph init --action ${action}\`, push its files on a branch, and open a pull request at ${github.url}/compare`;
}
async function publish(setup2, clone, { proposal, failing }) {
  const { github, overview } = setup2.context;
  const { head, isPending, openPull: open } = proposal.branch;
  const paths = await checkOutProposal(setup2, clone, proposal);
  if (paths.length === 0) return { done: `${overview.defaultBranch} has Ralph's files, so no pull request is needed.` };
  const commit = await (head && isPending ? clone.commit(head, proposal.files, "Update Ralph's set-up") : clone.commit(overview.commit, proposal.files));
  if (commit !== head) {
    const pushed = await clone.remote.push({ stateRef: `refs/heads/${SETUP_BRANCH}`, state: commit, expected: head });
    if (pushed.kind === "refused") return { left: explainRefusal(setup2, proposal, pushed.message) };
    if (pushed.kind !== "pushed")
      return { left: `${SETUP_BRANCH} has just been pushed to. Run \`ralph setup\` again.` };
  }
  const body = describeChange(paths, failing);
  if (open) {
    const url2 = `${github.url}/pull/${open.number}`;
    if (commit === head) return { done: `The pull request is open already: ${url2}`, url: url2 };
    if (open.body.startsWith(BODY_START)) await editPull(github, open.number, { body });
    return { done: `Updated the pull request: ${url2}`, url: url2 };
  }
  const request = { head: SETUP_BRANCH, base: overview.defaultBranch, title: TITLE, body };
  const pull = await openPull(github, { ...request, draft: false });
  if ("refusal" in pull) {
    const page = `${github.url}/compare/${overview.defaultBranch}...${SETUP_BRANCH}?expand=1`;
    return { left: `Open the pull request at ${page}
The branch is pushed, but GitHub said: ${pull.refusal}` };
  }
  const url = `${github.url}/pull/${pull.number}`;
  return { done: `Opened the pull request: ${url}`, url };
}
function explainRefusal(setup2, proposal, message) {
  const byHand = pullByHand(setup2, proposal);
  if (!/without .workflows?. (scope|permission)/.test(message)) return `${byHand}
GitHub refused the push: ${message}`;
  return [
    "Your token may not push a workflow, so there is no pull request yet.",
    workflowScopeFix(setup2),
    `Then run \`ralph setup\` again. To do it by hand instead: ${byHand}`
  ].join("\n");
}
function describeChange(paths, failing) {
  const list = (items) => items.map((item) => `- ${code(item)}`).join("\n");
  return paragraphs(
    BODY_START,
    `Files:

${list(paths)}`,
    failing.length > 0 && `These failed on the machine where \`ralph setup\` ran. Ralph commits nothing while one fails on the runner:

${list(failing)}`
  );
}

// src/setup/install/plan.ts
async function planSetup(setup2, clone, { proposal, wantsApp }) {
  const { github, overview } = setup2.context;
  const proposed = await readProposed(setup2, clone, proposal);
  const { project, settings, changed, base } = proposed;
  const list = (kind) => readNamed(github, kind).catch((error) => new Unknown(`GitHub said: ${withoutDocsLink(error.message)}`));
  const stored = { secrets: await list("secrets"), variables: await list("variables") };
  const steps = [
    ...modelKeySteps(setup2, proposed, stored.secrets),
    await appStep(setup2, project, stored, wantsApp),
    labelStep(setup2)
  ];
  const checks = await resolveChecks(settings.config, project.files);
  const commands = [...checks.setup ? [{ command: checks.setup }] : [], ...checks.gates].map(commandLine);
  const { openPull: openPull2 } = proposal.branch;
  const pull = openPull2 ? `Bring the open pull request up to date: ${github.url}/pull/${openPull2.number}` : `Open a pull request from ${SETUP_BRANCH} with those files.`;
  const lines = [
    changed.length > 0 ? [`Write these files, for the action ${proposal.action}. Your working tree stays as it is.`, ...changed] : [`${overview.defaultBranch} has Ralph's files already.`],
    [`Run the set-up command and the gates on ${base.branch}, in a private copy.`, ...commands],
    ...steps.map(({ plan }) => [plan]),
    ...changed.length > 0 ? [[pull]] : [],
    ["Run `ralph doctor`."]
  ];
  const items = lines.map((item) => item.map((line) => line.trim()).join("\n"));
  const numbered = items.map((item, i) => `${i + 1}. ${item.replaceAll("\n", "\n     ")}`);
  const warnings = changed.includes(project.own?.path ?? WORKFLOW_PATH) && !openPull2 ? await scopeWarning(setup2) : [];
  return {
    proposal,
    steps,
    hasWork: changed.length > 0 || steps.some(({ run }) => run),
    description: [
      `The plan for ${github.owner}/${github.repo}:`,
      numbered.join("\n"),
      ...proposal.notes,
      ...warnings
    ].join("\n\n")
  };
}
function labelStep({ context: { github, overview } }) {
  if (overview.labels.has(STORY_LABEL)) return { plan: `The label \`${STORY_LABEL}\` exists already.` };
  return {
    plan: `Create the label \`${STORY_LABEL}\`.`,
    byHand: `Create the label \`${STORY_LABEL}\` at ${github.url}/labels`,
    async run() {
      await ensureLabel(github, STORY_LABEL_LOOK);
      return { done: `Created the label \`${STORY_LABEL}\`.` };
    }
  };
}
async function scopeWarning(setup2) {
  const scopes = await setup2.context.github.api.tokenScopes().catch(() => void 0);
  if (!scopes || scopes.includes("workflow")) return [];
  return [
    `Your token lacks the \`workflow\` scope, so GitHub will refuse the pull request's files. ${workflowScopeFix(setup2)}`
  ];
}

// src/setup/install/gate-edits.ts
var import_yaml = __toESM(require_dist(), 1);
function withGateEdits(config, gates, edits) {
  const document = (0, import_yaml.parseDocument)(config);
  for (const { gate, command } of edits.toReversed()) {
    if (gate === "setup") setText(document, ["setup"], command);
    else if (command === "") drop(gateList(document, gates), gate);
    else {
      const isMapping = (0, import_yaml.isMap)(gateList(document, gates).items[gate]);
      setText(document, isMapping ? ["gates", gate, "command"] : ["gates", gate], command);
    }
  }
  return document;
}
function gateList(document, gates) {
  const listed = document.get("gates", true);
  if ((0, import_yaml.isSeq)(listed)) return listed;
  const written = gates.map(({ name, command, cwd, timeoutSeconds }) => ({
    name: name === command ? void 0 : name,
    command,
    cwd,
    timeout_seconds: timeoutSeconds === GATE_TIMEOUT_SECONDS ? void 0 : timeoutSeconds
  }));
  const list = document.createNode(written);
  document.set("gates", list);
  return list;
}
function drop(list, index) {
  list.delete(index);
  if (index === 0) list.commentBefore = null;
  if (list.items.length === 0) list.flow = true;
}
function setText(document, path, text) {
  document.setIn(path, text);
  const node = document.getIn(path, true);
  if ((0, import_yaml.isScalar)(node) && node.type?.startsWith("BLOCK") && !text.includes("\n")) node.type = "PLAIN";
}

// src/setup/install/print-like.ts
var import_yaml2 = __toESM(require_dist(), 1);
function printLike(original, edited, preferred) {
  const lineEnd = original.includes("\r\n") ? "\r\n" : "\n";
  const singleQuote = /[:-] '/.test(original);
  const plain = [2, 4].flatMap(
    (indent) => [true, false].flatMap(
      (indentSeq) => [false, true].map((flowCollectionPadding) => {
        const options = { indent, indentSeq, flowCollectionPadding, singleQuote: singleQuote || null, lineWidth: 0 };
        return (document) => document.toString(options).replace(/\r?\n/g, lineEnd);
      })
    )
  );
  const lines = original.split("\n");
  const linesLost = (print2) => {
    const printed = new Set(print2((0, import_yaml2.parseDocument)(original)).split("\n"));
    return lines.filter((line) => !printed.has(line)).length;
  };
  const best = plain.reduce((least, print2) => linesLost(print2) < linesLost(least) ? print2 : least, preferred);
  return best(edited);
}

// src/setup/install/review-gates.ts
async function reviewGates(setup2, clone, proposal) {
  const kept = /* @__PURE__ */ new Set();
  for (; ; ) {
    const { report, config } = await runOnBase(setup2, clone, proposal);
    for (const verdict of report.verdicts) setup2.print(describeFinding({ check: "gates", ...verdict }, []));
    const edits = [];
    for (const failure of report.failed) {
      const key = JSON.stringify([failure.name, failure.command]);
      if (!setup2.prompts || kept.has(key)) continue;
      const command = await askAbout(setup2.prompts, failure);
      if (command === failure.command) kept.add(key);
      else edits.push({ gate: failure.gate, command });
    }
    if (edits.length === 0) return report;
    const edited = withGateEdits(config.text, report.checks.gates, edits);
    proposal.files.set(
      config.path,
      printLike(config.text, edited, (document) => printYaml(document, proposal.made.style))
    );
  }
}
async function runOnBase(setup2, clone, proposal) {
  const { local } = setup2;
  const { project, settings, config, base } = await readProposed(setup2, clone, proposal);
  const { repository } = clone;
  const commit = await clone.commit(base.commit, proposal.files);
  const noSandbox = await sandboxProblem(local.environment);
  const steps = workStepsOf(project.own);
  const isConfined = !noSandbox && !steps.some((step) => step.with.sandbox === "none");
  if (noSandbox) setup2.print(`They run in a private copy, without a sandbox. ${noSandbox}`);
  const needsTheirs = (await submodulesOf(repository.git, commit)).length > 0 || await usesLfs(repository.git, commit);
  const report = await runGates({ ...local, repository }, settings, {
    commit,
    where: `${base.branch} (${base.commit.slice(0, 7)})`,
    checkout: await (needsTheirs ? local.repository : repository).checkout(),
    sandbox: isConfined ? "required" : "none",
    job: workJobOf(project.own),
    skip: false
  });
  return { report, config };
}
async function askAbout(prompts, { gate, name, command, fault }) {
  const subject = gate === "setup" ? "The set-up command" : `The gate "${name}"`;
  const choice = await prompts.select(`${subject} ${fault}. What should happen to it?`, [
    ["keep", "Keep it"],
    ["edit", "Edit it, and run the gates again"],
    ["drop", "Drop it"]
  ]);
  if (choice === "keep") return command;
  if (choice === "drop") return "";
  const initial = command.trim().includes("\n") ? "" : command.trim();
  const typed = await prompts.text("The command to run instead", initial);
  return typed === "" || typed === command.trim() ? command : typed;
}

// src/setup/install/run-steps.ts
async function carryOut(setup2, clone, { proposal, steps }, folders) {
  const { print: print2, local } = setup2;
  print2("\nRunning the gates.");
  const gates = await reviewGates(setup2, clone, proposal);
  const left = leftOfGates(gates);
  const attempt = async (run, byHand) => {
    local.interrupted.throwIfAborted();
    const result = await run().catch((error) => {
      if (error instanceof Cancelled || local.interrupted.aborted) throw error;
      return { left: `${byHand}
${whyNot(error)}` };
    });
    if ("left" in result) left.push(result.left);
    print2("left" in result ? `Left to you: ${result.left}` : result.done);
  };
  print2("");
  for (const step of steps) if (step.run) await attempt(step.run, step.byHand);
  const failing = failingOf(gates);
  let pull;
  await attempt(
    async () => {
      const result = await publish(setup2, clone, { proposal, failing });
      pull = result.url;
      return result;
    },
    pullByHand(setup2, proposal)
  );
  print2("\nRunning `ralph doctor`, as if the files were merged.");
  const problems = await runDoctor(setup2, clone, { proposal, folders });
  const next = [
    ...left,
    ...problems > 0 ? ["Fix what `ralph doctor` found, above."] : [],
    ...pull ? [`Merge ${pull}`] : [],
    "Open an issue that says what should change, and label it `ralph`."
  ];
  print2(`
Next:
${next.map((step, i) => `${i + 1}. ${step.replaceAll("\n", "\n   ")}`).join("\n")}`);
  return left.length === 0;
}
function failingOf({ failed }) {
  return failed.filter(({ fault }) => fault === "fails").map(({ name }) => name);
}
function leftOfGates(gates) {
  const failing = failingOf(gates).map((name) => `"${name}"`);
  if (failing.length === 0)
    return gates.verdicts.flatMap(
      (verdict) => verdict.status === "problem" ? `${verdict.message} ${verdict.fix}` : []
    );
  return [
    `These fail here, and are still in the config: ${failing.join(", ")}. Fix or change them.
No story can finish while one fails on the runner too. Until the files are merged, \`ralph setup\` on a terminal offers to drop or edit each.`
  ];
}
function whyNot(error) {
  const denial = denialOf(error);
  if (denial !== void 0) return `Your token may not do this. GitHub said: ${denial}`;
  return `Ralph could not: ${withoutDocsLink(errorMessage(error))}`;
}
async function runDoctor(setup2, clone, { proposal, folders }) {
  const { local, context } = setup2;
  const { project } = await readProposed(setup2, clone, proposal);
  const { environment, interrupted: signal } = local;
  const shown = [];
  await examine({ project, folders, environment, signal, local, context, skipGates: true }, (finding) => {
    if (finding.check === "gates" || isAboutUnpushed(finding)) return;
    setup2.print(describeFinding(finding, shown));
    shown.push(finding);
  });
  const tally = tallyOf(shown);
  setup2.print(describeTally(tally));
  return tally.problem;
}

// src/setup/install/scratch-clone.ts
import { join as join2 } from "node:path";
var ScratchClone = class _ScratchClone {
  constructor(repository, remote, author) {
    this.repository = repository;
    this.remote = remote;
    this.author = author;
  }
  repository;
  remote;
  author;
  /** Makes it in the empty `folder`, with the default branch checked out. It fetches only what the person's clone lacks. */
  static async create(folder, local, { github, overview }) {
    const { commit, defaultBranch } = overview;
    const git = await createStore(join2(folder, "store.git"), await local.repository.checkout(), local.environment);
    const remote = new Remote(git, { url: `${github.url}.git`, ...github.credentials });
    await remote.fetch([commit]);
    await git.text(["symbolic-ref", "refs/remotes/origin/HEAD", `refs/remotes/origin/${defaultBranch}`]);
    const root = join2(folder, github.repo);
    await git.text(["worktree", "add", "--quiet", "--detach", root, commit]);
    return new _ScratchClone(
      await UserRepository.open(root, local.environment),
      remote,
      await local.repository.author()
    );
  }
  /** Undefined when the commit has no such file. */
  async read(commit, path) {
    const { code: code2, stdout } = await this.repository.git.attempt(["cat-file", "blob", `${commit}:${path}`]);
    return code2 === 0 ? stdout.toString() : void 0;
  }
  /** Commits `files` on top of `parent`, and checks the result out. That is `parent` itself if it has them already. */
  async commit(parent, files, message = "Set up Ralph") {
    const { repository, author } = this;
    await this.remote.fetch([parent]);
    await repository.text(["reset", "--quiet", "--hard", parent]);
    for (const [path, text] of files) await writeUntrusted(repository.root, path, text);
    if (files.size > 0) await repository.text(["add", "--force", "--", ...files.keys()]);
    const tree = await repository.text(["write-tree"]);
    if (tree === await repository.git.treeOf(parent)) return parent;
    const commit = await commitTree(repository.git, { tree, parents: [parent], message, author });
    await repository.text(["reset", "--quiet", "--soft", commit]);
    return commit;
  }
};

// src/cli/setup-context.ts
var MINUTE_MS = 6e4;
var BROWSER_WAIT_MS = { attended: 15 * MINUTE_MS, unattended: 3 * MINUTE_MS };
async function openSetupContext(repo, canAsk) {
  const repository = await openRepository();
  const context = await readRepository(repo);
  const local = openLocalContext(repository, { quiet: true });
  const observe = (event) => {
    if (event.type === "gate.started") print(`Running ${commandLine(event)}`);
    else local.observe(event);
  };
  return {
    local: { ...local, observe },
    context,
    server: serverOf(process.env),
    openApi,
    prompts: canAsk ? terminalPrompts(local.interrupted) : void 0,
    browserWaitMs: canAsk ? BROWSER_WAIT_MS.attended : BROWSER_WAIT_MS.unattended,
    openBrowser: (url) => canAsk && openBrowser(url),
    print
  };
}
async function readRepository(repo) {
  return openContext(await signInTo(repo)).catch((error) => {
    if ((statusOf(error) ?? 0) >= 500) throw new Error(`GitHub did not answer: ${error.message}`);
    throw new UsageError(
      `The repository cannot be read with your token: ${withoutDocsLink(error.message)}
${UNREADABLE_REPOSITORY_FIX}`
    );
  });
}
function openBrowser(url) {
  const program = process.env.BROWSER || (process.platform === "darwin" ? "open" : "xdg-open");
  execa(program, [url], { stdio: "ignore", detached: true, cleanup: false, reject: false }).unref();
}

// src/cli/commands/setup-action.ts
var UNKNOWN_ACTION = "Ralph cannot tell where this copy of it came from, and the workflow has to name that. Pass --action owner/repo@ref, such as acme/ralph@v1.";
async function setup(flags) {
  const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.yes && !flags.dryRun;
  const context = await openSetupContext(flags.repo, canAsk);
  const folder = await mkdtemp(join3(context.local.temporaryDirectory, "ralph-setup-"));
  try {
    const clone = await ScratchClone.create(folder, context.local, context.context);
    process.exitCode = await planAndRun(context, clone, flags);
  } catch (error) {
    if (!(error instanceof Cancelled) && !wasInterrupted()) throw error;
    print("Interrupted. Run `ralph setup` again to go on from here.", process.stderr);
    process.exitCode = EXIT.interrupted;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
async function planAndRun(context, clone, flags) {
  const { prompts } = context;
  const proposal = await proposeFiles(context, clone, flags.action);
  const knowsAction = proposal.action !== ACTION_PLACEHOLDER;
  if (!knowsAction && flags.yes && !flags.dryRun) throw new UsageError(`${UNKNOWN_ACTION} Nothing was changed.`);
  const plan = await planSetup(context, clone, { proposal, wantsApp: flags.app });
  if (!plan.hasWork) {
    print("Ralph is set up here, and there is nothing to do. `ralph doctor` checks the set-up and runs the gates.");
    return EXIT.completed;
  }
  print(plan.description);
  if (!knowsAction) print(`
${UNKNOWN_ACTION}`);
  if (flags.dryRun) {
    print("\nThis was a dry run, and nothing was changed.");
    return EXIT.completed;
  }
  if (!prompts && !flags.yes)
    throw new UsageError("Nothing was changed, since there is no terminal to ask on. Pass --yes to go ahead.");
  if (prompts && !await prompts.confirm("Go ahead?", true)) {
    print("Nothing was changed.");
    return EXIT.notCompleted;
  }
  return await carryOut(context, clone, plan, await findPaths()) ? EXIT.completed : EXIT.notCompleted;
}
async function proposeFiles(context, clone, action) {
  const proposal = await propose(context, clone, (directory) => planInit({ action }, false, directory));
  if (proposal.action !== ACTION_PLACEHOLDER || !context.prompts) return proposal;
  let answer = await context.prompts.text("Where is the Ralph action published? Type owner/repo@ref");
  while (!ACTION_NAME.test(answer) || answer === ACTION_PLACEHOLDER)
    answer = await context.prompts.text("That is not owner/repo@ref, such as acme/ralph@v1. Try again", answer);
  await clone.commit(context.context.overview.commit, /* @__PURE__ */ new Map());
  return proposeFiles(context, clone, answer);
}
export {
  setup
};
