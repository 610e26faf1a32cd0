import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as app from '../../src/app/middleware.ts';
import { createProgram } from '../../src/cli/program.ts';
import { ROOT } from '../rig/project.ts';
import { publicNames } from './public-names.ts';

test('every input, output, export, command, flag and config key of ce2b618 is still there', () => {
  const stored = readFileSync(new URL('fixtures/ce2b618-names.txt', import.meta.url), 'utf8');
  const present = new Set(publicNames(ROOT, createProgram('0'), app));
  expect(stored.match(/.+/g).filter((name) => !present.has(name))).toEqual([]);
});
