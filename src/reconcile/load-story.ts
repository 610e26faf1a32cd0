import pLimit from 'p-limit';
import { ConfigError } from '../config/problem.ts';
import type { Settings } from '../config/settings.ts';
import { repeatWhile } from '../github/client/lag.ts';
import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { lookUp } from '../github/issues/links.ts';
import { readLayerStates } from '../github/pulls/layers.ts';
import { findPull, readPull } from '../github/pulls/read.ts';
import { readFileAt } from '../github/repo/files.ts';
import { readRef } from '../github/repo/refs.ts';
import { isBot, type Login } from '../story/act.ts';
import { type Authority, authorityFromPlanApproval, authorityOf, peopleToCheck } from '../story/approval.ts';
import { clickCommentsOn, clickMessages } from '../story/commands/button-clicks.ts';
import { EMPTY_INBOX, isUnread } from '../story/commands/inbox.ts';
import { messagesOn, possibleCommanders, type UserMessage } from '../story/commands/messages.ts';
import { ANSWER_PRESET } from '../story/commands/wording.ts';
import type { Comment, Issue, PullRequest } from '../story/issue.ts';
import type { LabelChange } from '../story/labels.ts';
import { type Link, mentionedBlockers, type Reference, referenceTo } from '../story/links.ts';
import { bearsOnMerging } from '../story/pull-request/holds.ts';
import { planOf, readRecord, type StoryRecord } from '../story/record/record.ts';
import { RECORD_FILE, stateRef, storyOfBranch } from '../story/refs.ts';
import { awaitedInput, computeStatus, inboxOf, type StoryFacts } from '../story/status.ts';
import { textHash } from '../story/task.ts';
import { type RepoContext, storyRules } from './context.ts';
import { isLeased } from './liveness.ts';
import { readCi } from './load-ci.ts';
import { readStory } from './load-issue.ts';
import { planApprovalFor, producesReport, storySettings, withPlanning } from './load-plan.ts';
import { judgeMergeApproval } from './merge-approvals.ts';

const PERMISSIONS_AT_ONCE = 4;

export type LoadedState = Pick<StoryFacts, 'state' | 'record' | 'damage' | 'leased'>;

/** What the caller has just read, and so need not be asked for again. */
export interface Known {
  /** A reading of the control ref that is under way. */
  control?: Promise<unknown>;
  /** The issue's comments as they were last read. */
  comments?: readonly Comment[];
  state?: LoadedState | undefined;
  /** Every story's state commit. */
  states?: ReadonlyMap<number, string> | undefined;
  /** What an event has just said of its labels. It is waited for, and not believed. */
  announced?: LabelChange | undefined;
}

/**
 * Reads what is true of a story. The number of one of Ralph's own pull requests leads to its issue's story.
 * Undefined when there is no issue or pull request of that number.
 */
