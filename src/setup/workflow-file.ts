import { literalPattern } from '../config/workflow-triggers.ts';

// The templates are workflows that work as they are. Filling one in edits its text, so that its comments stay.

export const ACTION_PLACEHOLDER = 'OWNER/ralph@v1';
/** `owner/repo@ref`, perhaps with a folder before the `@`. */
export const ACTION_NAME = /^[\w.-]+\/[\w.-]+(\/[\w.-]+)*@\w[\w./+-]*$/;

export interface Filling {
  action: string;
  /** The names of the CI workflows. */
  ci: readonly string[];
  /** Lines of YAML: further inputs of the checkout, and the steps after it. */
  checkout: readonly string[];
  steps: readonly string[];
  /** Secrets to pass to the agent, besides the template's. */
  keys: readonly string[];
}

export function fillWorkflow(template: string, { action, ci, checkout, steps, keys }: Filling): string {
  const names = ci.map((name) => JSON.stringify(literalPattern(name))).join(', ');
  const missingKeys = keys.filter((key) => !template.includes(` ${key}:`));
  const lines = template.split('\n').flatMap((line) => {
    const indented = (added: readonly string[]): string[] => added.map((text) => /^ */.exec(line)?.[0] + text);
    if (line.includes(ACTION_PLACEHOLDER)) {
      const named = line.replace(ACTION_PLACEHOLDER, () => action);
      return isPinned(action) ? named.replace(/ # .*/, '') : named;
    }
    if (line.includes('workflows: [CI]') && names) return line.replace('[CI]', () => `[${names}]`);
    if (line.includes('persist-credentials:')) return [line, ...indented(checkout)];
    if (line.includes('# Your set-up steps go here')) return [line, ...indented(steps)];
    if (/^ *ANTHROPIC_API_KEY:/.test(line))
      return [...missingKeys.map((key) => line.replaceAll('ANTHROPIC_API_KEY', key)), line];
    return line;
  });
  return lines.join('\n');
}

export function isPinned(action: string): boolean {
  return /@[0-9a-f]{40}$/.test(action);
}
