import { ACTIONS_BOT } from '../github/issues/comments.ts';
import { lookUp } from '../github/issues/links.ts';
import {
  type Commanded,
  glanceAtEach,
  glanceAtPulls,
  type ListedDashboard,
  listBacklog,
  listCommanded,
} from '../github/issues/listing.ts';
import { controlAt } from '../github/repo/control.ts';
import { listRefs } from '../github/repo/refs.ts';
import type { Context } from '../reconcile/context.ts';
import { MARKER_START } from '../story/issue.ts';
import { isStoryLabel, STORY_LABEL } from '../story/labels.ts';
import { type Fate, MAX_EPIC_DEPTH, numberOf, type Reference } from '../story/links.ts';
import type { Control } from '../story/queue/control.ts';
import type { Backlog } from '../story/queue/order.ts';
import type { Glance, PullGlance } from '../story/queue/summary.ts';
import { CONTROL_REF, REFS_PREFIX, storyOfRef } from '../story/refs.ts';

/** Blockers outside the backlog that one pass looks up. Any further ones count as open. */
const MAX_LOOKED_UP = 5000;

/** The whole backlog at a glance. A pass corrects it as it looks closer. */
export interface Survey extends Backlog {
  glances: Map<number, Glance>;
  fates: Map<Reference, Fate>;
  control: Control;
  /** Each story's state commit. */
  states: ReadonlyMap<number, string>;
  pulls: ReadonlyMap<number, PullGlance>;
  /** Closed issues, and pull requests, that show a status. */
  others: readonly number[];
  /** Where a command's event may have been lost. */
  commanded: readonly Commanded[];
  dashboards: readonly ListedDashboard[];
}

export interface Refs extends Pick<Survey, 'states'> {
  control: string | undefined;
}

export async function readRefs({ github }: Context): Promise<Refs> {
  const refs = await listRefs(github, REFS_PREFIX);
  const states = [...refs].flatMap(([ref, commit]): [number, string][] => {
    const story = storyOfRef(ref);
    return story === undefined ? [] : [[story, commit]];
  });
  return { states: new Map(states), control: refs.get(CONTROL_REF) };
}

/** Only a `sweep` searches for lost commands. */
export async function surveyBacklog(context: Context, refs: Refs, { sweep }: { sweep: boolean }): Promise<Survey> {
  const { github, overview } = context;
  const labels = [...new Set([STORY_LABEL, ...[...overview.labels.keys()].filter(isStoryLabel)])];
  const indexed = async (): Promise<Pick<Survey, 'control' | 'pulls'>> => {
    const { control } = await controlAt(github, refs.control);
    return {
      control,
      pulls: await glanceAtPulls(
        github,
        Object.values(control.index).flatMap((entry) => entry.pull ?? []),
      ),
    };
  };
  const [listing, { control, pulls }, commanded] = await Promise.all([
    listBacklog(github, labels),
    indexed(),
    sweep ? listCommanded(github) : [],
  ]);
  const survey: Survey = {
    ...listing,
    pulls,
    control,
    states: refs.states,
    dashboards: listing.dashboards.filter(
      ({ viewerDidAuthor, author = '', body }) =>
        (viewerDidAuthor || author === ACTIONS_BOT || control.logins.includes(author)) &&
        (author.endsWith('[bot]') || body.startsWith(MARKER_START)),
    ),
    glances: new Map(),
    fates: new Map(),
    commanded: sweep ? [...commanded, ...listing.commanded] : [],
  };
  let found = listing.glances.filter(({ number }) => !survey.dashboards.some((board) => board.number === number));
  for (let depth = 0; found.length > 0; depth++) {
    for (const glance of found) survey.glances.set(glance.number, glance);
    const children = found.flatMap(({ links }) => links.children).filter(({ fate }) => fate === 'open');
    const unlisted = children.flatMap(({ to }) => numberOf(to) ?? []).filter((child) => !survey.glances.has(child));
    found = depth < MAX_EPIC_DEPTH ? await glanceAtEach(github, unlisted) : [];
  }
  await learnFates(context, survey, [...survey.glances.values()]);
  return survey;
}

/** Finds out what became of the blockers that these stories name and that are not open stories themselves. */
export async function learnFates({ github }: Context, survey: Survey, glances: readonly Glance[]): Promise<void> {
  const named = new Set(glances.flatMap(({ mentioned }) => mentioned));
  const unknown = [...named].filter((to) => !survey.fates.has(to) && !survey.glances.has(numberOf(to) ?? 0));
  for (const [to, { fate }] of await lookUp(github, unknown.slice(0, MAX_LOOKED_UP))) survey.fates.set(to, fate);
}
