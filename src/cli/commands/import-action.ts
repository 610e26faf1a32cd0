import { confirm } from '@clack/prompts';
import { ConfigError } from '../../config/problem.ts';
import { fileIssues, findFiled, type NewIssue } from '../../github/issues/filing.ts';
import { table } from '../../local/listing.ts';
import { warningsOf } from '../../local/prd/advice.ts';
import { describePrdStatus } from '../../local/prd/events.ts';
import { findPrd, loadPrd } from '../../local/prd/find.ts';
import { keyOf, priorityLabels } from '../../local/prd/import.ts';
import { issueOf, MAX_STORY_CHARACTERS } from '../../local/prd/issues.ts';
import { type Prd, type PrdStory, prdStatuses } from '../../local/prd/model.ts';
import { unmetOf, withStageDependencies } from '../../local/prd/stages.ts';
import { openContext } from '../../reconcile/context.ts';
import { plural } from '../../report/format.ts';
import { isBot } from '../../story/act.ts';
import { STORY_LABEL } from '../../story/labels.ts';
import { MAX_BLOCKERS } from '../../story/links.ts';
import { inDependencyOrder } from '../../story/queue/graph.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { signInTo } from '../github.ts';
import { print, printJson, secrets } from '../output.ts';
import { findPaths } from '../paths.ts';

export interface ImportFlags {
  repo?: string;
  tag?: string;
  label: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function importPrd(named: string | undefined, flags: ImportFlags): Promise<void> {
  const choice = { named, tag: flags.tag, usage: 'ralph import' };
  const file = (await findPrd((await findPaths()).project, process.cwd(), choice)).prd;
  const prd = await loadPrd(file);
  const context = await openContext(await signInTo(flags.repo));
  const { github, overview, policy } = context;
  if (context.configError) throw context.configError;
  for (const warning of warningsOf(prd, policy, flags.tag)) print(`Warning: ${warning}`, process.stderr);
  const newIssues = newIssuesFor(prd, file.name, flags.label, policy.config.backlog.priority_labels);
  // The rest of a path outside the project would tell of this machine, and differ on the next.
  const source = `prd:${file.name.replace(/^\.\.\/.*?([^/]*)$/, '$1')}`;
  const earlier = await findFiled(github, source);

  const rows = newIssues.map(({ story, key, title, labels }) => ({
    type: 'story',
    id: story.id,
    title,
    labels,
    dependsOn: story.dependsOn,
    issue: earlier.get(key)?.number ?? null,
  }));
  const fresh = rows.filter(({ issue }) => issue === null).length;
  const question = `File ${plural(fresh, 'issue')} in ${github.owner}/${github.repo}?`;
  if (flags.json) for (const row of rows) printJson(row);
  else {
    if (rows.length > 0) print(table(rows.map((row) => [row.id, row.title, describeRow(row)])));
    print(
      `${fresh} to file, ${rows.length - fresh} filed before, ${prd.stories.length - rows.length} done and left out.`,
    );
  }
  if (flags.dryRun || rows.length === 0) return;
  const { login } = overview.viewer;
  if (!isBot(login) && !(await context.isWriter(login)))
    throw new UsageError(
      `${login} does not have write permission in ${github.owner}/${github.repo}. Nothing was filed.`,
    );
  if (fresh > 0 && !flags.yes) {
    if (!process.stdin.isTTY || flags.json) throw new UsageError('Nothing was filed. Add --yes to file these.');
    if ((await confirm({ message: question, initialValue: false })) !== true) {
      process.exitCode = EXIT.notCompleted;
      return;
    }
  }

  const ids = new Map(newIssues.map(({ key, story }) => [key, story.id]));
  await fileIssues(github, {
    source,
    newIssues,
    onFiled({ key, number, created }) {
      if (flags.json) printJson({ type: 'story.filed', id: ids.get(key), issue: number, created });
      else if (created) print(`${ids.get(key)} is ${github.url}/issues/${number}`);
    },
    onWait: (seconds) => print(`Waiting ${seconds} s for GitHub’s limit on writes.`, process.stderr),
  }).catch((error: Error) => {
    throw new Error(`${error.message}\nRun the command again to carry on. Nothing is filed twice.`);
  });
}

function describeRow({
  issue,
  labels,
  dependsOn,
}: {
  issue: number | null;
  labels: readonly string[];
  dependsOn: readonly string[];
}): string {
  if (issue !== null) return `already filed as #${issue}`;
  return [...labels, ...(dependsOn.length > 0 ? [`after ${dependsOn.join(', ')}`] : [])].join(', ');
}

/** The stories that are not done, in the order in which to file them. Throws a ConfigError for any that cannot be. */
function newIssuesFor(
  prd: Prd,
  file: string,
  labelled: boolean,
  ranked: readonly string[] | undefined,
): (NewIssue & { story: PrdStory })[] {
  const unmetById = unmetOf(prd.stories);
  const open = prdStatuses(prd, Number.POSITIVE_INFINITY).flatMap(({ story }) => (story.done ? [] : story));
  const keys = new Map(open.map((story) => [story.id, keyOf(story)]));
  const priorities = priorityLabels(open, ranked);
  return inDependencyOrder(withStageDependencies(open)).map((story) => {
    const refuse = (problem: string): never => {
      throw new ConfigError({ file, message: `${story.id} ${problem}. Nothing was filed.` });
    };
    const unmet = unmetById.get(story.id);
    if (unmet && unmet.kind !== 'waiting') refuse(describePrdStatus({ story, ...unmet }));
    const dependsOn = story.dependsOn.flatMap((id) => keys.get(id) ?? []);
    if (dependsOn.length > MAX_BLOCKERS)
      refuse(`has ${dependsOn.length} dependencies, and GitHub’s limit is ${MAX_BLOCKERS}`);
    const { title, body } = issueOf(prd, story, secrets);
    if (body.length > MAX_STORY_CHARACTERS)
      refuse(`would have ${body.length} characters as an issue, and the limit is ${MAX_STORY_CHARACTERS}`);
    const priority = story.priority === undefined ? undefined : priorities.get(story.priority);
    // The priority goes on before the label that can start the story.
    const labels = [
      ...(priority ? [priority] : []),
      ...(labelled && story.setAside === undefined ? [STORY_LABEL] : []),
    ];
    return { story, key: keyOf(story), title, body, labels, dependsOn };
  });
}
