import { type Document, isMap, isSeq, parseDocument } from 'yaml';
import { isRecord } from '../../config/parse/yaml.ts';
import type { Workflow, WorkflowJob } from '../../config/workflows/parse.ts';
import { mapAt } from './ralph-workflow.ts';

// The schedule is a workflow of its own that calls Ralph's, since GitHub disables the whole of a quiet one.

const CRONS = ['on', 'schedule'];
const LEVELS = ['none', 'read', 'write'];

export function schedulePathFor(workflowPath: string): string {
  return workflowPath.replace(/(?=\.ya?ml$)/, '-schedule');
}

/** The job with which `caller` calls the workflow at `path`. */
export function callOf(caller: Workflow, path: string): WorkflowJob | undefined {
  return caller.jobs.find(({ uses }) => uses === `./${path}`);
}

/** The template, calling the workflow at `path`, at the times in `crons` if there are any. */
export function fillSchedule(template: string, path: string, crons: readonly unknown[]): Document {
  const document = parseDocument(template);
  document.setIn(['jobs', 'sweep', 'uses'], `./${path}`);
  if (crons.length > 0) document.setIn(CRONS, document.createNode(crons));
  return document;
}

/** Takes the schedule out of a workflow, and returns its cron expressions. */
export function takeSchedule(workflow: Document): unknown[] {
  const crons = workflow.getIn(CRONS);
  if (!isSeq(crons)) return [];
  workflow.deleteIn(CRONS);
  return crons.items;
}

/** Adds the `crons` that the schedule lacks. Returns what it changed, in words. */
export function addCrons(schedule: Document, crons: readonly unknown[]): string[] {
  const written = schedule.getIn(CRONS);
  const present = isSeq(written) ? written.items : [];
  const missing = crons.filter((cron) => !present.map(String).includes(String(cron)));
  if (missing.length === 0) return [];
  schedule.setIn(CRONS, schedule.createNode([...present, ...missing]));
  return ['the times of the schedule'];
}

/** GitHub refuses to start a called job that asks for more than its caller has. Returns what it changed, in words. */
export function grantPermissions(schedule: Document, jobId: string, called: Document): string[] {
  const job = schedule.getIn(['jobs', jobId]);
  if (!isMap(job) || typeof job.get('permissions') === 'string') return [];
  const granted = mapAt(schedule, job, 'permissions');
  const { permissions, jobs } = called.toJS();
  const asked = Object.values(isRecord(jobs) ? jobs : {})
    .filter(isRecord)
    .map((one) => one.permissions ?? permissions);
  const changes = asked
    .filter(isRecord)
    .flatMap(Object.entries)
    .flatMap(([scope, level]) => {
      if (LEVELS.indexOf(String(granted.get(scope) ?? 'none')) >= LEVELS.indexOf(level)) return [];
      granted.set(scope, level);
      return `the schedule's permission \`${scope}\``;
    });
  return [...new Set(changes)];
}
