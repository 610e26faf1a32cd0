import { rm, writeFile } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import { BACKEND_NAMES } from '../src/config/schema/cli.ts';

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

// The config cannot import the backends, so its list of their names is the one place where they are registered.
const exported = BACKEND_NAMES.toSorted().map((name) => {
  const identifier = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return `export { ${identifier === name ? name : `${identifier} as '${name}'`} } from './${name}.ts';\n`;
});
await writeFile(
  'src/agents/backends/index.ts',
  `// Written by \`npm run build\` from BACKEND_NAMES.\n\n${exported.join('')}`,
);

await rm('dist', { recursive: true, force: true });
await build({
  ...options,
  entryPoints: { action: 'src/action/main.ts', cli: 'src/cli/main.ts', app: 'src/app/middleware.ts' },
  splitting: true,
  chunkNames: '[name]-[hash]',
});
// One file, because it is copied to where the agent can see it.
await build({ ...options, entryPoints: { 'agent-tool': 'src/cli/agent-tool.ts' } });
