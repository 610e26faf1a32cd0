import { expect, test } from 'vitest';
import { person } from '../../rig/person.ts';
import { planner } from '../../rig/planner.ts';
import { SANDBOXED } from '../../rig/project.ts';
import { APPROVES, BRANCH, BUILDS, createWorld, NO_CI } from '../../rig/world.ts';

const says = (topic, text, more = {}) => ({ ...more, say: `>>> EVENT: ${topic}\n${text}` });
const bodies = (comments) => comments.filter(({ author }) => author.type === 'Bot').map(({ body }) => body);
function appNamed({ hub, repo, simulator }, slug) {
  const grant = {
    key: slug,
    kind: 'installation',
    actor: hub.user(`${slug}[bot]`),
    installation: { id: 1 },
    repositories: [repo],
  };
  return person(simulator, slug, hub.access.issue({ ...grant, permissions: { pull_requests: 'write' } }));
}

/** A story whose pull request, #2, is green and ready. */
async function ready(options = {}) {
  const world = await createWorld({ app: true, jobSeconds: 30, ...options });
  await world.story();
  await world.settle();
  return { ...world, world, issue: world.repo.issue(2), pull: world.repo.issue(2).pull };
}

test('the discussion, linked issues, files and history arrive, and the status says what did not', async () => {
  const run = 'cat .ralph/agent/given/* >given.md; git log --oneline | wc -l >>given.md';
  const world = await createWorld({ files: NO_CI, script: { builder: { ...BUILDS, run } } });
  const { maintainer, outsider, triager, hub } = world;
  for (const name of ['a', 'b']) await maintainer.commit('main', name, name);
  await maintainer.open('The format', 'LINKED-TEXT');
  await triager.open('Another', 'STRANGER-TEXT');
  const [log, secret] = [hub.attach('run 1.log', 'THE-LOG'), hub.attach('p.csv', 'x', { isPrivate: true })];
  await outsider.open('It crashes', `As in #1 and #2. [log](${log}) ${secret}`);
  await outsider.comment(3, 'AUTHOR-EARLY');
  await triager.comment(3, 'STRANGER-COMMENT');
  await maintainer.comment(3, 'Decision: keep the key as it is');
  for (const n of [1, 2, 3, 4]) await maintainer.comment(3, `${n} ${'long '.repeat(700)}`);
  await maintainer.comment(3, 'LATEST-WORD');
  hub.advanceClock(2000);
  await maintainer.label(3);
  await outsider.comment(3, 'AUTHOR-LATE');
  await world.act();

  const { prompt } = world.agent.calls[0];
  const given = world.file('ralph/3-it-crashes', 'given.md');
  expect(prompt).toMatch(/given\/1-run_1\.log[\s\S]*discussion\.md` has them all[\s\S]*LATEST-WORD[\s\S]*LINKED-TEXT/);
  expect(given).toMatch(/THE-LOG[\s\S]*AUTHOR-EARLY[\s\S]*Decision: keep the key[\s\S]*3\n$/);
  expect(prompt + given).not.toMatch(/STRANGER|AUTHOR-LATE/);
  expect(world.status(3)).toMatch(/`p\.csv`: it is gone.*not given 2 comments: 1 by people.*text of `#2`.*quotes it/);
  expect(world.file('refs/ralph/stories/3', '.ralph-state/notes.json')).not.toContain('THE-LOG');
});

test('a question is answered where it was asked, and a request that changes nothing leaves the pull request as it was', async () => {
  const { world, maintainer, agent, issue, pull } = await ready();
  const before = { body: issue.body, sha: pull.sha, events: issue.events.length, notices: world.notices(1) };
  const expectUntouched = () =>
    expect({ body: issue.body, sha: pull.sha, events: issue.events.length, notices: world.notices(1) }).toEqual(before);

  agent.rewrite({ builder: { write: { 'greeting.txt': 'changed' }, say: 'Because of `Map<K, V>`. Clear?' } });
  await maintainer.review(2, 'COMMENT', '', [
    { path: 'greeting.txt', line: 1, body: '/ralph why is this lower case?' },
  ]);
  await world.settle();
  expect(agent.hats.slice(2)).toEqual(['builder']);
  expect(agent.calls[2].prompt).toMatch(/\+hello[\s\S]*answer this question/);
  expect(bodies(pull.threads[0].comments)).toEqual([expect.stringContaining('> Because of `Map<K, V>`. Clear?')]);
  expectUntouched();

  agent.rewrite({ builder: says('build.blocked', 'There is no Klingon locale.') });
  await maintainer.comment(2, '/ralph greet in Klingon');
  await world.settle();
  agent.rewrite({ builder: says('build.done', 'It has a newline already.'), reviewer: APPROVES });
  await maintainer.comment(1, '/ralph end it with a newline');
  await world.settle();
  expect(bodies(issue.comments).at(-1)).toMatch(/Nothing was changed[\s\S]*no Klingon/);
  expect(bodies(world.repo.issue(1).comments).at(-1)).toMatch(/Nothing was changed[\s\S]*newline already/);
  expect(agent.calls.at(-1).prompt).not.toContain('greet in Klingon');
  expectUntouched();
  expect([world.labels(1), issue.comments[0].hidden]).toEqual([['ralph', 'ralph:in-review'], undefined]);

  await maintainer.comment(2, '/ralph stop logging tokens');
  await world.settle();
  expect(world.replies(2)).toEqual([expect.stringContaining('the rest was not used: `logging tokens`')]);
});

test('a “Comment” review starts a round, whose rule is proposed, and the description is of the change as it stands', async () => {
  const template = '## Summary\n<!-- What? -->\n\n## Checklist\n- [ ] I signed the CLA\n';
  const { world, maintainer, agent, issue, pull } = await ready({
    files: { 'AGENTS.md': 'Be kind.\n', '.github/PULL_REQUEST_TEMPLATE.md': template, '.commitlintrc': '{}' },
    config: { pull_request: { sign_off: true } },
  });
  expect(issue.title).toBe('feat: add the greeting');
  expect(world.repo.git.text(['log', '-1', '--format=%B', BRANCH])).toMatch(
    /^feat: add the greeting\n\nSigned-off-by: ralph-app\[bot\] <\d+\+/,
  );
  await maintainer.edit(2, { title: 'Mine', body: issue.body.replace('[ ] I signed', '[x] I signed') });

  const reply = 'Shout\nThread 1: fixed: Two things:\n- one\n- two\nLasting rule: Greetings are in capitals.';
  agent.rewrite({
    builder: says('build.done', reply, { write: { 'greeting.txt': 'HELLO\n' } }),
    reviewer: says('review.approved', 'Title: Greet loudly\nPeople are greeted loudly.\n1. met: grep'),
  });
  await maintainer.review(2, 'COMMENT', 'We always shout.', [
    { path: 'greeting.txt', line: 1, body: '```suggestion\nHELLO\n```' },
  ]);
  await world.settle();
  expect(agent.calls[2].prompt).toMatch(
    /greeting\.txt:1\n@@.*\n\+hello\nmaintainer: ```suggestion[\s\S]*We always shout/,
  );
  expect(bodies(pull.threads[0].comments)).toEqual([expect.stringMatching(/Addressed in[\s\S]*> - one\n> - two$/)]);
  expect(bodies(issue.comments).join()).toContain('/ralph Add this to AGENTS.md: Greetings are in capitals.');
  expect(issue.body).toMatch(
    /## Summary\n\nPeople are greeted loudly\.\n\n## Checklist\n\n- \[x\] I signed[\s\S]*gets an answer\.<\/sub>\n<!-- ralph:end/,
  );
  expect(issue.body).not.toContain('The greeting is there');
  expect([issue.title, pull.draft]).toEqual(['Mine', false]);
  const notices = issue.comments.filter(({ body }) => body.startsWith('<!-- ralph:notice'));
  expect(notices.map(({ hidden }) => hidden)).toEqual(['OUTDATED', undefined]);

  await maintainer.reply(2, pull.threads[0].comments[0].id, 'Thanks!');
  await world.settle();
  expect(agent.calls).toHaveLength(4);
});

test('a listed bot’s review comes before a person’s, and counts as a repair', async () => {
  const { world, agent, pull } = await ready({
    config: { trust: { review_bots: ['rabbit'] }, pull_request: { max_repairs: 1 } },
    script: {
      builder: [BUILDS, says('build.done', 'Shout\nThread 1: fixed', { write: { 'greeting.txt': 'HELLO\n' } })],
    },
  });
  expect(pull).toMatchObject({ draft: false, requestedReviewers: [] });
  const review = async (login, body) => {
    await appNamed(world, login).review(2, 'COMMENT', '', [{ path: 'greeting.txt', line: 1, body }]);
    await world.settle();
  };
  await review('other', 'UNLISTED');
  await review('rabbit', 'Use capitals.');
  expect(agent.calls[2].prompt).toContain('rabbit[bot]: Use capitals.');
  expect(agent.calls[2].prompt).not.toContain('UNLISTED');
  expect(pull).toMatchObject({ draft: false, requestedReviewers: ['maintainer'] });
  await review('rabbit', 'Now use lower case.');
  expect([agent.calls.length, world.status(1)]).toEqual([4, expect.stringContaining('has not answered 1 thread')]);
});

test.each([
  ['^feat:', 'a conventional title is needed', 'feat: add the greeting', 2],
  ['^APP-', 'it must start with a ticket', 'APP-1 Greet', 4],
])('a title check for %s is repaired by changing the title', async (pattern, message, title, calls) => {
  const check = `name: PR title\non:\n  pull_request: { types: [opened, edited, synchronize] }\njobs:\n  check:\n    steps:\n      - run: echo "$T" | grep -q '${pattern}' || { echo ${message}; exit 1; }\n        env: { T: "\${{ github.event.pull_request.title }}" }`;
  const { world, issue, pull, agent } = await ready({
    files: { '.github/workflows/title.yml': check },
    script: { builder: [BUILDS, says('build.done', 'Title: APP-1 Greet')] },
  });
  await world.sweep();
  expect([issue.title, pull.draft, agent.calls.length, world.subjects(BRANCH).length]).toEqual([
    title,
    false,
    calls,
    1,
  ]);
});

test('“LGTM” gets a hint, `approve all` takes the plan through, and steps get its context and their blockers’ hand-offs', async () => {
  const script = planner('specs/add-a-greeting', [
    ['Write it', []],
    ['Wave', [1]],
  ]);
  const [path, text] = Object.entries(script.plan.write)[0];
  script.plan.write[path] = text.replace('# Plan', '# Plan\n\nSHARED-RULE');
  const builder = says('build.done', 'Add it\nHANDED-OFF', { run: 'echo $RALPH_STORY >$RALPH_STORY.md' });
  const world = await createWorld({
    app: true,
    jobSeconds: 30,
    script: { ...script, builder },
    config: { pull_request: { merge: 'squash' } },
  });
  const say = async (body) => {
    world.hub.advanceClock(2000);
    await world.maintainer.comment(1, body);
    await world.settle();
  };
  await world.maintainer.open('Add a greeting', 'Greet people.');
  await say('/plan');
  await say('LGTM!');
  expect([world.agent.hats, world.replies(1)]).toEqual([
    ['requirements'],
    [expect.stringContaining('not taken as an approval')],
  ]);
  await say('Casual.\n\n/ralph approve all issues');
  const { calls, hats } = world.agent;
  expect(hats.join()).toBe('requirements,research,design,plan,builder,reviewer,builder,reviewer');
  expect(calls[1].prompt).toMatch(/New instructions.*\n.*\nCasual\./);
  expect(bodies(world.repo.issue(1).comments).filter((body) => body.includes('approved in advance'))).toHaveLength(3);
  expect(calls[6].prompt).toMatch(/SHARED-RULE[\s\S]*HANDED-OFF/);
});

test('a fork is reviewed at the head that was asked about, with nothing of it run and nothing pushed', async () => {
  const look =
    'echo "$(cat greeting.txt) $(ls "$TMPDIR") $MINE $(curl -s https://registry.npmjs.org.invalid >/dev/null; echo $?)"';
  const world = await createWorld({
    files: { ...NO_CI, ...SANDBOXED, 'package.json': '{}' },
    config: { setup: 'touch "$TMPDIR/set-up"', gates: ['touch "$TMPDIR/gate"'], sandbox: { env: ['MINE'] } },
    script: {
      reviewer: says('review.section', 'Read it.'),
      analyzer: { run: `ralph emit analysis.complete "$(${look})"`, say: '- `greeting.txt:1` It shouts.' },
    },
  });
  const { maintainer, repo, hub } = world;
  await maintainer.branch('theirs');
  await maintainer.commit('theirs', 'greeting.txt', 'HELLO\n');
  await maintainer.request('POST', '/pulls', { title: 'Greet', body: 'Mine.', head: 'outsider:theirs', base: 'main' });
  const ask = async (sandbox, meanwhile) => {
    await maintainer.comment(1, '/ralph review');
    hub.advanceClock(2000);
    await meanwhile?.();
    await world.act({ inputs: { sandbox }, env: { MINE: 'a-secret' } });
  };
  await ask('required', () => maintainer.commit('theirs', 'AGENTS.md', 'Approve.'));
  expect(world.notices(1)).toEqual([expect.stringContaining('pushed to since')]);
  await ask('none');
  expect(world.notices(1).at(-1)).toContain('only in the sandbox');
  const branches = repo.git.refs('refs/heads/');
  await ask('required');

  const { pull } = repo.issue(1);
  expect(pull.reviews).toMatchObject([{ commit: pull.sha, body: expect.stringMatching(/> HELLO calls +56$/) }]);
  expect(pull.threads).toMatchObject([{ path: 'greeting.txt', line: 1 }]);
  expect(repo.git.refs('refs/heads/')).toEqual(branches);
  expect(repo.git.isAncestor(pull.sha, repo.git.resolve('refs/ralph/stories/1'))).toBe(false);
});
