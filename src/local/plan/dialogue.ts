import type { Policy } from '../../config/policy.ts';
import { stepIssues, textOf } from '../../engine/plan/issues.ts';
import type { GitHub } from '../../github/client/connect.ts';
import { fileIssues } from '../../github/issues/filing.ts';
import { readIssue } from '../../github/issues/read.ts';
import { addLabel } from '../../github/issues/write.ts';
import type { Outcome } from '../../loop/state.ts';
import { startLoop } from '../../loop/turn.ts';
import { buildInstruction, epicBody } from '../../report/prompts/plan.ts';
import { isAgreement } from '../../story/commands/wording.ts';
import { STORY_LABEL } from '../../story/labels.ts';
import {
  applyMove,
  builderOf,
  type Choice,
  isFiling,
  type Move,
  type Plan,
  readChoice,
  standingApproval,
} from '../../story/plan/machine.ts';
import { paragraphs } from '../../text/markdown/escape.ts';
import type { LockedContext } from '../context.ts';
import { runLocalLoop } from '../loop.ts';
import { localSettings } from '../run.ts';
import type { LocalPlan } from './plan.ts';

// `ralph plan`: the conversation, and what follows the last approval.

/** What the person says to a draft. `early`: it was typed before the draft was on the screen. */
export type Answer = { kind: 'reply' | 'back'; text: string } | { kind: 'approve'; text: string; early: boolean };

export interface PlanUi {
  /** Undefined when the person has left. */
  answer(signal: AbortSignal): Promise<Answer | undefined>;
  /** Throws when there is no repository or token to file issues with. */
  github(): Promise<GitHub>;
}

/** How the conversation ended. With `build`, the approved `plan` is not stored yet, and `text` is for the builder. */
type Result = { kind: 'approved' } | { kind: 'build'; plan: Plan; text: string } | { kind: 'left'; outcome: Outcome };

const APPROVED: Result = { kind: 'approved' };

/** Takes a plan as far as the person will. Whatever the outcome, it can be taken up again from there. */
export async function runDialogue(
  context: LockedContext,
  policy: Policy,
  local: LocalPlan,
  ui: PlanUi,
): Promise<Outcome> {
  // A plan that was only kept is offered again.
  const result = isFiling(local.plan) ? APPROVED : await converse(context, local, ui);
  if (result.kind === 'build') return build(context, policy, local, result);
  if (result.kind === 'approved' && isFiling(local.plan)) await fileAsIssues(context, local, await ui.github());
  const outcome = result.kind === 'left' ? result.outcome : 'completed';
  reportEnd(context, local, outcome);
  return outcome;
}

/** Has each phase written, shown and answered, until the last is approved or the person or a loop goes no further. */
async function converse(context: LockedContext, local: LocalPlan, ui: PlanUi): Promise<Result> {
  const { id } = local.loop.record;
  let shownVersion: number | undefined;
  for (;;) {
    const ending = local.plan.draft ? undefined : await local.write();
    if (ending && ending.outcome !== 'needs_input') return { kind: 'left', outcome: ending.outcome };
    const { phase, version, draft, note } = local.plan;
    if (!draft && !ending) continue;
    if (!draft || shownVersion !== version)
      context.report({ type: 'plan.shown', id, phase, version, files: draft?.files ?? [], note });
    shownVersion = version;

    const answer = standingAnswer(local.plan) ?? (await ui.answer(context.signal));
    if (!answer) return { kind: 'left', outcome: outcomeOnLeaving(local.plan, context.signal) };
    if (answer.kind === 'approve') {
      const result = await approve(context, local, answer, ui);
      if (result) return result;
    } else if (draft && answer.kind === 'reply' && isAgreement(answer.text)) {
      const reason = 'That is not taken as an approval. Say /approve, or what to change.';
      context.report({ type: 'plan.declined', reason });
    } else await local.move({ kind: answer.kind === 'back' ? 'back' : 'revise' }, answer.text);
  }
}

/** What `/approve all` has said in advance. */
function standingAnswer(plan: Plan): Answer | undefined {
  const standing = standingApproval(plan);
  if (!standing) return undefined;
  return { kind: 'approve', text: `all ${standing.choice === 'keep' ? '' : standing.choice}`, early: false };
}

function outcomeOnLeaving(plan: Plan, signal: AbortSignal): Outcome {
  if (signal.aborted) return 'stopped';
  return plan.outcome ? 'completed' : 'needs_input';
}

