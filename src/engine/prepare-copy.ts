import { splitAtNul } from '../git/git.ts';
import type { Environment } from '../process/environment.ts';
import { Secrets } from '../text/secrets/redactor.ts';
import { formatList } from '../text/strings.ts';
import type { WorkingCopy } from '../workspace/copy/working-copy.ts';
import { movePnpmStore } from '../workspace/sandbox/pnpm-store.ts';
import type { Sandbox } from '../workspace/sandbox/sandbox.ts';
import { forgetLogins, maskSecrets } from '../workspace/sandbox/scrub-credentials.ts';
import { jobSecrets } from '../workspace/sandbox/variables.ts';
import type { JobSpec } from './job.ts';

const MAX_NAMED = 10;
/** A shorter value is a stand-in, and could be an ordinary word. */
const MIN_SECRET_LENGTH = 20;

/** Makes a fresh copy of the checkout fit for its sandbox. Call it before any program is placed there. */
export async function prepareSandboxCopy(
  { git, environment, observe }: JobSpec,
  { home }: Sandbox,
  { root, seenAt }: WorkingCopy,
  checkedOut: string | undefined,
): Promise<void> {
  await forgetLogins(root);
  const tracked = checkedOut ? splitAtNul(await git.bytes(['ls-tree', '-rz', '--name-only', checkedOut])) : [];
  const masked = await maskSecrets(root, jobSecretFinder(environment), new Set(tracked.map(String)));
  if (masked.length > 0) {
    const text = `This job’s credentials are masked in the sandbox’s copy of ${formatList(masked, MAX_NAMED)}.`;
    observe({ type: 'agent.notice', text });
  }
  await movePnpmStore({
    project: { from: root, at: seenAt },
    home,
    realHome: environment.HOME,
    pnpmHome: environment.PNPM_HOME,
  });
}

/** Finds the job's own credentials. Other secrets, such as a registry's token, were put there for the work to use. */
export function jobSecretFinder(environment: Environment): (text: string) => string[] {
  const secrets = new Secrets();
  for (const value of jobSecrets(environment)) if (value.length >= MIN_SECRET_LENGTH) secrets.add(value);
  return (text) => secrets.foundIn(text, '', { patterns: false });
}
