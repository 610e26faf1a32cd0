import type { Command } from 'commander';
import { readSource } from '../../config/parse/read-file.ts';
import { decode, MAX_FILE_BYTES } from '../../config/parse/source.ts';
import { Offers } from '../../local/offers.ts';
import { UsageError } from '../exit-codes.ts';
import { wholeNumber } from '../loop-options.ts';
import { print, printJson } from '../output.ts';
import { openRepository } from '../paths.ts';

export function addSessionCommand(program: Command): void {
  const session = program
    .command('session')
    .description('Let your own agent session do the iterations of a loop that runs with `--backend session`.');
  session
    .command('next')
    .description('Wait for an iteration and print its id, directory and prompt, or say that the work has ended.')
    .option('--wait <seconds>', 'give up after this long, and name the iterations that await a reply', wholeNumber)
    .option('--json', 'print one JSON line')
    .action(next);
  session
    .command('reply')
    .description('Hand in an iteration’s final message, up to 512 KB, on standard input.')
    .argument('<id>', 'the id that `next` printed')
    .action(reply);
}

async function next({ wait = Number.POSITIVE_INFINITY, json }: { wait?: number; json?: boolean }): Promise<void> {
  const found = await new Offers((await openRepository()).git).next(Date.now() + wait * 1000);
  const show = (event: object, text: string): void => (json ? printJson(event) : print(text));
  if (found.kind === 'ended')
    return show({ type: 'session.ended' }, 'The work has ended. "ralph loops" shows how each loop did.');
  if (found.kind === 'waiting') {
    const awaited = found.taken.length > 0 ? ` These await your reply: ${found.taken.join(', ')}.` : '';
    return show({ type: 'session.waiting', taken: found.taken }, `No iteration is ready yet.${awaited}`);
  }
  const { id, directory, prompt, story, hat } = found.offer;
  show(
    { type: 'session.iteration', id, directory, prompt, story: story || null, hat },
    `Iteration: ${id}\nDirectory: ${directory}\n\n${prompt}`,
  );
}

async function reply(id: string): Promise<void> {
  const text = process.stdin.isTTY ? '' : decode(await readSource(process.stdin, 'standard input', MAX_FILE_BYTES));
  if (text.trim() === '')
    throw new UsageError(
      `The reply is empty. Pass the subagent’s final message: ralph session reply ${id} < message.txt`,
    );
  await new Offers((await openRepository()).git).reply(id, text);
  print(`Ralph has the reply to ${id}. Go on with "ralph session next".`);
}
