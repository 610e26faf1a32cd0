import { isDeepStrictEqual } from 'node:util';

const stored = (repo, story, name) =>
  repo.git.object(`refs/ralph/stories/${story}:.ralph-state/${name}`)?.bytes.toString() ?? '';

/** The iterations that the server has a checkpoint of. */
export function historyOf(repo, story) {
  return stored(repo, story, 'history.jsonl').split('\n').slice(0, -1).map(JSON.parse);
}

/** What came of a story, as far as faults must not change it. */
export function outcomeOf(repo, story) {
  const issue = repo.issue(story);
  const record = JSON.parse(stored(repo, story, 'record.json') || 'null');
  const pulls = repo.pulls.filter(({ pull }) => pull.head.startsWith(`ralph/${story}-`));
  const said = issue.comments.filter(({ author }) => author.type === 'Bot').map(({ body }) => body.split('\n'));
  const markers = said.map(([marker]) => marker);
  const head = record?.published;
  return {
    outcome: record?.progress.loop.ending?.outcome,
    leased: Boolean(record?.lease),
    iterations: historyOf(repo, story).map(({ hat, topic }) => `${hat} ${topic}`),
    tree: head && repo.git.entries(head).flatMap(({ name, sha }) => (name === '.github' ? [] : `${name} ${sha}`)),
    commits:
      head &&
      repo.git
        .text(['log', '--topo-order', '--format=%s', head])
        .split('\n')
        .map((line) => line.replace(/#\d+/, '#')),
    issue: issue.state,
    labels: issue.labels.map(({ name }) => name).sort(),
    pulls: pulls.map(({ state, pull }) => ({
      state,
      draft: pull.draft,
      merged: pull.mergedAt !== null,
      reviewers: pull.requestedReviewers.length,
    })),
    status: said.filter(([marker]) => marker === '<!-- ralph:status -->').map(([, line]) => line.replace(/#\d+/, '#')),
    saidTwice: markers.filter((marker, i) => markers.indexOf(marker) < i),
  };
}

/** How a run with faults falls short of the one without. Empty when it does not. */
export function problemsOf(plot, result, expected) {
  const problems = [...result.violations, ...repeatsIn(result.journal)];
  if (result.sweeps === undefined) problems.push('The sweeps never ran out of things to do.');
  // A lone story gets a dashboard only if a sweep has had work to do, which a fault can bring about.
  if (result.dashboards > 1 || result.dashboards < expected.dashboards)
    problems.push(`There are ${result.dashboards} dashboards.`);
  for (const [i, got] of result.stories.entries()) {
    const complain = (problem) => problems.push(`Story ${i + 1}: ${problem}`);
    const wanted = expected.stories[i];
    const label = wanted.labels.find((name) => name.startsWith('ralph:'));
    if (wanted.outcome !== 'completed' || label !== plot.stories[i].ends)
      complain('it goes wrong even without faults.');
    if (got.pulls.length !== 1) complain(`it has ${got.pulls.length} pull requests.`);
    if (got.status.length !== 1) complain(`it has ${got.status.length} status comments.`);
    for (const key of Object.keys(wanted).filter((key) => !isDeepStrictEqual(got[key], wanted[key])))
      complain(`${key} is ${JSON.stringify(got[key])}, and without faults ${JSON.stringify(wanted[key])}.`);
  }
  return problems;
}

/** The journal has `ran <story> <iteration>` from the agent, and `saved <story> <iterations>` from the server. */
function repeatsIn(journal) {
  const saved = {};
  return journal.flatMap((line) => {
    const [what, story, count] = line.split(' ');
    if (what === 'saved') saved[story] = Math.max(saved[story] ?? 0, Number(count));
    const repeated = what === 'ran' && Number(count) <= saved[story];
    return repeated ? `Story ${story}: iteration ${count} ran again after its checkpoint.` : [];
  });
}
