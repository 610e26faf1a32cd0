import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { type Environment, pickVariables } from '../process/environment.ts';
import { SetupError } from '../process/setup-error.ts';
import type { Identity } from './git.ts';

const EMAIL_ADDRESS = /^[^\s<>@]+@[^\s<>@]+\.[^\s<>@]+$/;

/**
 * `author`, signing with an SSH private key. GitHub looks for the key in the committer's account, which a bot does not
 * have, so a key whose comment is an email address commits under that address.
 */
export async function signingIdentity(
  author: Identity,
  key: string,
  scratch: string,
  environment: Environment,
): Promise<Identity> {
  // OpenSSH refuses a key with CRLF or without its last line ending, and pasting a secret often causes both.
  const text = `${key.replaceAll('\r\n', '\n').trim()}\n`;
  // The key is on disk only while it signs, and no agent runs then.
  async function withKeyFile<T>(use: (path: string) => Promise<T>): Promise<T> {
    await mkdir(scratch, { recursive: true });
    const folder = await mkdtemp(join(scratch, 'signing-'));
    try {
      await writeFile(join(folder, 'key'), text, { mode: 0o600 });
      return await use(join(folder, 'key'));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  const env = pickVariables(environment, ['PATH']);
  const read = await withKeyFile((path) =>
    execa('ssh-keygen', ['-y', '-P', '', '-f', path], { env, extendEnv: false, reject: false, timeout: 30_000 }),
  );
  if (read.failed) throw new SetupError(`The input \`ssh-signing-key\` cannot be used: ${whyRefused(text, read)}`);
  const comment = read.stdout.split(' ').slice(2).join(' ').trim();
  return { ...author, signer: { email: EMAIL_ADDRESS.test(comment) ? comment : author.email, withKeyFile } };
}

function whyRefused(key: string, { code, stderr }: { code?: string | undefined; stderr: string }): string {
  if (code === 'ENOENT') return 'this runner has no `ssh-keygen`. Install the OpenSSH client.';
  if (/passphrase/i.test(stderr)) return 'the key is protected by a passphrase. Give one that has none.';
  if (/^(ssh|ecdsa|sk)-/.test(key)) return 'it is a public key. Give the private key, the file without `.pub`.';
  return 'it is not an SSH private key. Give the whole file, from its BEGIN line to its END line.';
}
