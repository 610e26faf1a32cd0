import { setTimeout as sleep } from 'node:timers/promises';
import type { ControlVersion } from '../github/repo/control.ts';
import { type Control, withoutOldEntries } from '../story/queue/control.ts';
import { CONTROL_REF } from '../story/refs.ts';
import type { RepoContext } from './context.ts';

const TRIES = 10;

export interface Update<T> {
  control: Control;
  result: T;
}

/**
 * Decides from the control ref and stores the decision by compare-and-swap. If another router moved it first, decides again.
 * `known` is a version that the caller has just read.
 */
export async function updateControl<T>(
  { github, overview }: RepoContext,
  decide: (control: Control) => Update<T> | Promise<Update<T>>,
  known?: ControlVersion,
): Promise<T> {
  for (let tried = 1; tried <= TRIES; tried++) {
    const { commit, control: before } = tried === 1 && known ? known : await github.controlRef.read();
    const { control, result } = await decide(before);
    if (JSON.stringify(control) === JSON.stringify(before)) return result;
    const logins = [...new Set([...control.logins, overview.viewer.login])];
    if (await github.controlRef.store(overview.nodeId, commit, withoutOldEntries({ ...control, logins }, github.now())))
      return result;
    await sleep(Math.random() * 200 * tried);
  }
  throw new Error(`Other runs kept moving ${CONTROL_REF}. The next sweep will try again.`);
}

/** Like `updateControl`, for a change that decides nothing else. */
export function editControl(context: RepoContext, edit: (control: Control) => Partial<Control>): Promise<void> {
  return updateControl(context, (control) => ({ control: { ...control, ...edit(control) }, result: undefined }));
}

export async function isPaused(context: RepoContext): Promise<boolean> {
  return context.policy.config.backlog.dashboard && (await context.github.controlRef.read()).control.paused;
}