export async function loadStory(
  context: RepoContext,
  story: number,
  known: Known = {},
): Promise<StoryFacts | undefined> {
  const { github } = context;
  const { states } = known;
  const [issue, state] = await Promise.all([
    readStory(context, story, known),
    known.state ?? loadState(context, story, states),
    known.control,
  ]);
  if (!issue) return undefined;
  const { record } = state;
  const owner = issue.source && !issue.source.fork ? storyOfBranch(issue.source.branch) : undefined;
  const owned = owner !== undefined && owner < story ? await loadStory(context, owner, { states }) : undefined;
  if (owned?.record && owned.record.branch === issue.source?.branch) return owned;

  const branch = branchOf(record);
  // GitHub looks for conflicts only once it is asked, and there can be one only if the base has moved.
  const mayConflict = !state.leased && record?.progress.base !== context.base.commit;
  const own =
    branch === undefined
      ? undefined
      : await repeatWhile(
          () => findPull(github, branch),
          (read) => mayConflict && read?.conflictsUnknown === true,
        );
  const pull = issue.source ? await readPull(github, story) : own;
  const { triaged: allTriaged, merges } = github.controlRef.last.control;
  const triaged = allTriaged[story]?.text === textHash(issue) ? allTriaged[story] : undefined;
  const people = await readPeople(context, issue, pull, { record, triaged });
  const settings = storySettings(context, record, inboxOf({ ...people, record }));
  const { login } = context.overview.viewer;
  const facts: StoryFacts = {
    issue,
    pull,
    ...state,
    ...people,
    ...(issue.open && pull?.state !== 'merged' && (await readStack(context, issue, record))),
    ...(record && pull?.state === 'open' && (await judgeMergeApproval(context, merges[story], record, pull))),
    triaged,
    ci: undefined,
    pullRefusal: undefined,
    accessProblem: undefined,
    waitReason: undefined,
    ...factsOfSettings(settings),
    policyCommits: context.policyVersion,
    rules: {
      ...storyRules(context.policy.config),
      login,
      usualMethod: context.overview.mergeMethod,
      defaultToken: login === ACTIONS_BOT,
    },
    now: github.now(),
  };
  const status = computeStatus(facts);
  const isRepair =
    status.kind === 'queued' && status.inbox.todo.some(({ kind }) => ['fix', 'retry', 'update'].includes(kind));
  const judged = pull?.state === 'open' && pull.head === pull.branchHead && (status.kind === 'in_review' || isRepair);
  if (!judged) return facts;
  const [ci, blockers] = await Promise.all([
    readCi(context, pull, facts),
    facts.blockers ?? readBlockers(context, issue),
  ]);
  return { ...facts, ci, blockers };
}

function factsOfSettings(
  settings: Settings | ConfigError,
): Pick<StoryFacts, 'configProblem' | 'configDigest' | 'worksOnRedBase'> {
  if (settings instanceof ConfigError)
    return { configProblem: settings.message, configDigest: undefined, worksOnRedBase: false };
  const { fixesGates, produces } = settings.rules;
  return {
    configProblem: undefined,
    configDigest: settings.digest,
    worksOnRedBase: fixesGates || produces === 'report',
  };
}

/** A story with no work yet starts afresh, on whatever there is by then. */
async function readStack(
  context: RepoContext,
  issue: Issue,
  record: StoryRecord | undefined,
): Promise<Pick<StoryFacts, 'layers' | 'blockers'>> {
  if (!record?.stack || (record.progress.work === record.progress.base && !record.obstacle)) return {};
  const [layers, blockers] = await Promise.all([
    readLayerStates(context.github, record.stack),
    readBlockers(context, issue),
  ]);
  return { layers, blockers };
}

async function readBlockers({ github, url }: RepoContext, { number, body, links }: Issue): Promise<Link[]> {
  const isNew = (to: Reference): boolean =>
    to !== referenceTo(number) && !links.blockers.some((link) => link.to === to);
  const named = mentionedBlockers(body, url).filter(isNew);
  const found = await lookUp(github, named);
  return [...links.blockers, ...named.map((to): Link => ({ to, resolution: found.get(to)?.resolution ?? 'missing' }))];
}

/** The branch of an issue's story, once there is work for it. */
function branchOf(record: StoryRecord | undefined): string | undefined {
  const hasWork = record && (record.progress.head !== record.progress.base || record.published !== null);
  return hasWork && !record.adopted ? record.branch : undefined;
}

export async function loadState(context: RepoContext, story: number, states?: Known['states']): Promise<LoadedState> {
  const state = states ? states.get(story) : await readRef(context.github, stateRef(story));
  const stored = state === undefined ? undefined : readRecord(await readFileAt(context.github, state, RECORD_FILE));
  const record = stored?.kind === 'readable' ? stored.value : undefined;
  return {
    state,
    record,
    damage: stored?.kind === 'unreadable' ? stored.why : undefined,
    leased: await isLeased(context, record),
  };
}

