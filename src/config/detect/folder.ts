import { posix } from 'node:path';

/** The files of the commit that policy comes from, or of a working tree. Paths are from the root. */
export interface ProjectFiles {
  paths: readonly string[];
  /** Empty for a file that is not there. */
  read(path: string): Promise<string>;
}

/** One folder of a project. Names are relative to it. */
export class Folder {
  /** From the project's root, which is `.`. */
  readonly path: string;
  /** Every file in it, at any depth. */
  readonly paths: readonly string[];
  /** The files and folders directly in it. */
  readonly names: readonly string[];

  constructor(
    private readonly files: ProjectFiles,
    path = '.',
  ) {
    const prefix = path === '.' ? '' : `${path}/`;
    this.path = path;
    this.paths = files.paths.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
    this.names = [...new Set(this.paths.map((file) => file.replace(/\/.*/s, '')))];
  }

  has(...names: string[]): boolean {
    return this.first(...names) !== undefined;
  }

  /** The first of these that is there. */
  first(...names: string[]): string | undefined {
    return names.find((name) => (name.includes('/') ? this.paths : this.names).includes(name));
  }

  /** Empty for a file that is not there. Lines end in `\n`. */
  async read(name: string | undefined): Promise<string> {
    if (name === undefined || !this.paths.includes(name)) return '';
    return (await this.files.read(this.fromRoot(name))).replaceAll('\r\n', '\n');
  }

  /** The texts of all these files, one after another. */
  async readAll(names: readonly string[]): Promise<string> {
    return (await Promise.all(names.map((name) => this.read(name)))).join('\n');
  }

  fromRoot(name: string): string {
    return posix.join(this.path, name).replace(/\/$/, '');
  }

  folder(name: string): Folder {
    return new Folder(this.files, this.fromRoot(name));
  }
}
