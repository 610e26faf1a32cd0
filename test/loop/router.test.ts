import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toRules } from '../../src/config/presets/to-rules.ts';
import { advance, reopen } from '../../src/loop/advance.ts';
import { openTasks } from '../../src/loop/notes/notes.ts';
import { loopStateSchema } from '../../src/loop/state.ts';
import { nextTurn, startLoop } from '../../src/loop/turn.ts';
import { builtIn, configured, custom } from '../config/sources.ts';
import { event, play } from './play.ts';

const feature = builtIn('feature');
const solo = toRules({});
const builds = { tree: 'good', say: event('build.done') };
const approves = event('review.approved', '1. met: a test');
const CHANGING = ['feature', 'code-assist', 'spec-driven', 'debug', 'refactor'];

/** In pi-ralph's manner: no hat is marked `gate`, and the checking hat defaults to approval. */
const trusting = toRules({
  hats: {
    maker: { triggers: ['go', 'check.no'], publishes: ['made'], default_publishes: 'made' },
    checker: {
      triggers: ['made'],
      publishes: ['check.yes', 'check.no'],
      default_publishes: 'check.yes',
      disallowed_tools: ['edit'],
    },
    closer: { triggers: ['check.yes'], publishes: ['go'], default_publishes: 'go' },
  },
});

describe('false successes', () => {
  test('a promise that is only quoted does not finish the loop', () => {
    const quoting = [
      'I will not print LOOP_COMPLETE yet.',
      'Not yet:\n> LOOP_COMPLETE',
      'Later:\n```\nLOOP_COMPLETE\n```',
      '"LOOP_COMPLETE"',
      'LOOP_COMPLETE\nis what I will say.',
    ];
    const steps = [...quoting, '**LOOP_COMPLETE**'].map((say, i) => ({ say, tree: `tree ${i}` }));
    expect(play(solo, { ralph: steps })).toMatchObject({ outcome: 'completed', state: { iteration: 6 } });
  });

  test('an agent that changes nothing is not done, however sure it is', () => {
    const builder = event('build.done', 'Already implemented in a.ts.');
    expect(play(feature, { builder, reviewer: event('review.approved', 'So it is.') })).toMatchObject({
      outcome: 'needs_input',
      hats: ['builder', 'reviewer'],
      reason: expect.stringMatching(/Already implemented in a\.ts[\s\S]*So it is/),
      state: { pending: [{ to: 'builder' }] },
    });
  });

  test.each(['Which database should I use?', event('human.question', 'Which database should I use?')])(
    'a question ends as needs_input: %j',
    (builder) => {
      expect(play(feature, { builder })).toMatchObject({
        outcome: 'needs_input',
        reason: 'Which database should I use?',
      });
    },
  );

  test.each([...CHANGING, 'review'])('a silent agent does not complete %s, even if it edits files', (name) => {
    expect(play(builtIn(name), () => ({ tree: 'good' })).outcome).toBe('stalled');
  });

  test('a silent agent does not fall through default events to success', () => {
    const falling = toRules({ hats: { only: { triggers: ['go'], default_publishes: 'all.done' } } });
    for (const rules of [trusting, solo, falling])
      expect(play(rules, {}, { mustChange: false }).outcome).toBe('stalled');
  });

  test('a rejection that the preset does not list gets a reminder, and never the default', () => {
    const { hats, turns } = play(trusting, {
      maker: { tree: 'good' },
      checker: [event('check.rejected'), `**${event('check.no').trim()}**`],
    });
    expect(hats.slice(0, 4)).toEqual(['maker', 'checker', 'checker', 'maker']);
    expect(hats).not.toContain('closer');
    expect(turns[2].told).toMatch(/"check.rejected".*check.yes, check.no/);
  });

  test('five tasks make the same cycle five times, and all five are done', () => {
    const list = (done) => [0, 1, 2, 3, 4].map((i) => `- [${i < done ? 'x' : ' '}] task ${i}`).join('\n');
    const rounds = [1, 2, 3, 4, 5];
    const script = {
      maker: rounds.map((i) => ({ tree: `tree ${i}` })),
      closer: rounds.map((i) => ({ scratchpad: list(i), say: i < 5 ? event('go') : 'LOOP_COMPLETE' })),
    };
    expect(play(trusting, script)).toMatchObject({ outcome: 'completed', tree: 'tree 5', state: { iteration: 15 } });
  });

  test('the promise is refused while a task is open, with the reason', () => {
    const ralph = [
      { tree: 'good', scratchpad: '1. [ ] write the docs', say: 'LOOP_COMPLETE' },
      { scratchpad: '1. [x] write the docs', say: 'LOOP_COMPLETE' },
    ];
    const { outcome, turns } = play(solo, { ralph });
    expect([outcome, turns.length]).toEqual(['completed', 2]);
    expect(turns[1].told).toMatch(/refused.*"write the docs"/);
  });

  test('finishing is refused while steering is unread, with the reason', () => {
    const { hats, turns, state } = play(feature, {
      builder: builds,
      reviewer: [{ say: approves, steer: 'Use tabs' }, approves],
    });
    expect(hats).toEqual(['builder', 'reviewer', 'builder', 'reviewer']);
    expect(turns[2].told).toContain('new instructions');
    expect(state).toMatchObject({ steering: [], guidance: ['Use tabs'], ending: { outcome: 'completed' } });
  });

  test('a blank promise is an error that names the file', () => {
    expect(() => custom('event_loop:\n  completion_promise: " "\n')).toThrow(
      'mine.yml:2: event_loop.completion_promise: This must not be blank.',
    );
  });

  test.each([2, 500])('the user’s limit of %i iterations beats the preset’s', (max_iterations) => {
    const { rules } = configured({ event_loop: { max_iterations } });
    const { outcome, state } = play(rules, ({ iteration }) => ({ tree: `tree ${iteration}` }));
    expect([outcome, state.iteration]).toEqual(['max_iterations', max_iterations]);
  });

  test.each(CHANGING)('in %s, the first hat can neither finish alone nor skip ahead by asking to', (name) => {
    const rules = builtIn(name);
    const { outcome, hats, turns } = play(rules, () => ({ tree: 'good', say: rules.completionPromise }));
    expect(outcome).toBe('stalled');
    expect(new Set(hats)).toEqual(new Set([rules.hats[0].key]));
    expect(turns[1].told).toContain(`publish one of: ${rules.hats[0].publishes[0]}`);
  });

  test('an approval covers only the tree that it was given for', () => {
    const rules = { ...trusting, approvalEvent: 'check.yes' };
    const { hats } = play(rules, {
      maker: { tree: 'good' },
      checker: event('check.yes'),
      closer: { tree: 'touched up', say: 'LOOP_COMPLETE' },
    });
    expect(hats.slice(0, 4)).toEqual(['maker', 'checker', 'closer', 'closer']);
  });

  test('an approval that is taken back in the same breath does not count', () => {
    const { state } = play(feature, {
      builder: builds,
      reviewer: `${approves}\n${event('review.changes_requested')}\nLOOP_COMPLETE`,
    });
    expect(state.ending.outcome).toBe('stalled');
    expect(state.seen).not.toContain('review.approved');
  });
});

