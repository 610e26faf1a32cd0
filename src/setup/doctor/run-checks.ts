import { loadLocalPolicy, type PolicyFolders } from '../../config/local-policy.ts';
import { loadPolicy, type Policy } from '../../config/policy.ts';
import { readBuiltInPresets } from '../../config/presets/files.ts';
import { ConfigError, describeProblem } from '../../config/problem.ts';
import { resolveSettings, type Settings } from '../../config/settings.ts';
import { workStepsOf } from '../../config/workflows/parse.ts';
import type { LocalContext } from '../../local/context.ts';
import type { Environment } from '../../process/environment.ts';
import { SetupError } from '../../process/setup-error.ts';
import type { RepoContext } from '../../reconcile/context.ts';
import { sandboxProblem } from '../../workspace/sandbox/bubblewrap.ts';
import { agentsUsed } from '../agents-used.ts';
import { type Project, WORKFLOW_PATH } from '../project.ts';
import { checkAgentHere, checkAgentOnRunner } from './agent.ts';
import { checkCi } from './ci.ts';
import { checkConfig, checkPushed, unpushed } from './config.ts';
import { type Finding, type Maybe, problem, type Topic, Unknown, unchecked, type Verdict } from './finding.ts';
import { checkGates } from './gates.ts';
import { checkGitHooks } from './git-hooks.ts';
import { readHosting } from './hosting.ts';
import type { Installed } from './installed.ts';
import { checkRules } from './rules.ts';
import { checkSandboxHere, checkSandboxOnRunner } from './sandbox.ts';
import { checkPullRequests, checkTokens, checkViewer } from './token.ts';
import { checkUpToDate } from './up-to-date.ts';
import { checkWorkflow } from './workflow.ts';

export interface Examination {
  project: Project;
  folders: PolicyFolders;
  environment: Environment;
  signal: AbortSignal;
  /** An error where there is no commit to run gates on. */
  local: LocalContext | SetupError;
  /** Undefined to check only what a loop on this machine needs. */
  context: Maybe<RepoContext> | undefined;
  skipGates: boolean;
}

type Say = (check: Topic, verdicts: readonly Verdict[]) => void;

/** Shows each finding as it is made. The gates come last, since they take longest. */
export async function examine(
  examination: Examination,
  show: (finding: Finding) => void,
): Promise<{ configIsUsable: boolean }> {
  const { project, environment, signal, local, context } = examination;
  const say: Say = (check, verdicts) => {
    signal.throwIfAborted();
    for (const verdict of verdicts) show({ check, ...verdict });
  };
  const { policy, settings, error } = await loadSettings(examination);
  const fix = 'Correct it. `ralph presets validate <file>` checks a file alone.';
  say('config', error ? [problem(error.message, fix)] : checkConfig(project, policy, settings));
  const needsConfig = new Unknown('It depends on the config.');
  const agents = error ? [] : agentsUsed(settings);
  const noSandbox = await sandboxProblem(environment);
  const known = context instanceof Unknown ? undefined : context;
  const base =
    context && (policy.config.pull_request.base ?? known?.overview.defaultBranch ?? (await guessBase(local)));

  if (context && base) {
    const hosting = await readHosting(context, project, base);
    say('config', checkPushed(project, context, hosting.workflowText));
    if (known) say('token', [checkViewer(known.overview.viewer.login, hosting.permission)]);
    const { own: workflow, schedule, others } = project;
    if (workflow) {
      const installed = { workflow, schedule, others, config: policy.config, base, hosting };
      say('workflow', await checkUpToDate(project, examination.folders));
      onGitHub(installed, project, say);
      say(
        'agent',
        agents.flatMap((cli) => checkAgentOnRunner(installed, cli)),
      );
    } else withoutWorkflow(project, say);
  }
  const steps = context ? workStepsOf(project.own) : [];
  if (error) say('agent', [unchecked('Whether the agent has a key.', needsConfig)]);
  for (const cli of steps.length > 0 ? [] : agents) say('agent', await checkAgentHere(cli, environment, signal));
  const { local: isLocal } = policy.config.sandbox;
  say(
    'sandbox',
    steps.map((step) => checkSandboxOnRunner(step, noSandbox)),
  );
  if (steps.length === 0 || isLocal) say('sandbox', [checkSandboxHere(isLocal, noSandbox)]);

  if (error || local instanceof SetupError) {
    const why = local instanceof SetupError ? local.message : needsConfig;
    say('gates', [unchecked('Whether the gates pass on the base.', why)]);
    return { configIsUsable: !error };
  }
  // As where they will run, so far as this machine allows.
  const confined = !noSandbox && (steps.length > 0 ? steps.some((step) => step.with.sandbox !== 'none') : isLocal);
  const commit = known && known.base.branch === base ? known.base.commit : undefined;
  const sandbox = confined ? 'required' : 'none';
  say(
    'gates',
    await checkGates(local, settings, { base: { branch: base, commit }, sandbox, skip: examination.skipGates }),
  );
  say('gates', checkGitHooks(project.files.paths, settings.config.gates ?? []));
  return { configIsUsable: true };
}

