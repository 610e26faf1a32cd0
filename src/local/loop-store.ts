import { commitUnfinished, hasConflicts, mergeIn } from '../engine/commits.ts';
import type { JobSpec, SavedState } from '../engine/job.ts';
import type { Progress } from '../loop/progress.ts';
import { moveBranch, readBranch } from './branch.ts';
import type { LockedContext } from './context.ts';
import type { LoopRecord } from './record.ts';
import { type LocalLoop, writeLoop } from './refs.ts';

/** Keeps a local loop durable, and its branch in step with it. */
export class LocalLoopStore {
  loop: LocalLoop;
  /** The commit that the branch was last brought in step with. */
  #shown: string | undefined;

  constructor(
    private readonly context: LockedContext,
    private readonly spec: JobSpec,
    loop: LocalLoop,
  ) {
    this.loop = { ...loop, record: { ...loop.record, owner: context.lock.holder.token } };
  }

  get saved(): SavedState {
    const { record, ...rest } = this.loop;
    return { ...rest, progress: record.progress };
  }

  /** Returns the state to carry on from, which differs when a person's commits on the branch had to be merged. */
  async save({ progress, ...rest }: SavedState): Promise<SavedState> {
    await this.#write({ ...rest, record: await this.#withUnfinishedWork(progress) });
    await this.#show();
    return this.saved;
  }

  /** Takes in what a person did with the branch while the loop was not running. */
  async catchUp(): Promise<void> {
    const { branch, drafts, progress } = this.loop.record;
    const { tip, worktree } = await readBranch(this.context.repository, branch);
    if (tip === undefined) return;
    // A commit of unfinished work that someone has checked out or built on can no longer be replaced.
    const kept = drafts.includes(progress.work) && (worktree !== undefined || tip !== progress.work);
    // Format version 1 may hold such a commit with conflict markers in it, and they still have to be resolved.
    const merging = progress.merging && hasConflicts(progress) ? { ...progress.merging, commits: [] } : null;
    if (kept) await this.#change({ progress: { ...progress, head: progress.work, merging } });
    if (await this.#isForeign(tip)) await this.#merge(tip);
  }

  async #show(): Promise<void> {
    const { repository, report } = this.context;
    const { branch: name, progress } = this.loop.record;
    const { ending } = progress.loop;
    const target = ending ? progress.work : progress.head;
    if (target === this.#shown || target === progress.base || (progress.merging && !ending)) return;
    if (hasConflicts(progress)) {
      const message = `Commits on ${name} conflict with the loop’s work, so the branch is left as it is. Resume the loop to finish the merge.`;
      report({ type: 'warning', message });
      this.#shown = target;
      return;
    }
    const branch = await readBranch(repository, name);
    if (branch.tip !== undefined && (await this.#isForeign(branch.tip))) {
      await this.#merge(branch.tip);
      return void (await this.save(this.saved));
    }
    const problem = branch.tip === target ? undefined : await moveBranch(repository, branch, target);
    if (problem !== undefined) {
      const other = { name: `${name}-${target.slice(0, 7)}`, tip: undefined, worktree: undefined };
      const again = await moveBranch(repository, other, target);
      if (again !== undefined) throw new Error(`git could not make the branch ${other.name}: ${again}`);
      report({ type: 'warning', message: `${name} could not be moved, so the loop uses ${other.name}.\n${problem}` });
      await this.#change({ branch: other.name });
    }
    this.#shown = target;
  }

  async #isForeign(tip: string): Promise<boolean> {
    const { drafts, progress } = this.loop.record;
    if (tip === this.#shown || drafts.includes(tip)) return false;
    return !(await this.context.repository.isAncestor(tip, progress.work));
  }

  async #merge(theirs: string): Promise<void> {
    await this.#change({ progress: await mergeIn(this.spec, this.loop.record.progress, theirs) });
  }

  /** The commit of unfinished work does not become the loop's head, so that later work can replace it. */
  async #withUnfinishedWork(progress: Progress): Promise<LoopRecord> {
    const { record } = this.loop;
    const work = record.drafts.includes(progress.work)
      ? undefined
      : (await commitUnfinished(this.spec, progress))?.head;
    if (work === undefined) return { ...record, progress };
    return { ...record, drafts: [...record.drafts, work], progress: { ...progress, work } };
  }

  #change(change: Partial<LoopRecord>): Promise<void> {
    return this.#write({ ...this.loop, record: { ...this.loop.record, ...change } });
  }

  async #write(loop: LocalLoop): Promise<void> {
    this.context.lock.assertHeld();
    const { git, secrets } = this.spec;
    this.loop = await writeLoop(git, { ...loop, record: secrets.redactRecord(loop.record) });
  }
}
