name: Release

# Releases the version in package.json, from the default branch's last commit.
on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: release

jobs:
  tag:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      actions: read # CI's result
      contents: write # the tags
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # CI also proves that the committed bundles are built from this source.
      - name: Check that CI passed on this commit
        run: |
          result=$(gh run list --workflow ci.yml --event push --commit "$GITHUB_SHA" --limit 1 --json conclusion --jq '.[0].conclusion')
          [ "$result" = success ] || { echo "CI has not passed on this commit." >&2; exit 1; }
      - name: Tag the version, and move the major tag
        run: |
          gh auth setup-git
          bash scripts/release.sh
