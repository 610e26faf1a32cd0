import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { localProject } from '../rig/cli.ts';

// Steps and projects that the tests of the local CLI share.

export const BUILD = { write: { 'greeting.txt': 'hello\n' }, say: '>>> EVENT: build.done\nAdd a greeting' };
export const APPROVE = { say: '>>> EVENT: review.approved\nIt greets.\n1. met: it does\n2. met: it does' };
/** A step for the hat `ralph` that makes a file named after its story. */
export const PASS = { run: 'echo done > "$RALPH_STORY.txt"', say: 'Made the file.\nTASK_PASSED' };

const SOLO = { '.github/ralph/presets/solo.yml': 'event_loop: {max_iterations: 6}\n' };

/** A project whose default preset has the one hat `ralph`. */
export function soloProject(steps, { config = {}, files = {}, env = {} } = {}) {
  const options = { config: { preset: 'solo', ...config }, files: { ...SOLO, ...files }, env };
  return localProject({ script: { ralph: steps }, ...options });
}

export function story(id, fields = {}) {
  return { id, title: `Story ${id}`, passes: false, ...fields };
}

export function prdOf(...userStories) {
  return `${JSON.stringify({ project: 'Sample', userStories }, null, 2)}\n`;
}

export function passing(project, path = 'prd.json') {
  const { userStories } = JSON.parse(project.read(path));
  return userStories.filter(({ passes }) => passes).map(({ id }) => id);
}

export function subjects(project, range = 'HEAD') {
  return project.git('log', '--reverse', '--format=%s', range).split('\n');
}

/** `command` is for a step's `run`: it holds the agent until the test releases it, or has ended. */
export function holdPoint({ folder }) {
  const [reached, released] = ['reached', 'released'].map((name) => join(folder, name));
  return {
    command: `touch ${reached}; while [ -e ${reached} ] && [ ! -e ${released} ]; do sleep 0.05; done`,
    reached: () => expect.poll(() => existsSync(reached), { timeout: 60_000 }).toBe(true),
    release: () => writeFileSync(released, ''),
  };
}

/** Everything of a person's that a loop must leave alone. */
export function ownWork(project) {
  const views = [['status', '--porcelain', '--branch'], ['diff'], ['diff', '--cached'], ['stash', 'list']];
  return views.map((args) => project.git(...args));
}
