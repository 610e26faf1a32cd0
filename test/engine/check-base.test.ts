import { expect, test } from 'vitest';
import { checkBase, mayAssumeBase } from '../../src/engine/check-base.ts';
import { inJob, project } from '../workspace/project-job.ts';

const config = { gates: [{ name: 'test', command: 'sh check.sh' }] };

test('a base is not assumed once the gates have left a file on one, though they left none on an earlier one', () =>
  inJob(project({ 'check.sh': 'true\n' }), { config }, async (bench) => {
    const newStory = (passes) => ({ ...bench.progress, base: bench.progress.head, passes });
    // Route pools the passes of all stories, so none can take one away.
    const pooledAfterCheck = async (passes) => [
      ...passes,
      ...(await checkBase(bench.job, newStory(passes))).progress.passes,
    ];

    const clean = await pooledAfterCheck([]);
    await bench.turn("echo 'echo ok > report.txt' > check.sh");
    expect(await mayAssumeBase(bench.job, newStory(clean))).toBe(true);

    const leaving = await pooledAfterCheck(clean);
    await bench.turn('echo more > notes.txt');
    expect(await mayAssumeBase(bench.job, newStory(leaving))).toBe(false);
  }));
