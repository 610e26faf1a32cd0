import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Remote
} from "./shared-git-remote.js";
import {
  TASK_EDITED,
  UNREAD_STEERING,
  buildInstruction,
  checkBase,
  checkClean,
  commitSubject,
  commitUnfinished,
  finishOnQuestion,
  finishRefused,
  forPhase,
  freeFolder,
  gatherEvidence,
  hasConflicts,
  hasOldBaseFailure,
  keepWork,
  mergeIn,
  phaseBrief,
  previousAttempt,
  reachedLimit,
  readCheckpoint,
  readHistory,
  readPhaseDocument,
  reopen,
  resumeLoop,
  runLoop,
  startLoop,
  stepIssues,
  withTrials,
  writeCheckpoint
} from "./shared-engine-agent-turn.js";
import {
  Excerpt,
  MODEL_KEYS,
  SUBSCRIPTION_TERMS,
  changesBetween,
  commitTree,
  findBubblewrap,
  hasKey,
  isSubscriptionToken,
  loadHttpClient,
  loadPriceTable,
  noSandbox,
  recoverCheckout,
  sandboxProblem,
  withJob,
  withheldNotice,
  withoutChanges,
  withoutJobAccess,
  writeUntrusted
} from "./shared-agents-classify-exit.js";
import {
  fileIssues
} from "./shared-github-issues-filing.js";
import {
  NETWORK_VARIABLES,
  createStore,
  inspectCheckout,
  pickVariables
} from "./shared-git-git.js";
import {
  BACKENDS,
  DETECTED,
  backendOfCommand,
  detect,
  findProgram,
  installHint,
  isChosen,
  isInstalled,
  supervise,
  timerDelay
} from "./shared-agents-backends-acp.js";
import {
  execa
} from "./shared-git-launch.js";
import {
  blockOf,
  dayOf,
  deservesRetry,
  desiredLabel,
  isPaused,
  leftToday,
  loadStory,
  openThreads,
  pLimit,
  readJobLog,
  reconcile,
  replyAbout,
  shortened,
  spentToday,
  storySettings,
  summarizeIssue,
  updateControl,
  withRecords
} from "./shared-github-issues-listing.js";
import {
  causeOfRefusal,
  findPull
} from "./shared-github-client-lag.js";
import {
  storyRules
} from "./shared-config-inheritance.js";
import {
  EMPTY_INBOX,
  RECORD_VERSION,
  applyMessages,
  computeStatus,
  currentPull,
  mustStop,
  planAfter,
  planOf,
  readinessOf,
  recordSchema,
  retryWhenChanged,
  stageOf,
  startsOnBaseBranch,
  takeFor,
  textsOf,
  waitsForBlockers,
  wordsOf
} from "./shared-github-client-app-access.js";
import {
  planSettings
} from "./shared-config-plan-hats.js";
import {
  filedMarker
} from "./shared-story-filed-marker.js";
import {
  addLabel
} from "./shared-github-issues-write.js";
import {
  MAX_EPIC_DEPTH,
  lookUp
} from "./shared-github-client-paging.js";
import {
  NOTHING_OBSERVED,
  SetupError,
  denialOf,
  iterationsDone,
  readUpTo,
  startProgress,
  statusOf,
  taskOf,
  textHash,
  visibleText,
  withSpend
} from "./shared-config-parse-read-file.js";
import {
  NOTES_DIRECTORY,
  alternativesOf,
  cliOfHat
} from "./shared-config-backends.js";
import {
  ConfigError,
  PLAN_PRESET,
  builderOf,
  describeProblem,
  isFiling,
  planSource,
  rewind,
  withDocument
} from "./shared-config-parse-source.js";
import {
  describeBaseFailures
} from "./shared-report-gate-runs.js";
import {
  branchName,
  evidenceRef,
  shellQuoted,
  stateRef
} from "./shared-loop-gates-base-check.js";
import {
  STORY_LABEL,
  isStatusLabel,
  isStoryLabel
} from "./shared-story-labels.js";
import {
  array,
  errorMessage,
  fenced,
  firstLine,
  number,
  object,
  parseJson,
  record,
  string,
  trimMiddle
} from "./shared-text-invisible.js";

// src/worker/worker.ts
import { mkdtemp as mkdtemp2, realpath as realpath2, rm as rm2 } from "node:fs/promises";
import { join as join4 } from "node:path";

// src/github/issues/watch.ts
var issueSchema = object({
  // A transferred issue redirects to its new place.
  url: string(),
  state: string(),
  title: string(),
  body: string().nullish(),
  comments: number(),
  labels: array(object({ name: string() })).transform((labels) => labels.map(({ name }) => name).filter(isStoryLabel))
});
var pullSchema = object({
  state: string(),
  comments: number(),
  review_comments: number(),
  updated_at: string()
});
var ChangeDetector = class {
  constructor(github) {
    this.github = github;
  }
  github;
  #seen = /* @__PURE__ */ new Map();
  /** Whether something has changed since the last call. The first call says that it has. */
  async changed(issue_number, pull_number) {
    const results = await Promise.all([
      this.#look("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number }, issueSchema),
      pull_number !== void 0 && this.#look("GET /repos/{owner}/{repo}/pulls/{pull_number}", { pull_number }, pullSchema)
    ]);
    return results.includes(true);
  }
  /** Makes the next call say that something has changed. */
  forget() {
    this.#seen.clear();
  }
  async #look(route, parameters, shape) {
    const before = this.#seen.get(route);
    const fresh = await this.github.api.ifChanged(route, parameters, before?.etag).catch(asGone);
    if (fresh === "gone") return true;
    if (!fresh) return false;
    const digest = JSON.stringify(shape.parse(fresh.data));
    this.#seen.set(route, { etag: fresh.etag, digest });
    return digest !== before?.digest;
  }
};
function asGone(error) {
  if (statusOf(error) === 404 || statusOf(error) === 410 || denialOf(error) !== void 0) return "gone";
  throw error;
}

// src/worker/admission.ts
async function waitReasonFor(context, facts, control) {
  if (control.paused && context.policy.config.backlog.dashboard) return { kind: "paused" };
  if (!waitsForBlockers(stageOf(facts)) || facts.issue.source) return void 0;
  const summaries = /* @__PURE__ */ new Map();
  const paused = /* @__PURE__ */ new Set();
  for (let next = facts; next && summaries.size <= MAX_EPIC_DEPTH; next = await epicOf(context, next)) {
    const { issue } = next;
    summaries.set(issue.number, summarizeIssue(issue, issue.comments.length, context.url));
    if (desiredLabel(next) === "paused") paused.add(issue.number);
  }
  const found = await lookUp(
    context.github,
    [...summaries.values()].flatMap(({ mentioned }) => mentioned)
  );
  const resolutions = new Map([...found].map(([to, { resolution }]) => [to, resolution]));
  return blockOf({ summaries, resolutions }, facts.issue.number, paused, () => false);
}
async function epicOf(context, { issue }) {
  const parent = issue.links.parent === void 0 ? void 0 : await loadStory(context, issue.links.parent);
  const isEpic = parent?.issue.open && parent.issue.labels.some((label) => isStoryLabel(label) || isStatusLabel(label));
  return isEpic ? parent : void 0;
}

// src/worker/issue-watcher.ts
var POLL_INTERVAL_MS = 5e3;
var EDIT_INTERVAL_MS = 6e4;
var IssueWatcher = class {
  constructor(facts, options) {
    this.options = options;
    this.facts = facts;
  }
  options;
  /** The latest that is known. Its record is the one last pushed. */
  facts;
  #polling = pLimit(1);
  #showing = pLimit(1);
  #pollTimer;
  #editTimer;
  #unshown = false;
  /** Call with each record that is pushed while the lease is held. */
  follow(record2) {
    this.facts = { ...this.facts, record: record2, leased: true };
    this.#pollTimer ??= setInterval(() => this.#polling.pendingCount === 0 && this.poll(), POLL_INTERVAL_MS);
    this.#unshown = true;
    if (!this.#editTimer) this.#edit();
  }
  /** Resolves once `facts` has all that people had written when this was called. */
  poll() {
    const { context, changes, onStop, warn } = this.options;
    const read = async () => {
      const { issue, pull, state, record: record2 } = this.facts;
      if (!await changes.changed(issue.number, pull?.number)) return;
      await this.#showing(async () => {
        const fresh = await loadStory(context, issue.number, {
          state: { state, record: record2, damage: void 0, leased: true }
        });
        this.facts = { ...fresh ?? { ...this.facts, issue: { ...issue, open: false } }, record: this.facts.record };
      });
      if (mustStop(this.facts)) onStop();
      else this.#show({ edit: false });
    };
    return this.#polling(read).catch((error) => {
      changes.forget();
      warn(error);
    });
  }
  /** Resolves when nothing is under way, so that no edit can land after the final one. */
  async stop() {
    clearInterval(this.#pollTimer);
    clearTimeout(this.#editTimer);
    await this.#polling(() => void 0);
    await this.#showing(() => void 0);
  }
  #edit() {
    this.#editTimer = this.#unshown ? setTimeout(() => this.#edit(), EDIT_INTERVAL_MS) : void 0;
    if (this.#unshown) this.#show({ edit: true });
    this.#unshown = false;
  }
  #show({ edit }) {
    const { context, warn } = this.options;
    const show = async () => {
      if (mustStop(this.facts)) return;
      const shown = await reconcile(context, this.facts, { editWhileWorking: edit });
      this.facts = { ...shown, record: this.facts.record };
    };
    this.#showing(show).catch(warn);
  }
};

