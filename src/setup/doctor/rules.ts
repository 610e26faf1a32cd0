import { SAMPLE_BRANCH } from '../../config/workflows/triggers.ts';
import { ciWorkflows } from './ci.ts';
import { ok, problem, Unknown, unchecked, type Verdict, warning } from './finding.ts';
import type { BranchRule } from './hosting.ts';
import { actorOf, appIdOf, type Installed, isSet, workSteps } from './installed.ts';

/** The rules that refuse a push to a story's branch, and what each does. */
const BLOCKING: Record<string, string> = {
  creation: 'restricts creating branches',
  update: 'restricts updates',
  restricted_pushes: 'restricts who may push',
  pull_request: 'requires a pull request for every change',
  merge_queue: 'requires a merge queue',
  required_status_checks: 'requires checks to pass before a push',
  required_deployments: 'requires a deployment before a push',
  workflows: 'requires workflows to pass before a push',
  code_scanning: 'requires code scanning before a push',
  required_linear_history: 'forbids the merge commits with which Ralph takes in the base',
};
const EXEMPT = 'Exclude `ralph/**` from it, or have Ralph act as an App that may bypass it.';
const SIGN = 'Pass a key as the input `ssh-signing-key` of the work job.';

export function checkRules(installed: Installed): Verdict[] {
  const { base, hosting } = installed;
  const { rulesets, protection, hasRalphBranch } = hosting;
  const known = [rulesets, protection].flatMap((rules) => (rules instanceof Unknown ? [] : rules));
  const verdicts = [
    ...known.flatMap(({ story }) => story).flatMap((rule) => unlessBypassed(installed, rule, onStory(installed, rule))),
    ...known.flatMap((rules) => rules.base).flatMap((rule) => unlessBypassed(installed, rule, onBase(installed, rule))),
    ...checkMergeMethod(installed),
    ...checkStacks(
      installed,
      known.flatMap((rules) => rules.base),
    ),
    ...checkRequired(installed),
  ];
  if (hasRalphBranch === true)
    verdicts.push(problem('A branch is named "ralph", so git can make none under ralph/.', 'Rename or delete it.'));
  if (hasRalphBranch instanceof Unknown) verdicts.push(unchecked('Whether a branch is named "ralph".', hasRalphBranch));
  if (rulesets instanceof Unknown) verdicts.push(unchecked('Whether a ruleset blocks Ralph.', rulesets));
  else if (verdicts.length === 0) verdicts.push(ok(`No ruleset blocks Ralph's branches, or its way into ${base}.`));
  if (protection instanceof Unknown) verdicts.push(unchecked('Whether branch protection blocks Ralph.', protection));
  return verdicts;
}

/** The job's own token can bypass nothing. */
function unlessBypassed(installed: Installed, { bypassedBy }: BranchRule, verdicts: Verdict[]): Verdict[] {
  const actor = actorOf(installed);
  if (actor === 'job') return verdicts;
  const id = appIdOf(installed);
  const isApp = actor === 'app' || actor === 'broker';
  if (isApp && !(bypassedBy instanceof Unknown) && (id || bypassedBy.length === 0))
    return id && bypassedBy.includes(id) ? [] : verdicts;
  const why = bypassedBy instanceof Unknown ? bypassedBy.why : 'The workflow does not show whom Ralph acts as.';
  return verdicts.map((verdict) =>
    verdict.status === 'problem'
      ? unchecked(`${verdict.message} Whether Ralph may bypass it.`, `${why} If it may not: ${verdict.fix}`)
      : verdict,
  );
}

function onStory(installed: Installed, { type, source, parameters }: BranchRule): Verdict[] {
  const what = `${source} covers Ralph's branches, and`;
  if (BLOCKING[type]) return [problem(`${what} ${BLOCKING[type]}.`, EXEMPT)];
  if (type === 'required_signatures') return unsigned(installed, `${what} requires signed commits.`);
  const { operator, pattern = '', negate = false } = parameters;
  if (!type.endsWith('_pattern')) return [];
  const rule = `${what} has a ${type.replaceAll('_', ' ')}: ${negate ? 'not ' : ''}${operator} ${pattern}.`;
  const matched = type === 'branch_name_pattern' ? matches(SAMPLE_BRANCH, operator, pattern) : undefined;
  if (matched === undefined) return [unchecked(rule, `Whether a push passes it shows only then. If not: ${EXEMPT}`)];
  return matched === negate ? [problem(`${rule} A name such as ${SAMPLE_BRANCH} is refused.`, EXEMPT)] : [];
}

