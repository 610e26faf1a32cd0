import { firstLine } from '../text/strings.ts';
import type { Scaffold } from './scaffold.ts';
import { ACTION_PLACEHOLDER } from './workflows/ralph-workflow.ts';

export const ALLOW_PULL_REQUESTS =
  'Under Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".';
export const NAME_THE_ACTION = `Replace ${ACTION_PLACEHOLDER} in the workflow with the repository and ref where the action is published.`;
export const CONNECT_THE_APP =
  'Install your Ralph app on the repository, and store its address in the variable RALPH_APP_URL.';

interface Done {
  action: string;
  app: boolean;
  /** Files that were there, and were left as they were. */
  kept: readonly string[];
}

/** What `ralph init` found, and what is left for a person to do. */
export function nextSteps({ gates, left, existing, ci, keys, notes }: Scaffold, { action, app, kept }: Done): string {
  const inForce = existing && kept.includes(existing.path) ? existing.gates : gates;
  const named =
    inForce?.map((command) => firstLine(command.replace(/\s*\n\s*/g, ' '), 100)).join('; ') ??
    'not known, since the config cannot be used.';
  const secret = keys.join(' and ') || 'ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY or GEMINI_API_KEY';
  const steps = [
    ...(action === ACTION_PLACEHOLDER ? [NAME_THE_ACTION] : []),
    `Add your agent's key as a repository secret: ${secret}.`,
    app ? CONNECT_THE_APP : ALLOW_PULL_REQUESTS,
    'Commit these files to the default branch, push, and run `ralph doctor`.',
    'Open an issue with the "Story" form, and label it `ralph`. If that label is not there yet, type it to create it.',
  ];
  const keeping = `What was kept differs from what Ralph would write. \`--dry-run\` shows that, and \`--force ${kept[0]}\` replaces a file.`;
  return [
    `Gates: ${named || 'none detected. Name them in the config.'}\nCI: ${ci.join('; ') || 'none found'}`,
    ...(left.length > 0 ? [`Left to CI:\n${left.map((line) => `- ${line}`).join('\n')}`] : []),
    ...notes,
    ...(kept.length > 0 ? [keeping] : []),
    `Next, or run \`ralph setup\` to have this done for you:\n${steps.map((step, i) => `${i + 1}. ${step}`).join('\n')}`,
  ].join('\n\n');
}
