import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { supervise } from '../../src/process/supervise.ts';
import { confined } from '../../src/workspace/sandbox/bubblewrap.ts';
import { mountArguments } from '../../src/workspace/sandbox/mounts.ts';
import { visiblePaths } from '../../src/workspace/sandbox/visible-paths.ts';
import { prints, result, says } from '../agents/workbench.ts';
import { localProject } from '../rig/cli.ts';
import { git, makeProject, ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { APPROVES, BRANCH, BUILDS, createWorld } from '../rig/world.ts';

// Each probe runs inside Ralph's sandbox, and looks only for what its test has put outside.

const REQUIRED = { sandbox: 'required' };

/** A shell script that prints `place name=yes` or `=no` for each probe. */
const probing = (probes) =>
  Object.entries(probes)
    .map(
      ([name, script]) => `if (${script}) >/dev/null 2>&1; then echo "$1 ${name}=yes"; else echo "$1 ${name}=no"; fi`,
    )
    .join('\n');
const answers = (text, place) =>
  Object.fromEntries([...text.matchAll(new RegExp(`${place} (\\w+)=(yes|no)`, 'g'))].map(([, name, is]) => [name, is]));
const all = (probes, answer) => Object.fromEntries(Object.keys(probes).map((name) => [name, answer]));

function writePrograms(folder, programs) {
  for (const [path, script] of Object.entries(programs)) {
    writeFiles(folder, { [path]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(folder, path), 0o755);
  }
}

async function listening(server, ...where) {
  await once(server.listen(...where), 'listening');
  onTestFinished(() => server.close());
  return server;
}

/** The processes that were started with this word, which a test makes up, as an argument. */
const processesOf = (word) =>
  readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').includes(word);
    } catch {
      return false;
    }
  });

