import * as z from 'zod';

/** Each list is stored in every checkpoint, so it is cut to this length. */
export const OBSERVED_KEPT = 20;

export const imageSchema = z.object({
  /** The file's name as it was written. */
  name: z.string(),
  /** The commit of the story's evidence ref that holds it, and its path there. */
  commit: z.string(),
  path: z.string(),
});
export type StoredImage = z.infer<typeof imageSchema>;

/** The base's versions of the tests, run against the work. */
export const oldTestsSchema = z.object({
  outcome: z.enum(['pass', 'fail', 'no_gate', 'unfinished']),
  /** The test files that the work edited. */
  files: z.array(z.string()),
  /** The tests that failed, as far as the output names them. */
  failing: z.array(z.string()),
  output: z.string(),
});
export type OldTests = z.infer<typeof oldTestsSchema>;

/** Each source hunk, reverted in turn. A `key` stands for a hunk's text, wherever it is in its file. */
export const mutationSchema = z.object({
  hunks: z.number().int(),
  noticed: z.array(z.string()),
  survived: z.array(z.object({ key: z.string(), path: z.string(), line: z.number().int() })),
  /** Why some were not tried. */
  stopped: z.enum(['time', 'no_gate', 'unstable']).nullable(),
});
export type Mutation = z.infer<typeof mutationSchema>;

const trialsSchema = z.object({
  /** The trees that they were made on, and a digest of the gates. */
  base: z.string(),
  tree: z.string(),
  gates: z.string(),
  oldTests: oldTestsSchema.nullable(),
  mutation: mutationSchema.nullable(),
});
export type Trials = z.infer<typeof trialsSchema>;

/** What Ralph saw while the work was being done, and that the finished files do not show. */
export const observedSchema = z.object({
  /** Changes that Ralph took back from a hat that may edit files, and that it has not redone since. */
  undone: z.array(z.object({ path: z.string(), why: z.string() })),
  /** The latest failures of gates. `clean`: in a clean checkout. */
  failures: z.array(z.object({ tree: z.string(), gate: z.string(), clean: z.boolean() })),
  /** Gates that passed on a tree on which they had failed. */
  flaky: z.array(z.string()),
  /** New files that look like source, and that git ignores. */
  ignored: z.array(z.string()),
  /** What the hats that build said they left undone or broke. */
  leftUndone: z.array(z.string()),
  screenshots: z.array(imageSchema.extend({ hat: z.string(), iteration: z.number().int() })),
  trials: trialsSchema.nullable(),
  /** What the sandbox's allow-list refused, as entries for `allow_hosts`. */
  refusedHosts: z.array(z.string()).default([]),
});
export type Observed = z.infer<typeof observedSchema>;

export const NOTHING_OBSERVED: Observed = {
  undone: [],
  failures: [],
  flaky: [],
  ignored: [],
  leftUndone: [],
  screenshots: [],
  trials: null,
  refusedHosts: [],
};

/** Takes in one run of the gates. A pass in the agent's copy does not contradict a failure in a clean one. */
export function withGateRun(
  observed: Observed,
  run: { tree: string; clean: boolean; passed: readonly string[]; failed: readonly string[] },
): Observed {
  const { tree, clean } = run;
  const earlier = observed.failures.filter((failure) => failure.tree === tree && failure.clean === clean);
  const flaky = run.passed.filter((gate) => earlier.some((failure) => failure.gate === gate));
  return {
    ...observed,
    failures: [...observed.failures, ...run.failed.map((gate) => ({ tree, gate, clean }))].slice(-OBSERVED_KEPT),
    flaky: [...new Set([...observed.flaky, ...flaky])].slice(0, OBSERVED_KEPT),
  };
}

/** Takes in what was undone of one iteration. A path whose change was `kept` this time has been redone. */
export function withUndone(observed: Observed, undone: Observed['undone'], kept: readonly string[]): Observed {
  const settled = new Set([...kept, ...undone.map(({ path }) => path)]);
  const standing = observed.undone.filter(({ path }) => !settled.has(path));
  return { ...observed, undone: [...standing, ...undone].slice(0, OBSERVED_KEPT) };
}
