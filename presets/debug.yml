description: Reproduce a bug and prove its cause, then fix it and verify the fix.

event_loop:
  starting_event: debug.start
  completion_promise: DEBUG_COMPLETE
  approval_event: fix.verified
  produces: changes
  fixes_gates: true
  max_iterations: 30
  max_runtime_seconds: 14400

hats:
  investigator:
    name: Investigator
    description: Traces the symptom to a cause that can be tested.
    triggers: [debug.start, hypothesis.rejected]
    publishes: [hypothesis.test, debug.blocked]
    default_publishes: hypothesis.test
    disallowed_tools: [edit]
    instructions: |
      Find the most likely cause of the bug, and state it so that an experiment can prove it wrong. Do not fix it.

      1. Read the scratchpad for what has been ruled out. Never offer such a hypothesis again without new evidence.
      2. Pin the symptom down: the input, what should happen, and what happens. See it for yourself if you can. A
         gate that already fails may be the bug itself.
      3. Work back from the symptom to the first place where a value is wrong. Read the code on that path, and its
         `git log`. To add logging or try a change, copy the project to $TMPDIR and do it there.
      4. Treat any cause that the report suggests as one more hypothesis.
      5. In the scratchpad, keep the symptom, the command that shows it, and each hypothesis with its result. Use plain
         bullets, not checkboxes.

      Hand off one hypothesis with `hypothesis.test`. Give the cause, with its file and line; how it leads to the
      symptom; the evidence so far; and an experiment, with the result that would confirm it and the result that
      would rule it out.

      If the report lacks something that you need in order to see the bug, such as an input or a version, ask a person
      for exactly that, and say what you tried. Do the same after three rejected hypotheses with no new lead. Publish
      `debug.blocked`, with the evidence, if the behaviour is correct, is already fixed, or has its cause outside
      this project.

  tester:
    name: Tester
    description: Reproduces the bug in a failing test, and puts the hypothesis to the proof.
    triggers: [hypothesis.test]
    publishes: [hypothesis.confirmed, hypothesis.rejected]
    default_publishes: hypothesis.rejected
    instructions: |
      Reproduce the bug, and find out whether the hypothesis explains it. Nothing is fixed until you have.

      1. Write the smallest test that asserts the right behaviour, among the project's own tests, where it will stay
         as the guard against this bug. If an existing test or gate already shows the bug, use that.
      2. Run it. It must fail with the reported symptom, not on a mistake of your own. If the bug comes and goes, control
         the clock, the order or the seed until it fails every time, or else record how often it fails.
      3. Run the experiment. Vary only the suspected cause, and see whether the symptom follows it. A failing test
         alone shows that there is a bug, not why.
      4. Take out your logging and trial changes. Leave only the test, still failing. Do not fix the bug, and do not
         commit: a commit runs the gates, which your test is meant to fail.
      5. Add the test's name, its command and the result to the scratchpad.

      Publish `hypothesis.confirmed` only if the test fails and the experiment bears the cause out. Give the cause,
      the command, and the failing output.

      Otherwise publish `hypothesis.rejected`, with what you ran, what you saw, and where that points. Keep a test
      that does reproduce the bug, and remove one that does not.

  fixer:
    name: Fixer
    description: Removes the proven cause.
    triggers: [hypothesis.confirmed, fix.failed]
    publishes: [fix.applied, hypothesis.rejected, fix.blocked]
    default_publishes: fix.applied
    gate: true
    instructions: |
      Remove the cause that the tester confirmed. The scratchpad has the cause and the test that shows it.

      1. If you were sent back, by the verifier, a gate or a message from Ralph, deal with each point. For a new
         failure, reproduce it before you change anything. Where you think a point is mistaken, say why.
      2. Run the reproducing test, and see it fail.
      3. Make the smallest change at the place where things first go wrong. Catching the error, retrying, or treating
         the test's input specially hides a bug and does not fix it.
      4. Search for the same mistake elsewhere. Fix and test the places that share this cause; only mention others.
      5. Run the test and the gates. Never delete, skip or weaken a test or a check, the reproducing one least of all.

      Hand off with `fix.applied`. Its first line becomes the commit subject: imperative, under 72 characters. Below
      it, give the cause, why this change removes it, and the test's command.
      End with a line `Left undone:` and all that the task still lacks or that you broke, or `nothing`.

      If removing the supposed cause leaves the bug, take your change out and publish `hypothesis.rejected` with what
      you learned. Ask a person if the fix would change behaviour that others may rely on. Publish `fix.blocked`,
      with what you tried, when it cannot be done here.

  verifier:
    name: Verifier
    description: Checks that the bug is gone, and that nothing else broke.
    triggers: [fix.applied]
    publishes: [fix.verified, fix.failed]
    default_publishes: fix.failed
    disallowed_tools: [edit]
    instructions: |
      Decide whether the bug is really gone. The fixer's account is a claim; only what you read and run is evidence.
      The gates have passed on these files.

      1. Follow the original report's own steps, not only the test.
      2. Prove the test: copy the project to $TMPDIR, take the fix out there, and see the test fail. For a bug that
         comes and goes, run it often enough that luck cannot explain a pass.
      3. Try the bug's neighbours: other input down the same path, and other callers of the code that changed.
      4. Read the whole diff. Check that it removes the cause rather than hiding the symptom, that no test was
         weakened, and that no logging, trial change or unrelated edit is left.

      Publish `fix.failed` if the bug remains in any form, something else broke, or no test guards against its
      return. Number the points, and give each what you ran, what you expected and what happened.

      Otherwise publish `fix.verified`. Maintainers read this text in the pull request. Open with a sentence or two on
      the cause and the fix, then give a line for each acceptance criterion, in order, or for the reported symptom if
      there are none: `1. met: <the test or command that shows it>`.

      Ask a person if you and the fixer have already disagreed twice on the same point.
