import { expect, test } from 'vitest';
import { localProject } from '../rig/cli.ts';

test('a loop works on a branch of its own', async () => {
  const project = localProject({
    script: {
      builder: { write: { 'greeting.txt': 'hello\n' }, say: '>>> EVENT: build.done\nAdd a greeting' },
      reviewer: { say: '>>> EVENT: review.approved\nIt greets.' },
    },
  });
  const { code, last } = await project.ralph('run', 'feature', 'Greet people', '--json');
  expect(last).toMatchObject({ type: 'loop.ended', outcome: 'completed', iterations: 2 });
  expect(code).toBe(0);
  expect(project.git('show', `${last.branch}:greeting.txt`)).toBe('hello');
});
