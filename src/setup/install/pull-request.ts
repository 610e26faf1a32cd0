import { editPull, openPull } from '../../github/pulls/write.ts';
import { code, paragraphs } from '../../text/markdown/escape.ts';
import { checkOutProposal, type Proposal, SETUP_BRANCH } from './proposal.ts';
import type { ScratchClone } from './scratch-clone.ts';
import type { SetupContext, StepResult } from './step.ts';

const TITLE = 'Set up Ralph';
const BODY_START = 'Once this is merged, label an issue `ralph` and Ralph turns it into a pull request.';

export function workflowScopeFix({ server }: SetupContext): string {
  const { host } = new URL(server.serverUrl);
  return `Run \`gh auth refresh --hostname ${host} --scopes workflow\`, or give your token the \`workflow\` scope or the Workflows permission at ${server.serverUrl}/settings/tokens`;
}

export function pullByHand({ context: { github } }: SetupContext, { action }: Proposal): string {
  return `Run \`ralph init --action ${action}\`, push its files on a branch, and open a pull request at ${github.url}/compare`;
}

/** Brings the set-up branch up to the proposal, and opens its pull request unless that is open. */
export async function publish(
  setup: SetupContext,
  clone: ScratchClone,
  { proposal, failing }: { proposal: Proposal; failing: readonly string[] },
): Promise<StepResult & { url?: string }> {
  const { github, overview } = setup.context;
  const { head, isPending, openPull: open } = proposal.branch;
  const paths = await checkOutProposal(setup, clone, proposal);
  if (paths.length === 0) return { done: `${overview.defaultBranch} has Ralph's files, so no pull request is needed.` };

  // A pending branch may have a person's commits on it, and is only added to.
  const commit = await (head && isPending
    ? clone.commit(head, proposal.files, "Update Ralph's set-up")
    : clone.commit(overview.commit, proposal.files));
  if (commit !== head) {
    const pushed = await clone.remote.push({ stateRef: `refs/heads/${SETUP_BRANCH}`, state: commit, expected: head });
    if (pushed.kind === 'refused') return { left: explainRefusal(setup, proposal, pushed.message) };
    if (pushed.kind !== 'pushed')
      return { left: `${SETUP_BRANCH} has just been pushed to. Run \`ralph setup\` again.` };
  }

  const body = describeChange(paths, failing);
  if (open) {
    const url = `${github.url}/pull/${open.number}`;
    if (commit === head) return { done: `The pull request is open already: ${url}`, url };
    if (open.body.startsWith(BODY_START)) await editPull(github, open.number, { body });
    return { done: `Updated the pull request: ${url}`, url };
  }
  const request = { head: SETUP_BRANCH, base: overview.defaultBranch, title: TITLE, body };
  const pull = await openPull(github, { ...request, draft: false });
  if ('refusal' in pull) {
    const page = `${github.url}/compare/${overview.defaultBranch}...${SETUP_BRANCH}?expand=1`;
    return { left: `Open the pull request at ${page}\nThe branch is pushed, but GitHub said: ${pull.refusal}` };
  }
  const url = `${github.url}/pull/${pull.number}`;
  return { done: `Opened the pull request: ${url}`, url };
}

function explainRefusal(setup: SetupContext, proposal: Proposal, message: string): string {
  const byHand = pullByHand(setup, proposal);
  if (!/without .workflows?. (scope|permission)/.test(message)) return `${byHand}\nGitHub refused the push: ${message}`;
  return [
    'Your token may not push a workflow, so there is no pull request yet.',
    workflowScopeFix(setup),
    `Then run \`ralph setup\` again. To do it by hand instead: ${byHand}`,
  ].join('\n');
}

function describeChange(paths: readonly string[], failing: readonly string[]): string {
  const list = (items: readonly string[]): string => items.map((item) => `- ${code(item)}`).join('\n');
  return paragraphs(
    BODY_START,
    `Files:\n\n${list(paths)}`,
    failing.length > 0 &&
      `These failed on the machine where \`ralph setup\` ran. Ralph commits nothing while one fails on the runner:\n\n${list(failing)}`,
  );
}
