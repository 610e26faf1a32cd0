import { randomUUID } from 'node:crypto';
import { type Control, EMPTY_CONTROL, readControl } from '../../story/queue/control.ts';
import { CONTROL_REF } from '../../story/refs.ts';
import type { Repository } from '../client/api.ts';
import { readFileAt } from './files.ts';
import { advanceRef, readRefIfMoved } from './refs.ts';

const CONTROL_FILE = 'control.json';
const RECENT = { ms: 20_000, requests: 12 };

export interface Loaded {
  commit: string | undefined;
  control: Control;
}

/** What each connection saw last. */
const lastSeen = new WeakMap<Repository, Loaded & { etag: string | undefined; at: number; requests: number }>();

function remember(github: Repository, loaded: Loaded, etag?: string): Loaded {
  lastSeen.set(github, { ...loaded, etag, at: github.api.now(), requests: github.api.requests });
  return loaded;
}

/** The control ref as it was a moment ago, if this connection saw it then. */
export async function recentControl(github: Repository): Promise<Loaded> {
  const last = lastSeen.get(github);
  const recent =
    last && github.api.now() - last.at < RECENT.ms && github.api.requests - last.requests <= RECENT.requests;
  return recent ? last : currentControl(github);
}

/** The control ref as it is now. Asking costs no quota while it has not moved. */
export async function currentControl(github: Repository): Promise<Loaded> {
  const last = lastSeen.get(github);
  const moved = await readRefIfMoved(github, CONTROL_REF, last?.etag);
  if (last && !moved) return remember(github, last, last.etag);
  return remember(github, await controlAt(github, moved?.commit), moved?.etag);
}

/** A damaged one reads as empty, and is rebuilt by the next write. */
export async function controlAt(github: Repository, commit: string | undefined): Promise<Loaded> {
  const last = lastSeen.get(github);
  if (last && last.commit === commit) return remember(github, last, last.etag);
  const stored = commit === undefined ? undefined : readControl(await readFileAt(github, commit, CONTROL_FILE));
  if (stored?.kind === 'unreadable' && stored.newer) {
    throw new Error(`${CONTROL_REF} was left untouched, because ${stored.why}. Use a newer Ralph.`);
  }
  return remember(github, { commit, control: stored?.kind === 'readable' ? stored.value : EMPTY_CONTROL });
}

/** By fast-forward from `parent`. False when another router moved the ref first. */
export async function storeControl(github: Repository, parent: string | undefined, control: Control): Promise<boolean> {
  const file = { path: CONTROL_FILE, content: JSON.stringify(control) };
  const commit = await advanceRef(github, { ref: CONTROL_REF, parent, ...file, message: `Claim ${randomUUID()}` });
  if (commit !== undefined) remember(github, { commit, control });
  return commit !== undefined;
}
