import { expect, test } from 'vitest';
import { sharedName, withInherited } from '../../src/config/inheritance.ts';
import { loadPolicy } from '../../src/config/policy.ts';

const DEFAULTS = 'example/.github:.github/ralph.yml';

async function policyOf(own, shared = {}, fallsBack = true) {
  const source = own === undefined ? undefined : { path: '.github/ralph.yml', bytes: Buffer.from(own) };
  const read = async (file) => (sharedName(file) in shared ? Buffer.from(shared[sharedName(file)]) : undefined);
  return loadPolicy(await withInherited(source, { owner: 'example', repo: 'project', fallsBack }, read), []);
}

test('only a repository with no config at all falls back on the organisation’s', async () => {
  const budget = async (own, fallsBack = true, shared = { [DEFAULTS]: 'budget: {story_usd: 3}' }) =>
    (await policyOf(own, shared, fallsBack)).config.budget.story_usd;
  expect(await budget(undefined)).toBe(3);
  expect([await budget(''), await budget('preset: debug'), await budget(undefined, false)]).toEqual([15, 15, 15]);
  expect(await budget(undefined, true, {})).toBe(15);
});

test('_extends merges a chain of files, however each spells its keys', async () => {
  const shared = {
    [DEFAULTS]:
      '_extends: example/tools:config/ralph-base.yaml\nbudget: {storyUsd: 3, daily_usd: 9}\nmax_iterations: 4',
    'example/tools:config/ralph-base.yaml': `
budget: {story_usd: 1}
cli: {backend: custom, command: agent, args: [--base]}
gates: [{name: test, command: make test}, make lint]
trust: {protected_paths: infra/**}`,
  };
  const own = `_extends: .github
budget: {daily-usd: 20}
cli: {args: [--own]}
event_loop: {max_iterations: 7}
gates: [{name: test, command: npm test}]
trust: {protected_paths: [docs/**]}`;
  const { config, warnings } = await policyOf(own, shared);
  expect(config).toMatchObject({
    budget: { story_usd: 3, daily_usd: 20 },
    cli: { command: 'agent', args: ['--own'] },
    event_loop: { max_iterations: 7 },
    gates: [{ command: 'make lint' }, { command: 'npm test' }],
    trust: { protected_paths: ['infra/**', 'docs/**'] },
  });
  expect(warnings).toEqual([]);
  expect((await policyOf('_extends: .github\ngates: []', shared)).config.gates).toEqual([]);
});

const chain = Object.fromEntries(
  [1, 2, 3, 4, 5, 6].map((n) => [`example/r${n}:.github/ralph.yml`, `_extends: r${n + 1}`]),
);

test.each([
  ['_extends: .github', {}, `.github/ralph.yml:1: _extends: ${DEFAULTS} does not exist`],
  ['_extends: .github', { [DEFAULTS]: '\nbudget: {story_usd: lots}' }, `${DEFAULTS}:2: budget.story_usd`],
  ['_extends: .github', { [DEFAULTS]: '_extends: .github' }, 'in a circle'],
  ['_extends: r1', chain, 'at most 5 files'],
  ['_extends: .github:../../other/ralph.yml', {}, 'Expected "repo"'],
  ['_extends: example/..', {}, 'Expected "repo"'],
])('%s is refused where the fault is (%#)', async (own, shared, message) => {
  await expect(policyOf(own, shared)).rejects.toThrow(message);
});

test('a local run says that it inherits nothing', () => {
  const { warnings } = loadPolicy({ path: 'ralph.yml', bytes: Buffer.from('_extends: .github') }, []);
  expect(warnings).toMatchObject([{ line: 1, message: expect.stringContaining('on GitHub only') }]);
});
