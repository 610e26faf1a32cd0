import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ACTION_NAME,
  ACTION_PLACEHOLDER,
  actionIn,
  isWritten,
  nextSteps,
  readProject,
  scaffold,
  usesApp
} from "./shared-setup-agents-used.js";
import {
  confirm,
  isCancel,
  password,
  select,
  text
} from "./shared-clack-core-dist-index.js";
import {
  writeAtomically
} from "./shared-workspace-copy-atomic-write.js";
import {
  table
} from "./shared-local-listing.js";
import {
  EXIT,
  UsageError
} from "./shared-cli-exit-codes.js";
import {
  execa
} from "./shared-git-launch.js";
import {
  print,
  printable
} from "./shared-cli-output.js";
import {
  serverOf
} from "./shared-github-client-app-access.js";
import {
  readBuiltInPresets
} from "./shared-config-parse-read-file.js";
import {
  number,
  object,
  parseJson,
  record,
  string,
  union
} from "./shared-text-invisible.js";

// src/cli/commands/init-action.ts
import { lstat, mkdir, readFile as readFile3 } from "node:fs/promises";
import { dirname as dirname2, join as join3, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

// src/setup/install/step.ts
var Cancelled = class extends Error {
};
function settingsPage({ context }, kind) {
  return `${context.github.url}/settings/${kind}/actions`;
}

// src/setup/source/installed-from.ts
import { existsSync } from "node:fs";
import { readFile as readFile2 } from "node:fs/promises";
import { basename, dirname, join as join2 } from "node:path";

// src/setup/source/action-name.ts
var NAME = "(?<name>[\\w.-]+/[\\w.-]+?)";
var HOST = "(?<host>[^/@]+?)";
var ADDRESSES = [
  `^github:${NAME}#(?<ref>.+)$`,
  `^https://codeload\\.${HOST}/${NAME}/tar\\.gz/(?:refs/(?:tags|heads)/)?(?<ref>.+)$`,
  `^https?://${HOST}/${NAME}/archive/(?:refs/(?:tags|heads)/)?(?<ref>.+)\\.tar\\.gz$`,
  `^https?://${HOST}/${NAME}/releases/download/(?<ref>[^/]+)/[^/]+$`,
  `^(?:[\\w+]+://)?(?:[^@/]+@)?${HOST}[:/]${NAME}(?:\\.git)?/?#(?<ref>.+)$`
].map((pattern) => new RegExp(pattern));
function actionAt(address, serverHost) {
  const groups = ADDRESSES.map((pattern) => pattern.exec(address)?.groups).find(Boolean);
  if (!groups) return void 0;
  const { host = "github.com", name, ref } = groups;
  const action = `${name}@${ref}`;
  return ["github.com", serverHost].includes(host.toLowerCase()) && ACTION_NAME.test(action) ? action : void 0;
}

// src/setup/source/npm-cache.ts
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
var KEY_PREFIX = /^(pacote:tarball:|make-fetch-happen:request-cache:)/;
var entrySchema = object({ key: string(), integrity: string(), time: number() });
async function cachedAddress(cache, contents, wanted) {
  const index = join(cache, "_cacache/index-v5");
  const entries = [];
  for (const name of await readdir(index, { recursive: true }).catch(() => [])) {
    const lines = (await readFile(join(index, name), "utf8").catch(() => "")).split("\n");
    for (const line of lines) {
      const entry = entrySchema.safeParse(parseJson(line.slice(line.indexOf("	") + 1))).data;
      if (entry && wanted(entry.key.replace(KEY_PREFIX, ""))) entries.push(entry);
    }
  }
  for (const { key, integrity } of entries.sort((a, b) => b.time - a.time))
    if ((await readArchive(cache, integrity))?.includes(contents)) return key.replace(KEY_PREFIX, "");
  return void 0;
}
function readArchive(cache, integrity) {
  const [algorithm = "", digest = ""] = integrity.split(/[- ]/);
  const hex = Buffer.from(digest, "base64").toString("hex");
  const path = join(cache, "_cacache/content-v2", algorithm, hex.slice(0, 2), hex.slice(2, 4), hex.slice(4));
  return readFile(path).then((bytes) => gunzipSync(bytes)).catch(() => void 0);
}

// src/setup/source/installed-from.ts
var lockSchema = object({ packages: record(string(), object({ resolved: string().optional() })) });
var manifestSchema = object({
  version: string(),
  repository: union([string(), object({ url: string() }).transform(({ url }) => url)])
});
async function installedFrom(root, environment) {
  const { host } = new URL(serverOf(environment).serverUrl);
  for (const find of [fromClone, fromLockfile, fromCache, fromManifest]) {
    const action = actionAt(await find(root, environment, host) ?? "", host);
    if (action) return action;
  }
  return void 0;
}
async function fromClone(root, environment) {
  if (!existsSync(join2(root, ".git"))) return void 0;
  const git = (...args) => outputOf("git", ["-C", root, ...args], environment);
  const [tag] = (await git("tag", "--points-at", "HEAD", "--sort=-version:refname")).split("\n");
  const unpushed = await git("rev-list", "--boundary", "HEAD", "--not", "--remotes=origin");
  const commit = /^-(\w+)$/m.exec(unpushed)?.[1] ?? await git("rev-parse", "HEAD");
  return `${await git("config", "remote.origin.url")}#${tag || commit}`;
}
async function fromLockfile(root) {
  const lock = lockSchema.safeParse(await readJson(join2(dirname(root), ".package-lock.json"))).data;
  return lock?.packages[`node_modules/${basename(root)}`]?.resolved;
}
async function fromCache(root, environment, host) {
  if (basename(dirname(root)) !== "node_modules") return void 0;
  const cache = await outputOf("npm", ["config", "get", "cache", "--no-update-notifier", "--logs-max=0"], environment);
  if (!cache) return void 0;
  const bundle = await readFile2(join2(root, "dist/cli.js"));
  return cachedAddress(cache, bundle, (address) => actionAt(address, host) !== void 0);
}
async function fromManifest(root) {
  const manifest = manifestSchema.safeParse(await readJson(join2(root, "package.json"))).data;
  return manifest && `${manifest.repository.replace(/^[\w.-]+\/[\w.-]+$/, "github:$&")}#v${manifest.version}`;
}
async function readJson(path) {
  return parseJson(await readFile2(path, "utf8").catch(() => ""));
}
async function outputOf(program, args, env) {
  const { failed, stdout } = await execa(program, args, { env, extendEnv: false, reject: false, timeout: 2e4 });
  return failed ? "" : stdout.trim();
}

// src/cli/questions.ts
function answered(answer) {
  if (isCancel(answer)) throw new Cancelled();
  return answer;
}
function terminalPrompts(signal) {
  const asking = (message) => ({
    message: printable(message),
    signal
  });
  return {
    confirm: async (message, initialValue) => answered(await confirm({ ...asking(message), initialValue })),
    text: async (message, initialValue = "") => answered(await text({ ...asking(message), initialValue }))?.trim() ?? "",
    password: async (message) => answered(await password(asking(message)))?.trim() ?? "",
    async select(message, choices) {
      const options = choices.map(([, label], value) => ({ value, label }));
      const chosen = choices[answered(await select({ ...asking(message), options }))];
      if (!chosen) throw new Cancelled();
      return chosen[0];
    }
  };
}

// src/cli/commands/init-action.ts
var ACTION_FORM = "owner/repo@ref, such as acme/ralph@v1";
async function init(flags) {
  try {
    await setUp(flags, process.stdin.isTTY && process.stdout.isTTY && !flags.dryRun);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    print("Nothing was written.");
    process.exitCode = EXIT.interrupted;
  }
}
async function setUp(flags, canAsk) {
  const { project, made, action, app, files } = await planInit(flags, canAsk);
  if (flags.dryRun) return print(files.map(({ path, text: text2 }) => `==> ${path} <==
${text2}`).join("\n"));
  for (const file of files.filter(isWritten)) await write(project.root, file);
  print(table(files.map(({ fileAction, path }) => [fileAction, path])));
  const changes = files.flatMap(({ update }) => update?.changes ?? []);
  if (changes.length > 0) print(`
Updated in the workflow: ${changes.join(", ")}.`);
  const kept = files.flatMap(({ fileAction, path }) => fileAction === "kept" ? path : []);
  print(`
${nextSteps(made, { action, app, kept })}`);
}
async function planInit({ skill, force = [], ...flags }, canAsk, directory = process.cwd()) {
  if (flags.action !== void 0 && !ACTION_NAME.test(flags.action))
    throw new UsageError(`--action takes ${ACTION_FORM}, and is ${JSON.stringify(flags.action)}.`);
  const project = await readProject(directory, process.env);
  const ownRoot = fileURLToPath(new URL("..", import.meta.url));
  const action = flags.action ?? actionIn(project) ?? await installedFrom(ownRoot, process.env) ?? (canAsk ? await askForAction() : ACTION_PLACEHOLDER);
  const app = flags.app ?? usesApp(project);
  const made = await scaffold(project, {
    action,
    app,
    skill: skill === true,
    templates: fileURLToPath(new URL("../templates", import.meta.url)),
    builtInPresets: await readBuiltInPresets(fileURLToPath(new URL("../presets", import.meta.url)))
  });
  const forced = forcedPaths(force, made.files, project.root);
  const mayReplace = async (path) => forced.includes(path) || canAsk && answered(await confirm({ message: `${path} exists, and differs. Replace it?`, initialValue: false }));
  const files = [];
  for (const { update, ...file } of made.files) {
    if (update && !forced.includes(file.path))
      files.push({
        ...file,
        text: update.text,
        update,
        fileAction: update.changes.length > 0 ? "updated" : "unchanged"
      });
    else files.push({ ...file, fileAction: await actionFor(project.root, file, mayReplace) });
  }
  return { project, made, action, app, files };
}
function forcedPaths(force, files, root) {
  const paths = files.map(({ path }) => path);
  if (force === true) return paths;
  return force.map((given) => {
    const path = [relative(root, resolve(given)), given].find((candidate) => paths.includes(candidate));
    if (path) return path;
    throw new UsageError(`--force names ${JSON.stringify(given)}, which is not one of: ${paths.join(", ")}.`);
  });
}
async function actionFor(root, { path, text: text2 }, mayReplace) {
  const found = await lstat(join3(root, path)).catch(({ code }) => {
    if (code === "ENOENT") return void 0;
    const cause = code === "ENOTDIR" ? "a file is where one of its folders should be" : code;
    throw new UsageError(`${path} cannot be written: ${cause}. Nothing was written.`);
  });
  if (!found) return "created";
  if (found.isDirectory()) throw new UsageError(`${path} is a folder. Move it away. Nothing was written.`);
  const present = await readFile3(join3(root, path), "utf8").catch(() => "");
  if (present.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") === text2.replaceAll("\r\n", "\n")) return "unchanged";
  return await mayReplace(path) ? "replaced" : "kept";
}
async function write(root, { path, text: text2 }) {
  await mkdir(dirname2(join3(root, path)), { recursive: true });
  await writeAtomically(join3(root, path), Buffer.from(text2));
}
async function askForAction() {
  const answer = await text({
    message: "Where is the Ralph action published?",
    placeholder: "owner/repo@ref, or Enter to fill it in later",
    validate: (value) => !value?.trim() || ACTION_NAME.test(value.trim()) ? void 0 : `Type ${ACTION_FORM}.`
  });
  return answered(answer)?.trim() || ACTION_PLACEHOLDER;
}

export {
  Cancelled,
  settingsPage,
  terminalPrompts,
  init,
  planInit
};
