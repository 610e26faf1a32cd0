import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  filtersPaths,
  ralphSteps,
  takesBranch,
  takesPaths,
  takesPush
} from "./shared-config-workflows-parse.js";
import {
  ACTIONS_BOT,
  PAGE,
  connection,
  readPages
} from "./shared-github-client-paging.js";
import {
  denialOf
} from "./shared-config-parse-read-file.js";
import {
  sha256
} from "./shared-config-parse-source.js";
import {
  array,
  boolean,
  looseObject,
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/story/pull-request/check-run.ts
var CHECK_NAME = "Ralph";
function checkMark(content) {
  return `ralph:${content.story}:${sha256(JSON.stringify(content), 16)}`;
}
function storyOfCheck(mark) {
  const digits = /^ralph:([1-9]\d{0,8}):/.exec(mark ?? "")?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}

// src/github/repo/rules.ts
var ruleSchema = object({
  type: string(),
  ruleset_id: number().optional(),
  parameters: object({
    required_status_checks: array(object({ context: string(), integration_id: number().nullish() })),
    allowed_merge_methods: array(string()),
    operator: string(),
    pattern: string(),
    negate: boolean()
  }).partial().default({})
});
function readRules(github, branch) {
  return github.api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch }, ruleSchema).catch((error) => {
    if (/upgrade to/i.test(denialOf(error) ?? "")) return [];
    throw error;
  });
}
async function readBypassingApps(github, ruleset_id) {
  const actor = object({
    actor_id: number().nullish(),
    actor_type: string(),
    bypass_mode: string().optional()
  });
  const { bypass_actors } = await github.api.call(
    "GET /repos/{owner}/{repo}/rulesets/{ruleset_id}",
    { ruleset_id },
    object({ bypass_actors: array(actor).optional() })
  );
  return bypass_actors?.flatMap(
    ({ actor_id, actor_type, bypass_mode }) => actor_type === "Integration" && bypass_mode !== "pull_request" ? actor_id ?? [] : []
  );
}
var CLASSIC = {
  lockBranch: "update",
  restrictsPushes: "restricted_pushes",
  requiresApprovingReviews: "pull_request",
  requiresStatusChecks: "required_status_checks",
  requiresCommitSignatures: "required_signatures",
  requiresLinearHistory: "required_linear_history"
};
var PROTECTIONS = `query Protections($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    branchProtectionRules(first: 100, after: $after) { ${PAGE} nodes { pattern ${Object.keys(CLASSIC).join(" ")} } }
  }
}`;
async function readProtections(github) {
  const branchProtectionRules = connection(looseObject({ pattern: string() }));
  const shape = object({ repository: object({ branchProtectionRules }) });
  const pages = await readPages(github, { query: PROTECTIONS, variables: {}, shape }, (page) => ({
    after: page.repository.branchProtectionRules
  }));
  return pages.flatMap((page) => page.repository.branchProtectionRules.nodes).map((node) => ({
    pattern: node.pattern,
    rules: Object.entries(CLASSIC).flatMap(([flag, type]) => node[flag] === true ? { type, parameters: {} } : [])
  }));
}

