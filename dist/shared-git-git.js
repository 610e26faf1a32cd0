import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  NETWORK_VARIABLES,
  execa,
  outputText,
  pickVariables,
  runGit
} from "./shared-git-launch.js";

// src/workspace/copy/checkout.ts
import { existsSync } from "node:fs";
import { cp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";

// src/git/git.ts
var SETTINGS = [
  ...["core.hooksPath=/dev/null", "core.fsmonitor=false", "gc.auto=0", "maintenance.auto=false"],
  ...["credential.helper=", "core.askPass=", "core.splitIndex=false", "core.sparseCheckout=false"],
  ...["color.grep=false", "submodule.recurse=false", "i18n.commitEncoding=UTF-8"]
];
var Git = class {
  constructor(directory, environment) {
    this.directory = directory;
    this.#env = {
      ...pickVariables(environment, ["PATH", ...NETWORK_VARIABLES]),
      GIT_DIR: directory,
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_TERMINAL_PROMPT: "0",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_NO_REPLACE_OBJECTS: "1",
      LC_ALL: "C"
    };
  }
  directory;
  #env;
  /** The trees of commits, as far as they are known. */
  trees = /* @__PURE__ */ new Map();
  /** Runs git and returns whatever happened. */
  async attempt(args, options = {}) {
    const settings = [...SETTINGS, ...options.config ?? []].flatMap((setting) => ["-c", setting]);
    return runGit([...settings, ...args], {
      cwd: options.env?.GIT_WORK_TREE ?? "/",
      env: { ...this.#env, ...options.env },
      input: options.input
    });
  }
  /** Runs git and returns its output. Throws when it fails. */
  async bytes(args, options) {
    const result = await this.attempt(args, options);
    if (result.code !== 0) throw new Error(`git ${args[0]} failed: ${result.stderr}`);
    return result.stdout;
  }
  /** Like `bytes`, as text without its last line ending. */
  async text(args, options) {
    return outputText({ stdout: await this.bytes(args, options) });
  }
  /** Like `bytes`, for output separated by `-z`. */
  async fields(args, options) {
    return splitAtNul(await this.bytes(args, options)).map(String);
  }
  /** `commit` must be a full object id, whose tree never changes. */
  async treeOf(commit) {
    const tree = this.trees.get(commit) ?? await this.text(["rev-parse", `${commit}^{tree}`]);
    this.trees.set(commit, tree);
    return tree;
  }
  /** The object a revision names, or undefined when there is none. */
  async resolve(revision) {
    const { code, stdout } = await this.attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", revision]);
    return code === 0 ? stdout.toString().trim() : void 0;
  }
};
function splitAtNul(bytes) {
  const entries = bytes.toString("latin1").split("\0").slice(0, -1);
  return entries.map((entry) => Buffer.from(entry, "latin1"));
}

// src/workspace/copy/baseline.ts
var MAX_UNTRACKED_LISTED = 1e3;
var Baseline = class {
  /** Paths, or folders ending in a slash. */
  #paths = /* @__PURE__ */ new Set();
  add(paths) {
    for (const path of paths) this.#paths.add(path);
  }
  covers(path) {
    return this.#paths.has(path) || foldersOf(path).some((folder) => this.#paths.has(folder));
  }
  /** As an ignore file, for the agent's git. That alone would not do: a `!` rule in a `.gitignore` overrides it. */
  toPatterns() {
    const literal = (path) => path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?");
    return [...this.#paths].map((path) => `/${literal(path)}
`).join("");
  }
};
function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function isDependencyFolder(path) {
  return /(^|\/)(\.?venv|\.bundle|\.[nt]ox|node_modules|vendor|[^/]+\.egg-info)\/$/.test(path);
}

// src/workspace/copy/checkout.ts
var CHECKOUT_REF = "refs/ralph/checkout";
async function inspectCheckout(directory, environment) {
  const env = pickVariables(environment, ["PATH", "HOME", "XDG_CONFIG_HOME"]);
  const where = ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir", "HEAD"];
  const found = await runGit(where, { cwd: directory, env });
  const [root, gitDirectory, head] = found.code === 0 ? outputText(found).split("\n") : [];
  if (!root || !gitDirectory || !head) return void 0;
  const list = async (...flags) => {
    const others = ["ls-files", "-z", "--others", "--exclude-per-directory=.gitignore", ...flags];
    return splitAtNul((await runGit(others, { cwd: root, env })).stdout).map(String);
  };
  const files = await list();
  return {
    root,
    gitDirectory,
    head,
    untracked: files.length > MAX_UNTRACKED_LISTED ? await list("--directory", "--no-empty-directory") : files
  };
}
async function createStore(directory, checkout, environment) {
  const git = new Git(directory, environment);
  await git.text(["init", "--quiet", "--bare", "--template="]);
  if (!checkout) return git;
  const [from, to] = [join(checkout.gitDirectory, "objects"), join(directory, "objects")];
  if ((await readdir(join(from, "pack")).catch(() => [])).some((name) => name.endsWith(".promisor"))) return git;
  await rm(to, { recursive: true });
  const linked = await execa("cp", ["-Rl", from, to], { reject: false });
  if (linked.failed) await cp(from, to, { recursive: true, force: false });
  const shallow = join(checkout.gitDirectory, "shallow");
  if (existsSync(shallow)) await cp(shallow, join(directory, "shallow"));
  await git.text(["update-ref", CHECKOUT_REF, checkout.head]);
  return git;
}

export {
  Git,
  splitAtNul,
  MAX_UNTRACKED_LISTED,
  Baseline,
  foldersOf,
  isDependencyFolder,
  inspectCheckout,
  createStore
};
