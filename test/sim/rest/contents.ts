import { found, invalid, Refusal } from '../errors.ts';
import * as shape from '../shapes.ts';
import { rulesOn } from './settings.ts';

const REPO = '/repos/{owner}/{repo}';
const MAX_INLINE_BYTES = 1024 * 1024;

const refShape = (ref, sha) => ({ ref, object: { type: 'commit', sha } });
const base64 = (bytes) => bytes.toString('base64').replace(/.{60}/g, '$&\n');

function readContents({ repo, params, query, accepts, raw }) {
  const commit = found(repo.git.commit(query.ref ?? repo.defaultBranch));
  const { sha, type, bytes } = found(repo.git.object(`${commit}:${params.path}`));
  if (type === 'tree') {
    const listed = (entry) => ({
      ...entry,
      type: entry.type === 'tree' ? 'dir' : 'file',
      path: [params.path, entry.name].filter(Boolean).join('/'),
    });
    return repo.git.entries(sha).map(listed);
  }
  if (accepts('raw')) return raw(bytes);
  const content =
    bytes.length > MAX_INLINE_BYTES
      ? { encoding: 'none', content: '' }
      : { encoding: 'base64', content: base64(bytes) };
  return { type: 'file', sha, size: bytes.length, path: params.path, name: params.path.split('/').at(-1), ...content };
}

function writeContents({ repo, grant, params, body, created }) {
  const branch = body.branch ?? repo.defaultBranch;
  const parent = found(repo.head(branch));
  const existing = repo.git.resolve(`${parent}:${params.path}`);
  if (existing && existing !== body.sha)
    throw new Refusal(body.sha ? 409 : 422, `${params.path} does not match "sha".`);
  const tree = repo.git.writeTree(parent, [{ path: params.path, content: Buffer.from(body.content, 'base64') }]);
  const sha = repo.git.writeCommit(tree, [parent], body.message, grant.actor.login);
  repo.moveRef(grant, `refs/heads/${branch}`, sha, parent);
  const result = {
    content: { path: params.path, sha: repo.git.resolve(`${sha}:${params.path}`) },
    commit: shape.commit(repo, sha),
  };
  return existing ? result : created(result);
}

function branchShape(repo, name) {
  const contexts = name === repo.defaultBranch ? repo.settings.protectionChecks : [];
  const required_status_checks = { contexts, checks: contexts.map((context) => ({ context, app_id: null })) };
  const commit = shape.listedCommit(repo, found(repo.head(name)));
  return {
    name,
    commit,
    // A ruleset alone sets this too: hub4j/github-api#2062.
    protected: contexts.length > 0 || rulesOn(repo, name).length > 0,
    protection: { enabled: contexts.length > 0, required_status_checks },
  };
}

