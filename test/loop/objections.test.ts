import { describe, expect, test } from 'vitest';
import { toRules } from '../../src/config/presets/to-rules.ts';
import { meaningOf } from '../../src/loop/topic-meaning.ts';
import { builtIn, custom } from '../config/sources.ts';
import { event, play } from './play.ts';

const feature = builtIn('feature');
const criteria = ['It greets', 'It is polite'];
const builds = (tree) => ({ tree, say: event('build.done') });
const approves = (verdicts) => event('review.approved', `Looks good.\n${verdicts}`);
const ALL_MET = approves('1. met: a test\n2. met: another');

describe('verdicts', () => {
  test.each(['not met', 'partly met', 'unproven', '❌', '**FAIL**'])('an approval with "%s" goes back', (word) => {
    const script = {
      builder: [builds('one'), builds('two')],
      reviewer: [approves(`1. met\n2. ${word}: it is rude`), ALL_MET],
    };
    const { outcome, hats, turns } = play(feature, script, { criteria });
    expect([outcome, hats]).toEqual(['completed', ['builder', 'reviewer', 'builder', 'reviewer']]);
    expect(turns[2].told).toContain('it is rude');
  });

  test.each([[criteria], [[]]])('one that keeps its doubt never finishes, with the criteria %j', (given) => {
    const script = { builder: builds('one'), reviewer: `${approves('1. not met: no')}\nLOOP_COMPLETE` };
    expect(play(feature, script, { criteria: given }).outcome).toBe('stalled');
  });

  test('a point of its own that does not apply is no doubt', () => {
    const script = { builder: builds('one'), reviewer: approves('1. met\n2. met\n3. N/A: no docs to update') };
    expect(play(feature, script, { criteria }).outcome).toBe('completed');
  });

  test('a later hat cannot finish over the doubt', () => {
    const script = {
      planner: event('tasks.ready'),
      builder: { tree: 'one', say: event('implementation.ready') },
      validator: event('validation.passed', '1. met\n2. unproven: no test'),
      committer: event('commit.complete'),
    };
    const { outcome, hats } = play(builtIn('code-assist'), script, { criteria });
    expect([outcome, hats[4]]).toEqual(['stalled', 'builder']);
  });

  test('an approval with none gets one reminder', () => {
    const { outcome, hats, turns } = play(feature, { builder: builds('one'), reviewer: approves('') }, { criteria });
    expect([outcome, hats]).toEqual(['completed', ['builder', 'reviewer', 'reviewer']]);
    expect(turns[2].told).toContain('no verdict');
  });

  test.each([
    ['the task has no criteria', feature, []],
    ['the preset asks for none', { ...feature, asksForVerdicts: false }, criteria],
    ['no iteration is left', { ...feature, limits: { ...feature.limits, maxIterations: 2 } }, criteria],
  ])('and none when %s', (_, rules, given) => {
    const { outcome, hats } = play(rules, { builder: builds('one'), reviewer: approves('') }, { criteria: given });
    expect([outcome, hats.length]).toEqual(['completed', 2]);
  });

  test('each built-in preset that changes files asks for them', () => {
    const names = ['feature', 'code-assist', 'spec-driven', 'debug', 'refactor', 'review'];
    expect(names.filter((name) => !builtIn(name).asksForVerdicts)).toEqual(['review']);
  });
});

