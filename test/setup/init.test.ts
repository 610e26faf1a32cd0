import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { mentionedBlockers } from '../../src/story/links.ts';
import { localProject, startCli } from '../rig/cli.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { createWorld } from '../rig/world.ts';
import { ACTION, WORKFLOW, workflow } from './projects.ts';

const CONFIG = '.github/ralph.yml';
const FORM = '.github/ISSUE_TEMPLATE/ralph-story.yml';
const fileActions = ({ stdout }) =>
  stdout
    .split('\n\n')[0]
    .split('\n')
    .map((line) => line.split(' ')[0]);

test('with no terminal, init replaces only what it is told to, and a second run changes nothing', async () => {
  const project = localProject({ files: { 'src/a.txt': '' }, config: { gates: ['make mine'] } });
  const config = project.read(CONFIG);
  const first = await startCli(['init', '--action', ACTION, '--skill', '--app'], {
    cwd: join(project.root, 'src'),
    env: project.environment,
  }).done;
  expect([first.code, fileActions(first)]).toEqual([0, ['created', 'kept', 'created', 'created', 'created']]);
  expect(first.stdout).toContain(`--force ${CONFIG}`);
  expect(first.stdout).toContain('Gates: make mine\n');
  expect(project.read(CONFIG)).toBe(config);
  const skill = project.read('.claude/skills/ralph/SKILL.md');
  expect(project.read('.agents/skills/ralph/SKILL.md')).toBe(skill);
  expect(parse(skill.split('---\n')[1])).toEqual({ name: 'ralph', description: expect.stringMatching(/^.{1,1024}$/) });

  // As git leaves it on Windows. The action's name is taken from it, and that it is for the app.
  const checkedOut = project.read(WORKFLOW).replaceAll('\n', '\r\n');
  writeFiles(project.root, { [WORKFLOW]: checkedOut, [FORM]: 'name: Mine\n' });
  const second = await project.ralph('init', '--force', CONFIG);
  expect(fileActions(second)).toEqual(['unchanged', 'replaced', 'kept']);
  expect([project.read(WORKFLOW), project.read(FORM)]).toEqual([checkedOut, 'name: Mine\n']);
  expect(second.stdout).toContain('Gates: none detected');
  expect(project.read(CONFIG)).toContain('No gates were detected');
});

test('a dry run, a bad flag or a folder in the way writes nothing', async () => {
  const project = localProject();
  expect((await project.ralph('init', '--dry-run', '--app')).stdout).toMatch(
    /==> .github\/workflows\/ralph.yml <==.*app-url/s,
  );
  mkdirSync(join(project.root, FORM), { recursive: true });
  for (const [args, cause] of [
    [['--action', 'acme/ralph'], 'owner/repo@ref'],
    [['--force', 'README.md'], 'which is not one of'],
    [[], `${FORM} is a folder`],
  ]) {
    expect(await project.ralph('init', ...args)).toMatchObject({ code: 64, stderr: expect.stringContaining(cause) });
  }
  expect(project.git('status', '--porcelain')).toBe('');
});

/** An issue's body as GitHub makes it from a form. */
function submitted(form, answers) {
  const fields = form.body.filter(({ type }) => type !== 'markdown');
  return fields
    .map(({ id, attributes }) => `### ${attributes.label}\n\n${answers[id] ?? '_No response_'}`)
    .join('\n\n');
}

test('what init writes takes an issue from its form to a ready pull request', async () => {
  const root = scratchFolder();
  const files = {
    'package.json': JSON.stringify({ scripts: { test: 'sh check.sh' } }),
    '.github/workflows/ci.yml': workflow('C/C++ [fast]', 'pull_request'),
  };
  writeFiles(root, files);
  await startCli(['init', '--action', ACTION], { cwd: root, env: { PATH: process.env.PATH } }).done;
  const read = (path) => readFileSync(join(root, path), 'utf8');

  // This runner has its Node already, and needs no sandbox installed.
  const written = parse(read(WORKFLOW));
  const { steps } = written.jobs.work;
  expect(steps.splice(1, 1)[0].uses).toMatch(/^actions\/setup-node@/);
  steps[1].with.sandbox = 'none';
  const world = await createWorld({ files: { ...files, [WORKFLOW]: stringify(written) } });
  await world.maintainer.commit('main', CONFIG, read(CONFIG) + stringify({ cli: world.agent.cli }));

  const form = parse(read(FORM));
  expect(form.labels).toBeUndefined();
  const answers = { change: 'People should be greeted.', criteria: 'greeting.txt says hello\r\nIt ends in a newline' };
  const blockers = (more) => mentionedBlockers(submitted(form, { ...answers, ...more }), world.repo.url);
  expect([blockers({}), blockers({ dependencies: '#12, #14' })]).toEqual([[], ['#12', '#14']]);
  const number = await world.outsider.open('Add a greeting', submitted(form, answers));
  await world.maintainer.label(number);
  await world.settle();
  world.approveCi();
  await world.settle();
  await world.sweep();

  const [pull] = world.repo.pulls;
  expect(pull.pull.draft).toBe(false);
  expect(world.record(number).progress.timeline[0].gates).toMatchObject([{ name: 'test', status: 'passed' }]);
  expect(pull.body.match(/^\| .*(hello|newline|No response).*/gm)).toEqual([
    expect.stringContaining('greeting.txt says hello'),
    expect.stringContaining('It ends in a newline'),
  ]);
});
