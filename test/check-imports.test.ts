import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT, writeFiles } from './rig/project.ts';
import { scratchFolder } from './rig/scratch.ts';

test('the import check fails on each kind of wrong turn', () => {
  const source = scratchFolder();
  writeFiles(source, {
    'loop/a.ts': "import { x } from '../github/api.ts';\nimport fs from 'node:fs';",
    'work/b.ts': "import { Octokit } from '@octokit/core';\nprocess.env.X;\nimport { y } from '../loop/a.ts';",
  });
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-imports.ts', source], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toHaveLength(4);
});
