import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  hasWholeHistory,
  isAncestor,
  rejoinHistory,
  shallowBoundaries
} from "./shared-agents-ask-session.js";
import {
  causeOfRefusal
} from "./shared-github-client-lag.js";

// src/git/remote.ts
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 4;
var DEEPEN_STEPS = [32, 128, 512, 2048, 8192, 2 ** 30];
var Remote = class {
  constructor(git, access) {
    this.git = git;
    this.access = access;
  }
  git;
  access;
  /** The commits that these refs hold on the server. A ref that does not exist is left out. */
  async heads(...refs) {
    const lines = (await this.#must("ls-remote", [], refs)).split("\n").map((line) => line.split("	"));
    return new Map(lines.flatMap(([sha, ref]) => sha && ref && refs.includes(ref) ? [[ref, sha]] : []));
  }
  /** Fetches those of `commits` that are missing, `depth` commits deep. History that is present is never cut short. */
  async fetch(commits, depth = 1) {
    const present = await Promise.all(commits.map((commit) => this.git.resolve(`${commit}^{commit}`)));
    const missing = [...new Set(commits.filter((_, i) => present[i] === void 0))];
    if (missing.length === 0) return;
    const limit = await hasWholeHistory(this.git) ? [] : [`--depth=${depth}`];
    await this.#fetch(limit, missing);
  }
  /** Fetches the history of a commit that is present, until that is `depth` commits deep. */
  async deepen(commit, depth) {
    await rejoinHistory(this.git);
    const boundaries = await shallowBoundaries(this.git);
    if (boundaries.length === 0) return;
    const known = (await this.git.text(["rev-list", `--max-count=${depth}`, commit])).split("\n");
    const reached = known.filter((one) => boundaries.includes(one));
    if (known.length < depth && reached.length > 0) await this.#fetch([`--depth=${depth - known.length + 1}`], reached);
  }
  /**
   * Fetches history until the two commits' merge base is certain, and returns it. Undefined when they are unrelated.
   * `published` are commits of the local side that the server has.
   */
  async connect(local, remote, published) {
    await this.fetch([remote]);
    for (const step of DEEPEN_STEPS) {
      const apart = await this.git.text(["rev-list", `${local}...${remote}`]);
      if (!(await shallowBoundaries(this.git)).some((boundary) => apart.includes(boundary))) break;
      await this.#fetch([`--deepen=${step}`], [remote, ...published]);
    }
    const found = await this.git.attempt(["merge-base", local, remote]);
    return found.code === 0 ? found.stdout.toString().trim() : void 0;
  }
  /** The one push that is both checkpoint and fence. */
  async push({ stateRef, state, expected, branch }) {
    const flags = ["--porcelain", "--atomic", `--force-with-lease=${stateRef}:${expected ?? ""}`];
    if (branch?.seen && await isAncestor(this.git, branch.seen, branch.commit))
      flags.push(`--force-with-lease=refs/heads/${branch.name}:${branch.seen}`);
    const refspecs = [`${state}:${stateRef}`, ...branch ? [`${branch.commit}:refs/heads/${branch.name}`] : []];
    const result = await this.#run("push", flags, refspecs);
    if (result.code === 0) return { kind: "pushed" };
    const held = (await this.heads(stateRef)).get(stateRef);
    if (held === state) return { kind: "pushed" };
    if (held !== expected) return { kind: "fenced" };
    const rejected = rejections(result);
    if (rejected.some((line) => /fetch first|non-fast-forward|stale info/.test(line))) return { kind: "behind" };
    if (rejected.length === 0 && !isForbidden(result)) throw new Error(`git push failed: ${result.stderr}`);
    const reasons = [...rejected, ...result.stderr.split("\n").filter((line) => /^(remote|fatal): *\S/.test(line))];
    return { kind: "refused", message: reasons.map((line) => line.trim()).join("\n") };
  }
  async #fetch(limit, commits) {
    await this.#must("fetch", ["--quiet", "--no-tags", "--no-recurse-submodules", ...limit], commits);
    await rejoinHistory(this.git);
  }
  async #must(verb, flags, refs) {
    const result = await this.#run(verb, flags, refs);
    if (result.code !== 0) throw new Error(`git ${verb} failed: ${result.stderr}`);
    return result.stdout.toString();
  }
  /**
   * Tries again unless the server rejected a ref. A rate limit can come as a 403 too, so only a 403 that lasts is a
   * verdict. Fetches and leased pushes are both safe to repeat.
   */
  async #run(verb, flags, refs) {
    for (let tried = 1; ; tried++) {
      const token = await this.access.token();
      const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
      const env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "http.extraHeader", GIT_CONFIG_VALUE_0: header };
      const result = await this.git.attempt([verb, ...flags, this.access.url, ...refs], { env });
      if (result.code === 0 || tried === TRIES || isVerdict(result)) return result;
      if (/could not read Username|Authentication failed|error: 401/.test(result.stderr)) this.access.refused(token);
      else await sleep(250 * 4 ** (tried - 1));
    }
  }
};
function rejections({ stdout }) {
  const lines = stdout.toString().split("\n");
  return lines.filter((line) => line.startsWith("!")).map((line) => line.replace(/^!\t[^:]*:/, "").replace("	", " "));
}
function isVerdict(result) {
  return rejections(result).length > 0 && causeOfRefusal(`${result.stdout}${result.stderr}`) !== "workflow_timeout";
}
function isForbidden({ stderr }) {
  return /error: 403/.test(stderr);
}

export {
  Remote
};
