import { parse as parseJsonc } from 'jsonc-parser';
import picomatch from 'picomatch';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import * as z from 'zod';
import type { Folder } from '../config/detect/folder.ts';
import { list, orAbsent } from '../config/schema/fields.ts';
import { parseJson } from '../text/strings.ts';
import type { YamlStyle } from './yaml-style.ts';

// Reads the settings of Prettier, oxfmt, Deno and EditorConfig. None of them is run, nor is a settings script.

const SETTINGS_FILE = /^(\.config\/)?(\.prettierrc(\.\w+)?|prettier\.config\.\w+|\.?oxfmt(rc|\.config)\.\w+)$/;
const OTHER_SETTINGS = /^(\.?dprint\.jsonc?|biome\.jsonc?|\.?yamlfmt(\.ya?ml)?|\.yamllint.*)$/;
const SCRIPT = /\.[cm]?[jt]s$/;
const MAX_SAMPLES = 10;

const optionsSchema = z.object({
  singleQuote: orAbsent(z.boolean()),
  tabWidth: orAbsent(z.number().int().min(2).max(8)),
  printWidth: orAbsent(z.number()),
  endOfLine: orAbsent(z.string()),
  proseWrap: orAbsent(z.string()),
});
const overrideSchema = z.object({
  files: list(z.string()),
  excludeFiles: list(z.string()).default([]),
  options: optionsSchema,
});
const settingsSchema = optionsSchema.extend({ overrides: z.array(overrideSchema).catch([]) });
type Options = Partial<z.infer<typeof optionsSchema>>;

/** How the repository's formatter wants the YAML file at `path`. */
export async function yamlStyleFor(root: Folder, path: string): Promise<YamlStyle> {
  const prettier = await prettierOptions(root, path);
  const own = prettier ?? (await denoOptions(root));
  const editor = editorOptions(await root.read('.editorconfig'), path);
  // Where the settings cannot be read, the YAML that is there has been through the formatter.
  const hasSettings = root.paths.some((name) => SETTINGS_FILE.test(name) || OTHER_SETTINGS.test(name));
  const isShared = /"prettier"\s*:\s*"[@.a-z]/.test(await root.read('package.json'));
  const seen = !own && (hasSettings || isShared) ? await optionsSeen(root) : {};
  const options = Object.assign({}, ...[editor, seen, own ?? {}].map(withoutUndefined));
  const { singleQuote = false, tabWidth = 2, printWidth = 80, endOfLine, proseWrap }: Options = options;
  const lintSettings = await root.readAll(['.pre-commit-config.yaml', ...workflowPaths(root)]);
  return {
    indent: tabWidth,
    singleQuote,
    crlf: endOfLine === 'crlf',
    width: printWidth,
    wrapsText: proseWrap === 'always',
    yamllint: root.names.some((name) => name.startsWith('.yamllint')) || lintSettings.includes('yamllint'),
  };
}

/** Undefined when there are no settings, or they come from a package. */
async function prettierOptions(root: Folder, path: string): Promise<Options | undefined> {
  const inManifest = z.object({ prettier: z.unknown() }).safeParse(parseJson(await root.read('package.json'))).data;
  const file = root.paths.find((name) => SETTINGS_FILE.test(name));
  const text = await root.read(file);
  if (file && SCRIPT.test(file) && inManifest?.prettier === undefined) return scriptOptions(text);
  const settings = settingsSchema.safeParse(inManifest?.prettier ?? (file && parseSettings(file, text))).data;
  if (!settings) return undefined;
  const applying = settings.overrides.filter(
    ({ files, excludeFiles }) => matches(files, path) && !matches(excludeFiles, path),
  );
  return Object.assign({}, ...[settings, ...applying.map(({ options }) => options)].map(withoutUndefined));
}

