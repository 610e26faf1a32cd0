import type { Logger } from 'pino';
import type { Installations } from './installations.ts';
import { Queue } from './queue.ts';
import { runTask } from './run-task.ts';
import type { RepoRef, Task } from './tasks.ts';

/** With this many tasks waiting in a repository, one sweep costs less than a look at each further story. */
const SWEEP_AFTER_WAITING = 10;

interface TakeOptions {
  /** The id of the webhook that it follows from. */
  delivery?: string | undefined;
  /** Its event is of a kind that people cause by the hundred, and that a sweep would find too. */
  bulk?: boolean;
  retries?: boolean;
}

/** Takes the app's tasks, from webhooks, workers and the timer, and sees them done. */
export class Router {
  readonly #queue = new Queue();
  readonly #sweeping = new Set<number>();
  #draining = false;

  constructor(
    private readonly installations: Installations,
    private readonly appId: number,
    private readonly log: Logger,
  ) {}

  get pending(): number {
    return this.#queue.size;
  }

  /** Resolves when the task, and those that follow from it, have been tried. Throws QueueFull. */
  take(repoRef: RepoRef, given: Task, { delivery, bulk = false, retries = true }: TakeOptions = {}): Promise<void> {
    const where = { installation: repoRef.installation, repository: `${repoRef.owner}/${repoRef.repo}` };
    const crowded = bulk && given.kind === 'route' && this.#queue.waitingIn(where) >= SWEEP_AFTER_WAITING;
    const task: Task = crowded ? { kind: 'sweep' } : given;
    const log = this.log.child({ ...where, delivery, task });
    const following: Promise<void>[] = [];
    const later = (next: Task): void => void following.push(this.take(repoRef, next, { delivery }));
    const tried = this.#queue.add({
      ...where,
      name: JSON.stringify(task),
      retries,
      run: async () => {
        const started = performance.now();
        await runTask(task, { session: this.installations.open(repoRef), appId: this.appId, log, later });
        log.info({ ms: Math.round(performance.now() - started) }, 'Task done');
      },
      onError: (err, retryInMs) => log[retryInMs === undefined ? 'error' : 'warn']({ err, retryInMs }, 'Task failed'),
    });
    return tried.then(async () => void (await Promise.all(following)));
  }

  /** Sweeps every installation, each at its own pace. One that is still on its last sweep is left to finish that. */
  async sweep(): Promise<void> {
    const all = await this.installations.list();
    await Promise.all(all.filter((id) => !this.#sweeping.has(id)).map((id) => this.#sweepOne(id)));
  }

  /** Finishes the tasks that have been taken. A sweep of the installations goes no further. False if one failed. */
  drain(): Promise<boolean> {
    this.#draining = true;
    return this.#queue.drain();
  }

  async #sweepOne(installation: number): Promise<void> {
    this.#sweeping.add(installation);
    try {
      // One at a time, which leaves the rest of the installation's lane to its webhooks.
      for (const repoRef of await this.installations.reposOf(installation)) {
        if (this.#draining) return;
        // When that cannot be told, the sweep itself reports why.
        if (await this.installations.hasWorkflow(repoRef).catch(() => true))
          await this.take(repoRef, { kind: 'sweep' }, { retries: false });
      }
    } catch (err) {
      this.log.error({ installation, err }, 'Could not sweep an installation');
    } finally {
      this.#sweeping.delete(installation);
    }
  }
}
