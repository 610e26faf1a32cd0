import { instructionFileIn } from '../../config/detect/conventions.ts';
import { projectFiles } from '../../git/project-files.ts';
import { readJobLog } from '../../github/pulls/failures.ts';
import { failuresBrief, lastingRuleBrief, threadsBrief, titleBrief, updateBrief } from '../../report/prompts/briefs.ts';
import type { WorkRequest } from '../../story/commands/inbox.ts';
import type { Failure } from '../../story/pull-request/ci.ts';
import { failingStep } from '../../story/pull-request/job-log.ts';
import { isAnswered, openThreads } from '../../story/pull-request/review.ts';
import { checksTitle, retitled, usualTypeOf } from '../../story/pull-request/title.ts';
import type { Round, StoryRecord } from '../../story/record/record.ts';
import type { StoryFacts } from '../../story/status.ts';
import { heardIn, readinessOf } from '../../story/status.ts';
import { conventional, isConventional } from '../../text/conventional.ts';
import { Excerpt } from '../../workspace/gates/excerpt.ts';
import type { WorkerContext } from '../context.ts';

const FAILURES_READ = 5;
export const REPAIR_REQUESTS: readonly WorkRequest['kind'][] = ['repair', 'update', 'threads', 'fix'];

interface RepairWork {
  kind: Round['kind'];
  about: string;
  brief: string;
  threads: StoryRecord['threads'];
  merges: boolean;
}

/** What is wrong with the pull request, as far as these requests cover it. Undefined when nothing is. */
export async function findRepairWork(
  worker: WorkerContext,
  record: StoryRecord,
  taken: readonly WorkRequest[],
): Promise<RepairWork | undefined> {
  const { facts } = worker;
  const { pull } = facts;
  const wants = (...kinds: WorkRequest['kind'][]): boolean => taken.some(({ kind }) => kinds.includes(kind));
  const unanswered = record.threads.some((thread) => !thread.answer);
  if (pull?.state !== 'open' || !(unanswered || wants(...REPAIR_REQUESTS, 'retry'))) return undefined;
  const readiness = wants('repair') ? readinessOf(facts, record, pull) : undefined;
  const all = wants('fix', 'retry') && facts.ci?.verdict.kind === 'red' ? facts.ci.verdict.checks : [];
  const failures = (readiness?.kind === 'repair' ? readiness.checks : all).slice(0, FAILURES_READ);
  const open = unanswered || wants('fix', 'threads') ? openThreads(pull, heardIn(facts)) : [];
  const threads = wants('fix') ? open : open.filter((thread) => !isAnswered(thread));
  const merges = wants('update') || pull.merging.conflicted;
  const botObjects = pull.reviews.some(
    ({ verdict, at }) => verdict === 'changes_requested' && taken.some((request) => request.byBot && request.at === at),
  );
  const reviewed = botObjects || taken.some(({ kind, text }) => kind === 'threads' && text !== '');
  if (failures.length === 0 && threads.length === 0 && !merges && !reviewed) return undefined;
  const byWriter = taken.some(
    ({ kind, byBot }) => (kind === 'threads' && !byBot) || (kind === 'fix' && threads.length > 0),
  );
  const ruleFile = byWriter
    ? instructionFileIn(await projectFiles(worker.spec.git, worker.context.overview.commit))
    : undefined;
  const briefs = [
    merges && updateBrief(pull.baseBranch),
    failures.length > 0 && (await describeFailures(worker, facts, failures)),
    failures.some(checksTitle) && titleBrief(pull.title ?? ''),
    threads.length > 0 && threadsBrief(threads),
    botObjects &&
      '## Now: answer the review\n\nA review bot asks for changes, in the discussion above. Make those that are right.',
    ruleFile !== undefined && lastingRuleBrief(ruleFile),
  ];
  const reasons = {
    fix: wants('fix', 'retry'),
    threads: wants('threads') || threads.length > 0,
    repair: wants('repair'),
  };
  return {
    kind: (['fix', 'threads', 'repair'] as const).find((kind) => reasons[kind]) ?? 'update',
    about: failures
      .map(({ name }) => name)
      .join(', ')
      .slice(0, 200),
    brief: briefs.filter(Boolean).join('\n\n'),
    threads: threads.map(({ id, path }) => ({ comment: id, path, answer: null })),
    merges,
  };
}

/** The record with a title that has a type, when that may be all that CI asks for. Else undefined: an agent reads the log. */
export function retitledForCi(
  { facts, context }: WorkerContext,
  record: StoryRecord,
  { kind, brief }: RepairWork,
): Partial<StoryRecord> | undefined {
  const { pull, issue, ci } = facts;
  const failures = ci?.verdict.kind === 'red' ? ci.verdict.checks : [];
  const title = pull?.title ?? '';
  const wantsType = /conventional|semantic|commitlint|release type|\bfeat\b/i.test(brief) && !isConventional(title);
  if (kind !== 'repair' || failures.length === 0 || !failures.every(checksTitle) || !wantsType) return undefined;
  const text = conventional(title, usualTypeOf(issue, record));
  return { title: retitled(record, issue, text, failures), repairs: record.repairs + 1, endedAt: context.github.now() };
}

async function describeFailures(
  { context, spec }: WorkerContext,
  { ci }: StoryFacts,
  failures: readonly Failure[],
): Promise<string> {
  const { secrets } = spec;
  const details = failures.map(async (failure) => {
    const { check, run } = failure;
    const excerpt = new Excerpt();
    const log = run && check?.id ? await readJobLog(context.github, check.id) : undefined;
    for (const line of failingStep(secrets.redact(log ?? ''))) excerpt.add(line);
    return { failure, annotations: ci?.annotations[check?.id ?? 0] ?? [], log: excerpt.toString() };
  });
  return secrets.redact(failuresBrief(await Promise.all(details)));
}
