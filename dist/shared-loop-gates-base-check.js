import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  array,
  boolean,
  fenced,
  object,
  string,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/story/refs.ts
var REFS_PREFIX = "refs/ralph/";
var CONTROL_REF = `${REFS_PREFIX}control`;
var WORKFLOW_FILE = "ralph.yml";
var STATE_DIRECTORY = ".ralph-state";
var RECORD_FILE = `${STATE_DIRECTORY}/record.json`;
var SLUG_CHARACTERS = 40;
function stateRef(story) {
  return `${REFS_PREFIX}stories/${story}`;
}
function evidenceRef(story) {
  return `${REFS_PREFIX}evidence/${story}`;
}
function storyOfRef(ref) {
  const story = Number(/\/([1-9]\d{0,8})$/.exec(ref)?.[1]);
  return story > 0 && ref === stateRef(story) ? story : void 0;
}
function slugOf(title) {
  const words = title.normalize("NFC").toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...words.join("-")].slice(0, SLUG_CHARACTERS).join("").replace(/-$/, "") || "story";
}
function branchName(story, title) {
  return `ralph/${story}-${slugOf(title)}`;
}
function storyOfBranch(branch) {
  const digits = /^ralph\/([1-9]\d{0,8})-/.exec(branch)?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}

// src/story/issue.ts
var MARKER_START = "<!-- ralph:";
function mayHoldCommand(body) {
  return /(?<![\w`])[/!]ralph|^[ \t]*[/!]plan(?![^\s:,])/im.test(body);
}
function commentsOn({ issue, pull }) {
  const onPull = pull ? [...issue.source ? [] : pull.comments, ...pull.reviews, ...pull.threads.flatMap((thread) => thread.comments)] : [];
  return [...issue.comments, ...onPull];
}

// src/text/shell.ts
function shellQuoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuoted(word);
}

// src/loop/gates/command.ts
function folderOf({ cwd }) {
  return cwd === "." ? void 0 : cwd;
}
function isSameCommand(one, other) {
  return one.command === other.command && folderOf(one) === folderOf(other);
}
function commandText(gate) {
  const folder = folderOf(gate);
  if (folder === void 0) return gate.command;
  const separator = gate.command.includes("\n") ? "\n" : " && ";
  return `cd ${folderWord(folder)}${separator}${gate.command}`;
}
function commandLine(gate) {
  const lines = commandText(gate).replace(/\s*\\\r?\n\s*/g, " ").split("\n").map((line) => line.trim());
  const statements = lines.filter((line) => line !== "" && !/^#|^set -[a-z]+( pipefail)?$/.test(line));
  if (statements.length === 0) return lines.join(" ");
  const continues = (line) => /([;&|({]|\b(then|else|do|in))$/.test(line);
  return statements.map((line, i) => i === statements.length - 1 || continues(line) ? line : `${line};`).join(" ");
}
function gateLabel(name) {
  return commandLine({ command: name });
}
function withFoldersInNames(gates) {
  return gates.map((gate) => {
    const folder = folderOf(gate);
    if (folder === void 0) return gate;
    if (gate.name === gate.command) return { ...gate, name: commandText(gate) };
    const isShared = gates.some((other) => other !== gate && other.name === gate.name);
    return isShared ? { ...gate, name: `${gate.name} (${folder})` } : gate;
  });
}
function transcriptOf(failure) {
  return `$ ${commandText(failure).replaceAll("\n", "\n> ")}
${failure.output}`;
}
function folderWord(folder) {
  return shellWord(folder.startsWith("-") ? `./${folder}` : folder);
}

// src/loop/gates/base-check.ts
var FAILURES_KEPT = 10;
var LINES_KEPT = 300;
var PATHS_KEPT = 500;
var TRIES = { usual: 2, whenFixing: 5 };
var ASKS_FOR_A_FIX = /\b(fail\w*|broken|red|green|flaky)\b|\b(make|get|until)\b.*\bpass/i;
var NAMES_A_CHECK = /\b(tests?|specs?|suite|gates?|checks?|lint\w*|type-?check\w*|build|ci|set-?up|install\w*)\b/i;
var CONFIG_ADVICE = "If the gate passes elsewhere, check `gates`, `setup` and `sandbox.env` in Ralph\u2019s config: it may need a tool, a service or a variable that it does not get here.";
var baseCheckSchema = object({
  /** `lines` are digests of the output's stable lines, or a sample of them. */
  failures: array(object({ command: string(), cwd: string().optional(), lines: array(string()) })),
  /** The tracked files that the gates changed. Null when there were too many to keep. */
  rewritten: array(string()).nullable(),
  /** What they left that git does not ignore: files, and folders ending in a slash. */
  outputs: array(string()).default([]),
  /** The commit, if they all passed on it. */
  passedOn: string().optional(),
  /** They were not run, and are taken to do as they have before: pass, and change nothing. */
  assumed: boolean().optional()
});
function baseCheckOf(failures, rewritten, outputs) {
  const paths = [...new Set(rewritten)];
  return {
    failures: failures.slice(0, FAILURES_KEPT).flatMap(({ command, cwd, lines }) => {
      return lines ? { command, cwd, lines: lines.toSorted().slice(0, LINES_KEPT) } : [];
    }),
    rewritten: paths.length > PATHS_KEPT ? null : paths,
    outputs
  };
}
function failsAsOnBase(base, failure) {
  const before = base?.failures.find((other) => isSameCommand(other, failure));
  const lines = new Set(failure.lines);
  return before?.lines.every((line) => lines.has(line)) ?? false;
}
function triesFor(failure, { fixesGates, requests, changed }) {
  const isAsked = requests.some((text) => ASKS_FOR_A_FIX.test(text) && NAMES_A_CHECK.test(text));
  const words = new Set(`${failure.command} ${failure.output}`.split(/[^\w.-]+/));
  const editsIt = changed.some((path) => words.has(path.slice(path.lastIndexOf("/") + 1)));
  const isSilent = !failure.output.includes("\n");
  return fixesGates || isAsked || editsIt || isSilent ? TRIES.whenFixing : TRIES.usual;
}
function countBaseFailure(loop, failure, tries) {
  const count = loop.failedAsBase + 1;
  const stops = loop.ending ? loop.ending.outcome === "stalled" : count >= tries;
  if (!stops) return { ...loop, failedAsBase: count };
  const gate = gateLabel(failure.name);
  const reason = `The gate "${gate}" fails just as it did before any change, so more iterations are unlikely to help. ${CONFIG_ADVICE}
${fenced(transcriptOf(failure))}`;
  return { ...loop, failedAsBase: 0, ending: { outcome: "blocked", reason, baseGate: gate } };
}

// src/text/markdown/commit-message.ts
var MAX_MESSAGE_CHARACTERS = 8e3;
function commitMessage(text) {
  const message = withoutKeywords(trimMiddle(withoutInvisible(text), MAX_MESSAGE_CHARACTERS));
  return message.replace(/(?<![A-Za-z0-9])@(?=\w)/g, "@\u200B").trim() || "Update the project";
}
function withoutKeywords(text) {
  return text.replace(/\[((?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]/gi, "($1)").replace(/\b(skip-checks)[ \t]*:+/gi, "$1").replace(
    /(?<![a-z])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+|:|(?=#))(?=[\w./-]{0,200}#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d)/gi,
    (_, word, gap) => `${word}${/\s/.test(gap) ? gap : `${gap} `}issue `
  );
}

export {
  MARKER_START,
  mayHoldCommand,
  commentsOn,
  REFS_PREFIX,
  CONTROL_REF,
  WORKFLOW_FILE,
  STATE_DIRECTORY,
  RECORD_FILE,
  stateRef,
  evidenceRef,
  storyOfRef,
  slugOf,
  branchName,
  storyOfBranch,
  shellQuoted,
  shellWord,
  folderOf,
  isSameCommand,
  commandText,
  commandLine,
  gateLabel,
  withFoldersInNames,
  transcriptOf,
  CONFIG_ADVICE,
  baseCheckSchema,
  baseCheckOf,
  failsAsOnBase,
  triesFor,
  countBaseFailure,
  commitMessage,
  withoutKeywords
};
