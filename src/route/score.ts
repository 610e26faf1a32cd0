import { iterationsDone } from '../loop/progress.ts';
import type { Score, Scores } from '../story/queue/scores.ts';
import { recentScores } from '../story/queue/scores.ts';
import { planOf, type StoryRecord } from '../story/record/record.ts';
import { computeStatus, currentPull, type StoryFacts, type StoryStatus } from '../story/status.ts';

/** The scores, with these stories' as they are now. */
export function withScores(scores: Scores, stories: readonly StoryFacts[], now: number): Scores {
  const scored = stories.flatMap((facts) => {
    const score = scoreOf(facts, scores[facts.issue.number]);
    return score ? [[facts.issue.number, score] as const] : [];
  });
  return recentScores({ ...scores, ...Object.fromEntries(scored) }, now);
}

/** Only a story that an agent has worked on, towards a pull request of its own, has one. */
function scoreOf(facts: StoryFacts, before: Score | undefined): Score | undefined {
  const { record, authority, issue, now } = facts;
  const preset = record?.rounds.find(({ kind }) => kind === 'build')?.preset ?? before?.preset;
  if (!record || facts.leased || record.adopted || planOf(record) || !preset || iterationsDone(record.progress) === 0)
    return undefined;
  const status = computeStatus(facts);
  const pull = currentPull(facts);
  const { costUsd, unpriced } = record.progress.spend;
  const isMerged = status.kind === 'merged';
  const isGreen =
    status.kind === 'in_review' && (status.readiness.kind === 'green' || status.readiness.kind === 'stacked');
  const readyAt = isMerged ? (pull?.readyAt ?? pull?.closedAt) : isGreen && now;
  const askedAt =
    authority.kind === 'approved' ? (authority.approval.label?.at ?? authority.approval.at) : issue.labelEvents[0]?.at;
  const readySeconds =
    before?.readySeconds ?? (readyAt && askedAt ? Math.max(0, Math.round((readyAt - askedAt) / 1000)) : undefined);
  return {
    at: pull?.closedAt ?? record.endedAt,
    backend: record.backend ?? 'unknown',
    preset,
    end: endOf(status, record),
    usd: unpriced > 0 ? null : Math.round(costUsd * 100) / 100,
    ...(readySeconds !== undefined && { readySeconds }),
    ...(isMerged && { pull: pull?.number, commit: pull?.mergeCommit?.slice(0, 12) }),
    ...(before?.reverted && { reverted: true }),
  };
}

function endOf(status: StoryStatus, { touched, published }: StoryRecord): Score['end'] {
  if (status.kind === 'merged') return !touched && status.pull.head === published ? 'untouched' : 'merged';
  return status.kind === 'withdrawn' || status.kind === 'declined' ? 'closed' : 'open';
}
