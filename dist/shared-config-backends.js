import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  ConfigError,
  PROGRAM_KEYS,
  PROJECT_PRESET_FOLDERS,
  configSchema,
  didYouMean,
  readConfig,
  readPreset,
  resolveHooks,
  sha256
} from "./shared-config-parse-source.js";
import {
  isStatusName
} from "./shared-story-labels.js";
import {
  _enum,
  array,
  looseObject,
  number,
  parseJson,
  string
} from "./shared-text-invisible.js";

// src/config/backends.ts
function resolveClis(config, preset) {
  const chosen = config.cli?.backend;
  const switched = chosen !== void 0 && chosen !== (preset.cli?.backend ?? chosen);
  const suggested = presetCli(preset.cli ?? {});
  const cli = { ...switched ? withoutProgram(suggested) : suggested, ...config.cli };
  check(cli, chosen ? config.path : preset.path, "cli");
  for (const [index, fallback] of fallbacksOf(cli).entries())
    check(fallback, config.cli?.fallback ? config.path : preset.path, `cli.fallback.${index}`);
  for (const [index, stronger] of escalationsOf(cli).entries())
    check(stronger, config.cli?.escalate ? config.path : preset.path, `cli.escalate.${index}`);
  const own = Object.entries(preset.hats).flatMap(([key, hat]) => {
    const chosenByHat = withHatKeys(switched && !hat.backend ? cli : hatCli(cli, hat), hat);
    check(chosenByHat, preset.path, `hats.${key}.backend`);
    for (const [index, stronger] of (hat.escalate ? escalationsOf(chosenByHat) : []).entries())
      check(stronger, preset.path, `hats.${key}.escalate.${index}`);
    return chosenByHat === cli ? [] : [[key, chosenByHat]];
  });
  return { cli, hatClis: Object.fromEntries(own) };
}
function fallbacksOf({ fallback = [], ...cli }) {
  return fallback.map((choice) => choose(cli, choice));
}
function escalationsOf({ escalate = [], ...cli }) {
  const fallback = cli.fallback?.map(
    (choice) => choice.type ?? choice.backend ?? choice.command ? choice : { ...choice, type: cli.backend ?? "auto" }
  );
  const steps = [];
  for (const choice of escalate) steps.push({ ...choose(steps.at(-1) ?? cli, choice), ...fallback && { fallback } });
  return steps;
}
function atLevel(cli, level) {
  return escalationsOf(cli).slice(0, level).at(-1) ?? cli;
}
function alternativesOf(cli) {
  return [cli, ...fallbacksOf(cli), ...escalationsOf(cli)];
}
function presetCli(cli) {
  const { idle_timeout_secs: _, ...rest } = cli;
  return cli.pty_mode === false ? rest : cli;
}
function hatCli(cli, hat) {
  let own = hat.backend ? choose(cli, hat.backend) : cli;
  const args = hat.backend_args ?? hat.args;
  if (args) own = { ...own, args: [...own.args ?? [], ...args] };
  if (hat.model) own = { ...own, model: hat.model };
  const keepsOwn = own.backend !== cli.backend || own.model !== cli.model && !hat.gate;
  return keepsOwn && own.escalate ? { ...own, escalate: [] } : own;
}
function withHatKeys(cli, { effort, escalate, mcp_servers }) {
  if (!effort && !escalate && !mcp_servers) return cli;
  return {
    ...cli,
    ...effort && { effort },
    ...escalate && { escalate },
    ...mcp_servers && { mcp_servers: { ...cli.mcp_servers, ...mcp_servers } }
  };
}
function choose(cli, { backend, type = backend, ...program }) {
  if (type === void 0 && program.command !== void 0)
    return { ...withoutProgram(cli), backend: "custom", prompt_mode: "arg", ...program };
  if (type === void 0 || type === (cli.backend ?? "auto")) return { ...cli, ...program };
  return { ...withoutProgram(cli), backend: type, ...program };
}
function withoutProgram(cli) {
  return Object.fromEntries(Object.entries(cli).filter(([key]) => !PROGRAM_KEYS.includes(key)));
}
function check({ backend, command, pty_mode }, file, path) {
  if ((backend === "custom" || backend === "acp") && command === void 0)
    throw new ConfigError({ file, message: `${path}.command: The ${backend} backend needs a command.` });
  if (pty_mode && backend?.endsWith("acp"))
    throw new ConfigError({ file, message: `${path}.pty_mode: The ${backend} backend needs pipes. Remove this key.` });
}

