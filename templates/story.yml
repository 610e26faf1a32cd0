name: Story
description: A change for Ralph to make.
# No `labels`: anyone can fill in a form, so only a label that a maintainer applies starts Ralph.
body:
  - type: markdown
    attributes:
      value: Ralph starts when someone with write permission labels this issue `ralph`. It reads what you write here, and not the comments.
  - type: textarea
    id: change
    attributes:
      label: What should change
      description: What happens now, what should happen instead, and why. Keep it to one pull request's worth.
      placeholder: "`formatDuration(3725)` gives `3725s`, which nobody can read."
    validations:
      required: true
  - type: textarea
    id: criteria
    attributes:
      label: Acceptance criteria
      description: One on each line. Write ones that a test or a command can show.
      placeholder: |
        3725 seconds is shown as `1h 2m 5s`
        No time at all is still `0s`
    validations:
      required: true
  - type: textarea
    id: notes
    attributes:
      label: Notes
      description: Where to look, what to leave alone, screenshots.
  - type: input
    id: dependencies
    attributes:
      label: Depends on
      description: Issues that must be completed first.
      placeholder: "#12, #14"
