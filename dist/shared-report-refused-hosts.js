import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  code
} from "./shared-text-markdown-escape.js";

// src/report/refused-hosts.ts
function describeRefusedHosts(entries) {
  const listed = entries.map((entry) => entry.includes(":") ? JSON.stringify(entry) : entry).join(", ");
  const them = entries.length === 1 ? "it" : "them";
  return `The sandbox\u2019s network refused ${entries.map(code).join(", ")}. If the work needs ${them}, add to \`sandbox\` in the config: ${code(`allow_hosts: [${listed}]`)}`;
}

export {
  describeRefusedHosts
};
