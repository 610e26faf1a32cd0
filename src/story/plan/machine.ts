import * as z from 'zod';

// Planning as a state machine, the same on an issue and in a terminal. Nothing that an agent says is a move in it.

/** What stands in for a preset while a plan is made. No file can have this name. */
export const PLAN_PRESET = '/plan';

export const PHASES = ['requirements', 'research', 'design', 'plan'] as const;
export type Phase = (typeof PHASES)[number];

const SMALL_PLAN_STEPS = 10;

const BUILDERS = ['code-assist', 'spec-driven'] as const;
/** What the last approval can ask for. */
export const CHOICES = ['issues', ...BUILDERS, 'keep'] as const;
export type Choice = (typeof CHOICES)[number];

/** `pushed`: the branch has moved. `unseen`: the comment that showed the text was changed, or is not there. */
const staleReasonSchema = z.enum(['pushed', 'unseen']);
export type StaleReason = z.infer<typeof staleReasonSchema>;

export const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('start'), text: z.string() }),
  z.object({ kind: z.enum(['revise', 'back', 'cancel']) }),
  z.object({ kind: z.literal('show'), why: staleReasonSchema }),
  z.object({
    kind: z.literal('approve'),
    version: z.number(),
    choice: z.enum(CHOICES),
    by: z.string(),
    at: z.number(),
    /** It approves the remaining phases too. */
    all: z.boolean().optional(),
  }),
]);
export type Move = z.infer<typeof moveSchema>;

const documentSchema = z.object({
  /** The commit that holds it. */
  commit: z.string(),
  /** Identifies the text of each phase up to this one. */
  digests: z.array(z.string()),
  /** The phase's files, then those of earlier phases that have changed since, as far as they are to be shown. */
  files: z.array(z.object({ path: z.string(), text: z.string(), whole: z.boolean() })),
  /** The steps as Ralph read them, in the last phase. */
  steps: z.array(z.object({ number: z.number(), title: z.string(), dependsOn: z.array(z.number()) })),
});
/** A phase's text, ready to be approved. */
export type PhaseDocument = z.infer<typeof documentSchema>;

export const planSchema = z.object({
  /** Such as `specs/offline-mode`. */
  folder: z.string(),
  idea: z.string(),
  phase: z.enum(PHASES),
  /** Counts the drafts of all phases. An approval names one. */
  version: z.number().int(),
  /** Null while the phase is being written or revised. */
  draft: documentSchema.nullable(),
  /** What the agent said with the phase's latest draft. */
  note: z.string(),
  /** Why the draft is shown again, if it is. */
  doubt: staleReasonSchema.nullable(),
  approvals: z.array(z.object({ phase: z.enum(PHASES), commit: z.string(), by: z.string(), at: z.number() })),
  /** The digests of the draft that was approved last. */
  accepted: z.array(z.string()),
  outcome: z.enum([...CHOICES, 'cancelled']).nullable(),
  /** The issues made of the steps, with the hash of the text that the approval covers. */
  filed: z.array(z.object({ number: z.number(), hash: z.string() })),
  /** They have all been filed and labelled. */
  released: z.boolean(),
  /** Set while `approve all` stands for each new draft's approval. */
  standing: z.object({ choice: z.enum(CHOICES), by: z.string(), at: z.number() }).optional(),
});
export type Plan = z.infer<typeof planSchema>;

export function newPlan(folder: string, idea: string): Plan {
  return {
    folder,
    idea,
    phase: 'requirements',
    version: 0,
    accepted: [],
    draft: null,
    note: '',
    doubt: null,
    approvals: [],
    outcome: null,
    filed: [],
    released: false,
  };
}

