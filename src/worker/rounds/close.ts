import { gatherEvidence } from '../../engine/evidence/gather.ts';
import { withTrials } from '../../engine/evidence/trials.ts';
import type { Job } from '../../engine/job.ts';
import type { Git } from '../../git/git.ts';
import { changesBetween } from '../../git/objects.ts';
import { type HistoryEntry, readHistory } from '../../loop/history.ts';
import type { Ending } from '../../loop/state.ts';
import { storyRules } from '../../reconcile/context.ts';
import { replyAbout } from '../../story/pull-request/review.ts';
import { planOf, type StoryRecord, type ThreadState } from '../../story/record/record.ts';
import { deservesRetry } from '../../story/record/rounds.ts';
import { firstLine } from '../../text/strings.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { StoryState } from '../lease.ts';
import { closePhase } from './plan.ts';

const ANSWER_KEPT = 1000;

/** Records how the current loop ended. With no `job`, as when every attempt was cut short, it has not completed. */
export async function closeRound(before: StoryState, ending: Ending, now: number, job?: Job): Promise<StoryState> {
  const { progress, rounds, reports, suspended, triesAgain } = before.record;
  const completed = ending.outcome === 'completed';
  const own = iterationsOf(before);
  const summary = firstLine((completed && own.findLast((entry) => entry.commit)?.payload) || ending.reason, 200);
  const state = withRecord(withProgress(before, { loop: { ...progress.loop, ending } }), {
    endedAt: now,
    triesAgain: suspended
      ? triesAgain
      : job !== undefined && deservesRetry(before.record, ending, storyRules(job.settings.config)),
    rounds: rounds.map((round) => (round === rounds.at(-1) ? { ...round, outcome: ending.outcome, summary } : round)),
  });
  if (reports) return closeReport(state, ending);
  const plan = planOf(state.record);
  if (job && plan?.outcome === null) return closePhase(job, state, plan, ending);
  if (!completed || !job) return state;
  const threads = await answerThreads(job.git, state);
  const done = withRecord(state, { evidence: null, proven: progress.head, threads });
  if (state.record.adopted || plan) return done;
  const tried = await withTrials(job, state.record.progress);
  const evidence = await gatherEvidence(job, tried, state.record.evidence);
  const judged = { text: state.record.approval.hash, base: state.record.baseBranch, config: job.settings.digest };
  return withRecord(done, { progress: tried, evidence: { ...evidence, judged } });
}

/** A report does not change where the work stands, so the loop that built it takes its place again. */
function closeReport(state: StoryState, ending: Ending): StoryState {
  const { suspended, progress, endedAt } = state.record;
  const finished = ending.outcome === 'completed';
  if (!finished && !suspended) return state;
  const reported = withRecord(state, { report: { text: ending.reason, finished, commit: progress.head, at: endedAt } });
  if (!suspended) return reported;
  const { loop, gates, ...current } = suspended;
  return withRecord(withProgress(reported, { loop, gates }), { ...current, suspended: null });
}

/** A thread is said to be addressed only if this round made a commit, and names the last that touched its file. */
async function answerThreads(git: Git, state: StoryState): Promise<StoryRecord['threads']> {
  const { threads, rounds } = state.record;
  if (threads.every((thread) => thread.answer)) return threads;
  const entries = iterationsOf(state);
  const commits = entries.flatMap((entry) => entry.commit ?? []);
  const touched = await Promise.all(
    commits.map(async (commit, i) =>
      // A commit is missing if a person rewrote the branch during the round.
      (await changesBetween(git, commits[i - 1] ?? rounds.at(-1)?.from ?? commit, commit).catch(() => [])).map(
        ({ path }) => path,
      ),
    ),
  );
  return threads.map((thread, i): ThreadState => {
    const reply = replyAbout(
      i + 1,
      entries.map((entry) => entry.payload),
    );
    const inFile = commits.findLast((_, index) => touched[index]?.includes(thread.path));
    const commit = reply?.fixed === undefined ? inFile : reply.fixed ? (inFile ?? commits.at(-1)) : undefined;
    return {
      ...thread,
      answer: thread.answer ?? { commit: commit ?? null, text: reply?.text.slice(0, ANSWER_KEPT) ?? '' },
    };
  });
}

function iterationsOf({ record, history }: StoryState): HistoryEntry[] {
  return readHistory(history).entries.filter((entry) => entry.number >= (record.rounds.at(-1)?.first ?? 1));
}