// src/github/pulls/checks.ts
var BASE_EVENTS = ["push", "merge_group", "dynamic"];
var id = object({ id: number() }).nullish();
var progress = { status: string().nullable(), conclusion: string().nullable() };
var output = object({ title: string().nullable(), summary: string().nullable(), text: string().nullable() });
var checkRunSchema = object({
  id: number(),
  external_id: string().nullish(),
  output,
  name: string(),
  ...progress,
  html_url: string().nullable(),
  check_suite: id,
  app: id
}).transform(
  (run) => ({
    name: run.name,
    result: resultOf(run),
    url: run.html_url ?? void 0,
    suite: run.check_suite?.id,
    app: run.app?.id,
    id: run.id,
    summary: [run.output.title, run.output.summary, run.output.text].filter(Boolean).join("\n"),
    own: run.name === CHECK_NAME && storyOfCheck(run.external_id) !== void 0
  })
);
var statusSchema = object({
  context: string(),
  state: string(),
  target_url: string().nullable(),
  description: string().nullable()
}).transform(
  ({ context, state, target_url, description }) => ({
    name: context,
    result: state === "pending" ? void 0 : state,
    url: target_url ?? void 0,
    suite: void 0,
    app: void 0,
    id: void 0,
    summary: description ?? ""
  })
);
var runSchema = object({
  id: number(),
  name: string().nullish(),
  path: string(),
  run_attempt: number().default(1),
  event: string(),
  created_at: string().transform(Date.parse),
  actor: object({ login: string() }).nullish(),
  ...progress,
  check_suite_id: number().optional(),
  html_url: string()
}).transform(
  (run) => ({
    id: run.id,
    attempt: run.run_attempt,
    name: run.name ?? run.path,
    path: run.path.replace(/@.*$/, ""),
    event: run.event,
    createdAt: run.created_at,
    unannounced: run.actor?.login === ACTIONS_BOT,
    suite: run.check_suite_id,
    result: resultOf(run),
    url: run.html_url
  })
);
function resultOf({ status, conclusion }) {
  if (status === "action_required") return status;
  return status === "completed" ? conclusion ?? void 0 : void 0;
}
async function readChecks(github, sha) {
  const [checks, states, runs] = await Promise.all([
    readCheckRuns(github, sha),
    readStatuses(github, sha),
    readRuns(github, sha)
  ]);
  return { checks: [...checks, ...states], runs };
}
function readRuns(github, head_sha, event) {
  return github.api.list("GET /repos/{owner}/{repo}/actions/runs", { head_sha, event }, runSchema, "workflow_runs");
}
async function readBaseChecks(github, sha, failures) {
  const events = failures.some(({ run }) => run) ? BASE_EVENTS : [];
  const runs = (await Promise.all(events.map((event) => readRuns(github, sha, event)))).flat();
  const ofApps = failures.filter(({ check, run }) => check?.id !== void 0 && !run);
  const checks = await Promise.all([
    ...runs.filter(({ result }) => result !== "success" && result !== "skipped").map((run) => readJobs(github, run)),
    ...ofApps.map(({ name }) => readCheckRuns(github, sha, name)),
    readStatuses(github, sha)
  ]);
  return { checks: checks.flat(), runs };
}
async function readBaseRuns(github, sha) {
  const [checks, ...runs] = await Promise.all([
    readStatuses(github, sha),
    readRuns(github, sha, "push"),
    readRuns(github, sha, "merge_group")
  ]);
  return { checks, runs: runs.flat() };
}
function readCheckRuns(github, ref, check_name) {
  const route = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";
  return github.api.list(route, { ref, check_name, filter: "latest" }, checkRunSchema, "check_runs");
}
function readStatuses(github, ref) {
  return github.api.list("GET /repos/{owner}/{repo}/commits/{ref}/status", { ref }, statusSchema, "statuses");
}
async function readJobs(github, { id: id2, attempt, suite, url }) {
  const route = "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs";
  const shape = object({ id: number(), name: string(), ...progress });
  const jobs = await github.api.list(route, { run_id: id2, attempt_number: attempt }, shape, "jobs");
  return jobs.map((job) => ({
    id: job.id,
    name: job.name,
    result: resultOf(job),
    url,
    suite,
    app: void 0,
    summary: ""
  }));
}
var branchChecks = object({
  contexts: array(string()).default([]),
  checks: array(object({ context: string(), app_id: number().nullable() })).default([])
});
var branchSchema = object({
  /** By either kind of rule. */
  protected: boolean(),
  protection: object({ required_status_checks: branchChecks.optional() }).optional()
});
async function readRequiredChecks(github, branch) {
  const summary = await github.api.call("GET /repos/{owner}/{repo}/branches/{branch}", { branch }, branchSchema);
  const rules = summary.protected ? await readRules(github, branch) : [];
  const fromRules = rules.flatMap((rule) => rule.parameters.required_status_checks ?? []);
  const classic = summary.protection?.required_status_checks;
  const app = (value) => value && value > 0 ? value : void 0;
  return [
    ...fromRules.map((check) => ({ name: check.context, app: app(check.integration_id) })),
    ...classic?.checks.length ? classic.checks.map((check) => ({ name: check.context, app: app(check.app_id) })) : (classic?.contexts ?? []).map((name) => ({ name, app: void 0 }))
  ];
}

