import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Control, EMPTY_CONTROL, pruned, readControl } from '../backlog/control.ts';
import { CONTROL_REF } from '../backlog/refs.ts';
import { advanceRef, readFileAt, readRef } from '../github/state-refs.ts';
import type { Context } from './context.ts';

const CONTROL_FILE = 'control.json';
const TRIES = 10;

/** A damaged control ref reads as empty, and is rebuilt by the next write. */
export async function loadControl({ github }: Context): Promise<{ commit: string | undefined; control: Control }> {
  const commit = await readRef(github, CONTROL_REF);
  const stored = commit === undefined ? undefined : readControl(await readFileAt(github, commit, CONTROL_FILE));
  if (stored?.kind === 'unreadable' && stored.newer) {
    throw new Error(`${CONTROL_REF} was left untouched, because ${stored.why}. Use a newer Ralph.`);
  }
  return { commit, control: stored?.kind === 'readable' ? stored.value : EMPTY_CONTROL };
}

/** Decides from the control ref and stores the decision by fast-forward. If another router moved it first, decides again. */
export async function changeControl<T>(
  context: Context,
  decide: (control: Control) => Promise<{ control: Control; result: T }>,
): Promise<T> {
  const { github } = context;
  for (let tried = 1; tried <= TRIES; tried++) {
    const { commit: parent, control: before } = await loadControl(context);
    const { control, result } = await decide(before);
    if (JSON.stringify(control) === JSON.stringify(before)) return result;
    const content = JSON.stringify(pruned(control, github.now()));
    if (
      await advanceRef(github, {
        ref: CONTROL_REF,
        parent,
        path: CONTROL_FILE,
        content,
        message: `Claim ${randomUUID()}`,
      })
    )
      return result;
    await sleep(Math.random() * 200 * tried);
  }
  throw new Error(`Other runs kept moving ${CONTROL_REF}. The next sweep will try again.`);
}
