import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

// dist/ is committed, so a small change to the source has to make a small diff there. Nothing is minified or wrapped,
// and files are named for what they hold instead of by a hash.

const options = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  outdir: 'dist',
  legalComments: 'eof',
  mainFields: ['module', 'main'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: { js: "import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);" },
} satisfies BuildOptions;

const ENTRIES = { action: 'src/action/main.ts', cli: 'src/cli/main.ts', app: 'src/app/middleware.ts' };

/** A chunk is named for the module that it is imported as, or else for its first, with Ralph's own before any library's. */
function chunkName({ entryPoint, inputs }) {
  const paths = Object.keys(inputs).sort();
  const path = entryPoint ?? paths.find((one) => one.startsWith('src/')) ?? paths[0] ?? 'runtime';
  const words = path.replace(/^src\/|^.*node_modules\/@?|\.\w+$/g, '').replace(/\W+/g, '-');
  return `${entryPoint ? 'lazy' : 'shared'}-${words}.js`;
}

const { metafile, outputFiles } = await build({
  ...options,
  entryPoints: ENTRIES,
  splitting: true,
  chunkNames: 'chunk-[hash]',
  metafile: true,
  write: false,
});
const chunks = Object.entries(metafile.outputs).filter(([path]) => basename(path).startsWith('chunk-'));
const names = new Map(chunks.map(([path, output]) => [basename(path), chunkName(output)]));
const renamed = (text: string): string => text.replace(/chunk-[A-Z\d]{8}\.js/g, (name) => names.get(name) ?? name);

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
for (const { path, text } of outputFiles) {
  const mode = text.startsWith('#!') ? 0o755 : 0o644;
  // With `wx`, two chunks of one name fail the build.
  await writeFile(`dist/${renamed(basename(path))}`, renamed(text), { mode, flag: 'wx' });
}
// One file, because it is copied to where the agent can see it.
await build({ ...options, entryPoints: { 'agent-tool': 'src/cli/agent-tool.ts' } });
