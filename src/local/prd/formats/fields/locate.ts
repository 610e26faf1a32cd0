import type { Node } from 'jsonc-parser';
import type { PrdText } from '../prd-text.ts';
import { PHASE_WORDS, plainWord } from '../words.ts';
import { LIST_FIELDS, OTHER_LIST_FIELDS, SPARE_FIELDS, STORY_FIELDS } from './names.ts';
import { entriesOf, type Field, fieldsOf, membersOf, type Tree } from './tree.ts';

// Finding the stories in a tree: under any name, inside a wrapper, or nested in phases and epics.

const PHASES = new RegExp(`^(?:implementation|development)?(?:${PHASE_WORDS})s$`);
const ONE_PHASE = new RegExp(`^(?:${PHASE_WORDS})\\d`);
const GROUPS = ['epics', 'categories', 'sections', 'groups', 'modules'];
const STATUS_NAMES = [...STORY_FIELDS.flag, ...STORY_FIELDS.status, ...SPARE_FIELDS.flag, ...SPARE_FIELDS.status];
const WORDING_NAMES = [...STORY_FIELDS.title, ...STORY_FIELDS.description, ...SPARE_FIELDS.title];
const WORK_NAMES = [...STORY_FIELDS.id, ...STORY_FIELDS.criteria, ...SPARE_FIELDS.criteria];

/** A phase, an epic or the like. */
export interface Group {
  /** Its key, when it is in a mapping. */
  name: string;
  node: Node;
  /** Its fields, other than those that hold stories. */
  fields: Field[];
}

export interface Located extends Field {
  /** From the outermost. */
  groups: Group[];
  /** Counts the phases that have begun. Undefined outside them. */
  phase: number | undefined;
}

export interface Layout {
  /** The plain name of the field that lists the stories; undefined for a bare list. */
  list: string | undefined;
  /** A story's `name` is its key, when the stories are a mapping. */
  stories: Located[];
  /** What the file says besides. */
  rules: Field[];
}

/** Throws a ConfigError, also when there are no stories. */
export function locate({ file, root }: Tree): Layout {
  const { lists, rules } =
    root.type === 'array' ? { lists: [{ name: '', value: root }], rules: [] } : unwrap(file, root);
  if (lists.length > 1 && !lists.every(({ name }) => ONE_PHASE.test(plainWord(name))))
    file.notice(root, `The stories of ${lists.map(({ name }) => `"${name}"`).join(' and ')} are read as one backlog.`);
  // Its items are no stories, and the reader of stories can say why.
  const misshapen = entriesOf(root).filter(({ name }) => lists.length === 0 && LIST_FIELDS.includes(plainWord(name)));
  const walk = new Walk(file);
  for (const list of [...lists, ...misshapen]) walk.list(list, [], undefined);
  const names = entriesOf(root)
    .slice(0, 10)
    .map(({ name }) => `"${name}"`);
  const found = names.join(', ') || file.raw(root).slice(0, 60);
  const listed =
    lists[0] ?? misshapen[0] ?? entriesOf(root).find(({ name }) => OTHER_LIST_FIELDS.includes(plainWord(name)));
  const expected = listed ? '' : `Expected a list of them, such as "userStories" or "tasks"; found ${found}.`;
  file.checkCount(walk.stories.length, listed?.value ?? root, expected);
  return { list: plainWord(lists[0]?.name ?? '') || undefined, stories: walk.stories, rules };
}

/** The lists of stories in an object, or in the one wrapper that it has, and the fields beside them. */
function unwrap(file: PrdText, object: Node): { lists: Field[]; rules: Field[] } {
  // This refuses a field that is given twice.
  fieldsOf(file, object);
  const lists = chooseLists(file, object);
  const rules = besides(object, lists);
  const [only] = lists;
  if (!only || lists.length > 1 || !isWrapper(only)) return { lists, rules };
  const inner = unwrap(file, only.value);
  return { lists: inner.lists, rules: [...rules, ...inner.rules] };
}

class Walk {
  readonly stories: Located[] = [];
  #phases = 0;

  constructor(private readonly file: PrdText) {}

  list({ name, value }: Field, groups: Group[], outerPhase: number | undefined): void {
    const plain = plainWord(name);
    const phase = ONE_PHASE.test(plain) ? this.#phases++ : outerPhase;
    if (value.type === 'object' && !isMapping({ name, value })) this.#member({ name, value }, plain, groups, phase);
    else {
      const inside = ONE_PHASE.test(plain) ? [...groups, { name, node: value, fields: [] }] : groups;
      for (const member of membersOf(value)) {
        const isPhase =
          PHASES.test(plain) || (groups.length === 0 && has(member.value, ['phase']) && isGroup(member.value, plain));
        this.#member(member, plain, inside, isPhase ? this.#phases++ : phase);
      }
    }
  }

