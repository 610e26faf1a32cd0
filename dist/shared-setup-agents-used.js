import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  checksSignOff
} from "./shared-config-detect-conventions.js";
import {
  readLocalConfig
} from "./shared-config-local-policy.js";
import {
  BACKENDS,
  BUNDLE_INSTALL,
  CREATE_VENV,
  DETECTED,
  FIRST_FREE_PORT,
  Folder,
  GATE_KINDS,
  MAKEFILES,
  SETUP_ACTIONS,
  actionStep,
  findToolchains,
  gatesOf,
  inFolder,
  isChosen,
  namedCli,
  npmToolStep,
  pipxStep,
  require_picomatch,
  resolveChecks,
  runStep,
  rustStep
} from "./shared-agents-backends-acp.js";
import {
  parse
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  outputText,
  runGit
} from "./shared-git-launch.js";
import {
  SAMPLE_BRANCH,
  WORKFLOW_FOLDER,
  isRalphStep,
  literalPattern,
  matchesFilter,
  ralphSteps,
  readWorkflows,
  storyEvents
} from "./shared-config-workflows-parse.js";
import {
  readPresetFolder,
  readSourceFile
} from "./shared-config-parse-read-file.js";
import {
  alternativesOf,
  cliOfHat,
  resolveSettings
} from "./shared-config-backends.js";
import {
  CONFIG_PATHS,
  ConfigError,
  PROJECT_PRESET_FOLDERS,
  decode,
  decodeText,
  describeProblem,
  isRecord,
  loadPolicy,
  parseYaml,
  require_dist,
  sha256
} from "./shared-config-parse-source.js";
import {
  WORKFLOW_FILE,
  shellWord
} from "./shared-loop-gates-base-check.js";
import {
  list,
  orAbsent,
  shorthand,
  text,
  textValues
} from "./shared-config-schema-fields.js";
import {
  array,
  boolean,
  firstLine,
  literal,
  number,
  object,
  parseJson,
  record,
  string,
  unknown
} from "./shared-text-invisible.js";
import {
  __export,
  __toESM
} from "./shared-runtime.js";

// src/setup/workflows/ralph-workflow.ts
var import_yaml = __toESM(require_dist(), 1);
var ACTION_PLACEHOLDER = "OWNER/ralph@v1";
var ACTION_NAME = /^[\w.-]+\/[\w.-]+(\/[\w.-]+)*@\w[\w./+-]*$/;
var CI_NAMES = ["on", "workflow_run", "workflows"];
function fillTemplate(template, { action, ci, keys }) {
  const document = (0, import_yaml.parseDocument)(template);
  const names = document.getIn(CI_NAMES);
  if ((0, import_yaml.isSeq)(names) && ci.length > 0)
    names.items = withCodeScanning(ci).map((name) => document.createNode(literalPattern(name)));
  for (const { step, works } of ralphJobs(document)) {
    nameAction(step, action);
    if (works) addKeys(document, step, keys);
  }
  return document;
}
function withCodeScanning(ci) {
  return [.../* @__PURE__ */ new Set([...ci, "CodeQL"])];
}
function ralphJobs(document) {
  const jobs = document.get("jobs");
  return ((0, import_yaml.isMap)(jobs) ? jobs.items : []).flatMap(({ key, value: job }) => {
    const steps2 = (0, import_yaml.isMap)(job) && job.get("steps");
    if (!(0, import_yaml.isMap)(job) || !(0, import_yaml.isSeq)(steps2)) return [];
    return steps2.items.filter(import_yaml.isMap).flatMap((step) => {
      const mode = String(step.getIn(["with", "mode"]) ?? "");
      const isRalph = isRalphStep(String(step.get("uses") ?? ""), mode);
      return isRalph ? { id: String(key), job, steps: steps2, step, works: mode !== "route" } : [];
    });
  });
}
function nameAction(step, action) {
  const uses = step.get("uses", true);
  if (!(0, import_yaml.isScalar)(uses)) return;
  uses.value = action;
  if (isPinned(action)) uses.comment = null;
}
function addKeys(document, step, keys) {
  const missing = keys.filter((key) => !step.hasIn(["env", key]));
  for (const key of missing) {
    const value = document.createNode(`\${{ secrets.${key} }}`);
    value.comment = " zizmor: ignore[secrets-outside-env]";
    mapAt(document, step, "env").set(key, value);
  }
  return missing;
}
function mapAt(document, parent, key) {
  const present = parent.get(key);
  if ((0, import_yaml.isMap)(present)) return present;
  const created = new import_yaml.YAMLMap();
  for (const [name, value] of Object.entries((0, import_yaml.isNode)(present) ? present.toJS(document) ?? {} : {}))
    created.set(name, document.createNode(value));
  parent.delete(key);
  const index = parent.items.findIndex((pair) => String(pair.key) === "steps");
  parent.items.splice(index < 0 ? parent.items.length : index, 0, document.createPair(key, created));
  return created;
}
function isPinned(action) {
  return /@[0-9a-f]{40}$/.test(action);
}

// src/setup/project.ts
import { readdir } from "node:fs/promises";
import { join } from "node:path";

// src/setup/workflows/schedule.ts
var import_yaml2 = __toESM(require_dist(), 1);
var CRONS = ["on", "schedule"];
var LEVELS = ["none", "read", "write"];
function schedulePathFor(workflowPath) {
  return workflowPath.replace(/(?=\.ya?ml$)/, "-schedule");
}
function callOf(caller, path) {
  return caller.jobs.find(({ uses }) => uses === `./${path}`);
}
function fillSchedule(template, path, crons) {
  const document = (0, import_yaml2.parseDocument)(template);
  document.setIn(["jobs", "sweep", "uses"], `./${path}`);
  if (crons.length > 0) document.setIn(CRONS, document.createNode(crons));
  return document;
}
function takeSchedule(workflow) {
  const crons = workflow.getIn(CRONS);
  if (!(0, import_yaml2.isSeq)(crons)) return [];
  workflow.deleteIn(CRONS);
  return crons.items;
}
function addCrons(schedule, crons) {
  const written = schedule.getIn(CRONS);
  const present = (0, import_yaml2.isSeq)(written) ? written.items : [];
  const missing = crons.filter((cron) => !present.map(String).includes(String(cron)));
  if (missing.length === 0) return [];
  schedule.setIn(CRONS, schedule.createNode([...present, ...missing]));
  return ["the times of the schedule"];
}
function grantPermissions(schedule, jobId, called) {
  const job = schedule.getIn(["jobs", jobId]);
  if (!(0, import_yaml2.isMap)(job) || typeof job.get("permissions") === "string") return [];
  const granted = mapAt(schedule, job, "permissions");
  const { permissions, jobs } = called.toJS();
  const asked = Object.values(isRecord(jobs) ? jobs : {}).filter(isRecord).map((one) => one.permissions ?? permissions);
  const changes = asked.filter(isRecord).flatMap(Object.entries).flatMap(([scope, level]) => {
    if (LEVELS.indexOf(String(granted.get(scope) ?? "none")) >= LEVELS.indexOf(level)) return [];
    granted.set(scope, level);
    return `the schedule's permission \`${scope}\``;
  });
  return [...new Set(changes)];
}

