import { expect, test } from 'vitest';
import { localProject, startCli } from '../rig/cli.ts';
import { planner } from '../rig/planner.ts';

const FOLDER = 'specs/greet-people';
const PLANS = planner(FOLDER, [['Say hello', []]]);

test('a plan is talked through on a pipe, left, and taken up again; only approvals move it on', async () => {
  const eager = { write: { ...PLANS.requirements.write, 'README.md': 'code\n' }, say: 'LOOP_COMPLETE' };
  const project = localProject({ script: { ...PLANS, requirements: [eager, PLANS.requirements] } });
  const plan = (input, ...args) =>
    startCli(['plan', ...args], { cwd: project.root, env: project.environment, input }).done;

  const left = await plan('approve of \\\nslang\n/aprove\napprove\n', 'Greet people');
  expect(project.agent.hats).toEqual(['requirements', 'requirements', 'research']);
  expect(project.agent.calls[1].prompt).toContain('approve of \nslang');
  expect(left.stdout).toMatch(/│ 1\. People are greeted[\s\S]*│ Formal or casual\?[\s\S]*Phase 2 of 4/);
  expect([left.code, left.stderr]).toEqual([1, expect.stringContaining('/aprove is not a command')]);
  expect(left.lastLine).toMatch(/^To go on: ralph plan --resume \w{8}$/);

  const { code, events, last } = await plan(
    '/approve\n/ralph approve\n/approve issues\n/approve\n',
    '--resume',
    '--json',
  );
  expect(events.flatMap((event) => (event.type === 'plan.shown' ? event.phase : []))).toEqual([
    'research',
    'design',
    'plan',
  ]);
  expect(events.find(({ type }) => type === 'plan.declined').reason).toContain('has no remote "origin"');
  expect([code, last]).toMatchObject([0, { type: 'plan.ended', outcome: 'completed', choice: 'keep', folder: FOLDER }]);
  expect(project.git('diff', '--name-only', `main...${last.branch}`).split('\n')).toEqual(
    ['design.md', 'plan.md', 'requirements.md', 'research/code.md'].map((name) => `${FOLDER}/${name}`),
  );
  expect(project.git('status', '--porcelain')).toBe('');
});
