import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ConfigError,
  isRecord,
  parseYaml
} from "./shared-config-parse-source.js";
import {
  branchName
} from "./shared-loop-gates-base-check.js";
import {
  list,
  orAbsent,
  text,
  textValues
} from "./shared-config-schema-fields.js";
import {
  array,
  object,
  preprocess,
  record,
  string,
  union,
  unknown
} from "./shared-text-invisible.js";

// src/config/workflows/parse.ts
var WORKFLOW_FOLDER = ".github/workflows";
var texts = orAbsent(list(text));
var permissions = orAbsent(union([string(), record(string(), string())]));
var filterSchema = object({
  types: texts,
  workflows: texts,
  branches: texts,
  "branches-ignore": texts,
  tags: texts,
  "tags-ignore": texts,
  paths: texts,
  "paths-ignore": texts
});
var stepSchema = object({
  if: text.catch(""),
  run: text.catch(""),
  uses: text.catch(""),
  with: textValues,
  env: textValues
});
var jobSchema = object({
  name: orAbsent(text),
  if: text.catch(""),
  uses: orAbsent(text),
  needs: list(text).catch([]),
  "runs-on": list(text).catch([]),
  with: textValues,
  strategy: unknown().optional(),
  container: unknown().optional(),
  environment: unknown().optional(),
  permissions,
  env: textValues,
  steps: array(stepSchema).catch([])
});
var workflowSchema = object({
  name: orAbsent(text),
  on: preprocess(
    (on) => isRecord(on) ? on : Object.fromEntries([on ?? []].flat().map((event) => [event, {}])),
    record(
      string(),
      preprocess((filter) => isRecord(filter) ? filter : {}, filterSchema)
    )
  ),
  permissions,
  env: textValues,
  jobs: record(string(), jobSchema)
});
function readWorkflows(sources) {
  const read = sources.map((source) => {
    try {
      return readWorkflow(source);
    } catch (error) {
      if (error instanceof ConfigError) return error;
      throw error;
    }
  });
  return {
    workflows: read.flatMap((result) => result instanceof ConfigError ? [] : result),
    unreadable: read.flatMap((result) => result instanceof ConfigError ? result.problems : [])
  };
}
function readWorkflow(source) {
  const { path } = source;
  const { value } = parseYaml(source);
  const { data } = workflowSchema.safeParse(value);
  if (!data || Object.keys(data.on).length === 0)
    throw new ConfigError({ file: path, message: "It is not a workflow, which needs `on` and `jobs`." });
  const jobs = Object.entries(data.jobs).map(([id, job]) => ({
    ...job,
    id,
    permissions: job.permissions ?? data.permissions,
    env: { ...data.env, ...job.env }
  }));
  return { path, name: data.name || path, on: data.on, jobs, json: JSON.stringify(value) };
}
function isRalphStep(uses, mode = "") {
  return /\/ralph(@|\/?$)/i.test(uses) || /^(route|work)$/.test(mode);
}
function ralphSteps({ jobs }) {
  return jobs.flatMap(
    (job) => job.steps.filter(({ uses, with: inputs }) => isRalphStep(uses, inputs.mode)).map((step) => ({ ...step, job, env: { ...job.env, ...step.env }, works: step.with.mode !== "route" }))
  );
}
function workStepsOf(workflow) {
  return workflow ? ralphSteps(workflow).filter(({ works }) => works) : [];
}
function namesFrom(context, text2) {
  const expressions = text2.match(/\$\{\{.*?\}\}/gs)?.join(" ") ?? "";
  const found = expressions.matchAll(new RegExp(`(?<![\\w.-])${context}(?:\\.|\\[')(\\w+)`, "gi"));
  return [...new Set([...found].map(([, name = ""]) => name.toUpperCase()))];
}

// src/config/workflows/triggers.ts
var SAMPLE_BRANCH = branchName(1, "story");
var SPECIAL = /[\\*?+[\]!]/g;
var MAX_PATTERN_CHARACTERS = 256;
function literalPattern(name) {
  return name.replace(SPECIAL, "\\$&");
}
function matchesFilter(patterns, value) {
  const last = patterns.findLast((pattern) => matches(pattern.replace(/^!/, ""), value));
  return last !== void 0 && !last.startsWith("!");
}
function matches(pattern, value) {
  const source = pattern.replace(/\\.|\*\*\/|\*+|\[[\w-]+\]|[^\w?+]/gsu, (part) => {
    if (part === "**/") return "(?:.*/)?";
    if (part.startsWith("*")) return part === "*" ? "[^/]*" : ".*";
    return /^\[./.test(part) ? part : `\\u{${[...part].at(-1)?.codePointAt(0)?.toString(16)}}`;
  });
  try {
    return pattern.length <= MAX_PATTERN_CHARACTERS && new RegExp(`^${source}$`, "u").test(value);
  } catch {
    return false;
  }
}
function storyEvents({ on }, base) {
  const onPull = ["pull_request", "pull_request_target"].filter((event) => {
    const filter = on[event];
    const everyCommit = ["opened", "synchronize"].every((type) => filter?.types?.includes(type) ?? true);
    return filter && everyCommit && (base === void 0 || takesBranch(filter, base));
  });
  return takesPush(on.push, SAMPLE_BRANCH) ? [...onPull, "push"] : onPull;
}
function takesPush(push, branch) {
  const tagsOnly = (push?.tags ?? push?.["tags-ignore"]) && !(push?.branches ?? push?.["branches-ignore"]);
  return push !== void 0 && !tagsOnly && takesBranch(push, branch);
}
function filtersPaths(filter) {
  return (filter?.paths ?? filter?.["paths-ignore"]) !== void 0;
}
function takesPaths(filter, changed) {
  const takes = (path) => matchesFilter(filter.paths ?? ["**"], path) && !matchesFilter(filter["paths-ignore"] ?? [], path);
  return !filtersPaths(filter) || changed.some(takes);
}
function takesBranch(filter, branch) {
  return matchesFilter(filter.branches ?? ["**"], branch) && !matchesFilter(filter["branches-ignore"] ?? [], branch);
}

export {
  WORKFLOW_FOLDER,
  readWorkflows,
  isRalphStep,
  ralphSteps,
  workStepsOf,
  namesFrom,
  SAMPLE_BRANCH,
  literalPattern,
  matchesFilter,
  storyEvents,
  takesPush,
  filtersPaths,
  takesPaths,
  takesBranch
};
