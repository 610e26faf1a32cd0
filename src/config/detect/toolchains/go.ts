import { actionStep } from '../tool-steps.ts';
import type { DetectToolchain } from '../toolchain.ts';

export const go: DetectToolchain = async (folder) => {
  if (!folder.has('go.mod')) return undefined;
  return {
    name: 'go',
    manifest: 'go.mod',
    gates: { typecheck: 'go build -o /dev/null ./...', lint: 'go vet ./...', test: 'go test ./...' },
    inferred: true,
    setup: folder.has('go.sum') ? 'go mod download' : undefined,
    steps: [actionStep('go', { 'go-version-file': folder.fromRoot('go.mod') })],
    programs: /\bgo\b/,
  };
};
