import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  signInTo
} from "./shared-cli-github.js";
import {
  confirm
} from "./shared-clack-core-dist-index.js";
import {
  findPrd,
  loadPrd,
  prdStatuses,
  unmetOf,
  warningsOf,
  withStageDependencies
} from "./shared-local-prd-advice.js";
import {
  fileIssues,
  findFiled
} from "./shared-github-issues-filing.js";
import {
  findPaths
} from "./shared-cli-paths.js";
import "./shared-git-git.js";
import {
  table
} from "./shared-local-listing.js";
import {
  describePrdStatus
} from "./shared-local-events.js";
import "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  EXIT,
  UsageError
} from "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import {
  print,
  printJson,
  secrets
} from "./shared-cli-output.js";
import "./shared-text-secrets-log-text.js";
import {
  openContext
} from "./shared-config-inheritance.js";
import "./shared-octokit-auth-token-dist-bundle-index.js";
import "./shared-github-client-app-access.js";
import {
  inDependencyOrder,
  renderLiterally
} from "./shared-story-filed-marker.js";
import "./shared-github-issues-write.js";
import "./shared-github-client-paging.js";
import "./shared-p-limit-index.js";
import {
  MAX_BLOCKERS,
  criteriaOf,
  isBot
} from "./shared-config-parse-read-file.js";
import "./shared-config-backends.js";
import {
  ConfigError,
  sha256
} from "./shared-config-parse-source.js";
import {
  MAX_BODY_CHARACTERS,
  inline,
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  plural
} from "./shared-report-format.js";
import "./shared-loop-gates-base-check.js";
import {
  STORY_LABEL
} from "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-config-schema-fields.js";
import {
  firstLine
} from "./shared-text-invisible.js";
import "./shared-runtime.js";

// src/local/prd/import.ts
var USUAL_PRIORITIES = ["P0", "P1", "P2", "P3", "P4"];
function keyOf({ id, title }) {
  return `${id}.${sha256(title, 8)}`;
}
function priorityLabels(stories, ranked) {
  const labels = ranked?.filter((label) => label !== "*") ?? USUAL_PRIORITIES;
  const priorities = [...new Set(stories.flatMap(({ priority }) => priority ?? []))].sort((a, b) => a - b);
  const direct = priorities.every((priority) => priority in labels);
  const step = Math.min(1, labels.length / priorities.length);
  return new Map(
    priorities.flatMap((priority, i) => {
      const label = labels[direct ? priority : Math.floor(i * step)];
      return label === void 0 ? [] : [[priority, label]];
    })
  );
}

// src/local/prd/issues.ts
var MAX_STORY_CHARACTERS = MAX_BODY_CHARACTERS - 2e3;
function issueOf({ about }, story, secrets2) {
  const titled = (title, text) => text && `### ${title}

${text}`;
  const prose = (text) => renderLiterally(secrets2.redact(text));
  const quoted = (text) => prose(text).replace(/^(?=.)/gm, "> ").replace(/\n(?=\n)/g, "\n>");
  const inDescription = criteriaOf(story.description).join("\n") === story.criteria.join("\n");
  const criteria = inDescription ? [] : story.criteria;
  const body = paragraphs(
    prose(story.description || story.title),
    titled("Acceptance criteria", criteria.map((criterion) => `- [ ] ${inline(secrets2.redact(criterion))}`).join("\n")),
    titled("Notes", prose(story.details.join("\n\n"))),
    titled("Where this stands in the plan", quoted(story.context ?? "")),
    titled("The project that this is part of", quoted(about))
  );
  return { title: firstLine(secrets2.redact(story.title), 250), body };
}

