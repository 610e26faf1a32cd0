import type { Label } from './labels.ts';
import type { Task } from './tasks.ts';

// What is particular to spec-kit's tasks.md.

const TASK_ID = /^T\d{3}/;
const REVIEW_TITLE = /\b(?:checklist|criteria|validation|verification|definition of done)\b/i;

export type Entry = Task & Label;

export function isSpecKit(entries: readonly Entry[]): boolean {
  return entries.some(({ isParallel }) => isParallel) || entries.filter(isNumbered).length * 2 > entries.length;
}

/** Beside numbered tasks, a section such as "Validation Checklist" has boxes for reviewing the plan or the finished work. */
export function reviewItemsOf(entries: readonly Entry[]): Entry[] {
  const withTasks = new Set(entries.filter(isNumbered).flatMap(({ path }) => path));
  if (withTasks.size === 0) return [];
  return entries.filter(
    ({ id, path }) =>
      id === undefined && path.some((section) => !withTasks.has(section) && REVIEW_TITLE.test(section.title)),
  );
}

function isNumbered({ id }: Entry): boolean {
  return TASK_ID.test(id ?? '');
}
