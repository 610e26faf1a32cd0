import { createProgram } from '../../src/cli/program.ts';
import { code, paragraphs } from '../../src/text/markdown/escape.ts';
import { alignedTable } from './aligned-table.ts';

/** A section for each command: what it does, its usage, and its arguments and options. */
export function commandSections() {
  const below = (command) => command.commands.flatMap((child) => [child, ...below(child)]);
  return paragraphs(...below(createProgram('')).map(section));
}

function section(command) {
  const rows = [
    ...command.registeredArguments.map((argument) => [argument.name(), argument.description]),
    ...command.options.map((option) => [option.flags, option.description]),
  ].flatMap(([name, meaning]) => (meaning ? [[code(name), meaning[0].toUpperCase() + meaning.slice(1)]] : []));
  const usages = `${pathOf(command)} ${command.usage()}`.split(/\n */);
  return paragraphs(
    `### ${code(pathOf(command))}`,
    command.description(),
    `\`\`\`text\n${usages.join('\n')}\n\`\`\``,
    rows.length > 0 && alignedTable(['Argument', 'Meaning'], rows),
  );
}

function pathOf(command) {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}