// src/cli/commands/import-action.ts
async function importPrd(named, flags) {
  const choice = { named, tag: flags.tag, usage: "ralph import" };
  const file = (await findPrd((await findPaths()).project, process.cwd(), choice)).prd;
  const prd = await loadPrd(file);
  const context = await openContext(await signInTo(flags.repo));
  const { github, overview, policy } = context;
  if (context.configError) throw context.configError;
  for (const warning of warningsOf(prd, policy, flags.tag)) print(`Warning: ${warning}`, process.stderr);
  const newIssues = newIssuesFor(prd, file.name, flags.label, policy.config.backlog.priority_labels);
  const source = `prd:${file.name.replace(/^\.\.\/.*?([^/]*)$/, "$1")}`;
  const earlier = await findFiled(github, source);
  const rows = newIssues.map(({ story, key, title, labels }) => ({
    type: "story",
    id: story.id,
    title,
    labels,
    dependsOn: story.dependsOn,
    issue: earlier.get(key)?.number ?? null
  }));
  const fresh = rows.filter(({ issue }) => issue === null).length;
  const question = `File ${plural(fresh, "issue")} in ${github.owner}/${github.repo}?`;
  if (flags.json) for (const row of rows) printJson(row);
  else {
    if (rows.length > 0) print(table(rows.map((row) => [row.id, row.title, describeRow(row)])));
    print(
      `${fresh} to file, ${rows.length - fresh} filed before, ${prd.stories.length - rows.length} done and left out.`
    );
  }
  if (flags.dryRun || rows.length === 0) return;
  const { login } = overview.viewer;
  if (!isBot(login) && !await context.isWriter(login))
    throw new UsageError(
      `${login} does not have write permission in ${github.owner}/${github.repo}. Nothing was filed.`
    );
  if (fresh > 0 && !flags.yes) {
    if (!process.stdin.isTTY || flags.json) throw new UsageError("Nothing was filed. Add --yes to file these.");
    if (await confirm({ message: question, initialValue: false }) !== true) {
      process.exitCode = EXIT.notCompleted;
      return;
    }
  }
  const ids = new Map(newIssues.map(({ key, story }) => [key, story.id]));
  await fileIssues(github, {
    source,
    newIssues,
    onFiled({ key, number, created }) {
      if (flags.json) printJson({ type: "story.filed", id: ids.get(key), issue: number, created });
      else if (created) print(`${ids.get(key)} is ${github.url}/issues/${number}`);
    },
    onWait: (seconds) => print(`Waiting ${seconds} s for GitHub\u2019s limit on writes.`, process.stderr)
  }).catch((error) => {
    throw new Error(`${error.message}
Run the command again to carry on. Nothing is filed twice.`);
  });
}
function describeRow({
  issue,
  labels,
  dependsOn
}) {
  if (issue !== null) return `already filed as #${issue}`;
  return [...labels, ...dependsOn.length > 0 ? [`after ${dependsOn.join(", ")}`] : []].join(", ");
}
function newIssuesFor(prd, file, labelled, ranked) {
  const unmetById = unmetOf(prd.stories);
  const open = prdStatuses(prd, Number.POSITIVE_INFINITY).flatMap(({ story }) => story.done ? [] : story);
  const keys = new Map(open.map((story) => [story.id, keyOf(story)]));
  const priorities = priorityLabels(open, ranked);
  return inDependencyOrder(withStageDependencies(open)).map((story) => {
    const refuse = (problem) => {
      throw new ConfigError({ file, message: `${story.id} ${problem}. Nothing was filed.` });
    };
    const unmet = unmetById.get(story.id);
    if (unmet && unmet.kind !== "waiting") refuse(describePrdStatus({ story, ...unmet }));
    const dependsOn = story.dependsOn.flatMap((id) => keys.get(id) ?? []);
    if (dependsOn.length > MAX_BLOCKERS)
      refuse(`has ${dependsOn.length} dependencies, and GitHub\u2019s limit is ${MAX_BLOCKERS}`);
    const { title, body } = issueOf(prd, story, secrets);
    if (body.length > MAX_STORY_CHARACTERS)
      refuse(`would have ${body.length} characters as an issue, and the limit is ${MAX_STORY_CHARACTERS}`);
    const priority = story.priority === void 0 ? void 0 : priorities.get(story.priority);
    const labels = [
      ...priority ? [priority] : [],
      ...labelled && story.setAside === void 0 ? [STORY_LABEL] : []
    ];
    return { story, key: keyOf(story), title, body, labels, dependsOn };
  });
}
export {
  importPrd
};
