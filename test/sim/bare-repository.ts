import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';

/**
 * What GitHub refuses at push time: refs under a rule and, without the permission, any ref whose new commit holds a
 * workflow file that no other branch has with the same path and content.
 */
const UPDATE_HOOK = `#!/bin/sh
set -f
for pattern in $SIM_BLOCKED_REFS; do
  case "$1" in $pattern) echo "error: GH013: Repository rule violations found for $1." >&2; exit 1;; esac
done
case "$3" in *[!0]*) ;; *) exit 0;; esac
if [ -n "$SIM_RESTRICTED_PATHS" ] && [ -n "$(git log --format=%H "$3" --not --all -- $SIM_RESTRICTED_PATHS)" ]; then
  echo "error: GH013: Repository rule violations found for $1. File path is restricted." >&2
  exit 1
fi
[ -n "$SIM_MAY_EDIT_WORKFLOWS" ] && exit 0
if [ -n "$SIM_CHECK_TIMES_OUT" ]; then
  echo 'Unable to determine if workflow can be created or updated due to timeout; \`workflows\` scope may be required.' >&2
  exit 1
fi
unknown=$(git ls-tree -r "$3" .github/workflows/)
for branch in $SIM_KNOWN_BRANCHES; do
  [ -z "$unknown" ] && break
  [ "refs/heads/$branch" = "$1" ] && continue
  unknown=$(echo "$unknown" | grep -vxF -e "$(git ls-tree -r "refs/heads/$branch" .github/workflows/)")
done
[ -z "$unknown" ] && exit 0
path=$(echo "$unknown" | head -n1 | cut -f2)
echo "refusing to allow $SIM_PUSHER to create or update workflow \\\`$path\\\` without $SIM_PUSHER_LACKS" >&2
exit 1
`;

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  LC_ALL: 'C.UTF-8',
};

