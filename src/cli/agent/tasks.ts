import { type Command, Option } from 'commander';
import { TASKS_FILE } from '../../loop/notes/notes.ts';
import { type AgentTask, isOpen, isReady, readTasks, TASK_STATUSES, writeTasks } from '../../loop/notes/tasks.ts';
import { NoteFile, newId } from './note-file.ts';
import { type Common, commaList, print, subcommand, wholeNumber, withinDays } from './options.ts';

interface Details extends Common {
  key?: string;
  priority?: number;
  description?: string;
  blockedBy?: string[];
}

interface Filter extends Common {
  status?: AgentTask['status'];
  days?: number;
  limit?: number;
  all?: true;
}

const MOVES = [
  ['start', 'in_progress', 'Mark a task as begun.'],
  ['close', 'closed', 'Mark a task as done.'],
  ['fail', 'failed', 'Give a task up.'],
  ['reopen', 'open', 'Open a task again.'],
] as const;

export function addTaskCommands(parent: Command): void {
  withDetails(subcommand(parent, 'add', 'Add a task.')).action(ensure);
  withDetails(subcommand(parent, 'ensure', 'Add a task, or update the one with this key and keep its status.'))
    .requiredOption('--key <key>', 'a name of your own for the task')
    .action(ensure);

  subcommand(parent, 'list', 'List the open tasks, most urgent first.')
    .addOption(new Option('-s, --status <status>', 'only these').choices(TASK_STATUSES))
    .option('-d, --days <days>', 'only those added or closed lately', wholeNumber)
    .option('-l, --limit <count>', 'at most this many', wholeNumber)
    .option('-a, --all', 'closed and failed ones too')
    .action((filter: Filter) => {
      const wanted = (task: AgentTask): boolean =>
        (filter.status ? task.status === filter.status : filter.all || isOpen(task)) &&
        withinDays(task.closed ?? task.created, filter.days);
      print(byUrgency(filter).filter(wanted).slice(0, filter.limit), filter, line);
    });

  subcommand(parent, 'ready', 'List the open tasks whose blockers are all closed.')
    // Accepted as `list` accepts it, and has no effect: a closed task is never ready.
    .addOption(new Option('-a, --all').hideHelp())
    .action((options: Common) => {
      const tasks = byUrgency(options);
      print(
        tasks.filter((task) => isReady(task, tasks)),
        options,
        line,
      );
    });

  subcommand(parent, 'show', 'Show a task.')
    .argument('<id>')
    .action((id: string, options: Common) => {
      print(find(byUrgency(options), id), options, (task) => [line(task), task.description ?? ''].join('\n').trim());
    });

  for (const [name, status, description] of MOVES) {
    subcommand(parent, name, description)
      .argument('<id>')
      .action((id: string, options: Common) => {
        save(options, (tasks) => {
          const task = find(tasks, id);
          const now = new Date().toISOString();
          const moved = { ...task, status, started: status === 'in_progress' ? (task.started ?? now) : task.started };
          return { ...moved, closed: isOpen(moved) ? undefined : now };
        });
      });
  }
}

function withDetails(command: Command): Command {
  return command
    .argument('<title>')
    .option('-p, --priority <1-5>', '1 is the most urgent; the default is 3', wholeNumber)
    .option('-d, --description <text>', 'more about it')
    .option('--blocked-by <ids>', 'tasks that must be closed first', commaList);
}

function ensure(title: string, details: Details): void {
  const { key, priority, description, blockedBy } = details;
  if (title.trim() === '') throw new Error('A task needs a title.');
  save(details, (tasks) => {
    const known = key === undefined ? undefined : tasks.find((task) => task.key === key);
    return {
      ...(known ?? { id: newId('task'), key, status: 'open', created: new Date().toISOString() }),
      title,
      description: description ?? known?.description,
      priority: Math.min(5, Math.max(1, priority ?? known?.priority ?? 3)),
      blocked_by: blockedBy?.map((id) => find(tasks, id).id) ?? known?.blocked_by ?? [],
    };
  });
}

/** Adds or replaces the task that `make` returns, and prints it. */
function save(options: Common, make: (tasks: AgentTask[]) => AgentTask): void {
  new NoteFile(TASKS_FILE, options.root).change((text) => {
    const tasks = readTasks(text);
    const task = make(tasks);
    const index = tasks.findIndex(({ id }) => id === task.id);
    print(task, options, line);
    return writeTasks(index < 0 ? [...tasks, task] : tasks.with(index, task));
  });
}

function byUrgency({ root }: Common): AgentTask[] {
  return readTasks(new NoteFile(TASKS_FILE, root).read()).sort((a, b) => a.priority - b.priority);
}

function find(tasks: readonly AgentTask[], id: string): AgentTask {
  const task = tasks.find((task) => task.id === id) ?? tasks.find((task) => task.key === id);
  if (!task) throw new Error(`There is no task "${id}". \`ralph tools task list --all\` shows them.`);
  return task;
}

function line({ id, status, priority, title, key, blocked_by }: AgentTask): string {
  const blockers = blocked_by.length > 0 && `blocked by ${blocked_by.join(', ')}`;
  return [id, status, `P${priority}`, title, key && `key ${key}`, blockers].filter(Boolean).join('  ');
}