// src/story/pull-request/expected-checks.ts
var SIDE_CHECK = /(?<![a-z])((easy)?cla|clabot|dco|sign(ed)?.?off|(auto.?)?label(s|l?er|l?ing)?|wip|semantic|(pr|request).title|lint.pr|commitlint|conventional|triage|(auto.?)?assign\w*|greet\w*|welcome|stale|mergeable|mergify|coderabbit\w*|release.drafter|auto.?merge|review\w*|notif\w+|slack|gitguardian|snyk|socket.security|vercel|netlify|preview|deploy\w*)(?![a-z])/i;
var OF_TESTS = /(?<![a-z])((py|unit|vi|c)?tests?|specs?|e2e|jest|mocha|rspec|phpunit|tox)(?![a-z])/i;
var SUMS_UP = /draft|status|gate|green|all.?(checks|jobs)|success|required|results?\b|summary|conclusion|\bok\b|passed/i;
var OF_A_BRANCH = /deploy|publish|release|pages|production|netlify|vercel|dependabot|renovate/i;
var ENOUGH_PULLS = 3;
function usualChecks({ commits, pulls }) {
  const inAll = ([first = [], ...rest]) => [...new Set(first)].filter((name) => rest.every((names) => names.includes(name)));
  const checked = (all) => all.filter((names) => names.length > 0);
  const isRegular = (all) => checked(all).length > 1 || (all[0]?.length ?? 0) > 0;
  const settled = checked(commits.slice(1)).length > 1 ? commits.slice(1) : commits;
  const ofCommits = isRegular(settled) ? inAll(checked(settled)) : [];
  const comesOnPulls = (name) => pulls.some((names) => names.includes(name)) || pulls.length < ENOUGH_PULLS && !OF_A_BRANCH.test(name);
  const ofPulls = checked(pulls).length * 2 > pulls.length ? inAll(checked(pulls)) : [];
  return [.../* @__PURE__ */ new Set([...ofCommits.filter(comesOnPulls), ...ofPulls])].filter((name) => mayTest(name));
}
function mayTest(names) {
  return namesTests(names) || /\b(build|CI)\b/.test(names) || !SIDE_CHECK.test(names);
}
function namesTests(text) {
  return OF_TESTS.test(text);
}
function sumsUp(name) {
  return SUMS_UP.test(name);
}
function judgeExpected({
  checks,
  runs,
  replaced
}, { workflows, usual, configured, required }, pull) {
  const runsOf = ({ path }) => runs.filter((run) => run.path === path);
  const jobsOf = ({ suite }) => checks.filter((check) => check.suite === suite);
  const skips = (run) => [run, ...jobsOf(run)].some(({ result }) => result === "skipped");
  const resultsOf = (name) => [...checks, ...runs].flatMap((one) => isCalled(name, one.name) ? [one.result] : []);
  const hasRun = (name) => resultsOf(name).some((result) => result !== "skipped");
  const named = (names) => [...new Set(names)].map((name) => ({ name, url: void 0 }));
  const sawItReady = (run) => {
    const [at, readyAt] = [run.createdAt ?? 0, pull.readyAt ?? 0];
    if (pull.draft || run.event !== "pull_request" || at < readyAt) return false;
    return at > readyAt || !skips(run) || replaced.some((other) => other.path === run.path);
  };
  const awaitsReady = (workflow) => {
    const own = runsOf(workflow);
    const heldBack = workflow.onReady ? workflow.readsDraft || own.length === 0 || own.some(skips) : workflow.skipsSteps || workflow.readsDraft && own.some(skips);
    return heldBack && !own.some(sawItReady);
  };
  const waiting = workflows.filter(awaitsReady);
  const skipped = (names) => ({
    kind: "skipped",
    checks: named(names),
    startsWhenReady: waiting.every(({ onReady }) => onReady)
  });
  if (configured) {
    const absent = [
      ...configured.filter((name) => !hasRun(name)),
      ...required.filter((name) => !hasRun(name) && waiting.length > 0)
    ];
    if (absent.length > 0) return waiting.length > 0 ? skipped(absent) : { kind: "missing", checks: named(absent) };
    const wanted = [...configured, ...required];
    const isNamed = ({ name }) => wanted.some((one) => isCalled(one, name));
    const hollow = waiting.filter(
      (workflow) => isNamed(workflow) || workflow.skipsSteps && runsOf(workflow).flatMap(jobsOf).some(isNamed)
    );
    if (hollow.length > 0) return skipped(hollow.map(({ name }) => name));
    if (configured.length > 0) return { kind: "green" };
  } else {
    const unstarted = workflows.filter((workflow) => workflow.onEveryHead && runsOf(workflow).length === 0);
    if (unstarted.length > 0) return { kind: "missing", checks: named(unstarted.map(({ name }) => name)) };
    if (waiting.length > 0) return skipped(waiting.map(({ name }) => name));
    const absent = usual.filter((name) => resultsOf(name).length === 0);
    if (absent.length > 0) return { kind: "missing", checks: named(absent) };
    const testing = workflows.filter(({ hasTests, onEveryHead }) => hasTests && onEveryHead);
    const satOut = testing.every((workflow) => runsOf(workflow).every(({ result }) => result === "skipped"));
    if (testing.length > 0 && satOut) return { kind: "missing", checks: named(testing.map(({ name }) => name)) };
  }
  const nameOf = (check) => `${runs.find((run) => run.suite === check.suite && run.suite !== void 0)?.name ?? ""} ${check.name}`;
  const passed = [
    ...checks.filter(({ result }) => result === "success").map(nameOf),
    ...runs.filter((run) => run.result === "success" && jobsOf(run).length === 0).map(({ name }) => name)
  ];
  return { kind: passed.some((name) => mayTest(name)) ? "green" : "none" };
}
function isCalled(wanted, name) {
  return name === wanted || name.startsWith(`${wanted} (`) || name.startsWith(`${wanted} / `);
}

