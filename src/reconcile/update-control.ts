import { setTimeout as sleep } from 'node:timers/promises';
import { currentControl, recentControl, storeControl } from '../github/repo/control.ts';
import { type Control, withoutOldEntries } from '../story/queue/control.ts';
import { CONTROL_REF } from '../story/refs.ts';
import type { RepoContext } from './context.ts';

const TRIES = 10;

/** Decides from the control ref and stores the decision by fast-forward. If another router moved it first, decides again. */
export async function changeControl<T>(
  { github, overview }: RepoContext,
  decide: (control: Control) => Promise<{ control: Control; result: T }>,
): Promise<T> {
  for (let tried = 1; tried <= TRIES; tried++) {
    const { commit: parent, control: before } = await (tried === 1 ? recentControl : currentControl)(github);
    const { control, result } = await decide(before);
    if (JSON.stringify(control) === JSON.stringify(before)) return result;
    const logins = [...new Set([...control.logins, overview.viewer.login])];
    if (await storeControl(github, parent, withoutOldEntries({ ...control, logins }, github.now()))) return result;
    await sleep(Math.random() * 200 * tried);
  }
  throw new Error(`Other runs kept moving ${CONTROL_REF}. The next sweep will try again.`);
}
