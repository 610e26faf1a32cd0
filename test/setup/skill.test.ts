import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCommand } from '../../src/backlog/commands.ts';
import { startCli } from '../rig/cli.ts';
import { ROOT } from '../rig/project.ts';

const skill = readFileSync(`${ROOT}/templates/skill.md`, 'utf8');
const quoted = (start) =>
  [...skill.matchAll(/`([^`\n]+)`/g)].map(([, text]) => text).filter((text) => start.test(text));

test('each comment that the skill teaches is read as the command that it names', () => {
  const taught = quoted(/^\/(ralph [a-z]|plan)/);
  expect(taught.length).toBeGreaterThan(5);
  for (const comment of taught) {
    const { kind, preset } = parseCommand(comment.replace(/<\w+>/, 'greet people'), ['review']);
    expect(preset ?? kind, comment).toBe(/\/(?:ralph )?(\w+)/.exec(comment)[1]);
  }
});

test('each command line that it teaches exists, with its options', async () => {
  const taught = quoted(/^ralph [a-z]/).map((line) => line.split(' ').slice(1));
  expect(taught.length).toBeGreaterThan(3);
  for (const [command, ...words] of taught) {
    const { stdout } = await startCli([command, '--help'], { cwd: ROOT, env: { PATH: process.env.PATH } }).done;
    for (const part of [`Usage: ralph ${command}`, ...words.filter((word) => word.startsWith('--'))])
      expect(stdout).toContain(part);
  }
});
