import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  readIssue
} from "./shared-github-client-paging.js";
import {
  ignoreStatus,
  statusOf
} from "./shared-config-parse-read-file.js";
import {
  number,
  object,
  string
} from "./shared-text-invisible.js";

// src/github/issues/write.ts
var POST_TRIES = 3;
var postedSchema = object({ id: number(), node_id: string(), created_at: string() });
async function createOnce(create, find) {
  for (let tried = 1; ; tried++) {
    try {
      return await create();
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500 || tried === POST_TRIES) throw error;
      const made = await find();
      if (made) return made;
    }
  }
}
function postComment(github, issue_number, body) {
  const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
  const shape = postedSchema.transform(
    ({ id, node_id, created_at }) => ({
      id,
      nodeId: node_id,
      at: Date.parse(created_at),
      by: void 0,
      body,
      original: body,
      own: true,
      acknowledged: false
    })
  );
  return createOnce(
    () => github.api.call(route, { issue_number, body }, shape),
    async () => (await readIssue(github, issue_number))?.comments.find((one) => one.own && one.body === body)
  );
}
function openIssue(github, issue, shape, find) {
  return createOnce(() => github.api.call("POST /repos/{owner}/{repo}/issues", issue, shape), find);
}
async function ensureLabel(github, label) {
  const id = object({ node_id: string() }).transform(({ node_id }) => node_id);
  const made = await github.api.call("POST /repos/{owner}/{repo}/labels", label, id, { repeatable: true }).catch(ignoreStatus(422));
  return made ?? github.api.call("GET /repos/{owner}/{repo}/labels/{name}", { name: label.name }, id);
}
async function addLabel(github, issue_number, ...labels) {
  const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/labels";
  await github.api.write(route, { issue_number, labels });
}
async function removeLabel(github, issue_number, name) {
  const route = "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}";
  await github.api.write(route, { issue_number, name }).catch(ignoreStatus(404));
}
async function editIssue(github, issue_number, change) {
  const route = "PATCH /repos/{owner}/{repo}/issues/{issue_number}";
  await github.api.write(route, { issue_number, ...change });
}
function closeIssue(github, issue_number) {
  return editIssue(github, issue_number, { state: "closed", state_reason: "completed" });
}

export {
  postComment,
  openIssue,
  ensureLabel,
  addLabel,
  removeLabel,
  editIssue,
  closeIssue
};
