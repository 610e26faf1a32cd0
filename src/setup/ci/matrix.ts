import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../config/parse/yaml.ts';
import { type Contexts, resolve, UNKNOWN } from './expressions.ts';
import { isUnstable, isVersion, newestFirst } from './versions.ts';

export type MatrixEntry = Record<string, unknown>;

/** GitHub's own limit. */
const MAX_ENTRIES = 256;
/** Each value of such a key is another check, or another part of the project, and not another platform. */
const TASK_KEY =
  /^(task|script|command|cmd|check|suite|test[-_]?(suite|type)|package|project|dir|directory|working-directory|folder|module|workspace|service|app|component)s?$/i;
/** Marks an entry as one that is not preferred, in the way that workflows themselves do. */
const TRIAL = 'is-experimental';
const TOOLCHAIN_KEY = /node|python|^py|go|ruby|php|java|jdk|rust|toolchain|dotnet|deno|bun|^version$/i;
const SPECIAL_RUN =
  /lowest|oldest|minim|msrv|valgrind|sanitiz|[amt]san\b|ubsan|miri|coverage|musl|arm|aarch|i[36]86|wasm|32.?bit|mingw/i;

/** Every entry of a job's matrix, by GitHub's rules. Undefined when a run computes it. */
export function expandMatrix(written: unknown, contexts: Contexts): MatrixEntry[] | undefined {
  const matrix = resolve(written ?? {}, contexts);
  if (!isRecord(matrix)) return undefined;
  const lists = new Map<string, unknown[]>();
  for (const [key, value] of Object.entries(matrix)) {
    const items = resolve(value, contexts) ?? (key === 'include' ? undefined : [UNKNOWN]);
    if (!Array.isArray(items)) return undefined;
    const resolved = items.map((item) => resolve(item, contexts));
    lists.set(key, resolved);
  }
  const [include = [], exclude = []] = ['include', 'exclude'].map((key) => lists.get(key)?.filter(isRecord));
  const axes = [...lists].filter(([key]) => key !== 'include' && key !== 'exclude');

  let product: MatrixEntry[] = axes.length > 0 ? [{}] : [];
  for (const [key, items] of axes)
    product = product.flatMap((entry) => items.map((item) => ({ ...entry, [key]: item }))).slice(0, MAX_ENTRIES * 4);
  const entries = product.filter((entry) => !exclude.some((unwanted) => contains(entry, unwanted)));
  const added: MatrixEntry[] = [];
  for (const extra of include) {
    const agreeing = entries.filter((entry) =>
      axes.every(([key]) => !(key in extra) || contains(entry[key], extra[key])),
    );
    for (const entry of agreeing) Object.assign(entry, extra);
    if (agreeing.length === 0) added.push(extra);
  }
  // An entry that is added with settings of its own is usually a trial of what is not released yet.
  const isTrial = (entry: MatrixEntry): boolean =>
    entries.length > 0 &&
    Object.keys(entry).some(
      (key) => !entries.some((other) => key in other) && !/name|label|^os$/i.test(key) && !TASK_KEY.test(key),
    );
  for (const entry of added.filter(isTrial)) entry[TRIAL] = true;
  return entries.length + added.length > 0 ? [...entries, ...added].slice(0, MAX_ENTRIES) : [{}];
}

function contains(whole: unknown, part: unknown): boolean {
  if (isRecord(whole) && isRecord(part))
    return Object.entries(part).every(([key, value]) => contains(whole[key], value));
  return isDeepStrictEqual(whole, part) || (!isRecord(part) && String(whole) === String(part));
}

/** The plainest entry with the newest stable versions: one, or one for each task where the matrix lists tasks. */
export function chooseEntries(entries: readonly MatrixEntry[]): MatrixEntry[] {
  const best = new Map<string, MatrixEntry>();
  for (const entry of entries.toSorted(betterFirst)) {
    const task = taskOf(entry);
    if (!best.has(task)) best.set(task, entry);
  }
  const tasks = [...new Set(entries.map(taskOf))];
  return tasks.map((task) => best.get(task)).filter((entry) => entry !== undefined);
}

/** The entries that differ from `chosen` only in versions. */
export function otherVersions(entries: readonly MatrixEntry[], chosen: unknown): MatrixEntry[] {
  const own = new Map(isRecord(chosen) ? leavesOf(chosen) : []);
  return entries.filter((entry) =>
    leavesOf(entry).every(([key, value]) => (own.get(key) ?? value) === value || isVersion(value)),
  );
}

export function taskOf(entry: MatrixEntry): string {
  return leavesOf(entry)
    .flatMap(([key, value]) => (TASK_KEY.test(key) ? value : []))
    .join(', ');
}

function betterFirst(a: MatrixEntry, b: MatrixEntry): number {
  const [left, right] = [new Map(leavesOf(a)), new Map(leavesOf(b))];
  const versionKeys = [...left.keys()]
    .filter((key) => right.has(key) && [left, right].some((values) => isVersion(values.get(key) ?? '')))
    .sort((one, other) => Number(TOOLCHAIN_KEY.test(other)) - Number(TOOLCHAIN_KEY.test(one)));
  const byVersion = versionKeys.map((key) => newestFirst(left.get(key), right.get(key))).find(Boolean);
  return oddness(left) - oddness(right) || byVersion || left.size - right.size;
}

function oddness(values: Map<string, string>): number {
  const odd = [...values].filter(([key, value]) => {
    if (TASK_KEY.test(key)) return false;
    if (value === 'true') return /experiment|allow.?fail|unstable/i.test(key) || SPECIAL_RUN.test(key);
    return isUnstable(value) || (SPECIAL_RUN.test(value) && !/coverage/i.test(value));
  });
  return odd.length;
}

/** An entry's values as text, with those of nested mappings. Empty and false ones change nothing, and are left out. */
function leavesOf(entry: MatrixEntry): [string, string][] {
  return Object.entries(entry).flatMap(([key, value]): [string, string][] => {
    if (isRecord(value))
      return leavesOf(value).map(([inner, leaf]) => [TASK_KEY.test(key) ? key : `${key}.${inner}`, leaf]);
    return value === '' || value === false || value == null ? [] : [[key, String(value)]];
  });
}
