import { lstat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { mirrorUntrusted, readUntrusted } from './untrusted-files.ts';

const MAX_INDEX_BYTES = 512 * 1024 * 1024;
const MAX_REF_BYTES = 4096;

/** The bytes of an index. Git trusts its entries only for files older than `seconds`, so the two go together. */
export interface Index {
  bytes: Buffer;
  seconds: number;
}

export async function readIndex(folder: string, name: string): Promise<Index> {
  const bytes = await readUntrusted(folder, name, MAX_INDEX_BYTES);
  if (!(bytes instanceof Buffer)) throw new Error('git left no usable index in the working copy.');
  return { bytes, seconds: Math.floor((await lstat(join(folder, name))).mtimeMs / 1000) };
}

/** The `.git` that the agent sees. It is made of plain files, so laying it out takes no process. */
export class AgentGit {
  readonly #root: string;
  readonly #branch: string;
  readonly #template: Readonly<Record<string, string>>;

  /** `template` has the files that never change, by their paths in a git directory. */
  constructor(root: string, branch: string, template: Readonly<Record<string, string>>) {
    this.#root = root;
    this.#branch = `refs/heads/${branch}`;
    this.#template = template;
  }

  /** Replaces whatever is there. `cuts` are the commits at which the history is cut off. */
  async layOut(head: string, index: Index, boundaries: readonly string[]): Promise<void> {
    const shallow = boundaries.length > 0 && { shallow: `${boundaries.join('\n')}\n` };
    const files = { ...this.#template, [this.#branch]: `${head}\n`, index: index.bytes, ...shallow };
    await mirrorUntrusted(this.#root, '.git', files);
    await utimes(join(this.#root, '.git/index'), index.seconds, index.seconds);
  }

  /** Whether its HEAD is still the branch, and the branch still at `head`. If so, the agent has made no commit there. */
  async isAt(head: string): Promise<boolean> {
    const read = async (path: string): Promise<string> =>
      String(await readUntrusted(this.#root, `.git/${path}`, MAX_REF_BYTES));
    return (await read('HEAD')) === `ref: ${this.#branch}\n` && (await read(this.#branch)) === `${head}\n`;
  }
}
