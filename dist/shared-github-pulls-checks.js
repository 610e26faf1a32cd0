import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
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
  array,
  boolean,
  looseObject,
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/story/pull-request/check-run.ts
import { createHash } from "node:crypto";
var CHECK_NAME = "Ralph";
function checkMark(content) {
  return `ralph:${content.story}:${createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 16)}`;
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
var branchSchema = object({ protection: object({ required_status_checks: branchChecks.optional() }).optional() });
async function readRequiredChecks(github, branch) {
  const [rules, summary] = await Promise.all([
    readRules(github, branch),
    github.api.call("GET /repos/{owner}/{repo}/branches/{branch}", { branch }, branchSchema)
  ]);
  const fromRules = rules.flatMap((rule) => rule.parameters.required_status_checks ?? []);
  const classic = summary.protection?.required_status_checks;
  const app = (value) => value && value > 0 ? value : void 0;
  return [
    ...fromRules.map((check) => ({ name: check.context, app: app(check.integration_id) })),
    ...classic?.checks.length ? classic.checks.map((check) => ({ name: check.context, app: app(check.app_id) })) : (classic?.contexts ?? []).map((name) => ({ name, app: void 0 }))
  ];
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
  readRequiredChecks
};