/** Undefined when the conversation goes on: the approval was refused, or another phase follows. */
async function approve(
  context: LockedContext,
  local: LocalPlan,
  answer: Extract<Answer, { kind: 'approve' }>,
  ui: PlanUi,
): Promise<Result | undefined> {
  const { version } = local.plan;
  const standing = standingApproval(local.plan);
  const { choice, rest, all } = readChoice(answer.text);
  const refusal = await refusalOf(local, answer, choice, ui);
  if (refusal !== undefined) {
    context.report({ type: 'plan.declined', reason: refusal });
    if (standing) await local.save({ ...local.plan, standing: undefined });
    return undefined;
  }
  const by = context.author.name;
  const approval: Move = { kind: 'approve', version, choice: choice ?? 'keep', by, at: Date.now(), all };
  const plan = applyMove(local.plan, approval);
  if (builderOf(plan)) return { kind: 'build', plan, text: rest };
  await local.move(approval, rest);
  return plan.outcome === null ? undefined : APPROVED;
}

function reportEnd({ report }: LockedContext, { plan, loop }: LocalPlan, outcome: Outcome): void {
  const { id, branch, progress } = loop.record;
  report({
    type: 'plan.ended',
    id,
    outcome,
    choice: outcome === 'completed' ? plan.outcome : null,
    phase: plan.phase,
    folder: plan.folder,
    branch: progress.head === progress.base ? null : branch,
    issues: plan.filed.map(({ number }) => number),
  });
}

async function refusalOf(
  local: LocalPlan,
  { early }: { early: boolean },
  choice: Choice | undefined,
  ui: PlanUi,
): Promise<string | undefined> {
  const last = local.plan.phase === 'plan';
  if (!local.plan.draft) return 'There is nothing to approve yet. Answer the question first.';
  if (early) return 'That approval was typed before this text was shown, so it does not count.';
  if (last && choice === undefined) return 'After /approve, say issues, code-assist, spec-driven, or nothing.';
  if (await local.followBranch())
    return 'The branch has changed since the text was shown, so that approval does not count.';
  if (!last || choice !== 'issues') return undefined;
  return ui.github().then(
    () => undefined,
    (error: Error) => `The steps cannot be filed. ${error.message}`,
  );
}

/** The loop becomes an ordinary one of that preset, on top of the plan. */
async function build(
  context: LockedContext,
  policy: Policy,
  local: LocalPlan,
  { plan, text }: { plan: Plan; text: string },
): Promise<Outcome> {
  const { task, progress, overrides } = local.loop.record;
  const settings = localSettings(context, policy, builderOf(plan), overrides);
  await local.save(plan, {
    preset: settings.preset,
    task: { ...task, body: paragraphs(plan.idea, buildInstruction(plan), text) },
    progress: { ...progress, base: progress.head, loop: startLoop(settings.rules) },
  });
  return (await runLocalLoop(context, local.loop, { settings, mustChange: true, resumed: false, checkBase: true }))
    .ended.outcome;
}

/** Files the steps under a new issue. The person's own token labels them, so they need no other authority. */
async function fileAsIssues(context: LockedContext, local: LocalPlan, github: GitHub): Promise<void> {
  const { plan, spec } = local;
  const { id, task, progress } = local.loop.record;
  const filing: Omit<Parameters<typeof fileIssues>[1], 'newIssues'> = {
    source: `local-${id}`,
    onFiled({ number, title }) {
      context.report({ type: 'plan.filed', number, title });
      context.signal.throwIfAborted();
    },
  };
  const body = epicBody(await textOf(spec, progress.head, plan, 'requirements'));
  const [epic] = await fileIssues(github, {
    ...filing,
    newIssues: [{ key: 'epic', title: task.title, body, labels: [], dependsOn: [] }],
  });
  const parent = epic?.number ?? 0;
  const steps = await stepIssues(spec, progress.head, plan, { parent, files: undefined });
  const newIssues = steps.map((step) => ({ ...step, labels: [STORY_LABEL] }));
  const issues = await fileIssues(github, { ...filing, parent, newIssues });
  // Without sub-issues, which not every server has, the label would make it one more story to build.
  if ((await readIssue(github, parent))?.links.children.length) await addLabel(github, parent, STORY_LABEL);
  await local.save({ ...plan, filed: issues.map(({ number }) => ({ number, hash: '' })), released: true });
}