// src/config/workflows/expected.ts
var READS_DRAFT = /pull_request\.draft\b/;
var OF_OTHERS = /== *'(dependabot|renovate|pre-commit-ci)|(?<!! *)github\.event\.pull_request\.merged(?! *(== *false|!=))/;
function expectedWorkflows(workflows, pull) {
  return workflows.flatMap((workflow) => {
    const { path, name, on, jobs } = workflow;
    const filter = on.pull_request;
    const takesPull = filter && takesBranch(filter, pull.base) && takesPaths(filter, pull.changed);
    const types = takesPull ? filter.types ?? ["opened", "synchronize"] : [];
    const onPush = pull.countsPushes && takesPush(on.push, pull.branch) && !filtersPaths(on.push) && jobs.some(usesCode);
    const onEveryHead = onPush || types.includes("opened") && types.includes("synchronize");
    const testing = testingJobs(workflow, workflows);
    const onReady = testing.length > 0 && types.includes("ready_for_review");
    const readsDraft = types.length > 0 && looksAtDraft(workflow, workflows);
    if (ralphSteps(workflow).length > 0 || !(onEveryHead || onReady || readsDraft)) return [];
    const steps = testing.flatMap((job) => job.steps);
    const skipsSteps = readsDraft && steps.some((step) => READS_DRAFT.test(step.if) && namesTests(step.run));
    return { path, name, onEveryHead, onReady, readsDraft, skipsSteps, hasTests: testing.some(runsTests) };
  });
}
function looksAtDraft(workflow, all) {
  return testingJobs(workflow, all).some((job) => READS_DRAFT.test(JSON.stringify(job)) && !isAboutOthers(job.if));
}
function testingJobs({ name, jobs }, all) {
  const called = all.filter(({ path }) => jobs.some(({ uses }) => uses === `./${path}`));
  const every = [...jobs, ...called.flatMap((workflow) => workflow.jobs)];
  const testing = every.filter((job) => runsTests(job) || mayTest(name) && mayTest(`${job.id} ${job.name ?? ""}`));
  return every.filter((job) => testing.includes(job) || testing.some(({ needs }) => needs.includes(job.id)));
}
function runsTests({ id: id2, name, steps }) {
  return namesTests([id2, name, ...steps.map(({ run }) => run)].join(" "));
}
function isAboutOthers(condition) {
  return condition.includes("ralph/") || !condition.includes("||") && OF_OTHERS.test(condition);
}
function usesCode({ uses, steps }) {
  return uses !== void 0 || steps.some((step) => step.uses.startsWith("actions/checkout"));
}

export {
  CHECK_NAME,
  checkMark,
  storyOfCheck,
  readRules,
  readBypassingApps,
  readProtections,
  readChecks,
  readRuns,
  readBaseChecks,
  readBaseRuns,
  readRequiredChecks,
  usualChecks,
  sumsUp,
  judgeExpected,
  expectedWorkflows,
  looksAtDraft
};
