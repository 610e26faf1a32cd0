import type { RootContent } from 'mdast';
import { parseMarkdown, sourceOf } from '../../text/markdown/parse.ts';
import { firstLine } from '../../text/strings.ts';
import { unmetDependencies } from '../queue/graph.ts';
import { readDependencies } from './step-dependencies.ts';

export const MAX_STEPS = 50;
const MAX_STEP_CHARACTERS = 10_000;
const TITLE_CHARACTERS = 200;

const HEADING = /^#{1,6}[ \t]+\**(?:step[ \t]+(\d{1,4})\b[ \t]*[.:)–—-]?|(\d{1,4})[.:)](?!\d))(.*)$/i;

export interface Step {
  number: number;
  title: string;
  /** Its Markdown, without the title and the line that names its dependencies. */
  body: string;
  dependsOn: number[];
}

type Section = Omit<Step, 'dependsOn'>;

/** The steps of an implementation plan, or what keeps it from being one. */
export function readSteps(markdown: string): Step[] | { problem: string } {
  const text = markdown.replace(/\r\n?/g, '\n');
  const blocks = parseMarkdown(text).children;
  const headed = underHeadings(text, blocks);
  const sections = headed.length > 0 ? headed : inList(text, blocks);
  if (sections.length === 0) return { problem: 'It has no steps. Head each one "## Step 1: <title>".' };
  if (sections.length > MAX_STEPS)
    return { problem: `It has ${sections.length} steps, and may have at most ${MAX_STEPS}.` };
  const read = sections.map((section, i) => toStep(section, sections[i - 1]));
  const steps = read.filter((step) => typeof step !== 'string');
  const problem = read.find((step) => typeof step === 'string') ?? problemIn(steps);
  return problem === undefined ? steps : { problem };
}

/** What a plan says outside its steps, which holds for them all. */
export function sharedContext(markdown: string): string {
  const text = markdown.replace(/\r\n?/g, '\n');
  const blocks = parseMarkdown(text).children;
  const headed = underHeadings(text, blocks);
  const list = blocks.find((block) => block.type === 'list' && block.ordered);
  const steps = headed.length > 0 ? headed.map(({ whole }) => whole) : [list ? sourceOf(text, list) : ''];
  const rest = steps.reduce((left, step) => left.replace(step, ''), text);
  // A title, or a heading whose steps have been taken from under it, says nothing.
  return rest.replace(/^#+ .*\n*(?=^#|(?![\s\S]))|^# .*/gm, '').trim();
}

function underHeadings(text: string, blocks: readonly RootContent[]): (Section & { whole: string })[] {
  const headings = blocks
    .filter((block) => block.type === 'heading')
    .map((node) => ({ node, match: HEADING.exec(sourceOf(text, node)) }));
  // Where some headings say "Step", those with a bare number are the document's own sections.
  const named = headings.filter(({ match }) => match?.[1]);
  const numbered = named.length > 0 ? named : headings.filter(({ match }) => match);
  const own = numbered.filter(({ node }) => node.depth === numbered[0]?.node.depth).slice(0, MAX_STEPS * 20);
  return own.map((heading) => {
    const { node, match } = heading;
    const end = headings.slice(headings.indexOf(heading) + 1).find((other) => other.node.depth <= node.depth);
    const body = text.slice(node.position?.end.offset, end?.node.position?.start.offset);
    return {
      number: Number(match?.[1] ?? match?.[2]),
      title: match?.[3] ?? '',
      body,
      whole: `${sourceOf(text, node)}${body}`,
    };
  });
}

function inList(text: string, blocks: readonly RootContent[]): Section[] {
  const list = blocks.filter((block) => block.type === 'list').find(({ ordered }) => ordered);
  return (list?.children ?? []).map((item, i) => {
    const [first = '', ...rest] = sourceOf(text, item).split('\n');
    const marker = /^\d+[.)] */.exec(first)?.[0] ?? '';
    const body = rest.map((line) => line.replace(new RegExp(`^ {1,${marker.length || 1}}`), '')).join('\n');
    return { number: (list?.start ?? 1) + i, title: first.slice(marker.length).replace(/^\[[ xX]\] /, ''), body };
  });
}

/** A step that does not say what it depends on follows the one before it. */
function toStep({ number, title, body }: Section, before: Section | undefined): Step | string {
  const read = readDependencies(body);
  if ('unread' in read)
    return `Step ${number} has the line "${firstLine(read.unread, TITLE_CHARACTERS)}", which cannot be read as steps. Write "Depends on: 1, 2" or "Depends on: none", and say anything else in other words.`;
  return {
    number,
    title: firstLine(title.replaceAll('**', ''), TITLE_CHARACTERS),
    body: read.rest.trim(),
    dependsOn: read.steps ?? (before ? [before.number] : []),
  };
}

function problemIn(steps: readonly Step[]): string | undefined {
  for (const step of steps) {
    const { number, title, body } = step;
    if (steps.find((other) => other.number === number) !== step) return `Two steps have the number ${number}.`;
    if (title === '') return `Step ${number} has no title.`;
    if (body.length > MAX_STEP_CHARACTERS)
      return `Step ${number} has ${body.length} characters, and may have at most ${MAX_STEP_CHARACTERS}.`;
  }
  const graph = steps.map(({ number, dependsOn }) => ({
    id: `${number}`,
    dependsOn: dependsOn.map(String),
    done: false,
  }));
  const holds = [...unmetDependencies(graph)];
  const [id, missing] = holds.find(([, { kind }]) => kind === 'missing') ?? [];
  if (missing) return `Step ${id} depends on step ${missing.on[0]}, which does not exist.`;
  const cycle = holds.filter(([, { kind }]) => kind === 'cycle').map(([number]) => number);
  return cycle.length > 0 ? `These steps depend on each other in a cycle: ${cycle.join(', ')}.` : undefined;
}
