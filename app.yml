# The manifest of the GitHub App. `ralph serve` registers it; a later change has to be made in the App's settings.
name: Ralph
description: Label an issue and get a pull request that is proven by your gates and your CI.
# GitHub requires a home page. RALPH_APP_URL takes its place when it is set.
url: https://github.com/OWNER/ralph
public: false

default_permissions:
  actions: write # starting workers, reading and re-running CI
  checks: write # reading CI, and the Ralph check run
  contents: write # branches, refs/ralph/ and merging
  issues: write
  metadata: read
  pull_requests: write
  statuses: read

default_events:
  - check_run # the Stop and Retry buttons
  - check_suite
  - issue_comment
  - issues
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - status
  - workflow_run
