import * as z from 'zod';
import { amount, choice, list, word } from './fields.ts';

export const trustSchema = z.strictObject({
  protected_paths: list(word).default([]).describe('Further globs that the agent may not change.'),
  max_file_mb: amount
    .pipe(z.number().positive().max(100))
    .default(5)
    .describe('The largest file that the agent may add. GitHub allows 100.'),
  sample_secrets: list(word).default([]).describe('Globs of files that may hold what only looks like a secret.'),
  comments: choice(['author', 'writers'])
    .default('author')
    .describe(
      'Whose comments the agent reads: writers’ and, up to the latest approval, the issue author’s; or only `writers`’.',
    ),
  review_bots: list(word)
    .default([])
    .describe('Apps whose reviews of Ralph’s pull requests start a round, such as `coderabbitai[bot]`.'),
  bots: list(word).default([]).describe('Apps whose labels and edits count as a writer’s, such as `triage[bot]`.'),
});
