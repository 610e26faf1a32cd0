import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { APPROVES, BUILDS } from '../rig/world.ts';

test('a loop that ends in the middle of a conflicted merge commits no markers, and cannot finish with them', async () => {
  const builds = (text) => ({ write: { 'README.md': text }, say: BUILDS.say });
  const project = localProject({ script: { builder: builds('the agent’s\n'), reviewer: APPROVES } });
  const { id, branch } = (await project.ralph('run', '--json', '--max-iterations', '1', 'Rewrite the README')).last;
  const resume = async (limit) => project.ralph('run', '--json', '--resume', id, '--max-iterations', limit);

  project.git('checkout', '-B', branch, 'main');
  writeFiles(project.root, { 'README.md': 'a person’s\n' });
  project.git('commit', '-am', 'Rewrite it too');
  project.git('checkout', 'main');
  project.agent.rewrite({ builder: { say: BUILDS.say }, reviewer: APPROVES });
  const cutShort = await resume('2');
  expect(cutShort.last.outcome).toBe('max_iterations');
  expect(project.git('show', `${branch}:README.md`)).toBe('a person’s');
  expect(cutShort.stdout).toContain('conflict with the loop’s work');

  project.git('checkout', branch);
  expect((await resume('4')).last.outcome).not.toBe('completed');
  expect(project.read('README.md')).toBe('a person’s\n');

  project.agent.rewrite({ builder: builds('both\n'), reviewer: APPROVES });
  expect((await resume('9')).last.outcome).toBe('completed');
  expect(project.read('README.md')).toBe('both\n');
});
