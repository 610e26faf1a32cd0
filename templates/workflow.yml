name: Ralph

on:
  # zizmor: ignore[dangerous-triggers] workflow_run only wakes the route job, which runs no repository code
  issues:
    types: [labeled, unlabeled, edited, closed, reopened]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  pull_request:
    types: [closed, reopened, ready_for_review]
  workflow_run:
    workflows:
      # The names of your CI workflows.
      - CI
      - CodeQL
    types: [completed]
    branches: [ralph/**, refs/pull/*/head]
  check_suite:
    types: [completed]
  status:
  workflow_dispatch:
    inputs:
      story:
        description: An issue number. Leave it empty to look at every story.
  # The schedule is in a file of its own, which calls this one.
  workflow_call:

permissions: {}

jobs:
  route:
    # Keeps unrelated events from starting a runner. A command starts a line, and fromJSON makes \n a line break.
    # `ralph init` rewrites this condition.
    if: |-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
      || github.event_name == 'workflow_run'
      || startsWith(github.event.check_suite.head_branch, 'ralph/')
      || (github.event_name == 'status' && github.event.state != 'pending'
      && contains(toJSON(github.event.branches.*.name), '"ralph/'))
      || (github.event_name == 'issues' && !github.event.label
      && (contains(github.event.issue.labels.*.name, 'ralph')
      || contains(toJSON(github.event.issue.labels.*.name), '"ralph:')))
      || (github.event.sender.type != 'Bot'
      && !startsWith(github.event.comment.body || github.event.review.body, '<!-- ralph:')
      && (!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)
      && (contains(format(fromJSON('"\n{0}"'), github.event.comment.body || github.event.review.body), fromJSON('"\n/ralph"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body || github.event.review.body), fromJSON('"\n /ralph"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body || github.event.review.body), fromJSON('"\n!ralph"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body || github.event.review.body), fromJSON('"\n !ralph"'))
      || ((contains(format(fromJSON('"\n{0}"'), github.event.comment.body), fromJSON('"\n/plan"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body), fromJSON('"\n /plan"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body), fromJSON('"\n!plan"'))
      || contains(format(fromJSON('"\n{0}"'), github.event.comment.body), fromJSON('"\n !plan"')))
      && (endsWith(github.event.comment.body, 'plan') || contains(github.event.comment.body, 'plan ')
      || contains(github.event.comment.body, fromJSON('"plan\n"')) || contains(github.event.comment.body, fromJSON('"plan\r"'))
      || contains(github.event.comment.body, 'plan:') || contains(github.event.comment.body, 'plan,')))
      || (github.event.comment && contains(github.event.issue.labels.*.name, 'ralph:needs-human'))
      || (!github.event.comment && startsWith(github.event.pull_request.head.ref, 'ralph/'))))
      || (github.event.review && github.event.sender.type == 'Bot'
      && github.event.sender.login != github.event.pull_request.user.login
      && github.event.pull_request.head.repo.full_name == github.repository
      && startsWith(github.event.pull_request.head.ref, 'ralph/'))
      || github.event.label.name == 'ralph'
      || (startsWith(github.event.label.name, 'ralph:')
      && !contains(fromJSON('["ralph:queued", "ralph:working", "ralph:in-review", "ralph:paused", "ralph:needs-human"]'), github.event.label.name))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency:
      # One run does for a burst of labels, since each looks at the whole queue.
      group: ralph-route-${{ github.event.label && 'labels' || github.run_id }}
    permissions:
      actions: write # reading and re-running CI, and handing pull request events to the default branch
      checks: read
      statuses: read
      contents: write # refs/ralph/control, and marking a draft ready
      issues: write
      pull-requests: write
    outputs:
      stories: ${{ steps.ralph.outputs.stories }}
    steps:
      - id: ralph
        uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses] replace with a commit to pin it
        with:
          mode: route
          app-id: ${{ vars.RALPH_APP_ID }}
          private-key: ${{ secrets.RALPH_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]

  work:
    needs: route
    if: needs.route.outputs.stories != '[]'
    strategy:
      fail-fast: false
      matrix:
        story: ${{ fromJSON(needs.route.result == 'success' && needs.route.outputs.stories || '[]') }}
    concurrency:
      group: ralph-story-${{ matrix.story }}
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions:
      actions: write # starting the next sweep
      checks: read
      statuses: read
      contents: write # the story's branch and state
      issues: write
      pull-requests: write
    steps:
      # Always the default branch, so your steps never run a story's code.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      # Your set-up steps go here. This job holds tokens, so leave the project's own commands to `setup`.

      - uses: OWNER/ralph@v1 # zizmor: ignore[unpinned-uses] replace with a commit to pin it
        with:
          mode: work
          story: ${{ matrix.story }}
          app-id: ${{ vars.RALPH_APP_ID }}
          private-key: ${{ secrets.RALPH_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
        env:
          # Ralph installs the agent whose key is set.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }} # zizmor: ignore[secrets-outside-env]