describe('an event that no hat listens to', () => {
  test.each(
    Object.entries({
      success:
        'build.done commit.complete review.approved tests.pass docs.ready ALL_DONE bugFixed review.no_issues changes.applied',
      objection:
        'review.changes_requested changes.requested review.request_changes review.needs_work review.not_approved not.done build.partially_done build.incomplete spec.violated REVIEW_DENIED qa.fail',
      failure: 'build.blocked tests.failed review.rejected BUILD_FAILED agent.stuck',
      question: 'plan.needs_input design.question needs.clarification review.escalate',
      other: 'review.request review.ready tasks.ready step.next issues.found bug.confirmed 完了',
    }),
  )('these mean %s', (meaning, topics) => {
    expect(topics.split(' ').filter((topic) => meaningOf(topic) !== meaning)).toEqual([]);
  });

  const wired = (topic, event_loop = {}) =>
    toRules({
      event_loop,
      hats: {
        builder: { triggers: ['go'], publishes: ['build.done'] },
        reviewer: { triggers: ['build.done'], publishes: ['review.approved', topic] },
      },
    });

  test.each(['review.changes_requested', 'issues.found'])('%s goes back to the hat that did the work', (topic) => {
    const script = { builder: [builds('one'), builds('two')], reviewer: [event(topic, 'Off by one.'), ALL_MET] };
    const { outcome, tree, turns } = play(wired(topic), script);
    expect([outcome, tree]).toEqual(['completed', 'two']);
    expect(turns[2]).toMatchObject({ hat: 'builder', events: [{ topic, payload: 'Off by one.' }] });
    expect(play(wired(topic), { builder: builds('one'), reviewer: event(topic) }).outcome).toBe('stalled');
  });

  test('that hat cannot then finish without the one that objected', () => {
    const topic = 'review.changes_requested';
    const script = { builder: [builds('one'), { tree: 'two', say: 'LOOP_COMPLETE' }], reviewer: event(topic) };
    const { outcome, hats } = play(wired(topic), script);
    expect([outcome, hats.slice(0, 4)]).toEqual(['stalled', ['builder', 'reviewer', 'builder', 'reviewer']]);
  });

  test.each([
    ['review.needs_input', {}, 'needs_input'],
    ['review.rejected', {}, 'blocked'],
    ['review.filed', { final_events: ['*.filed'] }, 'completed'],
  ])('%s with %j ends as %s', (topic, loop, outcome) => {
    expect(play(wired(topic, loop), { builder: builds('one'), reviewer: event(topic) }).outcome).toBe(outcome);
  });

  test('an objection with no hat to act on it blocks the loop', () => {
    const hats = { reviewer: { triggers: ['go'], publishes: ['*'], disallowed_tools: ['edit'] } };
    const ended = play(toRules({ hats }), { reviewer: event('review.changes_requested', 'No.') });
    expect(ended).toMatchObject({ outcome: 'blocked', reason: 'No.' });
  });

  test('a builder is gated whatever the name of the event that another hat hears', () => {
    const hats = {
      builder: { triggers: ['go'], publishes: ['*'], gate: true },
      next: { triggers: ['build.needs_qa'] },
    };
    const { turns } = play(toRules({ hats }), { builder: { tree: 'bug', say: event('build.needs_qa') } });
    expect(turns.map(({ hat }) => hat)).not.toContain('next');
  });

  test('`validate` says where it goes', () => {
    const { warnings } = custom('hats:\n  only: {triggers: go, publishes: [step.taken]}\n');
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"step.taken".*goes back.*final_events/),
    ]);
  });
});

describe('a preset that relies on a coordinator', () => {
  const rules = toRules({
    hats: {
      builder: { triggers: ['build.task'], publishes: ['build.done', 'build.blocked'] },
      reviewer: { triggers: ['review.request'], publishes: ['review.approved', 'review.changes_requested'] },
    },
  });
  const list = (done) => [0, 1, 2].map((i) => `- [${i < done ? 'x' : ' '}] task ${i}`).join('\n');

  test('has all three tasks built and reviewed', () => {
    const coordinator = [0, 1, 2].flatMap((i) => [
      { scratchpad: list(i), say: event('build.task') },
      event('review.request'),
    ]);
    const { outcome, hats } = play(rules, {
      coordinator: [...coordinator, { scratchpad: list(3), say: 'LOOP_COMPLETE' }],
      builder: ['one', 'two', 'three'].map(builds),
      reviewer: ALL_MET,
    });
    const round = ['coordinator', 'builder', 'coordinator', 'reviewer'];
    expect([outcome, hats]).toEqual(['completed', [...round, ...round, ...round, 'coordinator']]);
  });

  test.each([
    ['unreviewed', [], ALL_MET],
    ['over an objection', [event('review.request')], event('review.changes_requested')],
  ])('cannot be finished %s', (_, between, reviewer) => {
    const coordinator = [event('build.task'), ...between, 'LOOP_COMPLETE'];
    expect(play(rules, { coordinator, builder: builds('one'), reviewer }).outcome).toBe('stalled');
  });

  test('is the only kind to get one', () => {
    const lone = toRules({ hats: { builder: { triggers: ['build.task'], publishes: ['build.done'] } } });
    expect([rules, lone, feature].map(({ hats }) => hats.length)).toEqual([3, 1, 2]);
  });
});
