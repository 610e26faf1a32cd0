import { criteriaOf } from '../../../story/criteria.ts';
import { unstatedPriority } from '../../../story/queue/priority.ts';
import { paragraphs } from '../../../text/markdown/escape.ts';
import { descendants } from '../../../text/markdown/parse.ts';
import { firstLine } from '../../../text/strings.ts';
import { type PrdStory, TITLE_CHARACTERS } from '../model.ts';
import { commandsInCode } from './commands.ts';
import { Ids, idFromTitle } from './ids.ts';
import { neededIn, priorityIn, readLabel } from './markdown/labels.ts';
import { type Box, outlineOf, type Section } from './markdown/outline.ts';
import { type Entry, isSpecKit, reviewItemsOf } from './markdown/spec-kit.ts';
import { splitTasks, type Task } from './markdown/tasks.ts';
import { type PrdText, plainText } from './prd-text.ts';
import type { Reading } from './reading.ts';
import { PHASE_WORDS, plainWord, SET_ASIDE_STATUSES } from './words.ts';

// Markdown checklists: fix_plan.md, PRD.md, IMPLEMENTATION_PLAN.md and spec-kit's tasks.md.

const TICKS = ['x', 'X', '✓', '✔', '✔️', '✅'];
const PHASE = new RegExp(
  String.raw`^[^\p{L}]*(?:(?:${PHASE_WORDS}|step)\s+(?:\d|[A-Z]\b|[IVX]+\b)|M\d+\b|final phase)`,
  'iu',
);
const BOX_LINE = /^([ \t]*(?:[-*+]|\d+[.)]) +)\[(?:\s*|\s*(?:[xX✓✔✅]|✔️)\s*)\] */gmu;

/** Throws a ConfigError. */
export function readChecklist(file: PrdText): Reading {
  const { tasks, about, prose } = splitTasks(outlineOf(file));
  file.checkCount(tasks.length, { offset: 0 }, 'Expected a checklist, with items such as "- [ ] Add a basket".');
  const labelled = tasks.map((task): Entry => ({ ...task, ...readLabel(plainText(task.label)) }));
  const review = new Set(reviewItemsOf(labelled));
  const entries = labelled.filter((entry) => !review.has(entry));
  const ids = identify(entries);
  const stages = stagesOf(entries);
  // A section with no priority keeps its place among those that have one.
  const ranks = entries.map(({ path }) => headingPriority(file, path));
  let rank = ranks.find((one) => one !== undefined) ?? unstatedPriority(undefined);
  const stories = entries.map((entry, i): PrdStory => {
    const story = storyOf(file, entry);
    rank = ranks[i] ?? rank;
    return { ...story, id: ids[i] ?? '', dependsOn: dependenciesOf(entry, ids[i], ids), stage: stages[i], rank };
  });
  const code = prose
    .flatMap(({ node }) => descendants(node))
    .flatMap((node) => (node.type === 'code' || node.type === 'inlineCode' ? node.value.split(/\r?\n/) : []));
  const all = entries.flatMap(boxesOf);
  const tick = all.some(({ mark }) => mark === 'X') && !all.some(({ mark }) => mark === 'x') ? 'X' : 'x';
  return {
    about: plainText(paragraphs(about, describeReview(file, [...review]))),
    commands: commandsInCode(code),
    stories,
    edits(id, verdict) {
      const entry = entries[ids.indexOf(id)];
      const open = entry && verdict.passed ? boxesOf(entry).filter(isOpen) : [];
      return open.map(({ offset, mark }) => ({ offset, length: mark.length, content: tick }));
    },
  };
}

/** The boxes that are no tasks, for the agent. */
function describeReview(file: PrdText, items: readonly Entry[]): string {
  if (items.length === 0) return '';
  const open = items.flatMap(boxesOf).find(isOpen);
  if (open)
    file.notice(open, 'This checklist has no task ids, so it is shown to the agent and is not worked on or ticked.');
  return ['The plan’s own checklist, which is not for one story:', ...items.map(({ label }) => `- ${label}`)].join(
    '\n',
  );
}

