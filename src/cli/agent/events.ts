import { appendFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { MAX_PAYLOAD_CHARACTERS, MAX_WAVE_EVENTS } from '../../loop/intent.ts';
import { PROGRESS_TOPIC, TOPIC_FORM } from '../../loop/topics.ts';
import { parseJson } from '../../text/strings.ts';
import { newId } from './note-file.ts';

// A payload is prose, and may well start with a dash. So these commands allow unknown options and declare no short ones.

export function addEventCommands(program: Command, tools: Command): void {
  takesProse(program.command('emit'))
    .description('Publish an event.')
    .argument('<topic>')
    .argument('[payload...]')
    .option('--json', 'check that the payload is JSON (also -j)')
    // These two have no effect. They are declared so that their values do not end up in the payload.
    .addOption(new Option('--ts <time>').hideHelp())
    .addOption(new Option('--file <path>').hideHelp())
    .action((first: string, rest: string[], options: { json?: true }) => {
      const words = [first, ...rest];
      const [topic = '', ...parts] = words.filter((word) => word !== '-j');
      const payload = parts.join(' ');
      if ((options.json || words.includes('-j')) && payload !== '' && parseJson(payload) === undefined) {
        throw new Error('The payload is not valid JSON. Fix it, or leave out --json.');
      }
      publish(topic, [payload]);
      console.log(`Event emitted: ${topic}`);
    });

  takesProse(program.command('wave').description('Share work out.').command('emit'))
    .description('Publish one event for each payload, and print the wave’s id.')
    .usage('<topic> --payloads <payload...>')
    .argument('<topic>')
    .argument('<payload...>')
    .option('--payloads', 'the payloads follow')
    .action((topic: string, payloads: string[]) => {
      if (payloads.length > MAX_WAVE_EVENTS) {
        throw new Error(`A wave may have at most ${MAX_WAVE_EVENTS} payloads, and this has ${payloads.length}.`);
      }
      const wave = newId('wave');
      publish(topic, payloads, wave);
      console.log(wave);
    });

  takesProse(tools.command('interact').description('Tell people something.').command('progress'))
    .description('Add a line to the loop’s log. Nobody is waited for.')
    .argument('<message...>')
    .action((message: string[]) => {
      publish(PROGRESS_TOPIC, [message.join(' ')]);
      console.log('Progress noted.');
    });
}

function takesProse(command: Command): Command {
  return command.allowUnknownOption().helpOption('--help');
}

function publish(topic: string, payloads: readonly string[], wave?: string): void {
  const file = process.env.RALPH_EVENTS_FILE;
  if (!file) throw new Error('This command works only inside a Ralph loop.');
  if (!TOPIC_FORM.test(topic)) throw new Error('A topic is one word, such as build.done. Give the payload after it.');
  if (payloads.some((payload) => payload.length > MAX_PAYLOAD_CHARACTERS)) {
    throw new Error(`A payload may have at most ${MAX_PAYLOAD_CHARACTERS} characters. Shorten it and try again.`);
  }
  const ts = new Date().toISOString();
  appendFileSync(
    file,
    payloads.map((payload) => `${JSON.stringify({ topic, payload, ts, wave_id: wave })}\n`).join(''),
  );
}
