import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  findPaths
} from "./shared-cli-paths.js";
import {
  UsageError
} from "./shared-cli-exit-codes.js";
import {
  execa,
  outputText,
  runGit
} from "./shared-git-launch.js";
import {
  secrets
} from "./shared-cli-output.js";
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./shared-octokit-auth-token-dist-bundle-index.js";
import {
  clientFor,
  connect,
  serverOf
} from "./shared-github-client-app-access.js";
import {
  readBuiltInPresets,
  thisMachine
} from "./shared-config-parse-read-file.js";
import {
  WORKFLOW_FILE
} from "./shared-loop-gates-base-check.js";

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION2 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION2}`
  }
);

// src/cli/github.ts
var UNREADABLE_REPOSITORY_FIX = "Check the repository's name, and GH_TOKEN, GITHUB_TOKEN or `gh auth status`. Push, if it is empty.";
var SILENT = { debug() {
}, info() {
}, warn() {
}, error() {
} };
function repositoryNamed(name) {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
  if (!owner || !repo) throw new UsageError(`--repo takes owner/name, and is ${JSON.stringify(name)}.`);
  return { owner, repo };
}
async function signInTo(name) {
  const server = serverOf(process.env);
  const { host } = new URL(server.serverUrl);
  const { owner, repo } = repositoryNamed(name ?? await originOn(host));
  const token = process.env.GH_TOKEN || process.env.GITHUB_TOKEN || await tokenOfGh(host);
  if (!token) throw new UsageError("Ralph has no GitHub token. Set GITHUB_TOKEN, or run `gh auth login`.");
  secrets.add(token);
  return {
    github: connect(Octokit2.defaults({ log: SILENT }), { ...server, owner, repo }, { token }, () => void 0),
    self: { job: null, machine: thisMachine(), pid: process.pid },
    workflow: WORKFLOW_FILE,
    builtInPresets: await readBuiltInPresets((await findPaths()).builtIn)
  };
}
function openApi(credentials) {
  return clientFor(Octokit2.defaults({ log: SILENT }), serverOf(process.env)).open(credentials);
}
async function originOn(host) {
  const remote = outputText(await runGit(["config", "remote.origin.url"], { cwd: ".", env: process.env }));
  const [, found, name] = /^(?:\w+:\/\/)?(?:[^@/]+@)?(.+?)[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  if (found === host && name) return name;
  throw new UsageError(`This folder has no remote "origin" on ${host}. Name the repository with --repo owner/name.`);
}
async function tokenOfGh(host) {
  const { failed, stdout } = await execa("gh", ["auth", "token", "-h", host], {
    reject: false,
    stdin: "ignore",
    timeout: 1e4
  });
  return failed ? "" : stdout.trim();
}

export {
  UNREADABLE_REPOSITORY_FIX,
  repositoryNamed,
  signInTo,
  openApi
};
