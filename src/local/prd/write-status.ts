import { reencode } from '../../text/encoding.ts';
import { DONE_STATUSES, FLAGS, type Role } from './field-names.ts';
import { type Field, plainWord } from './json-document.ts';
import type { PrdDocument } from './parse.ts';
import type { StoryNode } from './parse-story.ts';

export type Verdict = { passed: true; at: string } | { passed: false; attempts: number; error: string };

/** The PRD's bytes with a story's verdict written in, in the file's own names, words, layout and encoding. */
export function withVerdict(prd: PrdDocument, id: string, verdict: Verdict): Buffer {
  const story = prd.nodes.get(id);
  if (!story) throw new Error(`The PRD has no story "${id}".`);
  const values = verdict.passed ? passing(prd, story, verdict.at) : failing(prd, story, verdict);
  return reencode(prd.json.source.bytes, prd.json.withFields(story.node, new Map(values)));
}

/** A field's name, and its value as JSON. */
type Setting = [string, string];

function failing(prd: PrdDocument, story: StoryNode, { attempts, error }: Verdict & { passed: false }): Setting[] {
  const counter = example(prd, story, 'attempts');
  return [
    [counter?.name ?? 'attempts', like(counter, String(attempts))],
    [example(prd, story, 'lastError')?.name ?? 'lastError', JSON.stringify(error)],
  ];
}

function passing(prd: PrdDocument, story: StoryNode, at: string): Setting[] {
  const settings = marks(prd, story);
  const error = story.field('lastError');
  if (error && story.text('lastError') !== '') {
    const blank = [...prd.nodes.values()].some((other) => other.field('lastError')?.value.value === '');
    settings.push([error.name, blank ? '""' : 'null']);
  }
  const date = example(prd, story, 'completedAt')?.name ?? (prd.list === undefined ? 'completedAt' : undefined);
  if (date !== undefined) settings.push([date, JSON.stringify(at)]);
  return settings;
}

/** A story that has no field to say it is done gets the one that the others have, or else its dialect's. */
function marks(prd: PrdDocument, story: StoryNode): Setting[] {
  const says = (node: StoryNode): boolean => node.field('flag') !== undefined || node.field('status') !== undefined;
  const model = [story, ...prd.nodes.values()].find(says);
  if (!model)
    return [prd.list === 'stories' ? ['status', '"done"'] : [prd.list === 'tasks' ? 'completed' : 'passes', 'true']];
  const [flag, status] = [model.field('flag'), model.field('status')];
  const settings: Setting[] = [];
  if (flag) {
    const written = model.text('flag');
    const word = FLAGS.get(plainWord(written)) ?? (plainWord(written) || 'true');
    settings.push([flag.name, like(flag, inCaseOf(written, word))]);
  }
  if (status) {
    const used = [story, ...prd.nodes.values()].map((node) => node.text('status'));
    const word = used.find((text) => DONE_STATUSES.includes(plainWord(text)));
    settings.push([status.name, JSON.stringify(word ?? inCaseOf(model.text('status'), 'done'))]);
  }
  return settings;
}

/** The story's own field with this role, or else another story's. */
function example(prd: PrdDocument, story: StoryNode, role: Role): Field | undefined {
  return [story, ...prd.nodes.values()].find((node) => node.field(role))?.field(role);
}

/** In quotes where the file has such values in quotes. */
function like(field: Field | undefined, value: string): string {
  return field?.value.type === 'string' ? JSON.stringify(value) : value;
}

function inCaseOf(sample: string, word: string): string {
  if (!/^[A-Z]/.test(sample)) return word;
  return sample === sample.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}
