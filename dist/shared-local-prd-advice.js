import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  createScanner,
  getNodeValue,
  parseTree,
  printParseErrorCode
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  PRIORITY_WORDS,
  inDependencyOrder,
  unmetDependencies,
  unstatedPriority
} from "./shared-story-filed-marker.js";
import {
  criteriaOf,
  descendants,
  parseMarkdown,
  readSource,
  sourceOf
} from "./shared-config-parse-read-file.js";
import {
  ConfigError,
  RUNAWAY_NESTING,
  decode,
  describeProblem,
  didYouMean,
  distance,
  onlyDocument,
  require_dist,
  sha256
} from "./shared-config-parse-source.js";
import {
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  slugOf
} from "./shared-loop-gates-base-check.js";
import {
  array,
  errorMessage,
  firstLine,
  formatList,
  literal,
  number,
  object,
  parseJson,
  string,
  trimMiddle,
  union
} from "./shared-text-invisible.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/local/prd/advice.ts
function warningsOf(prd, { config, configPath }, tag) {
  const gates = [...config.gates ?? [], ...config.backpressure?.gates ?? []].map(({ command }) => command);
  const chains = [...gates, ...prd.commands].filter((command) => command.includes(" && "));
  const covered = [...gates, ...chains.flatMap((chain) => chain.split(" && "))];
  const offered = prd.commands.filter((command) => !covered.includes(command));
  const warnings = prd.notices.map(describeProblem);
  if (tag !== void 0 && prd.tag === void 0)
    warnings.push(`--tag has no effect, since ${prd.source.path} has no Task Master tags.`);
  if (offered.length === 0) return warnings;
  const advice = config.gates ? `add them to the gates in ${configPath}:` : `put this in ${configPath}, where it replaces the gates that Ralph detects:
gates:`;
  const lines = offered.map((command) => `  - ${JSON.stringify(command)}`);
  const offer = `${prd.source.path} names commands that look like checks. Ralph runs no command from a PRD. To hold every story to them, ${advice}`;
  return [...warnings, [offer, ...lines].join("\n")];
}

