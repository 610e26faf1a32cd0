import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  unmetDependencies
} from "./shared-story-filed-marker.js";
import {
  parseMarkdown,
  sourceOf
} from "./shared-config-parse-read-file.js";
import {
  edgesOf,
  resolveSettings,
  startingHat,
  withoutEventKeys
} from "./shared-config-backends.js";
import {
  PLAN_PRESET
} from "./shared-config-parse-source.js";
import {
  code,
  inline,
  mermaidLabel,
  table
} from "./shared-text-markdown-commit-message.js";
import {
  slugOf
} from "./shared-loop-gates-base-check.js";
import {
  firstLine
} from "./shared-text-invisible.js";

// src/report/presets.ts
function presetTable(presets) {
  const cell = (text) => text.includes("|") ? inline(text) : code(text);
  const rows = presets.map((preset) => [
    `${cell(preset.name)}${preset.isDefault ? " (default)" : ""}`,
    inline(about(preset)),
    inline(preset.hats.join(" \u2192 ")),
    preset.origin === "built in" ? preset.origin : cell(preset.path)
  ]);
  return table(["Preset", "What it does", "Hats", "Source"], rows);
}
function presetLines(presets) {
  const label = ({ name, isDefault }) => isDefault ? `${name} (default)` : name;
  const width = Math.max(0, ...presets.map((preset) => label(preset).length));
  return presets.map((preset) => {
    const file = preset.origin === "built in" || preset.problem ? "" : ` (${preset.path})`;
    return `${label(preset).padEnd(width)}  ${preset.origin.padEnd("built in".length)}  ${about(preset)}${file}`;
  });
}
function about({ problem, description, hats }) {
  return problem === void 0 ? description || hats.join(", ") : `Cannot be used: ${problem}`;
}
function mermaidGraph(rules) {
  const edges = edgesOf(rules);
  const id = (node) => typeof node === "string" ? node : `hat${rules.hats.indexOf(node)}`;
  const ends = ["finish", "back", "blocked", "needs_input"].filter((end) => edges.some(({ to }) => to === end));
  const lines = [
    ...["start", ...ends].map((end) => `${end}([${end}])`),
    ...rules.hats.map((hat2) => `${id(hat2)}[${mermaidLabel(hat2.name)}]`),
    `start -->|${mermaidLabel(rules.startingEvent)}| ${id(startingHat(rules))}`,
    ...edges.map(
      ({ from, topic, to }) => `${id(from)} ${topic === from.defaultPublishes ? "-.->" : "-->"}|${mermaidLabel(topic)}| ${id(to)}`
    )
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}

// src/story/plan/step-dependencies.ts
var MAX_CHARACTERS = 1e3;
var LINE = /^([ \t]*)([-*+] +|#{1,6} +)?\**(depends on|dependencies|blocked by)\b([:* \t]{0,9})(.*)$/gim;
var ITEM = /^([ \t]*)(?:[-*+]|\d+[.)]) +(.*)$/;
var NONE = /^(?:(?:none|no|nothing|n\/a)(?![\w-])|[-–—]$)/i;
var NUMBER = String.raw`#?\d{1,4}(?!\w|\.\d)`;
var RUN = String.raw`(?:^|\bsteps?:? ?|(?=#))${NUMBER}(?:(?:[ ,;&+/–-]|and|to|through)+(?:steps? ?)?${NUMBER})*`;
var RUNS = new RegExp(RUN, "gi");
var ONLY_STEPS = new RegExp(`^${RUN}$`, "i");
function readDependencies(body) {
  const prose = body.replace(/^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1/gm, (code2) => ".".repeat(code2.length));
  const lines = [...prose.matchAll(LINE)].map((match) => {
    const [line, indent = "", marker = "", words = "", gap = "", said = ""] = match;
    const end = match.index + line.length;
    const list = said === "" ? listAt(prose.slice(end), /^[-*+]/.test(marker) ? indent.length + 1 : 0) : void 0;
    const named = (list?.items ?? [said]).map(stepsIn);
    const vague = words.toLowerCase() === "dependencies";
    const announces = gap.includes(":");
    const sentence = vague && !announces && !list && !/^(steps?\b|#?\d|none\b)/i.test(said);
    const reads = !sentence && named.length > 0 && named.every((steps2) => steps2 !== void 0);
    const steps = reads ? named.flat() : void 0;
    return { line, from: match.index, to: end + (list?.length ?? 0), steps, vague, announces };
  });
  const read = lines.filter(({ steps }) => steps);
  const unread = lines.find(({ steps, announces, vague }) => !steps && announces && !(vague && read.length > 0));
  if (unread) return { unread: unread.line.trim() };
  return {
    steps: read.length > 0 ? [...new Set(read.flatMap(({ steps }) => steps ?? []))] : void 0,
    rest: read.reduceRight((text, { from, to }) => text.slice(0, from) + text.slice(to), body)
  };
}
function listAt(text, indent) {
  const items = [];
  let length = /^\n*(?=\n)/.exec(text)?.[0].length ?? 0;
  for (const line of text.slice(length + 1).split("\n")) {
    const [, spaces = "", item] = ITEM.exec(line) ?? [];
    if (item === void 0 || spaces.length < indent || /^\[[ xX]\]/.test(item)) break;
    items.push(item);
    length += line.length + 1;
  }
  return { items, length };
}
function stepsIn(text) {
  if (text.length > MAX_CHARACTERS) return void 0;
  const plain = text.replace(/[*`]/g, "").trim();
  if (NONE.test(plain)) return [];
  const said = plain.replace(
    /\(([^()]*)\)/g,
    (_, inside) => /^\D/.test(inside) && ONLY_STEPS.test(inside) ? ` ${inside} ` : ""
  );
  const runs = said.match(RUNS);
  if (!runs || /(?<![\w.])\d/.test(said.replace(RUNS, " "))) return void 0;
  return [...runs.join(", ").matchAll(/(\d+)(?: ?(?:[-–]|to|through) ?(?:step ?|#)?(\d+))?/gi)].flatMap(
    ([, from, to = from]) => Array.from({ length: Math.max(1, Number(to) - Number(from) + 1) }, (_, i) => Number(from) + i)
  );
}

// src/story/plan/steps.ts
var MAX_STEPS = 50;
var MAX_STEP_CHARACTERS = 1e4;
var TITLE_CHARACTERS = 200;
var HEADING = /^#{1,6}[ \t]+\**(?:step[ \t]+(\d{1,4})\b[ \t]*[.:)–—-]?|(\d{1,4})[.:)](?!\d))(.*)$/i;
function readSteps(markdown) {
  const text = markdown.replace(/\r\n?/g, "\n");
  const blocks = parseMarkdown(text).children;
  const headed = underHeadings(text, blocks);
  const sections = headed.length > 0 ? headed : inList(text, blocks);
  if (sections.length === 0) return { problem: 'It has no steps. Head each one "## Step 1: <title>".' };
  if (sections.length > MAX_STEPS)
    return { problem: `It has ${sections.length} steps, and may have at most ${MAX_STEPS}.` };
  const read = sections.map((section, i) => toStep(section, sections[i - 1]));
  const steps = read.filter((step) => typeof step !== "string");
  const problem = read.find((step) => typeof step === "string") ?? problemIn(steps);
  return problem === void 0 ? steps : { problem };
}
function underHeadings(text, blocks) {
  const headings = blocks.filter((block) => block.type === "heading").map((node) => ({ node, match: HEADING.exec(sourceOf(text, node)) }));
  const named = headings.filter(({ match }) => match?.[1]);
  const numbered = named.length > 0 ? named : headings.filter(({ match }) => match);
  const own = numbered.filter(({ node }) => node.depth === numbered[0]?.node.depth).slice(0, MAX_STEPS * 20);
  return own.map((heading) => {
    const { node, match } = heading;
    const end = headings.slice(headings.indexOf(heading) + 1).find((other) => other.node.depth <= node.depth);
    const body = text.slice(node.position?.end.offset, end?.node.position?.start.offset);
    return { number: Number(match?.[1] ?? match?.[2]), title: match?.[3] ?? "", body };
  });
}
function inList(text, blocks) {
  const list = blocks.filter((block) => block.type === "list").find(({ ordered }) => ordered);
  return (list?.children ?? []).map((item, i) => {
    const [first = "", ...rest] = sourceOf(text, item).split("\n");
    const marker = /^\d+[.)] */.exec(first)?.[0] ?? "";
    const body = rest.map((line) => line.replace(new RegExp(`^ {1,${marker.length || 1}}`), "")).join("\n");
    return { number: (list?.start ?? 1) + i, title: first.slice(marker.length).replace(/^\[[ xX]\] /, ""), body };
  });
}
function toStep({ number, title, body }, before) {
  const read = readDependencies(body);
  if ("unread" in read)
    return `Step ${number} has the line "${firstLine(read.unread, TITLE_CHARACTERS)}", which cannot be read as steps. Write "Depends on: 1, 2" or "Depends on: none", and say anything else in other words.`;
  return {
    number,
    title: firstLine(title.replaceAll("**", ""), TITLE_CHARACTERS),
    body: read.rest.trim(),
    dependsOn: read.steps ?? (before ? [before.number] : [])
  };
}
function problemIn(steps) {
  for (const step of steps) {
    const { number, title, body } = step;
    if (steps.find((other) => other.number === number) !== step) return `Two steps have the number ${number}.`;
    if (title === "") return `Step ${number} has no title.`;
    if (body.length > MAX_STEP_CHARACTERS)
      return `Step ${number} has ${body.length} characters, and may have at most ${MAX_STEP_CHARACTERS}.`;
  }
  const graph = steps.map(({ number, dependsOn }) => ({
    id: `${number}`,
    dependsOn: dependsOn.map(String),
    done: false
  }));
  const holds = [...unmetDependencies(graph)];
  const [id, missing] = holds.find(([, { kind }]) => kind === "missing") ?? [];
  if (missing) return `Step ${id} depends on step ${missing.on[0]}, which does not exist.`;
  const cycle = holds.filter(([, { kind }]) => kind === "cycle").map(([number]) => number);
  return cycle.length > 0 ? `These steps depend on each other in a cycle: ${cycle.join(", ")}.` : void 0;
}

// src/story/plan/files.ts
var SPECS_FOLDER = "specs";
var PHASE_LIMITS = { files: 20, bytes: 2e5 };
var FILES = {
  requirements: ["requirements.md"],
  research: ["research/*.md", "research.md"],
  design: ["design.md"],
  plan: ["plan.md"]
};
function folderFor(title, taken) {
  const slug = slugOf(title);
  let name = slug;
  for (let n = 2; taken.includes(name); n++) name = `${slug}-${n}`;
  return `${SPECS_FOLDER}/${name}`;
}
function globsOf({ folder, phase }) {
  return FILES[phase].map((glob) => `${folder}/${glob}`);
}
function documentOf(plan, files) {
  const [first] = files.filter(({ text }) => text.trim() !== "");
  if (!first) return { problem: `${globsOf(plan)[0]} is missing or empty, or git ignores it.` };
  const steps = plan.phase === "plan" ? readSteps(first.text) : [];
  if ("problem" in steps) return { problem: `${first.path} cannot be used. ${steps.problem}` };
  return {
    files: files.map((file) => ({ ...file, whole: true })),
    steps: steps.map(({ number, title, dependsOn }) => ({ number, title, dependsOn }))
  };
}

// src/config/plan-hats.ts
var CONDUCT = `You are planning, with a maintainer who is not here now. Write no code. Read the plan's other files first: the maintainer has approved those of earlier phases, and you cannot change them. If this phase's file exists, revise it for what the maintainer has said since, and keep the rest as it is. Write plain Markdown, with no HTML, and keep it as short as the subject allows: a person has to read all of it.`;
var HAND_OFF = `Then publish \`plan.ready\`. The maintainer is shown the file, and the text below your event. In that text, say briefly what you changed and ask whatever you need to know; do not repeat the file. Only the maintainer can move on to the next phase. Publish \`plan.blocked\` if the idea cannot be planned in this repository at all.`;
function hat(name, job) {
  return { name, instructions: [CONDUCT, job, HAND_OFF].join("\n\n") };
}
function planHat(phase, folder) {
  switch (phase) {
    case "requirements":
      return hat(
        "Requirements Analyst",
        `Find out what is wanted, and write it in \`${folder}/requirements.md\`. Look at the code first, and never ask what it can tell you. The file has these sections:

- Idea: the rough idea, in the maintainer's own words.
- Requirements: numbered statements that can be checked. Say what, and not how.
- Out of scope.
- Questions and answers: every question so far, with the maintainer's answer. Never make an answer up.
- Open questions: at most five, those that most change the design first. Number them, and give each the answer that you will assume if there is none.

Ask the open questions in your hand-off too. When none is left, say that the requirements are ready to approve.`
      );
    case "research":
      return hat(
        "Researcher",
        `Find out what the design must know, and write it down in \`${folder}/research/<topic>.md\`, one file for each of a few topics: the code that will change and its conventions, what can be reused, the libraries or services in question, the options with their costs, and the risks. Open each file with its conclusion. Give the path or source of each finding, and tell what you checked from what you suppose. Try things out in $TMPDIR. If a finding puts a requirement in doubt, say so in your hand-off.`
      );
    case "design":
      return hat(
        "Architect",
        `Write the design in \`${folder}/design.md\`. Whoever builds a step may see no other file, so it must stand alone. Choose the simplest design that meets the requirements and fits the project. The file has these sections:

- Overview, and the requirements in brief.
- Architecture, with at least one diagram in a \`mermaid\` code fence. Put every label in double quotes.
- Components and interfaces, with their paths.
- Data, and how what is stored already stays readable.
- Errors, and what the user sees of them.
- Acceptance criteria, as Given, When, Then, covering every requirement.
- Testing.
- Alternatives, and why they were not chosen.`
      );
    case "plan":
      return hat(
        "Planner",
        `Break the design into steps, in \`${folder}/plan.md\`: as few as will do, and at most ${MAX_STEPS}. Each may become an issue, which an agent builds from that step and the design alone, and which is merged by itself. So each must leave the project working and tested, and together they must meet all of the design's criteria. Ralph reads the file, and refuses it unless each step has this form:

## Step 3: A title in the imperative

Depends on: 1, 2

What to build, in which files, and how to test it.

### Acceptance criteria

- [ ] Something that can be checked

Write "Depends on: none" for a step that needs no other. Steps that do not depend on each other are built at the same time, so they should change different files. There may be no cycle.`
      );
  }
}
function upkeepHat(folder) {
  return {
    name: "Editor",
    instructions: `The plan in \`${folder}/\` has been approved, and is in a pull request of its own. Do not build it. Make the smallest change to its files that does what is now asked, and keep their meaning unless a maintainer asks otherwise. Then publish \`plan.ready\` and say what you changed. Publish \`plan.blocked\` if it cannot be done in these files.`
  };
}

// src/config/plan-settings.ts
var MAX_ITERATIONS = 10;
function planSettings(policy, plan) {
  const writing = plan.outcome === null;
  const hat2 = {
    ...writing ? planHat(plan.phase, plan.folder) : upkeepHat(plan.folder),
    triggers: ["plan.start"],
    publishes: ["plan.ready", "plan.blocked"],
    default_publishes: "plan.ready",
    gate: true
  };
  const preset = {
    event_loop: { max_iterations: MAX_ITERATIONS, final_events: ["plan.ready"] },
    hats: { [writing ? plan.phase : "editor"]: hat2 }
  };
  const source = { path: "planning", bytes: new TextEncoder().encode(JSON.stringify(preset)) };
  const event_loop = withoutEventKeys(policy.config.event_loop);
  const settings = resolveSettings(
    { ...policy, config: { ...policy.config, event_loop }, presets: /* @__PURE__ */ new Map([[source.path, source]]) },
    source.path
  );
  const only = writing ? globsOf(plan) : [`${plan.folder}/**/*.md`];
  return { ...settings, preset: PLAN_PRESET, rules: { ...settings.rules, only } };
}

export {
  presetTable,
  presetLines,
  mermaidGraph,
  readSteps,
  SPECS_FOLDER,
  PHASE_LIMITS,
  folderFor,
  globsOf,
  documentOf,
  planSettings
};
