import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  logText
} from "./shared-text-secrets-log-text.js";
import {
  Secrets
} from "./shared-story-labels.js";

// src/cli/output.ts
var secrets = new Secrets();
secrets.addFrom(process.env);
function printable(text) {
  return logText(text, secrets);
}
function print(text, stream = process.stdout) {
  stream.write(`${printable(text)}
`);
}
function printJson(value) {
  const clean = (key, item) => typeof item === "string" && key !== "type" ? secrets.redact(item) : item;
  process.stdout.write(`${JSON.stringify(value, clean).replaceAll("##[", "##\\u005b")}
`);
}

export {
  secrets,
  printable,
  print,
  printJson
};
