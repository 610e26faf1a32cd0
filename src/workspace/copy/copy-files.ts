import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Git, Identity } from '../../git/git.ts';
import { lfsConfig } from '../../git/lfs.ts';
import { SetupError } from '../../process/setup-error.ts';
import { shellQuoted } from '../../text/shell.ts';

// What a working copy starts with: the checkout's files, a git directory and the `ralph` command.

const COPY_TIMEOUT_MS = 10 * 60_000;
export const MAX_CONFIG_BYTES = 64 * 1024;
/** Tells a working copy's git config from a checkout's. */
export const TEMPLATE_MARK = '# A working copy of Ralph’s';

/** The git directory stays behind: it can hold credentials. */
export async function copyFiles(from: string, to: string): Promise<void> {
  const entries = (await readdir(from)).filter((name) => name !== '.git').map((name) => join(from, name));
  if (entries.length === 0) return;
  const flags = process.platform === 'linux' ? ['-a', '--reflink=auto', '--no-preserve=ownership'] : ['-a'];
  const copied = await execa('cp', [...flags, '--', ...entries, to], { timeout: COPY_TIMEOUT_MS, reject: false });
  if (copied.failed)
    throw new SetupError(
      `Ralph could not copy the checkout for the agent: ${(copied.stderr || 'cp failed').slice(0, 1000)}`,
    );
}

/** Writes a git directory that borrows the objects in the folder `objects`, and has no remote. Returns its files. */
export async function writeTemplate(
  template: string,
  options: {
    git: Git;
    branch: string;
    author: Identity;
    objects: string;
    excludesFile: string;
    lfsStorage: string | undefined;
  },
): Promise<Record<string, string>> {
  const { git, branch, author, objects, excludesFile, lfsStorage } = options;
  await Promise.all(['objects/info', 'refs'].map((path) => mkdir(join(template, path), { recursive: true })));
  const format = await git.text(['rev-parse', '--show-object-format']);
  const quoted = (value: string): string => JSON.stringify(value);
  const config = [
    TEMPLATE_MARK,
    format === 'sha1'
      ? '[core]\nrepositoryformatversion = 0'
      : `[extensions]\nobjectformat = ${format}\n[core]\nrepositoryformatversion = 1`,
    // The person's own settings would make the agent's git disagree with the snapshots.
    `bare = false\nautocrlf = false\nattributesFile = /dev/null\nexcludesFile = ${quoted(excludesFile)}`,
    '[gc]\nauto = 0\n[commit]\ngpgsign = false',
    `[user]\nname = ${quoted(author.name)}\nemail = ${quoted(author.email)}`,
    lfsStorage === undefined ? '' : lfsConfig(lfsStorage),
  ];
  const files = {
    HEAD: `ref: refs/heads/${branch}\n`,
    config: config.join('\n'),
    'objects/info/alternates': `${objects}\n`,
  };
  await Promise.all(Object.entries(files).map(([path, text]) => writeFile(join(template, path), text)));
  return files;
}

export async function installTool(bin: string, agentTool: string): Promise<void> {
  await cp(agentTool, join(bin, 'ralph.mjs'));
  const script = `#!/bin/sh\nexec ${shellQuoted(process.execPath)} ${shellQuoted(join(bin, 'ralph.mjs'))} "$@"\n`;
  await writeFile(join(bin, 'ralph'), script, { mode: 0o755 });
}
