import { parse } from 'jsonc-parser';
import * as z from 'zod';
import { actionStep } from '../tool-steps.ts';
import { type DetectToolchain, namedGates } from '../toolchain.ts';

const manifestSchema = z.object({ tasks: z.record(z.string(), z.unknown()).catch({}) }).catch({ tasks: {} });

export const deno: DetectToolchain = async (folder) => {
  const manifest = folder.first('deno.json', 'deno.jsonc');
  // A Node package has this file too, to be published on JSR.
  if (manifest === undefined || (folder.has('package.json') && !folder.has('deno.lock'))) return undefined;
  const { tasks } = manifestSchema.parse(parse(await folder.read(manifest)));
  const hasTests = folder.paths.some((path) => /(^|[/._])test\.[mc]?[jt]sx?$/.test(path));
  return {
    name: 'deno',
    manifest,
    gates: {
      lint: 'deno lint',
      test: hasTests ? 'deno test --allow-all' : undefined,
      ...namedGates(Object.keys(tasks), (task) => `deno task ${task}`),
    },
    inferred: true,
    steps: [actionStep('deno', { 'deno-version': 'v2.x' })],
    programs: /\bdeno\b/,
  };
};
