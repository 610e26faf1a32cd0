import { type DetectToolchain, namedGates } from '../toolchain.ts';

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export const make: DetectToolchain = async (folder) => {
  const manifest = folder.first(...MAKEFILES);
  if (manifest === undefined) return undefined;
  const rules = (await folder.read(manifest)).matchAll(/^(\w[\w ./-]{0,200}):(?!:?=)/gm);
  const targets = [...rules].flatMap(([, heads = '']) => heads.split(' '));
  const gates = namedGates(targets, (target) => `make ${target}`);
  if (targets.includes('check')) gates.test ??= 'make check';
  return { name: 'make', manifest, gates, inferred: false, steps: [], programs: /\bmake\b/ };
};
