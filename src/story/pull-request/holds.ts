import { isBot, type Login } from '../act.ts';
import type { Comment, Issue, PullRequest } from '../issue.ts';
import type { Link, Reference } from '../links.ts';
import { referenceTo } from '../links.ts';
import { planOf, type StoryRecord } from '../record/record.ts';
import { textHash } from '../task.ts';
import type { WarningKind } from '../warnings.ts';
import type { MergeApproval } from './merge-approval.ts';

// Merging asks for more than green. This is the one place that says why a person must decide instead of Ralph.

const NOT_YET_LABEL =
  /\b(do ?n[o']?t merge|donotmerge|no ?merge|dnm|wip|work in progress|hold|blocked|not ready|draft|needs (more )?(discussion|decision|design|work|changes|rebase)|changes requested)\b/;
const NOT_YET_TITLE =
  /^\W*(wip|draft|dnm|hold)\b *[\]):-]|^\W*WIP\b|[[(](wip|dnm)[\])]|\bdo(n[’']?t|[ -]not)[ -]merge\b *($|[\]):!-])/i;
/** What follows "merge" when it is this pull request that is meant. */
const THIS_ONE = String.raw`(?= *($|[.,;:!—–-]|#\d|(this|it|yet|until|till|before|unless|without|now|for|please|as is|the (PR|pull request|change))\b))`;
const NOT_YET_WORDS = [
  String.raw`^\W*/hold\b(?! +cancel)`,
  String.raw`(^\W*|\bbut )(please )?(wait|hold( on| this| it)?|not (quite )?(ready|yet)( yet)?|dnm|nack)( *($|[.,;:!—–-])| (until|till|for|please)\b)`,
  String.raw`\b(do ?n[o’']?t|(let[’']?s|should|must) ?n[o’']t|can ?n?[o’']t|not (yet )?(ready|safe|ok) (to|for))( be)? (\w+ )?(merged?|land(ed)?|ship(ped)?)${THIS_ONE}`,
  String.raw`\bno merg(e|ing)${THIS_ONE}|\bhold(ing)? off\b|\bon hold\b|\b(wait|hold)\b.{0,80}\b(before|with) merging\b|\bbefore (we|you) merge\b`,
].map((pattern) => new RegExp(pattern, 'im'));
const UNHOLD = /^\W*\/(unhold|hold cancel|remove-hold)\b/im;
/** A whole sentence, in a comment that sets no condition. */
const GO_AHEAD =
  /(^|[.!,] )\W*(lgtm|go ahead|ship it|((this|it)( is|[’']s) )?(now )?(ok(ay)?|good|fine|ready|feel free|safe) to merge)( now)? *($|[.!,])/im;
const CONDITION = /\?|\b(but|once|after|when|if|until|unless|not|pending)\b|n[’']t\b/i;

export type Hold =
  | { kind: 'warning'; warning: WarningKind }
  | { kind: 'draft' | 'comment' | 'thread'; by: Login }
  | { kind: 'label'; label: string; on: 'issue' | 'pull' }
  | { kind: 'blockers'; open: Reference[] }
  | { kind: 'base'; was: string }
  | { kind: 'dropped'; pull: number }
  | { kind: 'title' | 'text' | 'config' | 'request' };

export interface HoldFacts {
  issue: Issue;
  pull: PullRequest;
  record: StoryRecord;
  writers: ReadonlySet<Login>;
  /** The issue's blockers as they are now, linked or named in its text. */
  blockers: readonly Link[];
  /** The digest of the config as it is now. */
  config: string | undefined;
  /** Who Ralph is. */
  login: Login | undefined;
  holdOn: readonly WarningKind[];
  /** How Ralph would merge it. */
  method?: string | undefined;
  approval?: MergeApproval | undefined;
}

/** Every reason that Ralph has not to merge a green pull request. */
export function holdsOn(facts: HoldFacts): Hold[] {
  const all = [...warnings(facts), ...signals(facts), ...changesSinceJudged(facts), ...droppedWork(facts)];
  return all.filter((hold) => !facts.approval?.released.includes(holdKey(hold, facts)));
}

/** Only a squash leaves another story's commits behind. GitHub would otherwise count that story as merged. */
function droppedWork({ record, method }: HoldFacts): Hold[] {
  return method === 'squash' ? [] : (record.dropped ?? []).map(({ pull }) => ({ kind: 'dropped', pull }));
}

/** What a `/ralph merge` would lift. Open blockers and dropped work always hold. */
export function releasableHolds(facts: HoldFacts): string[] {
  return holdsOn({ ...facts, approval: undefined }).flatMap((hold) =>
    hold.kind === 'blockers' || hold.kind === 'dropped' ? [] : holdKey(hold, facts),
  );
}

/** Differs when the same kind of hold has come up anew. */
function holdKey(hold: Hold, { issue, pull, record, config }: HoldFacts): string {
  if (hold.kind === 'label') {
    const { labelEvents } = hold.on === 'issue' ? issue : pull;
    return JSON.stringify([...Object.values(hold), labelEvents?.findLast(({ label }) => label === hold.label)?.at]);
  }
  const latest = (comments: readonly Comment[]): number | undefined =>
    comments.findLast(({ by }) => 'by' in hold && by === hold.by)?.id;
  const causes: Partial<Record<Hold['kind'], () => unknown>> = {
    text: () => textHash(issue),
    config: () => config,
    base: () => pull.baseBranch,
    draft: () => pull.drafted?.at,
    title: () => pull.retitledAt,
    request: () => record.answers?.findLast(({ kind }) => kind === 'unchanged')?.at,
    comment: () =>
      latest(
        [...issue.comments, ...pull.comments, ...pull.reviews]
          .filter(({ body }) => saysNotYet(body))
          .sort((a, b) => a.at - b.at),
      ),
    thread: () => latest(pull.threads.flatMap(({ comments }) => comments).sort((a, b) => a.at - b.at)),
  };
  return JSON.stringify([...Object.values(hold), causes[hold.kind]?.()]);
}

function warnings({ record, holdOn }: HoldFacts): Hold[] {
  // A person has approved a plan's text, and it has no tests to examine.
  if (planOf(record)) return [];
  const found = record.evidence?.diff?.warnings.map(({ kind }) => kind) ?? ['unread'];
  return found.filter((kind) => holdOn.includes(kind)).map((warning) => ({ kind: 'warning', warning }));
}

/** The usual ways in which people say "not yet". */
function signals(facts: HoldFacts): Hold[] {
  const { issue, pull, writers, login } = facts;
  const labels = (on: 'issue' | 'pull', names: readonly string[] = []): Hold[] =>
    names.filter(isNotYetLabel).map((label) => ({ kind: 'label', label, on }));
  const approvedAfter = ({ by, at }: Comment): boolean =>
    pull.reviews.some((review) => review.verdict === 'approved' && review.by === by && review.at >= at);
  const byWriters = (comments: readonly Comment[]): (Comment & { by: Login })[] =>
    comments.flatMap(({ by, ...rest }) => (by !== undefined && !rest.own && writers.has(by) ? { by, ...rest } : []));

  const said = byWriters([...issue.comments, ...pull.comments, ...pull.reviews]).sort((a, b) => a.at - b.at);
  const lastGo = said.findLastIndex(({ body }) => saysGoAhead(body));
  const objections = said.slice(lastGo + 1).filter((comment) => saysNotYet(comment.body));
  const lastWords = byWriters(pull.threads.flatMap(({ resolved, comments }) => (resolved ? [] : comments.slice(-1))));
  const eachPerson = (kind: 'comment' | 'thread', comments: readonly (Comment & { by: Login })[]): Hold[] =>
    [...new Set(comments.filter((one) => !approvedAfter(one)).map(({ by }) => by))].map((by) => ({ kind, by }));
  const drafter = draftedByPerson(pull, login);
  return [
    ...(drafter === undefined ? [] : [{ kind: 'draft', by: drafter } as const]),
    ...(facts.record.unmetRequest ? [{ kind: 'request' } as const] : []),
    ...labels('pull', pull.labels),
    ...labels('issue', issue.labels),
    ...(NOT_YET_TITLE.test(pull.title ?? '') ? [{ kind: 'title' } as const] : []),
    ...eachPerson('comment', objections),
    ...eachPerson('thread', lastWords),
  ];
}

export function changesSinceJudged({ issue, pull, record, blockers, config }: HoldFacts): Hold[] {
  const judged = record.evidence?.judged ?? { text: record.approval.hash, base: record.baseBranch, config };
  // A stack keeps its own order.
  const isBeneath = (to: Reference): boolean => record.stack?.some(({ story }) => referenceTo(story) === to) ?? false;
  const open = blockers
    .filter(({ to, resolution }) => resolution !== 'completed' && !isBeneath(to))
    .map(({ to }) => to);
  const holds: (Hold | false)[] = [
    !planOf(record) && judged.text !== textHash(issue) && { kind: 'text' },
    open.length > 0 && { kind: 'blockers', open },
    judged.base !== pull.baseBranch && { kind: 'base', was: judged.base },
    config !== undefined && judged.config !== config && { kind: 'config' },
  ];
  return holds.filter((hold) => hold !== false);
}

/** The person who turned it back into the draft that it is. */
export function draftedByPerson({ draft, drafted }: PullRequest, login: Login | undefined): Login | undefined {
  const by = draft ? drafted?.by : undefined;
  return by === undefined || isBot(by) || by === login ? undefined : by;
}

/** Whether it matters to a merge who wrote this. */
export function bearsOnMerging(body: string): boolean {
  return saysNotYet(body) || saysGoAhead(body);
}

function saysNotYet(body: string): boolean {
  return NOT_YET_WORDS.some((pattern) => pattern.test(ownWords(body)));
}

function saysGoAhead(body: string): boolean {
  const words = ownWords(body);
  return UNHOLD.test(words) || (GO_AHEAD.test(words) && !CONDITION.test(words) && !saysNotYet(body));
}

function isNotYetLabel(label: string): boolean {
  return (
    !/^ralph:/i.test(label) &&
    NOT_YET_LABEL.test(
      label
        .toLowerCase()
        .replace(/’/g, "'")
        .replace(/[-_/:]+/g, ' '),
    )
  );
}

/** Without quotations and code. A signal is short, so the start of a long comment is enough. */
function ownWords(body: string): string {
  return body
    .slice(0, 2000)
    .replace(/```[\s\S]*?(```|$)|`[^`\n]*`|<!--[\s\S]*?-->/g, '')
    .replace(/^ *>.*|\*+|\r/gm, '')
    .replace(/\n\s+/g, '\n');
}
