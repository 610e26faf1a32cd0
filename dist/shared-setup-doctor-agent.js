import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ACTION_NAME,
  ACTION_PLACEHOLDER,
  ALLOW_PULL_REQUESTS,
  CONNECT_THE_APP,
  NAME_THE_ACTION,
  WORKFLOW_PATH,
  actionIn,
  agentsUsed,
  isPinned,
  keysOf,
  readProject,
  scaffold,
  schedulePathFor,
  usesApp
} from "./shared-setup-agents-used.js";
import {
  SUBSCRIPTION_TERMS,
  hasKey,
  isSubscriptionToken,
  keyChoice,
  projectFiles,
  rivalKeys,
  sandboxProblem,
  variablesFor,
  withJob
} from "./shared-agents-ask-session.js";
import {
  loadLocalPolicy
} from "./shared-config-local-policy.js";
import {
  BACKENDS,
  DETECTED,
  DETECTED_PROGRAMS,
  SESSION_IS_LOCAL,
  cloudOf,
  detect,
  installHint,
  isChosen,
  isInstalled,
  outdatedNotice,
  programOf,
  require_picomatch,
  resolveChecks,
  searchOnMachine
} from "./shared-agents-backends-acp.js";
import {
  isPublished,
  mayActionsCreatePulls,
  readActionsPolicy,
  readDefaultPermissions,
  readFeatures,
  readNamed,
  readPermission,
  readWorkflowState
} from "./shared-github-repo-settings.js";
import {
  looksAtDraft,
  readBypassingApps,
  readChecks,
  readProtections,
  readRequiredChecks,
  readRules
} from "./shared-config-workflows-expected.js";
import {
  SAMPLE_BRANCH,
  filtersPaths,
  literalPattern,
  matchesFilter,
  namesFrom,
  ralphSteps,
  storyEvents,
  workStepsOf
} from "./shared-config-workflows-parse.js";
import {
  readFileAt,
  readRef
} from "./shared-github-client-app-access.js";
import {
  SetupError,
  denialOf,
  isBot,
  readBuiltInPresets,
  statusOf
} from "./shared-config-parse-read-file.js";
import {
  listPresets
} from "./shared-config-presets-list.js";
import {
  resolveSettings
} from "./shared-config-backends.js";
import {
  ConfigError,
  decodeText,
  describeProblem,
  loadPolicy
} from "./shared-config-parse-source.js";
import {
  rewriteNotice
} from "./shared-report-gate-runs.js";
import {
  duration,
  plural
} from "./shared-report-format.js";
import {
  commandLine,
  gateLabel
} from "./shared-loop-gates-base-check.js";
import {
  errorMessage,
  formatList,
  object,
  record,
  string,
  unknown
} from "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/setup/doctor/finding.ts
var Unknown = class {
  constructor(why) {
    this.why = why;
  }
  why;
};
function ok(message, advice) {
  return { status: "ok", message, ...advice && { advice } };
}
function problem(message, fix) {
  return { status: "problem", message, fix };
}
function warning(message, fix) {
  return { status: "warning", message, fix };
}
function unchecked(message, why) {
  return { status: "unchecked", message, why: why instanceof Unknown ? why.why : why };
}
function orOk(verdicts, message) {
  return verdicts.length > 0 ? verdicts : [ok(message)];
}

// src/setup/doctor/report.ts
var MARKS = { ok: "ok", problem: "PROBLEM", warning: "warning", unchecked: "unchecked" };
var MARK_WIDTH = 11;
var TOPIC_WIDTH = 15;
function describeFinding(finding, earlier) {
  const { check, status, message } = finding;
  const lastReason = earlier.findLast((other) => other.status === "unchecked")?.why;
  const more = [
    status === "ok" && finding.advice && `Note: ${finding.advice}`,
    "fix" in finding && `Fix: ${finding.fix}`,
    status === "unchecked" && `Why not: ${finding.why === lastReason ? "as above." : finding.why}`
  ];
  const text = [message, ...more].filter(Boolean).join("\n");
  const indented = text.replaceAll("\n", `
${" ".repeat(MARK_WIDTH + TOPIC_WIDTH)}`);
  return `${MARKS[status].padEnd(MARK_WIDTH)}${check.padEnd(TOPIC_WIDTH)}${indented}`;
}
function tallyOf(findings) {
  const count = (wanted) => findings.filter(({ status }) => status === wanted).length;
  return {
    ok: count("ok"),
    problem: count("problem"),
    warning: count("warning") || void 0,
    unchecked: count("unchecked")
  };
}
function describeTally({ ok: ok2, problem: problem2, warning: warning2, unchecked: unchecked2 }) {
  const problems = problem2 > 0 ? plural(problem2, "problem") : "No problem found";
  const warnings = warning2 ? `; ${plural(warning2, "warning")}` : "";
  return `${problems}${warnings}; ${ok2} ok${unchecked2 > 0 ? `; ${unchecked2} could not be checked` : ""}.`;
}

// src/setup/doctor/installed.ts
function workSteps({ workflow }) {
  return workStepsOf(workflow);
}
function isSet({ hosting }, { job }, value) {
  const sources = [
    { names: namesFrom("secrets", value ?? ""), known: hosting.secrets },
    { names: namesFrom("vars", value ?? ""), known: hosting.variables }
  ].filter(({ names }) => names.length > 0);
  if (sources.length === 0) return Boolean(value?.trim());
  const exists = ({ names, known }) => names.some((name) => name === "GITHUB_TOKEN" || !(known instanceof Unknown) && known.has(name));
  if (sources.some(exists)) return true;
  const unknown2 = sources.map(({ known }) => known).find((known) => known instanceof Unknown);
  return unknown2 ?? (job.environment ? new Unknown("Ralph does not read an environment's secrets and variables.") : false);
}
function actorOf(installed, step = workSteps(installed)[0]) {
  if (!step) return "job";
  if (step.with["app-url"]) return "broker";
  const app = isSet(installed, step, step.with["app-id"]);
  if (app !== false) return app === true ? "app" : app;
  const token = step.with["github-token"];
  return token && !/^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i.test(token) ? "token" : "job";
}
function appIdOf(installed) {
  const given = workSteps(installed)[0]?.with["app-id"] ?? "";
  const [name] = namesFrom("vars", given);
  const { variables } = installed.hosting;
  return Number(name && !(variables instanceof Unknown) ? variables.get(name) : given) || void 0;
}

