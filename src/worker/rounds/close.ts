import { instructionFileIn } from '../../config/detect/conventions.ts';
import { gatherEvidence } from '../../engine/evidence/gather.ts';
import { withTrials } from '../../engine/evidence/trials.ts';
import type { Job } from '../../engine/job.ts';
import type { Git } from '../../git/git.ts';
import { changesBetween } from '../../git/objects.ts';
import { projectFiles } from '../../git/project-files.ts';
import { writes } from '../../loop/advance.ts';
import { takeLabelled } from '../../loop/handoff-text.ts';
import { type HistoryEntry, readHistory } from '../../loop/history.ts';
import { hatByKey } from '../../loop/rules.ts';
import type { Ending } from '../../loop/state.ts';
import { storyRules } from '../../reconcile/context.ts';
import { lastingRuleBrief } from '../../report/prompts/briefs.ts';
import { ANSWER_PRESET } from '../../story/commands/wording.ts';
import { replyAbout } from '../../story/pull-request/review.ts';
import type { PutAside } from '../../story/record/record.ts';
import { isAsFinished, isPlainUpdate, planOf, type StoryRecord, type ThreadState } from '../../story/record/record.ts';
import { deservesRetry } from '../../story/record/rounds.ts';
import { firstLine, trimMiddle } from '../../text/strings.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';
import { INSTRUCTIONS_KEPT } from '../publish.ts';
import { closePhase } from './plan.ts';
import { titleAfter } from './title.ts';

const ANSWER_KEPT = 4000;
const ANSWERS_KEPT = 3;
const RULES_KEPT = 3;

/** Records how the current loop ended. With no `job`, as when every attempt was cut short, it has not completed. */
export async function closeRound(
  worker: WorkerContext,
  before: StoryState,
  ending: Ending,
  job?: Job,
): Promise<StoryState> {
  const { progress, rounds, reports, suspended, triesAgain } = before.record;
  const completed = ending.outcome === 'completed';
  const own = iterationsOf(before);
  const summary = firstLine((completed && own.findLast((entry) => entry.commit)?.summary) || ending.reason, 200);
  const state = withRecord(withProgress(before, { loop: { ...progress.loop, ending } }), {
    endedAt: worker.context.github.now(),
    triesAgain: suspended
      ? triesAgain
      : job !== undefined && deservesRetry(before.record, ending, storyRules(job.settings.config)),
    rounds: rounds.map((round) => (round === rounds.at(-1) ? { ...round, outcome: ending.outcome, summary } : round)),
  });
  if (reports) return closeReport(state, ending);
  if (!job) return state;
  // The change is what it was, and so is all that was found of it.
  if (completed && isPlainUpdate(state.record) && !planOf(state.record))
    return withRecord(state, { proven: progress.head });
  const titled = withRecord(state, { title: await titleAfter(worker.watcher.facts, job, state.record, own) });
  const plan = planOf(state.record);
  if (plan?.outcome === null) return closePhase(job, titled, plan, ending);
  if (ending.outcome === 'blocked' && isAsFinished(state.record))
    return withRecord(asItWas(withAnswer(titled, 'unchanged', ending.reason)), {
      unmetRequest: true,
      threads: state.record.threads.filter(({ answer }) => answer),
    });
  return completed ? closeCompleted(worker, job, titled) : titled;
}

