import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseCommand } from '../../src/story/commands/parse.ts';
import { usersWorkflow } from '../rig/project.ts';

// Which events cost a runner, by the template's own condition and GitHub's own evaluator.

const condition = new Parser(new Lexer(parse(usersWorkflow()).jobs.route.if).lex().tokens, ['github'], []).parse();

function starts(event_name, payload) {
  const event = { sender: { type: 'User' }, issue: { labels: [] }, ...payload };
  const contexts = JSON.parse(JSON.stringify({ github: { event_name, event, repository: 'a/b' } }), data.reviver);
  return new Evaluator(condition, contexts).evaluate().coerceString() === 'true';
}

const pull_request = { head: { ref: 'feature', repo: { full_name: 'a/b' } } };
const onIssue = (body) => starts('issue_comment', { comment: { body } });
const inThread = (body) => starts('pull_request_review_comment', { pull_request, comment: { body } });
const inReview = (body) => starts('pull_request_review', { pull_request, review: { body, state: 'commented' } });

test.each(['/ralph', '!ralph', '/Ralph', '/plan', '!plan', '/PLAN'])(
  '%s starts route, however it is written',
  (word) => {
    const bodies = ['', ' ', 'Hello.\n', 'Hello.\r\n\r\n', 'Hello.\r\n '].flatMap((before) =>
      ['', ' plan it', ': do it', ', do it', '\nDo it', '\r\nDo it'].map((after) => before + word + after),
    );
    const places = /ralph/i.test(word) ? [onIssue, inThread, inReview] : [onIssue];
    expect(bodies.filter((body) => !parseCommand(body, []) || !places.every((place) => place(body)))).toEqual([]);
  },
);

test.each([
  'Looks good.',
  '/planet',
  'Hello.\r\n/plans are ready',
  'See docs/plan.md, or https://example.com/plan for the plan',
  'It is set in `.github/ralph.yml`.',
  'Ask acme/ralph, or say /ralph help',
  '> /ralph retry\n\nWhy?',
  '<!-- ralph:reply 1 -->\n/ralph help',
  null,
])('%j starts no job', (body) => {
  expect([onIssue(body), inThread(body), inReview(body)]).toEqual([false, false, false]);
});

test('only a label that asks for work starts a job', () => {
  const names = ['bug', 'ralphie', 'not-ralph', 'plan', 'ralph:working', 'ralph:needs-human', 'ralph', 'ralph:debug'];
  expect(names.filter((name) => starts('issues', { label: { name } }))).toEqual(['ralph', 'ralph:debug']);
});
