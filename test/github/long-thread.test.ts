import { expect, test } from 'vitest';
import { commentsBefore } from '../../src/github/issues/read.ts';

const comments = (ids) => ids.map((id) => ({ id }));

test.each([
  ['a new comment keeps those before the end', [1, 2, 3, 4, 5], [1, 2, 3]],
  ['a deletion further up is noticed', [1, 3, 4, 5], undefined],
  ['so are more new comments than the end holds', [1, 2, 3, 4, 5, 6, 7], undefined],
  ['and both at once, although the count is then right', [1, 3, 4, 5, 6, 7], undefined],
])('%s', (_, thread, kept) => {
  const before = commentsBefore(comments(thread.slice(-2)), comments([1, 2, 3, 4]), thread.length);
  expect(before?.map(({ id }) => id)).toEqual(kept);
});
