import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  withoutInvisible
} from "./shared-text-invisible.js";

// src/text/secrets/log-text.ts
import { stripVTControlCharacters } from "node:util";
function logText(text, secrets) {
  return secrets.redact(withoutInvisible(stripVTControlCharacters(text))).replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

export {
  logText
};
