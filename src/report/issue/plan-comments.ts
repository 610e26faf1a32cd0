import type { Declined } from '../../story/commands/parse.ts';
import { builderOf, PHASES, type PhaseDocument, type Plan, type StaleReason } from '../../story/plan/machine.ts';
import { code, inline, link, paragraphs, table } from '../../text/markdown/escape.ts';
import { renderDocument } from '../../text/markdown/sanitize.ts';
import { firstLine } from '../../text/strings.ts';
import { type DesiredComment, marked } from './comments.ts';
import type { StatusMessage } from './status-message.ts';

/** With the note, the steps and the files' names, a comment stays within GitHub's limit. */
const FILES_SHOWN = 40_000;
const NOTE_SHOWN = 5000;
const STEPS_SHOWN = 8000;
const APPROVE = code('/ralph approve');

/** How a pull request's body opens while it holds only a plan. */
export const PLAN_FOR = 'The plan for #';

const CHOICES = [
  `- ${code('/ralph approve issues')} files the steps as sub-issues, for Ralph to build in order.`,
  `- ${code('/ralph approve code-assist')} or ${code('/ralph approve spec-driven')} builds the whole plan with that preset, in this pull request.`,
].join('\n');

const STALE_REASONS: Record<StaleReason, string> = {
  pushed: 'The branch has changed since the text was shown',
  unseen: 'The comment that showed the text was changed, or is not there',
};

export const DECLINED: Record<Declined, string> = {
  conditional:
    'Nothing was done: your other words seem to ask for something before the merge. Ask for that with `/ralph <instruction>`, or say `/ralph merge` by itself.',
  pull_request: 'Nothing was done: planning happens on an issue. Open one, and say `/plan` there.',
  building:
    'Nothing was done: work on building this has begun. To plan something, open a new issue and say `/plan` there.',
  filed: 'Nothing was done: the plan’s steps have been filed as sub-issues, and those are the work now.',
  planning: `Nothing was done: this is being planned. A preset can build it after the last ${APPROVE}, or after \`/plan cancel\`.`,
  cancelled:
    'Nothing was done: planning was cancelled. `/plan` takes it up again, and `/ralph <what to do>` builds without it.',
  no_plan: 'There is no plan here to approve. `/plan` starts one.',
  not_begun:
    'There is no plan here to cancel or go back in. `/plan <idea>` starts one, if the idea begins with another word.',
  early: `This approval does not count, because it was written before the latest version was shown. Read that version once it is here, then say ${APPROVE} again.`,
  no_choice: `Nothing was done. Say what should become of the plan:\n\n${CHOICES}\n- ${APPROVE} alone keeps it as it is.`,
  not_an_approval: `That is not taken as an approval, and nothing was redrafted. To accept the draft, say ${APPROVE}, or ${code('/ralph approve all')} for the remaining phases too.`,
  fork: 'Nothing was done: Ralph cannot change a pull request from a fork. It can review one, on `/ralph review`, and answer questions about it.',
  pushed: `${STALE_REASONS.pushed}, so this approval does not count. Ralph shows the text again, as it is now.`,
  unseen: `${STALE_REASONS.unseen}, so this approval does not count. Ralph shows the text again.`,
};

/** The draft with no more text than a comment can show, which is all that a story's record keeps of it. */
export function shortened(draft: PhaseDocument): PhaseDocument {
  let room = FILES_SHOWN;
  const files = draft.files.map(({ path, text }) => {
    const kept = text.length <= room ? text : text.slice(0, text.lastIndexOf('\n', room) + 1 || room);
    room = Math.max(0, room - text.length);
    return { path, text: kept, whole: kept === text };
  });
  return { ...draft, files };
}

