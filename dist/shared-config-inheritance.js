import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  readBlob,
  readRef,
  readSharedFile
} from "./shared-github-client-app-access.js";
import {
  canWrite
} from "./shared-github-client-paging.js";
import {
  resolveSettings
} from "./shared-config-backends.js";
import {
  CONFIG_PATHS,
  ConfigError,
  FLAT_KEYS,
  MAX_FILE_BYTES,
  PROJECT_PRESET_FOLDERS,
  isPresetFile,
  isRecord,
  loadPolicy,
  readConfig,
  readYaml,
  require_dist,
  sha256
} from "./shared-config-parse-source.js";
import {
  WORKFLOW_FILE
} from "./shared-loop-gates-base-check.js";
import {
  array,
  boolean,
  looseObject,
  number,
  object,
  record,
  string,
  unknown
} from "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/config/inheritance.ts
var import_yaml = __toESM(require_dist(), 1);
import { basename } from "node:path";
var DEFAULTS_REPOSITORY = ".github";
var MAX_INHERITED = 5;
var EXTENDS = /^(?:([a-z\d][\w-]*)\/)?(?!\.+(?::|$))([\w.-]+)(?::((?:(?!\.+\/)[\w.-]+\/)*[\w.-]+\.ya?ml))?$/i;
function isOrganisationDefault(file, owner) {
  const there = file.owner.toLowerCase() === owner.toLowerCase() && file.repo === DEFAULTS_REPOSITORY;
  return there && /^ralph/i.test(basename(file.path));
}
function sharedName({ owner, repo, path }) {
  return `${owner}/${repo}:${path}`;
}
async function withInherited(own, { owner, repo, fallsBack }, read) {
  const open = async (file) => {
    const bytes = await read(file);
    return bytes && { path: sharedName(file), bytes };
  };
  const defaults = { owner, repo: DEFAULTS_REPOSITORY, path: CONFIG_PATHS[0] };
  const first = own ?? (fallsBack && repo !== DEFAULTS_REPOSITORY ? await open(defaults) : void 0);
  if (!first) return void 0;
  const layers = [first];
  for (let layer = first; ; ) {
    const { value, problemAt } = readConfig(layer);
    if (value._extends === void 0) break;
    const refusal = (message) => new ConfigError(problemAt(["_extends"], message));
    const file = extendedFile(value._extends, owner);
    if (typeof file === "string") throw refusal(file);
    const name = sharedName(file);
    if (layers.some(({ path }) => path.toLowerCase() === name.toLowerCase()))
      throw refusal(`This leads back to ${name}, in a circle.`);
    if (layers.length > MAX_INHERITED) throw refusal(`A config may inherit from at most ${MAX_INHERITED} files.`);
    const base = await open(file);
    if (!base) {
      throw refusal(
        `${name} does not exist, or cannot be read. A private file must be a ralph*.yml in ${owner}/${DEFAULTS_REPOSITORY}, with Ralph\u2019s app installed there and the input \`app-url\` in this repository\u2019s workflow.`
      );
    }
    layers.push(base);
    layer = base;
  }
  if (layers.length === 1) return first;
  const whole = layers.map(keysOf).reduceRight((base, over) => merged(base, over));
  return { path: `${first.path} (with what it extends)`, bytes: Buffer.from((0, import_yaml.stringify)(whole)) };
}
function extendedFile(value, ownOwner) {
  const [, owner = ownOwner, repo, path = CONFIG_PATHS[0]] = EXTENDS.exec(value) ?? [];
  if (repo === void 0) {
    const found = JSON.stringify(value.slice(0, 60));
    return `Expected "repo", "owner/repo" or "repo:path.yml", such as ".github"; found ${found}.`;
  }
  return { owner, repo, path };
}
function keysOf(source) {
  const schema = record(string(), unknown());
  const { _extends, ...keys } = readYaml(source, { schema, flatKeys: FLAT_KEYS, refuseTypos: false }).value;
  return keys;
}
function merged(base, over, key = "") {
  if (isRecord(base) && isRecord(over)) {
    const inherited = new Map(Object.entries(base));
    const laid = Object.entries(over).map(([name, value]) => [name, merged(inherited.get(name), value, name)]);
    return { ...base, ...Object.fromEntries(laid) };
  }
  if (base === void 0 || key === "args" || ![base, over].some(Array.isArray)) return over;
  const [before, added] = [[base].flat(), [over].flat()];
  const nameOf = (item) => JSON.stringify(isRecord(item) && item.name || item);
  const replaced = new Set(added.map(nameOf));
  return added.length === 0 ? [] : [...before.filter((item) => !replaced.has(nameOf(item))), ...added];
}

