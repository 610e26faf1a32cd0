import { localProject } from '../rig/cli.ts';

export const SCRATCHPAD = '.ralph/agent/scratchpad.md';
/** Fails while any text file says BUG. */
const GATES = [{ name: 'test', command: '! grep -rn BUG --include=*.txt .' }];

/** A step for the scripted agent that ends with an event. */
export const says = (topic, payload = '', step = {}) => ({ ...step, say: `>>> EVENT: ${topic}\n${payload}` });

/** Runs one local loop to its end. */
export async function runPreset(preset, { config = {}, ...options }) {
  const project = localProject({ ...options, config: { gates: GATES, ...config } });
  const result = await project.ralph('run', preset, 'Do the task', '--json');
  const { branch } = result.last ?? {};
  return {
    ...result,
    project,
    hats: project.agent.hats,
    prompts: project.agent.calls.map(({ prompt }) => prompt),
    subjects: () => project.git('log', '--reverse', '--format=%s', `main..${branch}`).split('\n'),
    changed: () => project.git('diff', '--name-only', 'main', branch).split('\n'),
  };
}

const HATLESS = { '.github/ralph/presets/solo.yml': 'event_loop:\n  starting_event: task.start\n' };
export const FINISHES = { write: { 'done.txt': 'yes' }, say: 'LOOP_COMPLETE' };

/** Runs a preset that has no hats. */
export const solo = (ralph, config = {}, files = {}) =>
  runPreset('solo', { script: { ralph }, config, files: { ...HATLESS, ...files } });
