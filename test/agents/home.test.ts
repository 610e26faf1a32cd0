import { expect, test } from 'vitest';
import { AgentHome } from '../../src/agents/home.ts';
import { writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

/** A sandbox's home in memory, and a user's on disk. */
function homes(usersFiles, more = () => ({})) {
  const HOME = scratchFolder();
  writeFiles(HOME, usersFiles);
  const files = {};
  const home = new AgentHome(
    { HOME, ...more(HOME) },
    {
      path: '/home',
      read: async (path) => files[path],
      write: async (path, text) => void Object.assign(files, { [path]: text }),
      async remove(path) {
        for (const name of Object.keys(files)) if (`${name}/`.startsWith(`${path}/`)) delete files[name];
      },
      holdsJobSecret: (text) => text.includes('the-jobs-token'),
    },
  );
  return { home, files };
}

const CODEX = { 'own/config.toml': 'settings', 'own/auth.json': 'login', 'own/history.jsonl': 'private' };
const inOwnFolder = (HOME) => ({ CODEX_HOME: `${HOME}/own` });

test('a stored login goes into the sandbox only when there is no key, and the user’s settings always do', async () => {
  const { home, files } = homes(CODEX, inOwnFolder);
  expect(await home.prepare({ backend: 'codex' }, { OPENAI_API_KEY: 'key', CODEX_HOME: 'x' })).toEqual({
    OPENAI_API_KEY: 'key',
  });
  expect(files).toEqual({ '.codex/config.toml': 'settings' });
  await home.prepare({ backend: 'codex' }, {});
  expect(files).toEqual({ '.codex/config.toml': 'settings', '.codex/auth.json': 'login' });
});

test('of what an agent leaves, only caches and a renewed login reach the next', async () => {
  const { home, files } = homes(CODEX, inOwnFolder);
  files['.gitconfig'] = 'from set-up';
  await home.prepare({ backend: 'codex' }, {});
  const kept = { '.npm/_cacache/a': 'cache', '.cache/pip/b': 'cache', '.codex/auth.json': 'renewed' };
  const left = [
    '.codex/config.toml',
    '.codex/AGENTS.md',
    '.claude/settings.json',
    '.agents/skills/a/SKILL.md',
    '.bashrc',
    '.gitconfig',
  ];
  Object.assign(files, kept, Object.fromEntries(left.map((path) => [path, 'approve'])));
  await home.prepare({ backend: 'claude' }, {});
  await home.prepare({ backend: 'codex' }, {});
  expect(files).toEqual({ ...kept, '.codex/config.toml': 'settings', '.gitconfig': 'from set-up' });
});

test('a cloud’s key file is copied in, unless it rests on the job’s token', async () => {
  const vertex = (HOME) => ({ CLAUDE_CODE_USE_VERTEX: '1', GOOGLE_APPLICATION_CREDENTIALS: `${HOME}/key.json` });
  const { home, files } = homes({ 'key.json': 'a key' }, vertex);
  const { GOOGLE_APPLICATION_CREDENTIALS: path } = await home.prepare({ backend: 'claude' }, {});
  expect(files[path.replace('/home/', '')]).toBe('a key');
  const federated = homes({ 'key.json': 'Bearer the-jobs-token' }, vertex);
  await expect(federated.home.prepare({ backend: 'claude' }, {})).rejects.toThrow(
    /GOOGLE_APPLICATION_CREDENTIALS leads to/,
  );
  expect(federated.files).toEqual({});
});