/** Ticking a box changes only `done` and the context, and so not the story's digest. */
function storyOf(file: PrdText, entry: Entry): Omit<PrdStory, 'id' | 'dependsOn'> {
  const { box, inner, path } = entry;
  const unknown = boxesOf(entry).filter((one) => !isOpen(one) && !isTicked(one));
  for (const one of unknown)
    file.notice(
      one,
      `The box [${one.mark}] is not understood, so items that have it are left alone. Make it [ ] or [x].`,
    );
  const done = box ? isTicked(box) : inner.every(isTicked);
  const open = inner.find(isOpen);
  if (done && open)
    file.notice(
      open,
      'This box is under one that is ticked, so it counts as done. Untick that one to have it worked on.',
    );
  const unknownBox = box ? unknown.find((one) => one === box) : unknown.find(() => !open);
  const setAsideSection = path.findLast(({ title }) =>
    SET_ASIDE_STATUSES.includes(plainWord(title.replace(/\(.*|[^\p{L}]/gu, ''))),
  );

  const title = firstLine(entry.title, TITLE_CHARACTERS);
  const body = plainText(entry.body);
  const onlyCriteria = body.split('\n').every((line) => line.trim() === '' || line.search(BOX_LINE) === 0);
  const parts = inner.filter((one) => !unknown.includes(one)).map(({ label }) => plainText(label));
  const ticked = inner.filter(isTicked).map(({ label }) => plainText(label));
  const stated = priorityIn([entry.title, ...(body.match(/^\W*priority\b.*/im) ?? [])].join('\n'), 'task');
  return {
    title,
    description: [title !== entry.title && entry.title, !onlyCriteria && body.replace(BOX_LINE, '$1')]
      .filter(Boolean)
      .join('\n\n'),
    criteria: inner.length > 0 ? parts.filter(Boolean) : criteriaOf(body),
    details: [],
    context: [entry.context, ticked.length > 0 && `Already done: ${ticked.join('; ')}`].filter(Boolean).join('\n\n'),
    priority: (done ? stated?.rank : rankOrNotice(file, entry, stated)) ?? headingPriority(file, path),
    done,
    setAside: unknownBox ? `[${unknownBox.mark}]` : setAsideSection?.title.replace(/\(.*|[^\p{L} ]/gu, '').trim(),
    attempts: 0,
    lastError: '',
    attemptsIn: 'loops',
  };
}

function headingPriority(file: PrdText, path: readonly Section[]): number | undefined {
  const ranks = path.map((section) => rankOrNotice(file, section, priorityIn(section.title, 'heading')));
  return ranks.findLast((rank) => rank !== undefined);
}

function rankOrNotice(
  file: PrdText,
  place: { offset: number },
  stated: ReturnType<typeof priorityIn>,
): number | undefined {
  if (stated && stated.rank === undefined)
    file.notice(
      place,
      `The priority "${stated.word}" is not understood, and has no effect on the order. Use a number, or critical, high, medium or low.`,
    );
  return stated?.rank;
}

/** A task's own id where it has one, and otherwise one from its words. */
function identify(entries: readonly Entry[]): string[] {
  const ids = new Ids();
  const own = entries.map(({ id }) => (id !== undefined && ids.take(id) ? id : undefined));
  return entries.map(
    ({ id, title, path }, i) => own[i] ?? ids.takeLike(id ?? idFromTitle(title), `${path.at(-1)?.title}\n${title}`),
  );
}

/** Each phase is a stage. In spec-kit's tasks, so is each task, except that neighbours marked `[P]` share one. */
function stagesOf(entries: readonly Entry[]): (number | undefined)[] {
  const oneByOne = isSpecKit(entries);
  const phaseOf = (entry: Entry | undefined): Section | undefined =>
    entry?.path.findLast(({ title }) => PHASE.test(title));
  if (!oneByOne && !entries.some(phaseOf)) return [];
  let stage = 0;
  return entries.map((entry, i) => {
    const previous = entries[i - 1];
    const together = oneByOne
      ? entry.isParallel && previous?.isParallel && previous.path.at(-1) === entry.path.at(-1)
      : phaseOf(entry) === phaseOf(previous);
    if (previous && !together) stage += 1;
    return stage;
  });
}

/** An id that no task has counts only if it is of the task's own kind, since "requires 3.11" names no task. */
function dependenciesOf({ label, body }: Entry, own: string | undefined, ids: readonly string[]): string[] {
  const kindOf = (id: string | undefined): string | undefined => /^[A-Z]+-?(?=\d)/i.exec(id ?? '')?.[0];
  const needed = neededIn(`${label}\n${body}`).flatMap(({ from, to }) => {
    const [first, last] = [ids.indexOf(from), ids.indexOf(to)];
    if (first >= 0 && last >= first) return ids.slice(first, last + 1);
    return [from, to].filter((id) => ids.includes(id) || (kindOf(id) !== undefined && kindOf(id) === kindOf(own)));
  });
  return [...new Set(needed)].filter((id) => id !== own);
}

function boxesOf({ box, inner }: Task): Box[] {
  return box ? [box, ...inner] : inner;
}

function isOpen({ mark }: Box): boolean {
  return mark.trim() === '';
}

function isTicked({ mark }: Box): boolean {
  return TICKS.includes(mark.trim());
}
