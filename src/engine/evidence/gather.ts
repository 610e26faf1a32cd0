import { commandLine } from '../../loop/gates/command.ts';
import { takeLabelled } from '../../loop/handoff-text.ts';
import type { Progress } from '../../loop/progress.ts';
import { type Review, readReview } from '../../loop/verdicts.ts';
import { type Criterion, type Evidence, KEPT } from '../../story/record/evidence.ts';
import { errorMessage, onOneLine, trimMiddle } from '../../text/strings.ts';
import type { Job, JobSpec } from '../job.ts';
import { runDemo } from './demo.ts';
import { findWarnings } from './find-warnings.ts';
import { prove, untried } from './red-green.ts';
import { currentTrials } from './trials.ts';

/**
 * Examines a completed loop's work. It leaves the working copy holding that work, and never throws: what could not be
 * found out is recorded as such. `known` is the story's evidence from an earlier loop, which saves repeating a proof
 * and keeps what was said of the earlier commits.
 */
export async function gatherEvidence(
  job: Job,
  progress: Progress,
  known?: Evidence | null,
): Promise<Omit<Evidence, 'judged'>> {
  const { review, reviewed } = await finalReview(job, progress);
  const earlier = known && (await isPartOfWork(job, progress, known.commit)) ? known : undefined;
  const criteria = job.task.criteria.map((text, i) => judged(line(text), i + 1, review, earlier));
  const unjudged = criteria.filter(({ verdict }) => verdict?.word !== 'met').map(({ text }) => text);
  const trials = await currentTrials(job.git, progress).catch(() => undefined);
  return {
    commit: progress.head,
    accounts: accountsWith(job, earlier, progress.head, review.account),
    template: job.task.conventions?.template || undefined,
    reviewed,
    criteria: criteria.slice(0, KEPT.criteria),
    criteriaCount: criteria.length,
    commands: Object.fromEntries(job.gates.gates.map((gate) => [gate.name, line(commandLine(gate))])),
    ...(await measure(job, progress, unjudged, known)),
    oldTests: trials?.oldTests ?? null,
    mutation: trials?.mutation ?? null,
    demo: await runDemo(job, progress, known?.demo).catch(() => null),
    screenshots: progress.observed.screenshots,
  };
}

/** The approval of the files that ship or, with none, the words that the loop ended on. */
export async function finalReview(
  { git, task }: JobSpec,
  { loop, head }: Progress,
): Promise<{ review: Review; reviewed: boolean }> {
  const { approval, ending } = loop;
  const reviewed = approval !== null && approval.tree === (await git.treeOf(head).catch(() => undefined));
  return { review: readReview((reviewed ? approval.payload : ending?.reason) ?? '', task.criteria), reviewed };
}

async function measure(
  job: Job,
  progress: Progress,
  unjudged: readonly string[],
  known?: Evidence | null,
): Promise<Pick<Evidence, 'diff' | 'proof'>> {
  let diff: Evidence['diff'] = null;
  try {
    const { warnings, changes, addedInline } = await findWarnings(job, job.gates.gates, progress, unjudged);
    const size = await job.git.text(['diff-tree', '-r', '--shortstat', '-M', progress.base, progress.head]);
    const counted = (sign: RegExp): number => Number(sign.exec(size)?.[1] ?? 0);
    diff = {
      files: changes.length,
      lines: { added: counted(/(\d+) \S+\(\+\)/), removed: counted(/(\d+) \S+\(-\)/) },
      warnings,
    };
    const proof = await prove(job, progress, changes, known?.proof);
    return { diff, proof: proof.outcome === 'no_tests' && addedInline ? untried('inline_tests') : proof };
  } catch (error) {
    const cause = job.secrets.redact(errorMessage(error));
    return { diff, proof: untried('error', trimMiddle(cause, KEPT.output)) };
  }
}

/** False for a commit of an earlier pull request, which has been merged or left behind. */
async function isPartOfWork({ git }: Job, { base, head }: Progress, commit: string): Promise<boolean> {
  return (await git.attempt(['rev-list', `${base}..${head}`])).stdout.includes(commit);
}

/** A repair, or a loop that changed nothing, leaves the change what it was. */
function accountsWith(
  { task }: Job,
  earlier: Evidence | undefined,
  commit: string,
  said: string,
): Evidence['accounts'] {
  const text = takeLabelled(takeLabelled(said, 'title').rest, 'lasting rule').rest;
  const stands = earlier?.accounts.length && (text === '' || task.isRepair || earlier.commit === commit);
  if (stands) return earlier.accounts;
  return text === '' ? [] : [{ commit, text: trimMiddle(text, KEPT.account) }];
}

function judged(text: string, number: number, review: Review, earlier: Evidence | undefined): Criterion {
  const verdict = review.verdicts.get(number);
  if (verdict) return { text, verdict: { ...verdict, evidence: line(verdict.evidence) }, from: null };
  const old = earlier?.criteria.find((criterion) => criterion.text === text);
  return earlier && old?.verdict ? { ...old, from: old.from ?? earlier.commit } : { text, verdict: null, from: null };
}

function line(text: string): string {
  return onOneLine(text, KEPT.line);
}