// src/local/prd/formats/words.ts
var DONE_STATUSES = ["done", "complete", "completed", "passed", "passing", "finished", "closed", "resolved"];
var OPEN_STATUSES = [
  "",
  "todo",
  "open",
  "pending",
  "new",
  "notstarted",
  "backlog",
  "ready",
  "planned",
  "queued",
  "incomplete",
  "inprogress",
  "doing",
  "started",
  "active",
  "wip",
  "failed",
  "failing"
];
var DROPPED_STATUSES = [
  "deferred",
  "skip",
  "skipped",
  "cancelled",
  "canceled",
  "wontfix",
  "wontdo",
  "outofscope"
];
var SET_ASIDE_STATUSES = ["blocked", "onhold", "paused", "draft", "review", "inreview", ...DROPPED_STATUSES];
var PHASE_WORDS = "phase|fase|stage|milestone|sprint|wave|iteration|week";
function plainWord(word) {
  return word.toLowerCase().replace(/[\s_'’-]/g, "");
}
function isStatus(text2) {
  return [DONE_STATUSES, OPEN_STATUSES, SET_ASIDE_STATUSES].some((words) => words.includes(plainWord(text2)));
}
function priorityNamed(text2) {
  const number2 = /^p?(-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)$/i.exec(text2)?.[1];
  if (number2 !== void 0) return Number(number2);
  const rank = PRIORITY_WORDS.findIndex((words) => words.includes(plainWord(text2)));
  return rank < 0 ? void 0 : rank;
}

// src/local/prd/stages.ts
var LANES = 10;
function unmetOf(stories) {
  const stages = openStages(stories);
  const ends = new Map(stages.map((stage, i) => [`\0${i}`, stage.map(({ id }) => id)]));
  const previous = new Map(stages.flatMap((stage, i) => i === 0 ? [] : stage.map(({ id }) => [id, `\0${i - 1}`])));
  const unmet = unmetDependencies([
    ...stories.map(({ id, done, dependsOn }) => ({ id, done, dependsOn: dependsOn.concat(previous.get(id) ?? []) })),
    ...[...ends].map(([id, dependsOn]) => ({ id, dependsOn, done: false }))
  ]);
  const withStoryIds = ({ kind, on }) => {
    const members = (id) => {
      if (!ends.has(id)) return [id];
      return (kind === "cycle" ? unmet.get(id)?.on : ends.get(id)) ?? [id];
    };
    const [only] = on;
    if (only !== void 0 && on.length === 1) return { kind, on: members(only) };
    return { kind, on: [...new Set(on.flatMap(members))] };
  };
  return new Map([...unmet].flatMap(([id, why]) => ends.has(id) ? [] : [[id, withStoryIds(why)]]));
}
function withStageDependencies(stories) {
  const stages = openStages(stories);
  const added = /* @__PURE__ */ new Map();
  let tails = [];
  for (const [i, stage] of stages.entries()) {
    const idle = ({ setAside }) => Number(setAside !== void 0);
    const ids = inDependencyOrder(stage.toSorted((a, b) => idle(a) - idle(b))).map(({ id }) => id);
    const isLast = i === stages.length - 1;
    for (const [place, id] of ids.entries())
      added.set(id, isLast || place < LANES ? tails : ids.slice(place - LANES, place - LANES + 1));
    tails = ids.slice(-LANES);
  }
  return stories.map((story) => ({
    ...story,
    dependsOn: [...new Set(story.dependsOn.concat(added.get(story.id) ?? []))]
  }));
}
function openStages(stories) {
  const stages = /* @__PURE__ */ new Map();
  for (const story of stories) {
    const { stage, done, setAside = "" } = story;
    if (stage === void 0 || done || DROPPED_STATUSES.includes(plainWord(setAside))) continue;
    const members = stages.get(stage) ?? [];
    members.push(story);
    stages.set(stage, members);
  }
  return [...stages].sort(([a], [b]) => a - b).map(([, members]) => members);
}

// src/local/prd/model.ts
var TITLE_CHARACTERS = 200;
function prdStatuses({ stories }, maxAttempts) {
  const unmetById = unmetOf(stories);
  const rank = (story) => story.priority ?? story.rank ?? Number.MAX_VALUE;
  return stories.toSorted((a, b) => (a.stage ?? 0) - (b.stage ?? 0) || rank(a) - rank(b)).map((story) => {
    if (story.done) return { story, kind: "done" };
    if (story.setAside !== void 0) return { story, kind: "set_aside" };
    if (story.attempts >= maxAttempts) return { story, kind: "exhausted" };
    return { story, ...unmetById.get(story.id) ?? { kind: "ready" } };
  });
}
function nextStory(statuses, failures) {
  const ready = statuses.flatMap(({ kind, story }) => kind === "ready" ? story : []);
  return ready.toSorted((a, b) => failures(a) - failures(b))[0];
}
function digestOf(story) {
  const { title, description } = story;
  const { criteria, details } = story.digested ?? story;
  return sha256(JSON.stringify([title, description, criteria, details]));
}
function taskOfStory(prd, story, briefing) {
  const titled = (title, text2) => text2 && `### ${title}
${text2}`;
  const parts = [
    story.description,
    story.details.join("\n"),
    titled("Where the story stands in the plan", story.context ?? ""),
    titled("Why the last attempt failed (its changes are not in the tree)", story.lastError),
    titled(`The project that story ${story.id} is a part of`, prd.about),
    titled("From the progress log", briefing)
  ];
  return { id: story.id, title: story.title, body: parts.filter(Boolean).join("\n\n"), criteria: story.criteria };
}

// src/local/prd/find.ts
import { existsSync, realpathSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";

// src/local/prd/formats/prd-text.ts
import { stripVTControlCharacters } from "node:util";
var MAX_NOTICES = 10;
var MAX_DEPTH = 32;
var TOO_DEEP = `The file is nested deeper than the limit of ${MAX_DEPTH} levels.`;
var MAX_STORIES = 5e3;
var NoStoriesError = class extends ConfigError {
};
var PrdText = class {
  path;
  text;
  /** What was not understood, and does not keep the rest from being used. */
  notices = [];
  /** Throws a ConfigError. */
  constructor(source, maxBytes) {
    this.path = source.path;
    this.text = decode(source, maxBytes);
    if (this.text.trim() === "") throw new NoStoriesError(this.#problem({ offset: 0 }, "The file is empty."));
  }
  refuse(place, message) {
    throw new ConfigError(this.#problem(place, message));
  }
  refuseRepeatedId(place, id) {
    return this.refuse(place, `An earlier story has the id "${id}" too. Give each its own.`);
  }
  /** Each message is kept once, at its first place. */
  notice(place, message) {
    if (this.notices.length < MAX_NOTICES && !this.notices.some((earlier) => earlier.message === message))
      this.notices.push(this.#problem(place, message));
  }
  /** Refuses too many stories, and none. `expected` says what a story looks like. */
  checkCount(count, place, expected = "") {
    if (count === 0) throw new NoStoriesError(this.#problem(place, `The PRD has no stories. ${expected}`.trim()));
    if (count > MAX_STORIES) this.refuse(place, `The PRD has ${count} stories, and the limit is ${MAX_STORIES}.`);
  }
  /** A part of the file as it is spelt. */
  raw({ offset, length }) {
    return this.text.slice(offset, offset + length);
  }
  #problem({ offset }, message) {
    return { file: this.path, line: this.text.slice(0, offset).split(/\r\n|\r|\n/).length, message };
  }
};
function withoutBullet(line) {
  return line.replace(/^[-*•] +(\[.\] +)?/, "");
}
function plainText(text2) {
  return stripVTControlCharacters(text2).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\t\n]/gu, "").trim();
}

// src/local/prd/parse.ts
import { basename, extname, isAbsolute } from "node:path";

// src/local/prd/formats/beads.ts
var BLOCKING = ["", "blocks", "conditional-blocks", "waits-for"];
var text = string().nullish().transform((value) => plainText(value ?? ""));
var beadSchema = object({
  id: string().regex(/^[^\p{Cc}]{1,100}$/u, "expected one line of at most 100 characters"),
  title: text,
  description: text,
  design: text,
  acceptance_criteria: text,
  notes: text,
  status: text,
  priority: union([number(), string()]).nullish(),
  issue_type: text,
  labels: array(string()).nullish(),
  comments: array(object({ text })).nullish(),
  dependencies: array(object({ depends_on_id: string(), type: text })).nullish()
});
var otherSchema = union([
  object({ _type: string().refine((type) => type !== "issue") }),
  object({ is_template: literal(true) }),
  object({ ephemeral: literal(true) })
]);
function readBeads(file) {
  const beads = parseLines(file);
  const linked = (bead, types) => (bead.dependencies ?? []).flatMap(({ depends_on_id: id, type }) => {
    if (!types.includes(type)) return [];
    if (!beads.has(id) && isOpen(bead))
      file.notice(bead, `${bead.id} depends on ${id}, which the file does not have. Nothing waits for it.`);
    return beads.get(id) ?? [];
  });
  const parentsOf = (bead) => linked(bead, ["parent-child"]);
  const familyOf = (bead) => {
    const family = reach([bead], parentsOf);
    return family.length > MAX_DEPTH ? file.refuse(bead, TOO_DEEP) : family;
  };
  const children = new Map([...beads.values()].map((bead) => [bead, []]));
  for (const bead of beads.values()) for (const parent of parentsOf(bead)) children.get(parent)?.push(bead);
  const partsOf = (bead) => plainWord(bead.issue_type) === "epic" ? children.get(bead) ?? [] : [];
  const isStory2 = (bead) => bead.status !== "tombstone" && partsOf(bead).length === 0;
  const stories = [...beads.values()].filter(isStory2).map((bead) => {
    const family = familyOf(bead);
    const blockers = family.flatMap(
      (member) => linked(member, BLOCKING).filter((blocker) => !family.includes(blocker) && !familyOf(blocker).includes(member))
    );
    const needed = reach([...blockers, ...children.get(bead) ?? []], (one) => isOpen(one) ? partsOf(one) : []);
    return {
      ...storyOf(file, bead),
      dependsOn: needed.filter((other) => other !== bead && isStory2(other)).map(({ id }) => id),
      context: parentsOf(bead).map(({ title, description }) => `${title}

${description}`.trim()).join("\n\n")
    };
  });
  file.checkCount(stories.length, { offset: 0 });
  const epics = [...beads.values()].filter((bead) => isOpen(bead) && partsOf(bead).length > 0);
  if (epics[0])
    file.notice(
      epics[0],
      `Epics are left out, and their children are the stories: ${formatList(epics, 5, ({ id }) => id)}.`
    );
  return { about: "", commands: [], stories, edits: void 0 };
}
function parseLines(file) {
  const lines = [...file.text.matchAll(/\S[^\r\n]*/g)];
  file.checkCount(lines.length, { offset: 0 });
  const beads = /* @__PURE__ */ new Map();
  for (const { 0: line, index: offset } of lines) {
    let value;
    try {
      value = JSON.parse(line);
    } catch (error2) {
      file.refuse({ offset }, `Expected one issue as JSON on each line: ${errorMessage(error2)}.`);
    }
    if (otherSchema.safeParse(value).success) continue;
    const { data, error } = beadSchema.safeParse(value);
    if (!data)
      file.refuse(
        { offset },
        `Not an issue of beads: ${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}.`
      );
    if (beads.has(data.id)) file.refuseRepeatedId({ offset }, data.id);
    beads.set(data.id, { ...data, offset });
  }
  return beads;
}
function storyOf(file, bead) {
  const { id, description, design, notes, status } = bead;
  const priority = priorityNamed(String(bead.priority));
  if (priority === void 0 && bead.priority !== void 0 && bead.priority !== null)
    file.refuse(bead, `priority: Expected a number from 0 to 4; found ${String(bead.priority).slice(0, 60)}.`);
  if (!isStatus(status))
    file.notice(bead, `The status "${status.slice(0, 60)}" is not understood, so its issues are left alone.`);
  const done = !isOpen(bead);
  const title = firstLine(bead.title, TITLE_CHARACTERS) || id;
  const comments = bead.comments?.map((comment) => comment.text).join("\n\n");
  const details = Object.entries({ design, notes, comments, type: bead.issue_type, labels: bead.labels?.join(", ") });
  return {
    id,
    title,
    description: [bead.title !== title && bead.title, description].filter(Boolean).join("\n\n"),
    criteria: bead.acceptance_criteria.split("\n").map((line) => withoutBullet(line.trim().replace(/^\d+[.)] /, "- "))).filter(Boolean),
    details: details.flatMap(([name, value]) => value ? `${name}: ${value}` : []),
    priority,
    done,
    setAside: done || OPEN_STATUSES.includes(plainWord(status)) ? void 0 : status,
    attempts: 0,
    lastError: ""
  };
}
function isOpen({ status }) {
  return !DONE_STATUSES.includes(plainWord(status));
}
function reach(start, next) {
  const found = new Set(start);
  for (const bead of found) for (const other of next(bead)) found.add(other);
  return [...found];
}

// src/local/prd/formats/commands.ts
var MAX_COMMAND_CHARACTERS = 300;
var PROGRAMS = [
  "npm|npx|pnpm|yarn|bunx?|deno|node|cargo|dotnet|mvn|gradle|swift|xcodebuild",
  "python3?|uv|poetry|bundle|composer|php|flutter|dart|bash|sh",
  String.raw`\./[\w./-]+`,
  // These are English words too.
  "(?:go|make|just|task|mix)(?= (?:test|lint|check|build|vet|verify|typecheck|ci)\\b)"
];
var CHECKERS = "pytest|tsc|eslint|ruff|mypy|vitest|jest|rspec|phpunit|golangci-lint";
var START = String.raw`(?:cd \S+ && )?(?:[A-Z_]+=\S+ )*(?:${PROGRAMS.join("|")}|${CHECKERS})(?![\w:/.-])`;
var WHOLE = new RegExp(`^${START}`);
var PROSE = String.raw` \(|[,;.:](?: |$)| [-–—] | (?:must|should|pass\w*|succeeds?|before|after|and|or|to|for|with|is|are|in|on|has|exits?|returns?)\b|$`;
var IN_SENTENCE = new RegExp(
  `(?<![\\w/.'"-])(?!(?:${CHECKERS})(?! -))${START}.{0,${MAX_COMMAND_CHARACTERS}}?(?=${PROSE})`,
  "gm"
);
var QUOTED = /`([^`\n]+)`|(?<!\w)'([^'\n]+)'|"([^"\n]+)"/g;
var CHECK = new RegExp(
  String.raw`(?:\b|type)(?:tests?|lint|check|build|vet|clippy|verify|validate|analyze)\b|\b(?:${CHECKERS})\b`
);
var NO_CHECK = /\b(?:install|add|init|create|watch|dev|serve|deploy|publish)\b|<\w|\.\.\.|\b(?:build|test|lint)\/(?:build|test|lint)\b/;
var CHECK_FIELD = /(?:verif|valid|test|lint|check|build|gate|quality).*(?:command|cmd)s?$|commands?(?:test|lint|build|(?:type)?check)$/;
function commandsInCode(lines) {
  return lines.filter((line) => line.length <= MAX_COMMAND_CHARACTERS).map((line) => line.replace(/^\s*\$ |\s+#.*$/g, "").trim()).filter((line) => WHOLE.test(line) && CHECK.test(line) && !NO_CHECK.test(line));
}
function commandsInRule(field, text2) {
  const isCommandField = CHECK_FIELD.test(field);
  if (isCommandField && /^[a-z./A-Z][^\n]*$/.test(text2) && !/^[A-Z][a-z]/.test(text2)) return [text2];
  const quoted = [...text2.matchAll(QUOTED)].map(([, ...inside]) => inside.join(""));
  const unquoted = text2.replace(QUOTED, (whole) => WHOLE.test(whole.slice(1)) ? "\n" : whole);
  return commandsInCode([...quoted, ...unquoted.match(IN_SENTENCE) ?? []]);
}

// src/local/prd/formats/ids.ts
var Ids = class {
  #taken = /* @__PURE__ */ new Map();
  #repeats = /* @__PURE__ */ new Map();
  /** False when another story has it. */
  take(id) {
    if (this.find(id) !== void 0) return false;
    this.#taken.set(id.toLowerCase(), id);
    return true;
  }
  /** The id as its story spells it. */
  find(id) {
    return this.#taken.get(id.toLowerCase());
  }
  /** `wanted` if it is free. Otherwise it is told apart by `text`, and only among exact repeats by its place. */
  takeLike(wanted, text2) {
    let id = wanted;
    const own = `${wanted}-${shortHash(text2)}`;
    while (!this.take(id)) {
      const count = (this.#repeats.get(own) ?? 0) + 1;
      this.#repeats.set(own, count);
      id = count === 1 ? own : `${own}-${count}`;
    }
    return id;
  }
};
function idFromTitle(title) {
  const slug = slugOf(title);
  const isWhole = slugOf(`${title} x`) === `${slug}-x`;
  return isWhole ? slug : `${slug}-${shortHash(title)}`;
}
function shortHash(text2) {
  return sha256(text2, 4);
}

// src/local/prd/formats/markdown/labels.ts
var ID = String.raw`T\d+(?:\.\d+)*[a-z]?|[A-Za-z][A-Za-z\d]{0,11}-\d+(?:[.-]\d+)*[a-z]?|US\d+|\d+(?:\.\d+)+[a-z]?`;
var LEADING_ID = new RegExp(String.raw`^(?:(?:[Tt]ask|[Ss]tory) )?\[?(${ID})\]?(?:[:.)]|\s[-–—])?\s+(?=\S)`);
var PARALLEL = /^((?:\[[^\]]{1,20}\] ?)*)\[P\]:? */;
var NEEDS = /\b(?:depends on|dependencies|depends|blocked by|requires|after)\b[*_: ]*/gi;
var NEEDS_LIST = /^[#*_ \t-]{0,20}(?:depends on|dependencies|blocked by|requires)[*_: ]*\n+(?:[ \t]*[-*+] .*\n?)+/gim;
var NEEDED = new RegExp(
  String.raw`(?:[ ,&+*\x60]|and\b|tasks?\b){0,12}(${ID})\b(?: ?(?:[-–]|\.\.|to|through) ?(${ID})\b)?`,
  "y"
);
var LEVEL = "critical|urgent|highest|high|medium|low|lowest";
var STATED = /\bpriority\b[*_]*(?::[*_ ]*([\p{L}\d]+)|\s(\d)\b)/iu;
var IN_HEADING = new RegExp(
  String.raw`\b(P\d)\b(?![-.]\d)|\b(${LEVEL})[ -]priority\b|^[^\p{L}]*(${LEVEL}|(?:must|should|could|nice to)[ -]have)[^\p{L}]*$`,
  "iu"
);
var IN_TASK = new RegExp(String.raw`[[(](P\d|${LEVEL})(?: priority)?[\])]|^(P\d)[:\s]`, "i");
function readLabel(label) {
  const plain = label.replace(/^(\*\*|__)(.+?)\1(?!\w)/, "$2");
  const [prefix = "", id] = LEADING_ID.exec(plain) ?? [];
  const rest = plain.slice(prefix.length);
  return { id, isParallel: PARALLEL.test(rest), title: rest.replace(PARALLEL, "$1").trim() || plain };
}
function neededIn(source) {
  const text2 = source.replace(NEEDS_LIST, (list) => list.replace(/^[ \t]*[-*+] /gm, "depends on "));
  const found = [];
  for (const { index, 0: phrase } of text2.matchAll(NEEDS)) {
    if (/(?:\bnot|n[’']t|\bno)\s+$/i.test(text2.slice(Math.max(0, index - 8), index))) continue;
    NEEDED.lastIndex = index + phrase.length;
    for (let match = NEEDED.exec(text2); match; match = NEEDED.exec(text2)) {
      const [, from = "", to = from] = match;
      found.push({ from, to });
    }
  }
  return found;
}
function priorityIn(text2, place) {
  const match = STATED.exec(text2) ?? (place === "heading" ? IN_HEADING : IN_TASK).exec(text2);
  const word = match?.slice(1).find(Boolean);
  return word === void 0 ? void 0 : { word, rank: priorityNamed(word) };
}

// src/local/prd/formats/markdown/outline.ts
var MAX_LIST_ITEMS = 5e3;
var FRONT_MATTER = /^---\r?\n\w[\w-]*:[\s\S]*?\n---(?=\r?\n)/;
var BOX = /^((?:[-*+]\s+)?[*_]{0,2}\[)([^[\]\n]{0,12})\](?![(:[])/;
var LABEL_END = /[\r\n](?=\S|[ \t]+\*\*[^*\n]{1,40}(?::\*\*|\*\*:))|$/;
var USUAL_MARK = /^\s*[xX]?\s*$/;
var LEGEND = /^\W*(?:status |task |progress )?(?:legend|key)\W*$/i;
var STRAY_BOX = new RegExp("(?<=^(?:\\p{Cc}\\[[\\d;]{1,20}m)?[\\s>*+\u2022\u2013\\d.-]{0,12}|\\| {0,12})\\[ \\]", "mu");
var DEEP_ITEM = new RegExp(
  `^(?: {${4 * MAX_DEPTH}}|\\t{${MAX_DEPTH}})[ \\t]*[-*+\\d]|^(?:[ \\t]{0,4}(?:>|[-*+] |\\d{1,9}[.)] )){${MAX_DEPTH}}`,
  "m"
);
function outlineOf(file) {
  const text2 = file.text.replaceAll("\xA0", " ");
  const deep = text2.search(DEEP_ITEM);
  if (deep >= 0) file.refuse({ offset: deep }, TOO_DEEP);
  const excess = [...text2.matchAll(/^[ \t>]*(?:[-*+]|\d{1,9}[.)])\s/gm)][MAX_LIST_ITEMS];
  if (excess)
    file.refuse({ offset: excess.index }, `The file has more than the limit of ${MAX_LIST_ITEMS} list items.`);
  const root = { title: "", depth: 0, offset: 0, box: void 0, blocks: [], sections: [] };
  const open = [root];
  for (const node of parseMarkdown(text2.replace(FRONT_MATTER, (matter) => matter.replace(/./g, " "))).children) {
    if (node.type === "heading") {
      while ((open.at(-1)?.depth ?? 0) >= node.depth) open.pop();
      const section = sectionOf(text2, node);
      open.at(-1)?.sections.push(section);
      open.push(section);
    } else {
      const section = open.at(-1) ?? root;
      const previous = section.blocks.at(-1);
      const isLegend = LEGEND.test(section.title) || previous?.kind === "prose" && LEGEND.test(previous.text.slice(0, 40));
      if (!isLegend) for (const block of blocksOf(file, text2, node)) section.blocks.push(block);
    }
  }
  return root;
}
function sectionOf(text2, heading) {
  const offset = startOf(heading.children[0] ?? heading);
  const source = heading.children.length > 0 ? text2.slice(offset, heading.children.at(-1)?.position?.end.offset) : "";
  const box = boxAt(source, offset, false);
  return { title: box?.label ?? oneLine(source), depth: heading.depth, offset, box, blocks: [], sections: [] };
}
function blocksOf(file, text2, node) {
  if (node.type === "list") {
    for (const paragraph of descendants(node).filter(({ type }) => type === "paragraph")) {
      const source2 = sourceOf(text2, paragraph);
      const secondLine = source2.search(/[\r\n]|$/);
      noticeStrayBox(file, source2.slice(secondLine), startOf(paragraph) + secondLine);
    }
    return entriesOf(file, text2, node, []);
  }
  const source = sourceOf(text2, node);
  if (node.type === "thematicBreak" || node.type === "html" && source.startsWith("<!--")) return [];
  if (node.type !== "code") noticeStrayBox(file, source, startOf(node));
  return [{ kind: "prose", text: source, node }];
}
function noticeStrayBox(file, source, offset) {
  const stray = source.search(STRAY_BOX);
  if (stray >= 0)
    file.notice(
      { offset: offset + stray },
      'A box that begins no list item or heading is not a story. Write it as "- [ ] text".'
    );
}
function entriesOf(file, text2, list, under) {
  if (under.length >= MAX_DEPTH) file.refuse({ offset: startOf(list) }, TOO_DEEP);
  const boxes = boxesOf(text2, list);
  return list.children.flatMap((node, i) => {
    const box = boxes[i];
    const lists = descendants(node).filter((child) => child.type === "list");
    const inner = lists.flatMap((one) => boxesOf(text2, one).flatMap((found) => found ?? [])).sort((a, b) => a.offset - b.offset);
    const [first] = node.children;
    if (box) {
      const rest = dedented(text2.slice(box.end, node.position?.end.offset));
      return box.label === "" ? [] : [{ kind: "item", box, inner, rest, under }];
    }
    if (inner.length === 0 || !first) return [{ kind: "prose", text: sourceOf(text2, node), node }];
    const parent = node.children.flatMap((child) => child.type === "list" ? [] : oneLine(sourceOf(text2, child)));
    return node.children.flatMap(
      (child) => child.type === "list" ? entriesOf(file, text2, child, [...under, parent.join(" ")]) : []
    );
  });
}
function boxesOf(text2, list) {
  const boxOf = (item, anyMark) => {
    const [first] = item.children;
    if (first?.type !== "paragraph") return void 0;
    const source = text2.slice(startOf(item), first.position?.end.offset);
    const bullet = /^\s*\S+\s+/.exec(source)?.[0].length ?? 0;
    return boxAt(source.slice(bullet), startOf(item) + bullet, anyMark);
  };
  const hasUsual = list.children.some((item) => boxOf(item, false));
  return list.children.map((item) => boxOf(item, hasUsual));
}
function boxAt(source, offset, anyMark) {
  const [whole, opening = "", mark = ""] = BOX.exec(source) ?? [];
  if (whole === void 0 || !(anyMark || USUAL_MARK.test(mark) || /^[^\p{L}\p{N}]{1,2}$/u.test(mark)))
    return void 0;
  const emphasis = /[*_]*(?=\[$)/.exec(opening.replace(/^[-*+]\s+/, ""))?.[0] ?? "";
  const length = source.search(LABEL_END);
  const label = oneLine(`${emphasis}${source.slice(whole.length, length).trimStart()}`);
  return { offset: offset + opening.length, mark, label, end: offset + length };
}
function startOf(node) {
  return node.position?.start.offset ?? 0;
}
function oneLine(text2) {
  return text2.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean).join(" ");
}
function dedented(text2) {
  const lines = text2.split(/\r\n?|\n/);
  const indent = lines.reduce((least, line) => line.trim() ? Math.min(least, line.search(/\S/)) : least, text2.length);
  return lines.map((line) => line.slice(indent)).join("\n").trim();
}

// src/local/prd/formats/markdown/spec-kit.ts
var TASK_ID = /^T\d{3}/;
var REVIEW_TITLE = /\b(?:checklist|criteria|validation|verification|definition of done)\b/i;
function isSpecKit(entries) {
  return entries.some(({ isParallel }) => isParallel) || entries.filter(isNumbered).length * 2 > entries.length;
}
function reviewItemsOf(entries) {
  const withTasks = new Set(entries.filter(isNumbered).flatMap(({ path }) => path));
  if (withTasks.size === 0) return [];
  return entries.filter(
    ({ id, path }) => id === void 0 && path.some((section) => !withTasks.has(section) && REVIEW_TITLE.test(section.title))
  );
}
function isNumbered({ id }) {
  return TASK_ID.test(id ?? "");
}

// src/local/prd/formats/markdown/tasks.ts
var CRITERIA = /^[^\p{L}]*(?:acceptance(?: criteria)?|success criteria|definition of done|done when|AC)[^\p{L}]*$/iu;
var STORY_TITLE = /^\W*(?:(?:user )?story|task|feature|US|FR)[ -]?\d/i;
function splitTasks(root) {
  const split = { tasks: [], about: "", prose: [] };
  const [only, second] = root.sections;
  visit(root, [], "", { split, title: second ? void 0 : only });
  return split;
}
function visit(section, outer, outerContext, walk) {
  const { split } = walk;
  const isTop = section.depth === 0 || section === walk.title;
  if (section.box || !isTop && isStory(section)) {
    const { offset, title: label, box } = section;
    split.tasks.push({
      offset,
      label,
      box,
      inner: boxesIn(section),
      body: textOf(section),
      path: outer,
      context: outerContext
    });
    return;
  }
  const previous = split.tasks.at(-1);
  if (previous?.label === section.title && itemsIn(section).length <= 1) {
    previous.body = paragraphs(previous.body, textOf(section, false));
    for (const item of itemsIn(section)) split.tasks.push(taskOf(item, "", outer, outerContext));
    return;
  }
  const owned = ownProse(section.blocks);
  const taken = new Set([...owned.values()].flat());
  const shared = section.blocks.flatMap((block) => block.kind === "prose" && !taken.has(block) ? block : []);
  const said = joined(shared);
  const isGeneral = isTop || boxesIn(section).length === 0;
  if (isGeneral) {
    split.about = paragraphs(split.about, said && headingOf(section), said);
    split.prose = split.prose.concat(shared);
  }
  const path = [...outer, section];
  const context = isTop ? "" : paragraphs(outerContext, section.title, said);
  for (const block of section.blocks)
    if (block.kind === "item") split.tasks.push(taskOf(block, joined(owned.get(block) ?? []), path, context));
  const notes = isGeneral ? [] : section.sections.filter(isNote);
  const inner = paragraphs(context, notes.map((note) => `${note.title}
