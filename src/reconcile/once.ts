import { claimPosts } from './claims.ts';
import type { RepoContext } from './context.ts';
import { editControl, updateControl } from './update-control.ts';

/**
 * Makes something that was found missing, unless another replica of the app has just claimed it in the control ref.
 * `name` is its place on a story, and `key` says which thing for that place it is.
 */
export async function once(
  context: RepoContext,
  name: string,
  key: string,
  make: () => Promise<unknown>,
): Promise<void> {
  const granted = await updateControl(context, (control) => {
    const claimant = { self: context.self, now: context.github.now(), abandoned: new Set<string>() };
    const claimed = claimPosts(control, [{ name, marker: key, live: true }], claimant);
    return { control: claimed.control, result: claimed.granted.has(name) };
  });
  if (!granted) return;
  try {
    await make();
  } catch (error) {
    // Given back, so that the next try need not wait for it to expire.
    await editControl(context, (control) => {
      const claims = Object.entries(control.claims).filter(([place, claim]) => place !== name || claim.key !== key);
      return { claims: Object.fromEntries(claims) };
    }).catch(() => undefined);
    throw error;
  }
}
