import { isDeepStrictEqual } from 'node:util';
import { mergeIn } from '../../engine/commits.ts';
import { combine } from '../../git/combine.ts';
import { commitTree } from '../../git/objects.ts';
import type { Layer } from '../../story/stack.ts';
import { formatList } from '../../text/strings.ts';
import { withProgress, withRecord } from '../change-state.ts';
import type { WorkerContext } from '../context.ts';
import type { StoryState } from '../lease.ts';

const PATHS_NAMED = 10;

/** What a story is to be built on cannot be merged together. */
export class StackConflict extends Error {}

/** Puts a story with no work of its own on what it is to be built on. Throws a StackConflict. */
export async function startOnStack(worker: WorkerContext, state: StoryState): Promise<StoryState> {
  const { layers = [] } = worker;
  const start = await startOn(worker, state.record.progress.base, layers);
  return withRecord(withProgress(state, { base: start, head: start, work: start }), {
    stack: stackOf(layers),
    planStart: undefined,
    dropped: undefined,
  });
}

/**
 * Merges the work with its new start, with the old start as the merge base. That is the same whether a blocker has changed
 * or has been merged, by whatever method. Nothing happens while a blocker is still changing. Throws a StackConflict.
 */
export async function followStack(worker: WorkerContext, state: StoryState, baseTip: string): Promise<StoryState> {
  const { layers, spec } = worker;
  const { progress, stack } = state.record;
  if (!layers) return state;
  const start = await startOn(worker, baseTip, layers);
  const [old, fresh] = [await spec.git.treeOf(progress.base), await spec.git.treeOf(start)];
  if (old === fresh && isDeepStrictEqual(stack, stackOf(layers))) return state;
  const merged = await mergeIn(spec, progress, start, progress.base);
  const gone = (stack ?? []).filter(
    ({ story }, i) => worker.facts.layers?.[i]?.kind !== 'merged' && !layers.some((layer) => layer.story === story),
  );
  const dropped = [...(state.record.dropped ?? []), ...gone.map(({ pull, head }) => ({ pull, head }))].filter(
    ({ pull }) => !layers.some((layer) => layer.pull === pull),
  );
  return withRecord(withProgress(state, { ...merged, base: start }), {
    stack: stackOf(layers),
    dropped: dropped.length > 0 ? dropped : undefined,
  });
}

async function startOn({ remote, spec }: WorkerContext, base: string, layers: readonly Layer[]): Promise<string> {
  await remote.fetch([base, ...layers.flatMap(({ start, head }) => [start, head])]);
  if (layers.length === 0) return base;
  const { git, author } = spec;
  const combined = await combine(git, base, layers, author);
  if ('conflicts' in combined)
    throw new StackConflict(
      `#${combined.range.pull} conflicts with the base branch or with another blocker, in ${formatList(combined.conflicts, PATHS_NAMED)}.`,
    );
  const tops = layers.filter(({ link }) => link);
  const [only] = tops;
  const isLine =
    only && tops.length === 1 && layers[0]?.start === base && combined.tree === (await git.treeOf(only.head));
  if (isLine) return only.head;
  const message = `Merge ${tops.map(({ branch }) => branch).join(', ')} into the base`;
  return commitTree(git, { tree: combined.tree, parents: [base, ...tops.map(({ head }) => head)], message, author });
}

function stackOf(layers: Layer[]): Layer[] | undefined {
  return layers.length > 0 ? layers : undefined;
}
