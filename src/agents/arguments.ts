import type { Prompt } from '../loop/prompt.ts';
import type { ScratchFiles } from './backend.ts';

// Pieces of a backend's command line and input.

/** Linux refuses a single argument of 128 KiB. */
const MAX_ARGUMENT_BYTES = 100_000;

export function wholePrompt({ brief, hat, turn }: Prompt): string {
  return `${brief}\n\n${hat}\n\n${turn}\n`;
}

/** For a backend that takes the hat as its system prompt. */
export function promptWithoutHat({ brief, turn }: Prompt): string {
  return `${brief}\n\n${turn}\n`;
}

export function fitsArgument(text: string): boolean {
  return Buffer.byteLength(text) <= MAX_ARGUMENT_BYTES && !text.includes('\0');
}

/** The prompt itself, or a sentence that points at it when no argument can hold it. */
export async function promptArgument(text: string, { writeFile }: ScratchFiles): Promise<string> {
  return fitsArgument(text) ? text : `Read ${await writeFile('prompt.md', text)} in full and do what it says.`;
}

/** A flag and its value, or nothing when there is no value. */
export function option(flag: string, value: string | number | undefined): string[] {
  return value === undefined || value === '' ? [] : [flag, String(value)];
}

/** Presets name tools as Claude Code does, in any letter case. A name that `own` lacks is passed on as written. */
export function toolNames(tools: readonly string[], own: Readonly<Record<string, string>>): string[] {
  const known = new Map(Object.entries(own));
  return [...new Set(tools.map((tool) => known.get(tool.toLowerCase()) ?? tool))];
}
