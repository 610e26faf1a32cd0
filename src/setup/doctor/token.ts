import { namesFrom, type RalphStep, ralphSteps, type WorkflowJob } from '../../config/workflows/parse.ts';
import { isBot } from '../../story/act.ts';
import { ALLOW_PULL_REQUESTS, CONNECT_THE_APP } from '../next-steps.ts';
import { ok, problem, Unknown, unchecked, type Verdict } from './finding.ts';
import { actorOf, type Installed, isSet } from './installed.ts';

const NEEDED = {
  job: ['actions: write', 'checks: read', 'statuses: read', 'contents: write', 'issues: write', 'pull-requests: write'],
  broker: ['contents: read', 'id-token: write'],
};

export function checkTokens(installed: Installed): Verdict[] {
  const verdicts = ralphSteps(installed.workflow).flatMap((step) => checkStep(installed, step));
  return [...new Map(verdicts.map((verdict) => [verdict.message, verdict])).values()];
}

function checkStep(installed: Installed, step: RalphStep): Verdict[] {
  const actor = actorOf(installed, step);
  const needs = (input: string, what: string, fix: string): Verdict[] => {
    const value = step.with[input] ?? '';
    const source = [...namesFrom('secrets', value), ...namesFrom('vars', value)].join(' or ') || `\`${input}\``;
    const set = isSet(installed, step, value);
    if (set instanceof Unknown) return [unchecked(`Whether ${source} holds ${what}.`, set)];
    return set ? [] : [problem(`${source} should hold ${what}, and is not set.`, fix)];
  };
  const hidden = (whose: string, why: string): Verdict =>
    unchecked(`Whether ${whose} has ${NEEDED.job.join(', ')}.`, why);
  if (actor === 'broker')
    return [
      checkJob(step.job, NEEDED.broker),
      ...needs('app-url', "the app's address", CONNECT_THE_APP),
      unchecked('Whether the app is running, and installed here.', 'Only it knows. It answers `/ralph status` if so.'),
    ];
  if (actor === 'app')
    return [
      ...needs('private-key', "the App's private key", "Store the App's whole .pem file there."),
      hidden('the App is installed here and', 'Only its private key can ask. The first run says what is missing.'),
    ];
  if (actor === 'token')
    return [
      ...needs('github-token', 'a GitHub token', "Store one there, or remove `github-token` to use the job's own."),
      hidden('the token in `github-token`', 'A secret cannot be read.'),
    ];
  return [checkJob(step.job, NEEDED.job)];
}

function checkJob({ id, permissions }: WorkflowJob, needed: readonly string[]): Verdict {
  const missing = needed.filter((need) => {
    const [scope = '', level] = need.split(': ');
    const granted = typeof permissions === 'string' ? permissions.replace('-all', '') : permissions?.[scope];
    return granted !== 'write' && granted !== level;
  });
  if (missing.length === 0) return ok(`The job "${id}" has the permissions that Ralph needs.`);
  return problem(`The job "${id}" lacks permissions.`, `Add these under its \`permissions\`: ${missing.join(', ')}.`);
}

/** A label or a command counts only from someone who can write. */
export function checkViewer(login: string, permission: string | Unknown): Verdict {
  if (isBot(login))
    return unchecked('Whether Ralph takes commands from you.', `The token is ${login}'s, and not a person's.`);
  if (permission instanceof Unknown) return unchecked(`Whether Ralph takes commands from ${login}.`, permission);
  if (['admin', 'write'].includes(permission))
    return ok(`${login} has write permission, so Ralph takes their commands.`);
  return problem(
    `${login} has no write permission, so their labels and commands start nothing.`,
    'Ask for write permission, or have a maintainer apply the label.',
  );
}

export function checkPullRequests(installed: Installed): Verdict[] {
  const actor = actorOf(installed);
  const { actionsMayCreatePulls: allowed, features } = installed.hosting;
  if (!(features instanceof Unknown) && features.has_pull_requests === false)
    return [
      problem('The repository has pull requests turned off.', 'Turn them on, under Settings → General → Features.'),
    ];
  if (allowed === true) return [ok('Actions may create pull requests.')];
  if (actor !== 'job' && !(actor instanceof Unknown))
    return [ok("Ralph opens pull requests with a token other than the job's, which needs no setting.")];
  if (allowed instanceof Unknown)
    return [
      unchecked('Whether Actions may create pull requests.', `${allowed.why} To be sure: ${ALLOW_PULL_REQUESTS}`),
    ];
  if (actor instanceof Unknown)
    return [unchecked('Actions may not create pull requests, which matters unless Ralph acts as an App.', actor)];
  const inherited = 'If it is greyed out, the organisation has to allow it first.';
  return [problem('Actions may not create pull requests.', `${ALLOW_PULL_REQUESTS} ${inherited}`)];
}
