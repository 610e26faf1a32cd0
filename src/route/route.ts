import { denialOf } from '../github/client/api.ts';
import { readIssue } from '../github/issues/read.ts';
import { closeIssue } from '../github/issues/write.ts';
import { type Granted, lapsed } from '../reconcile/claims.ts';
import type { Context } from '../reconcile/context.ts';
import { gather } from '../reconcile/load-story.ts';
import { displayDenied } from '../reconcile/reconcile.ts';
import { display } from '../reconcile/sync-issue.ts';
import { syncPull } from '../reconcile/sync-pull-request.ts';
import { changeControl } from '../reconcile/update-control.ts';
import type { BacklogView } from '../report/issue/dashboard.ts';
import { mayHoldCommand } from '../story/issue.ts';
import { isStatusLabel } from '../story/labels.ts';
import { type StoryFacts, standingOf } from '../story/status.ts';
import { statusOf } from '../story/status-label.ts';
import { boardEdits, readBoard, showBoard } from './dashboard.ts';
import { decide, mayGreet, type Pass } from './decide.ts';
import { type Refs, readRefs, surveyBacklog } from './list-stories.ts';
import { Study, type StudyOptions, type Trouble } from './load-changed.ts';
import { prune } from './prune.ts';

/** With less of the hour's quota left, new stories wait for a sweep, so that those under way can finish. */
const QUOTA_RESERVE = 0.25;
/** Pull requests and epics are taken further only while a pass has made fewer writes than this. */
const WRITES_FOR_PULLS = 30;
const TOLD_OF_DENIAL = 15;

export interface Routed {
  /** The stories to start workers for. */
  workers: number[];
  /** Those that were read closely, and among them the one that was asked for. */
  stories: StoryFacts[];
  focus: StoryFacts | undefined;
  /** One story's trouble does not hold up the rest. */
  errors: Trouble[];
  /** What whoever reads the log should know. */
  warnings: string[];
}

/**
 * One pass over the backlog: it applies the difference and says which stories to start. `story` is where an event says
 * to look. Without one it is a sweep, which also looks for what no event announced. A second pass writes nothing.
 * The sweep that `followsWorker` leaves the search for lost commands to the schedule.
 */
export async function route(
  context: Context,
  story: number | undefined,
  { followsWorker = false } = {},
): Promise<Routed> {
  const { api } = context.github;
  const [requests, writes] = [api.requests, api.writes];
  const refs = await readRefs(context);
  if (story !== undefined && api.quotaLeft < QUOTA_RESERVE && (await canWait(context, refs, story))) {
    const warning = `Little of GitHub’s hourly quota is left, so #${story} waits for the next sweep.`;
    return { workers: [], stories: [], focus: undefined, errors: [], warnings: [warning] };
  }
  const early = story === undefined ? undefined : gather(context, story, refs);
  // The study reports its failure, if it has a use for it.
  early?.catch(() => undefined);
  const survey = await surveyBacklog(context, refs, { sweep: story === undefined && !followsWorker });
  const board = await readBoard(context, survey, story);
  // Stored first, since it decides whether this same pass merges.
  if (board.paused !== survey.control.paused)
    await changeControl(context, async (control) => ({ control: { ...control, paused: board.paused }, result: null }));
  const postponed = new Set<number>();
  const studied = await studyBacklog(context, { survey, board, story, early }, async (facts) => {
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
  const stories = new Map(study.looked);
  const warnings: string[] = [];
  const denied = typeof decision === 'string';
  const riders = { waiting: denied ? [] : boardEdits(board, decision.board), refused: false };
  for (const facts of denied ? [...stories.values()].slice(0, TOLD_OF_DENIAL) : decision.stories) {
    const { number } = facts.issue;
    stories.set(number, facts);
    if (!denied && !decision.shown.has(number)) continue;
    await (denied
      ? displayDenied(context, facts, decision)
      : display(context, facts, decision.granted, { editWhileWorking: false, riders })
    ).then(
      (shown) => stories.set(number, shown),
      (error: unknown) => errors.push({ story: number, error }),
    );
  }
  if (!denied) {
    const warn = (what: string) => (error: Error) => warnings.push(`Could not ${what}: ${error.message}`);
    await forget(context, errors, decision.granted).catch(warn('update the index'));
    if (decision.board)
      await showBoard(context, pass.board, decision.board, decision.granted, riders.waiting).catch(
        warn('update the dashboard'),
      );
    if (story === undefined) await prune(context, survey).catch(warn('prune the state of closed stories'));
  }
  const focus = study.focus && stories.get(study.focus.issue.number);
  return { workers: denied ? [] : decision.workers, stories: [...stories.values()], focus, errors, warnings };
}

/** Where the backlog would stand after a sweep's decisions. It writes nothing. */
export async function preview(context: Context): Promise<{ view: BacklogView; workers: number[]; errors: Trouble[] }> {
  const survey = await surveyBacklog(context, await readRefs(context), { sweep: true });
  const board = await readBoard(context, survey, undefined);
  const pass = await studyBacklog(context, { survey, board }, async (facts) => facts);
  const { view, workers } = await decide(
    context,
    { ...pass, postponed: new Set(), requests: 0, writes: 0 },
    survey.control,
  );
  return { view, workers, errors: pass.study.errors };
}

async function studyBacklog(
  context: Context,
  {
    survey,
    board,
    story,
    early,
  }: Pick<Pass, 'survey' | 'board'> & { story?: number | undefined; early?: StudyOptions['early'] },
  advance: StudyOptions['advance'],
): Promise<Pick<Pass, 'survey' | 'board' | 'study' | 'sweep'>> {
  // A command on the dashboard concerns every story.
  const focus = story === board.listed?.number ? undefined : story;
  const greets = mayGreet(survey.control, context.github.now());
  const study = await new Study(context, survey, { focus, early, paused: board.paused, greets, advance }).run();
  return { survey, board, study, sweep: focus === undefined };
}

async function advance(context: Context, before: StoryFacts): Promise<StoryFacts> {
  const facts = await syncPull(context, before);
  const standing = standingOf(facts);
  const { issue } = facts;
  // The status label goes last, so without one this has been closed before, and a person has reopened it.
  const shown = issue.labels.some(isStatusLabel);
  const finished = standing.kind === 'epic' && statusOf(standing) === undefined && (shown || !issue.reopenedAt);
  if (finished && issue.open) await closeIssue(context.github, issue.number);
  return finished || (standing.kind === 'merged' && shown) ? { ...facts, issue: { ...issue, open: false } } : facts;
}

async function canWait({ github }: Context, { states }: Refs, story: number): Promise<boolean> {
  const issue = states.has(story) ? undefined : await readIssue(github, story);
  const told = issue?.comments.some(({ own, acknowledged, body }) => !own && !acknowledged && mayHoldCommand(body));
  return issue !== undefined && !issue.source && !told;
}

/** Makes the next pass read these stories closely, whatever a glance shows, and lets it make their posts at once. */
async function forget(context: Context, errors: readonly Trouble[], granted: Granted): Promise<void> {
  if (errors.length === 0) return;
  await changeControl(context, async (control) => {
    const index = { ...control.index };
    for (const { story } of errors) if (index[story]) index[story] = { ...index[story], seen: null };
    const claims = { ...control.claims };
    for (const name of granted.keys()) {
      const claim = claims[name];
      if (claim && errors.some(({ story }) => name.startsWith(`${story}/`))) claims[name] = lapsed(claim);
    }
    return { control: { ...control, index, claims }, result: undefined };
  });
}
