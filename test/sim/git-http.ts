import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { GIT_ENV } from './bare-repository.ts';
import { found } from './errors.ts';

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)$/;

/** Serves a fetch or a push through `git http-backend`. */
export async function answerGit(hub, grant, { method, url, headers, bytes }) {
  const [, fullName, rest] = GIT_PATH.exec(url.pathname);
  const repo = found(hub.repositories.get(fullName));
  const pushes = url.href.includes('git-receive-pack');
  hub.access.demand(grant, repo, pushes ? 'contents:write' : 'contents:read');

  const { settings, defaultBranch } = repo;
  const others = settings.workflowsKnownOn === 'any' ? repo.branches.map(({ name }) => name) : [];
  const movesBranch = pushes && method === 'POST' && bytes.includes(' refs/heads/');
  const timesOut = movesBranch && settings.workflowCheckTimeouts > 0;
  if (timesOut) settings.workflowCheckTimeouts--;

  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: hub.directory,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'] ?? '',
      PATH_INFO: `/${fullName}.git${rest}`,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'] ?? '',
      CONTENT_LENGTH: String(bytes.length),
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
      SIM_BLOCKED_REFS: grant.kind === 'user' ? '' : repo.settings.blockedRefs.join(' '),
      SIM_RESTRICTED_PATHS: settings.restrictedPaths.join(' '),
      SIM_MAY_EDIT_WORKFLOWS: hub.access.allows(grant, repo, 'workflows:write') ? '1' : '',
      SIM_KNOWN_BRANCHES: [defaultBranch, ...others].join(' '),
      SIM_CHECK_TIMES_OUT: timesOut ? '1' : '',
      SIM_PUSHER: grant.kind === 'user' ? 'a Personal Access Token' : 'a GitHub App',
      SIM_PUSHER_LACKS: grant.kind === 'user' ? '`workflow` scope' : '`workflows` permission',
    },
  });
  backend.stdin.on('error', () => undefined).end(bytes);
  const [output] = await Promise.all([buffer(backend.stdout), once(backend, 'close')]);
  if (pushes && method === 'POST') repo.noticePushes(grant);

  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { status = '200', ...sent } = Object.fromEntries(
    lines.map((line) => line.split(': ')).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { status: Number.parseInt(status, 10), headers: sent, body: output.subarray(end + 4) };
}
