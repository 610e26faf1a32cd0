import { logText } from '../text/secrets/log-text.ts';
import { Secrets } from '../text/secrets/redactor.ts';

// Everything the CLI prints passes through here, and loses its secrets and control characters on the way.

export const secrets = new Secrets();
secrets.addFrom(process.env);

export function printable(text: string): string {
  return logText(text, secrets);
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  const clean = (key: string, item: unknown): unknown =>
    typeof item === 'string' && key !== 'type' ? secrets.redact(item) : item;
  // The escape reads the same as JSON, and an Actions runner takes it for no command.
  process.stdout.write(`${JSON.stringify(value, clean).replaceAll('##[', '##\\u005b')}\n`);
}