/** The plan after a move. One that does not apply changes nothing. */
export function applyMove(plan: Plan, move: Move): Plan {
  if (isFinal(plan)) return plan;
  const index = PHASES.indexOf(plan.phase);
  switch (move.kind) {
    case 'start':
    case 'revise':
      return rewind(plan, plan.phase);
    case 'back':
      return rewind(plan, PHASES[index - 1] ?? plan.phase);
    case 'cancel':
      return { ...plan, draft: null, outcome: 'cancelled' };
    case 'show':
      return plan.draft ? { ...rewind(plan, plan.phase), doubt: move.why } : plan;
    case 'approve': {
      if (!plan.draft || move.version !== plan.version) return plan;
      const { approvals } = rewind(plan, plan.phase);
      const given = [...approvals, { phase: plan.phase, commit: plan.draft.commit, by: move.by, at: move.at }];
      const next = PHASES[index + 1];
      const accepted = plan.draft.digests;
      const standing = move.all ? { choice: move.choice, by: move.by, at: move.at } : undefined;
      if (next) return { ...rewind(plan, next), approvals: given, accepted, standing };
      // A plan that is only kept can be approved again, with another choice.
      const draft = move.choice === 'keep' ? plan.draft : { ...plan.draft, files: [] };
      return { ...plan, draft, outcome: move.choice, approvals: given, accepted };
    }
  }
}

/** The plan with this phase to be written, and no approval of it or of a later one. */
export function rewind(plan: Plan, phase: Phase): Plan {
  const approvals = plan.approvals.filter((approval) => PHASES.indexOf(approval.phase) < PHASES.indexOf(phase));
  return {
    ...plan,
    phase,
    approvals,
    draft: null,
    doubt: null,
    standing: undefined,
    outcome: null,
    note: phase === plan.phase ? plan.note : '',
  };
}

/** A draft that comes with a question, or that shows the plan to be large, waits for a person after all. */
export function withDocument(plan: Plan, draft: PhaseDocument, note: string): Plan {
  const needsPerson = /\?\W*$/m.test(note) || draft.steps.length > SMALL_PLAN_STEPS;
  return { ...plan, draft, note, version: plan.version + 1, standing: needsPerson ? undefined : plan.standing };
}

/** The approval that `approve all` gives the plan's draft, if it still holds. */
export function standingApproval({
  standing,
  draft,
  version,
  outcome,
}: Plan): (Move & { kind: 'approve' }) | undefined {
  return standing && draft && outcome === null ? { kind: 'approve', version, all: true, ...standing } : undefined;
}

/** Whether something has been made of the plan, so that it can no longer be taken up again. */
export function isFinal(plan: Plan): boolean {
  return plan.outcome === 'issues' || builderOf(plan) !== undefined;
}

export function isFiling({ outcome, released }: Plan): boolean {
  return outcome === 'issues' && !released;
}

/** The preset that the plan was handed to. */
export function builderOf({ outcome }: Plan): string | undefined {
  return BUILDERS.find((name) => name === outcome);
}

/** What the issues that are filed from a plan name as their source. */
export function planSource(story: number, commit: string): string {
  return `plan-${story}-${commit.slice(0, 12)}`;
}

export function storyOfSource(source: string): number | undefined {
  const digits = /^plan-([1-9]\d{0,8})-/.exec(source)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Splits what follows `approve`. The choice is undefined when the text starts with anything else. */
export function readChoice(given: string): { choice: Choice | undefined; rest: string; all: boolean } {
  const all = /^all[.,:!]?[ \t]*(\n|$| (?=(sub-?)?issues?\b|code-assist|spec-driven))/i.exec(given)?.[0] ?? '';
  const text = given.slice(all.length);
  const [first = ''] = all.endsWith('\n') ? [] : text.split(/\s/, 1);
  const word =
    first
      .toLowerCase()
      .replace(/^(sub-?)?issues?$/, 'issues')
      .replace(/[.,:!]$/, '') || 'keep';
  const choice = CHOICES.find((name) => name === word);
  return { choice, rest: choice ? text.slice(first.length).trim() : text, all: all !== '' };
}
