/** A role that one agent process wears for one iteration. */
export interface Hat {
  key: string;
  name: string;
  description: string;
  instructions: string;
  /** Topic patterns that start this hat. */
  triggers: string[];
  /** Topic patterns it may publish. */
  publishes: string[];
  defaultPublishes: string | undefined;
  /** Whether the gates run when it hands off. */
  gate: boolean;
  /** Whether work that passes the gates at its hand-off is committed. Off when a later hat writes the commit. */
  commit: boolean;
  /** Its hand-off is the message for the work that earlier hats left uncommitted. */
  committer: boolean;
  disallowedTools: string[];
  /** Its changes to the tree are undone. */
  readOnly: boolean;
  maxActivations: number | undefined;
  /** It is shown only the first open task. */
  singleTask: boolean;
  /** It takes all the events that wait for it in one iteration, after every other hat has run. */
  aggregate: boolean;
  /** Above 1, it takes each event of a wave in an iteration of its own, and so many at once if it is read-only. */
  concurrency: number;
}

export interface Limits {
  maxIterations: number;
  maxRuntimeSeconds: number | undefined;
  maxCostUsd: number | undefined;
  maxConsecutiveFailures: number;
}

/** Everything that decides how a loop moves: a preset, with the user's overrides applied. */
export interface Rules {
  /** Globs. When set, changes to any other path are undone. */
  only?: readonly string[];
  /** The loop answers a question, so whatever its hat says finishes it. */
  answers?: boolean;
  hats: [Hat, ...Hat[]];
  startingEvent: string;
  completionPromise: string;
  /** Other last lines that ask to finish. */
  promiseAliases: string[];
  /** Last lines or topics with which the agent gives up. */
  failureMarkers: string[];
  cancellationPromise: string | undefined;
  requiredEvents: string[];
  /** The loop finishes only on the tree for which a hat explicitly published this topic. */
  approvalEvent: string | undefined;
  /** The approving hat is told to give a verdict on each criterion. */
  asksForVerdicts: boolean;
  /** Topic patterns that ask to finish when no hat listens to them, whatever their words say. */
  finalEvents: string[];
  /** What a finished loop leaves behind. Presets of other tools do not say. */
  produces: 'changes' | 'report' | undefined;
  /** A gate that fails on the base is the work, not a reason to stop. */
  fixesGates: boolean;
  guardrails: string[];
  specsDir: string | undefined;
  scratchpad: string;
  cooldownSeconds: number;
  limits: Limits;
}

/** The hat with this key, or the first hat when the preset has changed since the key was stored. */
export function hatByKey(rules: Rules, key: string): Hat {
  return rules.hats.find((hat) => hat.key === key) ?? rules.hats[0];
}
