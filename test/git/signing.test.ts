import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitTree } from '../../src/git/objects.ts';
import { signingIdentity } from '../../src/git/signing.ts';
import { SetupError } from '../../src/process/setup-error.ts';
import { createStore } from '../../src/workspace/copy/checkout.ts';
import { GIT_ENV } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

const AUTHOR = { name: 'ralph[bot]', email: 'ralph@users.invalid' };

function makeKey({ passphrase = '', comment = '' } = {}) {
  const file = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', passphrase, '-C', comment, '-f', file]);
  return { secret: readFileSync(file, 'utf8'), shared: readFileSync(`${file}.pub`, 'utf8') };
}

async function commitAs(author, trusted) {
  const folder = scratchFolder();
  const git = await createStore(join(folder, 'store'), undefined, GIT_ENV);
  const commit = await commitTree(git, { tree: await git.text(['mktree']), parents: [], message: 'Sign', author });
  writeFileSync(join(folder, 'signers'), `* ${trusted}`);
  const config = [`gpg.ssh.allowedSignersFile=${join(folder, 'signers')}`];
  return {
    verified: (await git.attempt(['verify-commit', commit], { config })).code === 0,
    addresses: await git.text(['log', '--format=%ae %ce', commit]),
  };
}

describe.skipIf(spawnSync('ssh-keygen', ['-?']).error)('with OpenSSH', () => {
  test('a commit verifies against its own key only, and the key is not left on disk', async () => {
    const [key, scratch] = [makeKey(), scratchFolder()];
    const author = await signingIdentity(AUTHOR, key.secret.trim().replaceAll('\n', '\r\n'), scratch, GIT_ENV);

    expect(await commitAs(author, key.shared)).toEqual({
      verified: true,
      addresses: `${AUTHOR.email} ${AUTHOR.email}`,
    });
    expect((await commitAs(author, makeKey().shared)).verified).toBe(false);
    expect((await commitAs(AUTHOR, key.shared)).verified).toBe(false);
    expect(readdirSync(scratch)).toEqual([]);
    expect(JSON.stringify(author)).not.toContain(key.secret.split('\n')[1]);
  });

  test('the address in the key’s comment is the committer’s', async () => {
    const key = makeKey({ comment: 'signer@users.invalid' });
    const author = await signingIdentity(AUTHOR, key.secret, scratchFolder(), GIT_ENV);
    expect((await commitAs(author, key.shared)).addresses).toBe(`${AUTHOR.email} signer@users.invalid`);
  });

  test.each([
    ['passphrase', () => makeKey({ passphrase: 'open sesame' }).secret, GIT_ENV],
    ['a public key', () => makeKey().shared, GIT_ENV],
    ['not an SSH private key', () => makeKey().secret.slice(0, 120), GIT_ENV],
    ['no `ssh-keygen`', () => makeKey().secret, { PATH: '/nowhere' }],
  ])('a key that cannot sign is refused: %s', async (cause, key, environment) => {
    const scratch = scratchFolder();
    const error = await signingIdentity(AUTHOR, key(), scratch, environment).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toMatch(new RegExp(`\`ssh-signing-key\`.*${cause}`));
    expect(readdirSync(scratch)).toEqual([]);
  });
});
