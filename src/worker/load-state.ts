import * as z from 'zod';
import type { Settings } from '../config/settings.ts';
import { readCheckpoint } from '../git/checkpoint.ts';
import { iterationsDone, startProgress } from '../loop/progress.ts';
import { startLoop } from '../loop/turn.ts';
import type { RepoContext } from '../reconcile/context.ts';
import { EMPTY_INBOX } from '../story/commands/inbox.ts';
import type { Issue } from '../story/issue.ts';
import { RECORD_VERSION, recordSchema, type StoryRecord } from '../story/record/record.ts';
import { branchName, stateRef } from '../story/refs.ts';
import type { Queued } from '../story/status.ts';
import { parseJson } from '../text/strings.ts';
import type { WorkerContext } from './context.ts';
import type { StoryState } from './lease.ts';

/** How much of the story's own history the agent's `git log` shows after a change of runner. */
const MAX_DEPTH = 50;

/** The story's state as it was left, or a blank one, with every commit that it names fetched. */
export async function fetchState({ context, remote, facts, spec }: WorkerContext, queued: Queued): Promise<StoryState> {
  const { git, settings, secrets } = spec;
  const title = secrets.redact(facts.issue.title);
  const found = facts.record ?? blankRecord(context, facts.issue, title, settings);
  const record: StoryRecord = {
    ...found,
    approval: { by: queued.approval.by, hash: queued.approval.hash },
    inbox: queued.inbox,
    maskedTitle: title === facts.issue.title ? null : title,
    hatNames: { ...found.hatNames, ...Object.fromEntries(settings.rules.hats.map((hat) => [hat.key, hat.name])) },
    baseBranch: facts.pull?.state === 'open' ? facts.pull.baseBranch : found.baseBranch,
    attempts: found.attempts + (found.lease ? 1 : 0),
    run: context.self.job?.run ?? null,
    obstacle: null,
  };
  const { base, head, work, merging } = record.progress;
  if (head !== base) await remote.fetch([head], Math.min(iterationsDone(record.progress) + 2, MAX_DEPTH));
  // Two deep, so that the state commit arrives with its parent, the work in progress.
  await remote.fetch(facts.state === undefined ? [] : [facts.state], 2);
  await remote.fetch([context.overview.commit, context.base.commit, base, head, work, ...(merging?.commits ?? [])]);
  if (facts.state === undefined) return { record, notes: {}, history: '' };
  const stored = await readCheckpoint(git, facts.state);
  const notes = z.record(z.string(), z.string()).safeParse(parseJson(stored.notes || '{}')).data;
  if (!notes)
    throw new Error(
      `${stateRef(record.story)} was left untouched, because its notes are damaged. Delete that ref to start the story over.`,
    );
  return { record, notes, history: stored.history };
}

/** A story with no loop yet, which is as if one had just completed with nothing to do. */
function blankRecord({ base }: RepoContext, issue: Issue, title: string, settings: Settings): StoryRecord {
  const loop = { ...startLoop(settings.rules), ending: { outcome: 'completed', reason: '' } } as const;
  return recordSchema.parse({
    version: RECORD_VERSION,
    story: issue.number,
    adopted: issue.source !== undefined,
    ...(issue.source?.fork && { fork: true }),
    approval: { by: '', hash: '' },
    inbox: EMPTY_INBOX,
    instructions: [],
    preset: settings.preset,
    reports: false,
    brief: '',
    endedAt: 0,
    evidence: null,
    hatNames: {},
    branch: issue.source?.branch ?? branchName(issue.number, title),
    baseBranch: base.branch,
    published: null,
    proven: null,
    attempts: 1,
    repairs: 0,
    baseWaived: false,
    lease: null,
    run: null,
    obstacle: null,
    rounds: [],
    threads: [],
    report: null,
    suspended: null,
    today: { day: '', costUsd: 0 },
    progress: startProgress(loop, base.commit),
  });
}
