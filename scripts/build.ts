import { rm } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';

const options: BuildOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  outdir: 'dist',
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'eof',
  mainFields: ['module', 'main'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: { js: "import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);" },
};

await rm('dist', { recursive: true, force: true });
await build({
  ...options,
  entryPoints: { action: 'src/action/main.ts', cli: 'src/cli/main.ts', app: 'src/app/middleware.ts' },
  splitting: true,
  chunkNames: '[name]-[hash]',
});
// One file, because it is copied to where the agent can see it.
await build({ ...options, entryPoints: { 'agent-tool': 'src/cli/agent-tool.ts' } });
