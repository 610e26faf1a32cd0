import * as z from 'zod';
import { verdictSchema } from '../../loop/verdicts.ts';
import { WARNING_KINDS, type WarningKind } from '../warnings.ts';

/** Evidence is stored in every checkpoint, so each list and text in it is cut to these sizes. */
export const KEPT = { criteria: 50, line: 400, account: 4000, rounds: 5, round: 600, items: 10, output: 1500 };

const criterionSchema = z.object({
  text: z.string(),
  verdict: verdictSchema.nullable(),
  /** The earlier commit that the verdict was given for, when the latest review gave none. */
  from: z.string().nullable(),
});
export type Criterion = z.infer<typeof criterionSchema>;

const warningSchema = z.object({
  kind: z.enum(WARNING_KINDS),
  items: z.array(z.object({ path: z.string(), detail: z.string() })),
  /** How many there are, with those that were not kept. */
  count: z.number().int(),
});
export type Warning = z.infer<typeof warningSchema>;
export type Finding = Warning['items'][number];

const proofSchema = z.object({
  outcome: z.enum([
    ...(['fails', 'passes', 'base_fails'] as const),
    ...(['no_tests', 'inline_tests', 'only_tests', 'no_gate'] as const),
    ...(['setup_failed', 'timed_out', 'interrupted', 'error'] as const),
  ]),
  /** A digest of the trees and commands that a conclusive run was made with. */
  key: z.string().nullable(),
  /** How many test files were applied. */
  files: z.number().int(),
  command: z.string(),
  output: z.string(),
});
export type Proof = z.infer<typeof proofSchema>;

/** What a reviewer needs in order to trust finished work. */
export const evidenceSchema = z.object({
  /** The commit that was examined. */
  commit: z.string(),
  /** What the agent said of each loop that finished with new work, oldest first. */
  accounts: z.array(z.object({ commit: z.string(), text: z.string() })),
  /** Whether a reviewing hat approved this tree. */
  reviewed: z.boolean(),
  criteria: z.array(criterionSchema),
  criteriaCount: z.number().int(),
  /** Null when the diff could not be read. */
  diff: z.object({ files: z.number().int(), warnings: z.array(warningSchema) }).nullable(),
  /** Each gate's command, by its name. */
  commands: z.record(z.string(), z.string()),
  proof: proofSchema,
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** A file that the work changed. A side's text is empty when the file is absent there, or was not read. */
export interface ChangedFile {
  path: string;
  status: 'added' | 'modified' | 'deleted';
  before: string;
  after: string;
}

/** The kinds of warning that the evidence has, of those in `holdOn`. Work that was not examined counts as unread. */
export function warningsThatHold(evidence: Evidence | null, holdOn: readonly WarningKind[]): WarningKind[] {
  const kinds = evidence?.diff?.warnings.map(({ kind }) => kind) ?? ['unread'];
  return holdOn.filter((kind) => kinds.includes(kind));
}
