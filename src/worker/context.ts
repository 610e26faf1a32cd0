import type { JobSpec } from '../engine/job.ts';
import type { Remote } from '../git/remote.ts';
import type { RepoContext } from '../reconcile/context.ts';
import type { StoryFacts } from '../story/status.ts';
import type { Checkout } from '../workspace/copy/checkout.ts';
import type { Admission } from './admission.ts';
import type { IssueWatcher } from './issue-watcher.ts';
import type { Lease, StoryState } from './lease.ts';
import type { Runner } from './runner.ts';

/** Why a worker's signal aborted. */
export type Interruption = 'deadline' | 'cancelled' | 'stopped' | 'lost';

/** All that a worker has in hand for one story. */
export interface WorkerContext {
  context: RepoContext;
  runner: Runner;
  /** As they were when the worker began. The watcher has the latest. */
  facts: StoryFacts;
  layers: Admission['layers'];
  watcher: IssueWatcher;
  spec: JobSpec;
  remote: Remote;
  lease: Lease;
  checkout: Checkout | undefined;
  scratch: string;
  interruption(): Interruption | undefined;
}

export interface WorkResult {
  facts: StoryFacts | undefined;
  /** What this worker pushed last; undefined when the story was not its to work on. */
  written: StoryState | undefined;
  /** What went wrong, if anything did. The story has been reconciled all the same. */
  error: unknown;
  /** It recorded nothing and gave its slot back, so a sweep should follow all the same. */
  releasedSlot: boolean;
}
