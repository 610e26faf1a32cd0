import { shellWord } from '../../text/shell.ts';

// How a gate's command is shown to hats and people.

export interface GateCommand {
  command: string;
  /** From the root, where it runs when this is absent. */
  cwd?: string | undefined;
}

/** The gate's folder, or undefined for the root. */
export function folderOf({ cwd }: GateCommand): string | undefined {
  return cwd === '.' ? undefined : cwd;
}

export function isSameCommand(one: GateCommand, other: GateCommand): boolean {
  return one.command === other.command && folderOf(one) === folderOf(other);
}

/** What to type at the root to run it. */
export function commandText(gate: GateCommand): string {
  const folder = folderOf(gate);
  if (folder === undefined) return gate.command;
  const separator = gate.command.includes('\n') ? '\n' : ' && ';
  return `cd ${folderWord(folder)}${separator}${gate.command}`;
}

/** The command on one line, for a table or a sentence. It is for reading: a script may not run in this form. */
export function commandLine(gate: GateCommand): string {
  const lines = commandText(gate)
    .replace(/\s*\\\r?\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.trim());
  const statements = lines.filter((line) => line !== '' && !/^#|^set -[a-z]+( pipefail)?$/.test(line));
  if (statements.length === 0) return lines.join(' ');
  const continues = (line: string): boolean => /([;&|({]|\b(then|else|do|in))$/.test(line);
  return statements.map((line, i) => (i === statements.length - 1 || continues(line) ? line : `${line};`)).join(' ');
}

/** A gate with no name of its own goes by its command, which may be a script. */
export function gateLabel(name: string): string {
  return commandLine({ command: name });
}

/** Reports go by name, so it tells the folder of a gate that has no name, or that shares one with another. */
export function withFoldersInNames<T extends GateCommand & { name: string }>(gates: readonly T[]): T[] {
  return gates.map((gate) => {
    const folder = folderOf(gate);
    if (folder === undefined) return gate;
    if (gate.name === gate.command) return { ...gate, name: commandText(gate) };
    const isShared = gates.some((other) => other !== gate && other.name === gate.name);
    return isShared ? { ...gate, name: `${gate.name} (${folder})` } : gate;
  });
}

/** The command as a terminal would show it, with its output below. */
export function transcriptOf(failure: GateCommand & { output: string }): string {
  return `$ ${commandText(failure).replaceAll('\n', '\n> ')}\n${failure.output}`;
}

function folderWord(folder: string): string {
  return shellWord(folder.startsWith('-') ? `./${folder}` : folder);
}
