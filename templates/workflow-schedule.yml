name: Ralph schedule

# In a public repository, GitHub disables a workflow that has a schedule after 60 days without activity.
# With the schedule in this file, labels and commands go on working. Keep its name: the other file's, with -schedule.
on:
  schedule:
    - cron: 17 */3 * * *

permissions: {}

jobs:
  sweep:
    uses: ./.github/workflows/ralph.yml # zizmor: ignore[secrets-inherit]
    secrets: inherit
    # All that the jobs of that workflow ask for. `ralph init` adds what is missing.
    permissions:
      actions: write
      checks: read
      statuses: read
      contents: write
      issues: write
      pull-requests: write
