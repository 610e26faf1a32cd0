import { isDeepStrictEqual } from 'node:util';
import { canEndWorker } from './plan.ts';

/** How a run with faults falls short of the one without. Empty when it does not. */
export function problemsOf(plot, result, expected) {
  const problems = [
    ...result.errors,
    ...result.leaks,
    ...repeatsIn(result.journal, result.fired.filter(({ kind }) => canEndWorker(kind)).length),
    ...result.saidTwice.map((marker) => `${marker} was posted twice.`),
    ...result.rewritten.map((ref) => `The history of ${ref} was rewritten.`),
    ...result.lost.map((path) => `A person’s commit of ${path} is no longer on its branch.`),
    ...differences(result, expected, ['issues', 'base']),
  ];
  // A lone story gets a dashboard only if a sweep has had work to do, which a fault can bring about.
  const least = plot.varies?.includes('dashboard') ? 0 : expected.dashboards;
  if (result.dashboards > 1 || result.dashboards < least) problems.push(`There are ${result.dashboards} dashboards.`);
  for (const [i, { title, ends }] of plot.stories.entries()) {
    const complain = (problem) => problems.push(`${title}: ${problem}`);
    const [got, wanted] = [result.stories[i], expected.stories[i]];
    if (wanted?.outcome !== 'completed' || wanted.labels.find((name) => name.startsWith('ralph:')) !== ends)
      complain('it goes wrong even without faults.');
    if (!got) complain('it was never filed.');
    if (!got || !wanted) continue;
    if (got.pulls.length !== 1) complain(`it has ${got.pulls.length} pull requests.`);
    if (got.status.length !== 1) complain(`it has ${got.status.length} status comments.`);
    if (got.onceMerged === 'a conflict') complain('its pull request is left with a conflict.');
    const compared = Object.keys(wanted).filter((key) => !plot.varies?.includes(key));
    for (const difference of differences(got, wanted, compared)) complain(difference);
  }
  return problems;
}

function differences(got, wanted, keys) {
  return keys
    .filter((key) => !isDeepStrictEqual(got[key], wanted[key]))
    .map((key) => `${key} is ${JSON.stringify(got[key])}, and without faults ${JSON.stringify(wanted[key])}.`);
}

/** Only the iteration in flight may run again, and only once for each of the `endings` that its worker may have met. */
function repeatsIn(journal, endings) {
  const [saved, latest, repeats] = [{}, {}, {}];
  return journal.flatMap((line) => {
    const [what, story, text] = line.split(' ');
    const count = Number(text);
    if (what === 'saved') {
      saved[story] = Math.max(saved[story] ?? 0, count);
      return [];
    }
    const before = latest[story] ?? 0;
    latest[story] = Math.max(before, count);
    const again = `Story ${story}: iteration ${count} ran again`;
    if (count <= saved[story]) return `${again} after its checkpoint.`;
    if (count < before) return `${again} after iteration ${before} had begun.`;
    if (count > before) return [];
    repeats[story] = (repeats[story] ?? 0) + 1;
    return repeats[story] > endings ? `${again}, and no fault accounts for that.` : [];
  });
}
