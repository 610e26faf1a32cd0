// The simulator's state as REST and webhook objects. Each has more fields than any one schema; the contract trims it.

export const time = (at) => (at == null ? null : new Date(at).toISOString().replace(/\.\d+Z$/, 'Z'));

export function user(account) {
  return account && { ...account, name: account.login, node_id: `U_${account.id}`, site_admin: false };
}

export function repository(repo) {
  const { id, name, fullName, owner, url, defaultBranch } = repo;
  const urls = { html_url: url, clone_url: `${url}.git`, url: `${repo.hub.apiUrl}/repos/${fullName}` };
  return {
    id,
    node_id: `R_${id}`,
    name,
    full_name: fullName,
    owner: user(owner),
    private: repo.private ?? false,
    ...repo.features,
    default_branch: defaultBranch,
    ...urls,
  };
}

export function label(value) {
  return { ...value, node_id: `LA_${value.id}`, default: false };
}

/** Private members of an organisation show as contributors, so this says nothing about permission. */
const association = (repo, account) => (repo.roles.has(account.login) ? 'CONTRIBUTOR' : 'NONE');

export function issue(repo, value) {
  const { id, number, title, body, state, pull } = value;
  const html_url = `${repo.url}/${pull ? 'pull' : 'issues'}/${number}`;
  return {
    id,
    node_id: `${pull ? 'PR' : 'I'}_${id}`,
    number,
    title,
    body,
    state,
    html_url,
    locked: value.locked ?? false,
    url: `${repo.hub.apiUrl}/repos/${repo.fullName}/issues/${number}`,
    state_reason: value.stateReason,
    user: user(value.author),
    author_association: association(repo, value.author),
    labels: value.labels.map(label),
    comments: value.comments.length,
    created_at: time(value.createdAt),
    updated_at: time(value.updatedAt),
    closed_at: time(value.closedAt),
    draft: pull?.draft,
    pull_request: pull && { html_url, merged_at: time(pull.mergedAt) },
  };
}

export function comment(repo, parent, value) {
  return {
    id: value.id,
    node_id: `C_${value.id}`,
    reactions: {
      total_count: value.reactions.length,
      eyes: value.reactions.filter(({ content }) => content === 'EYES').length,
    },
    body: value.body,
    user: user(value.author),
    author_association: association(repo, value.author),
    html_url: `${repo.url}/issues/${parent.number}#issuecomment-${value.id}`,
    issue_url: `${repo.hub.apiUrl}/repos/${repo.fullName}/issues/${parent.number}`,
    created_at: time(value.createdAt),
    updated_at: time(value.updatedAt),
  };
}

export function review(repo, parent, value) {
  return {
    ...comment(repo, parent, value),
    state: value.state,
    commit_id: value.commit,
    submitted_at: time(value.createdAt),
  };
}

export function reviewComment(repo, parent, { path, line, comments: [first] }, value) {
  return {
    ...comment(repo, parent, value),
    path,
    line,
    commit_id: value.review.commit,
    pull_request_review_id: value.review.id,
    in_reply_to_id: value === first ? undefined : first.id,
    pull_request_url: `${repo.hub.apiUrl}/repos/${repo.fullName}/pulls/${parent.number}`,
  };
}

export function pull(repo, value) {
  const { head, base, sha, mergedAt, mergeCommit } = value.pull;
  const side = (ref, commit) => ({
    ref,
    sha: commit,
    label: `${repo.owner.login}:${ref}`,
    user: user(repo.owner),
    repo: repository(repo),
  });
  return {
    ...issue(repo, value),
    // A pull request's schema allows no null here, as an issue's does.
    labels: value.labels.map((one) => label({ ...one, description: one.description ?? '' })),
    head: {
      ...side(head, sha),
      ...(value.pull.fork && { repo: { ...repository(repo), full_name: `fork/${repo.name}`, fork: true } }),
    },
    requested_reviewers: value.pull.requestedReviewers.map((login) => user(repo.hub.user(login))),
    base: side(base, repo.head(base)),
    merged: mergedAt !== null,
    merged_at: time(mergedAt),
    merge_commit_sha: mergeCommit,
  };
}

export function commit(repo, sha) {
  const format = '--format=%T%x00%P%x00%an%x00%ae%x00%aI%x00%B';
  const [tree, parents, name, email, date, message] = repo.git.text(['show', '--no-patch', format, sha]).split('\0');
  const person = { name, email, date: time(date) };
  const own = { author: person, committer: person, message: message.trimEnd(), tree: { sha: tree } };
  return {
    sha,
    ...own,
    commit: own,
    parents: parents
      .split(' ')
      .filter(Boolean)
      .map((parent) => ({ sha: parent })),
  };
}

/** The form in which lists of commits have it, where `author` is an account. */
export function listedCommit(repo, sha) {
  return { ...commit(repo, sha), author: null, committer: null };
}

export function status(value) {
  return {
    ...value,
    creator: user(value.creator),
    created_at: time(value.createdAt),
    updated_at: time(value.createdAt),
  };
}

export function checkRun(repo, value) {
  const { id, name, sha, status, conclusion, suite, app } = value;
  return {
    id,
    name,
    head_sha: sha,
    status,
    conclusion,
    external_id: value.externalId,
    output: value.output,
    check_suite: { id: suite, head_branch: value.branch, head_sha: sha },
    app: { id: app, owner: user(repo.owner) },
    html_url: `${repo.url}/runs/${id}`,
  };
}

/** The suite of a check run, or of a workflow run. */
export function checkSuite(repo, { suite, sha, branch, status, conclusion, app }) {
  return {
    id: suite,
    head_sha: sha,
    head_branch: branch,
    status,
    conclusion,
    app: { id: app, owner: user(repo.owner) },
  };
}

export function run(repo, value) {
  const { id, event, status, conclusion, workflow, attempt } = value;
  return {
    id,
    event,
    status,
    conclusion,
    name: workflow.name,
    path: workflow.path,
    run_attempt: attempt,
    head_sha: value.sha,
    head_branch: value.branch,
    check_suite_id: value.suite,
    html_url: `${repo.url}/actions/runs/${id}`,
    actor: user(value.actor),
    repository: repository(repo),
    head_repository: repository(repo),
    created_at: time(value.createdAt),
  };
}

export function job(run, value) {
  const { id, name, status, conclusion, runner } = value;
  return {
    id,
    name,
    status,
    conclusion,
    runner_name: runner,
    run_id: run.id,
    run_attempt: run.attempt,
    head_sha: run.sha,
  };
}
