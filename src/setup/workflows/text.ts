import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Document } from 'yaml';
import { decode, type Source } from '../../config/parse/source.ts';
import { parseYaml } from '../../config/parse/yaml-syntax.ts';
import { ralphSteps } from '../../config/workflows/parse.ts';
import type { Learned } from '../learn.ts';
import type { Project } from '../project.ts';
import { printYaml, type YamlStyle } from '../yaml-style.ts';
import { type Filling, fillTemplate, ralphJobs } from './ralph-workflow.ts';
import { addCrons, callOf, fillSchedule, grantPermissions, schedulePathFor, takeSchedule } from './schedule.ts';
import { updateWorkflow } from './update.ts';
import { copySetUp, type SetUp, updateWorkJob } from './work-job.ts';

export interface WorkflowRequest extends Filling {
  path: string;
  app: boolean;
  /** The folder of Ralph's templates. */
  templates: string;
  learned: Learned;
  style: YamlStyle;
}

export interface WorkflowFile {
  path: string;
  /** The template, filled in, with the set-up of any workflow that is there. */
  text: string;
  /** The workflow that is there, brought up to date. Undefined when there is none of the same kind. */
  update: { text: string; changes: string[] } | undefined;
}

/** Whether the project's own workflow is the one for the Ralph app. */
export function usesApp({ own }: Project): boolean {
  return own !== undefined && ralphSteps(own).some((step) => step.with['app-url']);
}

/** Ralph's workflow, and then the one that calls it on a schedule, if it needs one. */
export async function workflowFiles(
  project: Project,
  request: WorkflowRequest,
): Promise<[WorkflowFile, ...WorkflowFile[]]> {
  const { own, files } = project;
  const { app, learned, style, path } = request;
  const template = await readTemplate(request.templates, app ? 'workflow-app.yml' : 'workflow.yml');
  const setUp: SetUp = { ...learned, checkout: {} };
  if (files.has('.gitmodules')) setUp.checkout.submodules = 'recursive';
  if (/^[^#\n]*\sfilter=lfs/m.test(await files.read('.gitattributes'))) setUp.checkout.lfs = true;

  const fresh = fillTemplate(template, request);
  const old = own && parseYaml(own).document;
  const oldWork = old && ralphJobs(old).find(({ works }) => works);
  for (const work of ralphJobs(fresh).filter(({ works }) => works)) {
    if (oldWork) copySetUp({ document: old, work: oldWork }, fresh, work);
    if (learned.runsOn) work.job.set('runs-on', learned.runsOn);
    updateWorkJob(fresh, work, setUp);
  }
  const text = printYaml(fresh, style);
  if (own?.path !== path || usesApp(project) !== app)
    return [{ path, text, update: undefined }, ...(app ? [] : [await scheduleFile(project, request, fresh, [])])];

  const { document } = parseYaml(own);
  const changes = updateWorkflow(document, fillTemplate(template, request), request);
  const work = ralphJobs(document).find(({ works }) => works);
  if (work) changes.push(...updateWorkJob(document, work, setUp));
  // A schedule moves only to a file that is free, or that already calls this workflow.
  const isCalled =
    !app && document.hasIn(['on', 'workflow_call']) && (project.schedule || !files.has(schedulePathFor(path)));
  const crons = isCalled ? takeSchedule(document) : [];
  if (crons.length > 0) changes.push('the schedule, which now has a file of its own');
  const workflow = { path, text, update: updated(own, document, changes, style) };
  return isCalled ? [workflow, await scheduleFile(project, request, document, crons)] : [workflow];
}

async function scheduleFile(
  { schedule }: Project,
  { templates, path: calledPath, style }: WorkflowRequest,
  called: Document,
  crons: readonly unknown[],
): Promise<WorkflowFile> {
  const fresh = fillSchedule(await readTemplate(templates, 'workflow-schedule.yml'), calledPath, crons);
  grantPermissions(fresh, 'sweep', called);
  const text = printYaml(fresh, style);
  const call = schedule && callOf(schedule, calledPath);
  if (!call) return { path: schedulePathFor(calledPath), text, update: undefined };
  const { document } = parseYaml(schedule);
  const changes = [...addCrons(document, crons), ...grantPermissions(document, call.id, called)];
  return { path: schedule.path, text, update: updated(schedule, document, changes, style) };
}

function updated(source: Source, document: Document, changes: string[], style: YamlStyle): WorkflowFile['update'] {
  return { text: changes.length > 0 ? printYaml(document, style) : decode(source), changes };
}

export async function readTemplate(folder: string, name: string): Promise<string> {
  return (await readFile(join(folder, name), 'utf8')).replaceAll('\r\n', '\n');
}
