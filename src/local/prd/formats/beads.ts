import * as z from 'zod';
import { errorMessage, firstLine, formatList } from '../../../text/strings.ts';
import { type PrdStory, TITLE_CHARACTERS } from '../model.ts';
import { MAX_DEPTH, type Place, type PrdText, plainText, TOO_DEEP, withoutBullet } from './prd-text.ts';
import type { Reading } from './reading.ts';
import { DONE_STATUSES, isStatus, OPEN_STATUSES, plainWord, priorityNamed } from './words.ts';

// beads' issues.jsonl. It is an export of beads' database, so Ralph only reads it.

const BLOCKING = ['', 'blocks', 'conditional-blocks', 'waits-for'];

const text = z
  .string()
  .nullish()
  .transform((value) => plainText(value ?? ''));
const beadSchema = z.object({
  id: z.string().regex(/^[^\p{Cc}]{1,100}$/u, 'expected one line of at most 100 characters'),
  title: text,
  description: text,
  design: text,
  acceptance_criteria: text,
  notes: text,
  status: text,
  priority: z.union([z.number(), z.string()]).nullish(),
  issue_type: text,
  labels: z.array(z.string()).nullish(),
  comments: z.array(z.object({ text })).nullish(),
  dependencies: z.array(z.object({ depends_on_id: z.string(), type: text })).nullish(),
});
type Bead = z.infer<typeof beadSchema> & Place;

/** Lines that are no work: other kinds of record, templates and scratch issues. */
const otherSchema = z.union([
  z.object({ _type: z.string().refine((type) => type !== 'issue') }),
  z.object({ is_template: z.literal(true) }),
  z.object({ ephemeral: z.literal(true) }),
]);

/** An epic with children is no story: they are told of it, wait for what it waits for, and stand in for it. Throws a ConfigError. */
export function readBeads(file: PrdText): Reading {
  const beads = parseLines(file);
  const linked = (bead: Bead, types: readonly string[]): Bead[] =>
    (bead.dependencies ?? []).flatMap(({ depends_on_id: id, type }) => {
      if (!types.includes(type)) return [];
      if (!beads.has(id) && isOpen(bead))
        file.notice(bead, `${bead.id} depends on ${id}, which the file does not have. Nothing waits for it.`);
      return beads.get(id) ?? [];
    });
  const parentsOf = (bead: Bead): Bead[] => linked(bead, ['parent-child']);
  const familyOf = (bead: Bead): Bead[] => {
    const family = reach([bead], parentsOf);
    return family.length > MAX_DEPTH ? file.refuse(bead, TOO_DEEP) : family;
  };
  const children = new Map<Bead, Bead[]>([...beads.values()].map((bead) => [bead, []]));
  for (const bead of beads.values()) for (const parent of parentsOf(bead)) children.get(parent)?.push(bead);
  const partsOf = (bead: Bead): Bead[] => (plainWord(bead.issue_type) === 'epic' ? (children.get(bead) ?? []) : []);
  const isStory = (bead: Bead): boolean => bead.status !== 'tombstone' && partsOf(bead).length === 0;

  const stories = [...beads.values()].filter(isStory).map((bead): PrdStory => {
    const family = familyOf(bead);
    // Epics often wait for their own children, and children for their epic.
    const blockers = family.flatMap((member) =>
      linked(member, BLOCKING).filter((blocker) => !family.includes(blocker) && !familyOf(blocker).includes(member)),
    );
    const needed = reach([...blockers, ...(children.get(bead) ?? [])], (one) => (isOpen(one) ? partsOf(one) : []));
    return {
      ...storyOf(file, bead),
      dependsOn: needed.filter((other) => other !== bead && isStory(other)).map(({ id }) => id),
      context: parentsOf(bead)
        .map(({ title, description }) => `${title}\n\n${description}`.trim())
        .join('\n\n'),
    };
  });
  file.checkCount(stories.length, { offset: 0 });
  const epics = [...beads.values()].filter((bead) => isOpen(bead) && partsOf(bead).length > 0);
  if (epics[0])
    file.notice(
      epics[0],
      `Epics are left out, and their children are the stories: ${formatList(epics, 5, ({ id }) => id)}.`,
    );
  return { about: '', commands: [], stories, edits: undefined };
}

function parseLines(file: PrdText): Map<string, Bead> {
  const lines = [...file.text.matchAll(/\S[^\r\n]*/g)];
  file.checkCount(lines.length, { offset: 0 });
  const beads = new Map<string, Bead>();
  for (const { 0: line, index: offset } of lines) {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch (error) {
      file.refuse({ offset }, `Expected one issue as JSON on each line: ${errorMessage(error)}.`);
    }
    if (otherSchema.safeParse(value).success) continue;
    const { data, error } = beadSchema.safeParse(value);
    if (!data)
      file.refuse(
        { offset },
        `Not an issue of beads: ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`,
      );
    if (beads.has(data.id)) file.refuseRepeatedId({ offset }, data.id);
    beads.set(data.id, { ...data, offset });
  }
  return beads;
}

function storyOf(file: PrdText, bead: Bead): Omit<PrdStory, 'dependsOn'> {
  const { id, description, design, notes, status } = bead;
  const priority = priorityNamed(String(bead.priority));
  if (priority === undefined && bead.priority !== undefined && bead.priority !== null)
    file.refuse(bead, `priority: Expected a number from 0 to 4; found ${String(bead.priority).slice(0, 60)}.`);
  if (!isStatus(status))
    file.notice(bead, `The status "${status.slice(0, 60)}" is not understood, so its issues are left alone.`);
  const done = !isOpen(bead);
  const title = firstLine(bead.title, TITLE_CHARACTERS) || id;
  const comments = bead.comments?.map((comment) => comment.text).join('\n\n');
  const details = Object.entries({ design, notes, comments, type: bead.issue_type, labels: bead.labels?.join(', ') });
  return {
    id,
    title,
    description: [bead.title !== title && bead.title, description].filter(Boolean).join('\n\n'),
    criteria: bead.acceptance_criteria
      .split('\n')
      .map((line) => withoutBullet(line.trim().replace(/^\d+[.)] /, '- ')))
      .filter(Boolean),
    details: details.flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
    priority,
    done,
    setAside: done || OPEN_STATUSES.includes(plainWord(status)) ? undefined : status,
    attempts: 0,
    lastError: '',
  };
}

function isOpen({ status }: Bead): boolean {
  return !DONE_STATUSES.includes(plainWord(status));
}

/** These, and all that `next` leads to from them. */
function reach(start: readonly Bead[], next: (bead: Bead) => Bead[]): Bead[] {
  const found = new Set(start);
  for (const bead of found) for (const other of next(bead)) found.add(other);
  return [...found];
}
