import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareAgents } from '../../src/agents/prepare.ts';
import { BACKENDS } from '../../src/agents/registry.ts';
import { fallbacksOf } from '../../src/config/backends.ts';
import { SetupError } from '../../src/process/setup-error.ts';
import { ROOT } from '../rig/project.ts';
import { workbench } from './workbench.ts';

/** Lays out whichever agent it is asked for, as npm would. Claude Code's program works only after its install script. */
const NPM = `for wanted; do :; done; name=\${wanted%@*}; env >../../npm-env; pwd >../../npm-cwd
mkdir -p "node_modules/$name" node_modules/.bin
printf '#!/usr/bin/env node\\nconsole.log("%s", process.argv[2])' "$wanted" >"node_modules/$name/cli.js"
case $name in
  *claude*) echo "require('fs').symlinkSync('../$name/cli.js', 'node_modules/.bin/claude')" >"node_modules/$name/install.cjs" ;;
  *) ln -s "../$name/cli.js" "node_modules/.bin/\${name#*/}" ;;
esac`;

function runner(variables, npm = NPM) {
  const bench = workbench(variables);
  bench.mayReplaceCheckout('npm', npm);
  const installInto = join(bench.folder, 'agents');
  const prepare = (cli, { hatClis = {}, ...more } = {}) =>
    prepareAgents(
      { cli, hatClis, rules: { hats: [{ key: 'builder' }, { key: 'reviewer' }] } },
      {
        environment: bench.environment,
        mayHaveLogin: false,
        installInto,
        signal: new AbortController().signal,
        ...more,
      },
    );
  return { ...bench, installInto, prepare };
}

const output = ({ command }) => execFileSync(command, ['a b'], { env: {}, encoding: 'utf8' }).trim();

test('with no agent installed, the one whose key is present is installed, pinned and with no secret in reach', async () => {
  const { prepare, read, installInto } = runner({
    OPENAI_API_KEY: 'secret',
    GITHUB_TOKEN: 'secret',
    npm_config_registry: 'mirror',
  });
  const { cli } = await prepare({});
  expect(cli.backend).toBe('codex');
  expect(output(cli)).toBe(`@openai/codex@${BACKENDS.codex.npm.version} a b`);
  expect(read('npm-env')).toContain('npm_config_registry=mirror');
  expect(read('npm-env')).not.toContain('secret');
  expect(read('npm-cwd')).toContain(installInto);
});

test('a subscription’s token is a key, and every hat’s backend and fallback is installed once', async () => {
  const { prepare, runs } = runner({ CLAUDE_CODE_OAUTH_TOKEN: 'token', OPENAI_API_KEY: 'key' });
  const { cli, hatClis } = await prepare(
    { model: 'opus', fallback: [{ type: 'codex' }, { type: 'claude' }] },
    { hatClis: { reviewer: { backend: 'codex' } } },
  );
  expect(output(cli)).toMatch(/^@anthropic-ai\/claude-code@\d/);
  expect(fallbacksOf(cli)).toEqual([hatClis.reviewer, { backend: 'claude', command: cli.command }]);
  expect(runs()).toEqual(['npm', 'npm']);
});

test('an agent that is installed is used, unless it has no key and another has', async () => {
  const { prepare, mayReplaceCheckout, runs } = runner({ OPENAI_API_KEY: 'key' });
  mayReplaceCheckout('claude', 'true');
  mayReplaceCheckout('pi', 'true');
  expect((await prepare({})).cli).toEqual({ backend: 'pi', detected: true });
  expect((await prepare({}, { mayHaveLogin: true })).cli).toEqual({ backend: 'claude', detected: true });
  expect(runs()).not.toContain('npm');
});

test.each([
  [{}, {}, {}, /No coding agent has a key\. Add ANTHROPIC_API_KEY/],
  [
    { ANTHROPIC_API_KEY: '' },
    { backend: 'claude' },
    {},
    /claude has no key\. Add ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN/,
  ],
  [{ ANTHROPIC_API_KEY: 'key' }, {}, { reviewer: { backend: 'gemini' } }, /gemini has no key\. Add GEMINI_API_KEY/],
  [{ ANTHROPIC_API_KEY: 'key' }, { fallback: [{ type: 'amp' }] }, {}, /amp has no key/],
  [{ GITHUB_TOKEN: 'token' }, { backend: 'copilot' }, {}, /Add COPILOT_GITHUB_TOKEN/],
  [{ KIRO_API_KEY: 'key' }, { backend: 'kiro' }, {}, /"kiro-cli" is not installed\. Install it before/],
])('with %j, %j and hats %j, it stops before any download', async (variables, cli, hatClis, message) => {
  const { prepare, installInto } = runner(variables);
  const error = await prepare(cli, { hatClis }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(message);
  expect(existsSync(installInto)).toBe(false);
});

test.each([
  ['echo "npm error 404" >&2; exit 1', 300, /failed: npm error 404\nInstall it in an earlier step/],
  ['sleep 600', 0.1, /took longer than 0\.1 s/],
  ['true', 300, /has no program "codex"/],
])('an npm that does `%s` is reported', async (npm, installSeconds, message) => {
  await expect(runner({ OPENAI_API_KEY: 'key' }, npm).prepare({}, { installSeconds })).rejects.toThrow(message);
});

test('the versions that runners install are the ones that the full tier proves', () => {
  const script = readFileSync(join(ROOT, 'scripts/install-tools.sh'), 'utf8');
  const manual = readFileSync(join(ROOT, 'docs/backends.md'), 'utf8');
  for (const backend of ['claude', 'codex', 'gemini', 'opencode', 'copilot', 'pi']) {
    const { name, version } = BACKENDS[backend].npm;
    expect(script).toContain(`${name}@${version}`);
    expect(manual).toContain(version);
  }
});
