import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../../git/git.ts';
import { shallowBoundaries } from '../../git/shallow.ts';

/**
 * The objects that a sandboxed copy may borrow. The supervisor's own store also holds its state, and locally the
 * person's stashes and other branches, so only what the work itself reaches is packed into this folder.
 */
export class SharedObjects {
  #shared: string[] = [];
  #boundaries = '';

  constructor(
    private readonly git: Git,
    readonly directory: string,
  ) {}

  /** Adds these commits, with their history, and trees. */
  async add(objects: readonly string[]): Promise<void> {
    const boundaries = (await shallowBoundaries(this.git)).join();
    // A history that has been deepened has ancestors that no earlier pack included.
    if (boundaries !== this.#boundaries) this.#shared = [];
    this.#boundaries = boundaries;
    const wanted = [...new Set(objects)].filter((object) => !this.#shared.includes(object));
    if (wanted.length === 0) return;
    const packs = join(this.directory, 'pack');
    await mkdir(packs, { recursive: true });
    const input = [...wanted, ...this.#shared.map((object) => `^${object}`)].map((line) => `${line}\n`).join('');
    // Run from this folder, since git writes a pack among its own objects first and cannot move it to another disk.
    const env = {
      GIT_OBJECT_DIRECTORY: this.directory,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(this.git.directory, 'objects')),
    };
    const flags = ['-q', '--revs', '--non-empty', '--window=0', '--delta-base-offset', '--missing=allow-any'];
    await this.git.text(['pack-objects', ...flags, join(packs, 'pack')], { input, env });
    this.#shared.push(...wanted);
  }
}
