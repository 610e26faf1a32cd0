import { posix } from 'node:path';
import type { Folder } from '../../config/detect/folder.ts';
import { isRecord } from '../../config/parse/yaml.ts';
import { parseYaml } from '../../config/parse/yaml-syntax.ts';
import { ConfigError } from '../../config/problem.ts';
import { type Contexts, holds, interpolate, interpolateAll, isKnown, UNKNOWN } from './expressions.ts';
import { compositeSchema, inputValues, type StepSyntax } from './syntax.ts';

/** What `github.workspace` and `runner.temp` come to, until a command is written out. */
export const WORKSPACE = '$GITHUB_WORKSPACE';
export const RUNNER_TEMP = '$RUNNER_TEMP';

const MAX_ACTION_DEPTH = 5;
const MAX_STEPS = 300;
const SETS_VARIABLE = /^( *)echo +(["']?)(\w+)=(.*?)\2 *>> *"?\$\{?GITHUB_ENV\b/gm;
const ADDS_TO_PATH =
  /^echo +"?(?:\$\{?(?:GITHUB_WORKSPACE|PWD)\}?|\$\(pwd\))\/([\w./-]+)"? *>> *"?\$\{?GITHUB_PATH\b/gm;
/** A check that does not depend on the version, and so is run for only one of them. */
const STATIC_CHECK = /lint|format|fmt|prettier|type-?check|types|mypy|static|style/i;

/** A step that runs on a pull request that goes well, with its expressions filled in. */
export interface CiStep {
  name: string;
  uses: string;
  with: Record<string, string>;
  run: string;
  shell: string;
  /** From the root. Undefined when it is outside the checkout, or not known. */
  cwd: string | undefined;
  /** What it has besides the job's variables. */
  env: Record<string, string>;
}

interface Scope {
  contexts: Contexts;
  /** From the `env` of the steps that called a composite action. */
  env: Record<string, string>;
  shell: string;
  cwd: string;
  depth: number;
}

/** A job's steps in order, with those of local composite actions in their place. */
export async function flattenSteps(
  root: Folder,
  written: readonly StepSyntax[],
  job: Pick<Scope, 'contexts' | 'shell' | 'cwd'> & { otherEntries: readonly object[] },
): Promise<CiStep[]> {
  const steps: CiStep[] = [];
  /** What earlier steps wrote to `GITHUB_ENV`. */
  const exported: Record<string, string> = {};
  let checkoutPath = '.';
  let seen = 0;

  async function visit(step: StepSyntax, scope: Scope): Promise<void> {
    const jobEnv = isRecord(scope.contexts.env) ? scope.contexts.env : {};
    const inherited = { ...exported, ...scope.env };
    const env = { ...inherited, ...interpolateAll(step.env, { ...scope.contexts, env: { ...jobEnv, ...inherited } }) };
    const contexts = { ...scope.contexts, env: { ...jobEnv, ...env } };
    const mayFail = step['continue-on-error'] !== '' && holds(step['continue-on-error'], contexts) === true;
    if (++seen > MAX_STEPS || !runs(step, contexts, job.otherEntries) || mayFail) return;

    const inputs = interpolateAll(step.with, contexts);
    if (step.uses.startsWith('actions/checkout@') && !inputs.repository) checkoutPath = inputs.path || '.';
    const folder = step.uses.startsWith('./') ? posix.relative(checkoutPath, step.uses) || '.' : undefined;
    const action = folder && scope.depth < MAX_ACTION_DEPTH && (await readComposite(root.folder(folder)));
    if (action) {
      const defaults = Object.entries(inputValues(action.inputs, {})).map(([name, value]) => [name, String(value)]);
      const github = {
        ...(isRecord(scope.contexts.github) && scope.contexts.github),
        action_path: `${WORKSPACE}/${folder}`,
      };
      const given = { ...interpolateAll(Object.fromEntries(defaults), contexts), ...inputs };
      const inner = {
        contexts: { ...scope.contexts, github, inputs: given },
        env,
        shell: '',
        cwd: '',
        depth: scope.depth + 1,
      };
      for (const nested of action.runs.steps) await visit(nested, inner);
      return;
    }
    const run = interpolate(step.run, contexts).trim();
    const cwd = interpolate(step['working-directory'] || (run && scope.cwd), contexts);
    steps.push({
      name: step.name,
      uses: step.uses,
      with: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, value.trim()])),
      run,
      shell: interpolate(step.shell || scope.shell, contexts),
      cwd: folderFrom('.', posix.relative(checkoutPath, cwd.replace(WORKSPACE, '.') || '.')),
      env,
    });
    for (const [, indent, , name = '', value = ''] of run.matchAll(SETS_VARIABLE))
      exported[name] = indent || /[$`]/.test(value) ? UNKNOWN : value;
    for (const [, folder] of run.matchAll(ADDS_TO_PATH))
      exported.PATH = `${WORKSPACE}/${folder}:${exported.PATH ?? '$PATH'}`;
  }

  for (const step of written) await visit(step, { ...job, env: {}, depth: 0 });
  return steps;
}

function runs(step: StepSyntax, contexts: Contexts, otherEntries: readonly object[]): boolean {
  if (holds(step.if, contexts) !== false) return true;
  const isStatic = STATIC_CHECK.test(`${step.name} ${step.run}`) && !/nightly/.test(step.if);
  return isStatic && otherEntries.some((matrix) => holds(step.if, { ...contexts, matrix }));
}

/** Where `cd target` leads from `cwd`. Undefined when that is outside the checkout, or not known. */
export function folderFrom(cwd: string, target: string): string | undefined {
  const fromRoot = target.replace(/^\$\{?GITHUB_WORKSPACE\}?/, '.');
  const path = posix.join(fromRoot === target ? cwd : '.', fromRoot).replace(/(.)\/$/, '$1');
  return isKnown(path) && !/^[/~-]|[$`*]/.test(fromRoot) && !/^\.\.(\/|$)/.test(path) ? path : undefined;
}

async function readComposite(folder: Folder): Promise<ReturnType<typeof compositeSchema.parse> | undefined> {
  const path = folder.first('action.yml', 'action.yaml');
  if (path === undefined) return undefined;
  try {
    return compositeSchema.safeParse(parseYaml({ path, bytes: Buffer.from(await folder.read(path)) }).value).data;
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}
