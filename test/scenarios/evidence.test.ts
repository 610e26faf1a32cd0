import { expect, test } from 'vitest';
import { APPROVES, createWorld } from '../rig/world.ts';

test('the pull request tells what Ralph measured from what the agent claims, whatever the title', async () => {
  const world = await createWorld({
    files: { 'test/old.test.js': "test('is polite', () => {});\n" },
    script: {
      builder: {
        write: { 'greeting.txt': 'hello\n', 'test/greeting.sh': 'grep hello greeting.txt\n' },
        run: "sed -i.bak 's/test/test.skip/' test/old.test.js && rm test/*.bak && echo six > requirements.txt",
        say: '>>> EVENT: build.done\nAdd the greeting',
      },
      reviewer: { say: '>>> EVENT: review.approved\nPeople are now greeted.\n1. met: `test/greeting.sh`' },
    },
  });
  await world.maintainer.commit('main', 'check.sh', 'for t in test/*.sh; do [ ! -e "$t" ] || sh "$t" || exit; done\n');
  await world.story('Greet #1, @all и всех', '## Acceptance criteria\n- greeting.txt says hello\n- It is friendly');
  expect((await world.act()).outputs.outcome).toBe('completed');

  const [{ body, pull }] = world.repo.pulls;
  const base = world.repo.git.resolve('main').slice(0, 7);
  expect(pull.head).toBe('ralph/1-greet-1-all-и-всех');
  expect(world.file(pull.sha, 'greeting.txt')).toBe('hello\n');
  for (const line of [
    '✓ 1 gate passed · ✓ tests fail without the change · ✓ the old tests pass · 1 of 2 criteria claimed met · ⚠ 3 warnings',
    "> - `test/old.test.js`: `test.skip('is polite', () => {});`",
    '> - `requirements.txt`',
    '4 files changed. In the agent’s words:\n\n> People are now greeted.',
    '**the reviewing agent’s claims**',
    '| 1 | greeting.txt says hello | met | `test/greeting.sh` |',
    '| 2 | It is friendly | **no verdict** |  |',
    `<summary>Measured by Ralph on ${pull.sha.slice(0, 7)}</summary>`,
    '| test: `sh check.sh` | ✓ passed in',
    `passes on the base (${base}), and fails there with only the 2 changed test files applied`,
    'greeting.txt: No such file',
    'cost unknown',
  ])
    expect(body).toContain(line);
});

test('the reviewing hat is told which change no test notices, and the test that it asks for settles it', async () => {
  const builds = (write) => ({ write, say: '>>> EVENT: build.done\nGreet and part' });
  const world = await createWorld({
    config: { evidence: { mutation_minutes: 1, demo: 'cat greeting.txt' } },
    files: { 'check.sh': 'for t in test/*.sh; do [ ! -e "$t" ] || sh "$t" || exit; done\n' },
    script: {
      builder: [
        builds({ 'greeting.txt': 'hello\n', 'parting.txt': 'bye\n', 'test/a.sh': 'grep hello greeting.txt\n' }),
        builds({ 'test/b.sh': 'grep bye parting.txt\n' }),
      ],
      reviewer: [{ say: '>>> EVENT: review.changes_requested\nTest the parting.' }, APPROVES],
    },
  });
  await world.story();
  await world.act();
  const told = world.agent.calls.map(({ prompt }) => /still passed without these: (\S+)\./.exec(prompt)?.[1]);
  expect(told).toEqual([undefined, 'parting.txt:1', undefined, undefined]);
  const [{ body }] = world.repo.pulls;
  expect(body).toContain('tests notice 2 of 2 reverted hunks · 1 of 1 criteria claimed met · no warnings');
  expect(body).toMatch(/Before and after[\s\S]*No such file[\s\S]*exit code 1[\s\S]*hello/);
});
