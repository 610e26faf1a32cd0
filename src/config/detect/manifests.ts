import { shellWord } from '../../text/shell.ts';
import type { Folder } from './folder.ts';
import { type DetectToolchain, GATE_KINDS, type GateKind, type Toolchain } from './toolchain.ts';
import { cargo } from './toolchains/cargo.ts';
import { cmake } from './toolchains/cmake.ts';
import { deno } from './toolchains/deno.ts';
import { dotnet } from './toolchains/dotnet.ts';
import { go } from './toolchains/go.ts';
import { java } from './toolchains/java.ts';
import { make } from './toolchains/make.ts';
import { node } from './toolchains/node.ts';
import { php } from './toolchains/php.ts';
import { python } from './toolchains/python.ts';
import { ruby } from './toolchains/ruby.ts';

const TOOLCHAINS: DetectToolchain[] = [node, cargo, go, python, java, dotnet, ruby, php, deno, cmake, make];

/** Folders that hold a part of the product even when the root is a project too. */
const PART = /^(back-?end|front-?end|server|client|api|web|webapp|ui|app)$/i;
/** Folders whose subfolders are projects. */
const GROUP = /^(apps|packages|services|libs|src|projects)$/i;
const NOT_A_PART =
  /^(\..*|docs?|documentation|website|site|examples?|samples?|demos?|tests?|testdata|fixtures?|vendor|third[-_]?party|node_modules|bench\w*|fuzz\w*|scripts|tools|templates?)$/i;
const MAX_FOLDERS = 40;

export interface FoundToolchain extends Toolchain {
  /** From the root, which is `.`. */
  folder: string;
}

export interface FoundGate {
  kind: GateKind;
  name: string;
  command: string;
  toolchain: FoundToolchain;
}

/** The toolchains at the root and in the folders that hold the project's parts. */
export async function findToolchains(root: Folder): Promise<FoundToolchain[]> {
  const atRoot = await toolchainsIn(root, TOOLCHAINS);
  const checked = [...atRoot].filter(([, { gates }]) => gates.test);
  // A Makefile's tests at the root are the whole project's, and another language's are its own.
  const wanted = TOOLCHAINS.filter((detect) => !checked.some(([other]) => other === detect || other === make));
  const found = [...atRoot.values()];
  for (const path of partFolders(root, checked.length > 0)) {
    // In a subfolder, these two build a part of what is above.
    const own = wanted.filter((detect) => !((detect === make || detect === cmake) && atRoot.size > 0));
    const here = [...(await toolchainsIn(root.folder(path), own)).values()];
    found.push(...here.filter(({ gates }) => Object.values(gates).some(Boolean)));
  }
  return found;
}

async function toolchainsIn(
  folder: Folder,
  detectors: readonly DetectToolchain[],
): Promise<Map<DetectToolchain, FoundToolchain>> {
  const found = new Map<DetectToolchain, FoundToolchain>();
  for (const detect of detectors) {
    const toolchain = await detect(folder);
    if (toolchain) found.set(detect, { ...toolchain, folder: folder.path });
  }
  return found;
}

function partFolders(root: Folder, rootHasTests: boolean): string[] {
  const parts = root.paths.flatMap((path) => {
    const [first = '', second = '', ...rest] = path.split('/');
    if (second === '' || NOT_A_PART.test(first)) return [];
    if (rootHasTests) return PART.test(first) ? first : [];
    if (rest.length === 0) return first;
    return GROUP.test(first) && !NOT_A_PART.test(second) ? `${first}/${second}` : [];
  });
  return [...new Set(parts)].slice(0, MAX_FOLDERS);
}

/** The gates of all the toolchains, in running order. */
export function gatesOf(toolchains: readonly FoundToolchain[]): FoundGate[] {
  return GATE_KINDS.flatMap((kind) => {
    const offering = toolchains.filter(({ gates }) => gates[kind]);
    const chosen = offering.filter((one) => !offering.some((other) => outranks(other, one)));
    return chosen.map((toolchain) => {
      const hasNeighbour = chosen.some((other) => other !== toolchain && other.folder === toolchain.folder);
      const labels = [toolchain.folder === '.' ? [] : toolchain.folder, hasNeighbour ? toolchain.name : []].flat();
      const name = labels.length > 0 ? `${kind} (${labels.join(', ')})` : kind;
      return { kind, name, command: toolchain.gates[kind] ?? '', toolchain };
    });
  });
}

/** What a Makefile spells out beats what Ralph would infer. Beside CMake's tests, though, it is a second-best build. */
function outranks(one: FoundToolchain, other: FoundToolchain): boolean {
  if (one.folder !== other.folder) return false;
  return (one.name === 'make' && other.inferred) || (one.name === 'cmake' && other.name === 'make');
}

/** A command as it is run from the root. */
export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `(cd ${shellWord(folder)} && ${command})`;
}
