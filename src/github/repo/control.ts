import { randomUUID } from 'node:crypto';
import { type Control, EMPTY_CONTROL, readControl } from '../../story/queue/control.ts';
import { CONTROL_REF } from '../../story/refs.ts';
import type { Repository } from '../client/api.ts';
import { readFileAt } from './files.ts';
import { advanceRef, readRefIfMoved } from './refs.ts';

const CONTROL_FILE = 'control.json';

export interface ControlVersion {
  commit: string | undefined;
  control: Control;
}

/** A repository's control ref. It keeps the version that it saw last, so that no commit is downloaded twice. */
export class ControlRef {
  #last: ControlVersion = { commit: undefined, control: EMPTY_CONTROL };
  #etag: string | undefined;

  constructor(private readonly github: Repository) {}

  /** The version that was seen last, with no request. */
  get last(): ControlVersion {
    return this.#last;
  }

  /** The ref as it is now. Asking costs no quota while it has not moved. */
  async read(): Promise<ControlVersion> {
    const last = this.#last;
    const moved = await readRefIfMoved(this.github, CONTROL_REF, this.#etag);
    return moved ? this.#remember(await this.readAt(moved.commit), moved.etag) : last;
  }

  /** A damaged one reads as empty, and is rebuilt by the next write. */
  async readAt(commit: string | undefined): Promise<ControlVersion> {
    if (commit === this.#last.commit) return this.#last;
    const stored = commit === undefined ? undefined : readControl(await readFileAt(this.github, commit, CONTROL_FILE));
    if (stored?.kind === 'unreadable' && stored.newer)
      throw new Error(`${CONTROL_REF} was left untouched, because ${stored.why}. Use a newer Ralph.`);
    return this.#remember({ commit, control: stored?.kind === 'readable' ? stored.value : EMPTY_CONTROL });
  }

  /** False when the ref no longer holds `parent`. `repository` is a node id. */
  async store(repository: string, parent: string | undefined, control: Control): Promise<boolean> {
    const file = { path: CONTROL_FILE, content: JSON.stringify(control), message: `Claim ${randomUUID()}` };
    const commit = await advanceRef(this.github, { repository, ref: CONTROL_REF, parent, ...file });
    if (commit !== undefined) this.#remember({ commit, control });
    return commit !== undefined;
  }

  #remember(version: ControlVersion, etag?: string): ControlVersion {
    this.#last = version;
    this.#etag = etag;
    return version;
  }
}
