import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '');

const IDENTITY = {
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@users.invalid',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@users.invalid',
};
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  ...IDENTITY,
};

export function git(cwd, ...args) {
  return execFileSync('git', args, { cwd, env: GIT_ENV, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] }).trim();
}

/** `files` are contents by path. An undefined one is left out. */
export function writeFiles(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
}

/** Makes a git repository with one commit of `files`, and of whatever the folder holds already. */
export function makeProject(directory, files, branch = 'main') {
  mkdirSync(directory, { recursive: true });
  writeFiles(directory, files);
  git(directory, 'init', '--quiet', '--template=', `--initial-branch=${branch}`);
  git(directory, 'add', '--all');
  git(directory, 'commit', '--quiet', '--message=Start the project');
  return directory;
}

/**
 * The workflow that users get. Unless `sandbox` is set it has `sandbox: none` added, since most scenarios watch their
 * agent through files and process ids, and must pass on a machine with no bubblewrap.
 */
export function usersWorkflow({ sandbox = false } = {}) {
  const text = readFileSync(join(ROOT, 'templates/workflow.yml'), 'utf8');
  return sandbox ? text : text.replace(/^( +)mode: work\n/m, '$&$1sandbox: none\n');
}

/** For a world's `files`: the workflow exactly as users get it. */
export const SANDBOXED = { '.github/workflows/ralph.yml': usersWorkflow({ sandbox: true }) };

/** For `files`: the workflow that calls it on a schedule. */
export const SCHEDULE = {
  '.github/workflows/ralph-schedule.yml': readFileSync(join(ROOT, 'templates/workflow-schedule.yml'), 'utf8'),
};
