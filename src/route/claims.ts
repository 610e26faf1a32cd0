import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Claim, type Control, EMPTY_CONTROL, pruned, readControl, type Slot } from '../backlog/control.ts';
import { CONTROL_REF } from '../backlog/refs.ts';
import { type StoryFacts, standingOf } from '../backlog/standing.ts';
import { ConfigError } from '../config/problem.ts';
import { isRunActive } from '../github/runs.ts';
import { advanceRef, readFileAt, readRef } from '../github/state-refs.ts';
import type { Context } from './context.ts';
import { readState } from './gather.ts';
import { mayBeAlive } from './liveness.ts';

const CONTROL_FILE = 'control.json';
const TRIES = 10;
/** Posting a comment takes seconds. A claim older than this was not acted on. */
const CLAIM_LAPSES_MS = 2 * 60_000;
/** A notice that is still missing after this many tries has been deleted on purpose. */
const NOTICE_TRIES = 2;

/** A comment that is missing from an issue. */
export interface Want {
  story: number;
  kind: 'status' | 'notice';
  key: string;
}

export interface Granted {
  comments: Want[];
  /** The stories to start workers for. */
  workers: number[];
}

/** Claims comments and worker slots in the control ref, so that of two routers only one acts on each. */
export async function claim(context: Context, wants: Want[], candidates: readonly StoryFacts[]): Promise<Granted> {
  const { github } = context;
  const queued = candidates.some((facts) => standingOf(facts).kind === 'queued');
  if (wants.length === 0 && !queued) return { comments: [], workers: [] };

  for (let tried = 1; tried <= TRIES; tried++) {
    const parent = await readRef(github, CONTROL_REF);
    const control = await loadControl(context, parent);
    const { claims, comments } = await claimComments(context, control, wants);
    const { slots, workers } = queued
      ? await claimSlots(context, control, candidates)
      : { slots: control.slots, workers: [] };
    if (comments.length === 0 && workers.every((story) => slots[story] === control.slots[story]))
      return { comments, workers };

    const content = JSON.stringify(pruned({ ...control, claims, slots }, github.now()));
    const change = { ref: CONTROL_REF, parent, path: CONTROL_FILE, content, message: `Claim ${randomUUID()}` };
    if (await advanceRef(github, change)) return { comments, workers };
    await sleep(Math.random() * 200 * tried);
  }
  throw new Error(`Other runs kept moving ${CONTROL_REF}. The next sweep will try again.`);
}

async function loadControl({ github }: Context, commit: string | undefined): Promise<Control> {
  if (commit === undefined) return EMPTY_CONTROL;
  const stored = readControl(await readFileAt(github, commit, CONTROL_FILE));
  if (stored.kind === 'readable') return stored.value;
  if (stored.newer) throw new Error(`${CONTROL_REF} was left untouched, because ${stored.why}. Use a newer Ralph.`);
  return EMPTY_CONTROL;
}

async function claimComments(
  context: Context,
  control: Control,
  wants: Want[],
): Promise<{ claims: Control['claims']; comments: Want[] }> {
  const now = context.github.now();
  const claims = { ...control.claims };
  const comments: Want[] = [];
  for (const want of wants) {
    const name = `${want.story}/${want.kind}`;
    const earlier: Claim | undefined = claims[name]?.key === want.key ? claims[name] : undefined;
    if (earlier && want.kind === 'notice' && earlier.tries >= NOTICE_TRIES) continue;
    if (earlier && now - earlier.at < CLAIM_LAPSES_MS && (await mayBeAlive(context, earlier.by))) continue;
    claims[name] = { key: want.key, by: context.self, at: now, tries: (earlier?.tries ?? 0) + 1 };
    comments.push(want);
  }
  return { claims, comments };
}

async function claimSlots(
  context: Context,
  control: Control,
  stories: readonly StoryFacts[],
): Promise<{ slots: Control['slots']; workers: number[] }> {
  const { policy, github } = context;
  const run = context.self.job?.run ?? null;
  const slots: Record<string, Slot> = {};
  const busy = new Set(stories.filter((facts) => facts.leased).map((facts) => facts.issue.number));
  for (const [name, slot] of Object.entries(control.slots)) {
    const story = Number(name);
    const { state, leased } =
      stories.find((facts) => facts.issue.number === story) ?? (await readState(context, story));
    const unclaimed = (state ?? null) === slot.state;
    const awaited = unclaimed && slot.run !== null && slot.run !== run && (await isRunActive(github, slot.run));
    if (leased || awaited) busy.add(story);
    if (leased || awaited || (unclaimed && slot.run === run)) slots[name] = slot;
  }
  const free = policy instanceof ConfigError ? 0 : Math.max(0, policy.config.backlog.max_parallel - busy.size);
  const starting = stories
    .filter((facts) => standingOf(facts).kind === 'queued' && !busy.has(facts.issue.number))
    .slice(0, free);
  for (const { issue, state } of starting) slots[issue.number] ??= { run, at: github.now(), state: state ?? null };
  return { slots, workers: starting.map((facts) => facts.issue.number) };
}
