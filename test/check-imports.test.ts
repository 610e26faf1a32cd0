import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT, writeFiles } from './rig/project.ts';
import { scratchFolder } from './rig/scratch.ts';

test('the import check fails on each kind of wrong turn', () => {
  const source = scratchFolder();
  writeFiles(source, {
    'loop/a.ts': "import { x } from '../github/api.ts';\nimport fs from 'node:fs';",
    'story/b.ts': "import { x } from '../process/supervise.ts';",
    'worker/c.ts': "import { Octokit } from '@octokit/core';\nprocess.env.X;\nimport { y } from '../loop/a.ts';",
    'report/d.ts': "import { x } from './issue/e.ts';",
    'report/issue/e.ts': "import type { X } from '../d.ts';",
  });
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-imports.ts', source], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.replaceAll(`${source}/`, '').trim().split('\n')).toEqual([
    'loop/a.ts: may not import ../github/api.ts',
    'loop/a.ts: a pure core may not import node:fs',
    'story/b.ts: may not import ../process/supervise.ts',
    'worker/c.ts: only entries read the environment or set an exit code',
    'worker/c.ts: only github/ and the entries may import @octokit/core',
    'import cycle: report/d.ts -> report/issue/e.ts -> report/d.ts',
  ]);
});
