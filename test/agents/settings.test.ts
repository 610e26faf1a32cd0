import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { escalationsOf, fallbacksOf, resolveClis } from '../../src/config/backends.ts';
import { readYaml } from '../../src/config/parse/yaml.ts';
import { presetSchema } from '../../src/config/schema/preset.ts';

const read = (path, value) =>
  readYaml({ path, bytes: Buffer.from(stringify(value)) }, { schema: presetSchema, keys: [], refuseTypos: false })
    .value;

function resolve({ config, preset, hat = {} }) {
  const { cli, hats } = read('preset.yml', { cli: preset, hats: { hat } });
  const clis = resolveClis(
    { path: 'ralph.yml', cli: read('ralph.yml', { cli: config }).cli },
    { path: 'preset.yml', cli, hats },
  );
  return clis.hatClis.hat ?? clis.cli;
}

const config = { backend: 'claude', model: 'opus', args: ['--a'], retries: 1 };

test.each([
  [{ model: 'haiku' }, { ...config, model: 'haiku' }],
  [
    { backend: 'claude', backend_args: '--b' },
    { ...config, args: ['--a', '--b'] },
  ],
  [{ backend: 'Codex' }, { backend: 'codex', retries: 1 }],
  [
    { backend: { type: 'pi', args: ['--b'] }, args: ['--c'], model: 'm' },
    { backend: 'pi', args: ['--b', '--c'], model: 'm', retries: 1 },
  ],
  [{ backend: { type: 'kiro', agent: 'reviewer' } }, { backend: 'kiro', agent: 'reviewer', retries: 1 }],
  [
    { backend: { command: 'mine', args: [1] } },
    { backend: 'custom', command: 'mine', args: ['1'], prompt_mode: 'arg', retries: 1 },
  ],
])('a hat with %j', (hat, expected) => {
  expect(resolve({ config, hat })).toEqual(expected);
});

test('another backend in the config drops the models and flags that the preset wrote for its own', () => {
  const preset = { ...config, prompt_mode: 'arg' };
  expect(resolve({ config: { backend: 'codex' }, preset, hat: { model: 'haiku' } })).toEqual({
    backend: 'codex',
    retries: 1,
  });
});

test('a preset’s idle limit for terminals is not applied to pipes, and the user’s is', () => {
  const preset = { pty_mode: false, idle_timeout_secs: 30 };
  expect(resolve({ preset })).not.toHaveProperty('idle_timeout_secs');
  expect(resolve({ preset, config: { idle_timeout_secs: 60 } }).idle_timeout_secs).toBe(60);
});

test('a fallback is a name or a list, and may be another model of the same backend', () => {
  expect(fallbacksOf(resolve({ config: { ...config, fallback: 'codex' } }))).toEqual([
    { backend: 'codex', retries: 1 },
  ]);
  expect(fallbacksOf(resolve({ config: { ...config, fallback: [{ model: 'haiku' }] } }))).toEqual([
    { ...config, model: 'haiku' },
  ]);
});

test('a server’s name, variables and headers keep their spelling', () => {
  const mcp_servers = {
    'My-Docs': { url: 'https://docs.example', headers: { 'X-Api-Key': 'a' } },
    env: { command: 'serve', env: { logLevel: 'b' } },
  };
  expect(resolve({ config: { mcpServers: mcp_servers } }).mcp_servers).toEqual(mcp_servers);
});

test('a model’s name in prices keeps its spelling', () => {
  const prices = { 'GPT-5.5': { input: 1, output: 2 } };
  expect(resolve({ config: { prices } }).prices).toEqual(prices);
});

test.each([
  [
    { hat: { backend: 'cluade' } },
    /^preset\.yml:\d+: hats\.hat\.backend\.type: Expected one of auto, claude.*found "cluade"/,
  ],
  [{ hat: { backend: 'custom' } }, /^preset\.yml: hats\.hat\.backend\.command: The custom backend needs a command/],
  [{ config: { backend: 'acp' } }, /^ralph\.yml: cli\.command: The acp backend needs a command/],
  [{ config: { fallback: 'custom' } }, /^ralph\.yml: cli\.fallback\.0\.command/],
  [{ config: { backend: 'kiro-acp', pty_mode: true } }, /cli\.pty_mode: The kiro-acp backend needs pipes/],
  [{ config: { escalate: 'custom' } }, /^ralph\.yml: cli\.escalate\.0\.command/],
  [{ config: { mcp_servers: { a: { args: 'x' } } } }, /cli\.mcp_servers\.a: Expected either `command` or `url`/],
  [{ config: { mcp_servers: { 'a b': { command: 'x' } } } }, /cli\.mcp_servers.*Expected a name/],
  [{ config: { prices: { m: { input: 1 } } } }, /cli\.prices\.m\.output: This key is required/],
])('%j is refused', (given, message) => {
  expect(() => resolve(given)).toThrow(message);
});

test('a step up is a backend, a model or an effort, and a reviewer with a model of its own stays', () => {
  const cheap = { backend: 'claude', model: 'haiku', effort: 'low', escalate: [{ effort: 'high' }, 'opus', 'Codex'] };
  expect(escalationsOf(resolve({ config: cheap }))).toEqual([
    { backend: 'claude', model: 'haiku', effort: 'high' },
    { backend: 'claude', model: 'opus', effort: 'high' },
    { backend: 'codex', effort: 'high' },
  ]);
  expect(escalationsOf(resolve({ config: cheap, hat: { model: 'opus' } }))).toEqual([]);
  expect(escalationsOf(resolve({ config: cheap, hat: { model: 'sonnet', gate: true } }))).toHaveLength(3);
});

test('a hat adds its own MCP servers to those of all hats', () => {
  const [docs, browser] = [{ url: 'https://docs.example/mcp' }, { command: 'browser' }];
  const { mcp_servers } = resolve({ config: { mcp_servers: { docs } }, hat: { mcp_servers: { browser } } });
  expect(mcp_servers).toEqual({ docs, browser });
});
