# For Ralph's work on its own repository. The full tier needs sudo, which the sandbox lacks, so it is left to CI.
gates:
  - name: typecheck
    command: npm run typecheck && npm run check:imports
  - name: lint
    command: npm run lint
  # Before the tests, which run the bundles in dist/.
  - name: generated
    command: bash scripts/check-generated.sh
  - name: test
    command: npm test

# Any two changes to src/ conflict in dist/.
backlog:
  max_parallel: 1
  max_open_pull_requests: 1

trust:
  protected_paths: [.ci, scripts/check-generated.sh]
  # The tests hold made-up keys, and the bundles hold the patterns that find them.
  sample_secrets: [test/**, dist/**]