// src/config/digest.ts
import { dirname } from "node:path";
function configDigest({ backlog, budget, pull_request, ...rest }, preset) {
  const { base, trust_local_gates } = pull_request;
  const judging = { ...rest, pull_request: { base, trust_local_gates } };
  const isOwn = PROJECT_PRESET_FOLDERS.includes(dirname(preset.path));
  const settings = JSON.stringify(differences(judging, configSchema.parse({})));
  return sha256(Buffer.concat([Buffer.from(settings), isOwn ? preset.bytes : Buffer.alloc(0)]), 16);
}
function differences(value, usual, path = "") {
  if (JSON.stringify(value) === JSON.stringify(usual)) return [];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [`${path}=${JSON.stringify(value)}`];
  const defaults = new Map(Object.entries(usual ?? {}));
  return Object.entries(value).flatMap(([key, inner]) => differences(inner, defaults.get(key), `${path}.${key}`)).sort();
}

// src/loop/notes/tasks.ts
var TASK_STATUSES = ["open", "in_progress", "closed", "failed"];
var taskSchema = looseObject({
  id: string().catch(""),
  title: string(),
  description: string().optional().catch(void 0),
  /** A name chosen by the agent, so that asking for the same task twice makes one. */
  key: string().optional().catch(void 0),
  status: _enum(TASK_STATUSES),
  /** 1 is the most urgent. */
  priority: number().catch(3),
  blocked_by: array(string()).catch([]),
  created: string().catch(""),
  started: string().optional().catch(void 0),
  closed: string().optional().catch(void 0)
});
function readTasks(text) {
  return text.split("\n").flatMap((line) => taskSchema.safeParse(parseJson(line)).data ?? []);
}
function isOpen({ status }) {
  return status === "open" || status === "in_progress";
}

// src/loop/notes/notes.ts
var NOTES_DIRECTORY = ".ralph/agent";
var DEFAULT_SCRATCHPAD = `${NOTES_DIRECTORY}/scratchpad.md`;
var TASKS_FILE = `${NOTES_DIRECTORY}/tasks.jsonl`;
var MEMORIES_FILE = `${NOTES_DIRECTORY}/memories.md`;
var PI_SCRATCHPAD = ".ralph/scratchpad.md";
function scratchpadPaths(rules) {
  return [.../* @__PURE__ */ new Set([rules.scratchpad, DEFAULT_SCRATCHPAD, PI_SCRATCHPAD])];
}
function scratchpadOf(rules, notes) {
  const texts = scratchpadPaths(rules).map((path) => notes[path]?.trim() ?? "");
  return texts.filter((text) => text !== "").join("\n\n");
}
function openTasks(rules, notes) {
  const items = [...scratchpadOf(rules, notes).matchAll(/^[ \t]*(?:(?:\d+[.)] +)?[-*+]|\d+[.)]) +\[ \] +(\S.*)$/gm)];
  const tasks = readTasks(notes[TASKS_FILE] ?? "").filter(isOpen).map(({ id, title }) => id ? `${title} (${id})` : title);
  return [...items.map((item) => item[1]?.trim() ?? ""), ...tasks];
}
function mergeNotes(start, first, second) {
  const merged = Object.entries(second).flatMap(([path, text]) => {
    const other = first[path];
    if (text === start[path]) return [];
    if (other === void 0 || other === start[path]) return [[path, text]];
    const known = new Set(start[path]?.split("\n"));
    return [[path, [other.trimEnd(), ...text.split("\n").filter((line) => !known.has(line)), ""].join("\n")]];
  });
  return { ...first, ...Object.fromEntries(merged) };
}

