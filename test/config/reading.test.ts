import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../src/config/problem.ts';
import { configured, custom } from './sources.ts';

const CLEAN = `event_loop:
  max_iterations: 7
  required_events: [build.done]
hats:
  builder:
    triggers: [build.start, build.again]
    publishes: [build.done, build.again]
    gate: true
    instructions: |
      Café first.
      Then build.
`;
const warningsOf = ({ warnings }) => warnings.map(describeProblem);

test.each([
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  [
    'other letter case',
    CLEAN.replace('event_loop', 'Event-Loop').replace('max_iterations', 'maxIterations').replace('hats', 'HATS'),
  ],
  [
    'a string for a list',
    CLEAN.replace('[build.done]', 'build.done').replace('[build.start, build.again]', 'build.start, build.again'),
  ],
  ['values in quotes', CLEAN.replace('7', '"7"').replace('true', '"Yes"')],
  ['empty keys', `${CLEAN}core:\ncli:\n`],
  ['a flat key', `max_iterations: 7\n${CLEAN.replace('7', '99')}`],
  ['a code fence around it', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ['no-break spaces', CLEAN.replace(/ {2}|: /g, (spaces) => spaces.replaceAll(' ', '\u00A0'))],
  ['document markers', `---\n${CLEAN}---\n`],
])('a preset saved with %s reads as the clean one', (_, content) => {
  const { rules, warnings } = custom(content);
  expect({ rules, warnings }).toEqual({ rules: custom(CLEAN).rules, warnings: [] });
  expect(rules.limits.maxIterations).toBe(7);
});

const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);

test.each([
  ['', 'mine.yml:1: This is not a preset'],
  ['- a list', 'Expected a mapping'],
  [CLEAN.replace('  max', '\tmax'), /mine.yml:2: Not valid YAML.*Tabs/],
  [`${CLEAN}---\n${CLEAN}`, 'mine.yml:12: The file holds more than one YAML document'],
  [CLEAN.replace('7', 'many'), 'mine.yml:2: event_loop.max_iterations: Expected a number; found "many".'],
  [`max_cost: -1\n${CLEAN}`, 'mine.yml:1: max_cost: Expected at least 0; found -1.'],
  [CLEAN.replace('[build.start, build.again]', '[*.start]'), /mine.yml:6: .*"\*\.start" in quotes/],
  [Buffer.from(CLEAN, 'latin1'), 'mine.yml:10: The file is not valid UTF-8'],
  [`${CLEAN}Hats: {}`, 'This key is given twice'],
  [
    `${CLEAN}core:\n  scratchpad: notes/../../pad.md`,
    'mine.yml:13: core.scratchpad.path: Expected a relative path inside the project.',
  ],
  [
    CLEAN.replace('[build.done]', '[build.don]'),
    'mine.yml:3: event_loop.required_events: No hat publishes "build.don", so the loop could never finish. Did you mean "build.done"?',
  ],
  [
    CLEAN.replace('max_iterations: 7', 'starting_event: build.strat'),
    'mine.yml:2: event_loop.starting_event: No hat is triggered by "build.strat". Did you mean "build.start"?',
  ],
  [
    `${CLEAN}    concurrency: 2\n    aggregate: {mode: wait_for_all}`,
    'mine.yml:13: hats.builder.aggregate: A hat cannot both',
  ],
  [
    `${CLEAN}hooks:\n  events:\n    pre.loop.strat: [make]`,
    'mine.yml:14: hooks.events.pre.loop.strat: There is no such phase. Did you mean "pre.loop.start"?',
  ],
  [`${CLEAN}#${'x'.repeat(600_000)}`, 'larger than the limit of 512 KB'],
  [`a: ${'['.repeat(100_000)}`, 'nested deeper than the limit of 20'],
  [`a: ${'{a: '.repeat(30)}${'}'.repeat(30)}`, 'nested deeper than the limit of 20'],
  ['a: &a [*a]', 'nested deeper than the limit of 20'],
  [['a0: &a0 x', ...laughs].join('\n'), 'aliases expand past the limit of 100'],
  [Array.from({ length: 40_000 }, (_, i) => `k${i}: 1`).join('\n'), 'more than the limit of 2000 keys'],
])('a bad preset is refused with its cause: %#', (content, message) => {
  expect(() => custom(content)).toThrow(message);
});

