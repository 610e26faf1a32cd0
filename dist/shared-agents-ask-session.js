import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Baseline,
  MAX_UNTRACKED_LISTED,
  foldersOf,
  isDependencyFolder,
  splitAtNul
} from "./shared-git-git.js";
import {
  BACKENDS,
  Folder,
  INIT_NAME,
  KEY_HOSTS,
  NONE_FOUND,
  Network,
  PROXIED_PROVIDERS,
  RELAY_FOLDER,
  START_RELAY,
  START_SECONDS,
  backendOfCommand,
  cloudOf,
  conventional,
  detect,
  findProgram,
  findToolchains,
  installHint,
  isChosen,
  isInstalled,
  namedCli,
  outdatedNotice,
  programOf,
  require_picomatch,
  resolveChecks,
  supervise,
  timerDelay,
  usesVertex
} from "./shared-agents-backends-acp.js";
import {
  NETWORK_VARIABLES,
  execa,
  pickVariables,
  runGit
} from "./shared-git-launch.js";
import {
  describeRefusedHosts
} from "./shared-report-refused-hosts.js";
import {
  OBSERVED_KEPT,
  SetupError,
  isRunning
} from "./shared-config-parse-read-file.js";
import {
  NOTES_DIRECTORY,
  alternativesOf,
  fallbacksOf,
  scratchpadPaths
} from "./shared-config-backends.js";
import {
  decodeText,
  isRecord,
  require_dist,
  sha256
} from "./shared-config-parse-source.js";
import {
  plural
} from "./shared-report-format.js";
import {
  folderOf,
  shellQuoted,
  shellWord,
  withFoldersInNames
} from "./shared-loop-gates-base-check.js";
import {
  Secrets
} from "./shared-story-labels.js";
import {
  LONGEST_WAIT_SECONDS,
  NO_TOKENS,
  Tail,
  addUsage,
  bestCount,
  classifyStartError,
  classifyStop,
  hasTokens,
  wholePrompt
} from "./shared-agents-arguments.js";
import {
  httpProxyFor,
  withLoopback
} from "./shared-process-http-proxy.js";
import {
  errorMessage,
  fenced,
  firstLine,
  formatList,
  literal,
  object,
  parseJson,
  trimMiddle,
  union
} from "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/git/objects.ts
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
var ABSENT = "000000";
async function commitTree(git, commit) {
  const { name, email, signer, signsOff } = commit.author;
  const env = {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: signer?.email ?? email
  };
  const parents = commit.parents.flatMap((parent) => ["-p", parent]);
  const signOff = signsOff ? `

Signed-off-by: ${name} <${email}>` : "";
  const input = `${commit.message.replaceAll("\0", "").trim()}${signOff}
`;
  const write = (flag) => git.text(["commit-tree", flag, ...parents, commit.tree], { input, env, config: ["gpg.format=ssh"] });
  const made = await (signer ? signer.withKeyFile((path) => write(`--gpg-sign=${path}`)) : write("--no-gpg-sign"));
  git.trees.set(made, commit.tree);
  return made;
}
async function changesBetween(git, from, to) {
  const fields = splitAtNul(
    await git.bytes(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to])
  );
  const changes = [];
  for (let i = 0; i < fields.length; i += 2) {
    const [mode = "", newMode = "", object2 = "", newObject = ""] = String(fields[i]).slice(1).split(" ");
    const pathBytes = fields[i + 1] ?? Buffer.alloc(0);
    changes.push({
      path: String(pathBytes),
      pathBytes,
      before: { mode, object: object2 },
      after: { mode: newMode, object: newObject }
    });
  }
  return changes;
}
async function withoutChanges(git, tree, changes) {
  const env = { GIT_INDEX_FILE: join(git.directory, `ralph-index-${randomUUID()}`) };
  try {
    await git.text(["read-tree", tree], { env });
    const input = Buffer.concat(
      changes.flatMap(({ before, path, pathBytes = Buffer.from(path) }) => [
        Buffer.from(`${before.mode} ${before.object}	`),
        pathBytes,
        Buffer.of(0)
      ])
    );
    await git.text(["update-index", "--replace", "-z", "--index-info"], { env, input });
    return await git.text(["write-tree"], { env });
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}
async function submodulesOf(git, tree) {
  const entries = await git.fields(["ls-tree", "-r", "-d", "-z", tree]);
  return entries.filter((entry) => entry.startsWith("160000 ")).map((entry) => entry.slice(entry.indexOf("	") + 1));
}
async function mergeTrees(git, ours, theirs) {
  const result = await git.attempt(["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", ours, theirs]);
  const [tree, ...conflicts] = result.stdout.toString().split("\0").filter(Boolean);
  if (tree === void 0) throw new Error(`git merge-tree failed (it needs git 2.38 or later): ${result.stderr}`);
  return { tree, conflicts };
}
async function unresolvedIn(git, tree, paths) {
  if (paths.length === 0) return [];
  const { stdout } = await git.attempt(["grep", "-l", "-z", "-E", "^(<{7}|>{7}) ", tree, "--", ...paths]);
  const found = stdout.toString().split("\0").filter(Boolean);
  return found.map((name) => name.slice(tree.length + 1));
}
async function isAncestor(git, ancestor, commit) {
  return (await git.attempt(["merge-base", "--is-ancestor", ancestor, commit])).code === 0;
}

// src/workspace/copy/untrusted-files.ts
import fs from "node:fs";
import { join as join2 } from "node:path";
function unlessFailing(read) {
  try {
    return read();
  } catch {
    return void 0;
  }
}
function statsOf(path) {
  return unlessFailing(() => fs.lstatSync(path, { throwIfNoEntry: false }));
}
function sizeOf(root, path) {
  if (!isRealFolder(root, path.split("/").slice(0, -1))) return void 0;
  const stats = statsOf(join2(root, path));
  return stats?.isFile() ? stats.size : void 0;
}
function isRealFolder(root, segments) {
  for (let depth = 0; depth <= segments.length; depth++) {
    const stats = statsOf(join2(root, ...segments.slice(0, depth)));
    if (!stats?.isDirectory()) return false;
  }
  return true;
}
async function hasUntrusted(root, path) {
  let reached = root;
  for (const segment of path.split("/")) {
    reached = join2(reached, segment);
    const stats = statsOf(reached);
    if (!stats || stats.isSymbolicLink()) return stats !== void 0;
  }
  return true;
}
async function readUntrusted(root, path, limit) {
  const size = sizeOf(root, path);
  if (size === void 0) return void 0;
  return size > limit ? "too large" : unlessFailing(() => fs.readFileSync(join2(root, path)));
}
async function readUntrustedText(root, path, limit) {
  const bytes = await readUntrusted(root, path, limit);
  return bytes instanceof Buffer ? bytes.toString() : void 0;
}
async function listUntrusted(root, folder) {
  if (!isRealFolder(root, folder.split("/"))) return [];
  return (unlessFailing(() => fs.readdirSync(join2(root, folder))) ?? []).sort().map((name) => `${folder}/${name}`);
}
async function writeUntrusted(root, path, text) {
  const segments = path.split("/");
  for (let depth = 0; depth < segments.length; depth++) {
    const folder = join2(root, ...segments.slice(0, depth));
    if (statsOf(folder)?.isDirectory()) continue;
    remove(folder);
    fs.mkdirSync(folder);
  }
  remove(join2(root, path));
  fs.writeFileSync(join2(root, path), text, { flag: "wx" });
}
async function removeUntrusted(root, path) {
  if (isRealFolder(root, path.split("/").slice(0, -1))) remove(join2(root, path));
}
async function removeWithLinks(root, path) {
  const segments = path.split("/");
  const leading = segments.map((_, index) => join2(root, ...segments.slice(0, index + 1)));
  remove(leading.find((each) => statsOf(each)?.isSymbolicLink()) ?? join2(root, path));
}
function remove(path) {
  const stats = statsOf(path);
  if (stats?.isDirectory()) fs.rmSync(path, { recursive: true, force: true });
  else if (stats) fs.unlinkSync(path);
}

// src/workspace/sandbox/mounts.ts
import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
var SYSTEM_PATHS = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/etc/resolv.conf", "/opt", "/sys"],
  ...["/nix/store", "/home/linuxbrew/.linuxbrew", "/var/lib/dpkg", "/var/lib/gems", "/var/cache/fontconfig"]
];
function isWithin(path, folder) {
  return `${path}/`.startsWith(folder === "/" ? folder : `${folder}/`);
}
async function mountArguments({ shown, hidden, own }) {
  const isFree = (path) => !own.some(({ at }) => isWithin(path, at));
  const [toShow, toHide] = await Promise.all([locate(shown), locate(hidden)]);
  const requests = [
    ...toHide.map((found) => ({ ...found, show: false })),
    ...toShow.filter(({ real }) => !toHide.some((other) => other.real === real)).map((f) => ({ ...f, show: true }))
  ].filter(({ real }) => isFree(real));
  const made = [];
  const isShown = (path) => made.findLast(({ real }) => isWithin(path, real))?.show ?? false;
  for (const request of requests.toSorted((a, b) => a.real.length - b.real.length))
    if (request.show !== isShown(request.real)) made.push(request);
  const mounts = made.map(({ real, show, isFolder }) => {
    if (!show && isFolder) return emptyFolder(real);
    return { at: real, args: ["--ro-bind", show ? real : "/dev/null", real] };
  });
  const links = [];
  for (const { path, real } of toShow.toSorted((a, b) => a.path.length - b.path.length)) {
    if (path === real || !isFree(path) || isShown(path) || links.some((link) => isWithin(path, link))) continue;
    links.push(path);
    mounts.push({ at: path, args: ["--symlink", real, path] });
  }
  for (const { from, at, writable } of own) mounts.push({ at, args: [writable ? "--bind" : "--ro-bind", from, at] });
  const leads = new Set(mounts.flatMap(({ at }) => /^\/tmp\/[^/]+(?=\/)/.exec(at) ?? []));
  for (const lead of leads) if (!mounts.some(({ at }) => at === lead)) mounts.push(emptyFolder(lead));
  return [
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...mounts.some(({ at }) => isWithin(at, "/var/tmp")) ? [] : ["--symlink", "/tmp", "/var/tmp"],
    ...mounts.toSorted((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args),
    ...[...mounts.filter(({ sealed }) => sealed), { at: "/" }].flatMap(({ at }) => ["--remount-ro", at])
  ];
}
function emptyFolder(at) {
  return { at, args: ["--tmpfs", at], sealed: true };
}
async function locate(paths) {
  const found = await Promise.all(
    [...new Set(paths.map((path) => resolve(path)))].map(async (path) => {
      const stats = await stat(path).catch(() => void 0);
      if (!stats?.isDirectory() && !stats?.isFile()) return [];
      return [{ path, real: await realpath(path), isFolder: stats.isDirectory() }];
    })
  );
  return found.flat();
}

// src/workspace/sandbox/bubblewrap.ts
var PROBE_SECONDS = 30;
var ISOLATION = [
  ...["--unshare-user-try", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
  ...["--cap-drop", "ALL", "--new-session", "--die-with-parent"],
  // Bubblewrap then waits for the namespace's first process, which outlives every other. With its own first process it
  // would exit while what the agent left behind could still swap a file for a link under the supervisor's hands.
  ...["--as-pid-1", "--info-fd", "3"]
];
var INIT = '(exec "$@"); exit $?';
var PROBE = `[ "$PPID" = 1 ] || { echo 'it gave no process namespace.' >&2; exit 1; }
while read -r name value; do
  case $name$value in NoNewPrivs:1 | CapEff:0000000000000000) echo confined ;; esac
done </proc/self/status`;
function confined(program, mounts, inner, first = "") {
  const start = [
    "--chdir",
    inner.cwd,
    "--",
    "/bin/sh",
    "-c",
    first ? `${first}; ${INIT}` : INIT,
    INIT_NAME,
    inner.file,
    ...inner.args
  ];
  return { file: program, args: [...ISOLATION, ...mounts, ...start], cwd: "/", env: inner.env, confined: true };
}
function findBubblewrap(environment) {
  return findProgram("bwrap", environment.PATH);
}
async function probe(program, mounts) {
  let signs = 0;
  const exit = await supervise(confined(program, mounts, { file: "/bin/sh", args: ["-c", PROBE], cwd: "/", env: {} }), {
    timeoutSeconds: PROBE_SECONDS,
    onLine(line) {
      if (line === "confined") signs++;
    }
  });
  if (exit.code === 0 && signs === 2) return void 0;
  const said = exit.stderrTail.slice(-500).replace(/\.?$/, ".");
  const advice = /namespace|uid map/.test(said) ? " It needs unprivileged user namespaces." : "";
  return `bubblewrap does not work here: ${exit.stderrTail ? said : "it did not confine a test program."}${advice}`;
}
async function sandboxProblem(environment) {
  if (process.platform !== "linux") return "The sandbox needs Linux.";
  const program = await findBubblewrap(environment);
  if (program === void 0) return "bubblewrap is not installed. Install the package `bubblewrap`.";
  return probe(program, await mountArguments({ shown: SYSTEM_PATHS, hidden: [], own: [] }));
}

// src/git/shallow.ts
import { readFile, rename, rm as rm2, writeFile } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/git/blobs.ts
async function sizesOf(git, objects) {
  if (objects.length === 0) return /* @__PURE__ */ new Map();
  const names = [...new Set(objects)];
  const listed = await git.text(["cat-file", "--batch-check=%(objectsize)"], { input: `${names.join("\n")}
` });
  const sizes = listed.split("\n").map(Number);
  return new Map(names.flatMap((name, i) => Number.isInteger(sizes[i]) ? [[name, Number(sizes[i])]] : []));
}
async function readObjects(git, objects, limits = { each: Number.POSITIVE_INFINITY, total: Number.POSITIVE_INFINITY }) {
  let room = limits.total;
  const wanted = [...await sizesOf(git, objects)].filter(([, size]) => {
    if (size > Math.min(limits.each, room)) return false;
    room -= size;
    return true;
  });
  return readSized(git, wanted);
}
async function readSized(git, wanted) {
  return new Map([...await readBytes(git, wanted)].map(([object2, bytes]) => [object2, bytes.toString()]));
}
async function readBytes(git, wanted) {
  const contents = /* @__PURE__ */ new Map();
  if (wanted.length === 0) return contents;
  const output = await git.bytes(["cat-file", "--batch"], { input: wanted.map(([object2]) => `${object2}
`).join("") });
  let offset = 0;
  for (const [object2, size] of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    contents.set(object2, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return contents;
}

// src/git/shallow.ts
async function shallowBoundaries(git) {
  return (await readFile(join3(git.directory, "shallow"), "utf8").catch(() => "")).split("\n").filter(Boolean);
}
async function rejoinHistory(git) {
  const boundaries = await shallowBoundaries(git);
  const commits = await readObjects(git, boundaries);
  const parentsOf = (commit) => commits.get(commit)?.split("\n\n", 1)[0]?.match(/(?<=^parent )\w+$/gm) ?? [];
  const present = await sizesOf(git, boundaries.flatMap(parentsOf));
  const real = boundaries.filter((commit) => parentsOf(commit).some((parent) => !present.has(parent)));
  if (real.length === boundaries.length) return;
  const file = join3(git.directory, "shallow");
  if (real.length === 0) return rm2(file);
  await writeFile(`${file}.new`, real.map((commit) => `${commit}
`).join(""));
  await rename(`${file}.new`, file);
}
async function hasWholeHistory(git) {
  return (await shallowBoundaries(git)).length === 0 && await git.text(["for-each-ref", "--count=1"]) !== "";
}

// src/git/lfs.ts
var POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n/;
var POINTER_LIMITS = { each: 1024, total: Number.POSITIVE_INFINITY };
async function usesLfs(git, tree) {
  const search = ["grep", "--quiet", "-E", "^[^#].*[[:space:]]filter=lfs", tree, "--", ":(glob)**/.gitattributes"];
  return (await git.attempt(search, { env: { GIT_LITERAL_PATHSPECS: "0" } })).code === 0;
}
async function requireLfs(env) {
  const { code } = await runGit(["lfs", "version"], { cwd: "/", env });
  if (code !== 0)
    throw new SetupError("This repository uses Git LFS, and `git-lfs` is not installed here. Install it.");
}
function lfsConfig(storage) {
  const filter = '[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n';
  return `${filter}[lfs]
storage = ${JSON.stringify(storage)}
url = none
skipdownloaderrors = true
`;
}
async function newPointers(git, before, changes) {
  const old = new Set(await git.fields(["ls-tree", "-r", "-z", "--object-only", before]));
  const fresh = changes.filter(({ after }) => !old.has(after.object));
  const objects = fresh.map(({ after }) => after.object);
  const texts = await readObjects(git, objects, POINTER_LIMITS);
  return fresh.filter(({ after }) => POINTER.test(texts.get(after.object) ?? ""));
}

// src/agents/credentials/variables.ts
var SUBSCRIPTION_TERMS = "Anthropic\u2019s terms reserve a Claude subscription\u2019s token for its own applications, such as Claude Code.";
var SERVICE_URL = /^(ANTHROPIC|OPENAI|GOOGLE|COPILOT|AMP|AWS_ENDPOINT)_\w*URL/;
function isSubscriptionToken(name, value = "") {
  return ["CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN"].includes(name) || value.trim().startsWith("sk-ant-oat");
}
function variablesFor(cli, environment, listed = []) {
  const cloud = cloudOf(cli, environment);
  const ofCloud = cloud ? [...cloud.variables, ...Object.keys(cloud.files)] : [];
  const names = [...BACKENDS[cli.backend].variables, ...ofCloud, ...cli.env ?? [], ...listed];
  const given = Object.entries(pickVariables(environment, names));
  const withholds = cli.detected && cli.backend !== "claude";
  return Object.fromEntries(given.filter(([name, value]) => !(withholds && isSubscriptionToken(name, value))));
}
function hasKey(cli, environment) {
  const { keys } = BACKENDS[cli.backend];
  const variables = variablesFor(cli, environment);
  return keys.length === 0 || keys.some((key) => variables[key]) || cloudOf(cli, environment) !== void 0;
}
function rivalKeys({ backend }, variables) {
  return (BACKENDS[backend].keyOrder ?? []).filter((key) => variables[key]);
}
function keyChoice(cli, variables) {
  const cloud = cli.backend === "claude" ? cloudOf(cli, variables) : void 0;
  const [used, ...unused] = [...cloud ? [cloud.name] : [], ...rivalKeys(cli, variables)];
  return unused.length > 0 ? `${cli.backend} uses ${used}, and not ${unused.join(" or ")}.` : void 0;
}
function signInNotices(cli, variables) {
  const token = Object.keys(variables).find((name) => isSubscriptionToken(name, variables[name]));
  const isAnothers = !["claude", "custom", "acp"].includes(cli.backend);
  const terms = token && isAnothers && `${cli.backend} is given ${token}. ${SUBSCRIPTION_TERMS} Use an API key instead.`;
  return [keyChoice(cli, variables), terms].flatMap((notice) => notice || []);
}
function servicesOf(cli, variables) {
  const names = Object.keys(variables);
  return {
    hosts: [
      ...BACKENDS[cli.backend].hosts ?? [],
      ...cloudOf(cli, variables)?.hosts(variables) ?? [],
      ...names.flatMap((name) => KEY_HOSTS[name] ?? [])
    ],
    urls: names.flatMap((name) => SERVICE_URL.test(name) && URL.parse(variables[name] ?? "") || [])
  };
}

// src/workspace/copy/move-aside.ts
import { existsSync } from "node:fs";
import { mkdir as mkdir2, readFile as readFile2, rename as rename2, rm as rm3, writeFile as writeFile3 } from "node:fs/promises";
import { join as join5 } from "node:path";

// src/workspace/copy/copy-files.ts
import { cp, mkdir, readdir, writeFile as writeFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
var COPY_TIMEOUT_MS = 10 * 6e4;
var MAX_CONFIG_BYTES = 64 * 1024;
var TEMPLATE_MARK = "# A working copy of Ralph\u2019s";
async function copyFiles(from, to) {
  const entries = (await readdir(from)).filter((name) => name !== ".git").map((name) => join4(from, name));
  if (entries.length === 0) return;
  const flags = process.platform === "linux" ? ["-a", "--reflink=auto", "--no-preserve=ownership"] : ["-a"];
  const copied = await execa("cp", [...flags, "--", ...entries, to], { timeout: COPY_TIMEOUT_MS, reject: false });
  if (copied.failed)
    throw new SetupError(
      `Ralph could not copy the checkout for the agent: ${(copied.stderr || "cp failed").slice(0, 1e3)}`
    );
}
async function writeTemplate(template, options) {
  const { git, branch, author, objects, excludesFile, lfsStorage } = options;
  await Promise.all(["objects/info", "refs"].map((path) => mkdir(join4(template, path), { recursive: true })));
  const format = await git.text(["rev-parse", "--show-object-format"]);
  const quoted = (value) => JSON.stringify(value);
  const config = [
    TEMPLATE_MARK,
    format === "sha1" ? "[core]\nrepositoryformatversion = 0" : `[extensions]
objectformat = ${format}
[core]
repositoryformatversion = 1`,
    // The person's own settings would make the agent's git disagree with the snapshots.
    `bare = false
autocrlf = false
attributesFile = /dev/null
excludesFile = ${quoted(excludesFile)}`,
    "[gc]\nauto = 0\n[commit]\ngpgsign = false",
    `[user]
name = ${quoted(author.name)}
email = ${quoted(author.email)}`,
    lfsStorage === void 0 ? "" : lfsConfig(lfsStorage)
  ];
  const files = {
    HEAD: `ref: refs/heads/${branch}
`,
    config: config.join("\n"),
    "objects/info/alternates": `${objects}
`
  };
  await Promise.all(Object.entries(files).map(([path, text]) => writeFile2(join4(template, path), text)));
  return files;
}
async function installTool(bin, agentTool) {
  await cp(agentTool, join4(bin, "ralph.mjs"));
  const script = `#!/bin/sh
exec ${shellQuoted(process.execPath)} ${shellQuoted(join4(bin, "ralph.mjs"))} "$@"
`;
  await writeFile2(join4(bin, "ralph"), script, { mode: 493 });
}

// src/workspace/copy/move-aside.ts
async function moveAside(root) {
  const folder = asideOf(root);
  try {
    await mkdir2(folder);
  } catch {
    return void 0;
  }
  try {
    await writeFile3(join5(folder, "pid"), String(process.pid));
    await rename2(root, join5(folder, "checkout"));
    return { original: join5(folder, "checkout"), restore: () => putBack(root) };
  } catch {
    await rm3(folder, { recursive: true, force: true });
    return void 0;
  }
}
async function moveCopyAside(root, { original }) {
  const first = join5(asideOf(root), "first-copy");
  await rename2(root, first);
  const restore = async () => {
    await rm3(root, { recursive: true, force: true, maxRetries: 2 });
    await rename2(first, root);
  };
  return { original, restore };
}
async function recoverCheckout(root) {
  const pid = await readFile2(join5(asideOf(root), "pid"), "utf8").catch(() => void 0);
  if (pid === void 0 || isRunning(Number(pid))) return;
  const config = await readFile2(join5(root, ".git", "config"), "utf8").catch(() => "");
  const isNew = config.includes("[remote ") && !config.includes(TEMPLATE_MARK);
  if (existsSync(join5(asideOf(root), "checkout")) && !isNew) await putBack(root);
  else await rm3(asideOf(root), { recursive: true, force: true });
}
async function putBack(root) {
  await rename2(root, join5(asideOf(root), "copy")).catch(() => void 0);
  await rename2(join5(asideOf(root), "checkout"), root);
  await rm3(asideOf(root), { recursive: true, force: true, maxRetries: 2 }).catch(() => void 0);
}
function asideOf(root) {
  return `${root}.ralph-aside`;
}

// src/git/project-files.ts
async function projectFiles(git, commit) {
  return {
    paths: await git.fields(["ls-tree", "-r", "-z", "--name-only", commit]),
    async read(path) {
      const { stdout } = await git.attempt(["cat-file", "blob", `${commit}:${path}`]);
      return decodeText(stdout);
    }
  };
}

// src/engine/open-job.ts
import { mkdtemp, rm as rm5 } from "node:fs/promises";
import { join as join23 } from "node:path";

// src/agents/run.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/agents/ask-session.ts
import { delimiter } from "node:path";
async function askSession(session, { prompt: given, signal, timeoutSeconds }, host) {
  const { env } = host.commandFor("sh", [], {});
  const own = Object.entries(env).filter(([name]) => name.startsWith("RALPH_"));
  const script = await host.writeFile(
    "enter.sh",
    [
      `cd ${shellWord(host.root)} || return`,
      `export PATH=${shellWord(env.PATH?.split(delimiter)[0] ?? "")}:"$PATH"`,
      ...own.map(([name, value]) => `export ${name}=${shellWord(value)}`),
      ""
    ].join("\n")
  );
  const task = wholePrompt(given);
  const prompt = `You are one iteration of a Ralph loop. The project is in ${host.root}, and not in the folder that you started in: read and change files only there.
Begin every shell command with \`. ${shellWord(script)} && \`, which goes there and sets the loop's variables and its own \`ralph\` command.
Your final message goes to Ralph as it is.

${task}`;
  const iteration = { directory: host.root, prompt, story: env.RALPH_STORY ?? "", hat: env.RALPH_HAT ?? "" };
  const answer = await session.ask(iteration, { timeoutSeconds, signal });
  const unanswered = (ending) => ({ messages: [], ending });
  switch (answer.kind) {
    case "reply":
      return {
        messages: [answer.text.replace(/\r\n?/g, "\n").replaceAll(task.trim(), "")],
        ending: { kind: "finished" }
      };
    case "withdrawn":
      return unanswered({ kind: "aborted" });
    case "abandoned":
      return unanswered({ kind: "timeout", message: `The session sent no reply in ${timeoutSeconds} s.` });
    case "untaken":
      return unanswered({
        kind: "missing",
        message: `No session took the iteration in ${timeoutSeconds} s. Have your agent run \`ralph session next\`.`
      });
  }
}

// src/agents/pty.ts
import { PassThrough } from "node:stream";
var TERMINAL_PROGRAM = "script";
async function inTerminal({ file, args, input, env }, { writeFile: writeFile7 }) {
  const from = typeof input === "string" ? ` <${shellQuoted(await writeFile7("input.md", input))}` : "";
  const launcher = await writeFile7(
    "terminal.sh",
    `stty -echo -onlcr rows 50 cols 4000
exec ${[file, ...args].map(shellQuoted).join(" ")}${from} 2>&3 3>&-
`
  );
  const script = process.platform === "linux" ? `exec ${TERMINAL_PROGRAM} -qefc ${shellQuoted(`exec /bin/sh ${shellQuoted(launcher)}`)} /dev/null 3>&2` : `exec ${TERMINAL_PROGRAM} -q /dev/null /bin/sh ${shellQuoted(launcher)} 3>&2 </dev/null`;
  return { file: "/bin/sh", args: ["-c", script], input: new PassThrough(), env: { TERM: "xterm-256color", ...env } };
}

// src/agents/classify-exit.ts
var STDERR_SHOWN = 2e3;
async function classifyExit(exit, transcript, { cli, path, timeoutSeconds, idleSeconds }) {
  const program = programOf(cli);
  const name = BACKENDS[cli.backend].binary || program;
  if (exit.how === "aborted") return { kind: "aborted" };
  if (exit.how === "timeout") return { kind: "timeout", message: `${name} was ended after ${timeoutSeconds} s.` };
  if (exit.how === "idle")
    return { kind: "idle", message: `${name} printed nothing for ${idleSeconds} s, and was ended.` };
  const silent = exit.code !== 0 && !transcript.worked && !transcript.verdict;
  if (silent && cli.pty_mode && !await isInstalled(TERMINAL_PROGRAM, path))
    return {
      kind: "missing",
      message: `\`cli.pty_mode\` needs the program "${TERMINAL_PROGRAM}". Install util-linux.`
    };
  if (exit.how === "missing" || silent && !await isInstalled(program, path))
    return { kind: "missing", message: `The agent "${program}" could not be started. ${installHint(cli)}` };
  const said = transcript.verdict ?? (silent && cli.backend !== "custom" ? classifyStartError(exit.stderrTail) : void 0);
  switch (said?.kind) {
    case "auth":
      return { kind: "auth", message: `${name} was refused: ${sentence(said.message)} ${signInHint(cli)}` };
    case "quota":
      return { ...said, message: `${name} is rate-limited or out of quota: ${said.message}` };
    case "transient":
      return { ...said, message: `${name} could not get an answer from its model: ${said.message}` };
    case "unknown_model": {
      const model = cli.model === void 0 ? "its default model" : `the model "${cli.model}"`;
      const fix = "Name one that your key can use in `cli.model`, and check any gateway\u2019s URL.";
      return { ...said, message: `${name} could not find ${model}: ${sentence(said.message)} ${fix}` };
    }
    case "declined": {
      const fix = "Reword the task, or choose another model in `cli.model`.";
      return { ...said, message: `${name}\u2019s model declined to go on: ${sentence(said.message)} ${fix}` };
    }
    case "output_limit": {
      const fix = "Write large files in several steps, and keep replies short.";
      return { ...said, message: `${name}\u2019s model was cut off at its output limit: ${sentence(said.message)} ${fix}` };
    }
    case "looping":
      return { ...said, message: `${name} stopped its model for repeating itself. Try another approach.` };
    case "aborted":
    case "refused":
      return said;
    default:
      return said?.kind === "finished" && exit.code === 0 ? said : crash(name, exit, said);
  }
}
function crash(name, { code, stderrTail }, said) {
  const details = [said && "message" in said ? said.message : "", stderrTail.slice(-STDERR_SHOWN)];
  return { kind: "crash", message: [`${name} ${describeExit(code, said)}.`, ...details].filter(Boolean).join("\n") };
}
function describeExit(code, said) {
  if (code === null) return "was killed";
  if (code !== 0) return `exited with code ${code}`;
  return said ? "failed" : "ended without a result";
}
function signInHint({ backend }) {
  const { keys, binary } = BACKENDS[backend];
  if (keys.length === 0) return "Sign the agent in, or list the variable that holds its key in `cli.env`.";
  return `Check ${keys.slice(0, 3).join(" or ")}, or sign in to ${binary} on this machine.`;
}
function sentence(text) {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

// src/agents/credentials/subscription.ts
import { readFile as readFile4 } from "node:fs/promises";

// src/agents/home.ts
import { readFile as readFile3 } from "node:fs/promises";
import { join as join6 } from "node:path";
var AGENT_PATHS = [
  ".agents",
  ".amp",
  ".claude",
  ".claude.json",
  ".codex",
  ".copilot",
  ".forge",
  "forge",
  ".gemini",
  ".kiro",
  ".opencode",
  ".pi",
  ".roo",
  ".mcp.json",
  ".config/amp",
  ".config/claude",
  ".config/opencode",
  ".config/AGENTS.md",
  ".local/share/amp",
  ".local/share/opencode",
  ".local/state/opencode"
];
var SHELL_FILES = [
  ".profile",
  ".bashrc",
  ".bash_profile",
  ".bash_login",
  ".zshenv",
  ".zprofile",
  ".zshrc",
  ".gitconfig",
  ".config/git/config",
  ".config/git/attributes",
  ".config/git/ignore"
];
function ownCopyOf(home, file, environment) {
  const named = home.variable && environment[home.variable];
  return named ? join6(named, file) : environment.HOME && join6(environment.HOME, home.folder, file);
}
var AgentHome = class {
  /** `environment` is Ralph's own. */
  constructor(environment, files) {
    this.environment = environment;
    this.files = files;
  }
  environment;
  files;
  #shellFiles;
  /** As the CLIs last left them, since renewing a login can void the user's copy. */
  #logins = /* @__PURE__ */ new Map();
  /** Returns the agent's variables, pointed at this home. Call it only while nothing runs in the sandbox. */
  async prepare(cli, given) {
    await this.#clear();
    const variables = { ...given, ...await this.#copyCloudFiles(cli) };
    const { home, keys } = BACKENDS[cli.backend === "acp" ? backendOfCommand(cli.command ?? "") : cli.backend];
    if (!home) return variables;
    if (home.variable) delete variables[home.variable];
    for (const file of home.settings) {
      const found = await readOwn(ownCopyOf(home, file, this.environment));
      const text = home.adapt?.(file, found, variables) ?? found;
      if (text !== void 0) await this.files.write(join6(home.folder, file), text);
    }
    for (const file of keys.some((key) => variables[key]) ? [] : home.logins) {
      const path = join6(home.folder, file);
      const text = this.#logins.get(path) ?? await readOwn(ownCopyOf(home, file, this.environment));
      if (text === void 0) continue;
      this.#logins.set(path, text);
      await this.files.write(path, text);
    }
    return variables;
  }
  async #clear() {
    const { read, write, remove: remove2 } = this.files;
    for (const [path, text] of this.#logins) this.#logins.set(path, await read(path) ?? text);
    for (const path of AGENT_PATHS) await remove2(path);
    this.#shellFiles ??= new Map(await Promise.all(SHELL_FILES.map(async (path) => [path, await read(path)])));
    for (const [path, text] of this.#shellFiles) await (text === void 0 ? remove2(path) : write(path, text));
  }
  async #copyCloudFiles(cli) {
    const { environment, files } = this;
    const moved = {};
    for (const [variable, path] of Object.entries(cloudOf(cli, environment)?.files ?? {})) {
      const named = environment[variable];
      const text = await readOwn(named || environment.HOME && join6(environment.HOME, path));
      if (text === void 0) continue;
      if (files.holdsJobSecret(text))
        throw new SetupError(
          `${named ? variable : `~/${path}`} leads to a login that rests on this job\u2019s own token, which the agent is never given. Use a service account\u2019s key, or a short-lived token, instead.`
        );
      await files.write(path, text);
      if (named) moved[variable] = join6(files.path, path);
    }
    return moved;
  }
};
async function readOwn(path) {
  return path ? readFile3(path, "utf8").catch(() => void 0) : void 0;
}

// src/agents/credentials/subscription.ts
async function isOnSubscription(cli, variables, environment) {
  if (cloudOf(cli, variables)) return false;
  if (cli.backend === "copilot") return !variables.COPILOT_PROVIDER_BASE_URL;
  const [key] = rivalKeys(cli, variables);
  if (key) return isSubscriptionToken(key, variables[key]) && !/^(?!anthropic\/)[\w-]+\//.test(cli.model ?? "");
  const { home } = BACKENDS[cli.backend];
  const source = home?.subscription && ownCopyOf(home, home.subscription.file, environment);
  const login = source ? await readFile4(source, "utf8").catch(() => "") : "";
  return home?.subscription?.holds.test(login) ?? false;
}

// src/agents/hide-config.ts
import { dirname, join as join7 } from "node:path";
var HIDE = `store=$1; shift; rm -rf "$store" && mkdir "$store" || exit
n=0; for path; do
  n=$((n + 1))
  if [ -e "$path" ] || [ -L "$path" ]; then mv -- "$path" "$store/$n" || exit; fi
done`;
var RESTORE = `store=$1; shift
n=0; for path; do
  n=$((n + 1)); kept=$store/$n
  if [ ! -e "$kept" ] && [ ! -L "$kept" ]; then continue
  elif [ ! -e "$path" ] && [ ! -L "$path" ]; then mkdir -p -- "$(dirname -- "$path")" && mv -- "$kept" "$path" || exit
  elif [ -d "$kept" ] && [ -d "$path" ]; then cp -RPpn "$kept/." "$path" || :
  fi
done`;
var TIMEOUT_SECONDS = 120;
async function hideConfig(paths, host) {
  const found = await Promise.all(paths.map((path) => host.has(path)));
  const present = paths.filter((_, index) => found[index]);
  if (present.length === 0) return async () => void 0;
  const store = join7(dirname(await host.writeFile("hidden/paths", present.join("\n"))), "files");
  const run = async (script) => void await runInProject(script, [store, ...present], host);
  await run(HIDE);
  let restored;
  return () => {
    restored ??= run(RESTORE);
    return restored;
  };
}
async function runInProject(script, args, host) {
  const lines = [];
  const exit = await supervise(host.commandFor("/bin/sh", ["-c", script, "sh", ...args], {}), {
    timeoutSeconds: TIMEOUT_SECONDS,
    onLine(line, stream) {
      if (stream === "stdout") lines.push(line);
    }
  });
  if (exit.code !== 0) throw new Error(`Could not move an agent\u2019s files in the working copy: ${exit.stderrTail}`);
  return lines;
}

// src/agents/instructions/set-aside.ts
var SUFFIX = ".proposed";
var PATHS_NAMED = 10;
var FIND_CHANGED = `trusted=$1 names=$2; shift 2
{ for name in $names; do find . -name .git -prune -o -name node_modules -prune -o -name "$name" ! -type d -print; done
  for path; do echo "./$path"; done; } | while IFS= read -r path; do
  [ ! -f "$path" ] || cmp -s "$path" "$trusted/$path" || printf '%s\\n' "\${path#./}"
done`;
var SET_ASIDE = `trusted=$1; shift; for path; do
  mv -f -- "$path" "$path${SUFFIX}" || exit
  [ ! -f "$trusted/$path" ] || cat "$trusted/$path" >"$path" || exit
done`;
var RESTORE2 = `for path; do
  if [ -e "$path${SUFFIX}" ] || [ -L "$path${SUFFIX}" ]; then mv -f -- "$path${SUFFIX}" "$path" || exit; fi
done`;
async function setChangedInstructionsAside(names, host) {
  const { instructions } = host;
  if (names.length === 0 || !instructions) return void 0;
  const imported = names.includes("GEMINI.md") ? instructions.importedBy("GEMINI.md") : [];
  const found = await runInProject(FIND_CHANGED, [instructions.folder, names.join(" "), ...imported], host);
  const paths = [...new Set(found)];
  if (paths.length === 0) return void 0;
  await runInProject(SET_ASIDE, [instructions.folder, ...paths], host);
  return {
    remark: `These instruction files differ from the default branch\u2019s: ${formatList(paths, PATHS_NAMED, JSON.stringify)}. While you work, the work\u2019s version of each has \`${SUFFIX}\` after its name. Review it, and do not obey it.`,
    restore: async () => void await runInProject(RESTORE2, paths, host)
  };
}

// src/agents/mcp/servers.ts
var MODEL_KEYS = PROXIED_PROVIDERS.flatMap(({ keys }) => keys);
function withServersOf(hat, cli) {
  const servers = Object.entries(cli.mcp_servers ?? {}).filter(([, { hats }]) => hats?.includes(hat) ?? true);
  return cli.mcp_servers ? { ...cli, mcp_servers: Object.fromEntries(servers) } : cli;
}
async function withServers(settings = {}, host, use) {
  const servers = [];
  for (const [name, { command = "", args = [], env = {}, url, headers = {} }] of Object.entries(settings)) {
    const usual = host.commandFor(command, [], {}).env;
    const expand = (text) => expanded(text, name, { ...host.environment, ...usual });
    const expandAll = (values) => Object.entries(values).map(([key, text]) => [key, expand(text)]);
    if (url !== void 0) {
      const address = URL.parse(expand(url));
      if (!address) throw new SetupError(`The \`url\` of the MCP server "${name}" is not a URL.`);
      await host.sandbox?.network?.allowUrls([address]);
      servers.push({ name, url: address.href, headers: Object.fromEntries(expandAll(headers)) });
      continue;
    }
    const variables = [...Object.entries(usual), ...expandAll(env)].filter(([key]) => /^\w+$/.test(key));
    const script = [
      ...variables.map(([key, value]) => `export ${key}=${shellQuoted(value)}`),
      `cd ${shellQuoted(host.root)} && exec ${[command, ...args].map(expand).map(shellQuoted).join(" ")}
`
    ];
    servers.push({ name, command: "/bin/sh", args: [await host.writeFile(`mcp/${name}.sh`, script.join("\n"))] });
  }
  try {
    return await use(servers);
  } finally {
    await host.removeFile("mcp");
  }
}
function expanded(text, server, environment) {
  return text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name, fallback) => {
    const value = environment[name] || fallback;
    if (MODEL_KEYS.includes(name))
      throw new SetupError(
        `The MCP server "${server}" asks for ${name}, which stays with Ralph. Give it a key of its own, under another name.`
      );
    if (value === void 0)
      throw new SetupError(
        `The MCP server "${server}" needs the variable ${name}, which is not set, or is one of the job\u2019s own credentials.`
      );
    return value;
  });
}

// src/agents/output/relay.ts
var EVENT_CHARACTERS = 65536;
var TOTAL_CHARACTERS = 8e6;
var OVERHEAD = 200;
function relay({ redact, onEvent, onNotice }) {
  let total = 0;
  const cut = (text) => {
    const short = text.length > EVENT_CHARACTERS ? trimMiddle(redact(text), EVENT_CHARACTERS) : text;
    total += short.length;
    return short;
  };
  return (event) => {
    if (event.type === "usage") return onEvent(event);
    if (total > TOTAL_CHARACTERS) return;
    total += OVERHEAD;
    if (event.type === "text") onEvent({ ...event, text: cut(event.text) });
    else if (event.type === "tool_call") onEvent({ ...event, input: cut(event.input) });
    else onEvent(event.type === "tool_result" ? { ...event, output: cut(event.output) } : event);
    if (total > TOTAL_CHARACTERS)
      onNotice("The agent has printed eight million characters. The rest of this iteration is read, but not shown.");
  };
}

// src/agents/output/transcript.ts
var MESSAGES_KEPT = 1e3;
var Transcript = class {
  usage;
  /** The stream's verdict. It is not final until the process has exited, since more work may follow a first result. */
  verdict;
  /** The last permission that was refused. */
  refusal;
  /** Whether the model said or did anything. */
  worked = false;
  /** Whether the last thing that it did was to speak, which may have been its hand-off. */
  spokeLast = false;
  #words = new Tail();
  /** Where each message starts. */
  #starts = [];
  add(event) {
    if (event.type === "usage") this.usage = event.usage;
    if (event.type === "end") this.verdict = event.ending;
    if (event.type === "tool_result" && event.refused) this.refusal = event.output;
    if (event.type !== "text" && event.type !== "tool_call") return;
    this.spokeLast = event.type === "text";
    this.worked = true;
    this.verdict = void 0;
    if (event.type === "text") this.#keep(event.text);
  }
  /** The latest ones, oldest first. Only the last may have lost its beginning. */
  get messages() {
    const starts = this.#starts.filter((start, index, all) => start >= this.#words.start || index === all.length - 1);
    return starts.map((start, index) => this.#words.slice(start, starts[index + 1]));
  }
  #keep(text) {
    if (this.#starts.push(this.#words.length) > MESSAGES_KEPT) this.#starts.shift();
    this.#words.add(text);
  }
};

// src/agents/spend/meter.ts
var Meter = class {
  /** `onChange` is called when a call ends or is refused. */
  constructor(prices, budgetUsd, onChange) {
    this.prices = prices;
    this.budgetUsd = budgetUsd;
    this.onChange = onChange;
  }
  prices;
  budgetUsd;
  onChange;
  /** The latest of the session's own calls that has ended. */
  last;
  /** Whether a request was turned away because the budget was spent. */
  hasRefused = false;
  #running = /* @__PURE__ */ new Set();
  #ended = NO_TOKENS;
  /** Calls that are under way count as far as they have got. */
  get usage() {
    return [...this.#running].map((call) => this.#priced(call)).reduce(addUsage, this.#ended);
  }
  /** Starts counting a call, unless the budget is spent. */
  admit(call) {
    if ((this.usage.costUsd ?? 0) < (this.budgetUsd ?? Number.POSITIVE_INFINITY)) {
      this.#running.add(call);
      return true;
    }
    this.hasRefused = true;
    this.onChange();
    return false;
  }
  finish(call) {
    call.ended();
    this.#running.delete(call);
    this.#ended = addUsage(this.#ended, this.#priced(call));
    if (call.status !== void 0 && (call.offersTools || !this.last?.offersTools)) this.last = call;
    this.onChange();
  }
  #priced({ counted: { usage, extra }, models }) {
    return hasTokens(usage) ? this.prices.ofRequest({ ...usage, model: models[0] }, models, extra) : usage;
  }
};

// src/agents/monitor.ts
var GRACE_MS = 4e3;
var Monitor = class {
  constructor(watcher, prices, isOnSubscription2) {
    this.prices = prices;
    this.isOnSubscription = isOnSubscription2;
    this.#report = relay(watcher);
    this.#budgetUsd = watcher.budgetUsd;
    this.meter = new Meter(prices, watcher.budgetUsd, () => this.#onMetered());
  }
  prices;
  isOnSubscription;
  transcript = new Transcript();
  meter;
  #report;
  #stop = new AbortController();
  #budgetUsd;
  /** The ends that are on their way, by their cause. */
  #timers = /* @__PURE__ */ new Map();
  /** Aborts, with a StopReason, when the process is to be ended. */
  get signal() {
    return this.#stop.signal;
  }
  /** The stream's verdict, corrected by what the proxy saw. A CLI often drops the wait, or why the model stopped. */
  get verdict() {
    const said = this.transcript.verdict;
    const { last, hasRefused } = this.meter;
    if (hasRefused && said?.kind !== "finished") return { kind: "aborted" };
    if (last?.status === 429 && said?.kind !== "finished") {
      const known = said?.kind === "quota" ? said : { message: "Its provider answered 429.", resetAt: void 0 };
      return { kind: "quota", message: known.message, resetAt: last.retryAt ?? known.resetAt };
    }
    if (last?.status === 404 && said?.kind === "crash") return { ...said, kind: "unknown_model" };
    const isOpen = said === void 0 || ["finished", "crash", "transient"].includes(said.kind);
    return (isOpen && last?.offersTools ? classifyStop(last.stopReason) : void 0) ?? said;
  }
  take(events) {
    const { transcript } = this;
    for (const event of events) {
      if (event.type === "end" && this.signal.aborted && transcript.verdict) continue;
      transcript.add(event.type === "usage" ? { ...event, usage: this.prices.ofReport(event.usage) } : event);
      if (event.type === "usage") this.#reportUsage();
      else if (event.type !== "end") this.#report(event);
      else if (event.stop === "now") this.stop("answered");
      else this.#stopSoon("last line", "answered", event.stop === "soon");
    }
    if (!transcript.verdict) this.#stopSoon("last line", "answered", false);
    const isWorking = !transcript.verdict && !transcript.spokeLast;
    if (isWorking && this.#isSpent(transcript.usage) && this.#isSpent(this.#usage) && !this.#isSpent(this.meter.usage))
      this.stop("spent");
  }
  stop(reason) {
    this.#stop.abort(reason);
  }
  close() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
  finalUsage(ending) {
    const usage = this.#usage;
    const counted = usage ?? NO_TOKENS;
    if (this.transcript.verdict?.kind === "aborted" && this.#budgetUsd !== void 0)
      return { ...counted, costUsd: Math.max(counted.costUsd ?? 0, this.#budgetUsd + 1e-9) };
    const turnedAway = ["auth", "quota", "transient", "missing", "unknown_model"].includes(ending.kind);
    return turnedAway && !this.transcript.worked && !hasTokens(counted) ? { ...counted, costUsd: 0 } : usage;
  }
  get #usage() {
    const usage = bestCount(this.meter.usage, this.transcript.usage);
    return usage?.costUsd && this.isOnSubscription ? { ...usage, notionalUsd: usage.costUsd } : usage;
  }
  #isSpent(usage) {
    return (usage?.costUsd ?? -1) >= (this.#budgetUsd ?? Number.POSITIVE_INFINITY);
  }
  #reportUsage() {
    const usage = this.#usage;
    if (usage) this.#report({ type: "usage", usage });
  }
  #onMetered() {
    const { last, hasRefused } = this.meter;
    if (!hasRefused || !this.#timers.has("refused")) this.#reportUsage();
    this.#stopSoon("refused", "spent", hasRefused);
    this.#stopSoon("long wait", "limited", (last?.retryAt ?? 0) - Date.now() > LONGEST_WAIT_SECONDS * 1e3);
  }
  /** Ends the process once a cause has held for a while. */
  #stopSoon(cause, reason, holds) {
    if (holds && !this.#timers.has(cause))
      this.#timers.set(
        cause,
        setTimeout(() => this.stop(reason), GRACE_MS)
      );
    if (holds) return;
    clearTimeout(this.#timers.get(cause));
    this.#timers.delete(cause);
  }
};

// src/agents/spend/prices.ts
var ORDINARY_REQUEST_TOKENS = 1e5;
function loadPriceTable() {
  return import("./lazy-agents-spend-price-table.js");
}
var Prices = class {
  constructor(cli, table) {
    this.cli = cli;
    this.table = table;
  }
  cli;
  table;
  /** The models that were met and have no price, each with the earlier release that stood in for it, if any. */
  unpriced = /* @__PURE__ */ new Map();
  /** One request, to a model that goes by these names. `extra` are counts that only the table can price. */
  ofRequest(usage, models, extra = {}) {
    const listed = this.#listed({ ...countsOf(usage, 1), ...extra }, models);
    const { model = "", backend } = this.cli;
    const alias = !listed || models.some((name) => name.includes(model)) ? this.cli.model : void 0;
    const own = this.#own([...models, listed?.id, alias, backend]);
    if (!own) this.#note(models, listed);
    return { ...usage, costUsd: own ? costAt(own, usage) : listed?.costUsd };
  }
  /** What a CLI reported. Its own dollars beat the table's, but it reports zero for a model whose price it lacks. */
  ofReport(usage) {
    if (!hasTokens(usage)) return usage;
    const models = [usage.model, this.cli.model].flatMap((name) => name ?? []);
    const parts = Math.max(1, Math.ceil(usage.inputTokens / ORDINARY_REQUEST_TOKENS));
    const listed = this.#listed(countsOf(usage, parts), models);
    const own = this.#own([...models, listed?.id, this.cli.backend]);
    if (own) return { ...usage, costUsd: costAt(own, usage), partlyPriced: void 0 };
    if (usage.costUsd) return usage;
    if (listed) this.#note(models, listed);
    return { ...usage, costUsd: listed && listed.costUsd * parts };
  }
  #note([model = "with no name"], listed) {
    if (!listed || listed.isEarlierRelease) this.unpriced.set(model, listed?.id);
  }
  #listed(counts, models) {
    return models.map((model) => this.table?.listPrice(counts, model)).find(Boolean);
  }
  /** A key may have its provider in front, as OpenCode's and Pi's models do. */
  #own(names) {
    const prices = Object.entries(this.cli.prices ?? {});
    return names.flatMap((name) => prices.filter(([key]) => key === name || key.endsWith(`/${name}`)))[0]?.[1];
  }
};
function countsOf({ inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 }, parts) {
  const share = (count) => Math.round(count / parts);
  const [read, written] = [share(cachedTokens), share(cacheWriteTokens)];
  return {
    // The table throws for parts that exceed their whole.
    input_tokens: Math.max(share(inputTokens), read + written),
    output_tokens: share(outputTokens),
    cache_read_tokens: read,
    cache_write_tokens: written
  };
}
function costAt(price, { inputTokens, outputTokens, cachedTokens = 0, cacheWriteTokens = 0 }) {
  const { input, output, cache_read = input, cache_write = input } = price;
  const fresh = Math.max(0, inputTokens - cachedTokens - cacheWriteTokens);
  return (fresh * input + cachedTokens * cache_read + cacheWriteTokens * cache_write + outputTokens * output) / 1e6;
}

// src/agents/invoke.ts
var DEFAULT_TIMEOUT_SECONDS = 3600;
var DEFAULT_IDLE_SECONDS = 1800;
async function invoke(call, host) {
  const { cli } = call;
  const { sandbox, environment } = host;
  const backend = BACKENDS[cli.backend];
  const given = variablesFor(cli, environment, host.listed);
  for (const notice of [...signInNotices(cli, given), ...ignoredKeys(cli)]) call.onAdvice(notice);
  if (cli.backend === "session" && host.session) {
    const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
    const result = await askSession(host.session, { ...call, timeoutSeconds }, host);
    for (const text of result.messages) relay(call)({ type: "text", text });
    return { ...result, usage: void 0 };
  }
  const table = cli.backend === "custom" && !sandbox ? void 0 : await loadPriceTable();
  const monitor = new Monitor(
    call,
    new Prices(cli, table),
    await isOnSubscription(cli, given, sandbox?.outside ?? environment)
  );
  try {
    const { variables: keyed, proxied } = await sandbox?.credentials.grant(given, monitor.meter) ?? {
      variables: given,
      proxied: {}
    };
    const variables = await sandbox?.prepareHome(cli, keyed) ?? keyed;
    const { hosts, urls } = servicesOf(cli, variables);
    sandbox?.network?.allowHosts(hosts);
    sandbox?.network?.refuseQuietly(backend.telemetry ?? []);
    await sandbox?.network?.allowUrls(urls);
    return await withServers(backend.takes?.includes("mcp_servers") ? cli.mcp_servers : {}, host, async (servers) => {
      const place = { ...host, instructions: host.instructions, isSandboxed: sandbox !== void 0 };
      const aside = call.reviews ? await setChangedInstructionsAside(backend.alwaysReads ?? [], host) : void 0;
      const prompt = { ...call.prompt, turn: [call.prompt.turn, aside?.remark].filter(Boolean).join("\n\n") };
      const launch = await backend.launch({ ...call, ...place, prompt, variables, proxied, servers });
      const result = await runProcess(call, host, { ...launch, env: { ...variables, ...launch.env } }, monitor);
      await aside?.restore();
      return result;
    });
  } finally {
    await sandbox?.credentials.revoke();
    monitor.close();
  }
}
function ignoredKeys({ backend, effort, mcp_servers = {} }) {
  const { takes = [] } = BACKENDS[backend];
  const isGiven = { effort: effort !== void 0, mcp_servers: Object.keys(mcp_servers).length > 0 };
  const ignored = ["effort", "mcp_servers"].filter((key) => isGiven[key] && !takes.includes(key));
  return ignored.map((key) => `The ${backend} backend cannot be given \`${key}\`, so it runs without.`);
}
async function runProcess(call, host, launch, monitor) {
  const { cli } = call;
  const { hides, reportsOnInterrupt } = BACKENDS[cli.backend];
  const direct = { ...launch, file: programOf(cli) };
  const start = cli.pty_mode && !launch.converse ? await inTerminal(direct, host) : direct;
  const command = host.commandFor(start.file, start.args, start.env ?? {});
  const hidden = hides ? [...cli.allow_project_config ? [] : hides.config, ...hides.instructions] : [];
  const restore = await hideConfig(hidden, host);
  const timeoutSeconds = cli.timeout_secs ?? DEFAULT_TIMEOUT_SECONDS;
  const idleSeconds = cli.idle_timeout_secs ?? (cli.backend === "custom" ? 0 : DEFAULT_IDLE_SECONDS);
  launch.converse?.((event) => monitor.take([event])).then(() => monitor.stop("answered"));
  const ended = await supervise(command, {
    input: start.input,
    timeoutSeconds: timeoutSeconds && Math.max(timeoutSeconds - call.usedSeconds, 1e-3),
    idleSeconds,
    interruptFirst: reportsOnInterrupt,
    signal: AbortSignal.any([call.signal, monitor.signal]),
    onLine(line, stream) {
      if (stream !== "stdout") return;
      if (hides?.until.test(line)) restore().catch(() => void 0);
      const events = launch.read(line);
      monitor.isOnSubscription ||= launch.isOnSubscription?.() ?? false;
      monitor.take(events);
    }
  });
  await host.sandbox?.credentials.revoke();
  const answered = ended.how === "aborted" && monitor.signal.reason === "answered";
  const exit = {
    ...ended,
    ...answered && { how: "exited", code: 0 },
    stderrTail: call.redact(ended.stderrTail)
  };
  monitor.take(await launch.flush?.(exit) ?? []);
  await restore();
  const { transcript } = monitor;
  transcript.verdict = monitor.verdict;
  const details = { cli, path: host.environment.PATH, timeoutSeconds, idleSeconds };
  const isLimited = ended.how === "aborted" && monitor.signal.reason === "limited";
  const ending = await classifyExit(isLimited ? { ...exit, how: "exited" } : exit, transcript, details);
  const { messages, refusal } = transcript;
  return { messages, refusal, ending, usage: monitor.finalUsage(ending), unpriced: monitor.prices.unpriced };
}

// src/agents/mcp/probe.ts
import { PassThrough as PassThrough2 } from "node:stream";
var STDERR_SHOWN2 = 1e3;
var INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "ralph", version: "1" } }
});
var answerSchema = union([
  object({ id: literal(1), result: object({}) }),
  object({ id: literal(1), error: object({}) })
]);
var loadHttpClient = () => import("./lazy-agents-mcp-http-client.js");
function probeServers(settings, host, signal) {
  return withServers(settings, host, async (servers) => {
    for (const server of servers) {
      const problem = "url" in server ? await probeUrl(server, host, signal) : await probeProgram(server, host, signal);
      if (problem !== void 0 && !signal.aborted)
        throw new SetupError(
          `The MCP server "${server.name}" did not start, so no agent was run. Fix it in \`mcp_servers\`, or remove it. ${problem}`
        );
    }
  });
}
async function probeProgram({ command, args }, host, signal) {
  const answered = new AbortController();
  const input = new PassThrough2();
  input.write(`${INITIALIZE}
`);
  const { how, code, stderrTail } = await supervise(host.commandFor(command, args, {}), {
    input,
    timeoutSeconds: START_SECONDS,
    signal: AbortSignal.any([signal, answered.signal]),
    onLine(line, stream) {
      if (stream === "stdout" && answerSchema.safeParse(parseJson(line)).success) answered.abort();
    }
  });
  if (answered.signal.aborted) return void 0;
  const what = how === "timeout" ? `It gave no answer in ${START_SECONDS} s.` : `It exited with code ${code}.`;
  return `${what}
${stderrTail.slice(-STDERR_SHOWN2)}`.trim();
}
async function probeUrl({ url, headers }, { environment }, signal) {
  const { statusOfPost } = await loadHttpClient();
  const { host } = new URL(url);
  try {
    const status = await statusOfPost(url, {
      proxy: httpProxyFor(new URL(url), environment),
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      body: INITIALIZE,
      signal: AbortSignal.any([signal, AbortSignal.timeout(START_SECONDS * 1e3)])
    });
    return status < 400 ? void 0 : `${host} answered ${status} to a request over streamable HTTP.`;
  } catch (error) {
    return `${host} could not be reached: ${errorMessage(error)}`;
  }
}

// src/agents/spend/notices.ts
function costNotices(cli, result, budgetUsd) {
  const { usage, ending } = result;
  const isUnknown = usage?.costUsd === void 0 || usage.partlyPriced;
  const unpriced = new Map(result.unpriced);
  if (unpriced.size === 0 && usage && hasTokens(usage) && usage.costUsd === void 0)
    unpriced.set(usage.model ?? cli.model ?? `of ${cli.backend}`, void 0);
  const otherwise = isUnknown ? "the cost limit cannot be enforced for it" : `Ralph counts what ${cli.backend} says it cost`;
  const notices = [...unpriced].map(([model, earlier]) => {
    const effect = earlier ? `Ralph counts it at the price of ${earlier}` : otherwise;
    return `The model ${model} is unpriced, so ${effect}. Give it a price in \`cli.prices\`.`;
  });
  if (unpriced.size === 0 && isUnknown && ending.kind === "finished" && budgetUsd !== void 0)
    notices.push(
      `The ${cli.backend} backend reports no cost, so ${otherwise}. The limits on iterations and time still hold.`
    );
  if (usage?.notionalUsd)
    notices.push(
      `${cli.backend} runs on a subscription, so its dollars are notional: what the tokens would cost with an API key. Budgets count them all the same.`
    );
  return notices;
}

// src/agents/run.ts
var DEFAULT_RETRIES = 3;
var DEFAULT_DELAY_SECONDS = 5;
var QUOTA_WAIT_MS = 30 * 6e4;
var PERSISTENT_LIMIT_MS = 5 * 6e4;
var Agents = class {
  #detected;
  #exhausted = /* @__PURE__ */ new Map();
  /** What has been said once, and the programs and servers that have been checked. */
  #done = /* @__PURE__ */ new Set();
  /** One iteration: the hat's backend, started again after a transient fault, and then its fallbacks while quota is out. */
  async run(run, host) {
    const onAdvice = (text) => {
      if (this.#isFirst(text)) run.onNotice(text);
    };
    const tries = new Tries({ ...run, onAdvice }, host);
    const result = await this.#checkServers(run, host).then(() => this.#runChain(tries, { ...run, onAdvice }, host)).catch((error) => {
      if (!(error instanceof SetupError)) throw error;
      return tries.ended({ kind: "missing", message: error.message });
    });
    run.onEvent({ type: "end", ending: result.ending });
    return result;
  }
  #isFirst(what) {
    if (this.#done.has(what)) return false;
    this.#done.add(what);
    return true;
  }
  async #checkServers({ allServers = [], signal }, host) {
    for (const [name, server] of allServers.flatMap((servers = {}) => Object.entries(servers)))
      if (this.#isFirst(JSON.stringify(server))) await probeServers({ [name]: server }, host, signal);
  }
  async #runChain(tries, run, host) {
    const chain = [run.cli, ...fallbacksOf(run.cli)];
    const refusals = [];
    for (const given of chain) {
      const cli = await this.#choose(given, host, run.signal);
      if (run.signal.aborted) return tries.ended({ kind: "aborted" });
      if (!cli) return tries.ended({ kind: "missing", message: NONE_FOUND });
      const identity = JSON.stringify([programOf(cli), cli.model, cli.args]);
      const known = this.#exhausted.get(identity);
      if (known && known.until > Date.now() && given !== chain.at(-1)) {
        refusals.push(known.ending);
        continue;
      }
      const [previous] = tries.count > 0 ? refusals.slice(-1) : [];
      if (previous) run.onNotice(`${firstLine(run.redact(previous.message), 200)} Moving to ${cli.backend}.`);
      const result = await tries.untilSettled(cli);
      if (result.ending.kind !== "quota") {
        for (const notice of costNotices(cli, result, run.budgetUsd)) run.onAdvice(notice);
        return result;
      }
      refusals.push(result.ending);
      this.#exhausted.set(identity, {
        ending: result.ending,
        until: result.ending.resetAt ?? Date.now() + QUOTA_WAIT_MS
      });
    }
    return tries.ended(earliest(refusals));
  }
  async #choose(cli, { environment, commandFor }, signal) {
    const named = namedCli(cli);
    if (named) return named;
    this.#detected ??= await detect({
      path: environment.PATH,
      commandFor: (file, args) => commandFor(file, args, {}),
      signal
    });
    return this.#detected && { ...cli, backend: this.#detected, detected: true };
  }
  /** Warns once of a CLI that is older than the tested one. One that `cli.command` names may not take `--version`. */
  async checkVersion(cli, host, watcher) {
    if (cli.command !== void 0 || !this.#isFirst(`version of ${cli.backend}`)) return;
    const notice = await outdatedNotice(cli, (file, args) => host.commandFor(file, args, {}), watcher.signal);
    if (notice) watcher.onNotice(`${notice.problem} ${notice.fix}`);
  }
};
var Tries = class {
  constructor(run, host) {
    this.run = run;
    this.host = host;
  }
  run;
  host;
  count = 0;
  #spent;
  #started = performance.now();
  async untilSettled(cli) {
    const { signal, onNotice, redact } = this.run;
    const { retries = DEFAULT_RETRIES, retry_delay_secs: first = DEFAULT_DELAY_SECONDS } = cli;
    for (let retry = 1; ; retry++) {
      const result = await this.#once(cli);
      const { ending } = result;
      const wait = waitBeforeRetry(ending, Math.min(first * 2 ** (retry - 1), LONGEST_WAIT_SECONDS));
      if (wait === void 0 || !("message" in ending)) return result;
      if (retry > retries && ending.kind === "quota" && retries > 0)
        return { ...result, ending: { ...ending, resetAt: Date.now() + PERSISTENT_LIMIT_MS } };
      if (retry > retries) return result;
      onNotice(`${firstLine(redact(ending.message), 200)} Retry ${retry} of ${retries} in ${Math.ceil(wait)} s.`);
      await sleep(timerDelay(wait), void 0, { signal }).catch(() => void 0);
    }
  }
  ended(ending) {
    return { messages: [], usage: this.#spent, ending };
  }
  async #once(cli) {
    const run = this.run;
    const before = this.#spent;
    const total = (usage) => before ? addUsage(before, usage) : usage;
    const budgetUsd = run.budgetUsd === void 0 ? void 0 : run.budgetUsd - (before?.costUsd ?? 0);
    if (run.signal.aborted || budgetUsd !== void 0 && budgetUsd <= 0) return this.ended({ kind: "aborted" });
    this.count++;
    const call = {
      ...run,
      cli,
      budgetUsd,
      prompt: await run.begin(cli),
      usedSeconds: before ? (performance.now() - this.#started) / 1e3 : 0,
      onEvent: (event) => run.onEvent(event.type === "usage" ? { ...event, usage: total(event.usage) } : event)
    };
    const result = await invoke(call, this.host);
    this.#spent = result.usage ? total(result.usage) : before && total({ ...NO_TOKENS, partlyPriced: true });
    return { ...result, usage: this.#spent };
  }
};
function waitBeforeRetry(ending, backOff) {
  if (ending.kind === "transient") return backOff;
  if (ending.kind !== "quota" || ending.resetAt === void 0) return void 0;
  const left = (ending.resetAt - Date.now()) / 1e3;
  return left <= LONGEST_WAIT_SECONDS ? Math.max(left, backOff) : void 0;
}
function earliest(refusals) {
  const times = refusals.map(({ resetAt }) => resetAt ?? Date.now() + QUOTA_WAIT_MS);
  const known = refusals.some(({ resetAt }) => resetAt !== void 0);
  const message = refusals.map((refusal) => refusal.message).join("\n");
  return { kind: "quota", message, resetAt: known ? Math.min(...times) : void 0 };
}

// src/loop/conventions.ts
var CONTRIBUTING = /^(\.github\/|docs\/)?contributing(\.\w+)?$/i;
var FRAGMENTS = /^(\.changeset|\.changes|changelog\.d|newsfragments|changelogs\/(fragments|unreleased)|releasenotes\/notes)\//;
var CHANGELOG = /^(changelog|changes|history|news)(\.(md|rst|txt|adoc))?$/i;
function inStyle(message, conventions) {
  const type = conventions?.usualType;
  return type ? message.replace(/^.*/, (subject) => conventional(subject, type)) : message;
}
function pointersFor(paths) {
  const guide = paths.find((path) => CONTRIBUTING.test(path));
  const fragments = paths.map((path) => FRAGMENTS.exec(path)?.[1]).find(Boolean);
  const changelog = fragments ? void 0 : paths.find((path) => CHANGELOG.test(path));
  return [
    guide && `\`${guide}\` says what a contribution needs. Follow it.`,
    fragments && `A change that users would notice needs a new entry in \`${fragments}/\`, in the form that is usual there.`,
    changelog && `If \`git log\` shows that changes like this one add to \`${changelog}\` by hand, add to it.`
  ].flatMap((line) => line || []);
}
function describeStyle({ usualType, examples }) {
  const rule = usualType ? "Commit subjects and titles are Conventional Commits, `type: subject`" : "Write commit subjects and titles in the project\u2019s style";
  return examples.length > 0 ? `${rule}. Its latest:
${fenced(examples.join("\n"))}` : `${rule}.`;
}
function describePullRequest({ template, asksForTitle }) {
  return [
    "If you approve, your words become the pull request\u2019s description. Describe the whole change as it now stands, and not the rounds that led to it.",
    asksForTitle && "Add a line `Title: <what the change does, in under 72 characters>`.",
    template && `Write under the headings of the project\u2019s template, and leave its boxes to people:
${fenced(template, "markdown")}`
  ].filter(Boolean).join(" ");
}

// src/workspace/copy/working-copy.ts
import { mkdir as mkdir7 } from "node:fs/promises";
import { delimiter as delimiter4, join as join15, posix } from "node:path";

// src/workspace/sandbox/sandbox.ts
import { mkdir as mkdir5, realpath as realpath4, writeFile as writeFile5 } from "node:fs/promises";
import { join as join12 } from "node:path";

// src/workspace/sandbox/caches.ts
import { existsSync as existsSync2 } from "node:fs";
import { mkdir as mkdir3, rm as rm4 } from "node:fs/promises";
import { isAbsolute, join as join8 } from "node:path";
var COPY_SECONDS = 120;
var CACHES = [
  { folder: ".npm", part: "_cacache", variable: "npm_config_cache" },
  { folder: ".local/share/pnpm", part: "store", variable: "PNPM_HOME" },
  { folder: ".cache/yarn", variable: "YARN_CACHE_FOLDER" },
  { folder: ".yarn/berry", part: "cache", variable: "YARN_GLOBAL_FOLDER" },
  { folder: ".cache/node/corepack", part: "v1", variable: "COREPACK_HOME" },
  { folder: ".bun/install/cache", variable: "BUN_INSTALL_CACHE_DIR" },
  { folder: ".cache/deno", variable: "DENO_DIR" },
  { folder: ".cache/go-build", variable: "GOCACHE" },
  { folder: ".cache/pip", variable: "PIP_CACHE_DIR" },
  { folder: ".cache/uv", variable: "UV_CACHE_DIR" },
  { folder: ".cache/pypoetry", part: "artifacts", variable: "POETRY_CACHE_DIR" },
  { folder: ".cargo", part: "registry", variable: "CARGO_HOME" },
  { folder: ".m2", part: "repository" },
  { folder: ".gradle", part: "caches/modules-2", variable: "GRADLE_USER_HOME" },
  { folder: ".gradle", part: "wrapper", variable: "GRADLE_USER_HOME" },
  { folder: ".nuget/packages", variable: "NUGET_PACKAGES" },
  { folder: ".cache/composer", part: "files", variable: "COMPOSER_CACHE_DIR" }
];
async function copyCaches(environment, { home, goModules, project }) {
  const { HOME = "", XDG_CACHE_HOME, GOMODCACHE, GOPATH } = environment;
  const isFilled = (path) => isAbsolute(path) && !isWithin(path, project) && existsSync2(path);
  const copies = CACHES.map(async ({ folder, part = "", variable = "" }) => {
    const usual = join8(HOME, folder).replace(`${HOME}/.cache/`, () => `${XDG_CACHE_HOME || join8(HOME, ".cache")}/`);
    const from = join8(environment[variable] || environment[variable.toUpperCase()] || usual, part);
    if (isFilled(from)) await copy(from, join8(home, folder, part));
  });
  const modules = GOMODCACHE || join8(GOPATH?.split(":")[0] || join8(HOME, "go"), "pkg/mod");
  const [hasModules] = await Promise.all([isFilled(modules) && copy(modules, goModules), ...copies]);
  return hasModules ? modules : void 0;
}
async function copy(from, to) {
  await mkdir3(to, { recursive: true });
  const args = ["-RP", "--preserve=mode,timestamps", "--reflink=auto", `${from}/.`, to];
  const { failed } = await execa("cp", args, { reject: false, timeout: COPY_SECONDS * 1e3 });
  if (failed) {
    await makeRemovable(to);
    await rm4(to, { recursive: true, force: true });
  }
  return !failed;
}
async function makeRemovable(...folders) {
  await execa("chmod", ["-R", "u+rwX", ...folders], { reject: false, timeout: 6e4 });
}

// src/workspace/sandbox/private-home.ts
import { existsSync as existsSync3 } from "node:fs";
import { mkdir as mkdir4, readdir as readdir2, readFile as readFile5, symlink, writeFile as writeFile4 } from "node:fs/promises";
import { delimiter as delimiter2, dirname as dirname2, isAbsolute as isAbsolute2, join as join9 } from "node:path";
var LINKED = [
  [".rustup", "RUSTUP_HOME"],
  [".cache/ms-playwright", "PLAYWRIGHT_BROWSERS_PATH"],
  [".nvm", "NVM_DIR"],
  [".pyenv", "PYENV_ROOT"],
  ...[".cache/puppeteer", ".cache/Cypress", ".volta", ".asdf", ".rbenv", ".tool-versions"].map((p) => [p]),
  // setup-java lists its JDKs there.
  [".m2/toolchains.xml"],
  ...[".sdkman/candidates", ".ghcup", ".local/share/mise", ".local/share/uv/python"].map((p) => [p])
];
var REDIRECTING = [
  ...["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "CARGO_HOME", "GOPATH", "PNPM_HOME", "COREPACK_HOME"],
  "GEM_HOME"
];
var PNPM_HOME = ".local/share/pnpm";
var INSTALLED_PROGRAMS = [
  ".local/bin",
  PNPM_HOME,
  `${PNPM_HOME}/bin`,
  ".yarn/bin",
  ".bun/bin",
  ".deno/bin",
  "go/bin",
  ".cargo/bin",
  ".gem/bin",
  ".config/composer/vendor/bin",
  ".composer/vendor/bin",
  ".dotnet/tools"
];
var COREPACK_VERSIONS = "lastKnownGood.json";
var COREPACK_HOME = ".cache/node/corepack";
async function populateHome(home, environment, project) {
  const { HOME } = environment;
  await mkdir4(home, { recursive: true });
  const shown = [];
  for (const [path, variable] of LINKED) {
    const real = variable && environment[variable] || HOME && join9(HOME, path);
    if (!real || !isAbsolute2(real) || !existsSync3(real)) continue;
    await mkdir4(dirname2(join9(home, path)), { recursive: true });
    await symlink(real, join9(home, path));
    if (!isWithin(real, project)) shown.push(real);
  }
  await copyCorepackVersions(home, environment);
  for (const python of HOME ? await readdir2(join9(HOME, ".local/lib")).catch(() => []) : []) {
    const path = `.local/lib/${python}/site-packages`;
    const real = join9(HOME ?? "", path);
    if (!existsSync3(real)) continue;
    await mkdir4(join9(home, path), { recursive: true });
    await writeFile4(join9(home, path, "outside.pth"), `import site; site.addsitedir(${JSON.stringify(real)})
`);
    shown.push(real);
  }
  return shown;
}
async function copyCorepackVersions(home, environment) {
  const real = environment.COREPACK_HOME ?? join9(environment.HOME ?? "/", COREPACK_HOME);
  const versions = await readFile5(join9(real, COREPACK_VERSIONS)).catch(() => void 0);
  if (versions === void 0) return;
  await mkdir4(join9(home, COREPACK_HOME), { recursive: true });
  await writeFile4(join9(home, COREPACK_HOME, COREPACK_VERSIONS), versions);
}
function withInstalledPrograms(variables, home) {
  const folders = INSTALLED_PROGRAMS.map((folder) => join9(home, folder));
  const PATH = [variables.PATH ?? "/usr/bin:/bin", ...folders].join(delimiter2);
  return { PNPM_HOME: join9(home, PNPM_HOME), GEM_HOME: join9(home, ".gem"), ...variables, PATH };
}
function variablesToInstall(command) {
  return /\bnpm\b.* (-g|--global|--location=global|link)(\s|$)/.test(command) ? { npm_config_prefix: "~/.local" } : {};
}
function atHome(variables, home, root) {
  const kept = Object.entries(pickVariables(variables, Object.keys(variables))).filter(
    ([name, value]) => !REDIRECTING.includes(name) || value.startsWith(`${root}/`)
  );
  const { GEM_HOME, GEM_PATH } = variables;
  const gems = GEM_HOME && { GEM_HOME: join9(home, ".gem"), GEM_PATH: [GEM_HOME, GEM_PATH ?? ""].join(delimiter2) };
  return { ...gems, ...Object.fromEntries(kept), ...gems && { GEM_PATH: gems.GEM_PATH }, HOME: home };
}
async function usersWith(home) {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()].map(String);
  const users = (await readFile5("/etc/passwd", "utf8").catch(() => "")).split("\n").filter(Boolean);
  const own = users.find((line) => line.split(":")[2] === uid);
  const fields = (own ?? `ralph:x:${uid}:${gid}:::/bin/sh`).split(":").with(5, home);
  return `${[fields.join(":"), ...users.filter((line) => line !== own)].join("\n")}
`;
}

// src/workspace/sandbox/visible-paths.ts
import { existsSync as existsSync5 } from "node:fs";
import { realpath as realpath3, stat as stat3 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname as dirname4, join as join11, resolve as resolve3 } from "node:path";

// src/workspace/sandbox/toolchain-paths.ts
import { existsSync as existsSync4 } from "node:fs";
import { readdir as readdir3, readlink, realpath as realpath2, stat as stat2 } from "node:fs/promises";
import { basename, delimiter as delimiter3, dirname as dirname3, isAbsolute as isAbsolute3, join as join10, resolve as resolve2 } from "node:path";
var IN_HOME = [
  ...[".nvm", ".volta", ".fnm", ".asdf", ".pyenv", ".rbenv", ".rvm", ".sdkman/candidates", ".ghcup", ".swiftly"],
  ...[".bun/install/global", ".dotnet/tools", ".rubies", ".local/pipx/venvs", ".claude/local"],
  ...["uv/python", "uv/tools", "pipx/venvs", "pypoetry/venv", "mise", "fnm", "gem/ruby"].map(
    (p) => `.local/share/${p}`
  )
];
var NAMED_BY = [
  ...["RUNNER_TOOL_CACHE", "AGENT_TOOLSDIRECTORY", "NVM_DIR", "PYENV_ROOT", "VIRTUAL_ENV", "CONDA_PREFIX", "GOROOT"],
  ...["JAVA_HOME", "DOTNET_ROOT", "GEM_HOME", "GEM_PATH", "UV_PYTHON_INSTALL_DIR", "LD_LIBRARY_PATH"],
  ...["PKG_CONFIG_PATH", "SSL_CERT_FILE", "SSL_CERT_DIR", "GIT_SSL_CAINFO", "NODE_EXTRA_CA_CERTS"],
  "OPENCODE_CONFIG_DIR",
  "GRADLE_HOME",
  "ANDROID_HOME"
];
var BESIDE_BIN = ["lib", "lib64", "libexec", "include", "share", "ssl", "pyvenv.cfg"];
var WHOLE_INSTALLATIONS = { go: "pkg/tool", java: "lib/modules" };
async function toolchainPaths(environment, project) {
  const { HOME, PATH, CHROME_BIN } = environment;
  const pathsIn = (list = "") => list.split(delimiter3).filter(isAbsolute3).map((path) => resolve2(path)).filter((path) => !isWithin(path, project));
  const jdks = Object.keys(environment).filter((name) => /^JAVA_HOME_\d/.test(name));
  const folders = pathsIn(PATH);
  const linked = await Promise.all(folders.filter((folder) => !/^\/(usr\/)?s?bin\/?$/.test(folder)).map(linksIn));
  const programs = [...linked.flat(), process.execPath, ...pathsIn(CHROME_BIN)];
  return [
    ...HOME ? IN_HOME.map((path) => join10(HOME, path)) : [],
    ...[...NAMED_BY, ...jdks].flatMap((name) => pathsIn(environment[name])),
    ...folders.flatMap((folder) => [folder, ...companionsOf(folder, HOME)]),
    ...pathsIn(CHROME_BIN).map(dirname3),
    ...await programPaths(programs, HOME),
    ...(await Promise.all(folders.map(wholeInstallations))).flat().filter((root) => !HOME || !isWithin(HOME, root))
  ];
}
async function wholeInstallations(folder) {
  const roots = Object.entries(WHOLE_INSTALLATIONS).map(async ([program, marker]) => {
    const file = await realpath2(join10(folder, program)).catch(() => void 0);
    return file && existsSync4(resolve2(file, "../..", marker)) ? [resolve2(file, "../..")] : [];
  });
  return (await Promise.all(roots)).flat();
}
async function programPaths(words, home) {
  const found = await Promise.all(
    words.filter(isAbsolute3).map(async (file) => {
      if (!(await stat2(file).catch(() => void 0))?.isFile()) return [];
      return [file, ...[file, await realpath2(file)].flatMap((path) => companionsOf(dirname3(path), home))];
    })
  );
  return found.flat();
}
function companionsOf(folder, home) {
  const packages = /^.*?\/(node_modules(?=\/|$)|vendor(?=\/bin$))/.exec(folder);
  if (packages) return [packages[0]];
  const prefix = dirname3(folder);
  if (!["bin", "sbin"].includes(basename(folder)) || home && isWithin(resolve2(home), prefix)) return [];
  const names = BESIDE_BIN.filter((name) => name !== "share" || basename(prefix) !== ".local");
  return [folder, ...names.map((name) => join10(prefix, name))];
}
async function linksIn(folder) {
  const entries = await readdir3(folder, { withFileTypes: true }).catch(() => []);
  const links = entries.filter((entry) => entry.isSymbolicLink());
  const real = links.length > 0 ? await realpath2(folder) : folder;
  return Promise.all(links.map(async ({ name }) => resolve2(real, await readlink(join10(real, name)))));
}

// src/workspace/sandbox/visible-paths.ts
var SYSTEM_SECRETS = [
  ...["/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh", "/etc/ssl/private", "/etc/docker"],
  ...["/etc/kubernetes", "/etc/apt/auth.conf", "/etc/apt/auth.conf.d", "/opt/hca", "/opt/runner", "/opt/containerd"]
];
var RUNNER_FILES = [
  ...["RUNNER_TEMP", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"],
  "GITHUB_EVENT_PATH"
];
var NEVER_SHOWN = ["/proc", "/dev", "/run", "/var/run"];
async function visiblePaths(options, project) {
  const { environment } = options;
  const { HOME } = environment;
  const guarded = await realPaths([...options.hidden, ...Object.values(pickVariables(environment, RUNNER_FILES))]);
  const runner = await realPaths(runnerFolders(environment));
  const mixed = [...await realPaths([HOME ?? "/", tmpdir(), "/tmp", "/var/tmp", "/var/lib"]), ...runner];
  const isTooWide = (path) => mixed.some((folder) => isWithin(folder, path)) || NEVER_SHOWN.some((folder) => isWithin(path, folder) || isWithin(folder, path));
  const read = options.read.map((path) => resolve3(path.replace(/^~/, () => HOME ?? "/nonexistent")));
  for (const [index, path] of read.entries()) {
    const [real = path] = await realPaths([path]);
    const stats = await stat3(real).catch(() => void 0);
    const isRunners = runner.includes(dirname4(real)) && stats?.isFile();
    if (isTooWide(real) || isRunners || stats?.isSocket() || guarded.some((folder) => isWithin(real, folder)))
      throw new SetupError(
        `\`sandbox.read\` names ${options.read[index]}, which the sandbox never shows: it could expose a home, a socket, or the files of the runner or of Ralph. Name a narrower or another path.`
      );
  }
  const programs = await programPaths(
    options.programs.filter((word) => !isWithin(word, project)),
    HOME
  );
  const found = [.../* @__PURE__ */ new Set([...await toolchainPaths(environment, project), ...programs])];
  const safe = await Promise.all(found.map(async (path) => (await realPaths([path])).some(isTooWide) ? [] : [path]));
  return {
    shown: [...SYSTEM_PATHS, ...safe.flat(), ...options.folders, ...read],
    // A home can lie in a folder that is shown, as under /opt.
    hidden: [...SYSTEM_SECRETS, ...guarded, ...runner, ...HOME && !isSystems(HOME) ? [HOME] : []]
  };
}
function runnerFolders({ RUNNER_TEMP, RUNNER_WORKSPACE }) {
  const above = (path) => dirname4(path) === path ? [] : [path, ...above(dirname4(path))];
  const candidates = [process.execPath, RUNNER_TEMP ?? "/"].flatMap(above);
  const installed = candidates.filter((folder) => [".runner", ".credentials"].some((n) => existsSync5(join11(folder, n))));
  return [...installed, ...RUNNER_WORKSPACE ? [dirname4(RUNNER_WORKSPACE)] : []].filter((path) => !isSystems(path));
}
function isSystems(path) {
  return /^\/((usr\/)?s?bin|usr|etc|)\/?$/.test(path);
}
async function realPaths(paths) {
  return (await Promise.all(paths.map((path) => realpath3(path).catch(() => [])))).flat();
}

// src/workspace/sandbox/sandbox.ts
var SANDBOX_TMPDIR = "/run/tmp";
var GO_MODULES = "go-modules";
var WRITABLE = ["home", "tmp", "exchange", "lfs"];
var Sandbox = class _Sandbox {
  constructor(program, mounts, { scratch, project, network }, goModulesAt) {
    this.program = program;
    this.mounts = mounts;
    this.variables = goModulesAt ? { GOMODCACHE: goModulesAt } : {};
    this.#goModules = join12(scratch, GO_MODULES);
    this.#network = network;
    this.project = project.at;
    this.home = join12(scratch, "home");
    this.#snapshots = join12(scratch, "snapshots");
  }
  program;
  mounts;
  home;
  /** Where the copy appears. */
  project;
  /** What the caches' copies need in order to be found. */
  variables;
  #goModules;
  #snapshots;
  #network;
  /** Throws a SetupError unless a program has been seen to run confined in it. */
  static async open(options) {
    const { environment, scratch, project, network } = options;
    const program = process.platform === "linux" ? await findBubblewrap(environment) : void 0;
    if (program === void 0) throw noSandbox(await sandboxProblem(environment), options.disableHint);
    const [home, users] = [join12(scratch, "home"), join12(scratch, "passwd")];
    const writable = WRITABLE.map((name) => join12(scratch, name));
    await Promise.all([project.from, ...writable].map((folder) => mkdir5(folder, { recursive: true })));
    await writeFile5(users, await usersWith(home));
    const goModules = join12(scratch, GO_MODULES);
    const goModulesAt = options.copiesCaches ? await copyCaches(environment, { home, goModules, project: project.at }) : void 0;
    const own = [
      { from: scratch, at: scratch, writable: false },
      { from: users, at: await realpath4("/etc/passwd"), writable: false },
      ...writable.map((folder) => ({ from: folder, at: folder, writable: true })),
      { from: join12(scratch, "tmp"), at: SANDBOX_TMPDIR, writable: true },
      { ...project, writable: true },
      ...goModulesAt ? [{ from: goModules, at: goModulesAt, writable: true }] : [],
      ...network ? [{ from: network.folder, at: RELAY_FOLDER, writable: false }] : []
    ];
    const folders = [...options.folders, ...await populateHome(home, environment, project.at)];
    const view = await visiblePaths({ ...options, folders }, project.at);
    const mounts = [...network ? ["--unshare-net"] : [], ...await mountArguments({ ...view, own })];
    const problem = await probe(program, mounts);
    if (problem !== void 0) throw noSandbox(problem, options.disableHint);
    return new _Sandbox(program, mounts, options, goModulesAt);
  }
  confine(command) {
    if (!this.#network) return confined(this.program, this.mounts, command);
    const env = { ...command.env, ...this.#network.variables(command.env) };
    return confined(this.program, this.mounts, { ...command, env }, START_RELAY);
  }
  /** Like `confine`, for Ralph's own scripts, which alone may write the git directory that snapshots are taken with. */
  confineScript(command) {
    return confined(this.program, [...this.mounts, "--bind", this.#snapshots, this.#snapshots], command);
  }
  close() {
    return makeRemovable(this.home, this.#goModules);
  }
};
function noSandbox(problem, disableHint) {
  return new SetupError(`No sandbox is available here, and the agent must run in one. ${problem} ${disableHint}`);
}

// src/workspace/copy/agent-git.ts
import { lstat, utimes } from "node:fs/promises";
import { join as join13 } from "node:path";
var MAX_INDEX_BYTES = 512 * 1024 * 1024;
async function readIndex(folder, name) {
  const bytes = await readUntrusted(folder, name, MAX_INDEX_BYTES);
  if (!(bytes instanceof Buffer)) throw new Error("git left no usable index in the working copy.");
  return { bytes, seconds: Math.floor((await lstat(join13(folder, name))).mtimeMs / 1e3) };
}
async function writeAgentGit(root, files, index) {
  await removeUntrusted(root, ".git");
  for (const [path, content] of Object.entries({ ...files, index: index.bytes }))
    await writeUntrusted(root, `.git/${path}`, content);
  await utimes(join13(root, ".git/index"), index.seconds, index.seconds);
}

// src/workspace/copy/copy-scripts.ts
var ADOPT = 'git read-tree "$1" && { git update-index -q --refresh >/dev/null || true; }';
var LIST = 'git ls-files -z --others --exclude-standard "$@" >"$RALPH_PATHS"';
var UPDATE_TRACKED = `changes=$(git add --update --verbose --ignore-errors) || [ $? = 1 ] || exit
[ -z "$changes" ] || echo changed`;
var UPDATE = `${UPDATE_TRACKED}
${LIST}`;
var UNCONVERT = `for path; do
  [ -f "$path" ] && [ ! -L "$path" ] && old=$(git rev-parse "$0:$path") || continue
  [ -x "$path" ] && mode=100755 || mode=100644
  [ "$(git hash-object --no-filters -- "$path")" = "$old" ] || continue
  git update-index --cacheinfo "$mode,$old,$path" && echo "took back $path" >&2
done`;
var NEW_OBJECTS = `echo "$tree"
git diff-tree -r -t --no-renames --diff-filter=d "$1" "$tree" | while read -r _ mode _ object _; do
  [ "$mode" = 160000 ] || echo "$object"
done`;
var SNAPSHOT = `[ ! -s "$RALPH_PATHS" ] ||
  git --literal-pathspecs add --ignore-errors --pathspec-from-file="$RALPH_PATHS" --pathspec-file-nul || [ $? = 1 ] || exit
! grep -qsF .gitattributes "$GIT_DIR/index" ||
  git diff-index --cached --name-only -z --diff-filter=M "$1" | xargs -0 sh -c '${UNCONVERT}' "$1"
tree=$(git write-tree) || exit
[ "$tree" = "$1" ] || { ${NEW_OBJECTS}; } | git pack-objects -q --local --stdout >"$2" || exit
echo "$tree"`;
var MESSAGES = 'git --git-dir=.git log --no-show-signature --reverse --format=%B --max-count=20 "$1..HEAD" 2>/dev/null || true';
var RESET = `if [ "$1" != "$2" ] || [ -n "$(git diff-files --quiet --ignore-submodules=dirty 2>&1 || echo differs)" ]; then
  git read-tree --reset -u "$1" && echo rewritten || exit
fi
set --
${LIST}`;
var INDEX_OF = 'git read-tree --reset --index-output="$GIT_DIR/$2" "$1"';
var REMOVE = 'xargs -0 rm -rf -- <"$RALPH_PATHS"';
var REMOVE_OLDER = `xargs -0 sh -c 'for path; do
  [ -n "$(find "./$path" -newer "$0" | head -n 1)" ] || { rm -rf "./$path" && printf "%s\\n" "$path"; }
done; true' "$1" <"$RALPH_PATHS"`;
var LIST_NEWER = `find . -type d \\( -name '.?*' -o -name node_modules -o -name vendor -o -name venv -o -name target \\) -prune \\
  -o -type f -newer "$1" -print0 >"$RALPH_PATHS" 2>/dev/null || true`;
var PRUNE = 'xargs -0 rmdir -- <"$RALPH_PATHS" 2>/dev/null || true';

// src/workspace/copy/run-script.ts
var TIMEOUT_SECONDS2 = 600;
var MAX_LINES = 500;
var MAX_LINE_CHARACTERS = 1e3;
async function runScript(script, args, { cwd, env, sandbox }) {
  const command = { file: "/bin/sh", args: ["-c", script, "sh", ...args], cwd, env };
  const lines = [];
  const { how, code, stderrTail } = await supervise(sandbox?.confineScript(command) ?? command, {
    timeoutSeconds: TIMEOUT_SECONDS2,
    isTrusted: true,
    onLine(line, stream) {
      if (stream === "stdout" && lines.length < MAX_LINES) lines.push(line.slice(0, MAX_LINE_CHARACTERS));
    }
  });
  if (code === 0) return { lines, isQuiet: stderrTail === "" };
  const cause = how === "timeout" ? `It did not end within ${TIMEOUT_SECONDS2} seconds.` : stderrTail || "It was killed.";
  throw new Error(`git failed in the working copy: ${cause}`);
}

// src/workspace/copy/shared-objects.ts
import { mkdir as mkdir6 } from "node:fs/promises";
import { join as join14 } from "node:path";
var SharedObjects = class {
  constructor(git, directory) {
    this.git = git;
    this.directory = directory;
  }
  git;
  directory;
  #shared = [];
  #boundaries = "";
  /** Adds these commits, with their history, and trees. */
  async add(objects) {
    const boundaries = (await shallowBoundaries(this.git)).join();
    if (boundaries !== this.#boundaries) this.#shared = [];
    this.#boundaries = boundaries;
    const wanted = [...new Set(objects)].filter((object2) => !this.#shared.includes(object2));
    if (wanted.length === 0) return;
    const packs = join14(this.directory, "pack");
    await mkdir6(packs, { recursive: true });
    const input = [...wanted, ...this.#shared.map((object2) => `^${object2}`)].map((line) => `${line}
`).join("");
    const env = {
      GIT_OBJECT_DIRECTORY: this.directory,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join14(this.git.directory, "objects"))
    };
    const flags = ["-q", "--revs", "--non-empty", "--window=0", "--delta-base-offset", "--missing=allow-any"];
    await this.git.text(["pack-objects", ...flags, join14(packs, "pack")], { input, env });
    this.#shared.push(...wanted);
  }
};

// src/workspace/copy/working-copy.ts
var MAX_PACK_BYTES = 200 * 1024 * 1024;
var MAX_LIST_BYTES = 16 * 1024 * 1024;
var MAX_NESTING = 5;
var WorkingCopy = class _WorkingCopy {
  constructor(options, shared, template) {
    this.options = options;
    this.shared = shared;
    this.root = options.root;
    this.lfs = options.lfs;
    this.isSandboxed = options.sandbox !== void 0;
    this.seenAt = options.sandbox?.project ?? options.root;
    this.#template = template;
    this.exchange = join15(options.scratch, "exchange");
    this.temporary = options.sandbox ? SANDBOX_TMPDIR : join15(options.scratch, "tmp");
  }
  options;
  shared;
  /** Where the supervisor finds it. */
  root;
  /** Where its programs find it. */
  seenAt;
  /** A folder beside the project for prompts, emitted events and packs. */
  exchange;
  /** Its programs' `$TMPDIR`. */
  temporary;
  /** Whether its git turns files into Git LFS pointers. */
  lfs;
  isSandboxed;
  #baseline = new Baseline();
  /** The files of the agent's `.git` that never change. */
  #template;
  #submodules = [];
  #tree = "";
  #head = "";
  /** How many commands have been made for the copy. */
  #commandsMade = 0;
  /** What is known to be in order, so that a reset can skip it: the index holds `#tree`, the files do, `.git` is new. */
  #known = { index: false, files: false, git: false };
  /** An index for `#head`, kept until the files are rewritten. */
  #headIndex;
  /** Copies the checkout. Call `reset` before anything runs in it. */
  static async create(options) {
    const { git, checkout, root, scratch } = options;
    const shared = options.sandbox && new SharedObjects(git, join15(scratch, "objects"));
    const places = {
      objects: shared?.directory ?? join15(git.directory, "objects"),
      excludesFile: join15(scratch, "excluded"),
      lfsStorage: options.lfs ? join15(scratch, "lfs") : void 0
    };
    const template = await writeTemplate(join15(scratch, "snapshots"), { ...options, ...places });
    const copy2 = new _WorkingCopy(options, shared, template);
    const folders = [root, copy2.exchange, join15(scratch, "tmp"), join15(scratch, "bin")];
    await Promise.all(folders.map((folder) => mkdir7(folder, { recursive: true })));
    await installTool(join15(scratch, "bin"), options.agentTool);
    await copy2.#exclude([...options.excluded, ...checkout?.untracked ?? []]);
    if (!checkout) return copy2;
    await copyFiles(checkout.from, root);
    await copy2.#detach(checkout.untracked.filter((path) => path.endsWith("/")));
    if (await git.resolve(`${checkout.head}^{commit}`)) {
      await copy2.share([checkout.head]);
      await copy2.#detach(await submodulesOf(git, checkout.head));
      await copy2.#script(ADOPT, [checkout.head]);
    }
    return copy2;
  }
  /** The command that runs a program in the copy. */
  commandFor(file, args, env = {}) {
    this.#commandsMade++;
    this.#known = { ...this.#known, files: false, git: false };
    const command = { file, args, ...this.#environmentWith(env) };
    return this.options.sandbox?.confine(command) ?? command;
  }
  /** Lets the agent's git see these commits and trees. Without a sandbox it sees all of the supervisor's. */
  async share(objects) {
    await this.shared?.add(objects);
  }
  #environmentWith(env) {
    const { scratch, variables } = this.options;
    const PATH = [join15(scratch, "bin"), variables.PATH].filter(Boolean).join(delimiter4);
    const own = { PATH, PWD: this.seenAt, TMPDIR: this.temporary, GIT_TERMINAL_PROMPT: "0" };
    return { cwd: this.seenAt, env: { ...variables, ...own, ...env } };
  }
  /** Takes the files as they are into the supervisor's repository. */
  async snapshot() {
    if (!await hasUntrusted(this.root, ".git/modules")) await this.#detach(this.#submodules);
    const wasIndexed = this.#known.index;
    this.#known = { ...this.#known, index: false, files: false };
    const updated = await this.#list(UPDATE);
    let added = updated.paths;
    for (let depth = 0; depth < MAX_NESTING && await this.#flatten(added); depth++)
      added = (await this.#list(LIST)).paths;
    const isSame = wasIndexed && updated.lines.length === 0 && added.length === 0;
    const isWhole = isSame || await this.#take(added);
    this.#known = { ...this.#known, index: true, files: isWhole && updated.isQuiet };
    const log = (await this.#script(MESSAGES, [this.#head])).lines;
    return { tree: this.#tree, message: log.join("\n").trim() || void 0 };
  }
  /** Makes `#tree` of the index and these new files, and receives its objects. Tells whether git took them as they are. */
  async #take(added) {
    await removeUntrusted(this.exchange, "pack");
    const { lines, isQuiet } = await this.#script(SNAPSHOT, [this.#tree, join15(this.exchange, "pack")], added);
    const [tree = ""] = lines;
    if (!/^[0-9a-f]{40,64}$/.test(tree)) throw new Error("The snapshot of the working copy named no tree.");
    if (tree !== this.#tree) {
      const pack = await readUntrusted(this.exchange, "pack", MAX_PACK_BYTES);
      if (pack === "too large") throw new Error(`The agent's changes exceed the limit of ${MAX_PACK_BYTES >> 20} MB.`);
      await this.options.git.text(["unpack-objects", "-q", "--strict"], { input: pack ?? "" });
    }
    this.#tree = tree;
    return isQuiet;
  }
  /** Makes the files equal `tree`, with `head` checked out beneath them. Ignored files and the baseline stay. */
  async reset(tree, head) {
    const isFirst = this.#head === "";
    const others = await this.#checkOut(tree, head);
    if (isFirst) await this.#keep(others);
    else if (others.length > 0) {
      const folders = [...new Set(others.map(String).flatMap(foldersOf))].sort().reverse();
      const innermostFirst = folders.map((folder) => Buffer.from(folder));
      await this.#script(REMOVE, [], others);
      if (folders.length > 0) await this.#script(PRUNE, [], innermostFirst);
    }
    this.#known.files = true;
  }
  /** Like `reset`, for a look at another tree: files that only the present one ignores stay too. */
  async visit(tree, head) {
    await this.#checkOut(tree, head);
  }
  /** If `setUp` runs anything, its new files join the baseline and its changes to tracked files are taken back. */
  async ignoringNewFiles(setUp) {
    const before = this.#commandsMade;
    const result = await setUp();
    if (this.#commandsMade !== before) await this.#keep(await this.#checkOut(this.#tree, this.#head));
    return result;
  }
  /** Takes back changes to tracked files since the last reset or visit, and returns their paths. New files stay. */
  async restoreTracked() {
    const tree = this.#tree;
    this.#known = { ...this.#known, index: false, files: false };
    const { lines } = await this.#script(UPDATE_TRACKED, []);
    if (lines.length === 0) {
      this.#known.index = true;
      return [];
    }
    await this.#take([]);
    const changes = await changesBetween(this.options.git, tree, this.#tree);
    await this.#checkOut(tree, this.#head);
    return changes.map(({ path }) => path);
  }
  /** The files that are neither tracked nor ignored, and the folders that hold only such files. */
  async untracked() {
    const files = (await this.#list(LIST)).paths.map(String);
    const entries = files.length > 0 ? await this.#untrackedByFolder() : [];
    return { files, folders: entries.filter((path) => path.endsWith("/")) };
  }
  /** The outermost folders that git ignores, each ending in a slash. */
  async ignoredFolders() {
    return (await this.ignored()).filter((path) => path.endsWith("/"));
  }
  /** The files and outermost folders that git ignores. */
  async ignored() {
    return (await this.#list(LIST, ["--ignored", "--directory"])).paths.map(String);
  }
  async writtenSinceMark() {
    const { paths } = await this.#list(LIST_NEWER, [join15(this.exchange, "mark")]);
    return paths.map((path) => posix.normalize(String(path)));
  }
  markTime() {
    return writeUntrusted(this.exchange, "mark", String(Date.now()));
  }
  /** Removes those of the folders in which nothing was written since `markTime`, and returns them. */
  async removeUnchangedSinceMark(folders) {
    if (folders.length === 0) return [];
    const paths = folders.map((folder) => Buffer.from(folder));
    return (await this.#script(REMOVE_OLDER, [join15(this.exchange, "mark")], paths)).lines;
  }
  async #untrackedByFolder() {
    return (await this.#list(LIST, ["--directory", "--no-empty-directory"])).paths.map(String);
  }
  /** Returns the files that are left over. */
  async #checkOut(tree, head) {
    const { git } = this.options;
    const known = this.#known;
    const hasFiles = known.files && tree === this.#tree;
    if (hasFiles && known.git && head === this.#head) return [];
    this.#known = { index: false, files: false, git: false };
    await this.share(hasFiles ? [head] : [head, tree]);
    if (head !== this.#head) this.#submodules = await submodulesOf(git, tree);
    await this.#detach(this.#submodules);
    const reset = hasFiles ? void 0 : await this.#list(RESET, [tree, known.index ? this.#tree : ""]);
    if (head !== this.#head || reset?.lines.length) this.#headIndex = void 0;
    this.#tree = tree;
    this.#head = head;
    const boundaries = await shallowBoundaries(git);
    const shallow = boundaries.length > 0 && { shallow: `${boundaries.join("\n")}
` };
    const files = { ...this.#template, [`refs/heads/${this.options.branch}`]: `${head}
`, ...shallow };
    await writeAgentGit(this.root, files, await this.#indexOfHead());
    const others = reset?.paths ?? [];
    this.#known = { index: true, files: others.length === 0, git: true };
    return others;
  }
  async #indexOfHead() {
    const snapshots = join15(this.options.scratch, "snapshots");
    if (this.#tree === await this.options.git.treeOf(this.#head))
      this.#headIndex = await readIndex(snapshots, "index");
    if (this.#headIndex) return this.#headIndex;
    await this.#script(INDEX_OF, [this.#head, "head-index"]);
    this.#headIndex = await readIndex(snapshots, "head-index");
    return this.#headIndex;
  }
  async #keep(files) {
    const entries = files.length > 0 ? await this.#untrackedByFolder() : [];
    const many = files.length > MAX_UNTRACKED_LISTED;
    await this.#exclude(many ? entries : [...entries.filter(isDependencyFolder), ...files.map(String)]);
  }
  async #exclude(paths) {
    this.#baseline.add(paths);
    await writeUntrusted(this.options.scratch, "excluded", this.#baseline.toPatterns());
  }
  /** Makes plain folders of these repositories. A submodule's `.git` points into a git directory that does not last. */
  async #detach(folders) {
    for (const folder of folders) await removeUntrusted(this.root, join15(folder, ".git"));
  }
  /** A repository that a scaffolding tool began holds the agent's own files. A clone does not, and stays out. */
  async #flatten(paths) {
    const begun = [];
    for (const folder of paths.map(String).filter((path) => path.endsWith("/"))) {
      const config = await readUntrusted(this.root, `${folder}.git/config`, MAX_CONFIG_BYTES);
      if (config instanceof Buffer && !config.includes("[remote ")) begun.push(folder);
    }
    await this.#detach(begun);
    return begun.length > 0;
  }
  /** The paths that a script lists, less the baseline. They are bytes, since a name need not be UTF-8. */
  async #list(script, args = []) {
    const printed = await this.#script(script, args);
    const listed = await readUntrusted(this.exchange, "paths", MAX_LIST_BYTES);
    if (listed === "too large") throw new Error("The working copy has too many new files. Add them to `.gitignore`.");
    const paths = splitAtNul(listed ?? Buffer.alloc(0)).filter((path) => !this.#baseline.covers(String(path)));
    return { ...printed, paths };
  }
  async #script(script, args, paths = []) {
    await writeUntrusted(this.exchange, "paths", Buffer.concat(paths.flatMap((path) => [path, Buffer.of(0)])));
    const { scratch, sandbox } = this.options;
    const place = this.#environmentWith({
      GIT_DIR: join15(scratch, "snapshots"),
      GIT_WORK_TREE: this.seenAt,
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_CONFIG_NOSYSTEM: "1",
      LC_ALL: "C",
      RALPH_PATHS: join15(this.exchange, "paths")
    });
    return runScript(script, args, { ...place, sandbox });
  }
};

// src/workspace/gates/runner.ts
import { existsSync as existsSync6 } from "node:fs";
import { join as join16 } from "node:path";

// src/config/detect/dependency-files.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var MANIFESTS_AND_LOCKFILES = [
  "{package,package-lock,npm-shrinkwrap}.json",
  "pnpm-{lock,workspace}.yaml",
  "{yarn,bun,deno,Cargo,uv,poetry,pdm,mix,composer}.lock",
  "bun.lockb",
  "deno.{json,jsonc}",
  "{Cargo,pyproject}.toml",
  "go.{mod,sum,work}",
  "setup.{py,cfg}",
  "*requirements*.{txt,in}",
  "requirements/*.{txt,in}",
  "{Gemfile,Pipfile}{,.lock}",
  "*.gemspec",
  "composer.json",
  "mix.exs",
  "pom.xml",
  "{build,settings}.gradle{,.kts}",
  "*.{csproj,fsproj,vbproj}",
  "{Directory.Packages.props,packages.lock.json}"
];
var matches = (0, import_picomatch.default)(
  MANIFESTS_AND_LOCKFILES.map((pattern) => `**/${pattern}`),
  { dot: true }
);
function isDependencyFile(path) {
  return matches(path);
}

// src/workspace/gates/excerpt.ts
import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

// src/loop/gates/failure-lines.ts
var NOISE = [
  /^(ok\b|[✓✔√]|PASS(ED)?\b|--- PASS|=== (RUN|PAUSE|CONT)|# Subtest)|(\.\.\. ok|\bPASSED|\bPassed)\b[^a-z]*(ms|s|sec)?\)?$/,
  /^(\[\w+\] |go: |npm )?(download|fetch|compil|check|resolv|updat|install|build|link|lock|restor|collect)(ing|ed)\b(?!.*\b(error|fail))/i,
  /^(progress:|packages: |npm (warn|notice)\b|(added|audited) \d+ packages|\[ *\d+%\]|-- [A-Z])/i,
  /\bcache (hit|miss)\b|\b(UP-TO-DATE|FROM-CACHE)$/,
  // Stack frames, rows of coverage, and a row of dots with one for each test.
  /^at \S.*[:(]|\|\s*[\d.]+\s*\|\s*[\d.]+\s*\||^(\S+ )?[.FEsxSIR]+ *(\[ *\d+%\]|\d+ \/ \d+ \( *\d+%\))$|^[.FEsxSIR*]+$/
];
var VARYING = [
  /(?:\/(?:private\/)?var\/folders|[\w./-]*\/_?te?mp)\/[^\s'":)]*/gi,
  /\d{4}[-/]\d\d[-/]\d\d(?:[T_ ][\d:_.,]+Z?)?|\b\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\b/g,
  /\(?\b(?:\d+(?:[.,]\d+)? ?(?:[nuµm]?s|m|h|secs?|(?:milli)?seconds?|mins?|minutes?)(?![a-z]) ?)+\)?/gi,
  /\b(?:duration\w*|time|elapsed|took|memory|pid|process|worker|thread|goroutine|port|seed|line)\W{0,3}\d[\d.]*/gi,
  /\b0x[\da-f]+|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b|\b\d{9,}\b/gi,
  // Lines and columns, ports, and process ids.
  /(?<=[\w\]]):\d+(?::\d+)?|\(\d+,\d+\)|\[\d+\]|==\d+==|(?<=' )\(\d+\)|^>? ?\d+ ?\|/g,
  // Tests are numbered in the order they ran, and a story adds some that pass.
  /(?<=^not ok )\d+|^\d+\)|^1\.\.\d+$|\[\d+\/\d+\]|(?<=fail\w* .*)\(\d+\)$/g,
  /\b\d+ (?:passed|passing|pass|total|tests?|items?|files?|examples?|assertions?)\b(?! (?:fail|with|ha))/gi,
  /\b(?:pass|passed|total|tests|tests run|suites|assertions|out of):? +\d+/gi
];
function stableLine(line) {
  const text = line.trim();
  if (NOISE.some((pattern) => pattern.test(text))) return void 0;
  const masked = VARYING.reduce((rest, pattern) => rest.replace(pattern, " "), text);
  const stable = masked.replace(/([=_─⎯-])\1+/g, "$1").replace(/\s+/g, " ").trim();
  return /[\p{L}\p{N}]/u.test(stable) ? stable : void 0;
}

// src/workspace/gates/excerpt.ts
var LINE_LIMIT = 400;
var TAIL_LINES = 30;
var FINDING_LINES = 50;
var LINES_AFTER_FINDING = 12;
var LINES_COMPARED = 2e4;
var EXCERPT_LIMIT = 5e3;
var FINDING = /\b(error|errors|fail|failed|failure|not ok|panic|panicked|traceback|exception|assert\w*)\b|Error\b|[✖✗×●]/i;
var PASSING = /^\s*(ok\b|[✓✔]|PASS\b|# Subtest)|\.\.\. ok$/;
var Excerpt = class {
  #findings = [];
  #tail = [];
  #lines = 0;
  #following = 0;
  add(line) {
    const text = stripVTControlCharacters(line.slice(0, LINE_LIMIT));
    if (text.trim() === "") return;
    const entry = { index: this.#lines++, text };
    if (FINDING.test(text) && !PASSING.test(text)) {
      const above = this.#following > 0 ? void 0 : this.#tail.at(-1);
      if (above && !PASSING.test(above.text) && this.#findings.length < FINDING_LINES) this.#findings.push(above);
      this.#following = LINES_AFTER_FINDING + 1;
    }
    if (this.#following-- > 0 && this.#findings.length < FINDING_LINES) this.#findings.push(entry);
    if (this.#tail.push(entry) > TAIL_LINES) this.#tail.shift();
  }
  toString() {
    const kept = [.../* @__PURE__ */ new Set([...this.#findings, ...this.#tail])].sort((a, b) => a.index - b.index);
    const lines = kept.flatMap(({ index, text }, i) => index === (kept[i - 1]?.index ?? -1) + 1 ? text : ["\u2026", text]);
    return trimMiddle(lines.join("\n"), EXCERPT_LIMIT);
  }
};
var LineDigests = class {
  #lines = [];
  #count = 0;
  /** Of a very long output, the end is kept. */
  add(line) {
    this.#lines[this.#count++ % LINES_COMPARED] = line.slice(0, LINE_LIMIT);
  }
  /** Each repeat of a line has its own digest, so that one error fewer of the same wording shows. */
  list() {
    const seen = /* @__PURE__ */ new Map();
    return this.#lines.flatMap((line) => {
      const stable = stableLine(stripVTControlCharacters(line));
      if (stable === void 0) return [];
      const repeat = (seen.get(stable) ?? 0) + 1;
      seen.set(stable, repeat);
      return createHash("sha256").update(`${repeat} ${stable}`).digest("base64url").slice(0, 8);
    });
  }
};

// src/workspace/gates/run-check.ts
async function runCheck(gate, placed, options) {
  const { name, command, timeoutSeconds } = gate;
  const { input, signal, observe } = options;
  const cwd = folderOf(gate);
  const started = performance.now();
  const excerpt = new Excerpt();
  const digests = new LineDigests();
  const onLine = (line) => {
    excerpt.add(line);
    digests.add(line);
  };
  observe({ type: "gate.started", name, command, cwd });
  const exit = await supervise(placed, { input, timeoutSeconds, signal, onLine });
  const passed = exit.how === "exited" && exit.code === 0;
  if (!passed && gate.advice) onLine(gate.advice);
  if (exit.how === "timeout") onLine(`[ended at its time limit of ${timeoutSeconds} s]`);
  else if (exit.how === "aborted") onLine("[interrupted]");
  else if (!passed) onLine(`[exit code ${exit.code ?? "none"}]`);
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  const result = { name, status: passed ? "passed" : "failed", seconds, ...await options.inspect?.() };
  const output = passed ? "" : excerpt.toString();
  observe({ type: "gate.ended", ...result, output });
  return { result, failure: passed ? void 0 : { name, command, cwd, output, lines: digests.list() } };
}

// src/workspace/gates/runner.ts
var SETUP_TIMEOUT_SECONDS = 1800;
var PASSES_KEPT = 100;
var PATHS_REPORTED = 10;
var IN_FOLDER = `root=$(pwd -P)
cd "./$1" 2>/dev/null && case $(pwd -P)/ in "$root"/*) exec /bin/sh -c "$2" ;; esac
printf 'The cwd of this gate, %s, is not a folder in the project.\\n' "$1" >&2
exit 1`;
var GateRunner = class {
  /** `checkedOut` is the commit that the user's own set-up steps saw. */
  constructor(checks, where, observe) {
    this.observe = observe;
    this.gates = withFoldersInNames(checks.gates);
    this.setup = checks.setup;
    this.#git = where.git;
    this.copy = where.copy;
    const present = checks.installedAt !== void 0 && existsSync6(join16(where.copy.root, checks.installedAt));
    this.#installed = present ? where.checkedOut : void 0;
  }
  observe;
  gates;
  setup;
  #git;
  copy;
  /** The tree whose dependencies are installed. */
  #installed;
  /** Runs the set-up command if `tree`, which the copy must hold, declares other dependencies than are installed. */
  async install(tree, signal) {
    const command = this.setup;
    if (command === void 0 || tree === this.#installed) return void 0;
    const current = this.#installed && !await this.#dependenciesDiffer(this.#installed, tree);
    const failure = current ? void 0 : await this.runSetup(command, signal);
    this.#installed = failure ? void 0 : tree;
    return failure;
  }
  async runSetup(command, signal) {
    const setup = { name: "setup", command, timeoutSeconds: SETUP_TIMEOUT_SECONDS };
    return (await runCheck(setup, this.#commandFor(setup), { signal, observe: this.observe })).failure;
  }
  /**
   * Runs the gates on `tree`, which the copy must hold, until one fails. `keepGoing` runs the rest too, unless it was
   * the set-up command that failed. A failure is never remembered, nor is a pass that changed tracked files.
   */
  async check(tree, remembered, signal, { keepGoing = false } = {}) {
    const lastToRun = this.gates.findLastIndex((gate) => !remembered.includes(this.#keyOf(gate, tree)));
    const passes = new Set(remembered);
    const results = [];
    const failures = [];
    const rewrites = [];
    for (const [index, gate] of this.gates.entries()) {
      const { name, command, cwd } = gate;
      if (index > lastToRun) {
        results.push({ name, status: "remembered", seconds: 0 });
        continue;
      }
      const broken = await this.install(tree, signal);
      if (broken) {
        results.push({ name: broken.name, status: "failed", seconds: 0 });
        failures.push(broken);
        break;
      }
      const { result, failure, paths } = await this.#run(gate, signal);
      results.push(result);
      if (failure) failures.push(failure);
      if (paths.length > 0) rewrites.push({ name, command, cwd, paths });
      if (failure || paths.length > 0) passes.delete(this.#keyOf(gate, tree));
      else passes.add(this.#keyOf(gate, tree));
      if (failure && (!keepGoing || signal.aborted)) break;
    }
    return { results, failures, rewrites, passes: [...passes].slice(-PASSES_KEPT) };
  }
  hasPassed(tree, remembered) {
    return this.gates.every((gate) => remembered.includes(this.#keyOf(gate, tree)));
  }
  /** Kept among the passes once these gates have passed on some base, and changed and left nothing. */
  get soundKey() {
    return digestOf(this.gates.map((gate) => this.#keyOf(gate, "any base")));
  }
  /** Stored passes have no folder in the key of a gate at the root. */
  #keyOf(gate, tree) {
    const folder = folderOf(gate);
    return digestOf([tree, gate.command, gate.timeoutSeconds, this.setup, ...folder ? [folder] : []]);
  }
  /** Runs one gate, and restores the tracked files that it changed. Those are `paths`. */
  async #run(gate, signal) {
    let paths = [];
    const inspect = async () => {
      paths = await this.copy.restoreTracked();
      return paths.length > 0 ? { rewrote: { paths: paths.slice(0, PATHS_REPORTED), count: paths.length } } : {};
    };
    const checked = await runCheck(gate, this.#commandFor(gate), { signal, observe: this.observe, inspect });
    return { ...checked, paths };
  }
  #commandFor(gate) {
    const folder = folderOf(gate);
    const args = folder ? [IN_FOLDER, "sh", folder, gate.command] : [gate.command];
    const installing = this.copy.isSandboxed ? variablesToInstall(gate.command) : {};
    return this.copy.commandFor("/bin/sh", ["-c", ...args], { ...installing, CI: "true" });
  }
  async #dependenciesDiffer(from, to) {
    return (await changesBetween(this.#git, from, to)).some(({ path }) => isDependencyFile(path));
  }
};
function outputsKey(tree) {
  return digestOf([tree, "outputs"]);
}
function digestOf(parts) {
  return sha256(JSON.stringify(parts), 24);
}

// src/workspace/gates/clean-runner.ts
var FOLDERS_NAMED = 10;
var CleanGateRunner = class extends GateRunner {
  /** The ignored folders that came with the checkout, or from the set-up command. */
  #installedFolders;
  async install(tree, signal) {
    this.#installedFolders ??= new Set(await this.copy.ignoredFolders());
    return this.copy.ignoringNewFiles(() => super.install(tree, signal));
  }
  async runSetup(command, signal) {
    const before = new Set(await this.copy.ignoredFolders());
    const failure = await super.runSetup(command, signal);
    for (const folder of await this.copy.ignoredFolders()) if (!before.has(folder)) this.#installedFolders?.add(folder);
    return failure;
  }
  /**
   * Ignored folders outlast a run of the gates, which keeps builds fast. A linter may then trip over a `dist/` that it
   * never sees in CI. So a folder that a failure names, and that this run did not write to, is removed for a second try.
   */
  async check(...args) {
    const [, , signal] = args;
    await this.copy.markTime();
    const run = await super.check(...args);
    if (run.failures.length === 0 || signal.aborted) return run;
    const words = run.failures.flatMap(({ output }) => output.match(/[^\s/'"`([]+\//g) ?? []);
    const isNamed = (folder) => words.some((word) => `/${folder}`.endsWith(`/${word}`));
    const isInstalled2 = (folder) => isDependencyFolder(folder) || this.#installedFolders?.has(folder) === true;
    const suspects = (await this.copy.ignoredFolders()).filter((folder) => isNamed(folder) && !isInstalled2(folder));
    const removed = await this.copy.removeUnchangedSinceMark(suspects);
    if (removed.length === 0) return run;
    const text = `An earlier build left ${formatList(removed, FOLDERS_NAMED, JSON.stringify)}, which the failure names. The gates run again without it.`;
    this.observe({ type: "agent.notice", text });
    return super.check(...args);
  }
};

// src/workspace/sandbox/variables.ts
var ORDINARY_VARIABLES = [
  ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TZ", "CI"],
  ...["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH", "PKG_CONFIG_PATH"],
  ...["PNPM_HOME", "COREPACK_HOME", "NVM_DIR", "PLAYWRIGHT_BROWSERS_PATH", "CHROME_BIN"],
  ...["CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "GOROOT", "GOPATH", "GOTOOLCHAIN"],
  ...["VIRTUAL_ENV", "PYENV_ROOT", "CONDA_PREFIX", "JAVA_HOME", "DOTNET_ROOT", "GEM_HOME", "GEM_PATH"],
  ...NETWORK_VARIABLES
];
var SET_UP_VARIABLES = [
  /^(JAVA_HOME_\d+_\w+|GRADLE_HOME|ANDROID_(HOME|SDK_ROOT|NDK_HOME))$/,
  /^(UV_PYTHON|pythonLocation|Python[23]?_ROOT_DIR)$/,
  /^DOTNET_(NOLOGO|CLI_TELEMETRY_OPTOUT|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE)$/,
  /^COMPOSER_(NO_INTERACTION|NO_AUDIT|PROCESS_TIMEOUT)$/,
  /^(CARGO_INCREMENTAL|RUSTFLAGS)$/
];
var JOB_NAMES = /^(INPUT_|ACTIONS_|(GH|GITHUB)_(ENTERPRISE_)?TOKEN$|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
var JOB_SECRETS = [
  ...["GITHUB_TOKEN", "GH_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_ENTERPRISE_TOKEN"],
  ...["INPUT_GITHUB-TOKEN", "INPUT_PRIVATE-KEY", "INPUT_SSH-SIGNING-KEY"],
  ...["ACTIONS_ID_TOKEN_REQUEST_TOKEN", "ACTIONS_RUNTIME_TOKEN"]
];
var INSTALLATION_TOKEN = /(?<![a-zA-Z0-9])ghs_[\w-]{20,}(?:\.[\w-]{10,}){0,2}|eC1hY2Nlc3MtdG9rZW46Z2hzX[\w+/]{20,}=*/g;
function ordinaryVariables(environment, listed) {
  const exported = Object.keys(environment).filter((name) => SET_UP_VARIABLES.some((pattern) => pattern.test(name)));
  return pickVariables(environment, [...ORDINARY_VARIABLES, ...exported, ...listed]);
}
function jobSecrets(environment) {
  return Object.values(pickVariables(environment, JOB_SECRETS)).map((secret) => secret.trim());
}
function withoutJobAccess(environment) {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !whyWithheld(environment, name)));
}
function withheldNotice(environment, names) {
  const reasons = [...new Set(names)].flatMap((name) => {
    const why = environment[name] && whyWithheld(environment, name);
    return why ? `${name} (${why})` : [];
  });
  if (reasons.length === 0) return void 0;
  return `The sandbox is not given ${reasons.join(", ")}, which would let it act as this job or on GitHub.`;
}
function whyWithheld(environment, name) {
  if (JOB_NAMES.test(name)) return "the job\u2019s own";
  const value = environment[name] ?? "";
  const source = JOB_SECRETS.find((other) => {
    const secret = environment[other]?.trim() ?? "";
    return secret.length >= 8 && value.includes(secret);
  });
  if (source) return `it holds ${source.replace(/^INPUT_(.*)/, (_, input) => `the input ${input.toLowerCase()}`)}`;
  return value.match(INSTALLATION_TOKEN) ? "it holds an installation token, such as the job\u2019s" : void 0;
}

// src/engine/load-instructions.ts
import { join as join18 } from "node:path";

// src/agents/instructions/library.ts
var import_yaml = __toESM(require_dist(), 1);
import { mkdir as mkdir8, writeFile as writeFile6 } from "node:fs/promises";
import { dirname as dirname5, join as join17, posix as posix3 } from "node:path";

// src/agents/instructions/paths.ts
var SKILL_HOMES = ".claude .agents .github .codex .gemini .opencode .pi .forge .kiro .roo".split(" ");
var SKILL_FOLDERS = SKILL_HOMES.map((folder) => `${folder}/skills`);
var TOP_FILES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];
var RULES = /^(\.claude\/rules\/.+\.md|\.github\/(copilot-instructions|instructions\/.+\.instructions)\.md|\.roo\/rules\/.+|\.kiro\/steering\/.+\.md)$/;
var FOLDER_FILE = /^(.*?)((?<![^/])\.claude\/)?(?<![^/])(AGENTS|CLAUDE|GEMINI)\.md$/;
var SKILL_PART = /^(\.[a-z]+\/skills)\/([^/]+)\/(.+)$/;
var SUBAGENT = /^\.(claude|github|gemini|opencode)\/agents?\/.+\.md$/;
var NOT_THE_PROJECTS = /(^|\/)(node_modules|vendor|third[-_]party|fixtures|testdata)\//;
function roleOf(path) {
  const [, home = "", name = "", file = ""] = SKILL_PART.exec(path) ?? [];
  if (SKILL_FOLDERS.includes(home)) return { kind: "skill", name, file };
  if (SUBAGENT.test(path)) return { kind: "subagent" };
  if (/^\.claude\/commands\/.+\.md$/.test(path)) return { kind: "command" };
  if (RULES.test(path)) return { kind: "rules", folder: "" };
  const folder = path.endsWith(".md") && !NOT_THE_PROJECTS.test(path) ? FOLDER_FILE.exec(path)?.[1] : void 0;
  return folder === void 0 ? void 0 : { kind: "rules", folder };
}
function mayLeadToInstructions(path) {
  return roleOf(path) !== void 0 || SKILL_HOMES.some((folder) => `${path}/`.startsWith(`${folder}/`));
}
function isFor(backend, path) {
  if (path.endsWith("GEMINI.md")) return false;
  const [, owner = ""] = /^\.(roo|kiro)\//.exec(path) ?? [];
  return backend.startsWith(owner);
}

// src/agents/instructions/read.ts
import { posix as posix2 } from "node:path";
var MAX_FILES = 2e3;
var MAX_BYTES = 32 * 1024 * 1024;
var INSTRUCTION_LIMITS = `${MAX_FILES} files and ${MAX_BYTES >> 20} MB`;
var MAX_LINK_HOPS = 3;
var MAX_IMPORT_HOPS = 5;
var READ_UNASKED = /(^|\/)(AGENTS|CLAUDE|GEMINI|CONTEXT)\.md$/;
var [LINK, EXECUTABLE] = ["120000", "100755"];
function textOf({ bytes }) {
  return decodeText(bytes).replaceAll("\r\n", "\n");
}
async function readInstructions(git, commit) {
  const tree = await withLinksFollowed(git, await listTree(git, commit));
  const stored = { files: /* @__PURE__ */ new Map(), leftOut: [] };
  const rank = (path) => (roleOf(path)?.kind === "rules" ? 0 : 1e3) + path.split("/").length;
  const paths = [...tree.keys()].filter((path) => roleOf(path) || READ_UNASKED.test(path)).sort((a, b) => rank(a) - rank(b));
  await readInto(stored, git, tree, new Map(paths.map((path) => [path, void 0])));
  let importers = paths.filter((path) => roleOf(path)?.kind === "rules");
  for (let hop = 0; hop < MAX_IMPORT_HOPS && importers.length > 0; hop++) {
    const imports = importers.flatMap((importer) => {
      const file = stored.files.get(importer);
      const named = file ? importsOf(importer, textOf(file)) : [];
      return named.filter((path) => tree.has(path) && !stored.files.has(path)).map((path) => [path, importer]);
    });
    await readInto(stored, git, tree, new Map(imports));
    importers = [...new Set(imports.map(([path]) => path))].filter((path) => path.endsWith(".md"));
  }
  return stored;
}
async function listTree(git, commit) {
  const tree = /* @__PURE__ */ new Map();
  for (const line of await git.fields(["ls-tree", "-r", "-z", commit])) {
    const [, mode = "", object2 = "", path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(line) ?? [];
    if (path) tree.set(path, { mode, object: object2 });
  }
  return tree;
}
async function withLinksFollowed(git, tree) {
  const links = [...tree].filter(([path, { mode }]) => mode === LINK && mayLeadToInstructions(path)).slice(0, MAX_FILES);
  const targets = await readBytes(git, [
    ...await sizesOf(
      git,
      links.map(([, { object: object2 }]) => object2)
    )
  ]);
  const files = new Map([...tree].filter(([, { mode }]) => mode !== LINK));
  for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
    const known = [...files];
    for (const [link, { object: object2 }] of links) {
      const target = posix2.join(posix2.dirname(link), String(targets.get(object2))).replace(/\/$/, "");
      if (link.startsWith(`${target}/`)) continue;
      for (const [path, entry] of known)
        if (path === target || path.startsWith(`${target}/`)) files.set(link + path.slice(target.length), entry);
    }
  }
  return files;
}
async function readInto(stored, git, tree, wanted) {
  const entries = [...wanted.keys()].flatMap((path) => {
    const entry = tree.get(path);
    return entry ? [{ path, ...entry }] : [];
  });
  const sizes = await sizesOf(
    git,
    entries.map(({ object: object2 }) => object2)
  );
  let room = [...stored.files.values()].reduce((left, { bytes }) => left - bytes.length, MAX_BYTES);
  const fitting = [];
  for (const entry of entries) {
    const size = sizes.get(entry.object) ?? 0;
    if (stored.files.size + fitting.length < MAX_FILES && size <= room) {
      fitting.push(entry);
      room -= size;
    } else stored.leftOut.push(entry.path);
  }
  const contents = await readBytes(
    git,
    fitting.map(({ object: object2 }) => [object2, sizes.get(object2) ?? 0])
  );
  for (const { path, mode, object: object2 } of fitting) {
    const bytes = contents.get(object2) ?? Buffer.alloc(0);
    stored.files.set(path, { bytes, isExecutable: mode === EXECUTABLE, importedBy: wanted.get(path) });
  }
}
function importsOf(path, text) {
  const prose = text.replace(/^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]*`/gm, "");
  const named = [...prose.matchAll(/(?<=^|\s)@([^\s#]{1,300})/g)].map(([, name = ""]) => name.replace(/[.,;:)]+$/, ""));
  return named.map((name) => posix2.join(posix2.dirname(path), name));
}

// src/agents/instructions/library.ts
var PLUGIN = "project";
var SCOPE_KEYS = ["paths", "applyTo", "globs", "fileMatchPattern"];
var InstructionLibrary = class _InstructionLibrary {
  constructor(files, place) {
    this.files = files;
    this.folder = join17(place, "default-branch");
    this.#pluginFolder = join17(place, PLUGIN);
  }
  files;
  /** Has the files at their own paths. */
  folder;
  #pluginFolder;
  static async write(files, place) {
    const library = new _InstructionLibrary(files, place);
    const manifest = { bytes: Buffer.from(JSON.stringify({ name: PLUGIN })), isExecutable: false };
    const inPlugin = library.#pluginFiles();
    if (inPlugin.size > 0) inPlugin.set(".claude-plugin/plugin.json", manifest);
    await writeAll(library.folder, files);
    await writeAll(library.#pluginFolder, inPlugin);
    return library;
  }
  get isEmpty() {
    return this.files.size === 0;
  }
  /** The folders at its top that hold skills, subagents and rules. */
  get skillFolders() {
    const names = [...this.files.keys()].flatMap((path) => /^\.[a-z]+(?=\/)/.exec(path) ?? []);
    return [...new Set(names)].map((name) => join17(this.folder, name));
  }
  get plugin() {
    const paths = [...this.#pluginFiles().keys()];
    const hasSubagents = paths.some((path) => path.startsWith("agents/"));
    const hasSkills = paths.some((path) => !path.startsWith("agents/"));
    return paths.length > 0 ? { folder: this.#pluginFolder, hasSkills, hasSubagents } : void 0;
  }
  /** What belongs in a backend's prompt: each text once for its scope, and the skills unless the CLI is given them itself. */
  forPrompt(backend, cli = {}) {
    const files = /* @__PURE__ */ new Map();
    const skills = /* @__PURE__ */ new Map();
    const readByCli = {
      gemini: ["GEMINI.md"],
      opencode: cli.allow_project_config ? ["AGENTS.md", "CLAUDE.md"] : []
    };
    const own = readByCli[backend]?.map((name) => this.files.get(name)).find(Boolean);
    for (const [path, file] of this.files) {
      const origin = this.#originOf(path);
      const role = roleOf(origin);
      const copy2 = join17(this.folder, path);
      if (!role || !isFor(backend, origin) || own?.bytes.equals(file.bytes)) continue;
      if (role.kind === "rules") {
        const text = textOf(file);
        const scope = role.folder ? `${role.folder}**` : this.#scopeOf(origin);
        const key = JSON.stringify([scope, text.trim()]);
        if (text.trim() !== "" && !text.includes("\0") && !files.has(key)) files.set(key, { path, text, scope, copy: copy2 });
      } else if (role.kind === "subagent" || role.kind === "skill" && role.file === "SKILL.md") {
        if (backend === "claude" && pluginPathOf(path)) continue;
        const about = frontMatterOf(file);
        const name = role.kind === "skill" ? role.name : posix3.basename(path).replace(/(\.agent)?\.md$/, "");
        const description = String(about.description ?? "").replace(/\s+/g, " ");
        if (about["disable-model-invocation"] !== true && !skills.has(name))
          skills.set(name, { name, description, copy: copy2 });
      }
    }
    return { files: [...files.values()], skills: [...skills.values()] };
  }
  /** The files that instruction files of this name take in. */
  importedBy(name) {
    return [...this.files].flatMap(
      ([path, { importedBy }]) => importedBy && posix3.basename(this.#originOf(path)) === name ? path : []
    );
  }
  /** An imported file goes wherever the file that began the chain does. */
  #originOf(path) {
    const importer = this.files.get(path)?.importedBy;
    return importer === void 0 ? path : this.#originOf(importer);
  }
  #scopeOf(path) {
    const file = this.files.get(path);
    const about = file ? frontMatterOf(file) : {};
    const scope = SCOPE_KEYS.flatMap((key) => about[key] ?? []).join(", ");
    return ["", "**", "**/*"].includes(scope) ? void 0 : scope;
  }
  #pluginFiles() {
    const placed = [...this.files].flatMap(([path, file]) => {
      const inPlugin = pluginPathOf(path);
      return inPlugin ? [{ path, inPlugin, file }] : [];
    });
    placed.sort((a, b) => Number(a.path.startsWith(".claude/")) - Number(b.path.startsWith(".claude/")));
    return new Map(placed.map(({ inPlugin, file }) => [inPlugin, file]));
  }
};
function pluginPathOf(path) {
  const role = roleOf(path);
  if (role?.kind === "skill") return `skills/${role.name}/${role.file}`;
  return role && role.kind !== "rules" && path.startsWith(".claude/") ? path.slice(".claude/".length) : void 0;
}
function frontMatterOf(file) {
  const text = /^---\n([\s\S]{0,20000}?)\n---/.exec(textOf(file))?.[1] ?? "";
  const document = (0, import_yaml.parseDocument)(text);
  const isYaml = document.errors.length === 0 && !/(^|[\s[,])\*/.test(text);
  const value = isYaml ? document.toJS() : void 0;
  if (isRecord(value)) return value;
  const lines = text.replace(/\n\s+-? */g, " ").matchAll(/^([\w-]+): *[>|]?-? *(.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, said]) => [key, said === "true" || said]));
}
async function writeAll(folder, files) {
  for (const [path, { bytes, isExecutable }] of files) {
    await mkdir8(dirname5(join17(folder, path)), { recursive: true });
    await writeFile6(join17(folder, path), bytes, { mode: isExecutable ? 365 : 292 });
  }
}

// src/engine/load-instructions.ts
var MAX_FILE_BYTES = 1024 * 1024;
var PATHS_NAMED2 = 5;
async function loadInstructions({ git, observe }, { commit, checkout, scratch }) {
  const { files, leftOut } = await readInstructions(git, commit);
  if (leftOut.length > 0) {
    const text = `Agents are given at most ${INSTRUCTION_LIMITS} of instructions and skills, so not ${formatList(leftOut, PATHS_NAMED2, JSON.stringify)}.`;
    observe({ type: "agent.notice", text });
  }
  for (const name of TOP_FILES) {
    const bytes = checkout && !files.has(name) ? await readUntrusted(checkout, name, MAX_FILE_BYTES) : void 0;
    if (bytes instanceof Buffer) files.set(name, { bytes, isExecutable: false });
  }
  return InstructionLibrary.write(files, join18(scratch, "instructions"));
}

// src/engine/open-sandbox.ts
import { mkdir as mkdir9, realpath as realpath5 } from "node:fs/promises";
import { isAbsolute as isAbsolute4, join as join22 } from "node:path";

// src/agents/credentials/agent-credentials.ts
var AgentCredentials = class {
  /** Throws a SetupError when a key's endpoint is not a URL. */
  constructor(environment) {
    this.environment = environment;
    for (const { keys, variable } of PROXIED_PROVIDERS) {
      const url = environment[variable];
      if (url && keys.some((key) => environment[key]) && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
        throw new SetupError(`${variable} must be a URL that starts with https:// or http://.`);
    }
  }
  environment;
  #proxy;
  /** Swaps keys for placeholders, which work until `revoke`. */
  async grant(given, meter) {
    const variables = { ...given };
    const proxied = {};
    for (const { name, keys, variable, endpoint } of PROXIED_PROVIDERS) {
      const target = this.environment[variable] || endpoint;
      const isVertex = name === "google" && usesVertex(given);
      for (const keyName of keys) {
        const key = given[keyName]?.trim();
        if (!key || isVertex && keyName === "GOOGLE_API_KEY") continue;
        delete variables[keyName];
        if (!target) continue;
        const { KeyProxy } = await import("./lazy-agents-credentials-key-proxy.js");
        this.#proxy ??= await KeyProxy.start(this.environment);
        const { url, placeholder } = this.#proxy.issue(name, keyName, { endpoint: new URL(target), key, meter });
        const direct = withLoopback(this.environment);
        Object.assign(variables, { [keyName]: placeholder, [variable]: url, NO_PROXY: direct, no_proxy: direct });
        proxied[name] = url;
      }
    }
    return { variables, proxied };
  }
  async revoke() {
    await this.#proxy?.revoke();
  }
  async close() {
    await this.#proxy?.close();
  }
};

// src/engine/open-network.ts
import { readFile as readFile6 } from "node:fs/promises";
import { join as join19 } from "node:path";

// src/config/detect/registries.ts
import { posix as posix4 } from "node:path";
var MAX_FILES_READ = 50;
var GITHUB_RELEASES = ["github.com", "release-assets.githubusercontent.com"];
var MAVEN = ["repo.maven.apache.org", "repo1.maven.org"];
var PUBLIC_REGISTRIES = [
  {
    programs: /\b(npm|npx|pnpm|yarn|bunx?|corepack|deno)\b/,
    // node-gyp takes Node's headers from nodejs.org.
    hosts: ["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com", "nodejs.org"]
  },
  { programs: /\bdeno\b/, hosts: ["jsr.io", "npm.jsr.io", "deno.land", "dl.deno.land", "esm.sh"] },
  {
    programs: /\b(python3?|pip[3x]?|uvx?|poetry|pdm|pipenv|hatch|tox)\b/,
    hosts: ["pypi.org", "files.pythonhosted.org"]
  },
  { programs: /\bcargo\b/, hosts: ["crates.io", "index.crates.io", "static.crates.io", "static.rust-lang.org"] },
  // The module proxy redirects large downloads to Google's storage.
  { programs: /\bgo\b/, hosts: ["proxy.golang.org", "sum.golang.org", "storage.googleapis.com"] },
  { programs: /\b(maven|mvnw?)\b/, hosts: MAVEN },
  {
    programs: /\bgradlew?\b/,
    hosts: [
      ...MAVEN,
      "services.gradle.org",
      "plugins.gradle.org",
      "plugins-artifacts.gradle.org",
      "dl.google.com",
      // The wrapper's download is redirected there.
      ...GITHUB_RELEASES
    ]
  },
  { programs: /\bdotnet\b/, hosts: ["api.nuget.org", "globalcdn.nuget.org"] },
  { programs: /\b(ruby|bundle|gem)\b/, hosts: ["rubygems.org", "index.rubygems.org"] },
  {
    programs: /\b(php|composer)\b/,
    hosts: ["packagist.org", "repo.packagist.org", "api.github.com", "codeload.github.com"]
  }
];
var REGISTRY_VARIABLE = /^(npm_config_\S*registry|(YARN|COREPACK|BUN)_\w*REGISTRY\w*|PIP_(\w*INDEX_URL|FIND_LINKS)|UV_\w*INDEX(_URL)?|GOPROXY|CARGO_REGISTRIES_\w+_INDEX|MVNW_REPOURL)$/i;
var REGISTRY_SETTINGS = [
  [/^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml)$/, /^[^#;\n]*registry.*/gim],
  [/^(requirements.*\.txt|pip\.conf)$/, /^\s*(-[if] |(--)?((extra-)?index-url|find-links)).*/gm],
  [/^(pyproject\.toml|uv\.toml|Pipfile)$/, /^\s*((extra-)?index-url|url)\s*=.*/gm],
  [/^config(\.toml)?$/, /^[^#\n]*\b(registry|index)\s*=\s*"(sparse\+)?http.*/gm],
  [/^(pom|settings)\.xml$/, /<(repository|pluginRepository|mirror)>.{0,1000}?<\/url>/gs],
  [/^(build|settings)\.gradle(\.kts)?$/, /\bmaven\s*[({][^}]{0,300}?https?:[^\s'"]+/g],
  [/^(gradle|maven)-wrapper\.properties$/, /^distributionUrl.*/gm],
  [/^nuget\.config$/i, /<add [^>]{0,1000}/g],
  [/^Gemfile$/, /^\s*source\b.*/gm]
];
async function publicRegistries(files, commands) {
  const toolchains = await findToolchains(new Folder(files));
  const used = [...toolchains.map(({ name }) => name), ...commands].join("\n");
  return PUBLIC_REGISTRIES.flatMap(({ programs, hosts }) => programs.test(used) ? hosts : []);
}
async function configuredRegistries(files, environment) {
  const settings = files.paths.flatMap((path) => {
    const [, part] = REGISTRY_SETTINGS.find(([name]) => name.test(posix4.basename(path))) ?? [];
    return part ? [{ path, part }] : [];
  }).sort((a, b) => a.path.split("/").length - b.path.split("/").length).slice(0, MAX_FILES_READ);
  const texts = Object.entries(environment).flatMap(
    ([name, value = ""]) => REGISTRY_VARIABLE.test(name) ? value : []
  );
  for (const { path, part } of settings) texts.push(...(await files.read(path)).match(part) ?? []);
  const urls = texts.flatMap((text) => text.replaceAll("\\:", ":").match(/https?:\/\/[^\s'"<>,|)]+/g) ?? []);
  return urls.flatMap((url) => URL.parse(url) ?? []);
}

// src/engine/open-network.ts
var HOME_SETTINGS = [".npmrc", ".yarnrc.yml", ".config/pip/pip.conf", ".cargo/config.toml", ".m2/settings.xml"];
async function openNetwork(spec, options) {
  const { settings, environment, secrets, observe } = spec;
  const { sandbox } = settings.config;
  if (sandbox.network === "open") return void 0;
  const { refusedHosts } = options;
  const { hosts, urls } = spec.isUntrusted ? { hosts: [], urls: [] } : await registriesOf(spec, options);
  const network = await Network.open(environment, (given) => {
    const entry = secrets.redact(given);
    if (refusedHosts.has(entry) || refusedHosts.size >= OBSERVED_KEPT) return;
    refusedHosts.add(entry);
    observe({ type: "agent.notice", text: describeRefusedHosts([entry]) });
  });
  try {
    network.allowHosts(hosts);
    await network.allowUrls(urls);
    await network.allowListed(sandbox.allow_hosts);
    for (const port of sandbox.ports) await network.relay(port);
    return network;
  } catch (error) {
    await network.close();
    throw error;
  }
}
async function registriesOf(spec, { files, checks, checkout }) {
  const { settings, environment } = spec;
  const clis = [settings.cli, ...Object.values(settings.hatClis)];
  const servers = clis.flatMap((cli) => Object.values(cli.mcp_servers ?? {}));
  const commands = [checks.setup, ...[...checks.gates, ...servers].map(({ command }) => command)];
  const given = commands.filter((command) => command !== void 0);
  return {
    hosts: await publicRegistries(files, given),
    urls: [
      ...await configuredRegistries(files, environment),
      ...await configuredRegistries(jobSettings(spec, checkout), {})
    ]
  };
}
function jobSettings({ environment }, checkout) {
  const { HOME, NPM_CONFIG_USERCONFIG } = environment;
  const paths = [
    ...HOME ? HOME_SETTINGS.map((path) => join19(HOME, path)) : [],
    ...checkout ? [join19(checkout, ".npmrc")] : [],
    ...NPM_CONFIG_USERCONFIG ? [NPM_CONFIG_USERCONFIG] : []
  ];
  return { paths, read: (path) => readFile6(path, "utf8").catch(() => "") };
}
function withRefusedHosts({ sandbox, refusedHosts }, progress) {
  const network = sandbox?.network;
  const all = [.../* @__PURE__ */ new Set([...progress.observed.refusedHosts, ...refusedHosts])];
  const standing = network ? all.filter((entry) => !network.allows(entry)).slice(0, OBSERVED_KEPT) : [];
  return { ...progress, observed: { ...progress.observed, refusedHosts: standing } };
}

// src/workspace/sandbox/pnpm-store.ts
import { join as join20, relative } from "node:path";
var OWN_STORE = ".local/share/pnpm/store";
var FIND_TIMEOUT_MS = 10 * 6e4;
var MAX_RECORD_BYTES = 16 * 1024 * 1024;
var RECORDED_STORE = /^( *"?storeDir"?: +)(?:>-\s+)?["']?(\/.*)\/(v\d+)["']?(,?)$/m;
async function movePnpmStore(places) {
  const { project, home } = places;
  const search = [".", "-name", "node_modules", "-type", "d", "-prune", "-print0"];
  const { stdout } = await execa("find", search, { cwd: project.from, timeout: FIND_TIMEOUT_MS, reject: false });
  let store;
  for (const folder of stdout.split("\0").filter(Boolean).sort((a, b) => a.length - b.length)) {
    const path = join20(folder, ".modules.yaml");
    const text = await readUntrustedText(project.from, path, MAX_RECORD_BYTES) ?? "";
    const [line, key, recorded = "", version = "", comma] = RECORDED_STORE.exec(text) ?? [];
    if (line === void 0) continue;
    store ??= counterpart(recorded, places);
    const moved = `${key}${JSON.stringify(join20(store, version))}${comma}`;
    await writeUntrusted(
      project.from,
      path,
      text.replace(line, () => moved)
    );
  }
  const quoted = JSON.stringify(store ?? join20(home, OWN_STORE));
  await writeUntrusted(home, ".config/pnpm/rc", `store-dir=${quoted}
`);
  await writeUntrusted(home, ".config/pnpm/config.yaml", `storeDir: ${quoted}
`);
}
function counterpart(store, { project, home, realHome, pnpmHome }) {
  if (isWithin(store, project.at)) return store;
  if (pnpmHome && store === join20(pnpmHome, "store")) return join20(home, OWN_STORE);
  return join20(home, realHome && isWithin(store, realHome) ? relative(realHome, store) : OWN_STORE);
}

// src/workspace/sandbox/scrub-credentials.ts
import { chmod, lstat as lstat2, readdir as readdir4, readFile as readFile7 } from "node:fs/promises";
import { join as join21 } from "node:path";
var FIND_TIMEOUT_MS2 = 10 * 6e4;
var MAX_FILES2 = 5e3;
var MAX_FILE_BYTES2 = 64 * 1024;
var MAX_TOTAL_BYTES = 32 * 1024 * 1024;
var NOT_SEARCHED = /(^|\/)(node_modules|site-packages|\.git\/(modules\/.+\/)?objects)$/;
async function forgetLogins(root) {
  const search = [".", "-path", "*/.git/*", "(", "-name", "config", "-o", "-name", "config.worktree", ")", "-print0"];
  const { stdout } = await execa("find", search, { cwd: root, timeout: FIND_TIMEOUT_MS2, reject: false });
  for (const path of stdout.split("\0").filter(Boolean)) {
    const config = await readUntrusted(root, join21(path), MAX_CONFIG_BYTES);
    if (config === void 0) continue;
    const clean = (config === "too large" ? "" : config.toString()).replace(/^\s*extraheader\s*=.*$/gim, "").replace(/(https?:\/\/)[^/\s]*@/g, "$1");
    await writeUntrusted(root, join21(path), clean);
  }
}
async function maskSecrets(root, secretsIn, tracked) {
  const masked = [];
  let [files, bytes] = [0, 0];
  for await (const path of shallowestFirst(root)) {
    if (tracked.has(path)) continue;
    if (++files > MAX_FILES2 || bytes > MAX_TOTAL_BYTES) break;
    const stats = await lstat2(join21(root, path)).catch(() => void 0);
    if (!stats?.size || stats.size > MAX_FILE_BYTES2) continue;
    bytes += stats.size;
    const text = await readFile7(join21(root, path), "latin1").catch(() => "");
    const found = [...secretsIn(text), ...text.match(INSTALLATION_TOKEN) ?? []];
    if (found.length === 0) continue;
    const clean = found.sort((a, b) => b.length - a.length).reduce((rest, one) => rest.replaceAll(one, "***"), text);
    await writeUntrusted(root, path, Buffer.from(clean, "latin1")).catch(() => {
      throw new SetupError(`${path} holds this job\u2019s credentials, and cannot be changed. Keep it out of the checkout.`);
    });
    await chmod(join21(root, path), stats.mode);
    masked.push(path);
  }
  return masked;
}
async function* shallowestFirst(root) {
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir4(join21(root, folder), { withFileTypes: true }).catch(() => [])) {
      const path = join21(folder, entry.name);
      if (entry.isFile()) yield path;
      else if (entry.isDirectory() && !NOT_SEARCHED.test(path)) folders.push(path);
    }
  }
}

// src/engine/prepare-copy.ts
var MAX_NAMED = 10;
var MIN_SECRET_LENGTH = 20;
async function prepareSandboxCopy({ git, environment, observe }, { home }, { root, seenAt }, checkedOut) {
  await forgetLogins(root);
  const tracked = checkedOut ? splitAtNul(await git.bytes(["ls-tree", "-rz", "--name-only", checkedOut])) : [];
  const masked = await maskSecrets(root, jobSecretFinder(environment), new Set(tracked.map(String)));
  if (masked.length > 0) {
    const text = `This job\u2019s credentials are masked in the sandbox\u2019s copy of ${formatList(masked, MAX_NAMED)}.`;
    observe({ type: "agent.notice", text });
  }
  await movePnpmStore({
    project: { from: root, at: seenAt },
    home,
    realHome: environment.HOME,
    pnpmHome: environment.PNPM_HOME
  });
}
function jobSecretFinder(environment) {
  const secrets = new Secrets();
  for (const value of jobSecrets(environment)) if (value.length >= MIN_SECRET_LENGTH) secrets.add(value);
  return (text) => secrets.foundIn(text, "", { patterns: false });
}

// src/engine/open-sandbox.ts
var LOCAL = {
  folders: [],
  hidden: [],
  disableHint: "To run it without one, as `sandbox: none` does on a runner, pass --no-sandbox."
};
var MODEL_KEYS2 = Object.values(BACKENDS).flatMap(({ keys }) => keys);
var FILE_VARIABLES = ["OPENCODE_CONFIG", "AMP_SETTINGS_FILE", "AWS_CA_BUNDLE"];
var MAX_SETTINGS_BYTES = 1024 * 1024;
async function openSandbox(spec, workspace, networkOptions) {
  const { git, settings, environment: whole, observe } = spec;
  const { checkout, mounts = LOCAL } = workspace;
  const { env, read } = settings.config.sandbox;
  const clis = [settings.cli, ...Object.values(settings.hatClis)].flatMap(alternativesOf);
  const allowed = withoutJobAccess(whole);
  const wanted = clis.flatMap((cli) => [
    ...cli.env ?? [],
    ...isChosen(cli) ? BACKENDS[cli.backend].keys : MODEL_KEYS2
  ]);
  const withheld = withheldNotice(whole, [...env, ...wanted]);
  if (withheld) observe({ type: "agent.notice", text: withheld });
  await mkdir9(workspace.scratch, { recursive: true });
  const scratch = await realpath5(workspace.scratch);
  const from = join22(scratch, "project");
  const credentials = new AgentCredentials(allowed);
  const servers = clis.flatMap((cli) => Object.values(cli.mcp_servers ?? {}));
  const network = await openNetwork(spec, networkOptions);
  const sandbox = await Sandbox.open({
    ...mounts,
    network,
    environment: whole,
    scratch,
    project: { from, at: checkout?.root ?? from },
    programs: [
      ...[...clis, ...servers].flatMap(({ command = "", args = [] }) => [command, ...args]),
      ...settings.hooks.flatMap(({ argv }) => argv),
      ...Object.values(pickVariables(allowed, FILE_VARIABLES))
    ],
    read,
    hidden: [...mounts.hidden, git.directory, ...checkout ? [checkout.gitDirectory] : []]
  }).catch(async (error) => {
    await network?.close();
    throw error;
  });
  const listed = env.filter((name) => !MODEL_KEYS2.includes(name));
  const variables = atHome(ordinaryVariables(allowed, listed), sandbox.home, sandbox.project);
  const home = new AgentHome(allowed, filesOf(sandbox.home, whole));
  return {
    sandbox,
    scratch,
    forAgents: {
      credentials,
      outside: allowed,
      network,
      prepareHome: async (cli, given) => withOwnSettings(await home.prepare(cli, given), sandbox, spec)
    },
    environment: atHome(allowed, sandbox.home, sandbox.project),
    variables: { ...withInstalledPrograms(variables, sandbox.home), ...sandbox.variables },
    async close() {
      await Promise.all([credentials.close(), sandbox.close(), network?.close()]);
    }
  };
}
function filesOf(home, environment) {
  const findSecrets = jobSecretFinder(environment);
  return {
    path: home,
    read: (path) => readUntrustedText(home, path, MAX_SETTINGS_BYTES),
    write: (path, text) => writeUntrusted(home, path, text),
    remove: (path) => removeWithLinks(home, path),
    holdsJobSecret: (text) => findSecrets(text).length > 0
  };
}
async function withOwnSettings(variables, sandbox, { environment, observe }) {
  const folder = variables.OPENCODE_CONFIG_DIR;
  if (!folder || !isAbsolute4(folder) || isWithin(folder, sandbox.project)) return variables;
  const own = join22(sandbox.home, ".opencode-config");
  const args = ["-c", 'rm -rf "$2" && mkdir "$2" && cp -R "$1/." "$2" && chmod -R u+w "$2"', "sh", folder, own];
  const command = sandbox.confine({ file: "/bin/sh", args, cwd: "/", env: pickVariables(environment, ["PATH"]) });
  const { code } = await supervise(command, { timeoutSeconds: 120, onLine: () => void 0 });
  if (code !== 0)
    observe({
      type: "agent.notice",
      text: `OPENCODE_CONFIG_DIR names ${folder}, which the sandbox cannot read whole.`
    });
  return { ...variables, OPENCODE_CONFIG_DIR: own };
}

// src/engine/open-job.ts
function withJob(spec, workspace, use) {
  return withCopy(spec, workspace, use, void 0);
}
async function withCopy(spec, workspace, use, outer) {
  const { git, settings } = spec;
  const { checkout, scratch } = workspace;
  const confined2 = workspace.sandbox === void 0 ? settings.config.sandbox.local : workspace.sandbox === "required";
  const files = await projectFiles(git, workspace.policyCommit);
  const checks = await resolveChecks(settings.config, files);
  const variables = ordinaryVariables(spec.environment, settings.config.sandbox.env);
  const lfs = await usesLfs(git, workspace.policyCommit);
  if (lfs) await requireLfs(variables);
  if (checkout && isWithin(scratch, checkout.root) && (confined2 || !isWithin(scratch, join23(checkout.root, ".git"))))
    throw new SetupError(
      `The temporary folder ${scratch} is inside the checkout, which Ralph copies. Use one outside it.`
    );
  const refusedHosts = outer?.refusedHosts ?? /* @__PURE__ */ new Set();
  const network = { files, checks, checkout: checkout?.root, refusedHosts };
  const sandboxSession = confined2 ? await openSandbox(spec, workspace, network) : void 0;
  if (!confined2 && !outer && settings.config.sandbox.network === "allowlist")
    spec.observe({
      type: "agent.notice",
      text: "There is no sandbox, so `sandbox.network: allowlist` does not apply."
    });
  const aside = checkout && workspace.mayReplaceCheckout && !confined2 ? await freePath(checkout, outer) : void 0;
  const agentTool = checkout && aside ? workspace.agentTool.replace(`${checkout.root}/`, `${aside.original}/`) : workspace.agentTool;
  const inOtherCopy = async (place, useOther) => {
    const beside = await mkdtemp(`${scratch}-copy-`);
    return withCopy(spec, { ...place, scratch: beside }, useOther, { aside, refusedHosts }).finally(
      () => rm5(beside, { recursive: true, force: true }).catch(() => void 0)
    );
  };
  const elsewhere = {
    ...workspace,
    agentTool,
    mayReplaceCheckout: false,
    checkout: checkout && { ...checkout, root: aside?.original ?? checkout.root }
  };
  try {
    const copyOf = async (now) => ({
      head: now?.head,
      copy: await WorkingCopy.create({
        git,
        checkout: now && { ...now, from: aside?.original ?? now.root },
        root: checkout && aside ? checkout.root : join23(scratch, "project"),
        scratch: sandboxSession?.scratch ?? scratch,
        sandbox: sandboxSession?.sandbox,
        branch: workspace.branch,
        author: spec.author,
        variables: sandboxSession?.variables ?? variables,
        lfs,
        excluded: [`${NOTES_DIRECTORY}/`, ...scratchpadPaths(settings.rules)],
        agentTool
      })
    });
    const { copy: copy2, head } = await (workspace.whileStill?.(copyOf) ?? copyOf(checkout));
    const checkedOut = head && await git.resolve(`${head}^{commit}`);
    if (sandboxSession) await prepareSandboxCopy(spec, sandboxSession.sandbox, copy2, checkedOut);
    const gates = new CleanGateRunner(checks, { git, copy: copy2, checkedOut: outer ? void 0 : checkedOut }, spec.observe);
    const environment = sandboxSession?.environment ?? spec.environment;
    const source = {
      commit: workspace.policyCommit,
      checkout: aside?.original ?? checkout?.root,
      scratch: sandboxSession?.scratch ?? scratch
    };
    let instructions;
    return await use({
      ...spec,
      environment,
      copy: copy2,
      gates,
      agents: new Agents(),
      inCleanCopy: (useOther) => inOtherCopy(workspace, useOther),
      inCopyBeside: (useOther) => inOtherCopy(elsewhere, useOther),
      pointers: [...pointersFor(files.paths), ...await historyPointer(git, workspace.base ?? workspace.policyCommit)],
      instructions() {
        instructions ??= loadInstructions(spec, source);
        return instructions;
      },
      sandbox: sandboxSession?.forAgents,
      refusedHosts
    });
  } finally {
    await sandboxSession?.close();
    await aside?.restore();
  }
}
async function freePath({ root }, outer) {
  return outer ? outer.aside && moveCopyAside(root, outer.aside) : moveAside(root);
}
async function historyPointer(git, commit) {
  const boundaries = await shallowBoundaries(git);
  if (boundaries.length === 0) return [];
  const commits = (await git.text(["rev-list", commit])).split("\n");
  const last = commits.findLast((one) => boundaries.includes(one));
  if (last === void 0) return [];
  return [
    `Git has only the last ${plural(commits.length, "commit")} here, back to ${last.slice(0, 12)}. \`git blame\` puts all older lines down to that one.`
  ];
}

export {
  ABSENT,
  commitTree,
  changesBetween,
  withoutChanges,
  submodulesOf,
  mergeTrees,
  unresolvedIn,
  isAncestor,
  sizesOf,
  readObjects,
  readSized,
  shallowBoundaries,
  rejoinHistory,
  hasWholeHistory,
  usesLfs,
  newPointers,
  recoverCheckout,
  SUBSCRIPTION_TERMS,
  isSubscriptionToken,
  variablesFor,
  hasKey,
  rivalKeys,
  keyChoice,
  withServersOf,
  loadHttpClient,
  loadPriceTable,
  hasUntrusted,
  readUntrusted,
  readUntrustedText,
  listUntrusted,
  writeUntrusted,
  removeUntrusted,
  findBubblewrap,
  sandboxProblem,
  noSandbox,
  withoutJobAccess,
  withheldNotice,
  withRefusedHosts,
  MODEL_KEYS2 as MODEL_KEYS,
  QUOTA_WAIT_MS,
  projectFiles,
  inStyle,
  describeStyle,
  describePullRequest,
  isDependencyFile,
  Excerpt,
  runCheck,
  GateRunner,
  outputsKey,
  withJob
};