/** Asks the permission API about those whose permission could change anything, and nobody else. */
async function readPeople(
  context: RepoContext,
  issue: Issue,
  pull: PullRequest | undefined,
  { record, triaged }: Pick<StoryFacts, 'record' | 'triaged'>,
): Promise<Pick<StoryFacts, 'authority' | 'writers' | 'messages'>> {
  const reviewBots = planOf(record) ? [] : storyRules(context.policy.config).reviewBots;
  const commanders = await writersAmong(context, possibleCommanders(issue, pull));
  const all = messagesOn(issue, pull, { presets: [...context.policy.presets.keys()], commanders, reviewBots });
  const written = await withClicks(
    context,
    issue,
    pull,
    issue.source?.fork ? all.map((message) => onFork(context, record, message)) : all,
  );
  const isPlanning = planOf(record)?.outcome === null || written.some(({ command }) => command?.kind === 'plan');
  const awaitsReply = awaitedInput(record) === 'answer' || isPlanning || (!record && triaged?.asks !== undefined);
  const needingPermission = written.filter(
    (message) =>
      !isBot(message.by) &&
      (message.command ||
        message.source === 'review' ||
        (awaitsReply && isUnread(record?.inbox ?? EMPTY_INBOX, message))),
  );
  const aboutMerging = written.filter(({ comment }) => pull?.state === 'open' && bearsOnMerging(comment.body));
  const people = new Set([
    ...peopleToCheck(issue, needingPermission),
    ...[...needingPermission, ...aboutMerging].map(({ by }) => by),
  ]);
  const writers = await writersAmong(context, people);
  // Other plain words are kept whoever wrote them: they do nothing but move the cursors, which keeps them from being
  // taken for the answer to a later question.
  const kept = written.filter((message) => !needingPermission.includes(message) || writers.has(message.by));
  const messages = await withPlanning(context, { issue, pull, record }, kept, writers);
  const authority = authorityOf(issue, messages, writers);
  const fromPlan = authority.kind === 'not_a_writer' ? await authorityFromPlan(context, issue) : undefined;
  return { writers, messages, authority: fromPlan ?? authority };
}

/** A fork's pull request is only read. Once a loop has begun to, it can be steered like any other. */
function onFork(context: RepoContext, record: StoryRecord | undefined, message: UserMessage): UserMessage {
  const { command } = message;
  const builds = command?.kind === 'run' ? !producesReport(context, command.preset ?? '') : command?.kind === 'fix';
  const steersNothing =
    ['retry', 'steer', 'resume'].includes(command?.kind ?? '') && (!record || record.preset === ANSWER_PRESET);
  return builds || steersNothing ? { ...message, command: { kind: 'declined', why: 'fork' } } : message;
}

async function authorityFromPlan(context: RepoContext, issue: Issue): Promise<Authority | undefined> {
  const planApproval = await planApprovalFor(issue, async (story) => (await loadState(context, story)).record);
  if (!planApproval) return undefined;
  const people = new Set([planApproval.by, ...issue.edits.flatMap(({ by }) => by ?? [])]);
  return authorityFromPlanApproval(issue, planApproval, await writersAmong(context, people));
}

export async function writersAmong(context: RepoContext, people: ReadonlySet<Login>): Promise<Set<Login>> {
  const found = await pLimit(PERMISSIONS_AT_ONCE).map([...people], async (login) =>
    (await context.isWriter(login)) ? [login] : [],
  );
  return new Set(found.flat());
}

/** The written messages and the clicked buttons, oldest first. A story with no click comment costs no request. */
async function withClicks(
  context: RepoContext,
  issue: Issue,
  pull: PullRequest | undefined,
  written: UserMessage[],
): Promise<UserMessage[]> {
  const clickComments = clickCommentsOn(issue, pull);
  if (clickComments.length === 0) return written;
  const clicked = clickMessages(issue, pull, (await context.github.controlRef.read()).control.presses);
  return [...written, ...clicked].sort((a, b) => a.comment.at - b.comment.at || a.comment.id - b.comment.id);
}