test('keys with no effect and loose wiring are warnings', () => {
  const preset = `max_runtime_seconds: 5
hats:
  builder:
    triggers: [build.start]
    publishes: [build.done, review.changes_requested]
    instruction: Build.
    colour: red
  reviewer:
    triggers: [build.dome, build.start, "build*"]
`;
  expect(warningsOf(custom(preset))).toEqual([
    'mine.yml:6: hats.builder.instruction: Unknown key. Did you mean "instructions"?',
    'mine.yml:7: hats.builder.colour: This key has no effect.',
    'mine.yml:1: max_runtime_seconds: This key has no effect here. Move it under "event_loop".',
    'mine.yml:8: hats.reviewer: This hat is unreachable: no chain of events leads to it from "build.start". Ralph adds a coordinator that can start it.',
    'mine.yml:9: hats.reviewer.triggers: No hat publishes "build.dome". Did you mean "build.done"?',
    'mine.yml:9: hats.reviewer.triggers: "build.start" goes to "builder", which comes first, and not to this hat.',
    'mine.yml:9: hats.reviewer.triggers: No hat publishes "build*". A "*" stands only for a whole segment, as in "build.*".',
  ]);
});

test('the config’s keys override the preset’s one by one', () => {
  const preset = {
    event_loop: { max_iterations: 9, max_cost_usd: 2, prompt: 'From the preset' },
    hats: { slow: { triggers: ['go'], timeout: 5, instructions: 'One.', extra_instructions: ['Two.'] } },
    hooks: { events: { 'pre.loop.start': ['theirs'], 'post.loop.complete': ['kept'] } },
  };
  const settings = custom(preset, {
    event_loop: { max_iterations: 3, prompt_file: 'TASK.md' },
    hooks: { events: { 'pre.loop.start': ['ours'] } },
  });
  expect(settings).toMatchObject({
    rules: { limits: { maxIterations: 3, maxCostUsd: 2 }, hats: [{ instructions: 'One.\n\nTwo.' }] },
    hatClis: { slow: { timeout_secs: 5 } },
    hooks: [{ name: 'ours' }, { name: 'kept' }],
    prompt: undefined,
    promptFile: 'TASK.md',
  });
  expect(custom(preset, { hooks: { enabled: false } })).toMatchObject({ hooks: [], prompt: 'From the preset' });
});

test('a config that requires an event the preset never publishes is refused before any spend', () => {
  expect(() => configured({ event_loop: { required_events: ['audit.passed'] } })).toThrow(
    /ralph.yml.*No hat publishes "audit.passed"/,
  );
});

describe('a ralph.yml from ralph-orchestrator', () => {
  const config = {
    agent: 'claude',
    max_runtime: 600,
    event_loop: {
      starting_event: 'draft.start',
      completion_promise: 'SHIPPED',
      required_events: ['draft.done'],
      persistent: false,
    },
    core: { scratchpad: { enabled: true, path: './.agent/pad.md' }, guardrails: ['Be brief.'] },
    memories: { enabled: true },
    tasks: { enabled: true },
    skills: { enabled: false },
    features: { parallel: false },
    RObot: { enabled: false },
    hats: { drafter: { name: 'Drafter', triggers: ['draft.start'], publishes: ['draft.done'] } },
  };

  test('runs its own hats by default', () => {
    const settings = configured(config);
    expect(settings).toMatchObject({ preset: 'project', cli: { backend: 'claude' } });
    expect(settings.rules).toMatchObject({
      hats: [{ key: 'drafter' }],
      completionPromise: 'SHIPPED',
      requiredEvents: ['draft.done'],
      scratchpad: '.agent/pad.md',
    });
    expect(warningsOf(settings)).toEqual(Array(7).fill(expect.stringContaining('This key has no effect.')));
  });

  test('lends a built-in preset its limits and guardrails, but not its events', () => {
    for (const { rules } of [configured(config, 'debug'), configured({ ...config, preset: 'debug' })]) {
      expect(rules).toMatchObject({
        startingEvent: 'debug.start',
        requiredEvents: [],
        guardrails: ['Be brief.'],
        limits: { maxRuntimeSeconds: 600 },
      });
    }
  });
});