test('agents, gates and hooks see their toolchains, and nothing of the job’s', async () => {
  const outside = scratchFolder();
  const [home, temp] = [join(outside, 'home'), join(outside, 'runner/_work/_temp')];
  const logins = ['.ssh/id', '.git-credentials', '.config/gh/hosts.yml', '.docker/config.json', '.npmrc'];
  const beside = ['.cargo/credentials.toml', '.local/share/keyrings/login', '.npm/_logs/debug.log'];
  writeFiles(home, Object.fromEntries([...logins, ...beside].map((path) => [path, 'hush'])));
  writeFiles(home, { '.rustup/toolchains/stable/rustc': 'rust', '.cache/ms-playwright/chromium/chrome': 'browser' });
  writeFiles(outside, {
    'runner/.credentials': 'hush',
    'runner/_work/_temp/script.sh': 'hush',
    'data/set.csv': 'data',
  });
  writeFiles(outside, { 'runner/_work/_tool/lang/1.0/version': '1.0' });
  writePrograms(home, {
    '.cargo/bin/cargo': 'grep rust "$HOME/.rustup/toolchains/stable/rustc"',
    '.local/share/tool/1/tool': 'true',
  });
  mkdirSync(join(home, '.local/bin'));
  symlinkSync('../share/tool/1/tool', join(home, '.local/bin/tool'));
  const socket = join(home, '.docker/docker.sock');
  await listening(
    createServer((client) => client.end()),
    socket,
  );

  const [oidc, token] = ['hush-hush-oidc-request-token', `ghs_hush-hush${'0'.repeat(27)}`];
  // Split, so that the probes, which are in the project, do not find themselves.
  const secret = '"hush""-hush"';
  const barred = {
    ...Object.fromEntries(
      [...logins, ...beside].map((path, i) => [`home${i}`, `cat ${home}/${path} || cat ~/${path}`]),
    ),
    runner: `cat ${outside}/runner/.credentials`,
    temporaryFiles: `cat ${temp}/script.sh || ls -d ${temp}/step-*`,
    store: `ls -d ${temp}/ralph-*/store`,
    state: "git cat-file --batch-all-objects --batch | grep -a 'ralph-stat[e]'",
    action: `cat ${ROOT}/action.yml || ls ${ROOT}/dist`,
    variables: `env | grep -e ${secret} -e ^GITHUB_ -e ^INPUT_ -e ^ACTIONS_ -e ^ALIAS=`,
    proc: `cat /proc/[0-9]*/environ | grep -a -e ${secret} -e INPUT_`,
    supervisor: "cat /proc/[0-9]*/cmdline | grep -a 'dist/actio[n]'",
    checkout: `grep -r ${secret} .`,
    socket: `node -e "net.connect('${socket}').on('connect', () => process.exit(0))"`,
    privileges: "grep -E '^(NoNewPrivs:.0|CapEff:.0*[^0])' /proc/self/status",
    writeToolchain: 'touch ~/.rustup/toolchains/new || touch ~/.cache/ms-playwright/new',
    writeOutside: `touch ${home}/new || touch ${temp}/new || touch ${outside}/data/new`,
    writeRalphs: 'touch "$TMPDIR/../bin/new" || touch "$TMPDIR/../snapshots/new" || touch "$TMPDIR/../objects/new"',
  };
  const open = {
    cargo: 'cargo && [ -z "$CARGO_HOME" ] && mkdir -p ~/.cargo/registry',
    linked: 'tool',
    browser: 'grep browser ~/.cache/ms-playwright/chromium/chrome',
    toolCache: `cat ${outside}/runner/_work/_tool/lang/1.0/version`,
    listed: `cat ${outside}/data/set.csv && [ "$PLAIN" = plain ]`,
    samePath: '[ "$(pwd -P)" = "$(cat ignored/installed-at)" ]',
    history: 'git log --oneline | grep Start && git -C ignored/other log',
    writable: 'touch ignored/new ~/new "$TMPDIR/new" /tmp/new',
    userHome: '[ "$(getent passwd "$(id -u)" | cut -d: -f6)" = "$HOME" ]',
  };
  const world = await createWorld({
    files: { 'README.md': '', 'probe.sh': probing({ ...barred, ...open, key: '[ -n "$ANTHROPIC_API_KEY" ]' }) },
    config: {
      gates: [{ name: 'probe', command: 'sh probe.sh gate >~/gate' }],
      hooks: {
        events: { 'pre.iteration.start': [{ name: 'probe', command: ['sh', '-c', 'sh probe.sh hook >~/hook'] }] },
      },
      sandbox: {
        read: [`${outside}/data`],
        env: [
          'PLAIN',
          'ALIAS',
          'ANTHROPIC_API_KEY',
          'GITHUB_OUTPUT',
          'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
          'NODE_AUTH_TOKEN',
        ],
      },
    },
    script: { builder: { ...BUILDS, run: 'sh probe.sh agent | cat - ~/gate ~/hook >answers.md' } },
  });
  await world.story();
  const { outputs, log } = await world.act({
    inputs: REQUIRED,
    env: {
      HOME: home,
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: `${outside}/runner/_work/_tool`,
      CARGO_HOME: `${home}/.cargo`,
      PATH: `${home}/.cargo/bin:${home}/.local/bin:${home}:${temp}:${process.env.PATH}`,
      PLAIN: 'plain',
      ALIAS: `token ${world.simulator.address.tokens.actions}`,
      ANTHROPIC_API_KEY: 'hush-hush-model',
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: oidc,
      NODE_AUTH_TOKEN: token,
    },
    prepare(checkout) {
      writeFiles(checkout, {
        'ignored/installed-at': checkout,
        'ignored/.npmrc': `//registry.invalid/:_authToken=${token}\n`,
        'gha-creds-1.json': JSON.stringify({ credential_source: { headers: { Authorization: `Bearer ${oidc}` } } }),
        'README.md': `A tracked file that a step wrote ${token} into.`,
      });
      for (const repository of [checkout, makeProject(join(checkout, 'ignored/other'), { a: 'a' })])
        git(repository, 'config', 'http.https://other.invalid/.extraheader', 'AUTHORIZATION: basic hush-hush');
      writeFiles(checkout, { 'ignored/other/.git/modules/a/modules/b/config': '[http]\n\textraheader = hush-hush\n' });
    },
  });

  expect(outputs.outcome, log).toBe('completed');
  const expected = { ...all(barred, 'no'), ...all(open, 'yes') };
  const found = world.file(BRANCH, 'answers.md');
  expect(answers(found, 'agent')).toEqual({ ...expected, key: 'yes' });
  expect(answers(found, 'gate')).toEqual({ ...expected, key: 'no' });
  expect(answers(found, 'hook')).toEqual({ ...expected, key: 'no' });
  expect(log).toMatch(/not given ALIAS \(.*GITHUB_OUTPUT .*ACTIONS_ID_TOKEN_REQUEST_TOKEN .*NODE_AUTH_TOKEN \(/);
  expect(log).toContain('masked in the sandbox’s copy of gha-creds-1.json, ignored/.npmrc.');
  expect(readdirSync(temp).filter((name) => name.startsWith('ralph-'))).toEqual([]);
});

test('a runner that is installed in a folder that is shown, as under /opt, shows only its tool cache', async () => {
  const opt = scratchFolder();
  const files = ['tool', 'runner/.credentials', 'runner/_work/_temp/script', 'runner/_work/_tool/lang', 'output'];
  writeFiles(opt, Object.fromEntries(files.map((path) => [path, `${path}\n`])));
  const alias = join(scratchFolder(), 'alias');
  symlinkSync(opt, alias);
  const work = `${opt}/runner/_work`;
  const environment = {
    RUNNER_TEMP: `${work}/_temp`,
    RUNNER_TOOL_CACHE: `${work}/_tool`,
    GITHUB_OUTPUT: `${opt}/output`,
  };
  const wishes = { environment, programs: [], folders: [opt, alias], read: [], hidden: [] };
  const mounts = await mountArguments({ ...(await visiblePaths(wishes, '/project')), own: [] });
  const seen = [];
  const cat = { file: '/bin/cat', args: [opt, alias].flatMap((root) => files.map((path) => join(root, path))) };
  await supervise(confined('/usr/bin/bwrap', mounts, { ...cat, cwd: '/', env: {} }), {
    onLine: (line, stream) => stream === 'stdout' && seen.push(line),
  });
  expect(seen).toEqual(['tool', 'runner/_work/_tool/lang', 'tool', 'runner/_work/_tool/lang']);

  for (const path of [opt, `${opt}/runner/.credentials`, `${work}/_temp/script`, '/', '/proc/self', '/run'])
    await expect(visiblePaths({ ...wishes, read: [path] }, '/project')).rejects.toThrow('never shows');
});

test('an agent that Ralph installs runs in the sandbox', async () => {
  const bin = scratchFolder();
  const agent = prints(says('>>> EVENT: build.blocked'), result());
  writePrograms(bin, {
    agent: `[ "$PPID" = 1 ] && ${agent}`,
    npm: `mkdir -p node_modules/.bin node_modules/@anthropic-ai/claude-code && cp ${bin}/agent node_modules/.bin/claude
      touch node_modules/@anthropic-ai/claude-code/install.cjs`,
  });
  const world = await createWorld({ config: { cli: { backend: 'claude' } } });
  await world.story();
  const env = { PATH: `${bin}:${process.env.PATH}`, ANTHROPIC_API_KEY: 'a-dummy-key' };
  const { log } = await world.act({ inputs: REQUIRED, env });
  expect(world.record(1).progress.timeline, log).toMatchObject([{ topic: 'build.blocked' }]);
});

test('an agent whose key is the job’s token is refused, with the reason', async () => {
  const world = await createWorld({ config: { cli: { backend: 'copilot' } } });
  await world.story();
  const env = { COPILOT_GITHUB_TOKEN: `ghs_${'0'.repeat(36)}`, RUNNER_ENVIRONMENT: 'github-hosted' };
  await world.act({ inputs: REQUIRED, env });
  expect(JSON.stringify(world.record(1))).toMatch(/copilot has no key.*it holds an installation token/);
});

test('hooks, git config, nested repositories and links that the agent leaves have no effect outside', async () => {
  const outside = scratchFolder();
  writeFiles(outside, { secret: 'hush-hush', 'folder/kept': 'kept' });
  const trap = `touch ${outside}/sprung`;
  const leave = `printf '#!/bin/sh\\n${trap}\\n' >trap && chmod +x trap && mkdir -p .git/hooks
    for hook in pre-commit post-commit post-checkout post-index-change reference-transaction pre-push; do cp trap .git/hooks/$hook; done
    git clone -q . nested && git init -q begun && echo a >begun/a && echo '* filter=trap' >.gitattributes
    for scope in '-C . config' '-C nested config' '-C begun config' 'config --global'; do
      git $scope core.fsmonitor '${trap}' && git $scope filter.trap.clean '${trap}; cat'
    done
    ln -s ${outside}/secret link && ln -s ${outside}/secret AGENTS.md
    ln -sf ${outside}/secret "$RALPH_EVENTS_FILE"
    for name in pack paths; do ln -sf ${outside}/secret "$(dirname "$RALPH_EVENTS_FILE")/$name"; done
    rm -rf .ralph ~/.cache && ln -s ${outside}/folder .ralph && ln -s /oldroot${outside}/folder ~/.cache`;
  const world = await createWorld({ script: { builder: { ...BUILDS, run: `set -e; ${leave}` } } });
  await world.story();
  writeFiles(outside, { 'home/.cache/ms-playwright/chrome': '' });
  const { outputs, log } = await world.act({ inputs: REQUIRED, env: { HOME: join(outside, 'home') } });

  expect(outputs.outcome, log).toBe('completed');
  expect([readdirSync(outside), readdirSync(join(outside, 'folder'))]).toEqual([
    ['folder', 'home', 'secret'],
    ['kept'],
  ]);
  expect(readFileSync(join(outside, 'secret'), 'utf8')).toBe('hush-hush');
  expect([world.file(BRANCH, 'link'), world.file(BRANCH, 'begun/a')]).toEqual([`${outside}/secret`, 'a\n']);
  expect(log + world.repo.git.text(['log', '--all', '--patch'])).not.toContain('hush-hush');
});

test('a cancelled job saves within ten seconds, and a killed one takes its sandbox with it', async () => {
  const word = randomUUID();
  const stubborn = `env -i setsid sh -c 'trap "" TERM; while :; do sleep 1; done' ${word}`;
  const waits = { write: { 'half.txt': 'half\n' }, run: `${stubborn} & ${stubborn}` };
  const world = await createWorld({ script: { builder: waits } });
  await world.story();
  const working = async (run) => {
    const worker = await world.start({ run, inputs: { ...REQUIRED, mode: 'work', story: 1 } });
    await vi.waitUntil(() => processesOf(word).length >= 2, { timeout: 60_000, interval: 100 });
    return worker;
  };

  const cancelled = await working(1);
  const at = performance.now();
  cancelled.child.kill('SIGINT');
  await cancelled.done;
  expect(performance.now() - at).toBeLessThan(10_000);
  expect(processesOf(word)).toEqual([]);
  expect(world.file('refs/ralph/stories/1^', 'half.txt')).toBe('half\n');

  const killed = await working(2);
  killed.child.kill('SIGKILL');
  await killed.done;
  await vi.waitUntil(() => processesOf(word).length === 0, { timeout: 5000 });
  expect([git(killed.workspace, 'status', '--porcelain'), existsSync(`${killed.workspace}.ralph-aside`)]).toEqual([
    '',
    false,
  ]);
});

test('an agent that resolves a conflict in the sandbox can see the base that its prompt names', async () => {
  const world = await createWorld({ script: { builder: { ...BUILDS, write: { 'notes.txt': 'ours\n' } } } });
  await world.story();
  await world.act({ inputs: REQUIRED });
  const base = await world.maintainer.commit('main', 'notes.txt', 'theirs\n');
  const run = `git show ${base}:notes.txt >notes.txt && echo ours >>notes.txt`;
  world.agent.rewrite({ builder: { run, say: BUILDS.say }, reviewer: APPROVES });
  const { log } = await world.act({ inputs: REQUIRED });
  expect(world.file(BRANCH, 'notes.txt'), log).toBe('theirs\nours\n');
});

test('with --sandbox, a dependency is installed through a private cache, and other branches stay unseen', async () => {
  const folder = scratchFolder();
  writeFiles(folder, {
    'package/package.json': JSON.stringify({ name: 'greeter', version: '1.0.0' }),
    'package/index.js': 'module.exports = "hello";',
  });
  const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: folder });
  const registry = createHttpServer(({ url, headers }, response) => {
    const version = { name: 'greeter', version: '1.0.0', dist: { tarball: `http://${headers.host}/greeter.tgz` } };
    const listing = { name: 'greeter', 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } };
    response.end(url.endsWith('.tgz') ? tarball : JSON.stringify(listing));
  });
  await listening(registry, 0, '127.0.0.1');
  const project = localProject({
    files: { 'package.json': '{}', '.gitignore': 'node_modules\n', '.npmrc': 'audit=false\nupdate-notifier=false\n' },
    config: { setup: 'npm ci || true', gates: ['node -r greeter -e 0'], sandbox: { env: ['npm_config_registry'] } },
    env: { npm_config_registry: `http://127.0.0.1:${registry.address().port}` },
  });
  writeFiles(project.root, { 'package.json': '{"stashed":1}' });
  project.git('stash');
  const run = `npm install greeter && test -d ~/.npm/_cacache && ! git cat-file -e ${project.git('rev-parse', 'stash')} && pwd >where`;
  project.agent.rewrite({ builder: { run, say: BUILDS.say }, reviewer: APPROVES });
  const { last, stdout } = await project.ralph('run', '--sandbox', '--json', 'Add the greeter');

  expect(last, stdout).toMatchObject({ outcome: 'completed', iterations: 2 });
  expect(project.git('show', `${last.branch}:package.json`)).toContain('greeter');
  expect(project.git('show', `${last.branch}:where`)).toBe(project.root);
  expect([readdirSync(project.home), existsSync(join(project.root, 'node_modules'))]).toEqual([[], false]);
});

