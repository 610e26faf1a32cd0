import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  filedAs,
  filedMarker,
  inDependencyOrder
} from "./shared-story-filed-marker.js";
import {
  addLabel,
  openIssue
} from "./shared-github-issues-write.js";
import {
  readIssue
} from "./shared-github-client-paging.js";
import {
  ignoreStatus
} from "./shared-config-parse-read-file.js";
import {
  isSameLabel
} from "./shared-story-labels.js";
import {
  array,
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/github/issues/filing.ts
import { setTimeout as sleep } from "node:timers/promises";
var ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";
var PACE = [
  { writes: 60, ms: 6e4 },
  { writes: 450, ms: 36e5 }
];
var issueSchema = object({
  id: number(),
  number: number(),
  title: string(),
  body: string().nullish(),
  state: string(),
  labels: array(object({ name: string() })),
  parent_issue_url: string().nullish(),
  issue_dependencies_summary: object({ total_blocked_by: number() }).optional()
});
async function findFiled(github, source) {
  const who = object({ viewer: object({ login: string() }) });
  const { viewer } = await github.api.graphql("query Viewer { viewer { login } }", {}, who);
  const filter = { creator: viewer.login, state: "all", sort: "created", direction: "desc" };
  const issues = await github.api.list("GET /repos/{owner}/{repo}/issues", filter, issueSchema);
  return new Map(
    issues.flatMap((issue) => {
      const filed = filedAs(issue.body ?? "");
      return filed?.source === source ? [[filed.key, issue]] : [];
    })
  );
}
async function fileIssues(github, filing) {
  const known = await findFiled(github, filing.source);
  const pace = pacer(filing);
  const link = async (route, parameters) => {
    await pace();
    await github.api.write(route, parameters).catch(ignoreStatus(404, 422));
  };
  const filed = [];
  for (const newIssue of inDependencyOrder(filing.newIssues.map((one) => ({ ...one, id: one.key })))) {
    const blockers = newIssue.dependsOn.flatMap((key) => known.get(key) ?? []);
    const created = !known.has(newIssue.key);
    if (created) await pace();
    const issue = known.get(newIssue.key) ?? await create(github, filing.source, newIssue, blockers);
    known.set(newIssue.key, issue);
    const { number: number2, title, body } = issue;
    const has = (label) => issue.labels.some(({ name }) => isSameLabel(name, label));
    const labels = newIssue.labels.filter((label) => !has(label));
    if (issue.state === "open" && (labels.length > 0 || newIssue.labels.length === 0)) {
      if (filing.parent !== void 0 && !issue.parent_issue_url)
        await link(`POST ${ISSUE}/sub_issues`, { issue_number: filing.parent, sub_issue_id: issue.id });
      for (const { id } of (issue.issue_dependencies_summary?.total_blocked_by ?? 0) < blockers.length ? blockers : [])
        await link(`POST ${ISSUE}/dependencies/blocked_by`, { issue_number: number2, issue_id: id });
      if (labels.length > 0 && (created || (await readIssue(github, number2))?.unlabelEvents.length === 0)) {
        await pace();
        await addLabel(github, number2, ...labels);
      }
    }
    const result = { key: newIssue.key, number: number2, title, body: body ?? "", created };
    filed.push(result);
    filing.onFiled?.(result);
  }
  return filed;
}
function create(github, source, newIssue, blockers) {
  const needs = blockers.length > 0 && `Depends on ${blockers.map(({ number: number2 }) => `#${number2}`).join(", ")}`;
  const body = [needs, newIssue.body.trim(), filedMarker(source, newIssue.key)].filter(Boolean).join("\n\n");
  return openIssue(
    github,
    { title: newIssue.title, body },
    issueSchema,
    async () => (await findFiled(github, source)).get(newIssue.key)
  );
}
function pacer({ onWait }) {
  const times = [];
  return async () => {
    const wait = Math.max(...PACE.map(({ writes, ms }) => (times.at(-writes) ?? -ms) + ms - performance.now()));
    if (wait > 2e3) onWait?.(Math.ceil(wait / 1e3));
    if (wait > 0) await sleep(wait);
    times.push(performance.now());
  };
}

export {
  findFiled,
  fileIssues
};
