import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pictureOf } from '../../scripts/docs/picture.ts';
import { start } from '../rig/action.ts';
import { ROOT } from '../rig/project.ts';

test('the demo shows the whole story, and says that its agent is scripted', async () => {
  const { code, log } = await start('npm', ['run', '-s', 'demo'], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  }).done;
  const steps = [
    'agent is scripted',
    'Gate test failed',
    'review.changes_requested',
    'CI / test',
    'ok 4 - no time',
    'Issue #1',
    '[ready for review]',
    "|| '0s'",
  ];
  const places = steps.map((step) => log.indexOf(step));
  expect(places, log).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(code).toBe(0);

  const steady = (svg) => svg.replace(/ in (\d+ \w+ ?)+| as [0-9a-f]{7}/g, '');
  const picture = readFileSync(`${ROOT}/docs/demo.svg`, 'utf8');
  expect(steady(picture), 'The picture is stale. Run `npm run picture`.').toBe(steady(pictureOf(log)));
  expect(picture).not.toMatch(/127\.0\.0\.1|ralph-demo-/);
});
