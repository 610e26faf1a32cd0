// What a trial has left on the simulator, as far as faults must not change it. They can change the numbers of issues.

const stored = (repo, story, name) =>
  repo.git.object(`refs/ralph/stories/${story}:.ralph-state/${name}`)?.bytes.toString() ?? '';
const unnumbered = (text) => text.replace(/#\d+/g, '#');
const isDashboard = ({ labels }) => labels.some(({ name }) => name === 'ralph-dashboard');

/** The iterations that the server has a checkpoint of. */
export function historyOf(repo, story) {
  return stored(repo, story, 'history.jsonl').split('\n').slice(0, -1).map(JSON.parse);
}

/** `pushed` are a person's commits. */
export function endStateOf(repo, plot, pushed) {
  const issues = repo.issues.filter(({ pull }) => !pull);
  const { git } = repo;
  const isNew = (sha) => /^0+$/.test(sha);
  return {
    stories: plot.stories.map(({ title }) => {
      const issue = issues.find((one) => one.title === title);
      return issue && storyOf(repo, issue);
    }),
    issues: issues.flatMap((issue) => (isDashboard(issue) ? [] : issue.title)),
    dashboards: issues.filter((issue) => isDashboard(issue) && issue.state === 'open').length,
    base: filesAt(repo, repo.head(repo.defaultBranch)),
    saidTwice: repo.issues.flatMap((issue) => {
      const markers = postsOn(issue).map(([marker]) => marker);
      return markers.filter((marker, i) => markers.indexOf(marker) < i);
    }),
    rewritten: repo.activity.flatMap(({ ref, before, after }) =>
      isNew(before) || git.isAncestor(before, after) ? [] : ref,
    ),
    lost: pushed.flatMap(({ branch, sha, path }) => (git.isAncestor(sha, `refs/heads/${branch}`) ? [] : path)),
  };
}

function storyOf(repo, issue) {
  const record = JSON.parse(stored(repo, issue.number, 'record.json') || 'null');
  const pulls = repo.pulls.filter(({ pull }) => pull.head.startsWith(`ralph/${issue.number}-`));
  const posts = [issue, ...pulls].flatMap(postsOn);
  const head = record?.published;
  const subjects = (range) => repo.git.text(['log', '--topo-order', '--format=%s', range])?.split('\n').map(unnumbered);
  const open = pulls.find(({ state }) => state === 'open')?.pull;
  return {
    outcome: record?.progress.loop.ending?.outcome,
    leased: Boolean(record?.lease),
    iterations: historyOf(repo, issue.number).map(({ hat, topic }) => `${hat} ${topic}`),
    tree: head && filesAt(repo, head),
    history: head && subjects(head),
    commits: head && subjects(`${record.rounds[0].from}..${head}`),
    onceMerged: open && filesAt(repo, repo.git.mergedTree(repo.head(open.base), repo.head(open.head))),
    issue: issue.state,
    labels: issue.labels.map(({ name }) => name).sort(),
    steps: issue.children.map(({ title }) => title),
    blockers: issue.blockers.map((blocker) => blocker.issue.title),
    pulls: pulls.map(({ state, pull }) => ({
      state,
      draft: pull.draft,
      merged: pull.mergedAt !== null,
      reviewers: pull.requestedReviewers.length,
    })),
    status: posts.filter(([marker]) => marker === '<!-- ralph:status -->').map(([, line]) => unnumbered(line)),
    drafts: posts.map(([marker]) => marker).filter((marker) => marker.startsWith('<!-- ralph:plan')),
    checksRunning: repo.checkRuns.filter(({ sha, status }) => sha === head && status !== 'completed').length,
  };
}

/** Ralph's comments, as their lines. */
function postsOn({ comments }) {
  return comments.filter(({ author }) => author.type === 'Bot').map(({ body }) => body.split('\n'));
}

/** The config differs from trial to trial. */
function filesAt(repo, revision) {
  if (revision === undefined) return 'a conflict';
  return repo.git.entries(revision).flatMap(({ name, sha }) => (name === '.github' ? [] : `${name} ${sha}`));
}
