import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { STATE_DIRECTORY } from '../../src/story/refs.ts';
import { APPROVES, BRANCH, BUILDS, createLaggingWorld, NO_CI } from '../rig/world.ts';
import { tick } from '../sim/events.ts';

test('with the default token: the gates catch a bug, review asks for a change, CI is held, then it is ready', async () => {
  const world = await createLaggingWorld({
    script: {
      builder: [
        { ...BUILDS, write: { 'greeting.txt': 'BUG\n' } },
        BUILDS,
        { write: { 'greeting.txt': 'hello there\n' }, say: '>>> EVENT: build.done\nBe warmer' },
      ],
      reviewer: [{ say: '>>> EVENT: review.changes_requested\nToo curt.' }, APPROVES],
    },
  });
  const { agent, repo } = world;
  await world.story();
  await world.settle();

  expect(agent.hats).toEqual(['builder', 'builder', 'reviewer', 'builder', 'reviewer']);
  expect(new Set(agent.calls.map((call) => call.pid)).size).toBe(5);
  expect(agent.calls.map((call) => [call.story, call.iteration]).at(-1)).toEqual(['1', 5]);
  expect(agent.calls[0].prompt).toMatch(
    /Add a greeting\n\nPeople should be greeted[\s\S]*Acceptance criteria\n.*\n1\. greeting\.txt says hello/,
  );
  expect(agent.calls[1].prompt).toContain('greeting.txt:1:BUG');
  expect(agent.calls[3].prompt).toContain('Too curt.');
  expect(world.subjects(BRANCH)).toEqual(['Add the greeting', 'Be warmer']);
  expect(repo.git.text(['log', '-p', `main..${BRANCH}`])).not.toContain('BUG');

  const [pull] = repo.pulls;
  expect(pull.body).toContain('Closes #1');
  expect(pull.pull).toMatchObject({ draft: true, head: BRANCH, base: 'main' });
  const [worker] = world.jobs('work');
  expect(worker.outputs).toEqual({ outcome: 'completed', 'pull-request': '2' });
  expect(worker.log.match(/^::group::Iteration \d/gm)).toHaveLength(5);
  expect(worker.log.match(/^::endgroup::/gm)).toHaveLength(5);
  expect(worker.summary).toContain('| 3 | Reviewer | `review.changes_requested` | Too curt. |');

  expect(await world.writesDuring(() => world.sweep())).toEqual([]);
  expect(world.notices(1)).toEqual([expect.stringMatching(/holding CI on #2.*actions\/runs\/\d+.*app-id/s)]);

  world.approveCi();
  await world.settle();
  await world.sweep();
  expect(pull.pull.draft).toBe(false);
  expect(world.notices(1)).toEqual([expect.anything(), expect.stringContaining('ready for review')]);
  expect(world.labels(1)).toEqual(['ralph', 'ralph:in-review']);

  // Queued, working, held, ready: five quick iterations added no edit of their own.
  expect(world.statusComments(1)).toHaveLength(1);
  const { versions } = world.statusComments(1)[0];
  expect(versions.map((body) => /### Ralph: (.*)/.exec(body)[1])).toEqual([
    'queued',
    'working',
    'CI needs approval',
    'ready for review',
  ]);
  expect(versions[1]).toContain('**Builder** is on iteration 1');
  expect(versions[3]).toMatch(/5 iterations · \d+ s · cost unknown · \[run\]\(http.*\/actions\/runs\/\d+\)/);
  expect(versions[3]).toMatch(
    /\| 1 \| Builder \| `build.done` \| Add the greeting \| {2}\| ✗ test \|\n\| 2 .*\/commit\/\w{40}\) \| ✓ test \|/,
  );

  await world.maintainer.merge(2);
  await world.settle();
  expect(world.status(1)).toContain('#2 was merged');
  expect(world.labels(1)).toEqual(['ralph']);
  expect(world.jobs('work')).toHaveLength(1);
});

test('with an App: no click is needed, and the token is renewed past its hour', async () => {
  const world = await createLaggingWorld({ app: true, branch: 'trunk' });
  const { hub, repo } = world;
  world.runner.onLine = (line) => {
    if (line.startsWith('::group::Iteration 2')) hub.advanceClock(2 * 3600_000);
  };
  await world.story();
  await world.settle();

  expect(repo.pulls).toHaveLength(1);
  expect(repo.pulls[0]).toMatchObject({ author: { login: 'ralph-app[bot]' }, pull: { draft: false, base: 'trunk' } });
  expect(world.notices(1)).toEqual([expect.stringContaining('ready for review')]);
  expect(world.agent.hats).toEqual(['builder', 'reviewer']);
  expect([...hub.requests, ...hub.gitRequests].some(({ status }) => status === 401)).toBe(true);
  expect(world.jobs('work')[0].log.match(/^::add-mask::ghs_/gm).length).toBeGreaterThanOrEqual(2);
  expect(hub.requests.filter(({ token }) => token === 'actions')).toEqual([]);
  // The App's own status labels reach the workflow, and start no runner.
  const relabelled = repo.runs.filter((run) => run.payload.label?.name.startsWith('ralph:'));
  expect(relabelled.length).toBeGreaterThan(2);
  expect(relabelled.flatMap((run) => run.jobs)).toEqual([]);
});

test('only checks on the exact head make it ready, and the schedule notices them too', async () => {
  const world = await createLaggingWorld({ files: NO_CI, config: { pull_request: { max_repairs: 0 } } });
  const { maintainer, repo } = world;
  repo.settings.rulesetChecks = [{ context: 'lint' }];
  await world.story();
  await world.act();
  const { pull } = repo.pulls[0];
  const look = async () => {
    await world.act({ inputs: { mode: 'route' } });
    return world.status(1);
  };
  expect(world.status(1)).toContain('No check has run');

  await maintainer.status(pull.sha, 'success');
  await maintainer.status(pull.sha, 'success', 'lint');
  const head = await maintainer.commit(BRANCH, 'more.txt', 'more\n');
  expect(await look()).toContain(`No check has run on \`${head.slice(0, 7)}\``);
  await maintainer.status(head, 'failure');
  expect(await look()).toContain('CI failed');
  await maintainer.status(head, 'success');
  expect(await look()).toMatch(/waiting for CI[\s\S]*: lint\./);
  expect(pull.draft).toBe(true);

  await maintainer.status(head, 'success', 'lint');
  tick(repo);
  await world.runner.drain((run) => run.event === 'schedule');
  expect(pull.draft).toBe(false);

  // A person who turns it back into a draft is not overruled.
  pull.draft = true;
  await look();
  expect(pull.draft).toBe(true);
});

test('the same event twice, even at once, makes one comment, one branch and one pull request', async () => {
  const world = await createLaggingWorld();
  await world.story();
  const { payload } = world.repo.runs.find((run) => run.payload.action === 'labeled');
  const deliver = (run) => world.act({ event: 'issues', payload, run });
  const results = await Promise.all([deliver(1), deliver(2)]);

  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  expect(await world.writesDuring(() => deliver(3))).toEqual([]);
  expect(world.agent.hats).toEqual(['builder', 'reviewer']);
  expect(world.statusComments(1)).toHaveLength(1);
  expect(world.repo.branches.map(({ name }) => name)).toEqual(['main', BRANCH]);
  expect(world.repo.pulls).toHaveLength(1);
});

test('no more than two stories are handed out at once, and the rest follow', async () => {
  const world = await createLaggingWorld();
  for (const title of ['One', 'Two', 'Three']) await world.story(title);
  for (const run of world.repo.runs) run.status = 'completed';
  await world.sweep();

  const handed = world.jobs('route').map((job) => job.outputs.stories);
  expect(handed.filter((stories) => stories !== '[]')).toEqual(['[1,2]', '[3]']);
  expect(world.repo.pulls).toHaveLength(3);
});

test('a moment that needs a person gets a comment; unfinished work is a marked draft; an edit carries on', async () => {
  const asks = {
    write: { 'greeting.txt': 'BUG\n' },
    say: '>>> EVENT: human.question\nFormal or casual, @octocat? Fixes #9',
  };
  const world = await createLaggingWorld({ script: { builder: [asks, BUILDS] } });
  await world.story();
  expect((await world.act()).outputs.outcome).toBe('needs_input');

  const [pull] = world.repo.pulls;
  expect(world.notices(1)).toEqual([expect.stringMatching(/has a question[\s\S]*> Formal or casual/)]);
  expect(world.notices(1)[0] + world.status(1) + pull.body).not.toMatch(/@octocat|#9/);
  expect(world.labels(1)).toEqual(['ralph', 'ralph:needs-human']);
  expect(pull.body).toContain('Unfinished');
  expect(world.subjects(BRANCH)).toEqual(['Unfinished: Add a greeting']);

  await world.maintainer.status(pull.pull.sha, 'success');
  expect(await world.writesDuring(() => world.act())).toEqual([]);

  await world.maintainer.request('PATCH', '/pulls/2', { body: `My note\n\n${pull.body}` });
  await world.maintainer.edit(1, { body: 'Greet people casually.' });
  expect((await world.act()).outputs.outcome).toBe('completed');
  expect(world.agent.calls[1].prompt).toContain('Greet people casually.');
  expect(world.repo.pulls).toHaveLength(1);
  expect(pull.body).toMatch(/^My note/);
  expect(pull.body).not.toContain('Unfinished');
});

test('screenshots reach the agent from GitHub alone, and the issue says which did not', async () => {
  const world = await createLaggingWorld({
    script: { builder: { ...BUILDS, run: 'od -An -tx1 .ralph/agent/images/1.png > seen.txt' } },
  });
  const asked = [];
  const elsewhere = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void elsewhere.close());
  const png = (more) => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), more]);
  const uploads = [png(Buffer.from('pixel')), Buffer.from('<html>'), png(Buffer.alloc(6 * 1024 * 1024))].map((bytes) =>
    world.hub.upload(bytes),
  );
  const urls = [...uploads, `http://127.0.0.1:${elsewhere.address().port}/a.png`];
  await world.story('Add a greeting', urls.map((url) => `![shot](${url})`).join('\n'));
  await world.act();

  expect(world.agent.calls[0].prompt).toMatch(/1\. \.ralph\/agent\/images\/1\.png\n2\. unreadable/);
  expect(world.repo.git.text(['diff', '--name-only', `main...${BRANCH}`])).toBe('greeting.txt\nseen.txt');
  expect(world.file(BRANCH, 'seen.txt').replace(/\s/g, '')).toBe(png(Buffer.from('pixel')).toString('hex'));
  expect(world.file('refs/ralph/stories/1', `${STATE_DIRECTORY}/notes.json`)).not.toContain('images');
  expect(world.status(1)).toMatch(
    /image 2: it is not a PNG.*image 3: it is larger than 5 MB.*image 4: it is not an upload to GitHub/,
  );
  expect(asked).toEqual([]);
});