  #member({ name, value }: Field, list: string, groups: Group[], phase: number | undefined): void {
    if (value.type === 'array' && name !== '')
      this.list({ name: '', value }, [...groups, { name, node: value, fields: [] }], phase);
    else if (isGroup(value, list)) {
      const lists = chooseLists(this.file, value);
      const group = { name, node: value, fields: besides(value, lists) };
      for (const inner of lists) this.list(inner, [...groups, group], phase);
    } else this.stories.push({ name: plainWord(name) === list ? '' : name, value, groups, phase });
  }
}

/** The fields of an object that are most surely its stories. */
function chooseLists(file: PrdText, object: Node): Field[] {
  const candidates = entriesOf(object).filter(holdsStories);
  const [first, second] = LIST_FIELDS.flatMap((list) => candidates.filter(({ name }) => plainWord(name) === list));
  if (first && second && plainWord(second.name) !== 'tasks')
    file.refuse(second.value, `Both "${first.name}" and "${second.name}" list stories. Keep one.`);
  const scores = candidates.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const chosen = first ? [first] : candidates.filter((_, i) => scores[i] === best);
  for (const other of candidates.filter((field) => !chosen.includes(field) && hasStatuses(field)))
    file.notice(
      other.value,
      `"${other.name}" looks like a list of stories too. Only "${chosen[0]?.name}" is worked on.`,
    );
  return chosen;
}

/** How surely a field lists the stories: statuses count for more than a likely name. */
function scoreOf(field: Field): number {
  const plain = plainWord(field.name);
  const nests = membersOf(field.value).some(({ value }) => isGroup(value, plain));
  const isNamed = OTHER_LIST_FIELDS.includes(plain) || ONE_PHASE.test(plain) || (namesGroups(plain) && nests);
  return (hasStatuses(field) ? 2 : 0) + (isNamed ? 1 : 0);
}

/** Stories that are not worked on are no rules either. */
function besides(object: Node, lists: readonly Field[]): Field[] {
  const taken = new Set(lists.map(({ value }) => value));
  return entriesOf(object).filter((field) => !taken.has(field.value) && !(holdsStories(field) && hasStatuses(field)));
}

function holdsStories(field: Field): boolean {
  const plain = plainWord(field.name);
  const members = membersOf(field.value).map(({ value }) => value);
  if (LIST_FIELDS.includes(plain)) return members.some(({ children }) => children) || has(field.value, WORK_NAMES);
  if (field.value.type === 'object' && !isMapping(field)) return entriesOf(field.value).some(holdsStories);
  const isNamed = OTHER_LIST_FIELDS.includes(plain) || namesGroups(plain) || ONE_PHASE.test(plain);
  return members.some(
    (member) =>
      (has(member, WORDING_NAMES) && (isNamed || has(member, [...STATUS_NAMES, ...WORK_NAMES]))) ||
      (has(member, STORY_FIELDS.id) && has(member, STATUS_NAMES)) ||
      (member.type === 'array' ? holdsStories({ name: '', value: member }) : entriesOf(member).some(holdsStories)),
  );
}

/** An object that has a status of its own is a story, and what it lists is a part of that story. */
function isGroup(object: Node, list: string): boolean {
  const fields = entriesOf(object).filter(({ name }) => plainWord(name) !== 'subtasks');
  const lists = fields.filter(holdsStories);
  const isEmptied = ({ name, value }: Field): boolean =>
    LIST_FIELDS.includes(plainWord(name)) && value.children?.length === 0;
  if (namesGroups(list) || ONE_PHASE.test(list)) return lists.length > 0 || fields.some(isEmptied);
  if (!LIST_FIELDS.includes(list) && lists.some(({ name }) => plainWord(name).endsWith('stories'))) return true;
  const isList = ({ name }: Field): boolean => [...LIST_FIELDS, ...OTHER_LIST_FIELDS].includes(plainWord(name));
  return (
    !has(object, STATUS_NAMES) && lists.some((field) => isList(field) && (hasStatuses(field) || has(object, ['phase'])))
  );
}

function isWrapper(field: Field): boolean {
  const plain = plainWord(field.name);
  return field.value.type === 'object' && !isMapping(field) && !LIST_FIELDS.includes(plain) && !ONE_PHASE.test(plain);
}

/** Whether an object stands for a list, with a key for each member. */
function isMapping({ name, value }: Field): boolean {
  const plain = plainWord(name);
  const isNamed = [...LIST_FIELDS, ...OTHER_LIST_FIELDS].includes(plain) || namesGroups(plain);
  return isNamed && entriesOf(value).every((entry) => entry.value.children !== undefined);
}

function namesGroups(plain: string): boolean {
  return PHASES.test(plain) || GROUPS.includes(plain);
}

function hasStatuses({ value }: Pick<Field, 'value'>): boolean {
  return membersOf(value).some((member) => has(member.value, STATUS_NAMES) || hasStatuses(member));
}

function has(object: Node, names: readonly string[]): boolean {
  return entriesOf(object).some(({ name }) => names.includes(plainWord(name)));
}
