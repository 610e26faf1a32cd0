import * as z from 'zod';
import { parseJson } from '../../../text/strings.ts';
import { actionStep } from '../tool-steps.ts';
import { type DetectToolchain, namedGates } from '../toolchain.ts';

const mapping = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({ scripts: mapping, require: mapping, 'require-dev': mapping });

export const php: DetectToolchain = async (folder) => {
  const manifest = manifestSchema.safeParse(parseJson(await folder.read('composer.json'))).data;
  if (!manifest) return undefined;
  const packages = Object.keys({ ...manifest.require, ...manifest['require-dev'] });
  const isConfigured = (tool: RegExp): boolean => folder.names.some((name) => tool.test(name));
  const hasPhpstan = isConfigured(/^phpstan\..*neon/) && packages.some((name) => /(php|lara)stan$/.test(name));
  const phpunit = isConfigured(/^phpunit\..*xml|^phpunit\.xml/) ? 'vendor/bin/phpunit' : undefined;
  const newest = String(manifest.require.php)
    .match(/\d+\.\d+/g)
    ?.at(-1);
  return {
    name: 'php',
    manifest: 'composer.json',
    gates: {
      typecheck: hasPhpstan ? 'vendor/bin/phpstan analyse --no-progress' : undefined,
      test: packages.includes('pestphp/pest') ? 'vendor/bin/pest' : phpunit,
      ...namedGates(Object.keys(manifest.scripts), (script) => `composer run-script ${script}`),
    },
    inferred: true,
    setup: 'composer install --no-interaction --no-progress',
    steps: [actionStep('php', { 'php-version': newest ?? 'latest' })],
    programs: /\b(composer|php\w*|pest)\b/,
  };
};
