import { slugOf } from '../../../story/refs.ts';
import { sha256 } from '../../../text/hash.ts';

/** Gives out a file's ids, which differ in more than letter case. */
export class Ids {
  readonly #taken = new Map<string, string>();
  readonly #repeats = new Map<string, number>();

  /** False when another story has it. */
  take(id: string): boolean {
    if (this.find(id) !== undefined) return false;
    this.#taken.set(id.toLowerCase(), id);
    return true;
  }

  /** The id as its story spells it. */
  find(id: string): string | undefined {
    return this.#taken.get(id.toLowerCase());
  }

  /** `wanted` if it is free. Otherwise it is told apart by `text`, and only among exact repeats by its place. */
  takeLike(wanted: string, text: string): string {
    let id = wanted;
    const own = `${wanted}-${shortHash(text)}`;
    while (!this.take(id)) {
      const count = (this.#repeats.get(own) ?? 0) + 1;
      this.#repeats.set(own, count);
      id = count === 1 ? own : `${own}-${count}`;
    }
    return id;
  }
}

/** An id that comes from the whole title, so that adding a story that begins alike does not change it. */
export function idFromTitle(title: string): string {
  const slug = slugOf(title);
  const isWhole = slugOf(`${title} x`) === `${slug}-x`;
  return isWhole ? slug : `${slug}-${shortHash(title)}`;
}

function shortHash(text: string): string {
  return sha256(text, 4);
}
