import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APPROVE, BUILD, passing, prdOf, story } from '../cli/scenes.ts';
import { checkOut, jobEnvironment, start } from '../rig/action.ts';
import { localProject } from '../rig/cli.ts';
import { git, makeProject, ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { createWorld } from '../rig/world.ts';

// npm has no network and an empty cache here, so an install that needed any other package would fail.

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** What a fresh clone holds, with the bundles as they are built now. */
function cleanCheckout() {
  const root = scratchFolder();
  const tracked = git(
    ROOT,
    '-c',
    'safe.directory=*',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0');
  for (const path of tracked.filter((path) => path && !path.startsWith('node_modules') && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, path), join(root, path));
  return makeProject(root, {});
}

const npm = (cwd, env, ...args) =>
  execFileSync('npm', [...args, '--offline', '--no-audit'], { cwd, env, encoding: 'utf8' });

test.each([
  ['a packed file', [], (source, folder, env) => join(folder, npm(folder, env, 'pack', '--silent', source).trim())],
  ['a git URL', [], (source) => `git+file://${source}`],
  ['a git URL, globally', ['--global'], (source) => `git+file://${source}`],
])(
  'installed from %s, ralph runs a PRD backlog with a built-in preset, and has its templates',
  async (_, flags, locate) => {
    const project = localProject({
      script: { builder: BUILD, reviewer: APPROVE },
      files: { 'prd.json': prdOf(story('A')) },
    });
    const { folder, environment: env } = project;
    const prefix = join(folder, 'empty');
    mkdirSync(prefix);
    npm(prefix, env, 'install', '--prefix', prefix, ...flags, locate(cleanCheckout(), folder, env));

    const modules = join(prefix, flags.length > 0 ? 'lib' : '', 'node_modules');
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual([manifest.name]);
    expect(existsSync(join(modules, manifest.name, 'node_modules'))).toBe(false);
    const bin = flags.length > 0 ? join(prefix, 'bin/ralph') : join(modules, '.bin/ralph');
    const ralph = (...args) => start(bin, args, { cwd: project.root, env }).done;
    expect(await ralph('backlog')).toMatchObject({ code: 0 });
    expect([passing(project), project.agent.hats]).toEqual([['A'], ['builder', 'reviewer']]);
    expect(await ralph('init', '--app', '--skill')).toMatchObject({
      code: 0,
      log: expect.stringContaining('SKILL.md'),
    });
  },
);

test('the action takes a story to a pull request from a checkout with no node_modules', async () => {
  const action = cleanCheckout();
  const world = await createWorld();
  await world.story();
  const job = jobEnvironment(world.simulator, world.scratch, { event: 'schedule', payload: {} });
  await checkOut(job, 'main');
  const inputs = {
    INPUT_MODE: 'all',
    INPUT_SANDBOX: 'none',
    'INPUT_GITHUB-TOKEN': world.simulator.address.tokens.actions,
  };
  const [, main] = /^ {2}main: (.+)$/m.exec(readFileSync(join(action, 'action.yml'), 'utf8'));
  const { code, log } = await start(process.execPath, [join(action, main)], {
    cwd: job.GITHUB_WORKSPACE,
    env: { ...job, ...inputs },
  }).done;
  expect([code, world.repo.pulls.length], log).toEqual([0, 1]);
});
