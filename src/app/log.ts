import { type Logger, pino } from 'pino';
import { statusOf } from '../github/client/api.ts';
import { Secrets } from '../text/secrets/redactor.ts';

/** GitHub's tokens, JWTs, and the manifest flow's code, which buys the App's key. A server meets too many to mask each by value. */
const TOKEN = /\bgh[a-z]_[\w.-]{20,}|\beyJ[\w-]+\.[\w-]+\.[\w-]*|(?<=[?&]code=)[\w-]+/g;
const MESSAGE_SHOWN = 2000;

/** JSON Lines on standard output. Errors and requests are cut down, since they carry headers and whole payloads. */
export function createLog(level: string, secretValues: readonly string[]): Logger {
  const secrets = new Secrets();
  for (const value of secretValues) for (const form of [value, JSON.stringify(value).slice(1, -1)]) secrets.add(form);
  const omitted = (): undefined => undefined;
  return pino(
    {
      level,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe, event: nameOnly, req: omitted, res: omitted },
    },
    { write: (line: string) => process.stdout.write(secrets.redact(line).replace(TOKEN, '***')) },
  );
}

function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error).slice(0, MESSAGE_SHOWN) };
  const status = statusOf(error);
  // A plain Error is one that Ralph raised on purpose, and its message says it all.
  const stack =
    status === undefined && error.name !== 'Error' && !(error instanceof AggregateError) ? error.stack : undefined;
  return { message: error.message.slice(0, MESSAGE_SHOWN), status, stack: stack?.slice(0, MESSAGE_SHOWN) };
}

function nameOnly(event: unknown): unknown {
  return typeof event === 'object' && event !== null ? Reflect.get(event, 'name') : event;
}
