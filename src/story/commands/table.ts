type Trait = 'approves' | 'revises_plan' | 'overrules_click' | 'outlasts_reopening';

interface CommandSpec {
  /** `query`: answered without a worker. `planning`: it means nothing until it has been judged against the plan. `bare`: with any text after it, it is an instruction instead. */
  type: 'run' | 'planning' | 'control' | 'query' | 'bare';
  /** Each way to write it and what that does, for `/ralph help` and the manual. */
  usage: Readonly<Record<string, string>>;
  /**
   * `approves`: it asks for work, and so approves the text that its author was looking at. `revises_plan`: while a plan
   * is being written, it asks for a revision. `overrules_click`: it cancels a button that was clicked before it.
   * `outlasts_reopening`: it still holds once the issue has been closed and reopened.
   */
  traits?: readonly Trait[];
}

/** Every command. All but `run` are written by their name. */
export const COMMANDS = {
  run: {
    type: 'run',
    usage: {
      '/ralph [preset] [prompt]':
        'Start a loop, or continue one with this instruction. On a pull request, it works on that branch',
      '/ralph <question>?': 'Answer it where it was asked, and change nothing',
      '/ralph review': 'Review the pull request, with comments on its lines. With none, post a report',
    },
    traits: ['approves', 'overrules_click'],
  },
  plan: {
    type: 'planning',
    usage: {
      '/plan [idea]':
        'Turn the issue into requirements, research, a design and steps. Replies revise the current phase',
      '/plan back': 'Go back one phase. `/plan cancel` gives the plan up',
    },
    traits: ['approves'],
  },
  approve: {
    type: 'planning',
    usage: {
      '/ralph approve': 'Accept the phase that was shown. After the last, add `issues`, `code-assist` or `spec-driven`',
      '/ralph approve all': 'Accept this phase and, unread, those that remain of a small plan',
    },
  },
  fix: {
    type: 'control',
    usage: { '/ralph fix [hint]': 'Repair CI, conflicts and open review threads now' },
    traits: ['approves', 'revises_plan', 'overrules_click'],
  },
  steer: {
    type: 'control',
    usage: { '/ralph steer <text>': 'Give the next iteration an instruction. A finished story gets a new loop' },
    traits: ['revises_plan'],
  },
  stop: {
    type: 'control',
    usage: { '/ralph stop': 'End the running agent now, and keep the work in a draft' },
    traits: ['overrules_click', 'outlasts_reopening'],
  },
  pause: {
    type: 'control',
    usage: { '/ralph pause': 'Let the iteration finish, then wait' },
    traits: ['overrules_click', 'outlasts_reopening'],
  },
  resume: { type: 'control', usage: { '/ralph resume': 'Carry on from where it was' }, traits: ['overrules_click'] },
  retry: {
    type: 'control',
    usage: { '/ralph retry': 'Start a new loop on top of the work so far, with fresh attempts' },
    traits: ['approves', 'revises_plan', 'overrules_click'],
  },
  merge: {
    type: 'bare',
    usage: {
      '/ralph merge':
        'Have Ralph merge this pull request once CI is green. On the dashboard, all that the merge plan lists as passing',
    },
  },
  triage: {
    type: 'bare',
    usage: { '/ralph triage': 'On the dashboard: have one agent call look over the queued stories' },
  },
  status: { type: 'query', usage: { '/ralph status': 'The state, or why nothing is happening' } },
  history: { type: 'query', usage: { '/ralph history': 'This loop’s iterations, with a diagram' } },
  loops: { type: 'query', usage: { '/ralph loops': 'This story’s last 30 loops' } },
  presets: { type: 'query', usage: { '/ralph presets': 'The presets' } },
  help: { type: 'query', usage: { '/ralph help': 'The commands and the presets' } },
} as const satisfies Record<string, CommandSpec>;

export type CommandName<Type> = {
  [Name in keyof typeof COMMANDS]: (typeof COMMANDS)[Name]['type'] extends Type ? Name : never;
}[keyof typeof COMMANDS];

const SPECS = new Map<string, CommandSpec>(Object.entries(COMMANDS));
export const USAGE = [...SPECS.values()].flatMap(({ usage }) => Object.entries(usage));

export function hasTrait(command: { kind: string } | undefined, trait: Trait): boolean {
  return SPECS.get(command?.kind ?? '')?.traits?.includes(trait) ?? false;
}

export function commandsOfType<Type extends CommandSpec['type']>(type: Type): CommandName<Type>[] {
  return Object.keys(COMMANDS).filter((kind): kind is CommandName<Type> => SPECS.get(kind)?.type === type);
}
