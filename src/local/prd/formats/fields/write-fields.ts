import type { Verdict } from '../reading.ts';
import { DONE_STATUSES, plainWord } from '../words.ts';
import { FLAGS, type Role } from './names.ts';
import type { StoryNode } from './story-node.ts';
import type { Field } from './tree.ts';

/** A file's stories, from which its names and words are copied. */
export interface Dialect {
  /** The plain name of the field that lists the stories; undefined for a bare list. */
  list: string | undefined;
  nodes: readonly StoryNode[];
}

/** A field's name, and its value as JSON. */
type Setting = [string, string];

/** The fields that record a story's verdict, in the file's own names and words. */
export function fieldsFor(dialect: Dialect, story: StoryNode, verdict: Verdict): Map<string, string> {
  return new Map(verdict.passed ? passing(dialect, story, verdict.at) : failing(dialect, story, verdict));
}

function failing(dialect: Dialect, story: StoryNode, { attempts, error }: Verdict & { passed: false }): Setting[] {
  const counter = example(dialect, story, 'attempts');
  return [
    [counter?.name ?? 'attempts', like(counter, String(attempts))],
    [example(dialect, story, 'lastError')?.name ?? 'lastError', JSON.stringify(error)],
  ];
}

function passing(dialect: Dialect, story: StoryNode, at: string): Setting[] {
  const settings = marks(dialect, story);
  const error = story.field('lastError');
  if (error && story.text('lastError') !== '') {
    const blank = dialect.nodes.some((other) => other.field('lastError')?.value.value === '');
    settings.push([error.name, blank ? '""' : 'null']);
  }
  const isDeepLoop = story.field('title')?.name === 'story' && story.field('id') !== undefined;
  const date =
    example(dialect, story, 'completedAt')?.name ?? (isDeepLoop && !dialect.list ? 'completedAt' : undefined);
  if (date !== undefined) settings.push([date, JSON.stringify(at)]);
  return settings;
}

/** A story that has no field to say it is done gets the one that the others have, or else its dialect's. */
function marks({ list, nodes }: Dialect, story: StoryNode): Setting[] {
  const model = [story, ...nodes].find(({ hasStatus }) => hasStatus);
  if (!model) return [usualMark(list)];
  const [flag, status] = [model.field('flag'), model.field('status')];
  const settings: Setting[] = [];
  if (flag) {
    const written = model.text('flag');
    const word = FLAGS.get(plainWord(written)) ?? (plainWord(written) || 'true');
    settings.push([flag.name, like(flag, inCaseOf(written, word))]);
  }
  if (status) {
    const used = [story, ...nodes].map((node) => node.text('status'));
    const word = used.find((text) => DONE_STATUSES.includes(plainWord(text)));
    settings.push([status.name, JSON.stringify(word ?? inCaseOf(model.text('status'), 'done'))]);
  }
  return settings;
}

function usualMark(list: string | undefined): Setting {
  if (list === 'stories') return ['status', '"done"'];
  return [list === 'tasks' ? 'completed' : 'passes', 'true'];
}

/** The story's own field with this role, or else another story's. */
function example({ nodes }: Dialect, story: StoryNode, role: Role): Field | undefined {
  return [story, ...nodes].find((node) => node.field(role))?.field(role);
}

/** In quotes where the file has such values in quotes. */
function like(field: Field | undefined, value: string): string {
  return field?.value.type === 'string' ? JSON.stringify(value) : value;
}

function inCaseOf(sample: string, word: string): string {
  if (!/^[A-Z]/.test(sample)) return word;
  return sample === sample.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}
