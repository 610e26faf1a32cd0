import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { lookUp } from '../github/issues/links.ts';
import type { Listing } from '../github/issues/listing.ts';
import { type ListedDashboard, listBacklog, readIssueSummaries } from '../github/issues/listing.ts';
import { type Commanded, listCommanded } from '../github/issues/lost-commands.ts';
import { readPullSummaries } from '../github/pulls/summaries.ts';
import { listRefs } from '../github/repo/refs.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { isBot } from '../story/act.ts';
import { MARKER_START } from '../story/issue.ts';
import { isStoryLabel, STORY_LABEL } from '../story/labels.ts';
import { type IssueResolution, MAX_EPIC_DEPTH, numberOf, type Reference } from '../story/links.ts';
import type { Control } from '../story/queue/control.ts';
import type { Backlog } from '../story/queue/order.ts';
import type { IssueSummary, PullSummary } from '../story/queue/summary.ts';
import { CONTROL_REF, REFS_PREFIX, storyOfRef } from '../story/refs.ts';

/** Blockers outside the backlog that one pass looks up. Any further ones count as open. */
const MAX_LOOKED_UP = 5000;

/** A summary of the whole backlog. A pass corrects it as it loads stories. */
export interface BacklogListing extends Backlog {
  summaries: Map<number, IssueSummary>;
  resolutions: Map<Reference, IssueResolution>;
  control: Control;
  /** The stories that this pass has itself given cause to read again. */
  outdated: Set<number>;
  /** Each story's state commit. */
  states: ReadonlyMap<number, string>;
  pulls: ReadonlyMap<number, PullSummary>;
  /** Closed issues, and pull requests, that show a status. */
  others: readonly number[];
  /** Where a command's event may have been lost. */
  commanded: readonly Commanded[];
  dashboards: readonly ListedDashboard[];
}

export interface Refs extends Pick<BacklogListing, 'states'> {
  control: string | undefined;
}

export async function readRefs({ github }: RepoContext): Promise<Refs> {
  const refs = await listRefs(github, REFS_PREFIX);
  const states = [...refs].flatMap(([ref, commit]): [number, string][] => {
    const story = storyOfRef(ref);
    return story === undefined ? [] : [[story, commit]];
  });
  return { states: new Map(states), control: refs.get(CONTROL_REF) };
}

export async function listStories(
  context: RepoContext,
  refs: Refs,
  { findsLostCommands }: { findsLostCommands: boolean },
): Promise<BacklogListing> {
  const { github, overview } = context;
  const labels = [...new Set([STORY_LABEL, ...[...overview.labels.keys()].filter(isStoryLabel)])];
  const { control } = await github.controlRef.readAt(refs.control);
  const knownPulls = Object.values(control.index).flatMap((entry) => entry.pull ?? []);
  const [listed, pulls, commanded] = await Promise.all([
    listBacklog(github, labels),
    readPullSummaries(github, knownPulls),
    findsLostCommands ? listCommanded(github) : [],
  ]);
  const listing: BacklogListing = {
    ...listed,
    pulls,
    control,
    states: refs.states,
    dashboards: ownDashboards(listed, control),
    outdated: new Set(),
    summaries: new Map(),
    resolutions: new Map(),
    commanded: findsLostCommands ? [...commanded, ...listed.commanded] : [],
  };
  let found = listed.summaries.filter(
    ({ number }) => !listing.dashboards.some((dashboard) => dashboard.number === number),
  );
  for (let depth = 0; found.length > 0; depth++) {
    for (const summary of found) listing.summaries.set(summary.number, summary);
    const children = found.flatMap(({ links }) => links.children).filter(({ resolution }) => resolution === 'open');
    const unlisted = children.flatMap(({ to }) => numberOf(to) ?? []).filter((child) => !listing.summaries.has(child));
    found = depth < MAX_EPIC_DEPTH ? await readIssueSummaries(github, unlisted) : [];
  }
  await loadResolutions(context, listing, [...listing.summaries.values()]);
  return listing;
}

/** Finds out what became of the blockers that these stories name and that are not open stories themselves. */
export async function loadResolutions(
  { github }: RepoContext,
  listing: BacklogListing,
  summaries: readonly IssueSummary[],
): Promise<void> {
  const named = new Set(summaries.flatMap(({ mentioned }) => mentioned));
  const unknown = [...named].filter((to) => !listing.resolutions.has(to) && !listing.summaries.has(numberOf(to) ?? 0));
  for (const [to, { resolution }] of await lookUp(github, unknown.slice(0, MAX_LOOKED_UP)))
    listing.resolutions.set(to, resolution);
}

/** Anyone with triage permission can put the dashboard's label on an issue. */
export function ownDashboards({ dashboards }: Listing, { logins }: Control): ListedDashboard[] {
  return dashboards.filter(
    ({ viewerDidAuthor, author = '', body }) =>
      (viewerDidAuthor || author === ACTIONS_BOT || logins.includes(author)) &&
      (isBot(author) || body.startsWith(MARKER_START)),
  );
}
