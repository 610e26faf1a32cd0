import { runStep, rustStep } from '../tool-steps.ts';
import type { DetectToolchain } from '../toolchain.ts';

export const cargo: DetectToolchain = async (folder) => {
  if (!folder.has('Cargo.toml')) return undefined;
  const manifest = await folder.read('Cargo.toml');
  const all = /^\s*\[workspace[.\]]/m.test(manifest) ? ' --workspace' : '';
  const usesClippy = folder.has('clippy.toml', '.clippy.toml') || manifest.includes('lints.clippy');
  const isPinned = folder.has('rust-toolchain.toml', 'rust-toolchain');
  return {
    name: 'cargo',
    manifest: 'Cargo.toml',
    gates: {
      typecheck: `cargo check${all} --all-targets`,
      lint: usesClippy ? `cargo clippy${all} --all-targets` : undefined,
      test: `cargo test${all}`,
    },
    inferred: true,
    // With no lockfile, fetching would write one into the story's changes.
    setup: folder.has('Cargo.lock') ? 'cargo fetch --locked' : undefined,
    steps: [rustStep(isPinned ? undefined : 'stable'), ...(usesClippy ? [runStep('rustup component add clippy')] : [])],
    programs: /\bcargo\b/,
  };
};
