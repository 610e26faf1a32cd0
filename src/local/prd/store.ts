import { readFile } from 'node:fs/promises';
import { changesBetween } from '../../git/objects.ts';
import { readHistory } from '../../loop/history.ts';
import { decodeText, encodeLike } from '../../text/encoding.ts';
import { writeAtomically } from '../../workspace/copy/atomic-write.ts';
import type { LockedContext } from '../context.ts';
import type { AssignedStory, LoopRecord } from '../record.ts';
import { type LocalLoop, writeLoop } from '../refs.ts';
import { withStoredAttempts } from './attempts.ts';
import { blobsWritten, type Committable, committable, type Rewrite } from './commit-files.ts';
import { loadPrd, type PrdFiles } from './find.ts';
import type { Verdict } from './formats/reading.ts';
import { digestOf } from './model.ts';
import type { PrdDocument } from './parse.ts';
import { appendix, learningsIn, oneLine } from './progress-log.ts';
import { withVerdict } from './write-status.ts';

export type StoryLoop = LocalLoop & { record: { story: AssignedStory } };

/** The PRD, its progress log and its stories' loops. Every write can be repeated after a crash, to the same effect. */
export class PrdStore {
  /** The most recently active first. */
  #records: LoopRecord[];

  constructor(
    private readonly context: LockedContext,
    readonly files: PrdFiles,
    /** The branch that the stories are for. */
    readonly onto: string,
    records: readonly LoopRecord[],
  ) {
    this.#records = records.filter(({ story }) => story?.prd === files.prd.name);
  }

  /** The loops for this branch whose ending the PRD has not been told. */
  get unsettled(): LoopRecord[] {
    return this.#records.filter(({ story }) => story?.onto === this.onto && !story.settled);
  }

  /** The PRD as it is now, with the attempts that only the loops tell of. Throws a ConfigError. */
  async load(): Promise<PrdDocument> {
    return withStoredAttempts(await loadPrd(this.files.prd), this.files.prd, this.#records);
  }

  remember(record: LoopRecord): void {
    this.#records = [record, ...this.#records.filter(({ id }) => id !== record.id)];
  }

  async saveLoop(loop: StoryLoop, change: Partial<AssignedStory> = {}): Promise<StoryLoop> {
    const story = { ...loop.record.story, ...change };
    this.context.lock.assertHeld();
    const { record } = await writeLoop(this.context.repository.git, { ...loop, record: { ...loop.record, story } });
    this.remember(record);
    return { ...loop, record: { ...record, story } };
  }

  async readLog(): Promise<{ bytes: Buffer | undefined; text: string }> {
    const bytes = await readFile(this.files.log.path).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? undefined : Promise.reject(error),
    );
    return { bytes, text: bytes ? decodeText(bytes) : '' };
  }

  /**
   * Writes a verdict to the PRD and the log, and returns those of the two that may be committed. `marked` is false when
   * the story was changed or removed meanwhile, so that the verdict is not about it.
   */
  async writeVerdict(
    start: StoryLoop,
    verdict: Verdict,
  ): Promise<{ loop: StoryLoop; marked: boolean; files: Committable[] }> {
    const { repository } = this.context;
    const { task, story } = start.record;
    const log = await this.#logWith(start, verdict);
    const document = await loadPrd(this.files.prd);
    const marked = document.stories.some((now) => now.id === task.id && digestOf(now) === story.digest);
    const before = Buffer.from(document.source.bytes);
    const prd = { ...this.files.prd, before, after: marked ? withVerdict(document, task.id, verdict) : before };

    const ours = blobsWritten(this.#records);
    const prdEntry = await committable(repository, prd, { ours, mayAdd: false });
    const logEntry = await committable(repository, log, { ours, mayAdd: prdEntry !== undefined });
    const files = [prdEntry, logEntry].filter((file) => file !== undefined);
    const loop = await this.saveLoop(start, {
      wrote: [...new Set([...story.wrote, ...files.map(({ object }) => object)])],
    });
    // A person may have saved the PRD while git was being asked.
    if (!(await readFile(prd.path)).equals(before)) return this.writeVerdict(loop, verdict);
    if (!prd.after.equals(before)) await writeAtomically(prd.path, prd.after);
    await writeAtomically(log.path, log.after);
    return { loop, marked, files };
  }

  async #logWith({ record, notes, history }: StoryLoop, verdict: Verdict): Promise<Rewrite> {
    const { base, work, loop } = record.progress;
    const changes = await changesBetween(this.context.repository.git, base, work);
    const payloads = readHistory(history).entries.map(({ payload }) => payload);
    const { bytes, text } = await this.readLog();
    const added = appendix(text, {
      at: new Date().toISOString().replace(/\.\d+/, ''),
      story: record.task.id,
      loop: record.id,
      passed: verdict.passed,
      summary: verdict.passed ? oneLine(loop.ending?.reason ?? '', 500) || record.task.title : verdict.error,
      files: changes.map(({ path }) => path),
      learnings: [...new Set([...Object.values(notes), ...payloads].flatMap(learningsIn))],
    });
    const old = bytes ?? Buffer.alloc(0);
    return { ...this.files.log, before: bytes, after: Buffer.concat([old, encodeLike(old, added)]) };
  }
}
