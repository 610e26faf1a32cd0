import { onCommit } from '../git/combine.ts';
import { ABSENT, changesBetween, commitTree, mergeTrees, unresolvedIn, withoutChanges } from '../git/objects.ts';
import { reopen } from '../loop/advance.ts';
import { branchMerged } from '../loop/feedback.ts';
import type { Progress } from '../loop/progress.ts';
import { SetupError } from '../process/setup-error.ts';
import { commitMessage } from '../text/markdown/commit-message.ts';
import { firstLine } from '../text/strings.ts';
import type { GateRun } from '../workspace/gates/runner.ts';
import type { ContentRules } from '../workspace/protection/file-checks.ts';
import { matcherOf, protectMerge } from '../workspace/protection/protected-paths.ts';
import type { Job, JobSpec } from './job.ts';

/** How the subject of a commit of unfinished work begins. */
export const UNFINISHED = 'Unfinished: ';

/** Runs the gates on exactly `tree`. Whatever they write stays until the copy is next reset. */
export async function checkTree(job: Job, progress: Progress, tree: string, signal: AbortSignal): Promise<GateRun> {
  const unresolved = await unresolvedIn(job.git, tree, progress.merging?.conflicts ?? []);
  if (unresolved.length > 0) {
    const failure = {
      name: 'merge',
      command: 'git diff --check',
      output: `Conflict markers remain in ${unresolved.join(', ')}`,
    };
    const result = { name: failure.name, status: 'failed', seconds: 0 } as const;
    return { results: [result], failures: [failure], rewrites: [], passes: progress.passes };
  }
  // A file that git would not take must not help the gates to pass.
  await job.copy.reset(tree, progress.head);
  return redactGateRun(job, await job.gates.check(tree, progress.passes, signal));
}

/** The run without secrets in its output or its files' names. */
export function redactGateRun({ secrets }: JobSpec, run: GateRun): GateRun {
  const withPaths = <T extends { paths: string[] }>(item: T): T => ({
    ...item,
    paths: item.paths.map((path) => secrets.redact(path)),
  });
  const failures = run.failures.map((failure) => ({ ...failure, output: secrets.redact(failure.output) }));
  const results = run.results.map((result) =>
    result.rewrote ? { ...result, rewrote: withPaths(result.rewrote) } : result,
  );
  return { ...run, results, failures, rewrites: run.rewrites.map(withPaths) };
}

/** What the files of an iteration are held to. Secrets in the base, or in what people pushed since, are not its doing. */
export function contentRules({ settings, secrets }: JobSpec, { base, work }: Progress): ContentRules {
  const { max_file_mb, sample_secrets } = settings.config.trust;
  const isSample = matcherOf(sample_secrets);
  return {
    maxFileMb: max_file_mb,
    secretsIn: (text, path) => secrets.foundIn(text, path, { patterns: !isSample(path) }),
    published: [base, work],
  };
}

/** Commits `tree` for the branch, unless the branch already holds it. */
export async function commitWork(job: JobSpec, progress: Progress, tree: string, message: string): Promise<Progress> {
  const unchanged = !progress.merging && tree === (await job.git.treeOf(progress.head));
  const wording = commitMessage(job.secrets.redact(message));
  const head = unchanged ? progress.head : await commitOnHead(job, progress, tree, wording);
  return { ...progress, head, work: head, merging: null, message: null };
}

/**
 * A loop that ends unfinished still shows its work, in a commit that is marked as such. Undefined when there is none to
 * show. A merge with conflicts is never committed: that would hide them, from people and from the next loop.
 */
export async function commitUnfinished(job: JobSpec, progress: Progress): Promise<Progress | undefined> {
  const { ending } = progress.loop;
  if (!ending || ending.outcome === 'completed' || progress.work === progress.head || hasConflicts(progress))
    return undefined;
  const message = `${UNFINISHED}${firstLine(job.task.title, 60)}\n\nThe loop ended as ${ending.outcome}. This commit has not passed the gates.`;
  return commitWork(job, progress, await job.git.treeOf(progress.work), message);
}

export function hasConflicts({ merging }: Progress): boolean {
  return merging !== null && merging.conflicts.length > 0;
}

/** Holds `tree` as work in progress, off the branch. */
export async function keepWork(job: JobSpec, progress: Progress, tree: string): Promise<Progress> {
  return { ...progress, work: await commitOnHead(job, progress, tree, 'Work in progress') };
}

/**
 * Merges someone else's commit into the work, and sends the loop back to a hat so that the result is judged again.
 * `since` takes the place of the merge base where history was rewritten: only what differs from it counts as a change.
 */
export async function mergeIn(job: JobSpec, progress: Progress, theirs: string, since?: string): Promise<Progress> {
  const sideOf = async (commit: string): Promise<string> =>
    since === undefined ? commit : onCommit(job.git, await job.git.treeOf(commit), since, job.author);
  const sides = { ours: await sideOf(progress.work), theirs: await sideOf(theirs) };
  const merged = await mergeTrees(job.git, sides.ours, sides.theirs);
  // Git keeps, with no markers, a file that they took out of history and the work has edited.
  const changes = since === undefined ? [] : await changesBetween(job.git, theirs, merged.tree);
  const removed = changes.filter(({ path, before }) => before.mode === ABSENT && merged.conflicts.includes(path));
  const removedPaths = removed.map(({ path }) => path);
  const merge = {
    ...sides,
    tree: removed.length > 0 ? await withoutChanges(job.git, merged.tree, removed) : merged.tree,
    conflicts: merged.conflicts.filter((path) => !removedPaths.includes(path)),
  };
  const { tree, conflicts, stuck } = await protectMerge(job.git, merge, job.settings.config.trust.protected_paths);
  if (stuck.length > 0) {
    throw new SetupError(
      `Merging ${theirs.slice(0, 7)} conflicts in protected paths, which the agent may not change: ${stuck.join(', ')}. Merge it into the branch by hand, then retry.`,
    );
  }
  const merging = {
    commits: [...(progress.merging?.commits ?? []), theirs].filter((commit) => commit !== progress.head),
    conflicts: [...(progress.merging?.conflicts ?? []), ...conflicts],
  };
  const { ending } = progress.loop;
  const loop = reopen(job.settings.rules, progress.loop, branchMerged(conflicts, removedPaths));
  return keepWork(
    job,
    { ...progress, merging, loop: { ...loop, ending: ending?.outcome === 'completed' ? null : ending } },
    tree,
  );
}

function commitOnHead(job: JobSpec, progress: Progress, tree: string, message: string): Promise<string> {
  const parents = [progress.head, ...(progress.merging?.commits ?? [])];
  return commitTree(job.git, { tree, parents, message, author: job.author });
}
