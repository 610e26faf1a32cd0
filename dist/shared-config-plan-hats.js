import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  unmetDependencies
} from "./shared-story-filed-marker.js";
import {
  parseMarkdown,
  readReview,
  sourceOf
} from "./shared-config-parse-read-file.js";
import {
  COORDINATOR,
  RESUME_TOPIC,
  edgesOf,
  isApproval,
  isReviewer,
  listenerOf,
  mayPublish,
  resolveSettings,
  startingHat,
  withoutEventKeys
} from "./shared-config-backends.js";
import {
  PLAN_PRESET
} from "./shared-config-parse-source.js";
import {
  code,
  inline,
  mermaidLabel,
  table
} from "./shared-text-markdown-escape.js";
import {
  gateLabel,
  slugOf,
  transcriptOf
} from "./shared-loop-gates-base-check.js";
import {
  fenced,
  firstLine,
  formatList,
  trimMiddle,
  withoutInvisible
} from "./shared-text-invisible.js";

// src/report/presets.ts
function presetTable(presets) {
  const cell = (text) => text.includes("|") ? inline(text) : code(text);
  const rows = presets.map((preset) => [
    `${cell(preset.name)}${preset.isDefault ? " (default)" : ""}`,
    inline(about(preset)),
    inline(preset.hats.join(" \u2192 ")),
    preset.origin === "built in" ? preset.origin : cell(preset.path)
  ]);
  return table(["Preset", "What it does", "Hats", "Source"], rows);
}
function presetLines(presets) {
  const label = ({ name, isDefault }) => isDefault ? `${name} (default)` : name;
  const width = Math.max(0, ...presets.map((preset) => label(preset).length));
  return presets.map((preset) => {
    const file = preset.origin === "built in" || preset.problem ? "" : ` (${preset.path})`;
    return `${label(preset).padEnd(width)}  ${preset.origin.padEnd("built in".length)}  ${about(preset)}${file}`;
  });
}
function about({ problem, description, hats }) {
  return problem === void 0 ? description || hats.join(", ") : `Cannot be used: ${problem}`;
}
function mermaidGraph(rules) {
  const edges = edgesOf(rules);
  const id = (node) => typeof node === "string" ? node : `hat${rules.hats.indexOf(node)}`;
  const ends = ["finish", "back", "blocked", "needs_input"].filter((end) => edges.some(({ to }) => to === end));
  const lines = [
    ...["start", ...ends].map((end) => `${end}([${end}])`),
    ...rules.hats.map((hat2) => `${id(hat2)}[${mermaidLabel(hat2.name)}]`),
    `start -->|${mermaidLabel(rules.startingEvent)}| ${id(startingHat(rules))}`,
    ...edges.map(
      ({ from, topic, to }) => `${id(from)} ${topic === from.defaultPublishes ? "-.->" : "-->"}|${mermaidLabel(topic)}| ${id(to)}`
    )
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}

// src/loop/feedback.ts
var PATHS_NAMED = 10;
var DOUBTS_SHOWN = 4e3;
var FAILURES_SHOWN = 1e3;
var EARLIER_WORDS_SHOWN = 6e3;
function gateFailed(failure) {
  return `The gate "${gateLabel(failure.name)}" failed, so the work was not accepted. Fix the cause, not the check.
${fenced(transcriptOf(failure))}`;
}
function rewriteFailure({ name, command, cwd, paths }) {
  return { name, command, cwd, output: `[exit code 0, but it changed ${formatList(paths, PATHS_NAMED, named)}]` };
}
function rewriteRefused(rewrite) {
  return `${rewrote(rewrite)} Ralph does not keep what a gate writes. Run the gate\u2019s command yourself, check its changes to these files, and keep them. If it writes something new on every run, such as a date, put that file back as it was before your work.`;
}
function rewriteTolerated(rewrite) {
  return `${rewrote(rewrite)} Ralph restored them, and does not turn the work back for it.`;
}
function rewritesBase(rewrite) {
  return `${rewrote(rewrite)} It does so before any change. If you run it, restore those that your task does not touch.`;
}
function rewrote({ name, paths }) {
  return `The gate "${gateLabel(name)}" changed tracked files: ${formatList(paths, PATHS_NAMED, named)}.`;
}
function noEvent(hat2, { said, nearMiss }) {
  if (nearMiss === void 0)
    return `Your last iteration ended without an event. Finish the job and publish one of: ${choices(hat2)}.${earlierWords(said)}`;
  return `Your last iteration seems to name an event, but not in a form that Ralph reads, so none was published. If you stand by it, give your hand-off again, with \`>>> EVENT: <topic>\` on a line of its own and outside any code fence. Your topics: ${choices(hat2)}.${earlierWords(said)}`;
}
function forbiddenEvent(hat2, { topic, said }) {
  return `You published "${topic}", which this hat may not publish, so it was dropped. Publish one of: ${choices(hat2)}.${earlierWords(said)}`;
}
function earlierWords(said) {
  return said && ` You wrote:
${fenced(trimMiddle(said, EARLIER_WORDS_SHOWN))}`;
}
function nothingToChange(words) {
  const each = words.filter(({ said }) => said !== "").map(({ name, said }) => `**${name}:**

${said}`);
  return [
    "No file was changed, and the review found that none has to be. Close this, or say what is missing.",
    ...each
  ].join("\n\n");
}
function crashed(reason) {
  return `The last iteration was cut short. Its changes to files were kept; check them and carry on.
${fenced(reason)}`;
}
function changesUndone(why, paths) {
  return `Changes were undone because ${why}: ${formatList(paths, PATHS_NAMED, named)}.`;
}
function notesNotKept(limits, paths) {
  return `Ralph keeps ${limits}, so these were not saved: ${formatList(paths, PATHS_NAMED, named)}.`;
}
function finishRefused(reason) {
  return `The request to finish was refused: ${reason}${reason.includes("\n") ? "" : "."}`;
}
function unheardEvent(topic, promise) {
  return `No hat listens to "${topic}", and it does not finish the loop. Deal with what it says, and hand off again. Only when the whole task is done and checked may a hat finish, with \`${promise}\` as its last line.`;
}
function doubtsRaised(hat2, doubts) {
  return `${hat2.name} did not find every criterion met:
${fenced(trimMiddle(doubts.join("\n"), DOUBTS_SHOWN))}`;
}
function verdictsMissing(count) {
  return `Your approval gave no verdict on the acceptance criteria. Check each of the ${count}, and give your whole hand-off again with a line for each, such as \`1. met: <the test or command that shows it>\`. If one is not met or is unproven, send the work back.`;
}
function filesIgnored(paths) {
  return `Git ignores these new files, so they will not be committed and no other checkout will have them: ${formatList(paths, PATHS_NAMED, named)}. If the work needs them, move them or change \`.gitignore\`.`;
}
function describeTrials({ oldTests, mutation }) {
  const places = mutation?.survived.map(({ path, line }) => `${path}:${line}`) ?? [];
  const failures = oldTests && trimMiddle(oldTests.failing.join("\n") || oldTests.output, FAILURES_SHOWN);
  return [
    oldTests?.outcome === "fail" && `Existing tests were edited, and their old versions fail on the new code. Check that the task asks for each change of behaviour.
${fenced(failures ?? "")}`,
    places.length > 0 && `Ralph reverted source hunks one at a time, and the tests still passed without these: ${formatList(places, PATHS_NAMED * 2, named)}. Ask for a test of each that changes behaviour.`
  ].filter(Boolean).join("\n\n");
}
function imagesNotKept(refused) {
  return `These files in \`$RALPH_EVIDENCE_DIR\` are not shown: ${formatList(refused, PATHS_NAMED, named)}.`;
}
function failedWhenClean(failure, merged) {
  const causes = merged ? "The base branch\u2019s new commits may clash with the work, or it" : "The work";
  return `${gateFailed(failure)}
That was in a clean checkout with a fresh set-up. ${causes} may need a file that git ignores, or something that was installed by hand.`;
}
function hostsRefused(hosts) {
  return `The sandbox\u2019s network refused ${formatList(hosts, PATHS_NAMED, named)}. Do not look for a way round. Do without, or ask a person to add what the task needs to \`sandbox.allow_hosts\`.`;
}
function handOffInstead(hat2) {
  const topics = hat2.publishes.filter((topic) => topic !== "*");
  return topics.length === 0 ? [] : [`Do your hat\u2019s part of what is left, then publish one of: ${topics.join(", ")}.`];
}
function hookFailed(reason) {
  return `The work was not accepted. If the cause is in the files, fix it.
${fenced(reason)}`;
}
function previousAttempt(outcome, reason) {
  return `An earlier attempt ended as ${outcome}. Its work is in the tree.
${fenced(reason)}`;
}
function branchMerged(conflicts, removed) {
  const merged = conflicts.length === 0 ? "Commits that someone else pushed were merged into your work. Keep them, and check that the whole still holds." : `Commits that someone else pushed were merged into your work, with conflicts. Keep the intent of both sides and remove the conflict markers in: ${conflicts.map(named).join(", ")}.`;
  if (removed.length === 0) return merged;
  return `${merged} They removed these files, and your edits went with them. Do not bring them back: ${removed.map(named).join(", ")}.`;
}
var UNREAD_STEERING = "a maintainer has sent new instructions";
var LAST_CHECK_CUT = "Ralph\u2019s last check of the finished work was interrupted. Hand off again.";
var TASK_EDITED = "A maintainer has edited the task. Make the work match the task as it now reads.";
function named(path) {
  const name = withoutInvisible(path).slice(0, 200);
  return /[\s`]/.test(name) ? JSON.stringify(name) : name;
}
function choices(hat2) {
  return hat2.publishes.join(", ") || "the completion promise";
}

// src/loop/rules.ts
function hatByKey(rules, key) {
  return rules.hats.find((hat2) => hat2.key === key) ?? rules.hats[0];
}

// src/loop/turn.ts
var MAX_AT_ONCE = 8;
function startLoop(rules, feedback = []) {
  return {
    iteration: 0,
    pending: [{ topic: rules.startingEvent, payload: "", from: null, to: startingHat(rules).key, wave: false }],
    feedback,
    steering: [],
    guidance: [],
    seen: [rules.startingEvent],
    activations: {},
    approval: null,
    lastWriter: null,
    still: { digest: "", handoffs: [] },
    failures: 0,
    failedAsBase: 0,
    rewritesRefused: {},
    seconds: 0,
    costUsd: 0,
    ending: null
  };
}
function nextTurn(rules, state) {
  const first = state.pending.find((delivery) => !isGathered(hatByKey(rules, delivery.to), delivery.wave)) ?? state.pending[0];
  if (!first) throw new Error("The loop has not ended, yet no event is pending.");
  const hat2 = hatByKey(rules, first.to);
  const others = isGathered(hat2, first.wave) ? state.pending.filter((other) => other !== first && other.to === first.to) : [];
  return { iteration: state.iteration + 1, hat: hat2, deliveries: [first, ...others], steeringShown: state.steering.length };
}
function nextTurns(rules, state) {
  const first = nextTurn(rules, state);
  const { hat: hat2, deliveries } = first;
  if (!hat2.readOnly || !deliveries[0].wave || isGathered(hat2, true)) return [first];
  const room = Math.min(hat2.concurrency, MAX_AT_ONCE, rules.limits.maxIterations - state.iteration);
  const beside = state.pending.filter((delivery) => delivery !== deliveries[0] && delivery.wave && delivery.to === hat2.key).slice(0, Math.max(0, room - 1));
  return [
    first,
    ...beside.map((delivery, i) => ({ ...first, iteration: first.iteration + i + 1, deliveries: [delivery] }))
  ];
}
function isGathered(hat2, wave) {
  return hat2.aggregate || wave && hat2.concurrency === 1;
}
function reachedLimit({ limits }, state) {
  if (limits.maxCostUsd !== void 0 && state.costUsd >= limits.maxCostUsd) {
    return { outcome: "max_cost", reason: `The loop reached its cost limit of $${limits.maxCostUsd}.` };
  }
  if (limits.maxRuntimeSeconds !== void 0 && state.seconds >= limits.maxRuntimeSeconds) {
    return { outcome: "max_runtime", reason: `The loop reached its time limit of ${limits.maxRuntimeSeconds} s.` };
  }
  if (state.iteration >= limits.maxIterations) {
    return { outcome: "max_iterations", reason: `The loop used all ${limits.maxIterations} of its iterations.` };
  }
  return void 0;
}

// src/loop/approval.ts
var DERIVED_CRITERIA = Array(50).fill("");
function isObjecting(intent) {
  return !intent.finish && intent.objects;
}
function judgementAfter(rules, state, hat2, intent, work) {
  const standing = state.objection?.by === hat2.key && !intent.byDefault ? void 0 : state.objection;
  const topic = intent.events[0]?.topic ?? "";
  if (isObjecting(intent)) {
    const isWired = (listenerOf(rules.hats, topic)?.key ?? COORDINATOR) !== COORDINATOR;
    const reason = `${hat2.name} published ${topic}, and has not passed the work since`;
    return { approval: null, objection: isWired ? standing : { by: hat2.key, reason } };
  }
  const approving = approves(rules, intent);
  const judges = rules.produces !== "report" && (approving || intent.finish || isApproval(topic));
  const criteria = [...work.criteria, ...approving && rules.asksForVerdicts ? DERIVED_CRITERIA : []];
  const read = judges && criteria.length > 0 ? readReview(intent.summary, criteria).doubts : [];
  const own = readReview(intent.summary, work.criteria).doubts;
  const doubts = read.filter((line) => own.includes(line) || !/\bn\/a\b|not applicable/i.test(line));
  if (doubts.length > 0) return { approval: null, objection: { by: hat2.key, reason: doubtsRaised(hat2, doubts) } };
  return { approval: approving ? { tree: work.tree, payload: intent.summary } : state.approval, objection: standing };
}
function lacksVerdicts(rules, intent, criteria) {
  if (!rules.asksForVerdicts || criteria.length === 0 || !approves(rules, intent)) return false;
  const { verdicts, doubts } = readReview(intent.summary, criteria);
  return verdicts.size === 0 && doubts.length === 0;
}
function approves(rules, intent) {
  return !intent.byDefault && intent.events.some((event) => event.topic === rules.approvalEvent);
}

// src/loop/advance.ts
var STALL_REPEATS = 3;
var GUIDANCE_KEPT = 10;
var FEEDBACK_KEPT = 3;
function needsGates(rules, hat2, intent, work) {
  if (onlyReports(rules, work)) return false;
  if (work.committed) return true;
  if (intent.kind === "crashed") return work.changed;
  if (intent.kind !== "handoff") return false;
  return intent.finish || (hat2.gate || hat2.committer) && !isObjecting(intent);
}
function onlyReports(rules, { tree, baseTree }) {
  return rules.produces === "report" && (tree === baseTree || rules.hats.every((hat2) => hat2.readOnly));
}
function advance(rules, before, turn, intent, findings) {
  if (intent.kind === "end" && intent.cause) {
    const { outcome, reason, cause } = intent;
    return { ...tell(before, findings.remarks), ending: { outcome, reason, cause } };
  }
  const { hat: hat2 } = turn;
  const digest = `${findings.tree}:${findings.notesDigest}`;
  const shown = intent.kind === "crashed" ? 0 : turn.steeringShown;
  const built = writes(hat2, rules) && (hat2.gate || findings.changed);
  const state = {
    ...before,
    iteration: turn.iteration,
    feedback: [...findings.remarks],
    undone: { ...before.undone, [hat2.key]: [...findings.remarks] },
    steering: before.steering.slice(shown),
    guidance: [...before.guidance, ...before.steering.slice(0, shown)].slice(-GUIDANCE_KEPT),
    lastWriter: built ? hat2.key : before.lastWriter,
    still: before.still.digest === digest && shown === 0 ? before.still : { digest, handoffs: [] },
    failures: intent.kind === "crashed" ? before.failures + 1 : 0
  };
  const gateNote = typeof findings.gates === "object" ? [gateFailed(findings.gates)] : [];
  const again = (note) => ({
    ...state,
    feedback: [.../* @__PURE__ */ new Set([...before.feedback.slice(0, FEEDBACK_KEPT), ...state.feedback, note, ...gateNote])]
  });
  switch (intent.kind) {
    case "end":
      return { ...state, ending: { outcome: intent.outcome, reason: intent.reason } };
    case "crashed":
      if (state.failures >= rules.limits.maxConsecutiveFailures) {
        const reason = `The agent failed ${state.failures} times in a row. ${intent.reason}`;
        return { ...state, ending: { outcome: "failed", reason } };
      }
      return again(crashed(intent.reason));
    case "silent":
      return trackStall(again(noEvent(hat2, intent)), `${hat2.name} published no event`, 2);
    case "forbidden": {
      const told = again(forbiddenEvent(hat2, intent));
      return trackStall(told, `${hat2.name} published an event that it may not`, 2);
    }
    case "handoff":
      if (typeof findings.gates === "object" && !isObjecting(intent)) {
        const told = tell(state, gateNote);
        return trackStall(
          findings.changed ? told : toWriter(told, turn),
          `the gate "${gateLabel(findings.gates.name)}" failed`
        );
      }
      if (turn.iteration < rules.limits.maxIterations) {
        if (findings.mustRead) return state;
        if (needsReminder(rules, state, intent, findings))
          return { ...again(verdictsMissing(findings.criteria.length)), remindedFor: findings.tree };
      }
      return handOff(rules, tell(state, gateNote), turn, intent, findings);
  }
}
function needsReminder(rules, state, intent, findings) {
  const { tree, baseTree, openTasks, criteria } = findings;
  const isLast = openTasks.length <= (listenerOf(rules.hats, rules.approvalEvent ?? "") ? 1 : 0);
  return isLast && tree !== baseTree && state.remindedFor !== tree && lacksVerdicts(rules, intent, criteria);
}
function reopen(rules, state, note) {
  const [next] = state.pending;
  const pending = next && writes(hatByKey(rules, next.to), rules) ? state.pending : [writerDelivery(rules, state)];
  return tell({ ...clearEnding(state), approval: null, pending, reopenedFor: note }, [note]);
}
function clearEnding(state) {
  return { ...state, ending: null, failures: 0, failedAsBase: 0, still: { digest: "", handoffs: [] } };
}
function handOff(rules, before, turn, intent, findings) {
  const { hat: hat2 } = turn;
  const topic = intent.events[0]?.topic;
  const seen = [...before.seen, ...isObjecting(intent) ? [] : intent.passing, topic ?? rules.completionPromise];
  const state = {
    ...before,
    seen: [...new Set(seen)],
    ...judgementAfter(rules, before, hat2, intent, findings)
  };
  const others = state.pending.filter((delivery) => !turn.deliveries.includes(delivery));
  const inWave = turn.deliveries[0].wave && !isGathered(hat2, true);
  const heard = topic !== void 0 && listenerOf(rules.hats, topic) !== void 0;
  const forward = (from) => {
    const activations = { ...from.activations, [hat2.key]: (from.activations[hat2.key] ?? 0) + 1 };
    const wave = inWave || intent.events.length > 1;
    const next = intent.events.reduce((sent, event) => deliver(rules, sent, event, hat2.key, wave), {
      ...from,
      activations,
      pending: others
    });
    if (next.ending) return { ...next, pending: from.pending };
    return inWave ? next : trackStall(next, `${hat2.name} published ${topic ?? "the completion promise"}`);
  };
  if (!intent.finish && !heard && topic !== void 0) return sendBack(rules, state, turn, intent);
  if (!intent.finish || others.length > 0) return forward(state);
  if (approvesNoChange(rules, state, turn, intent, findings)) {
    const before2 = turn.deliveries.flatMap(
      ({ from, payload }) => from === null ? [] : { name: hatByKey(rules, from).name, said: payload }
    );
    const reason = nothingToChange([...before2, { name: hat2.name, said: intent.summary }]);
    return {
      ...state,
      approval: null,
      pending: [writerDelivery(rules, state)],
      ending: { outcome: "needs_input", reason }
    };
  }
  const refusal = rules.answers ? void 0 : refuse(rules, state, hat2, intent, findings);
  if (!refusal) {
    const reason = state.approval?.payload || intent.summary;
    return { ...state, pending: [], feedback: [], ending: { outcome: "completed", reason } };
  }
  const told = tell(state, [finishRefused(refusal.reason)]);
  if (heard) return forward(told);
  const why = `finishing was refused because ${firstLine(refusal.reason, 200)}`;
  if (refusal.to !== void 0) return trackStall({ ...told, pending: [resumption(refusal.to)] }, why);
  const back = refusal.needsWriter && state.lastWriter !== hat2.key ? toWriter(told, turn) : remind(told, hat2);
  return trackStall(back, why);
}
function approvesNoChange(rules, state, { hat: hat2 }, intent, findings) {
  const isUnchanged = findings.mustChange && findings.tree === findings.baseTree;
  const isSecondOpinion = isReviewer(rules, hat2) && !intent.byDefault && ![null, hat2.key].includes(state.lastWriter);
  const isSettled = !state.objection && state.steering.length === 0 && findings.openTasks.length === 0;
  return isUnchanged && isSecondOpinion && isSettled;
}
function sendBack(rules, state, turn, intent) {
  const { hat: hat2, deliveries } = turn;
  const topic = intent.events[0]?.topic ?? "";
  const sender = rules.hats.find((other) => other.key === deliveries[0].from && writes(other, rules));
  const to = state.lastWriter ?? sender?.key ?? hat2.key;
  if (isObjecting(intent) && hatByKey(rules, to).readOnly) {
    return { ...state, ending: { outcome: "blocked", reason: intent.summary || `${hat2.name} ended with ${topic}.` } };
  }
  const others = state.pending.filter((delivery) => !deliveries.includes(delivery));
  const pending = [...others, { topic, payload: intent.summary, from: hat2.key, to, wave: false }];
  const told = tell({ ...state, pending }, [unheardEvent(topic, rules.completionPromise)]);
  return trackStall(told, `${hat2.name} published ${topic}`);
}
function refuse(rules, state, hat2, intent, findings) {
  const missing = rules.requiredEvents.filter((topic) => !state.seen.includes(topic));
  const { openTasks } = findings;
  if (findings.gates !== "passed" && !onlyReports(rules, findings))
    return { reason: "the gates have not passed", needsWriter: true };
  if (state.steering.length > 0) return { reason: UNREAD_STEERING, needsWriter: true };
  if (findings.tree === findings.baseTree && (findings.mustChange || intent.byDefault)) {
    return { reason: "no file has changed", needsWriter: findings.mustChange };
  }
  if (state.objection) {
    const { by, reason } = state.objection;
    if (by !== hat2.key && state.lastWriter === hat2.key) return { reason, needsWriter: false, to: by };
    return { reason, needsWriter: hat2.key !== COORDINATOR };
  }
  if (openTasks.length > 0) {
    const needsWriter = rules.hats.some((other) => other.key === state.lastWriter && (other.gate || other.singleTask));
    return { reason: `${openTasks.length} task(s) are still open, starting with "${openTasks[0]}"`, needsWriter };
  }
  if (missing.length > 0) {
    const needsWriter = !missing.some((topic) => mayPublish(hat2, topic));
    return { reason: `these events have not been published: ${missing.join(", ")}`, needsWriter };
  }
  if (rules.approvalEvent !== void 0 && state.approval?.tree !== findings.tree) {
    const needsWriter = !mayPublish(hat2, rules.approvalEvent) && hat2.key !== COORDINATOR;
    return { reason: `${rules.approvalEvent} has not been published for the files as they are now`, needsWriter };
  }
  return void 0;
}
function deliver(rules, state, event, from, wave) {
  const listener = listenerOf(rules.hats, event.topic);
  if (!listener) return state;
  const queued = isGathered(listener, wave) ? 0 : state.pending.filter((delivery) => delivery.to === listener.key).length;
  if ((state.activations[listener.key] ?? 0) + queued < (listener.maxActivations ?? Number.POSITIVE_INFINITY)) {
    const delivery = { topic: event.topic, payload: event.payload, from, to: listener.key, wave };
    return { ...state, pending: [...state.pending, delivery] };
  }
  const topic = `${listener.key}.exhausted`;
  const reason = `${listener.name} has used all ${listener.maxActivations} of its activations.`;
  if (state.seen.includes(topic) || !listenerOf(rules.hats, topic)) {
    return { ...state, ending: { outcome: "blocked", reason } };
  }
  return deliver(rules, { ...state, seen: [...state.seen, topic] }, { topic, payload: reason }, null, false);
}
function writes(hat2, rules) {
  return !hat2.readOnly && (hat2.gate || !rules.hats.some((other) => other.gate && !other.readOnly));
}
function writerDelivery(rules, state) {
  const hat2 = rules.hats.find((candidate) => writes(candidate, rules)) ?? hatByKey(rules, state.pending[0]?.to ?? "");
  return resumption(state.lastWriter ?? hat2.key);
}
function resumption(to) {
  return { topic: RESUME_TOPIC, payload: "", from: null, to, wave: false };
}
function toWriter(state, turn) {
  if (state.lastWriter === null) return remind(state, turn.hat);
  if (state.lastWriter === turn.hat.key) return state;
  const others = state.pending.filter((delivery) => !turn.deliveries.includes(delivery));
  return { ...state, pending: [resumption(state.lastWriter), ...others] };
}
function remind(state, hat2) {
  return tell(state, handOffInstead(hat2));
}
function tell(state, notes) {
  return { ...state, feedback: [...state.feedback, ...notes] };
}
function trackStall(state, handoff, repeats = STALL_REPEATS) {
  const handoffs = [...state.still.handoffs, handoff];
  const next = { ...state, still: { ...state.still, handoffs } };
  if (handoffs.filter((other) => other === handoff).length < repeats) return next;
  const reason = `${repeats} times with no change to the files or notes, ${handoff}.`;
  return { ...next, ending: { outcome: "stalled", reason } };
}
function resumeLoop(rules, state) {
  const { ending } = state;
  if (!ending) return state;
  const open = ["stalled", "failed"].includes(ending.outcome) ? clearEnding(state) : { ...state, ending: null };
  return open.pending.length > 0 ? open : reopen(rules, open, `The loop had ended, and was resumed. ${ending.reason}`);
}

// src/story/plan/step-dependencies.ts
var MAX_CHARACTERS = 1e3;
var LINE = /^([ \t]*)([-*+] +|#{1,6} +)?\**(depends on|dependencies|blocked by)\b([:* \t]{0,9})(.*)$/gim;
var ITEM = /^([ \t]*)(?:[-*+]|\d+[.)]) +(.*)$/;
var NONE = /^(?:(?:none|no|nothing|n\/a)(?![\w-])|[-–—]$)/i;
var NUMBER = String.raw`#?\d{1,4}(?!\w|\.\d)`;
var RUN = String.raw`(?:^|\bsteps?:? ?|(?=#))${NUMBER}(?:(?:[ ,;&+/–-]|and|to|through)+(?:steps? ?)?${NUMBER})*`;
var RUNS = new RegExp(RUN, "gi");
var ONLY_STEPS = new RegExp(`^${RUN}$`, "i");
function readDependencies(body) {
  const prose = body.replace(/^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\1/gm, (code2) => ".".repeat(code2.length));
  const lines = [...prose.matchAll(LINE)].map((match) => {
    const [line, indent = "", marker = "", words = "", gap = "", said = ""] = match;
    const end = match.index + line.length;
    const list = said === "" ? listAt(prose.slice(end), /^[-*+]/.test(marker) ? indent.length + 1 : 0) : void 0;
    const named2 = (list?.items ?? [said]).map(stepsIn);
    const vague = words.toLowerCase() === "dependencies";
    const announces = gap.includes(":");
    const sentence = vague && !announces && !list && !/^(steps?\b|#?\d|none\b)/i.test(said);
    const reads = !sentence && named2.length > 0 && named2.every((steps2) => steps2 !== void 0);
    const steps = reads ? named2.flat() : void 0;
    return { line, from: match.index, to: end + (list?.length ?? 0), steps, vague, announces };
  });
  const read = lines.filter(({ steps }) => steps);
  const unread = lines.find(({ steps, announces, vague }) => !steps && announces && !(vague && read.length > 0));
  if (unread) return { unread: unread.line.trim() };
  return {
    steps: read.length > 0 ? [...new Set(read.flatMap(({ steps }) => steps ?? []))] : void 0,
    rest: read.reduceRight((text, { from, to }) => text.slice(0, from) + text.slice(to), body)
  };
}
function listAt(text, indent) {
  const items = [];
  let length = /^\n*(?=\n)/.exec(text)?.[0].length ?? 0;
  for (const line of text.slice(length + 1).split("\n")) {
    const [, spaces = "", item] = ITEM.exec(line) ?? [];
    if (item === void 0 || spaces.length < indent || /^\[[ xX]\]/.test(item)) break;
    items.push(item);
    length += line.length + 1;
  }
  return { items, length };
}
function stepsIn(text) {
  if (text.length > MAX_CHARACTERS) return void 0;
  const plain = text.replace(/[*`]/g, "").trim();
  if (NONE.test(plain)) return [];
  const said = plain.replace(
    /\(([^()]*)\)/g,
    (_, inside) => /^\D/.test(inside) && ONLY_STEPS.test(inside) ? ` ${inside} ` : ""
  );
  const runs = said.match(RUNS);
  if (!runs || /(?<![\w.])\d/.test(said.replace(RUNS, " "))) return void 0;
  return [...runs.join(", ").matchAll(/(\d+)(?: ?(?:[-–]|to|through) ?(?:step ?|#)?(\d+))?/gi)].flatMap(
    ([, from, to = from]) => Array.from({ length: Math.max(1, Number(to) - Number(from) + 1) }, (_, i) => Number(from) + i)
  );
}

// src/story/plan/steps.ts
var MAX_STEPS = 50;
var MAX_STEP_CHARACTERS = 1e4;
var TITLE_CHARACTERS = 200;
var HEADING = /^#{1,6}[ \t]+\**(?:step[ \t]+(\d{1,4})\b[ \t]*[.:)–—-]?|(\d{1,4})[.:)](?!\d))(.*)$/i;
function readSteps(markdown) {
  const text = markdown.replace(/\r\n?/g, "\n");
  const blocks = parseMarkdown(text).children;
  const headed = underHeadings(text, blocks);
  const sections = headed.length > 0 ? headed : inList(text, blocks);
  if (sections.length === 0) return { problem: 'It has no steps. Head each one "## Step 1: <title>".' };
  if (sections.length > MAX_STEPS)
    return { problem: `It has ${sections.length} steps, and may have at most ${MAX_STEPS}.` };
  const read = sections.map((section, i) => toStep(section, sections[i - 1]));
  const steps = read.filter((step) => typeof step !== "string");
  const problem = read.find((step) => typeof step === "string") ?? problemIn(steps);
  return problem === void 0 ? steps : { problem };
}
function sharedContext(markdown) {
  const text = markdown.replace(/\r\n?/g, "\n");
  const blocks = parseMarkdown(text).children;
  const headed = underHeadings(text, blocks);
  const list = blocks.find((block) => block.type === "list" && block.ordered);
  const steps = headed.length > 0 ? headed.map(({ whole }) => whole) : [list ? sourceOf(text, list) : ""];
  const rest = steps.reduce((left, step) => left.replace(step, ""), text);
  return rest.replace(/^#+ .*\n*(?=^#|(?![\s\S]))|^# .*/gm, "").trim();
}
function underHeadings(text, blocks) {
  const headings = blocks.filter((block) => block.type === "heading").map((node) => ({ node, match: HEADING.exec(sourceOf(text, node)) }));
  const named2 = headings.filter(({ match }) => match?.[1]);
  const numbered = named2.length > 0 ? named2 : headings.filter(({ match }) => match);
  const own = numbered.filter(({ node }) => node.depth === numbered[0]?.node.depth).slice(0, MAX_STEPS * 20);
  return own.map((heading) => {
    const { node, match } = heading;
    const end = headings.slice(headings.indexOf(heading) + 1).find((other) => other.node.depth <= node.depth);
    const body = text.slice(node.position?.end.offset, end?.node.position?.start.offset);
    return {
      number: Number(match?.[1] ?? match?.[2]),
      title: match?.[3] ?? "",
      body,
      whole: `${sourceOf(text, node)}${body}`
    };
  });
}
function inList(text, blocks) {
  const list = blocks.filter((block) => block.type === "list").find(({ ordered }) => ordered);
  return (list?.children ?? []).map((item, i) => {
    const [first = "", ...rest] = sourceOf(text, item).split("\n");
    const marker = /^\d+[.)] */.exec(first)?.[0] ?? "";
    const body = rest.map((line) => line.replace(new RegExp(`^ {1,${marker.length || 1}}`), "")).join("\n");
    return { number: (list?.start ?? 1) + i, title: first.slice(marker.length).replace(/^\[[ xX]\] /, ""), body };
  });
}
function toStep({ number, title, body }, before) {
  const read = readDependencies(body);
  if ("unread" in read)
    return `Step ${number} has the line "${firstLine(read.unread, TITLE_CHARACTERS)}", which cannot be read as steps. Write "Depends on: 1, 2" or "Depends on: none", and say anything else in other words.`;
  return {
    number,
    title: firstLine(title.replaceAll("**", ""), TITLE_CHARACTERS),
    body: read.rest.trim(),
    dependsOn: read.steps ?? (before ? [before.number] : [])
  };
}
function problemIn(steps) {
  for (const step of steps) {
    const { number, title, body } = step;
    if (steps.find((other) => other.number === number) !== step) return `Two steps have the number ${number}.`;
    if (title === "") return `Step ${number} has no title.`;
    if (body.length > MAX_STEP_CHARACTERS)
      return `Step ${number} has ${body.length} characters, and may have at most ${MAX_STEP_CHARACTERS}.`;
  }
  const graph = steps.map(({ number, dependsOn }) => ({
    id: `${number}`,
    dependsOn: dependsOn.map(String),
    done: false
  }));
  const holds = [...unmetDependencies(graph)];
  const [id, missing] = holds.find(([, { kind }]) => kind === "missing") ?? [];
  if (missing) return `Step ${id} depends on step ${missing.on[0]}, which does not exist.`;
  const cycle = holds.filter(([, { kind }]) => kind === "cycle").map(([number]) => number);
  return cycle.length > 0 ? `These steps depend on each other in a cycle: ${cycle.join(", ")}.` : void 0;
}

// src/story/plan/files.ts
var SPECS_FOLDER = "specs";
var PHASE_LIMITS = { files: 20, bytes: 2e5 };
var FILES = {
  requirements: ["requirements.md"],
  research: ["research/*.md", "research.md"],
  design: ["design.md"],
  plan: ["plan.md"]
};
function folderFor(title, taken) {
  const slug = slugOf(title);
  let name = slug;
  for (let n = 2; taken.includes(name); n++) name = `${slug}-${n}`;
  return `${SPECS_FOLDER}/${name}`;
}
function globsOf({ folder, phase }) {
  return FILES[phase].map((glob) => `${folder}/${glob}`);
}
function documentOf(plan, files) {
  const [first] = files.filter(({ text }) => text.trim() !== "");
  if (!first) return { problem: `${globsOf(plan)[0]} is missing or empty, or git ignores it.` };
  const steps = plan.phase === "plan" ? readSteps(first.text) : [];
  if ("problem" in steps) return { problem: `${first.path} cannot be used. ${steps.problem}` };
  return {
    files: files.map((file) => ({ ...file, whole: true })),
    steps: steps.map(({ number, title, dependsOn }) => ({ number, title, dependsOn }))
  };
}

// src/config/plan-hats.ts
var CONDUCT = `You are planning, with a maintainer who is not here now. Write no code. Read the plan's other files first: the maintainer has approved those of earlier phases, and you cannot change them. If this phase's file exists, revise it for what the maintainer has said since, and keep the rest as it is. Write plain Markdown, with no HTML, and keep it as short as the subject allows: a person has to read all of it.`;
var HAND_OFF = `Then publish \`plan.ready\`. The maintainer is shown the file, and the text below your event. In that text, say briefly what you changed and ask whatever you need to know; do not repeat the file. Only the maintainer can move on to the next phase. Publish \`plan.blocked\` if the idea cannot be planned in this repository at all.`;
function hat(name, job) {
  return { name, instructions: [CONDUCT, job, HAND_OFF].join("\n\n") };
}
function planHat(phase, folder) {
  switch (phase) {
    case "requirements":
      return hat(
        "Requirements Analyst",
        `Find out what is wanted, and write it in \`${folder}/requirements.md\`. Look at the code first, and never ask what it can tell you. The file has these sections:

- Idea: the rough idea, in the maintainer's own words.
- Requirements: numbered statements that can be checked. Say what, and not how.
- Out of scope.
- Questions and answers: every question so far, with the maintainer's answer. Never make an answer up.
- Open questions: at most five, those that most change the design first. Number them, and give each the answer that you will assume if there is none.

Ask the open questions in your hand-off too. When none is left, say that the requirements are ready to approve.`
      );
    case "research":
      return hat(
        "Researcher",
        `Find out what the design must know, and write it down in \`${folder}/research/<topic>.md\`, one file for each of a few topics: the code that will change and its conventions, what can be reused, the libraries or services in question, the options with their costs, and the risks. Open each file with its conclusion. Give the path or source of each finding, and tell what you checked from what you suppose. Try things out in $TMPDIR. If a finding puts a requirement in doubt, say so in your hand-off.`
      );
    case "design":
      return hat(
        "Architect",
        `Write the design in \`${folder}/design.md\`. Whoever builds a step may see no other file, so it must stand alone. Choose the simplest design that meets the requirements and fits the project. The file has these sections:

- Overview, and the requirements in brief.
- Architecture, with at least one diagram in a \`mermaid\` code fence. Put every label in double quotes.
- Components and interfaces, with their paths.
- Data, and how what is stored already stays readable.
- Errors, and what the user sees of them.
- Acceptance criteria, as Given, When, Then, covering every requirement.
- Testing.
- Alternatives, and why they were not chosen.`
      );
    case "plan":
      return hat(
        "Planner",
        `Break the design into steps, in \`${folder}/plan.md\`: as few as will do, and at most ${MAX_STEPS}. Each may become an issue, which an agent builds from that step and the design alone, and which is merged by itself. So each must leave the project working and tested, and together they must meet all of the design's criteria. Ralph reads the file, and refuses it unless each step has this form:

## Step 3: A title in the imperative

Depends on: 1, 2

What to build, in which files, and how to test it.

### Acceptance criteria

- [ ] Something that can be checked

Write "Depends on: none" for a step that needs no other. Steps that do not depend on each other are built at the same time, so they should change different files. There may be no cycle.`
      );
  }
}
function upkeepHat(folder) {
  return {
    name: "Editor",
    instructions: `The plan in \`${folder}/\` has been approved, and is in a pull request of its own. Do not build it. Make the smallest change to its files that does what is now asked, and keep their meaning unless a maintainer asks otherwise. Then publish \`plan.ready\` and say what you changed. Publish \`plan.blocked\` if it cannot be done in these files.`
  };
}

// src/config/plan-settings.ts
var MAX_ITERATIONS = 10;
function planSettings(policy, plan) {
  const writing = plan.outcome === null;
  const hat2 = {
    ...writing ? planHat(plan.phase, plan.folder) : upkeepHat(plan.folder),
    triggers: ["plan.start"],
    publishes: ["plan.ready", "plan.blocked"],
    default_publishes: "plan.ready",
    gate: true
  };
  const preset = {
    event_loop: { max_iterations: MAX_ITERATIONS, final_events: ["plan.ready"] },
    hats: { [writing ? plan.phase : "editor"]: hat2 }
  };
  const source = { path: "planning", bytes: new TextEncoder().encode(JSON.stringify(preset)) };
  const event_loop = withoutEventKeys(policy.config.event_loop);
  const settings = resolveSettings(
    { ...policy, config: { ...policy.config, event_loop }, presets: /* @__PURE__ */ new Map([[source.path, source]]) },
    source.path
  );
  const only = writing ? globsOf(plan) : [`${plan.folder}/**/*.md`];
  return { ...settings, preset: PLAN_PRESET, warnings: policy.warnings, rules: { ...settings.rules, only } };
}

export {
  presetTable,
  presetLines,
  mermaidGraph,
  gateFailed,
  rewriteFailure,
  rewriteRefused,
  rewriteTolerated,
  rewritesBase,
  changesUndone,
  notesNotKept,
  finishRefused,
  filesIgnored,
  describeTrials,
  imagesNotKept,
  failedWhenClean,
  hostsRefused,
  hookFailed,
  previousAttempt,
  branchMerged,
  UNREAD_STEERING,
  LAST_CHECK_CUT,
  TASK_EDITED,
  isObjecting,
  hatByKey,
  startLoop,
  nextTurn,
  nextTurns,
  reachedLimit,
  needsGates,
  advance,
  reopen,
  writes,
  resumeLoop,
  readSteps,
  sharedContext,
  SPECS_FOLDER,
  PHASE_LIMITS,
  folderFor,
  globsOf,
  documentOf,
  planSettings
};