${textOf(note)}`).join("\n\n"));
  for (const child of section.sections) if (!notes.includes(child)) visit(child, path, inner, walk);
}
function taskOf({ box, inner, rest, under }, following, path, context) {
  const body = paragraphs(rest, following);
  return {
    offset: box.offset,
    label: box.label,
    box,
    inner,
    body,
    path,
    context: under.length > 0 ? paragraphs(context, ...under) : context
  };
}
function ownProse(blocks) {
  const owned = /* @__PURE__ */ new Map();
  let following;
  for (const [i, block] of blocks.entries()) {
    if (block.kind === "prose") following?.push(block);
    else {
      following = blocks[i - 1]?.kind === "item" ? void 0 : [];
      if (following) owned.set(block, following);
    }
  }
  return owned;
}
function isStory(section) {
  const { title, blocks, sections } = section;
  const first = blocks.findIndex(({ kind }) => kind === "item");
  const withBoxes = sections.filter((child) => itemsIn(child).length > 0);
  if (CRITERIA.test(title) || !withBoxes.every((child) => CRITERIA.test(child.title))) return false;
  if (first < 0) return withBoxes.length > 0 && (STORY_TITLE.test(title) || section.depth > 1);
  const label = blocks[first - 1];
  return label?.kind === "prose" && CRITERIA.test(label.text.split("\n").at(-1) ?? "");
}
function isNote(section) {
  return !section.box && section.sections.length === 0 && itemsIn(section).length === 0;
}
function itemsIn({ blocks, sections }) {
  return [...blocks.filter((block) => block.kind === "item"), ...sections.flatMap(itemsIn)];
}
function boxesIn({ blocks, sections }) {
  const own = blocks.flatMap((block) => block.kind === "item" ? [block.box, ...block.inner] : []);
  return [...own, ...sections.flatMap((child) => [...child.box ? [child.box] : [], ...boxesIn(child)])];
}
function textOf({ blocks, sections }, withItems = true) {
  const own = blocks.flatMap((block) => {
    if (block.kind === "prose") return CRITERIA.test(block.text) ? [] : block;
    return withItems && block.rest ? { text: `${block.box.label}
