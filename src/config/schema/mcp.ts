import * as z from 'zod';
import { list, names, text, word } from './fields.ts';

const hasKeys = (pattern: RegExp) => (mapping: object) => Object.keys(mapping).every((key) => pattern.test(key));

const values = z
  .record(z.string(), text)
  .refine(hasKeys(/^[A-Za-z_][\w-]*$/), 'Expected names of variables or headers.');

const serverSchema = z
  .strictObject({
    command: word.describe('The program that serves MCP on standard input and output.'),
    args: list(text).describe('Its arguments.'),
    env: values.describe('Its variables.'),
    url: word.refine((url) => /^https?:\/\//i.test(url), 'Expected a URL that starts with https:// or http://.'),
    headers: values.describe('The headers to send to `url`.'),
    hats: names.describe('The keys of the hats that get it. Without this, all do.'),
  })
  .partial()
  .refine(({ command, url }) => (command === undefined) !== (url === undefined), 'Expected either `command` or `url`.')
  .refine(({ url, args, env }) => !(url && (args ?? env)), '`args` and `env` go with `command`, not with `url`.')
  .refine(({ command, headers }) => !(command && headers), '`headers` go with `url`, not with `command`.');

export const mcpServersSchema = z
  .record(z.string(), serverSchema)
  .refine(
    hasKeys(/^[A-Za-z0-9][\w-]{0,39}$/),
    'Expected a name of at most 40 letters, digits, "-" and "_" for each server.',
  );
