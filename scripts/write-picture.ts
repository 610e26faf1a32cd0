import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { PICTURES } from './pictures/pictures.ts';

for (const { path, args, draw } of Object.values(PICTURES))
  writeFileSync(path, draw(execFileSync('npm', ['run', '-s', 'demo', '--', ...args], { encoding: 'utf8' })));
