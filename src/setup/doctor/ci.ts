import { looksAtDraft } from '../../config/workflows/expected.ts';
import { namesFrom, ralphSteps, type Workflow, type WorkflowJob } from '../../config/workflows/parse.ts';
import { filtersPaths, literalPattern, matchesFilter, storyEvents } from '../../config/workflows/triggers.ts';
import { ok, orOk, problem, Unknown, unchecked, type Verdict } from './finding.ts';
import { actorOf, type Installed } from './installed.ts';

const TRUST_GATES = 'set `pull_request.trust_local_gates: true` to go by the gates alone';
const USE_AN_APP = 'give Ralph an App: store RALPH_APP_ID and RALPH_PRIVATE_KEY, or run the Ralph app';

/** The workflows that start for a story's pull request. The job's own token starts only `pull_request` runs. */
export function ciWorkflows(installed: Installed): Workflow[] {
  const byJob = actorOf(installed) === 'job';
  return installed.others.filter((workflow) =>
    storyEvents(workflow, installed.base).some((event) => !byJob || event === 'pull_request'),
  );
}

export function checkCi(installed: Installed): Verdict[] {
  const starting = ciWorkflows(installed);
  if (starting.length === 0) return [withoutWorkflows(installed)];
  const onDrafts = checkDrafts(installed, starting);
  return [
    runs(installed, starting),
    ...onDrafts,
    ...checkWaking(installed, starting),
    ...checkSecrets(installed, starting),
  ];
}

function namesOf(workflows: readonly Workflow[]): string {
  return workflows.map(({ name }) => `"${name}"`).join(', ');
}

function checkDrafts(installed: Installed, workflows: readonly Workflow[]): Verdict[] {
  const skipping = workflows.filter((workflow) => workflow.on.pull_request && looksAtDraft(workflow, installed.others));
  if (skipping.length === 0) return [];
  const neverStarted = skipping.filter(({ on }) => !on.pull_request?.types?.includes('ready_for_review'));
  const letThrough = "add `|| startsWith(github.head_ref, 'ralph/')` to those jobs' `if`";
  if (neverStarted.length > 0)
    return [
      problem(
        `Jobs are skipped on drafts in ${namesOf(neverStarted)}, and leaving draft does not start them.`,
        `Add \`ready_for_review\` to its \`pull_request\` types, or ${letThrough}.`,
      ),
    ];
  const message = `Jobs are skipped on drafts in ${namesOf(skipping)}`;
  const actor = actorOf(installed);
  return actor === 'job' || actor instanceof Unknown
    ? [
        ok(
          `${message}, so with the job's own token a person must mark each pull request ready.`,
          `To avoid that, ${letThrough}, or ${USE_AN_APP}.`,
        ),
      ]
    : [ok(`${message}, so Ralph leaves draft to run them, and asks for a review only afterwards.`)];
}

function runs(installed: Installed, workflows: readonly Workflow[]): Verdict {
  const actor = actorOf(installed);
  const onPulls = workflows.some((workflow) => storyEvents(workflow, installed.base).includes('pull_request'));
  if (actor instanceof Unknown && !onPulls)
    return unchecked(`Whether ${namesOf(workflows)} will start, which takes a token other than the job's.`, actor);
  const filtered = ({ on }: Workflow): boolean => filtersPaths(on.pull_request ?? on.push);
  const advice = [
    (actor === 'job' || actor instanceof Unknown) &&
      `With the job's own token, GitHub holds each run until a writer approves it, and does not tell Ralph when it ends: mark the pull request ready then, or wait for a sweep. To avoid both, ${USE_AN_APP}.`,
    workflows.every(filtered) && 'CI has path filters, so a pull request that changes only other files gets no check.',
  ];
  return ok(`These run on Ralph's pull requests: ${namesOf(workflows)}.`, advice.filter(Boolean).join('\n'));
}

