import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { inJob, project } from '../workspace/project-job.ts';

/** The gates that fail in the sandbox, with their output. */
function failing(files, config, environment = {}) {
  return inJob(project(files), { config, environment }, async (bench) => {
    await bench.turn('true');
    const { tree } = await bench.job.copy.snapshot();
    const { failures } = await bench.job.gates.check(tree, [], bench.job.signal, { keepGoing: true });
    return failures.map(({ command, output }) => [command, output]);
  });
}

test('what set-up actions leave in the home works in the sandbox, and the logins beside it stay hidden', async () => {
  const home = scratchFolder();
  writeFiles(home, {
    '.composer/auth.json': 'hush',
    '.composer/vendor/autoload.php': '',
    '.composer/vendor/bin/phpcs': '#!/bin/sh\ncat "$(dirname "$0")/../autoload.php"\n',
    '.m2/toolchains.xml': '',
    '.m2/settings.xml': 'hush',
    '.cache/node/corepack/lastKnownGood.json': '{"pnpm":"9.0.0"}',
    'jdk-11/release': '',
  });
  chmodSync(join(home, '.composer/vendor/bin/phpcs'), 0o755);
  const environment = {
    HOME: home,
    PATH: `${home}/.composer/vendor/bin:${process.env.PATH}`,
    JAVA_HOME_11_X64: `${home}/jdk-11`,
    UV_PYTHON: '3.12',
    UV_CACHE_DIR: `${home}/uv-cache`,
    DOTNET_NOLOGO: '1',
    COMPOSER_AUTH: 'hush',
  };
  const gates = [
    'phpcs',
    'cat ~/.m2/toolchains.xml "$JAVA_HOME_11_X64/release"',
    'grep pnpm ~/.cache/node/corepack/lastKnownGood.json && touch ~/.cache/node/corepack/lastKnownGood.json',
    'test "$UV_PYTHON $DOTNET_NOLOGO $UV_CACHE_DIR$COMPOSER_AUTH" = "3.12 1 "',
    `! cat ${home}/.composer/auth.json && ! cat ${home}/.m2/settings.xml`,
  ];
  expect(await failing({ a: '' }, { gates }, environment)).toEqual([]);
});

test('a program that the set-up command installs is found by the gates, and cannot stand in for a toolchain', async () => {
  const files = {
    'tool/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', bin: { 'sample-tool': 'cli.js' } }),
    'tool/cli.js': '#!/usr/bin/env node\n',
  };
  const setup = `set -e
    npm install --global --offline --install-links ./tool
    mkdir -p ~/go/bin "$GEM_HOME/bin" "$PNPM_HOME"
    for path in ~/go/bin/from-go "$GEM_HOME/bin/from-gem" "$PNPM_HOME/from-pnpm"; do cp /bin/true "$path"; done
    cp /bin/false ~/.local/bin/git`;
  const gates = ['sample-tool', 'from-go && from-gem && from-pnpm', 'git status'];
  expect(await failing(files, { setup, gates })).toEqual([]);
});

test('Go and a JDK that were unpacked anywhere are there whole, and the sources beside an ordinary bin are not', async () => {
  const outside = scratchFolder();
  const programs = ['sdk/go/bin/go', 'jdk/bin/java', 'gopath/bin/go'];
  const files = ['sdk/go/pkg/tool/compile', 'sdk/go/src/fmt', 'jdk/lib/modules', 'jdk/conf/security', 'gopath/src/own'];
  writeFiles(outside, Object.fromEntries([...programs, ...files].map((path) => [path, ''])));
  const PATH = [...programs.map((path) => dirname(join(outside, path))), process.env.PATH].join(':');
  const gates = [`cat ${outside}/sdk/go/src/fmt ${outside}/jdk/conf/security`, `! cat ${outside}/gopath/src/own`];
  expect(await failing({ a: '' }, { gates }, { PATH })).toEqual([]);
});