// src/github/repo/overview.ts
var QUERY = `query Overview($owner: String!, $repo: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    id squashMergeAllowed mergeCommitAllowed
    defaultBranchRef { name target { oid } }
    ralphBranch: ref(qualifiedName: "refs/heads/ralph") { name }
    labels(first: 100, query: "ralph") { nodes { id name } }
    workflow: object(expression: "HEAD:.github/workflows/${WORKFLOW_FILE}") { ...File }
    ${CONFIG_PATHS.map((path, i) => `config${i}: object(expression: "HEAD:${path}") { ...File }`).join("\n")}
    ${PROJECT_PRESET_FOLDERS.map((path, i) => `presets${i}: object(expression: "HEAD:${path}") { ... on Tree { entries { name object { ...File } } } }`).join("\n")}
  }
}
fragment File on Blob { oid byteSize text isTruncated }`;
var fileSchema = object({
  oid: string(),
  byteSize: number(),
  text: string().nullable(),
  isTruncated: boolean()
});
var folderSchema = object({ entries: array(object({ name: string(), object: unknown() })) });
var overviewSchema = object({
  viewer: object({ login: string(), databaseId: number() }),
  repository: looseObject({
    id: string(),
    squashMergeAllowed: boolean(),
    mergeCommitAllowed: boolean(),
    ralphBranch: object({}).nullable(),
    defaultBranchRef: object({ name: string(), target: object({ oid: string() }) }).nullable(),
    labels: object({ nodes: array(object({ id: string(), name: string() })) })
  }).nullable()
});
async function readOverview(github) {
  const { viewer, repository } = await github.api.graphql(QUERY, {}, overviewSchema);
  if (!repository?.defaultBranchRef) {
    throw new Error(`The repository ${github.owner}/${github.repo} is empty, or this token cannot read it.`);
  }
  const sources = (files) => Promise.all(
    files.flatMap(([path, object2]) => {
      const file = fileSchema.safeParse(object2).data;
      return file ? bytesOf(github, file).then((bytes) => ({ path, bytes })) : [];
    })
  );
  const presets = PROJECT_PRESET_FOLDERS.flatMap((folder, i) => {
    const entries = folderSchema.safeParse(repository[`presets${i}`]).data?.entries ?? [];
    return entries.filter(({ name }) => isPresetFile(name)).map(({ name, object: object2 }) => [`${folder}/${name}`, object2]);
  });
  return {
    viewer: { login: viewer.login, id: viewer.databaseId },
    nodeId: repository.id,
    mergeMethod: usualMethodOf(repository),
    hasRalphBranch: repository.ralphBranch !== null,
    defaultBranch: repository.defaultBranchRef.name,
    commit: repository.defaultBranchRef.target.oid,
    labels: new Map(repository.labels.nodes.map(({ id, name }) => [name.toLowerCase(), id])),
    config: (await sources(CONFIG_PATHS.map((path, i) => [path, repository[`config${i}`]])))[0],
    presets: await sources(presets),
    workflow: workflowKindOf(fileSchema.safeParse(repository.workflow).data)
  };
}
function usualMethodOf(repository) {
  if (repository.squashMergeAllowed) return "squash";
  return repository.mergeCommitAllowed ? "merge" : "rebase";
}
function workflowKindOf(file) {
  if (!file) return "missing";
  return /^[^#\n]*\bapp-url["']? *:/m.test(file.text ?? "") ? "brokered" : "alone";
}
async function bytesOf(github, file) {
  if (file.byteSize > MAX_FILE_BYTES) return new Uint8Array(MAX_FILE_BYTES + 1);
  if (file.text !== null && !file.isTruncated && !file.text.includes("\uFFFD")) return Buffer.from(file.text);
  return readBlob(github, file.oid);
}

// src/reconcile/context.ts
var PERMISSION_KEPT_MS = 6e4;
async function openContext(session) {
  const { github } = session;
  const overview = await readOverview(github);
  const presets = [...session.builtInPresets, ...overview.presets];
  const config = await wholeConfig(session, overview).catch(asConfigError);
  const loaded = config instanceof ConfigError ? config : orConfigError(() => loadPolicy(config, presets));
  const inherited = config === overview.config ? "" : ` ${digestOf(config)}`;
  const policy = loaded instanceof ConfigError ? loadPolicy(void 0, presets) : loaded;
  const branch = policy.config.pull_request.base ?? overview.defaultBranch;
  const commit = branch === overview.defaultBranch ? overview.commit : await readRef(github, `refs/heads/${branch}`);
  const noBase = new ConfigError({
    file: policy.configPath,
    message: `pull_request.base: There is no branch "${branch}".`
  });
  const baseError = commit === void 0 ? noBase : void 0;
  const trusted = policy.config.trust.bots.map(botLogin);
  const known = /* @__PURE__ */ new Map();
  const isWriter = (login) => {
    if (trusted.includes(login.toLowerCase())) return Promise.resolve(true);
    const cached = known.get(login);
    if (cached && github.now() - cached.at < PERMISSION_KEPT_MS) return cached.writes;
    const writes = canWrite(github, login);
    known.set(login, { at: github.now(), writes });
    writes.catch(() => known.delete(login));
    return writes;
  };
  return {
    ...session,
    url: github.url,
    overview,
    policy,
    configError: loaded instanceof ConfigError ? loaded : baseError,
    base: { branch, commit: commit ?? overview.commit },
    policyVersion: `${overview.commit} ${commit ?? overview.commit}${inherited}`,
    isWriter
  };
}
function wholeConfig({ github, readShared }, overview) {
  const brokered = overview.workflow === "brokered";
  const read = brokered && readShared ? readShared : (file) => readSharedFile(github.api, file);
  return withInherited(overview.config, { owner: github.owner, repo: github.repo, fallsBack: brokered }, read);
}
function botLogin(name) {
  return `${name.toLowerCase().replace(/\[bot\]$/, "")}[bot]`;
}
function digestOf(config) {
  const content = config instanceof ConfigError ? config.message : config?.bytes ?? "";
  return sha256(content, 16);
}
function settingsFor({ policy, configError }, preset) {
  return configError ?? orConfigError(() => resolveSettings(policy, preset));
}
function storyRules({ pull_request: pull, budget, backlog, trust }) {
  return {
    trustLocalGates: pull.trust_local_gates,
    ciWaitMinutes: pull.ci_wait_minutes,
    maxRepairs: pull.max_repairs,
    merge: pull.merge === "off" ? void 0 : pull.merge,
    reviewBots: trust.review_bots.map(botLogin),
    holdOn: pull.hold_on,
    storyBudgetUsd: budget.story_usd,
    maxAttempts: backlog.max_attempts
  };
}
function ownWorkflows({ workflow }) {
  return [WORKFLOW_FILE, workflow].map((file) => `.github/workflows/${file}`);
}
function orConfigError(read) {
  try {
    return read();
  } catch (error) {
    return asConfigError(error);
  }
}
function asConfigError(error) {
  if (error instanceof ConfigError) return error;
  throw error;
}

export {
  isOrganisationDefault,
  sharedName,
  withInherited,
  readOverview,
  openContext,
  wholeConfig,
  settingsFor,
  storyRules,
  ownWorkflows,
  orConfigError,
  asConfigError
};
