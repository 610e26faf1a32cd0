import { withoutInvisible } from '../invisible.ts';
import { trimMiddle } from '../strings.ts';

const MAX_MESSAGE_CHARACTERS = 8000;

/** An agent's words as a commit message that cannot skip CI, close an issue or mention anyone. */
export function commitMessage(text: string): string {
  const message = withoutKeywords(trimMiddle(withoutInvisible(text), MAX_MESSAGE_CHARACTERS));
  return message.replace(/(?<![A-Za-z0-9])@(?=\w)/g, '@\u200B').trim() || 'Update the project';
}

/** Takes the force out of the words that GitHub acts on in a commit message, where code has no special meaning. */
export function withoutKeywords(text: string): string {
  return text
    .replace(/\[((?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]/gi, '($1)')
    .replace(/\b(skip-checks)[ \t]*:+/gi, '$1')
    .replace(
      /(?<![a-z])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+|:|(?=#))(?=[\w./-]{0,200}#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d)/gi,
      (_, word: string, gap: string) => `${word}${/\s/.test(gap) ? gap : `${gap} `}issue `,
    );
}
