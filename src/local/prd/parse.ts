import type { Node } from 'jsonc-parser';
import type { Source } from '../../config/parse/source.ts';
import { LIST_FIELDS } from './field-names.ts';
import { JsonDocument } from './json-document.ts';
import type { Prd, PrdStory } from './model.ts';
import { StoryNode } from './parse-story.ts';

export const MAX_PRD_BYTES = 4 * 1024 * 1024;
const MAX_STORIES = 5000;
const ABOUT_FIELDS = ['project', 'name', 'title', 'description'];

/** A PRD with what it takes to write back to its file. */
export interface PrdDocument extends Prd {
  json: JsonDocument;
  /** The plain name of the field that lists the stories; undefined for a bare array. */
  list: string | undefined;
  /** By story id. */
  nodes: ReadonlyMap<string, StoryNode>;
}

/** Reads a PRD in any dialect. Throws a ConfigError, also for one with no stories. */
export function readPrd(source: Source): PrdDocument {
  const json = new JsonDocument(source, MAX_PRD_BYTES);
  const { list, value, about } = locate(json);
  const items = value.type === 'array' ? (value.children ?? []) : value.type === 'null' ? [] : [value];
  if (items.length === 0) json.refuse(value, 'The PRD has no stories.');
  if (items.length > MAX_STORIES)
    json.refuse(value, `The PRD has ${items.length} stories, and the limit is ${MAX_STORIES}.`);

  const nodes = new Map<string, StoryNode>();
  const ids = new Map<string, string>();
  const stories = items.map((item): PrdStory => {
    const node = new StoryNode(json, item);
    const story = node.read();
    if (ids.has(story.id.toLowerCase()))
      json.refuse(item, `An earlier story has the id "${story.id}" too. Give each its own.`);
    ids.set(story.id.toLowerCase(), story.id);
    nodes.set(story.id, node);
    return story;
  });
  for (const story of stories)
    story.dependsOn = [...new Set(story.dependsOn.map((id) => ids.get(id.toLowerCase()) ?? id))];
  return { about, stories, json, list, nodes };
}

function locate(json: JsonDocument): { list: string | undefined; value: Node; about: string } {
  const { root } = json;
  if (root.type === 'array') return { list: undefined, value: root, about: '' };
  const fields = json.fields(root);
  const present = LIST_FIELDS.flatMap((list) => {
    const field = fields.get(list);
    return field ? { list, ...field } : [];
  });
  const [first = present[0], second] = present.filter(({ value }) => value.children?.length);
  if (!first) {
    const names = [...fields.values()].slice(0, 10).map(({ name }) => `"${name}"`);
    const found = names.join(', ') || json.raw(root).slice(0, 60);
    return json.refuse(
      root,
      `The PRD has no stories. Expected "userStories", "stories" or a bare list; found ${found}.`,
    );
  }
  if (second && second.list !== 'tasks')
    json.refuse(second.value, `Both "${first.name}" and "${second.name}" list stories. Keep one.`);
  const about = ABOUT_FIELDS.map((name): unknown => fields.get(name)?.value.value).filter(
    (text) => typeof text === 'string',
  );
  return { ...first, about: about.join('\n').trim() };
}
