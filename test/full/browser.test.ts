import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILDS, createWorld } from '../rig/world.ts';

const page = (onClick) =>
  `<!doctype html><output>0</output><button onclick="const count = document.querySelector('output'); ${onClick}">Add</button>`;
const builds = (subject, onClick) => ({
  write: { 'index.html': page(onClick) },
  say: `>>> EVENT: build.done\n${subject}`,
});

test('a gate that drives Chromium catches a bug that shows only in the browser', async () => {
  const world = await createWorld({
    config: { gates: [{ name: 'browser', command: 'node browser-check.mjs', timeout_seconds: 120 }] },
    files: {
      'browser-check.mjs': readFileSync(new URL('browser-check.mjs', import.meta.url)),
      'index.html': page('count.value++'),
    },
    script: {
      builder: [
        builds('Count by a step', 'count.value += 1'),
        builds('Count in numbers', 'count.value = Number(count.value) + 1'),
      ],
    },
  });
  await world.story('Make the step explicit', 'The counter should add a step of 1.');
  const { outputs, log } = await world.act({ inputs: { sandbox: 'required' } });

  expect(outputs.outcome, log).toBe('completed');
  expect(world.record(1).progress.timeline.map(({ hat }) => hat)).toEqual(['builder', 'builder', 'reviewer']);
  expect(log).toContain('after two clicks the page shows "011"');
  expect(world.subjects(world.repo.pulls[0].pull.head)).toEqual(['Count in numbers']);
});

test('the demo’s screenshots of the base and of the work appear side by side, and never on the branch', async () => {
  const banner = (colour, text) =>
    `<!doctype html><body style="background:${colour};font-family:sans-serif"><h1>${text}</h1>`;
  const claims = 'node demo.mjs && cd $RALPH_EVIDENCE_DIR && echo "<svg/>" >fake.png && ln -s /etc/passwd link.png';
  const world = await createWorld({
    config: { evidence: { demo: 'node demo.mjs' } },
    files: {
      'demo.mjs': readFileSync(new URL('browser-demo.mjs', import.meta.url)),
      'index.html': banner('mistyrose', 'Go away'),
    },
    script: { builder: { ...BUILDS, write: { 'index.html': banner('honeydew', 'Welcome') }, run: claims } },
  });
  await world.story();
  const { outputs, log } = await world.act({ inputs: { sandbox: 'required' } });
  expect(outputs.outcome, log).toBe('completed');

  const { repo } = world;
  const [{ body, pull }] = repo.pulls;
  const images = [...body.matchAll(/\[!\[home\.png\]\(\S+\/blob\/(\w+)\/(\S+)\?raw=true\)\]/g)];
  const [before, after, claimed] = images.map(([, commit, path]) => repo.git.object(`${commit}:${path}`).bytes);
  expect([before, after].map((png) => [png.toString('latin1', 1, 4), png.readUInt32BE(16)])).toEqual([
    ['PNG', 500],
    ['PNG', 500],
  ]);
  expect([before.equals(after), after.equals(claimed)]).toEqual([false, true]);
  expect(images.every(([, commit]) => repo.git.isAncestor(commit, 'refs/ralph/evidence/1'))).toBe(true);
  expect(body).toMatch(/\| Before \| After \|[\s\S]*Go away[\s\S]*Welcome[\s\S]*the agent’s claims/);
  expect(repo.git.text(['diff', '--name-only', 'main', pull.sha])).toBe('index.html');
  expect(log).toMatch(/fake\.png \(not a PNG.*link\.png \(a folder or a link/);
});
