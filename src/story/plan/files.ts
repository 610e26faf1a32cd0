import { slugOf } from '../refs.ts';
import type { Phase, PhaseDocument, Plan } from './machine.ts';
import { readSteps } from './steps.ts';

export const SPECS_FOLDER = 'specs';
export const PHASE_LIMITS = { files: 20, bytes: 200_000 };

const FILES: Record<Phase, [string, ...string[]]> = {
  requirements: ['requirements.md'],
  research: ['research/*.md', 'research.md'],
  design: ['design.md'],
  plan: ['plan.md'],
};

export interface PlanFile {
  path: string;
  text: string;
}

/** A folder for a new plan. `taken` are the names in `specs/`. */
export function folderFor(title: string, taken: readonly string[]): string {
  const slug = slugOf(title);
  let name = slug;
  for (let n = 2; taken.includes(name); n++) name = `${slug}-${n}`;
  return `${SPECS_FOLDER}/${name}`;
}

/** The only files that may change in a phase, so that what was approved earlier stays as it was. */
export function globsOf({ folder, phase }: Pick<Plan, 'folder' | 'phase'>): string[] {
  return FILES[phase].map((glob) => `${folder}/${glob}`);
}

/** The phase's files as a draft, or what keeps them from being one. */
export function documentOf(
  plan: Plan,
  files: readonly PlanFile[],
): Pick<PhaseDocument, 'files' | 'steps'> | { problem: string } {
  const [first] = files.filter(({ text }) => text.trim() !== '');
  if (!first) return { problem: `${globsOf(plan)[0]} is missing or empty, or git ignores it.` };
  const steps = plan.phase === 'plan' ? readSteps(first.text) : [];
  if ('problem' in steps) return { problem: `${first.path} cannot be used. ${steps.problem}` };
  return {
    files: files.map((file) => ({ ...file, whole: true })),
    steps: steps.map(({ number, title, dependsOn }) => ({ number, title, dependsOn })),
  };
}
