import { createHash, randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Git } from './git.ts';

// A checkpoint is six small objects. Git would take several processes to write them, and more time than all else in an
// iteration, so they are written here in its documented loose format.

export const FILE_MODE = '100644';
export const FOLDER_MODE = '40000';
const SHA1_DIGITS = 40;

export interface TreeEntry {
  mode: string;
  /** Its bytes as Latin-1, since a name need not be UTF-8. */
  name: string;
  object: string;
}

export class LooseObjects {
  readonly #folder: string;
  readonly #algorithm: string;

  /** `sample` is the id of any object of the repository, and shows which hash that uses. */
  constructor(git: Git, sample: string) {
    this.#folder = join(git.directory, 'objects');
    this.#algorithm = sample.length === SHA1_DIGITS ? 'sha1' : 'sha256';
  }

  /** Returns the object's id. */
  write(type: 'blob' | 'tree' | 'commit', content: string | Buffer): string {
    const bytes = Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
    const id = createHash(this.#algorithm).update(bytes).digest('hex');
    const folder = join(this.#folder, id.slice(0, 2));
    const path = join(folder, id.slice(2));
    if (freshen(path)) return id;
    if (!existsSync(folder)) {
      mkdirSync(folder, { recursive: true });
      // A repository can be shared with a group.
      chmodSync(folder, statSync(this.#folder).mode);
    }
    // Git's own name for an object that is not whole yet, so `git gc` clears away what a crash leaves.
    const temporary = join(folder, `tmp_obj_${randomUUID()}`);
    writeFileSync(temporary, deflateSync(bytes, { level: 1 }), { mode: 0o444 });
    renameSync(temporary, path);
    return id;
  }

  writeTree(entries: readonly TreeEntry[]): string {
    // Git sorts a folder as if its name ended in a slash.
    const key = ({ mode, name }: TreeEntry): string => (mode === FOLDER_MODE ? `${name}/` : name);
    const encoded = entries
      .toSorted((a, b) => (key(a) < key(b) ? -1 : 1))
      .flatMap(({ mode, name, object }) => [Buffer.from(`${mode} ${name}\0`, 'latin1'), Buffer.from(object, 'hex')]);
    return this.write('tree', Buffer.concat(encoded));
  }
}

/** Whether the object is there already. It is then made recent, so that `git gc` leaves it until a ref reaches it. */
function freshen(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    utimesSync(path, new Date(), new Date());
    return true;
  } catch {
    return false;
  }
}
