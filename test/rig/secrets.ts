import { createHash } from 'node:crypto';

// Sample secrets are made at run time, so that no file of the project looks as if it held one.

/** Letters and digits that depend only on how many they are. */
export function sample(length) {
  const bytes = createHash('shake256', { outputLength: length * 2 }).update(String(length));
  return bytes.digest('base64').replace(/\W/g, '').slice(0, length);
}

/** What stands before a secret of each kind, and the secret. */
export const SHAPED = {
  GitHub: ['', `${'ghp'}_${sample(36)}`],
  'a GitHub App': ['', `${'ghs'}_1_${sample(36)}.${sample(380)}.${sample(86)}`],
  Anthropic: ['', `${'sk-ant'}-api03-${sample(93)}AA`],
  AWS: [`${'AWS_SECRET'}_ACCESS_KEY = `, sample(40)],
  Google: ['', `${'AI'}za${sample(35)}`],
  npm: ['', `${'npm'}_${sample(36)}`],
  'a database': [`${'postgres'}://app:`, sample(14)],
};