function withoutWorkflows({ others, config, base, hosting: { reported } }: Installed): Verdict {
  if (config.pull_request.trust_local_gates)
    return ok('No workflow runs on its pull requests, and Ralph goes by the gates.');
  const external = reported instanceof Unknown ? [] : reported.filter((check) => check.external);
  if (external.length > 0)
    return ok(`CI outside Actions reports on ${base}: ${external.map(({ name }) => name).join(', ')}.`);
  const unstarted = others.filter((workflow) => storyEvents(workflow, base).length > 0);
  if (unstarted.length > 0)
    return problem(
      `The job's own token does not start ${namesOf(unstarted)}, so Ralph's pull requests would stay drafts.`,
      `Add a \`pull_request\` trigger, or ${USE_AN_APP}.`,
    );
  const message = `No workflow runs on a pull request into ${base}`;
  if (reported instanceof Unknown)
    return unchecked(`${message}. Whether CI elsewhere does.`, `${reported.why} With no CI, ${TRUST_GATES}.`);
  return problem(
    `${message}, so Ralph's would stay drafts.`,
    `Give your CI a \`pull_request\` trigger, or ${TRUST_GATES}.`,
  );
}

function checkWaking(installed: Installed, workflows: readonly Workflow[]): Verdict[] {
  const listed = installed.workflow.on.workflow_run?.workflows ?? [];
  const unlisted = workflows.filter(({ name }) => !matchesFilter(listed, name));
  if (unlisted.length === 0 || actorOf(installed) === 'broker') return [];
  const names = unlisted.map(({ name }) => JSON.stringify(literalPattern(name))).join(', ');
  const fix = `Add ${names} to \`workflow_run.workflows\` in ${installed.workflow.path}.`;
  return [problem(`Ralph learns that ${namesOf(unlisted)} has ended only at the next sweep.`, fix)];
}

/** CI runs the agent's code outside any sandbox of Ralph's. */
function checkSecrets(installed: Installed, workflows: readonly Workflow[]): Verdict[] {
  const { defaultPermissions } = installed.hosting;
  const verdicts = workflows.flatMap((workflow) => powersOf(installed, workflow));
  const silent = workflows.filter(({ jobs }) => jobs.some(({ permissions }) => permissions === undefined));
  if (silent.length > 0 && defaultPermissions instanceof Unknown) {
    const question = `Whether ${namesOf(silent)} can write to the repository, with no \`permissions\` of its own.`;
    verdicts.push(unchecked(question, defaultPermissions));
  }
  return orOk(verdicts, "CI runs the agent's code, and has no secret or write permission.");
}

function powersOf({ workflow: own, hosting }: Installed, { name, path, json, jobs }: Workflow): Verdict[] {
  const secretsIn = (text: string): string[] =>
    namesFrom('secrets', text).filter((secret) => secret !== 'GITHUB_TOKEN');
  const ralphs = secretsIn(
    ralphSteps(own)
      .flatMap((step) => Object.values(step.with))
      .join(' '),
  );
  const named = secretsIn(json);
  const takesAll = /"secrets":"inherit"|toJSON\(\s*secrets\s*\)|secrets\[[^']/i.test(json);
  const byDefault = hosting.defaultPermissions === 'write' ? ["the repository's default write permissions"] : [];
  const powers = [
    ...(takesAll ? ['any secret'] : named),
    ...new Set(jobs.flatMap((job) => (job.permissions === undefined ? byDefault : writePermissions(job)))),
  ];
  if (powers.length === 0) return [];
  const message = `"${name}" can run the agent's code with: ${powers.join(', ')}.`;
  const actsAsRalph = (secrets: string[], fix: string): Verdict[] => [
    problem(message, `With ${secrets.join(' and ')} it could act as Ralph. ${fix}`),
  ];
  const shared = named.filter((secret) => ralphs.includes(secret));
  if (shared.length > 0) return actsAsRalph(shared, `Remove that from ${path}.`);
  if (takesAll && ralphs.length > 0) {
    const { secrets } = hosting;
    if (secrets instanceof Unknown)
      return [unchecked(`${message} Whether ${ralphs.join(' or ')} is one, and lets it act as Ralph.`, secrets)];
    const stored = ralphs.filter((secret) => secrets.has(secret));
    if (stored.length > 0) return actsAsRalph(stored, `In ${path}, pass only the secrets it needs, by name.`);
  }
  return [ok(message, 'Keep what the agent must not have in an environment with required reviewers.')];
}

function writePermissions({ permissions }: WorkflowJob): string[] {
  if (typeof permissions === 'string') return permissions === 'write-all' ? [permissions] : [];
  return Object.entries(permissions ?? {}).flatMap(([scope, level]) => (level === 'write' ? `${scope}: write` : []));
}
