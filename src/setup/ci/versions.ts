const UNSTABLE =
  /nightly|beta|alpha|canary|insider|experimental|snapshot|preview|pre\b|(^|[\d\W])(rc|ea|dev|next|head|master|main|tip|edge)($|[\d\W])|^\d+\.\d+t$|\d[ab]\d|pypy|graal|jruby|truffle|pyodide|pyston/i;
const NEWEST = /^(stable|latest|current|node|ruby|highest|lts(\/\*)?)$/i;
const VERSION = /^[a-z^~>=]{0,6}\d+(\.[\dx*]+)*$/i;

/** A preview of a toolchain, or another implementation of it. */
export function isUnstable(version: string): boolean {
  return UNSTABLE.test(version);
}

export function isVersion(text: string): boolean {
  return VERSION.test(text) || NEWEST.test(text);
}

/** Sorts the newest stable version first. One that is not named comes after all that are stable. */
export function newestFirst(a: string | undefined, b: string | undefined): number {
  const [left, right] = [rank(a), rank(b)];
  const differing = left.findIndex((part, i) => part !== right[i]);
  return differing < 0 ? 0 : (right[differing] ?? 0) - (left[differing] ?? 0);
}

function rank(version = ''): number[] {
  if (isUnstable(version)) return [-1, 0, 0, 0];
  if (NEWEST.test(version)) return [2, 0, 0, 0];
  const parts = /\d+(\.[\dx*]+)*/.exec(version)?.[0].split('.');
  if (!parts) return [0, 0, 0, 0];
  // A part that is left open means the newest.
  return [1, ...[0, 1, 2].map((i) => (/^\d+$/.test(parts[i] ?? '') ? Number(parts[i]) : Number.MAX_SAFE_INTEGER))];
}
