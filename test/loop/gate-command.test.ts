import { expect, test } from 'vitest';
import { commandLine, withFoldersInNames } from '../../src/loop/gates/command.ts';

test('a script reads as one line', () => {
  const command = 'set -e\n# Build first\ncmake \\\n  -B build\nif true; then\n  ctest\nfi';
  expect(commandLine({ command, cwd: 'lib' })).toBe('cd lib; cmake -B build; if true; then ctest; fi');
});

test('gates that differ only in their folder can be told apart by name', () => {
  const named = [['make'], ['make', 'api'], ['test', 'api'], ['test', 'web'], ['lint', 'web']];
  const gates = withFoldersInNames(named.map(([name, cwd]) => ({ name, cwd, command: 'make' })));
  expect(gates.map(({ name }) => name)).toEqual(['make', 'cd api && make', 'test (api)', 'test (web)', 'lint']);
});
