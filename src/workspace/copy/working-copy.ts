import { mkdir } from 'node:fs/promises';
import { delimiter, join, posix } from 'node:path';
import { type Git, type Identity, splitAtNul } from '../../git/git.ts';
import { changesBetween, submodulesOf } from '../../git/objects.ts';
import { shallowBoundaries } from '../../git/shallow.ts';
import type { Command } from '../../process/supervise.ts';
import { SANDBOX_TMPDIR, type Sandbox } from '../sandbox/sandbox.ts';
import { type Index, readIndex, writeAgentGit } from './agent-git.ts';
import { Baseline, foldersOf, isDependencyFolder, MAX_UNTRACKED_LISTED } from './baseline.ts';
import type { Checkout } from './checkout.ts';
import { copyFiles, installTool, MAX_CONFIG_BYTES, writeTemplate } from './copy-files.ts';
import * as scripts from './copy-scripts.ts';
import { type Printed, runScript } from './run-script.ts';
import { SharedObjects } from './shared-objects.ts';
import { hasUntrusted, readUntrusted, removeUntrusted, writeUntrusted } from './untrusted-files.ts';

const MAX_PACK_BYTES = 200 * 1024 * 1024;
const MAX_LIST_BYTES = 16 * 1024 * 1024;
const MAX_NESTING = 5;

export interface WorkingCopyOptions {
  /** The supervisor's repository, which shares its objects and receives the agent's. */
  git: Git;
  /** What to copy, so that installed dependencies come along. `from` is where it is now. */
  checkout: (Checkout & { from: string }) | undefined;
  /** Where the copy goes. */
  root: string;
  sandbox: Sandbox | undefined;
  /** A folder for everything else. */
  scratch: string;
  branch: string;
  author: Identity;
  variables: Readonly<Record<string, string>>;
  /** Paths, or folders ending in a slash, that are never part of a snapshot. */
  excluded: readonly string[];
  /** Whether the project keeps files in Git LFS. */
  lfs: boolean;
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
  /** Where the supervisor finds it. */
  readonly root: string;
  /** Where its programs find it. */
  readonly seenAt: string;
  /** A folder beside the project for prompts, emitted events and packs. */
  readonly exchange: string;
  /** Its programs' `$TMPDIR`. */
  readonly temporary: string;
  /** Whether its git turns files into Git LFS pointers. */
  readonly lfs: boolean;
  readonly isSandboxed: boolean;
  readonly #baseline = new Baseline();
  /** The files of the agent's `.git` that never change. */
  readonly #template: Readonly<Record<string, string>>;
  #submodules: string[] = [];
  #tree = '';
  #head = '';
  /** How many commands have been made for the copy. */
  #commandsMade = 0;
  /** What is known to be in order, so that a reset can skip it: the index holds `#tree`, the files do, `.git` is new. */
  #known = { index: false, files: false, git: false };
  /** An index for `#head`, kept until the files are rewritten. */
  #headIndex: Index | undefined;

  private constructor(
    private readonly options: WorkingCopyOptions,
    private readonly shared: SharedObjects | undefined,
    template: Record<string, string>,
  ) {
    this.root = options.root;
    this.lfs = options.lfs;
    this.isSandboxed = options.sandbox !== undefined;
    this.seenAt = options.sandbox?.project ?? options.root;
    this.#template = template;
    this.exchange = join(options.scratch, 'exchange');
    this.temporary = options.sandbox ? SANDBOX_TMPDIR : join(options.scratch, 'tmp');
  }

