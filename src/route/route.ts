import { denialOf } from '../github/client/api.ts';
import { readIssue } from '../github/issues/read.ts';
import { closeIssue } from '../github/issues/write.ts';
import { expired, type Granted } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { loadStory } from '../reconcile/load-story.ts';
import { displayDenied } from '../reconcile/reconcile.ts';
import { syncIssue } from '../reconcile/sync-issue.ts';
import { syncPull } from '../reconcile/sync-pull-request.ts';
import { changeControl } from '../reconcile/update-control.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { mayHoldCommand } from '../story/issue.ts';
import { isStatusLabel } from '../story/labels.ts';
import { computeStatus, type StoryFacts } from '../story/status.ts';
import { statusLabelFor } from '../story/status-label.ts';
import { boardEdits, loadDashboard, syncDashboard } from './dashboard.ts';
import { decide, mayPostFirstComment, type Pass } from './decide.ts';
import { listStories, type Refs, readRefs } from './list-stories.ts';
import { type StoryError, Study, type StudyOptions } from './load-changed.ts';
import { prune } from './prune.ts';

/** With less of the hour's quota left, new stories wait for a sweep, so that those under way can finish. */
const QUOTA_RESERVE = 0.25;
/** Pull requests and epics are taken further only while a pass has made fewer writes than this. */
const WRITES_FOR_PULLS = 30;
const TOLD_OF_DENIAL = 15;

export interface RouteResult {
  /** The stories to start workers for. */
  workers: number[];
  /** Those that were read closely, and among them the one that was asked for. */
  stories: StoryFacts[];
  focus: StoryFacts | undefined;
  /** One story's trouble does not hold up the rest. */
  errors: StoryError[];
  /** What whoever reads the log should know. */
  warnings: string[];
}

/**
 * One pass over the backlog: it applies the difference and says which stories to start. `story` is where an event says
 * to look. Without one it is a sweep, which also looks for what no event announced. A second pass writes nothing.
 * The sweep that `followsWorker` leaves the search for lost commands to the schedule.
 */
export async function route(
  context: RepoContext,
  story: number | undefined,
  { followsWorker = false } = {},
): Promise<RouteResult> {
  const { api } = context.github;
  const [requests, writes] = [api.requests, api.writes];
  const refs = await readRefs(context);
  if (story !== undefined && api.quotaLeft < QUOTA_RESERVE && (await canWait(context, refs, story))) {
    const warning = `Little of GitHub’s hourly quota is left, so #${story} waits for the next sweep.`;
    return { workers: [], stories: [], focus: undefined, errors: [], warnings: [warning] };
  }
  const early = story === undefined ? undefined : loadStory(context, story, refs);
  // The study reports its failure, if it has a use for it.
  early?.catch(() => undefined);
  const listing = await listStories(context, refs, { sweep: story === undefined && !followsWorker });
  const dashboard = await loadDashboard(context, listing, story);
  // Stored first, since it decides whether this same pass merges.
  if (dashboard.paused !== listing.control.paused)
    await changeControl(context, async (control) => ({
      control: { ...control, paused: dashboard.paused },
      result: null,
    }));
  const postponed = new Set<number>();
  const studied = await studyBacklog(context, { listing, dashboard, story, early }, async (facts) => {
    if (api.writes - writes < WRITES_FOR_PULLS) return advance(context, facts);
    postponed.add(facts.issue.number);
    return facts;
  });
  const pass = { ...studied, postponed };
  const { study } = pass;
  const spent = { requests: api.requests - requests, writes: api.writes - writes };
  const decision = await changeControl(context, async (control) => {
    const result = await decide(context, { ...pass, ...spent }, control);
    return { control: result.control, result };
  }).catch((error: unknown) => denialOf(error) ?? Promise.reject(error));

  const { errors } = study;
  const stories = new Map(study.loaded);
  const warnings: string[] = [];
  const denied = typeof decision === 'string';
  const riders = { waiting: denied ? [] : boardEdits(dashboard, decision.dashboard), refused: false };
  for (const facts of denied ? [...stories.values()].slice(0, TOLD_OF_DENIAL) : decision.stories) {
    const { number } = facts.issue;
    stories.set(number, facts);
    if (!denied && !decision.shown.has(number)) continue;
    await (denied
      ? displayDenied(context, facts, decision)
      : syncIssue(context, facts, decision.granted, { editWhileWorking: false, riders })
    ).then(
      (shown) => stories.set(number, shown),
      (error: unknown) => errors.push({ story: number, error }),
    );
  }
  if (!denied) {
    const warn = (what: string) => (error: Error) => warnings.push(`Could not ${what}: ${error.message}`);
    await forget(context, errors, decision.granted).catch(warn('update the index'));
    if (decision.dashboard)
      await syncDashboard(context, pass.dashboard, decision.dashboard, decision.granted, riders.waiting).catch(
        warn('update the dashboard'),
      );
    if (story === undefined) await prune(context, listing).catch(warn('prune the state of closed stories'));
  }
  const focus = study.focus && stories.get(study.focus.issue.number);
  return { workers: denied ? [] : decision.workers, stories: [...stories.values()], focus, errors, warnings };
}