// src/loop/topic-meaning.ts
var APPROVAL = /^(approved?|accepted|pass(ed)?|verified|validated|lgtm)$/;
var SUCCESS = /^(done|completed?|finished|success(ful)?|succeeded|ok|green|clean|ready|fixed|resolved|implemented|applied|built|written|documented|updated|saved|committed|merged|landed|shipped|delivered|published|released|deployed)$/;
var QUALIFIER = /^(not?|non|never|cannot|partial(ly)?|partly|half|almost|nearly|mostly|conditional(ly)?|tentatively)$/;
var FAILURE = /^(blocked|failed|rejected|error|exhausted|stuck|aborted|abandoned|impossible|timeout)$/;
var OBJECTION = /^(changes?|fail(ed|s|ing|ures?)?|errors?|reject(ed|ion)?|denied|declined|refused|(dis|un)approved|violat(ed|ions?)|unmet|unproven|unverified|incomplete|unfinished|invalid|broken|red|regress(ed|ions?)|rework|redo|revise|revisions?|issues|problems|concerns|needs|needed)$/;
var QUESTION = /^(questions?|clarif(y|ication)|input|help|human|ambiguous|unclear|escalat(ed?|ion))$/;
var NOTHING_FOUND = /^no (issues|problems|findings|errors|concerns)( found)?$/;
function meaningOf(topic) {
  const all = wordsOf(topic);
  const ending = wordsOf(topic.slice(topic.lastIndexOf(".") + 1));
  const last = all.at(-1) ?? "";
  if (NOTHING_FOUND.test(ending.join(" "))) return "success";
  if (FAILURE.test(last)) return "failure";
  if (all.some((word) => QUALIFIER.test(word))) return "objection";
  if (last === "ready" && all.some((word) => /^(review|tasks?)$/.test(word))) return "other";
  if (/\b(needs review|review needed|changes made)$/.test(all.join(" "))) return "other";
  if (APPROVAL.test(last) || SUCCESS.test(last)) return "success";
  if (ending.some((word) => QUESTION.test(word)) || /^(human|question|clarification)$/.test(all[0] ?? ""))
    return "question";
  const asksForChanges = /\bchanges? (requested|required)$/.test(all.join(" "));
  return asksForChanges || ending.some((word) => OBJECTION.test(word)) ? "objection" : "other";
}
function isObjection(topic) {
  return ["objection", "failure"].includes(meaningOf(topic));
}
function isPlainNo(topic) {
  return meaningOf(topic) === "failure" || /\.(changes_requested|violated)$/.test(topic);
}
function isApproval(topic) {
  return meaningOf(topic) === "success" && APPROVAL.test(wordsOf(topic).at(-1) ?? "");
}
function wordsOf(topic) {
  return topic.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

// src/loop/topics.ts
var TOPIC_FORM = /^\S{1,200}$/;
var QUESTION_TOPICS = ["human.question", "human.interact"];
var RESUME_TOPIC = "task.resume";
var PROGRESS_TOPIC = "human.progress";
var COORDINATOR = "coordinator";
function matchesTopic(pattern, topic) {
  if (pattern === "*") return true;
  const wanted = pattern.split(".");
  const actual = topic.split(".");
  return wanted.length === actual.length && wanted.every((segment, i) => segment === "*" || segment === actual[i]);
}
function listenerOf(hats, topic) {
  return hats.find((hat) => hat.triggers.includes(topic)) ?? hats.find((hat) => hat.triggers.some((pattern) => pattern !== "*" && matchesTopic(pattern, topic))) ?? hats.find((hat) => hat.triggers.includes("*"));
}
function mayPublish(hat, topic) {
  return topic === hat.defaultPublishes || hat.publishes.some((pattern) => matchesTopic(pattern, topic));
}
function whenUnheard(rules, topic) {
  const { finalEvents, approvalEvent, completionPromise, requiredEvents } = rules;
  const meaning = meaningOf(topic);
  if (meaning === "other" && requiredEvents.includes(topic)) return "finish";
  if ([completionPromise, approvalEvent].includes(topic)) return "finish";
  if (finalEvents.some((pattern) => matchesTopic(pattern, topic))) return "finish";
  const leads = {
    success: "finish",
    failure: "blocked",
    question: "needs_input",
    objection: "back",
    other: "back"
  };
  return leads[meaning];
}
function isReviewer({ approvalEvent }, hat) {
  return approvalEvent === void 0 ? !hat.gate && hat.publishes.some(isApproval) : mayPublish(hat, approvalEvent);
}

// src/loop/graph.ts
function startingHat(rules) {
  return listenerOf(rules.hats, rules.startingEvent) ?? rules.hats[0];
}
function edgesOf(rules) {
  return rules.hats.flatMap((from) => {
    const topics = /* @__PURE__ */ new Set([
      ...from.publishes,
      ...from.defaultPublishes === void 0 ? [] : [from.defaultPublishes]
    ]);
    const exhausted = `${from.key}.exhausted`;
    if (from.maxActivations !== void 0 && listenerOf(rules.hats, exhausted)) topics.add(exhausted);
    return [...topics].flatMap((topic) => {
      if (topic === rules.completionPromise) return [{ from, topic, to: "finish" }];
      if (!topic.includes("*")) {
        return [{ from, topic, to: listenerOf(rules.hats, topic) ?? whenUnheard(rules, topic) }];
      }
      const listeners = rules.hats.filter((hat) => hat.triggers.some((trigger) => overlap(topic, trigger)));
      return [...listeners, "finish"].map((to) => ({ from, topic, to }));
    });
  });
}
function unreachableHats(rules) {
  const edges = edgesOf(rules);
  const reached = /* @__PURE__ */ new Set([startingHat(rules)]);
  for (const hat of reached) {
    for (const { from, to } of edges) if (from === hat && typeof to === "object") reached.add(to);
  }
  return rules.hats.filter((hat) => !reached.has(hat));
}
function overlap(one, other) {
  const theirs = other.split(".");
  const narrowed = one.split(".").map((segment, i) => segment === "*" ? theirs[i] ?? segment : segment);
  return one === "*" || matchesTopic(other, narrowed.join("."));
}

// src/config/presets/coordinator.ts
var GIVES_UP = `${COORDINATOR}.blocked`;
var RESERVED = /^(human|loop|event)\.|\.exhausted$|\*/;
function coordinatorFor(rules) {
  const { hats, completionPromise, finalEvents } = rules;
  const startsOf = (triggers) => triggers.filter((topic) => topic !== RESUME_TOPIC && !RESERVED.test(topic));
  const isUnsent = (topic) => !hats.some((hat2) => mayPublish(hat2, topic));
  const stranded = unreachableHats(rules);
  const unheard = edgesOf(rules).filter(({ to }) => typeof to === "string").map(({ topic }) => topic).filter((topic) => topic !== completionPromise && !finalEvents.includes(topic) && !RESERVED.test(topic));
  const needsOne = rules.approvalEvent === void 0 && hats.every(({ key }) => key !== COORDINATOR) && stranded.some(({ triggers }) => startsOf(triggers).some(isUnsent)) && unheard.some((topic) => ["success", "other"].includes(meaningOf(topic)));
  if (!needsOne) return void 0;
  const approvalEvent = stranded.flatMap(({ publishes }) => publishes).find(isApproval);
  const team = hats.flatMap(({ name, description, triggers }) => {
    const starts = startsOf(triggers).filter(isUnsent);
    return starts.length === 0 ? [] : { starts, line: `- ${quoted(starts)}: ${name}. ${description}`.trimEnd() };
  });
  const instructions = [
    "Run the work by handing it to other hats, one at a time. Build and review nothing yourself.",
    `These events start them:
${team.map(({ line }) => line).join("\n")}`,
    "If the scratchpad has no plan, split the task into steps there, a `- [ ]` line each. A small task is one step.",
    "Then read the event that you were given, and publish the one that starts the hat which is needed next. That hat knows only the task, the scratchpad and your payload. Have each step checked where there is a hat for that, pass its objections on whole, and tick the step only once it has passed.",
    `When every step is ticked${approvalEvent ? ` and \`${approvalEvent}\` has come for the files as they are` : ""}, make \`${completionPromise}\` your last line. Publish \`${GIVES_UP}\`, with the reason, if the task cannot be done.`
  ];
  const hat = {
    name: "Coordinator",
    description: "Splits the task, and picks the hat that goes next.",
    triggers: [...new Set(unheard.filter((topic) => meaningOf(topic) !== "question"))],
    publishes: [...new Set(team.flatMap(({ starts }) => starts)), GIVES_UP, completionPromise],
    disallowed_tools: ["edit"],
    instructions: instructions.join("\n\n")
  };
  return { hat, approvalEvent };
}
function quoted(topics) {
  return topics.map((topic) => `\`${topic}\``).join(" or ");
}

