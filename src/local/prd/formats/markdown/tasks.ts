import { paragraphs } from '../../../../text/markdown/escape.ts';
import type { Box, Item, Prose, Section } from './outline.ts';

// Which parts of an outline are tasks, and which prose goes with each.

const CRITERIA = /^[^\p{L}]*(?:acceptance(?: criteria)?|success criteria|definition of done|done when|AC)[^\p{L}]*$/iu;
const STORY_TITLE = /^\W*(?:(?:user )?story|task|feature|US|FR)[ -]?\d/i;

export interface Task {
  offset: number;
  label: string;
  /** Undefined for a heading that has only its criteria to tick. */
  box: Box | undefined;
  inner: Box[];
  body: string;
  /** The sections that it is in, from the outermost. */
  path: Section[];
  /** What those sections, and the list items around it, say. */
  context: string;
}

export interface Split {
  tasks: Task[];
  /** The file without its tasks and their own prose. */
  about: string;
  prose: Prose[];
}

export function splitTasks(root: Section): Split {
  const split: Split = { tasks: [], about: '', prose: [] };
  const [only, second] = root.sections;
  visit(root, [], '', { split, title: second ? undefined : only });
  return split;
}

/** `title` is the heading of the whole file. */
function visit(
  section: Section,
  outer: Section[],
  outerContext: string,
  walk: { split: Split; title: Section | undefined },
): void {
  const { split } = walk;
  const isTop = section.depth === 0 || section === walk.title;
  if (section.box || (!isTop && isStory(section))) {
    const { offset, title: label, box } = section;
    split.tasks.push({
      offset,
      label,
      box,
      inner: boxesIn(section),
      body: textOf(section),
      path: outer,
      context: outerContext,
    });
    return;
  }
  const previous = split.tasks.at(-1);
  if (previous?.label === section.title && itemsIn(section).length <= 1) {
    // A box that stands for the section after it. The next such box is at that section's end.
    previous.body = paragraphs(previous.body, textOf(section, false));
    for (const item of itemsIn(section)) split.tasks.push(taskOf(item, '', outer, outerContext));
    return;
  }

  const owned = ownProse(section.blocks);
  const taken = new Set([...owned.values()].flat());
  const shared = section.blocks.flatMap((block) => (block.kind === 'prose' && !taken.has(block) ? block : []));
  const said = joined(shared);
  const isGeneral = isTop || boxesIn(section).length === 0;
  if (isGeneral) {
    split.about = paragraphs(split.about, said && headingOf(section), said);
    split.prose = split.prose.concat(shared);
  }
  const path = [...outer, section];
  const context = isTop ? '' : paragraphs(outerContext, section.title, said);
  for (const block of section.blocks)
    if (block.kind === 'item') split.tasks.push(taskOf(block, joined(owned.get(block) ?? []), path, context));
  // A phase may keep its goal in a subsection beside its tasks.
  const notes = isGeneral ? [] : section.sections.filter(isNote);
  const inner = paragraphs(context, notes.map((note) => `${note.title}\n${textOf(note)}`).join('\n\n'));
  for (const child of section.sections) if (!notes.includes(child)) visit(child, path, inner, walk);
}

function taskOf({ box, inner, rest, under }: Item, following: string, path: Section[], context: string): Task {
  const body = paragraphs(rest, following);
  return {
    offset: box.offset,
    label: box.label,
    box,
    inner,
    body,
    path,
    context: under.length > 0 ? paragraphs(context, ...under) : context,
  };
}

/** The prose after an item that stands alone describes it. After a list of several, it is about them all. */
function ownProse(blocks: readonly (Item | Prose)[]): Map<Item, Prose[]> {
  const owned = new Map<Item, Prose[]>();
  let following: Prose[] | undefined;
  for (const [i, block] of blocks.entries()) {
    if (block.kind === 'prose') following?.push(block);
    else {
      following = blocks[i - 1]?.kind === 'item' ? undefined : [];
      if (following) owned.set(block, following);
    }
  }
  return owned;
}

/** A heading whose boxes are all its acceptance criteria is one story. */
function isStory(section: Section): boolean {
  const { title, blocks, sections } = section;
  const first = blocks.findIndex(({ kind }) => kind === 'item');
  const withBoxes = sections.filter((child) => itemsIn(child).length > 0);
  if (CRITERIA.test(title) || !withBoxes.every((child) => CRITERIA.test(child.title))) return false;
  if (first < 0) return withBoxes.length > 0 && (STORY_TITLE.test(title) || section.depth > 1);
  const label = blocks[first - 1];
  return label?.kind === 'prose' && CRITERIA.test(label.text.split('\n').at(-1) ?? '');
}

function isNote(section: Section): boolean {
  return !section.box && section.sections.length === 0 && itemsIn(section).length === 0;
}

function itemsIn({ blocks, sections }: Section): Item[] {
  return [...blocks.filter((block) => block.kind === 'item'), ...sections.flatMap(itemsIn)];
}

function boxesIn({ blocks, sections }: Section): Box[] {
  const own = blocks.flatMap((block) => (block.kind === 'item' ? [block.box, ...block.inner] : []));
  return [...own, ...sections.flatMap((child) => [...(child.box ? [child.box] : []), ...boxesIn(child)])];
}

/** What a section says, without its boxes' labels, which become criteria. */
function textOf({ blocks, sections }: Section, withItems = true): string {
  const own = blocks.flatMap((block) => {
    if (block.kind === 'prose') return CRITERIA.test(block.text) ? [] : block;
    return withItems && block.rest ? { text: `${block.box.label}\n${block.rest}` } : [];
  });
  const inner = sections.map((child) => [headingOf(child), textOf(child, withItems)]).filter(([, text]) => text);
  return paragraphs(joined(own), inner.flat().join('\n\n'));
}

function headingOf({ depth, title }: Section): string {
  return title && `${'#'.repeat(depth)} ${title}`;
}

/** The items of one list stay together. */
function joined(blocks: readonly (Pick<Prose, 'text'> & Partial<Prose>)[]): string {
  const follows = (i: number): boolean =>
    blocks[i]?.node?.type === 'listItem' && blocks[i - 1]?.node?.type === 'listItem';
  return blocks
    .map(({ text }, i) => `${follows(i) ? '\n' : '\n\n'}${text}`)
    .join('')
    .trim();
}
