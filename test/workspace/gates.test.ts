import { expect, test } from 'vitest';
import { treeOf } from '../../src/workspace/objects.ts';
import { inJob, project } from './project-job.ts';

/** Runs the gates on the bench's last commit. */
async function check({ job, progress }, options = {}) {
  const tree = await treeOf(job.git, progress.head);
  await job.copy.reset(tree, progress.head);
  return job.gates.check(tree, [], job.signal, options);
}

const names = (list) => list.map(({ name }) => name);

test('the gates stop at the first failure, unless told to keep going', () =>
  inJob(project({ a: '' }), { config: { gates: ['exit 1', 'true', 'exit 2'] } }, async (bench) => {
    expect(names((await check(bench)).results)).toEqual(['exit 1']);
    const { results, failure, failures } = await check(bench, { keepGoing: true });
    expect(results.map(({ status }) => status)).toEqual(['failed', 'passed', 'failed']);
    expect([failure.name, names(failures)]).toEqual(['exit 1', ['exit 1', 'exit 2']]);
  }));

test('no gate runs after a set-up command that failed', () =>
  inJob(project({ a: '' }), { config: { setup: 'exit 3', gates: ['true', 'exit 1'] } }, async (bench) => {
    const { results, failures } = await check(bench, { keepGoing: true });
    expect([names(results), names(failures)]).toEqual([['setup'], ['setup']]);
  }));