/** Where the backlog would stand after a sweep's decisions. It writes nothing. */
export async function preview(
  context: RepoContext,
): Promise<{ view: BacklogView; workers: number[]; errors: StoryError[] }> {
  const listing = await listStories(context, await readRefs(context), { sweep: true });
  const dashboard = await loadDashboard(context, listing, undefined);
  const pass = await studyBacklog(context, { listing, dashboard }, async (facts) => facts);
  const { view, workers } = await decide(
    context,
    { ...pass, postponed: new Set(), requests: 0, writes: 0 },
    listing.control,
  );
  return { view, workers, errors: pass.study.errors };
}

async function studyBacklog(
  context: RepoContext,
  {
    listing,
    dashboard,
    story,
    early,
  }: Pick<Pass, 'listing' | 'dashboard'> & { story?: number | undefined; early?: StudyOptions['early'] },
  advance: StudyOptions['advance'],
): Promise<Pick<Pass, 'listing' | 'dashboard' | 'study' | 'sweep'>> {
  // A command on the dashboard concerns every story.
  const focus = story === dashboard.listed?.number ? undefined : story;
  const greets = mayPostFirstComment(listing.control, context.github.now());
  const study = await new Study(context, listing, { focus, early, paused: dashboard.paused, greets, advance }).run();
  return { listing, dashboard, study, sweep: focus === undefined };
}

async function advance(context: RepoContext, before: StoryFacts): Promise<StoryFacts> {
  const facts = await syncPull(context, before);
  const status = computeStatus(facts);
  const { issue } = facts;
  // The status label goes last, so without one this has been closed before, and a person has reopened it.
  const shown = issue.labels.some(isStatusLabel);
  const finished = status.kind === 'epic' && statusLabelFor(status) === undefined && (shown || !issue.reopenedAt);
  if (finished && issue.open) await closeIssue(context.github, issue.number);
  return finished || (status.kind === 'merged' && shown) ? { ...facts, issue: { ...issue, open: false } } : facts;
}

async function canWait({ github }: RepoContext, { states }: Refs, story: number): Promise<boolean> {
  const issue = states.has(story) ? undefined : await readIssue(github, story);
  const told = issue?.comments.some(({ own, acknowledged, body }) => !own && !acknowledged && mayHoldCommand(body));
  return issue !== undefined && !issue.source && !told;
}

/** Makes the next pass read these stories closely, whatever a glance shows, and lets it make their posts at once. */
async function forget(context: RepoContext, errors: readonly StoryError[], granted: Granted): Promise<void> {
  if (errors.length === 0) return;
  await changeControl(context, async (control) => {
    const index = { ...control.index };
    for (const { story } of errors) if (index[story]) index[story] = { ...index[story], seen: null };
    const claims = { ...control.claims };
    for (const name of granted.keys()) {
      const claim = claims[name];
      if (claim && errors.some(({ story }) => name.startsWith(`${story}/`))) claims[name] = expired(claim);
    }
    return { control: { ...control, index, claims }, result: undefined };
  });
}
