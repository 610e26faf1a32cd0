import type { Policy } from '../../config/policy.ts';
import { stepIssues, textOf } from '../../engine/plan/issues.ts';
import type { Repository } from '../../github/client/api.ts';
import { fileIssues } from '../../github/issues/filing.ts';
import { readIssue } from '../../github/issues/read.ts';
import { addLabel } from '../../github/issues/write.ts';
import type { Outcome } from '../../loop/state.ts';
import { startLoop } from '../../loop/turn.ts';
import { buildInstruction, epicBody } from '../../report/prompts/plan.ts';
import { STORY_LABEL } from '../../story/labels.ts';
import { builderOf, type Choice, isFiling, moved, type Plan, readChoice } from '../../story/plan/machine.ts';
import { paragraphs } from '../../text/markdown/escape.ts';
import { driveLoop } from '../loop.ts';
import { localSettings } from '../run.ts';
import type { Session } from '../session.ts';
import type { LocalPlan } from './plan.ts';

// `ralph plan`: the conversation, and what follows the last approval.

/** What the person says to a draft. `early`: it was typed before the draft was on the screen. */
export type Answer = { kind: 'reply' | 'back'; text: string } | { kind: 'approve'; text: string; early: boolean };

export interface Partner {
  /** Undefined when the person has left. */
  answer(signal: AbortSignal): Promise<Answer | undefined>;
  /** Throws when there is no repository or token to file issues with. */
  github(): Promise<Repository>;
}

/** Takes a plan as far as the person will. Whatever the outcome, it can be taken up again from there. */
export async function talkThrough(
  session: Session,
  policy: Policy,
  local: LocalPlan,
  partner: Partner,
): Promise<Outcome> {
  const { id } = local.loop.record;
  const end = (outcome: Outcome): Outcome => {
    const { plan, loop } = local;
    const { head, base } = loop.record.progress;
    const where = { phase: plan.phase, folder: plan.folder, branch: head === base ? null : loop.record.branch };
    const choice = outcome === 'completed' ? plan.outcome : null;
    session.report({
      type: 'plan.ended',
      id,
      outcome,
      choice,
      ...where,
      issues: plan.filed.map(({ number }) => number),
    });
    return outcome;
  };

  // A plan that was only kept is offered again.
  for (let shown = -1, settled = isFiling(local.plan); !settled; ) {
    const ending = local.plan.draft ? undefined : await local.write();
    if (ending && ending.outcome !== 'needs_input') return end(ending.outcome);
    const { phase, version, draft, note } = local.plan;
    if (!draft && !ending) continue;
    if (!draft || shown !== version)
      session.report({ type: 'plan.shown', id, phase, version, files: draft?.files ?? [], note });
    shown = version;
    const answer = await partner.answer(session.signal);
    if (!answer) return end(session.signal.aborted ? 'stopped' : local.plan.outcome ? 'completed' : 'needs_input');
    if (answer.kind !== 'approve') {
      await local.move({ kind: answer.kind === 'back' ? 'back' : 'revise' }, answer.text);
      continue;
    }
    const { choice, rest } = readChoice(answer.text);
    const refusal = await refusalOf(local, answer, choice, partner);
    if (refusal !== undefined) {
      session.report({ type: 'plan.declined', reason: refusal });
      continue;
    }
    const approval = {
      kind: 'approve',
      version,
      choice: choice ?? 'keep',
      by: session.author.name,
      at: Date.now(),
    } as const;
    const approved = moved(local.plan, approval);
    if (builderOf(approved)) return build(session, policy, local, { plan: approved, text: rest });
    await local.move(approval, rest);
    settled = approved.outcome !== null;
  }
  if (isFiling(local.plan)) await file(session, local, await partner.github());
  return end('completed');
}

async function refusalOf(
  local: LocalPlan,
  { early }: { early: boolean },
  choice: Choice | undefined,
  partner: Partner,
): Promise<string | undefined> {
  const last = local.plan.phase === 'plan';
  if (!local.plan.draft) return 'There is nothing to approve yet. Answer the question first.';
  if (early) return 'That approval was typed before this text was shown, so it does not count.';
  if (last && choice === undefined) return 'After /approve, say issues, code-assist, spec-driven, or nothing.';
  if (await local.followBranch())
    return 'The branch has changed since the text was shown, so that approval does not count.';
  if (!last || choice !== 'issues') return undefined;
  return partner.github().then(
    () => undefined,
    (error: Error) => `The steps cannot be filed. ${error.message}`,
  );
}

/** The loop becomes an ordinary one of that preset, on top of the plan. */
async function build(
  session: Session,
  policy: Policy,
  local: LocalPlan,
  { plan, text }: { plan: Plan; text: string },
): Promise<Outcome> {
  const { task, progress, overrides } = local.loop.record;
  const settings = localSettings(session, policy, builderOf(plan), overrides);
  await local.save(plan, {
    preset: settings.preset,
    task: { ...task, body: paragraphs(plan.idea, buildInstruction(plan), text) },
    progress: { ...progress, base: progress.head, loop: startLoop(settings.rules) },
  });
  return (await driveLoop(session, local.loop, { settings, mustChange: true, resumed: false, checkBase: true })).ended
    .outcome;
}

/** Files the steps under a new issue. The person's own token labels them, so they need no other authority. */
async function file(session: Session, local: LocalPlan, github: Repository): Promise<void> {
  const { plan, assignment } = local;
  const { id, task, progress } = local.loop.record;
  const filing: Omit<Parameters<typeof fileIssues>[1], 'drafts'> = {
    source: `local-${id}`,
    onFiled({ number, title }) {
      session.report({ type: 'plan.filed', number, title });
      session.signal.throwIfAborted();
    },
  };
  const body = epicBody(await textOf(assignment, progress.head, plan, 'requirements'));
  const [epic] = await fileIssues(github, {
    ...filing,
    drafts: [{ key: 'epic', title: task.title, body, labels: [], dependsOn: [] }],
  });
  const parent = epic?.number ?? 0;
  const steps = await stepIssues(assignment, progress.head, plan, { parent, files: undefined });
  const drafts = steps.map((step) => ({ ...step, labels: [STORY_LABEL] }));
  const issues = await fileIssues(github, { ...filing, parent, drafts });
  // Without sub-issues, which not every server has, the label would make it one more story to build.
  if ((await readIssue(github, parent))?.links.children.length) await addLabel(github, parent, STORY_LABEL);
  await local.save({ ...plan, filed: issues.map(({ number }) => ({ number, hash: '' })), released: true });
}