// src/config/presets/to-rules.ts
var START_TOPIC = "task.start";
var ASKS_FOR_VERDICTS = /\b1\. met\b|\bverdicts?\b[^.]{0,40}\bcriteri|\bcriteri[^.]{0,40}\bverdict/i;
function toRules(preset) {
  const rules = ownRules(preset);
  const coordinator = coordinatorFor(rules);
  if (!coordinator) return withVerdicts(rules);
  const startingEvent = preset.event_loop?.starting_event ?? START_TOPIC;
  const hat = toHat(COORDINATOR, coordinator.hat);
  const triggers = listenerOf(rules.hats, startingEvent) ? hat.triggers : [startingEvent, ...hat.triggers];
  const { approvalEvent } = coordinator;
  return withVerdicts({ ...rules, hats: [...rules.hats, { ...hat, triggers }], startingEvent, approvalEvent });
}
function withVerdicts(rules) {
  const { hats, approvalEvent, produces } = rules;
  const approvers = hats.filter((hat) => approvalEvent !== void 0 && mayPublish(hat, approvalEvent));
  const asks = approvers.some(({ instructions }) => ASKS_FOR_VERDICTS.test(instructions));
  return { ...rules, asksForVerdicts: asks && produces !== "report" };
}
function ownRules({ hats = {}, event_loop: loop = {}, core = {} }) {
  const [first, ...others] = Object.entries(hats).map(([key, hat]) => toHat(key, hat));
  const startingEvent = loop.starting_event ?? firstTrigger(first ? [first, ...others] : []);
  return {
    hats: first ? [first, ...others] : [soloHat(startingEvent)],
    startingEvent,
    completionPromise: loop.completion_promise ?? "LOOP_COMPLETE",
    promiseAliases: [],
    failureMarkers: [],
    cancellationPromise: loop.cancellation_promise?.trim() || void 0,
    requiredEvents: loop.required_events ?? [],
    approvalEvent: loop.approval_event,
    asksForVerdicts: false,
    finalEvents: loop.final_events ?? [],
    produces: loop.produces,
    fixesGates: loop.fixes_gates ?? false,
    guardrails: core.guardrails ?? [],
    specsDir: core.specs_dir,
    scratchpad: core.scratchpad?.path ?? DEFAULT_SCRATCHPAD,
    cooldownSeconds: loop.cooldown_delay_seconds ?? 0,
    limits: {
      maxIterations: loop.max_iterations ?? 50,
      maxRuntimeSeconds: loop.max_runtime_seconds || void 0,
      maxCostUsd: loop.max_cost_usd,
      maxConsecutiveFailures: loop.max_consecutive_failures ?? 3
    }
  };
}
function firstTrigger(hats) {
  if (hats.some((hat) => hat.triggers.includes(START_TOPIC))) return START_TOPIC;
  return hats[0]?.triggers.find((topic) => !topic.includes("*")) ?? START_TOPIC;
}
function toHat(key, hat) {
  const disallowedTools = hat.disallowed_tools ?? [];
  const paragraphs = [hat.instructions ?? "", ...hat.extra_instructions ?? []];
  return {
    key,
    name: hat.name ?? key,
    description: hat.description ?? "",
    instructions: paragraphs.map((text) => text.trim()).filter(Boolean).join("\n\n"),
    triggers: hat.triggers ?? [],
    publishes: hat.publishes ?? [],
    defaultPublishes: hat.default_publishes,
    gate: hat.gate ?? false,
    commit: hat.commit ?? true,
    committer: hat.commit === true && !hat.gate,
    disallowedTools,
    readOnly: disallowedTools.some((tool) => tool.toLowerCase() === "edit"),
    maxActivations: hat.max_activations || void 0,
    singleTask: hat.single_task ?? false,
    aggregate: hat.aggregate !== void 0,
    concurrency: hat.concurrency ?? 1
  };
}
function soloHat(startingEvent) {
  const triggers = [startingEvent, RESUME_TOPIC];
  return toHat("ralph", { name: "Ralph", triggers, publishes: ["*"], default_publishes: RESUME_TOPIC });
}

