import type { Node } from 'jsonc-parser';
import { didYouMean } from '../../../config/problem.ts';
import { formatList } from '../../../text/strings.ts';
import type { PrdStory } from '../model.ts';
import { detailOf, StoryNode } from './fields/story-node.ts';
import { entriesOf, type Field, fieldOf, membersOf, type Tree, textOf } from './fields/tree.ts';
import { fieldsFor } from './fields/write-fields.ts';
import type { Reading } from './reading.ts';
import { readStoryList } from './story-list.ts';
import { DONE_STATUSES, isStatus, OPEN_STATUSES, plainWord } from './words.ts';

// Task Master's tasks.json. A task is a story, and its subtasks are done with it, as `task-master set-status` has it.

const TAGS_NAMED = 10;
/** Read here, or else Task Master's own records. */
const NOT_DETAILS = [
  'subtasks',
  'teststrategy',
  'parentid',
  'parenttaskid',
  'updatedat',
  'createdat',
  'complexity',
  'recommendedsubtasks',
  'expansionprompt',
];

export function isTaskMaster({ file, root }: Tree): boolean {
  const untagged = fieldOf(root, 'tasks');
  const isTask = ({ value }: Field): boolean => {
    const has = (name: string): boolean => fieldOf(value, name) !== undefined;
    return has('status') && !has('passes') && (has('teststrategy') || (has('subtasks') && has('dependencies')));
  };
  if (untagged) return membersOf(untagged.value).some(isTask);
  return tagsOf(root).some(
    ({ name, value }) => name === 'master' || fieldOf(value, 'metadata') || file.path.includes('.taskmaster'),
  );
}

/** Reads one tag: the one named, else `master`, else the only one. Throws a ConfigError. */
export function readTaskMaster(tree: Tree, tag: string | undefined): Reading {
  const { file, root } = tree;
  const { name, value: holder } = fieldOf(root, 'tasks') ? { name: '', value: root } : chooseTag(tree, tag);
  const tasks = membersOf(fieldOf(holder, 'tasks')?.value ?? holder);
  const tags = formatList(tagsOf(root), TAGS_NAMED, (one) => one.name);
  file.checkCount(tasks.length, holder, name && `The tag "${name}" is empty. Name one of ${tags} with --tag.`);
  const layout = {
    list: 'tasks',
    stories: tasks.map((task) => ({ ...task, groups: [], phase: undefined })),
    rules: entriesOf(holder).filter((field) => plainWord(field.name) !== 'tasks'),
  };
  const { nodes, ...reading } = readStoryList(tree, { addsAttempts: false, layout });
  // A dependency on the subtask 3.2 is one on the task 3.
  const taskOf = (id: string): string => {
    const parent = id.replace(/\.\d+$/, '');
    return !nodes.has(id) && nodes.has(parent) ? parent : id;
  };
  return {
    ...reading,
    tag: name || undefined,
    stories: reading.stories.map((story) => {
      const task = nodes.get(story.id);
      const isOwnSubtask = (id: string): boolean => id !== story.id && taskOf(id) === story.id;
      const dependsOn = story.dependsOn.filter((id) => !isOwnSubtask(id)).map(taskOf);
      return { ...story, ...(task && wordingOf(task, story)), dependsOn: [...new Set(dependsOn)] };
    }),
    edits(id, verdict) {
      const task = nodes.get(id);
      const open =
        task && verdict.passed ? subtasksOf(task).filter((subtask) => hasStatusIn(subtask, OPEN_STATUSES)) : [];
      const dialect = { list: 'tasks', nodes: [...nodes.values()] };
      const ofSubtasks = open.flatMap((subtask) => tree.set(subtask.node, fieldsFor(dialect, subtask, verdict)));
      return [...(reading.edits?.(id, verdict) ?? []), ...ofSubtasks];
    },
  };
}

function tagsOf(root: Node): Field[] {
  return entriesOf(root).filter(({ value }) => fieldOf(value, 'tasks')?.value.type === 'array');
}

function chooseTag({ file, root }: Tree, named: string | undefined): Field {
  const tags = tagsOf(root);
  const names = tags.map(({ name }) => name);
  const wanted = named ?? (tags.length === 1 ? names[0] : undefined) ?? 'master';
  const chosen = tags.find(({ name }) => name === wanted);
  if (!chosen)
    return file.refuse(
      root,
      `There is no tag "${wanted}". Name one of ${formatList(names, TAGS_NAMED)} with --tag.${didYouMean(wanted, names)}`,
    );
  const others = names.filter((name) => name !== wanted);
  if (others.length > 0)
    file.notice(
      chosen.value,
      `Only the tag "${wanted}" is read. --tag names another: ${formatList(others, TAGS_NAMED)}.`,
    );
  return chosen;
}

/** Finishing a subtask changes only the context, and so not the story's digest. */
function wordingOf(task: StoryNode, story: PrdStory): Pick<PrdStory, 'criteria' | 'details' | 'digested' | 'context'> {
  const { file } = task;
  const all = subtasksOf(task);
  for (const subtask of all.filter((one) => !story.done && !isStatus(one.text('status'))))
    file.notice(
      subtask.node,
      `The status "${subtask.text('status').slice(0, 60)}" is not understood, so this subtask is left alone.`,
    );
  const subtasks = all.filter((subtask) => hasStatusIn(subtask, [...OPEN_STATUSES, ...DONE_STATUSES]));
  const titleOf = (subtask: StoryNode): string =>
    subtask.text('title') || subtask.text('description') || subtask.text('id');
  const detailsOf = (node: StoryNode, skipped: readonly string[]): string[] =>
    node.others.filter(({ name }) => !skipped.includes(plainWord(name))).flatMap((field) => detailOf(file, field));
  const described = subtasks.map((subtask) => {
    const details = detailsOf(
      subtask,
      NOT_DETAILS.filter((name) => name !== 'teststrategy'),
    );
    return [`\nSubtask ${subtask.text('id')}: ${titleOf(subtask)}`, subtask.text('description'), ...details]
      .filter(Boolean)
      .join('\n');
  });
  const listed = membersOf(fieldOf(task.node, 'subtasks')?.value ?? task.node).flatMap(({ name, value }) =>
    name === '' && value.type === 'string' ? textOf(file, value) : [],
  );
  const strategy = textOf(file, fieldOf(task.node, 'teststrategy')?.value);
  const criteria = [...story.criteria, ...listed, ...subtasks.map(titleOf), strategy.replace(/\s*\n\s*/g, ' ')];
  const done = subtasks.filter((subtask) => hasStatusIn(subtask, DONE_STATUSES)).map(titleOf);
  return {
    criteria: [...new Set(criteria)].filter(Boolean),
    details: [...detailsOf(task, NOT_DETAILS), ...described],
    digested: undefined,
    context: done.length > 0 ? `Already done: ${done.join('; ')}` : '',
  };
}

/** At any depth, each before its own. */
function subtasksOf({ file, node }: StoryNode): StoryNode[] {
  const list = fieldOf(node, 'subtasks')?.value;
  const objects = (list ? membersOf(list) : []).filter(({ value }) => entriesOf(value).length > 0);
  return objects.map(({ value }) => new StoryNode(file, value)).flatMap((subtask) => [subtask, ...subtasksOf(subtask)]);
}

function hasStatusIn(subtask: StoryNode, statuses: readonly string[]): boolean {
  return statuses.includes(plainWord(subtask.text('status')));
}
