import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  fail,
  getInput,
  info,
  output
} from "./shared-action-log.js";
import "./shared-report-loop-events.js";
import "./shared-text-secrets-log-text.js";
import {
  appAddress
} from "./shared-github-client-app-address.js";
import {
  targetOf
} from "./shared-route-target.js";
import "./shared-report-gate-runs.js";
import "./shared-text-markdown-escape.js";
import "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import {
  coerce_exports
} from "./shared-zod-v4-classic-coerce.js";
import {
  object,
  parseJson
} from "./shared-text-invisible.js";
import "./shared-undici-index.js";
import "./shared-runtime.js";

// src/action/main.ts
import { readFileSync } from "node:fs";

// src/action/inputs.ts
var DEFAULT_DEADLINE_MINUTES = 340;
var dispatchSchema = object({ inputs: object({ story: coerce_exports.string() }) });
function readInputs(payload) {
  const story = getInput("story") || (dispatchSchema.safeParse(payload).data?.inputs.story.trim() ?? "");
  if (!/^(#?[1-9]\d{0,8})?$/.test(story)) throw invalid("story", story, "an issue number");
  const deadline = getInput("deadline-minutes") || String(DEFAULT_DEADLINE_MINUTES);
  if (!(Number(deadline) > 0)) throw invalid("deadline-minutes", deadline, "a number above 0");
  return {
    mode: oneOf("mode", ["all", "route", "work"]),
    story: story === "" ? void 0 : Number(story.replace("#", "")),
    signIn: readSignIn(),
    appUrl: readAppUrl(),
    signingKey: getInput("ssh-signing-key") || void 0,
    deadlineMinutes: Number(deadline),
    sandbox: oneOf("sandbox", ["required", "none"]),
    payload
  };
}
function readSignIn() {
  const [appId, privateKey, token] = [getInput("app-id"), getInput("private-key"), getInput("github-token")];
  if (appId && privateKey) return { appId, privateKey };
  if (appId || privateKey) throw new Error("The inputs `app-id` and `private-key` go together, and only one is set.");
  return token ? { token } : void 0;
}
function readAppUrl() {
  const given = getInput("app-url");
  if (given === "") return void 0;
  if (getInput("app-id"))
    throw new Error("Set either the input `app-url`, or `app-id` and `private-key`, and not both.");
  const url = appAddress(given);
  if (url === void 0) throw new Error("The input `app-url` must be an https address, with no query or password.");
  return url;
}
function oneOf(name, values) {
  const given = getInput(name).toLowerCase() || values[0];
  const value = values.find((candidate) => candidate === given);
  if (value === void 0) throw invalid(name, given, `one of ${values.join(", ")}`);
  return value;
}
function invalid(name, value, expected) {
  return new Error(`The input \`${name}\` must be ${expected}, and is ${JSON.stringify(value.slice(0, 60))}.`);
}

// src/action/main.ts
try {
  const { GITHUB_EVENT_NAME = "", GITHUB_EVENT_PATH } = process.env;
  const inputs = readInputs(GITHUB_EVENT_PATH ? parseJson(readFileSync(GITHUB_EVENT_PATH, "utf8")) : void 0);
  const target = inputs.story === void 0 ? targetOf(GITHUB_EVENT_NAME, inputs.payload) : { kind: "story", story: inputs.story };
  if (target.kind === "nothing") {
    output("stories", "[]");
    info(`This ${GITHUB_EVENT_NAME} event is not for Ralph.`);
  } else {
    const { run } = await import("./lazy-action-run.js");
    await run(inputs, target.kind === "story" ? target.story : void 0);
  }
} catch (error) {
  fail(error);
}
