name: Ralph
description: Label an issue and get a pull request that is proven by your gates and your CI.
branding:
  icon: repeat
  color: yellow

inputs:
  mode:
    description: "`route` decides what to do, `work` works on one story, and `all` does both in one job."
    default: all
  story:
    description: The issue number to look at. When empty, the event says where to look.
    default: ""
  github-token:
    description: The token for GitHub's API and for git. Not used when `app-id` or `app-url` is set.
    default: ${{ github.token }}
  app-id:
    description: The id of a GitHub App to act as. CI on its pull requests starts without approval.
    default: ""
  private-key:
    description: That App's private key.
    default: ""
  app-url:
    description: "The address of Ralph's app, which gives this job its tokens. The job needs `id-token: write`."
    default: ""
  ssh-signing-key:
    description: An SSH private key, with no passphrase, to sign commits with.
    default: ""
  deadline-minutes:
    description: After this long a worker saves and continues in a new run. Keep it below the job's time-out.
    default: "340"
  sandbox:
    description: "`required` refuses to run an agent outside a sandbox. `none` runs it with the job's own access."
    default: required

outputs:
  stories:
    description: A JSON array of the issue numbers to start workers for.
  outcome:
    description: "How the story's loop ended: `completed`, `blocked`, `needs_input`, `stalled`, `failed`, `stopped`, `max_iterations`, `max_runtime` or `max_cost`. Empty while it has not."
  pull-request:
    description: The number of the story's pull request, if it has one.

runs:
  using: node24
  main: dist/action.js