async function closeCompleted(worker: WorkerContext, job: Job, before: StoryState): Promise<StoryState> {
  const { progress, rounds, instructions, fulfilled = [], adopted, previous, endedAt } = before.record;
  const { rules } = job.settings;
  const own = iterationsOf(before);
  const built = own.findLast(({ hat, topic }) => topic !== null && writes(hatByKey(rules, hat), rules))?.payload ?? '';
  const threads = await answerThreads(job.git, before);
  const state = withRecord(before, {
    threads,
    unmetRequest: undefined,
    proposal: (await proposalIn(worker, before.record, own, endedAt)) ?? before.record.proposal,
  });
  const isUnchanged = progress.head === rounds.at(-1)?.from;
  const wasAsked = instructions.length > (previous?.instructions.length ?? 0) || adopted;
  const answered = isUnchanged && wasAsked && !planOf(state.record) ? withAnswer(state, 'unchanged', built) : state;
  if (isAsFinished(state.record)) return asItWas(answered);

  const done = withRecord(answered, {
    evidence: null,
    proven: progress.head,
    previous: undefined,
    ...(progress.head !== state.record.proven && { changedAt: endedAt }),
  });
  if (planOf(state.record)) return done;
  const settled = withRecord(done, {
    instructions: [],
    fulfilled: [...fulfilled, ...instructions].slice(-INSTRUCTIONS_KEPT),
  });
  if (adopted) return settled;
  const tried = await withTrials(job, progress);
  const evidence = await gatherEvidence(job, tried, state.record.evidence);
  const judged = { text: state.record.approval.hash, base: state.record.baseBranch, config: job.settings.digest };
  const handOff = job.task.isRepair ? state.record.handOff : trimMiddle(built, ANSWER_KEPT);
  return withRecord(settled, { progress: tried, evidence: { ...evidence, judged }, handOff });
}

/** A report or an answer does not change where the work stands, so the loop that built it takes its place again. */
function closeReport(state: StoryState, ending: Ending): StoryState {
  const { suspended, progress, endedAt, preset } = state.record;
  const finished = ending.outcome === 'completed';
  if (!finished && !suspended) return state;
  const isAnswer = finished || ending.outcome === 'needs_input';
  const reported =
    preset === ANSWER_PRESET
      ? withAnswer(state, isAnswer ? 'answer' : 'failed', ending.reason)
      : withRecord(state, { report: { text: ending.reason, finished, commit: progress.head, at: endedAt } });
  return suspended ? withRecord(restored(reported, suspended), { suspended: null }) : reported;
}

/** After a request that changed nothing. */
function asItWas(state: StoryState): StoryState {
  const { previous } = state.record;
  return previous ? withRecord(restored(state, previous), { previous: undefined, triesAgain: false }) : state;
}

function restored(state: StoryState, { loop, gates, ...current }: PutAside): StoryState {
  return withRecord(withProgress(state, { loop, gates }), current);
}

/** Keeps the agent's words, to be posted where the round was asked for. */
function withAnswer(state: StoryState, kind: 'answer' | 'unchanged' | 'failed', text: string): StoryState {
  const { origin = { source: 'pull', id: 0, thread: null }, answers = [], endedAt } = state.record;
  const said = text.replace(/^\W*left undone:\W*(nothing|none)\W*$/im, '').trim();
  return withRecord(state, {
    answers: [...answers, { to: origin, kind, text: said, at: endedAt }].slice(-ANSWERS_KEPT),
  });
}

async function proposalIn(
  { spec, context }: WorkerContext,
  { brief }: StoryRecord,
  entries: readonly HistoryEntry[],
  at: number,
): Promise<StoryRecord['proposal']> {
  const said = entries
    .map(({ payload }) => takeLabelled(payload, 'lasting rule').values)
    .find((values) => values.length > 0);
  const file = said && instructionFileIn(await projectFiles(spec.git, context.overview.commit));
  // Only a writer's review has the hats asked for one.
  if (!said || !file || !brief.includes(lastingRuleBrief(file))) return undefined;
  return { file, rules: said.slice(0, RULES_KEPT).map((rule) => firstLine(rule, 300)), at };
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
    const likeliest = reply?.fixed ? (inFile ?? commits.at(-1)) : inFile;
    const commit = reply?.fixed === false ? undefined : likeliest;
    return {
      ...thread,
      answer: thread.answer ?? { commit: commit ?? null, text: trimMiddle(reply?.text ?? '', ANSWER_KEPT) },
    };
  });
}

function iterationsOf({ record, history }: StoryState): HistoryEntry[] {
  return readHistory(history).entries.filter((entry) => entry.number >= (record.rounds.at(-1)?.first ?? 1));
}