${block.rest}` } : [];
  });
  const inner = sections.map((child) => [headingOf(child), textOf(child, withItems)]).filter(([, text2]) => text2);
  return paragraphs(joined(own), inner.flat().join("\n\n"));
}
function headingOf({ depth, title }) {
  return title && `${"#".repeat(depth)} ${title}`;
}
function joined(blocks) {
  const follows = (i) => blocks[i]?.node?.type === "listItem" && blocks[i - 1]?.node?.type === "listItem";
  return blocks.map(({ text: text2 }, i) => `${follows(i) ? "\n" : "\n\n"}${text2}`).join("").trim();
}

// src/local/prd/formats/checklist.ts
var TICKS = ["x", "X", "\u2713", "\u2714", "\u2714\uFE0F", "\u2705"];
var PHASE = new RegExp(
  String.raw`^[^\p{L}]*(?:(?:${PHASE_WORDS}|step)\s+(?:\d|[A-Z]\b|[IVX]+\b)|M\d+\b|final phase)`,
  "iu"
);
var BOX_LINE = /^([ \t]*(?:[-*+]|\d+[.)]) +)\[(?:\s*|\s*(?:[xX✓✔✅]|✔️)\s*)\] */gmu;
function readChecklist(file) {
  const { tasks, about, prose } = splitTasks(outlineOf(file));
  file.checkCount(tasks.length, { offset: 0 }, 'Expected a checklist, with items such as "- [ ] Add a basket".');
  const labelled = tasks.map((task) => ({ ...task, ...readLabel(plainText(task.label)) }));
  const review = new Set(reviewItemsOf(labelled));
  const entries = labelled.filter((entry) => !review.has(entry));
  const ids = identify(entries);
  const stages = stagesOf(entries);
  const ranks = entries.map(({ path }) => headingPriority(file, path));
  let rank = ranks.find((one) => one !== void 0) ?? unstatedPriority(void 0);
  const stories = entries.map((entry, i) => {
    const story = storyOf2(file, entry);
    rank = ranks[i] ?? rank;
    return { ...story, id: ids[i] ?? "", dependsOn: dependenciesOf(entry, ids[i], ids), stage: stages[i], rank };
  });
  const code = prose.flatMap(({ node }) => descendants(node)).flatMap((node) => node.type === "code" || node.type === "inlineCode" ? node.value.split(/\r?\n/) : []);
  const all = entries.flatMap(boxesOf2);
  const tick = all.some(({ mark }) => mark === "X") && !all.some(({ mark }) => mark === "x") ? "X" : "x";
  return {
    about: plainText(paragraphs(about, describeReview(file, [...review]))),
    commands: commandsInCode(code),
    stories,
    edits(id, verdict) {
      const entry = entries[ids.indexOf(id)];
      const open = entry && verdict.passed ? boxesOf2(entry).filter(isOpen2) : [];
      return open.map(({ offset, mark }) => ({ offset, length: mark.length, content: tick }));
    }
  };
}
function describeReview(file, items) {
  if (items.length === 0) return "";
  const open = items.flatMap(boxesOf2).find(isOpen2);
  if (open)
    file.notice(open, "This checklist has no task ids, so it is shown to the agent and is not worked on or ticked.");
  return ["The plan\u2019s own checklist, which is not for one story:", ...items.map(({ label }) => `- ${label}`)].join(
    "\n"
  );
}
function storyOf2(file, entry) {
  const { box, inner, path } = entry;
  const unknown = boxesOf2(entry).filter((one) => !isOpen2(one) && !isTicked(one));
  for (const one of unknown)
    file.notice(
      one,
      `The box [${one.mark}] is not understood, so items that have it are left alone. Make it [ ] or [x].`
    );
  const done = box ? isTicked(box) : inner.every(isTicked);
  const open = inner.find(isOpen2);
  if (done && open)
    file.notice(
      open,
      "This box is under one that is ticked, so it counts as done. Untick that one to have it worked on."
    );
  const unknownBox = box ? unknown.find((one) => one === box) : unknown.find(() => !open);
  const setAsideSection = path.findLast(
    ({ title: title2 }) => SET_ASIDE_STATUSES.includes(plainWord(title2.replace(/\(.*|[^\p{L}]/gu, "")))
  );
  const title = firstLine(entry.title, TITLE_CHARACTERS);
  const body = plainText(entry.body);
  const onlyCriteria = body.split("\n").every((line) => line.trim() === "" || line.search(BOX_LINE) === 0);
  const parts = inner.filter((one) => !unknown.includes(one)).map(({ label }) => plainText(label));
  const ticked = inner.filter(isTicked).map(({ label }) => plainText(label));
  const stated = priorityIn([entry.title, ...body.match(/^\W*priority\b.*/im) ?? []].join("\n"), "task");
  return {
    title,
    description: [title !== entry.title && entry.title, !onlyCriteria && body.replace(BOX_LINE, "$1")].filter(Boolean).join("\n\n"),
    criteria: inner.length > 0 ? parts.filter(Boolean) : criteriaOf(body),
    details: [],
    context: [entry.context, ticked.length > 0 && `Already done: ${ticked.join("; ")}`].filter(Boolean).join("\n\n"),
    priority: (done ? stated?.rank : rankOrNotice(file, entry, stated)) ?? headingPriority(file, path),
    done,
    setAside: unknownBox ? `[${unknownBox.mark}]` : setAsideSection?.title.replace(/\(.*|[^\p{L} ]/gu, "").trim(),
    attempts: 0,
    lastError: "",
    attemptsIn: "loops"
  };
}
function headingPriority(file, path) {
  const ranks = path.map((section) => rankOrNotice(file, section, priorityIn(section.title, "heading")));
  return ranks.findLast((rank) => rank !== void 0);
}
function rankOrNotice(file, place, stated) {
  if (stated && stated.rank === void 0)
    file.notice(
      place,
      `The priority "${stated.word}" is not understood, and has no effect on the order. Use a number, or critical, high, medium or low.`
    );
  return stated?.rank;
}
function identify(entries) {
  const ids = new Ids();
  const own = entries.map(({ id }) => id !== void 0 && ids.take(id) ? id : void 0);
  return entries.map(
    ({ id, title, path }, i) => own[i] ?? ids.takeLike(id ?? idFromTitle(title), `${path.at(-1)?.title}
${title}`)
  );
}
function stagesOf(entries) {
  const oneByOne = isSpecKit(entries);
  const phaseOf = (entry) => entry?.path.findLast(({ title }) => PHASE.test(title));
  if (!oneByOne && !entries.some(phaseOf)) return [];
  let stage = 0;
  return entries.map((entry, i) => {
    const previous = entries[i - 1];
    const together = oneByOne ? entry.isParallel && previous?.isParallel && previous.path.at(-1) === entry.path.at(-1) : phaseOf(entry) === phaseOf(previous);
    if (previous && !together) stage += 1;
    return stage;
  });
}
function dependenciesOf({ label, body }, own, ids) {
  const kindOf = (id) => /^[A-Z]+-?(?=\d)/i.exec(id ?? "")?.[0];
  const needed = neededIn(`${label}
${body}`).flatMap(({ from, to }) => {
    const [first, last] = [ids.indexOf(from), ids.indexOf(to)];
    if (first >= 0 && last >= first) return ids.slice(first, last + 1);
    return [from, to].filter((id) => ids.includes(id) || kindOf(id) !== void 0 && kindOf(id) === kindOf(own));
  });
  return [...new Set(needed)].filter((id) => id !== own);
}
function boxesOf2({ box, inner }) {
  return box ? [box, ...inner] : inner;
}
function isOpen2({ mark }) {
  return mark.trim() === "";
}
function isTicked({ mark }) {
  return TICKS.includes(mark.trim());
}

// src/local/prd/formats/fields/tree.ts
function entriesOf2(node) {
  if (node.type !== "object") return [];
  return (node.children ?? []).flatMap(
    ({ children: [key, value] = [] }) => key && value ? { name: String(key.value), value } : []
  );
}
function membersOf(node) {
  return node.type === "array" ? (node.children ?? []).map((value) => ({ name: "", value })) : entriesOf2(node);
}
function fieldOf(object2, plainName) {
  return entriesOf2(object2).find(({ name }) => plainWord(name) === plainName);
}
function fieldsOf(file, object2) {
  const fields = /* @__PURE__ */ new Map();
  for (const field of entriesOf2(object2)) {
    const { name, value } = field;
    const other = fields.get(plainWord(name));
    if (other)
      file.refuse(
        value,
        `The field "${name}" is given twice${other.name === name ? "" : `, also as "${other.name}"`}.`
      );
    fields.set(plainWord(name), field);
  }
  return fields;
}
function textOf2(file, node) {
  if (!node || node.type === "null") return "";
  if (node.type === "string") return plainText(String(node.value));
  if (node.type === "object") return JSON.stringify(getNodeValue(node));
  return node.children?.map((item) => textOf2(file, item)).join("\n") ?? file.raw(node);
}

// src/local/prd/formats/fields/json-tree.ts
function jsonTree(file) {
  checkDepth(file);
  const errors = [];
  const root = parseTree(file.text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) file.refuse(error ?? { offset: 0 }, `Not valid JSON: ${explain(file, error)}.`);
  return { file, root, set: (object2, values) => set(file.text, object2, values) };
}
function set(text2, object2, values) {
  const edits = [];
  const added = [];
  for (const [name, content] of values) {
    const old = fieldOf(object2, plainWord(name))?.value;
    if (old) edits.push({ offset: old.offset, length: old.length, content });
    else added.push([name, content]);
  }
  return added.length > 0 ? [...edits, append(text2, object2, added)] : edits;
}
function append(text2, object2, added) {
  const [key, value] = object2.children?.at(-1)?.children ?? [];
  if (!key || !value) throw new Error("An empty object has no layout to copy.");
  const before = text2.slice(object2.offset, key.offset);
  const gap = /(\r\n|\r|\n)?[ \t]*$/.exec(before.slice(-200))?.[0] ?? "";
  const colon = /^ ?: ?/.exec(text2.slice(key.offset + key.length, value.offset))?.[0] ?? ": ";
  const fields = added.map(([name, json]) => `${gap}${JSON.stringify(name)}${colon}${json}`).join(",");
  const offset = value.offset + value.length;
  const rest = text2.slice(offset, object2.offset + object2.length);
  const commented = /^([ \t]*,)?([ \t]*\/\/.*)/.exec(rest);
  if (!commented || !/[\r\n]/.test(gap)) return { offset, length: 0, content: `,${fields}` };
  const [line, comma, comment] = commented;
  return { offset, length: line.length, content: `,${comment}${fields}${comma ? "," : ""}` };
}
function checkDepth(file) {
  const scanner = createScanner(file.text, true);
  const open = [];
  while (scanner.getPosition() < file.text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = file.text.charAt(offset);
    if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    else if (token === open.at(-1)) open.pop();
    if (open.length > MAX_DEPTH) file.refuse({ offset }, TOO_DEEP);
  }
}
function explain(file, error) {
  if (!error) return "it holds no value";
  const what = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&").toLowerCase();
  const found = file.raw(error).slice(0, 30);
  if (found === "") return `${what} at the end of the file, which may have been cut short`;
  if (found.startsWith("```")) return "it is inside a Markdown code fence. Remove the lines of backticks";
  if (!/\.json.?$/i.test(file.path) && error.offset === 0)
    return `it begins with ${found}. A checklist\u2019s name must end in .md, and a YAML file\u2019s in .yaml`;
  const shown = found.replace(
    /[\p{Z}\p{C}]/gu,
    (unseen) => unseen === " " ? " " : `<U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`
  );
  return `${what} at ${shown}${/^['‘“”]/.test(found) ? ". JSON needs straight double quotes" : ""}`;
}

