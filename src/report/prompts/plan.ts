import { PHASES, type Plan } from '../../story/plan/machine.ts';
import type { Step } from '../../story/plan/steps.ts';
import { taskOf } from '../../story/task.ts';
import { code, folded, inline, link, paragraphs } from '../../text/markdown/escape.ts';
import { renderDocument } from '../../text/markdown/sanitize.ts';
import { fenced, trimMiddle } from '../../text/strings.ts';

// What a plan tells agents: the hats that write it, and whoever builds it.

const NOTE_SHOWN = 4000;
/** With these an issue stays within GitHub's limit, and its prompt within reason. */
const STEP_SHOWN = 30_000;
const DESIGN_SHOWN = 24_000;
const SHARED_SHOWN = 6000;

export function phaseBrief({ folder, idea, phase, note }: Plan): string {
  const approved = PHASES.slice(0, PHASES.indexOf(phase));
  return paragraphs(
    idea !== '' && `## The idea\n\n${idea}`,
    `## Now: the ${phase} phase of planning this, in ${folder}/`,
    approved.length > 0 && `Approved so far: ${approved.join(', ')}.`,
    note !== '' && `With the last draft, the maintainer was told:\n${fenced(trimMiddle(note, NOTE_SHOWN))}`,
  );
}

export function buildInstruction({ folder }: Plan): string {
  return `Build the approved plan in ${folder}/: every step of plan.md, in the order of their dependencies, to the design and acceptance criteria in design.md. Planning is over, so do not redo it, and leave those files as they are.`;
}

/** Where a filed step comes from. */
export interface Origin {
  parent: number;
  /** The address of the plan's folder at the approved commit, if that is on GitHub. */
  files: string | undefined;
}

/** A step as an issue. It carries the design, so that it need not wait for the plan's pull request to be merged. */
export function stepBody(
  { number, title, body }: Step,
  { design, shared }: { design: string; shared: string },
  { parent, files }: Origin,
): string {
  const step = namingNoBlocker(renderDocument(body, STEP_SHOWN).text);
  const shown = renderDocument(design, DESIGN_SHOWN);
  const context = renderDocument(shared, SHARED_SHOWN);
  const { criteria } = taskOf({ number, title, body: step });
  const headed = criteria.length > 0 && /^(#+ |\*\*)?acceptance criteri/im.test(step);
  // Without a section of its own, the step would be judged by the criteria of the whole design.
  const own = criteria.length > 0 ? criteria : [inline(title)];
  return paragraphs(
    step,
    !headed && `### Acceptance criteria\n\n${own.map((criterion) => `- [ ] ${criterion}`).join('\n')}`,
    '### Context',
    `This is step ${number} of ${link('the approved plan', files)} for #${parent}. Build only this step: the others have issues of their own.`,
    context.text !== '' &&
      folded(
        'What the plan says for every step',
        paragraphs(namingNoBlocker(context.text), !context.whole && `The rest is in the plan’s ${code('plan.md')}.`),
      ),
    shown.text !== '' &&
      folded(
        'The design',
        paragraphs(namingNoBlocker(shown.text), !shown.whole && `The rest is in the plan’s ${code('design.md')}.`),
      ),
  );
}

/** The parent of the steps that are filed from a terminal. */
export function epicBody(requirements: string): string {
  return paragraphs(
    namingNoBlocker(renderDocument(requirements, STEP_SHOWN).text),
    'The steps of the plan are this issue’s sub-issues.',
  );
}

/** In a plan, "depends on #2" means a step, and the backlog would take it for an issue. A no-break space prevents that. */
function namingNoBlocker(rendered: string): string {
  return rendered.replace(/\b(depends?|blocked)[ -](?=(?:on|by)\b[\s\S]{0,200}?&#8203;)/gi, '$1\u00A0');
}