// src/worker/cost-limit.ts
function costLimitFor(settings, record2, control, now) {
  const { budget } = settings.config;
  const { rules } = settings;
  const { loop, spend } = record2.progress;
  const left = {
    loop: (rules.limits.maxCostUsd ?? Number.POSITIVE_INFINITY) - loop.costUsd,
    story: budget.story_usd - spend.costUsd,
    day: leftToday(withRecords(control, [record2], now), record2.story, budget.daily_usd, now)
  };
  const least = Math.min(left.loop, left.story, left.day);
  const boundBy = least === left.loop ? "loop" : least === left.story ? "story" : "day";
  if (boundBy === "loop") return { settings, boundBy };
  return {
    settings: { ...settings, rules: { ...rules, limits: { ...rules.limits, maxCostUsd: loop.costUsd + least } } },
    boundBy
  };
}
function withCostOf(record2, progress, now) {
  const added = progress.spend.costUsd - record2.progress.spend.costUsd;
  return {
    ...record2,
    progress,
    today: added > 0 ? { day: dayOf(now), costUsd: spentToday(record2, now) + added } : record2.today
  };
}

// src/worker/lease.ts
var LEASE_MS = 10 * 6e4;
var RENEW_MS = 3 * 6e4;
var RENEW_USD = 1;
var Lease = class {
  constructor(options) {
    this.options = options;
    this.#expected = options.found;
    this.#defaultCommit = options.defaultCommit;
  }
  options;
  #written;
  /** What has been spent since, and how much of that a renewal has been asked to save. */
  #running;
  #inTurn = pLimit(1);
  #expected;
  #defaultCommit;
  #timer;
  /** The state that was last written, with what has been spent since. */
  get written() {
    const state = this.#written;
    if (!state || !this.#running) return state;
    const progress = withSpend(state.record.progress, this.#running.spend);
    return { ...state, record: withCostOf(state.record, progress, this.options.now()) };
  }
  /** The commit that the state ref was last known to hold. */
  get commit() {
    return this.#expected;
  }
  get held() {
    return this.#timer !== void 0;
  }
  /** Pushes the state, and with `publish` the work's head to the story's branch. With `release`, gives the story up. */
  write(state, how) {
    return this.#inTurn(async () => {
      const { result, pushed } = await this.#push(state, how);
      if (pushed) [this.#written, this.#running] = [pushed, void 0];
      return result;
    });
  }
  /** Takes note of what the iteration under way has spent. Each renewal saves it, so it counts even if this runner dies. */
  noteSpend(spend) {
    const savedUsd = this.#running?.savedUsd ?? 0;
    const isDue = spend.costUsd - savedUsd >= RENEW_USD;
    this.#running = { spend, savedUsd: isDue ? spend.costUsd : savedUsd };
    if (isDue) this.#renew();
  }
  /** Stops renewing. The lease then expires by itself. */
  abandon() {
    clearInterval(this.#timer);
    this.#timer = void 0;
  }
  async #push(state, { publish: publish2, release }) {
    const { git, remote, holder, secrets, now, onLost } = this.options;
    const { story, branch, progress, published } = state.record;
    const lease = release ? null : { holder, expiresAt: now() + LEASE_MS };
    const record2 = secrets.redactRecord({ ...state.record, lease, published: publish2 ? progress.head : published });
    const commit = await writeCheckpoint(git, {
      ...state,
      record: record2,
      work: progress.work,
      workflowsFrom: this.#defaultCommit
    });
    const result = await remote.push({
      stateRef: stateRef(story),
      state: commit,
      expected: this.#expected,
      branch: publish2 ? { name: branch, commit: progress.head, seen: published } : void 0
    });
    if (result.kind === "refused" && causeOfRefusal(result.message) === "workflows" && await this.#followDefault())
      return this.#push(state, { publish: publish2, release });
    if (result.kind === "fenced") {
      this.abandon();
      onLost();
    }
    if (result.kind !== "pushed") return { result };
    this.#expected = commit;
    this.abandon();
    if (!release) this.#timer = setInterval(() => this.#renew(), RENEW_MS);
    return { result, pushed: { ...state, record: record2 } };
  }
  /** Says whether the default branch has moved. */
  async #followDefault() {
    const { remote } = this.options;
    const commit = (await remote.heads("HEAD")).get("HEAD");
    if (commit === void 0 || commit === this.#defaultCommit) return false;
    await remote.fetch([commit]);
    this.#defaultCommit = commit;
    return true;
  }
  #renew() {
    const renew = async () => this.held && this.written && this.#push(this.written, { publish: false, release: false });
    this.#inTurn(renew).catch(() => void 0);
  }
};

// src/worker/change-state.ts
var ROUNDS_KEPT = 30;
function withProgress(state, change) {
  return withRecord(state, { progress: { ...state.record.progress, ...change } });
}
function withRecord(state, change) {
  return { ...state, record: { ...state.record, ...change } };
}
function withRound(state, loop, what) {
  const { progress, rounds } = state.record;
  const round = { ...what, first: iterationsDone(progress) + 1, from: progress.head, outcome: null, summary: "" };
  return withRecord(withProgress(state, { loop }), { rounds: [...rounds, round].slice(-ROUNDS_KEPT) });
}

// src/worker/rounds/sync-branch.ts
async function followBranch(worker, state) {
  const { pull } = worker.facts;
  const { published } = state.record;
  if (pull?.state === "open") return pull.branchHead === published ? state : takeInBranch(worker, state);
  if (!startsClean(worker.facts.record ?? state.record, pull))
    return published === null ? state : takeInBranch(worker, state);
  const { branch, commit } = worker.context.base;
  const clean = withProgress(state, {
    base: commit,
    head: commit,
    work: commit,
    merging: null,
    observed: NOTHING_OBSERVED
  });
  return withRecord(clean, { baseBranch: branch, published: null });
}
function startsClean(record2, pull) {
  const { progress, plan } = record2;
  if (record2.adopted || record2.lease) return false;
  if (pull?.state === "merged") {
    if (progress.work === progress.base) return true;
    if (planOf(record2)) return progress.head === record2.proven;
    const predatesMerge = progress.head === pull.head || record2.inbox.askedAt <= (pull.closedAt ?? 0);
    return predatesMerge && pull.head !== plan?.draft?.commit;
  }
  const onPlan = plan && plan.outcome !== "cancelled" && !planOf(record2);
  return !onPlan && progress.work === progress.base;
}
async function takeInBranch(worker, before) {
  const { remote, spec } = worker;
  const { progress, published } = before.record;
  const { theirs, baseTip } = await readTips(worker, before.record);
  const state = withRecord(before, { published: theirs ?? null });
  if (theirs === void 0 || theirs === progress.work || progress.merging?.commits.includes(theirs)) return state;
  await remote.fetch([theirs]);
  const holds = async (commit, ancestor) => await remote.connect(ancestor, commit, [published ?? progress.base]) === ancestor;
  const follow = async (next, keepsBase) => {
    const theirBase = await mergeBase(remote, theirs, baseTip, [theirs]);
    const isOursNewer = keepsBase && !await holds(theirBase, progress.base);
    return withProgress(state, { ...next, base: isOursNewer ? progress.base : theirBase });
  };
  if (progress.work === (published ?? progress.base)) {
    const knowsBase = published !== null && startsOnBaseBranch(before.record);
    return follow({ ...progress, head: theirs, work: theirs }, knowsBase && await holds(theirs, progress.base));
  }
  if (published !== null && !await holds(theirs, published)) {
    const mergedBase = await holds(published, progress.base) ? [] : [progress.base];
    const merging = { commits: mergedBase, conflicts: progress.merging?.conflicts ?? [] };
    const carried = await mergeIn(spec, { ...progress, head: theirs, merging }, theirs, published);
    return follow(carried, mergedBase.length > 0 || await holds(theirs, progress.base));
  }
  if (await mergeBase(remote, progress.head, theirs, [published ?? progress.base]) === theirs) return state;
  const pull = published === null ? await findPull(worker.context.github, before.record.branch) : void 0;
  return pull?.state === "merged" ? supersede(spec, state, pull, theirs) : follow(await mergeIn(spec, progress, theirs), true);
}
async function supersede(spec, state, pull, old) {
  const { git, author } = spec;
  const { progress, proven } = state.record;
  const message = `Start again after #${pull.number}

This takes none of the changes that were left on the branch.`;
  const tree = await git.treeOf(progress.head);
  const head = await commitTree(git, { tree, parents: [progress.head, old], message, author });
  const joined = { ...progress, head, work: head };
  return withRecord(state, {
    progress: progress.work === progress.head ? joined : await keepWork(spec, joined, await git.treeOf(progress.work)),
    proven: proven === progress.head ? head : proven
  });
}
async function mergeBaseBranch(worker, state) {
  const { remote, spec } = worker;
  const { progress, published } = state.record;
  const { baseTip } = await readTips(worker, state.record);
  if (baseTip === progress.base) return state;
  await mergeBase(remote, progress.head, baseTip, [published ?? progress.base]);
  const wasRewritten = state.record.baseBranch === worker.context.base.branch && startsOnBaseBranch(state.record) && await remote.connect(progress.base, baseTip, [progress.base]) !== progress.base;
  const merged = await mergeIn(spec, progress, baseTip, wasRewritten ? progress.base : void 0);
  return withProgress(state, { ...merged, base: baseTip });
}
async function mergeBaseWorkflows(worker, state) {
  const { baseTip } = await readTips(worker, state.record);
  await worker.remote.fetch([baseTip]);
  const workflowsAt = (commit) => worker.spec.git.resolve(`${commit}:.github/workflows`);
  const isSame = await workflowsAt(baseTip) === await workflowsAt(state.record.progress.base);
  return isSame ? state : mergeBaseBranch(worker, state);
}
async function mergeBase(remote, ours, theirs, onServer) {
  const found = await remote.connect(ours, theirs, onServer);
  if (found === void 0)
    throw new SetupError(`The commits ${ours} and ${theirs} share no history, so they cannot be merged.`);
  return found;
}
async function readTips({ remote }, record2) {
  const [branch, base] = [`refs/heads/${record2.branch}`, `refs/heads/${record2.baseBranch}`];
  const tips = await remote.heads(branch, base, "HEAD");
  return { theirs: tips.get(branch), baseTip: tips.get(base) ?? tips.get("HEAD") ?? record2.progress.base };
}

// src/worker/publish.ts
var INSTRUCTIONS_KEPT = 20;
var StateRefused = class extends Error {
};
async function publish(worker, start, options = { release: false }) {
  const { spec, lease, watcher } = worker;
  const state = await withUnfinishedWork(spec, start);
  const { record: record2 } = state;
  const { head, base, merging, loop } = record2.progress;
  const opensPull = loop.ending?.outcome === "completed" && !record2.reports && !currentPull(watcher.facts);
  const moves = head !== base && (head !== record2.published || opensPull) && !merging && !record2.obstacle;
  const result = await lease.write(state, {
    publish: moves,
    release: options.release || loop.ending !== null || record2.obstacle !== null
  });
  if (result.kind === "pushed") return lease.written ?? state;
  if (result.kind === "fenced") return state;
  const message = result.kind === "refused" ? result.message : "The push was refused.";
  const cause = causeOfRefusal(message);
  if (!moves) {
    if (cause === "workflow_timeout") throw new Error(message);
    const saved = lease.held ? lease.written : void 0;
    if (cause !== "rule" || !saved || saved.record.progress.work === record2.progress.work)
      throw new StateRefused(message);
    return publish(worker, withoutRefusedWork(saved, record2, spec.secrets.redact(message)));
  }
  const park = (kind) => {
    const obstacle = {
      kind,
      reason: "GitHub refused the push to the story\u2019s branch.",
      detail: spec.secrets.redact(message),
      seenWith: retryWhenChanged(kind, watcher.facts),
      until: null
    };
    return publish(worker, withRecord(state, { obstacle }));
  };
  const triesLater = cause === "workflow_timeout" && record2.attempts < spec.settings.config.backlog.max_attempts;
  if (result.kind === "refused" && cause !== "workflows" && !triesLater) return park("push");
  if ((await lease.write(state, { publish: false, release: false })).kind !== "pushed") return state;
  if (triesLater) throw new Error(message);
  if (result.kind === "behind") return publish(worker, await takeInBranch(worker, state), options);
  const merged = record2.adopted ? state : await mergeBaseWorkflows(worker, state);
  return merged === state ? park("workflows") : publish(worker, merged, options);
}
function withoutRefusedWork(saved, { progress, today }, detail) {
  const reason = "A push rule of the repository refused the last iteration\u2019s files, so only the work before it was saved.";
  const obstacle = { kind: "push_rule", reason, detail, seenWith: "", until: null };
  return withRecord(saved, { obstacle, today, progress: { ...saved.record.progress, spend: progress.spend } });
}
async function withUnfinishedWork(spec, state) {
  const { record: record2 } = state;
  if (record2.triesAgain || planOf(record2) || record2.adopted) return state;
  return withRecord(state, { progress: await commitUnfinished(spec, record2.progress) ?? record2.progress });
}

// src/worker/release-slot.ts
function releaseSlot(context, story, { failed }) {
  return updateControl(context, (control) => {
    const { [story]: slot, ...slots } = control.slots;
    if (!slot || slot.run !== null && slot.run !== context.self.job?.run) return { control, result: false };
    const stumbles = failed ? { ...control.stumbles, [story]: context.github.now() } : control.stumbles;
    return { control: { ...control, slots, stumbles }, result: true };
  });
}

// src/git/signing.ts
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
var EMAIL_ADDRESS = /^[^\s<>@]+@[^\s<>@]+\.[^\s<>@]+$/;
async function signingIdentity(author, key, scratch, environment) {
  const text = `${key.replaceAll("\r\n", "\n").trim()}
`;
  async function withKeyFile(use) {
    await mkdir(scratch, { recursive: true });
    const folder = await mkdtemp(join(scratch, "signing-"));
    try {
      await writeFile(join(folder, "key"), text, { mode: 384 });
      return await use(join(folder, "key"));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  const env = pickVariables(environment, ["PATH"]);
  const read = await withKeyFile(
    (path) => execa("ssh-keygen", ["-y", "-P", "", "-f", path], { env, extendEnv: false, reject: false, timeout: 3e4 })
  );
  if (read.failed) throw new SetupError(`The input \`ssh-signing-key\` cannot be used: ${whyRefused(text, read)}`);
  const comment = read.stdout.split(" ").slice(2).join(" ").trim();
  return { ...author, signer: { email: EMAIL_ADDRESS.test(comment) ? comment : author.email, withKeyFile } };
}
function whyRefused(key, { code, stderr }) {
  if (code === "ENOENT") return "this runner has no `ssh-keygen`. Install the OpenSSH client.";
  if (/passphrase/i.test(stderr)) return "the key is protected by a passphrase. Give one that has none.";
  if (/^(ssh|ecdsa|sk)-/.test(key)) return "it is a public key. Give the private key, the file without `.pub`.";
  return "it is not an SSH private key. Give the whole file, from its BEGIN line to its END line.";
}

// src/github/issues/images.ts
var MAX_IMAGES = 10;
var MAX_IMAGE_BYTES = 5 * 1024 * 1024;
var MAX_LISTED = 30;
var TIMEOUT_MS = 2e4;
var UPLOAD_HOSTS = ["private-user-images.githubusercontent.com", "user-images.githubusercontent.com"];
var FORMATS = {
  png: /^89504e47/,
  jpg: /^ffd8ff/,
  gif: /^47494638/,
  webp: /^52494646.{8}57454250/
};
async function readImages(github, issue) {
  if (!/!\[|<img/i.test(issue.body)) return [];
  const request = { issue_number: issue.number, mediaType: { format: "full" } };
  const shape = object({ body: string().nullish(), body_html: string().nullish() });
  const { body, body_html } = await github.api.call("GET /repos/{owner}/{repo}/issues/{issue_number}", request, shape);
  const sources = [...(body_html ?? "").matchAll(/<img\b[^>]*?\ssrc="([^"]*)"/g)].map(
    ([, source = ""]) => source.replaceAll("&amp;", "&")
  );
  const images = sources.slice(0, MAX_LISTED).map(async (source, i) => {
    if (body !== issue.body) return { problem: "the issue was edited as it was being read" };
    if (i >= MAX_IMAGES) return { problem: `only the first ${MAX_IMAGES} are read` };
    if (!isOwnHost(source, github.url)) return { problem: "it is not an upload to GitHub" };
    return download(source).catch(() => ({ problem: "it could not be downloaded" }));
  });
  return Promise.all(images);
}
function isOwnHost(source, repositoryUrl) {
  if (!URL.canParse(source)) return false;
  const [url, server] = [new URL(source), new URL(repositoryUrl)];
  const hosts = [server.host, `media.${server.host}`, ...server.host === "github.com" ? UPLOAD_HOSTS : []];
  return url.protocol === server.protocol && hosts.includes(url.host);
}
async function download(url) {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) return { problem: `GitHub answered ${response.status}` };
  const bytes = await readUpTo(response.body, MAX_IMAGE_BYTES);
  if (bytes.length > MAX_IMAGE_BYTES) return { problem: `it is larger than ${MAX_IMAGE_BYTES >> 20} MB` };
  const [extension] = Object.entries(FORMATS).find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
  return extension ? { bytes, extension } : { problem: "it is not a PNG, JPEG, GIF or WebP image" };
}

// src/report/prompts/briefs.ts
var FAILURES_LIMIT = 16e3;
var THREADS_LIMIT = 24e3;
var LATER_ROUND = "The task has been built already and is in a pull request. This loop is only for what the end of the task now asks.";
function failuresBrief(details) {
  const each = Math.floor(FAILURES_LIMIT / Math.max(1, details.length));
  const parts = details.map(({ failure, annotations, log }) => {
    const summary = visibleText(failure.check?.summary ?? "").slice(0, 2e3);
    const text = [`${failure.name}: ${failure.result}`, summary, ...annotations, log].filter(Boolean).join("\n");
    return fenced(trimMiddle(text, each));
  });
  return [
    "## Now: make CI pass",
    "These checks failed on the pull request. Find the cause and fix it, without weakening a check.",
    ...parts
  ].join("\n\n");
}
function threadsBrief(threads) {
  const each = Math.floor(THREADS_LIMIT / Math.max(1, threads.length));
  const parts = threads.map(({ path, line, comments }, i) => {
    const words = comments.map((comment) => `${comment.own ? "Ralph" : comment.by}: ${wordsOf(comment)}`);
    return `Thread ${i + 1}:
${fenced(trimMiddle([`${path}${line ? `:${line}` : ""}`, ...words].join("\n"), each))}`;
  });
  const answer = "When you hand off, give a line for each, which is posted as the reply: `Thread 1: fixed: <how>` or `Thread 1: unchanged: <why>`.";
  return [
    "## Now: answer the review",
    `Make the change that each thread asks for, unless it would be wrong. ${answer}`,
    ...parts
  ].join("\n\n");
}
function reportBrief(onPull, asked) {
  const scope = "## Now: report on the pull request\n\nThe text above says what the work is meant to do. Your subject is its diff.";
  return [...onPull ? [scope] : [], ...asked].join("\n\n");
}
function updateBrief(base) {
  return `## Now: finish merging ${base}

The base branch has been merged into the work. Resolve any conflicts so that both sides\u2019 changes hold, and change nothing else.`;
}
function withAdditions(body, instructions, brief) {
  const asked = instructions.length > 0 ? ["## Asked for since, by a maintainer (the last is the newest)", ...instructions] : [];
  return [body, ...asked, brief].filter(Boolean).join("\n\n");
}
function imagesBrief(places) {
  return `## The images above, in order

${places.map((place, i) => `${i + 1}. ${place}`).join("\n")}`;
}

// src/worker/images.ts
async function withImages(job, images) {
  if (images.length === 0) return job;
  const places = [];
  for (const [i, image] of images.entries()) {
    const place = "problem" in image ? `unreadable, because ${image.problem}` : `${NOTES_DIRECTORY}/images/${i + 1}.${image.extension}`;
    if ("bytes" in image) await writeUntrusted(job.copy.root, place, image.bytes);
    places.push(place);
  }
  return { ...job, task: { ...job.task, body: `${job.task.body}

${imagesBrief(places)}` } };
}
function imageProblems(images) {
  return images.flatMap(
    (image, i) => "problem" in image ? `The agent was not given the issue\u2019s image ${i + 1}: ${image.problem}.` : []
  );
}

// src/worker/edits.ts
async function followEdit(github, { issue, authority }, { job, state }) {
  const { approval, instructions, brief, progress } = state.record;
  const { loop } = progress;
  if (authority.kind !== "approved" || authority.approval.hash === approval.hash) return { job, state };
  if (loop.ending && loop.ending.outcome !== "completed") return { job, state };
  const { by, hash } = authority.approval;
  const task = taskOf(issue);
  const images = await readImages(github, issue).catch(() => [{ problem: "GitHub did not answer" }]);
  const told = loop.ending ? reopen(job.settings.rules, loop, TASK_EDITED) : { ...loop, approval: null, feedback: [.../* @__PURE__ */ new Set([...loop.feedback, TASK_EDITED])] };
  return {
    job: await withImages({ ...job, task: { ...task, body: withAdditions(task.body, instructions, brief) } }, images),
    state: withRecord(withProgress(state, { loop: told }), { approval: { by, hash }, remarks: imageProblems(images) })
  };
}

// src/worker/rounds/plan.ts
var COMPLETED = { outcome: "completed", reason: "" };
async function startPlanRound(worker, loaded) {
  const { inbox, progress } = loaded.record;
  const before = planOf(loaded.record);
  if (before && isFiling(before)) {
    const todo = inbox.todo.filter(({ kind }) => kind !== "retry" && kind !== "resume");
    return withRecord(loaded, { inbox: { ...inbox, todo }, ...todo.length < inbox.todo.length && { attempts: 1 } });
  }
  const asked = planAfter(before, inbox.todo);
  const plan = asked && { ...asked, idea: worker.spec.secrets.redact(asked.idea) };
  const moves = inbox.todo.findLastIndex(({ move }) => move) + 1;
  const taken = plan?.outcome === null ? inbox.todo : inbox.todo.slice(0, moves);
  if (!plan || before?.outcome !== null && moves === 0) return void 0;
  if (taken.length === 0) return progress.loop.ending ? loaded : followBranch(worker, loaded);
  const since = taken.findLastIndex(({ move }) => move?.kind === "approve" || move?.kind === "back");
  const said = textsOf(taken.slice(Math.max(0, since)));
  const state = withRecord(loaded, {
    plan,
    preset: PLAN_PRESET,
    reports: false,
    suspended: null,
    attempts: 1,
    repairs: 0,
    inbox: { ...inbox, todo: inbox.todo.slice(taken.length) },
    instructions: [...since < 0 ? loaded.record.instructions : [], ...said].slice(-INSTRUCTIONS_KEPT)
  });
  const leaves = before && (before.phase !== plan.phase || plan.outcome !== null);
  const tidy = leaves ? withProgress(state, { work: progress.head, merging: null }) : state;
  if (plan.outcome !== null) return finishPlan(tidy, plan);
  const onlyShows = taken.every(({ move }) => move?.kind === "show");
  return onlyShows ? showAgain(worker, tidy, plan) : openPhase(worker, await followBranch(worker, tidy), plan, said);
}
async function startBuildFromPlan(job, state, plan) {
  if (plan.outcome === "cancelled") return withoutPlan(job, state, plan);
  const { progress, instructions } = state.record;
  return withRecord(withProgress(state, { base: progress.head }), {
    proven: null,
    instructions: [buildInstruction(plan), ...instructions]
  });
}
async function withoutPlan(job, before, { folder }) {
  const { git } = job;
  const state = withRecord(withProgress(before, { message: null }), { proven: null, instructions: [] });
  const { progress } = state.record;
  const changes = await changesBetween(git, progress.base, progress.work);
  const drafts = changes.filter(({ path }) => path.startsWith(`${folder}/`));
  if (drafts.length === 0) return state;
  const tree = await withoutChanges(git, await git.treeOf(progress.work), drafts);
  return withRecord(state, { progress: await keepWork(job, progress, tree) });
}
async function showIfChanged(worker, before, plan) {
  if (plan.outcome === "cancelled") return void 0;
  const state = worker.facts.pull?.state === "open" ? await followBranch(worker, before) : before;
  const found = await readPhaseDocument(worker.spec, state.record.progress.work, plan);
  if (!("problem" in found) && found.digests.join() === plan.accepted.join()) return void 0;
  const reopened = { ...rewind(plan, plan.phase), doubt: "pushed" };
  const planning = withRecord(before, { plan: reopened, preset: PLAN_PRESET, reports: false, suspended: null });
  return showAgain(worker, planning, reopened);
}
async function closePhase(job, state, plan, ending) {
  if (ending.outcome === "needs_input") return withRecord(state, { plan: { ...plan, note: ending.reason } });
  if (ending.outcome !== "completed") return state;
  const draft = await readPhaseDocument(job, state.record.progress.head, plan);
  if ("problem" in draft) throw new Error(`A draft that had passed its gate cannot be read. ${draft.problem}`);
  return withShown(state, plan, draft, ending.reason);
}
function withShown(state, plan, draft, note) {
  return withRecord(state, { plan: withDocument(plan, shortened(draft), note), proven: draft.commit });
}
function finishPlan(state, plan) {
  const { inbox, progress } = state.record;
  const preset = builderOf(plan);
  const build = preset === void 0 ? [] : [{ kind: "run", preset, text: "", at: inbox.askedAt }];
  return withRecord(withProgress(state, { loop: { ...progress.loop, ending: COMPLETED } }), {
    inbox: { ...inbox, todo: [...build, ...inbox.todo] },
    brief: ""
  });
}
async function showAgain(worker, before, plan) {
  const { remote, facts, spec, context } = worker;
  const followed = facts.pull?.state === "open" ? await followBranch(worker, before) : before;
  const ref = `refs/heads/${followed.record.branch}`;
  const tip = (await remote.heads(ref)).get(ref) ?? followed.record.progress.head;
  await remote.fetch([tip]);
  const state = withRecord(withProgress(followed, { head: tip, work: tip, merging: null }), { published: tip });
  const draft = await readPhaseDocument(spec, tip, plan);
  if ("problem" in draft) return openPhase(worker, state, plan, [], draft.problem);
  const { loop } = state.record.progress;
  const ended = withProgress(state, { loop: { ...loop, ending: COMPLETED } });
  return withRecord(withShown(ended, plan, draft, ""), { endedAt: context.github.now() });
}
async function openPhase({ spec, context, facts }, state, named, steering, problem) {
  const { progress, hatNames } = state.record;
  const { title } = facts.issue;
  const folder = named.folder || await freeFolder(spec.git, progress.head, spec.secrets.redact(title));
  const plan = { ...named, folder };
  const { rules } = planSettings(context.policy, plan);
  const loop = { ...startLoop(rules, problem === void 0 ? [] : [problem]), steering };
  const opened = withRound(state, loop, { kind: "plan", preset: PLAN_PRESET, about: plan.phase });
  return withRecord(withProgress(opened, { message: commitSubject(plan, title) }), {
    plan,
    brief: phaseBrief(plan),
    hatNames: { ...hatNames, [rules.hats[0].key]: rules.hats[0].name }
  });
}

// src/worker/rounds/close.ts
var ANSWER_KEPT = 1e3;
async function closeRound(before, ending, now, job) {
  const { progress, rounds, reports, suspended, triesAgain } = before.record;
  const completed = ending.outcome === "completed";
  const own = iterationsOf(before);
  const summary = firstLine(completed && own.findLast((entry) => entry.commit)?.payload || ending.reason, 200);
  const state = withRecord(withProgress(before, { loop: { ...progress.loop, ending } }), {
    endedAt: now,
    triesAgain: suspended ? triesAgain : job !== void 0 && deservesRetry(before.record, ending, storyRules(job.settings.config)),
    rounds: rounds.map((round) => round === rounds.at(-1) ? { ...round, outcome: ending.outcome, summary } : round)
  });
  if (reports) return closeReport(state, ending);
  const plan = planOf(state.record);
  if (job && plan?.outcome === null) return closePhase(job, state, plan, ending);
  if (!completed || !job) return state;
  const threads = await answerThreads(job.git, state);
  const done = withRecord(state, { evidence: null, proven: progress.head, threads });
  if (state.record.adopted || plan) return done;
  const tried = await withTrials(job, state.record.progress);
  const evidence = await gatherEvidence(job, tried, state.record.evidence);
  const judged = { text: state.record.approval.hash, base: state.record.baseBranch, config: job.settings.digest };
  return withRecord(done, { progress: tried, evidence: { ...evidence, judged } });
}
function closeReport(state, ending) {
  const { suspended, progress, endedAt } = state.record;
  const finished = ending.outcome === "completed";
  if (!finished && !suspended) return state;
  const reported = withRecord(state, { report: { text: ending.reason, finished, commit: progress.head, at: endedAt } });
  if (!suspended) return reported;
  const { loop, gates, ...current } = suspended;
  return withRecord(withProgress(reported, { loop, gates }), { ...current, suspended: null });
}
async function answerThreads(git, state) {
  const { threads, rounds } = state.record;
  if (threads.every((thread) => thread.answer)) return threads;
  const entries = iterationsOf(state);
  const commits = entries.flatMap((entry) => entry.commit ?? []);
  const touched = await Promise.all(
    commits.map(
      async (commit, i) => (
        // A commit is missing if a person rewrote the branch during the round.
        (await changesBetween(git, commits[i - 1] ?? rounds.at(-1)?.from ?? commit, commit).catch(() => [])).map(
          ({ path }) => path
        )
      )
    )
  );
  return threads.map((thread, i) => {
    const reply = replyAbout(
      i + 1,
      entries.map((entry) => entry.payload)
    );
    const inFile = commits.findLast((_, index) => touched[index]?.includes(thread.path));
    const commit = reply?.fixed === void 0 ? inFile : reply.fixed ? inFile ?? commits.at(-1) : void 0;
    return {
      ...thread,
      answer: thread.answer ?? { commit: commit ?? null, text: reply?.text.slice(0, ANSWER_KEPT) ?? "" }
    };
  });
}
function iterationsOf({ record: record2, history }) {
  return readHistory(history).entries.filter((entry) => entry.number >= (record2.rounds.at(-1)?.first ?? 1));
}

// src/worker/rounds/last-check.ts
async function lastCheck(worker, job, state) {
  const { loop } = state.record.progress;
  if (loop.ending?.outcome !== "completed" || !standsInForCi(job, state.record)) return state;
  const merged = await mergeBaseBranch(worker, state);
  const { progress } = merged.record;
  return hasConflicts(progress) ? merged : withRecord(merged, { progress: await checkClean(job, progress, loop) });
}
async function tryUpdate(worker, job, state) {
  const { record: record2 } = state;
  const { progress, evidence, rounds } = record2;
  const { loop, merging } = progress;
  const before = worker.facts.record?.progress.loop;
  const isPlainMerge = rounds.at(-1)?.kind === "update" && before?.ending?.outcome === "completed" && loop.steering.length === 0 && progress.head === record2.proven && merging?.conflicts.length === 0;
  const isSameTask = evidence?.judged?.text === record2.approval.hash && evidence.judged.config === job.settings.digest;
  if (!isPlainMerge || !isSameTask || !standsInForCi(job, record2)) return void 0;
  const finished = { ...loop, pending: [], feedback: [], approval: before.approval, ending: before.ending };
  return withRecord(state, { progress: await checkClean(job, progress, finished) });
}
function standsInForCi({ settings }, record2) {
  return settings.config.pull_request.trust_local_gates && !record2.reports && !record2.adopted && !planOf(record2);
}

// src/story/pull-request/job-log.ts
import { stripVTControlCharacters } from "node:util";
var TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /;
function failingStep(log) {
  const lines = log.split(/\r?\n/).map((line) => stripVTControlCharacters(line.replace(TIMESTAMP, "")));
  const isHeading = (line) => line.startsWith("##[group]Run ") || line === "Post job cleanup.";
  const error = lines.findIndex((line) => line.startsWith("##[error]"));
  if (error < 0) return lines;
  const start = Math.max(
    0,
    lines.findLastIndex((line, i) => i < error && isHeading(line))
  );
  const end = lines.findIndex((line, i) => i > error && isHeading(line));
  const step = lines.slice(start, end < 0 ? void 0 : end);
  const body = step.slice(isHeading(step[0] ?? "") ? step.indexOf("##[endgroup]") + 1 || 1 : 1);
  return [step[0] ?? "", ...body].map(
    (line) => line.replace(/^##\[(group|endgroup)\]/, "").replace(/^##\[error\]/, "Error: ")
  );
}

// src/worker/rounds/retry.ts
async function tryAgain(worker, before) {
  const { preset, rules } = worker.spec.settings;
  const { inbox, attempts, rounds, proven, progress } = before.record;
  const { ending, feedback, seen } = progress.loop;
  const { kind, about } = rounds.findLast((round) => round.preset === preset) ?? { kind: "build", about: "" };
  const error = previousAttempt(ending?.outcome ?? "failed", ending?.reason ?? "");
  const fresh = startLoop(rules, [error, ...feedback]);
  const isRepair = proven !== null && ["repair", "update", "threads", "fix"].includes(kind);
  const loop = { ...isRepair ? reopen(rules, { ...fresh, seen }, LATER_ROUND) : fresh, reopenedFor: error };
  return withRecord(withRound(await followBranch(worker, before), loop, { kind, preset, about }), {
    inbox: { ...inbox, todo: inbox.todo.slice(1) },
    attempts: attempts + 1
  });
}

// src/worker/rounds/open.ts
var FAILURES_READ = 5;
var REPAIR_REQUESTS = ["repair", "update", "threads", "fix"];
async function startNextRound(worker, state) {
  const { facts, spec } = worker;
  const { preset, rules } = spec.settings;
  const { loop } = state.record.progress;
  const [first] = state.record.inbox.todo;
  if (first?.kind === "again") return tryAgain(worker, state);
  const planned = await startPlanRound(worker, state);
  if (planned) return planned;
  if (!facts.record || preset !== state.record.preset || !canContinue(rules, loop, first)) {
    return first || !facts.record ? openRound(worker, state) : state;
  }
  const sameText = facts.record.approval.hash === state.record.approval.hash;
  const open2 = resumeLoop(rules, loop);
  const resumed = withProgress(state, { loop: { ...open2, approval: sameText ? loop.approval : null } });
  const wakes = (loop.ending || facts.record.obstacle) && (first?.kind === "retry" || first?.kind === "resume");
  const { inbox } = resumed.record;
  const todo = inbox.todo.map(
    (request) => wakes && request === first ? { ...request, kind: "steer" } : request
  );
  return followBranch(
    worker,
    applyInstructions(withRecord(first ? resetCounts(resumed) : resumed, { inbox: { ...inbox, todo } })).state
  );
}
function applyInstructions(state) {
  const { record: record2 } = state;
  const { inbox, taken } = takeFor(record2.inbox, record2);
  const texts = textsOf(taken);
  const loop = { ...record2.progress.loop, steering: [...record2.progress.loop.steering, ...texts] };
  const instructions = record2.reports ? record2.instructions : [...record2.instructions, ...texts].slice(-INSTRUCTIONS_KEPT);
  return { state: withRecord(withProgress(state, { loop }), { inbox, instructions }), steered: texts.length > 0 };
}
function canContinue(rules, loop, request) {
  if (!loop.ending) return true;
  if (!request || loop.pending.length === 0 || reachedLimit(rules, loop)) return false;
  const { outcome } = loop.ending;
  if (request.kind === "resume") return outcome !== "completed";
  return ["run", "steer", "label"].includes(request.kind) && (outcome === "stopped" || outcome === "needs_input");
}
function resetCounts(state) {
  const { inbox, baseWaived } = state.record;
  const retry = inbox.todo.some(({ kind }) => kind === "retry");
  return withRecord(state, { attempts: 1, repairs: 0, baseWaived: baseWaived || retry });
}
async function openRound(worker, before) {
  const { preset, rules } = worker.spec.settings;
  const old = before.record;
  const reports = rules.produces === "report";
  const [first] = old.inbox.todo;
  const same = takeFor(old.inbox, { preset, reports }).taken;
  const taken = old.inbox.todo.filter(
    (request) => request === first || same.includes(request) || !reports && REPAIR_REQUESTS.includes(request.kind)
  );
  const texts = textsOf(taken);
  const byPerson = taken.some(({ kind: kind2 }) => kind2 !== "repair" && kind2 !== "update");
  const inbox = { ...old.inbox, todo: old.inbox.todo.filter((request) => !taken.includes(request)) };
  const read = withRecord(byPerson ? resetCounts(before) : before, { inbox });
  const repairWork = reports ? void 0 : await findRepairWork(worker, old, taken);
  const { ending } = old.progress.loop;
  const plan = reports || preset === PLAN_PRESET ? void 0 : planOf(old);
  const built = !plan && ending?.outcome === "completed" && (old.adopted || old.proven !== null);
  const onlyRepairs = taken.every(({ kind: kind2 }) => REPAIR_REQUESTS.includes(kind2) || kind2 === "resume");
  if (built && onlyRepairs && !repairWork && texts.length === 0 && !reports) return read;
  const shown = plan && await showIfChanged(worker, read, plan);
  if (shown) return shown;
  const followed = await followBranch(worker, read);
  const state = plan ? await startBuildFromPlan(worker.spec, followed, plan) : followed;
  const { instructions } = state.record;
  const told = ending && ending.outcome !== "completed" && !reports ? [previousAttempt(ending.outcome, ending.reason)] : [];
  const later = built && !reports && (repairWork || texts.length > 0) ? [LATER_ROUND] : [];
  const loop = repairWork && built ? reopen(rules, { ...startLoop(rules), seen: old.progress.loop.seen }, LATER_ROUND) : startLoop(rules, [...told, ...later]);
  const kind = reports ? "report" : repairWork?.kind ?? "build";
  const opened = withRecord(withRound(state, loop, { kind, preset, about: repairWork?.about ?? "" }), {
    preset,
    reports,
    attempts: 1,
    brief: reports ? reportBrief(worker.facts.pull?.state === "open", texts) : repairWork?.brief ?? "",
    instructions: reports ? instructions : [...instructions, ...texts].slice(-INSTRUCTIONS_KEPT),
    repairs: state.record.repairs + (kind === "repair" ? 1 : 0),
    threads: repairWork?.threads.length ? repairWork.threads : old.threads.filter((thread) => reports || thread.answer),
    suspended: reports ? old.suspended ?? suspend(old) : null
  });
  return repairWork?.merges ? mergeBaseBranch(worker, opened) : opened;
}
function suspend(record2) {
  const { preset, reports, brief, endedAt, evidence, progress, rounds } = record2;
  return reports || rounds.length === 0 ? null : { preset, reports, brief, endedAt, evidence, loop: progress.loop, gates: progress.gates };
}
async function findRepairWork(worker, record2, taken) {
  const { facts } = worker;
  const { pull } = facts;
  const wants = (...kinds) => taken.some(({ kind }) => kinds.includes(kind));
  const unanswered = record2.threads.some((thread) => !thread.answer);
  if (pull?.state !== "open" || !(unanswered || wants(...REPAIR_REQUESTS, "retry"))) return void 0;
  const readiness = wants("repair") ? readinessOf(facts, record2, pull) : void 0;
  const all = wants("fix", "retry") && facts.ci?.verdict.kind === "red" ? facts.ci.verdict.checks : [];
  const failures = (readiness?.kind === "repair" ? readiness.checks : all).slice(0, FAILURES_READ);
  const threads = unanswered || wants("fix", "threads") ? openThreads(pull, facts.writers) : [];
  const merges = wants("update") || pull.merging.conflicted;
  const reviewed = taken.some(({ kind, text }) => kind === "threads" && text !== "");
  if (failures.length === 0 && threads.length === 0 && !merges && !reviewed) return void 0;
  const briefs = [
    merges && updateBrief(pull.baseBranch),
    failures.length > 0 && await describeFailures(worker, facts, failures),
    threads.length > 0 && threadsBrief(threads)
  ];
  const reasons = {
    fix: wants("fix", "retry"),
    threads: wants("threads") || threads.length > 0,
    repair: wants("repair")
  };
  return {
    kind: ["fix", "threads", "repair"].find((kind) => reasons[kind]) ?? "update",
    about: failures.map(({ name }) => name).join(", ").slice(0, 200),
    brief: briefs.filter(Boolean).join("\n\n"),
    threads: threads.map(({ id, path }) => ({ comment: id, path, answer: null })),
    merges
  };
}
async function describeFailures({ context, spec }, { ci }, failures) {
  const { secrets } = spec;
  const details = failures.map(async (failure) => {
    const { check, run } = failure;
    const excerpt = new Excerpt();
    const log = run && check?.id ? await readJobLog(context.github, check.id) : void 0;
    for (const line of failingStep(secrets.redact(log ?? ""))) excerpt.add(line);
    return { failure, annotations: ci?.annotations[check?.id ?? 0] ?? [], log: excerpt.toString() };
  });
  return secrets.redact(failuresBrief(await Promise.all(details)));
}

// src/worker/runner.ts
import { dirname, join as join3 } from "node:path";

// src/agents/prepare.ts
import { tmpdir } from "node:os";

// src/agents/install.ts
import { mkdir as mkdir2, open, realpath, writeFile as writeFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var DEADLINE_SECONDS = 300;
var NPM_VARIABLES = ["PATH", "HOME", "npm_config_registry", "NPM_CONFIG_REGISTRY", ...NETWORK_VARIABLES];
async function install(binary, npm, setup) {
  const { signal, installSeconds = DEADLINE_SECONDS } = setup;
  const folder = join2(setup.installInto, `${binary}-${npm.version}`);
  const launcher = join2(folder, binary);
  if (await isInstalled(launcher, void 0)) return launcher;
  const wanted = `${npm.name}@${npm.version}`;
  const problem = (cause) => new SetupError(
    `Installing ${wanted} failed: ${cause}
Install it in an earlier step of the job, with \`npm install --global ${wanted}\`.`
  );
  const deadline = Date.now() + installSeconds * 1e3;
  const run = async (file, args) => {
    const command = { file, args, cwd: folder, env: pickVariables(setup.environment, NPM_VARIABLES) };
    const exit = await supervise(command, { signal, timeoutSeconds: Math.max(1, deadline - Date.now()) / 1e3 });
    signal.throwIfAborted();
    if (exit.how === "timeout") throw problem(`it took longer than ${installSeconds} s.`);
    if (exit.how === "missing") throw problem(`${file} could not be started.`);
    if (exit.code !== 0) throw problem(exit.stderrTail.slice(-1e3) || `${file} exited with code ${exit.code}.`);
  };
  await mkdir2(folder, { recursive: true });
  await run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", wanted]);
  if (npm.postinstall) await run(process.execPath, [join2(folder, "node_modules", npm.name, npm.postinstall)]);
  const program = await realpath(join2(folder, "node_modules/.bin", binary)).catch(() => void 0);
  if (program === void 0) throw problem(`the package has no program "${binary}".`);
  const words = await isNodeScript(program) ? [process.execPath, program] : [program];
  await writeFile2(launcher, `#!/bin/sh
exec ${words.map(shellQuoted).join(" ")} "$@"
`, { mode: 493 });
  return launcher;
}
async function isNodeScript(path) {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(64)).finally(() => file.close());
  return /^#!.*\bnode\b/.test(buffer.toString("latin1"));
}

// src/agents/prepare.ts
var ADD_SECRET = `as a repository secret, and pass it under "env" in the workflow's work job.`;
async function prepareAgents(settings, setup) {
  let found;
  const choose = async (cli) => {
    if (isChosen(cli)) return cli;
    if (cli.command !== void 0) return { ...cli, backend: backendOfCommand(cli.command) };
    found ??= await chooseAuto(cli, setup);
    return { ...cli, backend: found, detected: true };
  };
  const chains = /* @__PURE__ */ new Map();
  for (const cli of new Set(settings.rules.hats.map(({ key }) => cliOfHat(settings, key)))) {
    const chain = [];
    for (const each of alternativesOf(cli)) chain.push(await choose(each));
    const problem = setup.mayHaveLogin ? void 0 : chain.map((each) => missingKey(each, setup.environment)).find(Boolean);
    if (problem) throw new SetupError(problem);
    chains.set(cli, chain);
  }
  const prepared = /* @__PURE__ */ new Map();
  for (const [cli, chain] of chains) {
    const ready = [];
    for (const each of chain) ready.push(await installed(each, setup));
    const [first, ...others] = ready;
    const fallback = others.slice(0, cli.fallback?.length ?? 0).map(asChoice);
    const escalate = others.slice(fallback.length).map(asChoice);
    prepared.set(cli, { ...first, ...cli.fallback && { fallback }, ...cli.escalate && { escalate } });
  }
  const hatClis = Object.entries(settings.hatClis).map(([key, cli]) => [key, prepared.get(cli) ?? cli]);
  return { ...settings, cli: prepared.get(settings.cli) ?? settings.cli, hatClis: Object.fromEntries(hatClis) };
}
function missingKey(cli, environment) {
  const candidates = isChosen(cli) ? [cli] : DETECTED.map((backend) => ({ ...cli, backend, detected: true }));
  if (cli.env?.some((name) => environment[name]) || candidates.some((each) => hasKey(each, environment)))
    return void 0;
  const hasToken = Object.entries(environment).some(([name, value]) => value && isSubscriptionToken(name, value));
  if (!isChosen(cli))
    return `No coding agent has a key. Add ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY or another agent's key ${ADD_SECRET}${hasToken ? ` ${SUBSCRIPTION_TERMS}` : ""}`;
  const { binary, keys } = BACKENDS[cli.backend];
  return `${binary} has no key. Add ${keys.slice(0, 2).join(" or ")} ${ADD_SECRET}`;
}
function asChoice(cli) {
  const { backend, command, args, model, agent, prompt_mode, prompt_flag, pty_mode, effort, detected } = cli;
  return { type: backend, command, args, model, agent, prompt_mode, prompt_flag, pty_mode, effort, detected };
}
async function chooseAuto(cli, { environment, mayHaveLogin, signal }) {
  const keyed = DETECTED.filter((backend) => hasKey({ ...cli, backend, detected: true }, environment));
  const env = pickVariables(environment, ["PATH", "HOME"]);
  const commandFor = (file, args) => ({ file, args, cwd: tmpdir(), env });
  const found = await detect(
    { path: env.PATH, commandFor, signal },
    mayHaveLogin || keyed.length === 0 ? DETECTED : keyed
  );
  signal.throwIfAborted();
  const name = found ?? keyed.find((each) => BACKENDS[each].npm) ?? keyed[0];
  if (name) return name;
  throw new SetupError(missingKey(cli, environment) ?? "No coding agent is installed. Name one in `cli.backend`.");
}
async function installed(cli, setup) {
  const { binary, npm, load } = BACKENDS[cli.backend];
  await load?.();
  if (cli.backend !== "custom") await loadPriceTable();
  if (Object.values(cli.mcp_servers ?? {}).some(({ url }) => url)) await loadHttpClient();
  if (cli.command !== void 0 || await isInstalled(binary, setup.environment.PATH)) return cli;
  if (!npm) throw new SetupError(`The agent "${binary}" is not installed. ${installHint(cli)}`);
  return { ...cli, command: await install(binary, npm, setup) };
}

// src/workspace/sandbox/install-bubblewrap.ts
var STEP_SECONDS = 180;
var APT = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=60"];
var INSTALL = [...APT, "install", "--yes", "--no-install-recommends", "bubblewrap"];
var ALLOW_NAMESPACES = ["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"];
async function provideSandbox(environment, signal) {
  let problem = await sandboxProblem(environment);
  const hosted = environment.RUNNER_ENVIRONMENT === "github-hosted";
  if (problem === void 0 || !hosted || !await findProgram("apt-get", environment.PATH)) return problem;
  const asRoot = async (words) => {
    const env = pickVariables(environment, ["PATH"]);
    const command = { file: "sudo", args: ["-n", ...words], cwd: "/", env };
    const exit = await supervise(command, { timeoutSeconds: STEP_SECONDS, signal });
    if (exit.code === 0) return void 0;
    const cause = exit.how === "timeout" ? `it took over ${STEP_SECONDS} s` : exit.stderrTail.slice(-500);
    return `\`sudo ${words.join(" ")}\` failed: ${(cause || `exit code ${exit.code}`).replace(/\.?$/, ".")}`;
  };
  if (!await findBubblewrap(environment)) {
    if (await asRoot(INSTALL)) {
      await asRoot([...APT, "update"]);
      const failure2 = await asRoot(INSTALL);
      if (failure2) return failure2;
    }
    problem = await sandboxProblem(environment);
    if (problem === void 0) return void 0;
  }
  const failure = await asRoot(ALLOW_NAMESPACES);
  return failure ? `${problem} ${failure}` : sandboxProblem(environment);
}

// src/worker/runner.ts
var DISABLE_HINT = "To run it without one, where it can reach this job\u2019s token and secrets, set the input `sandbox: none` in the workflow\u2019s work job.";
async function installAgents(runner, spec, scratch) {
  const { environment, mayHaveLogin } = runner;
  const confined = runner.sandbox === "required";
  await requireSandbox(runner, spec.signal);
  return prepareAgents(spec.settings, {
    environment: confined ? withoutJobAccess(environment) : environment,
    mayHaveLogin,
    installInto: join3(scratch, "agents"),
    signal: spec.signal
  }).catch((error) => {
    const withheld = confined && withheldNotice(environment, MODEL_KEYS);
    throw withheld && error instanceof SetupError ? new SetupError(`${error.message} ${withheld}`) : error;
  });
}
async function requireSandbox(runner, signal) {
  if (runner.sandbox === "none") return;
  const problem = await provideSandbox(runner.environment, signal);
  if (problem === void 0) return;
  signal.throwIfAborted();
  throw noSandbox(problem, DISABLE_HINT);
}
function workspaceOn(runner, story) {
  const { agentTool, sandbox } = runner;
  const hidden = [story.scratch, dirname(dirname(agentTool))];
  const mounts = { folders: [join3(story.scratch, "agents")], hidden, disableHint: DISABLE_HINT };
  const scratch = join3(story.scratch, "agent");
  return { ...story, mayReplaceCheckout: true, scratch, agentTool, sandbox, mounts };
}

// src/worker/attempt.ts
async function attempt(worker, start, images, boundBy) {
  const { spec, lease } = worker;
  const workspace = workspaceOn(worker.runner, {
    checkout: worker.checkout,
    scratch: worker.scratch,
    branch: start.record.branch,
    policyCommit: worker.context.overview.commit
  });
  try {
    const claimed = await publish(worker, await withinAttempts(worker, start, "Its runner stopped without saving."));
    if (!lease.held) return;
    if (start.record.progress.loop.ending && !claimed.record.progress.loop.ending) {
      await publish(worker, claimed, { release: true });
      return;
    }
    worker.watcher.follow(claimed.record);
    const plan = planOf(claimed.record);
    await requireSandbox(worker.runner, spec.signal);
    await withJob(
      spec,
      workspace,
      async (job) => work(worker, await withImages(plan?.outcome === null ? forPhase(job, plan) : job, images), claimed, boundBy)
    );
  } catch (error) {
    if (lease.held && lease.written && !(error instanceof StateRefused || error instanceof SetupError)) {
      const cause = spec.secrets.redact(errorMessage(error));
      await publish(worker, await spendAttempt(worker, lease.written, cause), { release: true }).catch(() => void 0);
    }
    throw error;
  }
}
async function work(worker, first, claimed, boundBy) {
  const { lease, watcher } = worker;
  const { progress, baseWaived, reports, preset, baseBranch } = claimed.record;
  let [job, state] = [first, claimed];
  const merged = ({ progress: progress2, notes, history }) => ({
    record: withCostOf(state.record, progress2, worker.context.github.now()),
    notes,
    history
  });
  const savedOf = ({ record: record2, notes, history }) => ({
    progress: record2.progress,
    notes,
    history
  });
  const isUntouched = progress.work === progress.base && progress.loop.iteration === 0;
  if (preset !== PLAN_PRESET && !reports && (isUntouched || hasOldBaseFailure(progress))) {
    const { saved, failures } = await checkBase(job, savedOf(state));
    state = merged(saved);
    if (failures.length > 0 && isUntouched && !job.settings.rules.fixesGates && !baseWaived) {
      await publish(worker, parkState(watcher, state, { kind: "base", ...describeBaseFailures(failures, baseBranch) }));
      return;
    }
  }
  const released = new AbortController();
  const store = async (saved) => {
    if (worker.interruption() !== "cancelled") await watcher.poll();
    const advanced = iterationsDone(saved.progress) > iterationsDone(progress);
    ({ job, state } = await followEdit(worker.context.github, watcher.facts, { job, state: merged(saved) }));
    const { next, release } = await nextStateAndRelease(worker, job, readNewCommands(worker, state), {
      advanced,
      boundBy
    });
    state = await publish(worker, next, { release });
    if (lease.held) watcher.follow(state.record);
    else released.abort();
    return savedOf(state);
  };
  const save = async (left) => {
    const plan = planOf(state.record);
    if (plan?.outcome === null) return store({ ...left, progress: await finishOnQuestion(job, left.progress, plan) });
    return store(savedOf(await lastCheck(worker, job, merged(left))));
  };
  const updated = await tryUpdate(worker, job, state);
  if (updated) await store(savedOf(updated));
  const signal = AbortSignal.any([job.signal, released.signal]);
  await runLoop({ ...job, signal }, savedOf(state), save, () => job.task);
  if (lease.held) await save(savedOf(state));
}
function readNewCommands({ watcher, spec }, state) {
  const { messages, authority } = watcher.facts;
  const label = authority.kind === "approved" ? authority.approval.label : void 0;
  const heard = withRecord(state, { inbox: applyMessages(state.record.inbox, messages, label, "nothing") });
  const { ending } = heard.record.progress.loop;
  if (ending && ending.outcome !== "completed") return heard;
  const { state: told, steered } = applyInstructions(heard);
  if (!ending || !steered) return told;
  const loop = reopen(spec.settings.rules, told.record.progress.loop, finishRefused(UNREAD_STEERING));
  return withProgress(told, { loop });
}
async function nextStateAndRelease(worker, job, state, { advanced, boundBy }) {
  const { loop } = state.record.progress;
  const { ending } = loop;
  const open2 = withProgress(state, { loop: { ...loop, ending: null } });
  const leave = (next) => ({ next, release: true });
  const close = async (how) => leave(await closeRound(state, how, worker.context.github.now(), job));
  if (ending?.cause)
    return leave(
      parkState(worker.watcher, open2, { kind: ending.cause, reason: ending.reason, until: ending.resumeAt ?? null })
    );
  if (ending?.outcome === "max_cost" && boundBy === "day") return leave(open2);
  if (ending?.outcome === "max_cost" && boundBy === "story") {
    return close({
      ...ending,
      reason: `The story has used its budget of $${job.settings.config.budget.story_usd}, which is \`budget.story_usd\`.`
    });
  }
  if (ending) return close(ending);
  switch (worker.interruption()) {
    case "stopped":
      if (!mustStop(worker.watcher.facts)) return leave(state);
      return close({ outcome: "stopped", reason: "It was stopped before it had finished." });
    case "cancelled":
      return leave(await spendAttempt(worker, state, "Its job was cancelled."));
    case "deadline":
      return leave(
        advanced ? state : await spendAttempt(worker, state, "No iteration ended within `deadline-minutes`.")
      );
    default:
      return {
        next: state,
        release: state.record.inbox.hold !== null || await isPaused(worker.context).catch(() => false)
      };
  }
}
function parkState({ facts }, state, found) {
  return withRecord(state, {
    obstacle: { detail: "", until: null, seenWith: retryWhenChanged(found.kind, facts), ...found }
  });
}
function spendAttempt(worker, state, cause) {
  return withinAttempts(worker, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}
async function withinAttempts(worker, state, cause) {
  const { attempts, progress } = state.record;
  const allowed = worker.spec.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  return closeRound(
    state,
    { outcome: "failed", reason: `All ${allowed} attempts were cut short. The last: ${cause}` },
    worker.context.github.now()
  );
}

// src/worker/load-state.ts
var MAX_DEPTH = 50;
async function fetchState({ context, remote, facts, spec }, queued) {
  const { git, settings, secrets } = spec;
  const title = secrets.redact(facts.issue.title);
  const found = facts.record ?? blankRecord(context, facts.issue, title, settings);
  const record2 = {
    ...found,
    approval: { by: queued.approval.by, hash: queued.approval.hash },
    inbox: queued.inbox,
    maskedTitle: title === facts.issue.title ? null : title,
    hatNames: { ...found.hatNames, ...Object.fromEntries(settings.rules.hats.map((hat) => [hat.key, hat.name])) },
    baseBranch: facts.pull?.state === "open" ? facts.pull.baseBranch : found.baseBranch,
    attempts: found.attempts + (found.lease ? 1 : 0),
    run: context.self.job?.run ?? null,
    obstacle: null
  };
  const { base, head, work: work3, merging } = record2.progress;
  if (head !== base) await remote.fetch([head], Math.min(iterationsDone(record2.progress) + 2, MAX_DEPTH));
  await remote.fetch(facts.state === void 0 ? [] : [facts.state], 2);
  await remote.fetch([context.overview.commit, context.base.commit, base, head, work3, ...merging?.commits ?? []]);
  if (facts.state === void 0) return { record: record2, notes: {}, history: "" };
  const stored = await readCheckpoint(git, facts.state);
  const notes = record(string(), string()).safeParse(parseJson(stored.notes || "{}")).data;
  if (!notes)
    throw new Error(
      `${stateRef(record2.story)} was left untouched, because its notes are damaged. Delete that ref to start the story over.`
    );
  return { record: record2, notes, history: stored.history };
}
function blankRecord({ base }, issue, title, settings) {
  const loop = { ...startLoop(settings.rules), ending: { outcome: "completed", reason: "" } };
  return recordSchema.parse({
    version: RECORD_VERSION,
    story: issue.number,
    adopted: issue.source !== void 0,
    approval: { by: "", hash: "" },
    inbox: EMPTY_INBOX,
    instructions: [],
    preset: settings.preset,
    reports: false,
    brief: "",
    endedAt: 0,
    evidence: null,
    hatNames: {},
    branch: issue.source?.branch ?? branchName(issue.number, title),
    baseBranch: base.branch,
    published: null,
    proven: null,
    attempts: 1,
    repairs: 0,
    baseWaived: false,
    lease: null,
    run: null,
    obstacle: null,
    rounds: [],
    threads: [],
    report: null,
    suspended: null,
    today: { day: "", costUsd: 0 },
    progress: startProgress(loop, base.commit)
  });
}

// src/worker/rounds/file-steps.ts
async function fileSteps({ context, remote, spec, lease }, state, plan) {
  const { github } = context;
  const save = async (next, release) => {
    const result = await lease.write(withRecord(state, { plan: next }), { publish: false, release });
    if (result.kind === "refused") throw new StateRefused(result.message);
    return result.kind === "pushed";
  };
  if (!await save(plan, false)) return;
  try {
    const { story } = state.record;
    const commit = plan.draft?.commit ?? state.record.progress.head;
    await remote.fetch([commit]);
    const source = planSource(story, commit);
    const origin = { parent: story, files: `${github.url}/tree/${commit}/${encodeURI(plan.folder)}` };
    const newIssues = await stepIssues(spec, commit, plan, origin);
    const issues = plan.filed.length > 0 ? [] : await fileIssues(github, { source, parent: story, newIssues });
    const made = issues.map(({ key, number: number2, body }) => {
      const newIssue = newIssues.find((one) => one.key === key);
      const needs = /^Depends on #\d+(, #\d+)*\n\n/.exec(body)?.[0] ?? "";
      const approved = `${needs}${newIssue?.body}

${filedMarker(source, key)}`;
      return { number: number2, hash: textHash({ number: number2, title: newIssue?.title ?? "", body: approved }) };
    });
    const recorded = { ...plan, filed: [...plan.filed, ...made] };
    if (!await save(recorded, false)) return;
    for (const { number: number2 } of recorded.filed) await addLabel(github, number2, STORY_LABEL);
    await save({ ...recorded, released: true }, true);
  } catch (error) {
    if (error instanceof StateRefused) throw error;
    const saved = lease.written ?? state;
    const { attempts } = saved.record;
    if (attempts < spec.settings.config.backlog.max_attempts) {
      await lease.write(withRecord(saved, { attempts: attempts + 1 }), { publish: false, release: true });
      throw error;
    }
    const cause = spec.secrets.redact(errorMessage(error));
    throw new SetupError(`Not all of the plan\u2019s steps could be filed. None will be filed twice. ${cause}`);
  }
}

// src/worker/run-story.ts
async function runStory(worker, queued, control) {
  const { context, runner, lease, watcher, scratch } = worker;
  const { now } = context.github;
  const loaded = await fetchState(worker, queued);
  let state = loaded;
  try {
    const [images, opened] = await Promise.all([
      readImages(context.github, worker.facts.issue),
      startNextRound(worker, loaded)
    ]);
    state = withRecord(opened, { remarks: imageProblems(images) });
    if (!worker.facts.record) state = withProgress(state, { passes: control.passes });
    if (context.overview.hasRalphBranch && !state.record.adopted && !state.record.reports) {
      throw new SetupError(
        `This repository has a branch named \`ralph\`, and git cannot have \`${state.record.branch}\` beside it. Rename or delete that branch.`
      );
    }
    const plan = planOf(state.record);
    if (plan && isFiling(plan)) return await fileSteps(worker, state, plan);
    const { task, author } = worker.spec;
    const chosen = plan && !state.record.reports ? planSettings(context.policy, plan) : worker.spec.settings;
    const { instructions, brief, progress } = state.record;
    const ready = progress.loop.ending ? chosen : await installAgents(runner, { ...worker.spec, settings: chosen }, scratch);
    const { settings, boundBy } = costLimitFor(ready, state.record, control, now());
    const spec = {
      ...worker.spec,
      settings,
      task: { ...task, body: withAdditions(task.body, instructions, brief) },
      author: runner.signingKey ? await signingIdentity(author, runner.signingKey, scratch, runner.environment) : author
    };
    await attempt({ ...worker, spec }, state, images, boundBy);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    await publish(worker, parkState(watcher, lease.written ?? state, { kind: "setup", reason: error.message }));
  }
}

// src/worker/store-images.ts
function imageStore(git, remote, story, author) {
  const ref = evidenceRef(story);
  return async (files) => {
    const expected = (await remote.heads(ref)).get(ref);
    const parents = expected === void 0 ? [] : [expected];
    await remote.fetch(parents);
    const entries = files.map(
      async ({ path, bytes }) => `100644 blob ${await git.text(["hash-object", "-w", "--stdin"], { input: bytes })}	${path}
`
    );
    const tree = await git.text(["mktree"], { input: (await Promise.all(entries)).join("") });
    const commit = await commitTree(git, { tree, parents, message: "Add images for the pull request", author });
    const result = await remote.push({ stateRef: ref, state: commit, expected });
    if (result.kind !== "pushed") throw new Error(`GitHub refused the push to ${ref}`);
    return commit;
  };
}

// src/worker/worker.ts
async function workStory(context, number2, runner) {
  const changes = new ChangeDetector(context.github);
  await changes.changed(number2, void 0).catch(() => void 0);
  const [before, { control }] = await Promise.all([loadStory(context, number2), context.github.controlRef.read()]);
  if (!before) throw new Error(`There is no issue #${number2} in ${context.github.owner}/${context.github.repo}.`);
  const status = computeStatus(before, { retrySetup: true });
  const wanted = status.kind === "queued" ? status : void 0;
  const waitReason = wanted && await waitReasonFor(context, before, control);
  const queued = waitReason ? void 0 : wanted;
  const { written, error, commit } = queued ? await work2(context, runner, { changes, facts: before, queued, control }) : { written: void 0, error: void 0 };
  const state = written && !written.record.lease ? { state: commit, record: written.record, damage: void 0, leased: false } : void 0;
  const after = queued ? await loadStory(context, before.issue.number, { state }) : before;
  if (!after) return { facts: void 0, written, error, releasedSlot: false };
  const accessProblem = error instanceof StateRefused ? runner.secrets.redact(error.message) : void 0;
  const shown = await reconcile(context, { ...after, accessProblem, waitReason }, { editWhileWorking: false }).then(
    (facts) => ({ facts, error }),
    (failure) => ({ facts: void 0, error: error ?? failure })
  );
  const idle = !written && !after.leased && !runner.cancelled.aborted;
  const releasedSlot = idle && await releaseSlot(context, after.issue.number, { failed: error !== void 0 }).catch(() => false);
  return { ...shown, written, releasedSlot };
}
async function work2(context, runner, { changes, facts, queued, control }) {
  const { github, overview } = context;
  const { environment, secrets, observe, warn } = runner;
  const settings = storySettings(context, facts.record, queued.inbox);
  if (settings instanceof ConfigError) throw settings;
  for (const warning of settings.warnings) warn(describeProblem(warning));
  const stop = new AbortController();
  let interruption;
  const interrupt = (why) => () => {
    interruption ??= why;
    stop.abort();
  };
  if (runner.cancelled.aborted) return { written: void 0, error: void 0 };
  const onCancel = interrupt("cancelled");
  runner.cancelled.addEventListener("abort", onCancel);
  const timer = setTimeout(interrupt("deadline"), timerDelay((runner.deadline - Date.now()) / 1e3));
  const watcher = new IssueWatcher(facts, { context, changes, warn, onStop: interrupt("stopped") });
  const scratch = await mkdtemp2(join4(runner.temporaryDirectory, "ralph-"));
  let lease;
  try {
    const checkout = runner.workspace ? await checkoutAt(runner.workspace, environment) : void 0;
    const git = await createStore(join4(scratch, "store"), checkout, environment);
    const remote = new Remote(git, { url: `${github.url}.git`, ...github.credentials });
    lease = new Lease({
      git,
      remote,
      holder: context.self,
      secrets,
      found: facts.state,
      defaultCommit: overview.commit,
      now: github.now,
      onLost: interrupt("lost")
    });
    const { login, id } = overview.viewer;
    const author = { name: login, email: `${id}+${login}@users.noreply.github.com` };
    const mustChange = settings.rules.produces !== "report" && !facts.issue.source && settings.preset !== PLAN_PRESET;
    const spec = {
      task: taskOf(facts.issue),
      settings,
      mustChange,
      git,
      author,
      environment,
      secrets,
      signal: stop.signal,
      observe,
      onSpend: (spend) => lease?.noteSpend(spend),
      storeImages: facts.issue.source ? void 0 : imageStore(git, remote, facts.issue.number, author)
    };
    const worker = { context, runner, facts, watcher, spec, remote, lease, checkout, scratch };
    await runStory({ ...worker, interruption: () => interruption }, queued, control);
    return { written: lease.written?.record.lease ? void 0 : lease.written, commit: lease.commit, error: void 0 };
  } catch (error) {
    return { written: lease?.written, commit: lease?.commit, error };
  } finally {
    clearTimeout(timer);
    runner.cancelled.removeEventListener("abort", onCancel);
    lease?.abandon();
    await watcher.stop();
    await rm2(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(warn);
  }
}
async function checkoutAt(workspace, environment) {
  await recoverCheckout(workspace);
  const checkout = await inspectCheckout(workspace, environment);
  return checkout && checkout.root === await realpath2(workspace) ? checkout : void 0;
}

export {
  workStory
};
