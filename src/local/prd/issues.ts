import { criteriaOf } from '../../story/criteria.ts';
import { inline, MAX_BODY_CHARACTERS, paragraphs } from '../../text/markdown/escape.ts';
import { renderLiterally } from '../../text/markdown/sanitize.ts';
import type { Secrets } from '../../text/secrets/redactor.ts';
import { firstLine } from '../../text/strings.ts';
import type { Prd, PrdStory } from './model.ts';

/** Leaves room for the line that names blockers, and for the marker. */
export const MAX_STORY_CHARACTERS = MAX_BODY_CHARACTERS - 2000;

/** A PRD's story as an issue. Nothing is cut, so the body may be over the limit. Secrets go before escaping splits them. */
export function issueOf({ about }: Prd, story: PrdStory, secrets: Secrets): { title: string; body: string } {
  const titled = (title: string, text: string): string => text && `### ${title}\n\n${text}`;
  const prose = (text: string): string => renderLiterally(secrets.redact(text));
  // In a quotation, the project's own criteria, boxes and blockers are not taken for the story's.
  const quoted = (text: string): string =>
    prose(text)
      .replace(/^(?=.)/gm, '> ')
      .replace(/\n(?=\n)/g, '\n>');
  const inDescription = criteriaOf(story.description).join('\n') === story.criteria.join('\n');
  const criteria = inDescription ? [] : story.criteria;
  const body = paragraphs(
    prose(story.description || story.title),
    titled('Acceptance criteria', criteria.map((criterion) => `- [ ] ${inline(secrets.redact(criterion))}`).join('\n')),
    titled('Notes', prose(story.details.join('\n\n'))),
    titled('Where this stands in the plan', quoted(story.context ?? '')),
    titled('The project that this is part of', quoted(about)),
  );
  return { title: firstLine(secrets.redact(story.title), 250), body };
}
