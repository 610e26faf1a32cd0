import { DEFAULT_IDLE_SECONDS, DEFAULT_TIMEOUT_SECONDS } from '../../src/agents/invoke.ts';
import { DEFAULT_DELAY_SECONDS, DEFAULT_RETRIES } from '../../src/agents/run.ts';
import { toRules } from '../../src/config/presets/to-rules.ts';
import { code } from '../../src/text/markdown/escape.ts';
import { editorSchemas } from '../editor-schemas.ts';
import { alignedTable } from './aligned-table.ts';

const config = editorSchemas()['config.schema.json'];
const { cli, core, event_loop, gates, hats, hooks } = config.properties;
const rules = toRules({});

/** The schemas cannot hold these defaults: a config is laid over a preset, and only then are they filled in. */
const LATE_DEFAULTS = {
  'cli.timeout_secs': DEFAULT_TIMEOUT_SECONDS,
  'cli.idle_timeout_secs': DEFAULT_IDLE_SECONDS,
  'cli.retries': DEFAULT_RETRIES,
  'cli.retry_delay_secs': DEFAULT_DELAY_SECONDS,
  'core.scratchpad': rules.scratchpad,
  'event_loop.completion_promise': rules.completionPromise,
  'event_loop.max_iterations': rules.limits.maxIterations,
  'event_loop.max_consecutive_failures': rules.limits.maxConsecutiveFailures,
  'event_loop.cooldown_delay_seconds': rules.cooldownSeconds,
};

/** Where the manual goes on about a key of the config. */
const PAGES = {
  _extends: 'app.md#organisation-defaults',
  preset: 'presets.md',
  setup: 'gates.md#set-up',
  gates: 'gates.md',
  cli: 'backends.md#keys-of-cli',
  core: 'presets.md#event_loop-and-core',
  event_loop: 'presets.md#event_loop-and-core',
  hooks: 'configuration.md#hooks',
  hats: 'presets.md#keys-of-a-hat',
};

export const KEY_TABLES = {
  'config keys': () => keyTable(keysOf(config)),
  'gate keys': () => keyTable(keysOf(gates.items)),
  'cli keys': () => keyTable(keysOf(cli, 'cli.')),
  'loop keys': () => keyTable([...keysOf(event_loop, 'event_loop.'), ...keysOf(core, 'core.')]),
  'hat keys': () => keyTable(keysOf(hats.additionalProperties)),
  'hooks keys': () => keyTable(keysOf(hooks, 'hooks.')),
  'hook keys': () => keyTable(keysOf(hooks.properties.events.additionalProperties.items)),
};

/** A section with no description of its own stands for its keys. */
function keysOf(schema, prefix = '') {
  return Object.entries(schema.properties).flatMap(([name, key]) => {
    const path = prefix + name;
    if (key.description) return [{ path, meaning: key.description, usual: key.default ?? LATE_DEFAULTS[path] }];
    if (!key.properties) throw new Error(`The key ${path} has no description in its schema.`);
    return keysOf(key, `${path}.`);
  });
}

function keyTable(keys) {
  const rows = keys.map(({ path, meaning, usual }) => [
    PAGES[path] ? `[${code(path)}](${PAGES[path]})` : code(path),
    usual === undefined || typeof usual === 'object' ? '' : code(String(usual)),
    meaning,
  ]);
  const used = (_, column) => rows.some((row) => row[column] !== '');
  return alignedTable(
    ['Key', 'Default', 'Meaning'].filter(used),
    rows.map((row) => row.filter(used)),
  );
}
