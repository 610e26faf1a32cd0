import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyCaches } from '../../src/workspace/sandbox/caches.ts';
import { movePnpmStore } from '../../src/workspace/sandbox/pnpm-store.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

test('a store under PNPM_HOME is looked for where its copy is', async () => {
  const [realHome, home, project] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const pnpmHome = join(realHome, 'setup-pnpm/node_modules/.bin');
  writeFiles(pnpmHome, { 'store/v10/package': 'cached' });
  writeFiles(project, { 'node_modules/.modules.yaml': `storeDir: ${pnpmHome}/store/v10\n` });

  await copyCaches({ HOME: realHome, PNPM_HOME: pnpmHome }, { home, project, goModules: join(home, 'go') });
  await movePnpmStore({ project: { from: project, at: project }, home, realHome, pnpmHome });
  const store = JSON.parse(readFileSync(join(home, '.config/pnpm/rc'), 'utf8').replace('store-dir=', ''));
  expect(readFileSync(join(store, 'v10/package'), 'utf8')).toBe('cached');
});
