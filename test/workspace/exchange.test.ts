import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNotes, writeNotes } from '../../src/workspace/copy/exchange.ts';
import { writeUntrusted } from '../../src/workspace/copy/untrusted-files.ts';
import { scratchFolder } from '../rig/scratch.ts';

const PNG = Buffer.from('89504e470d0a1a0a00ff', 'hex');
const PAD = '.ralph/agent/scratchpad.md';

test('images are no notes, and one that a stored record holds as a note is dropped', async () => {
  const copy = { root: scratchFolder() };
  const files = {
    '.ralph/agent/images/1.png': PNG,
    '.ralph/agent/images/2.png': Buffer.alloc(300 * 1024, PNG),
    '.ralph/agent/screenshot.png': PNG,
    '.ralph/agent/images/seen.md': Buffer.from('A cat.'),
  };
  for (const [path, bytes] of Object.entries(files)) await writeUntrusted(copy.root, path, bytes);
  const stored = { [PAD]: 'Plan', '.ralph/agent/images/1.png': PNG.toString() };

  await writeNotes(copy, stored, [PAD]);
  const read = await readNotes(copy, stored, [PAD]);
  expect(read).toEqual({ notes: { [PAD]: 'Plan', '.ralph/agent/images/seen.md': 'A cat.' }, refused: [] });
  await writeNotes(copy, read.notes, [PAD]);
  for (const [path, bytes] of Object.entries(files))
    expect(readFileSync(join(copy.root, path)).equals(bytes), path).toBe(true);
});
