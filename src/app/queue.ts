import pLimit, { type LimitFunction } from 'p-limit';

const REPOSITORIES_AT_ONCE = 4;
/** For each installation. */
const MAX_WAITING = 1000;
/** The last is longer than a claim in the control ref lasts, so that what a failed try had claimed is free again. */
const RETRY_AFTER_MS = [5000, 30_000, 150_000];

export interface Job {
  installation: number;
  repository: string;
  /** Jobs of one name in one repository do the same thing, so one that waits stands for them all. */
  name: string;
  run(): Promise<void>;
  /** Whether to try again after a failure. */
  retries: boolean;
  /** Told of each failure, and of how long it is until the next try, if there is one. */
  onError(error: unknown, retryInMs: number | undefined): void;
}

export class QueueFull extends Error {
  readonly status = 503;
}

interface Lane {
  limit: LimitFunction;
  /** The jobs that wait or run. */
  size: number;
  repositories: Map<string, { last: Promise<void>; waiting: Map<string, Promise<void>> }>;
}

/**
 * Runs one job at a time in a repository, and a few in an installation. Installations share nothing, so one that is
 * slow or rate-limited holds up no other. What is lost with the process, the next sweep finds again.
 */
export class Queue {
  readonly #lanes = new Map<number, Lane>();
  readonly #unfinished = new Set<Promise<void>>();
  /** What tries a failed job again now, by installation, and then by repository and name. */
  readonly #retries = new Map<number, Map<string, () => void>>();
  #draining = false;
  #dropped = false;

  /** The jobs that wait, run, or will be tried again. */
  get size(): number {
    return [...this.#retries.values()].reduce((sum, { size }) => sum + size, this.#unfinished.size);
  }

  waitingIn({ installation, repository }: Pick<Job, 'installation' | 'repository'>): number {
    return this.#lanes.get(installation)?.repositories.get(repository)?.waiting.size ?? 0;
  }

  /** Resolves when the job's first try has ended, well or not. Throws QueueFull. */
  add(job: Job, tried = 0): Promise<void> {
    const lane: Lane = this.#lanes.get(job.installation) ?? {
      limit: pLimit(REPOSITORIES_AT_ONCE),
      size: 0,
      repositories: new Map(),
    };
    const line = lane.repositories.get(job.repository) ?? { last: Promise.resolve(), waiting: new Map() };
    const same: Promise<void> | undefined = line.waiting.get(job.name);
    if (same) return same;
    if (lane.size >= MAX_WAITING) throw new QueueFull(`This installation has ${MAX_WAITING} jobs waiting already.`);

    const start = (): Promise<void> => {
      // From here on, an event may be newer than what this job reads, and so needs a job of its own.
      line.waiting.delete(job.name);
      return job.run();
    };
    const done: Promise<void> = line.last
      .then(() => lane.limit(start))
      .catch((error: unknown) => this.#failed(job, tried, error))
      .finally(() => {
        this.#unfinished.delete(done);
        if (line.last === done) lane.repositories.delete(job.repository);
        if (--lane.size === 0) this.#lanes.delete(job.installation);
      });
    line.last = done;
    line.waiting.set(job.name, done);
    lane.size++;
    lane.repositories.set(job.repository, line);
    this.#lanes.set(job.installation, lane);
    this.#unfinished.add(done);
    return done;
  }

  /** Gives the jobs that have failed their last try now. Resolves when nothing is left, with whether all got done. */
  async drain(): Promise<boolean> {
    this.#draining = true;
    for (const retry of [...this.#retries.values()].flatMap((own) => [...own.values()])) retry();
    while (this.#unfinished.size > 0) await Promise.all(this.#unfinished);
    return !this.#dropped;
  }

  #failed(job: Job, tried: number, error: unknown): void {
    const own = this.#retries.get(job.installation) ?? new Map<string, () => void>();
    const key = `${job.repository} ${job.name}`;
    const mayRetry = job.retries && !this.#draining && (own.has(key) || own.size < MAX_WAITING);
    const wait = mayRetry ? RETRY_AFTER_MS[tried] : undefined;
    this.#dropped ||= this.#draining && job.retries;
    job.onError(error, wait);
    if (wait === undefined || own.has(key)) return;
    const retry = (): void => {
      clearTimeout(timer);
      own.delete(key);
      if (own.size === 0) this.#retries.delete(job.installation);
      try {
        void this.add(job, tried + 1);
      } catch (full) {
        this.#failed(job, tried + 1, full);
      }
    };
    const timer = setTimeout(retry, wait).unref();
    this.#retries.set(job.installation, own.set(key, retry));
  }
}
