export interface CommandSpec {
  /** `query`: answered without a worker. `planning`: it means nothing until it has been judged against the plan. */
  type: 'run' | 'planning' | 'control' | 'query';
  /** Each way to write it and what that does, for `/ralph help` and the manual. */
  usage: Readonly<Record<string, string>>;
  /** It asks for work, and so approves the text that its author was looking at. */
  approves?: true;
  /** While a plan is being written, it asks for a revision. */
  revisesPlan?: true;
  /** Written after a button was clicked, it overrules the click. */
  overrulesClick?: true;
  /** It still holds once the issue has been closed and reopened. */
  outlastsReopening?: true;
}

/** Every command. All but `run` are written by their name. */
export const COMMANDS = {
  run: {
    type: 'run',
    usage: {
      '/ralph [preset] [prompt]':
        'Start a loop, or continue one with this instruction. On a pull request, it works on that branch',
      '/ralph review': 'Review the pull request, with comments on its lines. With none, post a report',
    },
    approves: true,
    overrulesClick: true,
  },
  plan: {
    type: 'planning',
    usage: {
      '/plan [idea]':
        'Turn the issue into requirements, research, a design and steps. Replies revise the current phase',
      '/plan back': 'Go back one phase. `/plan cancel` gives the plan up',
    },
    approves: true,
  },
  approve: {
    type: 'planning',
    usage: {
      '/ralph approve': 'Accept the phase that was shown. After the last, add `issues`, `code-assist` or `spec-driven`',
    },
  },
  fix: {
    type: 'control',
    usage: { '/ralph fix [hint]': 'Repair CI, conflicts and open review threads now' },
    approves: true,
    revisesPlan: true,
    overrulesClick: true,
  },
  steer: {
    type: 'control',
    usage: { '/ralph steer <text>': 'Give the next iteration an instruction. A finished story gets a new loop' },
    revisesPlan: true,
  },
  stop: {
    type: 'control',
    usage: { '/ralph stop': 'End the running agent now, and keep the work in a draft' },
    overrulesClick: true,
    outlastsReopening: true,
  },
  pause: {
    type: 'control',
    usage: { '/ralph pause': 'Let the iteration finish, then wait' },
    overrulesClick: true,
    outlastsReopening: true,
  },
  resume: { type: 'control', usage: { '/ralph resume': 'Carry on from where it was' }, overrulesClick: true },
  retry: {
    type: 'control',
    usage: { '/ralph retry': 'Start a new loop on top of the work so far, with fresh attempts' },
    approves: true,
    revisesPlan: true,
    overrulesClick: true,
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

export const USAGE = Object.values<CommandSpec>(COMMANDS).flatMap(({ usage }) => Object.entries(usage));

/** Empty for what is no command of the table, such as a typo. */
export function specOf(command: { kind: string } | undefined): Partial<CommandSpec> {
  return Object.entries(COMMANDS).find(([name]) => name === command?.kind)?.[1] ?? {};
}

export function commandsOfType<Type extends CommandSpec['type']>(type: Type): CommandName<Type>[] {
  return Object.keys(COMMANDS).filter((kind): kind is CommandName<Type> => specOf({ kind }).type === type);
}
