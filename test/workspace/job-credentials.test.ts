import { chmodSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jobSecretFinder } from '../../src/engine/prepare-copy.ts';
import { maskSecrets } from '../../src/workspace/sandbox/scrub-credentials.ts';
import { withheldNotice, withoutJobAccess } from '../../src/workspace/sandbox/variables.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

const TOKEN = `ghs_${'a1B'.repeat(12)}`;
const SECRET = 'a-value-that-only-the-job-knows';

test('the job’s token passes under no name, though Ralph was given another', () => {
  const kept = { NPM_TOKEN: 'the-registrys-own', WORD: 'laughs_and_cries_all_the_day_long' };
  const environment = {
    'INPUT_GITHUB-TOKEN': 'a-personal-token',
    GH_TOKEN: 'for-the-gh-command',
    GITHUB_TOKEN: 'for-other-tools',
    NODE_AUTH_TOKEN: TOKEN,
    COPILOT_GITHUB_TOKEN: 'for-the-gh-command',
    URL: 'https://x:for-other-tools@a',
    HEADER: `basic ${btoa(`x-access-token:${TOKEN}`)}`,
    SAME: 'a-personal-token',
    ...kept,
  };
  expect(withoutJobAccess(environment)).toEqual(kept);
  expect(withheldNotice(environment, ['NODE_AUTH_TOKEN', 'COPILOT_GITHUB_TOKEN', 'SAME', 'NPM_TOKEN'])).toContain(
    'NODE_AUTH_TOKEN (it holds an installation token, such as the job’s), COPILOT_GITHUB_TOKEN (it holds GH_TOKEN), SAME (it holds the input github-token), which',
  );
  expect(withheldNotice(environment, ['NPM_TOKEN', 'INPUT_UNSET'])).toBeUndefined();
});

test('masking changes only the secret, follows no link, and keeps within its limits', async () => {
  const [root, outside] = [scratchFolder(), scratchFolder()];
  const passed = {
    tracked: SECRET,
    large: SECRET.padEnd(64 * 1024 + 1),
    'node_modules/a/index.js': SECRET,
    word: 'undefined',
  };
  writeFiles(root, { ...passed, 'app/.npmrc': `_authToken=${TOKEN}\n` });
  writeFiles(outside, { secret: SECRET });
  symlinkSync(outside, join(root, 'folder'));
  symlinkSync(join(outside, 'secret'), join(root, 'link'));
  writeFileSync(join(root, 'login'), `\xff ${SECRET} ${btoa(SECRET).replace(/=+$/, '')}`, 'latin1');
  chmodSync(join(root, 'login'), 0o500);

  const finder = jobSecretFinder({ ACTIONS_RUNTIME_TOKEN: SECRET, GH_TOKEN: 'undefined' });
  expect(await maskSecrets(root, finder, new Set(['tracked']))).toEqual(['login', 'app/.npmrc']);
  const read = (path) => readFileSync(join(root, path), 'latin1');
  expect(['login', 'app/.npmrc', 'link'].map(read)).toEqual(['\xff *** ***', '_authToken=***\n', SECRET]);
  expect(statSync(join(root, 'login')).mode & 0o777).toBe(0o500);
  expect(Object.keys(passed).map(read)).toEqual(Object.values(passed));
});

test('of very many files, those nearest the root are searched', async () => {
  const root = scratchFolder();
  writeFiles(root, { 'z/.npmrc': TOKEN, 'a/many/deeper/.npmrc': TOKEN });
  for (let i = 0; i < 5000; i++) writeFileSync(join(root, `a/many/${i}`), '');
  expect(await maskSecrets(root, jobSecretFinder({}), new Set())).toEqual(['z/.npmrc']);
});
