import * as z from 'zod';
import { parseHostPattern } from '../../process/hosts.ts';
import { choice, flag, list, names, positiveCount, word } from './fields.ts';

const outsidePath = word.refine(
  (path) => /^~?\//.test(path) && !path.includes('\0'),
  'Expected an absolute path, or one that starts with ~/.',
);

const hostPattern = word.refine(
  (text) => parseHostPattern(text) !== undefined,
  'Expected a host such as example.com, *.example.com or example.com:8443, an address, or a range such as 10.0.0.0/8.',
);

const port = positiveCount.refine((number) => number <= 65_535, 'Expected a port, from 1 to 65535.');

export const sandboxSchema = z.strictObject({
  env: names
    .default([])
    .describe('Names of further environment variables for gates and agents, besides those that toolchains need.'),
  read: list(outsidePath).default([]).describe('Further files and folders that the sandbox shows, read-only.'),
  network: choice(['open', 'allowlist'])
    .default('open')
    .describe('With `allowlist`, the sandbox reaches only package registries, the agent’s service and `allow_hosts`.'),
  allow_hosts: list(hostPattern)
    .default([])
    .describe('Further hosts that it may reach, and the private addresses that a name may lead to.'),
  ports: list(port)
    .default([])
    .describe('Ports of the machine’s loopback that it may reach, such as the job’s services.'),
  local: flag
    .default(false)
    .describe('Use the sandbox on the command line too. On a runner, the action’s input alone decides.'),
});
