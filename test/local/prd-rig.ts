import { prdStatuses } from '../../src/local/prd/model.ts';
import { readPrd } from '../../src/local/prd/parse.ts';
import { withVerdict } from '../../src/local/prd/write-status.ts';

// What the tests of the PRD formats share.

export const PASSED = { passed: true, at: '2026-01-02T03:04:05Z' };
export const FAILED = { passed: false, attempts: 2, error: 'It said "no"' };

/** `content` is text, bytes or a value to write as JSON. */
export function readAs(path, content, tag) {
  const isValue = typeof content !== 'string' && !Buffer.isBuffer(content);
  return readPrd({ path, bytes: Buffer.from(isValue ? JSON.stringify(content, null, 2) : content) }, tag);
}

export function passed(prd, id) {
  return withVerdict(prd, id, PASSED).toString();
}

export function idsOf({ stories }) {
  return stories.map(({ id }) => id);
}

export function noticesOf({ notices }) {
  return notices.map(({ line, message }) => `${line}: ${message}`).join('\n');
}

/** The stories that may run together, turn by turn, if each passes. */
export function turnsOf({ stories }) {
  const ready = prdStatuses({ stories }, 3).flatMap(({ kind, story }) => (kind === 'ready' ? story.id : []));
  const after = stories.map((story) => ({ ...story, done: story.done || ready.includes(story.id) }));
  return ready.length === 0 ? [] : [ready.join(' '), ...turnsOf({ stories: after })];
}