// src/setup/doctor/agent.ts
var CREDENTIAL = /KEY|TOKEN|SECRET|CREDENTIAL|PASSWORD|AUTH/i;
function checkAgentOnRunner(installed, cli) {
  if (cli.backend === "session")
    return [
      problem(SESSION_IS_LOCAL, "Name another in `cli.backend`, and pass `--backend session` on your own machine.")
    ];
  return workSteps(installed).flatMap((step) => [...keyOnRunner(installed, step, cli), ...programOnRunner(cli)]);
}
function keyOnRunner(installed, step, cli) {
  const agent = isChosen(cli) ? programOf(cli) : "the agent";
  const keys = keysOf(cli);
  if (keys.length === 0) return [];
  const cloud = (isChosen(cli) ? [cli] : DETECTED.map((backend) => ({ ...cli, backend }))).map((each) => cloudOf(each, step.env)).find(Boolean);
  if (cloud)
    return [unchecked(`Whether ${agent} can sign in to ${cloud.name}.`, "Its credentials exist only in a run.")];
  const passed = keys.filter((key) => step.env[key]);
  const states = passed.map((key) => isSet(installed, step, step.env[key]));
  const set = passed.filter((_, i) => states[i] === true);
  if (set.length > 0) {
    const known = Object.fromEntries(set.map((key) => [key, "set"]));
    return [
      ok(`The workflow gives ${agent} a key: ${set.join(", ")}. It was not tried.`),
      ...signInVerdicts(cli, known)
    ];
  }
  const secrets = passed.flatMap((key) => namesFrom("secrets", step.env[key] ?? ""));
  const unknown2 = states.find((state) => state instanceof Unknown);
  if (unknown2)
    return [unchecked(`Whether one of these secrets holds a key for ${agent}: ${secrets.join(", ")}.`, unknown2)];
  const others = (cli.env ?? []).filter((name) => CREDENTIAL.test(name) && isSet(installed, step, step.env[name]));
  if (others.length > 0) {
    const why = "It is given none of its usual keys, and Ralph cannot tell another provider's from any other secret.";
    return [unchecked(`Whether ${agent} can sign in with ${others.join(", ")}.`, why)];
  }
  if (step.job["runs-on"].includes("self-hosted"))
    return [unchecked(`Whether ${agent} is signed in.`, "It is given no key, and may have a login on your runner.")];
  const store = `Store it with \`gh secret set ${secrets[0] ?? keys[0]}\``;
  const fix = secrets.length > 0 ? `${store}, or under Settings \u2192 Secrets and variables \u2192 Actions. The workflow passes ${secrets.join(", ")}.` : `${store}, and add \`${keys[0]}: \${{ secrets.${keys[0]} }}\` under \`env\` in the job "${step.job.id}".`;
  return [problem(`There is no key for ${agent}.`, fix)];
}
function signInVerdicts(given, environment) {
  const backend = DETECTED.find((name) => hasKey({ backend: name, detected: true }, environment)) ?? "claude";
  const cli = isChosen(given) ? given : { ...given, backend, detected: true };
  const variables = variablesFor(cli, environment);
  const choice = keyChoice(cli, variables);
  const token = Object.keys(environment).find(
    (name) => environment[name] && isSubscriptionToken(name, environment[name])
  );
  const isGiven = token !== void 0 && token in variables;
  const fix = cli.backend === "claude" ? "Check that your plan allows unattended use, or use ANTHROPIC_API_KEY. On a subscription, Ralph\u2019s dollars are notional." : `Give ${cli.backend} an API key instead.`;
  return [
    ...choice ? [ok(choice)] : [],
    ...isGiven ? [warning(`${token} is a subscription\u2019s token. ${SUBSCRIPTION_TERMS}`, fix)] : []
  ];
}
function programOnRunner(cli) {
  if (!isChosen(cli) || cli.command === void 0 && BACKENDS[cli.backend].npm) return [];
  return [
    unchecked(`Whether the runner has ${programOf(cli)}.`, "Ralph does not install it, so your set-up steps must.")
  ];
}
async function checkAgentHere(given, environment, signal) {
  if (given.backend === "session") return [ok("The agent is your own session, so there is nothing to install.")];
  const search = searchOnMachine(environment, signal);
  const cli = isChosen(given) ? given : { ...given, backend: await detect(search) };
  if (!isChosen(cli)) {
    const fix = `Install one of ${DETECTED_PROGRAMS}, or name one in \`cli.command\`.`;
    return [problem("No coding agent is on PATH here.", fix)];
  }
  const program = programOf(cli);
  if (!await isInstalled(program, search.path))
    return [problem(`${program} is not installed here.`, installHint(cli))];
  const outdated = await outdatedNotice(cli, search.commandFor, signal);
  const notes = [
    ...outdated ? [warning(outdated.problem, outdated.fix)] : [],
    ...signInVerdicts({ ...cli, detected: !isChosen(given) }, environment)
  ];
  const keys = keysOf(cli);
  const set = cloudOf(cli, environment)?.name ?? [...rivalKeys(cli, environment), ...keys].find((key) => environment[key]);
  if (set) return [ok(`${program} is installed here, and has a key: ${set}. It was not tried.`), ...notes];
  const why = `${keys[0]} is not set, and a login of its own cannot be tried for free.`;
  return [
    ok(`${program} is installed here.`),
    ...keys.length > 0 ? [unchecked(`Whether ${program} is signed in.`, why)] : [],
    ...notes
  ];
}

