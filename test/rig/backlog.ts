import { applyLabel, openIssue } from '../sim/issue-changes.ts';

/** Opens and labels stories as the maintainer, with all their events lost. Each is `{ title, body?, labels? }`. */
export function fileStories({ hub, repo }, stories) {
  const grant = { kind: 'user', actor: hub.user('maintainer') };
  const { startsWorkflows } = hub;
  hub.startsWorkflows = false;
  const numbers = stories.map(({ title, body = 'Do it.', labels = ['ralph'] }) => {
    const issue = openIssue(repo, grant, { title, body });
    for (const label of labels) applyLabel(repo, issue, grant, label);
    return issue.number;
  });
  hub.startsWorkflows = startsWorkflows;
  // People's acts are a second apart in the simulator.
  hub.advanceClock(Math.max(0, repo.lastActAt - hub.now()));
  return numbers;
}

/** `count` stories, of which every third depends on the one before and every tenth has a priority. */
export function manyStories(count, first = 1) {
  return Array.from({ length: count }, (_, i) => ({
    title: `Story ${first + i}: make the thing that this title describes at some length work`,
    body: `Do part ${i}.${i % 3 === 2 ? `\n\nDepends on #${first + i - 1}` : ''}\n\n- [ ] It works`,
    labels: i % 10 === 9 ? ['P1', 'ralph'] : ['ralph'],
  }));
}

export function dashboardsOf({ repo }) {
  return repo.issues.filter(({ labels }) => labels.some(({ name }) => name === 'ralph-dashboard'));
}

/** The rows of one section of the dashboard, as `[story, what it says]`. */
export function section(world, heading) {
  const [, text = ''] = dashboardsOf(world)[0].body.split(`### ${heading}\n`);
  return [...text.split('###')[0].matchAll(/^\| #(\d+).*? \| (.*) \|$/gm)].map(([, story, says]) => [
    Number(story),
    says,
  ]);
}

/** A builder that writes a file of its story's own. */
export const BUILDS_ITS_OWN = {
  run: 'echo done >"story-$RALPH_STORY.txt"',
  say: '>>> EVENT: build.done\nDo the story',
};

export function pullOf({ repo }, story) {
  return repo.pulls.findLast(({ pull }) => pull.head.startsWith(`ralph/${story}-`));
}

/** What triage says of stories 1 to `count`. Those that are not in `findings` are fine. */
export function triages(count, findings = {}) {
  const list = Array.from({ length: count }, (_, i) => ({
    story: i + 1,
    verdict: 'ok',
    files: [`story-${i + 1}.txt`],
    ...findings[i + 1],
  }));
  return { say: `I have looked at each.\n\n\`\`\`json\n${JSON.stringify(list)}\n\`\`\`` };
}
