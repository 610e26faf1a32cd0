import { createHash } from 'node:crypto';
import type { Prd, PrdStory } from '../backlog/prd.ts';
import { firstLine } from '../loop/text.ts';
import { renderDocument } from './document.ts';
import { inline, MAX_BODY_CHARACTERS, paragraphs } from './markdown.ts';

/** Leaves room for the line that names blockers, and for the marker. */
export const MAX_STORY_CHARACTERS = MAX_BODY_CHARACTERS - 2000;
const USUAL_PRIORITIES = ['P0', 'P1', 'P2', 'P3', 'P4'];

/** Projects reuse one file name and ids such as US-001 for each new feature, so the title is part of a story's key. */
export function keyOf({ id, title }: PrdStory): string {
  return `${id}.${createHash('sha256').update(title).digest('hex').slice(0, 8)}`;
}

/** A PRD's story as an issue. Nothing is cut, so the body may be over the limit. */
export function issueOf({ about }: Prd, story: PrdStory): { title: string; body: string } {
  const titled = (title: string, text: string): string => text && `### ${title}\n\n${text}`;
  const prose = (text: string): string => renderDocument(text, Number.POSITIVE_INFINITY).text;
  const body = paragraphs(
    prose(story.description || story.title),
    titled('Acceptance criteria', story.criteria.map((criterion) => `- [ ] ${inline(criterion)}`).join('\n')),
    titled('Notes', prose(story.details.join('\n\n'))),
    titled('The project that this is part of', prose(about)),
  );
  return { title: firstLine(story.title, 250), body };
}

/**
 * The label for each priority that the stories have. Priorities that are places in a long list are spread over the
 * labels in their order. `ranked` is `backlog.priority_labels`.
 */
export function priorityLabels(
  stories: readonly PrdStory[],
  ranked: readonly string[] | undefined,
): Map<number, string> {
  const labels = ranked?.filter((label) => label !== '*') ?? USUAL_PRIORITIES;
  const priorities = [...new Set(stories.flatMap(({ priority }) => priority ?? []))].sort((a, b) => a - b);
  const direct = priorities.every((priority) => priority in labels);
  const step = Math.min(1, labels.length / priorities.length);
  return new Map(
    priorities.flatMap((priority, i) => {
      const label = labels[direct ? priority : Math.floor(i * step)];
      return label === undefined ? [] : [[priority, label]];
    }),
  );
}
