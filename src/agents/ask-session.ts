import { delimiter } from 'node:path';
import type { Prompt } from '../loop/prompt.ts';
import { shellWord } from '../text/shell.ts';
import { wholePrompt } from './arguments.ts';
import type { AgentEnding } from './events.ts';
import type { AgentHost, Session } from './host.ts';

/** Offers the iteration to the person's own agent session, and takes its reply as the agent's last message. */
export async function askSession(
  session: Session,
  { prompt: given, signal, timeoutSeconds }: { prompt: Prompt; signal: AbortSignal; timeoutSeconds: number },
  host: AgentHost,
): Promise<{ messages: string[]; ending: AgentEnding }> {
  const { env } = host.commandFor('sh', [], {});
  const own = Object.entries(env).filter(([name]) => name.startsWith('RALPH_'));
  const script = await host.writeFile(
    'enter.sh',
    [
      `cd ${shellWord(host.root)} || return`,
      `export PATH=${shellWord(env.PATH?.split(delimiter)[0] ?? '')}:"$PATH"`,
      ...own.map(([name, value]) => `export ${name}=${shellWord(value)}`),
      '',
    ].join('\n'),
  );
  const task = wholePrompt(given);
  const prompt = `You are one iteration of a Ralph loop. The project is in ${host.root}, and not in the folder that you started in: read and change files only there.
Begin every shell command with \`. ${shellWord(script)} && \`, which goes there and sets the loop's variables and its own \`ralph\` command.
Your final message goes to Ralph as it is.

${task}`;

  const iteration = { directory: host.root, prompt, story: env.RALPH_STORY ?? '', hat: env.RALPH_HAT ?? '' };
  const answer = await session.ask(iteration, { timeoutSeconds, signal });
  const unanswered = (ending: AgentEnding) => ({ messages: [], ending });
  switch (answer.kind) {
    case 'reply':
      return {
        messages: [answer.text.replace(/\r\n?/g, '\n').replaceAll(task.trim(), '')],
        ending: { kind: 'finished' },
      };
    case 'withdrawn':
      return unanswered({ kind: 'aborted' });
    case 'abandoned':
      return unanswered({ kind: 'timeout', message: `The session sent no reply in ${timeoutSeconds} s.` });
    case 'untaken':
      return unanswered({
        kind: 'missing',
        message: `No session took the iteration in ${timeoutSeconds} s. Have your agent run \`ralph session next\`.`,
      });
  }
}
