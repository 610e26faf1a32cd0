import { chmod, lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { SetupError } from '../../process/setup-error.ts';
import { MAX_CONFIG_BYTES } from '../copy/copy-files.ts';
import { readUntrusted, writeUntrusted } from '../copy/untrusted-files.ts';
import { INSTALLATION_TOKEN } from './variables.ts';

// Takes out of a fresh copy the credentials that a job's earlier steps left in the checkout.

const FIND_TIMEOUT_MS = 10 * 60_000;
const MAX_FILES = 5000;
const MAX_FILE_BYTES = 64 * 1024;
const MAX_TOTAL_BYTES = 32 * 1024 * 1024;
const NOT_SEARCHED = /(^|\/)(node_modules|site-packages|\.git\/(modules\/.+\/)?objects)$/;

/** Cleans the config of every repository in the copy, such as an ignored second checkout, and of their submodules. */
export async function forgetLogins(root: string): Promise<void> {
  const search = ['.', '-path', '*/.git/*', '(', '-name', 'config', '-o', '-name', 'config.worktree', ')', '-print0'];
  const { stdout } = await execa('find', search, { cwd: root, timeout: FIND_TIMEOUT_MS, reject: false });
  for (const path of stdout.split('\0').filter(Boolean)) {
    const config = await readUntrusted(root, join(path), MAX_CONFIG_BYTES);
    if (config === undefined) continue;
    const clean = (config === 'too large' ? '' : config.toString())
      .replace(/^\s*extraheader\s*=.*$/gim, '')
      .replace(/(https?:\/\/)[^/\s]*@/g, '$1');
    await writeUntrusted(root, join(path), clean);
  }
}

/**
 * Masks installation tokens, and what `secretsIn` finds in a text. Returns the files that held one.
 * `tracked` files are skipped, since the first reset takes back whatever was written into them.
 */
export async function maskSecrets(
  root: string,
  secretsIn: (text: string) => string[],
  tracked: ReadonlySet<string>,
): Promise<string[]> {
  const masked: string[] = [];
  let [files, bytes] = [0, 0];
  for await (const path of shallowestFirst(root)) {
    if (tracked.has(path)) continue;
    if (++files > MAX_FILES || bytes > MAX_TOTAL_BYTES) break;
    const stats = await lstat(join(root, path)).catch(() => undefined);
    if (!stats?.size || stats.size > MAX_FILE_BYTES) continue;
    bytes += stats.size;
    // Latin-1 gives every other byte back as it was.
    const text = await readFile(join(root, path), 'latin1').catch(() => '');
    const found = [...secretsIn(text), ...(text.match(INSTALLATION_TOKEN) ?? [])];
    if (found.length === 0) continue;
    const clean = found.sort((a, b) => b.length - a.length).reduce((rest, one) => rest.replaceAll(one, '***'), text);
    await writeUntrusted(root, path, Buffer.from(clean, 'latin1')).catch(() => {
      throw new SetupError(`${path} holds this job’s credentials, and cannot be changed. Keep it out of the checkout.`);
    });
    await chmod(join(root, path), stats.mode);
    masked.push(path);
  }
  return masked;
}

/** The regular files below `root`, outside the folders of installed packages. No link is followed. */
async function* shallowestFirst(root: string): AsyncGenerator<string> {
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      const path = join(folder, entry.name);
      if (entry.isFile()) yield path;
      else if (entry.isDirectory() && !NOT_SEARCHED.test(path)) folders.push(path);
    }
  }
}
