import { changesUndone, filesIgnored, imagesNotKept, notesNotKept } from '../loop/feedback.ts';
import { type Notes, scratchpadPaths, TASKS_FILE } from '../loop/notes/notes.ts';
import { OBSERVED_KEPT, type Observed, withUndone } from '../loop/observed.ts';
import { iterationsDone } from '../loop/progress.ts';
import type { Turn } from '../loop/turn.ts';
import { MAX_IMAGES } from '../workspace/copy/evidence-folder.ts';
import { NOTE_LIMITS, readNotes } from '../workspace/copy/exchange.ts';
import { isCode, newIgnoredFiles } from '../workspace/copy/ignored-files.ts';
import { hasUntrusted } from '../workspace/copy/untrusted-files.ts';
import { enforce, GATE_OUTPUT } from '../workspace/protection/enforce.ts';
import { contentRules } from './commits.ts';
import { takeImages } from './evidence/images.ts';
import type { Job, SavedState } from './job.ts';

export interface Collected {
  tree: string;
  notes: Notes;
  /** What the agent wrote in its own commits. */
  message: string | undefined;
  observed: Observed;
  remarks: string[];
  /** The hat left code where git ignores it, and has not been told of that before. */
  mustRead: boolean;
}

export function notePaths(job: Job): string[] {
  return [...scratchpadPaths(job.settings.rules), TASKS_FILE];
}

/** Takes in what the agent left, less what it was not allowed to change. */
export async function collect(job: Job, saved: SavedState, turn: Turn, before: string): Promise<Collected> {
  const { copy } = job;
  const { hat } = turn;
  const redact = (text: string): string => job.secrets.redact(text);
  const read = await readNotes(copy, saved.notes, notePaths(job));
  const snapshot = await copy.snapshot();
  const { tree, undone, kept } = await enforce(job.git, before, snapshot.tree, {
    readOnly: hat.readOnly,
    only: job.settings.rules.only,
    globs: job.settings.config.trust.protected_paths,
    // A read-only hat may keep notes, even those that the project tracks.
    notes: [...notePaths(job), ...(hat.readOnly ? Object.keys(read.notes) : [])],
    outputs: saved.progress.baseCheck?.outputs,
    lfs: copy.lfs,
    contents: contentRules(job, saved.progress),
  });
  if (tree !== snapshot.tree) await copy.reset(tree, saved.progress.head);

  const { observed } = saved.progress;
  // What a read-only hat or a gate wrote was never part of the work.
  const lost = undone.flatMap(({ why, paths }) =>
    hat.readOnly || why === GATE_OUTPUT ? [] : paths.map((path) => ({ path: redact(path), why })),
  );
  const ignored = await ignoredFiles(job, observed.ignored, { kept, findsNew: !hat.readOnly });
  const newlyIgnored = ignored.filter((path) => !observed.ignored.includes(path));
  const { images, refused } = await takeImages(job);
  const screenshots = [
    ...observed.screenshots.filter(({ name }) => !images.some((image) => image.name === name)),
    ...images.map((image) => ({ ...image, hat: hat.name, iteration: iterationsDone(saved.progress) + 1 })),
  ];
  const mayCommit = !hat.readOnly || hat.committer;
  return {
    tree,
    notes: Object.fromEntries(Object.entries(read.notes).map(([path, text]) => [redact(path), redact(text)])),
    message: mayCommit && snapshot.message !== undefined ? redact(snapshot.message) : undefined,
    observed: { ...withUndone(observed, lost, kept), ignored, screenshots: screenshots.slice(-MAX_IMAGES) },
    remarks: [
      ...undone.map(({ why, paths }) => changesUndone(why, paths.map(redact))),
      ...(read.refused.length > 0 ? [notesNotKept(NOTE_LIMITS, read.refused.map(redact))] : []),
      ...(newlyIgnored.length > 0 ? [filesIgnored(newlyIgnored)] : []),
      ...(refused.length > 0 ? [imagesNotKept(refused)] : []),
    ],
    mustRead: newlyIgnored.some(isCode) && !observed.ignored.some(isCode),
  };
}

/** The `known` ones that are still there and still ignored, and those that this iteration wrote. */
async function ignoredFiles(
  { copy, secrets }: Job,
  known: readonly string[],
  { kept, findsNew }: { kept: readonly string[]; findsNew: boolean },
): Promise<string[]> {
  const standing: string[] = [];
  for (const path of known) if (!kept.includes(path) && (await hasUntrusted(copy.root, path))) standing.push(path);
  const added = findsNew ? (await newIgnoredFiles(copy, kept)).map((path) => secrets.redact(path)) : [];
  return [...new Set([...standing, ...added])].slice(0, OBSERVED_KEPT);
}
