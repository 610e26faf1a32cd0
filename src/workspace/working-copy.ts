import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { type Command, supervise } from '../agents/process.ts';
import type { Git, Identity } from './git.ts';
import type { Checkout } from './store.ts';
import { readUntrusted, removeUntrusted } from './untrusted-files.ts';

const MAX_PACK_BYTES = 200 * 1024 * 1024;
const SCRIPT_TIMEOUT_SECONDS = 600;

// These scripts run where the agent runs, because git executes what a working tree tells it to. They keep their index in
// a git directory of their own, so that nothing the agent does to its `.git` can hide a change.
const SNAPSHOT_GIT = 'snap() { git --git-dir="$RALPH_SNAPSHOTS" --work-tree=. "$@"; }';

/** $1 the tree seen last, $2 the commit the agent started on, $3 the pack to write. Status 1 of `add` is a skipped path. */
const SNAPSHOT = `${SNAPSHOT_GIT}
snap add --all --ignore-errors || [ $? = 1 ] || exit
tree=$(snap write-tree) || exit
[ "$tree" = "$1" ] || printf '%s\\n^%s\\n' "$tree" "$1" | snap pack-objects -q --revs --local --stdout >"$3" || exit
head=$(git --git-dir=.git rev-parse -q --verify HEAD 2>/dev/null)
printf '%s\\n%s\\n' "$tree" "$head"
[ "$head" = "$2" ] || git --git-dir=.git log --reverse --format=%B --max-count=20 "$2..HEAD" 2>/dev/null || true`;

/** $1 the tree of the files that are there. */
const ADOPT = `${SNAPSHOT_GIT}
snap read-tree "$1" && { snap update-index -q --refresh >/dev/null || true; }`;

/** $1 the tree for the files, $2 the commit for HEAD, $3 a template of a git directory. */
const RESET = `${SNAPSHOT_GIT}
snap read-tree --reset -u "$1" && rm -rf .git && cp -R "$3" .git && cp -p "$RALPH_SNAPSHOTS/index" .git/index &&
git --git-dir=.git update-ref HEAD "$2" && git --git-dir=.git --work-tree=. read-tree --reset "$2"`;

export interface WorkingCopyOptions {
  /** The supervisor's repository, which lends its objects and receives the agent's. */
  git: Git;
  /** What to copy, so that installed dependencies come along. `from` is where it is now. */
  checkout: (Checkout & { from: string }) | undefined;
  /** Where the copy goes. */
  root: string;
  /** An empty folder for everything else. */
  scratch: string;
  branch: string;
  author: Identity;
  variables: Readonly<Record<string, string>>;
  /** Paths, or folders ending in a slash, that are never part of a snapshot. */
  excluded: readonly string[];
  /** The script behind the agent's `ralph` command. */
  agentTool: string;
}

export interface Snapshot {
  tree: string;
  /** The messages of the commits that the agent made, if any. */
  message: string | undefined;
}

/** The agent's private copy of the project. Its contents come out only as git objects, checked on arrival. */
export class WorkingCopy {
  readonly root: string;
  /** A folder beside the project for prompts, emitted events and packs. */
  readonly exchange: string;
  readonly #options: WorkingCopyOptions;
  #tree = '';
  #head = '';

  private constructor(options: WorkingCopyOptions) {
    this.#options = options;
    this.root = options.root;
    this.exchange = join(options.scratch, 'exchange');
  }