/** The comment that an approval is bound to. `url` is the repository's. */
export function documentComment(plan: Plan, draft: PhaseDocument, url: string): DesiredComment {
  const { phase, version, note, doubt, folder, standing } = plan;
  const index = PHASES.indexOf(phase);
  let room = FILES_SHOWN;
  const files = draft.files.map(({ path, text, whole }) => {
    const shown = renderDocument(text, room);
    room -= shown.text.length;
    const name = firstLine(path.slice(folder.length + 1), 40);
    return paragraphs(
      `***\n\n<sub>${inline(name)}${name.startsWith(phase) ? '' : ', which has changed since it was approved'}</sub>`,
      shown.text,
      !(whole && shown.whole) && CUT,
    );
  });
  const place = link(folder, `${url}/tree/${draft.commit}/${encodeURI(folder)}`);
  const next = PHASES[index + 1];
  const ask = next
    ? `Reply to answer or to ask for changes. ${APPROVE} accepts this text, and starts the ${next}.`
    : `Reply to ask for changes, or accept the plan:\n\n${CHOICES}\n- ${APPROVE} alone keeps the plan, and leaves that choice for later.`;
  return marked(
    `plan ${version}`,
    paragraphs(
      `### Ralph: the ${phase}, ${standing ? 'approved in advance' : 'for your approval'}`,
      `Phase ${index + 1} of ${PHASES.length}, as it is in ${place} at ${code(draft.commit.slice(0, 7))}.`,
      doubt !== null && `${STALE_REASONS[doubt]}, so here it is again.`,
      ...files,
      '***',
      stepsTable(draft),
      note.trim() !== '' && `The agent says:\n\n${renderDocument(note, NOTE_SHOWN).text.replace(/^/gm, '> ')}`,
      standing ? `${code(standing.by)} said ${code('/ralph approve all')}, so Ralph goes on.` : ask,
    ),
  );
}

const CUT =
  '**The rest does not fit in a comment.** Read it by the link at the top: an approval covers the whole file.';

function stepsTable({ steps }: PhaseDocument): string | false {
  const rows = steps.map(({ number, title, dependsOn }) => [String(number), inline(title), dependsOn.join(', ')]);
  const text = table(['Step', 'As Ralph reads it', 'After'], rows);
  return steps.length > 0 && text.length <= STEPS_SHOWN && text;
}

export function describeAwaitingApproval({ phase }: Plan): StatusMessage {
  return {
    state: 'planning',
    next: `Ralph’s latest comment has the draft of the ${phase} (phase ${PHASES.indexOf(phase) + 1} of ${PHASES.length}). Reply to revise it, or say ${APPROVE}. Only someone with write access can do either.`,
  };
}

export function describePlanned(plan: Plan): StatusMessage {
  return { state: plan.outcome === 'cancelled' ? 'not planned' : 'planned', next: outcomeOf(plan) };
}

/** Said once, when the steps have been filed or the plan has been put aside. */
export function outcomeComment(plan: Plan): DesiredComment {
  return marked(`planned ${plan.version} ${plan.outcome}`, outcomeOf(plan));
}

function outcomeOf(plan: Plan): string {
  const { outcome, folder, filed } = plan;
  if (outcome === 'cancelled')
    return 'Planning was cancelled. `/plan` takes it up again, and the `ralph` label builds this without a plan.';
  const approved = `The plan in ${code(folder)} is approved.`;
  if (outcome === 'issues')
    return `${approved} Its steps are in the backlog, and this closes when they have:\n\n${filed.map(({ number }) => `- #${number}`).join('\n')}`;
  const builder = builderOf(plan);
  return builder ? `${approved} ${code(builder)} builds it.` : `${approved} Whenever you like:\n\n${CHOICES}`;
}

/** Ralph's part of the plan's pull request. It closes nothing, since the idea has yet to be built. */
export function planSummary({ folder, phase, outcome, approvals }: Plan, story: number): string {
  const rows = PHASES.map((name) => {
    const approval = approvals.find((given) => given.phase === name);
    const open = name === phase && outcome === null ? 'in discussion' : '';
    return [name, approval ? `approved by ${code(approval.by)} at ${code(approval.commit.slice(0, 7))}` : open];
  });
  const ended = outcome === 'cancelled' ? 'It was cancelled.' : '';
  const state = outcome === null ? 'Reply and approve on the issue.' : ended;
  return paragraphs(`${PLAN_FOR}${story}, in ${code(folder)}. ${state}`.trim(), table(['Phase', 'State'], rows));
}