// src/setup/doctor/ci.ts
var TRUST_GATES = "set `pull_request.trust_local_gates: true` to go by the gates alone";
var USE_AN_APP = "give Ralph an App: store RALPH_APP_ID and RALPH_PRIVATE_KEY, or run the Ralph app";
function ciWorkflows(installed) {
  const byJob = actorOf(installed) === "job";
  return installed.others.filter(
    (workflow) => storyEvents(workflow, installed.base).some((event) => !byJob || event === "pull_request")
  );
}
function checkCi(installed) {
  const starting = ciWorkflows(installed);
  if (starting.length === 0) return [withoutWorkflows(installed)];
  const onDrafts = checkDrafts(installed, starting);
  return [
    runs(installed, starting),
    ...onDrafts,
    ...checkWaking(installed, starting),
    ...checkSecrets(installed, starting)
  ];
}
function namesOf(workflows) {
  return workflows.map(({ name }) => `"${name}"`).join(", ");
}
function checkDrafts(installed, workflows) {
  const skipping = workflows.filter((workflow) => workflow.on.pull_request && looksAtDraft(workflow, installed.others));
  if (skipping.length === 0) return [];
  const neverStarted = skipping.filter(({ on }) => !on.pull_request?.types?.includes("ready_for_review"));
  const letThrough = "add `|| startsWith(github.head_ref, 'ralph/')` to those jobs' `if`";
  if (neverStarted.length > 0)
    return [
      problem(
        `Jobs are skipped on drafts in ${namesOf(neverStarted)}, and leaving draft does not start them.`,
        `Add \`ready_for_review\` to its \`pull_request\` types, or ${letThrough}.`
      )
    ];
  const message = `Jobs are skipped on drafts in ${namesOf(skipping)}`;
  const actor = actorOf(installed);
  return actor === "job" || actor instanceof Unknown ? [
    ok(
      `${message}, so with the job's own token a person must mark each pull request ready.`,
      `To avoid that, ${letThrough}, or ${USE_AN_APP}.`
    )
  ] : [ok(`${message}, so Ralph leaves draft to run them, and asks for a review only afterwards.`)];
}
function runs(installed, workflows) {
  const actor = actorOf(installed);
  const onPulls = workflows.some((workflow) => storyEvents(workflow, installed.base).includes("pull_request"));
  if (actor instanceof Unknown && !onPulls)
    return unchecked(`Whether ${namesOf(workflows)} will start, which takes a token other than the job's.`, actor);
  const filtered = ({ on }) => filtersPaths(on.pull_request ?? on.push);
  const advice = [
    (actor === "job" || actor instanceof Unknown) && `With the job's own token, GitHub holds each run until a writer approves it, and does not tell Ralph when it ends: mark the pull request ready then, or wait for a sweep. To avoid both, ${USE_AN_APP}.`,
    workflows.every(filtered) && "CI has path filters, so a pull request that changes only other files gets no check."
  ];
  return ok(`These run on Ralph's pull requests: ${namesOf(workflows)}.`, advice.filter(Boolean).join("\n"));
}
function withoutWorkflows({ others, config, base, hosting: { reported } }) {
  if (config.pull_request.trust_local_gates)
    return ok("No workflow runs on its pull requests, and Ralph goes by the gates.");
  const external = reported instanceof Unknown ? [] : reported.filter((check) => check.external);
  if (external.length > 0)
    return ok(`CI outside Actions reports on ${base}: ${external.map(({ name }) => name).join(", ")}.`);
  const unstarted = others.filter((workflow) => storyEvents(workflow, base).length > 0);
  if (unstarted.length > 0)
    return problem(
      `The job's own token does not start ${namesOf(unstarted)}, so Ralph's pull requests would stay drafts.`,
      `Add a \`pull_request\` trigger, or ${USE_AN_APP}.`
    );
  const message = `No workflow runs on a pull request into ${base}`;
  if (reported instanceof Unknown)
    return unchecked(`${message}. Whether CI elsewhere does.`, `${reported.why} With no CI, ${TRUST_GATES}.`);
  return problem(
    `${message}, so Ralph's would stay drafts.`,
    `Give your CI a \`pull_request\` trigger, or ${TRUST_GATES}.`
  );
}
function checkWaking(installed, workflows) {
  const listed = installed.workflow.on.workflow_run?.workflows ?? [];
  const unlisted = workflows.filter(({ name }) => !matchesFilter(listed, name));
  if (unlisted.length === 0 || actorOf(installed) === "broker") return [];
  const names = unlisted.map(({ name }) => JSON.stringify(literalPattern(name))).join(", ");
  const fix = `Add ${names} to \`workflow_run.workflows\` in ${installed.workflow.path}.`;
  return [problem(`Ralph learns that ${namesOf(unlisted)} has ended only at the next sweep.`, fix)];
}
function checkSecrets(installed, workflows) {
  const { defaultPermissions } = installed.hosting;
  const verdicts = workflows.flatMap((workflow) => powersOf(installed, workflow));
  const silent = workflows.filter(({ jobs }) => jobs.some(({ permissions }) => permissions === void 0));
  if (silent.length > 0 && defaultPermissions instanceof Unknown) {
    const question = `Whether ${namesOf(silent)} can write to the repository, with no \`permissions\` of its own.`;
    verdicts.push(unchecked(question, defaultPermissions));
  }
  return orOk(verdicts, "CI runs the agent's code, and has no secret or write permission.");
}
function powersOf({ workflow: own, hosting }, { name, path, json, jobs }) {
  const secretsIn = (text) => namesFrom("secrets", text).filter((secret) => secret !== "GITHUB_TOKEN");
  const ralphs = secretsIn(
    ralphSteps(own).flatMap((step) => Object.values(step.with)).join(" ")
  );
  const named = secretsIn(json);
  const takesAll = /"secrets":"inherit"|toJSON\(\s*secrets\s*\)|secrets\[[^']/i.test(json);
  const byDefault = hosting.defaultPermissions === "write" ? ["the repository's default write permissions"] : [];
  const powers = [
    ...takesAll ? ["any secret"] : named,
    ...new Set(jobs.flatMap((job) => job.permissions === void 0 ? byDefault : writePermissions(job)))
  ];
  if (powers.length === 0) return [];
  const message = `"${name}" can run the agent's code with: ${powers.join(", ")}.`;
  const actsAsRalph = (secrets, fix) => [
    problem(message, `With ${secrets.join(" and ")} it could act as Ralph. ${fix}`)
  ];
  const shared = named.filter((secret) => ralphs.includes(secret));
  if (shared.length > 0) return actsAsRalph(shared, `Remove that from ${path}.`);
  if (takesAll && ralphs.length > 0) {
    const { secrets } = hosting;
    if (secrets instanceof Unknown)
      return [unchecked(`${message} Whether ${ralphs.join(" or ")} is one, and lets it act as Ralph.`, secrets)];
    const stored = ralphs.filter((secret) => secrets.has(secret));
    if (stored.length > 0) return actsAsRalph(stored, `In ${path}, pass only the secrets it needs, by name.`);
  }
  return [ok(message, "Keep what the agent must not have in an environment with required reviewers.")];
}
function writePermissions({ permissions }) {
  if (typeof permissions === "string") return permissions === "write-all" ? [permissions] : [];
  return Object.entries(permissions ?? {}).flatMap(([scope, level]) => level === "write" ? `${scope}: write` : []);
}

// src/setup/doctor/config.ts
var FILES_DIFFER = "where these differ from the ones checked here";
function isAboutUnpushed({ message }) {
  return message.includes(FILES_DIFFER);
}
function checkConfig(project, policy, { preset, warnings }) {
  const presets = listPresets(policy);
  const broken = presets.flatMap(
    ({ name, path, problem: cause }) => cause ? problem(
      `The preset "${name}" cannot be used. ${cause}`,
      `Correct it. \`ralph presets validate ${path}\` lists all its errors.`
    ) : []
  );
  const file = project.config ? `${project.config.path} is valid` : "There is no config file here, and none is needed";
  const usable = plural(presets.length - broken.length, "preset");
  const message = `${file}. ${usable} can be used, and the default is "${preset}".`;
  return [ok(message, warnings.map(describeProblem).join("\n")), ...broken];
}
function unpushed(project, { overview }, workflowText) {
  const texts = (sources) => new Map(
    sources.filter((source) => source !== void 0).map(({ path, bytes }) => [path, decodeText(bytes).replaceAll("\r\n", "\n")])
  );
  const { own } = project;
  const pushed = own && (workflowText instanceof Unknown ? own : { ...own, bytes: Buffer.from(workflowText) });
  const here = texts([own, project.config, ...project.presets]);
  const there = texts([pushed, overview.config, ...overview.presets]);
  return [.../* @__PURE__ */ new Set([...here.keys(), ...there.keys()])].filter((path) => here.get(path) !== there.get(path));
}
function checkPushed(project, context, workflowText) {
  const question = "Whether the default branch has the same workflow, config and presets as this working tree.";
  if (context instanceof Unknown) return [unchecked(question, context)];
  const branch = context.overview.defaultBranch;
  const paths = unpushed(project, context, workflowText);
  const verdicts = [
    paths.length > 0 && problem(
      `Ralph goes by ${branch} on GitHub, ${FILES_DIFFER}: ${paths.join(", ")}.`,
      `Commit them and get them onto ${branch}, or pull if GitHub's are newer.`
    ),
    context.configError && problem(`The config on ${branch} cannot be used. ${context.configError.message}`, `Correct it on ${branch}.`),
    workflowText instanceof Unknown && unchecked(question, workflowText)
  ];
  return orOk(
    verdicts.flatMap((verdict) => verdict || []),
    `${branch} on GitHub has the files that were checked here.`
  );
}

// src/setup/gate-check/run.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";

// src/setup/gate-check/work-job.ts
var servicesSchema = object({
  jobs: record(string(), object({ services: record(string(), unknown()).catch({}) }))
});
var MISSING_TOOL = /not found|no such file|not installed|exit code 127|unsupported|EBADENGINE|\bversion\b|\brequires\b/i;
function workJobOf(workflow) {
  const [step] = workStepsOf(workflow);
  if (!workflow || !step) return { variables: {}, services: [], toolchains: [] };
  const { job } = step;
  const services = servicesSchema.safeParse(JSON.parse(workflow.json)).data?.jobs[job.id]?.services ?? {};
  const actions = job.steps.filter(({ uses }) => uses && uses !== step.uses && !uses.startsWith("actions/checkout@"));
  return {
    variables: Object.fromEntries(Object.entries(step.env).filter(([, value]) => !value.includes("${{"))),
    services: Object.keys(services),
    toolchains: actions.map(({ uses, with: inputs }) => {
      const versions = Object.entries(inputs).filter(([name]) => /(version|toolchain)$/.test(name));
      return [uses.replace(/@.*/, ""), ...versions.map(([, version]) => version)].join(" ");
    })
  };
}
function runnerHints({ services, toolchains }, output) {
  const hints = [];
  if (services.length > 0)
    hints.push(`It may need a service that only the runner has: ${services.join(", ")}. If so, keep it.`);
  if (MISSING_TOOL.test(output)) {
    const steps = toolchains.length > 0 ? ` (${toolchains.join(", ")})` : "";
    hints.push(`It may need a toolchain, or a version of one, that only the runner has${steps}. If so, keep it.`);
  }
  return hints;
}

// src/setup/gate-check/verdicts.ts
var OUTPUT_LINES = 15;
function judgeRun(run, checks, place) {
  const failures = [...run.failures];
  const verdicts = [];
  const failed = [];
  for (const [index, result] of run.results.entries()) {
    const name = gateLabel(result.name);
    const failure = result.status === "failed" ? failures.shift() : void 0;
    const rewrite = rewriteNotice(result);
    if (failure) {
      const isSetup = failure.name === "setup" && failure.command === checks.setup;
      failed.push({ gate: isSetup ? "setup" : index, name, command: failure.command, fault: "fails" });
      verdicts.push(describeFailure(failure, place));
      for (const gate of isSetup ? checks.gates.slice(index) : [])
        verdicts.push(unchecked(`Whether "${gateLabel(gate.name)}" passes.`, "The set-up command failed first."));
    } else if (rewrite) {
      failed.push({ gate: index, name, command: checks.gates[index]?.command ?? "", fault: "changes tracked files" });
      const fix = "Use a form of it that only checks, such as `--check` for `--write`, or commit what it writes.";
      verdicts.push(warning(`"${name}" rewrites ${place.where}. ${rewrite}`, fix));
    } else verdicts.push(ok(`"${name}" passes on ${place.where}, in ${duration(result.seconds)}.`));
  }
  return { verdicts, failed };
}
function describeFailure(failure, { where, job }) {
  const tail = failure.output.split("\n").slice(-OUTPUT_LINES).join("\n");
  const fix = `Make \`${commandLine(failure)}\` pass on a clean checkout, or change it in the config. Name any variable that it needs in \`sandbox.env\`.`;
  const advice = [fix, ...runnerHints(job, failure.output)].join("\n");
  return problem(`"${gateLabel(failure.name)}" fails on ${where}, before any change.
${tail}`, advice);
}

// src/setup/gate-check/run.ts
async function runGates(local, settings, target) {
  const { commit, where } = target;
  const checks = await resolveChecks(settings.config, await projectFiles(local.repository.git, commit));
  const notRun = (verdict) => ({ checks, ran: false, verdicts: [verdict], failed: [] });
  if (settings.config.gates?.length === 0 && checks.gates.length === 0)
    return notRun(ok("The config says that there are none."));
  if (checks.gates.length === 0) {
    const fix = "Name your test command under `gates` in the config, or say `gates: []`.";
    return notRun(problem(`None were detected on ${where}, so Ralph would commit untested work.`, fix));
  }
  const question = `Whether the gates pass on ${where}.`;
  if (target.skip) return notRun(unchecked(question, "--skip-gates was given."));
  const run = await runInCopy(local, settings, target);
  if (run instanceof SetupError) return notRun(unchecked(question, run.message));
  return { checks, ran: true, ...judgeRun(run, checks, target) };
}
async function runInCopy(local, settings, target) {
  const { repository, secrets, observe, agentTool, interrupted: signal } = local;
  const { commit, checkout, sandbox } = target;
  const { git } = repository;
  const environment = { ...local.environment, ...target.job.variables };
  const task = { id: "", title: "Check the gates", body: "", criteria: [] };
  const author = await repository.author();
  const spec = { task, settings, mustChange: false, git, author, environment, secrets, signal, observe };
  const scratch = await mkdtemp(join(local.temporaryDirectory, "ralph-gates-"));
  try {
    const workspace = {
      checkout,
      mayReplaceCheckout: false,
      scratch,
      branch: "ralph/gates",
      policyCommit: commit,
      agentTool,
      sandbox
    };
    const run = await withJob(spec, workspace, async ({ copy, gates }) => {
      const tree = await git.treeOf(commit);
      await copy.reset(tree, commit);
      return gates.check(tree, [], signal, { keepGoing: true });
    });
    signal.throwIfAborted();
    return run;
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}

// src/setup/doctor/gates.ts
async function checkGates(local, settings, { base, sandbox, skip }) {
  const { git } = local.repository;
  const names = base.branch ? [`refs/remotes/origin/${base.branch}`, `refs/heads/${base.branch}`] : [];
  const candidates = [base.commit ?? [], names, base.branch ? [] : await local.repository.head()].flat();
  const commit = (await Promise.all(candidates.map((name2) => git.resolve(`${name2}^{commit}`)))).find(Boolean);
  const name = base.branch ?? "HEAD";
  if (!commit)
    return [unchecked(`Whether the gates pass on ${name}.`, "This clone lacks that branch. Run `git fetch`.")];
  const workflow = base.branch ? (await readProject(local.repository.root, local.environment)).own : void 0;
  const where = `${name} (${commit.slice(0, 7)})`;
  const checkout = await local.repository.checkout();
  const job = workJobOf(workflow);
  const { verdicts, ran } = await runGates(local, settings, { commit, where, checkout, sandbox, job, skip });
  if (!ran || !base.commit || base.commit === commit) return verdicts;
  const why = "This clone lacks its last commit. Run `git fetch`.";
  return [...verdicts, unchecked(`Whether they pass on GitHub's ${name}.`, why)];
}

// src/setup/doctor/git-hooks.ts
var HOOKS = [
  [/^\.pre-commit-config\.ya?ml$/, () => "pre-commit run --all-files"],
  [/^\.?lefthook\.ya?ml$/, () => "lefthook run pre-commit --all-files"],
  [/^\.(husky|githooks|hooks)\/pre-(commit|push)$/, (path) => `sh ${path}`]
];
function checkGitHooks(paths, gates) {
  const hooks = HOOKS.flatMap(
    ([pattern, commandFor]) => paths.filter((path) => pattern.test(path)).map((path) => ({ path, command: commandFor(path) }))
  );
  const missing = hooks.filter(
    ({ command }) => !gates.some((gate) => gate.command.includes(command.split(" ", 2).join(" ")))
  );
  if (missing.length === 0) return [];
  const offered = missing.map(({ command }) => `\`- command: ${command}\``).join(" and ");
  return [
    warning(
      `Git hooks do not run on Ralph's commits: ${missing.map(({ path }) => path).join(", ")}.`,
      `If no gate covers what they check, add ${offered} to \`gates\`. A hook that looks only at staged files, as lint-staged does, needs the command for all files.`
    )
  ];
}

// src/setup/doctor/hosting.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { basename } from "node:path";
var ADMIN = "an administrator's token";
async function readHosting(context, project, base) {
  const ask = async (needs, read) => context instanceof Unknown ? context : read(context).catch((error) => refusal(error, needs));
  const path = project.own?.path ?? WORKFLOW_PATH;
  const schedulePath = project.schedule?.path ?? "";
  const permission = await ask("write access", ({ github, overview }) => readPermission(github, overview.viewer.login));
  const published = /* @__PURE__ */ new Map();
  const unseen = new Unknown("Its repository does not exist, or this token cannot see it. Check the spelling.");
  for (const { uses } of project.own ? ralphSteps(project.own) : []) {
    if (published.has(uses) || uses === ACTION_PLACEHOLDER || !ACTION_NAME.test(uses)) continue;
    published.set(uses, await ask("access to its repository", ({ github }) => isPublished(github, uses)) ?? unseen);
  }
  return {
    owner: context instanceof Unknown ? void 0 : context.github.owner,
    permission,
    features: await ask("read access", ({ github }) => readFeatures(github)),
    actions: await ask(ADMIN, ({ github }) => readActionsPolicy(github)),
    actionsMayCreatePulls: await ask(ADMIN, ({ github }) => mayActionsCreatePulls(github)),
    defaultPermissions: await ask(ADMIN, ({ github }) => readDefaultPermissions(github)),
    published,
    workflowState: await ask("access to Actions", ({ github }) => readWorkflowState(github, basename(path))),
    scheduleState: project.schedule && await ask("access to Actions", ({ github }) => readWorkflowState(github, basename(schedulePath))),
    workflowText: await ask("read access", ({ github, overview }) => readFileAt(github, overview.commit, path)),
    secrets: await ask("a token that may list secrets", ({ github }) => readNamed(github, "secrets")),
    variables: await ask("a token that may list variables", ({ github }) => readNamed(github, "variables")),
    rulesets: await ask("read access", (known) => rulesets(known, base)),
    // Anyone else may be given an empty list, which would pass for no rules.
    protection: await ask(
      ADMIN,
      async (known) => permission === "admin" ? protection(known, base) : new Unknown(`It takes ${ADMIN}.`)
    ),
    required: await ask("read access", ({ github }) => readRequiredChecks(github, base)),
    reported: await ask("access to checks, statuses and Actions", async ({ github, base: { commit } }) => {
      const { checks, runs: runs2 } = await readChecks(github, commit);
      const isActions = (suite) => runs2.some((run) => suite && run.suite === suite);
      return checks.map(({ name, suite }) => ({ name, external: !isActions(suite) }));
    }),
    hasRalphBranch: await ask("read access", async ({ github }) => !!await readRef(github, "refs/heads/ralph"))
  };
}
function refusal(error, needs) {
  if (denialOf(error) !== void 0 || statusOf(error) === 404) return new Unknown(`It takes ${needs}.`);
  return new Unknown(`The request to GitHub failed: ${errorMessage(error)}`);
}
async function rulesets({ github }, base) {
  const [story, onBase2] = await Promise.all([readRules(github, SAMPLE_BRANCH), readRules(github, base)]);
  const hidden = new Unknown(`Seeing who may bypass a ruleset takes ${ADMIN}.`);
  const bypassing = /* @__PURE__ */ new Map();
  for (const id of new Set([...story, ...onBase2].flatMap(({ ruleset_id }) => ruleset_id ?? [])))
    bypassing.set(id, await readBypassingApps(github, id).catch(() => void 0));
  const described = (rule) => ({
    ...rule,
    source: rule.ruleset_id === void 0 ? "A ruleset" : `Ruleset ${rule.ruleset_id}`,
    bypassedBy: bypassing.get(rule.ruleset_id) ?? hidden
  });
  return { story: story.map(described), base: onBase2.map(described) };
}
async function protection({ github }, base) {
  const all = await readProtections(github);
  const rulesFor = (branch) => {
    const applied = all.find(({ pattern }) => pattern === branch) ?? all.find(({ pattern }) => import_picomatch.default.isMatch(branch, pattern.replace(/\*\*(?!\/)/g, "*")));
    const source = `The branch protection rule "${applied?.pattern}"`;
    const bypassedBy = new Unknown("Ralph does not read whom a branch protection rule exempts.");
    return applied?.rules.map((rule) => ({ ...rule, source, bypassedBy })) ?? [];
  };
  return { story: rulesFor(SAMPLE_BRANCH), base: rulesFor(base) };
}

// src/setup/doctor/rules.ts
var BLOCKING = {
  creation: "restricts creating branches",
  update: "restricts updates",
  restricted_pushes: "restricts who may push",
  pull_request: "requires a pull request for every change",
  merge_queue: "requires a merge queue",
  required_status_checks: "requires checks to pass before a push",
  required_deployments: "requires a deployment before a push",
  workflows: "requires workflows to pass before a push",
  code_scanning: "requires code scanning before a push",
  required_linear_history: "forbids the merge commits with which Ralph takes in the base"
};
var EXEMPT = "Exclude `ralph/**` from it, or have Ralph act as an App that may bypass it.";
var SIGN = "Pass a key as the input `ssh-signing-key` of the work job.";
function checkRules(installed) {
  const { base, hosting } = installed;
  const { rulesets: rulesets2, protection: protection2, hasRalphBranch } = hosting;
  const known = [rulesets2, protection2].flatMap((rules) => rules instanceof Unknown ? [] : rules);
  const verdicts = [
    ...known.flatMap(({ story }) => story).flatMap((rule) => unlessBypassed(installed, rule, onStory(installed, rule))),
    ...known.flatMap((rules) => rules.base).flatMap((rule) => unlessBypassed(installed, rule, onBase(installed, rule))),
    ...checkMergeMethod(installed),
    ...checkStacks(
      installed,
      known.flatMap((rules) => rules.base)
    ),
    ...checkRequired(installed)
  ];
  if (hasRalphBranch === true)
    verdicts.push(problem('A branch is named "ralph", so git can make none under ralph/.', "Rename or delete it."));
  if (hasRalphBranch instanceof Unknown) verdicts.push(unchecked('Whether a branch is named "ralph".', hasRalphBranch));
  if (rulesets2 instanceof Unknown) verdicts.push(unchecked("Whether a ruleset blocks Ralph.", rulesets2));
  else if (verdicts.length === 0) verdicts.push(ok(`No ruleset blocks Ralph's branches, or its way into ${base}.`));
  if (protection2 instanceof Unknown) verdicts.push(unchecked("Whether branch protection blocks Ralph.", protection2));
  return verdicts;
}
function unlessBypassed(installed, { bypassedBy }, verdicts) {
  const actor = actorOf(installed);
  if (actor === "job") return verdicts;
  const id = appIdOf(installed);
  const isApp = actor === "app" || actor === "broker";
  if (isApp && !(bypassedBy instanceof Unknown) && (id || bypassedBy.length === 0))
    return id && bypassedBy.includes(id) ? [] : verdicts;
  const why = bypassedBy instanceof Unknown ? bypassedBy.why : "The workflow does not show whom Ralph acts as.";
  return verdicts.map(
    (verdict) => verdict.status === "problem" ? unchecked(`${verdict.message} Whether Ralph may bypass it.`, `${why} If it may not: ${verdict.fix}`) : verdict
  );
}
function onStory(installed, { type, source, parameters }) {
  const what = `${source} covers Ralph's branches, and`;
  if (BLOCKING[type]) return [problem(`${what} ${BLOCKING[type]}.`, EXEMPT)];
  if (type === "required_signatures") return unsigned(installed, `${what} requires signed commits.`);
  const { operator, pattern = "", negate = false } = parameters;
  if (!type.endsWith("_pattern")) return [];
  const rule = `${what} has a ${type.replaceAll("_", " ")}: ${negate ? "not " : ""}${operator} ${pattern}.`;
  const matched = type === "branch_name_pattern" ? matches(SAMPLE_BRANCH, operator, pattern) : void 0;
  if (matched === void 0) return [unchecked(rule, `Whether a push passes it shows only then. If not: ${EXEMPT}`)];
  return matched === negate ? [problem(`${rule} A name such as ${SAMPLE_BRANCH} is refused.`, EXEMPT)] : [];
}
function matches(name, operator, pattern) {
  if (operator === "starts_with") return name.startsWith(pattern);
  if (operator === "ends_with") return name.endsWith(pattern);
  if (operator === "contains") return name.includes(pattern);
  try {
    return new RegExp(pattern).test(name);
  } catch {
    return void 0;
  }
}
function onBase(installed, { type, source, parameters }) {
  const { merge } = installed.config.pull_request;
  const what = `${source} covers ${installed.base}, and`;
  if (type === "required_signatures") return unsigned(installed, `${what} requires signed commits.`);
  if (merge === "off") return [];
  const methods = type === "required_linear_history" ? ["squash", "rebase"] : parameters.allowed_merge_methods;
  if (methods && !methods.includes(merge))
    return [
      problem(`${what} forbids the method "${merge}".`, `Set \`pull_request.merge\` to ${methods.join(" or ")}.`)
    ];
  if (type !== "update" && type !== "restricted_pushes") return [];
  return [
    problem(
      `${what} ${BLOCKING[type]}, so Ralph cannot merge.`,
      "Set `pull_request.merge: off`, or let Ralph bypass it."
    )
  ];
}
function unsigned(installed, message) {
  return workSteps(installed).flatMap((step) => {
    const signs = isSet(installed, step, step.with["ssh-signing-key"]);
    if (signs instanceof Unknown) return unchecked(`${message} Whether Ralph has a key.`, signs);
    return signs ? [] : problem(message, SIGN);
  });
}
function checkMergeMethod({ config, hosting: { features } }) {
  const { merge } = config.pull_request;
  if (merge === "off") return [];
  const key = merge === "merge" ? "allow_merge_commit" : `allow_${merge}_merge`;
  const allowed = features instanceof Unknown ? features : features[key] ?? new Unknown("It takes write access.");
  if (allowed instanceof Unknown) return [unchecked(`Whether the repository allows the method "${merge}".`, allowed)];
  const fix = "Allow it under Settings \u2192 General \u2192 Pull Requests, or change `pull_request.merge`.";
  return allowed ? [] : [problem(`The repository does not allow the merge method "${merge}".`, fix)];
}
function checkStacks({ config, hosting: { features } }, rules) {
  const bySettings = !(features instanceof Unknown) && features.allow_merge_commit === false && features.allow_squash_merge === false;
  const byRule = rules.some(({ parameters }) => parameters.allowed_merge_methods?.join() === "rebase");
  if (config.backlog.stack_depth === 0 || !(bySettings || byRule || config.pull_request.merge === "rebase")) return [];
  return [
    warning(
      "Pull requests are merged only by rebase, which GitHub may refuse for a stacked one, since it has merge commits.",
      "Allow and use squash merging, or set `backlog.stack_depth: 0`."
    )
  ];
}
function checkRequired(installed) {
  const { required, reported } = installed.hosting;
  if (required instanceof Unknown) return [unchecked("Which checks are required.", required)];
  const jobs = ciWorkflows(installed).flatMap(({ jobs: jobs2 }) => jobs2.map(({ id, name }) => name ?? id));
  const isJob = (check) => jobs.some((job) => {
    const [start = "", expression] = job.split("${{");
    return expression === void 0 ? check === job || [" (", " / "].some((more) => check.startsWith(job + more)) : check.startsWith(start);
  });
  return required.flatMap(({ name }) => {
    const seen = reported instanceof Unknown ? void 0 : reported.find((check) => check.name === name);
    if (isJob(name) || seen?.external) return [];
    const message = `The check "${name}" is required, and no job of that name runs on Ralph's pull requests.`;
    const fix = "Run it on `pull_request`, or stop requiring it.";
    return seen ? problem(message, fix) : unchecked(message, `CI elsewhere may report it. If not: ${fix}`);
  });
}

// src/setup/doctor/sandbox.ts
var EXPOSED = "the agent can reach the job's token and secrets";
function checkSandboxOnRunner({ job, with: inputs }, here) {
  const labels = job["runs-on"];
  const runner = job.container ? "a container" : labels.join(", ") || "its runner";
  const isHosted = !job.container && labels.length === 1 && /^ubuntu-(latest|\d+\.\d+)(-arm)?$/.test(runner);
  const cannot = job.container || labels.some((label) => /^(macos|windows|ubuntu-slim)/i.test(label));
  if (inputs.sandbox?.trim().toLowerCase() === "none") {
    return isHosted ? problem(
      `The workflow turns the sandbox off, so ${EXPOSED}.`,
      `Remove \`sandbox: none\`: ${runner} can have one.`
    ) : ok(`The workflow turns the sandbox off, so Ralph will run on ${runner}.`, `There, ${EXPOSED}.`);
  }
  if (isHosted) return ok(`The agent runs in a sandbox, which Ralph sets up on ${runner}.`);
  const disableHint = `run the job directly on ubuntu-latest, or set the input \`sandbox: none\`, with which ${EXPOSED}`;
  if (cannot) return problem(`Ralph needs a sandbox, and cannot set one up on ${runner}.`, `Either ${disableHint}.`);
  const thisMachine = here ? `This machine cannot: ${here}` : "This machine can.";
  return unchecked(`Whether ${runner} can have a sandbox.`, `Run \`ralph doctor\` there. ${thisMachine}`);
}
function checkSandboxHere(wanted, here) {
  if (here === void 0) return ok(`This machine can have one${wanted ? "" : ", which `--sandbox` turns on"}.`);
  if (wanted) return problem(`The config asks for a sandbox. ${here}`, "Fix that, or remove `sandbox.local`.");
  return ok("Loops on this machine run without one.", `\`--sandbox\` would not work here. ${here}`);
}

// src/setup/doctor/token.ts
var NEEDED = {
  job: ["actions: write", "checks: read", "statuses: read", "contents: write", "issues: write", "pull-requests: write"],
  broker: ["contents: read", "id-token: write"]
};
function checkTokens(installed) {
  const verdicts = ralphSteps(installed.workflow).flatMap((step) => checkStep(installed, step));
  return [...new Map(verdicts.map((verdict) => [verdict.message, verdict])).values()];
}
function checkStep(installed, step) {
  const actor = actorOf(installed, step);
  const needs = (input, what, fix) => {
    const value = step.with[input] ?? "";
    const source = [...namesFrom("secrets", value), ...namesFrom("vars", value)].join(" or ") || `\`${input}\``;
    const set = isSet(installed, step, value);
    if (set instanceof Unknown) return [unchecked(`Whether ${source} holds ${what}.`, set)];
    return set ? [] : [problem(`${source} should hold ${what}, and is not set.`, fix)];
  };
  const hidden = (whose, why) => unchecked(`Whether ${whose} has ${NEEDED.job.join(", ")}.`, why);
  if (actor === "broker")
    return [
      checkJob(step.job, NEEDED.broker),
      ...needs("app-url", "the app's address", CONNECT_THE_APP),
      unchecked("Whether the app is running, and installed here.", "Only it knows. It answers `/ralph status` if so.")
    ];
  if (actor === "app")
    return [
      ...needs("private-key", "the App's private key", "Store the App's whole .pem file there."),
      hidden("the App is installed here and", "Only its private key can ask. The first run says what is missing.")
    ];
  if (actor === "token")
    return [
      ...needs("github-token", "a GitHub token", "Store one there, or remove `github-token` to use the job's own."),
      hidden("the token in `github-token`", "A secret cannot be read.")
    ];
  return [checkJob(step.job, NEEDED.job)];
}
function checkJob({ id, permissions }, needed) {
  const missing = needed.filter((need) => {
    const [scope = "", level] = need.split(": ");
    const granted = typeof permissions === "string" ? permissions.replace("-all", "") : permissions?.[scope];
    return granted !== "write" && granted !== level;
  });
  if (missing.length === 0) return ok(`The job "${id}" has the permissions that Ralph needs.`);
  return problem(`The job "${id}" lacks permissions.`, `Add these under its \`permissions\`: ${missing.join(", ")}.`);
}
function checkViewer(login, permission) {
  if (isBot(login))
    return unchecked("Whether Ralph takes commands from you.", `The token is ${login}'s, and not a person's.`);
  if (permission instanceof Unknown) return unchecked(`Whether Ralph takes commands from ${login}.`, permission);
  if (["admin", "write"].includes(permission))
    return ok(`${login} has write permission, so Ralph takes their commands.`);
  return problem(
    `${login} has no write permission, so their labels and commands start nothing.`,
    "Ask for write permission, or have a maintainer apply the label."
  );
}
function checkPullRequests(installed) {
  const actor = actorOf(installed);
  const { actionsMayCreatePulls: allowed, features } = installed.hosting;
  if (!(features instanceof Unknown) && features.has_pull_requests === false)
    return [
      problem("The repository has pull requests turned off.", "Turn them on, under Settings \u2192 General \u2192 Features.")
    ];
  if (allowed === true) return [ok("Actions may create pull requests.")];
  if (actor !== "job" && !(actor instanceof Unknown))
    return [ok("Ralph opens pull requests with a token other than the job's, which needs no setting.")];
  if (allowed instanceof Unknown)
    return [
      unchecked("Whether Actions may create pull requests.", `${allowed.why} To be sure: ${ALLOW_PULL_REQUESTS}`)
    ];
  if (actor instanceof Unknown)
    return [unchecked("Actions may not create pull requests, which matters unless Ralph acts as an App.", actor)];
  const inherited = "If it is greyed out, the organisation has to allow it first.";
  return [problem("Actions may not create pull requests.", `${ALLOW_PULL_REQUESTS} ${inherited}`)];
}

// src/setup/doctor/up-to-date.ts
import { join as join2 } from "node:path";
var MAX_CHANGES_NAMED = 8;
async function checkUpToDate(project, { builtIn }) {
  const { files } = await scaffold(project, {
    action: actionIn(project) ?? ACTION_PLACEHOLDER,
    app: usesApp(project),
    skill: false,
    templates: join2(builtIn, "../templates"),
    builtInPresets: await readBuiltInPresets(builtIn)
  });
  return files.flatMap(({ path, update }) => {
    if (!update?.changes.length) return [];
    const message = `${path} is out of date in: ${formatList(update.changes, MAX_CHANGES_NAMED)}.`;
    return warning(message, "Run `ralph init`. It updates the workflow, and keeps your own steps and settings.");
  });
}

// src/setup/doctor/workflow.ts
var SETTINGS = "Settings \u2192 Actions \u2192 General";
var ENABLE = "Enable it, on its page in the Actions tab.";
var TRIGGERS = {
  workflow_dispatch: "no worker can be started or continued by a dispatch",
  issues: "a label starts nothing until the next sweep",
  issue_comment: "commands wait for the next sweep"
};
function checkWorkflow(installed) {
  const { workflow } = installed;
  const brokered = actorOf(installed) === "broker";
  const verdicts = Object.entries(TRIGGERS).slice(0, brokered ? 1 : void 0).filter(([event]) => !workflow.on[event]).map(
    ([event, loss]) => problem(
      `The workflow has no \`${event}\` trigger, so ${loss}.`,
      "Add it, as `ralph init --force --dry-run` shows."
    )
  );
  if (!brokered) verdicts.push(...checkSchedule(installed));
  if (ralphSteps(workflow).some(({ uses }) => uses === ACTION_PLACEHOLDER))
    verdicts.push(problem("The workflow does not say where the action is.", NAME_THE_ACTION));
  for (const [action, exists] of installed.hosting.published) {
    if (exists instanceof Unknown) verdicts.push(unchecked(`Whether the action ${action} exists.`, exists));
    else if (!exists)
      verdicts.push(problem(`${action} has no action.yml, or no such ref.`, `Correct its name in ${workflow.path}.`));
  }
  if (workSteps(installed).length === 0)
    verdicts.push(problem("No job works on stories.", "Add the `work` job that `ralph init --force --dry-run` shows."));
  if (brokered && workflow.path !== WORKFLOW_PATH)
    verdicts.push(problem(`The app starts only ${WORKFLOW_PATH}.`, `Rename ${workflow.path} to that.`));
  return [...orOk(verdicts, `${workflow.path} runs Ralph.`), ...checkSwitches(installed)];
}
function checkSchedule({ workflow, schedule, hosting: { scheduleState: state } }) {
  const loss = "so nothing repairs a lost event or a dead runner";
  if (!schedule)
    return workflow.on.schedule ? [] : [problem(`Nothing runs the workflow on a schedule, ${loss}.`, "Run `ralph init`.")];
  if (!workflow.on.workflow_call)
    return [
      problem(`${schedule.path} calls a workflow with no \`workflow_call\` trigger, ${loss}.`, "Run `ralph init`.")
    ];
  const name = schedulePathFor(workflow.path);
  if (schedule.path !== name)
    return [
      problem(
        `A worker that ${schedule.path} starts cannot tell which workflow to continue in.`,
        `Rename it to ${name}.`
      )
    ];
  if (state instanceof Unknown) return [unchecked("Whether the schedule is enabled.", state)];
  return state?.startsWith("disabled") ? [problem(`GitHub has ${schedule.path} as ${state}, ${loss}.`, ENABLE)] : [];
}
function checkSwitches({ workflow, hosting }) {
  const { features, workflowState: state, actions } = hosting;
  const verdicts = [];
  if (features instanceof Unknown) verdicts.push(unchecked("Whether the repository has issues.", features));
  else if (features.archived) verdicts.push(problem("The repository is archived.", "Unarchive it, under Settings."));
  else if (!features.has_issues)
    verdicts.push(problem("The repository has no issues.", "Turn on Issues, under Settings \u2192 General \u2192 Features."));
  if (state instanceof Unknown) verdicts.push(unchecked("Whether the workflow is enabled.", state));
  else if (state?.startsWith("disabled")) verdicts.push(problem(`GitHub has the workflow as ${state}.`, ENABLE));
  if (actions instanceof Unknown)
    return [...verdicts, unchecked("Whether the workflow's actions are allowed.", actions)];
  const used = workflow.jobs.flatMap(({ steps }) => steps.map(({ uses }) => uses));
  const named = [...new Set(used)].filter((uses) => uses.includes("@") && uses !== ACTION_PLACEHOLDER);
  return [...verdicts, ...checkPolicy(actions, named, hosting.owner)];
}
function checkPolicy(policy, actions, owner) {
  if (!policy.enabled) return [problem("Actions are disabled for the repository.", `Allow them, under ${SETTINGS}.`)];
  const { selected } = policy;
  const verdicts = actions.flatMap((action) => {
    if (policy.sha_pinning_required && !isPinned(action))
      return problem(`Actions must be pinned, and ${action} is not.`, "Replace its ref with a full commit SHA.");
    const publisher = action.split("/")[0]?.toLowerCase() ?? "";
    const matching = selected?.patterns_allowed.filter((pattern) => isListed(action, pattern.replace(/^!/, ""))) ?? [];
    const byGitHub = selected?.github_owned_allowed && ["actions", "github"].includes(publisher);
    const allowed = policy.allowed_actions === "all" || publisher === owner?.toLowerCase() || byGitHub || matching[0];
    const blocked = matching.some((pattern) => pattern.startsWith("!"));
    if (allowed && !blocked) return [];
    return selected?.verified_allowed && !blocked ? unchecked(`Whether ${action} is allowed.`, "It is only if its creator is verified, which the API does not say.") : problem(`The repository does not allow ${action}.`, `Allow it, under ${SETTINGS}.`);
  });
  return orOk(verdicts, "Actions are enabled, and the workflow's actions are allowed.");
}
function isListed(action, pattern) {
  const parts = pattern.split(/\*+/).map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "i").test(action);
}

// src/setup/doctor/run-checks.ts
async function examine(examination, show) {
  const { project, environment, signal, local, context } = examination;
  const say = (check, verdicts) => {
    signal.throwIfAborted();
    for (const verdict of verdicts) show({ check, ...verdict });
  };
  const { policy, settings, error } = await loadSettings(examination);
  const fix = "Correct it. `ralph presets validate <file>` checks a file alone.";
  say("config", error ? [problem(error.message, fix)] : checkConfig(project, policy, settings));
  const needsConfig = new Unknown("It depends on the config.");
  const agents = error ? [] : agentsUsed(settings);
  const noSandbox = await sandboxProblem(environment);
  const known = context instanceof Unknown ? void 0 : context;
  const base = context && (policy.config.pull_request.base ?? known?.overview.defaultBranch ?? await guessBase(local));
  if (context && base) {
    const hosting = await readHosting(context, project, base);
    say("config", checkPushed(project, context, hosting.workflowText));
    if (known) say("token", [checkViewer(known.overview.viewer.login, hosting.permission)]);
    const { own: workflow, schedule, others } = project;
    if (workflow) {
      const installed = { workflow, schedule, others, config: policy.config, base, hosting };
      say("workflow", await checkUpToDate(project, examination.folders));
      onGitHub(installed, project, say);
      say(
        "agent",
        agents.flatMap((cli) => checkAgentOnRunner(installed, cli))
      );
    } else withoutWorkflow(project, say);
  }
  const steps = context ? workStepsOf(project.own) : [];
  if (error) say("agent", [unchecked("Whether the agent has a key.", needsConfig)]);
  for (const cli of steps.length > 0 ? [] : agents) say("agent", await checkAgentHere(cli, environment, signal));
  const { local: isLocal } = policy.config.sandbox;
  say(
    "sandbox",
    steps.map((step) => checkSandboxOnRunner(step, noSandbox))
  );
  if (steps.length === 0 || isLocal) say("sandbox", [checkSandboxHere(isLocal, noSandbox)]);
  if (error || local instanceof SetupError) {
    const why = local instanceof SetupError ? local.message : needsConfig;
    say("gates", [unchecked("Whether the gates pass on the base.", why)]);
    return { configIsUsable: !error };
  }
  const confined = !noSandbox && (steps.length > 0 ? steps.some((step) => step.with.sandbox !== "none") : isLocal);
  const commit = known && known.base.branch === base ? known.base.commit : void 0;
  const sandbox = confined ? "required" : "none";
  say(
    "gates",
    await checkGates(local, settings, { base: { branch: base, commit }, sandbox, skip: examination.skipGates })
  );
  say("gates", checkGitHooks(project.files.paths, settings.config.gates ?? []));
  return { configIsUsable: true };
}
function onGitHub(installed, { unreadable }, say) {
  say("token", checkTokens(installed));
  say("workflow", checkWorkflow(installed));
  say("pull-requests", checkPullRequests(installed));
  say("ci", checkCi(installed));
  say(
    "ci",
    unreadable.map((cause) => unchecked(`What ${cause.file} runs.`, describeProblem(cause)))
  );
  say("rules", checkRules(installed));
}
function withoutWorkflow({ unreadable }, say) {
  const broken = unreadable.find(({ file }) => file === WORKFLOW_PATH);
  const verdict = broken ? problem(describeProblem(broken), "Correct it, or have `ralph init` write it again.") : problem(
    "No workflow runs Ralph.",
    "Run `ralph init`. For the command line alone, `ralph doctor --local` is enough."
  );
  say("workflow", [verdict]);
  const why = "It depends on Ralph's workflow.";
  say("token", [unchecked("Whether Ralph's token has the permissions it needs.", why)]);
  say("pull-requests", [unchecked("Whether Ralph may create pull requests.", why)]);
  say("ci", [unchecked("Whether CI runs on them, and with which secrets.", why)]);
  say("rules", [unchecked("Whether a rule blocks Ralph.", why)]);
}
async function loadSettings(examination) {
  const { project, folders, context } = examination;
  const builtIn = await readBuiltInPresets(folders.builtIn);
  const withSettings = (policy) => ({
    policy,
    settings: resolveSettings(policy, void 0)
  });
  try {
    if (!context) return withSettings(await loadLocalPolicy(folders));
    const same = !(context instanceof Unknown) && !context.configError && unpushed({ ...project, own: void 0 }, context, "").length === 0;
    return withSettings(same ? context.policy : loadPolicy(project.config, [...builtIn, ...project.presets]));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { ...withSettings(loadPolicy(void 0, builtIn)), error };
  }
}
async function guessBase(local) {
  if (local instanceof SetupError) return "main";
  const { repository } = local;
  const { stdout } = await repository.run(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
  if (stdout) return stdout.replace("refs/remotes/origin/", "");
  for (const name of ["main", "master"]) if (await repository.git.resolve(`refs/heads/${name}`)) return name;
  return await repository.currentBranch() || "main";
}

export {
  Unknown,
  problem,
  describeFinding,
  tallyOf,
  describeTally,
  isAboutUnpushed,
  workJobOf,
  runGates,
  examine
};
