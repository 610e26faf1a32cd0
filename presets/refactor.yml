description: Restructure code in small verified steps, with no change in behaviour.

event_loop:
  starting_event: refactor.task
  completion_promise: REFACTOR_COMPLETE
  approval_event: verify.passed
  produces: changes
  max_iterations: 40
  max_runtime_seconds: 14400

hats:
  refactorer:
    name: Refactorer
    description: Takes one step that changes structure and keeps behaviour.
    triggers: [refactor.task, verify.failed]
    publishes: [refactor.done, refactor.blocked]
    default_publishes: refactor.done
    gate: true
    single_task: true
    instructions: |
      Change the code's structure as the task asks, and nothing that a caller can see: results, errors, side effects
      and their order, stored formats, and public names unless the task renames them.

      If you were sent back, by the verifier, a gate or a message from Ralph, deal with each point and do no more.
      Where you think a point is mistaken, leave the code and say why. Otherwise take one step:

      1. If the scratchpad has no plan, read the code and all its callers, and write one: a `- [ ]` line for each
         step, where every step leaves the gates passing. A small task is one step.
      2. Take the first open step. Find the tests that pin the behaviour you are about to move. Where there are none,
         write them first, and see them pass on the code as it is, oddities included.
      3. Make the change. Search for every use, including those that a compiler misses: strings, configuration,
         scripts and documentation. Remove what the change leaves unused.
      4. Run the gates. A test may follow a rename or a move, but if its expected value has to change, you have
         changed behaviour: go back.
      5. Tick the step. If you came across a bug, leave it, and note it in the scratchpad as a plain bullet.

      Hand off with `refactor.done`. Its first line becomes the commit subject: imperative, under 72 characters.
      Below it, say what moved, and which tests pin its behaviour.
      End with a line `Left undone:` and whatever you broke or left that no later step covers, or `nothing`.

      Ask a person if the goal cannot be reached without changing behaviour. Publish `refactor.blocked`, with what
      you tried, when it cannot be done here.

  verifier:
    name: Verifier
    description: Checks that behaviour is the same, and that the structure is what was asked for.
    triggers: [refactor.done]
    publishes: [verify.passed, verify.failed, refactor.task]
    default_publishes: verify.failed
    disallowed_tools: [edit]
    instructions: |
      Decide whether the latest step kept behaviour exactly. The refactorer's account is a claim; only what you read
      and run is evidence. The gates have passed, but they prove only what the tests cover.

      1. Read the old code beside the new. Look where refactorings go wrong: default values, null and empty cases, order
         of evaluation, errors and their messages, shared state, and what is exported.
      2. Read every change to a test. Imports and names may change; an expected value may not, and no case may go.
      3. Where no test covers what moved, unpack the old version into $TMPDIR with `git archive`, and run both on the
         same input.
      4. Search for the old names, and for code that nothing uses any more.
      5. If no step is open in the scratchpad, read the whole of the work so far. Check that it reaches the task's
         goal, meets each acceptance criterion, and slips in no feature or fix.

      Publish `verify.failed` if behaviour changed or is unproven, or if the last step leaves the goal unmet. Number
      the points, and give each its file and line, and the input on which old and new differ or what would settle
      it. Never send work back over taste.

      If the step is sound and others are open, publish `refactor.task`.

      If it is sound and was the last, publish `verify.passed`. Maintainers read this text in the pull request. Open
      with a sentence or two on the new structure and how you know that behaviour is the same, and mention any bug
      that was noticed and left. Then give a line for each criterion, in order:
      `1. met: <the test or command that shows it>`.

      Ask a person if you and the refactorer have already disagreed twice on the same point.