// src/setup/project.ts
var WORKFLOW_PATH = `${WORKFLOW_FOLDER}/${WORKFLOW_FILE}`;
var MAX_DEPTH = 4;
async function readProject(directory, environment) {
  const git = async (cwd, args) => outputText(await runGit(args, { cwd, env: environment }));
  const top = await git(directory, ["rev-parse", "--show-toplevel"]);
  const root = top || directory;
  const folder = async (path) => (await readPresetFolder(join(root, path))).map((file) => ({ ...file, path: file.path.slice(root.length + 1) }));
  const list2 = async (...flags) => (await git(root, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean);
  const deleted = new Set(await list2("--deleted"));
  const paths = top ? await list2("--cached", "--others", "--exclude-standard") : await filesIn(root, MAX_DEPTH);
  const read = async (name) => {
    const { bytes } = await readSourceFile(join(root, name), name) ?? { bytes: new Uint8Array() };
    return decodeText(bytes);
  };
  const sources = await folder(WORKFLOW_FOLDER);
  const { workflows, unreadable } = readWorkflows(sources);
  const running = workflows.filter((workflow) => ralphSteps(workflow).length > 0);
  const own = running.find(({ path }) => path === WORKFLOW_PATH) ?? running[0];
  const schedule = workflows.find((workflow) => workflow.on.schedule && callOf(workflow, own?.path ?? WORKFLOW_PATH));
  const withSource = (workflow) => {
    const source = sources.find(({ path }) => path === workflow?.path);
    return workflow && source && { ...workflow, ...source };
  };
  return {
    root,
    isRepository: top !== "",
    defaultBranch: (await git(root, ["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])).replace("origin/", "") || void 0,
    files: new Folder({ paths: paths.filter((path) => !deleted.has(path)), read }),
    config: await readLocalConfig(root),
    presets: (await Promise.all(PROJECT_PRESET_FOLDERS.map(folder))).flat(),
    own: withSource(own),
    schedule: withSource(schedule),
    others: workflows.filter(
      (workflow) => ![...running, schedule].includes(workflow) && workflow.path !== WORKFLOW_PATH
    ),
    unreadable
  };
}
async function filesIn(folder, depth) {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries.map(async (entry) => {
    if (!entry.isDirectory()) return [entry.name];
    if (depth <= 1 || entry.name === "node_modules") return [];
    return (await filesIn(join(folder, entry.name), depth - 1)).map((path) => `${entry.name}/${path}`);
  });
  return (await Promise.all(found)).flat();
}

// src/setup/next-steps.ts
var ALLOW_PULL_REQUESTS = 'Under Settings \u2192 Actions \u2192 General, turn on "Allow GitHub Actions to create and approve pull requests".';
var NAME_THE_ACTION = `Replace ${ACTION_PLACEHOLDER} in the workflow with the repository and ref where the action is published.`;
var CONNECT_THE_APP = "Install your Ralph app on the repository, and store its address in the variable RALPH_APP_URL.";
function nextSteps({ gates, left, existing, ci, keys, notes }, { action, app, kept }) {
  const inForce = existing && kept.includes(existing.path) ? existing.gates : gates;
  const named = inForce?.map((command) => firstLine(command.replace(/\s*\n\s*/g, " "), 100)).join("; ") ?? "not known, since the config cannot be used.";
  const secret = keys.join(" and ") || "ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY or GEMINI_API_KEY";
  const steps2 = [
    ...action === ACTION_PLACEHOLDER ? [NAME_THE_ACTION] : [],
    `Add your agent's key as a repository secret: ${secret}.`,
    app ? CONNECT_THE_APP : ALLOW_PULL_REQUESTS,
    "Commit these files to the default branch, push, and run `ralph doctor`.",
    'Open an issue with the "Story" form, and label it `ralph`. If that label is not there yet, type it to create it.'
  ];
  const keeping = `What was kept differs from what Ralph would write. \`--dry-run\` shows that, and \`--force ${kept[0]}\` replaces a file.`;
  return [
    `Gates: ${named || "none detected. Name them in the config."}
CI: ${ci.join("; ") || "none found"}`,
    ...left.length > 0 ? [`Left to CI:
${left.map((line) => `- ${line}`).join("\n")}`] : [],
    ...notes,
    ...kept.length > 0 ? [keeping] : [],
    `Next, or run \`ralph setup\` to have this done for you:
${steps2.map((step, i) => `${i + 1}. ${step}`).join("\n")}`
  ].join("\n\n");
}

// src/setup/workflows/text.ts
import { readFile } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/setup/yaml-style.ts
var import_yaml4 = __toESM(require_dist(), 1);
var YAMLLINT_OFF = "# yamllint disable-file\n";
function printYaml(document, style) {
  (0, import_yaml4.visit)(document, {
    Map(_, map) {
      if (map.items.length > 0) map.flow = false;
    },
    Pair(_, { key, value }, path) {
      const lead = Math.ceil(path.length / 2) * style.indent + String(key).length + 2;
      if ((0, import_yaml4.isScalar)(value)) styleValue(key, value, scalarType(value, style, style.width - lead));
      else if ((0, import_yaml4.isSeq)(value) && lead + value.items.join(", ").length + 2 > style.width) value.flow = false;
    },
    Scalar(key, scalar) {
      if (typeof key !== "number") return;
      const type = scalarType(scalar, style, Infinity);
      const quotes = String(scalar.value).includes('"') ? import_yaml4.Scalar.QUOTE_SINGLE : import_yaml4.Scalar.QUOTE_DOUBLE;
      scalar.type = type === import_yaml4.Scalar.BLOCK_LITERAL && !String(scalar.value).includes("\n") ? quotes : type;
    }
  });
  const { indent, singleQuote } = style;
  const text2 = document.toString({ indent, singleQuote, lineWidth: 0, flowCollectionPadding: false, nullStr: "" });
  const tidy = (0, import_yaml4.isCollection)(document.contents) ? text2 : text2.replace(/\n{3,}/g, "\n\n").replace(/\n+$/, "\n");
  const whole = style.yamllint && !tidy.startsWith(YAMLLINT_OFF) ? YAMLLINT_OFF + tidy : tidy;
  return style.crlf ? whole.replaceAll("\n", "\r\n") : whole;
}
function styleValue(key, value, type) {
  value.type = type;
  if (type !== import_yaml4.Scalar.BLOCK_LITERAL || !value.comment || !(0, import_yaml4.isScalar)(key)) return;
  key.commentBefore = [key.commentBefore, value.comment].filter(Boolean).join("\n");
  value.comment = null;
}
function scalarType({ value, type }, style, room) {
  if (typeof value !== "string") return import_yaml4.Scalar.PLAIN;
  if (value.includes("\n") || style.wrapsText && value.includes(" ") && value.length > room)
    return import_yaml4.Scalar.BLOCK_LITERAL;
  if (/['"\\]/.test(value)) return isPlain(value) ? import_yaml4.Scalar.PLAIN : import_yaml4.Scalar.BLOCK_LITERAL;
  return type === (style.singleQuote ? import_yaml4.Scalar.QUOTE_SINGLE : import_yaml4.Scalar.QUOTE_DOUBLE) ? type : import_yaml4.Scalar.PLAIN;
}
function isPlain(value) {
  try {
    return (0, import_yaml4.parse)(`key: ${value}`, { logLevel: "error" }).key === value;
  } catch {
    return false;
  }
}

// src/setup/workflows/update.ts
var import_yaml5 = __toESM(require_dist(), 1);
function updateWorkflow(document, latest, filling) {
  const jobs = ralphJobs(document);
  const models = ralphJobs(latest);
  const isLikeTemplate = models.every((model) => jobs.some(({ works }) => works === model.works));
  const changes = [...isLikeTemplate ? updateTriggers(document, latest) : [], ...updateCiNames(document, filling.ci)];
  for (const own of jobs) {
    if (own.step.get("uses") !== filling.action) {
      nameAction(own.step, filling.action);
      changes.push(`the action ${filling.action}`);
    }
    if (own.works) changes.push(...addKeys(document, own.step, filling.keys).map((key) => `the secret ${key}`));
    const model = models.find(({ works }) => works === own.works);
    const keepsNames = jobs.every(({ id }) => models.some((other) => other.id === id));
    if (model && isLikeTemplate) changes.push(...updateJob(own, model, keepsNames));
  }
  return [...new Set(changes)];
}
function updateTriggers(document, latest) {
  const [wanted, written] = [latest.get("on"), document.get("on", true)];
  if (!(0, import_yaml5.isMap)(wanted) || !(0, import_yaml5.isMap)(document.contents)) return [];
  if (!(0, import_yaml5.isMap)(written)) {
    const events = [document.toJS().on].flat();
    document.set("on", document.createNode(Object.fromEntries(events.map((event) => [event, null]))));
  }
  const on = mapAt(document, document.contents, "on");
  return wanted.items.flatMap((pair) => {
    const event = String(pair.key);
    if (!on.has(event)) {
      on.add(pair);
      return `the \`${event}\` trigger`;
    }
    return Object.entries({ types: "type", branches: "branch" }).flatMap(([filter, word3]) => {
      const [values, wantedValues] = [on, wanted].map((map) => map.getIn([event, filter]));
      if (!(0, import_yaml5.isSeq)(values) || !(0, import_yaml5.isSeq)(wantedValues)) return [];
      const missing = wantedValues.items.filter((value) => !values.items.map(String).includes(String(value)));
      values.items.push(...missing);
      return missing.map((value) => `the \`${event}\` trigger's ${word3} ${value}`);
    });
  });
}
function updateCiNames(document, ci) {
  const written = document.getIn(CI_NAMES, true);
  if (!(0, import_yaml5.isSeq)(written) && !(0, import_yaml5.isScalar)(written)) return [];
  const patterns = ((0, import_yaml5.isSeq)(written) ? written.items : [written]).map(String);
  const missing = withCodeScanning(ci).filter((name) => !matchesFilter(patterns, name));
  if (missing.length === 0) return [];
  const kept = patterns.filter((name) => name !== "CI" || ci.length === 0 || ci.includes(name));
  document.setIn(CI_NAMES, document.createNode([...kept, ...missing.map(literalPattern)]));
  return missing.map((name) => `the CI workflow "${name}"`);
}
function updateJob({ id, job, works }, model, keepsNames) {
  const changes = keepsNames ? addMissing(job, model.job).map((key) => `\`${key}\` in the job "${id}"`) : [];
  const [condition, wanted] = [job, model.job].map((map) => String(map.get("if") ?? "").replace(/\s+/g, " "));
  if (!works && condition !== wanted) {
    const pair = model.job.items.find(({ key }) => String(key) === "if");
    job.items = [...pair ? [pair] : [], ...job.items.filter(({ key }) => String(key) !== "if")];
    job.commentBefore = model.job.commentBefore ?? null;
    changes.push(`the condition of the job "${id}"`);
  }
  const [permissions, needed] = [job, model.job].map((map) => map.get("permissions"));
  if ((0, import_yaml5.isMap)(permissions) && (0, import_yaml5.isMap)(needed))
    changes.push(...addMissing(permissions, needed).map((scope) => `the permission \`${scope}\``));
  return changes;
}
function addMissing(map, model) {
  const missing = model.items.filter(({ key }) => !map.has(String(key)));
  const index = map.items.findIndex(({ key }) => String(key) === "steps");
  map.items.splice(index < 0 ? map.items.length : index, 0, ...missing);
  return missing.map(({ key }) => String(key));
}

// src/setup/workflows/work-job.ts
var import_yaml6 = __toESM(require_dist(), 1);
var MARKS_COMMENT = /\s*.*`ralph init` refreshes.*\n.*Its own are:([ \da-f]*)/;
var EXPLANATION = " `ralph init` refreshes the steps, services and variables that it wrote, and keeps those that you add or edit.";
function updateWorkJob(document, work, setUp) {
  const before = new Set(MARKS_COMMENT.exec(commentHolder(document, work).commentBefore ?? "")?.[1]?.split(" "));
  const changes = [
    ...updateCheckout(document, work, setUp.checkout),
    ...updateEntries(document, work, "services", setUp.services, before).map((name) => `the service ${name}`),
    ...updateEntries(document, work, "env", setUp.env, before).map((name) => `the variable ${name}`),
    ...updateSteps(document, work, setUp.steps, before)
  ];
  const written = [...Object.entries(setUp.services), ...Object.entries(setUp.env), ...setUp.steps.map(stepValue)];
  const holder = commentHolder(document, work);
  const others = (holder.commentBefore ?? "").replace(MARKS_COMMENT, "");
  const own = written.length > 0 ? `${EXPLANATION}
 Its own are: ${written.map(markOf).join(" ")}` : "";
  holder.commentBefore = [others, own].filter(Boolean).join("\n") || null;
  return changes;
}
function copySetUp(from, document, to) {
  const { job, steps: steps2, step } = from.work;
  if (steps2.items.length > 1) {
    to.steps.items = steps2.items.map((item) => item === step ? to.step : item);
    to.step.commentBefore = step.commentBefore ?? null;
  }
  for (const key of ["services", "env"]) {
    const own = job.get(key);
    if ((0, import_yaml6.isMap)(own)) mapAt(document, to.job, key).items = own.items;
  }
  commentHolder(document, to).commentBefore = commentHolder(from.document, from.work).commentBefore ?? null;
}
function commentHolder(document, { job }) {
  const jobs = document.get("jobs");
  if (!(0, import_yaml6.isMap)(jobs)) return {};
  const index = jobs.items.findIndex(({ value }) => value === job);
  const key = jobs.items[index]?.key;
  return index > 0 && (0, import_yaml6.isScalar)(key) ? key : jobs;
}
function markOf(value) {
  return sha256(JSON.stringify(value), 6);
}
function updateCheckout(document, { steps: steps2 }, inputs2) {
  const checkout = steps2.items.filter(import_yaml6.isMap).find((step) => String(step.get("uses")).startsWith("actions/checkout@"));
  if (!checkout) return [];
  const missing = Object.entries(inputs2).filter(([name]) => !checkout.hasIn(["with", name]));
  for (const [name, value] of missing) mapAt(document, checkout, "with").set(name, value);
  return missing.map(([name]) => `\`${name}\` for the checkout`);
}
function updateEntries(document, { job }, key, wanted, marks) {
  const node = job.get(key);
  const present = (0, import_yaml6.isNode)(node) ? { ...node.toJS(document) } : {};
  const changed = [.../* @__PURE__ */ new Set([...Object.keys(wanted), ...Object.keys(present)])].filter((name) => {
    const [was, is] = [present, wanted].map((values) => markOf([name, values[name]]));
    return was !== is && (name in present ? marks.has(was ?? "") : !marks.has(is ?? ""));
  });
  for (const name of changed) {
    const map = mapAt(document, job, key);
    if (name in wanted) map.set(name, document.createNode(wanted[name]));
    else map.delete(name);
    if (map.items.length === 0) job.delete(key);
  }
  return changed;
}
function updateSteps(document, { steps: steps2, step }, wanted, marks) {
  const present = steps2.items.filter(import_yaml6.isMap).filter((node) => node !== step);
  const markOfNode = (node) => markOf(node.toJS(document));
  const own = present.filter((node) => marks.has(markOfNode(node)));
  const installs = (nodes2, { uses, tool }) => nodes2.some((node) => {
    const text2 = `${node.get("uses")} ${node.get("run")}`;
    if (uses !== void 0 || !/^\w+$/.test(tool)) return text2.includes(uses?.replace(/@.*/, "@") ?? tool);
    return new RegExp(`\\b${tool}(up)?\\b`).test(text2);
  });
  const added = [];
  const nodes = wanted.flatMap((one) => {
    const mark = markOf(stepValue(one));
    const same = present.find((node) => markOfNode(node) === mark);
    if (same) return own.includes(same) ? same : [];
    const isTheUsers = one.tool !== "apt" && installs(present, one) && !installs(own, one);
    if (marks.has(mark) || isTheUsers) return [];
    added.push(one);
    return stepNode(document, one);
  });
  const outdated = own.filter((node) => !nodes.includes(node));
  if (added.length + outdated.length === 0) return [];
  const index = steps2.items.indexOf(own[0] ?? step);
  steps2.items = steps2.items.filter((item) => !own.some((node) => node === item));
  steps2.items.splice(index, 0, ...nodes);
  const names = [...added.map(stepValue), ...outdated.map((node) => node.toJS(document))].map(
    ({ uses, run }) => uses?.replace(/@.*/, "") ?? run
  );
  return [...new Set(names)].map((name) => `the step \`${name}\``);
}
function stepValue({ uses, with: inputs2 = {}, run }) {
  if (uses === void 0) return { run };
  return { uses: uses.replace(/ #.*/, ""), ...Object.keys(inputs2).length > 0 && { with: inputs2 } };
}
function stepNode(document, step) {
  const node = document.createNode(stepValue(step));
  const uses = node.get("uses", true);
  if ((0, import_yaml6.isScalar)(uses)) uses.comment = / #(.*)/.exec(step.uses ?? "")?.[1] ?? null;
  node.spaceBefore = true;
  return node;
}

// src/setup/workflows/text.ts
function usesApp({ own }) {
  return own !== void 0 && ralphSteps(own).some((step) => step.with["app-url"]);
}
async function workflowFiles(project, request) {
  const { own, files } = project;
  const { app, learned, style, path } = request;
  const template = await readTemplate(request.templates, app ? "workflow-app.yml" : "workflow.yml");
  const setUp = { ...learned, checkout: {} };
  if (files.has(".gitmodules")) setUp.checkout.submodules = "recursive";
  if (/^[^#\n]*\sfilter=lfs/m.test(await files.read(".gitattributes"))) setUp.checkout.lfs = true;
  const fresh = fillTemplate(template, request);
  const old = own && parseYaml(own).document;
  const oldWork = old && ralphJobs(old).find(({ works }) => works);
  for (const work2 of ralphJobs(fresh).filter(({ works }) => works)) {
    if (oldWork) copySetUp({ document: old, work: oldWork }, fresh, work2);
    if (learned.runsOn) work2.job.set("runs-on", learned.runsOn);
    updateWorkJob(fresh, work2, setUp);
  }
  const text2 = printYaml(fresh, style);
  if (own?.path !== path || usesApp(project) !== app)
    return [{ path, text: text2, update: void 0 }, ...app ? [] : [await scheduleFile(project, request, fresh, [])]];
  const { document } = parseYaml(own);
  const changes = updateWorkflow(document, fillTemplate(template, request), request);
  const work = ralphJobs(document).find(({ works }) => works);
  if (work) changes.push(...updateWorkJob(document, work, setUp));
  const isCalled = !app && document.hasIn(["on", "workflow_call"]) && (project.schedule || !files.has(schedulePathFor(path)));
  const crons = isCalled ? takeSchedule(document) : [];
  if (crons.length > 0) changes.push("the schedule, which now has a file of its own");
  const workflow = { path, text: text2, update: updated(own, document, changes, style) };
  return isCalled ? [workflow, await scheduleFile(project, request, document, crons)] : [workflow];
}
async function scheduleFile({ schedule }, { templates, path: calledPath, style }, called, crons) {
  const fresh = fillSchedule(await readTemplate(templates, "workflow-schedule.yml"), calledPath, crons);
  grantPermissions(fresh, "sweep", called);
  const text2 = printYaml(fresh, style);
  const call = schedule && callOf(schedule, calledPath);
  if (!call) return { path: schedulePathFor(calledPath), text: text2, update: void 0 };
  const { document } = parseYaml(schedule);
  const changes = [...addCrons(document, crons), ...grantPermissions(document, call.id, called)];
  return { path: schedule.path, text: text2, update: updated(schedule, document, changes, style) };
}
function updated(source, document, changes, style) {
  return { text: changes.length > 0 ? printYaml(document, style) : decode(source), changes };
}
async function readTemplate(folder, name) {
  return (await readFile(join2(folder, name), "utf8")).replaceAll("\r\n", "\n");
}

// src/setup/scaffold.ts
var import_yaml14 = __toESM(require_dist(), 1);

// src/setup/agents-used.ts
function agentsUsed(settings) {
  const all = settings.rules.hats.flatMap(({ key }) => alternativesOf(cliOfHat(settings, key))).map((cli) => namedCli(cli) ?? cli);
  return [...new Map(all.map((own) => [`${own.backend ?? "auto"} ${own.command}`, own])).values()];
}
function keysOf(cli) {
  return [...new Set((isChosen(cli) ? [cli.backend] : DETECTED).flatMap((name) => BACKENDS[name].keys))];
}

// src/setup/config-file.ts
var import_yaml8 = __toESM(require_dist(), 1);

// node_modules/@actions/expressions/dist/ast.js
var Expr = class {
};
var Literal = class extends Expr {
  constructor(literal2, token) {
    super();
    this.literal = literal2;
    this.token = token;
  }
  accept(v) {
    return v.visitLiteral(this);
  }
};
var Unary = class extends Expr {
  constructor(operator, expr) {
    super();
    this.operator = operator;
    this.expr = expr;
  }
  accept(v) {
    return v.visitUnary(this);
  }
};
var FunctionCall = class extends Expr {
  constructor(functionName, args) {
    super();
    this.functionName = functionName;
    this.args = args;
  }
  accept(v) {
    return v.visitFunctionCall(this);
  }
};
var Binary = class extends Expr {
  constructor(left, operator, right) {
    super();
    this.left = left;
    this.operator = operator;
    this.right = right;
  }
  accept(v) {
    return v.visitBinary(this);
  }
};
var Logical = class extends Expr {
  constructor(operator, args) {
    super();
    this.operator = operator;
    this.args = args;
  }
  accept(v) {
    return v.visitLogical(this);
  }
};
var Grouping = class extends Expr {
  constructor(group) {
    super();
    this.group = group;
  }
  accept(v) {
    return v.visitGrouping(this);
  }
};
var ContextAccess = class extends Expr {
  constructor(name) {
    super();
    this.name = name;
  }
  accept(v) {
    return v.visitContextAccess(this);
  }
};
var IndexAccess = class extends Expr {
  constructor(expr, index) {
    super();
    this.expr = expr;
    this.index = index;
  }
  accept(v) {
    return v.visitIndexAccess(this);
  }
};
var Star = class extends Expr {
  accept() {
    throw new Error("Method not implemented.");
  }
};

// node_modules/@actions/expressions/dist/data/expressiondata.js
var Kind;
(function(Kind2) {
  Kind2[Kind2["String"] = 0] = "String";
  Kind2[Kind2["Array"] = 1] = "Array";
  Kind2[Kind2["Dictionary"] = 2] = "Dictionary";
  Kind2[Kind2["Boolean"] = 3] = "Boolean";
  Kind2[Kind2["Number"] = 4] = "Number";
  Kind2[Kind2["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
  Kind2[Kind2["Null"] = 6] = "Null";
})(Kind || (Kind = {}));
function kindStr(k) {
  switch (k) {
    case Kind.Array:
      return "Array";
    case Kind.Boolean:
      return "Boolean";
    case Kind.Null:
      return "Null";
    case Kind.Number:
      return "Number";
    case Kind.Dictionary:
      return "Object";
    case Kind.String:
      return "String";
  }
  return "unknown";
}

// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
  constructor(...pairs) {
    this.keys = [];
    this.v = [];
    this.indexMap = {};
    this.kind = Kind.Dictionary;
    this.primitive = false;
    for (const p of pairs) {
      this.add(p.key, p.value);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(key, value) {
    if (key.toLowerCase() in this.indexMap) {
      return;
    }
    this.keys.push(key);
    this.v.push(value);
    this.indexMap[key.toLowerCase()] = this.v.length - 1;
  }
  get(key) {
    const index = this.indexMap[key.toLowerCase()];
    if (index === void 0) {
      return void 0;
    }
    return this.v[index];
  }
  values() {
    return this.v;
  }
  pairs() {
    const result = [];
    for (const key of this.keys) {
      result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
    }
    return result;
  }
};

// node_modules/@actions/expressions/dist/data/index.js
var data_exports = {};
__export(data_exports, {
  Array: () => Array2,
  BooleanData: () => BooleanData,
  Dictionary: () => Dictionary,
  Kind: () => Kind,
  Null: () => Null,
  NumberData: () => NumberData,
  StringData: () => StringData,
  replacer: () => replacer,
  reviver: () => reviver
});

// node_modules/@actions/expressions/dist/data/array.js
var Array2 = class {
  constructor(...data) {
    this.v = [];
    this.kind = Kind.Array;
    this.primitive = false;
    for (const d of data) {
      this.add(d);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(value) {
    this.v.push(value);
  }
  get(index) {
    return this.v[index];
  }
  values() {
    return this.v;
  }
};

// node_modules/@actions/expressions/dist/data/boolean.js
var BooleanData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Boolean;
    this.primitive = true;
  }
  coerceString() {
    if (this.value) {
      return "true";
    }
    return "false";
  }
  number() {
    if (this.value) {
      return 1;
    }
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/null.js
var Null = class {
  constructor() {
    this.kind = Kind.Null;
    this.primitive = true;
  }
  coerceString() {
    return "";
  }
  number() {
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/number.js
var NumberData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Number;
    this.primitive = true;
  }
  coerceString() {
    if (this.value === 0) {
      return "0";
    }
    return (+this.value.toFixed(15)).toString();
  }
  number() {
    return this.value;
  }
};

// node_modules/@actions/expressions/dist/data/string.js
var StringData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.String;
    this.primitive = true;
  }
  coerceString() {
    return this.value;
  }
  number() {
    return Number(this.value);
  }
};

// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
  if (value instanceof Null) {
    return null;
  }
  if (value instanceof BooleanData) {
    return value.value;
  }
  if (value instanceof NumberData) {
    return value.number();
  }
  if (value instanceof StringData) {
    return value.coerceString();
  }
  if (value instanceof Array2) {
    return value.values();
  }
  if (value instanceof Dictionary) {
    const pairs = value.pairs();
    const r = {};
    for (const p of pairs) {
      r[p.key] = p.value;
    }
    return r;
  }
  return value;
}

// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
  if (val === null) {
    return new Null();
  }
  if (typeof val === "string") {
    return new StringData(val);
  }
  if (typeof val === "number") {
    return new NumberData(val);
  }
  if (typeof val === "boolean") {
    return new BooleanData(val);
  }
  if (Array.isArray(val)) {
    return new Array2(...val);
  }
  if (typeof val === "object") {
    return new Dictionary(...Object.keys(val).map((k) => ({
      key: k,
      value: val[k]
    })));
  }
  return val;
}

// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array2 {
};

// node_modules/@actions/expressions/dist/lexer.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["UNKNOWN"] = 0] = "UNKNOWN";
  TokenType2[TokenType2["LEFT_PAREN"] = 1] = "LEFT_PAREN";
  TokenType2[TokenType2["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
  TokenType2[TokenType2["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["DOT"] = 6] = "DOT";
  TokenType2[TokenType2["BANG"] = 7] = "BANG";
  TokenType2[TokenType2["BANG_EQUAL"] = 8] = "BANG_EQUAL";
  TokenType2[TokenType2["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
  TokenType2[TokenType2["GREATER"] = 10] = "GREATER";
  TokenType2[TokenType2["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
  TokenType2[TokenType2["LESS"] = 12] = "LESS";
  TokenType2[TokenType2["LESS_EQUAL"] = 13] = "LESS_EQUAL";
  TokenType2[TokenType2["AND"] = 14] = "AND";
  TokenType2[TokenType2["OR"] = 15] = "OR";
  TokenType2[TokenType2["STAR"] = 16] = "STAR";
  TokenType2[TokenType2["NUMBER"] = 17] = "NUMBER";
  TokenType2[TokenType2["STRING"] = 18] = "STRING";
  TokenType2[TokenType2["IDENTIFIER"] = 19] = "IDENTIFIER";
  TokenType2[TokenType2["TRUE"] = 20] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 21] = "FALSE";
  TokenType2[TokenType2["NULL"] = 22] = "NULL";
  TokenType2[TokenType2["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
  switch (tok.type) {
    case TokenType.EOF:
      return "EOF";
    case TokenType.NUMBER:
      return tok.lexeme;
    case TokenType.STRING:
      return tok.value.toString();
    default:
      return tok.lexeme;
  }
}
var Lexer = class {
  constructor(input) {
    this.input = input;
    this.start = 0;
    this.offset = 0;
    this.line = 0;
    this.lastLineOffset = 0;
    this.tokens = [];
  }
  lex() {
    if (this.input.length > MAX_EXPRESSION_LENGTH) {
      throw new Error("ErrorExceededMaxLength");
    }
    while (!this.atEnd()) {
      this.start = this.offset;
      const c = this.next();
      switch (c) {
        case "(":
          this.addToken(TokenType.LEFT_PAREN);
          break;
        case ")":
          this.addToken(TokenType.RIGHT_PAREN);
          break;
        case "[":
          this.addToken(TokenType.LEFT_BRACKET);
          break;
        case "]":
          this.addToken(TokenType.RIGHT_BRACKET);
          break;
        case ",":
          this.addToken(TokenType.COMMA);
          break;
        case ".":
          if (this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR) {
            this.consumeNumber();
          } else {
            this.addToken(TokenType.DOT);
          }
          break;
        case "-":
        case "+":
          this.consumeNumber();
          break;
        case "!":
          this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
          break;
        case "=":
          if (!this.match("=")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.EQUAL_EQUAL);
          break;
        case "<":
          this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
          break;
        case ">":
          this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
          break;
        case "&":
          if (!this.match("&")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.AND);
          break;
        case "|":
          if (!this.match("|")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.OR);
          break;
        case "*":
          this.addToken(TokenType.STAR);
          break;
        // Ignore whitespace.
        case " ":
        case "\r":
        case "	":
          break;
        case "\n":
          ++this.line;
          this.lastLineOffset = this.offset;
          break;
        case "'":
          this.consumeString();
          break;
        default:
          switch (true) {
            case isDigit(c):
              this.consumeNumber();
              break;
            default:
              this.consumeIdentifier();
              break;
          }
      }
    }
    this.tokens.push({
      type: TokenType.EOF,
      lexeme: "",
      range: this.range()
    });
    return {
      tokens: this.tokens
    };
  }
  pos() {
    return {
      line: this.line,
      column: this.start - this.lastLineOffset
    };
  }
  endPos() {
    return {
      line: this.line,
      column: this.offset - this.lastLineOffset
    };
  }
  range() {
    return {
      start: this.pos(),
      end: this.endPos()
    };
  }
  atEnd() {
    return this.offset >= this.input.length;
  }
  peek() {
    if (this.atEnd()) {
      return "\0";
    }
    return this.input[this.offset];
  }
  peekNext() {
    if (this.offset + 1 >= this.input.length) {
      return "\0";
    }
    return this.input[this.offset + 1];
  }
  previous() {
    const l = this.tokens.length;
    if (l == 0) {
      return TokenType.EOF;
    }
    return this.tokens[l - 1].type;
  }
  next() {
    return this.input[this.offset++];
  }
  match(expected) {
    if (this.atEnd()) {
      return false;
    }
    if (this.input[this.offset] !== expected) {
      return false;
    }
    this.offset++;
    return true;
  }
  addToken(type, value) {
    this.tokens.push({
      type,
      lexeme: this.input.substring(this.start, this.offset),
      range: this.range(),
      value
    });
  }
  consumeNumber() {
    while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
      this.next();
    }
    const lexeme = this.input.substring(this.start, this.offset);
    const value = new StringData(lexeme).number();
    if (isNaN(value)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(TokenType.NUMBER, value);
  }
  consumeString() {
    while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
      if (this.peek() === "\n")
        this.line++;
      if (this.peek() === "'" && this.peekNext() === "'") {
        this.next();
      }
      this.next();
    }
    if (this.atEnd()) {
      throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.next();
    let value = this.input.substring(this.start + 1, this.offset - 1);
    value = value.replace("''", "'");
    this.addToken(TokenType.STRING, value);
  }
  consumeIdentifier() {
    while (!this.atEnd() && !isBoundary(this.peek())) {
      this.next();
    }
    let tokenType = TokenType.IDENTIFIER;
    let tokenValue = void 0;
    const lexeme = this.input.substring(this.start, this.offset);
    if (this.previous() != TokenType.DOT) {
      switch (lexeme) {
        case "true":
          tokenType = TokenType.TRUE;
          break;
        case "false":
          tokenType = TokenType.FALSE;
          break;
        case "null":
          tokenType = TokenType.NULL;
          break;
        case "NaN":
          tokenType = TokenType.NUMBER;
          tokenValue = NaN;
          break;
        case "Infinity":
          tokenType = TokenType.NUMBER;
          tokenValue = Infinity;
          break;
      }
    }
    if (!isLegalIdentifier(lexeme)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(tokenType, tokenValue);
  }
};
function isDigit(c) {
  return c >= "0" && c <= "9";
}
function isBoundary(c) {
  switch (c) {
    case "(":
    case "[":
    case ")":
    case "]":
    case ",":
    case ".":
    case "!":
    case ">":
    case "<":
    case "=":
    case "&":
    case "|":
      return true;
  }
  return /\s/.test(c);
}
function isLegalIdentifier(str) {
  if (str == "") {
    return false;
  }
  const first = str[0];
  if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
    for (const c of str.substring(1).split("")) {
      if (c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-") {
      } else {
        return false;
      }
    }
    return true;
  }
  return false;
}

// node_modules/@actions/expressions/dist/errors.js
var MAX_PARSER_DEPTH = 50;
var MAX_EXPRESSION_LENGTH = 21e3;
var ErrorType;
(function(ErrorType2) {
  ErrorType2[ErrorType2["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
  ErrorType2[ErrorType2["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
  ErrorType2[ErrorType2["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
  ErrorType2[ErrorType2["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
  ErrorType2[ErrorType2["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
  ErrorType2[ErrorType2["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
  ErrorType2[ErrorType2["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
  ErrorType2[ErrorType2["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
  ErrorType2[ErrorType2["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
  ErrorType2[ErrorType2["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
var ExpressionError = class extends Error {
  constructor(typ, tok) {
    super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
    this.typ = typ;
    this.tok = tok;
    this.pos = this.tok.range.start;
  }
};
function errorDescription(typ) {
  switch (typ) {
    case ErrorType.ErrorUnexpectedEndOfExpression:
      return "Unexpected end of expression";
    case ErrorType.ErrorUnexpectedSymbol:
      return "Unexpected symbol";
    case ErrorType.ErrorUnrecognizedNamedValue:
      return "Unrecognized named-value";
    case ErrorType.ErrorExceededMaxDepth:
      return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
    case ErrorType.ErrorExceededMaxLength:
      return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
    case ErrorType.ErrorTooFewParameters:
      return "Too few parameters supplied";
    case ErrorType.ErrorTooManyParameters:
      return "Too many parameters supplied";
    case ErrorType.ErrorEvenParameters:
      return "Even number of parameters supplied, requires an odd number of parameters";
    case ErrorType.ErrorUnrecognizedContext:
      return "Unrecognized named-value";
    case ErrorType.ErrorUnrecognizedFunction:
      return "Unrecognized function";
    default:
      return "Unknown error";
  }
}
var ExpressionEvaluationError = class extends Error {
};

// node_modules/@actions/expressions/dist/funcs/case.js
var caseFunc = {
  name: "case",
  description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
  minArgs: 3,
  maxArgs: Number.MAX_SAFE_INTEGER,
  call: (...args) => {
    for (let i = 0; i < args.length - 1; i += 2) {
      const predicate = args[i];
      if (predicate.kind !== Kind.Boolean) {
        throw new Error("case predicate must evaluate to a boolean value");
      }
      if (predicate.value) {
        return args[i + 1];
      }
    }
    return args[args.length - 1];
  }
};

// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
  switch (d.kind) {
    case Kind.Null:
      return true;
    case Kind.Boolean:
      return !d.value;
    case Kind.Number: {
      const dv = d.value;
      return dv === 0 || isNaN(dv);
    }
    case Kind.String:
      return d.value.length === 0;
  }
  return false;
}
function truthy(d) {
  return !falsy(d);
}
function coerceTypes(li, ri) {
  let lv = li;
  let rv = ri;
  if (li.kind === ri.kind) {
    return [lv, rv];
  }
  switch (li.kind) {
    // Number, String
    case Kind.Number:
      if (ri.kind === Kind.String) {
        rv = new NumberData(ri.number());
        return [lv, rv];
      }
      break;
    // String, Number
    case Kind.String:
      if (ri.kind === Kind.Number) {
        lv = new NumberData(li.number());
        return [lv, rv];
      }
      break;
    // Boolean|Null, Any
    case Kind.Null:
    case Kind.Boolean:
      lv = new NumberData(li.number());
      return coerceTypes(lv, rv);
  }
  switch (ri.kind) {
    case Kind.Null:
    case Kind.Boolean:
      rv = new NumberData(ri.number());
      return coerceTypes(lv, rv);
  }
  return [lv, rv];
}
function equals(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Null, Null
    case Kind.Null:
      return true;
    // Number, Number
    case Kind.Number: {
      const ld = lv.value;
      const rd = rv.value;
      if (isNaN(ld) || isNaN(rd)) {
        return false;
      }
      return ld == rd;
    }
    // String, String
    case Kind.String: {
      const ls = lv.value;
      const rs = rv.value;
      return toUpperSpecial(ls) === toUpperSpecial(rs);
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb == rb;
    }
    // Object, Object
    case Kind.Dictionary:
    case Kind.Array:
      return lv === rv;
  }
  return false;
}
function greaterThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf > rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls > rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb && !rb;
    }
  }
  return false;
}
function lessThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf < rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls < rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return !lb && rb;
    }
  }
  return false;
}
function toUpperSpecial(s) {
  const sb = [];
  let i = 0;
  const len = s.length;
  let found = s.indexOf("\u0131");
  while (i < len) {
    if (i < found) {
      sb.push(s.substring(i, found).toUpperCase());
      i = found;
    } else if (i == found) {
      sb.push(s.substring(i, i + 1));
      i += 1;
      found = s.indexOf("\u0131", i);
    } else {
      sb.push(s.substring(i).toUpperCase());
      break;
    }
  }
  return sb.join("");
}

// node_modules/@actions/expressions/dist/funcs/contains.js
var contains = {
  name: "contains",
  description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    const right = args[1];
    if (left.primitive) {
      const ls = left.coerceString();
      if (right.primitive) {
        const rs = right.coerceString();
        return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
      }
    } else if (left.kind === Kind.Array) {
      const la = left;
      if (la.values().length === 0) {
        return new BooleanData(false);
      }
      for (const v of la.values()) {
        if (equals(right, v)) {
          return new BooleanData(true);
        }
      }
    }
    return new BooleanData(false);
  }
};

// node_modules/@actions/expressions/dist/funcs/endswith.js
var endswith = {
  name: "endsWith",
  description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.endsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/format.js
var format = {
  name: "format",
  description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
  minArgs: 1,
  maxArgs: 255,
  call: (...args) => {
    const fs = args[0].coerceString();
    const result = [];
    let index = 0;
    while (index < fs.length) {
      const lbrace = fs.indexOf("{", index);
      const rbrace = fs.indexOf("}", index);
      if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
        if (safeCharAt(fs, lbrace + 1) === "{") {
          result.push(fs.substr(index, lbrace - index + 1));
          index = lbrace + 2;
          continue;
        }
        if (rbrace > lbrace + 1) {
          const argIndex = readArgIndex(fs, lbrace + 1);
          if (argIndex.success) {
            if (1 + argIndex.result > args.length - 1) {
              throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
            }
            if (lbrace > index) {
              result.push(fs.substr(index, lbrace - index));
            }
            result.push(`${args[1 + argIndex.result].coerceString()}`);
            index = rbrace + 1;
            continue;
          }
        }
        throw new Error(`The following format string is invalid: ${fs}`);
      } else if (rbrace >= 0) {
        if (safeCharAt(fs, rbrace + 1) === "}") {
          result.push(fs.substr(index, rbrace - index + 1));
          index = rbrace + 2;
        } else {
          throw new Error(`The following format string is invalid: ${fs}`);
        }
      } else {
        result.push(fs.substr(index));
        break;
      }
    }
    return new StringData(result.join(""));
  }
};
function safeCharAt(string2, index) {
  if (string2.length > index) {
    return string2[index];
  }
  return "\0";
}
function readArgIndex(string2, startIndex) {
  let length = 0;
  for (; ; ) {
    const nextChar = safeCharAt(string2, startIndex + length);
    if (nextChar >= "0" && nextChar <= "9") {
      length++;
    } else {
      break;
    }
  }
  if (length < 1) {
    return {
      success: false
    };
  }
  const endIndex = startIndex + length - 1;
  const result = parseInt(string2.substr(startIndex, length));
  return {
    success: !isNaN(result),
    result,
    endIndex
  };
}

// node_modules/@actions/expressions/dist/funcs/fromjson.js
var fromjson = {
  name: "fromJson",
  description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    const input = args[0];
    const is = input.coerceString();
    if (is.trim() === "") {
      throw new Error("empty input");
    }
    try {
      return JSON.parse(is, reviver);
    } catch (e) {
      throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
    }
  }
};

// node_modules/@actions/expressions/dist/funcs/join.js
var join3 = {
  name: "join",
  description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
  minArgs: 1,
  maxArgs: 2,
  call: (...args) => {
    if (args[0].primitive) {
      return new StringData(args[0].coerceString());
    }
    if (args[0].kind === Kind.Array) {
      let separator = ",";
      if (args.length > 1 && args[1].primitive) {
        separator = args[1].coerceString();
      }
      return new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
    }
    return new StringData("");
  }
};

// node_modules/@actions/expressions/dist/funcs/startswith.js
var startswith = {
  name: "startsWith",
  description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.startsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/tojson.js
var tojson = {
  name: "toJson",
  description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    return new StringData(JSON.stringify(args[0], replacer, "  "));
  }
};

// node_modules/@actions/expressions/dist/funcs.js
var wellKnownFunctions = {
  case: caseFunc,
  contains,
  endswith,
  format,
  fromjson,
  join: join3,
  startswith,
  tojson
};
function validateFunction(context, identifier, argCount) {
  const name = identifier.lexeme.toLowerCase();
  let f;
  f = wellKnownFunctions[name];
  if (!f) {
    f = context.extensionFunctions.get(name);
    if (!f) {
      if (!context.allowUnknownKeywords) {
        throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
      }
      return;
    }
  }
  if (argCount < f.minArgs) {
    throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
  }
  if (argCount > f.maxArgs) {
    throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
  }
  if (name === "case" && argCount % 2 === 0) {
    throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
  }
}

// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
  constructor(star, idx) {
    this.star = star;
    if (!idx) {
      return;
    }
    if (!star) {
      if (idx.primitive) {
        this.str = idx.coerceString();
      }
      let f = idx.number();
      if (!isNaN(f) && isFinite(f) && f >= 0) {
        f = Math.floor(f);
        this.int = f;
      }
    }
  }
};

// node_modules/@actions/expressions/dist/evaluator.js
var Evaluator = class {
  /**
   * Creates a new evaluator
   * @param n Parsed expression to evaluate
   * @param context Context data to use
   * @param functions Optional map of function implementations. If given, these will be preferred over the built-in functions.
   */
  constructor(n, context, functions) {
    this.n = n;
    this.context = context;
    this.functions = functions;
  }
  evaluate() {
    return this.eval(this.n);
  }
  eval(n) {
    return n.accept(this);
  }
  visitLiteral(literal2) {
    return literal2.literal;
  }
  visitUnary(unary) {
    const r = this.eval(unary.expr);
    if (unary.operator.type === TokenType.BANG) {
      return new BooleanData(falsy(r));
    }
    throw new Error(`unknown unary operator: ${unary.operator.lexeme}`);
  }
  visitBinary(binary) {
    const left = this.eval(binary.left);
    const right = this.eval(binary.right);
    switch (binary.operator.type) {
      case TokenType.EQUAL_EQUAL:
        return new BooleanData(equals(left, right));
      case TokenType.BANG_EQUAL:
        return new BooleanData(!equals(left, right));
      case TokenType.GREATER:
        return new BooleanData(greaterThan(left, right));
      case TokenType.GREATER_EQUAL:
        return new BooleanData(equals(left, right) || greaterThan(left, right));
      case TokenType.LESS:
        return new BooleanData(lessThan(left, right));
      case TokenType.LESS_EQUAL:
        return new BooleanData(equals(left, right) || lessThan(left, right));
    }
    throw new Error(`unknown binary operator: ${binary.operator.lexeme}`);
  }
  visitLogical(logical) {
    let result;
    for (const arg of logical.args) {
      result = this.eval(arg);
      if (logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) {
        break;
      }
    }
    return result;
  }
  visitGrouping(grouping) {
    return this.eval(grouping.group);
  }
  visitContextAccess(contextAccess) {
    const r = this.context.get(contextAccess.name.lexeme);
    return r;
  }
  visitIndexAccess(ia) {
    let idx;
    if (ia.index instanceof Star) {
      idx = new idxHelper(true, void 0);
    } else {
      let idxResult;
      try {
        idxResult = this.eval(ia.index);
      } catch (e) {
        throw new Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
      }
      idx = new idxHelper(false, idxResult);
    }
    const objResult = this.eval(ia.expr);
    let result;
    switch (objResult.kind) {
      case Kind.Array: {
        const tobjResult = objResult;
        if (tobjResult instanceof FilteredArray) {
          result = filteredArrayAccess(tobjResult, idx);
        } else {
          result = arrayAccess(tobjResult, idx);
        }
        break;
      }
      case Kind.Dictionary: {
        const tobjResult = objResult;
        result = objectAccess(tobjResult, idx);
        break;
      }
      default:
        if (idx.star) {
          result = new FilteredArray();
        } else {
          result = new Null();
        }
    }
    return result;
  }
  visitFunctionCall(functionCall) {
    const args = functionCall.args.map((arg) => this.eval(arg));
    const functionName = functionCall.functionName.lexeme.toLowerCase();
    const f = this.functions?.get(functionName) || wellKnownFunctions[functionName];
    return f.call(...args);
  }
};
function filteredArrayAccess(fa, idx) {
  const result = new FilteredArray();
  for (const item of fa.values()) {
    switch (item.kind) {
      case Kind.Dictionary: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.str !== void 0) {
          const v = ti.get(idx.str);
          if (v !== void 0) {
            result.add(v);
          }
        }
        break;
      }
      case Kind.Array: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.int !== void 0 && idx.int < ti.values().length) {
          result.add(ti.get(idx.int));
        }
        break;
      }
    }
  }
  return result;
}
function arrayAccess(a, idx) {
  if (idx.star) {
    const fa = new FilteredArray();
    for (const item of a.values()) {
      fa.add(item);
    }
    return fa;
  }
  if (idx.int !== void 0 && idx.int < a.values().length) {
    return a.get(idx.int);
  }
  return new Null();
}
function objectAccess(obj, idx) {
  if (idx.star) {
    const fa = new FilteredArray(...obj.values());
    return fa;
  }
  if (idx.str !== void 0) {
    const r = obj.get(idx.str);
    if (r !== void 0) {
      return r;
    }
  }
  return new Null();
}

// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
  /**
   * Constructs a new parser for the given tokens
   *
   * @param tokens Tokens to build a parse tree from
   * @param extensionContexts Available context names
   * @param extensionFunctions Available functions (beyond the built-in ones)
   */
  constructor(tokens, extensionContexts, extensionFunctions) {
    this.tokens = tokens;
    this.offset = 0;
    this.depth = 0;
    this.extContexts = /* @__PURE__ */ new Map();
    this.extFuncs = /* @__PURE__ */ new Map();
    for (const contextName of extensionContexts) {
      this.extContexts.set(contextName.toLowerCase(), true);
    }
    for (const { name, func } of extensionFunctions.map((x) => ({
      name: x.name,
      func: x
    }))) {
      this.extFuncs.set(name.toLowerCase(), func);
    }
    this.context = {
      allowUnknownKeywords: false,
      extensionContexts: this.extContexts,
      extensionFunctions: this.extFuncs
    };
  }
  parse() {
    let result;
    if (this.atEnd()) {
      return result;
    }
    result = this.expression();
    if (!this.atEnd()) {
      throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    return result;
  }
  expression() {
    this.incrDepth();
    try {
      return this.logicalOr();
    } finally {
      this.decrDepth();
    }
  }
  logicalOr() {
    let expr = this.logicalAnd();
    if (this.check(TokenType.OR)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.OR)) {
          const right = this.logicalAnd();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  logicalAnd() {
    let expr = this.equality();
    if (this.check(TokenType.AND)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.AND)) {
          const right = this.equality();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  equality() {
    let expr = this.comparison();
    while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
      const operator = this.previous();
      const right = this.comparison();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  comparison() {
    let expr = this.unary();
    while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
      const operator = this.previous();
      const right = this.unary();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  unary() {
    if (this.match(TokenType.BANG)) {
      this.incrDepth();
      const operator = this.previous();
      const unary = this.unary();
      try {
        return new Unary(operator, unary);
      } finally {
        this.decrDepth();
      }
    }
    return this.index();
  }
  index() {
    let expr = this.call();
    let depthIncreased = 0;
    if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
      let cont = true;
      while (cont) {
        switch (true) {
          case this.match(TokenType.LEFT_BRACKET): {
            let indexExpr;
            if (this.match(TokenType.STAR)) {
              indexExpr = new Star();
            } else {
              indexExpr = this.expression();
            }
            this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
            this.incrDepth();
            depthIncreased++;
            expr = new IndexAccess(expr, indexExpr);
            break;
          }
          case this.match(TokenType.DOT):
            this.incrDepth();
            depthIncreased++;
            if (this.match(TokenType.IDENTIFIER)) {
              const property = this.previous();
              expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
            } else if (this.match(TokenType.STAR)) {
              expr = new IndexAccess(expr, new Star());
            } else {
              throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
            }
            break;
          default:
            cont = false;
        }
      }
    }
    for (let i = 0; i < depthIncreased; i++) {
      this.decrDepth();
    }
    return expr;
  }
  call() {
    if (!this.check(TokenType.IDENTIFIER)) {
      return this.primary();
    }
    const identifier = this.next();
    if (!this.match(TokenType.LEFT_PAREN)) {
      if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
        throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
      }
      return new ContextAccess(identifier);
    }
    const args = [];
    while (!this.match(TokenType.RIGHT_PAREN)) {
      const aexp = this.expression();
      args.push(aexp);
      if (!this.check(TokenType.RIGHT_PAREN)) {
        this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
      }
    }
    validateFunction(this.context, identifier, args.length);
    return new FunctionCall(identifier, args);
  }
  primary() {
    switch (true) {
      case this.match(TokenType.FALSE):
        return new Literal(new BooleanData(false), this.previous());
      case this.match(TokenType.TRUE):
        return new Literal(new BooleanData(true), this.previous());
      case this.match(TokenType.NULL):
        return new Literal(new Null(), this.previous());
      case this.match(TokenType.NUMBER):
        return new Literal(new NumberData(this.previous().value), this.previous());
      case this.match(TokenType.STRING):
        return new Literal(new StringData(this.previous().value), this.previous());
      case this.match(TokenType.LEFT_PAREN): {
        const expr = this.expression();
        if (this.atEnd()) {
          throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
        }
        this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
        return new Grouping(expr);
      }
      case this.atEnd():
        throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
    }
    throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
  }
  // match consumes the next token if it matches any of the given types
  match(...tokenTypes) {
    for (const tokenType of tokenTypes) {
      if (this.check(tokenType)) {
        this.next();
        return true;
      }
    }
    return false;
  }
  // check peeks whether the next token is of the given type
  check(tokenType) {
    if (this.atEnd()) {
      return false;
    }
    return this.peek().type == tokenType;
  }
  // atEnd peeks whether the next token is EOF
  atEnd() {
    return this.peek().type == TokenType.EOF;
  }
  next() {
    if (!this.atEnd()) {
      this.offset++;
    }
    return this.previous();
  }
  peek() {
    return this.tokens[this.offset];
  }
  // previous returns the previous token
  previous() {
    return this.tokens[this.offset - 1];
  }
  // consume attempts to consume the next token if it matches the given type. It returns an error of
  // the given ParseErrorKind otherwise.
  consume(tokenType, errorType) {
    if (this.check(tokenType)) {
      this.next();
      return;
    }
    throw this.buildError(errorType, this.peek());
  }
  incrDepth() {
    this.depth++;
    if (this.depth > MAX_PARSER_DEPTH) {
      throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
    }
  }
  decrDepth() {
    this.depth--;
  }
  buildError(errType, token) {
    return new ExpressionError(errType, token);
  }
};

// src/setup/ci/expressions.ts
var UNKNOWN = "RALPH_UNKNOWN_VALUE";
var SECRET = "RALPH_SECRET_VALUE";
var CONTEXT_NAMES = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
var FOR_CONDITIONS_ONLY = /^github\.(ref|ref_name|head_ref|actor|event\.pull_request[\w.]+)( *\|\|.*)?$/;
function isKnown(text2) {
  return !text2.includes(UNKNOWN) && !text2.includes(SECRET) && !text2.includes("${{");
}
function interpolate(text2, contexts) {
  return text2.replace(/\$\{\{(.*?)\}\}/gs, (_, expression) => {
    const value = evaluateText(expression, contexts);
    if (value instanceof Object || FOR_CONDITIONS_ONLY.test(expression.trim())) return UNKNOWN;
    if (value !== void 0) return String(value ?? "");
    const names = /\bsecrets\s*(?:\.|\[')(\w+)/i.exec(expression)?.[1];
    if (names) return `${SECRET}_${names.toUpperCase()}`;
    return /\bgithub\.token\b/.test(expression) ? `${SECRET}_GITHUB_TOKEN` : UNKNOWN;
  });
}
function interpolateAll(values, contexts) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, interpolate(value, contexts)]));
}
function resolve(value, contexts) {
  if (typeof value !== "string") return value;
  const whole = /^\s*\$\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(value)?.[1];
  return whole === void 0 ? interpolate(value, contexts) : evaluateText(whole, contexts);
}
function holds(condition, contexts) {
  if (condition.trim() === "") return true;
  const value = evaluateText(condition.replace(/\$\{\{|\}\}/g, ""), contexts);
  return value === void 0 ? void 0 : Boolean(value);
}
function evaluateText(expression, contexts) {
  const plain = expression.replace(/\b(success|always)\(\s*\)/gi, "true").replace(/\b(failure|cancelled)\(\s*\)/gi, "false").replace(/\bsteps\.[\w-]+\.outputs\.cache-hit\b/g, "''").replace(/\bhashFiles\([^)]*\)/gi, "steps.hash");
  try {
    return evaluate(new Parser(new Lexer(plain).lex().tokens, CONTEXT_NAMES, []).parse(), contexts);
  } catch {
    return void 0;
  }
}
function evaluate(expr, contexts) {
  if (expr instanceof Grouping) return evaluate(expr.group, contexts);
  if (expr instanceof Unary) {
    const value2 = evaluate(expr.expr, contexts);
    return value2 === void 0 ? void 0 : !value2;
  }
  if (expr instanceof Logical) {
    const settling = expr.operator.lexeme === "||";
    const values = expr.args.map((operand) => evaluate(operand, contexts));
    const settled = values.findIndex((value2) => value2 !== void 0 && Boolean(value2) === settling);
    if (settled >= 0) return values[settled];
    return values.includes(void 0) ? void 0 : values.at(-1);
  }
  if (!pathsIn(expr).every((path) => isKnownPath(path, contexts))) return void 0;
  const result = new Evaluator(expr, JSON.parse(JSON.stringify(contexts), data_exports.reviver)).evaluate();
  const value = JSON.parse(JSON.stringify(result, data_exports.replacer));
  const isPassedOn = expr instanceof IndexAccess;
  const usesPlaceholder = pathsIn(expr).some((path) => !isKnown(String(lookUp(path, contexts))));
  return usesPlaceholder && !isPassedOn ? void 0 : value;
}
function pathsIn(expr) {
  if (expr instanceof ContextAccess) return [[expr.name.lexeme.toLowerCase()]];
  if (expr instanceof IndexAccess) {
    const paths = pathsIn(expr.expr);
    const isChain = expr.expr instanceof ContextAccess || expr.expr instanceof IndexAccess;
    if (!(isChain && expr.index instanceof Literal)) return [...paths, ...pathsIn(expr.index)];
    const name = expr.index.literal.coerceString();
    return paths.map((path) => [...path, name]);
  }
  if (expr instanceof Binary) return [expr.left, expr.right].flatMap(pathsIn);
  if (expr instanceof FunctionCall || expr instanceof Logical) return expr.args.flatMap(pathsIn);
  if (expr instanceof Unary) return pathsIn(expr.expr);
  return expr instanceof Grouping ? pathsIn(expr.group) : [];
}
function isKnownPath(path, contexts) {
  return lookUp(path[0] === "github" || path[0] === "runner" ? path : path.slice(0, 1), contexts) !== void 0;
}
function lookUp(path, contexts) {
  let value = contexts;
  for (const name of path) if (!Array.isArray(value)) value = isRecord(value) ? value[name] : void 0;
  return value;
}

// src/setup/ci/services.ts
var USUAL_PORTS = [
  [/postg|pgvector|timescale/, 5432],
  [/mysql|mariadb/, 3306],
  [/redis|valkey/, 6379],
  [/mongo/, 27017],
  [/memcached/, 11211],
  [/rabbitmq/, 5672],
  [/elasticsearch|opensearch/, 9200]
];
function readServices(written, contexts) {
  const services = {};
  for (const [name, { image, env, ports, options, command, credentials }] of Object.entries(written)) {
    const service = { image: interpolate(image, contexts) };
    if (service.image === "") continue;
    if (credentials) return void 0;
    const listed = ports.map((port) => interpolate(port, contexts).replace(/^(\d+)(\/tcp)?$/, "$1:$1"));
    const usual = USUAL_PORTS.flatMap(([kind, port]) => kind.test(service.image) ? `${port}:${port}` : []);
    if (Object.keys(env).length > 0) service.env = interpolateAll(env, contexts);
    if (listed.length + usual.length > 0) service.ports = listed.length > 0 ? listed : usual;
    if (options)
      service.options = interpolate(options, contexts).trim().replace(/\s*\n\s*/g, " ");
    if (command) service.command = interpolate(command, contexts);
    services[name] = service;
  }
  return isKnown(JSON.stringify(services)) ? services : void 0;
}
function publishedPorts(services) {
  const mappings = Object.values(services).flatMap(({ ports = [] }) => ports);
  return [...new Set(mappings.map((mapping) => Number(mapping.split(":").at(-2))).filter((port) => port > 0))];
}
function jobContext(services) {
  const portsOf = ({ ports = [] }) => Object.fromEntries(ports.map((mapping) => mapping.replace("/tcp", "").split(":").slice(-2).reverse()));
  const entries = Object.entries(services).map(([name, service]) => [name, { ports: portsOf(service) }]);
  return { status: "success", services: Object.fromEntries(entries) };
}
function onLocalhost(env, services) {
  const rehosted = Object.entries(env).map(([name, value]) => {
    if (/HOST|SERVER|ADDR/i.test(name) && services.includes(value.replace(/:\d+$/, "")))
      return [name, value.replace(/^[^:]+/, "localhost")];
    const inUrl = /(?<=:\/\/|@)[\w-]+(?=:\d|\/|$)/g;
    return [name, value.replace(inUrl, (host) => services.includes(host) ? "localhost" : host)];
  });
  return Object.fromEntries(rehosted);
}

// src/setup/config-file.ts
var MAX_LEFT_LISTED = 15;
var MUTATION_MINUTES = 5;
var yaml = (value) => (0, import_yaml8.stringify)(value, { lineWidth: 0 }).trimEnd();
var commented = (value) => yaml(value).replace(/^/gm, "# ");
function configText(learned, defaults2, app, style) {
  const { story_usd, daily_usd } = defaults2.budget;
  const sections = [
    ["# Ralph reads this file from the default branch. Every key is optional, and `ralph doctor` checks them."],
    app ? ["# To inherit your organisation's defaults, from its .github repository:", "# _extends: .github"] : [],
    ["# The agent. Without this, it is the one whose key is set.", commented({ cli: { backend: "claude" } })],
    ["# The most to spend, in dollars.", commented({ budget: { story_usd, daily_usd } })],
    [
      "# Stories are built on blockers that are not merged yet, and one agent call looks over a batch before any is built.",
      yaml({ backlog: { stack_depth: 4, max_open_pull_requests: 20, triage: true } })
    ],
    pullRequestSection(learned),
    [
      "# Minutes to spend on finding the changes that no test notices. `demo` adds a before and after to pull requests.",
      yaml({ evidence: { mutation_minutes: MUTATION_MINUTES } })
    ],
    sandboxSection(learned),
    setupSection(learned),
    leftSection(learned.left),
    // Last, because releases of Prettier disagree about comments at the end of a file.
    gatesSection(learned)
  ];
  return printYaml((0, import_yaml8.parseDocument)(`${sections.flatMap((lines) => lines.join("\n") || []).join("\n\n")}
`), style);
}
function pullRequestSection({ signsOff }) {
  const offered = [
    "merge: squash # merge once CI is green",
    "trust_local_gates: true # for a repository with no CI: go by the gates alone"
  ];
  if (!signsOff) return ["# pull_request:", ...offered.map((line) => `#   ${line}`)];
  return [
    "pull_request:",
    ...offered.map((line) => `  # ${line}`),
    "  # This repository checks for Signed-off-by. Ralph's is in its own name.",
    "  sign_off: true"
  ];
}
function sandboxSection({ env, services }) {
  const variables = Object.keys(env);
  const ports = publishedPorts(services);
  const network = ports.some((port) => port < FIRST_FREE_PORT) ? "open" : "allowlist";
  const key = (about2, value) => `# ${about2}
${yaml(value)}`.replace(/^/gm, "  ");
  const about = {
    open: `\`allowlist\` would be safer. It needs the services to be on ports from ${FIRST_FREE_PORT} up.`,
    allowlist: "Agents and gates reach only package registries, the agent's service, and what `allow_hosts` lists."
  };
  return [
    "sandbox:",
    key(about[network], { network }),
    ...ports.length > 0 ? [key("The ports of the `work` job's services.", { ports })] : [],
    ...variables.length > 0 ? [
      key("Gates and agents get these variables. Their values are in the workflow's `work` job.", {
        env: variables
      })
    ] : []
  ];
}
function setupSection({ setup, setupSources, gates }) {
  const about = "# How dependencies are installed, in the sandbox.";
  if (setup) return [`${about} From ${oneLine(setupSources.join("; "))}.`, yaml({ setup })];
  if (gates.length > 0) return [`${about} These gates need nothing.`, yaml({ setup })];
  return [about, commented({ setup: "make install" })];
}
function gatesSection({ gates, left }) {
  if (gates.length === 0 && left.some(({ kind }) => kind === "test"))
    return [
      "# None of the checks can run in the sandbox. Name any that can: Ralph commits only work that passes them.",
      yaml({ gates: [] })
    ];
  if (gates.length === 0) {
    return [
      "# No gates were detected. Name the commands that prove a change is good: Ralph commits only work that passes them.",
      commented({ gates: [{ name: "test", command: "make test" }] })
    ];
  }
  const items = gates.map(
    ({ source, ...gate }) => `# From ${oneLine(source)}.
${yaml([gate])}`.replace(/^(?=.)/gm, "  ")
  );
  return ["# Ralph runs these itself, and commits only work that passes them all.", "gates:", ...items];
}
function leftSection(left) {
  if (left.length === 0) return [];
  const more = left.length - MAX_LEFT_LISTED;
  return [
    "# These checks are left to CI, which must still pass before a pull request is ready.",
    ...left.slice(0, MAX_LEFT_LISTED).map((one) => `# - ${describeLeft(one)}`),
    ...more > 0 ? [`# - and ${more} more`] : []
  ];
}
function describeLeft({ what, why, source }) {
  const shown = firstLine(what.replace(new RegExp(`${UNKNOWN}|${SECRET}\\w*`, "g"), "\u2026"), 60);
  return oneLine(`\`${shown}\` ${why} (${source}).`);
}
function oneLine(text2) {
  return text2.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

// src/setup/formatter-settings.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string2, ptr) {
  let lines = string2.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string2, line, column) {
  let lines = string2.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit2(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit2(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit2(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit2(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit2(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit2(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse3(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/setup/formatter-settings.ts
var import_yaml9 = __toESM(require_dist(), 1);
var SETTINGS_FILE = /^(\.config\/)?(\.prettierrc(\.\w+)?|prettier\.config\.\w+|\.?oxfmt(rc|\.config)\.\w+)$/;
var OTHER_SETTINGS = /^(\.?dprint\.jsonc?|biome\.jsonc?|\.?yamlfmt(\.ya?ml)?|\.yamllint.*)$/;
var SCRIPT = /\.[cm]?[jt]s$/;
var MAX_SAMPLES = 10;
var optionsSchema = object({
  singleQuote: orAbsent(boolean()),
  tabWidth: orAbsent(number().int().min(2).max(8)),
  printWidth: orAbsent(number()),
  endOfLine: orAbsent(string()),
  proseWrap: orAbsent(string())
});
var overrideSchema = object({
  files: list(string()),
  excludeFiles: list(string()).default([]),
  options: optionsSchema
});
var settingsSchema = optionsSchema.extend({ overrides: array(overrideSchema).catch([]) });
async function yamlStyleFor(root, path) {
  const prettier = await prettierOptions(root, path);
  const own = prettier ?? await denoOptions(root);
  const editor = editorOptions(await root.read(".editorconfig"), path);
  const hasSettings = root.paths.some((name) => SETTINGS_FILE.test(name) || OTHER_SETTINGS.test(name));
  const isShared = /"prettier"\s*:\s*"[@.a-z]/.test(await root.read("package.json"));
  const seen = !own && (hasSettings || isShared) ? await optionsSeen(root) : {};
  const options = Object.assign({}, ...[editor, seen, own ?? {}].map(withoutUndefined));
  const { singleQuote = false, tabWidth = 2, printWidth = 80, endOfLine, proseWrap } = options;
  const lintSettings = await root.readAll([".pre-commit-config.yaml", ...workflowPaths(root)]);
  return {
    indent: tabWidth,
    singleQuote,
    crlf: endOfLine === "crlf",
    width: printWidth,
    wrapsText: proseWrap === "always",
    yamllint: root.names.some((name) => name.startsWith(".yamllint")) || lintSettings.includes("yamllint")
  };
}
async function prettierOptions(root, path) {
  const inManifest = object({ prettier: unknown() }).safeParse(parseJson(await root.read("package.json"))).data;
  const file = root.paths.find((name) => SETTINGS_FILE.test(name));
  const text2 = await root.read(file);
  if (file && SCRIPT.test(file) && inManifest?.prettier === void 0) return scriptOptions(text2);
  const settings = settingsSchema.safeParse(inManifest?.prettier ?? (file && parseSettings(file, text2))).data;
  if (!settings) return void 0;
  const applying = settings.overrides.filter(
    ({ files, excludeFiles }) => matches(files, path) && !matches(excludeFiles, path)
  );
  return Object.assign({}, ...[settings, ...applying.map(({ options }) => options)].map(withoutUndefined));
}
function parseSettings(file, text2) {
  try {
    if (file.endsWith(".toml")) return parse3(text2);
    return /\.jsonc?$/.test(file) ? parse(text2) : (0, import_yaml9.parse)(text2.replace(/^\s*\/\/.*/gm, ""), { logLevel: "error" });
  } catch {
    return void 0;
  }
}
function scriptOptions(script2) {
  const code = script2.replace(/\/\*\*?\s.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  if (/\.\.\.|\brequire\(|^import (?!type)/m.test(code)) return void 0;
  const overrides = /\boverrides\s*:\s*\[(?:[^[\]]|\[[^[\]]*\])*\]/.exec(code)?.[0] ?? "";
  const forYaml = overrides.split(/(?=\bfiles\s*:)/).filter((part) => /ya?ml/.test(part));
  const pairs = [code.replace(overrides, ""), ...forYaml].join("\n").matchAll(/(\w+)['"]?\s*:\s*['"]?(\w+)/g);
  return optionsSchema.parse(
    Object.fromEntries([...pairs].map(([, key, value = ""]) => [key, parseJson(value) ?? value]))
  );
}
async function denoOptions(root) {
  const schema = object({
    fmt: object({
      singleQuote: orAbsent(boolean()),
      indentWidth: orAbsent(number()),
      lineWidth: orAbsent(number())
    })
  });
  const file = root.first("deno.json", "deno.jsonc");
  const fmt = schema.safeParse(parse(await root.read(file))).data?.fmt;
  if (!fmt && (!file || root.has("package.json"))) return void 0;
  return { singleQuote: fmt?.singleQuote, tabWidth: fmt?.indentWidth ?? 2, printWidth: fmt?.lineWidth };
}
function editorOptions(text2, path) {
  const sections = [...text2.matchAll(/^\s*\[(.+)\]\s*$((?:\n(?!\s*\[).*)*)/gm)];
  const lines = sections.flatMap(([, glob = "", body]) => matches([glob.replace(/^\//, "")], path) ? body : []);
  const pairs = lines.join("\n").matchAll(/^\s*(\w+)\s*=\s*(\w+)/gm);
  const values = new Map([...pairs].map(([, key, value = ""]) => [key, parseJson(value) ?? value]));
  const indents = [values.get("indent_size"), values.get("tab_width")];
  if (values.get("indent_style") === "tab") indents.reverse();
  return optionsSchema.parse({
    tabWidth: indents.find((size) => typeof size === "number"),
    printWidth: values.get("max_line_length"),
    endOfLine: values.get("end_of_line")
  });
}
async function optionsSeen(root) {
  const text2 = await root.readAll(workflowPaths(root).slice(0, MAX_SAMPLES));
  const count = (quoted) => text2.match(quoted)?.length ?? 0;
  const [single, double] = [count(/[:,[-] ?'[^'"\n]*'[\],\n]/g), count(/[:,[-] ?"[^'"\\\n]*"[\],\n]/g)];
  const indent = /^jobs:\n(?:\s*\n)*( +)\w/m.exec(text2)?.[1]?.length;
  return optionsSchema.parse({ singleQuote: single > double, tabWidth: indent });
}
function workflowPaths(root) {
  return root.paths.filter((path) => /^\.github\/workflows\/(?!ralph\.yml)[^/]+\.ya?ml$/.test(path));
}
function matches(globs, path) {
  const anywhere = (glob) => glob.includes("/") ? glob : `**/${glob.replace(/^\*\*/, "*")}`;
  return globs.some((glob) => glob !== "" && import_picomatch.default.isMatch(path, anywhere(glob), { dot: true }));
}
function withoutUndefined(options) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== void 0));
}

// src/setup/ci/versions.ts
var UNSTABLE = /nightly|beta|alpha|canary|insider|experimental|snapshot|preview|pre\b|(^|[\d\W])(rc|ea|dev|next|head|master|main|tip|edge)($|[\d\W])|^\d+\.\d+t$|\d[ab]\d|pypy|graal|jruby|truffle|pyodide|pyston/i;
var NEWEST = /^(stable|latest|current|node|ruby|highest|lts(\/\*)?)$/i;
var VERSION = /^[a-z^~>=]{0,6}\d+(\.[\dx*]+)*$/i;
function isUnstable(version) {
  return UNSTABLE.test(version);
}
function isVersion(text2) {
  return VERSION.test(text2) || NEWEST.test(text2);
}
function newestFirst(a, b) {
  const [left, right] = [rank(a), rank(b)];
  const differing = left.findIndex((part, i) => part !== right[i]);
  return differing < 0 ? 0 : (right[differing] ?? 0) - (left[differing] ?? 0);
}
function rank(version = "") {
  if (isUnstable(version)) return [-1, 0, 0, 0];
  if (NEWEST.test(version)) return [2, 0, 0, 0];
  const parts = /\d+(\.[\dx*]+)*/.exec(version)?.[0].split(".");
  if (!parts) return [0, 0, 0, 0];
  return [1, ...[0, 1, 2].map((i) => /^\d+$/.test(parts[i] ?? "") ? Number(parts[i]) : Number.MAX_SAFE_INTEGER)];
}

// src/setup/ci/choose.ts
var MAX_GATES = 20;
var word = (words) => new RegExp(`(?<![a-z])(${words})`, "i");
var MEASURES = word("bench|perf(ormance)?\\b|codspeed|fuzz|codeql|bundle.?size|size.?limit|compressed");
var NOT_A_CHECK = word(
  "deploy|publish|release|preview|autofix|label|title|semantic|changelog|changeset|stale|greet|dependabot|renovate|commit.?(lint|mess)|pr.?(lint|check)|cla\\b|dco\\b"
);
var SPECIAL_RUN = word(
  "msrv|minim|min.?(dep|ver)|lowest|oldest|old\\b|legacy|compat|nightly|canary|experiment|sanitiz|[amt]san\\b|miri|valgrind|wasm|cross|downstream|ecosystem|reproducib|coverage|codecov|pypy|native|alternat|external|bazel|bzlmod|meson|conan|vcpkg|nix\\b"
);
function chooseJobs(all) {
  const checking = withOneInstaller(all.filter(isAboutTheCode));
  const left = checking.flatMap((plan) => plan.left);
  const hasPlainTests = checking.some(
    ({ checks }) => checks.some((check) => check.kind === "test" && !check.afterBrowsers)
  );
  const taken = /* @__PURE__ */ new Map();
  for (const plan of checking.toSorted(mostTellingFirst)) {
    const earlier = [...taken.values()];
    const known = earlier.flatMap(({ checks: checks2 }) => checks2);
    const tools = earlier.flatMap((one) => one.tools);
    const differing = plan.tools.filter((step) => hasOtherVersion(step, tools));
    const isRepeat = known.some(({ kind }) => kind === "test") && (isSpecialRun(plan) || differing.some(isPreview));
    const isAnotherVersion = differing.some(({ tool }) => tool !== "pnpm" && tool !== "uv");
    const fresh = plan.checks.filter(
      (check, index) => !MEASURES.test(check.signature) && !plan.checks.slice(0, index).some((other) => isSame(check, other)) && !known.some((other) => isSame(check, other) || (isAnotherVersion || isRepeat) && isSimilar(check, other))
    );
    const leave = (checks2, why) => {
      for (const { lines, kind, signature, cwd } of checks2)
        left.push({ source: plan.job.source, what: lines.at(-1) ?? "", why, kind, signature, cwd });
    };
    if (isRepeat || isAnotherVersion && fresh.every(({ kind }) => kind === "build")) {
      leave(fresh, "runs with other versions or settings");
      continue;
    }
    const needsBrowsers = browserChecks(plan);
    const hasOtherTests = hasPlainTests || fresh.some((check) => check.kind === "test" && !needsBrowsers.includes(check));
    const browserTests = hasOtherTests ? fresh.filter((check) => needsBrowsers.includes(check)) : [];
    leave(browserTests, "needs browsers that are installed as root");
    const runnable = fresh.filter((check) => !browserTests.includes(check));
    const lostTests = browserTests.length > 0 || plan.left.some(({ kind }) => kind === "test" || kind === "browser");
    const wanted = lostTests && runnable.every(({ kind }) => kind === "build") ? [] : runnable;
    const checks = wanted.slice(0, Math.max(0, MAX_GATES - known.length));
    leave(wanted.slice(checks.length), `is past the limit of ${MAX_GATES} gates`);
    const browsers = checks.some((check) => needsBrowsers.includes(check)) ? plan.browsers : void 0;
    if (checks.length > 0) taken.set(plan, { ...plan, checks, browsers });
  }
  const preparing = all.filter(({ job }) => job.onlyPrepares).map((plan) => ({ ...plan, browsers: void 0 }));
  const inOrder = checking.flatMap((plan) => taken.get(plan) ?? []);
  return {
    plans: [...preparing, ...withEarlierBuilds(inOrder, checking)],
    ranked: [...preparing, ...taken.values()],
    tools: checking.toSorted(mostTellingFirst).flatMap(({ tools }) => tools.filter((step) => !isPreview(step))),
    left: left.filter((one) => !inOrder.some(({ checks }) => checks.some(({ lines }) => lines.at(-1) === one.what)))
  };
}
function withEarlierBuilds(taken, written) {
  const waiting = new Set(taken.flatMap(({ checks }) => checks));
  return taken.map((plan) => {
    const asWritten = written.find(({ job }) => job === plan.job)?.checks ?? [];
    const checks = asWritten.flatMap((check) => {
      const same = [...waiting].find((other) => isSame(check, other));
      return same && waiting.delete(same) ? same : [];
    });
    return { ...plan, checks };
  });
}
function withOneInstaller(plans) {
  const installerOf = ({ installs }) => installs.flatMap(
    ({ cwd, lines }) => cwd === "." && /^(npm|pnpm|yarn|bun|deno)\b/.exec(lines.at(-1) ?? "")?.[0] || []
  )[0];
  const installers = plans.map(installerOf).filter(Boolean);
  const uses = (name) => installers.filter((other) => other === name).length;
  const isRuntime2 = (name) => Number(name === "bun" || name === "deno");
  const [usual] = installers.toSorted((a, b) => uses(b) - uses(a) || isRuntime2(a) - isRuntime2(b));
  return plans.map((plan) => (installerOf(plan) ?? usual) === usual ? plan : { ...plan, alters: true });
}
function isAboutTheCode({ job, checks, left, publishes }) {
  if (job.onlyPrepares || MEASURES.test(job.title)) return false;
  const kinds = [...checks, ...left].map(({ kind }) => kind);
  if (kinds.includes("test") || kinds.includes("browser")) return true;
  if (NOT_A_CHECK.test(job.title) || MEASURES.test(job.workflowTitle)) return false;
  const onlyBuilds = kinds.every((kind) => kind === "build" || kind === "check");
  const fixes = checks.some(({ lines }) => /(:|--)(fix|write)\b/.test(lines.join()));
  return !((publishes || NOT_A_CHECK.test(job.workflowTitle)) && (onlyBuilds || fixes));
}
function isSpecialRun({ job, alters }) {
  const isPlainlyNamed = /^(tests?|build|ci|lint|unit)\b(?![-_])/i.test(job.title) && !SPECIAL_RUN.test(job.workflowTitle);
  return alters || !isPlainlyNamed && SPECIAL_RUN.test(`${job.title} ${job.workflowTitle}`);
}
function mostTellingFirst(a, b) {
  const doubts = (plan) => [
    !plan.checks.some(({ kind }) => kind === "test"),
    plan.tools.some(isPreview),
    isSpecialRun(plan),
    !plan.checks.some(({ kind, cwd }) => kind === "test" && cwd === ".")
  ].reduce((sum, doubt) => sum * 2 + Number(doubt), 0);
  const version = ({ tools }) => tools.find((step) => step.version && (step.uses || step.tool === "rust"))?.version;
  return doubts(a) - doubts(b) || newestFirst(version(a), version(b));
}
function isPreview({ version }) {
  return version !== void 0 && isUnstable(version);
}
function hasOtherVersion(step, chosen) {
  const other = chosen.find(({ tool }) => tool === step.tool);
  if (!other) return isPreview(step);
  return step.version !== void 0 && other.version !== step.version;
}
function browserChecks({ checks, browsers }) {
  const named = checks.filter(({ kind }) => kind === "browser");
  if (!browsers) return [];
  return named.length > 0 ? named : checks.filter(({ kind, afterBrowsers }) => afterBrowsers && kind === "test");
}
function isSame(a, b) {
  const normal = ({ lines }) => lines.join("\n").replace(/\b(npm|pnpm|yarn) run /g, "$1 ");
  const optionsOf = ({ lines }) => lines.join("\n").replace(/^.*?(?= -|$)/, "");
  const isSameBuild = a.kind === "build" && isSimilar(a, b) && /^(npm|pnpm|yarn|bun) /.test(a.signature) && optionsOf(a) === optionsOf(b);
  return a.cwd === b.cwd && normal(a) === normal(b) || isSameBuild;
}
function isSimilar(a, b) {
  return a.cwd === b.cwd && a.signature === b.signature;
}

// src/setup/ci/jobs.ts
import { posix as posix2 } from "node:path";

// src/setup/ci/matrix.ts
import { isDeepStrictEqual } from "node:util";
var MAX_ENTRIES = 256;
var TASK_KEY = /^(task|script|command|cmd|check|suite|test[-_]?(suite|type)|package|project|dir|directory|working-directory|folder|module|workspace|service|app|component)s?$/i;
var TRIAL = "is-experimental";
var TOOLCHAIN_KEY = /node|python|^py|go|ruby|php|java|jdk|rust|toolchain|dotnet|deno|bun|^version$/i;
var SPECIAL_RUN2 = /lowest|oldest|minim|msrv|valgrind|sanitiz|[amt]san\b|ubsan|miri|coverage|musl|arm|aarch|i[36]86|wasm|32.?bit|mingw/i;
function expandMatrix(written, contexts) {
  const matrix = resolve(written ?? {}, contexts);
  if (!isRecord(matrix)) return void 0;
  const lists = /* @__PURE__ */ new Map();
  for (const [key, value] of Object.entries(matrix)) {
    const items = resolve(value, contexts) ?? (key === "include" ? void 0 : [UNKNOWN]);
    if (!Array.isArray(items)) return void 0;
    const resolved = items.map((item) => resolve(item, contexts));
    lists.set(key, resolved);
  }
  const [include = [], exclude = []] = ["include", "exclude"].map((key) => lists.get(key)?.filter(isRecord));
  const axes = [...lists].filter(([key]) => key !== "include" && key !== "exclude");
  let product = axes.length > 0 ? [{}] : [];
  for (const [key, items] of axes)
    product = product.flatMap((entry) => items.map((item) => ({ ...entry, [key]: item }))).slice(0, MAX_ENTRIES * 4);
  const entries = product.filter((entry) => !exclude.some((unwanted) => contains2(entry, unwanted)));
  const added = [];
  for (const extra of include) {
    const agreeing = entries.filter(
      (entry) => axes.every(([key]) => !(key in extra) || contains2(entry[key], extra[key]))
    );
    for (const entry of agreeing) Object.assign(entry, extra);
    if (agreeing.length === 0) added.push(extra);
  }
  const isTrial = (entry) => entries.length > 0 && Object.keys(entry).some(
    (key) => !entries.some((other) => key in other) && !/name|label|^os$/i.test(key) && !TASK_KEY.test(key)
  );
  for (const entry of added.filter(isTrial)) entry[TRIAL] = true;
  return entries.length + added.length > 0 ? [...entries, ...added].slice(0, MAX_ENTRIES) : [{}];
}
function contains2(whole, part) {
  if (isRecord(whole) && isRecord(part))
    return Object.entries(part).every(([key, value]) => contains2(whole[key], value));
  return isDeepStrictEqual(whole, part) || !isRecord(part) && String(whole) === String(part);
}
function chooseEntries(entries) {
  const best = /* @__PURE__ */ new Map();
  for (const entry of entries.toSorted(betterFirst)) {
    const task = taskOf(entry);
    if (!best.has(task)) best.set(task, entry);
  }
  const tasks = [...new Set(entries.map(taskOf))];
  return tasks.map((task) => best.get(task)).filter((entry) => entry !== void 0);
}
function otherVersions(entries, chosen) {
  const own = new Map(isRecord(chosen) ? leavesOf(chosen) : []);
  return entries.filter(
    (entry) => leavesOf(entry).every(([key, value]) => (own.get(key) ?? value) === value || isVersion(value))
  );
}
function taskOf(entry) {
  return leavesOf(entry).flatMap(([key, value]) => TASK_KEY.test(key) ? value : []).join(", ");
}
function betterFirst(a, b) {
  const [left, right] = [new Map(leavesOf(a)), new Map(leavesOf(b))];
  const versionKeys = [...left.keys()].filter((key) => right.has(key) && [left, right].some((values) => isVersion(values.get(key) ?? ""))).sort((one, other) => Number(TOOLCHAIN_KEY.test(other)) - Number(TOOLCHAIN_KEY.test(one)));
  const byVersion = versionKeys.map((key) => newestFirst(left.get(key), right.get(key))).find(Boolean);
  return oddness(left) - oddness(right) || byVersion || left.size - right.size;
}
function oddness(values) {
  const odd = [...values].filter(([key, value]) => {
    if (TASK_KEY.test(key)) return false;
    if (value === "true") return /experiment|allow.?fail|unstable/i.test(key) || SPECIAL_RUN2.test(key);
    return isUnstable(value) || SPECIAL_RUN2.test(value) && !/coverage/i.test(value);
  });
  return odd.length;
}
function leavesOf(entry) {
  return Object.entries(entry).flatMap(([key, value]) => {
    if (isRecord(value))
      return leavesOf(value).map(([inner, leaf]) => [TASK_KEY.test(key) ? key : `${key}.${inner}`, leaf]);
    return value === "" || value === false || value == null ? [] : [[key, String(value)]];
  });
}

// src/setup/ci/steps.ts
import { posix } from "node:path";

// src/setup/ci/syntax.ts
var optionalText = text.catch("");
var defaults = object({ run: object({ shell: optionalText, "working-directory": optionalText }) }).optional().catch(void 0);
var inputs = record(string(), object({ default: unknown().optional() }).catch({})).catch({});
var stepSchema = object({
  name: optionalText,
  if: optionalText,
  uses: optionalText,
  with: textValues,
  run: optionalText,
  shell: optionalText,
  env: textValues,
  "working-directory": optionalText,
  "continue-on-error": optionalText
});
var steps = array(stepSchema).catch([]);
var containerSchema = shorthand(
  "image",
  object({
    image: text,
    env: textValues,
    ports: list(text).catch([]),
    options: optionalText,
    command: optionalText,
    credentials: unknown().optional()
  })
);
var jobSchema = object({
  name: optionalText,
  if: optionalText,
  needs: list(text).catch([]),
  "runs-on": unknown().optional(),
  "continue-on-error": optionalText,
  environment: unknown().optional(),
  container: containerSchema.optional().catch(void 0),
  services: record(string(), containerSchema).catch({}),
  strategy: object({ matrix: unknown() }).optional().catch(void 0),
  env: textValues,
  defaults,
  steps,
  uses: optionalText,
  with: record(string(), unknown()).catch({})
});
var workflowSchema = object({
  on: object({ workflow_call: object({ inputs }) }).optional().catch(void 0),
  env: textValues,
  defaults,
  jobs: record(string(), jobSchema).catch({})
});
var compositeSchema = object({ inputs, runs: object({ using: literal("composite"), steps }) });
function inputValues(declared, given) {
  const defaultValues = Object.entries(declared).map(([name, input]) => [name, input.default ?? ""]);
  return { ...Object.fromEntries(defaultValues), ...given };
}

// src/setup/ci/steps.ts
var WORKSPACE = "$GITHUB_WORKSPACE";
var RUNNER_TEMP = "$RUNNER_TEMP";
var MAX_ACTION_DEPTH = 5;
var MAX_STEPS = 300;
var SETS_VARIABLE = /^( *)echo +(["']?)(\w+)=(.*?)\2 *>> *"?\$\{?GITHUB_ENV\b/gm;
var ADDS_TO_PATH = /^echo +"?(?:\$\{?(?:GITHUB_WORKSPACE|PWD)\}?|\$\(pwd\))\/([\w./-]+)"? *>> *"?\$\{?GITHUB_PATH\b/gm;
var STATIC_CHECK = /lint|format|fmt|prettier|type-?check|types|mypy|static|style/i;
async function flattenSteps(root, written, job) {
  const steps2 = [];
  const exported = {};
  let checkoutPath = ".";
  let seen = 0;
  async function visit2(step, scope) {
    const jobEnv = isRecord(scope.contexts.env) ? scope.contexts.env : {};
    const inherited = { ...exported, ...scope.env };
    const env = { ...inherited, ...interpolateAll(step.env, { ...scope.contexts, env: { ...jobEnv, ...inherited } }) };
    const contexts = { ...scope.contexts, env: { ...jobEnv, ...env } };
    const mayFail = step["continue-on-error"] !== "" && holds(step["continue-on-error"], contexts) === true;
    if (++seen > MAX_STEPS || !runs(step, contexts, job.otherEntries) || mayFail) return;
    const inputs2 = interpolateAll(step.with, contexts);
    if (step.uses.startsWith("actions/checkout@") && !inputs2.repository) checkoutPath = inputs2.path || ".";
    const folder = step.uses.startsWith("./") ? posix.relative(checkoutPath, step.uses) || "." : void 0;
    const action = folder && scope.depth < MAX_ACTION_DEPTH && await readComposite(root.folder(folder));
    if (action) {
      const defaults2 = Object.entries(inputValues(action.inputs, {})).map(([name, value]) => [name, String(value)]);
      const github = {
        ...isRecord(scope.contexts.github) && scope.contexts.github,
        action_path: `${WORKSPACE}/${folder}`
      };
      const given = { ...interpolateAll(Object.fromEntries(defaults2), contexts), ...inputs2 };
      const inner = {
        contexts: { ...scope.contexts, github, inputs: given },
        env,
        shell: "",
        cwd: "",
        depth: scope.depth + 1
      };
      for (const nested of action.runs.steps) await visit2(nested, inner);
      return;
    }
    const run = interpolate(step.run, contexts).trim();
    const cwd = interpolate(step["working-directory"] || run && scope.cwd, contexts);
    steps2.push({
      name: step.name,
      uses: step.uses,
      with: Object.fromEntries(Object.entries(inputs2).map(([name, value]) => [name, value.trim()])),
      run,
      shell: interpolate(step.shell || scope.shell, contexts),
      cwd: folderFrom(".", posix.relative(checkoutPath, cwd.replace(WORKSPACE, ".") || ".")),
      env
    });
    for (const [, indent, , name = "", value = ""] of run.matchAll(SETS_VARIABLE))
      exported[name] = indent || /[$`]/.test(value) ? UNKNOWN : value;
    for (const [, folder2] of run.matchAll(ADDS_TO_PATH))
      exported.PATH = `${WORKSPACE}/${folder2}:${exported.PATH ?? "$PATH"}`;
  }
  for (const step of written) await visit2(step, { ...job, env: {}, depth: 0 });
  return steps2;
}
function runs(step, contexts, otherEntries) {
  if (holds(step.if, contexts) !== false) return true;
  const isStatic = STATIC_CHECK.test(`${step.name} ${step.run}`) && !/nightly/.test(step.if);
  return isStatic && otherEntries.some((matrix) => holds(step.if, { ...contexts, matrix }));
}
function folderFrom(cwd, target) {
  const fromRoot = target.replace(/^\$\{?GITHUB_WORKSPACE\}?/, ".");
  const path = posix.join(fromRoot === target ? cwd : ".", fromRoot).replace(/(.)\/$/, "$1");
  return isKnown(path) && !/^[/~-]|[$`*]/.test(fromRoot) && !/^\.\.(\/|$)/.test(path) ? path : void 0;
}
async function readComposite(folder) {
  const path = folder.first("action.yml", "action.yaml");
  if (path === void 0) return void 0;
  try {
    return compositeSchema.safeParse(parseYaml({ path, bytes: Buffer.from(await folder.read(path)) }).value).data;
  } catch (error) {
    if (error instanceof ConfigError) return void 0;
    throw error;
  }
}

// src/setup/ci/jobs.ts
var AGENT_SETUP = /\/copilot-setup-steps\.ya?ml$/;
var USUAL_BASES = ["main", "master", "develop", "trunk"];
var SOURCE_FILE = /^(?!\.|docs?\/|website\/|examples?\/|bench).*\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|cs|fs|rb|php|c|cc|cpp|h|swift|exs?|dart|sh)$/;
var MAX_CALL_DEPTH = 3;
async function readJobs(root, workflows, base, system) {
  const bases = [...base ? [base] : [], ...USUAL_BASES];
  const jobs = [];
  async function visit2({ workflow, events, inputs: inputs2, depth }) {
    const syntax = workflowSchema.parse(JSON.parse(workflow.json));
    const given = inputValues(syntax.on?.workflow_call.inputs ?? {}, inputs2);
    for (const [id, job] of inRunningOrder(syntax.jobs)) {
      const github = events.find((event) => holds(job.if, { github: event, inputs: given }) !== false);
      if (!github || job.environment && !AGENT_SETUP.test(workflow.path)) continue;
      for (const contexts of entriesOn(system, job, { github, inputs: given })) {
        const called = workflows.find(({ path }) => `./${path}` === job.uses);
        const passed = Object.entries(job.with).map(([name, value]) => [name, resolve(value, contexts) ?? UNKNOWN]);
        if (!called) jobs.push(await readJob(root, { workflow, syntax, id, job }, contexts));
        else if (depth < MAX_CALL_DEPTH)
          await visit2({ workflow: called, events: [github], inputs: Object.fromEntries(passed), depth: depth + 1 });
      }
    }
  }
  const agentFirst = workflows.toSorted((a, b) => Number(AGENT_SETUP.test(b.path)) - Number(AGENT_SETUP.test(a.path)));
  for (const workflow of agentFirst) {
    const names = AGENT_SETUP.test(workflow.path) ? ["pull_request"] : checkingEvents(workflow, bases, root);
    await visit2({ workflow, events: names.map((name) => githubContext(name, bases[0])), inputs: {}, depth: 0 });
  }
  return jobs;
}
function checkingEvents(workflow, bases, root) {
  const events = new Set(bases.flatMap((base) => storyEvents(workflow, base)));
  return ["pull_request", "push"].filter((name) => events.has(name) && watchesSource(workflow.on[name], root));
}
function watchesSource(filter, root) {
  const { paths } = filter ?? {};
  return !paths || root.paths.some((path) => SOURCE_FILE.test(path) && matchesFilter(paths, path));
}
function githubContext(name, base) {
  const user = { login: "ralph", type: "Bot" };
  const pull_request = {
    draft: false,
    merged: false,
    labels: [],
    user,
    head: { ref: SAMPLE_BRANCH },
    base: { ref: base }
  };
  const shared = { event_name: name, actor: user.login, workspace: WORKSPACE };
  if (name === "push") return { ...shared, ref: `refs/heads/${SAMPLE_BRANCH}`, ref_name: SAMPLE_BRANCH, event: {} };
  const event = { action: "synchronize", pull_request, inputs: [], label: [] };
  return {
    ...shared,
    ref: "refs/pull/1/merge",
    ref_name: "1/merge",
    ref_type: "branch",
    head_ref: SAMPLE_BRANCH,
    event
  };
}
function inRunningOrder(jobs) {
  const ordered = /* @__PURE__ */ new Map();
  const entered = /* @__PURE__ */ new Set();
  const add = (id) => {
    const job = jobs[id];
    if (!job || entered.has(id)) return;
    entered.add(id);
    job.needs.forEach(add);
    ordered.set(id, job);
  };
  Object.keys(jobs).forEach(add);
  return [...ordered];
}
function entriesOn(system, job, outer) {
  const runner = { os: "Linux", arch: "X64", temp: RUNNER_TEMP };
  const contextsOf = (matrix) => ({ ...outer, runner, matrix });
  const mustPass = (matrix) => {
    const mayFail = job["continue-on-error"] !== "" && holds(job["continue-on-error"], contextsOf(matrix)) === true;
    const labels = job.uses ? JSON.stringify(matrix ?? "") : runsOn(job, contextsOf(matrix));
    return !mayFail && !/windows/i.test(labels) && /macos|osx|darwin/i.test(labels) === (system === "macos");
  };
  const entries = expandMatrix(job.strategy?.matrix, outer);
  if (!entries) return mustPass(void 0) ? [contextsOf(void 0)] : [];
  return chooseEntries(entries.filter(mustPass)).map(contextsOf);
}
function runsOn(job, contexts) {
  const written = job["runs-on"];
  return typeof written === "string" ? String(resolve(written, contexts)) : interpolate(JSON.stringify(written ?? ""), contexts);
}
async function readJob(root, { workflow, syntax, id, job }, outer) {
  const workflowEnv = interpolateAll(syntax.env, outer);
  const image = job.container && interpolate(job.container.image, outer);
  const ownEnv = interpolateAll({ ...job.container?.env, ...job.env }, { ...outer, env: workflowEnv });
  const services = readServices(job.services, { ...outer, env: { ...workflowEnv, ...ownEnv } });
  const hosts = image ? Object.keys(job.services) : [];
  const env = onLocalhost({ ...workflowEnv, ...ownEnv }, hosts);
  const contexts = { ...outer, env, job: jobContext(services ?? {}) };
  const steps2 = await flattenSteps(root, job.steps, {
    otherEntries: otherVersions(expandMatrix(job.strategy?.matrix, outer) ?? [], outer.matrix),
    contexts,
    shell: job.defaults?.run.shell || syntax.defaults?.run.shell || "",
    cwd: job.defaults?.run["working-directory"] || syntax.defaults?.run["working-directory"] || ""
  });
  const task = outer.matrix instanceof Object ? taskOf({ ...outer.matrix }) : "";
  return {
    source: `${posix2.basename(workflow.path)}, job "${id}"`,
    title: `${id} ${interpolate(job.name, contexts)} ${task}`,
    workflowTitle: `${posix2.basename(workflow.path)} ${workflow.name === workflow.path ? "" : workflow.name}`,
    onlyPrepares: AGENT_SETUP.test(workflow.path),
    runsOn: runsOn(job, contexts),
    calls: job.uses || void 0,
    image: image || void 0,
    env,
    ownVariables: Object.keys(ownEnv),
    services,
    steps: steps2.map((step) => ({ ...step, env: onLocalhost(step.env, hosts) }))
  };
}

// src/setup/ci/shell.ts
import { posix as posix3 } from "node:path";

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text2, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text2;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script2 = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script2.source = window.source;
      this.script = script2;
    }
    return this.#script;
  }
  set script(script2) {
    this.#script = script2;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text2, operator, window) {
    super("ProcessSubstitution", pos, end, text2, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text2, window) {
    this.pos = pos;
    this.end = end;
    this.text = text2;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text2) {
  const first = text2.indexOf("\\");
  if (first === -1)
    return text2;
  let s = "";
  let start = 0;
  for (let i = first; i < text2.length; i++) {
    if (text2.charCodeAt(i) !== 92)
      continue;
    s += text2.slice(start, i);
    i++;
    if (i >= text2.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text2.charCodeAt(i) !== 10)
      s += text2[i];
    start = i + 1;
  }
  return s + text2.slice(start);
}
function continuedExpansionValue(text2) {
  let pos = 1;
  while (text2[pos] === "\\" && text2[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text2[pos] !== "(" ? text2 : text2[0] + text2.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text2, pos, end, source, resolver, depth = 0) {
    this.text = text2;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text2) {
  return /[*?[]/.test(text2);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text2 = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text: text2, value: unescapeBareValue(text2) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text2 = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text: text2,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text: text2,
        value: text2,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) — lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer2 = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source — every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text2, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text2, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text2, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text2, window);
  }
  processSubstitution(pos, text2, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text2, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts of unmatched)
        for (const pos of starts)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array2 = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array2 && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array2 && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything — `]]`, newlines, and metacharacters
  // included — until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter += src[this.pos];
          this.pos++;
        } else {
          delimiter += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" — bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter, lineStart, end, join4) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter.length; ) {
      if (join4 && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join4) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join4)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text2 = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text2;
      litStart = fastStart;
      hasGlobs = text2.length > 0 && hasGlobCharacters(text2);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text2 += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text2 += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text2 += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text2 += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text2 += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text2 += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text2 += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text2 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text2 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text2 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text2 += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text2 += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text2;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text2 = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text2 += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text2 += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text2 += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text2 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text2 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text2 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text2 += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text2 += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text2;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place — rather than against a
  // detached slice — gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word3 = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word3.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word3;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text2 = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text2 += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text2 += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text2 += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text2 += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text2 += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text2 += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text2;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text2 = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text: text2,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text2 = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text2;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text2 } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text2 = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text2;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text2 } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text2 = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text2;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text2, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text2 = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text2;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text2, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text2, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text2, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text2 = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text2;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text2 = src.slice(dollarPos, this.pos);
      this._resultText = text2;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text2, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text2 = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text2, inner) : this.commandExpansion(start - 1, text2, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text2 = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text2;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text2, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text2, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text: text2,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script2 = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script2) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script2 && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script2)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text2 = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text2) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text2);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word3) => hasGlobCharacters(word3.text) ? parseGlobParts(word3.text, 0, word3.text.length, void 0, word3.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word3, depth) => computeWordParts(source, word3, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word3, depth) => computeEmbeddedWordParts(source, word3, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word3, depth) => computeArrayElementParts(source, word3, depth, context));
}
function computeWordParts(source, word3, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer2(source, word3.pos, word3.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word3.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word3, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word3.pos, word3.end))
    return void 0;
  const lexer = new Lexer2(source, word3.pos, word3.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word3.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word3, depth = 0, context) {
  const lexer = new Lexer2(source, word3.pos, word3.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word3.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word3, depth = 0, context) {
  const lexer = new Lexer2(source, word3.pos, word3.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word3.pos, word3.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer2(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text2) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text2, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer2(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text2 = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text2.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text2, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text2, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text2;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer2._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse4(source) {
  return new Parser2(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser2(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer2 {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser2(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser2 = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer2(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node = this.andOr();
      if (node)
        commands.push(this.makeStatement(node));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix7;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix7 = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix7?.end ?? keywordEnd, keywordEnd, posix: posix7, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word3 = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word: word3, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word: word3, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word3 = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word3);
        lastEnd = word3.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text2 = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text2, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text2 = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text2, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/setup/ci/shell.ts
var MAX_SCRIPT_CHARACTERS = 64 * 1024;
var LAUNCHER = /^(?:\w+=\S*|env(?: -\w)*|cross-env|(?:c8|nyc)(?: -\S+)*(?! report| check-coverage)|xargs(?: -[nPI] \S+| -\S+)*|time|nice|exec|command(?! -v)|timeout(?: -\S+)* \d\S*|xvfb-run(?: -\S+)*|(?:npx|bunx|pnpx)(?: (?:-p|--package) \S+| -\S+)*|(?:npm|pnpm|yarn|bun|bundle|composer) (?:exec|dlx|x)(?: -\S+)*|ruby(?: -\S+)*(?= \S*(?:rake|rspec)\b)|php(?: -d ?\S+)*(?= (?:\.\/)?vendor\/)|(?:poetry|pipenv|pipx) run|(?:uv run|uvx|uv tool run)(?: (?:--(?:only-group|group|no-group|extra|with|with-requirements|with-editable|from|python|package|directory|project|resolution)|-p) \S+| -\S+)*|(?:\S*\/)?python[\d.]*(?: -[A-Z])* -I?m) (?=[^-])/;
var BASH_ONLY = /\[\[|\[ [^\]]* == |(^|[\s;&])(source|pushd|popd|shopt|declare|function) |pipefail|\w=\(|[<>]\(|&>|\|&|<<<|\$'|\$\{\w+[/:^,][^-=+?]|\{\w[\w.-]*(,[\w.-]*)+\}|echo -e/;
var COMPARISON = /^\[\[? +(["']?)([\w.+-]*)\1 +(==?|!=) +(["']?)([\w.+-]*)\4 +\]\]?;?$/;
var wordSchema = object({ value: unknown().optional(), text: string(), type: string() });
var commandSchema = object({
  type: literal("Command"),
  name: object({ value: string() }).optional(),
  suffix: array(unknown())
});
function splitScript(written) {
  if (written.length > MAX_SCRIPT_CHARACTERS) return void 0;
  const hasHereDocument = /<<-? ?['"]?\w/.test(written);
  const script2 = hasHereDocument ? written : written.replace(/[ \t]*\\\n[ \t]*/g, " ");
  const tree = parse4(script2);
  if (tree.errors?.length) return void 0;
  if (hasHereDocument) return [{ text: script2, commands: commandsIn(tree), simple: false, background: false }];
  return tree.commands.flatMap((statement) => {
    const { command, background = false } = statement;
    const branch = command.type === "If" ? settledBranch(command, script2) : void 0;
    if (branch !== void 0) return splitScript(branch) ?? [];
    const isChain = command.type === "AndOr" && !background && command.operators.every((one) => one === "&&");
    const isGuard = isChain && /^(\[|test )/.test(script2.slice(command.pos));
    return (isChain && !isGuard ? command.commands : [command]).map((node) => ({
      text: script2.slice(node.pos, background ? statement.end : node.end),
      commands: commandsIn(node),
      simple: node.type === "Command",
      background
    }));
  });
}
function settledBranch(statement, script2) {
  const textOf = ({ pos, end }) => script2.slice(pos, end).trim();
  for (const { clause, then } of [statement, ...statement.elif]) {
    const [, , left, operator, , right] = COMPARISON.exec(textOf(clause).replace(/\$\{?RUNNER_OS\}?/, "Linux")) ?? [];
    if (operator === void 0 || !isKnown(`${left} ${right}`)) return void 0;
    if (left === right === (operator !== "!=")) return textOf(then);
  }
  return statement.else ? textOf(statement.else) : "";
}
function commandsOf(script2) {
  return splitScript(script2)?.flatMap(({ commands }) => commands) ?? [];
}
function commandsIn(node) {
  return collect(JSON.parse(JSON.stringify(node)));
}
function collect(node) {
  if (!Array.isArray(node) && !isRecord(node)) return [];
  const nested = Object.values(node).flatMap(collect);
  const command = commandSchema.safeParse(node).data;
  if (!command?.name) return nested;
  const args = command.suffix.flatMap((item) => {
    const word3 = wordSchema.safeParse(item).data;
    if (word3?.type === "Word") return String(word3.value);
    return word3?.type === "Assignment" ? word3.text : [];
  });
  return [withoutLaunchers([command.name.value, ...args]), ...nested];
}
function withoutLaunchers(words) {
  const launcher = LAUNCHER.exec(words.map((word3) => word3.replaceAll(" ", "_")).join(" "))?.[0];
  return launcher ? withoutLaunchers(words.slice(launcher.split(" ").length - 1)) : words;
}
var ELSEWHERE = / (--(prefix|cwd|dir|working-dir|filter|workspace)|-[CF])[ =]\S+/g;
function lineOf([program = "", ...args]) {
  const isInstalled = /^[/$~]|\bvendor\/|venv\/bin\/|\.bin\/|\/(gradlew|mvnw|rails|rake|rspec|rubocop|bundle)$/.test(
    program
  );
  const name = (isInstalled ? posix3.basename(program) : program).replace(/^(pip|python)[\d.]+$/, "$1").replace(/(\w)@.*/, "$1");
  const line = [name, ...args].join(" ");
  return /^(npm|pnpm|yarn|bun|composer)$/.test(name) ? line.replace(ELSEWHERE, "") : line;
}
function needsBash(script2) {
  return BASH_ONLY.test(script2);
}

// src/setup/ci/tool-commands.ts
var PYTHON_MANAGERS = /^(poetry|uv|pipenv|pdm|hatch)(?:==([\w.*]+)|[<>~=].*)?$/;
var PACKAGE_NAME = /^[@\w][\w@/.:+=^~<>*,[\]-]*$/;
var ARCHIVE = /\.(tgz|gz|whl|deb|gem|zip|txt)$|^(file|link):/;
var TAKES_A_VALUE = /^(-[vcop]|--(?!(no-|allow-|ignore-|fix-|only-)[\w-]+$|(yes|assume-yes|global|locked|force|quiet|silent|verbose|activate|reinstall|upgrade|debug)$)[\w-]+)$/;
var each = (command) => (names) => names.map((name) => runStep(`${command} ${shellWord(name)}`));
var RECIPES = [
  [/^(sudo (-\S+ |\w+=\S+ )*)?apt(-get)? (-\S+ )*update/, () => []],
  [/^(sudo (-\S+ |\w+=\S+ )*)?apt(-get)? (-\S+ )*install/, (names) => names.map((name) => ({ tool: `apt:${name}` }))],
  [
    /^(sudo )?((npm|pnpm|bun) (?=.*(-g|--global)\b)(-\S+ )*(i|install|add)|yarn global add)/,
    (names) => names.map(fromNpm)
  ],
  // What `packageManager` names is installed in any case.
  [/^(sudo )?corepack (enable|install$)/, () => []],
  [
    /^corepack (prepare|use|install)/,
    (names) => names.flatMap((name) => /^yarn@[^1]/.test(name) ? [] : fromNpm(name))
  ],
  [/^(pipx install|uv tool install)/, (names, args) => names.map((name) => fromPyPi(name, args))],
  [/^uv python install/, (names) => [runStep(["uv python install", ...names.map(shellWord)].join(" "))]],
  [/^go install(?=( -\S+)*( \S+@\S+)+$)/, each("go install")],
  [/^cargo b?install(?!.* --(path|git))/, each("cargo install --locked")],
  [/^gem install/, each("gem install")],
  [/^gem update/, () => []],
  [/^dotnet tool (install|update)(?=.* (-g|--global))/, each("dotnet tool install --global")],
  [
    /^rustup (toolchain install|toolchain add|install|update|default|override set)/,
    (names) => names.slice(0, 1).map(rustStep)
  ],
  [/^rustup component add/, each("rustup component add")],
  [/^rustup target add/, each("rustup target add")],
  [/^rustup /, () => []]
];
var INSTALLER_SCRIPTS = [
  [/astral\.sh\/uv/, [actionStep("uv", {})]],
  [/install\.python-poetry\.org/, [pipxStep("poetry")]],
  [/sh\.rustup\.rs/, []]
];
function toolSteps(words) {
  const line = lineOf(words);
  if (/^(curl|wget) /.test(line)) return INSTALLER_SCRIPTS.find(([address]) => address.test(line))?.[1];
  for (const [pattern, recipe] of RECIPES) {
    const command = pattern.exec(line)?.[0];
    if (command === void 0) continue;
    const args = words.slice(command.trim().split(" ").length);
    const names = args.filter((arg, i) => !arg.startsWith("-") && !TAKES_A_VALUE.test(args[i - 1] ?? ""));
    return names.every((name) => PACKAGE_NAME.test(name) && !ARCHIVE.test(name) && isKnown(name)) ? recipe(names, args) : void 0;
  }
  return void 0;
}
function pythonManagersIn(words) {
  const names = words.slice(1).filter((word3) => PYTHON_MANAGERS.test(word3));
  return { names, steps: names.map((name) => fromPyPi(name, [])) };
}
function fromNpm(name) {
  const [, tool = name, version] = /^(.[^@]*)(?:@([^+]+))?/.exec(name) ?? [];
  return npmToolStep(tool, version);
}
function fromPyPi(name, args) {
  const [, tool, version] = PYTHON_MANAGERS.exec(name) ?? [];
  if (tool) return tool === "uv" ? actionStep("uv", { version }) : pipxStep(tool, version);
  const plugins = args.filter((arg, i) => args[i - 1] === "--with" && PACKAGE_NAME.test(arg)).map(shellWord);
  const injected = plugins.length > 0 ? ` && pipx inject ${shellWord(name.replace(/[^\w.-].*/, ""))} ${plugins.join(" ")}` : "";
  return runStep(`pipx install ${shellWord(name)}${injected}`);
}

// src/setup/ci/actions.ts
var ACTION_TOOLS = Object.keys(SETUP_ACTIONS).filter((tool) => tool in SETUP_ACTIONS);
var NOT_A_TOOLCHAIN = /docker|qemu|buildx|gcloud|aws|azure|kube|kind|helm|ssh|tmate|auth|login|cache|git|tailscale|vault|node-cache|problem-matcher|msys|msbuild|xcode|wsl|cli$/;
var INSTALLS_THE_PROJECT = /\/.*(npm|yarn|node|poetry|python|composer|bundle|repo|project|workspace|dep|env)/;
var DATABASE = /postgres|mysql|mariadb|mongo|redis|couchdb|elasticsearch|rabbitmq|memcached/;
var ACTIONS = [
  [
    /^actions\/checkout$/,
    ({ repository }) => repository && isKnown(repository) ? { missing: "needs another repository" } : {}
  ],
  [/download-artifact/, () => ({ missing: "needs the files of another job" })],
  [/^pnpm\/(action-)?setup$/, pnpm],
  [/^ruby\/setup-ruby-pkgs$/, rubyWithPackages],
  [
    /^(dtolnay\/rust-toolchain|actions-rs\/toolchain|actions-rust-lang\/setup-rust-toolchain|moonrepo\/setup-rust)$/,
    rust
  ],
  [
    /^(snok\/install-poetry|abatilo\/actions-poetry|gr1n\/setup-poetry)$/,
    (inputs2) => ({ tools: [pipxStep("poetry", exact(inputs2.version ?? inputs2["poetry-version"]))] })
  ],
  [/^(hynek\/setup-cached-uv|yezz123\/setup-uv)$/, () => ({ tools: [actionStep("uv", {})] })],
  [/^gradle\/(actions\/setup-gradle|gradle-build-action)$/, gradle],
  [/^actions-rs\/cargo$/, ({ command, args = "" }) => ({ script: `cargo ${command} ${args}`.trim() })],
  [/^actions-rs\/clippy-check$/, ({ args = "" }) => ({ script: `cargo clippy ${args}`.trim() })],
  [/^actions-rust-lang\/rustfmt$/, () => ({ script: "cargo fmt --all --check" })],
  [/^(nick-fields|nick-invision)\/retry$|^wandalen\/wretry/, ({ command }) => ({ script: command })],
  [
    /xvfb/,
    ({ run, ...inputs2 }) => ({ script: run && `xvfb-run --auto-servernum ${run}`, cwd: inputs2["working-directory"] })
  ],
  [/^(ramsey\/composer-install|php-actions\/composer)$/, composer],
  [
    /^pre-commit\/action$/,
    ({ extra_args = "--all-files" }) => ({ script: `pip install pre-commit
pre-commit run ${extra_args}` })
  ],
  [
    /^(awalsh128\/cache-apt-pkgs-action)$/,
    ({ packages }) => ({ script: `sudo apt-get install ${packages?.replace(/\s+/g, " ")}` })
  ],
  [/^borales\/actions-yarn$/, ({ cmd, dir }) => ({ script: `yarn ${cmd}`, cwd: dir })],
  [
    /codeql-action\/init|autofix-ci|git-auto-commit|add-and-commit|create-pull-request|deploy|publish-action|action-gh-release|pypi-publish|gh-pages|upload-pages/,
    () => ({ publishes: true })
  ]
];
function effectOf({ uses, with: given }) {
  const [path = "", ref = ""] = uses.split("@");
  const name = path.toLowerCase();
  const inputs2 = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== "" && isKnown(value))
  );
  const special = ACTIONS.find(([pattern]) => pattern.test(name))?.[1];
  if (special) return special(inputs2, ref);
  const tool = ACTION_TOOLS.find((one) => SETUP_ACTIONS[one].action === name);
  if (tool) {
    const effect = knownToolchain(tool, inputs2);
    return isKnown(given[SETUP_ACTIONS[tool].inputs[0] ?? ""] ?? "") ? effect : { ...effect, tools: [] };
  }
  const isSetup = /\/install-|\bsetup-|-setup$|-toolchain$|mise-action$|^dtolnay\/install$|\/get-cmake$/.test(name);
  const isShared = !ref || name.split("/").length > 2;
  if ((!ref || /setup|install|prepare|bootstrap|deps/.test(name)) && (isShared || !isSetup || INSTALLS_THE_PROJECT.test(name))) {
    const named = ACTION_TOOLS.filter((one) => inputs2[`${one}-version`]).flatMap(
      (one) => knownToolchain(one, inputs2).tools ?? []
    );
    return { tools: named, mayInstall: true };
  }
  if (ref && (isSetup && !NOT_A_TOOLCHAIN.test(name.replace(/.*\//, "")) && !name.startsWith("docker/") || DATABASE.test(name))) {
    const kept = Object.entries(given).filter(([key, value]) => isKnown(value) && !/cache|token/i.test(key));
    const tool2 = /install(-action)?$/.test(name) ? `${uses} ${inputs2.tool}` : name;
    return { tools: [{ tool: tool2, uses, with: Object.fromEntries(kept) }] };
  }
  return {
    isCheck: /lint|fmt|format|ruff|black|clippy|staticcheck|spell|typos|shellcheck|cypress|phpstan/.test(name) && !/title|commit|label/.test(name)
  };
}
function knownToolchain(tool, inputs2) {
  if (tool === "java") {
    const version = inputs2["java-version"]?.replace(/^1\.(\d)/, "$1");
    const distribution = inputs2.distribution ?? "zulu";
    return { tools: [actionStep(tool, { ...inputs2, "java-version": version, distribution })] };
  }
  const step = actionStep(tool, inputs2["ruby-version"] ? { ...inputs2, "working-directory": void 0 } : inputs2);
  const saysWhich = tool === "uv" || tool === "ruby" || Object.values(step.with ?? {}).some((value) => typeof value === "string");
  const tools = saysWhich || tool === "bun" || tool === "deno" ? [step] : [];
  const python = tool === "uv" && inputs2["python-version"] ? [actionStep("python", inputs2)] : [];
  const installsGems = tool === "ruby" && inputs2["bundler-cache"] === "true";
  return {
    tools: [...python, ...tools],
    ...installsGems && { script: "bundle install", cwd: inputs2["working-directory"] }
  };
}
function rubyWithPackages(inputs2) {
  const effect = knownToolchain("ruby", inputs2);
  const packages = toolSteps(["apt-get", "install", ...inputs2["apt-get"]?.match(/\b[a-z]\S+/g) ?? []]) ?? [];
  return { ...effect, tools: [...packages, ...effect.tools ?? []] };
}
function pnpm({ version, runtime, run_install = "false" }) {
  const node = /^node@(.+)/.exec(runtime ?? "")?.[1];
  return {
    tools: [
      ...node ? [actionStep("node", { "node-version": node })] : [],
      ...version ? [npmToolStep("pnpm", version)] : []
    ],
    script: /^(false|null)$/.test(run_install) ? void 0 : "pnpm install",
    mayInstall: true
  };
}
function rust({ toolchain, channel, components = "", targets = "", target = "" }, ref) {
  const fromRef = { clippy: "nightly", miri: "nightly" }[ref] ?? /^(stable|beta|nightly.*|1\.[\d.]+)$/.exec(ref)?.[0];
  const named = (toolchain ?? channel ?? fromRef)?.replace(/^stable .*/, "stable");
  const add = (kind, names) => (names.match(/[\w.-]+/g) ?? []).filter((name) => name !== "clippy" && name !== "rustfmt").map((name) => runStep(`rustup ${kind} add ${shellWord(name)}`));
  return {
    tools: [
      ...named ? [rustStep(named)] : [],
      ...add("component", components),
      ...add("target", `${targets} ${target}`)
    ]
  };
}
function gradle(inputs2) {
  const isNamed = /^\d/.test(inputs2["gradle-version"] ?? "");
  const script2 = inputs2.arguments && `${isNamed ? "gradle" : "./gradlew"} ${inputs2.arguments.replace(/\s+/g, " ")}`;
  return { tools: isNamed ? [actionStep("gradle", inputs2)] : [], script: script2, cwd: inputs2["build-root-directory"] };
}
function composer(inputs2) {
  const command = { highest: "update", lowest: "update --prefer-lowest" }[inputs2["dependency-versions"] ?? ""] ?? "install";
  const script2 = `composer ${command} --no-interaction --no-progress ${inputs2["composer-options"] ?? ""}`.trim();
  return { script: script2, cwd: inputs2["working-directory"] };
}
function exact(version) {
  return version && /^\d/.test(version) ? version : void 0;
}
var IMAGE_TOOLS = {
  node: "node",
  python: "python",
  golang: "go",
  ruby: "ruby",
  php: "php"
};
function toolsOfImage(image) {
  const [, name = "", version] = /^(?:[\w.-]+\/)*([\w-]+)(?::v?(\d[\d.]*))?/.exec(image) ?? [];
  if (/^(rust|ubuntu|debian|playwright)$/.test(name)) return name === "rust" ? [rustStep(version ?? "stable")] : [];
  const tool = Object.hasOwn(IMAGE_TOOLS, name) ? IMAGE_TOOLS[name] : void 0;
  if (tool === void 0) return void 0;
  return version ? [actionStep(tool, { [`${tool}-version`]: version })] : [];
}

// src/setup/ci/script-reader.ts
import { posix as posix5 } from "node:path";

// src/setup/ci/check-kind.ts
var word2 = (words) => new RegExp(`(^|[\\s:/_.-])(${words})($|[\\s:,_.-])`, "i");
var KINDS = [
  ["browser", word2("e2e|playwright|cypress|browsers?|wdio")],
  ["typecheck", word2("type-?check|types|typing|typings|type|mypy|pyright|ty|phpstan|psalm|tsd|noEmit|cargo check")],
  ["format", word2("format|fmt|gofmt|rustfmt|prettier|oxfmt|black|isort|dprint|spotless\\w*|php-cs-fixer|pint")],
  [
    "lint",
    word2(
      "\\w*lint\\w*|clippy|vet|ruff|flake8|rubocop|standardrb|biome|phpcs|phpmd|staticcheck|pre-commit|style|knip|codespell"
    )
  ],
  ["test", word2("\\w*tests?|specs?|unit|jest|mocha|ava|tap|rspec|phpunit|pest|cover|coverage|cov")],
  ["build", word2("build|compile|package|assemble|bundle|cmake|tsc|javac|jar|generate|codegen|docs?")]
];
var SKIPS_TESTS = /-D ?(skipTests|maven\.test\.skip)(?!=false)|-x test\b|--no-run\b/;
var BUILDS_AND_TESTS = /^(mvnw? .*\b(test|package|verify|install)|gradlew? .*\b(build|check|\w*[tT]est)|(make|just) (check|distcheck))( |$)|^rake$|^mvnw?( -\S+)*$|^cargo (hack|nextest|llvm-cov|tarpaulin)\b(?! (check|clippy|build))|^bazel(isk)? test /;
function kindOf(commands, behind) {
  const own = commands.map(kindOfCommand);
  const all = [...own, ...behind.map(kindOfCommand)];
  if (own.includes("test")) return "test";
  const named = KINDS.map(([kind]) => kind).find((kind) => own.includes(kind));
  if (named) return named;
  if (all.includes("test")) return "test";
  const found = new Set(all.filter((kind) => kind !== void 0));
  return found.size === 1 && [...found][0] || "check";
}
function kindOfCommand(words) {
  const line = lineOf(words);
  if (/^(mvnw?|gradlew?|cargo) /.test(line) && SKIPS_TESTS.test(line)) return "build";
  if (BUILDS_AND_TESTS.test(line)) return "test";
  if (/^(docker|podman|sudo)\b/.test(line))
    return KINDS.find(([, pattern]) => pattern.test(line) && !/ (up|down) ?/.test(line))?.[0];
  if (/^(test|\[|echo|cd|mkdir|rm|cp|export) /.test(line)) return void 0;
  const flags = words.filter((one) => /^--(test|noEmit)$/.test(one));
  const task = [signatureOf(words), ...flags].join(" ");
  const program = line.replace(/ .*/s, "");
  if (task === "tox" || task === "nox") return "test";
  const isRunner = /^(tsc|cmake)$/.test(program);
  const byProgram = isRunner ? void 0 : KINDS.find(([, pattern]) => pattern.test(program));
  return (byProgram ?? KINDS.find(([, pattern]) => pattern.test(task)))?.[0];
}
function signatureOf(words) {
  const [program = "", ...args] = lineOf(words).split(" ");
  if (program === "tox" || program === "nox") {
    const session = args.find((_, i) => /^(-[esfm]|--session|--env)$/.test(args[i - 1] ?? "")) ?? "";
    return `${program} ${session.replace(/^(py)?[\d.]*(-|$)/, "")}`.trim();
  }
  const operands = args.filter(
    (arg, i) => !/^[-+]|=/.test(arg) && !/^(-[CDPFwpc]|--(filter|prefix|cwd|dir|workspace))$/.test(args[i - 1] ?? "")
  );
  const isSubcommand = program === "cargo" || program === "go";
  const task = operands.filter(
    (arg) => isSubcommand || !/^(run|run-script|task|clean|turbo|nx|run-many|lerna)$/.test(arg)
  );
  const takesTask = /^(npm|pnpm|yarn|bun|deno|cargo|go|make|just|task|mvnw?|gradlew?|dotnet|composer|rake|turbo|nx|lerna|hatch|poe|pdm|bake|mix|node|python|(ba)?sh|coverage|php|rails|ruff|playwright|swift|meson|ng|next|vite)$/;
  const length = task[0] === "manage.py" || task[0] === "artisan" ? 2 : 1;
  return [program, ...takesTask.test(program) ? task.slice(0, length) : []].join(" ");
}

// src/setup/ci/patterns.ts
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => `(?:${source})`).join("|"));
var NOISE = anyOf(
  /^(echo|printf|ls|cat|pwd|env|printenv|uname|which|type|date|whoami|id|nproc|df|du|free|tree|head|tail|tee|true|false|exit|:|sleep|lscpu|lsb_release|ulimit|find(?!.* -exec)|sort|wc|xargs|sed|awk|tr|cut|jq|dirname|basename|kill|pkill|tar|zip|gzip|ccache|sccache|nx-cloud|openssl)( |$)/,
  /^\S+ (--?version|-v|-V+|version|env(?! use)|--info|info|show|list|ls|freeze|tree|why|--help|doctor|store|cache|diagnose)( |$)/,
  /^(command -v|set [+-]x$|git (config|fetch|log|show|branch|diff|diff-index|diff-files|ls-files|describe|rev-parse|submodule|lfs|remote|status|--no-pager)|npm config (get|list|set loglevel))/,
  /^(coverage (?!run)(?!.*--fail-under)|lcov|genhtml|gcovr|(nyc|c8) report|go tool cover|deno coverage|cargo llvm-cov report|reportgenerator)/,
  /^mvnw? (?!.*\b(test|verify|package|install)( |$)).*\b(site|\w+(-report)?:report[\w-]*)( |$)/,
  /^gradlew? (-\S+ )*(\w*Report|--stop)( -\S+)*$/
);
var SHELL_STATE = /^(cd|pushd|popd|export|unset|set|source|\.|shopt|local|declare|readonly|trap|eval)( |$)/;
var CONTROL = /^(\[|test|shift|return|read|break|continue)( |$)/;
var PROJECT_INSTALL = /^(?:(npm|pnpm|yarn|bun)(?: -\S+)* (?:ci|clean-install|install|i)(?: -\S+| --(?:network-timeout|loglevel|reporter|omit|include) \S+)*$|(yarn)(?: --(?:frozen-lockfile|immutable\S*|ignore-\S+|pure-lockfile|silent|non-interactive|prefer-offline|network-timeout[ =]\d+))*$|(bundle)(?: install.*| -.*)?$|(composer)(?: -\S+)* (?:install|update|i|u)(?: -\S+)*$)/;
var INSTALL = anyOf(
  PROJECT_INSTALL,
  /^(uv )?pip (-\S+ )*(install|sync)|^pip-sync|^uv (sync|venv)|^(poetry|pdm|pipenv) (install|sync)|^(venv|virtualenv) |^hatch env create/,
  /^go (mod download|get (-[dvt] )*\.)|^cargo fetch|^dotnet (tool )?restore|^nuget restore|^deno (install( -\S+)*$|cache)|^mix (deps\.get|local\.)/,
  /^composer bin \S+ (install|update)|^npm (i|install) .*--no-save|^lerna bootstrap|^mvnw? .*dependency:(go-offline|resolve)/,
  /^(tox|nox) .*(--notest|--install-only)|^yarn workspaces focus|^conan install|^pre-commit install/,
  /^(npm|pnpm|yarn|bun|composer)( run| run-script)? (setup|bootstrap|deps|install[:-]\S+|\S+[:-]install|postinstall)$|^(make|just|task) ((install|ensure)[-_]\S+|requirements|deps|dependencies|setup|init|bootstrap|tools)$|^((ba)?sh )?(\S*\/)?(install|setup|bootstrap)([-_][\w-]+)?(\.sh)?$/
);
var PIP_INSTALL = /^(uv )?pip (-\S+ )*(install|sync)|^pip-sync/;
var BROWSER_INSTALL = /^((npm|pnpm|yarn|bun)( run)? )?(\S*playwright\S* install(-deps)?|playwright[:-]install|puppeteer browsers install)( |$)/;
var PREPARATION = /^(cp|mv|ln|mkdir|touch|chmod|rm|unzip|cmake -E|(npm|pnpm|yarn|bundle|poetry|pip|composer|pdm) config|poetry env use|go env -w|php artisan key:generate|wait-on|wait-for\S*|pg_isready)( |$)/;
var DATABASE_CLIENT = /^(psql|createdb|createuser|mysql|mariadb|mysqladmin|redis-cli|mongosh?)( |$)/;
var ALTERATION = anyOf(
  /^(npm|pnpm|yarn|bun)( -\S+)* (add|i|install|remove|rm|uninstall|up|update|upgrade|link|pkg set|version) /,
  /^(composer (require|remove|update)|(poetry|uv|pdm) (add|remove|update|lock$)|(uv )?pip uninstall|bundle (update|add)|go get|go mod edit)/,
  /^cargo (\+\S+ )?(update|generate-lockfile|add|remove)|^(sed|perl) (\S+ )*-\w*i|^patch |^git (checkout|apply|reset|merge|stash|clean|rm)/
);
var SHAPES_THE_INSTALL = /^composer (require|remove) .*--no-update/;
var OLDEST_DEPENDENCIES = /--prefer-lowest|--resolution[ =]lowest|minimal-versions/;
var SENDING = "publish|deploy|release|upload|codecov|coveralls|sonar(cloud|qube)?";
var PUBLISHING = anyOf(
  /^(git (push|commit|tag|add)|twine|semantic-release|changeset (publish|version)|pkg-pr-new|vercel|netlify|surge|chromatic|percy|codecov\S*|coveralls|goveralls|php-coveralls|cc-test-reporter|sonar-scanner|goreleaser|aws|gcloud|az|kubectl|scp|rsync|ssh|gh|gh-pages|dotnet nuget push|gem push|mkdocs gh-deploy)( |$)/,
  new RegExp(
    `^(\\S+ ){0,2}(?<!(--\\w+|-c|-p) )([\\w./-]+[:/-])?(${SENDING})([:.-][\\w:.-]+|[A-Z]\\w*)?( |$)(?<!test\\S* ?)`
  ),
  /^(mvnw?|gradlew?) (\S+ )*(deploy|publish|sonar(:sonar|qube)?)( |$)/,
  /^curl .*(codecov|coveralls|hooks\.slack|api\.github)/
);
var INSTALLS_THE_BUILD = /^(gem install \S*\.gem|cargo install .*--path|go install (-\S+ )*\.|(npm|pnpm|yarn) (link|(i|install|add) .*(\.tgz| \.$))|dotnet tool install .*--add-source|make install$)/;
var DOWNLOAD = /^(curl|wget) (?!.*(localhost|127\.0\.0\.1))|^git clone/;
var STARTS_SERVICES = /^(sudo )?((docker|podman)[ -]compose .*\b(up|start)\b|docker (start|run .*(-\w*d\w*|--detach) )|(systemctl|service) .*start|\S*init\.d\S* start|kind create|minikube start|supabase start)/;
var NOT_IN_SANDBOX = [
  [/^(sudo )?(docker|docker-compose|podman|buildah|kind|minikube|cross|act|supabase)( |$)/, "needs Docker"],
  [/^(sudo|apt|apt-get|apk|dnf|yum|snap|sysctl|brew)( |$)/, "needs root"]
];
var NOT_ABOUT_THE_TREE = [
  [
    /^(commitlint|gitlint|gitleaks|danger|changeset status|git (merge-base|rev-list))( |$)|^nx (affected|format:check)| --(since|changed|affected|from-ref|new-from-rev)\b|\borigin\/\w|\bHEAD[\^~]|\$\(git (rev-parse(?! --show)|describe)/,
    "needs the history of the branch"
  ],
  [
    /^((npm|pnpm|yarn|bun|composer|cargo|yarn npm|bundle)( run)? (audit|outdated|deny|semver-checks)|govulncheck|pip-audit|safety|bundler?-audit|audit-ci|snyk|trivy|osv-scanner|lychee|linkinator|markdown-link-check)( |$)|\blinkcheck\b|^(make|just|task) \S*(vuln|audit)/,
    "depends on more than the code"
  ]
];
var ASKS_FOR_CLEAN_TREE = /^git (--no-pager )?(diff(-index|-files)?( |$)|status .*(--porcelain|-s\b|--short)|ls-files .*(--others|--modified|-[om]\b))|^(make|just|task|npm run|pnpm( run)?|yarn( run)?) \S*(diff|dirty|porcelain)/;
var TOOLCHAIN_PROGRAM = /^(npm|pnpm|yarn|bun|node|deno|cargo|go|make|cmake|ctest|mvnw?|gradlew?|dotnet|python|pytest|tox|rake|rspec|composer|php|phpunit)( |$)/;
var OWN_OR_CHECKING = anyOf(
  /^(npm|pnpm|yarn|bun|deno|make|just|task|composer|rake|bake|poe|pdm|hatch|tox|nox|mvnw?|gradlew?|turbo|nx|lerna|mage|cargo|go|dotnet|mix)( |$)/,
  /^\S*\/\S|^(ruby|node|python|php|perl|(ba)?sh) (-\S+ )*[\w.-]+\/|\.(sh|[cm]?[jt]s|py|rb|php|pl)( |$)/,
  /check|verif|validat|scan|analy[sz]|^(sherif|attw|madge|typos|vale|deptry|vulture|bandit|brakeman|taplo|buf|mkdocs|sphinx-build|ninja)( |$)/i
);

// src/setup/ci/rewrite.ts
function asSetup(command) {
  if (/^bundle( install\b.*| -.*)?$/.test(command)) return BUNDLE_INSTALL;
  if (!/\bpip[\d.]*\b|\buv sync\b/.test(command)) return command;
  return command.replace(/ --(user|system|break-system-packages|no-editable)(?= |$)/g, "").replace(/ \S*dist\/\S*\.(whl|tar\.gz)["']?(?= |$)/, " .").replace(
    /(?<! -e| --editable| -r| -c) (["']?\.\/?(\[[^\]]*\])?["']?)(?= |;|$)/,
    (whole, project) => command.includes("install") ? ` -e ${project}` : whole
  );
}
function asGate(command, env) {
  const whole = command.replace(/^(.+?)( \|\| \1)+$/, "$1").replace(
    / (-- )?--(shard|partition|splits|group(?=[= ]\d))[= ]\S+/g,
    (_, dashes = "", __, at) => dashes && /^ -- \S+( \S+\/\S+)? \S/.test(command.slice(at)) ? " --" : ""
  ).replace(/"?\$\{?GITHUB_STEP_SUMMARY\}?"?/g, "/dev/null").replace(/\bflake8\b(?!.*exclude)(?= |$)/, "$& --extend-exclude .venv");
  const runsEveryPython = /\btox( (run|r|-v+|--\S+))*$/.test(whole) && !env.TOXENV;
  return runsEveryPython ? `${whole} -e py` : whole;
}
function asRepeatable(preparation) {
  return preparation.replace(/^mkdir (?!-p)/, "mkdir -p ");
}
function asState(command) {
  if (/^(source|\.) "?\$\{?VENV\}?"?$/.test(command)) return '. "$(poetry env info --path)/bin/activate"';
  return command.replace(/^source (?=\S+\/activate$)/, ". ");
}

// src/setup/ci/roles.ts
var WRITES_RUNNER_FILE = /\$\{?GITHUB_(OUTPUT|ENV|PATH|STATE)\b/;
var WRITES_PROJECT_FILE = /[^2&]>>? *["']?[\w.][\w./-]*["']?(\s|$)/;
var UNCOMMITTED = "needs every change to be committed";
var OUTSIDE_THE_PROJECT = / ["']?(\/(?!tmp|dev)|~|\$\{?HOME)/;
var NEVER_FAILS = /\|\| *(true|:|exit 0|echo [^|&;]*)$/;
var ASSIGNMENT = /^(export +)?\w+=(\$\(.*\)|`.*`|"[^"]*"|"\$\(.*\)"|\S*)$/s;
var BESIDE_AN_INSTALLER = /^((ba)?sh|python)( -.*)?$|^(brew|choco) /;
function roleOf(piece, behind, folder, judges) {
  const { text: text2 } = piece;
  const lines = piece.commands.map(lineOf);
  const doing = lines.filter(doesSomething);
  const doingBehind = behind.map(lineOf).filter(doesSomething);
  const some = (pattern) => lines.some((line) => pattern.test(line));
  const all = (pattern) => doing.length > 0 && doing.every((line) => pattern.test(line));
  const allBehind = (pattern) => doingBehind.length > 0 && doingBehind.every((line) => pattern.test(line));
  const installers = piece.commands.filter(
    (words) => doesSomething(lineOf(words)) && !BESIDE_AN_INSTALLER.test(lineOf(words))
  );
  const tools = installers.map(toolSteps);
  if (tools.length > 0 && tools.every((steps2) => steps2 !== void 0)) return { is: "tools", steps: tools.flat() };
  if ([...lines, ...doingBehind].some((line) => STARTS_SERVICES.test(line)) && !lines.some(namesTests))
    return { is: "services" };
  if (some(BROWSER_INSTALL) || allBehind(BROWSER_INSTALL)) return { is: "browsers" };
  if (some(DOWNLOAD) && !some(PUBLISHING)) return { is: "unavailable" };
  if (WRITES_RUNNER_FILE.test(text2) || doing.length === 0 && some(ASKS_FOR_CLEAN_TREE))
    return { is: "noise" };
  if (some(PUBLISHING) || allBehind(PUBLISHING)) return { is: "publishing" };
  if (some(INSTALLS_THE_BUILD)) return { is: "packaged" };
  if (some(OLDEST_DEPENDENCIES)) return { is: "alteration" };
  if (some(SHAPES_THE_INSTALL)) return { is: "install" };
  const lacking = reasonIn(NOT_IN_SANDBOX, [...doing, ...doingBehind]);
  if (all(INSTALL) || onlyInstalls(doingBehind)) return { is: lacking ? "unavailable" : "install" };
  if (lacking === "needs root" && !lines.some(namesTests)) return { is: "unavailable" };
  if (some(ALTERATION) || removesTrackedFiles(piece, folder)) return { is: "alteration" };
  if (all(DATABASE_CLIENT)) return { is: "database" };
  if (all(PREPARATION))
    return { is: isKnown(text2) && !(piece.simple && OUTSIDE_THE_PROJECT.test(text2)) ? "preparation" : "noise" };
  if (piece.background || ASSIGNMENT.test(text2) && !judges) return { is: "state" };
  if (doing.length === 0) {
    if (piece.simple && some(NOISE))
      return { is: WRITES_PROJECT_FILE.test(text2) && isKnown(text2) ? "preparation" : "noise" };
    return { is: "state" };
  }
  if (NEVER_FAILS.test(text2) || behind.length > 0 && behind.map(lineOf).every(onlyReports)) return { is: "noise" };
  const [outside] = NOT_ABOUT_THE_TREE.flatMap(
    ([pattern, why]) => some(pattern) || allBehind(pattern) ? why : []
  );
  return {
    is: "check",
    obstacle: outside ?? sandboxObstacle([...piece.commands, ...behind])
  };
}
function sandboxObstacle(commands) {
  const table = [
    ...NOT_IN_SANDBOX,
    [ASKS_FOR_CLEAN_TREE, UNCOMMITTED],
    [/^nx affected/, "needs the history of the branch"]
  ];
  return reasonIn(table, commands.map(lineOf));
}
function reasonIn(table, lines) {
  return table.find(([pattern]) => lines.some((line) => pattern.test(line)))?.[1];
}
function doesSomething(line) {
  return ![NOISE, SHELL_STATE, CONTROL].some((pattern) => pattern.test(line));
}
function onlyReports(line) {
  return NOISE.test(line) && /cover|cov|report/.test(line.split(" ", 3).join(" ")) && !line.startsWith("echo");
}
function namesTests(line) {
  return /(^|[\s:/_-])(\w*tests?|specs?|e2e|check|lint|integration)($|[\s:._-])/.test(line) && !/compose .*\bup\b/.test(line);
}
function onlyInstalls(lines) {
  const installs = (line) => INSTALL.test(line);
  return lines.some(installs) && lines.every((line) => installs(line) || PREPARATION.test(line));
}
function removesTrackedFiles({ simple, commands }, folder) {
  const [program, ...args] = commands[0] ?? [];
  return simple && (program === "rm" || program === "mv") && args.some((arg) => folder.has(arg.replace(/^\.\/|\/$/g, "")));
}

// src/setup/ci/tasks.ts
import { posix as posix4 } from "node:path";
var MAX_TASKS = 60;
var tasksSchema = record(string(), unknown()).catch({});
var manifestSchema = object({ scripts: tasksSchema, tasks: tasksSchema }).catch({ scripts: {}, tasks: {} });
var pyprojectSchema = object({ tool: object({ poe: manifestSchema, pdm: manifestSchema }) });
var MANIFESTS = {
  npm: ["package.json"],
  pnpm: ["package.json"],
  yarn: ["package.json"],
  bun: ["package.json"],
  composer: ["composer.json"],
  deno: ["deno.json", "deno.jsonc"]
};
async function commandsBehind(commands, folder) {
  const seen = new Map(commands.map((words) => [words.join(" "), words]));
  const behind = [];
  let opened = 0;
  for (const words of seen.values()) {
    const scripts = opened < MAX_TASKS ? await scriptsOf(words, folder) : [];
    opened += scripts.length;
    for (const inner of scripts.flatMap(commandsOf)) {
      if (!seen.has(inner.join(" "))) behind.push(inner);
      seen.set(inner.join(" "), inner);
    }
  }
  return behind;
}
async function scriptsOf([program = "", ...args], folder) {
  const operands = args.filter((arg) => !/^-|=|^\d+$/.test(arg));
  if (program === "make" || program === "just") {
    const isElsewhere = args.some((arg) => /^(-C|--directory|-f)/.test(arg));
    const file = program === "make" ? folder.first(...MAKEFILES) : folder.first("justfile", "Justfile", ".justfile");
    return isElsewhere ? [] : recipesOf(program, await folder.read(file), operands);
  }
  if (program === "poe" || program === "pdm") return pythonTask(program, await folder.read("pyproject.toml"), operands);
  if (Object.hasOwn(MANIFESTS, program)) {
    const manifest = manifestSchema.parse(parse(await folder.read(folder.first(...MANIFESTS[program] ?? []))));
    const tasks = { ...manifest.scripts, ...manifest.tasks };
    const name = operands.find((operand) => !/^(run|run-script|task)$/.test(operand));
    if (name === void 0 || [program, ...args].join(" ").match(ELSEWHERE) || /^(install|ci|i|update)$/.test(name))
      return [];
    const bodies = [`pre${name}`, name, `post${name}`].flatMap((key) => tasks[key] ?? []);
    return bodies.flatMap((body) => typeof body === "string" ? body.replace(/^@(?!php)/, "composer ") : []);
  }
  const path = posix4.normalize((/^(ba|z)?sh$|^source$|^\.$/.test(program) ? operands[0] : program) ?? ".");
  const text2 = path.includes("/") || path.endsWith(".sh") ? await folder.read(path) : "";
  return path.endsWith(".sh") || /^#!.*\b(ba|z)?sh\b/.test(text2) && !/(gradlew|mvnw)$/.test(path) ? [text2] : [];
}
function pythonTask(program, pyproject, operands) {
  const [name = "", ...rest] = operands[0] === "run" ? operands.slice(1) : operands;
  const task = pythonTasks(pyproject)[name];
  if (task === void 0) return operands[0] === "run" ? [[name, ...rest].join(" ")] : [];
  const { cmd, shell, sequence, composite } = isRecord(task) ? task : { cmd: task, shell: [], sequence: [], composite: [] };
  const texts = (value) => [value].flat().filter((item) => typeof item === "string");
  const named = Array.isArray(task) ? texts(task) : [...texts(sequence), ...texts(composite)];
  return named.length > 0 ? named.map((one) => `${program} run ${one}`) : [...texts(cmd), ...texts(shell)];
}
function pythonTasks(pyproject) {
  try {
    const { poe, pdm } = pyprojectSchema.parse(parse3(pyproject)).tool;
    return { ...poe.tasks, ...pdm.scripts };
  } catch {
    return {};
  }
}
function recipesOf(program, makefile, targets) {
  const text2 = makefile.replace(/\\\n\s*/g, " ");
  const definitions = [...text2.matchAll(/^(?:export +)?(\w+) *[:?]?= *(.*)/gm)];
  const variables = new Map([["MAKE", "make"], ...definitions.map(([, name, value]) => [name, value])]);
  const expand = (line) => line.replace(/\$[({](\w+)[)}]/g, (_, name) => variables.get(name) ?? `$${name}`);
  const rules = [
    ...text2.matchAll(
      /^(\w[\w ./-]{0,200}):(?!:?=):?([^\n#]*).*((?:\n(?:[\t ].*|#.*|(?:ife|ifn|ifd|else|endif).*)?)*)/gm
    )
  ];
  const wanted = targets.length > 0 ? rules.filter(([, heads = ""]) => heads.split(" ").some((head) => targets.includes(head))) : rules.slice(0, 1);
  return wanted.flatMap(([, , prerequisites = "", recipe = ""]) => [
    ...(prerequisites.match(/(?<=^|\s)\w[\w./-]*(?=\s|$)/g) ?? []).map((name) => `${program} ${name}`),
    ...(recipe.match(/^[\t ]+\S.*/gm) ?? []).map(
      (line) => expand(expand(line.replace(/^\s*[@+-]*/, ""))).replaceAll("$$", "$")
    )
  ]);
}

// src/setup/ci/variables.ts
var OPTIONAL_SECRET = /^(GITHUB|GH|COMPOSER_AUTH|TURBO|NX|CODECOV|COVERALLS|CC_TEST|SONAR|DEVELOCITY|GRADLE_ENTERPRISE|GE_|BUILDKITE_ANALYTICS|CYPRESS_RECORD|NPM|NODE_AUTH|PYPI|TWINE|NUGET|SLACK|DISCORD|SENTRY_AUTH)|CACHE/;
var RUNNER_VARIABLE = /^(GITHUB_(?!WORKSPACE$|STEP_SUMMARY$)|RUNNER_(?!TEMP$|OS$))/;
var DROPPED = /^(CI|(FORCE|NO|CLI)_?COLOR\w*|\w+_COLORS?|RUSTC_WRAPPER|SCCACHE_\w+|CMAKE_\w+_LAUNCHER|UV_SYSTEM_PYTHON|GITHUB_\w+|ACTIONS_\w+)$/;
var AFFECTS_RALPH = /^(NODE_\w+|PATH|HOME|SHELL|ENV|BASH_ENV|TMPDIR|(LD|GIT|GH|SSL|SSH|XDG|INPUT|RUNNER|RALPH|NPM_CONFIG|ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|GOOGLE|OPENCODE|COPILOT|AMP)_\w+|\w*_PROXY|PYTHON(PATH|STARTUP|HOME))$/i;
var CHANGES_THE_BUILD = /FLAGS$|^(CC|CXX|GOOS|GOARCH|CGO_\w+|TOXENV|BUNDLE_\w+|\w+_ENV)$/;
var ADDRESSES_A_SERVICE = /^(PG[A-Z]+|(POSTGRES|MYSQL|MARIADB|MONGO|REDIS|DB|DATABASE|AMQP|RABBITMQ)\w*)$|_(URL|URI|DSN|HOST|PORT)$/;
function variablesReadBy(script2) {
  return [...script2.matchAll(/\$\{?([A-Za-z_]\w*)/g)].map(([, name = ""]) => name);
}
function missingValue(script2, kind, stepEnv, job) {
  const env = { ...job.env, ...stepEnv };
  const read = variablesReadBy(script2);
  const mayRead = [...Object.keys(stepEnv), ...kind === "test" || kind === "browser" ? job.ownVariables : []];
  const needed = [...read, ...mayRead.filter((name) => !OPTIONAL_SECRET.test(name))];
  if ([script2, ...needed.map((name) => env[name])].some((text2) => text2?.includes(SECRET))) return "needs a secret";
  const isMissing = (name) => RUNNER_VARIABLE.test(name) || !isKnown(env[name] ?? "");
  return !isKnown(script2) || read.some(isMissing) ? "needs a value that only a CI run has" : void 0;
}
function plainVariables(env) {
  const plain = Object.entries(env).filter(([name, value]) => /^[A-Za-z_]\w*$/.test(name) && isKnown(value));
  return Object.fromEntries(plain.filter(([name, value]) => value !== "" && !DROPPED.test(name)));
}
function sharedVariables(uses) {
  const shared = {};
  for (const { job, step } of uses) {
    for (const [name, value] of Object.entries(plainVariables({ ...job, ...step }))) {
      const isEverywhere = uses.every((use) => (use.step[name] ?? use.job[name]) === value);
      const isJobWide = job[name] === value && !CHANGES_THE_BUILD.test(name);
      const isWanted = isEverywhere || isJobWide || ADDRESSES_A_SERVICE.test(name);
      if (isWanted && !AFFECTS_RALPH.test(name) && !/\$(GITHUB|RUNNER)_/.test(value)) shared[name] ??= value;
    }
  }
  return shared;
}

// src/setup/ci/script-reader.ts
var AN_ACTION = "is an action";
var LITERAL_EXPORT = /^export (\w+)=(?:'([^']*)'|"([^"$`\\]*)"|([^\s$`\\'"~]*))$/;
var ScriptReader = class {
  constructor(plan, root) {
    this.plan = plan;
    this.root = root;
    this.#lacksTool = /macos/i.test(plan.job.runsOn);
  }
  plan;
  root;
  /** Why no later check of the job can run. */
  #blocked;
  /** Why no later test can, though a build or a lint still may. */
  #lacksService;
  /** Whether a tool that later steps may need could not be installed. */
  #lacksTool;
  /** Preparations that go before the next check. */
  #pending = [];
  block(why) {
    this.#blocked ??= why;
  }
  async read(step) {
    const { source } = this.plan.job;
    const isOneLine = !step.run.includes("\n") && /^(pwsh|powershell)/.test(step.shell) && !/\.ps1|\$/.test(step.run);
    const pieces = /^((ba)?sh\b|$)/.test(step.shell) || isOneLine ? splitScript(step.run) : void 0;
    if (!pieces) {
      this.plan.left.push({ source, what: step.name || step.run, why: "is not a shell script that Ralph can read" });
      return;
    }
    const pipefail = step.shell === "bash" || step.shell.includes("pipefail");
    const shell = { lines: [], cwd: step.cwd ?? ".", at: step.cwd, env: { ...step.env }, pipefail };
    const judges = /\bexit 1\b|\btest -z|\[ -z/.test(step.run);
    for (const piece of pieces.flatMap(withoutConcurrently)) await this.#take(piece, shell, judges);
    if (pieces.some(({ background }) => background))
      this.#lacksService ??= "needs a server that an earlier step started";
  }
  async #take(piece, shell, judges) {
    const plan = this.plan;
    const folder = this.root.folder(shell.at ?? ".");
    const behind = await commandsBehind(piece.commands, folder);
    const role = roleOf(piece, behind, folder, judges);
    const isUsable = shell.at !== void 0 && isKnown(piece.text) && !this.#blocked;
    switch (role.is) {
      case "tools":
        if (!(this.#lacksTool && /\bapt/.test(piece.text))) plan.tools.push(...role.steps);
        return;
      case "install":
        if (isUsable) this.#install(piece, behind, shell);
        return;
      case "browsers":
        plan.browsers ??= commandIn(shell, piece.text);
        return;
      case "database":
        if (isUsable && !this.#lacksService) plan.installs.push(commandIn(shell, `(${piece.text} || true)`));
        return;
      case "preparation":
        if (isUsable) this.#prepare(asRepeatable(piece.text), shell);
        return;
      case "state":
        return this.#changeState(piece, shell);
      case "check":
        if (plan.job.onlyPrepares) {
          if (isUsable && !role.obstacle) plan.installs.push(commandIn(shell, piece.text));
          return;
        }
        return this.#check(piece, behind, shell, role.obstacle);
      case "services":
        this.#lacksService ??= "needs containers or services that CI starts by hand";
        return;
      case "packaged":
        this.#lacksTool = true;
        plan.alters = true;
        return;
      case "unavailable":
        this.#lacksTool = true;
        return;
      case "alteration":
        plan.alters = true;
        return;
      case "publishing":
        plan.publishes = true;
        return;
      case "noise":
    }
  }
  #install(piece, behind, shell) {
    const plan = this.plan;
    const usesPip = [...piece.commands, ...behind].some((words2) => PIP_INSTALL.test(lineOf(words2)));
    const managers = pythonManagersIn(usesPip && piece.simple ? piece.commands[0] ?? [] : []);
    plan.tools.push(...managers.steps);
    const words = piece.text.split(" ").filter((word3) => !managers.names.includes(word3.replace(/['"]/g, "")));
    const text2 = words.join(" ");
    if (managers.names.length > 0 && /install( -\S+| pip)*$/.test(text2)) return;
    plan.usesPip ||= usesPip;
    plan.alters ||= piece.commands.some((one) => SHAPES_THE_INSTALL.test(lineOf(one)));
    plan.installs.push(commandIn(shell, asSetup(text2)));
  }
  #prepare(text2, shell) {
    const isForNextCheck = this.plan.checks.length > 0 || /^(mkdir|chmod|rm|cmake -E)\b/.test(text2);
    if (shell.lines.length > 0) (shell.open ?? shell).lines.push(text2);
    else (isForNextCheck ? this.#pending : this.plan.installs).push(commandIn(shell, text2));
  }
  #changeState({ text: text2, simple, commands }, shell) {
    const [program, target = "~"] = commands[0] ?? [];
    if (/^set( [+-][euxv]*(o pipefail)?)+$/.test(text2)) {
      shell.pipefail ||= text2.includes("pipefail");
      return;
    }
    const isPlain2 = shell.lines.length === 0;
    if (simple && (program === "cd" || program === "pushd")) {
      shell.at = shell.at && folderFrom(shell.at, target);
      if (isPlain2 && shell.at && this.root.folder(shell.at).paths.length > 0) {
        shell.cwd = shell.at;
        return;
      }
    }
    const [, name, ...values] = LITERAL_EXPORT.exec(text2) ?? [];
    if (isPlain2 && name) shell.env = { ...shell.env, [name]: values.join("") };
    else for (const { lines } of shell.open ? [shell, shell.open] : [shell]) lines.push(asState(text2));
  }
  #check(piece, behind, shell, obstacle) {
    const plan = this.plan;
    const { job } = plan;
    const [words = []] = piece.commands;
    const [kind, signature] = [kindOf(piece.commands, behind), signatureOf(words)];
    const isCMakes = this.root.has("CMakeLists.txt") && this.root.folder(shell.at ?? ".").paths.length === 0;
    const written = isCMakes && piece.text === "make test" ? "ctest --output-on-failure" : piece.text;
    const text2 = asGate(written, { ...job.env, ...shell.env });
    const why = obstacle ?? this.#blocked ?? (["test", "browser", "check"].includes(kind) ? this.#lacksService : void 0) ?? missingValue([...shell.lines, text2].join("\n"), kind, shell.env, job) ?? (this.#needsAnAction([...piece.commands, ...behind]) ? "needs a tool that an action installs" : void 0) ?? (shell.at === void 0 ? "runs outside the checkout" : void 0) ?? (this.#lacksTool && !TOOLCHAIN_PROGRAM.test(lineOf(words)) ? "may need a tool that CI installs by hand" : void 0);
    const isCheck = kind !== "check" || !piece.simple || OWN_OR_CHECKING.test(lineOf(words));
    if (!why && !isCheck && !shell.open) {
      if (shell.lines.length > 0) shell.lines.push(text2);
      else plan.left.push({ source: job.source, what: piece.text, why: "is not known to be a check" });
      return;
    }
    if (why) {
      plan.left.push({ source: job.source, what: piece.text, why, kind, signature, cwd: shell.at ?? "." });
      return;
    }
    plan.usesPip ||= behind.some((inner) => /^pip (-\S+ )*install/.test(lineOf(inner)));
    if (shell.open) {
      shell.open.lines.push(text2);
      if (shell.open.kind !== "test") Object.assign(shell.open, { kind, signature });
      return;
    }
    const check = { ...this.#afterPending(commandIn(shell, text2)), kind, signature, afterBrowsers: !!plan.browsers };
    plan.checks.push(check);
    if (ASSIGNMENT.test(text2)) shell.lines.push(text2);
    if (shell.lines.some((line) => !line.includes("/activate"))) shell.open = check;
  }
  #needsAnAction(commands) {
    const actions = this.plan.left.filter(({ why }) => why === AN_ACTION).map(({ what }) => what);
    return commands.flat().some((word3) => actions.some((action) => action.endsWith(`/${word3}-action`)));
  }
  #afterPending(command) {
    const pending = this.#pending.splice(0);
    const { cwd, lines } = command;
    if (pending.every((one) => one.cwd === cwd))
      return { ...command, lines: [...pending.flatMap((one) => one.lines), ...lines] };
    const before = pending.map((one) => inFolder(one.cwd, one.lines.join(" && ")));
    return {
      ...command,
      cwd: ".",
      lines: [...before, ...cwd === "." ? [] : [`cd ${shellWord(posix5.normalize(cwd))}`], ...lines]
    };
  }
};
function commandIn({ lines, cwd, env, pipefail = false }, text2) {
  return { lines: [...lines, text2], cwd, env, pipefail };
}
function withoutConcurrently(piece) {
  const [[program, ...args] = []] = piece.commands;
  const scripts = args.filter((arg) => /^(npm|pnpm|yarn|bun)[: ][^*]+$/.test(arg));
  const isAllScripts = scripts.length > 0 && args.every((arg) => scripts.includes(arg) || !/[ *]/.test(arg));
  if (program !== "concurrently" || !piece.simple || !isAllScripts) return [piece];
  return scripts.map((script2) => {
    const text2 = script2.replace(/^(\w+):/, "$1 run ");
    return { text: text2, commands: commandsOf(text2), simple: true, background: false };
  });
}

// src/setup/ci/plan-job.ts
function emptyPlan(job) {
  const lists = { tools: [], installs: [], checks: [], left: [] };
  return { ...lists, job, browsers: void 0, usesPip: false, alters: false, mayInstall: false, publishes: false };
}
async function planJob(job, root) {
  const plan = emptyPlan(job);
  const reader = new ScriptReader(plan, root);
  const imageTools = job.image === void 0 ? [] : toolsOfImage(job.image);
  plan.tools.push(...imageTools ?? []);
  if (!imageTools) reader.block("runs in a container of its own");
  if (!job.services) reader.block("has a service that needs a secret");
  if (job.calls)
    plan.left.push({ source: job.source, what: job.calls.replace(/@.*/, ""), why: "is in another repository" });
  for (const step of job.steps) {
    if (step.run) {
      await reader.read(step);
      continue;
    }
    const { tools = [], script: script2, cwd = ".", isCheck, missing, mayInstall, publishes } = effectOf(step);
    plan.tools.push(...tools);
    plan.mayInstall ||= mayInstall === true;
    plan.publishes ||= publishes === true;
    if (missing) reader.block(missing);
    if (step.uses.startsWith("./"))
      plan.left.push({ source: job.source, what: step.uses, why: "is not a composite action that Ralph can read" });
    if (isCheck) plan.left.push({ source: job.source, what: step.uses.replace(/@.*/, ""), why: AN_ACTION });
    if (script2) await reader.read({ ...step, run: script2.trim(), shell: "", cwd: folderFrom(".", cwd) });
  }
  return plan;
}

// src/setup/ci/write-command.ts
import { posix as posix6 } from "node:path";
var ONE_LINE_CHARACTERS = 100;
function gateCommand(command, plan, shared) {
  const needsVenv = plan.usesPip && !command.lines.join().startsWith(".venv/");
  const activation = needsVenv ? [`. ${posix6.relative(command.cwd, ".venv/bin/activate")}`] : [];
  return script([...activation, ...withVariables(command, plan, shared)], command.pipefail);
}
function setupCommand(plans, shared) {
  const installs = plans.flatMap(
    (plan) => [...plan.installs, ...plan.browsers ? [withoutRoot(plan.browsers)] : []].map((command) => {
      const manager = PROJECT_INSTALL.exec(lineOf(commandsOf(command.lines.at(-1) ?? "")[0] ?? []))?.slice(1).join("");
      const text2 = script(withVariables(command, plan, shared), command.pipefail);
      return {
        key: `${command.cwd} ${manager ? `${manager}${text2.match(ELSEWHERE) ?? ""}` : text2}`,
        cwd: command.cwd,
        text: text2
      };
    })
  );
  const chosen = /* @__PURE__ */ new Map();
  for (const install of installs) {
    const earlier = chosen.get(install.key);
    if (!earlier || install.text.length < earlier.text.length) chosen.set(install.key, install);
  }
  const steps2 = [...chosen.values()].map(({ cwd, text: text2 }, index, all2) => {
    const syncsAgain = all2.slice(0, index).some((other) => other.cwd === cwd && other.text.includes("uv sync"));
    const kept = syncsAgain ? text2.replace("uv sync", "uv sync --inexact") : text2;
    const isOneCommand = splitScript(kept)?.every(({ simple, text: text3 }) => simple || text3.startsWith("(")) && !kept.includes("\n");
    return inFolder(
      cwd,
      isOneCommand && !/^(export|cd) /.test(kept) || cwd !== "." && !kept.includes("\n") ? kept : subshell(kept)
    );
  });
  const usesPip = plans.some((plan) => plan.usesPip);
  const all = usesPip ? [
    CREATE_VENV,
    ". .venv/bin/activate",
    ...steps2.map((step) => step.startsWith(CREATE_VENV) ? step.replace(`${CREATE_VENV} && `, "") : step)
  ] : steps2;
  const line = all.join(" && ");
  return line.length <= ONE_LINE_CHARACTERS ? line : all.join(" &&\n");
}
function subshell(text2) {
  return text2.startsWith("set -e\n") ? `sh -c ${shellWord(text2)}` : `(${text2})`;
}
function withoutRoot(command) {
  return {
    ...command,
    lines: command.lines.map((line) => line.replace(" --with-deps", "").replace("install-deps", "install"))
  };
}
function withVariables({ lines, env }, { job }, shared) {
  const read = variablesReadBy(lines.join("\n"));
  const all = { ...read.includes("RUNNER_OS") && { RUNNER_OS: "Linux" }, ...plainVariables({ ...job.env, ...env }) };
  const own = Object.entries(all).filter(([name, value]) => shared[name] !== value || read.includes(name));
  const assignments = own.map(([name, value]) => `${name}=${/\$(GITHUB|RUNNER)_/.test(value) ? JSON.stringify(value) : shellWord(value)}`).join(" ");
  if (!assignments) return lines;
  const [only, second] = splitScript(lines.join("\n")) ?? [];
  const takesPrefix = only?.simple && !second && !own.some(([name]) => read.includes(name));
  return takesPrefix ? [`${assignments} ${only.text}`] : [`export ${assignments}`, ...lines];
}
function script(written, pipefail = false) {
  const lines = written.map(
    (line) => line.replace(/\$\{?GITHUB_WORKSPACE\}?/g, "$(git rev-parse --show-toplevel)").replace(/\$\{?RUNNER_TEMP\}?/g, "$TMPDIR")
  );
  const chains = lines.length === 1 || lines.every((line) => /^\(.*\)$/.test(line) || !/\n|\|\||&$/.test(line));
  const chain = lines.join(" && ");
  const isShort = chains && (lines.length <= 2 || chain.length <= ONE_LINE_CHARACTERS) && !chain.includes("\n");
  const text2 = isShort ? chain : lines.join("\n");
  const hasPipe = pipefail && /[^|]\|[^|]/.test(text2.replace(/'[^']*'|"[^"]*"/g, ""));
  if (hasPipe || needsBash(text2)) return `bash -e${hasPipe ? "o pipefail -" : ""}c ${shellWord(text2)}`;
  return isShort ? text2 : `set -e
${text2}`;
}

// src/setup/manifest-fallback.ts
var NEEDS_MORE_THAN_A_COMMAND = /secret|services|server/;
var FETCHES_ON_DEMAND = /^(uv|cargo|go) /;
function whatCiLacks(manifests, ci) {
  const ciChecks = ci.plans.flatMap(({ checks }) => checks);
  const ciHasTests = ciChecks.some(({ kind }) => kind === "test");
  const ciSaysNothing = ciChecks.length === 0 && !ci.left.some(({ kind }) => kind === "test");
  return manifests.map(({ toolchain, ...plan }) => {
    const { folder, programs, setup = "" } = toolchain;
    const isCovered = (check) => ciChecks.some(
      ({ cwd, kind, signature }) => cwd === folder && (kind === check.kind || signature === check.signature)
    );
    const isHopeless = ci.left.some(
      ({ kind, why, cwd }) => (kind === "test" || kind === "browser") && (cwd === folder || folder === ".") && NEEDS_MORE_THAN_A_COMMAND.test(why)
    );
    const isWanted = ({ kind }) => ciSaysNothing || !ciHasTests && !isHopeless && (kind === "test" || kind === "build");
    const checks = plan.checks.filter((check) => isWanted(check) && !isCovered(check));
    const usesIt = ({ cwd, lines }) => (cwd === folder || folder === ".") && programs.test(lines.join(" "));
    const ciNeedsIt = ci.plans.some(
      ({ checks: checks2, mayInstall }) => checks2.some(usesIt) && (mayInstall || FETCHES_ON_DEMAND.test(setup))
    );
    const ciInstallsIt = ci.plans.some(({ installs: installs2 }) => installs2.some(usesIt));
    const installs = checks.length > 0 || ciSaysNothing ? !ciInstallsIt || plan.usesPip : ciNeedsIt && !ciInstallsIt;
    return {
      ...plan,
      checks,
      installs: installs ? plan.installs : [],
      usesPip: installs && plan.usesPip,
      browsers: checks.some(({ kind }) => kind === "browser") ? plan.browsers : void 0,
      left: ciHasTests ? [] : plan.left
    };
  });
}

// src/setup/manifest-plan.ts
async function manifestPlans(root, toolchains) {
  const left = /* @__PURE__ */ new Map();
  for (const toolchain of toolchains) {
    const gates2 = { ...toolchain.gates };
    const usable = { ...toolchain, gates: gates2 };
    left.set(usable, []);
    for (const kind of GATE_KINDS) {
      const what = gates2[kind] ?? "";
      const why = sandboxObstacle(await commandsBehind(commandsOf(what), root.folder(toolchain.folder)));
      if (why === void 0) continue;
      gates2[kind] = void 0;
      left.get(usable)?.push({ source: sourceOf(toolchain, root), what, why, kind });
    }
  }
  const gates = gatesOf([...left.keys()]);
  return [...left].map(([toolchain, unusable]) => {
    const { folder: cwd, setup, runnerSetup = "" } = toolchain;
    const source = sourceOf(toolchain, root);
    const job = { source, title: "", workflowTitle: "", onlyPrepares: false, runsOn: "", image: void 0 };
    const plan = emptyPlan({ ...job, env: {}, ownVariables: [], services: {}, steps: [] });
    const commandOf = (line) => ({ lines: [line], cwd, env: {} });
    const packages = setup?.includes(".venv") ? runnerSetup.replace("python3", ".venv/bin/python") : runnerSetup;
    const isBrowsers = runnerSetup.includes("playwright");
    const own = gates.filter((gate) => gate.toolchain === toolchain);
    return {
      ...plan,
      toolchain,
      tools: toolchain.steps,
      installs: [setup, isBrowsers ? "" : packages].flatMap((line) => line ? commandOf(line) : []),
      browsers: isBrowsers ? commandOf(runnerSetup) : void 0,
      checks: own.map(({ kind, command }) => {
        const signature = signatureOf(commandsOf(command)[0] ?? []);
        return { ...commandOf(command), kind, signature, afterBrowsers: false };
      }),
      left: unusable,
      usesPip: `${setup} ${packages}`.includes(" -m pip ")
    };
  });
}
function sourceOf({ folder, manifest }, root) {
  return root.folder(folder).fromRoot(manifest);
}

// src/setup/workflows/work-job-steps.ts
var isRuntime = ({ uses, tool }) => uses !== void 0 || tool === "rust";
function workJobSteps(wanted, needsBrowsers) {
  const steps2 = wanted.filter((step, index) => wanted.findIndex(({ tool }) => tool === step.tool) === index);
  const packages = steps2.flatMap(({ tool }) => /^apt:(.*)/.exec(tool)?.[1] ?? []).map(shellWord);
  const apt = { tool: "apt", run: `sudo apt-get update && sudo apt-get install --yes ${packages.join(" ")}` };
  return [
    ...packages.length > 0 ? [apt] : [],
    ...steps2.filter(isRuntime),
    ...steps2.filter((step) => !isRuntime(step) && step.run !== void 0),
    // Only the libraries need root. Set-up downloads the browsers, which have to match the project's own Playwright.
    ...needsBrowsers ? [runStep("npx --yes playwright install-deps")] : []
  ];
}

// src/setup/learn.ts
async function learn({ files: root, others, defaultBranch }) {
  const toolchains = await findToolchains(root);
  const plansOn = async (system) => Promise.all((await readJobs(root, others, defaultBranch, system)).map((job) => planJob(job, root)));
  const onLinux = await plansOn("linux");
  const hasTests = onLinux.some(({ checks: checks2, left }) => [...checks2, ...left].some(({ kind }) => kind === "test"));
  const ci = chooseJobs(hasTests ? onLinux : [...onLinux, ...await plansOn("macos")]);
  const manifests = whatCiLacks(await manifestPlans(root, toolchains), ci);
  const inVenv = manifests.some(({ usesPip }) => usesPip);
  const fromCi = ci.plans.map((plan) => ({ ...plan, usesPip: plan.usesPip || inVenv && plan.mayInstall }));
  const plans = [...fromCi, ...manifests];
  const ranked = [...ci.ranked, ...manifests];
  const commands = ranked.flatMap(
    (plan) => (plan.checks.length > 0 ? plan.checks : plan.installs).map(({ env: env2 }) => ({ job: plan.job.env, step: env2 }))
  );
  const env = sharedVariables(commands);
  const order = GATE_KINDS;
  const byKind = ({ check }) => order.indexOf(check.kind);
  const checksOf = (plan) => plan.checks.map((check) => ({ check, plan }));
  const checks = [...fromCi.flatMap(checksOf), ...manifests.flatMap(checksOf).sort((a, b) => byKind(a) - byKind(b))];
  const names = namesOf(checks.map(({ check }) => check));
  const lines = await commandLines(plans, root);
  const used = toolchains.filter(({ programs }) => programs.test(lines));
  const usual = used.flatMap(({ steps: steps2 }) => steps2);
  const named = ci.tools.filter((step) => usual.some(({ tool }) => tool === step.tool));
  const wanted = [...ci.ranked.flatMap(({ tools }) => tools), ...named, ...usual];
  const forPackages = ranked.find(({ tools }) => tools.some(({ tool }) => tool.startsWith("apt:")))?.job.runsOn;
  const gates = checks.map(({ check, plan }, index) => ({
    name: names[index] ?? check.kind,
    command: gateCommand(check, plan, env),
    cwd: check.cwd === "." ? void 0 : check.cwd,
    source: plan.job.source
  }));
  const isGate = ({ what }) => gates.some(({ command, cwd }) => command === what && !cwd);
  return {
    gates,
    setup: setupCommand(plans, env),
    setupSources: [...new Set(plans.filter(({ installs }) => installs.length > 0).map(({ job }) => job.source))],
    left: summary([...ci.left, ...manifests.flatMap(({ left }) => left)].filter((one) => !isGate(one))),
    steps: workJobSteps(
      wanted,
      plans.some(({ browsers }) => browsers)
    ),
    services: Object.assign({}, ...ranked.toReversed().map(({ job }) => job.services)),
    env,
    signsOff: await checksSignOff(root),
    runsOn: /^ubuntu-(2[2-9]|[3-9]\d)\.04$/.exec(forPackages ?? "")?.[0]
  };
}
async function commandLines(plans, root) {
  const commands = plans.flatMap(({ installs, checks }) => [...installs, ...checks]);
  const texts = commands.map(async ({ lines, cwd }) => {
    const behind = await commandsBehind(lines.flatMap(commandsOf), root.folder(cwd));
    return [...lines, ...behind.map(lineOf)];
  });
  return (await Promise.all(texts)).flat().join("\n");
}
function namesOf(checks) {
  const names = checks.map((check) => {
    const sameKind = checks.filter(({ kind }) => kind === check.kind);
    const neighbours = sameKind.filter(({ cwd }) => cwd === check.cwd);
    const task = check.signature.replace(/^(npm|pnpm|yarn|bun|make|deno|composer) /, "");
    const labels = [
      check.cwd === "." ? [] : check.cwd,
      neighbours.some(({ signature }) => signature !== check.signature) && task !== check.kind ? task : []
    ].flat();
    return labels.length > 0 ? `${check.kind} (${labels.join(", ")})` : check.kind;
  });
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((other) => other === name).length;
    return repeats > 0 ? `${name} ${repeats + 1}` : name;
  });
}
function summary(left) {
  const chosen = /* @__PURE__ */ new Map();
  for (const one of left) {
    const key = `${one.source} ${one.why}`;
    if (!chosen.has(key) || one.kind === "test" && chosen.get(key)?.kind !== "test") chosen.set(key, one);
  }
  return [...chosen.values()];
}

// src/setup/scaffold.ts
var FORM_PATH = ".github/ISSUE_TEMPLATE/ralph-story.yml";
var SKILL_PATHS = [".claude/skills/ralph/SKILL.md", ".agents/skills/ralph/SKILL.md"];
var WORKFLOW_NAME = "ralph";
function isWritten({ fileAction }) {
  return fileAction !== "unchanged" && fileAction !== "kept";
}
function actionIn({ own }) {
  return own && ralphSteps(own).find(({ uses }) => uses !== ACTION_PLACEHOLDER)?.uses;
}
async function scaffold(project, choices) {
  const { files } = project;
  const defaults2 = loadPolicy(void 0, []).config;
  const learned = await learn(project);
  const notes = project.unreadable.map((problem) => `${describeProblem(problem)} It was not counted as CI.`);
  if (files.has("package.json") && parseJson(await files.read("package.json")) === void 0)
    notes.push("package.json is not valid JSON, so nothing was detected from it.");
  if (!project.isRepository) notes.push("This folder is not in a git repository. Start one with `git init`.");
  const running = project.others.filter((workflow2) => storyEvents(workflow2).length > 0);
  const namesakes = running.filter(({ name }) => name.toLowerCase() === WORKFLOW_NAME);
  const ci = [...new Set(running.filter((workflow2) => !namesakes.includes(workflow2)).map(({ name }) => name))];
  notes.push(
    ...namesakes.map(({ path }) => `${path} has the same name as Ralph's workflow. Rename it, and run this again.`)
  );
  if (running.length === 0)
    notes.push(
      "No workflow runs on pull requests, and Ralph keeps one a draft until CI has passed. If you have no CI elsewhere, set `pull_request.trust_local_gates` in the config."
    );
  const ownPath = project.own?.path ?? WORKFLOW_PATH;
  if (choices.app && ownPath !== WORKFLOW_PATH)
    notes.push(`${ownPath} runs Ralph too, and the app starts only ${WORKFLOW_PATH}. Delete it.`);
  if (choices.app && project.schedule)
    notes.push(`The app sweeps by itself, and ${project.schedule.path} cannot call its workflow. Delete that file.`);
  if (choices.app && !project.config)
    notes.push(
      "With a config of its own, a repository inherits its organisation's only if you switch on `_extends` there."
    );
  const { keys, config } = readExisting(project, choices, notes);
  const existingGates = config && (await resolveChecks(config, files)).gates.map(({ command }) => command);
  const unlisted = Object.keys(learned.env).filter((name) => config && !config.sandbox.env.includes(name));
  if (project.config && unlisted.length > 0)
    notes.push(
      `Gates get a variable of the work job only if \`sandbox.env\` names it. The config that was here lacks ${unlisted.join(", ")}.`
    );
  const workflowPath = choices.app ? WORKFLOW_PATH : ownPath;
  const configPath = project.config?.path ?? CONFIG_PATHS[0];
  const [workflow, ...schedule] = await workflowFiles(project, {
    ...choices,
    path: workflowPath,
    ci,
    keys,
    learned,
    style: await yamlStyleFor(files, workflowPath)
  });
  const style = await yamlStyleFor(files, configPath);
  const form = (0, import_yaml14.parseDocument)(await readTemplate(choices.templates, "story.yml"));
  const skill = await readTemplate(choices.templates, "skill.md");
  return {
    files: [
      workflow,
      { path: configPath, text: configText(learned, defaults2, choices.app, style) },
      ...schedule,
      { path: FORM_PATH, text: printYaml(form, await yamlStyleFor(files, FORM_PATH)) },
      ...choices.skill ? SKILL_PATHS.map((path) => ({ path, text: skill })) : []
    ],
    style,
    gates: learned.gates.map(({ command }) => command),
    left: learned.left.map(describeLeft),
    existing: project.config && { path: project.config.path, gates: existingGates },
    ci,
    keys,
    notes
  };
}
function readExisting({ config, presets }, { builtInPresets }, notes) {
  try {
    const policy = loadPolicy(config, [...builtInPresets, ...presets]);
    const agents = agentsUsed(resolveSettings(policy, void 0));
    const keys = agents.filter(isChosen).flatMap(({ backend }) => BACKENDS[backend].keys.slice(0, 1));
    return { keys: [...new Set(keys)], config: policy.config };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    notes.push(`The config that was here cannot be used. ${error.message}`);
    return { keys: [] };
  }
}

export {
  agentsUsed,
  keysOf,
  ACTION_PLACEHOLDER,
  ACTION_NAME,
  isPinned,
  schedulePathFor,
  WORKFLOW_PATH,
  readProject,
  ALLOW_PULL_REQUESTS,
  NAME_THE_ACTION,
  CONNECT_THE_APP,
  nextSteps,
  printYaml,
  usesApp,
  isWritten,
  actionIn,
  scaffold
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