function onGitHub(installed: Installed, { unreadable }: Project, say: Say): void {
  say('token', checkTokens(installed));
  say('workflow', checkWorkflow(installed));
  say('pull-requests', checkPullRequests(installed));
  say('ci', checkCi(installed));
  say(
    'ci',
    unreadable.map((cause) => unchecked(`What ${cause.file} runs.`, describeProblem(cause))),
  );
  say('rules', checkRules(installed));
}

function withoutWorkflow({ unreadable }: Project, say: Say): void {
  const broken = unreadable.find(({ file }) => file === WORKFLOW_PATH);
  const verdict = broken
    ? problem(describeProblem(broken), 'Correct it, or have `ralph init` write it again.')
    : problem(
        'No workflow runs Ralph.',
        'Run `ralph init`. For the command line alone, `ralph doctor --local` is enough.',
      );
  say('workflow', [verdict]);
  const why = "It depends on Ralph's workflow.";
  say('token', [unchecked("Whether Ralph's token has the permissions it needs.", why)]);
  say('pull-requests', [unchecked('Whether Ralph may create pull requests.', why)]);
  say('ci', [unchecked('Whether CI runs on them, and with which secrets.', why)]);
  say('rules', [unchecked('Whether a rule blocks Ralph.', why)]);
}

/** With a config that cannot be used, the defaults stand in, so that the rest can still be checked. */
async function loadSettings(
  examination: Examination,
): Promise<{ policy: Policy; settings: Settings; error?: ConfigError }> {
  const { project, folders, context } = examination;
  const builtIn = await readBuiltInPresets(folders.builtIn);
  const withSettings = (policy: Policy): { policy: Policy; settings: Settings } => ({
    policy,
    settings: resolveSettings(policy, undefined),
  });
  try {
    if (!context) return withSettings(await loadLocalPolicy(folders));
    // GitHub's copy comes with what it inherits. A runner has none of a person's own presets.
    const same =
      !(context instanceof Unknown) &&
      !context.configError &&
      unpushed({ ...project, own: undefined }, context, '').length === 0;
    return withSettings(same ? context.policy : loadPolicy(project.config, [...builtIn, ...project.presets]));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { ...withSettings(loadPolicy(undefined, builtIn)), error };
  }
}

/** The default branch, for when GitHub cannot be asked. */
async function guessBase(local: LocalContext | SetupError): Promise<string> {
  if (local instanceof SetupError) return 'main';
  const { repository } = local;
  const { stdout } = await repository.run(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (stdout) return stdout.replace('refs/remotes/origin/', '');
  for (const name of ['main', 'master']) if (await repository.git.resolve(`refs/heads/${name}`)) return name;
  return (await repository.currentBranch()) || 'main';
}
