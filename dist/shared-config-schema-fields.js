import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  number,
  preprocess,
  record,
  string
} from "./shared-text-invisible.js";

// src/process/hosts.ts
import { isIP } from "node:net";
var NAME = /^(\*\.)?[\w-]{1,63}(\.[\w-]{1,63}){0,20}$/;
function parseHostPattern(text2) {
  const [, address = "", bits] = /^([\da-f.:]+)(?:\/(\d{1,3}))?$/i.exec(text2) ?? [];
  if (isIP(address)) {
    if (bits === void 0) return { host: address.toLowerCase() };
    return Number(bits) <= (isIP(address) === 4 ? 32 : 128) ? { host: address, bits: Number(bits) } : void 0;
  }
  const isUrl = /^https?:\/\//i.test(text2);
  if (!isUrl && /[/@?#]/.test(text2)) return void 0;
  const url = URL.parse(isUrl ? text2 : `http://${text2}`);
  const host = url && hostOf(url);
  if (!host || !(isIP(host) || NAME.test(host))) return void 0;
  return isUrl || /:\d+$/.test(text2) ? { host, port: portOf(url) } : { host };
}
function hostOf({ hostname }) {
  return hostname.replace(/^\[|\]$|\.$/g, "");
}
function portOf({ port, protocol }) {
  return Number(port) || (protocol === "https:" ? 443 : 80);
}
function isLoopback(host) {
  return ["localhost", "127.0.0.1", "::1"].includes(host);
}

// src/config/schema/fields.ts
import { posix } from "node:path";
var asText = (value) => ["number", "boolean"].includes(typeof value) ? String(value) : value;
var asNumber = (value) => typeof value === "string" && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
var text = preprocess(asText, string());
var word = preprocess(asText, string().trim().min(1));
var count = preprocess(asNumber, number().int().min(0));
var positiveCount = preprocess(asNumber, number().int().min(1));
var amount = preprocess(asNumber, number().min(0));
var flag = preprocess((value) => {
  if (typeof value !== "string") return value;
  if (/^\s*(true|yes|on)\s*$/i.test(value)) return true;
  return /^\s*(false|no|off)\s*$/i.test(value) ? false : value;
}, boolean());
function list(item) {
  return preprocess((value) => value === void 0 || Array.isArray(value) ? value : [value], array(item));
}
var names = preprocess(
  (value) => typeof value === "string" ? value.split(",").filter((name) => name.trim() !== "") : value,
  list(word)
);
var projectPath = preprocess(
  (value) => typeof value === "string" ? posix.normalize(value.trim().replaceAll("\\", "/")).replace(/(.)\/$/, "$1") : value,
  string().refine(
    (path) => !/^(\/|[a-z]:\/|~|\.\.(\/|$))|(^|\/)\.git(\/|$)|\0/i.test(path),
    "Expected a relative path inside the project."
  )
);
function shorthand(key, mapping) {
  return preprocess((value) => typeof value === "string" ? { [key]: value } : value, mapping);
}
function choice(values) {
  return preprocess((value) => typeof value === "string" ? value.trim().toLowerCase() : value, _enum(values));
}
function orAbsent(schema) {
  return schema.optional().catch(void 0);
}
var textValues = record(string(), text.catch("")).catch({});

export {
  text,
  word,
  count,
  positiveCount,
  amount,
  flag,
  list,
  names,
  projectPath,
  shorthand,
  choice,
  orAbsent,
  textValues,
  parseHostPattern,
  hostOf,
  portOf,
  isLoopback
};
