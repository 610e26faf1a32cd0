import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  cancel,
  intro,
  isCancel,
  outro,
  select,
  text
} from "./shared-clack-core-dist-index.js";
import {
  printable
} from "./shared-cli-output.js";
import "./shared-text-secrets-log-text.js";
import {
  listPresets
} from "./shared-config-presets-list.js";
import "./shared-config-backends.js";
import {
  PLAN_PRESET
} from "./shared-config-parse-source.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-config-schema-fields.js";
import {
  firstLine
} from "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/cli/picker.ts
var LOOPS_OFFERED = 3;
async function pick(policy, known) {
  intro("Ralph");
  const choice = known.preset ?? await choose(policy, known.loops);
  const request = choice === void 0 ? void 0 : await toRequest(choice, known);
  if (request) outro("Ctrl-C stops the loop, and loses nothing.");
  else cancel("Nothing was started.");
  return request;
}
async function choose(policy, loops) {
  const presets = listPresets(policy);
  const resumable = loops.map(({ view }) => view).filter(({ story, preset, next }) => story === null && preset !== PLAN_PRESET && next !== null);
  const choice = await select({
    message: resumable.length > 0 ? "Start a preset, or resume a loop" : "Which preset?",
    options: [
      ...presets.map(({ name, description, problem }) => ({
        value: name,
        label: printable(name),
        hint: printable(problem ?? description)
      })),
      ...resumable.slice(0, LOOPS_OFFERED).map((view) => ({
        value: view,
        label: `Resume: ${printable(firstLine(view.title, 50))}`,
        hint: `${view.id}, ${view.status}`
      }))
    ],
    initialValue: presets.find(({ isDefault }) => isDefault)?.name
  });
  return isCancel(choice) ? void 0 : choice;
}
function toRequest(choice, known) {
  return typeof choice === "string" ? toStart(choice, known) : toResume(choice);
}
async function toStart(preset, { promptOf }) {
  const prompt = await ask("What should Ralph do?", await promptOf(preset));
  return prompt === void 0 ? void 0 : { preset, prompt };
}
async function toResume({ id, status, reason }) {
  const instruction = status === "needs_input" ? await ask(printable(reason)) : "";
  return instruction === void 0 ? void 0 : { id, instruction };
}
async function ask(message, fallback) {
  const answer = await text({
    message,
    placeholder: fallback && `Enter for: ${printable(firstLine(fallback, 50))}`,
    validate: (value) => value?.trim() || fallback ? void 0 : "Type something, or press Ctrl-C."
  });
  return isCancel(answer) ? void 0 : answer?.trim() || fallback;
}
export {
  pick
};
