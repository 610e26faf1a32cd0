import * as z from 'zod';
import { list, word } from './fields.ts';

export const trustSchema = z.strictObject({
  protected_paths: list(word).default([]).describe('Further globs that the agent may not change.'),
  bots: list(word).default([]).describe('Apps whose labels and edits count as a writer’s, such as `triage[bot]`.'),
});
