import { planOf } from '../story/record/record.ts';
import type { Queue } from './pass.ts';

/** Counts the work that people have to review, now or soon. A stack is one piece, and a parked draft or a plan is none. */
export class OpenStacks {
  /** Each story's group, which it shares with all that it stands on. */
  readonly #groups = new Map<number, Set<number>>();

  constructor({ entries, items, loaded, dashboard }: Queue, busy: ReadonlySet<number>) {
    const coming = items.filter(
      ({ stage, block }) => ['pull', 'follow', 'land'].includes(stage) || (stage === 'begun' && !block),
    );
    const working = [...busy].filter((story) => story !== dashboard && !planOf(loaded.get(story)?.record));
    const inReview = [...entries].flatMap(([story, entry]) => (entry.inReview ? story : []));
    for (const story of [...coming.map((item) => item.story), ...working, ...inReview])
      this.add(story, entries.get(story)?.stack?.map((layer) => layer.story) ?? []);
  }

  get count(): number {
    return new Set(this.#groups.values()).size;
  }

  add(story: number, on: readonly number[]): void {
    const group = new Set([story, ...on].flatMap((one) => [...(this.#groups.get(one) ?? [one])]));
    for (const member of group) this.#groups.set(member, group);
  }
}
