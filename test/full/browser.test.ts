import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorld } from '../rig/world.ts';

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
