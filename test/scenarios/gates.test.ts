import { expect, test } from 'vitest';
import { BRANCH, BUILDS, createWorld, NO_CI } from '../rig/world.ts';

test('a gate that rewrites the story’s file turns it back once, and a legacy file is only reported', async () => {
  const world = await createWorld({
    files: { ...NO_CI, 'web/legacy.txt': 'ugly\n' },
    config: { gates: [{ name: 'format', cwd: 'web', command: 'set -e\nls\nsed -i s/ugly/neat/ *.txt' }] },
    script: { builder: ['ugly\n', 'neat\n'].map((text) => ({ ...BUILDS, write: { 'web/new.txt': text } })) },
  });
  await world.story();
  const { outputs, log } = await world.act();

  expect([outputs.outcome, world.agent.hats]).toEqual(['completed', ['builder', 'builder', 'reviewer']]);
  expect(world.agent.calls[0].prompt).toContain('changed tracked files: web/legacy.txt. It does so before any change');
  expect(world.agent.calls[1].prompt).toContain('changed tracked files: web/new.txt. Ralph does not keep');
  expect(['new', 'legacy'].map((name) => world.file(BRANCH, `web/${name}.txt`))).toEqual(['neat\n', 'ugly\n']);
  expect(log).toContain('which Ralph restored: "web/legacy.txt", "web/new.txt"');
  const { body } = world.repo.issue(2);
  expect(body).toContain('| format: `cd web; ls; sed -i s/ugly/neat/ *.txt` | ✓ passed');
  expect(body).toMatch(/These gates changed tracked files.*\n\n- format: `web\/legacy.txt`/);
});

test('a retry on a broken base stops after two tries and points at the config, where a fix lets it finish', async () => {
  const gates = [{ name: 'test', command: 'echo "started at $(date +%T.%N), pid $$"; no-such-docker run' }];
  const world = await createWorld({
    files: NO_CI,
    config: { gates },
    script: { builder: { ...BUILDS, run: 'echo more >>notes.txt' } },
  });
  await world.story();
  await world.act();
  expect(world.notices(1)).toEqual([expect.stringContaining('`gates`, `setup` and `sandbox.env`')]);

  await world.maintainer.comment(1, '/ralph retry');
  expect((await world.act()).outputs.outcome).toBe('blocked');
  expect(world.agent.hats).toEqual(['builder', 'builder']);
  expect(world.notices(1).at(-1)).toMatch(/Fix `gates`, `setup` or `sandbox.env`.*just as it did.*no-such-docker/s);
  expect(await world.route()).toEqual([]);

  await world.maintainer.commit('main', '.github/ralph.yml', world.configWith({}));
  await world.maintainer.comment(1, '/ralph retry');
  expect((await world.act()).outputs.outcome).toBe('completed');
});