// src/local/prd/formats/fields/yaml-tree.ts
var import_yaml = __toESM(require_dist(), 1);
function yamlTree(file) {
  const runaway = file.text.search(RUNAWAY_NESTING);
  if (runaway >= 0) file.refuse({ offset: runaway }, TOO_DEEP);
  const document = onlyDocument(file.text, {}, (offset, message) => file.refuse({ offset }, message), TOO_DEEP);
  const root = nodeOf(file, document?.contents ?? null, 0, 0);
  return { file, root, set: (object2, values) => set2(file, object2, values) };
}
function nodeOf(file, yaml, after, depth) {
  if (!yaml) return { type: "null", value: null, offset: after, length: 0 };
  const place = { offset: yaml.range[0], length: yaml.range[1] - yaml.range[0] };
  if ((0, import_yaml.isAlias)(yaml))
    file.refuse(
      place,
      `Ralph reads no YAML aliases, since marking one story could mark another. Write *${yaml.source} out.`
    );
  if ((0, import_yaml.isScalar)(yaml)) {
    const { value } = yaml;
    if (value === null) return { ...place, type: "null", value };
    if (typeof value === "boolean") return { ...place, type: "boolean", value };
    return typeof value === "number" ? { ...place, type: "number", value } : { ...place, type: "string", value: String(value) };
  }
  if (depth >= MAX_DEPTH) file.refuse(place, TOO_DEEP);
  if (!(0, import_yaml.isMap)(yaml))
    return { ...place, type: "array", children: yaml.items.map((item) => nodeOf(file, item, place.offset, depth + 1)) };
  const children = yaml.items.map((pair) => {
    const key = nodeOf(file, pair.key, place.offset, depth + 1);
    const value = nodeOf(file, pair.value, key.offset + key.length, depth + 1);
    return { type: "property", offset: key.offset, length: key.length, children: [key, value] };
  });
  return { ...place, type: "object", children };
}
function set2(file, object2, values) {
  const edits = [];
  const added = [];
  for (const [name, json] of values) {
    const old = fieldOf(object2, plainWord(name))?.value;
    if (old) edits.push(replace(file, old, json));
    else added.push(`${name}: ${yamlValue(json, "")}`);
  }
  return added.length > 0 ? [...edits, append2(file, object2, added)] : edits;
}
function replace(file, old, json) {
  const written = file.raw(old).trimEnd();
  const value = yamlValue(json, written);
  const [before, after] = [file.text.charAt(old.offset - 1), file.text.charAt(old.offset)];
  const padded = `${before === ":" ? " " : ""}${value}${after === "#" ? " " : ""}`;
  return { offset: old.offset, length: written.length, content: written === "" ? padded : value };
}
function yamlValue(json, old) {
  const word = /^"([a-z][\w-]*)"$/i.exec(json)?.[1];
  if (word === void 0 || old.startsWith('"')) return json;
  return old.startsWith("'") ? `'${word}'` : word;
}
function append2({ text: text2 }, object2, fields) {
  const [key, value] = object2.children?.at(-1)?.children ?? [];
  if (!key || !value) throw new Error("An empty mapping has no layout to copy.");
  const end = text2.slice(0, value.offset + value.length).trimEnd().length;
  if (text2.charAt(object2.offset) === "{") return { offset: end, length: 0, content: `, ${fields.join(", ")}` };
  const indent = " ".repeat(key.offset - text2.lastIndexOf("\n", key.offset) - 1);
  const newline = /\r?\n/.exec(text2)?.[0] ?? "\n";
  const offset = end + text2.slice(end).search(/\r?\n|$/);
  return { offset, length: 0, content: fields.map((field) => `${newline}${indent}${field}`).join("") };
}

// src/local/prd/formats/fields/names.ts
var LIST_FIELDS = ["userstories", "stories", "tasks"];
var OTHER_LIST_FIELDS = [
  "features",
  "items",
  "workitems",
  "requirements",
  "issues",
  "tickets",
  "todos",
  "backlog"
];
var STORY_FIELDS = {
  id: ["id", "storyid"],
  title: ["title", "story", "name", "summary"],
  description: ["description"],
  criteria: ["acceptancecriteria", "acceptance", "criteria"],
  priority: ["priority", "prio"],
  dependsOn: ["dependson", "dependencies", "blockedby"],
  flag: ["passes", "passed", "completed", "done"],
  status: ["status"],
  attempts: ["attempts"],
  lastError: ["lasterror"],
  completedAt: ["completedat"]
};
var SPARE_FIELDS = {
  criteria: ["steps", "verificationsteps", "validationsteps", "teststeps", "stepstoverify", "successcriteria"],
  title: ["task", "feature", "requirement", "text", "content"],
  flag: ["complete", "finished", "isdone", "iscomplete", "iscompleted", "isfinished"],
  status: ["state"]
};
var SENTENCE_FIELDS = [
  "verification",
  "validation",
  "definitionofdone",
  "donewhen",
  "tests",
  "tasks",
  "subtasks"
];
var FLAGS = /* @__PURE__ */ new Map([
  ["false", "true"],
  ["no", "yes"],
  ["n", "y"],
  ["0", "1"]
]);

// src/local/prd/formats/fields/locate.ts
var PHASES = new RegExp(`^(?:implementation|development)?(?:${PHASE_WORDS})s$`);
var ONE_PHASE = new RegExp(`^(?:${PHASE_WORDS})\\d`);
var GROUPS = ["epics", "categories", "sections", "groups", "modules"];
var STATUS_NAMES = [...STORY_FIELDS.flag, ...STORY_FIELDS.status, ...SPARE_FIELDS.flag, ...SPARE_FIELDS.status];
var WORDING_NAMES = [...STORY_FIELDS.title, ...STORY_FIELDS.description, ...SPARE_FIELDS.title];
var WORK_NAMES = [...STORY_FIELDS.id, ...STORY_FIELDS.criteria, ...SPARE_FIELDS.criteria];
function locate({ file, root }) {
  const { lists, rules } = root.type === "array" ? { lists: [{ name: "", value: root }], rules: [] } : unwrap(file, root);
  if (lists.length > 1 && !lists.every(({ name }) => ONE_PHASE.test(plainWord(name))))
    file.notice(root, `The stories of ${lists.map(({ name }) => `"${name}"`).join(" and ")} are read as one backlog.`);
  const misshapen = entriesOf2(root).filter(({ name }) => lists.length === 0 && LIST_FIELDS.includes(plainWord(name)));
  const walk = new Walk(file);
  for (const list of [...lists, ...misshapen]) walk.list(list, [], void 0);
  const names = entriesOf2(root).slice(0, 10).map(({ name }) => `"${name}"`);
  const found = names.join(", ") || file.raw(root).slice(0, 60);
  const listed = lists[0] ?? misshapen[0] ?? entriesOf2(root).find(({ name }) => OTHER_LIST_FIELDS.includes(plainWord(name)));
  const expected = listed ? "" : `Expected a list of them, such as "userStories" or "tasks"; found ${found}.`;
  file.checkCount(walk.stories.length, listed?.value ?? root, expected);
  return { list: plainWord(lists[0]?.name ?? "") || void 0, stories: walk.stories, rules };
}
function unwrap(file, object2) {
  fieldsOf(file, object2);
  const lists = chooseLists(file, object2);
  const rules = besides(object2, lists);
  const [only] = lists;
  if (!only || lists.length > 1 || !isWrapper(only)) return { lists, rules };
  const inner = unwrap(file, only.value);
  return { lists: inner.lists, rules: [...rules, ...inner.rules] };
}
var Walk = class {
  constructor(file) {
    this.file = file;
  }
  file;
  stories = [];
  #phases = 0;
  list({ name, value }, groups, outerPhase) {
    const plain = plainWord(name);
    const phase = ONE_PHASE.test(plain) ? this.#phases++ : outerPhase;
    if (value.type === "object" && !isMapping({ name, value })) this.#member({ name, value }, plain, groups, phase);
    else {
      const inside = ONE_PHASE.test(plain) ? [...groups, { name, node: value, fields: [] }] : groups;
      for (const member of membersOf(value)) {
        const isPhase = PHASES.test(plain) || groups.length === 0 && has(member.value, ["phase"]) && isGroup(member.value, plain);
        this.#member(member, plain, inside, isPhase ? this.#phases++ : phase);
      }
    }
  }
  #member({ name, value }, list, groups, phase) {
    if (value.type === "array" && name !== "")
      this.list({ name: "", value }, [...groups, { name, node: value, fields: [] }], phase);
    else if (isGroup(value, list)) {
      const lists = chooseLists(this.file, value);
      const group = { name, node: value, fields: besides(value, lists) };
      for (const inner of lists) this.list(inner, [...groups, group], phase);
    } else this.stories.push({ name: plainWord(name) === list ? "" : name, value, groups, phase });
  }
};
function chooseLists(file, object2) {
  const candidates = entriesOf2(object2).filter(holdsStories);
  const [first, second] = LIST_FIELDS.flatMap((list) => candidates.filter(({ name }) => plainWord(name) === list));
  if (first && second && plainWord(second.name) !== "tasks")
    file.refuse(second.value, `Both "${first.name}" and "${second.name}" list stories. Keep one.`);
  const scores = candidates.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const chosen = first ? [first] : candidates.filter((_, i) => scores[i] === best);
  for (const other of candidates.filter((field) => !chosen.includes(field) && hasStatuses(field)))
    file.notice(
      other.value,
      `"${other.name}" looks like a list of stories too. Only "${chosen[0]?.name}" is worked on.`
    );
  return chosen;
}
function scoreOf(field) {
  const plain = plainWord(field.name);
  const nests = membersOf(field.value).some(({ value }) => isGroup(value, plain));
  const isNamed = OTHER_LIST_FIELDS.includes(plain) || ONE_PHASE.test(plain) || namesGroups(plain) && nests;
  return (hasStatuses(field) ? 2 : 0) + (isNamed ? 1 : 0);
}
function besides(object2, lists) {
  const taken = new Set(lists.map(({ value }) => value));
  return entriesOf2(object2).filter((field) => !taken.has(field.value) && !(holdsStories(field) && hasStatuses(field)));
}
function holdsStories(field) {
  const plain = plainWord(field.name);
  const members = membersOf(field.value).map(({ value }) => value);
  if (LIST_FIELDS.includes(plain)) return members.some(({ children }) => children) || has(field.value, WORK_NAMES);
  if (field.value.type === "object" && !isMapping(field)) return entriesOf2(field.value).some(holdsStories);
  const isNamed = OTHER_LIST_FIELDS.includes(plain) || namesGroups(plain) || ONE_PHASE.test(plain);
  return members.some(
    (member) => has(member, WORDING_NAMES) && (isNamed || has(member, [...STATUS_NAMES, ...WORK_NAMES])) || has(member, STORY_FIELDS.id) && has(member, STATUS_NAMES) || (member.type === "array" ? holdsStories({ name: "", value: member }) : entriesOf2(member).some(holdsStories))
  );
}
function isGroup(object2, list) {
  const fields = entriesOf2(object2).filter(({ name }) => plainWord(name) !== "subtasks");
  const lists = fields.filter(holdsStories);
  const isEmptied = ({ name, value }) => LIST_FIELDS.includes(plainWord(name)) && value.children?.length === 0;
  if (namesGroups(list) || ONE_PHASE.test(list)) return lists.length > 0 || fields.some(isEmptied);
  if (!LIST_FIELDS.includes(list) && lists.some(({ name }) => plainWord(name).endsWith("stories"))) return true;
  const isList = ({ name }) => [...LIST_FIELDS, ...OTHER_LIST_FIELDS].includes(plainWord(name));
  return !has(object2, STATUS_NAMES) && lists.some((field) => isList(field) && (hasStatuses(field) || has(object2, ["phase"])));
}
function isWrapper(field) {
  const plain = plainWord(field.name);
  return field.value.type === "object" && !isMapping(field) && !LIST_FIELDS.includes(plain) && !ONE_PHASE.test(plain);
}
function isMapping({ name, value }) {
  const plain = plainWord(name);
  const isNamed = [...LIST_FIELDS, ...OTHER_LIST_FIELDS].includes(plain) || namesGroups(plain);
  return isNamed && entriesOf2(value).every((entry) => entry.value.children !== void 0);
}
function namesGroups(plain) {
  return PHASES.test(plain) || GROUPS.includes(plain);
}
function hasStatuses({ value }) {
  return membersOf(value).some((member) => has(member.value, STATUS_NAMES) || hasStatuses(member));
}
function has(object2, names) {
  return entriesOf2(object2).some(({ name }) => names.includes(plainWord(name)));
}