function parseSettings(file: string, text: string): unknown {
  try {
    if (file.endsWith('.toml')) return parseToml(text);
    return /\.jsonc?$/.test(file)
      ? parseJsonc(text)
      : parseYaml(text.replace(/^\s*\/\/.*/gm, ''), { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

/** The literal values in a script: those before its `overrides`, and then those of an override that names YAML. */
function scriptOptions(script: string): Options | undefined {
  const code = script.replace(/\/\*\*?\s.*?\*\/|^\s*\/\/[^\n]*/gms, '');
  if (/\.\.\.|\brequire\(|^import (?!type)/m.test(code)) return undefined;
  const overrides = /\boverrides\s*:\s*\[(?:[^[\]]|\[[^[\]]*\])*\]/.exec(code)?.[0] ?? '';
  const forYaml = overrides.split(/(?=\bfiles\s*:)/).filter((part) => /ya?ml/.test(part));
  const pairs = [code.replace(overrides, ''), ...forYaml].join('\n').matchAll(/(\w+)['"]?\s*:\s*['"]?(\w+)/g);
  return optionsSchema.parse(
    Object.fromEntries([...pairs].map(([, key, value = '']) => [key, parseJson(value) ?? value])),
  );
}

async function denoOptions(root: Folder): Promise<Options | undefined> {
  const schema = z.object({
    fmt: z.object({
      singleQuote: orAbsent(z.boolean()),
      indentWidth: orAbsent(z.number()),
      lineWidth: orAbsent(z.number()),
    }),
  });
  const file = root.first('deno.json', 'deno.jsonc');
  const fmt = schema.safeParse(parseJsonc(await root.read(file))).data?.fmt;
  if (!fmt && (!file || root.has('package.json'))) return undefined;
  return { singleQuote: fmt?.singleQuote, tabWidth: fmt?.indentWidth ?? 2, printWidth: fmt?.lineWidth };
}

function editorOptions(text: string, path: string): Options {
  const sections = [...text.matchAll(/^\s*\[(.+)\]\s*$((?:\n(?!\s*\[).*)*)/gm)];
  const lines = sections.flatMap(([, glob = '', body]) => (matches([glob.replace(/^\//, '')], path) ? body : []));
  const pairs = lines.join('\n').matchAll(/^\s*(\w+)\s*=\s*(\w+)/gm);
  const values = new Map([...pairs].map(([, key, value = '']) => [key, parseJson(value) ?? value]));
  const indents = [values.get('indent_size'), values.get('tab_width')];
  if (values.get('indent_style') === 'tab') indents.reverse();
  return optionsSchema.parse({
    tabWidth: indents.find((size) => typeof size === 'number'),
    printWidth: values.get('max_line_length'),
    endOfLine: values.get('end_of_line'),
  });
}

async function optionsSeen(root: Folder): Promise<Options> {
  const text = await root.readAll(workflowPaths(root).slice(0, MAX_SAMPLES));
  const count = (quoted: RegExp): number => text.match(quoted)?.length ?? 0;
  const [single, double] = [count(/[:,[-] ?'[^'"\n]*'[\],\n]/g), count(/[:,[-] ?"[^'"\\\n]*"[\],\n]/g)];
  const indent = /^jobs:\n(?:\s*\n)*( +)\w/m.exec(text)?.[1]?.length;
  return optionsSchema.parse({ singleQuote: single > double, tabWidth: indent });
}

/** Ralph's own is left out, so that it does not decide its own style. */
function workflowPaths(root: Folder): string[] {
  return root.paths.filter((path) => /^\.github\/workflows\/(?!ralph\.yml)[^/]+\.ya?ml$/.test(path));
}

/** A pattern with no slash matches a name in any folder. */
function matches(globs: readonly string[], path: string): boolean {
  const anywhere = (glob: string): string => (glob.includes('/') ? glob : `**/${glob.replace(/^\*\*/, '*')}`);
  return globs.some((glob) => glob !== '' && picomatch.isMatch(path, anywhere(glob), { dot: true }));
}

function withoutUndefined(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
