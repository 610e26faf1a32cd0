import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clearEvidenceFolder, evidenceFolderOf, readEvidenceFolder } from '../../src/workspace/copy/evidence-folder.ts';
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

test('the evidence folder gives images within its limits, and names what it leaves out', async () => {
  const copy = { exchange: scratchFolder() };
  await clearEvidenceFolder(copy);
  const gif = (more = '') => `GIF89a${more}`;
  const files = { 'a.png': gif('x'.repeat(2 << 20)), 'b.gif': gif('secret'), 'c.svg': '<svg/>' };
  for (let i = 1; i <= 7; i++) files[`shot${i}.png`] = gif();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(evidenceFolderOf(copy), name), text);
  const { images, refused } = await readEvidenceFolder(copy, (text) => text.includes('secret'));
  expect(images.map(({ type }) => type)).toEqual(Array(6).fill('gif'));
  expect(refused).toEqual([
    'a.png (over 2 MB)',
    'b.gif (it holds a secret)',
    'c.svg (not a PNG, JPEG, GIF or WebP image)',
    'shot7.png (past the first 6 images)',
  ]);
});
