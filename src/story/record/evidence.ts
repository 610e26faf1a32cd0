import * as z from 'zod';
import { imageSchema, mutationSchema, observedSchema, oldTestsSchema } from '../../loop/observed.ts';
import { verdictSchema } from '../../loop/verdicts.ts';
import { WARNING_KINDS, type WarningKind } from '../warnings.ts';

/** Evidence is stored in every checkpoint, so each list and text in it is cut to these sizes. */
export const KEPT = { criteria: 50, line: 400, account: 8000, items: 10, output: 1500 };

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
/** Its `path` is empty when it is about no one file. */
export type Finding = Warning['items'][number];
export type Findings = { [kind in WarningKind]?: Finding[] | undefined };

const proofSchema = z.object({
  outcome: z.enum([
    'fails',
    'passes',
    'base_fails',
    'no_tests',
    'inline_tests',
    'only_tests',
    'no_gate',
    'setup_failed',
    'timed_out',
    'interrupted',
    'error',
  ]),
  /** A digest of the trees and commands that a conclusive run was made with. */
  key: z.string().nullable(),
  /** How many test files were applied. */
  files: z.number().int(),
  command: z.string(),
  output: z.string(),
});
export type Proof = z.infer<typeof proofSchema>;

const demoRunSchema = z.object({
  tree: z.string(),
  output: z.string(),
  /** Why it did not end well; empty if it did. */
  problem: z.string(),
  images: z.array(imageSchema),
  /** The files that it wrote and that are not shown, each with the reason. */
  refused: z.array(z.string()),
});
export type DemoRun = z.infer<typeof demoRunSchema>;

const demoSchema = z.object({
  command: z.string(),
  /** A digest of the config that it ran under. */
  config: z.string(),
  before: demoRunSchema,
  after: demoRunSchema,
});
export type Demo = z.infer<typeof demoSchema>;

/** What a reviewer needs in order to trust finished work. */
export const evidenceSchema = z.object({
  /** The commit that was examined. */
  commit: z.string(),
  /** The agent's description of the whole change. An older record may have one for each round. */
  accounts: z.array(z.object({ commit: z.string(), text: z.string() })),
  /** The repository's pull request template. */
  template: z.string().optional(),
  /** Whether a reviewing hat approved this tree. */
  reviewed: z.boolean(),
  criteria: z.array(criterionSchema),
  criteriaCount: z.number().int(),
  /** Null when the diff could not be read. */
  diff: z
    .object({
      files: z.number().int(),
      lines: z.object({ added: z.number(), removed: z.number() }).optional(),
      warnings: z.array(warningSchema),
    })
    .nullable(),
  /** Each gate's command, by its name. */
  commands: z.record(z.string(), z.string()),
  proof: proofSchema,
  oldTests: oldTestsSchema.nullable().default(null),
  mutation: mutationSchema.nullable().default(null),
  demo: demoSchema.nullable().default(null),
  screenshots: observedSchema.shape.screenshots.default([]),
  /** The hash of the text, the base branch and a digest of the config that the work was judged under. */
  judged: z.object({ text: z.string(), base: z.string(), config: z.string() }).nullable().default(null),
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** A file that the work changed. A side's text is empty when the file is absent there, or was not read. */
export interface ChangedFile {
  path: string;
  status: 'added' | 'modified' | 'deleted';
  before: string;
  after: string;
}
