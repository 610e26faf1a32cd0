// A mode in which reads lag writes. GitHub's lag is a matter of seconds. Here it is a number of reads, so that a test
// meets the same lag on any machine.

/** No lag outlasts this, however few reads there are. */
const MAX_LAG_MS = 60_000;

/** For each thing that lags: for how many reads, where it is kept, and what it is now. */
const FACETS = [
  { reads: 4, holder: (issue) => issue, key: 'labels', current: (_, issue) => [...issue.labels] },
  { reads: 8, holder: (issue) => issue, key: 'events', current: (_, issue) => [...issue.events] },
  { reads: 8, holder: ({ pull }) => pull, key: 'sha', current: (_, { pull }) => pull.sha },
  {
    reads: 8,
    holder: ({ pull }) => pull,
    key: 'mergeabilityFrom',
    current: (repo, { pull }) => ({ base: repo.head(pull.base), draft: pull.draft }),
  },
];

const fingerprint = (value) => JSON.stringify(Array.isArray(value) ? value.map(({ id }) => id) : value);

export class Lag {
  /** How many reads were answered while something lagged. */
  staleReads = 0;
  #hub;
  #reads = 0;
  /** For each facet, the values that each issue has had, oldest first. */
  #histories = FACETS.map(() => new Map());

  constructor(hub) {
    this.#hub = hub;
  }

  /** Takes note of what has changed. */
  observe() {
    for (const repo of this.#hub.repositories.values()) {
      for (const issue of repo.issues) {
        for (const [i, { holder, current }] of FACETS.entries()) {
          if (!holder(issue)) continue;
          const history = this.#histories[i].get(issue) ?? [];
          const value = current(repo, issue);
          if (history.length === 0 || fingerprint(history.at(-1).value) !== fingerprint(value))
            history.push({ value, read: this.#reads, at: this.#hub.now() });
          this.#histories[i].set(issue, history);
        }
      }
    }
  }

  /** Time passes, and all that was written can be read. */
  catchUp() {
    for (const histories of this.#histories) histories.clear();
    this.observe();
  }

  /** Answers a read from what things were a while ago. */
  read(answer) {
    this.observe();
    const restores = FACETS.flatMap(({ reads, holder, key }, i) =>
      [...this.#histories[i]].flatMap(([issue, history]) => {
        const arrived = ({ read, at }) => read + reads <= this.#reads || at + MAX_LAG_MS <= this.#hub.now();
        const seen = history.findLast(arrived) ?? history[0];
        if (seen === history.at(-1)) return [];
        const actual = holder(issue)[key];
        holder(issue)[key] = seen.value;
        return () => Object.assign(holder(issue), { [key]: actual });
      }),
    );
    this.#reads++;
    if (restores.length > 0) this.staleReads++;
    try {
      return answer();
    } finally {
      for (const restore of restores) restore();
    }
  }
}
