import fc from 'fast-check';
import { expect, test } from 'vitest';
import { histories } from './events.ts';
import { Oracle } from './oracle.ts';
import { Story } from './story.ts';

const SEED = Number(process.env.MERGE_SEED ?? 1);
const HISTORIES = Number(process.env.MERGE_HISTORIES ?? 2000);

const REASONS = [
  'a check failed',
  'a check has not ended',
  'a check is missing',
  'base',
  'blocked agent',
  'blocker',
  'changes requested',
  'comment',
  'config',
  'draft',
  'edited by an outsider',
  'head not shown yet',
  'label on the issue',
  'label on the pull',
  'merging is off',
  'not labelled',
  'nothing checked the code',
  'paused',
  'request',
  'text',
  'the branch’s rules',
  'the tests sat out a draft',
  'the tests were skipped',
  'thread',
  'title',
  'unfinished',
  'warning',
  'worker',
];

/** Holds Ralph's decision against the oracle after each event. Returns the oracle's reasons at each step. */
function play({ events, ...setUp }) {
  const [story, oracle] = [new Story(setUp), new Oracle(setUp)];
  return events.flatMap((event, i) => {
    if (!oracle.allows(event)) return [];
    story.apply(event);
    oracle.apply(event);
    const { merge, leftDraft, head } = story.pass(event.isSeen);
    const { reasonsAgainst, isDue } = oracle;
    const step = `After event ${i + 1}, Ralph`;
    if (merge && reasonsAgainst.length > 0) throw new Error(`${step} merges despite: ${reasonsAgainst.join(', ')}.`);
    if (merge && merge.pull.head !== head) throw new Error(`${step} merges a commit that is not the branch’s.`);
    if (!merge && isDue) throw new Error(`${step} does not merge, although nothing is in the way.`);
    if (event.isSeen) oracle.look({ leftDraft });
    return { merges: merge !== undefined, reasonsAgainst };
  });
}

test('in any order of events, only a head whose expected tests passed, and that nothing holds, is merged', () => {
  const played = [];
  fc.assert(
    fc.property(histories, (history) => void played.push(play(history))),
    { seed: SEED, numRuns: HISTORIES, includeErrorInReport: true },
  );

  const merging = played.filter((steps) => steps.some(({ merges }) => merges));
  expect(merging.length / played.length).toBeGreaterThan(1 / 3);
  // A rule is put to the test only where it alone stands in the way.
  const alone = played.flat().flatMap(({ reasonsAgainst }) => (reasonsAgainst.length === 1 ? reasonsAgainst : []));
  expect(REASONS.filter((reason) => alone.filter((other) => other === reason).length < 10)).toEqual([]);
});