describe('routing', () => {
  test('finishing on the last allowed iteration is completed', () => {
    const { rules } = configured({ event_loop: { max_iterations: 2 } });
    expect(play(rules, { builder: builds, reviewer: approves }).outcome).toBe('completed');
  });

  test('a promise that is configured with tags of its own is recognised', () => {
    const rules = { ...solo, completionPromise: '<promise>ALL DONE</promise>' };
    expect(play(rules, { ralph: { tree: 'good', say: '<promise>ALL DONE</promise>' } }).outcome).toBe('completed');
  });

  test('an unheard failure blocks the loop, with the hat’s reason', () => {
    expect(play(feature, { builder: event('build.blocked', 'No database.') })).toMatchObject({
      outcome: 'blocked',
      reason: 'No database.',
    });
  });

  test('a failing gate goes to the hat that changed the files, not the one that committed them', () => {
    const script = { maker: [{ tree: 'bug' }, { tree: 'good' }], closer: { commit: true, say: 'LOOP_COMPLETE' } };
    const { hats, turns, outcome } = play(trusting, script);
    expect(hats).toEqual(['maker', 'checker', 'closer', 'maker', 'checker', 'closer']);
    expect([outcome, turns[3].told]).toEqual(['completed', expect.stringContaining('a bug')]);
  });

  test('an exact trigger beats a pattern, which beats a bare star', () => {
    const rules = toRules({
      event_loop: { starting_event: 'a.b.c' },
      hats: {
        any: { triggers: ['*'], publishes: ['job.*'] },
        pattern: { triggers: ['job.*'], publishes: ['job.last'] },
        exact: { triggers: ['job.last'] },
      },
    });
    const script = {
      any: event('job.first'),
      pattern: event('job.last'),
      exact: { tree: 'good', say: 'LOOP_COMPLETE' },
    };
    expect(play(rules, script)).toMatchObject({ outcome: 'completed', hats: ['any', 'pattern', 'exact'] });
  });

  test('required events hold the loop until they are published', () => {
    const rules = { ...solo, requiredEvents: ['docs.checked'] };
    const { turns, outcome } = play(rules, { ralph: [{ tree: 'good', say: 'LOOP_COMPLETE' }, event('docs.checked')] });
    expect([outcome, turns.length, turns[1].told]).toEqual(['completed', 2, expect.stringContaining('docs.checked')]);
  });

  test('a hat that has used its activations blocks the loop, or hands over to a hat that listens for that', () => {
    const hats = { worker: { triggers: ['go'], default_publishes: 'go', max_activations: 2 } };
    const script = { worker: [{ tree: 'one' }, { tree: 'two' }], wrapper: 'LOOP_COMPLETE' };
    expect(play(toRules({ hats }), script)).toMatchObject({ outcome: 'blocked', hats: ['worker', 'worker'] });
    const wrapper = { triggers: ['worker.exhausted'] };
    expect(play(toRules({ hats: { ...hats, wrapper } }), script)).toMatchObject({
      outcome: 'completed',
      hats: ['worker', 'worker', 'wrapper'],
    });
  });

  test('only failures in a row count towards max_consecutive_failures', () => {
    const rules = toRules({ event_loop: { max_consecutive_failures: 2 } });
    const ralph = [{ crash: true }, { tree: 'one' }, { crash: true }];
    expect(play(rules, { ralph })).toMatchObject({ outcome: 'failed', state: { iteration: 4 } });
  });

  test.each([{ aggregate: {} }, {}])(
    'a wave’s workers run in turn, and the next hat takes their answers together: %j',
    (joining) => {
      const rules = toRules({
        event_loop: { produces: 'report' },
        hats: {
          splitter: { triggers: ['go'], publishes: ['part'] },
          worker: { triggers: ['part'], publishes: ['part.done'], concurrency: 2 },
          joiner: { triggers: ['part.done'], publishes: ['all.done'], ...joining },
        },
      });
      const parts = ['a', 'b', 'c', 'd'];
      const { outcome, hats, turns } = play(
        rules,
        ({ hat, deliveries }) =>
          ({
            splitter: { emit: parts.map((payload) => ({ topic: 'part', payload, wave: 'w' })) },
            worker: `${event('part.done', `saw ${deliveries[0].payload}`)}\nLOOP_COMPLETE`,
            joiner: event('all.done'),
          })[hat.key],
      );
      expect([outcome, ...hats]).toEqual(['completed', 'splitter', ...parts.map(() => 'worker'), 'joiner']);
      expect(turns.at(-1).events.map(({ payload }) => payload)).toEqual(parts.map((part) => `saw ${part}`));
    },
  );

  test('what a hat was told is told again when it has to run again', () => {
    const state = startLoop(feature, ['CI failed on Windows.']);
    const { turns } = play(
      feature,
      { builder: [event('wrong.topic'), { crash: true }, builds], reviewer: approves },
      { state },
    );
    expect(turns.map(({ told }) => told.includes('CI failed'))).toEqual([true, true, true, false]);
  });

  test.each(CHANGING)('feedback reopens %s at its building hat, and the result is approved again', (name) => {
    const rules = builtIn(name);
    const builder = rules.hats.find((hat) => hat.gate);
    const script = ({ hat }) => ({
      tree: 'mended',
      say: event(hat.committer ? hat.defaultPublishes : hat.publishes[0]),
    });
    let state = startLoop(rules);
    for (let round = 0; round < 4; round++) {
      const played = play(rules, script, { state: reopen(rules, state, 'CI failed.') });
      expect(played).toMatchObject({
        outcome: 'completed',
        turns: { 0: { hat: builder.key, told: 'CI failed.' }, 1: { gated: !rules.hats.at(-1).committer } },
      });
      state = played.state;
    }
  });
});