// src/local/prd/formats/fields/parallel-groups.ts
function stagesByGroup(stories) {
  const groups = stories.map(groupOf);
  if (groups.every((group) => group === void 0)) return void 0;
  const inFileOrder = [...new Set(groups.flatMap((group) => group || []))];
  const places = inFileOrder.map((group) => groups.indexOf(group));
  const stages = new Map(inFileOrder.toSorted((a, b) => a - b).map((group, i) => [group, places[i]]));
  return groups.map((group, place) => stages.get(group ?? 0) ?? place);
}
function groupOf({ file, node }) {
  const field = fieldOf(node, "parallelgroup");
  const text2 = textOf2(file, field?.value);
  if (!field || text2 === "") return void 0;
  if (!/^\d{1,9}(\.\d+)?$/.test(text2))
    file.refuse(
      field.value,
      `${field.name}: Expected a number, such as 1; found ${file.raw(field.value).slice(0, 60)}.`
    );
  return Number(text2);
}

// src/local/prd/formats/fields/rules.ts
var ABOUT_FIELDS = ["project", "name", "title", "description"];
var BOOKKEEPING = /^(?:\$schema|branchname|version|(?:created|updated|lastupdated|lastmodified)(?:at)?|total\w+|\w+count|completed\w+)$/;
function describeRules(file, fields) {
  const leading = ABOUT_FIELDS.flatMap(
    (about) => fields.filter(({ name, value }) => plainWord(name) === about && value.type === "string")
  );
  const rest = withoutBookkeeping(fields).filter((field) => !leading.includes(field));
  const parts = [leading.map(({ value }) => textOf2(file, value)), rest.flatMap((field) => bullets(file, field))];
  return parts.map((lines) => lines.join("\n")).join("\n\n").trim();
}
function commandsInRules(file, fields, path = "") {
  return fields.flatMap(({ name, value }) => {
    const own = `${path}${plainWord(name)}`;
    if (value.type === "string") return commandsInRule(own, textOf2(file, value));
    return commandsInRules(file, membersOf(value), own);
  });
}
function withoutBookkeeping(fields) {
  return fields.filter(({ name, value }) => value.children || !BOOKKEEPING.test(plainWord(name)));
}
function bullets(file, { name, value }) {
  if (!value.children) {
    const text2 = textOf2(file, value).replaceAll("\n", "\n  ");
    return text2 === "" ? [] : `- ${name && `${name}: `}${text2}`.split("\n");
  }
  const members = /^meta(data)?$/i.test(name) ? withoutBookkeeping(membersOf(value)) : membersOf(value);
  const inner = members.flatMap(
    (member, i) => bullets(file, member.name === "" && member.value.children ? { ...member, name: `(${i + 1})` } : member)
  );
  return inner.length === 0 ? [] : [`- ${name}:`, ...inner.map((line) => `  ${line}`)];
}

// src/local/prd/formats/fields/story-node.ts
var MAX_ID_CHARACTERS = 100;
var StoryNode = class {
  constructor(file, node) {
    this.file = file;
    this.node = node;
    if (node.type !== "object")
      file.refuse(
        node,
        `Expected a story, such as {"id": "US-1", "title": "\u2026"}; found ${file.raw(node).slice(0, 60)}.`
      );
    this.#fields = fieldsOf(file, node);
    for (const [role, names] of Object.entries(STORY_FIELDS)) this.#roles.set(role, this.#first(names));
    if (!this.text("criteria")) this.#fallBack("criteria");
    if (!this.text("criteria")) {
      const sentences = SENTENCE_FIELDS.map((name) => this.#fields.get(name)).find(holdsSentences);
      if (sentences) this.#roles.set("criteria", sentences);
    }
    if (!this.text("title") && !this.text("description")) this.#fallBack("title");
    const isFlag = !this.field("status") || this.#first(SPARE_FIELDS.flag)?.value.type === "boolean";
    if (!this.field("flag") && isFlag) this.#fallBack("flag");
    if (!this.hasStatus) this.#fallBack("status");
  }
  file;
  node;
  #fields;
  #roles = /* @__PURE__ */ new Map();
  /** The field with this role, under whichever of its names the story uses. */
  field(role) {
    return this.#roles.get(role);
  }
  /** A field's value as text; empty when it is absent or null. */
  text(role) {
    return textOf2(this.file, this.field(role)?.value);
  }
  get hasStatus() {
    return this.field("flag") !== void 0 || this.field("status") !== void 0;
  }
  /** The fields that have no role. */
  get others() {
    const read = [...this.#roles.values()];
    return [...this.#fields.values()].filter((field) => !read.includes(field));
  }
  /** The id is empty when the file gives none. Throws a ConfigError. */
  read() {
    const [id, written, description] = [this.#id(), this.text("title"), this.text("description")];
    const title = firstLine(written || description, TITLE_CHARACTERS) || id;
    return {
      id,
      title,
      description: [written, description].filter((text2) => text2 !== "" && text2 !== title).join("\n\n"),
      criteria: this.#items("criteria", /\n/).map(withoutBullet),
      details: this.others.flatMap((field) => detailOf(this.file, field)),
      digested: this.#digested(),
      priority: this.priority(),
      dependsOn: this.#items("dependsOn", /[,;\n]/),
      ...this.state(),
      attempts: this.#attempts(),
      lastError: this.text("lastError")
    };
  }
  /** Throws a ConfigError. */
  state() {
    const [flag, status] = [plainWord(this.text("flag")), plainWord(this.text("status"))];
    const raised = this.others.find(
      ({ name, value }) => value.value === true && SET_ASIDE_STATUSES.includes(plainWord(name))
    );
    const setAside = SET_ASIDE_STATUSES.includes(status) ? this.text("status") : raised?.name;
    if (flag !== "") {
      if (!FLAGS.has(flag) && ![...FLAGS.values()].includes(flag)) this.#expected("flag", "true or false");
      return { done: !FLAGS.has(flag), setAside };
    }
    if (!isStatus(status)) {
      const hint = didYouMean(status, [...DONE_STATUSES, ...OPEN_STATUSES]);
      this.#expected("status", 'a status such as "todo", "in_progress", "blocked" or "done"', hint);
    }
    return { done: DONE_STATUSES.includes(status), setAside };
  }
  /** Throws a ConfigError. */
  priority() {
    const text2 = this.text("priority");
    if (text2 === "") return void 0;
    return priorityNamed(text2) ?? this.#expected("priority", "a number, or critical, high, medium or low");
  }
  #first(names) {
    const present = names.flatMap((name) => this.#fields.get(name) ?? []);
    return present.find(({ value }) => value.type !== "null") ?? present[0];
  }
  #fallBack(role) {
    this.#roles.set(role, this.#first(SPARE_FIELDS[role]) ?? this.field(role));
  }
  #digested() {
    const criteria = this.field("criteria");
    if (criteria === this.#first(STORY_FIELDS.criteria)) return void 0;
    const { others } = this;
    const fields = [...this.#fields.values()].filter((field) => field === criteria || others.includes(field));
    return { criteria: [], details: fields.flatMap((field) => detailOf(this.file, field)) };
  }
  #id() {
    const id = this.text("id");
    const compound = this.field("id")?.value.children !== void 0;
    if (compound || id.length > MAX_ID_CHARACTERS || new RegExp("\\p{Cc}", "u").test(id))
      this.#expected("id", `one line of at most ${MAX_ID_CHARACTERS} characters`);
    return id;
  }
  #attempts() {
    const text2 = this.text("attempts");
    if (!/^(\d{1,9}(\.0+)?)?$/.test(text2)) this.#expected("attempts", "a whole number");
    return Number(text2);
  }
  /** A list, or one text that holds the items between separators. */
  #items(role, separator) {
    const { name = "", value } = this.field(role) ?? {};
    const keys = plainWord(name).endsWith("steps") ? ["text", "description", "step"] : [];
    const wording = (item) => textOf2(this.file, keys.map((key) => fieldOf(item, key)?.value).find((text2) => text2?.type === "string") ?? item);
    const items = value?.type === "array" ? (value.children ?? []).map(wording) : this.text(role).split(separator);
    return items.map((item) => item.trim()).filter(Boolean);
  }
  #expected(role, what, hint = "") {
    const { name, value } = this.field(role) ?? { name: role, value: this.node };
    return this.file.refuse(value, `${name}: Expected ${what}; found ${this.file.raw(value).slice(0, 60)}.${hint}`);
  }
};
function holdsSentences(field) {
  if (!field) return false;
  const items = field.value.type === "array" ? membersOf(field.value) : [field];
  return items.length > 0 && items.every(({ value }) => value.type === "string" && /\S\s+\S/.test(value.value));
}
function detailOf(file, { name, value }) {
  const text2 = textOf2(file, value);
  return text2 === "" ? [] : [`${name}: ${text2}`];
}

