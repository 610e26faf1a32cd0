import { expect, test } from 'vitest';
import { PICTURES } from '../../scripts/pictures/pictures.ts';
import { start } from '../rig/action.ts';
import { ROOT } from '../rig/project.ts';
import { expectCurrent } from './current-picture.ts';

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
  expectCurrent(PICTURES.pullRequest, log);
});
