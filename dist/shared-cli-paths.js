import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Git,
  inspectCheckout
} from "./shared-git-git.js";
import {
  outputText,
  runGit
} from "./shared-git-launch.js";
import {
  pLimit
} from "./shared-p-limit-index.js";
import {
  SetupError
} from "./shared-config-parse-read-file.js";

// src/cli/paths.ts
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";

// src/local/repository.ts
var FALLBACK_AUTHOR = { name: "Ralph", email: "ralph@localhost" };
var LOCATION_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"];
var UserRepository = class _UserRepository {
  constructor({ root, gitDirectory }, environment) {
    this.environment = environment;
    this.root = root;
    this.git = new Git(gitDirectory, environment);
  }
  environment;
  root;
  /** For objects and refs. */
  git;
  /** Stories that run at once take turns with this to change, or copy, the working tree and its branch. */
  inTurn = pLimit(1);
  /** The repository that contains `directory`. Throws a SetupError when there is none to work in. */
  static async open(directory, environment) {
    const checkout = await inspectCheckout(directory, environment);
    if (checkout) return new _UserRepository(checkout, environment);
    const { ok, stdout, stderr } = await run(directory, environment, ["rev-parse", "--is-inside-work-tree"]);
    if (ok && stdout === "true")
      throw new SetupError('This repository has no commit yet. Make one: git commit --allow-empty -m "Start"');
    if (ok || /not a git repository/.test(stderr))
      throw new SetupError(`${directory} is not in a git working tree. Run Ralph in one, or start one: git init`);
    throw new SetupError(`Ralph needs git, which failed: ${stderr}`);
  }
  /** Runs git in the working tree with the person's own config, for their filters and line endings, but no hooks. */
  run(args, options = {}) {
    return run(options.cwd ?? this.root, this.environment, args, options.input);
  }
  /** Like `run`, but returns the output and throws on failure. */
  async text(args, input) {
    const { ok, stdout, stderr } = await this.run(args, { input });
    if (!ok) throw new Error(`git ${args[0]} failed: ${stderr}`);
    return stdout;
  }
  head() {
    return this.text(["rev-parse", "--verify", "HEAD"]);
  }
  /** Empty on a detached HEAD. */
  currentBranch() {
    return this.text(["branch", "--show-current"]);
  }
  /** The working tree as it is now. A file that is staged but in no commit counts as untracked. */
  async checkout() {
    const [checkout, added] = await Promise.all([
      inspectCheckout(this.root, this.environment),
      this.text(["diff-index", "--name-only", "-z", "--diff-filter=A", "HEAD", "--"])
    ]);
    if (!checkout) throw new SetupError(`${this.root} is no longer a git working tree with a commit.`);
    return { ...checkout, untracked: [...checkout.untracked, ...added.split("\0").filter(Boolean)] };
  }
  /** The paths that are changed, staged or untracked. */
  async uncommitted() {
    const entries = await this.text(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"]);
    return entries.split("\0").flatMap((entry) => entry.slice(3) || []);
  }
  async author() {
    const { stdout } = await this.run(["-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"]);
    const [, name, email] = /^(.+) <(.*)> /.exec(stdout) ?? [];
    return name && email ? { name, email } : FALLBACK_AUTHOR;
  }
  async isAncestor(ancestor, commit) {
    if (ancestor === commit) return true;
    return (await this.run(["merge-base", "--is-ancestor", ancestor, commit])).ok;
  }
  /** Brings a working tree and its branch up to `commit`. Returns git's reason when that would touch uncommitted work. */
  async fastForward(commit, cwd = this.root) {
    const careful = ["--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-squash", "--no-verify-signatures"];
    const { ok, stderr } = await this.run(["merge", "--quiet", ...careful, commit], { cwd });
    return ok ? void 0 : stderr;
  }
};
async function run(cwd, environment, args, input = "") {
  const inherited = Object.entries(environment).filter(([name]) => !LOCATION_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
  const result = await runGit(["-c", "core.hooksPath=/dev/null", "-c", "maintenance.auto=false", ...args], {
    cwd,
    env,
    input
  });
  return { ok: result.code === 0, stdout: outputText(result), stderr: result.stderr };
}

// src/cli/paths.ts
async function findPaths() {
  const project = (await inspectCheckout(process.cwd(), process.env))?.root ?? process.cwd();
  return { builtIn: fileURLToPath(new URL("../presets", import.meta.url)), home: homedir(), project };
}
function openRepository() {
  return UserRepository.open(process.cwd(), process.env);
}

export {
  UserRepository,
  findPaths,
  openRepository
};
