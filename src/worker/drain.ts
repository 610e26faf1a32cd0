import type { RepoContext } from '../reconcile/context.ts';
import { type RouteResult, route } from '../route/route.ts';
import type { StoryFacts } from '../story/status.ts';
import type { WorkResult } from './context.ts';
import type { Runner } from './runner.ts';
import { workStory } from './worker.ts';

export interface Drain {
  /** A fresh look at the repository, since each merge moves the base. */
  open(): Promise<RepoContext>;
  runnerFor(story: number, context: RepoContext): Runner;
  interrupted: AbortSignal;
  onRouted(routed: RouteResult): void;
  onStarted(facts: StoryFacts): void;
  onWorked(story: number, worked: WorkResult): void;
}

/** Sweeps, works on what the sweep hands out, and sweeps again as each story ends, until nothing more can start. */
export async function drain(drain: Drain): Promise<void> {
  const running = new Map<number, Promise<void>>();
  const work = async (story: number): Promise<WorkResult> => {
    const context = await drain.open();
    return workStory(context, story, drain.runnerFor(story, context));
  };
  try {
    while (!drain.interrupted.aborted) {
      const routed = await route(await drain.open(), undefined);
      drain.onRouted(routed);
      for (const story of routed.workers.filter((number) => !running.has(number))) {
        const facts = routed.stories.find(({ issue }) => issue.number === story);
        if (facts) drain.onStarted(facts);
        const worked = work(story).catch(
          (error: unknown): WorkResult => ({ facts, written: undefined, error, releasedSlot: false }),
        );
        running.set(
          story,
          worked.then((result) => {
            running.delete(story);
            drain.onWorked(story, result);
          }),
        );
      }
      if (running.size === 0) return;
      await Promise.race(running.values());
    }
  } finally {
    await Promise.all(running.values());
  }
}
