import { UNFINISHED } from '../../engine/commits.ts';
import type { Job } from '../../engine/job.ts';
import { inStyle } from '../../loop/conventions.ts';
import { takeLabelled } from '../../loop/handoff-text.ts';
import type { HistoryEntry } from '../../loop/history.ts';
import { planTitle, retitled } from '../../story/pull-request/title.ts';
import type { StoryRecord } from '../../story/record/record.ts';
import { planOf } from '../../story/record/record.ts';
import type { StoryFacts } from '../../story/status.ts';

/** The pull request's title once a loop has ended. `entries` are that loop's iterations. */
export async function titleAfter(
  { issue, ci }: StoryFacts,
  job: Job,
  record: StoryRecord,
  entries: readonly HistoryEntry[],
): Promise<StoryRecord['title']> {
  if (record.adopted) return undefined;
  const { conventions } = job.task;
  const issueTitle = record.maskedTitle ?? issue.title;
  const isCompleted = record.progress.loop.ending?.outcome === 'completed';
  const given = isCompleted
    ? entries.flatMap(({ payload }) => takeLabelled(payload, 'title').values).at(-1)
    : undefined;
  const to = (text: string): StoryRecord['title'] =>
    retitled(record, issue, text, ci?.verdict.kind === 'red' ? ci.verdict.checks : []);

  // A check's own rule goes before what Ralph takes the convention to be.
  if (given !== undefined && ['repair', 'fix'].includes(record.rounds.at(-1)?.kind ?? '')) return to(given);
  if (planOf(record)) return record.title ?? to(planTitle(issueTitle));
  if (record.proven !== null && !(given && conventions?.asksForTitle) && record.progress.base !== record.proven)
    return record.title;
  if (!conventions?.asksForTitle) return to(issueTitle);
  return to(inStyle(given ?? (isCompleted ? await mainSubject(job, record) : undefined) ?? issueTitle, conventions));
}

/** The first commit is the change, and later ones answer reviews. Where each task gets a commit, none speaks for all. */
async function mainSubject({ git, settings }: Job, { progress }: StoryRecord): Promise<string | undefined> {
  const log = await git.text([
    'log',
    '--reverse',
    '--first-parent',
    '--no-merges',
    '--format=%s',
    `${progress.base}..${progress.head}`,
  ]);
  const [first, ...later] = log.split('\n');
  const isInTasks =
    later.length > 0 && settings.rules.hats.some(({ singleTask, committer }) => singleTask || committer);
  return isInTasks || !first || first.startsWith(UNFINISHED) ? undefined : first;
}
