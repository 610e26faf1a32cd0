import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Session } from '../agents/host.ts';
import type { Git } from '../git/git.ts';
import { SetupError } from '../process/setup-error.ts';
import { liveLocks } from './lock.ts';

// How a loop and `ralph session` meet: files in the git directory. An offer has up to three, each written once, so
// whoever comes first has taken it, or ended it with a reply or a time-out.

const POLL_MS = 100;
const KEPT_MS = 7 * 24 * 3600_000;
/** A loop that was started in the background a moment ago has not announced itself yet. */
const START_MS = 5000;
/** When a laptop wakes, a lock looks stale until its holder has touched it again. */
const WAKE_MS = 1000;

const offerSchema = z.object({
  id: z.string(),
  directory: z.string(),
  prompt: z.string(),
  story: z.string(),
  hat: z.string(),
  /** The token of its loop's lock. */
  owner: z.string(),
  at: z.number(),
});
export type Offer = z.infer<typeof offerSchema>;

const endSchema = z.union([
  z.object({ kind: z.literal('reply'), text: z.string() }),
  z.object({ kind: z.enum(['untaken', 'abandoned', 'withdrawn']) }),
]);

export type Next = { kind: 'iteration'; offer: Offer } | { kind: 'waiting'; taken: string[] } | { kind: 'ended' };

export class Offers {
  readonly #folder: string;

  constructor(private readonly git: Git) {
    this.#folder = join(git.directory, 'ralph', 'session');
  }

  /** Makes `next` wait for the process that holds this lock, and clears old files away. */
  async announce(owner: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFile(this.#path(owner, 'loop'), '');
    for (const path of (await readdir(this.#folder)).map((name) => join(this.#folder, name))) {
      const changed = (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now();
      if (Date.now() - changed > KEPT_MS) await rm(path, { force: true });
    }
  }

  sessionFor(owner: string): Session {
    return {
      ask: async (iteration, { timeoutSeconds, signal }) => {
        const id = randomBytes(4).toString('hex');
        const at = Date.now();
        await this.#writeOnce(id, 'offer', { ...iteration, id, owner, at });
        for (; ; await sleep(POLL_MS)) {
          const taken = await stat(this.#path(id, 'taken')).catch(() => undefined);
          const isLate = timeoutSeconds > 0 && Date.now() > (taken?.mtimeMs ?? at) + timeoutSeconds * 1000;
          if (signal.aborted) await this.#writeOnce(id, 'end', { kind: 'withdrawn' });
          else if (isLate) await this.#writeOnce(id, 'end', { kind: taken ? 'abandoned' : 'untaken' });
          const end = await this.#read(id, 'end', endSchema);
          if (end) return end;
        }
      },
    };
  }

  /** Takes the oldest iteration that no one has, and waits for one until `deadline`. */
  async next(deadline: number): Promise<Next> {
    let owners = await this.#waitForOwners(START_MS);
    while (owners.length > 0) {
      const open = await this.#open(owners);
      for (const offer of open) if (await this.#writeOnce(offer.id, 'taken', {})) return { kind: 'iteration', offer };
      if (Date.now() >= deadline) return { kind: 'waiting', taken: open.map(({ id }) => id) };
      await sleep(POLL_MS);
      owners = await this.#waitForOwners(WAKE_MS);
    }
    return { kind: 'ended' };
  }

  /** Throws a SetupError that says why the reply is refused. */
  async reply(id: string, text: string): Promise<void> {
    const offer = /^[0-9a-f]+$/.test(id) ? await this.#read(id, 'offer', offerSchema) : undefined;
    if (!offer)
      throw new SetupError(
        `There is no iteration "${id}" in this repository. Give the id that "ralph session next" printed, in the folder where you ran that.`,
      );
    const isRunning = (await this.#owners()).includes(offer.owner);
    if (isRunning && (await this.#writeOnce(id, 'end', { kind: 'reply', text }))) return;
    const { kind = 'withdrawn' } = (await this.#read(id, 'end', endSchema)) ?? {};
    const timedOut = 'timed out before this reply came, and may have been offered again under another id';
    const why = {
      reply: 'has had its reply already',
      untaken: timedOut,
      abandoned: timedOut,
      withdrawn: 'belongs to a loop that was stopped before this reply came',
    };
    throw new SetupError(`Iteration ${id} ${why[kind]}. This reply was not used. Go on with "ralph session next".`);
  }

  /** The locks of the running processes that use the session. */
  async #owners(): Promise<string[]> {
    return (await liveLocks(this.git))
      .map(({ token }) => token)
      .filter((token) => existsSync(this.#path(token, 'loop')));
  }

  /** Empty when there has been none for that long. */
  async #waitForOwners(waitMs: number): Promise<string[]> {
    const until = Date.now() + waitMs;
    for (; ; await sleep(POLL_MS)) {
      const isLast = Date.now() > until;
      const owners = await this.#owners();
      if (owners.length > 0 || isLast) return owners;
    }
  }

  async #open(owners: readonly string[]): Promise<Offer[]> {
    const names = new Set(await readdir(this.#folder));
    const ids = [...names]
      .flatMap((name) => /^(\w+)\.offer$/.exec(name)?.[1] ?? [])
      .filter((id) => !names.has(`${id}.end`));
    const offers = await Promise.all(ids.map((id) => this.#read(id, 'offer', offerSchema)));
    return offers.flatMap((offer) => (offer && owners.includes(offer.owner) ? offer : [])).sort((a, b) => a.at - b.at);
  }

  /** False when the file is there already. A reader sees all of it, or no file. */
  async #writeOnce(id: string, part: string, value: object): Promise<boolean> {
    const path = this.#path(id, part);
    if (existsSync(path)) return false;
    const temporary = `${path}.${process.pid}`;
    await writeFile(temporary, JSON.stringify(value));
    try {
      await link(temporary, path);
      return true;
    } catch (error) {
      if (existsSync(path)) return false;
      throw error;
    } finally {
      await rm(temporary);
    }
  }

  async #read<T>(id: string, part: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const path = this.#path(id, part);
    return existsSync(path) ? schema.parse(JSON.parse(await readFile(path, 'utf8'))) : undefined;
  }

  #path(id: string, part: string): string {
    return join(this.#folder, `${id}.${part}`);
  }
}
