import type { Task } from '../../loop/prompt.ts';
import type { LeftOut, Said } from '../../story/discussion.ts';
import type { Triaged } from '../../story/queue/triage.ts';
import { paragraphs } from '../../text/markdown/escape.ts';
import { fenced, firstLine, formatList, trimMiddle } from '../../text/strings.ts';
import { formatTime, plural } from '../format.ts';

// What people have written around a task, for a prompt, and what is said of the part that was left out.

const SHOWN = { discussion: 12_000, comment: 4000, linked: 8000, handOffs: 6000 };
const LEFT_OUT_WORDS: Record<LeftOut, string> = {
  outsider: 'by people without write access',
  hidden: 'hidden',
  unapproved: 'written by the author, or edited, after the last approval',
  too_complex: 'with too many lines, table cells and list or quotation marks',
};

export interface LinkedStory {
  number: number;
  /** Its title and body, unless those may not be read. */
  text: string | undefined;
  said: readonly Said[];
}

/** `file` is where all of it is, in `wholeDiscussion`'s form. The latest comments have the first claim to room. */
export function discussionBrief(said: readonly Said[], file: string): string {
  const shown: string[] = [];
  let room = SHOWN.discussion;
  for (const one of said.toReversed()) {
    const text = entry({ ...one, text: trimMiddle(one.text, SHOWN.comment) });
    room -= text.length;
    if (room < 0) break;
    shown.unshift(text);
  }
  const isWhole = shown.length === said.length && said.every(({ text }) => text.length <= SHOWN.comment);
  const part = isWhole
    ? ''
    : ` These are the last ${shown.length} of ${said.length} comments, and \`${file}\` has them all whole: read it.`;
  const about = `Oldest first. What a maintainer has decided here holds, unless a later word of theirs changes it.${part}`;
  return said.length > 0 ? ['## The discussion', about, ...shown].join('\n\n') : '';
}

export function linkedBrief(linked: readonly LinkedStory[], file: string): string {
  const each = Math.floor(SHOWN.linked / Math.max(1, linked.length));
  const parts = linked.map(({ number, text, said }) => {
    const all = [text ?? '', ...said.map((one) => `${speaker(one)}: ${one.text}`)].join('\n\n').trim();
    return `#${number}${all.length > each ? `, which \`${file}\` has whole` : ''}:\n${fenced(trimMiddle(all, each), 'markdown')}`;
  });
  return parts.length > 0
    ? ['## Issues that the task links to', 'They are background, and not a part of the task.', ...parts].join('\n\n')
    : '';
}

export function handOffsBrief(handOffs: readonly { number: number; text: string }[]): string {
  const each = Math.floor(SHOWN.handOffs / Math.max(1, handOffs.length));
  const parts = handOffs.map(({ number, text }) => `#${number}:\n${fenced(trimMiddle(text, each), 'markdown')}`);
  return parts.length > 0
    ? ['## What was handed off by the stories that this one waited for', ...parts].join('\n\n')
    : '';
}

export function triageBrief({ asks, remark }: Partial<Triaged> = {}): string {
  const question = asks?.question;
  if (remark)
    return `## An open point, noted before the work began\n\nNo one was asked. Choose, and say what you chose.\n${fenced(remark, 'markdown')}`;
  return question
    ? `## What Ralph asked before the work began\n\nA maintainer has since let it go ahead.\n${fenced(question, 'markdown')}`
    : '';
}

export function wholeDiscussion(said: readonly Said[], linked: readonly LinkedStory[]): string {
  const others = linked.flatMap(({ number, text, said }) => [
    `# The linked issue #${number}`,
    ...(text ? [fenced(text, 'markdown')] : []),
    ...said.map(entry),
  ]);
  return ['# The discussion', ...said.map(entry), ...others].join('\n\n');
}

/** `places` say where each is, or why it is not. */
export function filesBrief(title: 'The task’s images' | 'Attached files', places: readonly string[]): string {
  return places.length > 0
    ? `## ${title}, in order\n\n${places.map((place, i) => `${i + 1}. ${place}`).join('\n')}`
    : '';
}

/** For the status comment. `unread` are the linked issues whose own text was left out. */
export function leftOutRemarks(leftOut: readonly LeftOut[], unread: readonly number[]): string[] {
  const counts = Object.entries(LEFT_OUT_WORDS).flatMap(([why, words]) => {
    const count = leftOut.filter((one) => one === why).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  const remarks = [
    ...(leftOut.length > 0
      ? [`The agent was not given ${plural(leftOut.length, 'comment')}: ${counts.join(', ')}.`]
      : []),
    ...(unread.length > 0
      ? [
          `The agent was not given the text of ${formatList(unread, 10, (number) => `\`#${number}\``)}, which no writer wrote or approved, or which is past the first few links.`,
        ]
      : []),
  ];
  return remarks.length > 0 ? [...remarks, 'To include one, someone with write access quotes it in a comment.'] : [];
}

function entry(said: Said): string {
  return `${speaker(said)}, ${formatTime(said.at)}:\n${fenced(said.text, 'markdown')}`;
}

function speaker({ by, role }: Said): string {
  return `${by} (${role === 'author' ? 'the issue’s author, who is no maintainer' : role})`;
}

export interface StoryToTriage {
  task: Task;
  said: readonly Said[];
  requests: readonly string[];
}

export function storiesBrief(stories: readonly StoryToTriage[], others: readonly Task[]): string {
  const parts = stories.map(({ task, said, requests }) => {
    const comments = [...said.map((one) => `${speaker(one)}: ${one.text}`), ...requests].join('\n\n');
    const text = [task.title, trimMiddle(task.body, SHOWN.comment), trimMiddle(comments, SHOWN.comment / 2)]
      .filter(Boolean)
      .join('\n\n');
    return `### Issue ${task.id}\n${fenced(text, 'markdown')}`;
  });
  const titles = others.map(({ id, title, body }) => `Issue ${id}: ${title}\n${firstLine(body, 200)}`).join('\n\n');
  const context = titles && `## Other open stories, which need no verdict\n${fenced(titles, 'markdown')}`;
  return paragraphs('## The issues', ...parts, context);
}
