import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { editorSchemas } from '../../scripts/editor-schemas.ts';
import { BUILT_IN } from './sources.ts';

const ajv = new Ajv({ allowUnionTypes: true });
const schemas = editorSchemas();
const [isConfig, isPreset] = ['config', 'preset'].map((name) => ajv.compile(schemas[`${name}.schema.json`]));

test('an editor accepts the built-in presets, and the short forms that Ralph reads', () => {
  for (const { path, bytes } of BUILT_IN) expect(isPreset(parse(bytes.toString())), path).toBe(true);
  const hooks = { events: { 'pre.loop.start': ['make db', { command: ['make', 'seed'] }] } };
  for (const config of [
    {},
    { gates: ['npm test', { command: 'npm run lint' }], core: { scratchpad: 'pad.md' }, hooks },
  ]) {
    expect(isConfig(config), JSON.stringify(isConfig.errors)).toBe(true);
  }
});

test.each([
  { gate: [] },
  { gates: [{ name: 'test' }] },
  { event_loop: { max_iterations: 0 } },
  { hooks: { events: { 'pre.lunch': [] } } },
])('an editor marks %j', (config) => {
  expect(isConfig(config)).toBe(false);
});
