import type { Edit } from 'jsonc-parser';
import type { Prd } from '../model.ts';

export type Verdict = { passed: true; at: string } | { passed: false; attempts: number; error: string };

/** What the reader of a format makes of a file. */
export interface Reading extends Prd {
  /** The commands in the project's rules that look like checks. */
  commands: string[];
  /** The tag that was read, in a Task Master file that has tags. */
  tag?: string | undefined;
  /** The changes to the text that record a verdict. Undefined for a format that Ralph does not write. */
  edits: ((id: string, verdict: Verdict) => Edit[]) | undefined;
}
