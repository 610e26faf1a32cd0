import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  isConventional
} from "./shared-agents-backends-acp.js";
import {
  visibleText
} from "./shared-config-parse-read-file.js";
import {
  firstLine
} from "./shared-text-invisible.js";

// src/config/detect/conventions.ts
var MAX_WORKFLOWS_READ = 30;
var TEMPLATE_CHARACTERS = 6e3;
var EXAMPLES = 5;
var USUAL = { share: 0.6, of: 3 };
var TEMPLATES = [/^\.github\//, /^/, /^docs\//].map(
  ({ source }) => new RegExp(`${source}pull_request_template(\\.(md|txt))?$`, "i")
);
var COMMITLINT = /^(\.config\/)?(\.commitlintrc(\.\w+)?|commitlint\.config\.\w+)$|^\.github\/semantic\.ya?ml$/;
var CHECKS_TITLES = /semantic-(pull-request|pr)|commitlint|conventional-(pr|commits?|pull)|pr-conventional/i;
var CHECKS_SIGN_OFF = /signed-off-by|[/-]dco\b|\bdco[-_ ](check|action)/i;
var INSTRUCTION_FILES = ["AGENTS.md", "CLAUDE.md", ".github/copilot-instructions.md", "GEMINI.md"];
async function detectConventions(files, subjects, { title, type }) {
  const isUsual = subjects.length >= USUAL.of && subjects.filter(isConventional).length >= subjects.length * USUAL.share;
  const wantsTypes = title === "conventional" || isUsual || await checksTypes(files);
  const [path] = TEMPLATES.flatMap((pattern) => files.paths.filter((one) => pattern.test(one)));
  const template = path === void 0 ? "" : (await files.read(path)).slice(0, TEMPLATE_CHARACTERS * 4);
  return {
    usualType: wantsTypes ? type : void 0,
    examples: subjects.filter((subject) => !wantsTypes || isConventional(subject)).slice(0, EXAMPLES).map((subject) => firstLine(subject.replace(/ \(#\d+\)$/, ""), 100)),
    template: visibleText(template).trim().slice(0, TEMPLATE_CHARACTERS),
    asksForTitle: title !== "issue"
  };
}
async function checksTypes(files) {
  if (files.paths.some((path) => COMMITLINT.test(path))) return true;
  if (files.paths.includes("package.json") && /"commitlint"\s*:\s*\{/.test(await files.read("package.json")))
    return true;
  return someWorkflowHas(files, CHECKS_TITLES);
}
async function checksSignOff(files) {
  return files.paths.some((path) => /^(\.github\/dco\.ya?ml|DCO(\.\w+)?)$/.test(path)) || someWorkflowHas(files, CHECKS_SIGN_OFF);
}
async function someWorkflowHas(files, sign) {
  const workflows = files.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  for (const path of workflows.slice(0, MAX_WORKFLOWS_READ))
    if (sign.test((await files.read(path)).replace(/^\s*#.*/gm, ""))) return true;
  return false;
}
function instructionFileIn({ paths }) {
  return INSTRUCTION_FILES.find((path) => paths.includes(path));
}

export {
  detectConventions,
  checksSignOff,
  instructionFileIn
};
