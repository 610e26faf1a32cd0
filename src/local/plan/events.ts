import type { Outcome } from '../../loop/state.ts';
import { plural } from '../../report/format.ts';
import { PHASES, type Phase, type Plan } from '../../story/plan/machine.ts';

/** What `ralph plan` says between its loops. */
export type PlanEvent =
  /** With no files, the agent has only asked a question. */
  | {
      type: 'plan.shown';
      id: string;
      phase: Phase;
      version: number;
      files: { path: string; text: string }[];
      note: string;
    }
  | { type: 'plan.declined'; reason: string }
  | { type: 'plan.filed'; number: number; title: string }
  | {
      type: 'plan.ended';
      id: string;
      outcome: Outcome;
      /** What the last approval asked for. */
      choice: Plan['outcome'];
      phase: Phase;
      folder: string;
      branch: string | null;
      issues: number[];
    };

export function resumePlanCommand(id: string): string {
  return `ralph plan --resume ${id}`;
}

export function describePlan(event: PlanEvent): string {
  switch (event.type) {
    case 'plan.shown': {
      const { phase, files, note } = event;
      // Marked off, so that nothing an agent wrote can pass for a line of Ralph's.
      const quoted = (title: string, text: string): string => `${title}\n${text.trim().replace(/^/gm, '  │ ')}\n`;
      return [
        `Phase ${PHASES.indexOf(phase) + 1} of ${PHASES.length}: ${phase}\n`,
        ...files.map(({ path, text }) => quoted(path, text)),
        ...(note.trim() === '' ? [] : [quoted('The agent says:', note)]),
        files.length === 0 ? 'Type your answer, or /quit.' : choicesIn(phase),
      ].join('\n');
    }
    case 'plan.declined':
      return event.reason;
    case 'plan.filed':
      return `#${event.number} ${event.title}`;
    case 'plan.ended': {
      const { id, choice, phase, folder, branch, issues } = event;
      const where = branch === null ? '' : ` It is in ${folder}/ on the branch ${branch}.`;
      if (choice === null) return `The plan is at its ${phase} phase.${where}\nTo go on: ${resumePlanCommand(id)}`;
      const next =
        choice === 'issues'
          ? `${plural(issues.length, 'step')} filed and labelled.`
          : `To file it or build it later: ${resumePlanCommand(id)}`;
      return `The plan is approved.${where} To take it: git merge ${branch}\n${next}`;
    }
  }
}

function choicesIn(phase: Phase): string {
  const next = PHASES[PHASES.indexOf(phase) + 1];
  if (next) return `Type a reply to revise this, /approve to start the ${next}, /back or /quit.`;
  return [
    'Type a reply to revise this, /back, /quit, or one of:',
    '  /approve              keep the plan',
    '  /approve issues       file the steps as issues on GitHub, for the backlog',
    '  /approve code-assist  build it now; so does /approve spec-driven',
  ].join('\n');
}