  /** Copies the checkout. Call `reset` before anything runs in it. */
  static async create(options: WorkingCopyOptions): Promise<WorkingCopy> {
    const { git, checkout, root, scratch } = options;
    const shared = options.sandbox && new SharedObjects(git, join(scratch, 'objects'));
    const places = {
      objects: shared?.directory ?? join(git.directory, 'objects'),
      excludesFile: join(scratch, 'excluded'),
      lfsStorage: options.lfs ? join(scratch, 'lfs') : undefined,
    };
    const template = await writeTemplate(join(scratch, 'snapshots'), { ...options, ...places });
    const copy = new WorkingCopy(options, shared, template);
    const folders = [root, copy.exchange, join(scratch, 'tmp'), join(scratch, 'bin')];
    await Promise.all(folders.map((folder) => mkdir(folder, { recursive: true })));
    await installTool(join(scratch, 'bin'), options.agentTool);
    await copy.#exclude([...options.excluded, ...(checkout?.untracked ?? [])]);
    if (!checkout) return copy;

    await copyFiles(checkout.from, root);
    // Another checkout's git directory can hold credentials too, and a linked worktree's leads to the person's own.
    await copy.#detach(checkout.untracked.filter((path) => path.endsWith('/')));
    if (await git.resolve(`${checkout.head}^{commit}`)) {
      await copy.share([checkout.head]);
      await copy.#detach(await submodulesOf(git, checkout.head));
      await copy.#script(scripts.ADOPT, [checkout.head]);
    }
    return copy;
  }

  /** The command that runs a program in the copy. */
  commandFor(file: string, args: readonly string[], env: Readonly<Record<string, string>> = {}): Command {
    this.#commandsMade++;
    this.#known = { ...this.#known, files: false, git: false };
    const command = { file, args, ...this.#environmentWith(env) };
    return this.options.sandbox?.confine(command) ?? command;
  }

  /** Lets the agent's git see these commits and trees. Without a sandbox it sees all of the supervisor's. */
  async share(objects: readonly string[]): Promise<void> {
    await this.shared?.add(objects);
  }

  #environmentWith(env: Readonly<Record<string, string>>): Pick<Command, 'cwd' | 'env'> {
    const { scratch, variables } = this.options;
    const PATH = [join(scratch, 'bin'), variables.PATH].filter(Boolean).join(delimiter);
    const own = { PATH, PWD: this.seenAt, TMPDIR: this.temporary, GIT_TERMINAL_PROMPT: '0' };
    return { cwd: this.seenAt, env: { ...variables, ...own, ...env } };
  }

