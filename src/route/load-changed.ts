import pLimit from 'p-limit';
import { recordsToCount } from '../reconcile/claims.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { type Known, loadStory } from '../reconcile/load-story.ts';
import { isStoryLabel, statusLabel } from '../story/labels.ts';
import { referenceTo } from '../story/links.ts';
import type { CacheEntry } from '../story/queue/cache.ts';
import { withRecords } from '../story/queue/daily-budget.ts';
import { orderQueue, type QueueItem, withAncestors } from '../story/queue/order.ts';
import type { Stage } from '../story/queue/stage.ts';
import { stageOf } from '../story/queue/stage.ts';
import { type IssueSummary, summarizeIssue } from '../story/queue/summary.ts';
import { needsPerson } from '../story/queue/wait-reason.ts';
import { branchName } from '../story/refs.ts';
import type { StoryFacts } from '../story/status.ts';
import { cacheEntryFor, isCurrent, showsStatus, waitKey } from './cache-entries.ts';
import { type BacklogListing, loadResolutions, readRefs } from './list-stories.ts';
import { allocateSlots, type Queue } from './slots.ts';

const READS_AT_ONCE = 8;
const SHORT_SURVEY = 100;
/** Stories that one pass reads closely. The next pass takes the rest. */
const MAX_LOOKS = 100;
/** So many at the front of the queue get a status comment without an event of their own. */
const FRONT = 25;

export interface StoryError {
  story: number;
  error: unknown;
}

export interface StudyOptions {
  /** The story that an event names. */
  focus: number | undefined;
  /** That story, read along with the survey. */
  early: Promise<StoryFacts | undefined> | undefined;
  paused: boolean;
  /** Whether stories that are not about to start may be given their first label and comment. */
  greets: boolean;
  /** Takes a story that has just been read as far as it can go. */
  advance(facts: StoryFacts): Promise<StoryFacts>;
}

/** Reads closely the stories that have changed or are about to start, and goes by the index for all others. */
export class Study implements Queue {
  readonly loaded = new Map<number, StoryFacts>();
  readonly errors: StoryError[] = [];
  /** Numbers that turned out to be no issue. */
  readonly gone = new Set<number>();
  focus: StoryFacts | undefined;
  items: QueueItem[] = [];
  entries = new Map<number, CacheEntry>();
  readonly #context: RepoContext;
  readonly #listing: BacklogListing;
  readonly #options: StudyOptions;
  readonly #tried = new Set<number>();

  constructor(context: RepoContext, listing: BacklogListing, options: StudyOptions) {
    this.#context = context;
    this.#listing = listing;
    this.#options = options;
  }

