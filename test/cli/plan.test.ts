import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { localProject, startCli } from '../rig/cli.ts';
import { planner } from '../rig/planner.ts';
import { writeFiles } from '../rig/project.ts';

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

  const branch = project.git('branch', '--list', 'ralph/*', '--format=%(refname:short)');
  project.git('switch', branch);
  writeFiles(project.root, { [`${FOLDER}/requirements.md`]: 'Greet warmly.\n' });
  project.git('commit', '--all', '--message=Be warm');
  project.git('switch', 'main');

  const { code, events, last } = await plan(
    '/approve\n/approve\n/ralph approve\n/approve issues\n/approve\n',
    '--resume',
    '--json',
  );
  const of = (type) => events.filter((event) => event.type === type);
  expect(of('plan.shown').map(({ files }) => files.map(({ path }) => basename(path)).join())).toEqual([
    'code.md',
    'code.md,requirements.md',
    'design.md',
    'plan.md',
  ]);
  expect(of('plan.declined').map(({ reason }) => reason)).toEqual([
    expect.stringContaining('The branch has changed'),
    expect.stringContaining('has no remote "origin"'),
  ]);
  expect([code, last]).toMatchObject([0, { type: 'plan.ended', outcome: 'completed', choice: 'keep', folder: FOLDER }]);
  expect(project.git('diff', '--name-only', `main...${last.branch}`).split('\n')).toEqual(
    ['design.md', 'plan.md', 'requirements.md', 'research/code.md'].map((name) => `${FOLDER}/${name}`),
  );
  expect(project.git('status', '--porcelain')).toBe('');
});
