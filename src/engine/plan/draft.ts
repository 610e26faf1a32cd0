import type { Progress } from '../../loop/progress.ts';
import { documentOf } from '../../story/plan/files.ts';
import { PHASES, type PhaseDocument, type Plan } from '../../story/plan/machine.ts';
import { sha256 } from '../../text/hash.ts';
import { firstLine } from '../../text/strings.ts';
import { type GateRun, GateRunner } from '../../workspace/gates/runner.ts';
import { commitWork } from '../commits.ts';
import type { Job, JobSpec } from '../job.ts';
import { readPhase } from './files.ts';

// Writing one phase of a plan, on a runner or on a person's machine.

const GATE = 'plan';

export type Reader = Pick<JobSpec, 'git' | 'secrets'>;

/** One phase as a commit or tree has it, or what keeps it from being shown. */
export async function readOwnPhase(
  { git, secrets }: Reader,
  commit: string,
  plan: Plan,
): Promise<ReturnType<typeof documentOf>> {
  const files = await readPhase(git, commit, plan);
  if ('problem' in files) return files;
  return documentOf(
    plan,
    files.map(({ path, text }) => ({ path, text: secrets.redact(text) })),
  );
}

/**
 * What is put up for approval. Files that were approved earlier and have been changed since are part of it, so that no
 * text reaches a builder unseen.
 */
export async function readPhaseDocument(
  reader: Reader,
  commit: string,
  plan: Plan,
): Promise<PhaseDocument | { problem: string }> {
  const own = await readOwnPhase(reader, commit, plan);
  if ('problem' in own) return own;
  const earlier = await Promise.all(
    PHASES.slice(0, PHASES.indexOf(plan.phase)).map(async (phase) => {
      const found = await readOwnPhase(reader, commit, { ...plan, phase });
      return 'problem' in found ? [{ path: `${plan.folder}/${phase}`, text: found.problem, whole: true }] : found.files;
    }),
  );
  const digests = [...earlier, own.files].map((files) => sha256(JSON.stringify(files)));
  const changed = earlier.filter((_, i) => digests[i] !== plan.accepted[i]);
  return { ...own, commit, digests, files: [...own.files, ...changed.flat()] };
}

/** The job with the one gate that a phase has. The project's own have no code to judge, and nothing is installed. */
export function forPhase(job: Job, plan: Plan): Job {
  return { ...job, gates: new PhaseGate(job, plan) };
}

class PhaseGate extends GateRunner {
  constructor(
    private readonly job: Job,
    private readonly plan: Plan,
  ) {
    super({ gates: [], setup: undefined, installedAt: undefined }, { ...job, checkedOut: undefined }, job.observe);
  }

  override async check(tree: string, passes: readonly string[]): Promise<GateRun> {
    const draft = await readOwnPhase(this.job, tree, this.plan);
    const output = 'problem' in draft ? draft.problem : '';
    const result = { name: GATE, status: output ? 'failed' : 'passed', seconds: 0 } as const;
    this.job.observe({ type: 'gate.ended', ...result, output });
    const failures = output ? [{ name: GATE, command: `(Ralph reads the ${this.plan.phase})`, output }] : [];
    return { results: [result], failures, rewrites: [], passes: [...passes] };
  }
}

export function commitSubject({ phase }: Plan, title: string): string {
  return firstLine(`Write the ${phase} for: ${title}`, 72);
}

/** Questions are a part of planning. A hat that asks one has finished, as long as it leaves a draft to go with it. */
export async function finishOnQuestion(job: JobSpec, progress: Progress, plan: Plan): Promise<Progress> {
  const { ending, steering } = progress.loop;
  if (ending?.outcome !== 'needs_input' || steering.length > 0 || progress.merging) return progress;
  const tree = await job.git.treeOf(progress.work);
  if ('problem' in (await readOwnPhase(job, tree, plan))) return progress;
  const committed = await commitWork(job, progress, tree, commitSubject(plan, job.task.title));
  return { ...committed, loop: { ...progress.loop, ending: { ...ending, outcome: 'completed' } } };
}