  /** Copies the checkout. Call `reset` before anything runs in it. */
  static async create(options: WorkingCopyOptions): Promise<WorkingCopy> {
    const { checkout, root, scratch } = options;
    const copy = new WorkingCopy(options);
    const folders = [root, copy.exchange, join(scratch, 'tmp'), join(scratch, 'bin')];
    await Promise.all(folders.map((folder) => mkdir(folder, { recursive: true })));
    await Promise.all([copy.#writeTemplate(), copy.#installTool(), checkout && copyFiles(checkout.from, root)]);
    await cp(join(scratch, 'template'), join(scratch, 'snapshots'), { recursive: true });
    if (checkout) {
      // A submodule's `.git` file points into the checkout's git directory, which is left behind.
      for (const path of await submodulePaths(options.git, checkout.head)) await removeUntrusted(root, `${path}/.git`);
      await copy.#script(ADOPT, [checkout.head]);
    }
    return copy;
  }

  /** The command that runs a program in the copy. */
  place(file: string, args: readonly string[], env: Readonly<Record<string, string>> = {}): Command {
    const { scratch, variables } = this.#options;
    const PATH = [join(scratch, 'bin'), variables.PATH].filter(Boolean).join(delimiter);
    const own = { PATH, PWD: this.root, TMPDIR: join(scratch, 'tmp'), GIT_TERMINAL_PROMPT: '0' };
    return { file, args, cwd: this.root, env: { ...variables, ...own, ...env } };
  }

  /** Takes the files as they are into the supervisor's repository. */
  async snapshot(): Promise<Snapshot> {
    await removeUntrusted(this.exchange, 'pack');
    const [tree = '', head, ...log] = await this.#script(SNAPSHOT, [
      this.#tree,
      this.#head,
      join(this.exchange, 'pack'),
    ]);
    if (!/^[0-9a-f]{40,64}$/.test(tree)) throw new Error('The snapshot of the working copy named no tree.');
    if (tree !== this.#tree) {
      const pack = await readUntrusted(this.exchange, 'pack', MAX_PACK_BYTES);
      if (pack === 'too large') throw new Error(`The agent's changes exceed the limit of ${MAX_PACK_BYTES >> 20} MB.`);
      await this.#options.git.text(['unpack-objects', '-q', '--strict'], { input: pack ?? '' });
    }
    this.#tree = tree;
    if (head !== this.#head) this.#head = '';
    return { tree, message: log.join('\n').trim() || undefined };
  }

  /** Makes the files equal `tree`, with `head` checked out beneath them. Ignored files stay. */
  async reset(tree: string, head: string): Promise<void> {
    if (tree === this.#tree && head === this.#head) return;
    const template = join(this.#options.scratch, 'template');
    const shallow = join(this.#options.git.directory, 'shallow');
    if (existsSync(shallow)) await cp(shallow, join(template, 'shallow'));
    await this.#script(RESET, [tree, head, template]);
    this.#tree = tree;
    this.#head = head;
  }

  async #script(script: string, args: string[]): Promise<string[]> {
    const lines: string[] = [];
    const env = { RALPH_SNAPSHOTS: join(this.#options.scratch, 'snapshots'), GIT_CONFIG_GLOBAL: '/dev/null' };
    const exit = await supervise(this.place('/bin/sh', ['-c', script, 'sh', ...args], env), {
      timeoutSeconds: SCRIPT_TIMEOUT_SECONDS,
      onLine(line, stream) {
        if (stream === 'stdout' && lines.length < 500) lines.push(line.slice(0, 1000));
      },
    });
    if (exit.code !== 0) throw new Error(`git failed in the working copy: ${exit.stderrTail}`);
    return lines;
  }

  async #writeTemplate(): Promise<void> {
    const { git, scratch, branch, author, excluded, checkout } = this.#options;
    const template = join(scratch, 'template');
    await Promise.all(['objects/info', 'refs', 'info'].map((path) => mkdir(join(template, path), { recursive: true })));
    const literal = (path: string): string => `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`;
    const user = `[user]\nname = ${JSON.stringify(author.name)}\nemail = ${JSON.stringify(author.email)}\n`;
    const files = {
      HEAD: `ref: refs/heads/${branch}\n`,
      config: `[core]\nrepositoryformatversion = 0\nbare = false\n[gc]\nauto = 0\n[commit]\ngpgsign = false\n${user}`,
      'objects/info/alternates': `${join(git.directory, 'objects')}\n`,
      'info/exclude': [...excluded, ...(checkout?.untracked ?? [])].map(literal).join(''),
    };
    await Promise.all(Object.entries(files).map(([path, text]) => writeFile(join(template, path), text)));
  }

  async #installTool(): Promise<void> {
    const bin = join(this.#options.scratch, 'bin');
    const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
    await cp(this.#options.agentTool, join(bin, 'ralph.mjs'));
    const script = `#!/bin/sh\nexec ${quoted(process.execPath)} ${quoted(join(bin, 'ralph.mjs'))} "$@"\n`;
    await writeFile(join(bin, 'ralph'), script, { mode: 0o755 });
  }
}

/** The git directory stays behind: it can hold credentials. */
async function copyFiles(from: string, to: string): Promise<void> {
  const entries = (await readdir(from)).filter((name) => name !== '.git').map((name) => join(from, name));
  const flags = process.platform === 'linux' ? ['-a', '--reflink=auto'] : ['-a'];
  if (entries.length > 0)
    await execa('cp', [...flags, '--', ...entries, to], { timeout: SCRIPT_TIMEOUT_SECONDS * 1000 });
}

async function submodulePaths(git: Git, commit: string): Promise<string[]> {
  if (!(await git.resolve(`${commit}:.gitmodules`))) return [];
  const entries = await git.fields(['ls-tree', '-r', '-z', commit]);
  return entries.filter((entry) => entry.startsWith('160000 ')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
}
