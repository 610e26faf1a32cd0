import { slugOf } from '../../../story/refs.ts';
import type { PrdStory } from '../model.ts';
import { type Group, type Layout, type Located, locate } from './fields/locate.ts';
import { LIST_FIELDS } from './fields/names.ts';
import { stagesByGroup } from './fields/parallel-groups.ts';
import { commandsInRules, describeRules } from './fields/rules.ts';
import { StoryNode } from './fields/story-node.ts';
import type { Tree } from './fields/tree.ts';
import { checkUnreadFields } from './fields/unread-fields.ts';
import { fieldsFor } from './fields/write-fields.ts';
import { Ids, idFromTitle } from './ids.ts';
import type { PrdText } from './prd-text.ts';
import type { Reading } from './reading.ts';
import { isStatus } from './words.ts';

// prd.json in its many dialects, and the same in YAML, as ralphy has it.

interface Entry {
  located: Located;
  node: StoryNode;
  story: PrdStory;
}

/** With `addsAttempts`, a failure is written even to a file that has no field for it yet. Throws a ConfigError. */
export function readStoryList(
  tree: Tree,
  { addsAttempts, layout = locate(tree) }: { addsAttempts: boolean; layout?: Layout },
): Reading & { nodes: ReadonlyMap<string, StoryNode> } {
  const { file } = tree;
  const inherit = inheritance(file);
  const entries = layout.stories.map((located): Entry => {
    const node = new StoryNode(file, located.value);
    const story = node.read();
    const id = story.id || located.name;
    if (id === '' && story.title === '') file.refuse(node.node, 'This story has no "id" and no "title".');
    return { located, node, story: inherit({ ...story, id, title: story.title || id }, node, located.groups) };
  });
  const nodes = entries.map(({ node }) => node);
  const hasStatus = nodes.some((node) => node.hasStatus);
  for (const node of nodes) checkUnreadFields(node, hasStatus);
  // Stored loops and filed issues know the stories of these layouts by their titles' first words alone.
  const hasShortIds = addsAttempts && (layout.list === undefined || LIST_FIELDS.includes(layout.list));
  identify(file, entries, hasShortIds ? slugOf : idFromTitle);

  const inFile = addsAttempts || nodes.some((node) => node.field('attempts'));
  const stages = stagesByGroup(nodes);
  const stories = entries.map(({ story, located: { phase } }, i): PrdStory => {
    const stage = stages ? (phase ?? 0) * entries.length + (stages[i] ?? 0) : phase;
    return { ...story, stage, attemptsIn: inFile ? 'file' : 'loops' };
  });
  const byId = new Map(entries.map(({ story, node }) => [story.id, node]));
  return {
    about: describeRules(file, layout.rules),
    commands: commandsInRules(file, layout.rules),
    stories,
    nodes: byId,
    edits(id, verdict) {
      const story = byId.get(id);
      if (!story || (!verdict.passed && !inFile)) return [];
      return tree.set(story.node, fieldsFor({ list: layout.list, nodes }, story, verdict));
    },
  };
}

/** Lays what its phases and epics say under what a story says itself. */
function inheritance(file: PrdText): (story: PrdStory, node: StoryNode, groups: readonly Group[]) => PrdStory {
  const read = new Map<Group, ReturnType<typeof readGroup>>();
  return (story, node, groups) => {
    const outer = groups.map((group) => {
      const known = read.get(group) ?? readGroup(file, group);
      read.set(group, known);
      return known;
    });
    return {
      ...story,
      context: outer
        .map(({ context }) => context)
        .filter(Boolean)
        .join('\n\n'),
      done: node.hasStatus ? story.done : outer.some(({ done }) => done),
      setAside: story.setAside ?? outer.findLast(({ setAside }) => setAside)?.setAside,
      priority: story.priority ?? outer.findLast(({ priority }) => priority !== undefined)?.priority,
    };
  };
}

function readGroup(file: PrdText, { name, node, fields }: Group): Partial<PrdStory> {
  const context = [name, describeRules(file, fields)].filter(Boolean).join('\n');
  if (node.type !== 'object') return { context };
  const group = new StoryNode(file, node);
  const [status, needs] = [group.field('status'), group.field('dependsOn')];
  if (needs && group.text('dependsOn') !== '')
    file.notice(needs.value, `"${needs.name}" has no effect on a group of stories. Phases run in the file’s order.`);
  const isKnown = isStatus(group.text('status'));
  if (status && !isKnown)
    file.notice(
      status.value,
      `The status "${group.text('status').slice(0, 60)}" of a group of stories is not understood, and has no effect.`,
    );
  return { context, priority: group.priority(), ...(isKnown && group.state()) };
}

/** Gives every story an id of its own, and spells its dependencies as those ids are spelt. */
function identify(file: PrdText, entries: readonly Entry[], idOf: (title: string) => string): void {
  const numbers = new Map(
    [...new Set(entries.map(({ located }) => located.groups.at(-1)))].map((group, i) => [group, i + 1]),
  );
  const given = entries.filter(({ story }) => story.id !== '');
  // Phases may each number their tasks from 1.
  const restarts = numbers.size > 1 && new Set(given.map(({ story }) => story.id)).size < given.length;
  const within = ({ located }: Entry, id: string): string =>
    restarts ? `${numbers.get(located.groups.at(-1))}.${id}` : id;
  const ids = new Ids();
  for (const entry of given) {
    const { story, node } = entry;
    if (!ids.take(within(entry, story.id))) file.refuseRepeatedId(node.node, story.id);
    story.id = within(entry, story.id);
  }
  for (const { story, node } of entries) {
    const wording = node.text('title') || node.text('description');
    story.id ||= ids.takeLike(idOf(wording), JSON.stringify([wording, story.description, story.criteria]));
  }
  const byTitle = new Map(entries.map(({ story }) => [story.title, story.id]));
  for (const entry of entries) {
    const meant = (id: string): string => ids.find(within(entry, id)) ?? ids.find(id) ?? byTitle.get(id) ?? id;
    entry.story.dependsOn = [...new Set(entry.story.dependsOn.map(meant))];
  }
}