describe('whatever the agent does', () => {
  const topics = ['a.go', 'a.done', 'b.done', 'b.failed', 'b.changes_requested', 'h0.exhausted', 'LOOP_COMPLETE'];
  const topic = fc.constantFrom(...topics);
  const patterns = fc.array(fc.constantFrom(...topics, '*', 'a.*', '*.done'), { maxLength: 4 });
  const maybe = (shape) => fc.record(shape, { requiredKeys: [] });
  const hat = fc
    .tuple(
      patterns,
      patterns,
      maybe({
        default_publishes: topic,
        gate: fc.boolean(),
        commit: fc.boolean(),
        disallowed_tools: fc.subarray(['edit']),
        max_activations: fc.nat(3),
        concurrency: fc.constantFrom(1, 2),
        aggregate: fc.constantFrom({}, undefined),
      }),
    )
    .map(([triggers, publishes, rest]) => ({ triggers, publishes, ...rest }));
  const invented = fc
    .tuple(
      fc.array(hat, { maxLength: 4 }),
      maybe({ approval_event: topic, required_events: fc.array(topic, { maxLength: 1 }) }),
    )
    .map(([hats, loop]) =>
      toRules({
        event_loop: { ...loop, max_iterations: 30 },
        hats: Object.fromEntries(hats.map((hat, i) => [`h${i}`, hat])),
      }),
    );
  const rarely = (value) =>
    fc
      .option(fc.constant(value), { freq: 2, nil: undefined })
      .chain((some) => fc.constantFrom(some, undefined, undefined));
  const move = fc.record({
    choice: fc.nat(6),
    tree: fc.constantFrom(undefined, 'base', 'good', 'better', 'bug'),
    scratchpad: fc.constantFrom(undefined, '', '- [x] one', '- [ ] one'),
    promise: rarely(true),
    wave: rarely('w'),
    commit: rarely(true),
    crash: rarely(true),
    steer: rarely('Do more.'),
  });

  function check(rules, moves) {
    const played = play(rules, ({ hat, iteration }) => {
      const { choice, promise, wave, ...step } = moves[iteration % moves.length];
      const chosen = [...hat.publishes, 'b.done', undefined, ...hat.publishes][choice];
      const emit = chosen ? (wave ? [1, 2, 3] : [1]).map(() => ({ topic: chosen, payload: '', wave })) : [];
      return { ...step, emit, say: promise ? rules.completionPromise : '' };
    });
    const { state, tree, turns, notes } = played;
    expect(turns.length).toBeLessThanOrEqual(rules.limits.maxIterations);
    expect(loopStateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    if (played.outcome !== 'completed') return void expect(state.pending).not.toEqual([]);
    expect(tree).toMatch(/good|better/);
    expect([turns.at(-1).gated, openTasks(rules, notes), state.steering]).toEqual([true, [], []]);
    expect(state.seen).toEqual(expect.arrayContaining(rules.requiredEvents));
    const approved = ({ intent, tree: seen }) =>
      seen === tree && !intent.byDefault && intent.events?.[0]?.topic === rules.approvalEvent;
    if (rules.approvalEvent) expect(turns.some(approved)).toBe(true);
    return 'completed';
  }

  test.each([
    ['built-in', fc.constantFrom(...CHANGING.map(builtIn))],
    ['invented', invented],
  ])('every %s loop ends, and completes only on a changed, passing, approved tree', (_, rules) => {
    const results = [];
    const property = fc.property(
      rules,
      fc.array(move, { minLength: 3, maxLength: 20 }),
      (...given) => void results.push(check(...given)),
    );
    fc.assert(property, { seed: 7, numRuns: 500 });
    expect(results.filter(Boolean).length).toBeGreaterThan(10);
  });
});

test('an agent that cannot start uses no iteration, and what its hat was to be told still stands', () => {
  const before = { ...startLoop(feature, ['The gate failed.']), steering: ['Use blue.'] };
  const ending = { outcome: 'failed', reason: 'The key was refused.', cause: 'setup' };
  const intent = { kind: 'end', topic: 'agent.auth', ...ending };
  expect(advance(feature, before, nextTurn(feature, before), intent, { remarks: [] })).toEqual({ ...before, ending });
});
