import { stripVTControlCharacters } from 'node:util';
import { describeLocal, type LocalEvent } from '../report/local-events.ts';
import { type LoopEvent, logLines, redact } from '../report/loop-events.ts';
import { Secrets } from '../report/secrets.ts';

// Everything the CLI prints passes through here, and loses its secrets and control characters on the way.

export const secrets = new Secrets();
secrets.addFrom(process.env);

export interface OutputFlags {
  json?: boolean;
  quiet?: boolean;
}

export interface Output {
  observe(event: LoopEvent): void;
  report(event: LocalEvent): void;
}

export function printable(text: string): string {
  return stripVTControlCharacters(secrets.redact(text)).replace(/[^\P{Cc}\t\n]/gu, '');
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  const clean = (_: string, item: unknown): unknown => (typeof item === 'string' ? secrets.redact(item) : item);
  process.stdout.write(`${JSON.stringify(value, clean)}\n`);
}

export function openOutput({ json, quiet }: OutputFlags): Output {
  const report = json ? printJson : printLocal;
  if (quiet) return { observe: () => undefined, report: (event) => event.type === 'loop.started' || report(event) };
  return { observe: json ? printJson : printLoop, report };
}

function printLocal(event: LocalEvent): void {
  print(describeLocal(event), event.type === 'warning' ? process.stderr : process.stdout);
}

/** Indented, so that nothing an agent says can pass for a line of Ralph's. */
function printLoop(event: LoopEvent): void {
  const indent = event.type === 'iteration.started' ? '' : '  ';
  for (const line of logLines(redact(event, (text) => secrets.redact(text)))) print(`${indent}${line}`);
}
