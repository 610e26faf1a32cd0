import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { GIT_ENV } from '../rig/project.ts';
import { APPROVE, passing } from './scenes.ts';

// The fixture is a repository as format version 1 left it: a run and a PRD story, each built and awaiting review.
// Every later release must go on from it, so it is never regenerated.
const VERSION_1 = readFileSync(new URL('fixtures/loops-v1.fast-export', import.meta.url), 'utf8');
const [RUN, STORY] = ['8588f44a', 'd69043e1'];

function restored(stream) {
  const project = localProject({ script: { reviewer: APPROVE } });
  execFileSync('git', ['fast-import', '--quiet', '--force'], { cwd: project.root, env: GIT_ENV, input: stream });
  // The config stays behind, untracked.
  project.git('reset', '--quiet');
  project.git('checkout', '--quiet', '--', '.');
  return project;
}

test('loops stored in format version 1 are continued', async () => {
  const project = restored(VERSION_1);
  const run = await project.ralph('run', '--resume', RUN, '--max-iterations', '2', '--json');
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 2, branch: `ralph/add-a-file-${RUN}` });
  expect((await project.ralph('backlog')).lastLine).toBe('PROMISE_COMPLETE');
  expect(project.agent.hats).toEqual(['reviewer', 'reviewer']);
  expect([passing(project), project.read('fUS-1.txt')]).toEqual([['US-1'], '1\n']);
  expect(project.read('progress.txt')).toContain('- use tabs US-1');
});

test('a damaged or newer record is reported, and left as it is', async () => {
  const project = restored(
    VERSION_1.replace(`"version":1,"id":"${RUN}"`, `"version":9,"id":"${RUN}"`).replace(
      '"settled":false',
      '"settled":"???"',
    ),
  );
  const refs = () => project.git('for-each-ref', 'refs/ralph');
  const before = refs();

  const resumed = await project.ralph('run', '--resume', RUN);
  expect(resumed).toMatchObject({ code: 64, stderr: expect.stringContaining('Use a newer Ralph') });
  const listed = await project.ralph('loops', '--prune');
  expect(listed.stderr).toMatch(new RegExp(`Loop ${STORY} cannot be read.*"story.settled" is damaged`));
  expect(refs()).toBe(before);
  expect(refs().split('\n')).toHaveLength(2);
});
