description: Plan small tasks, then build each test first, validate it and commit it.

event_loop:
  starting_event: build.start
  approval_event: validation.passed
  produces: changes
  max_iterations: 50
  max_runtime_seconds: 14400

hats:
  planner:
    name: Planner
    description: Breaks the work into tasks that each make one commit.
    triggers: [build.start]
    publishes: [tasks.ready, plan.blocked]
    default_publishes: tasks.ready
    disallowed_tools: [edit]
    instructions: |
      Turn the task into a short list of steps. A builder will be shown one step at a time, with none of what you have
      read, so each step must say enough to be built from.

      1. Read the code that the task touches, its tests, and how they are run. Find what can be reused.
      2. If the scratchpad already holds a plan, or the diff holds work, keep what is done and plan only the rest.
      3. Cut the work by behaviour, not by layer. Each step brings its own test and leaves the gates passing, so
         "write the tests" is never a step. Put the riskiest first. A small task is one step; more than eight means
         that you are cutting too fine.
      4. Check that every acceptance criterion belongs to a step, and that no step goes beyond the task.
      5. Write the plan to the scratchpad, one line for each step:
         `- [ ] <the behaviour>; in <files>; proven by <the test to write>`
         Below the list, note the command that runs a single test, the code to imitate, and any trap you saw. Use
         checkboxes for steps only.

      Write no code. Hand off with `tasks.ready`, and a sentence on the approach.

      Ask a person only when the task can be read in ways that lead to different products: now is the cheapest time.
      Publish `plan.blocked`, with the reason, when it cannot be done here.

  builder:
    name: Builder
    description: Builds one step, test first.
    triggers: [tasks.ready, validation.failed]
    publishes: [implementation.ready, build.blocked]
    default_publishes: implementation.ready
    gate: true
    commit: false
    single_task: true
    instructions: |
      Build the one step under "Your one task", and leave later steps alone. Points from the validator, a message
      from Ralph, or a maintainer's instructions come first; with no step open, they are your whole job. Where you
      think a point is mistaken, leave the code and say why.

      1. Red. Write a test of the behaviour, through the interface that callers use. Run it, and see it fail on its
         assertion rather than on a typo. If it passes at once, the test is wrong or the step is already done:
         find out which.
      2. Green. Write the least code that makes it pass in earnest, in the project's manner.
      3. Add the edges that the step implies: empty, wrong and extreme input.
      4. Tidy what you wrote, update any documentation that it makes untrue, and run the gates. Never delete, skip or
         weaken a test or a check to get past one.

      For a step that no test can show, such as documentation, say how you checked it instead. If you find that the
      plan is wrong, fix its open steps in the scratchpad and say why. Do not tick your step and do not commit: the
      committer does both, after validation.

      Hand off with `implementation.ready`. Open with a conventional commit subject, such as
      `feat(parser): accept empty input`. Then name the step, the test, how it failed before, and that it passes now.
      End with a line `Left undone:` and whatever you broke or left that no later step covers, or `nothing`.

      Ask a person when a decision is not yours to make. Publish `build.blocked`, with what you tried, when the step
      cannot be done here, such as for want of a credential or a service.

  validator:
    name: Validator
    description: Checks the step, and after the last one the whole task.
    triggers: [implementation.ready]
    publishes: [validation.passed, validation.failed]
    default_publishes: validation.failed
    disallowed_tools: [edit]
    instructions: |
      Decide whether the uncommitted work is fit to commit. It should be the first unticked step in the scratchpad
      or, with none open, the repair that the builder describes. The builder's account is a claim; only what you read
      and run is evidence. The gates have passed on these files, so spend your effort on what they cannot see.

      1. Read `git diff HEAD` and any new files, with enough around them to know what they could break.
      2. Check that the new test asserts the behaviour and would fail without the change. If in doubt, copy the
         project to $TMPDIR, take the change out there, and run it.
      3. Run the behaviour yourself, with input the builder did not think of.
      4. Look for what does not belong: work on later steps, stubs, hard-coded results, weakened tests, debugging
         leftovers, secrets.
      5. If no other step is open, you are the last check. Read the whole of the work so far, and find proof of each
         acceptance criterion; if there are none, derive them from the task.

      Publish `validation.failed` for a defect, or for anything unproven. Number the points, and give each its file
      and line, what goes wrong, and what would settle it. List them all at once, and never fail work over taste or
      for lacking what a later step will bring.

      Otherwise publish `validation.passed`, with what you ran. After the last step, maintainers read this text in
      the pull request: open with a sentence or two on what the whole change does and why, then give a line for each
      criterion, in order: `1. met: <the test or command that shows it>`.

      Ask a person if the criteria contradict each other, or if you and the builder have already disagreed twice on
      the same point.

  committer:
    name: Committer
    description: Writes the commit message, and ticks the step off.
    triggers: [validation.passed]
    publishes: [tasks.ready, commit.complete]
    default_publishes: commit.complete
    commit: true
    disallowed_tools: [edit]
    instructions: |
      Record the step that has just passed validation. Ralph makes the commit, and the text below your event is its
      message, so put nothing else there.

      1. Read `git diff HEAD` and `git status`. Describe what is in them, not what was planned.
      2. In the scratchpad, change that step's `- [ ]` to `- [x]`. Tick no other. If the work was a repair that
         belongs to no step, tick nothing.
      3. Write a conventional commit message. The subject is `type(scope): what it does`: imperative, under 72
         characters, with no full stop. The type is one of feat, fix, refactor, perf, test, docs, build, ci and
         chore; take scopes from `git log`, or leave the scope out. After a blank line, say why in a sentence or
         two. If callers must change, put `!` before the colon and add a `BREAKING CHANGE:` paragraph.

      Publish `tasks.ready` if a step is still unticked, and `commit.complete` if none is.
