import { trimMiddle } from '../loop/text.ts';

const MAX_MESSAGE_CHARACTERS = 8000;

/** An agent's words as a commit message that cannot skip CI, close an issue or mention anyone. */
export function commitMessage(text: string): string {
  const message = trimMiddle(text, MAX_MESSAGE_CHARACTERS)
    .replace(/\[((?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]/gi, '($1)')
    .replace(/^(skip-checks):/gim, '$1')
    .replace(
      /\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+)(?=[\w./-]*#\d|GH-\d|https?:\/\/\S+\/issues\/\d)/gi,
      '$1$2issue ',
    )
    .replace(/(^|[^\w`])@(?=\w)/g, '$1@\u200B');
  return message.trim() || 'Update the project';
}