// src/local/prd/formats/fields/unread-fields.ts
var DECISIVE = { passes: "flag", dependsOn: "dependsOn", priority: "priority" };
var FINISHED = "pass|passing|passe[sd]|done|completed?|finished|implemented|tested|verified|validated|shipped|delivered|merged|deployed|built|fixed|resolved|closed|checked|accepted|success|archived";
var STATUS_NAME = new RegExp(
  `^(?:is|has|was|all|tests?|dev|qa)?(?:${FINISHED})(?:at|on|date)?$|^completion(?:date)?$|^progress$|^(?:task|story|feature|work|current|dev|completion|implementation|test)?(?:status|state)$`
);
var PRIORITY_NAME = /priorit|^(?:pri|prio|rank|ranking|order|sortorder|sequence|importance|urgency|severity|moscow)$/;
var DEPENDENCY_NAME = /^(?:deps|depends|dependency|requires|prerequisites|after|waitfor|blockers|blocks)$/;
function checkUnreadFields(story, fileHasStatus) {
  const { file } = story;
  const date = story.field("completedAt");
  for (const field of [...story.others, ...date && !story.hasStatus ? [date] : []]) {
    const { name, value } = field;
    const plain = plainWord(name);
    const slipped = (role) => !story.field(role) && distance(plain, STORY_FIELDS[role][0]) === 1;
    const meant = Object.entries(DECISIVE).find(([, role]) => slipped(role))?.[0];
    if (meant) file.refuse(value, `Unknown field "${name}". Did you mean "${meant}"?`);
    const text2 = textOf2(file, value);
    if (text2 === "") continue;
    if (STATUS_NAME.test(plain) || !story.hasStatus && DONE_STATUSES.includes(plainWord(text2)))
      checkStatus(story, field);
    else if (value.type === "boolean" && !fileHasStatus && !SET_ASIDE_STATUSES.includes(plain))
      file.notice(
        value,
        `No story has a status that Ralph knows. If "${name}" says that one is done, rename it "passes".`
      );
    if (PRIORITY_NAME.test(plain) && !story.field("priority"))
      file.notice(
        value,
        `"${name}" looks like a priority, and has no effect on the order. If it should, rename it "priority".`
      );
    if (DEPENDENCY_NAME.test(plain) && !story.field("dependsOn"))
      file.notice(
        value,
        `"${name}" looks like a dependency, and holds no story back. List what a story waits for in "dependsOn".`
      );
  }
  const [flag, status] = [story.field("flag"), story.field("status")];
  if (!flag || !status || story.state().done || story.text("flag") === "") return;
  const word = story.text("status");
  if (!isStatus(word) || DONE_STATUSES.includes(plainWord(word)))
    file.notice(
      status.value,
      `"${status.name}" is "${word.slice(0, 60)}", but Ralph goes by "${flag.name}" and takes the story as not done.`
    );
}
function checkStatus(story, { name, value }) {
  const known = story.field("flag") ?? story.field("status");
  if (!known)
    story.file.refuse(
      value,
      `"${name}" looks like a status, and Ralph does not know what it means. Rename it "passes" (true or false) or "status" ("todo" or "done"), or add one of those.`
    );
  if (!story.state().done && !FLAGS.has(plainWord(textOf2(story.file, value))))
    story.file.notice(
      value,
      `"${name}" looks like a status, but Ralph goes by "${known.name}" and takes the story as not done.`
    );
}

// src/local/prd/formats/fields/write-fields.ts
function fieldsFor(dialect, story, verdict) {
  return new Map(verdict.passed ? passing(dialect, story, verdict.at) : failing(dialect, story, verdict));
}
function failing(dialect, story, { attempts, error }) {
  const counter = example(dialect, story, "attempts");
  return [
    [counter?.name ?? "attempts", like(counter, String(attempts))],
    [example(dialect, story, "lastError")?.name ?? "lastError", JSON.stringify(error)]
  ];
}
function passing(dialect, story, at) {
  const settings = marks(dialect, story);
  const error = story.field("lastError");
  if (error && story.text("lastError") !== "") {
    const blank = dialect.nodes.some((other) => other.field("lastError")?.value.value === "");
    settings.push([error.name, blank ? '""' : "null"]);
  }
  const isDeepLoop = story.field("title")?.name === "story" && story.field("id") !== void 0;
  const date = example(dialect, story, "completedAt")?.name ?? (isDeepLoop && !dialect.list ? "completedAt" : void 0);
  if (date !== void 0) settings.push([date, JSON.stringify(at)]);
  return settings;
}
function marks({ list, nodes }, story) {
  const model = [story, ...nodes].find(({ hasStatus }) => hasStatus);
  if (!model) return [usualMark(list)];
  const [flag, status] = [model.field("flag"), model.field("status")];
  const settings = [];
  if (flag) {
    const written = model.text("flag");
    const word = FLAGS.get(plainWord(written)) ?? (plainWord(written) || "true");
    settings.push([flag.name, like(flag, inCaseOf(written, word))]);
  }
  if (status) {
    const used = [story, ...nodes].map((node) => node.text("status"));
    const word = used.find((text2) => DONE_STATUSES.includes(plainWord(text2)));
    settings.push([status.name, JSON.stringify(word ?? inCaseOf(model.text("status"), "done"))]);
  }
  return settings;
}
function usualMark(list) {
  if (list === "stories") return ["status", '"done"'];
  return [list === "tasks" ? "completed" : "passes", "true"];
}
function example({ nodes }, story, role) {
  return [story, ...nodes].find((node) => node.field(role))?.field(role);
}
function like(field, value) {
  return field?.value.type === "string" ? JSON.stringify(value) : value;
}
function inCaseOf(sample, word) {
  if (!/^[A-Z]/.test(sample)) return word;
  return sample === sample.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}

// src/local/prd/formats/story-list.ts
function readStoryList(tree, { addsAttempts, layout = locate(tree) }) {
  const { file } = tree;
  const inherit = inheritance(file);
  const entries = layout.stories.map((located) => {
    const node = new StoryNode(file, located.value);
    const story = node.read();
    const id = story.id || located.name;
    if (id === "" && story.title === "") file.refuse(node.node, 'This story has no "id" and no "title".');
    return { located, node, story: inherit({ ...story, id, title: story.title || id }, node, located.groups) };
  });
  const nodes = entries.map(({ node }) => node);
  const hasStatus = nodes.some((node) => node.hasStatus);
  for (const node of nodes) checkUnreadFields(node, hasStatus);
  const hasShortIds = addsAttempts && (layout.list === void 0 || LIST_FIELDS.includes(layout.list));
  identify2(file, entries, hasShortIds ? slugOf : idFromTitle);
  const inFile = addsAttempts || nodes.some((node) => node.field("attempts"));
  const stages = stagesByGroup(nodes);
  const stories = entries.map(({ story, located: { phase } }, i) => {
    const stage = stages ? (phase ?? 0) * entries.length + (stages[i] ?? 0) : phase;
    return { ...story, stage, attemptsIn: inFile ? "file" : "loops" };
  });
  const byId = new Map(entries.map(({ story, node }) => [story.id, node]));
  return {
    about: describeRules(file, layout.rules),
    commands: commandsInRules(file, layout.rules),
    stories,
    nodes: byId,
    edits(id, verdict) {
      const story = byId.get(id);
      if (!story || !verdict.passed && !inFile) return [];
      return tree.set(story.node, fieldsFor({ list: layout.list, nodes }, story, verdict));
    }
  };
}
function inheritance(file) {
  const read = /* @__PURE__ */ new Map();
  return (story, node, groups) => {
    const outer = groups.map((group) => {
      const known = read.get(group) ?? readGroup(file, group);
      read.set(group, known);
      return known;
    });
    return {
      ...story,
      context: outer.map(({ context }) => context).filter(Boolean).join("\n\n"),
      done: node.hasStatus ? story.done : outer.some(({ done }) => done),
      setAside: story.setAside ?? outer.findLast(({ setAside }) => setAside)?.setAside,
      priority: story.priority ?? outer.findLast(({ priority }) => priority !== void 0)?.priority
    };
  };
}
function readGroup(file, { name, node, fields }) {
  const context = [name, describeRules(file, fields)].filter(Boolean).join("\n");
  if (node.type !== "object") return { context };
  const group = new StoryNode(file, node);
  const [status, needs] = [group.field("status"), group.field("dependsOn")];
  if (needs && group.text("dependsOn") !== "")
    file.notice(needs.value, `"${needs.name}" has no effect on a group of stories. Phases run in the file\u2019s order.`);
  const isKnown = isStatus(group.text("status"));
  if (status && !isKnown)
    file.notice(
      status.value,
      `The status "${group.text("status").slice(0, 60)}" of a group of stories is not understood, and has no effect.`
    );
  return { context, priority: group.priority(), ...isKnown && group.state() };
}
function identify2(file, entries, idOf) {
  const numbers = new Map(
    [...new Set(entries.map(({ located }) => located.groups.at(-1)))].map((group, i) => [group, i + 1])
  );
  const given = entries.filter(({ story }) => story.id !== "");
  const restarts = numbers.size > 1 && new Set(given.map(({ story }) => story.id)).size < given.length;
  const within = ({ located }, id) => restarts ? `${numbers.get(located.groups.at(-1))}.${id}` : id;
  const ids = new Ids();
  for (const entry of given) {
    const { story, node } = entry;
    if (!ids.take(within(entry, story.id))) file.refuseRepeatedId(node.node, story.id);
    story.id = within(entry, story.id);
  }
  for (const { story, node } of entries) {
    const wording = node.text("title") || node.text("description");
    story.id ||= ids.takeLike(idOf(wording), JSON.stringify([wording, story.description, story.criteria]));
  }
  const byTitle = new Map(entries.map(({ story }) => [story.title, story.id]));
  for (const entry of entries) {
    const meant = (id) => ids.find(within(entry, id)) ?? ids.find(id) ?? byTitle.get(id) ?? id;
    entry.story.dependsOn = [...new Set(entry.story.dependsOn.map(meant))];
  }
}

