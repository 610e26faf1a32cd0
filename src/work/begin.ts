import * as z from 'zod';
import { RECORD_VERSION, type StoryRecord } from '../backlog/record.ts';
import { branchName } from '../backlog/refs.ts';
import type { Standing, StoryFacts } from '../backlog/standing.ts';
import type { Settings } from '../config/settings.ts';
import { previousAttempt } from '../loop/feedback.ts';
import { iterationsDone, type Progress, startProgress } from '../loop/progress.ts';
import { parseJson } from '../loop/text.ts';
import { startLoop } from '../loop/turn.ts';
import type { Context } from '../route/context.ts';
import { readCheckpoint } from '../workspace/checkpoint.ts';
import type { Git } from '../workspace/git.ts';
import type { Remote } from '../workspace/remote.ts';
import type { StoryState } from './lease.ts';

/** How much of the story's own history the agent's `git log` shows after a change of runner. */
const MAX_DEPTH = 50;

type Queued = Extract<Standing, { kind: 'queued' }>;

/** The state that a worker starts from, with every commit it names fetched. */
export async function beginState(
  context: Context,
  { git, remote }: { git: Git; remote: Remote },
  { facts, queued, settings }: { facts: StoryFacts; queued: Queued; settings: Settings },
): Promise<StoryState> {
  const { overview } = context;
  const old = facts.record;
  const { id, by, at, hash } = queued.approval;
  const record: StoryRecord = {
    version: RECORD_VERSION,
    story: facts.issue.number,
    approval: { id, by, at, hash },
    preset: settings.preset,
    hatNames: Object.fromEntries(settings.rules.hats.map((hat) => [hat.key, hat.name])),
    branch: old?.branch ?? branchName(facts.issue.number, facts.issue.title),
    baseBranch: overview.defaultBranch,
    // The branch may have moved or gone while the story was parked. Pushing it afresh finds that out.
    published: queued.start === 'again' ? null : (old?.published ?? null),
    attempts: old && queued.start !== 'again' ? old.attempts + (queued.start === 'takeover' ? 1 : 0) : 1,
    lease: null,
    run: context.self.job?.run ?? null,
    obstacle: null,
    evidence: old?.evidence ?? null,
    progress: old
      ? carriedOver(old, facts, queued, settings)
      : startProgress(startLoop(settings.rules), overview.commit),
  };
  const { base, head, work, merging } = record.progress;
  if (old && head !== base) await remote.fetch([head], Math.min(iterationsDone(old.progress) + 2, MAX_DEPTH));
  // Two deep, so that the state commit arrives with its parent, the work in progress.
  await remote.fetch(facts.state === undefined ? [] : [facts.state], 2);
  await remote.fetch([overview.commit, base, head, work, ...(merging?.commits ?? [])]);
  if (facts.state === undefined) return { record, notes: {}, history: '' };
  const stored = await readCheckpoint(git, facts.state);
  const notes = z.record(z.string(), z.string()).safeParse(parseJson(stored.notes)).data ?? {};
  return { record, notes, history: stored.history };
}

function carriedOver(old: StoryRecord, facts: StoryFacts, queued: Queued, settings: Settings): Progress {
  const { loop, spend, timeline, passes } = old.progress;
  const sameText = old.approval.hash === queued.approval.hash;
  const interrupted = queued.start !== 'again' || old.obstacle !== null;
  const resumes = interrupted && old.preset === settings.preset && (sameText || !loop.ending);
  const told =
    loop.ending && loop.ending.outcome !== 'completed'
      ? [previousAttempt(loop.ending.outcome, loop.ending.reason)]
      : [];
  const next = resumes ? { ...loop, approval: sameText ? loop.approval : null } : startLoop(settings.rules, told);
  // With nothing of its own to keep, the story starts from the base as it is now.
  const merged = queued.start === 'again' && facts.pull?.state === 'merged';
  if (old.progress.work !== old.progress.base && !merged) return { ...old.progress, loop: next };
  return { ...startProgress(next, facts.policyCommit), spend, timeline, passes };
}
