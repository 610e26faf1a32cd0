import { type Document, isMap, isNode, isScalar, type Node, type YAMLMap } from 'yaml';
import type { ToolStep } from '../../config/detect/tool-steps.ts';
import { sha256 } from '../../text/hash.ts';
import type { Learned } from '../learn.ts';
import { mapAt, type RalphJob } from './ralph-workflow.ts';

// The work job's steps, services and variables are partly Ralph's and partly the user's. A comment above the
// job holds a short hash of each that Ralph wrote. So it refreshes those, keeps what the user added or edited, and
// does not bring back what the user deleted.

const MARKS_COMMENT = /\s*.*`ralph init` refreshes.*\n.*Its own are:([ \da-f]*)/;
const EXPLANATION =
  ' `ralph init` refreshes the steps, services and variables that it wrote, and keeps those that you add or edit.';

export interface SetUp extends Pick<Learned, 'steps' | 'services' | 'env'> {
  /** Further inputs of the checkout. */
  checkout: Record<string, string | boolean>;
}

/** Puts what was learned into the work job. Returns what it changed, in words. */
export function updateWorkJob(document: Document, work: RalphJob, setUp: SetUp): string[] {
  const before = new Set(MARKS_COMMENT.exec(commentHolder(document, work).commentBefore ?? '')?.[1]?.split(' '));
  const changes = [
    ...updateCheckout(document, work, setUp.checkout),
    ...updateEntries(document, work, 'services', setUp.services, before).map((name) => `the service ${name}`),
    ...updateEntries(document, work, 'env', setUp.env, before).map((name) => `the variable ${name}`),
    ...updateSteps(document, work, setUp.steps, before),
  ];
  const written = [...Object.entries(setUp.services), ...Object.entries(setUp.env), ...setUp.steps.map(stepValue)];
  const holder = commentHolder(document, work);
  const others = (holder.commentBefore ?? '').replace(MARKS_COMMENT, '');
  const own = written.length > 0 ? `${EXPLANATION}\n Its own are: ${written.map(markOf).join(' ')}` : '';
  holder.commentBefore = [others, own].filter(Boolean).join('\n') || null;
  return changes;
}

/** Gives a new workflow the set-up of the one that it replaces. */
export function copySetUp(from: { document: Document; work: RalphJob }, document: Document, to: RalphJob): void {
  const { job, steps, step } = from.work;
  if (steps.items.length > 1) {
    to.steps.items = steps.items.map((item) => (item === step ? to.step : item));
    to.step.commentBefore = step.commentBefore ?? null;
  }
  for (const key of ['services', 'env']) {
    const own = job.get(key);
    if (isMap(own)) mapAt(document, to.job, key).items = own.items;
  }
  commentHolder(document, to).commentBefore = commentHolder(from.document, from.work).commentBefore ?? null;
}

/** The parser gives the comment above a mapping's first key to the mapping. */
function commentHolder(document: Document, { job }: RalphJob): { commentBefore?: string | null } {
  const jobs = document.get('jobs');
  if (!isMap(jobs)) return {};
  const index = jobs.items.findIndex(({ value }) => value === job);
  const key = jobs.items[index]?.key;
  return index > 0 && isScalar(key) ? key : jobs;
}

function markOf(value: unknown): string {
  return sha256(JSON.stringify(value), 6);
}

function updateCheckout(document: Document, { steps }: RalphJob, inputs: SetUp['checkout']): string[] {
  const checkout = steps.items.filter(isMap).find((step) => String(step.get('uses')).startsWith('actions/checkout@'));
  if (!checkout) return [];
  const missing = Object.entries(inputs).filter(([name]) => !checkout.hasIn(['with', name]));
  for (const [name, value] of missing) mapAt(document, checkout, 'with').set(name, value);
  return missing.map(([name]) => `\`${name}\` for the checkout`);
}

/** Returns the names of the entries that it changed. */
function updateEntries(
  document: Document,
  { job }: RalphJob,
  key: 'services' | 'env',
  wanted: Record<string, unknown>,
  marks: ReadonlySet<string>,
): string[] {
  const node = job.get(key);
  const present: Record<string, unknown> = isNode(node) ? { ...node.toJS(document) } : {};
  const changed = [...new Set([...Object.keys(wanted), ...Object.keys(present)])].filter((name) => {
    const [was, is] = [present, wanted].map((values) => markOf([name, values[name]]));
    return was !== is && (name in present ? marks.has(was ?? '') : !marks.has(is ?? ''));
  });
  for (const name of changed) {
    const map = mapAt(document, job, key);
    if (name in wanted) map.set(name, document.createNode(wanted[name]));
    else map.delete(name);
    if (map.items.length === 0) job.delete(key);
  }
  return changed;
}

function updateSteps(
  document: Document,
  { steps, step }: RalphJob,
  wanted: readonly ToolStep[],
  marks: ReadonlySet<string>,
): string[] {
  const present = steps.items.filter(isMap).filter((node) => node !== step);
  const markOfNode = (node: Node): string => markOf(node.toJS(document));
  const own = present.filter((node) => marks.has(markOfNode(node)));
  const installs = (nodes: readonly YAMLMap[], { uses, tool }: ToolStep): boolean =>
    nodes.some((node) => {
      const text = `${node.get('uses')} ${node.get('run')}`;
      if (uses !== undefined || !/^\w+$/.test(tool)) return text.includes(uses?.replace(/@.*/, '@') ?? tool);
      return new RegExp(`\\b${tool}(up)?\\b`).test(text);
    });

  const added: ToolStep[] = [];
  const nodes = wanted.flatMap((one) => {
    const mark = markOf(stepValue(one));
    const same = present.find((node) => markOfNode(node) === mark);
    if (same) return own.includes(same) ? same : [];
    const isTheUsers = one.tool !== 'apt' && installs(present, one) && !installs(own, one);
    if (marks.has(mark) || isTheUsers) return [];
    added.push(one);
    return stepNode(document, one);
  });
  const outdated = own.filter((node) => !nodes.includes(node));
  if (added.length + outdated.length === 0) return [];

  const index = steps.items.indexOf(own[0] ?? step);
  steps.items = steps.items.filter((item) => !own.some((node) => node === item));
  steps.items.splice(index, 0, ...nodes);
  const names = [...added.map(stepValue), ...outdated.map((node) => node.toJS(document))].map(
    ({ uses, run }) => uses?.replace(/@.*/, '') ?? run,
  );
  return [...new Set(names)].map((name) => `the step \`${name}\``);
}

/** As the workflow holds it. */
function stepValue({ uses, with: inputs = {}, run }: ToolStep): {
  uses?: string;
  with?: object;
  run?: string | undefined;
} {
  if (uses === undefined) return { run };
  return { uses: uses.replace(/ #.*/, ''), ...(Object.keys(inputs).length > 0 && { with: inputs }) };
}

function stepNode(document: Document, step: ToolStep): Node {
  const node = document.createNode(stepValue(step));
  const uses = node.get('uses', true);
  if (isScalar(uses)) uses.comment = / #(.*)/.exec(step.uses ?? '')?.[1] ?? null;
  node.spaceBefore = true;
  return node;
}
