import { triageSettings } from '../../config/narrowed-settings.ts';
import type { JobSpec } from '../../engine/job.ts';
import { runLoop } from '../../engine/run-loop.ts';
import type { Progress, Spend } from '../../loop/progress.ts';
import { startProgress } from '../../loop/progress.ts';
import type { Task } from '../../loop/prompt.ts';
import { startLoop } from '../../loop/turn.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { loadStory } from '../../reconcile/load-story.ts';
import { editControl } from '../../reconcile/update-control.ts';
import { plural } from '../../report/format.ts';
import type { StoryToTriage } from '../../report/prompts/discussion.ts';
import { storiesBrief } from '../../report/prompts/discussion.ts';
import { textsOf } from '../../story/commands/inbox.ts';
import { mentionedBlockers, referenceTo } from '../../story/links.ts';
import type { BacklogJob, Control } from '../../story/queue/control.ts';
import { withJobEnded } from '../../story/queue/control.ts';
import { spentOn, withSpendOn } from '../../story/queue/daily-budget.ts';
import { stageOf } from '../../story/queue/stage.ts';
import type { Triaged } from '../../story/queue/triage.ts';
import type { StoryFacts } from '../../story/status.ts';
import { inboxOf } from '../../story/status.ts';
import { taskOf, textHash } from '../../story/task.ts';
import { trimMiddle } from '../../text/strings.ts';
import { DiscussionReader } from '../briefing/discussion.ts';
import { installAgents } from '../runner.ts';
import { type BacklogWorker, defaultSettings, jobSpecFor, withBacklogCopy } from './context.ts';
import type { TriageFinding } from './findings.ts';
import { readFindings } from './findings.ts';

const PROBLEM_KEPT = 3000;
/** Each costs a few requests. */
const OTHERS_NAMED = 20;
/** Spending this much has the running total stored, so that it counts even if this runner dies. */
const SAVE_EVERY_USD = 1;

/** Has one read-only agent call look at the job's stories. Only text that a writer has approved is shown to it. */
export async function triage(worker: BacklogWorker, job: BacklogJob): Promise<(control: Control) => Control> {
  const { context, dashboard } = worker;
  const { now } = context.github;
  const reader = new DiscussionReader(context);
  const stories: (StoryToTriage & { facts: StoryFacts })[] = [];
  for (const { story, text } of job.triage) {
    const facts = await loadStory(context, story);
    if (!facts || facts.record || stageOf(facts) !== 'new' || textHash(facts.issue) !== text) continue;
    const { said } = await reader.own(facts, inboxOf(facts));
    stories.push({ facts, task: taskOf(facts.issue), said, requests: textsOf(inboxOf(facts).todo) });
  }

  const { control: before } = await context.github.controlRef.read();
  const spentBefore = spentOn(before, dashboard, now());
  const withCost = (control: Control, costUsd: number): Control =>
    costUsd > 0 ? withSpendOn(control, dashboard, spentBefore + costUsd, now()) : control;
  let saved = { usd: 0, done: Promise.resolve() };
  const onSpend = ({ costUsd }: Spend): void => {
    if (costUsd - saved.usd < SAVE_EVERY_USD) return;
    saved = {
      usd: costUsd,
      done: saved.done.then(() =>
        editControl(context, (control) => withCost(control, costUsd)).catch(worker.runner.warn),
      ),
    };
  };
  const budgetUsd = (before.slots[dashboard]?.upToUsd ?? 0) - spentBefore;
  const progress =
    stories.length > 0
      ? await ask(worker, storiesBrief(stories, await otherStories(context, before, job)), { budgetUsd, onSpend })
      : undefined;
  await saved.done;

  const ending = progress?.loop.ending;
  const findings = progress ? readFindings(ending?.reason ?? '') : [];
  const triaged = stories.flatMap(({ facts }) => {
    const finding = findings?.find(({ story }) => story === facts.issue.number);
    return finding ? [[facts.issue.number, triagedOf(facts, finding, context.url)] as const] : [];
  });
  const missed = stories.length - triaged.length;
  const problem = findings
    ? `The agent said nothing of ${plural(missed, 'issue')}.`
    : `The agent gave no list of findings.\n\n${trimMiddle(ending?.reason ?? '', PROBLEM_KEPT)}`;
  return (given) => {
    const control = withCost(given, progress?.spend.costUsd ?? 0);
    // It was cancelled, or its quota is out, and is done again later.
    if (progress && (!ending || ending.cause === 'quota'))
      return { ...control, quotaUntil: Math.max(control.quotaUntil, ending?.resumeAt ?? 0) };
    const ended = withJobEnded(control, job, { problem, at: now() });
    return {
      ...ended,
      triaged: { ...ended.triaged, ...Object.fromEntries(triaged) },
      triageProblem: missed > 0 ? problem : null,
    };
  };
}

/** The newest of the open stories outside the batch, which one in it may repeat or need. */
async function otherStories(context: RepoContext, { index }: Control, { triage }: BacklogJob): Promise<Task[]> {
  const numbers = Object.keys(index)
    .map(Number)
    .filter((number) => !triage.some(({ story }) => story === number));
  const others: Task[] = [];
  for (const number of numbers.slice(-OTHERS_NAMED)) {
    const facts = await loadStory(context, number);
    if (facts?.authority.kind === 'approved' && facts.issue.open && !facts.issue.source)
      others.push(taskOf(facts.issue));
  }
  return others;
}

async function ask(
  worker: BacklogWorker,
  brief: string,
  { budgetUsd, onSpend }: { budgetUsd: number } & Pick<JobSpec, 'onSpend'>,
): Promise<Progress> {
  const { context, runner, scratch } = worker;
  const task = {
    id: '',
    title: 'Look over the queued issues',
    body: '',
    criteria: [],
    sections: [brief],
  };
  const spec = { ...jobSpecFor(worker, triageSettings(defaultSettings(worker), budgetUsd), task), onSpend };
  const settings = await installAgents(runner, spec, scratch);
  const start = { progress: startProgress(startLoop(settings.rules), context.base.commit), notes: {}, history: '' };
  const saved = await withBacklogCopy(worker, { ...spec, settings }, (job) =>
    runLoop(job, start, async (state) => state),
  );
  return saved.progress;
}

function triagedOf(
  { issue, authority }: StoryFacts,
  { concern, other, question, files }: TriageFinding,
  url: string,
): Triaged {
  const blockers = [...issue.links.blockers.map(({ to }) => to), ...mentionedBlockers(issue.body, url)];
  const isKnown = concern === 'depends' && other !== null && blockers.includes(referenceTo(other));
  const seen = {
    approvedAt: authority.kind === 'approved' ? authority.approval.at : 0,
    lastComment: issue.comments.at(-1)?.id ?? 0,
  };
  const remark = !concern && question.includes('?') && { remark: question };
  return {
    text: textHash(issue),
    files,
    ...remark,
    ...(concern && !isKnown && { asks: { concern, question, other, ...seen } }),
  };
}
