import type { Rewrite } from '../feedback.ts';
import * as feedback from '../feedback.ts';
import type { BaseCheck } from './base-check.ts';

// A gate such as `prettier --write` passes by changing tracked files. Ralph restores them, and decides here whether the
// work goes back for it.

/** A gate may write something new on every run, so a file turns the work back only this many times in a row. */
const MAX_REFUSALS = 2;
const PATHS_COUNTED = 500;

export interface RewriteFacts {
  base: BaseCheck | null;
  /** The files that the work has changed. */
  changed: readonly string[];
  /** Whether a hat's change to this file would be kept. */
  mayChange(path: string): boolean;
  /** How many times in a row each file has turned the work back. */
  refusals: Readonly<Record<string, number>>;
}

export interface RewriteVerdict {
  /** The rewrites that turn the work back, each with only the files at fault. */
  refused: Rewrite[];
  /** For the hat and the log. */
  remarks: string[];
  /** The counts to keep if the work is turned back for this. */
  refusals: Record<string, number>;
}

export function judgeRewrites(rewrites: readonly Rewrite[], facts: RewriteFacts): RewriteVerdict {
  const changed = new Set(facts.changed);
  const onBase = facts.base?.rewritten && new Set(facts.base.rewritten);
  // A file that the base's gates left alone follows from the work, as generated code or a snapshot does.
  const isOwn = (path: string): boolean => changed.has(path) || (onBase ? !onBase.has(path) : false);
  const rewritten = new Set(rewrites.flatMap(({ paths }) => paths));
  const own = [...rewritten].filter((path) => isOwn(path) && facts.mayChange(path)).slice(0, PATHS_COUNTED);
  const counts = new Map(Object.entries(facts.refusals));
  const atFault = new Set(own.filter((path) => (counts.get(path) ?? 0) < MAX_REFUSALS));

  const only = (keep: (path: string) => boolean): Rewrite[] =>
    rewrites
      .map((rewrite) => ({ ...rewrite, paths: rewrite.paths.filter(keep) }))
      .filter(({ paths }) => paths.length > 0);
  const refused = only((path) => atFault.has(path));
  const tolerated = only((path) => !atFault.has(path));
  return {
    refused,
    remarks: [...refused.map(feedback.rewriteRefused), ...tolerated.map(feedback.rewriteTolerated)],
    refusals: Object.fromEntries(own.map((path) => [path, Math.min((counts.get(path) ?? 0) + 1, MAX_REFUSALS)])),
  };
}
