import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from '../../config/parse/source.ts';
import { parseYaml } from '../../config/parse/yaml-syntax.ts';
import type { Learned } from '../learn.ts';
import type { Project } from '../project.ts';
import { printYaml, type YamlStyle } from '../yaml-style.ts';
import { ralphSteps } from './parse.ts';
import { type Filling, fillTemplate, ralphJobs } from './ralph-workflow.ts';
import { updateWorkflow } from './update.ts';
import { copySetUp, type SetUp, updateWorkJob } from './work-job.ts';

export interface WorkflowRequest extends Filling {
  app: boolean;
  /** The folder of Ralph's templates. */
  templates: string;
  learned: Learned;
  style: YamlStyle;
}

export interface WorkflowTexts {
  /** The template, filled in, with the set-up of any workflow that is there. */
  text: string;
  /** The workflow that is there, brought up to date. Undefined when there is none of the same kind. */
  update: { text: string; changes: string[] } | undefined;
}

/** Whether the project's own workflow is the one for the Ralph app. */
export function usesApp({ own }: Project): boolean {
  return own !== undefined && ralphSteps(own).some((step) => step.with['app-url']);
}

export async function workflowTexts(project: Project, request: WorkflowRequest): Promise<WorkflowTexts> {
  const { own, files } = project;
  const { app, learned, style } = request;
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
  if (!own || usesApp(project) !== app) return { text, update: undefined };

  const { document } = parseYaml(own);
  const changes = updateWorkflow(document, fillTemplate(template, request), request);
  const work = ralphJobs(document).find(({ works }) => works);
  if (work) changes.push(...updateWorkJob(document, work, setUp));
  return { text, update: { text: changes.length > 0 ? printYaml(document, style) : decode(own), changes } };
}

export async function readTemplate(folder: string, name: string): Promise<string> {
  return (await readFile(join(folder, name), 'utf8')).replaceAll('\r\n', '\n');
}
