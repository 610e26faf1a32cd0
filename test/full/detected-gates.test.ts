import { expect, test } from 'vitest';
import { solo } from '../presets/steps.ts';

const CHECK = '! grep BUG word.txt';
const PYTHON_TEST = `import pathlib, unittest
class Word(unittest.TestCase):
    def test_word(self):
        self.assertNotIn("BUG", pathlib.Path("word.txt").read_text())
`;

test.each([
  ['npm test', { 'package.json': JSON.stringify({ scripts: { test: CHECK } }) }],
  ['make test', { Makefile: `test:\n\t${CHECK}\n` }],
  ['python3 -m unittest discover -s tests', { 'pyproject.toml': '', 'tests/test_word.py': PYTHON_TEST }],
])('with no gates configured, `%s` turns a bug back', async (command, files) => {
  const steps = ['a BUG', 'mended'].map((word) => ({ write: { 'word.txt': word }, say: 'LOOP_COMPLETE' }));
  const run = await solo(steps, { gates: undefined }, { ...files, 'word.txt': 'fine' });
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 2 });
  expect(run.prompts[1]).toContain(`$ ${command}\n`);
  expect(run.prompts[1]).toContain('a BUG');
  expect(run.changed()).toEqual(['word.txt']);
});
