import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { localProject, startCli } from '../rig/cli.ts';
import { makeProject } from '../rig/project.ts';
import { ralphOfUnknownOrigin } from '../setup/clone.ts';
import { startSimulator } from '../sim/server.ts';

test('however npm installed it from a git URL, init names that repository and commit', async () => {
  const { repo, hub, close } = await startSimulator({
    from: makeProject(dirname(dirname(ralphOfUnknownOrigin())), {}),
  });
  onTestFinished(close);
  const project = localProject({ env: { GITHUB_SERVER_URL: hub.url, npm_config_registry: hub.url } });
  const run = async (program, ...args) => {
    const { code, stdout, stderr } = await startCli(args, {
      cwd: project.root,
      env: project.environment,
      command: [program],
    }).done;
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const quiet = ['--no-audit', '--no-update-notifier'];
  const url = `git+${repo.url}.git`;
  const named = `uses: ${repo.fullName}@${repo.head('main')}\n`;
  const [global, local] = ['global', 'local'].map((name) => join(project.folder, name));
  mkdirSync(local);

  await run('npm', 'install', ...quiet, '--global', '--prefix', global, url);
  expect(await run(join(global, 'bin/ralph'), 'init', '--dry-run')).toContain(named);
  expect(await run('npx', ...quiet, '--yes', url, 'init', '--dry-run')).toContain(named);
  await run('npm', 'install', ...quiet, '--prefix', local, url);

  rmSync(join(project.home, '.npm'), { recursive: true });
  expect(await run(join(local, 'node_modules/.bin/ralph'), 'init', '--dry-run')).toContain(named);
  expect(await run(join(global, 'bin/ralph'), 'init', '--dry-run')).toContain('uses: OWNER/ralph@v1');
});
