import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { parseDocument } from 'yaml';
import { isRecord } from '../../config/parse/yaml.ts';
import type { BackendName } from '../../config/schema/cli.ts';
import type { InstructionFile, ProjectInstructions, Skill } from '../../loop/instructions.ts';
import { isFor, roleOf } from './paths.ts';
import { type StoredFile, textOf } from './read.ts';

const PLUGIN = 'project';
/** The keys with which a rule says which files it is about. */
const SCOPE_KEYS = ['paths', 'applyTo', 'globs', 'fileMatchPattern'];

/** What Claude Code loads as a plugin. */
export interface Plugin {
  folder: string;
  hasSkills: boolean;
  hasSubagents: boolean;
}

/** The default branch's instructions, copied to where agents can read them. */
export class InstructionLibrary {
  /** Has the files at their own paths. */
  readonly folder: string;
  readonly #pluginFolder: string;

  private constructor(
    private readonly files: ReadonlyMap<string, StoredFile>,
    place: string,
  ) {
    this.folder = join(place, 'default-branch');
    this.#pluginFolder = join(place, PLUGIN);
  }

  static async write(files: ReadonlyMap<string, StoredFile>, place: string): Promise<InstructionLibrary> {
    const library = new InstructionLibrary(files, place);
    const manifest = { bytes: Buffer.from(JSON.stringify({ name: PLUGIN })), isExecutable: false };
    const inPlugin = library.#pluginFiles();
    if (inPlugin.size > 0) inPlugin.set('.claude-plugin/plugin.json', manifest);
    await writeAll(library.folder, files);
    await writeAll(library.#pluginFolder, inPlugin);
    return library;
  }

  get isEmpty(): boolean {
    return this.files.size === 0;
  }

  /** The folders at its top that hold skills, subagents and rules. */
  get skillFolders(): string[] {
    const names = [...this.files.keys()].flatMap((path) => /^\.[a-z]+(?=\/)/.exec(path) ?? []);
    return [...new Set(names)].map((name) => join(this.folder, name));
  }

  get plugin(): Plugin | undefined {
    const paths = [...this.#pluginFiles().keys()];
    const hasSubagents = paths.some((path) => path.startsWith('agents/'));
    const hasSkills = paths.some((path) => !path.startsWith('agents/'));
    return paths.length > 0 ? { folder: this.#pluginFolder, hasSkills, hasSubagents } : undefined;
  }

  /** What belongs in a backend's prompt: each text once for its scope, and the skills unless the CLI is given them itself. */
  forPrompt(backend: BackendName, cli: { allow_project_config?: boolean | undefined } = {}): ProjectInstructions {
    const files = new Map<string, InstructionFile>();
    const skills = new Map<string, Skill>();
    // These read the first of some files by themselves, and that is often a link to one of the others.
    const readByCli: Partial<Record<BackendName, string[]>> = {
      gemini: ['GEMINI.md'],
      opencode: cli.allow_project_config ? ['AGENTS.md', 'CLAUDE.md'] : [],
    };
    const own = readByCli[backend]?.map((name) => this.files.get(name)).find(Boolean);
    for (const [path, file] of this.files) {
      const origin = this.#originOf(path);
      const role = roleOf(origin);
      const copy = join(this.folder, path);
      if (!role || !isFor(backend, origin) || own?.bytes.equals(file.bytes)) continue;
      if (role.kind === 'rules') {
        const text = textOf(file);
        const scope = role.folder ? `${role.folder}**` : this.#scopeOf(origin);
        const key = JSON.stringify([scope, text.trim()]);
        if (text.trim() !== '' && !text.includes('\0') && !files.has(key)) files.set(key, { path, text, scope, copy });
      } else if (role.kind === 'subagent' || (role.kind === 'skill' && role.file === 'SKILL.md')) {
        if (backend === 'claude' && pluginPathOf(path)) continue;
        const about = frontMatterOf(file);
        const name = role.kind === 'skill' ? role.name : posix.basename(path).replace(/(\.agent)?\.md$/, '');
        const description = String(about.description ?? '').replace(/\s+/g, ' ');
        if (about['disable-model-invocation'] !== true && !skills.has(name))
          skills.set(name, { name, description, copy });
      }
    }
    return { files: [...files.values()], skills: [...skills.values()] };
  }

  /** The files that instruction files of this name take in. */
  importedBy(name: string): string[] {
    return [...this.files].flatMap(([path, { importedBy }]) =>
      importedBy && posix.basename(this.#originOf(path)) === name ? path : [],
    );
  }

  /** An imported file goes wherever the file that began the chain does. */
  #originOf(path: string): string {
    const importer = this.files.get(path)?.importedBy;
    return importer === undefined ? path : this.#originOf(importer);
  }

  #scopeOf(path: string): string | undefined {
    const file = this.files.get(path);
    const about = file ? frontMatterOf(file) : {};
    const scope = SCOPE_KEYS.flatMap((key) => about[key] ?? []).join(', ');
    return ['', '**', '**/*'].includes(scope) ? undefined : scope;
  }

  #pluginFiles(): Map<string, StoredFile> {
    const placed = [...this.files].flatMap(([path, file]) => {
      const inPlugin = pluginPathOf(path);
      return inPlugin ? [{ path, inPlugin, file }] : [];
    });
    // Of two skills with one name, Claude Code's own wins.
    placed.sort((a, b) => Number(a.path.startsWith('.claude/')) - Number(b.path.startsWith('.claude/')));
    return new Map(placed.map(({ inPlugin, file }) => [inPlugin, file]));
  }
}

function pluginPathOf(path: string): string | undefined {
  const role = roleOf(path);
  if (role?.kind === 'skill') return `skills/${role.name}/${role.file}`;
  return role && role.kind !== 'rules' && path.startsWith('.claude/') ? path.slice('.claude/'.length) : undefined;
}

/** People's front matter is often not quite YAML, as with a colon in a description. Its lines are then taken as they are. */
function frontMatterOf(file: StoredFile): Record<string, unknown> {
  const text = /^---\n([\s\S]{0,20000}?)\n---/.exec(textOf(file))?.[1] ?? '';
  const document = parseDocument(text);
  // A glob that starts with a star reads as an alias.
  const isYaml = document.errors.length === 0 && !/(^|[\s[,])\*/.test(text);
  const value: unknown = isYaml ? document.toJS() : undefined;
  if (isRecord(value)) return value;
  const lines = text.replace(/\n\s+-? */g, ' ').matchAll(/^([\w-]+): *[>|]?-? *(.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, said]) => [key, said === 'true' || said]));
}

async function writeAll(folder: string, files: ReadonlyMap<string, StoredFile>): Promise<void> {
  for (const [path, { bytes, isExecutable }] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes, { mode: isExecutable ? 0o555 : 0o444 });
  }
}
