import type { Config } from '../../config/schema/config.ts';
import { namesFrom, type RalphStep, type Workflow, workStepsOf } from '../../config/workflows/parse.ts';
import { type Maybe, Unknown } from './finding.ts';
import type { Hosting } from './hosting.ts';

/** Ralph as a repository has set it up on GitHub. The checks of that are pure functions of this. */
export interface Installed {
  workflow: Workflow;
  /** The workflow that calls it on a schedule. */
  schedule: Workflow | undefined;
  /** The repository's other workflows. */
  others: readonly Workflow[];
  config: Config;
  base: string;
  hosting: Hosting;
}

/** Who Ralph is on GitHub: the job's own token, an App by its key, the Ralph app by its broker, or a token it is given. */
export type Actor = 'job' | 'app' | 'broker' | 'token';

export function workSteps({ workflow }: Installed): RalphStep[] {
  return workStepsOf(workflow);
}

/** Whether a value in the workflow comes to anything. A secret or variable that does not exist is empty. */
export function isSet({ hosting }: Installed, { job }: RalphStep, value: string | undefined): Maybe<boolean> {
  const sources = [
    { names: namesFrom('secrets', value ?? ''), known: hosting.secrets },
    { names: namesFrom('vars', value ?? ''), known: hosting.variables },
  ].filter(({ names }) => names.length > 0);
  if (sources.length === 0) return Boolean(value?.trim());
  const exists = ({ names, known }: (typeof sources)[number]): boolean =>
    names.some((name) => name === 'GITHUB_TOKEN' || (!(known instanceof Unknown) && known.has(name)));
  if (sources.some(exists)) return true;
  const unknown = sources.map(({ known }) => known).find((known) => known instanceof Unknown);
  return (
    unknown ?? (job.environment ? new Unknown("Ralph does not read an environment's secrets and variables.") : false)
  );
}

export function actorOf(installed: Installed, step: RalphStep | undefined = workSteps(installed)[0]): Maybe<Actor> {
  if (!step) return 'job';
  if (step.with['app-url']) return 'broker';
  const app = isSet(installed, step, step.with['app-id']);
  if (app !== false) return app === true ? 'app' : app;
  const token = step.with['github-token'];
  return token && !/^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i.test(token) ? 'token' : 'job';
}

/** The id of the App that Ralph acts as, where the workflow or a variable gives it. */
export function appIdOf(installed: Installed): number | undefined {
  const given = workSteps(installed)[0]?.with['app-id'] ?? '';
  const [name] = namesFrom('vars', given);
  const { variables } = installed.hosting;
  return Number(name && !(variables instanceof Unknown) ? variables.get(name) : given) || undefined;
}