// src/config/presets/validate.ts
var MAX_HATS = 50;
var MAX_TOPICS = 50;
function checkPreset(name, { value: preset, warnings, problemAt }) {
  const rules = toRules(preset);
  const refuse = (errors) => {
    const typos = warnings.filter(({ message }) => message.includes("Did you mean"));
    if (errors.length > 0) throw new ConfigError(...errors, ...typos);
  };
  refuse(shapeErrors(name, preset, rules, problemAt));
  refuse([...startErrors(preset, rules, problemAt), ...finishErrors(rules, problemAt)]);
  if (!preset.hats) return warnings;
  const own = ownRules(preset);
  return [...warnings, ...wiringWarnings(own, rules.hats.length > own.hats.length, problemAt)];
}
function shapeErrors(name, preset, { hats }, at) {
  if (isStatusName(name)) return [at([], `"${name}" is a status label. Rename the preset.`)];
  if (!preset.hats && !preset.event_loop && !preset.cli) {
    return [at([], 'This is not a preset: it has no "hats" and no "event_loop".')];
  }
  if (hats.length > MAX_HATS) return [at(["hats"], `A preset may have at most ${MAX_HATS} hats.`)];
  return hats.flatMap((hat) => {
    if (Math.max(hat.triggers.length, hat.publishes.length) > MAX_TOPICS) {
      return at(["hats", hat.key], `A hat may have at most ${MAX_TOPICS} triggers, and publish as many events.`);
    }
    const message = 'A hat cannot both take events together and one by one. Remove this or "concurrency".';
    return hat.aggregate && hat.concurrency > 1 ? at(["hats", hat.key, "aggregate"], message) : [];
  });
}
function startErrors(preset, { hats, startingEvent }, at) {
  if (!preset.event_loop?.starting_event || startingEvent === START_TOPIC || listenerOf(hats, startingEvent)) return [];
  const triggers = hats.flatMap((hat) => hat.triggers);
  const advice = didYouMean(startingEvent, triggers) || ' Add it to the "triggers" of the hat that goes first.';
  return [at(["event_loop", "starting_event"], `No hat is triggered by "${startingEvent}".${advice}`)];
}
function finishErrors(rules, at) {
  const published = edgesOf(rules).map(({ topic }) => topic);
  const given = [rules.startingEvent, rules.completionPromise, ...published];
  const check2 = (key, topic) => {
    if (topic === void 0 || given.includes(topic) || rules.hats.some((hat) => mayPublish(hat, topic))) return [];
    const advice = didYouMean(topic, published) || ' Add it to the "publishes" of a hat.';
    return [at(["event_loop", key], `No hat publishes "${topic}", so the loop could never finish.${advice}`)];
  };
  return [
    ...rules.requiredEvents.flatMap((topic) => check2("required_events", topic)),
    ...check2("approval_event", rules.approvalEvent)
  ];
}
function wiringWarnings(rules, coordinated, at) {
  const edges = edgesOf(rules);
  const sent = [.../* @__PURE__ */ new Set([rules.startingEvent, RESUME_TOPIC, ...edges.map(({ topic }) => topic)])];
  const remedy = coordinated ? " Ralph adds a coordinator that can start it." : "";
  const unreachable = unreachableHats(rules).map(
    ({ key }) => at(
      ["hats", key],
      `This hat is unreachable: no chain of events leads to it from "${rules.startingEvent}".${remedy}`
    )
  );
  const triggers = rules.hats.flatMap(
    (hat) => hat.triggers.flatMap((trigger) => {
      const first = rules.hats.find((other) => other.triggers.includes(trigger));
      const path = ["hats", hat.key, "triggers"];
      if (first !== hat)
        return at(path, `"${trigger}" goes to "${first?.key}", which comes first, and not to this hat.`);
      if (sent.some((topic) => overlap(topic, trigger))) return [];
      const partial = /[^.]\*|\*[^.]/.test(trigger) ? ' A "*" stands only for a whole segment, as in "build.*".' : "";
      const advice = partial || didYouMean(trigger, sent);
      return coordinated && !advice ? [] : at(path, `No hat publishes "${trigger}".${advice}`);
    })
  );
  const unhandled = edges.filter(({ to }) => to === "back" && !coordinated).map(
    ({ from, topic }) => at(
      ["hats", from.key, "publishes"],
      `No hat is triggered by "${topic}", so it goes back to the hat that did the work. If it should end the loop, list it in "event_loop.final_events".`
    )
  );
  return [...unreachable, ...triggers, ...unhandled];
}

