import type { NewIssue } from '../../github/issues/filing.ts';
import { type Origin, stepBody } from '../../report/prompts/plan.ts';
import type { Phase, Plan } from '../../story/plan/machine.ts';
import { readSteps, sharedContext } from '../../story/plan/steps.ts';
import { type Reader, readOwnPhase } from './draft.ts';

/** The issues for the steps that were approved in `commit`, with no label yet. */
export async function stepIssues(reader: Reader, commit: string, plan: Plan, origin: Origin): Promise<NewIssue[]> {
  const text = await textOf(reader, commit, plan, 'plan');
  const steps = readSteps(text);
  if ('problem' in steps) throw new Error(`The plan in ${commit} cannot be used. ${steps.problem}`);
  const design = await textOf(reader, commit, plan, 'design');
  const shared = sharedContext(text);
  return steps.map((step) => ({
    key: String(step.number),
    title: step.title,
    body: stepBody(step, { design, shared }, origin),
    labels: [],
    dependsOn: step.dependsOn.map(String),
  }));
}

export async function textOf(reader: Reader, commit: string, plan: Plan, phase: Phase): Promise<string> {
  const draft = await readOwnPhase(reader, commit, { ...plan, phase });
  return 'problem' in draft ? '' : (draft.files[0]?.text ?? '');
}