function matches(name: string, operator: string | undefined, pattern: string): boolean | undefined {
  if (operator === 'starts_with') return name.startsWith(pattern);
  if (operator === 'ends_with') return name.endsWith(pattern);
  if (operator === 'contains') return name.includes(pattern);
  try {
    return new RegExp(pattern).test(name);
  } catch {
    // GitHub's syntax is RE2's, some of which JavaScript lacks.
    return undefined;
  }
}

function onBase(installed: Installed, { type, source, parameters }: BranchRule): Verdict[] {
  const { merge } = installed.config.pull_request;
  const what = `${source} covers ${installed.base}, and`;
  if (type === 'required_signatures') return unsigned(installed, `${what} requires signed commits.`);
  if (merge === 'off') return [];
  const methods = type === 'required_linear_history' ? ['squash', 'rebase'] : parameters.allowed_merge_methods;
  if (methods && !methods.includes(merge))
    return [
      problem(`${what} forbids the method "${merge}".`, `Set \`pull_request.merge\` to ${methods.join(' or ')}.`),
    ];
  if (type !== 'update' && type !== 'restricted_pushes') return [];
  return [
    problem(
      `${what} ${BLOCKING[type]}, so Ralph cannot merge.`,
      'Set `pull_request.merge: off`, or let Ralph bypass it.',
    ),
  ];
}

function unsigned(installed: Installed, message: string): Verdict[] {
  return workSteps(installed).flatMap((step) => {
    const signs = isSet(installed, step, step.with['ssh-signing-key']);
    if (signs instanceof Unknown) return unchecked(`${message} Whether Ralph has a key.`, signs);
    return signs ? [] : problem(message, SIGN);
  });
}

function checkMergeMethod({ config, hosting: { features } }: Installed): Verdict[] {
  const { merge } = config.pull_request;
  if (merge === 'off') return [];
  const key = merge === 'merge' ? 'allow_merge_commit' : (`allow_${merge}_merge` as const);
  const allowed = features instanceof Unknown ? features : (features[key] ?? new Unknown('It takes write access.'));
  if (allowed instanceof Unknown) return [unchecked(`Whether the repository allows the method "${merge}".`, allowed)];
  const fix = 'Allow it under Settings → General → Pull Requests, or change `pull_request.merge`.';
  return allowed ? [] : [problem(`The repository does not allow the merge method "${merge}".`, fix)];
}

function checkStacks({ config, hosting: { features } }: Installed, rules: readonly BranchRule[]): Verdict[] {
  const bySettings =
    !(features instanceof Unknown) && features.allow_merge_commit === false && features.allow_squash_merge === false;
  const byRule = rules.some(({ parameters }) => parameters.allowed_merge_methods?.join() === 'rebase');
  if (config.backlog.stack_depth === 0 || !(bySettings || byRule || config.pull_request.merge === 'rebase')) return [];
  return [
    warning(
      'Pull requests are merged only by rebase, which GitHub may refuse for a stacked one, since it has merge commits.',
      'Allow and use squash merging, or set `backlog.stack_depth: 0`.',
    ),
  ];
}

/** A required check that never reports keeps a pull request a draft for good. */
function checkRequired(installed: Installed): Verdict[] {
  const { required, reported } = installed.hosting;
  if (required instanceof Unknown) return [unchecked('Which checks are required.', required)];
  const jobs = ciWorkflows(installed).flatMap(({ jobs }) => jobs.map(({ id, name }) => name ?? id));
  // A matrix adds its values to a job's name, and a reusable workflow its own jobs' names.
  const isJob = (check: string): boolean =>
    jobs.some((job) => {
      const [start = '', expression] = job.split('${{');
      return expression === undefined
        ? check === job || [' (', ' / '].some((more) => check.startsWith(job + more))
        : check.startsWith(start);
    });
  return required.flatMap(({ name }) => {
    const seen = reported instanceof Unknown ? undefined : reported.find((check) => check.name === name);
    if (isJob(name) || seen?.external) return [];
    const message = `The check "${name}" is required, and no job of that name runs on Ralph's pull requests.`;
    const fix = 'Run it on `pull_request`, or stop requiring it.';
    return seen ? problem(message, fix) : unchecked(message, `CI elsewhere may report it. If not: ${fix}`);
  });
}
