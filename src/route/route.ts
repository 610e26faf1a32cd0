import { catchDenial } from '../github/client/api.ts';
import { readIssue } from '../github/issues/read.ts';
import { readReverts } from '../github/repo/commits.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { readBaseCi } from '../reconcile/load-ci.ts';
import { editControl, type Update, updateControl } from '../reconcile/update-control.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { mayHoldCommand } from '../story/issue.ts';
import type { LabelChange } from '../story/labels.ts';
import type { Control } from '../story/queue/control.ts';
import type { StoryFacts } from '../story/status.ts';
import { applyDecision, applyDenial, applyToPulls } from './apply.ts';
import { approvePlan } from './approve-plan.ts';
import { withBacklogJob } from './backlog-job.ts';
import { loadDashboard } from './dashboard.ts';
import { type Decision, decide } from './decide.ts';
import { listStories, type Refs, readRefs } from './list-stories.ts';
import { loadChangedStories } from './load-changed.ts';
import { loadLiveness } from './load-liveness.ts';
import { type Pass, queueOf, type StoryError, startPass } from './pass.ts';
import { wouldTryBaseTwice } from './select-stories.ts';

/** With less of the hour's quota left, new stories wait for a sweep, so that those under way can finish. */
const QUOTA_RESERVE = 0.25;
/** Pull requests and epics are taken further only while a pass has made fewer writes than this. */
const WRITES_FOR_PULLS = 30;
/** After this long, a pass reads the control ref again before it decides. */
const FRESH_MS = 20_000;

export interface RouteResult {
  /** The stories to start workers for. The dashboard's number stands for a job on the whole backlog. */
  workers: number[];
  /** Those that were loaded, and among them the one that was asked for. */
  stories: StoryFacts[];
  focus: StoryFacts | undefined;
  errors: StoryError[];
  /** For the log. */
  warnings: string[];
}

/** What else is known of why a pass runs. */
export interface Occasion {
  /** A worker asked for this sweep, which then leaves the search for lost commands and reverts to the schedule. */
  followsWorker?: boolean;
  announced?: LabelChange | undefined;
}

/**
 * One pass over the backlog: it applies the difference and says which stories to start. `story` is where an event says
 * to look. Without one it is a sweep, which also looks for what no event announced. A second pass writes nothing.
 */
export async function route(
  context: RepoContext,
  story: number | undefined,
  { followsWorker, announced }: Occasion = {},
): Promise<RouteResult> {
  const { api } = context.github;
  const start = { at: context.github.now(), requests: api.requests, writes: api.writes };
  const refs = await readRefs(context);
  if (story !== undefined && api.quotaLeft < QUOTA_RESERVE && (await canWait(context, refs, story))) {
    const warning = `Little of GitHub’s hourly quota is left, so #${story} waits for the next sweep.`;
    return { workers: [], stories: [], focus: undefined, errors: [], warnings: [warning] };
  }

  const isFullSweep = story === undefined && !followsWorker;
  const listing = await listStories(context, refs, { findsLostCommands: isFullSweep });
  const pass = { ...startPass(listing, await loadDashboard(context, listing, story), story), announced };
  // Stored first, since it decides whether this same pass merges.
  const { paused } = pass.dashboard;
  if (paused !== listing.control.paused) await editControl(context, () => ({ paused }));

  // A merge ends a story, which can unblock others or finish its epic, so those are loaded next.
  const advance = async (): Promise<void> => {
    let stories = await loadChangedStories(context, pass);
    while (stories.length > 0) {
      await applyToPulls(context, pass, stories, start.writes + WRITES_FOR_PULLS);
      stories = await loadChangedStories(context, pass);
    }
  };
  await advance();
  if (await approvePlan(context, pass)) await advance();
  await lookAtBaseCi(context, pass);
  if (isFullSweep) await lookForReverts(context, pass);

  const cost = { requests: api.requests - start.requests, writes: api.writes - start.writes };
  const decideFrom = async (control: Control): Promise<Update<Decision>> => {
    const liveness = await loadLiveness(context, pass, control);
    const decision = decide(context, pass, { control, liveness, now: context.github.now(), ...cost });
    return { control: decision.control, result: decision };
  };
  const isFresh = context.github.controlRef.last.commit === refs.control && context.github.now() - start.at < FRESH_MS;
  const known = isFresh ? { commit: refs.control, control: listing.control } : undefined;
  const stored = await catchDenial(updateControl(context, decideFrom, known));

  if (stored.kind === 'denied') {
    await applyDenial(context, pass, stored.reason);
    return resultOf(pass, [], []);
  }
  const { workers, control } = stored.value;
  const result = resultOf(pass, workers, await applyDecision(context, pass, stored.value));
  if (!pass.dashboard.opened || !control.backlogJob) return result;
  // The job needed a number to run under.
  const starts = await updateControl(context, (before) => {
    const next = withBacklogJob(
      context,
      before,
      { ...queueOf(context, pass), dashboard: pass.dashboard.opened },
      context.github.now(),
    );
    return { control: next.control, result: next.starts };
  });
  return { ...result, workers: starts ? [...workers, pass.dashboard.opened] : workers };
}

function resultOf({ loaded, focus, errors }: Pass, workers: number[], warnings: string[]): RouteResult {
  return { workers, stories: [...loaded.values()], focus: loaded.get(focus ?? 0), errors, warnings };
}

/** Where the backlog would stand after a sweep's decisions. It writes nothing. */
export async function preview(
  context: RepoContext,
): Promise<{ view: BacklogView; workers: number[]; errors: StoryError[] }> {
  const listing = await listStories(context, await readRefs(context), { findsLostCommands: true });
  const pass = startPass(listing, await loadDashboard(context, listing, undefined), undefined);
  await loadChangedStories(context, pass);
  await lookAtBaseCi(context, pass);
  await lookForReverts(context, pass);
  const { control } = listing;
  const liveness = await loadLiveness(context, pass, control);
  const now = context.github.now();
  const { view, workers } = decide(context, pass, { control, liveness, now, requests: 0, writes: 0 });
  return { view, workers, errors: pass.errors };
}

async function lookAtBaseCi(context: RepoContext, pass: Pass): Promise<void> {
  if (wouldTryBaseTwice(context, pass, context.github.now()))
    pass.isBaseCiRed = (await readBaseCi(context, context.base.commit)) === 'red';
}

async function lookForReverts({ github, base }: RepoContext, pass: Pass): Promise<void> {
  if (Object.values(pass.listing.control.scores).some(({ pull }) => pull))
    pass.reverts = await readReverts(github, base.commit);
}

async function canWait({ github }: RepoContext, { states }: Refs, story: number): Promise<boolean> {
  const issue = states.has(story) ? undefined : await readIssue(github, story);
  const told = issue?.comments.some(({ own, acknowledged, body }) => !own && !acknowledged && mayHoldCommand(body));
  return issue !== undefined && !issue.source && !told;
}
