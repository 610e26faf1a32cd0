import { resolveChecks } from '../../config/detect/gates.ts';
import { withoutDocsLink } from '../../github/client/api.ts';
import { ensureLabel } from '../../github/issues/write.ts';
import { readNamed } from '../../github/repo/settings.ts';
import { commandLine } from '../../loop/gates/command.ts';
import { STORY_LABEL_LOOK } from '../../report/issue/comments.ts';
import { STORY_LABEL } from '../../story/labels.ts';
import { type Maybe, Unknown } from '../doctor/finding.ts';
import { WORKFLOW_PATH } from '../project.ts';
import { appStep } from './app-step.ts';
import { modelKeySteps } from './model-key.ts';
import { type Proposal, SETUP_BRANCH } from './proposal.ts';
import { readProposed } from './proposed-project.ts';
import { workflowScopeFix } from './pull-request.ts';
import type { ScratchClone } from './scratch-clone.ts';
import type { SetupContext, Step } from './step.ts';

/** What `ralph setup` would do. Making it changes nothing. */
export interface SetupPlan {
  proposal: Proposal;
  /** Those between the gates and the pull request. */
  steps: Step[];
  hasWork: boolean;
  description: string;
}

export async function planSetup(
  setup: SetupContext,
  clone: ScratchClone,
  { proposal, wantsApp }: { proposal: Proposal; wantsApp: boolean },
): Promise<SetupPlan> {
  const { github, overview } = setup.context;
  const proposed = await readProposed(setup, clone, proposal);
  const { project, settings, changed, base } = proposed;
  const list = (kind: 'secrets' | 'variables'): Promise<Maybe<Map<string, string>>> =>
    readNamed(github, kind).catch((error: Error) => new Unknown(`GitHub said: ${withoutDocsLink(error.message)}`));
  const stored = { secrets: await list('secrets'), variables: await list('variables') };
  const steps = [
    ...modelKeySteps(setup, proposed, stored.secrets),
    await appStep(setup, project, stored, wantsApp),
    labelStep(setup),
  ];

  const checks = await resolveChecks(settings.config, project.files);
  const commands = [...(checks.setup ? [{ command: checks.setup }] : []), ...checks.gates].map(commandLine);
  const { openPull } = proposal.branch;
  const pull = openPull
    ? `Bring the open pull request up to date: ${github.url}/pull/${openPull.number}`
    : `Open a pull request from ${SETUP_BRANCH} with those files.`;
  const lines = [
    changed.length > 0
      ? [`Write these files, for the action ${proposal.action}. Your working tree stays as it is.`, ...changed]
      : [`${overview.defaultBranch} has Ralph's files already.`],
    [`Run the set-up command and the gates on ${base.branch}, in a private copy.`, ...commands],
    ...steps.map(({ plan }) => [plan]),
    ...(changed.length > 0 ? [[pull]] : []),
    ['Run `ralph doctor`.'],
  ];
  const items = lines.map((item) => item.map((line) => line.trim()).join('\n'));
  const numbered = items.map((item, i) => `${i + 1}. ${item.replaceAll('\n', '\n     ')}`);
  const warnings = changed.includes(project.own?.path ?? WORKFLOW_PATH) && !openPull ? await scopeWarning(setup) : [];
  return {
    proposal,
    steps,
    hasWork: changed.length > 0 || steps.some(({ run }) => run),
    description: [
      `The plan for ${github.owner}/${github.repo}:`,
      numbered.join('\n'),
      ...proposal.notes,
      ...warnings,
    ].join('\n\n'),
  };
}

function labelStep({ context: { github, overview } }: SetupContext): Step {
  if (overview.labels.has(STORY_LABEL)) return { plan: `The label \`${STORY_LABEL}\` exists already.` };
  return {
    plan: `Create the label \`${STORY_LABEL}\`.`,
    byHand: `Create the label \`${STORY_LABEL}\` at ${github.url}/labels`,
    async run() {
      await ensureLabel(github, STORY_LABEL_LOOK);
      return { done: `Created the label \`${STORY_LABEL}\`.` };
    },
  };
}

/** Said before the gates take their minutes. */
async function scopeWarning(setup: SetupContext): Promise<string[]> {
  const scopes = await setup.context.github.api.tokenScopes().catch(() => undefined);
  if (!scopes || scopes.includes('workflow')) return [];
  return [
    `Your token lacks the \`workflow\` scope, so GitHub will refuse the pull request's files. ${workflowScopeFix(setup)}`,
  ];
}