// src/config/settings.ts
function resolveSettings(policy, chosen) {
  const { config, configPath } = policy;
  const name = (chosen ?? config.preset).toLowerCase();
  const source = policy.presets.get(name);
  if (!source) {
    const known = [...policy.presets.keys()].sort();
    const message = `There is no preset "${name}".${didYouMean(name, known)} The presets are: ${known.join(", ")}.`;
    throw new ConfigError({ file: chosen === void 0 ? configPath : "preset", message });
  }
  const parsed = source.path === configPath ? configAsPreset(source) : readPreset(source);
  const warnings = checkPreset(name, parsed);
  const preset = parsed.value;
  const loop = { ...preset.event_loop, ...loopOverrides(config) };
  const rules = toRules({ ...preset, event_loop: loop, core: { ...preset.core, ...config.core } });
  const unmet = finishErrors(rules, (path, message) => ({
    file: configPath,
    message: `${path.join(".")}: ${message}`
  }));
  if (unmet.length > 0) throw new ConfigError(...unmet);
  const clis = resolveClis(
    { path: configPath, cli: config.cli },
    { path: source.path, cli: preset.cli, hats: preset.hats ?? {} }
  );
  const gates = [...config.backpressure?.gates ?? [], ...preset.backpressure?.gates ?? []];
  return {
    preset: name,
    description: preset.description?.trim() ?? "",
    rules,
    ...withHatTimeouts(clis, preset, config),
    hooks: resolveHooks(preset.hooks, config.hooks),
    prompt: config.event_loop?.prompt ?? (config.event_loop?.prompt_file ? void 0 : loop.prompt),
    promptFile: loop.prompt_file,
    config: { ...config, backpressure: { gates } },
    digest: configDigest(config, source),
    warnings: [...policy.warnings, ...warnings, ...unusedServers(policy, name, rules)]
  };
}
function cliOfHat({ cli, hatClis }, key) {
  return hatClis[key] ?? cli;
}
function unusedServers({ config, configPath }, preset, { hats }) {
  const keys = hats.map(({ key }) => key);
  return Object.entries(config.cli?.mcp_servers ?? {}).filter(([, server]) => server.hats && !server.hats.some((key) => keys.includes(key))).map(([name]) => ({
    file: configPath,
    message: `cli.mcp_servers.${name}.hats: No hat of "${preset}" gets this server. Its hats are: ${keys.join(", ")}.`
  }));
}
function configAsPreset(source) {
  const parsed = readConfig(source);
  const { hats, event_loop } = parsed.value;
  return { ...parsed, value: { description: "The hats in the config.", hats, event_loop }, warnings: [] };
}
function loopOverrides({ hats = {}, event_loop = {} }) {
  return Object.keys(hats).length > 0 ? withoutEventKeys(event_loop) : event_loop;
}
function withoutEventKeys(eventLoop = {}) {
  const { starting_event, completion_promise, required_events, approval_event, final_events, ...rest } = eventLoop;
  const { produces, fixes_gates, ...general } = rest;
  return general;
}
function withHatTimeouts(clis, { hats = {} }, config) {
  if (config.cli?.timeout_secs !== void 0) return clis;
  const timed = Object.entries(hats).flatMap(
    ([key, { timeout }]) => timeout === void 0 ? [] : [[key, { ...cliOfHat(clis, key), timeout_secs: timeout }]]
  );
  return { ...clis, hatClis: { ...clis.hatClis, ...Object.fromEntries(timed) } };
}

export {
  fallbacksOf,
  atLevel,
  alternativesOf,
  NOTES_DIRECTORY,
  TASKS_FILE,
  MEMORIES_FILE,
  scratchpadPaths,
  scratchpadOf,
  openTasks,
  mergeNotes,
  isObjection,
  isPlainNo,
  isApproval,
  TOPIC_FORM,
  QUESTION_TOPICS,
  RESUME_TOPIC,
  PROGRESS_TOPIC,
  COORDINATOR,
  listenerOf,
  mayPublish,
  whenUnheard,
  isReviewer,
  startingHat,
  edgesOf,
  resolveSettings,
  cliOfHat,
  withoutEventKeys
};
