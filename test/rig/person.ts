/** Someone who uses the repository through GitHub's REST API. */
export function person({ address }, login, token = address.tokens[login]) {
  async function request(method, path, body = undefined) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${address.apiUrl}/repos/${address.repository}${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text === '' ? undefined : JSON.parse(text);
  }
  async function changePull(number, mutation) {
    const { node_id } = await request('GET', `/pulls/${number}`);
    const query = `mutation { ${mutation}(input: { pullRequestId: "${node_id}" }) { clientMutationId } }`;
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(address.graphqlUrl, { method: 'POST', headers, body: JSON.stringify({ query }) });
    const { errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
  }
  const label = (number, name = 'ralph') => request('POST', `/issues/${number}/labels`, { labels: [name] });
  const unlabel = (number, name = 'ralph') => request('DELETE', `/issues/${number}/labels/${name}`);
  const link = async (path, field, other) =>
    request('POST', path, { [field]: (await request('GET', `/issues/${other}`)).id });
  return {
    request,
    label,
    unlabel,
    relabel: (number) => unlabel(number).then(() => label(number)),
    open: async (title, body) => (await request('POST', '/issues', { title, body })).number,
    edit: (number, change) => request('PATCH', `/issues/${number}`, change),
    addChild: (parent, child) => link(`/issues/${parent}/sub_issues`, 'sub_issue_id', child),
    block: (number, blocker) => link(`/issues/${number}/dependencies/blocked_by`, 'issue_id', blocker),
    comment: (number, body) => request('POST', `/issues/${number}/comments`, { body }),
    status: (sha, state, context = 'ci') => request('POST', `/statuses/${sha}`, { state, context }),
    /** `comments` are `{ path, line, body }`. */
    review: (number, event, body = '', comments = []) =>
      request('POST', `/pulls/${number}/reviews`, { event, body, comments }),
    reply: (number, comment, body) => request('POST', `/pulls/${number}/comments/${comment}/replies`, { body }),
    async branch(name, from = 'main') {
      const { object } = await request('GET', `/git/ref/heads/${encodeURIComponent(from)}`);
      await request('POST', '/git/refs', { ref: `refs/heads/${name}`, sha: object.sha });
    },
    merge: (number, merge_method = undefined) => request('PUT', `/pulls/${number}/merge`, { merge_method }),
    forcePush: (branch, sha) => request('PATCH', `/git/refs/heads/${branch}`, { sha, force: true }),
    markReady: (number) => changePull(number, 'markPullRequestReadyForReview'),
    makeDraft: (number) => changePull(number, 'convertPullRequestToDraft'),
    async commit(branch, path, content) {
      const existing = await request('GET', `/contents/${path}?ref=${encodeURIComponent(branch)}`).catch(
        () => undefined,
      );
      const change = {
        branch,
        message: `Change ${path}`,
        content: Buffer.from(content).toString('base64'),
        sha: existing?.sha,
      };
      return (await request('PUT', `/contents/${path}`, change)).commit.sha;
    },
  };
}