function unlessGone(read) {
  try {
    return read();
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}

/** A real bare repository. Every fact about commits, branches and files comes from it. */
export class BareRepository {
  /** What has been read under a name that starts with an object's id. */
  #unchanging = new Map();

  constructor(directory, source) {
    this.directory = directory;
    const args = [
      '-c',
      'safe.directory=*',
      'clone',
      '--quiet',
      '--bare',
      '--no-hardlinks',
      '--template=',
      source,
      directory,
    ];
    const cloned = spawnSync('git', args, { env: GIT_ENV });
    if (cloned.status !== 0) throw new Error(`${source} is not a git repository: ${cloned.stderr}`);
    mkdirSync(join(directory, 'hooks'), { recursive: true });
    writeFileSync(join(directory, 'hooks/update'), UPDATE_HOOK, { mode: 0o755 });
    const settings =
      '[receive]\nautogc = false\nfsckObjects = true\n[uploadpack]\nallowFilter = true\n[http]\nreceivepack = true\n';
    writeFileSync(join(directory, 'config'), `[core]\nbare = true\n${settings}`);
  }

  /** The output, or undefined when git fails. */
  bytes(args, { input = undefined, env = {} } = {}) {
    const result = spawnSync('git', args, {
      input,
      env: { ...GIT_ENV, GIT_DIR: this.directory, ...env },
      maxBuffer: 2 ** 30,
    });
    return result.status === 0 ? result.stdout : undefined;
  }

  text(args, options = undefined) {
    return this.bytes(args, options)?.toString().replace(/\n$/, '');
  }

  resolve(revision) {
    return this.text(['rev-parse', '--verify', '--quiet', '--end-of-options', revision]);
  }

  commit(revision) {
    return this.resolve(`${revision}^{commit}`);
  }

  /** Read from git's own files, since starting git for this would be much of what the simulator costs. */
  refs(prefix) {
    const packed = (this.#file('packed-refs') ?? '').matchAll(/^([0-9a-f]{40}) (.+)$/gm);
    const all = new Map([...packed].map(([, sha, ref]) => [ref, sha]));
    const read = (name) => {
      const sha = name.endsWith('.lock') ? undefined : this.#file(name)?.trim();
      if (sha) all.set(name, sha);
    };
    const walk = (folder) => {
      for (const entry of this.#folder(folder)) (entry.isDirectory() ? walk : read)(`${folder}/${entry.name}`);
    };
    walk('refs');
    return new Map([...all].filter(([ref]) => ref.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  // A push can remove a file or a folder while these run.

  #file(name) {
    return unlessGone(() => readFileSync(join(this.directory, name), 'utf8'));
  }

  #folder(name) {
    return unlessGone(() => readdirSync(join(this.directory, name), { withFileTypes: true })) ?? [];
  }

  /** Compare-and-swap. An empty `from` means that the ref must not exist. */
  moveRef(ref, to, from) {
    return this.text(['update-ref', ref, to, from]) !== undefined;
  }

  isAncestor(ancestor, commit) {
    return this.text(['merge-base', '--is-ancestor', ancestor, commit]) !== undefined;
  }

  /** The object that a revision such as `main:README.md` names. */
  object(revision) {
    const branch = revision.startsWith('HEAD:') && this.#file('HEAD').slice('ref: '.length).trim();
    const head = branch && this.refs(branch).get(branch);
    const name = head ? revision.replace('HEAD', head) : revision;
    if (this.#unchanging.has(name)) return this.#unchanging.get(name);
    const found = this.#readObject(name);
    if (head || (found && /^[0-9a-f]{40}(:|$)/.test(name))) this.#unchanging.set(name, found);
    return found;
  }

  #readObject(revision) {
    const output = this.bytes(['cat-file', '--batch'], { input: `${revision}\n` });
    const end = output.indexOf(10);
    const [, sha, type] = /^([0-9a-f]{40}) (\w+) \d+$/.exec(output.subarray(0, end).toString()) ?? [];
    return sha ? { sha, type, bytes: output.subarray(end + 1, -1) } : undefined;
  }

  entries(tree) {
    const lines = this.text(['ls-tree', '-z', tree])?.split('\0').filter(Boolean) ?? [];
    return lines.map((line) => {
      const [, mode, type, sha, name] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(line);
      return { mode, type, sha, name };
    });
  }

  /** `files` are `{ path, content | sha, mode }`; a null `sha` removes the path. */
  writeTree(base, files) {
    const [{ path, content, mode = '100644' } = {}] = files;
    if (!base && files.length === 1 && content !== undefined && !path.includes('/')) {
      const blob = Buffer.from(this.#writeLoose('blob', Buffer.from(content)), 'hex');
      return this.#writeLoose('tree', Buffer.concat([Buffer.from(`${mode} ${path}\0`), blob]));
    }
    const env = { GIT_INDEX_FILE: join(this.directory, 'simulator-index') };
    if (base) this.text(['read-tree', base], { env });
    const lines = files.map(({ path, content, sha, mode = '100644' }) => {
      if (sha === null) return `0 ${'0'.repeat(40)}\t${path}\0`;
      return `${mode} ${sha ?? this.text(['hash-object', '-w', '--stdin'], { input: content })}\t${path}\0`;
    });
    this.text(['update-index', '-z', '--index-info'], { env, input: lines.join('') });
    const tree = this.text(['write-tree'], { env });
    rmSync(env.GIT_INDEX_FILE, { force: true });
    return tree;
  }

  #writeLoose(type, bytes) {
    const whole = Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]);
    const sha = createHash('sha1').update(whole).digest('hex');
    const file = join(this.directory, 'objects', sha.slice(0, 2), sha.slice(2));
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file)) writeFileSync(file, deflateSync(whole));
    return sha;
  }

  writeCommit(tree, parents, message, login) {
    const email = `${login.replace('[bot]', '')}@users.invalid`;
    const env = {
      GIT_AUTHOR_NAME: login,
      GIT_AUTHOR_EMAIL: email,
      GIT_COMMITTER_NAME: login,
      GIT_COMMITTER_EMAIL: email,
    };
    return this.text(['commit-tree', ...parents.flatMap((parent) => ['-p', parent]), tree], { input: message, env });
  }

  /** The merged tree, or undefined on a conflict. */
  mergedTree(ours, theirs) {
    return this.text(['merge-tree', '--write-tree', ours, theirs]);
  }

  changedFiles(base, head) {
    const range = `${base}...${head}`;
    const counts = this.text(['diff', '--numstat', '--no-renames', '-z', range]).split('\0').filter(Boolean);
    return counts.map((line) => {
      const [, added, removed, filename] = /^(\S+)\t(\S+)\t(.*)$/s.exec(line);
      const diff = this.text(['diff', '--no-renames', range, '--', `:(literal)${filename}`]);
      const [additions, deletions] = [Number(added) || 0, Number(removed) || 0];
      const status = /^new file/m.test(diff) ? 'added' : /^deleted file/m.test(diff) ? 'removed' : 'modified';
      const patch = diff.includes('\n@@') ? diff.slice(diff.indexOf('\n@@') + 1) : undefined;
      return {
        sha: this.resolve(`${head}:${filename}`),
        filename,
        status,
        additions,
        deletions,
        changes: additions + deletions,
        patch,
      };
    });
  }
}
