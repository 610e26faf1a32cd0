import * as z from 'zod';
import { parseJson } from '../../text/strings.ts';

// The list behind `ralph tools task`, in ralph-orchestrator's format: one JSON object a line.

export const TASK_STATUSES = ['open', 'in_progress', 'closed', 'failed'] as const;

const taskSchema = z.looseObject({
  id: z.string().catch(''),
  title: z.string(),
  description: z.string().optional().catch(undefined),
  /** A name chosen by the agent, so that asking for the same task twice makes one. */
  key: z.string().optional().catch(undefined),
  status: z.enum(TASK_STATUSES),
  /** 1 is the most urgent. */
  priority: z.number().catch(3),
  blocked_by: z.array(z.string()).catch([]),
  created: z.string().catch(''),
  started: z.string().optional().catch(undefined),
  closed: z.string().optional().catch(undefined),
});
export type AgentTask = z.infer<typeof taskSchema>;

/** Lines that are not tasks are skipped. */
export function readTasks(text: string): AgentTask[] {
  return text.split('\n').flatMap((line) => taskSchema.safeParse(parseJson(line)).data ?? []);
}

export function writeTasks(tasks: readonly AgentTask[]): string {
  return tasks.map((task) => `${JSON.stringify(task)}\n`).join('');
}

export function isOpen({ status }: AgentTask): boolean {
  return status === 'open' || status === 'in_progress';
}

export function isReady(task: AgentTask, all: readonly AgentTask[]): boolean {
  const isClosed = (id: string): boolean => all.some((other) => other.id === id && other.status === 'closed');
  return task.status === 'open' && task.blocked_by.every(isClosed);
}
