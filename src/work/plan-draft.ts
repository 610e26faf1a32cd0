import type { Draft, Plan } from '../backlog/plan.ts';
import { draftOf } from '../backlog/plan-files.ts';
import type { Progress } from '../loop/progress.ts';
import { firstLine } from '../loop/text.ts';
import { type GateRun, GateRunner } from '../workspace/gates.ts';
import { treeOf } from '../workspace/objects.ts';
import { readPhase } from '../workspace/plan-files.ts';
import type { Assignment, Job } from './job.ts';
import { commitWork } from './settle.ts';

// Writing one phase of a plan, on a runner or on a person's machine.

const GATE = 'plan';

/** The phase as a commit or tree has it, or what keeps it from being shown. */
export async function readDraft(
  { git, secrets }: Pick<Assignment, 'git' | 'secrets'>,
  commit: string,
  plan: Plan,
): Promise<Draft | { problem: string }> {
  const files = await readPhase(git, commit, plan);
  if ('problem' in files) return files;
  const draft = draftOf(
    plan,
    files.map(({ path, text }) => ({ path, text: secrets.redact(text) })),
  );
  return 'problem' in draft ? draft : { ...draft, commit };
}

/** The job with the one gate that a phase has. The project's own have no code to judge, and nothing is installed. */
export function forPhase(job: Job, plan: Plan): Job {
  return { ...job, gates: new PhaseGate(job, plan) };
}

class PhaseGate extends GateRunner {
  readonly #job: Job;
  readonly #plan: Plan;

  constructor(job: Job, plan: Plan) {
    super({ gates: [], setup: undefined, installedAt: undefined }, { ...job, checkedOut: undefined }, job.observe);
    this.#job = job;
    this.#plan = plan;
  }

  override async check(tree: string, passes: readonly string[]): Promise<GateRun> {
    const draft = await readDraft(this.#job, tree, this.#plan);
    const output = 'problem' in draft ? draft.problem : '';
    const result = { name: GATE, status: output ? 'failed' : 'passed', seconds: 0 } as const;
    this.#job.observe({ type: 'gate.ended', ...result, output });
    const failure = output ? { name: GATE, command: `(Ralph reads the ${this.#plan.phase})`, output } : undefined;
    return { results: [result], failure, passes: [...passes] };
  }
}

export function commitSubject({ phase }: Plan, title: string): string {
  return firstLine(`Write the ${phase} for: ${title}`, 72);
}

/** Questions are a part of planning. A hat that asks one has finished, as long as it leaves a draft to go with it. */
export async function withQuestionAsDraft(job: Assignment, progress: Progress, plan: Plan): Promise<Progress> {
  const { ending, steering } = progress.loop;
  if (ending?.outcome !== 'needs_input' || steering.length > 0 || progress.merging) return progress;
  const tree = await treeOf(job.git, progress.work);
  if ('problem' in (await readDraft(job, tree, plan))) return progress;
  const committed = await commitWork(job, progress, tree, commitSubject(plan, job.task.title));
  return { ...committed, loop: { ...progress.loop, ending: { ...ending, outcome: 'completed' } } };
}
