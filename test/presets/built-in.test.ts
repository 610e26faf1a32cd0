import { expect, test } from 'vitest';
import { edgesOf } from '../../src/loop/graph.ts';
import { isObjection } from '../../src/loop/topic-meaning.ts';
import { configured } from '../config/sources.ts';
import { runPreset, SCRATCHPAD, says } from './steps.ts';

const VERDICT = 'It works.\n1. met: a test';

test.each(['feature', 'code-assist', 'spec-driven', 'debug', 'refactor', 'review'])(
  '%s is approved by a read-only hat that defaults to rejection, and each hat is told its events',
  (name) => {
    const { rules, warnings, description } = configured('', name);
    const approver = rules.hats.find((hat) => hat.publishes.includes(rules.approvalEvent));
    expect([approver.readOnly, isObjection(approver.defaultPublishes)]).toEqual([true, true]);
    expect([warnings, description]).toEqual([[], expect.stringMatching(/^.{20,80}$/)]);
    for (const { from, topic } of edgesOf(rules)) expect(from.instructions, from.key).toContain(`\`${topic}\``);
    if (rules.produces === 'changes') expect(approver.instructions).toContain('`1. met: ');
  },
);

test('code-assist builds one task at a time, and commits each only after validation', async () => {
  const plan = (first, second) => ({ write: { [SCRATCHPAD]: `- [${first}] greet\n- [${second}] wave\n` } });
  const run = await runPreset('code-assist', {
    script: {
      planner: says('tasks.ready', 'Two steps.', plan(' ', ' ')),
      builder: [
        says('implementation.ready', 'feat: a draft', {
          write: { 'greet.txt': 'hi' },
          run: 'git add -A && git commit -qm early',
        }),
        says('implementation.ready', 'feat: greet', { write: { 'greet.txt': 'hello' } }),
        says('implementation.ready', 'feat: wave', { write: { 'wave.txt': 'o/' } }),
      ],
      validator: [
        says('validation.failed', '1. Too curt.'),
        says('validation.passed'),
        says('validation.passed', VERDICT),
      ],
      committer: [
        says('tasks.ready', 'feat(greet): say hello\n\nPeople like it.', plan('x', ' ')),
        { ...plan('x', 'x'), run: 'git add -A && git commit -qm "feat(wave): wave back"', say: 'LOOP_COMPLETE' },
      ],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', reason: VERDICT });
  expect(run.hats.join(' ')).toBe('planner builder validator builder validator committer builder validator committer');
  expect([1, 3, 6].map((i) => /Your one task\n.*\n(.*)/.exec(run.prompts[i])[1])).toEqual(['greet', 'greet', 'wave']);
  expect(run.prompts[3]).toContain('1. Too curt.');
  expect(run.subjects()).toEqual(['feat(greet): say hello', 'feat(wave): wave back']);
  expect(run.project.git('show', '--format=%b', `${run.last.branch}^`)).toMatch(/^People like it.[\s\S]*\+hello/);
  expect(run.changed()).toEqual(['greet.txt', 'wave.txt']);
});

test('spec-driven sends back a vague specification, and then a faulty implementation', async () => {
  const run = await runPreset('spec-driven', {
    script: {
      spec_writer: ['Greet.', 'R1: say hello.'].map((text) =>
        says('spec.ready', '', { write: { 'specs/greet.md': text } }),
      ),
      critic: [says('spec.rejected', '1. With which word?'), says('spec.approved')],
      implementer: ['hi', 'hello'].map((word) =>
        says('implementation.done', `Say ${word}`, { write: { 'greet.txt': word } }),
      ),
      verifier: [says('spec.violated', '1. R1: it says hi.'), says('verification.passed', VERDICT)],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', reason: VERDICT });
  expect(run.hats.join(' ')).toBe('spec_writer critic spec_writer critic implementer verifier implementer verifier');
  expect([run.prompts[2], run.prompts[6]]).toEqual([
    expect.stringContaining('With which word?'),
    expect.stringContaining('it says hi'),
  ]);
  expect(run.changed()).toEqual(['greet.txt', 'specs/greet.md']);
});

test('debug reproduces the bug in a failing test before it is fixed, and commits the two together', async () => {
  const run = await runPreset('debug', {
    files: { 'sum.sh': 'echo $(($1 - $2))' },
    config: { gates: ['for test in *.test; do [ ! -e "$test" ] || sh "$test" || exit; done'] },
    script: {
      investigator: [says('hypothesis.test', 'The locale.'), says('hypothesis.test', 'The sign.')],
      tester: [
        { say: 'Unclear.' },
        says('hypothesis.confirmed', '', { write: { 'sum.test': '[ $(sh sum.sh 2 2) = 4 ]' } }),
      ],
      fixer: [
        says('fix.applied', 'Try dividing', { write: { 'sum.sh': 'echo $(($1 / $2))' } }),
        says('fix.applied', 'Multiply', { write: { 'sum.sh': 'echo $(($1 * $2))' } }),
        says('fix.applied', 'Add', { write: { 'sum.sh': 'echo $(($1 + $2))' } }),
      ],
      verifier: [says('fix.failed', '1. 1 and 2 make 2.'), says('fix.verified', VERDICT)],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', reason: VERDICT });
  expect(run.hats.join(' ')).toBe('investigator tester investigator tester fixer fixer verifier fixer verifier');
  expect(run.subjects()).toEqual(['Multiply', 'Add']);
  expect(run.project.git('show', '--format=', '--name-only', `${run.last.branch}^`)).toBe('sum.sh\nsum.test');
});

test('refactor commits step by step, and cannot finish with a step open', async () => {
  const step = (subject, file, plan) =>
    says('refactor.done', subject, { write: { [file]: subject, [SCRATCHPAD]: plan } });
  const run = await runPreset('refactor', {
    script: {
      refactorer: [
        step('Extract', 'a.txt', '- [x] extract\n- [ ] move\n- [ ] rename'),
        step('Keep the order', 'a.txt', '- [x] extract\n- [ ] move\n- [ ] rename'),
        step('Move', 'b.txt', '- [x] extract\n- [x] move\n- [ ] rename'),
        step('Rename', 'c.txt', '- [x] extract\n- [x] move\n- [x] rename'),
      ],
      verifier: [says('verify.failed', '1. The order changed.'), says('refactor.task'), says('verify.passed', VERDICT)],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 8, reason: VERDICT });
  expect(run.prompts[6]).toMatch(/refused: 1 task\(s\) are still open, starting with "rename"/);
  expect(run.subjects()).toEqual(['Extract', 'Keep the order', 'Move', 'Rename']);
});

test('review reports on a project whose gates fail, and what its hats change is undone and reported', async () => {
  const report = 'One fault.\n\n- `notes.txt:1` Blocker: it says BUG.';
  const run = await runPreset('review', {
    files: { 'notes.txt': 'BUG\n' },
    script: {
      reviewer: [
        says('review.section', 'Nothing.', { write: { 'notes.txt': 'mended', 'new.txt': '' } }),
        says('review.section'),
      ],
      analyzer: [
        says('analysis.rejected', 'Read notes.txt.', { run: 'grep BUG notes.txt && test ! -e new.txt' }),
        says('analysis.complete', report),
      ],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', reason: report, branch: null });
  expect(run.hats.join(' ')).toBe('reviewer analyzer reviewer analyzer');
  expect(run.prompts[1]).toContain('Changes were undone because that hat is read-only: new.txt, notes.txt.');
});
