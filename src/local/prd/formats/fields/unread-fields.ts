import { distance } from 'fastest-levenshtein';
import { DONE_STATUSES, isStatus, plainWord, SET_ASIDE_STATUSES } from '../words.ts';
import { FLAGS, type Role, STORY_FIELDS } from './names.ts';
import type { StoryNode } from './story-node.ts';
import { type Field, textOf } from './tree.ts';

// A field that Ralph does not know is passed to the agent. Some would then redo finished work or start a story too early.

const DECISIVE: Record<string, Role> = { passes: 'flag', dependsOn: 'dependsOn', priority: 'priority' };
const FINISHED =
  'pass|passing|passe[sd]|done|completed?|finished|implemented|tested|verified|validated|shipped|delivered|merged|deployed|built|fixed|resolved|closed|checked|accepted|success|archived';
const STATUS_NAME = new RegExp(
  `^(?:is|has|was|all|tests?|dev|qa)?(?:${FINISHED})(?:at|on|date)?$|^completion(?:date)?$|^progress$|^(?:task|story|feature|work|current|dev|completion|implementation|test)?(?:status|state)$`,
);
const PRIORITY_NAME = /priorit|^(?:pri|prio|rank|ranking|order|sortorder|sequence|importance|urgency|severity|moscow)$/;
const DEPENDENCY_NAME = /^(?:deps|depends|dependency|requires|prerequisites|after|waitfor|blockers|blocks)$/;

/** Refuses a story whose standing may hang on a field that is not understood, and gives notice of lesser doubts. */
export function checkUnreadFields(story: StoryNode, fileHasStatus: boolean): void {
  const { file } = story;
  const date = story.field('completedAt');
  for (const field of [...story.others, ...(date && !story.hasStatus ? [date] : [])]) {
    const { name, value } = field;
    const plain = plainWord(name);
    const slipped = (role: Role): boolean => !story.field(role) && distance(plain, STORY_FIELDS[role][0]) === 1;
    const meant = Object.entries(DECISIVE).find(([, role]) => slipped(role))?.[0];
    if (meant) file.refuse(value, `Unknown field "${name}". Did you mean "${meant}"?`);
    const text = textOf(file, value);
    if (text === '') continue;
    if (STATUS_NAME.test(plain) || (!story.hasStatus && DONE_STATUSES.includes(plainWord(text))))
      checkStatus(story, field);
    else if (value.type === 'boolean' && !fileHasStatus && !SET_ASIDE_STATUSES.includes(plain))
      file.notice(
        value,
        `No story has a status that Ralph knows. If "${name}" says that one is done, rename it "passes".`,
      );
    if (PRIORITY_NAME.test(plain) && !story.field('priority'))
      file.notice(
        value,
        `"${name}" looks like a priority, and has no effect on the order. If it should, rename it "priority".`,
      );
    if (DEPENDENCY_NAME.test(plain) && !story.field('dependsOn'))
      file.notice(
        value,
        `"${name}" looks like a dependency, and holds no story back. List what a story waits for in "dependsOn".`,
      );
  }
  const [flag, status] = [story.field('flag'), story.field('status')];
  if (!flag || !status || story.state().done || story.text('flag') === '') return;
  const word = story.text('status');
  if (!isStatus(word) || DONE_STATUSES.includes(plainWord(word)))
    file.notice(
      status.value,
      `"${status.name}" is "${word.slice(0, 60)}", but Ralph goes by "${flag.name}" and takes the story as not done.`,
    );
}

function checkStatus(story: StoryNode, { name, value }: Field): void {
  const known = story.field('flag') ?? story.field('status');
  if (!known)
    story.file.refuse(
      value,
      `"${name}" looks like a status, and Ralph does not know what it means. Rename it "passes" (true or false) or "status" ("todo" or "done"), or add one of those.`,
    );
  if (!story.state().done && !FLAGS.has(plainWord(textOf(story.file, value))))
    story.file.notice(
      value,
      `"${name}" looks like a status, but Ralph goes by "${known.name}" and takes the story as not done.`,
    );
}
