import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  isStatusName
} from "./shared-story-labels.js";
import {
  ConfigError,
  PROGRAM_KEYS,
  didYouMean,
  readConfig,
  readPreset,
  resolveHooks
} from "./shared-config-parse-source.js";
import {
  _enum,
  array,
  looseObject,
  number,
  parseJson,
  string,
  trimMiddle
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
  const own = Object.entries(preset.hats).flatMap(([key, hat]) => {
    const chosenByHat = switched && !hat.backend ? cli : hatCli(cli, hat);
    check(chosenByHat, preset.path, `hats.${key}.backend`);
    return chosenByHat === cli ? [] : [[key, chosenByHat]];
  });
  return { cli, hatClis: Object.fromEntries(own) };
}
function fallbacksOf({ fallback = [], ...cli }) {
  return fallback.map((choice) => choose(cli, choice));
}
function presetCli(cli) {
  const { idle_timeout_secs: _, ...rest } = cli;
  return cli.pty_mode === false ? rest : cli;
}
function hatCli(cli, hat) {
  let own = hat.backend ? choose(cli, hat.backend) : cli;
  const args = hat.backend_args ?? hat.args;
  if (args) own = { ...own, args: [...own.args ?? [], ...args] };
  return hat.model ? { ...own, model: hat.model } : own;
}
function choose(cli, { type, ...program }) {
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

// src/loop/topics.ts
var TOPIC_FORM = /^\S{1,200}$/;
var QUESTION_TOPICS = ["human.question", "human.interact"];
var RESUME_TOPIC = "task.resume";
var PROGRESS_TOPIC = "human.progress";
var FAILURE_SEGMENTS = ["blocked", "failed", "rejected", "error", "exhausted"];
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
function isFailureTopic(topic) {
  return FAILURE_SEGMENTS.includes(topic.slice(topic.lastIndexOf(".") + 1).toLowerCase());
}

// src/config/presets/to-rules.ts
var START_TOPIC = "task.start";
function toRules({ hats = {}, event_loop: loop = {}, core = {} }) {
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
    waveWorker: (hat.concurrency ?? 1) > 1
  };
}
function soloHat(startingEvent) {
  const triggers = [startingEvent, RESUME_TOPIC];
  return toHat("ralph", { name: "Ralph", triggers, publishes: ["*"], default_publishes: RESUME_TOPIC });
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
        return [{ from, topic, to: listenerOf(rules.hats, topic) ?? (isFailureTopic(topic) ? "blocked" : "finish") }];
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

// src/loop/markers.ts
import { stripVTControlCharacters } from "node:util";
var FENCE = /^\s*(?:[-*+] +|\d+[.)] +)?(`{3,}|~{3,})(.*)$/;
var MARKER = /^ {0,3}(?:#{1,6} )?[*_`]{0,6}>>> ?[*_`]{0,6}EVENT[*_`]{0,6}:[*_` \t]{0,12}([\w.:/-]{1,200})(.*)$/i;
var MARKER_END = /^[*_`<]*(?:[ \t]*<<+[*_`]*|[ \t*_`]+$)?/;
var TAG_OPEN = /<event\s[^<>]{0,400}?\btopic\s*=\s*(["'])([^"'<>\s]{1,200})\1[^<>]{0,400}>/i;
var TAG_CLOSE = /<\/event\s*>/i;
var DECORATION = "*_`# 	";
function readWords(messages) {
  const read = messages.filter((message) => message.trim() !== "").map(readMessage);
  return { events: read.flatMap((words) => words.events), lastLine: read.at(-1)?.lastLine ?? "" };
}
function readMessage(message) {
  const lines = classify(stripVTControlCharacters(message).split(/\r\n|\r|\n/));
  const lastClose = lines.findLastIndex((line) => line.own && TAG_CLOSE.test(line.text));
  const found = [];
  let following;
  let lastLine = "";
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i];
    if (!line) continue;
    const marker = line.own ? MARKER.exec(line.text) : null;
    const tag = line.own && !marker && i <= lastClose ? readTag(lines, i) : void 0;
    if (marker) {
      following = [(marker[2] ?? "").replace(MARKER_END, "")];
      found.push({ topic: trimEnd(marker[1] ?? "", "._:"), lines: following });
      lastLine = "";
    } else if (tag) {
      following = void 0;
      lastLine = "";
      found.push({ topic: tag.topic, lines: [tag.payload] });
      i = tag.line;
      lines[i] = { text: tag.rest, own: true };
      if (tag.rest !== "") i--;
    } else {
      following?.push(line.text);
      if (line.text.trim() !== "") lastLine = line.own ? undecorate(line.text) : "";
    }
  }
  return { events: found.map(({ topic, lines: lines2 }) => ({ topic, payload: lines2.join("\n").trim() })), lastLine };
}
function classify(texts) {
  let open;
  return texts.map((text) => {
    const [, fence, after = ""] = FENCE.exec(text) ?? [];
    if (open) {
      if (fence?.startsWith(open) && after.trim() === "") open = void 0;
      return { text, own: false };
    }
    if (fence && !(fence.startsWith("`") && after.includes("`"))) {
      open = fence;
      return { text, own: false };
    }
    return { text, own: !/^\s*>/.test(text) || /^ {0,3}>>>(?!\s*>)/.test(text) };
  });
}
function readTag(lines, start) {
  const first = lines[start]?.text ?? "";
  const open = TAG_OPEN.exec(first);
  if (!open || isMentioned(first.slice(0, open.index))) return void 0;
  const payload = [];
  for (let line = start; line < lines.length; line++) {
    const text = line === start ? first.slice(open.index + open[0].length) : lines[line]?.text ?? "";
    const close = line === start || lines[line]?.own ? TAG_CLOSE.exec(text) : null;
    payload.push(close ? text.slice(0, close.index) : text);
    if (!close) continue;
    const rest = trimStart(text.slice(close.index + close[0].length), DECORATION);
    return { topic: open[2] ?? "", payload: payload.join("\n"), line, rest };
  }
  return void 0;
}
function isMentioned(before) {
  if (trimStart(before, DECORATION) === "") return false;
  const odd = (mark) => before.split(mark).length % 2 === 0;
  return odd("`") || odd('"') || /['‘“]$/.test(before) || /^\s*>/.test(before);
}
function undecorate(line) {
  if (/^(?: {4}|\t)/.test(line)) return "";
  const bare = (text2) => trimEnd(trimStart(text2, DECORATION), DECORATION);
  const text = bare(bare(line).replace(/^>>>/, ""));
  return /^<promise>([^<]*)<\/promise>$/i.exec(text)?.[1]?.trim() ?? text;
}
function trimStart(text, characters) {
  let start = 0;
  while (start < text.length && characters.includes(text.charAt(start))) start++;
  return text.slice(start);
}
function trimEnd(text, characters) {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

// src/loop/intent.ts
var MAX_PAYLOAD_CHARACTERS = 32768;
var MAX_WAVE_EVENTS = 20;
function readIntent(rules, hat, speech) {
  const words = readWords(speech.messages);
  const promises = [rules.completionPromise, ...rules.promiseAliases].flatMap((text) => [
    text,
    undecorate(text) || text
  ]);
  const isPromise = (text) => promises.includes(text);
  const closing = clip(speech.messages.findLast((message) => message.trim() !== "")?.trim() ?? "");
  const all = [...speech.emitted.filter((event) => event.topic !== PROGRESS_TOPIC), ...words.events].map((event) => ({
    ...event,
    payload: clip(isPromise(words.lastLine) ? dropLastLine(event.payload, words.lastLine) : event.payload)
  }));
  const promised = isPromise(words.lastLine) || isPromise(all.at(-1)?.topic ?? "");
  const published = all.filter((event) => !isPromise(event.topic));
  const last = published.at(-1);
  const said = (topic2) => all.findLast((event) => event.topic === topic2 && event.payload !== "")?.payload ?? "";
  for (const topic2 of [words.lastLine, last?.topic ?? ""]) {
    const reason = said(topic2) || closing;
    if (rules.failureMarkers.includes(topic2)) return { kind: "end", outcome: "failed", topic: topic2, reason };
    if (topic2 === rules.cancellationPromise) return { kind: "end", outcome: "stopped", topic: topic2, reason };
  }
  if (last && QUESTION_TOPICS.includes(last.topic)) {
    return { kind: "end", outcome: "needs_input", topic: last.topic, reason: said(last.topic) || closing };
  }
  if (last && !mayPublish(hat, last.topic)) return { kind: "forbidden", topic: last.topic };
  if (!last && !promised && !speech.changedTree && words.lastLine.endsWith("?")) {
    return { kind: "end", outcome: "needs_input", topic: QUESTION_TOPICS[0], reason: closing };
  }
  const byDefault = !last && !promised;
  const unapproved = rules.approvalEvent !== void 0 && !mayPublish(hat, rules.approvalEvent);
  const handsOn = unapproved && hat.gate && words.lastLine !== rules.completionPromise && isPromise(words.lastLine);
  const topic = last?.topic ?? (byDefault || handsOn ? hat.defaultPublishes : void 0);
  if (byDefault && topic === void 0) return { kind: "silent" };
  const summary = said(topic ?? all.at(-1)?.topic) || dropLastLine(closing, promised ? words.lastLine : "");
  const passing = published.map((event) => event.topic).filter((other) => other !== topic && mayPublish(hat, other));
  if (topic === void 0 || isPromise(topic)) {
    return { kind: "handoff", events: [], passing, finish: true, byDefault, summary };
  }
  const heard = listenerOf(rules.hats, topic) !== void 0;
  if (!heard && isFailureTopic(topic)) {
    return { kind: "end", outcome: "blocked", topic, reason: summary || `${hat.name} ended with ${topic}.` };
  }
  const wave = published.findLast((event) => event.topic === topic && event.wave !== void 0)?.wave;
  const events = wave === void 0 ? [{ topic, payload: summary }] : published.filter((event) => event.wave === wave && event.topic === topic).slice(0, MAX_WAVE_EVENTS);
  const finish = !heard || promised && !isObjection(topic);
  return { kind: "handoff", events, passing, finish, byDefault, summary };
}
function isObjection(topic) {
  return isFailureTopic(topic) || /\.(changes_requested|violated)$/.test(topic);
}
function clip(payload) {
  return trimMiddle(payload, MAX_PAYLOAD_CHARACTERS);
}
function dropLastLine(text, line) {
  const start = text.lastIndexOf("\n") + 1;
  return line !== "" && text.slice(start).includes(line) ? text.slice(0, start).trimEnd() : text;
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
  return preset.hats ? [...warnings, ...wiringWarnings(rules, problemAt)] : warnings;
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
    return hat.aggregate && hat.waveWorker ? at(["hats", hat.key, "aggregate"], message) : [];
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
function wiringWarnings(rules, at) {
  const edges = edgesOf(rules);
  const sent = [.../* @__PURE__ */ new Set([rules.startingEvent, RESUME_TOPIC, ...edges.map(({ topic }) => topic)])];
  const unreachable = unreachableHats(rules).map(
    ({ key }) => at(["hats", key], `This hat is unreachable: no chain of events leads to it from "${rules.startingEvent}".`)
  );
  const triggers = rules.hats.flatMap(
    (hat) => hat.triggers.flatMap((trigger) => {
      const first = rules.hats.find((other) => other.triggers.includes(trigger));
      const path = ["hats", hat.key, "triggers"];
      if (first !== hat)
        return at(path, `"${trigger}" goes to "${first?.key}", which comes first, and not to this hat.`);
      if (sent.some((topic) => overlap(topic, trigger))) return [];
      const partial = /[^.]\*|\*[^.]/.test(trigger) ? ' A "*" stands only for a whole segment, as in "build.*".' : "";
      return at(path, `No hat publishes "${trigger}".${partial || didYouMean(trigger, sent)}`);
    })
  );
  const unhandled = edges.filter(({ topic, to }) => to === "finish" && isObjection(topic)).map(
    ({ from, topic }) => at(["hats", from.key, "publishes"], `No hat is triggered by "${topic}", so it asks to finish the loop.`)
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
  return {
    preset: name,
    description: preset.description?.trim() ?? "",
    rules,
    ...withHatTimeouts(clis, preset, config),
    hooks: resolveHooks(preset.hooks, config.hooks),
    prompt: config.event_loop?.prompt ?? (config.event_loop?.prompt_file ? void 0 : loop.prompt),
    promptFile: loop.prompt_file,
    config,
    warnings: [...policy.warnings, ...warnings]
  };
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
  const { starting_event, completion_promise, required_events, approval_event, produces, fixes_gates, ...general } = eventLoop;
  return general;
}
function withHatTimeouts(clis, { hats = {} }, config) {
  if (config.cli?.timeout_secs !== void 0) return clis;
  const timed = Object.entries(hats).flatMap(
    ([key, { timeout }]) => timeout === void 0 ? [] : [[key, { ...clis.hatClis[key] ?? clis.cli, timeout_secs: timeout }]]
  );
  return { ...clis, hatClis: { ...clis.hatClis, ...Object.fromEntries(timed) } };
}

export {
  fallbacksOf,
  NOTES_DIRECTORY,
  TASKS_FILE,
  MEMORIES_FILE,
  scratchpadPaths,
  scratchpadOf,
  openTasks,
  TOPIC_FORM,
  QUESTION_TOPICS,
  RESUME_TOPIC,
  PROGRESS_TOPIC,
  listenerOf,
  mayPublish,
  startingHat,
  edgesOf,
  readIntent,
  isObjection,
  resolveSettings,
  withoutEventKeys
};