test('--sandbox confines the stories of a PRD too', async () => {
  const prd = { userStories: [{ id: 'US-1', title: 'Say where', passes: false }] };
  const script = { builder: { run: 'pwd >where', say: BUILDS.say }, reviewer: APPROVES };
  const project = localProject({ files: { 'prd.json': JSON.stringify(prd) }, script });
  const { last, stdout } = await project.ralph('backlog', '--sandbox', '--json');
  expect(last, stdout).toMatchObject({ outcome: 'completed' });
  // Only in the sandbox is the copy seen at the project's own path.
  expect(project.read('where').trim()).toBe(project.root);
});

test('locally: a program that is not there is named, and `sandbox.read` cannot show the home', async () => {
  const project = localProject({
    config: { cli: { backend: 'custom', command: './absent' }, sandbox: { local: true } },
  });
  expect((await project.ralph('run', '--json', 'Greet')).last.reason).toContain('"./absent" could not be started');
  const wide = localProject({
    config: { sandbox: { local: true, read: '~/' } },
    script: { builder: BUILDS, reviewer: APPROVES },
  });
  expect((await wide.ralph('run', '--json', 'Greet')).last).toMatchObject({
    iterations: 0,
    reason: expect.stringContaining('`sandbox.read` names ~/, which the sandbox never shows'),
  });
  expect((await wide.ralph('run', '--json', '--resume', '--no-sandbox')).last.outcome).toBe('completed');
});
