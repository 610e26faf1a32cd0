import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { ROOT } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { startSimulator } from '../sim/server.ts';
import { workflow } from './projects.ts';

export const MODEL_KEY = 'a-model-key-0123456789';
export const BRANCH = 'ralph/setup';
export const CONFIG = '.github/ralph.yml';

/** An administrator's clone of a repository on the simulator that has CI, and no Ralph yet. */
export async function cloneWithoutRalph(files = {}) {
  const ci = workflow('CI', 'pull_request', { steps: [{ run: 'make test' }] });
  const project = localProject({
    files: { [CONFIG]: undefined, '.github/workflows/ci.yml': ci, Makefile: 'test:\n\ttrue\n', ...files },
  });
  const { hub, repo, address, close } = await startSimulator({ from: project.root });
  onTestFinished(() => {
    close();
    expect(hub.violations).toEqual([]);
  });
  project.git('remote', 'add', 'origin', `${repo.url}.git`);
  repo.roles.set('maintainer', 'admin');
  repo.settings.actionsMayCreatePullRequests = false;
  Object.assign(project.environment, {
    GITHUB_SERVER_URL: address.serverUrl,
    GH_TOKEN: address.tokens.maintainer,
    BROWSER: 'true',
  });
  const writes = [];
  hub.faults.push(({ method, path, text }) => {
    const reads = method === 'GET' || text.includes('"query":"query') || path.endsWith('git-upload-pack');
    if (!reads) writes.push(`${method} ${path}`);
  });
  return {
    ...project,
    hub,
    repo,
    /** The requests so far that could change something. */
    writes,
    /** A file on the set-up branch. */
    proposed: (path) => repo.git.bytes(['show', `${BRANCH}:${path}`])?.toString(),
    /** Every file of the clone, its home and its temporary folder, `.git` included. */
    snapshot: () =>
      execFileSync('sh', ['-c', 'find . -type f -exec cksum {} + | sort'], { cwd: project.folder }).toString(),
  };
}

/** The loopback address that a running `ralph setup` prints for the browser. */
export async function browserAddress(output) {
  const address = () => /^http:\/\/127\.0\.0\.1:\d+\/[\w-]{36}/m.exec(output())?.[0];
  await expect.poll(address, { timeout: 60_000 }).toBeDefined();
  return address();
}

/** The command of a copy of Ralph that is in no clone, whatever `origin` this one has. */
export function ralphOfUnknownOrigin() {
  const root = scratchFolder();
  for (const name of ['package.json', 'dist', 'templates', 'presets'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  return join(root, 'dist/cli.js');
}
