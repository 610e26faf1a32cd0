import { lookUp } from '../github/issues/links.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { desiredLabel } from '../reconcile/issue-changes.ts';
import { loadState, loadStory } from '../reconcile/load-story.ts';
import { layerOf } from '../story/finished-work.ts';
import { isStatusLabel, isStoryLabel } from '../story/labels.ts';
import { MAX_EPIC_DEPTH, referenceTo } from '../story/links.ts';
import { baseViewOf } from '../story/queue/base-health.ts';
import type { Control } from '../story/queue/control.ts';
import { blockOf, openBlockersOf, usableBlockers } from '../story/queue/order.ts';
import { stageOf, waitsForBlockers } from '../story/queue/stage.ts';
import { type IssueSummary, summarizeIssue } from '../story/queue/summary.ts';
import type { WaitReason } from '../story/queue/wait-reason.ts';
import type { Layer } from '../story/stack.ts';
import { inStackOrder } from '../story/stack.ts';
import type { StoryFacts } from '../story/status.ts';
import { computeStatus } from '../story/status.ts';

export interface Admission {
  /** What keeps a worker from the story. */
  waitReason?: WaitReason | undefined;
  /** The unmerged work to build on. Undefined while some of that is changing, or where it plays no part. */
  layers?: Layer[] | undefined;
}

/** Whether a queued story may be worked on. Anyone may start a worker, and the queue may have changed while it waited. */
export async function admit(context: RepoContext, facts: StoryFacts, control: Control): Promise<Admission> {
  const { backlog: config } = context.policy.config;
  if (control.paused && config.dashboard) return { waitReason: { kind: 'paused' } };
  const stage = stageOf(facts) ?? 'new';
  if (!(waitsForBlockers(stage) || facts.record?.stack) || facts.issue.source) return {};
  const summaries = new Map<number, IssueSummary>();
  const paused = new Set<number>();
  for (
    let next: StoryFacts | undefined = facts;
    next && summaries.size <= MAX_EPIC_DEPTH;
    next = await epicOf(context, next)
  ) {
    const { issue } = next;
    summaries.set(issue.number, summarizeIssue(issue, issue.comments.length, context.url));
    if (desiredLabel(next) === 'paused') paused.add(issue.number);
  }
  const found = await lookUp(
    context.github,
    [...summaries.values()].flatMap(({ mentioned }) => mentioned),
  );
  const resolutions = new Map([...found].map(([to, { resolution }]) => [to, resolution]));
  const { number, links } = facts.issue;
  const backlog = { summaries, resolutions };
  const stacks = config.stack_depth > 0 || facts.record?.stack !== undefined;
  const blockers = new Map<number, { layer: Layer; beneath: readonly Layer[] }>();
  for (const story of stacks ? openBlockersOf(backlog, number) : []) {
    const blocker = await loadStory(context, story);
    // Its issue is closed a moment after it is merged.
    if (blocker && computeStatus(blocker).kind === 'merged') resolutions.set(referenceTo(story), 'completed');
    const layer = blocker && layerOf(blocker, context.base.branch);
    if (layer?.story === story) blockers.set(story, { layer, beneath: blocker?.record?.stack ?? [] });
  }
  const on = usableBlockers(backlog, number, stage, {
    maxDepth: config.stack_depth,
    depthOf: (story) => blockers.get(story)?.layer.depth,
  });
  // Finding a cycle takes the whole backlog. A story in one waits here like any other.
  const block = blockOf(backlog, number, paused, () => false, on);
  if (block) return { waitReason: waitsForBlockers(stage) ? block : undefined };

  const named = [...links.blockers.map(({ to }) => to), ...(summaries.get(number)?.mentioned ?? [])];
  const chosen = on.flatMap((story) => blockers.get(story) ?? []);
  const beneath = chosen.flatMap((one) => one.beneath).map(({ link: _, ...layer }) => layer);
  const direct = chosen.map(
    ({ layer }): Layer => ({ ...layer, link: named.includes(referenceTo(layer.story)) ? 'named' : 'inherited' }),
  );
  const parked = stage === 'new' && on.length === 0 ? await parkedBeside(context, facts, control) : undefined;
  if (parked !== undefined) return { waitReason: { kind: 'red_base', story: parked } };
  return { layers: inStackOrder([...beneath, ...direct]) };
}

/** A story that was handed out with this one, and has since found that a gate fails on the base. */
async function parkedBeside(context: RepoContext, facts: StoryFacts, { slots }: Control): Promise<number | undefined> {
  if (baseViewOf(facts, computeStatus(facts))?.kind === 'exempt') return undefined;
  for (const [story, slot] of Object.entries(slots)) {
    if (Number(story) === facts.issue.number || slot.at !== slots[facts.issue.number]?.at) continue;
    const { record } = await loadState(context, Number(story));
    if (record?.obstacle?.kind === 'base' && record.obstacle.seenWith === context.policyVersion) return record.story;
  }
  return undefined;
}

/** A parent that has nothing to do with Ralph is no epic, and the queue does not know its blockers. */
async function epicOf(context: RepoContext, { issue }: StoryFacts): Promise<StoryFacts | undefined> {
  const parent = issue.links.parent === undefined ? undefined : await loadStory(context, issue.links.parent);
  const isEpic = parent?.issue.open && parent.issue.labels.some((label) => isStoryLabel(label) || isStatusLabel(label));
  return isEpic ? parent : undefined;
}