  /** Takes the files as they are into the supervisor's repository. */
  async snapshot(): Promise<Snapshot> {
    if (!(await hasUntrusted(this.root, '.git/modules'))) await this.#detach(this.#submodules);
    const wasIndexed = this.#known.index;
    this.#known = { ...this.#known, index: false, files: false };
    const updated = await this.#list(scripts.UPDATE);
    let added = updated.paths;
    for (let depth = 0; depth < MAX_NESTING && (await this.#flatten(added)); depth++)
      added = (await this.#list(scripts.LIST)).paths;
    const isSame = wasIndexed && updated.lines.length === 0 && added.length === 0;
    const isWhole = isSame || (await this.#take(added));
    this.#known = { ...this.#known, index: true, files: isWhole && updated.isQuiet };
    const log = (await this.#script(scripts.MESSAGES, [this.#head])).lines;
    return { tree: this.#tree, message: log.join('\n').trim() || undefined };
  }

  /** Makes `#tree` of the index and these new files, and receives its objects. Tells whether git took them as they are. */
  async #take(added: readonly Buffer[]): Promise<boolean> {
    await removeUntrusted(this.exchange, 'pack');
    const { lines, isQuiet } = await this.#script(scripts.SNAPSHOT, [this.#tree, join(this.exchange, 'pack')], added);
    const [tree = ''] = lines;
    if (!/^[0-9a-f]{40,64}$/.test(tree)) throw new Error('The snapshot of the working copy named no tree.');
    if (tree !== this.#tree) {
      const pack = await readUntrusted(this.exchange, 'pack', MAX_PACK_BYTES);
      if (pack === 'too large') throw new Error(`The agent's changes exceed the limit of ${MAX_PACK_BYTES >> 20} MB.`);
      await this.options.git.text(['unpack-objects', '-q', '--strict'], { input: pack ?? '' });
    }
    this.#tree = tree;
    return isQuiet;
  }

  /** Makes the files equal `tree`, with `head` checked out beneath them. Ignored files and the baseline stay. */
  async reset(tree: string, head: string): Promise<void> {
    const isFirst = this.#head === '';
    const others = await this.#checkOut(tree, head);
    // The checkout may ignore files, such as installed ones, that this tree does not.
    if (isFirst) await this.#keep(others);
    else if (others.length > 0) {
      const folders = [...new Set(others.map(String).flatMap(foldersOf))].sort().reverse();
      const innermostFirst = folders.map((folder) => Buffer.from(folder));
      await this.#script(scripts.REMOVE, [], others);
      if (folders.length > 0) await this.#script(scripts.PRUNE, [], innermostFirst);
    }
    this.#known.files = true;
  }

  /** Like `reset`, for a look at another tree: files that only the present one ignores stay too. */
  async visit(tree: string, head: string): Promise<void> {
    await this.#checkOut(tree, head);
  }

  /** If `setUp` runs anything, its new files join the baseline and its changes to tracked files are taken back. */
  async ignoringNewFiles<T>(setUp: () => Promise<T>): Promise<T> {
    const before = this.#commandsMade;
    const result = await setUp();
    if (this.#commandsMade !== before) await this.#keep(await this.#checkOut(this.#tree, this.#head));
    return result;
  }

  /** Takes back changes to tracked files since the last reset or visit, and returns their paths. New files stay. */
  async restoreTracked(): Promise<string[]> {
    const tree = this.#tree;
    this.#known = { ...this.#known, index: false, files: false };
    const { lines } = await this.#script(scripts.UPDATE_TRACKED, []);
    if (lines.length === 0) {
      this.#known.index = true;
      return [];
    }
    await this.#take([]);
    const changes = await changesBetween(this.options.git, tree, this.#tree);
    await this.#checkOut(tree, this.#head);
    return changes.map(({ path }) => path);
  }

  /** The files that are neither tracked nor ignored, and the folders that hold only such files. */
  async untracked(): Promise<{ files: string[]; folders: string[] }> {
    const files = (await this.#list(scripts.LIST)).paths.map(String);
    const entries = files.length > 0 ? await this.#untrackedByFolder() : [];
    return { files, folders: entries.filter((path) => path.endsWith('/')) };
  }

  /** The outermost folders that git ignores, each ending in a slash. */
  async ignoredFolders(): Promise<string[]> {
    return (await this.ignored()).filter((path) => path.endsWith('/'));
  }

  /** The files and outermost folders that git ignores. */
  async ignored(): Promise<string[]> {
    return (await this.#list(scripts.LIST, ['--ignored', '--directory'])).paths.map(String);
  }

  async writtenSinceMark(): Promise<string[]> {
    const { paths } = await this.#list(scripts.LIST_NEWER, [join(this.exchange, 'mark')]);
    return paths.map((path) => posix.normalize(String(path)));
  }

  markTime(): Promise<void> {
    return writeUntrusted(this.exchange, 'mark', String(Date.now()));
  }

  /** Removes those of the folders in which nothing was written since `markTime`, and returns them. */
  async removeUnchangedSinceMark(folders: readonly string[]): Promise<string[]> {
    if (folders.length === 0) return [];
    const paths = folders.map((folder) => Buffer.from(folder));
    return (await this.#script(scripts.REMOVE_OLDER, [join(this.exchange, 'mark')], paths)).lines;
  }

  async #untrackedByFolder(): Promise<string[]> {
    return (await this.#list(scripts.LIST, ['--directory', '--no-empty-directory'])).paths.map(String);
  }

  /** Returns the files that are left over. */
  async #checkOut(tree: string, head: string): Promise<Buffer[]> {
    const { git } = this.options;
    const known = this.#known;
    const hasFiles = known.files && tree === this.#tree;
    if (hasFiles && known.git && head === this.#head) return [];
    this.#known = { index: false, files: false, git: false };
    await this.share(hasFiles ? [head] : [head, tree]);
    if (head !== this.#head) this.#submodules = await submodulesOf(git, tree);
    await this.#detach(this.#submodules);
    const reset = hasFiles ? undefined : await this.#list(scripts.RESET, [tree, known.index ? this.#tree : '']);
    if (head !== this.#head || reset?.lines.length) this.#headIndex = undefined;
    this.#tree = tree;
    this.#head = head;
    const boundaries = await shallowBoundaries(git);
    const shallow = boundaries.length > 0 && { shallow: `${boundaries.join('\n')}\n` };
    const files = { ...this.#template, [`refs/heads/${this.options.branch}`]: `${head}\n`, ...shallow };
    await writeAgentGit(this.root, files, await this.#indexOfHead());
    const others = reset?.paths ?? [];
    this.#known = { index: true, files: others.length === 0, git: true };
    return others;
  }

  async #indexOfHead(): Promise<Index> {
    const snapshots = join(this.options.scratch, 'snapshots');
    if (this.#tree === (await this.options.git.treeOf(this.#head)))
      this.#headIndex = await readIndex(snapshots, 'index');
    if (this.#headIndex) return this.#headIndex;
    await this.#script(scripts.INDEX_OF, [this.#head, 'head-index']);
    this.#headIndex = await readIndex(snapshots, 'head-index');
    return this.#headIndex;
  }

  async #keep(files: readonly Buffer[]): Promise<void> {
    const entries = files.length > 0 ? await this.#untrackedByFolder() : [];
    const many = files.length > MAX_UNTRACKED_LISTED;
    await this.#exclude(many ? entries : [...entries.filter(isDependencyFolder), ...files.map(String)]);
  }

  async #exclude(paths: readonly string[]): Promise<void> {
    this.#baseline.add(paths);
    await writeUntrusted(this.options.scratch, 'excluded', this.#baseline.toPatterns());
  }

  /** Makes plain folders of these repositories. A submodule's `.git` points into a git directory that does not last. */
  async #detach(folders: readonly string[]): Promise<void> {
    for (const folder of folders) await removeUntrusted(this.root, join(folder, '.git'));
  }

  /** A repository that a scaffolding tool began holds the agent's own files. A clone does not, and stays out. */
  async #flatten(paths: readonly Buffer[]): Promise<boolean> {
    const begun: string[] = [];
    for (const folder of paths.map(String).filter((path) => path.endsWith('/'))) {
      const config = await readUntrusted(this.root, `${folder}.git/config`, MAX_CONFIG_BYTES);
      if (config instanceof Buffer && !config.includes('[remote ')) begun.push(folder);
    }
    await this.#detach(begun);
    return begun.length > 0;
  }

  /** The paths that a script lists, less the baseline. They are bytes, since a name need not be UTF-8. */
  async #list(script: string, args: string[] = []): Promise<Printed & { paths: Buffer[] }> {
    const printed = await this.#script(script, args);
    const listed = await readUntrusted(this.exchange, 'paths', MAX_LIST_BYTES);
    if (listed === 'too large') throw new Error('The working copy has too many new files. Add them to `.gitignore`.');
    const paths = splitAtNul(listed ?? Buffer.alloc(0)).filter((path) => !this.#baseline.covers(String(path)));
    return { ...printed, paths };
  }

  async #script(script: string, args: string[], paths: readonly Buffer[] = []): Promise<Printed> {
    await writeUntrusted(this.exchange, 'paths', Buffer.concat(paths.flatMap((path) => [path, Buffer.of(0)])));
    const { scratch, sandbox } = this.options;
    const place = this.#environmentWith({
      GIT_DIR: join(scratch, 'snapshots'),
      GIT_WORK_TREE: this.seenAt,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      LC_ALL: 'C',
      RALPH_PATHS: join(this.exchange, 'paths'),
    });
    return runScript(script, args, { ...place, sandbox });
  }
}
