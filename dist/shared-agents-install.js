import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  Remote
} from "./shared-git-remote.js";
import {
  detectConventions,
  instructionFileIn
} from "./shared-config-detect-conventions.js";
import {
  UNFINISHED,
  assumeBase,
  buildInstruction,
  checkBase,
  checkClean,
  combine,
  commitSubject,
  commitUnfinished,
  commitWork,
  finishOnQuestion,
  forPhase,
  freeFolder,
  gatherEvidence,
  hasConflicts,
  hasOldBaseFailure,
  judgeTree,
  keepWork,
  mayAssumeBase,
  mergeIn,
  onCommit,
  phaseBrief,
  readCheckpoint,
  readHistory,
  readPhaseDocument,
  runLoop,
  stepIssues,
  takeLabelled,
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
  inStyle,
  isSubscriptionToken,
  loadHttpClient,
  loadPriceTable,
  noSandbox,
  projectFiles,
  recoverCheckout,
  sandboxProblem,
  withJob,
  withheldNotice,
  withoutChanges,
  withoutJobAccess
} from "./shared-agents-ask-session.js";
import {
  fileIssues
} from "./shared-github-issues-filing.js";
import {
  createStore,
  inspectCheckout
} from "./shared-git-git.js";
import {
  BACKENDS,
  DETECTED,
  SESSION_IS_LOCAL,
  conventional,
  detect,
  findProgram,
  installHint,
  isChosen,
  isConventional,
  isInstalled,
  namedCli,
  searchOnMachine,
  supervise,
  timerDelay
} from "./shared-agents-backends-acp.js";
import {
  parse
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  NETWORK_VARIABLES,
  execa,
  pickVariables
} from "./shared-git-launch.js";
import {
  authorityOf,
  blockOf,
  dayOf,
  deservesRetry,
  desiredLabel,
  editControl,
  forkSettings,
  heardPartOf,
  isAnswered,
  isChanging,
  isPaused,
  layerOf,
  leftToday,
  loadState,
  loadStory,
  openBlockersOf,
  openThreads,
  readBaseCi,
  readJobLog,
  reconcile,
  replyAbout,
  shortened,
  spentOn,
  spentToday,
  storySettings,
  summarizeIssue,
  triageSettings,
  updateControl,
  usableBlockers,
  withRecords,
  withSpendOn,
  writersAmong
} from "./shared-config-narrowed-settings.js";
import {
  causeOfRefusal,
  findPull,
  setDraft
} from "./shared-github-client-lag.js";
import {
  settingsFor,
  storyRules
} from "./shared-config-inheritance.js";
import {
  CONCERNS,
  EMPTY_INBOX,
  RECORD_VERSION,
  applyMessages,
  baseViewOf,
  checksTitle,
  computeStatus,
  currentPull,
  heardIn,
  inStackOrder,
  inboxOf,
  isAsFinished,
  isPlainUpdate,
  mustStop,
  planAfter,
  planOf,
  planTitle,
  readinessOf,
  recordSchema,
  retitled,
  retryWhenChanged,
  stageOf,
  startsOnBaseBranch,
  takeFor,
  textsOf,
  tryTogether,
  usualTypeOf,
  waitsForBlockers,
  withJobEnded,
  wordsOf
} from "./shared-github-client-app-access.js";
import {
  TASK_EDITED,
  UNREAD_STEERING,
  finishRefused,
  gateFailed,
  hatByKey,
  planSettings,
  previousAttempt,
  reachedLimit,
  reopen,
  resumeLoop,
  startLoop,
  writes
} from "./shared-config-plan-hats.js";
import {
  filedMarker
} from "./shared-story-filed-marker.js";
import {
  addLabel
} from "./shared-github-issues-write.js";
import {
  lookUp,
  readIssue
} from "./shared-github-client-paging.js";
import {
  pLimit
} from "./shared-p-limit-index.js";
import {
  ANSWER_PRESET,
  MAX_BLOCK_MARKS,
  MAX_EPIC_DEPTH,
  NOTHING_OBSERVED,
  SetupError,
  denialOf,
  isBot,
  isTooComplex,
  iterationsDone,
  mentionedBlockers,
  mentionedIssues,
  numberOf,
  parseCommand,
  readUpTo,
  referenceTo,
  startProgress,
  statusOf,
  taskOf,
  textHash,
  visibleText,
  withSpend,
  wordsAbove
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
  decodeText,
  describeProblem,
  isFiling,
  planSource,
  rewind,
  standingApproval,
  withDocument
} from "./shared-config-parse-source.js";
import {
  describeBaseFailures
} from "./shared-report-gate-runs.js";
import {
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  formatTime,
  plural,
  pullsOf
} from "./shared-report-format.js";
import {
  branchName,
  evidenceRef,
  gateLabel,
  shellQuoted,
  stateRef
} from "./shared-loop-gates-base-check.js";
import {
  DASHBOARD_LABEL,
  STORY_LABEL,
  isStatusLabel,
  isStoryLabel
} from "./shared-story-labels.js";
import {
  array,
  errorMessage,
  fenced,
  firstLine,
  formatList,
  number,
  object,
  parseJson,
  preprocess,
  record,
  string,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/worker/worker.ts
import { mkdtemp as mkdtemp3, rm as rm3 } from "node:fs/promises";
import { join as join6 } from "node:path";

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
async function admit(context, facts, control) {
  const { backlog: config } = context.policy.config;
  if (control.paused && config.dashboard) return { waitReason: { kind: "paused" } };
  const stage = stageOf(facts) ?? "new";
  if (!(waitsForBlockers(stage) || facts.record?.stack) || facts.issue.source) return {};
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
  const { number: number3, links } = facts.issue;
  const backlog = { summaries, resolutions };
  const stacks = config.stack_depth > 0 || facts.record?.stack !== void 0;
  const blockers = /* @__PURE__ */ new Map();
  for (const story of stacks ? openBlockersOf(backlog, number3) : []) {
    const blocker = await loadStory(context, story);
    if (blocker && computeStatus(blocker).kind === "merged") resolutions.set(referenceTo(story), "completed");
    const layer = blocker && layerOf(blocker, context.base.branch);
    if (layer?.story === story) blockers.set(story, { layer, beneath: blocker?.record?.stack ?? [] });
  }
  const on = usableBlockers(backlog, number3, stage, {
    maxDepth: config.stack_depth,
    depthOf: (story) => blockers.get(story)?.layer.depth
  });
  const block = blockOf(backlog, number3, paused, () => false, on);
  if (block) return { waitReason: waitsForBlockers(stage) ? block : void 0 };
  const named = [...links.blockers.map(({ to }) => to), ...summaries.get(number3)?.mentioned ?? []];
  const chosen = on.flatMap((story) => blockers.get(story) ?? []);
  const beneath = chosen.flatMap((one) => one.beneath).map(({ link: _, ...layer }) => layer);
  const direct = chosen.map(
    ({ layer }) => ({ ...layer, link: named.includes(referenceTo(layer.story)) ? "named" : "inherited" })
  );
  const parked = stage === "new" && on.length === 0 ? await parkedBeside(context, facts, control) : void 0;
  if (parked !== void 0) return { waitReason: { kind: "red_base", story: parked } };
  return { layers: inStackOrder([...beneath, ...direct]) };
}
async function parkedBeside(context, facts, { slots }) {
  if (baseViewOf(facts, computeStatus(facts))?.kind === "exempt") return void 0;
  for (const [story, slot] of Object.entries(slots)) {
    if (Number(story) === facts.issue.number || slot.at !== slots[facts.issue.number]?.at) continue;
    const { record: record2 } = await loadState(context, Number(story));
    if (record2?.obstacle?.kind === "base" && record2.obstacle.seenWith === context.policyVersion) return record2.story;
  }
  return void 0;
}
async function epicOf(context, { issue }) {
  const parent = issue.links.parent === void 0 ? void 0 : await loadStory(context, issue.links.parent);
  const isEpic = parent?.issue.open && parent.issue.labels.some((label) => isStoryLabel(label) || isStatusLabel(label));
  return isEpic ? parent : void 0;
}

// src/worker/backlog/backlog-job.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join as join4 } from "node:path";

// src/worker/open-store.ts
import { realpath } from "node:fs/promises";
import { join } from "node:path";
async function openStore({ github, overview }, { workspace, environment }, scratch) {
  const checkout = workspace ? await checkoutAt(workspace, environment) : void 0;
  const git = await createStore(join(scratch, "store"), checkout, environment);
  const { login, id } = overview.viewer;
  return {
    checkout,
    git,
    remote: new Remote(git, { url: `${github.url}.git`, ...github.credentials }),
    author: { name: login, email: `${id}+${login}@users.noreply.github.com` }
  };
}
async function checkoutAt(workspace, environment) {
  await recoverCheckout(workspace);
  const checkout = await inspectCheckout(workspace, environment);
  return checkout && checkout.root === await realpath(workspace) ? checkout : void 0;
}

// src/worker/runner.ts
import { dirname, join as join3 } from "node:path";

// src/agents/install.ts
import { mkdir, open, realpath as realpath2, writeFile } from "node:fs/promises";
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
  await mkdir(folder, { recursive: true });
  await run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", wanted]);
  if (npm.postinstall) await run(process.execPath, [join2(folder, "node_modules", npm.name, npm.postinstall)]);
  const program = await realpath2(join2(folder, "node_modules/.bin", binary)).catch(() => void 0);
  if (program === void 0) throw problem(`the package has no program "${binary}".`);
  const words = await isNodeScript(program) ? [process.execPath, program] : [program];
  await writeFile(launcher, `#!/bin/sh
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
    const named = namedCli(cli);
    if (named) return named;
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
  const found = await detect(
    searchOnMachine(environment, signal),
    mayHaveLogin || keyed.length === 0 ? DETECTED : keyed
  );
  signal.throwIfAborted();
  const name = found ?? keyed.find((each) => BACKENDS[each].npm) ?? keyed[0];
  if (name) return name;
  throw new SetupError(missingKey(cli, environment) ?? "No coding agent is installed. Name one in `cli.backend`.");
}
async function installed(cli, setup) {
  if (cli.backend === "session") throw new SetupError(SESSION_IS_LOCAL);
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
  const copiesCaches = runner.hasOwnCaches && story.checkout !== void 0;
  const mounts = { folders: [join3(story.scratch, "agents")], hidden, disableHint: DISABLE_HINT, copiesCaches };
  const scratch = join3(story.scratch, "agent");
  return { ...story, mayReplaceCheckout: true, scratch, agentTool, sandbox, mounts };
}

// src/worker/backlog/context.ts
function jobSpecFor({ runner, store, signal }, settings, task) {
  const { environment, secrets, observe } = runner;
  return {
    task,
    settings,
    mustChange: false,
    git: store.git,
    author: store.author,
    environment,
    secrets,
    signal,
    observe
  };
}
async function withBacklogCopy({ context, runner, store, scratch }, spec, use) {
  const { overview, base } = context;
  await store.remote.fetch([overview.commit, base.commit]);
  return withJob(
    spec,
    workspaceOn(runner, { checkout: store.checkout, scratch, branch: base.branch, policyCommit: overview.commit }),
    use
  );
}
function defaultSettings({ context }) {
  const settings = settingsFor(context, void 0);
  if (settings instanceof ConfigError) throw settings;
  return settings;
}

// src/worker/backlog/merge-plan.ts
var PATHS_NAMED = 5;
async function tryMergePlan(worker, { key, together, base }) {
  const { git, remote, author } = worker.store;
  await remote.fetch([base, ...together.flatMap(({ start, head }) => [start, head])]);
  const task = { id: "", title: "Try the open pull requests together", body: "", criteria: [] };
  const found = await withBacklogCopy(worker, jobSpecFor(worker, defaultSettings(worker), task), async (job) => {
    const failures = /* @__PURE__ */ new Map();
    const conflict = async (stories) => {
      const combined = await combine(git, base, stories, author);
      return "conflicts" in combined ? job.secrets.redact(formatList(combined.conflicts, PATHS_NAMED)) : void 0;
    };
    const failure = async (stories) => {
      const combined = await combine(git, base, stories, author);
      if ("conflicts" in combined) return "merge";
      const { tree } = combined;
      if (!failures.has(tree)) {
        job.observe({
          type: "agent.notice",
          text: stories.length > 0 ? `Trying ${pullsOf(stories)} on the base.` : "Trying the base alone."
        });
        await job.copy.reset(tree, await onCommit(git, tree, base, author));
        const run = await job.gates.check(tree, [], job.signal);
        job.signal.throwIfAborted();
        failures.set(tree, run.failures[0] && gateLabel(run.failures[0].name));
      }
      return failures.get(tree);
    };
    return { ...await tryTogether(together, { conflict, failure }), hasGates: job.gates.gates.length > 0 };
  });
  const mergePlan = { key, at: worker.context.github.now(), ...found };
  return (control) => ({ ...control, mergePlan, backlogJob: null });
}

// src/report/prompts/discussion.ts
var SHOWN = { discussion: 12e3, comment: 4e3, linked: 8e3, handOffs: 6e3 };
var LEFT_OUT_WORDS = {
  outsider: "by people without write access",
  hidden: "hidden",
  unapproved: "written by the author, or edited, after the last approval",
  too_complex: "with too many lines, table cells and list or quotation marks"
};
function discussionBrief(said, file) {
  const shown = [];
  let room = SHOWN.discussion;
  for (const one of said.toReversed()) {
    const text = entry({ ...one, text: trimMiddle(one.text, SHOWN.comment) });
    room -= text.length;
    if (room < 0) break;
    shown.unshift(text);
  }
  const isWhole = shown.length === said.length && said.every(({ text }) => text.length <= SHOWN.comment);
  const part = isWhole ? "" : ` These are the last ${shown.length} of ${said.length} comments, and \`${file}\` has them all whole: read it.`;
  const about = `Oldest first. What a maintainer has decided here holds, unless a later word of theirs changes it.${part}`;
  return said.length > 0 ? ["## The discussion", about, ...shown].join("\n\n") : "";
}
function linkedBrief(linked, file) {
  const each = Math.floor(SHOWN.linked / Math.max(1, linked.length));
  const parts = linked.map(({ number: number3, text, said }) => {
    const all = [text ?? "", ...said.map((one) => `${speaker(one)}: ${one.text}`)].join("\n\n").trim();
    return `#${number3}${all.length > each ? `, which \`${file}\` has whole` : ""}:
${fenced(trimMiddle(all, each), "markdown")}`;
  });
  return parts.length > 0 ? ["## Issues that the task links to", "They are background, and not a part of the task.", ...parts].join("\n\n") : "";
}
function handOffsBrief(handOffs) {
  const each = Math.floor(SHOWN.handOffs / Math.max(1, handOffs.length));
  const parts = handOffs.map(({ number: number3, text }) => `#${number3}:
${fenced(trimMiddle(text, each), "markdown")}`);
  return parts.length > 0 ? ["## What was handed off by the stories that this one waited for", ...parts].join("\n\n") : "";
}
function triageBrief({ asks, remark } = {}) {
  const question = asks?.question;
  if (remark)
    return `## An open point, noted before the work began

No one was asked. Choose, and say what you chose.
${fenced(remark, "markdown")}`;
  return question ? `## What Ralph asked before the work began

A maintainer has since let it go ahead.
${fenced(question, "markdown")}` : "";
}
function wholeDiscussion(said, linked) {
  const others = linked.flatMap(({ number: number3, text, said: said2 }) => [
    `# The linked issue #${number3}`,
    ...text ? [fenced(text, "markdown")] : [],
    ...said2.map(entry)
  ]);
  return ["# The discussion", ...said.map(entry), ...others].join("\n\n");
}
function filesBrief(title, places) {
  return places.length > 0 ? `## ${title}, in order

${places.map((place, i) => `${i + 1}. ${place}`).join("\n")}` : "";
}
function leftOutRemarks(leftOut, unread) {
  const counts = Object.entries(LEFT_OUT_WORDS).flatMap(([why, words]) => {
    const count = leftOut.filter((one) => one === why).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const remarks = [
    ...leftOut.length > 0 ? [`The agent was not given ${plural(leftOut.length, "comment")}: ${counts.join(", ")}.`] : [],
    ...unread.length > 0 ? [
      `The agent was not given the text of ${formatList(unread, 10, (number3) => `\`#${number3}\``)}, which no writer wrote or approved, or which is past the first few links.`
    ] : []
  ];
  return remarks.length > 0 ? [...remarks, "To include one, someone with write access quotes it in a comment."] : [];
}
function entry(said) {
  return `${speaker(said)}, ${formatTime(said.at)}:
${fenced(said.text, "markdown")}`;
}
function speaker({ by, role }) {
  return `${by} (${role === "author" ? "the issue\u2019s author, who is no maintainer" : role})`;
}
function storiesBrief(stories, others) {
  const parts = stories.map(({ task, said, requests }) => {
    const comments = [...said.map((one) => `${speaker(one)}: ${one.text}`), ...requests].join("\n\n");
    const text = [task.title, trimMiddle(task.body, SHOWN.comment), trimMiddle(comments, SHOWN.comment / 2)].filter(Boolean).join("\n\n");
    return `### Issue ${task.id}
${fenced(text, "markdown")}`;
  });
  const titles = others.map(({ id, title, body }) => `Issue ${id}: ${title}
${firstLine(body, 200)}`).join("\n\n");
  const context = titles && `## Other open stories, which need no verdict
${fenced(titles, "markdown")}`;
  return paragraphs("## The issues", ...parts, context);
}

// src/story/discussion.ts
var APPROVING = ["run", "fix", "retry", "steer", "resume", "plan", "approve", "move"];
function latestApproval(issue, messages, writers, answeredAt) {
  const labels = issue.labelEvents.filter(
    ({ label, by, inherited }) => isStoryLabel(label) && !inherited && writers.has(by ?? "")
  );
  const commands = messages.filter(
    ({ source, command, comment }) => source === "issue" && !comment.own && (APPROVING.includes(command?.kind ?? "") || comment.at === answeredAt && writers.has(comment.by ?? ""))
  );
  const acts = [...labels.map(({ at }) => ({ at })), ...commands.map(({ comment: { at, id } }) => ({ at, id }))];
  return acts.sort((a, b) => a.at - b.at).at(-1);
}
function writtenOn(issue, pull) {
  const onPull = [...issue.source ? [] : pull?.comments ?? [], ...pull?.reviews ?? []];
  return [...issue.comments, ...onPull].filter(({ own, body }) => !own && body.trim() !== "").sort((a, b) => a.at - b.at);
}
function discussionOf(issue, pull, { writers, reviewBots, hearsAuthor, approved }) {
  const discussion = { said: [], leftOut: [] };
  const onIssue = new Set(issue.comments);
  const roleOf = (comment) => {
    const { by = "" } = comment;
    if (writers.has(by)) return "maintainer";
    if (isBot(by)) return "verdict" in comment && reviewBots.includes(by.toLowerCase()) ? "review bot" : void 0;
    return hearsAuthor && by === issue.author && onIssue.has(comment) ? "author" : void 0;
  };
  for (const comment of writtenOn(issue, pull)) {
    const { by = "", at, hidden } = comment;
    const role = roleOf(comment);
    if (!role && isBot(by)) continue;
    if (!role) discussion.leftOut.push("outsider");
    else if (hidden) discussion.leftOut.push("hidden");
    else if (role === "author" ? !isCovered(comment, approved) : isEditedSince(comment, approved))
      discussion.leftOut.push("unapproved");
    else if (isTooComplex(comment.body)) discussion.leftOut.push("too_complex");
    else discussion.said.push({ by, role, at, text: textOf(comment) });
  }
  return { ...discussion, said: discussion.said.filter(({ text }) => text !== "") };
}
function isCovered({ at, id, editedAt = 0 }, approved) {
  if (!approved || editedAt >= approved.at) return false;
  return at < approved.at || at === approved.at && id < (approved.id ?? 0);
}
function isEditedSince({ at, editedAt = 0 }, approved) {
  return approved !== void 0 && at <= approved.at && editedAt > approved.at;
}
function textOf({ body }) {
  const command = parseCommand(body, []);
  return command && command.kind !== "approve" ? wordsAbove(body) : visibleText(body).replace(/^\s*[/!]ralph approve\s*$/im, "").trim();
}
function mayReadText(issue, writers) {
  const isWriters = [issue.author, ...issue.edits.map(({ by }) => by)].every((by) => writers.has(by ?? ""));
  return isWriters || authorityOf(issue, [], writers).kind === "approved";
}

// src/worker/briefing/discussion.ts
var MAX_PEOPLE = 100;
var MAX_LINKED = 5;
var MAX_HAND_OFFS = 10;
var NOTES_KEPT = 1500;
var DiscussionReader = class {
  constructor(context) {
    this.context = context;
  }
  context;
  #asked = /* @__PURE__ */ new Set();
  #writers = /* @__PURE__ */ new Set();
  #issues = /* @__PURE__ */ new Map();
  #handOffs;
  async own({ issue, pull, messages, writers, rules, triaged }, inbox) {
    for (const writer of writers) for (const known of [this.#asked, this.#writers]) known.add(writer);
    await this.#lookUp(writtenOn(issue, pull).toReversed());
    const answerToTriage = messages.find(
      ({ by, comment }) => this.#writers.has(by) && comment.id > (triaged?.asks?.lastComment ?? Number.POSITIVE_INFINITY)
    );
    return this.#discussionOf(
      issue,
      pull,
      latestApproval(issue, messages, this.#writers, inbox.answeredAt ?? answerToTriage?.comment.at),
      rules.reviewBots
    );
  }
  /** The issues of this repository that `texts` name. `unread` are those whose own text may not be given. */
  async linked({ issue, pull }, texts) {
    const named = texts.flatMap((text) => mentionedIssues(text, this.context.url));
    const numbers = [...new Set(named)].filter((number3) => number3 !== issue.number && number3 !== pull?.number);
    const found = { linked: [], unread: numbers.slice(MAX_LINKED), leftOut: [] };
    for (const number3 of numbers.slice(0, MAX_LINKED)) {
      if (!this.#issues.has(number3)) this.#issues.set(number3, await readIssue(this.context.github, number3));
      const other = this.#issues.get(number3);
      if (!other) continue;
      const labellers = other.labelEvents.filter(({ label }) => isStoryLabel(label));
      await this.#lookUp([
        { by: other.author },
        ...labellers,
        ...other.edits,
        ...writtenOn(other, void 0).toReversed()
      ]);
      const { title, body } = taskOf(other);
      const text = mayReadText(other, this.#writers) ? `${title}

${body}` : void 0;
      const { said, leftOut } = this.#discussionOf(other, void 0, latestApproval(other, [], this.#writers));
      if (text !== void 0 || said.length > 0) found.linked.push({ number: number3, text, said });
      if (text === void 0 && !isBot(other.author)) found.unread.push(number3);
      found.leftOut.push(...leftOut);
    }
    return found;
  }
  /** What was said of the work of each blocker that Ralph built. */
  async handOffs({ issue }) {
    if (this.#handOffs) return this.#handOffs;
    const named = [...issue.links.blockers.map(({ to }) => to), ...mentionedBlockers(issue.body, this.context.url)];
    const numbers = [...new Set(named.flatMap((to) => numberOf(to) ?? []))].slice(0, MAX_HAND_OFFS);
    const found = numbers.map(async (number3) => {
      const { record: record2 } = await loadState(this.context, number3);
      const accounts = record2?.evidence?.accounts.map(({ text: text2 }) => text2) ?? [];
      const text = [trimMiddle(record2?.handOff ?? "", NOTES_KEPT), ...accounts].filter(Boolean).join("\n\n");
      return text === "" ? [] : { number: number3, text };
    });
    this.#handOffs = (await Promise.all(found)).flat();
    return this.#handOffs;
  }
  #discussionOf(issue, pull, approved, reviewBots = []) {
    const hearsAuthor = this.context.policy.config.trust.comments === "author";
    return discussionOf(issue, pull, {
      writers: this.#writers,
      reviewBots,
      hearsAuthor,
      approved
    });
  }
  async #lookUp(acts) {
    const unknown = new Set(acts.flatMap(({ by }) => by === void 0 || this.#asked.has(by) ? [] : by));
    const people = [...unknown].slice(0, Math.max(0, MAX_PEOPLE - this.#asked.size));
    for (const writer of await writersAmong(this.context, new Set(people))) this.#writers.add(writer);
    for (const person of people) this.#asked.add(person);
  }
};

// src/worker/backlog/findings.ts
var KEPT = { files: 15, path: 120, question: 1e3 };
var number2 = preprocess((given) => Number(String([given].flat()[0]).replace("#", "")), number().int().positive());
var findingSchema = object({
  story: number2,
  verdict: string().transform((word) => word.toLowerCase().trim().replace(/[ -]/g, "_")),
  other: number2.nullable().catch(null),
  question: string().catch(""),
  files: array(string()).catch([])
});
function readFindings(message) {
  const fenced2 = [...message.matchAll(/^ *```.*\n([\s\S]*?)^ *```/gm)].map(([, text = ""]) => text).reverse();
  const bare = message.slice(Math.max(0, message.search(/\[\s*\{/)), message.lastIndexOf("]") + 1);
  const lists = [...fenced2, bare].map((text) => parse(text, [], { allowTrailingComma: true }));
  const found = lists.map((list) => Array.isArray(list) ? list : Object.values(list ?? {}).flat()).map((items) => items.flatMap((item) => findingSchema.safeParse(item).data ?? [])).find((findings) => findings.length > 0);
  return found?.map(({ verdict, question, files, ...rest }) => ({
    ...rest,
    concern: concernOf(verdict, question),
    question: trimMiddle(question, KEPT.question),
    files: files.slice(0, KEPT.files).map((path) => path.replace(/^\.\//, "").slice(0, KEPT.path))
  }));
}
function concernOf(verdict, question) {
  if (/^(ok|ready|fine|clear|go|not_(done|a_|duplicate))/.test(verdict)) return void 0;
  return CONCERNS.find((word) => verdict.includes(word)) ?? (question === "" ? void 0 : "unclear");
}

// src/worker/backlog/triage.ts
var PROBLEM_KEPT = 3e3;
var OTHERS_NAMED = 20;
var SAVE_EVERY_USD = 1;
async function triage(worker, job) {
  const { context, dashboard } = worker;
  const { now } = context.github;
  const reader = new DiscussionReader(context);
  const stories = [];
  for (const { story, text } of job.triage) {
    const facts = await loadStory(context, story);
    if (!facts || facts.record || stageOf(facts) !== "new" || textHash(facts.issue) !== text) continue;
    const { said } = await reader.own(facts, inboxOf(facts));
    stories.push({ facts, task: taskOf(facts.issue), said, requests: textsOf(inboxOf(facts).todo) });
  }
  const { control: before } = await context.github.controlRef.read();
  const spentBefore = spentOn(before, dashboard, now());
  const withCost = (control, costUsd) => costUsd > 0 ? withSpendOn(control, dashboard, spentBefore + costUsd, now()) : control;
  let saved = { usd: 0, done: Promise.resolve() };
  const onSpend = ({ costUsd }) => {
    if (costUsd - saved.usd < SAVE_EVERY_USD) return;
    saved = {
      usd: costUsd,
      done: saved.done.then(
        () => editControl(context, (control) => withCost(control, costUsd)).catch(worker.runner.warn)
      )
    };
  };
  const budgetUsd = (before.slots[dashboard]?.upToUsd ?? 0) - spentBefore;
  const progress = stories.length > 0 ? await ask(worker, storiesBrief(stories, await otherStories(context, before, job)), { budgetUsd, onSpend }) : void 0;
  await saved.done;
  const ending = progress?.loop.ending;
  const findings = progress ? readFindings(ending?.reason ?? "") : [];
  const triaged = stories.flatMap(({ facts }) => {
    const finding = findings?.find(({ story }) => story === facts.issue.number);
    return finding ? [[facts.issue.number, triagedOf(facts, finding, context.url)]] : [];
  });
  const missed = stories.length - triaged.length;
  const problem = findings ? `The agent said nothing of ${plural(missed, "issue")}.` : `The agent gave no list of findings.

${trimMiddle(ending?.reason ?? "", PROBLEM_KEPT)}`;
  return (given) => {
    const control = withCost(given, progress?.spend.costUsd ?? 0);
    if (progress && (!ending || ending.cause === "quota"))
      return { ...control, quotaUntil: Math.max(control.quotaUntil, ending?.resumeAt ?? 0) };
    const ended = withJobEnded(control, job, { problem, at: now() });
    return {
      ...ended,
      triaged: { ...ended.triaged, ...Object.fromEntries(triaged) },
      triageProblem: missed > 0 ? problem : null
    };
  };
}
async function otherStories(context, { index }, { triage: triage2 }) {
  const numbers = Object.keys(index).map(Number).filter((number3) => !triage2.some(({ story }) => story === number3));
  const others = [];
  for (const number3 of numbers.slice(-OTHERS_NAMED)) {
    const facts = await loadStory(context, number3);
    if (facts?.authority.kind === "approved" && facts.issue.open && !facts.issue.source)
      others.push(taskOf(facts.issue));
  }
  return others;
}
async function ask(worker, brief, { budgetUsd, onSpend }) {
  const { context, runner, scratch } = worker;
  const task = {
    id: "",
    title: "Look over the queued issues",
    body: "",
    criteria: [],
    sections: [brief]
  };
  const spec = { ...jobSpecFor(worker, triageSettings(defaultSettings(worker), budgetUsd), task), onSpend };
  const settings = await installAgents(runner, spec, scratch);
  const start = { progress: startProgress(startLoop(settings.rules), context.base.commit), notes: {}, history: "" };
  const saved = await withBacklogCopy(
    worker,
    { ...spec, settings },
    (job) => runLoop(job, start, async (state) => state)
  );
  return saved.progress;
}
function triagedOf({ issue, authority }, { concern, other, question, files }, url) {
  const blockers = [...issue.links.blockers.map(({ to }) => to), ...mentionedBlockers(issue.body, url)];
  const isKnown = concern === "depends" && other !== null && blockers.includes(referenceTo(other));
  const seen = {
    approvedAt: authority.kind === "approved" ? authority.approval.at : 0,
    lastComment: issue.comments.at(-1)?.id ?? 0
  };
  const remark = !concern && question.includes("?") && { remark: question };
  return {
    text: textHash(issue),
    files,
    ...remark,
    ...concern && !isKnown && { asks: { concern, question, other, ...seen } }
  };
}

// src/worker/backlog/backlog-job.ts
var PROBLEM_KEPT2 = 300;
async function workOnBacklog(context, dashboard, runner) {
  const { github, self } = context;
  const job = await updateControl(context, (control) => {
    const slot = control.slots[dashboard];
    const run = self.job?.run ?? null;
    if (!slot || !control.backlogJob || slot.run !== null && slot.run !== run) return { control, result: void 0 };
    return {
      control: { ...control, slots: { ...control.slots, [dashboard]: { ...slot, run } } },
      result: control.backlogJob
    };
  });
  if (!job) return { facts: void 0, written: void 0, error: void 0, releasedSlot: false };
  const scratch = await mkdtemp(join4(runner.temporaryDirectory, "ralph-"));
  const timeLeft = AbortSignal.timeout(timerDelay((runner.deadline - Date.now()) / 1e3));
  const signal = AbortSignal.any([runner.cancelled, timeLeft]);
  let error;
  let finish;
  try {
    const worker = { context, runner, scratch, signal, dashboard, store: await openStore(context, runner, scratch) };
    await requireSandbox(runner, signal);
    finish = await (job.triage.length > 0 ? triage(worker, job) : tryMergePlan(worker, job));
  } catch (thrown) {
    error = thrown;
    const problem = firstLine(runner.secrets.redact(errorMessage(thrown)), PROBLEM_KEPT2);
    const isLasting = thrown instanceof SetupError || thrown instanceof ConfigError || timeLeft.aborted;
    finish = (control) => isLasting ? withJobEnded(control, job, { problem, at: github.now() }) : control;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(runner.warn);
  }
  await editControl(context, (control) => {
    const { [dashboard]: _, ...slots } = control.slots;
    return { ...finish(control), slots };
  });
  return { facts: void 0, written: void 0, error, releasedSlot: true };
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
          state: { state, record: record2, damage: void 0, leased: true },
          comments: this.facts.issue.comments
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
  async makeDraft() {
    const { context, warn } = this.options;
    const change = async () => {
      const { pull } = this.facts;
      if (pull?.state !== "open" || pull.draft) return;
      await setDraft(context.github, pull, true);
      this.facts = { ...this.facts, pull: { ...pull, draft: true } };
    };
    await this.#showing(change).catch(warn);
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
  if (least === left.loop) return { settings, boundBy: "loop" };
  return {
    settings: { ...settings, rules: { ...rules, limits: { ...rules.limits, maxCostUsd: loop.costUsd + least } } },
    boundBy: least === left.story ? "story" : "day"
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
      if (pushed) {
        this.#written = pushed;
        this.#running = void 0;
      }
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
      // A fork's commits are not brought into this repository.
      work: record2.fork ? this.#defaultCommit : progress.work,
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
function parkState(facts, state, found) {
  return withRecord(state, {
    obstacle: { detail: "", until: null, seenWith: retryWhenChanged(found.kind, facts), ...found }
  });
}

// src/worker/rounds/stack.ts
import { isDeepStrictEqual } from "node:util";
var PATHS_NAMED2 = 10;
var StackConflict = class extends Error {
};
async function startOnStack(worker, state) {
  const { layers = [] } = worker;
  const start = await startOn(worker, state.record.progress.base, layers);
  return withRecord(withProgress(state, { base: start, head: start, work: start }), {
    stack: stackOf(layers),
    planStart: void 0,
    dropped: void 0
  });
}
async function followStack(worker, state, baseTip) {
  const { layers, spec } = worker;
  const { progress, stack } = state.record;
  if (!layers) return state;
  const start = await startOn(worker, baseTip, layers);
  const [old, fresh] = [await spec.git.treeOf(progress.base), await spec.git.treeOf(start)];
  if (old === fresh && isDeepStrictEqual(stack, stackOf(layers))) return state;
  const merged = await mergeIn(spec, progress, start, progress.base);
  const gone = (stack ?? []).filter(
    ({ story }, i) => worker.facts.layers?.[i]?.kind !== "merged" && !layers.some((layer) => layer.story === story)
  );
  const dropped = [...state.record.dropped ?? [], ...gone.map(({ pull, head }) => ({ pull, head }))].filter(
    ({ pull }) => !layers.some((layer) => layer.pull === pull)
  );
  return withRecord(withProgress(state, { ...merged, base: start }), {
    stack: stackOf(layers),
    dropped: dropped.length > 0 ? dropped : void 0
  });
}
async function startOn({ remote, spec }, base, layers) {
  await remote.fetch([base, ...layers.flatMap(({ start, head }) => [start, head])]);
  if (layers.length === 0) return base;
  const { git, author } = spec;
  const combined = await combine(git, base, layers, author);
  if ("conflicts" in combined)
    throw new StackConflict(
      `#${combined.range.pull} conflicts with the base branch or with another blocker, in ${formatList(combined.conflicts, PATHS_NAMED2)}.`
    );
  const tops = layers.filter(({ link }) => link);
  const [only] = tops;
  const isLine = only && tops.length === 1 && layers[0]?.start === base && combined.tree === await git.treeOf(only.head);
  if (isLine) return only.head;
  const message = `Merge ${tops.map(({ branch }) => branch).join(", ")} into the base`;
  return commitTree(git, { tree: combined.tree, parents: [base, ...tops.map(({ head }) => head)], message, author });
}
function stackOf(layers) {
  return layers.length > 0 ? layers : void 0;
}

// src/worker/rounds/sync-branch.ts
async function followBranch(worker, state) {
  const { pull } = worker.facts;
  const { published, fork } = state.record;
  if (fork) return state;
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
  return startOnStack(worker, withRecord(clean, { baseBranch: branch, published: null }));
}
async function takeInFork(worker, state, { head }) {
  const { baseTip } = await readTips(worker, state.record);
  await worker.remote.fetch([head]);
  const base = await mergeBase(worker.remote, head, baseTip, [head]);
  return withRecord(withProgress(state, { base, head, work: head }), { published: head });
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
  const isTheirs = published !== null && theirs !== void 0 && theirs !== published && theirs !== progress.work;
  const state = withRecord(before, { published: theirs ?? null, ...isTheirs && { touched: true } });
  if (theirs === void 0 || theirs === progress.work || progress.merging?.commits.includes(theirs)) return state;
  await remote.fetch([theirs]);
  const holds = async (commit, ancestor) => await remote.connect(ancestor, commit, [published ?? progress.base]) === ancestor;
  const follow = async (next, keepsBase) => {
    if (before.record.stack) return withProgress(state, next);
    const theirBase = await mergeBase(remote, theirs, baseTip, [theirs]);
    const isOursNewer = keepsBase && !await holds(theirBase, progress.base);
    return isOursNewer ? withProgress(state, next) : withRecord(withProgress(state, { ...next, base: theirBase }), { planStart: void 0 });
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
  if (state.record.stack) return followStack(worker, state, baseTip);
  if (baseTip === progress.base) return state;
  await mergeBase(remote, progress.head, baseTip, [published ?? progress.base]);
  const wasRewritten = state.record.baseBranch === worker.context.base.branch && startsOnBaseBranch(state.record) && await remote.connect(progress.base, baseTip, [progress.base]) !== progress.base;
  const merged = await mergeIn(
    spec,
    progress,
    baseTip,
    wasRewritten || state.record.dropped ? progress.base : void 0
  );
  return withRecord(withProgress(state, { ...merged, base: baseTip }), { planStart: void 0 });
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
  const moves = head !== base && (head !== record2.published || opensPull) && !merging && !record2.obstacle && !record2.fork;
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
    const reason = "GitHub refused the push to the story\u2019s branch.";
    return publish(worker, parkState(watcher.facts, state, { kind, reason, detail: spec.secrets.redact(message) }));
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
import { mkdir as mkdir2, mkdtemp as mkdtemp2, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join5 } from "node:path";
var EMAIL_ADDRESS = /^[^\s<>@]+@[^\s<>@]+\.[^\s<>@]+$/;
async function signingIdentity(author, key, scratch, environment) {
  const text = `${key.replaceAll("\r\n", "\n").trim()}
`;
  async function withKeyFile(use) {
    await mkdir2(scratch, { recursive: true });
    const folder = await mkdtemp2(join5(scratch, "signing-"));
    try {
      await writeFile2(join5(folder, "key"), text, { mode: 384 });
      return await use(join5(folder, "key"));
    } finally {
      await rm2(folder, { recursive: true, force: true });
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

// src/report/prompts/briefs.ts
var FAILURES_LIMIT = 16e3;
var THREADS_LIMIT = 24e3;
var DESCRIPTION_LIMIT = 3e3;
var HUNK_LINES = 12;
var LATER_ROUND = "The task has been built already and is in a pull request. This loop is only for what has been asked since. If that needs no change, make none and say why.";
function failuresBrief(details) {
  const each = Math.floor(FAILURES_LIMIT / Math.max(1, details.length));
  const parts = details.map(({ failure, annotations, log }) => {
    const summary = visibleText(failure.check?.summary?.slice(0, MAX_BLOCK_MARKS) ?? "").slice(0, 2e3);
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
  const answer = "When you hand off, give a reply to each, which is posted in its thread: `Thread 1: fixed: <how>` or `Thread 1: unchanged: <why>`.";
  const suggests = threads.some(({ comments }) => comments.some(({ body }) => body.includes("```suggestion")));
  return [
    "## Now: answer the review",
    `Make the change that each thread asks for, unless it would be wrong. ${answer}${suggests ? " A `suggestion` block is to take the place of the thread\u2019s lines, which are the last of its diff." : ""}`,
    ...threads.map((thread, i) => `Thread ${i + 1}:
${threadText(thread, each)}`)
  ].join("\n\n");
}
function originBrief(thread) {
  return `## The review thread that this was asked in

${threadText(thread, THREADS_LIMIT)}`;
}
function threadText({ path, line, startLine, hunk = "", comments }, limit) {
  const place = [path, [startLine, line].filter(Boolean).join("-")].filter(Boolean).join(":");
  const lines = HUNK_LINES + (line ?? 0) - (startLine ?? line ?? 0);
  const diff = hunk.split("\n").slice(-lines).join("\n").slice(-Math.floor(limit / 2));
  const words = comments.map((comment) => `${comment.own ? "Ralph" : comment.by}: ${wordsOf(comment)}`);
  return fenced(trimMiddle([place, diff, ...words].filter(Boolean).join("\n"), limit));
}
function lastingRuleBrief(file) {
  return `If a maintainer\u2019s review states a rule that holds beyond this change, and \`${file}\` lacks it, add a line \`Lasting rule: <the rule, in one sentence>\` to your hand-off. Ralph proposes it to them. Leave that file as it is.`;
}
function titleBrief(title) {
  return `A check of the pull request\u2019s title failed. No file has to change for that: add a line \`Title: <a title that passes>\` to your hand-off. The title is now:
${fenced(title)}`;
}
function descriptionBrief(description) {
  return `## The pull request\u2019s description so far

${fenced(trimMiddle(description, DESCRIPTION_LIMIT), "markdown")}`;
}
function questionBrief(question) {
  return `## Now: answer this question

${fenced(question, "markdown")}`;
}
function reportBrief(onPull, asked) {
  const scope = "## Now: report on the pull request\n\nThe task says what the work is meant to do. Your subject is its diff.";
  const requests = asked.map((text) => `A maintainer asks for this in the report:
${fenced(text, "markdown")}`);
  return [...onPull ? [scope] : [], ...requests].join("\n\n");
}
function updateBrief(base) {
  return `## Now: finish merging ${base}

The base branch, with any unmerged work that this builds on, has been merged into the work. Resolve any conflicts so that both sides\u2019 changes hold, and change nothing else.`;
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
    planStart: progress.base,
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
  const shown = withShown(state, plan, draft, ending.reason);
  const { inbox } = shown.record;
  const move = shown.record.plan && inbox.todo.length === 0 ? standingApproval(shown.record.plan) : void 0;
  const todo = move && [{ kind: "plan", move, preset: null, text: "", at: move.at }];
  return todo ? withRecord(shown, { inbox: { ...inbox, todo } }) : shown;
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

// src/worker/rounds/title.ts
async function titleAfter({ issue, ci }, job, record2, entries) {
  if (record2.adopted) return void 0;
  const { conventions } = job.task;
  const issueTitle = record2.maskedTitle ?? issue.title;
  const isCompleted = record2.progress.loop.ending?.outcome === "completed";
  const given = isCompleted ? entries.flatMap(({ payload }) => takeLabelled(payload, "title").values).at(-1) : void 0;
  const to = (text) => retitled(record2, issue, text, ci?.verdict.kind === "red" ? ci.verdict.checks : []);
  if (given !== void 0 && ["repair", "fix"].includes(record2.rounds.at(-1)?.kind ?? "")) return to(given);
  if (planOf(record2)) return record2.title ?? to(planTitle(issueTitle));
  if (record2.proven !== null && !(given && conventions?.asksForTitle) && record2.progress.base !== record2.proven)
    return record2.title;
  if (!conventions?.asksForTitle) return to(issueTitle);
  return to(inStyle(given ?? (isCompleted ? await mainSubject(job, record2) : void 0) ?? issueTitle, conventions));
}
async function mainSubject({ git, settings }, { progress }) {
  const log = await git.text([
    "log",
    "--reverse",
    "--first-parent",
    "--no-merges",
    "--format=%s",
    `${progress.base}..${progress.head}`
  ]);
  const [first, ...later] = log.split("\n");
  const isInTasks = later.length > 0 && settings.rules.hats.some(({ singleTask, committer }) => singleTask || committer);
  return isInTasks || !first || first.startsWith(UNFINISHED) ? void 0 : first;
}

// src/worker/rounds/close.ts
var ANSWER_KEPT = 4e3;
var ANSWERS_KEPT = 3;
var RULES_KEPT = 3;
async function closeRound(worker, before, ending, job) {
  const { progress, rounds, reports, suspended, triesAgain } = before.record;
  const completed = ending.outcome === "completed";
  const own = iterationsOf(before);
  const summary = firstLine(completed && own.findLast((entry2) => entry2.commit)?.summary || ending.reason, 200);
  const state = withRecord(withProgress(before, { loop: { ...progress.loop, ending } }), {
    endedAt: worker.context.github.now(),
    triesAgain: suspended ? triesAgain : job !== void 0 && deservesRetry(before.record, ending, storyRules(job.settings.config)),
    rounds: rounds.map((round) => round === rounds.at(-1) ? { ...round, outcome: ending.outcome, summary } : round)
  });
  if (reports) return closeReport(state, ending);
  if (!job) return state;
  if (completed && isPlainUpdate(state.record) && !planOf(state.record))
    return withRecord(state, { proven: progress.head });
  const titled = withRecord(state, { title: await titleAfter(worker.watcher.facts, job, state.record, own) });
  const plan = planOf(state.record);
  if (plan?.outcome === null) return closePhase(job, titled, plan, ending);
  if (ending.outcome === "blocked" && isAsFinished(state.record))
    return withRecord(asItWas(withAnswer(titled, "unchanged", ending.reason)), {
      unmetRequest: true,
      threads: state.record.threads.filter(({ answer }) => answer)
    });
  return completed ? closeCompleted(worker, job, titled) : titled;
}
async function closeCompleted(worker, job, before) {
  const { progress, rounds, instructions, fulfilled = [], adopted, previous, endedAt } = before.record;
  const { rules } = job.settings;
  const own = iterationsOf(before);
  const built = own.findLast(({ hat, topic }) => topic !== null && writes(hatByKey(rules, hat), rules))?.payload ?? "";
  const threads = await answerThreads(job.git, before);
  const state = withRecord(before, {
    threads,
    unmetRequest: void 0,
    proposal: await proposalIn(worker, before.record, own, endedAt) ?? before.record.proposal
  });
  const isUnchanged = progress.head === rounds.at(-1)?.from;
  const wasAsked = instructions.length > (previous?.instructions.length ?? 0) || adopted;
  const answered = isUnchanged && wasAsked && !planOf(state.record) ? withAnswer(state, "unchanged", built) : state;
  if (isAsFinished(state.record)) return asItWas(answered);
  const done = withRecord(answered, {
    evidence: null,
    proven: progress.head,
    previous: void 0,
    ...progress.head !== state.record.proven && { changedAt: endedAt }
  });
  if (planOf(state.record)) return done;
  const settled = withRecord(done, {
    instructions: [],
    fulfilled: [...fulfilled, ...instructions].slice(-INSTRUCTIONS_KEPT)
  });
  if (adopted) return settled;
  const tried = await withTrials(job, progress);
  const evidence = await gatherEvidence(job, tried, state.record.evidence);
  const judged = { text: state.record.approval.hash, base: state.record.baseBranch, config: job.settings.digest };
  const handOff = job.task.isRepair ? state.record.handOff : trimMiddle(built, ANSWER_KEPT);
  return withRecord(settled, { progress: tried, evidence: { ...evidence, judged }, handOff });
}
function closeReport(state, ending) {
  const { suspended, progress, endedAt, preset } = state.record;
  const finished = ending.outcome === "completed";
  if (!finished && !suspended) return state;
  const isAnswer = finished || ending.outcome === "needs_input";
  const reported = preset === ANSWER_PRESET ? withAnswer(state, isAnswer ? "answer" : "failed", ending.reason) : withRecord(state, { report: { text: ending.reason, finished, commit: progress.head, at: endedAt } });
  return suspended ? withRecord(restored(reported, suspended), { suspended: null }) : reported;
}
function asItWas(state) {
  const { previous } = state.record;
  return previous ? withRecord(restored(state, previous), { previous: void 0, triesAgain: false }) : state;
}
function restored(state, { loop, gates, ...current }) {
  return withRecord(withProgress(state, { loop, gates }), current);
}
function withAnswer(state, kind, text) {
  const { origin = { source: "pull", id: 0, thread: null }, answers = [], endedAt } = state.record;
  const said = text.replace(/^\W*left undone:\W*(nothing|none)\W*$/im, "").trim();
  return withRecord(state, {
    answers: [...answers, { to: origin, kind, text: said, at: endedAt }].slice(-ANSWERS_KEPT)
  });
}
async function proposalIn({ spec, context }, { brief }, entries, at) {
  const said = entries.map(({ payload }) => takeLabelled(payload, "lasting rule").values).find((values) => values.length > 0);
  const file = said && instructionFileIn(await projectFiles(spec.git, context.overview.commit));
  if (!said || !file || !brief.includes(lastingRuleBrief(file))) return void 0;
  return { file, rules: said.slice(0, RULES_KEPT).map((rule) => firstLine(rule, 300)), at };
}
async function answerThreads(git, state) {
  const { threads, rounds } = state.record;
  if (threads.every((thread) => thread.answer)) return threads;
  const entries = iterationsOf(state);
  const commits = entries.flatMap((entry2) => entry2.commit ?? []);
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
      entries.map((entry2) => entry2.payload)
    );
    const inFile = commits.findLast((_, index) => touched[index]?.includes(thread.path));
    const likeliest = reply?.fixed ? inFile ?? commits.at(-1) : inFile;
    const commit = reply?.fixed === false ? void 0 : likeliest;
    return {
      ...thread,
      answer: thread.answer ?? { commit: commit ?? null, text: trimMiddle(reply?.text ?? "", ANSWER_KEPT) }
    };
  });
}
function iterationsOf({ record: record2, history }) {
  return readHistory(history).entries.filter((entry2) => entry2.number >= (record2.rounds.at(-1)?.first ?? 1));
}

// src/worker/next-state.ts
async function nextStateAndRelease(worker, job, state, { advanced, boundBy }) {
  const { loop } = state.record.progress;
  const { ending } = loop;
  const open2 = withProgress(state, { loop: { ...loop, ending: null } });
  const leave = (next) => ({ next, release: true });
  const close = async (how) => leave(await closeRound(worker, state, how, job));
  if (ending?.cause)
    return leave(
      parkState(worker.watcher.facts, open2, {
        kind: ending.cause,
        reason: ending.reason,
        until: ending.resumeAt ?? null
      })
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
function spendAttempt(worker, state, cause) {
  return withinAttempts(worker, withRecord(state, { attempts: state.record.attempts + 1 }), cause);
}
async function withinAttempts(worker, state, cause) {
  const { attempts, progress } = state.record;
  const allowed = worker.spec.settings.config.backlog.max_attempts;
  if (attempts <= allowed || progress.loop.ending) return state;
  return closeRound(worker, state, {
    outcome: "failed",
    reason: `All ${allowed} attempts were cut short. The last: ${cause}`
  });
}

// src/worker/base-check.ts
async function withBaseChecked(worker, job, state) {
  const { progress, baseWaived, reports, preset, baseBranch } = state.record;
  const isDue = preset !== PLAN_PRESET && !reports && (isUntouched(progress) || hasOldBaseFailure(progress));
  if (!isDue) return { state, isParked: false };
  const found = await mayTrustBase(worker, job, progress) ? await assumeBase(job, progress) : await checkBase(job, progress);
  const checked = withRecord(state, { progress: found.progress });
  const isParked = found.failures.length > 0 && isUntouched(progress) && !job.settings.rules.fixesGates && !baseWaived;
  if (!isParked) return { state: checked, isParked };
  const reason = describeBaseFailures(found.failures, baseBranch);
  return { state: parkState(worker.watcher.facts, checked, { kind: "base", ...reason }), isParked };
}
function isUntouched({ work: work2, base, loop }) {
  return work2 === base && loop.iteration === 0;
}
async function mayTrustBase(worker, job, progress) {
  return !triesBaseForQueue(worker) && await mayAssumeBase(job, progress) && await readBaseCi(worker.context, progress.base) === "green";
}
function triesBaseForQueue({ context, facts }) {
  return context.github.controlRef.last.control.slots[facts.issue.number]?.triesBase === true;
}
function queueWaker(worker) {
  let hasAsked = false;
  return async () => {
    if (hasAsked || !triesBaseForQueue(worker) || !worker.lease.held) return;
    hasAsked = true;
    await worker.runner.askForSweep?.();
  };
}

// src/worker/briefing/follow.ts
async function followWriting(briefing, facts, { job, state }) {
  const { issue, authority } = facts;
  const { loop } = state.record.progress;
  if (authority.kind !== "approved" || loop.ending && loop.ending.outcome !== "completed") return { job, state };
  const { by, hash } = authority.approval;
  const isEdited = hash !== state.record.approval.hash;
  if (loop.ending && !isEdited) return { job, state };
  const hasNews = await briefing.read(facts, state.record).catch(() => false);
  if (!hasNews && !isEdited) return { job, state };
  const briefed = {
    job: { ...job, task: { ...briefing.task(issue, state.record), requests: job.task.requests } },
    state: withRecord(state, { remarks: briefing.remarks })
  };
  if (!isEdited) return briefed;
  const told = loop.ending ? reopen(job.settings.rules, loop, TASK_EDITED) : { ...loop, approval: null, feedback: [.../* @__PURE__ */ new Set([...loop.feedback, TASK_EDITED])] };
  return {
    ...briefed,
    state: withRecord(withProgress(briefed.state, { loop: told }), { approval: { by, hash }, previous: void 0 })
  };
}

// src/worker/rounds/last-check.ts
async function lastCheck(worker, job, state) {
  const { loop } = state.record.progress;
  if (loop.ending?.outcome !== "completed" || !standsInForCi(job, state.record)) return state;
  const merged = await mergeBaseBranch(worker, state);
  const { progress } = merged.record;
  return hasConflicts(progress) ? merged : withRecord(merged, { progress: await checkClean(job, progress, loop) });
}
async function tryUpdate(job, state) {
  const { record: record2 } = state;
  const { progress } = record2;
  const { loop } = progress;
  if (!isPlainUpdate(record2) || loop.steering.length > 0 || record2.proven === null || planOf(record2)) return void 0;
  const finished = { ...loop, pending: [], feedback: [], ending: { outcome: "completed", reason: "" } };
  if (standsInForCi(job, record2)) return withRecord(state, { progress: await checkClean(job, progress, finished) });
  const tree = await job.git.treeOf(progress.work);
  const run = await judgeTree(job, progress, tree, job.signal);
  if (job.signal.aborted) return state;
  const gated = { ...run.progress, gates: run.results };
  if (run.failure)
    return withProgress(state, { ...gated, loop: reopen(job.settings.rules, loop, gateFailed(run.failure)) });
  return withProgress(state, await commitWork(job, { ...gated, loop: finished }, tree, "Merge the base branch"));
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

// src/worker/rounds/repair.ts
var FAILURES_READ = 5;
var REPAIR_REQUESTS = ["repair", "update", "threads", "fix"];
async function findRepairWork(worker, record2, taken) {
  const { facts } = worker;
  const { pull } = facts;
  const wants = (...kinds) => taken.some(({ kind }) => kinds.includes(kind));
  const unanswered = record2.threads.some((thread) => !thread.answer);
  if (pull?.state !== "open" || !(unanswered || wants(...REPAIR_REQUESTS, "retry"))) return void 0;
  const readiness = wants("repair") ? readinessOf(facts, record2, pull) : void 0;
  const all = wants("fix", "retry") && facts.ci?.verdict.kind === "red" ? facts.ci.verdict.checks : [];
  const failures = (readiness?.kind === "repair" ? readiness.checks : all).slice(0, FAILURES_READ);
  const open2 = unanswered || wants("fix", "threads") ? openThreads(pull, heardIn(facts)) : [];
  const threads = wants("fix") ? open2 : open2.filter((thread) => !isAnswered(thread));
  const merges = wants("update") || pull.merging.conflicted;
  const botObjects = pull.reviews.some(
    ({ verdict, at }) => verdict === "changes_requested" && taken.some((request) => request.byBot && request.at === at)
  );
  const reviewed = botObjects || taken.some(({ kind, text }) => kind === "threads" && text !== "");
  if (failures.length === 0 && threads.length === 0 && !merges && !reviewed) return void 0;
  const byWriter = taken.some(
    ({ kind, byBot }) => kind === "threads" && !byBot || kind === "fix" && threads.length > 0
  );
  const ruleFile = byWriter ? instructionFileIn(await projectFiles(worker.spec.git, worker.context.overview.commit)) : void 0;
  const briefs = [
    merges && updateBrief(pull.baseBranch),
    failures.length > 0 && await describeFailures(worker, facts, failures),
    failures.some(checksTitle) && titleBrief(pull.title ?? ""),
    threads.length > 0 && threadsBrief(threads),
    botObjects && "## Now: answer the review\n\nA review bot asks for changes, in the discussion above. Make those that are right.",
    ruleFile !== void 0 && lastingRuleBrief(ruleFile)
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
function retitledForCi({ facts, context }, record2, { kind, brief }) {
  const { pull, issue, ci } = facts;
  const failures = ci?.verdict.kind === "red" ? ci.verdict.checks : [];
  const title = pull?.title ?? "";
  const wantsType = /conventional|semantic|commitlint|release type|\bfeat\b/i.test(brief) && !isConventional(title);
  if (kind !== "repair" || failures.length === 0 || !failures.every(checksTitle) || !wantsType) return void 0;
  const text = conventional(title, usualTypeOf(issue, record2));
  return { title: retitled(record2, issue, text, failures), repairs: record2.repairs + 1, endedAt: context.github.now() };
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

// src/worker/rounds/retry.ts
async function tryAgain(worker, before) {
  const { preset, rules } = worker.spec.settings;
  const { inbox, attempts, rounds, proven, progress } = before.record;
  const { ending, feedback, seen } = progress.loop;
  const { kind, about } = rounds.findLast((round) => round.preset === preset) ?? { kind: "build", about: "" };
  const error = previousAttempt(ending?.outcome ?? "failed", ending?.reason ?? "");
  const fresh = startLoop(rules, [error, ...feedback]);
  const isRepair2 = proven !== null && ["repair", "update", "threads", "fix"].includes(kind);
  const loop = { ...isRepair2 ? reopen(rules, { ...fresh, seen }, LATER_ROUND) : fresh, reopenedFor: error };
  return withRecord(withRound(await followBranch(worker, before), loop, { kind, preset, about }), {
    inbox: { ...inbox, todo: inbox.todo.slice(1) },
    attempts: attempts + 1
  });
}

// src/worker/rounds/open.ts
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
  const origin = first?.from ?? resumed.record.origin;
  const wakes = (loop.ending || facts.record.obstacle) && (first?.kind === "retry" || first?.kind === "resume");
  const { inbox } = resumed.record;
  const todo = inbox.todo.map(
    (request) => wakes && request === first ? { ...request, kind: "steer" } : request
  );
  return followBranch(
    worker,
    applyInstructions(withRecord(first ? resetCounts(resumed) : resumed, { inbox: { ...inbox, todo }, origin })).state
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
  const byPerson = taken.some(({ kind: kind2, byBot }) => kind2 !== "repair" && kind2 !== "update" && !byBot);
  const inbox = { ...old.inbox, todo: old.inbox.todo.filter((request) => !taken.includes(request)) };
  const read = withRecord(byPerson ? resetCounts(before) : before, { inbox });
  const repairWork = reports ? void 0 : await findRepairWork(worker, old, taken);
  const { ending } = old.progress.loop;
  const plan = reports || preset === PLAN_PRESET ? void 0 : planOf(old);
  const built = !plan && ending?.outcome === "completed" && (old.adopted || old.proven !== null);
  const onlyRepairs = taken.every(({ kind: kind2 }) => REPAIR_REQUESTS.includes(kind2) || kind2 === "resume");
  if (built && onlyRepairs && !repairWork && texts.length === 0 && !reports) return read;
  const newTitle = built && repairWork && retitledForCi(worker, read.record, repairWork);
  if (newTitle) return withRecord(read, newTitle);
  const shown = plan && await showIfChanged(worker, read, plan);
  if (shown) return shown;
  const { pull } = worker.facts;
  const followed = old.fork && pull && taken.some(({ kind: kind2 }) => kind2 === "run") ? await takeInFork(worker, read, pull) : await followBranch(worker, read);
  const state = plan ? await startBuildFromPlan(worker.spec, followed, plan) : followed;
  const { instructions } = state.record;
  const told = ending && ending.outcome !== "completed" && !reports ? [previousAttempt(ending.outcome, ending.reason)] : [];
  const later = built && !reports && (repairWork || texts.length > 0) ? [LATER_ROUND] : [];
  const loop = repairWork && built ? reopen(rules, { ...startLoop(rules), seen: old.progress.loop.seen }, LATER_ROUND) : startLoop(rules, [...told, ...later]);
  const kind = reports ? "report" : repairWork?.kind ?? "build";
  const origin = taken.findLast(({ text }) => text !== "")?.from ?? taken.findLast(({ from }) => from)?.from;
  const askedIn = pull?.threads.find(({ comments }) => comments[0].id === origin?.thread);
  const thread = askedIn && heardPartOf(askedIn, heardIn(worker.facts));
  const reporting = preset === ANSWER_PRESET ? questionBrief(texts.join("\n\n")) : reportBrief(pull?.state === "open", texts);
  const describes = built && !reports && kind !== "repair" && kind !== "update" && old.evidence?.accounts.map(({ text }) => text).join("\n\n");
  const opened = withRecord(withRound(state, loop, { kind, preset, about: repairWork?.about ?? "" }), {
    preset,
    reports,
    attempts: 1,
    origin,
    brief: paragraphs(
      describes && descriptionBrief(describes),
      thread && originBrief(thread),
      reports ? reporting : repairWork?.brief
    ),
    instructions: reports ? instructions : [...instructions, ...texts].slice(-INSTRUCTIONS_KEPT),
    repairs: state.record.repairs + (kind === "repair" || kind === "threads" && !byPerson ? 1 : 0),
    threads: repairWork?.threads.length ? repairWork.threads : old.threads.filter((thread2) => reports || thread2.answer),
    suspended: reports ? old.suspended ?? suspend(old) : null,
    previous: reports ? old.previous : previousFor(worker, old, taken)
  });
  return repairWork?.merges ? mergeBaseBranch(worker, opened) : opened;
}
function previousFor({ facts }, record2, taken) {
  const onlyAsks = taken.every(({ kind }) => ["run", "steer", "resume", "fix", "threads"].includes(kind));
  if (!onlyAsks || facts.pull?.state !== "open" || planOf(record2)) return void 0;
  const isFinished = record2.progress.loop.ending?.outcome === "completed" && record2.evidence?.judged?.text === record2.approval.hash;
  const finished = isFinished ? suspend(record2) : null;
  return finished ? { ...finished, instructions: record2.instructions } : record2.previous;
}
function suspend(record2) {
  const { preset, reports, brief, endedAt, evidence, progress, rounds } = record2;
  return reports || rounds.length === 0 ? null : { preset, reports, brief, endedAt, evidence, loop: progress.loop, gates: progress.gates };
}

// src/worker/story-loop.ts
async function runStoryLoop(worker, first, claimed, { briefing, boundBy }) {
  const { lease, watcher } = worker;
  const checked = await withBaseChecked(worker, first, claimed);
  if (checked.isParked) {
    await publish(worker, checked.state);
    return;
  }
  let job = first;
  let { state } = checked;
  const wakeQueue = queueWaker(worker);
  if (isUntouched(claimed.record.progress) && triesBaseForQueue(worker) && !job.signal.aborted) {
    state = await publish(worker, state);
    await wakeQueue();
  }
  const merged = ({ progress, notes, history }) => ({
    record: withCostOf(state.record, progress, worker.context.github.now()),
    notes,
    history
  });
  const released = new AbortController();
  const store = async (saved) => {
    if (worker.interruption() !== "cancelled") await watcher.poll();
    const advanced = iterationsDone(saved.progress) > iterationsDone(claimed.record.progress);
    ({ job, state } = await followWriting(briefing, watcher.facts, { job, state: merged(saved) }));
    const { next, release } = await nextStateAndRelease(worker, job, readNewCommands(worker, state), {
      advanced,
      boundBy
    });
    if (isChanging(next.record) && next.record.progress.head !== next.record.published) await watcher.makeDraft();
    state = await publish(worker, next, { release });
    if (lease.held) watcher.follow(state.record);
    else released.abort();
    await wakeQueue();
    return savedOf(state);
  };
  const save = async (left) => {
    const plan = planOf(state.record);
    if (plan?.outcome === null) return store({ ...left, progress: await finishOnQuestion(job, left.progress, plan) });
    return store(savedOf(await lastCheck(worker, job, merged(left))));
  };
  const updated = await tryUpdate(job, state);
  if (updated) await store(savedOf(updated));
  const signal = AbortSignal.any([job.signal, released.signal]);
  await runLoop({ ...job, signal }, savedOf(state), save, () => ({ ...job, signal }));
  if (lease.held) await save(savedOf(state));
}
function savedOf({ record: record2, notes, history }) {
  return { progress: record2.progress, notes, history };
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

// src/worker/attempt.ts
async function attempt(worker, start, briefing, boundBy) {
  const { spec, lease } = worker;
  const workspace = workspaceOn(worker.runner, {
    // What the job's steps left in the checkout is not for a stranger's code to read.
    checkout: start.record.fork ? void 0 : worker.checkout,
    base: start.record.progress.base,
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
      async (job) => runStoryLoop(worker, plan?.outcome === null ? forPhase(job, plan) : job, claimed, { briefing, boundBy })
    );
  } catch (error) {
    const needsPerson = error instanceof StateRefused || error instanceof SetupError || error instanceof StackConflict;
    if (lease.held && lease.written && !needsPerson) {
      const cause = spec.secrets.redact(errorMessage(error));
      await publish(worker, await spendAttempt(worker, lease.written, cause), { release: true }).catch(() => void 0);
    }
    throw error;
  }
}

// src/github/issues/attachments.ts
var MAX_FILES = 10;
var MAX_LISTED = 30;
var MAX_BYTES = 5 * 1024 * 1024;
var TIMEOUT_MS = 2e4;
var NOT_TEXT = /\.(zip|t?gz|pdf|docx?|xlsx?|pptx?|od[tsp]|mp[34]|mov|webm|wav|dmp)$/i;
function attachmentsIn(texts, url) {
  const places = [`${new URL(url).origin}/user-attachments`, url].map((place) => `${place}/files/`.toLowerCase());
  const links = texts.flatMap(
    (text) => text.match(/https?:\/\/[^\s<>()"']{1,300}\/files\/\d+\/[^\s<>()"'/]{1,300}/g) ?? []
  );
  return [...new Set(links.filter((link) => places.some((place) => link.toLowerCase().startsWith(place))))].slice(
    0,
    MAX_LISTED
  );
}
function readAttachments(links) {
  const read = async (link, i) => {
    const name = link.slice(link.lastIndexOf("/") + 1).replace(/(%\w\w|[^\w.-])+/g, "_").slice(-80);
    if (i >= MAX_FILES) return { name, problem: `only the first ${MAX_FILES} files are read` };
    if (NOT_TEXT.test(name)) return { name, problem: "it is not a text file" };
    return { name, ...await download(link).catch(() => ({ problem: "it could not be downloaded" })) };
  };
  return Promise.all(links.map(read));
}
async function download(link) {
  const response = await fetch(link, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const isSignIn = new URL(response.url).pathname.startsWith("/login");
  if (response.status === 404 || isSignIn)
    return {
      problem: "it is gone, or the repository is private and GitHub gives its files to no token. Paste its text into a comment"
    };
  if (!response.ok || !response.body) return { problem: `GitHub answered ${response.status}` };
  const bytes = await readUpTo(response.body, MAX_BYTES);
  if (bytes.length > MAX_BYTES) return { problem: `it is larger than ${MAX_BYTES >> 20} MB` };
  const text = decodeText(bytes);
  return text.includes("\0") ? { problem: "it is not a text file" } : { text: withoutInvisible(text) };
}

// src/github/issues/images.ts
var MAX_IMAGES = 10;
var MAX_IMAGE_BYTES = 5 * 1024 * 1024;
var MAX_LISTED2 = 30;
var TIMEOUT_MS2 = 2e4;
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
  const images = sources.slice(0, MAX_LISTED2).map(async (source, i) => {
    if (body !== issue.body) return { problem: "the issue was edited as it was being read" };
    if (i >= MAX_IMAGES) return { problem: `only the first ${MAX_IMAGES} are read` };
    if (!isOwnHost(source, github.url)) return { problem: "it is not an upload to GitHub" };
    return download2(source).catch(() => ({ problem: "it could not be downloaded" }));
  });
  return Promise.all(images);
}
function isOwnHost(source, repositoryUrl) {
  if (!URL.canParse(source)) return false;
  const [url, server] = [new URL(source), new URL(repositoryUrl)];
  const hosts = [server.host, `media.${server.host}`, ...server.host === "github.com" ? UPLOAD_HOSTS : []];
  return url.protocol === server.protocol && hosts.includes(url.host);
}
async function download2(url) {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS2) });
  if (!response.ok || !response.body) return { problem: `GitHub answered ${response.status}` };
  const bytes = await readUpTo(response.body, MAX_IMAGE_BYTES);
  if (bytes.length > MAX_IMAGE_BYTES) return { problem: `it is larger than ${MAX_IMAGE_BYTES >> 20} MB` };
  const [extension] = Object.entries(FORMATS).find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
  return extension ? { bytes, extension } : { problem: "it is not a PNG, JPEG, GIF or WebP image" };
}

// src/worker/briefing/briefing.ts
var GIVEN = `${NOTES_DIRECTORY}/given`;
var DISCUSSION_FILE = `${GIVEN}/discussion.md`;
var NO_MATERIAL = { sections: [], files: [], remarks: [] };
var Briefing = class {
  constructor(context, conventions) {
    this.context = context;
    this.conventions = conventions;
    this.#discussion = new DiscussionReader(context);
  }
  context;
  conventions;
  #discussion;
  #material = NO_MATERIAL;
  /** Stands for what had been written when that was read. */
  #seen = "";
  #images;
  #attached;
  get remarks() {
    return this.#material.remarks;
  }
  /** Reads what has been written since the last call, and says whether anything has. */
  async read(facts, record2) {
    const { issue, pull } = facts;
    if (isRepair(record2)) return false;
    const comments = writtenOn(issue, pull).map(({ id, editedAt, hidden }) => [id, editedAt, hidden]);
    const seen = JSON.stringify([
      textHash(issue),
      comments,
      issue.labelEvents.filter(({ label }) => isStoryLabel(label))
    ]);
    if (seen === this.#seen) return false;
    const { said: all, leftOut } = await this.#discussion.own(facts, record2.inbox);
    const requests = [...record2.instructions, ...record2.fulfilled ?? []];
    const said = all.filter(({ text }) => !requests.includes(text));
    const texts = [taskOf(issue).body, ...all.map(({ text }) => text), ...requests];
    const others = await this.#discussion.linked(facts, texts);
    const written = {
      sections: [
        discussionBrief(said, DISCUSSION_FILE),
        linkedBrief(others.linked, DISCUSSION_FILE),
        handOffsBrief(await this.#discussion.handOffs(facts)),
        triageBrief(facts.triaged)
      ],
      files: said.length + others.linked.length > 0 ? [{ path: DISCUSSION_FILE, bytes: Buffer.from(wholeDiscussion(said, others.linked)) }] : [],
      remarks: [
        ...leftOutRemarks([...leftOut, ...others.leftOut], others.unread),
        ...texts.slice(1).some((text) => /!\[|<img/i.test(text)) ? ["The agent was not given the images in comments. It gets those in the issue\u2019s own text."] : []
      ]
    };
    const parts = [await this.#readImages(issue), await this.#readAttached(texts), written];
    this.#material = {
      sections: parts.flatMap(({ sections }) => sections),
      files: parts.flatMap(({ files }) => files),
      remarks: parts.flatMap(({ remarks }) => remarks)
    };
    this.#seen = seen;
    return true;
  }
  task(issue, record2) {
    const { instructions, fulfilled = [], brief, reports } = record2;
    const { sections, files } = this.#material;
    return {
      ...taskOf(issue),
      isRepair: isRepair(record2),
      requests: reports ? { open: [], done: [...fulfilled, ...instructions] } : { open: instructions, done: fulfilled },
      sections: [...sections, brief],
      files,
      conventions: this.conventions
    };
  }
  async #readImages(issue) {
    if (this.#images?.body === issue.body) return this.#images.material;
    const images = (await readImages(this.context.github, issue)).map((image, i) => ({
      name: `the issue\u2019s image ${i + 1}`,
      ..."problem" in image ? image : { path: `${NOTES_DIRECTORY}/images/${i + 1}.${image.extension}`, bytes: image.bytes }
    }));
    this.#images = { body: issue.body, material: materialOf("The task\u2019s images", images) };
    return this.#images.material;
  }
  async #readAttached(texts) {
    const links = attachmentsIn(texts, this.context.url);
    if (this.#attached?.links === links.join()) return this.#attached.material;
    const files = (await readAttachments(links)).map((file, i) => ({
      name: `the file \`${file.name}\``,
      ..."problem" in file ? { problem: file.problem } : { path: `${GIVEN}/${i + 1}-${file.name}`, bytes: Buffer.from(file.text) }
    }));
    this.#attached = { links: links.join(), material: materialOf("Attached files", files) };
    return this.#attached.material;
  }
};
function isRepair({ proven, rounds }) {
  return proven !== null && ["repair", "update"].includes(rounds.at(-1)?.kind ?? "");
}
function materialOf(title, fetched) {
  const places = fetched.map(
    (one) => "problem" in one ? `unreadable, because ${one.problem} (${one.name})` : one.path
  );
  return {
    sections: [filesBrief(title, places)],
    files: fetched.flatMap((one) => "problem" in one ? [] : one),
    remarks: fetched.flatMap((one) => "problem" in one ? `The agent was not given ${one.name}: ${one.problem}.` : [])
  };
}

// src/worker/briefing/conventions.ts
var SUBJECTS_READ = 50;
async function readConventions({ context, spec, facts }, record2) {
  const { git, settings } = spec;
  const log = await git.text([
    "log",
    "--no-merges",
    `--max-count=${SUBJECTS_READ}`,
    "--format=%an%x09%s",
    record2.progress.base
  ]);
  const subjects = log.split("\n").flatMap((line) => line.includes("[bot]	") ? [] : line.slice(line.indexOf("	") + 1));
  const files = await projectFiles(git, context.overview.commit);
  return detectConventions(files, subjects, {
    title: settings.config.pull_request.title,
    type: usualTypeOf(facts.issue, record2)
  });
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
  const { base, head, work: work2, merging } = record2.progress;
  if (head !== base) await remote.fetch([head], Math.min(iterationsDone(record2.progress) + 2, MAX_DEPTH));
  await remote.fetch(facts.state === void 0 ? [] : [facts.state], 2);
  await remote.fetch([context.overview.commit, context.base.commit, base, head, work2, ...merging?.commits ?? []]);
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
    ...issue.source?.fork && { fork: true },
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
  const save = async (next, { release }) => {
    const result = await lease.write(withRecord(state, { plan: next }), { publish: false, release });
    if (result.kind === "refused") throw new StateRefused(result.message);
    return result.kind === "pushed";
  };
  if (!await save(plan, { release: false })) return;
  try {
    const { story } = state.record;
    const commit = plan.draft?.commit ?? state.record.progress.head;
    await remote.fetch([commit]);
    const source = planSource(story, commit);
    const origin = { parent: story, files: `${github.url}/tree/${commit}/${encodeURI(plan.folder)}` };
    const newIssues = await stepIssues(spec, commit, plan, origin);
    const issues = plan.filed.length > 0 ? [] : await fileIssues(github, { source, parent: story, newIssues });
    const made = issues.map(({ key, number: number3, body }) => {
      const newIssue = newIssues.find((one) => one.key === key);
      const needs = /^Depends on #\d+(, #\d+)*\n\n/.exec(body)?.[0] ?? "";
      const approved = `${needs}${newIssue?.body}

${filedMarker(source, key)}`;
      return { number: number3, hash: textHash({ number: number3, title: newIssue?.title ?? "", body: approved }) };
    });
    const recorded = { ...plan, filed: [...plan.filed, ...made] };
    if (!await save(recorded, { release: false })) return;
    for (const { number: number3 } of recorded.filed) await addLabel(github, number3, STORY_LABEL);
    await save({ ...recorded, released: true }, { release: true });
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
var HISTORY_DEPTH = 200;
async function runStory(worker, queued, control) {
  const { context, runner, lease, watcher, scratch } = worker;
  const { now } = context.github;
  const loaded = await fetchState(worker, queued);
  let state = loaded;
  try {
    state = await startNextRound(worker, loaded);
    if (!worker.facts.record) state = withProgress(state, { passes: control.passes });
    if (context.overview.hasRalphBranch && !state.record.adopted && !state.record.reports) {
      throw new SetupError(
        `This repository has a branch named \`ralph\`, and git cannot have \`${state.record.branch}\` beside it. Rename or delete that branch.`
      );
    }
    const plan = planOf(state.record);
    if (plan && isFiling(plan)) return await fileSteps(worker, state, plan);
    const { author } = worker.spec;
    const chosen = plan && !state.record.reports ? planSettings(context.policy, plan) : worker.spec.settings;
    const { progress, fork, reports, adopted } = state.record;
    if (fork && !reports) throw new Error("A fork\u2019s pull request can only be read.");
    if (fork && runner.sandbox === "none")
      throw new SetupError(
        "Ralph reads a fork\u2019s pull request only in the sandbox, and this workflow has `sandbox: none`."
      );
    if (!progress.loop.ending) await worker.remote.deepen(progress.base, HISTORY_DEPTH);
    const conventions = reports || plan ? void 0 : await readConventions(worker, state.record);
    const briefing = new Briefing(
      context,
      conventions && adopted ? { ...conventions, template: "", asksForTitle: false } : conventions
    );
    if (!progress.loop.ending && await briefing.read(worker.facts, state.record))
      state = withRecord(state, { remarks: briefing.remarks });
    const ready = progress.loop.ending ? chosen : await installAgents(runner, { ...worker.spec, settings: chosen }, scratch);
    if (!progress.loop.ending && !reports) state = withRecord(state, { backend: ready.cli.backend });
    const { settings, boundBy } = costLimitFor(ready, state.record, control, now());
    const spec = {
      ...worker.spec,
      settings,
      task: briefing.task(worker.facts.issue, state.record),
      author: runner.signingKey ? await signingIdentity(author, runner.signingKey, scratch, runner.environment) : author
    };
    await attempt({ ...worker, spec }, state, briefing, boundBy);
  } catch (error) {
    if (!(error instanceof SetupError || error instanceof StackConflict)) throw error;
    const kind = error instanceof StackConflict ? "stack" : "setup";
    await publish(worker, parkState(watcher.facts, lease.written ?? state, { kind, reason: error.message }));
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
async function workStory(context, number3, runner) {
  const changes = new ChangeDetector(context.github);
  const looked = changes.changed(number3, void 0).catch(() => void 0);
  const reading = context.github.controlRef.read();
  const [{ control }, before] = await Promise.all([
    reading,
    looked.then(() => loadStory(context, number3, { control: reading }))
  ]);
  if (!before) throw new Error(`There is no issue #${number3} in ${context.github.owner}/${context.github.repo}.`);
  if (before.issue.labels.includes(DASHBOARD_LABEL) && !before.record) return workOnBacklog(context, number3, runner);
  const status = computeStatus(before, { retrySetup: true });
  const wanted = status.kind === "queued" ? status : void 0;
  const { waitReason, layers } = wanted ? await admit(context, before, control) : {};
  const queued = waitReason ? void 0 : wanted;
  const { written, error, commit } = queued ? await work(context, runner, { changes, facts: before, queued, control, layers }) : { written: void 0, error: void 0 };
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
async function work(context, runner, {
  changes,
  facts,
  queued,
  control,
  layers
}) {
  const { github, overview } = context;
  const { environment, secrets, observe, warn } = runner;
  const chosen = storySettings(context, facts.record, queued.inbox);
  if (chosen instanceof ConfigError) throw chosen;
  const isUntrusted = facts.issue.source?.fork ?? false;
  const settings = isUntrusted ? forkSettings(chosen) : chosen;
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
  const scratch = await mkdtemp3(join6(runner.temporaryDirectory, "ralph-"));
  let lease;
  try {
    const { checkout, git, remote, author: own } = await openStore(context, runner, scratch);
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
    const author = { ...own, signsOff: settings.config.pull_request.sign_off };
    const mustChange = settings.rules.produces !== "report" && !facts.issue.source && settings.preset !== PLAN_PRESET;
    const spec = {
      task: taskOf(facts.issue),
      settings,
      mustChange,
      isUntrusted,
      git,
      author,
      environment,
      secrets,
      signal: stop.signal,
      observe,
      onSpend: (spend) => lease?.noteSpend(spend),
      storeImages: facts.issue.source ? void 0 : imageStore(git, remote, facts.issue.number, author)
    };
    const worker = { context, runner, facts, layers, watcher, spec, remote, lease, checkout, scratch };
    await runStory({ ...worker, interruption: () => interruption }, queued, control);
    return { written: lease.written?.record.lease ? void 0 : lease.written, commit: lease.commit, error: void 0 };
  } catch (error) {
    return { written: lease?.written, commit: lease?.commit, error };
  } finally {
    clearTimeout(timer);
    runner.cancelled.removeEventListener("abort", onCancel);
    lease?.abandon();
    await watcher.stop();
    await rm3(scratch, { recursive: true, force: true, maxRetries: 2 }).catch(warn);
  }
}

export {
  workStory
};
