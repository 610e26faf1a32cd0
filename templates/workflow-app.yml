name: Ralph
run-name: Ralph ${{ inputs.story }}

# Ralph's app receives every event, and starts this workflow when a story needs a worker.
on:
  workflow_dispatch:
    inputs:
      story:
        description: An issue number. Leave it empty to have the app look at every story.

permissions: {}

jobs:
  work:
    concurrency:
      group: ralph-story-${{ inputs.story }}
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions:
      contents: read # the checkout
      id-token: write # proves to the app which workflow this is, in exchange for a token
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
          story: ${{ inputs.story }}
          app-url: ${{ vars.RALPH_APP_URL }}
        env:
          # Ralph installs the agent whose key is set.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }} # zizmor: ignore[secrets-outside-env]
