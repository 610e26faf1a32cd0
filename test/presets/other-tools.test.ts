import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runPreset, says } from './steps.ts';

test('a ralph-orchestrator preset runs a wave, with tasks, memories and progress through the `ralph` command', async () => {
  const run = await runPreset('survey', {
    files: { '.github/ralph/presets/survey.yml': readFileSync(new URL('fixtures/survey.yml', import.meta.url)) },
    script: {
      dispatcher: {
        write: { '.survey/pad.md': 'Two areas.' },
        run: `ralph tools task ensure "Compile it" --key compile && ralph tools memory add "The north is steep" &&
          ralph wave emit area.assigned --payloads north "- south" && ralph tools interact progress "Sent out"`,
      },
      surveyor: [
        { run: 'ralph emit area.surveyed --json \'{"north": 3}\'' },
        { say: '<event topic="area.surveyed">south: 4</event>' },
      ],
      compiler: [
        says('survey.complete'),
        { run: 'ralph tools task close compile && ralph emit survey.complete "7 in all"' },
      ],
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', reason: '7 in all', branch: null });
  expect(run.hats.join(' ')).toBe('dispatcher surveyor surveyor compiler compiler');
  for (const text of [
    'Count twice.',
    '`design/`',
    'Name your area',
    'Two areas.',
    'The north is steep',
    '\n- south\n',
  ]) {
    expect(run.prompts[2]).toContain(text);
  }
  expect(run.prompts[4]).toMatch(/\{"north": 3\}[\s\S]*south: 4[\s\S]*still open, starting with "Compile it \(task-/);
  expect(run.events).toContainEqual({ type: 'agent', event: { type: 'text', text: 'Sent out' } });
});

test('a pi-ralph preset keeps its list in that tool’s scratchpad, and its own hat makes the commits', async () => {
  const hat = (trigger, topic, more) => ({
    triggers: [trigger],
    publishes: [topic],
    default_publishes: topic,
    instructions: 'Go on.',
    ...more,
  });
  const hats = {
    lister: hat('list.start', 'item.next', { max_activations: 1, disallowed_tools: ['edit', 'write'] }),
    doer: hat('item.next', 'item.done', { single_task: true }),
    saver: hat('item.done', 'item.next'),
  };
  const save = (word) =>
    `git add -A && git commit -qm "feat: ${word}" && sed -i.bak "/${word}/s/\\[ ]/[x]/" .ralph/scratchpad.md && rm .ralph/*.bak`;
  const run = await runPreset('items', {
    files: { '.pi/ralph/presets/items.yml': stringify({ event_loop: { starting_event: 'list.start' }, hats }) },
    script: {
      lister: { write: { '.ralph/scratchpad.md': '- [ ] 1. salt\n- [ ] 2. pepper\n' } },
      doer: [{ write: { 'salt.txt': '' } }, { write: { 'pepper.txt': '' } }],
      saver: ['salt', 'pepper'].map((word) => ({ run: save(word), say: '>>> LOOP_COMPLETE' })),
    },
  });
  expect(run.last).toMatchObject({ outcome: 'completed', iterations: 5 });
  expect(run.prompts[3]).toMatch(/Your one task\n.*\n2\. pepper/);
  expect(run.subjects()).toEqual(['feat: salt', 'feat: pepper']);
  expect(run.changed()).toEqual(['pepper.txt', 'salt.txt']);
});
