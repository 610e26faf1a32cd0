#!/usr/bin/env bash
# Writes the bundles, the editor schemas and the manual's tables again, and fails if that changed them.
# It compares contents rather than asking git, since a gate judges work that is not committed yet.
set -euo pipefail
cd "$(dirname "$0")/.."

sums() { find dist schemas docs -type f -exec cksum {} + | sort; }

before=$(sums)
npm run -s build
npm run -s schemas
npm run -s docs
diff <(echo "$before") <(sums) >&2 || {
  echo 'Generated files were out of date. Run: npm run build && npm run schemas && npm run docs' >&2
  exit 1
}
