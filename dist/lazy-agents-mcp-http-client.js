import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  require_undici
} from "./shared-undici-index.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/agents/mcp/http-client.ts
var import_undici = __toESM(require_undici(), 1);
async function statusOfPost(url, { proxy, ...post }) {
  const dispatcher = proxy ? new import_undici.ProxyAgent(proxy) : new import_undici.Agent();
  try {
    const { statusCode, body } = await (0, import_undici.request)(url, { ...post, method: "POST", dispatcher });
    body.on("error", () => void 0);
    return statusCode;
  } finally {
    await dispatcher.destroy();
  }
}
export {
  statusOfPost
};
