import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadPolicy } from '../../src/config/policy.ts';
import { readBuiltInPresets } from '../../src/config/presets/files.ts';
import { desiredLabel } from '../../src/reconcile/issue-changes.ts';
import { desiredPosts } from '../../src/reconcile/posts.ts';
import { pullBody } from '../../src/report/pull-request/body.ts';
import { recordSchema } from '../../src/story/record/record.ts';
import { computeStatus } from '../../src/story/status.ts';
import { workToShow } from '../../src/story/status-label.ts';
import { ROOT } from '../rig/project.ts';

// Facts that the scenarios met, in a file for each status, and all that Ralph then says.
// After a change of wording, run vitest with -u and read the difference in snapshots/.

const FIXTURES = `${import.meta.dirname}/fixtures`;
const url = 'https://github.com/example/project';
const policy = loadPolicy(undefined, await readBuiltInPresets(`${ROOT}/presets`));

function describeCase({ name, facts: stored }) {
  const record = stored.record && recordSchema.parse(stored.record);
  const facts = { ...stored, record, writers: new Set(stored.writers) };
  const status = computeStatus(facts);
  const posts = desiredPosts({ url, policy }, facts).map(({ place, optional, body }) => {
    const where = `${place.kind} on #${place.on ?? place.pull}${optional ? ', edited but never posted' : ''}`;
    return `--- ${where}\n${body}`;
  });
  const work = workToShow(status);
  const pull = work ? [`--- pull request\n${pullBody(work, url)}`] : [];
  return [`===== ${name}\nstatus: ${status.kind}, label: ${desiredLabel(facts) ?? 'none'}`, ...posts, ...pull].join(
    '\n\n',
  );
}

test.each(readdirSync(FIXTURES))('what Ralph says of the facts in %s', async (file) => {
  const cases = readFileSync(`${FIXTURES}/${file}`, 'utf8').trim().split('\n').map(JSON.parse);
  const text = `${cases.map(describeCase).join('\n\n\n')}\n`;
  await expect(text).toMatchFileSnapshot(`snapshots/${file.replace('.jsonl', '.txt')}`);
});
