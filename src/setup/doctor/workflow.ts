import { ralphSteps } from '../../config/workflows/parse.ts';
import type { ActionsPolicy } from '../../github/repo/settings.ts';
import { NAME_THE_ACTION } from '../next-steps.ts';
import { WORKFLOW_PATH } from '../project.ts';
import { ACTION_PLACEHOLDER, isPinned } from '../workflows/ralph-workflow.ts';
import { schedulePathFor } from '../workflows/schedule.ts';
import { orOk, problem, Unknown, unchecked, type Verdict } from './finding.ts';
import { actorOf, type Installed, workSteps } from './installed.ts';

const SETTINGS = 'Settings → Actions → General';
const ENABLE = 'Enable it, on its page in the Actions tab.';
/** What is lost without each trigger. The app receives events itself, and needs only the first. */
const TRIGGERS = {
  workflow_dispatch: 'no worker can be started or continued by a dispatch',
  issues: 'a label starts nothing until the next sweep',
  issue_comment: 'commands wait for the next sweep',
};

export function checkWorkflow(installed: Installed): Verdict[] {
  const { workflow } = installed;
  const brokered = actorOf(installed) === 'broker';
  const verdicts = Object.entries(TRIGGERS)
    .slice(0, brokered ? 1 : undefined)
    .filter(([event]) => !workflow.on[event])
    .map(([event, loss]) =>
      problem(
        `The workflow has no \`${event}\` trigger, so ${loss}.`,
        'Add it, as `ralph init --force --dry-run` shows.',
      ),
    );
  if (!brokered) verdicts.push(...checkSchedule(installed));
  if (ralphSteps(workflow).some(({ uses }) => uses === ACTION_PLACEHOLDER))
    verdicts.push(problem('The workflow does not say where the action is.', NAME_THE_ACTION));
  for (const [action, exists] of installed.hosting.published) {
    if (exists instanceof Unknown) verdicts.push(unchecked(`Whether the action ${action} exists.`, exists));
    else if (!exists)
      verdicts.push(problem(`${action} has no action.yml, or no such ref.`, `Correct its name in ${workflow.path}.`));
  }
  if (workSteps(installed).length === 0)
    verdicts.push(problem('No job works on stories.', 'Add the `work` job that `ralph init --force --dry-run` shows.'));
  if (brokered && workflow.path !== WORKFLOW_PATH)
    verdicts.push(problem(`The app starts only ${WORKFLOW_PATH}.`, `Rename ${workflow.path} to that.`));
  return [...orOk(verdicts, `${workflow.path} runs Ralph.`), ...checkSwitches(installed)];
}

function checkSchedule({ workflow, schedule, hosting: { scheduleState: state } }: Installed): Verdict[] {
  const loss = 'so nothing repairs a lost event or a dead runner';
  if (!schedule)
    return workflow.on.schedule
      ? []
      : [problem(`Nothing runs the workflow on a schedule, ${loss}.`, 'Run `ralph init`.')];
  if (!workflow.on.workflow_call)
    return [
      problem(`${schedule.path} calls a workflow with no \`workflow_call\` trigger, ${loss}.`, 'Run `ralph init`.'),
    ];
  const name = schedulePathFor(workflow.path);
  if (schedule.path !== name)
    return [
      problem(
        `A worker that ${schedule.path} starts cannot tell which workflow to continue in.`,
        `Rename it to ${name}.`,
      ),
    ];
  if (state instanceof Unknown) return [unchecked('Whether the schedule is enabled.', state)];
  return state?.startsWith('disabled') ? [problem(`GitHub has ${schedule.path} as ${state}, ${loss}.`, ENABLE)] : [];
}

/** What GitHub has to have switched on. */
function checkSwitches({ workflow, hosting }: Installed): Verdict[] {
  const { features, workflowState: state, actions } = hosting;
  const verdicts: Verdict[] = [];
  if (features instanceof Unknown) verdicts.push(unchecked('Whether the repository has issues.', features));
  else if (features.archived) verdicts.push(problem('The repository is archived.', 'Unarchive it, under Settings.'));
  else if (!features.has_issues)
    verdicts.push(problem('The repository has no issues.', 'Turn on Issues, under Settings → General → Features.'));

  if (state instanceof Unknown) verdicts.push(unchecked('Whether the workflow is enabled.', state));
  else if (state?.startsWith('disabled')) verdicts.push(problem(`GitHub has the workflow as ${state}.`, ENABLE));

  if (actions instanceof Unknown)
    return [...verdicts, unchecked("Whether the workflow's actions are allowed.", actions)];
  const used = workflow.jobs.flatMap(({ steps }) => steps.map(({ uses }) => uses));
  const named = [...new Set(used)].filter((uses) => uses.includes('@') && uses !== ACTION_PLACEHOLDER);
  return [...verdicts, ...checkPolicy(actions, named, hosting.owner)];
}

function checkPolicy(policy: ActionsPolicy, actions: readonly string[], owner: string | undefined): Verdict[] {
  if (!policy.enabled) return [problem('Actions are disabled for the repository.', `Allow them, under ${SETTINGS}.`)];
  const { selected } = policy;
  const verdicts = actions.flatMap((action): Verdict | [] => {
    if (policy.sha_pinning_required && !isPinned(action))
      return problem(`Actions must be pinned, and ${action} is not.`, 'Replace its ref with a full commit SHA.');
    const publisher = action.split('/')[0]?.toLowerCase() ?? '';
    const matching = selected?.patterns_allowed.filter((pattern) => isListed(action, pattern.replace(/^!/, ''))) ?? [];
    const byGitHub = selected?.github_owned_allowed && ['actions', 'github'].includes(publisher);
    const allowed = policy.allowed_actions === 'all' || publisher === owner?.toLowerCase() || byGitHub || matching[0];
    const blocked = matching.some((pattern) => pattern.startsWith('!'));
    if (allowed && !blocked) return [];
    return selected?.verified_allowed && !blocked
      ? unchecked(`Whether ${action} is allowed.`, 'It is only if its creator is verified, which the API does not say.')
      : problem(`The repository does not allow ${action}.`, `Allow it, under ${SETTINGS}.`);
  });
  return orOk(verdicts, "Actions are enabled, and the workflow's actions are allowed.");
}

function isListed(action: string, pattern: string): boolean {
  const parts = pattern.split(/\*+/).map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 'i').test(action);
}
