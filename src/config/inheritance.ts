import { basename } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import type { Source } from './parse/source.ts';
import { isRecord, readYaml } from './parse/yaml.ts';
import { CONFIG_PATHS, readConfig } from './policy.ts';
import { ConfigError } from './problem.ts';
import { FLAT_KEYS } from './schema/preset.ts';

// Configs that repositories share, by Probot's conventions: a fallback in the `.github` repository, and `_extends`.

const DEFAULTS_REPOSITORY = '.github';
const MAX_INHERITED = 5;
const EXTENDS = /^(?:([a-z\d][\w-]*)\/)?(?!\.+(?::|$))([\w.-]+)(?::((?:(?!\.+\/)[\w.-]+\/)*[\w.-]+\.ya?ml))?$/i;

/** A file on another repository's default branch. */
export interface SharedFile {
  owner: string;
  repo: string;
  path: string;
}

/** Undefined when there is no such file, or it may not be read. */
export type ReadShared = (file: SharedFile) => Promise<Uint8Array | undefined>;

/** Whether the owner's repositories may inherit this file even if it is private. Their writers can then read it. */
export function isOrganisationDefault(file: SharedFile, owner: string): boolean {
  const there = file.owner.toLowerCase() === owner.toLowerCase() && file.repo === DEFAULTS_REPOSITORY;
  return there && /^ralph/i.test(basename(file.path));
}

export function sharedName({ owner, repo, path }: SharedFile): string {
  return `${owner}/${repo}:${path}`;
}

/**
 * A repository's config with all that it inherits merged in; `own` itself when that is nothing. With `fallsBack`, a
 * repository that has no config takes its organisation's. Throws a ConfigError.
 */
export async function withInherited(
  own: Source | undefined,
  { owner, repo, fallsBack }: { owner: string; repo: string; fallsBack: boolean },
  read: ReadShared,
): Promise<Source | undefined> {
  const open = async (file: SharedFile): Promise<Source | undefined> => {
    const bytes = await read(file);
    return bytes && { path: sharedName(file), bytes };
  };
  const defaults = { owner, repo: DEFAULTS_REPOSITORY, path: CONFIG_PATHS[0] };
  const first = own ?? (fallsBack && repo !== DEFAULTS_REPOSITORY ? await open(defaults) : undefined);
  if (!first) return undefined;

  const layers = [first];
  for (let layer = first; ; ) {
    // Each file is checked by itself, so that a mistake is reported where it is.
    const { value, problemAt } = readConfig(layer);
    if (value._extends === undefined) break;
    const refusal = (message: string): ConfigError => new ConfigError(problemAt(['_extends'], message));
    const file = extendedFile(value._extends, owner);
    if (typeof file === 'string') throw refusal(file);
    const name = sharedName(file);
    if (layers.some(({ path }) => path.toLowerCase() === name.toLowerCase()))
      throw refusal(`This leads back to ${name}, in a circle.`);
    if (layers.length > MAX_INHERITED) throw refusal(`A config may inherit from at most ${MAX_INHERITED} files.`);
    const base = await open(file);
    if (!base) {
      throw refusal(
        `${name} does not exist, or cannot be read. A private file must be a ralph*.yml in ${owner}/${DEFAULTS_REPOSITORY}, with Ralph’s app installed there and the input \`app-url\` in this repository’s workflow.`,
      );
    }
    layers.push(base);
    layer = base;
  }
  if (layers.length === 1) return first;
  const whole = layers.map(keysOf).reduceRight((base, over) => merged(base, over));
  // Its lines are those of no file, and the name says so.
  return { path: `${first.path} (with what it extends)`, bytes: Buffer.from(stringify(whole)) };
}

/** The file that `_extends` names, or what is wrong with it. */
function extendedFile(value: string, ownOwner: string): SharedFile | string {
  const [, owner = ownOwner, repo, path = CONFIG_PATHS[0]] = EXTENDS.exec(value) ?? [];
  if (repo === undefined) {
    const found = JSON.stringify(value.slice(0, 60));
    return `Expected "repo", "owner/repo" or "repo:path.yml", such as ".github"; found ${found}.`;
  }
  return { owner, repo, path };
}

function keysOf(source: Source): unknown {
  const schema = z.record(z.string(), z.unknown());
  const { _extends, ...keys } = readYaml(source, { schema, flatKeys: FLAT_KEYS, refuseTypos: false }).value;
  return keys;
}

/**
 * As in Probot, mappings merge and lists join. But an empty list means none, an item replaces the one of its name,
 * and a command's arguments are one value.
 */
function merged(base: unknown, over: unknown, key = ''): unknown {
  if (isRecord(base) && isRecord(over)) {
    const inherited = new Map(Object.entries(base));
    const laid = Object.entries(over).map(([name, value]) => [name, merged(inherited.get(name), value, name)]);
    return { ...base, ...Object.fromEntries(laid) };
  }
  if (base === undefined || key === 'args' || ![base, over].some(Array.isArray)) return over;
  // One item may be written where a list is usual.
  const [before, added] = [[base].flat(), [over].flat()];
  const nameOf = (item: unknown): string => JSON.stringify((isRecord(item) && item.name) || item);
  const replaced = new Set(added.map(nameOf));
  return added.length === 0 ? [] : [...before.filter((item) => !replaced.has(nameOf(item))), ...added];
}