export const contentRoutes = {
  'GET /user': [
    'metadata:read',
    ({ grant }) => {
      if (grant.kind !== 'user') throw new Refusal(403, 'Resource not accessible by integration');
      return shape.user(grant.actor);
    },
  ],
  [`GET ${REPO}`]: ['metadata:read', ({ repo }) => shape.repository(repo)],
  [`GET ${REPO}/collaborators/{username}/permission`]: [
    'metadata:read',
    ({ hub, repo, params }) => {
      const role_name = repo.roleOf(params.username);
      const permission = { maintain: 'write', triage: 'read' }[role_name] ?? role_name;
      return { permission, role_name, user: { ...shape.user(found(hub.users.get(params.username))), role_name } };
    },
  ],
  [`GET ${REPO}/contents/{path}`]: ['contents:read', readContents],
  [`PUT ${REPO}/contents/{path}`]: ['contents:write', writeContents],
  [`GET ${REPO}/branches`]: [
    'contents:read',
    ({ repo, page }) => page(repo.branches).map(({ name }) => branchShape(repo, name)),
  ],
  [`GET ${REPO}/branches/{branch}`]: ['contents:read', ({ repo, params }) => branchShape(repo, params.branch)],
  [`GET ${REPO}/commits`]: [
    'contents:read',
    ({ repo, query, page }) => {
      const commits = repo.git.text(['rev-list', found(repo.git.commit(query.sha ?? repo.defaultBranch))]).split('\n');
      return page(commits).map((sha) => shape.listedCommit(repo, sha));
    },
  ],
  [`GET ${REPO}/commits/{ref}`]: [
    'contents:read',
    ({ repo, params }) => shape.listedCommit(repo, found(repo.git.commit(params.ref))),
  ],
  [`GET ${REPO}/activity`]: [
    'contents:read',
    ({ repo, query }) =>
      repo.activity
        .filter(({ ref }) => !query.ref || [query.ref, `refs/heads/${query.ref}`].includes(ref))
        .map(({ ref, before, after, at, actor }) => ({
          ref,
          before,
          after,
          timestamp: new Date(at).toISOString().replace(/\.\d+/, ''),
          activity_type: 'push',
          actor: shape.user(actor),
        })),
  ],
  [`GET ${REPO}/compare/{basehead}`]: [
    'contents:read',
    ({ repo, params, query }) => {
      const [base, head] = params.basehead.split('...').map((name) => found(repo.git.commit(name)));
      const common = found(repo.git.text(['merge-base', base, head]));
      const counts = repo.git.text(['rev-list', '--left-right', '--count', `${base}...${head}`]);
      const [behind_by, ahead_by] = counts.split('\t').map(Number);
      return {
        status: [
          ['identical', 'ahead'],
          ['behind', 'diverged'],
        ][Math.sign(behind_by)][Math.sign(ahead_by)],
        ahead_by,
        behind_by,
        base_commit: shape.listedCommit(repo, base),
        merge_base_commit: shape.listedCommit(repo, common),
        // They come with the first page only.
        ...(Number(query.page ?? 1) === 1 && { files: repo.git.changedFiles(base, head).slice(0, 300) }),
      };
    },
  ],
  [`GET ${REPO}/git/ref/{ref}`]: [
    'contents:read',
    ({ repo, params }) =>
      refShape(`refs/${params.ref}`, found(repo.git.refs(`refs/${params.ref}`).get(`refs/${params.ref}`))),
  ],
  [`GET ${REPO}/git/matching-refs/{ref}`]: [
    'contents:read',
    ({ repo, params }) => [...repo.git.refs(`refs/${params.ref}`)].map(([ref, sha]) => refShape(ref, sha)),
  ],
  [`POST ${REPO}/git/refs`]: [
    'contents:write',
    ({ repo, grant, body, created }) => {
      if (!/^refs\/[^/]+\/./.test(body.ref) || !repo.git.commit(body.sha))
        throw new Refusal(422, 'Reference name or object is not valid');
      if (!repo.moveRef(grant, body.ref, body.sha, '')) throw new Refusal(422, 'Reference already exists');
      return created(refShape(body.ref, body.sha));
    },
  ],
  [`PATCH ${REPO}/git/refs/{ref}`]: [
    'contents:write',
    ({ repo, grant, params, body }) => {
      const ref = `refs/${params.ref}`;
      const held = repo.git.refs(ref).get(ref);
      if (!held) throw new Refusal(422, 'Reference does not exist');
      // Only a branch is checked for a fast-forward.
      const allowed = body.force || !ref.startsWith('refs/heads/') || repo.git.isAncestor(held, body.sha);
      if (!allowed || !repo.moveRef(grant, ref, body.sha, held)) {
        throw new Refusal(422, 'Update is not a fast forward');
      }
      return refShape(ref, body.sha);
    },
  ],
  [`DELETE ${REPO}/git/refs/{ref}`]: [
    'contents:write',
    ({ repo, grant, params }) => {
      const ref = `refs/${params.ref}`;
      if (!repo.git.refs(ref).has(ref)) throw new Refusal(422, 'Reference does not exist');
      repo.git.text(['update-ref', '-d', ref]);
      repo.noticePushes(grant);
    },
  ],
  [`GET ${REPO}/git/blobs/{file_sha}`]: [
    'contents:read',
    ({ repo, params }) => {
      const { sha, bytes } = found(repo.git.object(params.file_sha));
      return { sha, size: bytes.length, encoding: 'base64', content: base64(bytes) };
    },
  ],
  [`POST ${REPO}/git/trees`]: [
    'contents:write',
    ({ repo, body, created }) => created({ sha: repo.git.writeTree(body.base_tree, body.tree), truncated: false }),
  ],
  [`POST ${REPO}/git/commits`]: [
    'contents:write',
    ({ repo, grant, body, created }) => {
      const sha = repo.git.writeCommit(body.tree, body.parents ?? [], body.message, grant.actor.login);
      if (!sha) throw invalid('Commit', 'Tree or parent SHA does not exist');
      return created(shape.commit(repo, sha));
    },
  ],
};
