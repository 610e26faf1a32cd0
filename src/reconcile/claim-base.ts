import type { Control } from '../story/queue/control.ts';
import { CLAIM_EXPIRES_MS } from './claims.ts';
import type { RepoContext } from './context.ts';
import { editControl, updateControl } from './update-control.ts';

// GitHub's merge names the head that was judged, and cannot name the base. Two stories that were each tried on the same
// base could both be merged, so the right to merge onto one commit is claimed in the control ref.

const PREFIX = 'merge/';

/** False if another story is being merged onto the base as this context has it. */
export function claimBase(context: RepoContext, story: number): Promise<boolean> {
  const name = `${PREFIX}${context.base.commit}`;
  return updateControl(context, (control) => {
    const now = context.github.now();
    const claims = without(control, (other, { at }) => other.startsWith(PREFIX) && now - at >= CLAIM_EXPIRES_MS);
    const holder = claims[name]?.key;
    if (holder !== undefined) return { control, result: holder === String(story) };
    const claim = { key: String(story), by: context.self, at: now, tries: 1 };
    return { control: { ...control, claims: { ...claims, [name]: claim } }, result: true };
  });
}

/** After a refused merge, so that the other stories get their turn. */
export function releaseBase(context: RepoContext): Promise<void> {
  const own = `${PREFIX}${context.base.commit}`;
  return editControl(context, (control) => ({ claims: without(control, (name) => name === own) }));
}

function without(
  { claims }: Control,
  drops: (name: string, claim: Control['claims'][string]) => boolean,
): Control['claims'] {
  return Object.fromEntries(Object.entries(claims).filter(([name, claim]) => !drops(name, claim)));
}
