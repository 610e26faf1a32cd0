import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { APPROVES, BUILDS } from '../rig/world.ts';

const PROGRAMS = { 9: 'pnpm9/bin/pnpm.cjs', 10: 'pnpm10/bin/pnpm.cjs', 12: `@pnpm/exe.linux-${process.arch}/pnpm` };

test.each([
  [9, { '.npmrc': 'store-dir=~/elsewhere\n' }],
  [10, {}],
  [12, {}],
])('pnpm %i adds to what a set-up step installed, and keeps its store out of the project: %j', async (major, files) => {
  const bin = scratchFolder();
  symlinkSync(join(process.env.RALPH_TOOLS, 'pnpm/node_modules', PROGRAMS[major]), join(bin, 'pnpm'));
  const run = `set -e; pnpm add --offline ./second.tgz; node -r first -r second -e 0
    cd web; pnpm add --offline ../second.tgz; pnpm store path | grep "^$HOME/"`;
  const project = localProject({
    files: { 'package.json': '{}', 'web/package.json': '{}', '.gitignore': 'node_modules\n*.tgz\n', ...files },
    script: { builder: { run: `(${run}) >log 2>&1; echo "status $?" >>log`, say: BUILDS.say }, reviewer: APPROVES },
    env: { PATH: `${bin}:${process.env.PATH}`, CI: 'true' },
  });
  for (const name of ['first', 'second']) {
    const cwd = scratchFolder();
    writeFiles(cwd, { 'package/package.json': JSON.stringify({ name, version: '1.0.0' }), 'package/index.js': '' });
    execFileSync('tar', ['-czf', join(project.root, `${name}.tgz`), 'package'], { cwd });
  }
  execFileSync('pnpm', ['add', '--offline', './first.tgz'], { cwd: project.root, env: project.environment });
  project.git('add', '-A');
  project.git('commit', '-m', 'Add the first');
  const record = () => readFileSync(join(project.root, 'node_modules/.modules.yaml'), 'utf8');
  const before = record();
  const { last, stdout } = await project.ralph('run', '--sandbox', '--json', 'Add the second');

  expect(last, stdout).toMatchObject({ outcome: 'completed' });
  expect(project.git('show', `${last.branch}:log`)).toContain('status 0');
  expect(project.git('diff', '--name-only', `main..${last.branch}`).split('\n')).toEqual([
    ...['log', 'package.json', 'pnpm-lock.yaml', 'web/package.json', 'web/pnpm-lock.yaml'],
  ]);
  expect(record()).toBe(before);
});