// src/local/prd/formats/task-master.ts
var TAGS_NAMED = 10;
var NOT_DETAILS = [
  "subtasks",
  "teststrategy",
  "parentid",
  "parenttaskid",
  "updatedat",
  "createdat",
  "complexity",
  "recommendedsubtasks",
  "expansionprompt"
];
function isTaskMaster({ file, root }) {
  const untagged = fieldOf(root, "tasks");
  const isTask = ({ value }) => {
    const has2 = (name) => fieldOf(value, name) !== void 0;
    return has2("status") && !has2("passes") && (has2("teststrategy") || has2("subtasks") && has2("dependencies"));
  };
  if (untagged) return membersOf(untagged.value).some(isTask);
  return tagsOf(root).some(
    ({ name, value }) => name === "master" || fieldOf(value, "metadata") || file.path.includes(".taskmaster")
  );
}
function readTaskMaster(tree, tag) {
  const { file, root } = tree;
  const { name, value: holder } = fieldOf(root, "tasks") ? { name: "", value: root } : chooseTag(tree, tag);
  const tasks = membersOf(fieldOf(holder, "tasks")?.value ?? holder);
  const tags = formatList(tagsOf(root), TAGS_NAMED, (one) => one.name);
  file.checkCount(tasks.length, holder, name && `The tag "${name}" is empty. Name one of ${tags} with --tag.`);
  const layout = {
    list: "tasks",
    stories: tasks.map((task) => ({ ...task, groups: [], phase: void 0 })),
    rules: entriesOf2(holder).filter((field) => plainWord(field.name) !== "tasks")
  };
  const { nodes, ...reading } = readStoryList(tree, { addsAttempts: false, layout });
  const taskOf2 = (id) => {
    const parent = id.replace(/\.\d+$/, "");
    return !nodes.has(id) && nodes.has(parent) ? parent : id;
  };
  return {
    ...reading,
    tag: name || void 0,
    stories: reading.stories.map((story) => {
      const task = nodes.get(story.id);
      const isOwnSubtask = (id) => id !== story.id && taskOf2(id) === story.id;
      const dependsOn = story.dependsOn.filter((id) => !isOwnSubtask(id)).map(taskOf2);
      return { ...story, ...task && wordingOf(task, story), dependsOn: [...new Set(dependsOn)] };
    }),
    edits(id, verdict) {
      const task = nodes.get(id);
      const open = task && verdict.passed ? subtasksOf(task).filter((subtask) => hasStatusIn(subtask, OPEN_STATUSES)) : [];
      const dialect = { list: "tasks", nodes: [...nodes.values()] };
      const ofSubtasks = open.flatMap((subtask) => tree.set(subtask.node, fieldsFor(dialect, subtask, verdict)));
      return [...reading.edits?.(id, verdict) ?? [], ...ofSubtasks];
    }
  };
}
function tagsOf(root) {
  return entriesOf2(root).filter(({ value }) => fieldOf(value, "tasks")?.value.type === "array");
}
function chooseTag({ file, root }, named) {
  const tags = tagsOf(root);
  const names = tags.map(({ name }) => name);
  const wanted = named ?? (tags.length === 1 ? names[0] : void 0) ?? "master";
  const chosen = tags.find(({ name }) => name === wanted);
  if (!chosen)
    return file.refuse(
      root,
      `There is no tag "${wanted}". Name one of ${formatList(names, TAGS_NAMED)} with --tag.${didYouMean(wanted, names)}`
    );
  const others = names.filter((name) => name !== wanted);
  if (others.length > 0)
    file.notice(
      chosen.value,
      `Only the tag "${wanted}" is read. --tag names another: ${formatList(others, TAGS_NAMED)}.`
    );
  return chosen;
}
function wordingOf(task, story) {
  const { file } = task;
  const all = subtasksOf(task);
  for (const subtask of all.filter((one) => !story.done && !isStatus(one.text("status"))))
    file.notice(
      subtask.node,
      `The status "${subtask.text("status").slice(0, 60)}" is not understood, so this subtask is left alone.`
    );
  const subtasks = all.filter((subtask) => hasStatusIn(subtask, [...OPEN_STATUSES, ...DONE_STATUSES]));
  const titleOf = (subtask) => subtask.text("title") || subtask.text("description") || subtask.text("id");
  const detailsOf = (node, skipped) => node.others.filter(({ name }) => !skipped.includes(plainWord(name))).flatMap((field) => detailOf(file, field));
  const described = subtasks.map((subtask) => {
    const details = detailsOf(
      subtask,
      NOT_DETAILS.filter((name) => name !== "teststrategy")
    );
    return [`
Subtask ${subtask.text("id")}: ${titleOf(subtask)}`, subtask.text("description"), ...details].filter(Boolean).join("\n");
  });
  const listed = membersOf(fieldOf(task.node, "subtasks")?.value ?? task.node).flatMap(
    ({ name, value }) => name === "" && value.type === "string" ? textOf2(file, value) : []
  );
  const strategy = textOf2(file, fieldOf(task.node, "teststrategy")?.value);
  const criteria = [...story.criteria, ...listed, ...subtasks.map(titleOf), strategy.replace(/\s*\n\s*/g, " ")];
  const done = subtasks.filter((subtask) => hasStatusIn(subtask, DONE_STATUSES)).map(titleOf);
  return {
    criteria: [...new Set(criteria)].filter(Boolean),
    details: [...detailsOf(task, NOT_DETAILS), ...described],
    digested: void 0,
    context: done.length > 0 ? `Already done: ${done.join("; ")}` : ""
  };
}
function subtasksOf({ file, node }) {
  const list = fieldOf(node, "subtasks")?.value;
  const objects = (list ? membersOf(list) : []).filter(({ value }) => entriesOf2(value).length > 0);
  return objects.map(({ value }) => new StoryNode(file, value)).flatMap((subtask) => [subtask, ...subtasksOf(subtask)]);
}
function hasStatusIn(subtask, statuses) {
  return statuses.includes(plainWord(subtask.text("status")));
}

// src/local/prd/parse.ts
var MAX_PRD_BYTES = 4 * 1024 * 1024;
var MAX_PROSE_BYTES = 512 * 1024;
var ABOUT_CHARACTERS = 16e3;
var CONTEXT_CHARACTERS = 6e3;
var COMMANDS_KEPT = 8;
var MARKDOWN = { maxBytes: MAX_PROSE_BYTES, read: readChecklist };
var YAML = {
  maxBytes: MAX_PROSE_BYTES,
  read: (file) => readStoryList(yamlTree(file), { addsAttempts: false })
};
var JSON_FORMAT = {
  maxBytes: MAX_PRD_BYTES,
  read(file, tag) {
    const tree = jsonTree(file);
    return isTaskMaster(tree) ? readTaskMaster(tree, tag) : readStoryList(tree, { addsAttempts: true });
  }
};
var BY_EXTENSION = {
  ".md": MARKDOWN,
  ".markdown": MARKDOWN,
  ".yaml": YAML,
  ".yml": YAML,
  ".jsonl": { maxBytes: MAX_PRD_BYTES, read: readBeads }
};
function readPrd(source, tag) {
  const format = BY_EXTENSION[extname(source.path).toLowerCase()] ?? JSON_FORMAT;
  const file = new PrdText(source, format.maxBytes);
  const { about, stories, commands, ...reading } = format.read(file, tag);
  const name = isAbsolute(source.path) ? basename(source.path) : source.path;
  const within = (text2, limit) => text2.length <= limit ? text2 : `${trimMiddle(text2, limit)}

The whole of this is in ${name}.`;
  if (about.length > ABOUT_CHARACTERS)
    file.notice(
      { offset: 0 },
      `The text outside the stories has ${about.length} characters. The agent is given ${ABOUT_CHARACTERS}, and the file\u2019s name.`
    );
  return {
    tag: reading.tag,
    source,
    text: file.text,
    notices: file.notices,
    about: within(about, ABOUT_CHARACTERS),
    stories: stories.map((story) => ({
      ...story,
      context: plainText(within(story.context ?? "", CONTEXT_CHARACTERS))
    })),
    commands: [...new Set(commands)].slice(0, COMMANDS_KEPT),
    edits: reading.edits
  };
}

// src/local/prd/find.ts
var FIRST_PATHS = ["prd.json", ".deep/prd.json", "scripts/ralph/prd.json"];
var FOLDERS = [".", "ralph", ".ralph", "tasks", "plans", ".ralphy", "scripts/ralph", ".taskmaster/tasks", ".beads"];
var NAMES = /^(?:(?:prd|tasks)\.(?:json|ya?ml|md)|@?fix_plan\.md|implementation_plan\.md|issues\.jsonl)$/i;
async function findPrd(root, cwd, { named, tag, usage }) {
  const fileAt = (given) => {
    const path = existsSync(given) ? realpathSync(given) : given;
    return { path, name: relative(root, path) };
  };
  const prdAt = async (path) => ({
    ...fileAt(path),
    tag: tag ?? await currentTag(path)
  });
  const first = [cwd, root].flatMap((folder) => FIRST_PATHS.map((path) => join(folder, path)));
  const found = (named === void 0 ? first : [resolve(cwd, named)]).find(existsSync);
  if (named !== void 0 && found === void 0)
    throw new ConfigError({ file: named, message: "There is no such file." });
  const paths = found === void 0 ? await candidatesIn([cwd, root]) : [found];
  const prd = await choose(await Promise.all(paths.map(prdAt)), cwd, usage);
  return { prd, log: fileAt(join(dirname(prd.path), "progress.txt")) };
}
async function loadPrd({ path, name, tag }) {
  return readPrd(await readSource(path, isInside({ name }) ? name : path, MAX_PRD_BYTES), tag);
}
function isInside({ name }) {
  return !name.startsWith("../");
}
async function candidatesIn(bases) {
  const list = async (folder) => (await readdir(folder).catch(() => [])).sort();
  for (const base of bases) {
    const specs = (await list(join(base, "specs"))).map((feature) => join("specs", feature));
    const paths = [];
    for (const folder of [...FOLDERS, ...specs].map((one) => join(base, one)))
      paths.push(...(await list(folder)).filter((name) => NAMES.test(name)).map((name) => join(folder, name)));
    const real = new Set(paths.filter(existsSync).map((path) => realpathSync(path)));
    if (real.size > 0) return [...real];
  }
  return [];
}
async function choose(files, cwd, usage) {
  const [first] = files;
  if (!first) {
    const places = "prd.json, tasks.json, tasks.yaml, PRD.md, fix_plan.md and the like, here and in ralph/, .ralph/, tasks/, plans/ and other tools\u2019 folders";
    throw new ConfigError({
      file: "prd.json",
      message: `There is no such file. Ralph looks for ${places}. Name another: ${usage} <file>`
    });
  }
  if (files.length === 1) return first;
  const summaries = await Promise.all(files.map(summaryOf));
  const backlogs = files.flatMap((file, i) => summaries[i] === void 0 ? [] : { file, summary: summaries[i] });
  if (backlogs.length <= 1) return backlogs[0]?.file ?? first;
  const lines = backlogs.map(({ file, summary }) => `  ${usage} ${relative(cwd, file.path)}  (${summary})`);
  throw new ConfigError({
    file: backlogs[0]?.file.name ?? first.name,
    message: ["This is one of several backlogs. Name the one to use:", ...lines].join("\n")
  });
}
async function summaryOf(file) {
  try {
    const { stories } = await loadPrd(file);
    return `${stories.filter(({ done }) => done).length} of ${stories.length} done`;
  } catch (error) {
    return error instanceof NoStoriesError ? void 0 : errorMessage(error);
  }
}
async function currentTag(tasksPath) {
  const state = await readFile(join(tasksPath, "../../state.json"), "utf8").catch(() => "");
  return object({ currentTag: string() }).safeParse(parseJson(state.trim())).data?.currentTag;
}

export {
  warningsOf,
  unmetOf,
  withStageDependencies,
  prdStatuses,
  nextStory,
  digestOf,
  taskOfStory,
  findPrd,
  loadPrd,
  isInside
};
