import { runStep, type ToolStep } from '../../config/detect/tool-steps.ts';
import { shellWord } from '../../text/shell.ts';

/** Runtimes come before the tools that they install. */
const isRuntime = ({ uses, tool }: ToolStep): boolean => uses !== undefined || tool === 'rust';

/** One step for each tool: the first of `wanted` that installs it. System packages come first, in a single step. */
export function workJobSteps(wanted: readonly ToolStep[], needsBrowsers: boolean): ToolStep[] {
  const steps = wanted.filter((step, index) => wanted.findIndex(({ tool }) => tool === step.tool) === index);
  const packages = steps.flatMap(({ tool }) => /^apt:(.*)/.exec(tool)?.[1] ?? []).map(shellWord);
  const apt = { tool: 'apt', run: `sudo apt-get update && sudo apt-get install --yes ${packages.join(' ')}` };
  return [
    ...(packages.length > 0 ? [apt] : []),
    ...steps.filter(isRuntime),
    ...steps.filter((step) => !isRuntime(step) && step.run !== undefined),
    // Only the libraries need root. Set-up downloads the browsers, which have to match the project's own Playwright.
    ...(needsBrowsers ? [runStep('npx --yes playwright install-deps')] : []),
  ];
}
