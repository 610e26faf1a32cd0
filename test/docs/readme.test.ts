import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from '../rig/project.ts';

const read = (path) => readFileSync(`${ROOT}/${path}`, 'utf8');

test('the workflow to paste is the one that is tested', () => {
  expect(read('README.md')).toContain(`\`\`\`yaml\n${read('templates/workflow.yml')}\`\`\``);
});
