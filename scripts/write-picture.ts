import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { pictureOf } from './docs/picture.ts';

writeFileSync('docs/demo.svg', pictureOf(execFileSync('npm', ['run', '-s', 'demo'], { encoding: 'utf8' })));
