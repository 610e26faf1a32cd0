import { expect, test } from 'vitest';
import { PASS, prdOf, soloProject, story, subjects } from './scenes.ts';

test('a checklist is ticked, and its failures are counted without being written to it', async () => {
  const plan = '\uFEFF# Plan\r\nCheck with `npm run lint`.\r\n\r\n- [ ] Easy\r\n- [ ] Hard\r\n';
  const project = soloProject(
    { ...PASS, run: `[ "$RALPH_STORY" = easy ] || exit 1; ${PASS.run}` },
    {
      config: { backlog: { max_attempts: 2 }, event_loop: { max_consecutive_failures: 1 } },
      files: { '.ralph/fix_plan.md': plan, 'PRD.md': 'Only prose.\n' },
    },
  );
  const prompts = () => project.agent.calls.filter((call) => call.story === 'hard').map(({ prompt }) => prompt);

  const { code, stderr } = await project.ralph('backlog');
  expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringContaining('  - "npm run lint"') });
  expect(project.read('.ralph/fix_plan.md')).toBe(plan.replace('[ ]', '[x]'));
  expect(subjects(project).slice(1)).toEqual(['feat: easy - Easy']);
  expect(prompts()).toEqual([expect.stringContaining('Check with'), expect.stringContaining('exited with code 1')]);
  expect((await project.ralph('backlog', '--dry-run')).stdout).toMatch(/given up after 2 attempts.*--retry hard/);

  await project.ralph('backlog', '--retry', 'hard', '--max-iterations', '1');
  expect(prompts().slice(2)).toEqual([expect.stringContaining('Why the last attempt failed')]);
});

test('several backlogs are listed, and Task Master’s is read on its current tag', async () => {
  const tag = (title) => ({ tasks: [{ id: 1, title, status: 'pending' }] });
  const files = {
    'plans/prd.json': prdOf(story('A')),
    '.beads/issues.jsonl': '{"id": "b-1", "title": "Bead", "status": "closed"}\n',
    '.taskmaster/tasks/tasks.json': JSON.stringify({ master: tag('Old'), next: tag('New') }),
    '.taskmaster/state.json': '{"currentTag": "next"}',
  };
  const { ralph } = soloProject(PASS, { files });
  const [listed, current, beads] = await Promise.all([
    ralph('backlog'),
    ralph('backlog', '--dry-run', '--prd', '.taskmaster/tasks/tasks.json'),
    ralph('backlog', '--prd', '.beads/issues.jsonl'),
  ]);
  expect(listed).toMatchObject({
    code: 64,
    stderr: expect.stringMatching(/--prd plans\/prd.json +\(0 of 1 done\)\n.*tasks.json.*\n.*issues.jsonl/),
  });
  expect(current.stdout).toBe('1  New  ready\n');
  expect(beads).toMatchObject({ code: 64, stderr: expect.stringContaining('ralph import .beads/issues.jsonl') });
});

test('a prd.json in the root is used whatever else there is', async () => {
  const { ralph } = soloProject(PASS, { files: { 'prd.json': prdOf(story('A')), 'PRD.md': '- [ ] Other\n' } });
  expect((await ralph('backlog', '--dry-run')).stdout).toBe('A  Story A  ready\n');
});

test('--tag on a file that has no tags is said to have no effect', async () => {
  const { ralph } = soloProject(PASS, { files: { 'prd.json': prdOf(story('A')) } });
  expect(await ralph('backlog', '--dry-run', '--tag', 'next')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('--tag has no effect, since prd.json has no Task Master tags'),
  });
});