  /** A look can end a story, or show that it may not start, and so bring others forward. */
  async run(): Promise<this> {
    for (;;) {
      this.#orderQueue();
      const wanted = new Set([...this.#changed(), ...this.#forward()].filter((story) => !this.#tried.has(story)));
      // Room is kept for those about to start, so that a pile of changed stories cannot hold up the queue.
      const room = this.#tried.size === 0 ? MAX_LOOKS - FRONT : MAX_LOOKS - this.#tried.size;
      const starting = this.#starting().filter((story) => !this.#tried.has(story) && room > 0);
      const next = new Set([...starting, ...[...wanted].slice(0, Math.max(0, room - starting.length))]);
      if (next.size === 0) return this;
      await this.#look([...next]);
    }
  }

  async #look(numbers: number[]): Promise<void> {
    const [context, listing] = [this.#context, this.#listing];
    const { focus, early } = this.#options;
    // Workers move their refs all the time, so a survey's are of use only straight after a short one.
    const fresh = this.#tried.size === 0 && listing.summaries.size <= SHORT_SURVEY;
    const { states } = fresh ? listing : await readRefs(context);
    for (const story of numbers) this.#tried.add(story);
    const fail =
      (story: number) =>
      (error: unknown): null => {
        this.errors.push({ story, error });
        return null;
      };
    const known = (story: number): Known => {
      const title = states.has(story) ? listing.summaries.get(story)?.title : undefined;
      return { states, likelyBranch: title === undefined ? undefined : branchName(story, title) };
    };
    const read = await pLimit(READS_AT_ONCE).map(numbers, (story) =>
      ((fresh && story === focus && early) || loadStory(context, story, known(story))).catch(fail(story)),
    );
    const added: IssueSummary[] = [];
    for (const [i, found] of read.entries()) {
      const asked = numbers[i] ?? 0;
      if (found === undefined) this.gone.add(asked);
      if (!found) continue;
      // An issue and its pull request are one story.
      const story = found.issue.number;
      const facts = this.loaded.get(story) ?? (await this.#options.advance(found).catch(fail(story)));
      this.#tried.add(story);
      if (!facts) continue;
      this.loaded.set(story, facts);
      if (asked === focus) this.focus = facts;
      const { issue } = facts;
      if (!issue.open) listing.summaries.delete(story);
      if (found.issue.open && !issue.open) listing.resolutions.set(referenceTo(story), 'completed');
      if (issue.open && !issue.source && !listing.summaries.has(story) && stageOf(facts))
        added.push(summarizeIssue(issue, issue.comments.length, context.github.url));
    }
    for (const summary of added) listing.summaries.set(summary.number, summary);
    await loadResolutions(context, listing, added);
  }

  #orderQueue(): void {
    const [context, listing] = [this.#context, this.#listing];
    const stored = Object.entries(listing.control.index).map(([story, entry]): [number, CacheEntry] => [
      Number(story),
      entry,
    ]);
    this.entries = new Map(stored.filter(([story]) => !this.gone.has(story)));
    for (const [story, facts] of this.loaded) this.entries.set(story, cacheEntryFor(context, listing, facts));
    const queued = new Map<number, Stage>();
    for (const summary of listing.summaries.values())
      if (!this.entries.has(summary.number) && this.#onlyWaits(summary)) queued.set(summary.number, 'new');
    for (const [story, { stage }] of this.entries) if (stage) queued.set(story, stage);
    // One story's trouble does not hold up the rest.
    for (const { story } of this.errors) queued.delete(story);
    const held = new Set(
      [...this.entries].flatMap(([story, { status }]) => (status === statusLabel('paused') ? story : [])),
    );
    this.items = orderQueue(listing, queued, { priorityLabels: context.policy.config.backlog.priority_labels, held });
  }

  /** Whether a glance shows a story that has never been worked on. What else is true of it matters once it is due. */
  #onlyWaits(summary: IssueSummary): boolean {
    const listing = this.#listing;
    return (
      !listing.states.has(summary.number) &&
      summary.links.children.length === 0 &&
      [null, statusLabel('queued')].some((status) => showsStatus(summary, { status })) &&
      withAncestors(listing, summary.number).some(({ labels }) => labels.some(isStoryLabel))
    );
  }

  #isCurrent(story: number): boolean {
    const [summary, entry] = [this.#listing.summaries.get(story), this.#listing.control.index[story]];
    return summary !== undefined && entry !== undefined && isCurrent(this.#context, this.#listing, summary, entry);
  }

  /** The stories to which something has happened, the most pressing first. */
  #changed(): number[] {
    const { focus } = this.#options;
    const { control, summaries, commanded, others, dashboards } = this.#listing;
    const indexed = Object.entries(control.index);
    const storyOfPull = new Map(indexed.map(([story, { pull }]) => [pull, Number(story)]));
    // An outsider's command is never acknowledged, and must not have its story read on every sweep.
    const told = commanded.filter(({ number, at, edited }) => {
      const story = storyOfPull.get(number) ?? number;
      return edited || !this.#isCurrent(story) || at > (control.index[story]?.seen?.writtenAt ?? 0);
    });
    const changed = [...summaries.values()].filter((summary) => {
      const entry = control.index[summary.number];
      if (this.#onlyWaits(summary) && (!entry || entry.stage === 'new')) return false;
      if (entry?.shown === false && !this.#options.greets) return false;
      // What can change unseen waits for a sweep, or for its own event.
      if (focus !== undefined && entry?.seen === null && entry.pull === null && showsStatus(summary, entry))
        return entry.status === statusLabel('working');
      return !this.#isCurrent(summary.number);
    });
    const stale = changed.map(({ number }) => number);
    return [
      ...(focus === undefined ? [] : [focus]),
      ...Object.keys(control.slots)
        .map(Number)
        .filter((story) => !this.#isCurrent(story)),
      ...indexed.map(([story]) => Number(story)).filter((story) => !summaries.has(story)),
      ...others,
      ...stale.filter((story) => control.index[story]?.seen !== null),
      ...told.map(({ number }) => number),
      // These are read on every sweep, so they go last and in no fixed order, or they could crowd others out for ever.
      ...stale
        .map((story) => ({ story, lot: Math.random() }))
        .sort((a, b) => a.lot - b.lot)
        .map(({ story }) => story),
    ].filter((story) => !dashboards.some(({ number }) => number === story));
  }

  #starting(): number[] {
    return this.#allocateSlots().starting;
  }

  /** The front of the queue, where its display is missing or out of date, and stories that dependencies strand. */
  #forward(): number[] {
    const { waitReasons } = this.#allocateSlots();
    const { index } = this.#listing.control;
    return this.items
      .filter(({ story, block }, i) => {
        if (i >= FRONT && !needsPerson(block) && index[story]?.status !== statusLabel('needs-human')) return false;
        const entry = index[story];
        if (!entry?.shown) return this.#options.greets;
        return entry.hold !== waitKey(waitReasons.get(story)) || !this.#isCurrent(story);
      })
      .map(({ story }) => story);
  }

  /** Who would start if every slot that no worker has claimed were free. */
  #allocateSlots(): ReturnType<typeof allocateSlots> {
    const { control } = this.#listing;
    const busy = new Set([...this.loaded].flatMap(([story, { leased }]) => (leased ? story : [])));
    const slots = Object.fromEntries(Object.entries(control.slots).filter(([story]) => busy.has(Number(story))));
    const now = this.#context.github.now();
    const counted = withRecords(
      { ...control, slots, paused: this.#options.paused },
      recordsToCount(this.loaded.values(), now),
      now,
    );
    return allocateSlots(this.#context, counted, this, busy);
  }
}
