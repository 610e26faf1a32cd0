import { execa } from 'execa';
import { statusOf, withoutDocsLink } from '../github/client/api.ts';
import { serverOf } from '../github/client/connect.ts';
import type { LocalContext } from '../local/context.ts';
import { commandLine } from '../loop/gates/command.ts';
import { openContext, type RepoContext } from '../reconcile/context.ts';
import type { SetupContext } from '../setup/install/step.ts';
import { UsageError } from './exit-codes.ts';
import { openApi, signInTo, UNREADABLE_REPOSITORY_FIX } from './github.ts';
import { openLocalContext } from './local-context.ts';
import { print } from './output.ts';
import { openRepository } from './paths.ts';
import { terminalPrompts } from './questions.ts';

const MINUTE_MS = 60_000;
/** With nobody to ask, there may be nobody at a browser either. */
const BROWSER_WAIT_MS = { attended: 15 * MINUTE_MS, unattended: 3 * MINUTE_MS };

export async function openSetupContext(repo: string | undefined, canAsk: boolean): Promise<SetupContext> {
  const repository = await openRepository();
  const context = await readRepository(repo);
  const local = openLocalContext(repository, { quiet: true });
  const observe: LocalContext['observe'] = (event) => {
    if (event.type === 'gate.started') print(`Running ${commandLine(event)}`);
    else local.observe(event);
  };
  return {
    local: { ...local, observe },
    context,
    server: serverOf(process.env),
    openApi,
    prompts: canAsk ? terminalPrompts(local.interrupted) : undefined,
    browserWaitMs: canAsk ? BROWSER_WAIT_MS.attended : BROWSER_WAIT_MS.unattended,
    openBrowser: (url) => canAsk && openBrowser(url),
    print,
  };
}

async function readRepository(repo: string | undefined): Promise<RepoContext> {
  return openContext(await signInTo(repo)).catch((error: Error) => {
    if ((statusOf(error) ?? 0) >= 500) throw new Error(`GitHub did not answer: ${error.message}`);
    throw new UsageError(
      `The repository cannot be read with your token: ${withoutDocsLink(error.message)}\n${UNREADABLE_REPOSITORY_FIX}`,
    );
  });
}

/** The address is printed too, so it does not matter whether this works. */
function openBrowser(url: string): void {
  const program = process.env.BROWSER || (process.platform === 'darwin' ? 'open' : 'xdg-open');
  execa(program, [url], { stdio: 'ignore', detached: true, cleanup: false, reject: false }).unref();
}
