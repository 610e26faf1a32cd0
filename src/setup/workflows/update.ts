import { type Document, isMap, isScalar, isSeq, type YAMLMap } from 'yaml';
import { literalPattern, matchesFilter } from '../../config/workflows/triggers.ts';
import {
  addKeys,
  CI_NAMES,
  type Filling,
  mapAt,
  nameAction,
  type RalphJob,
  ralphJobs,
  withCodeScanning,
} from './ralph-workflow.ts';

// Brings Ralph's own parts of a workflow up to date. It adds, and replaces only the route job's condition.

/** Changes `document` to have what `latest` has. Returns what it changed, in words. */
export function updateWorkflow(document: Document, latest: Document, filling: Filling): string[] {
  const jobs = ralphJobs(document);
  const models = ralphJobs(latest);
  // A workflow of another shape, such as one job for everything, has no condition to keep more events away.
  const isLikeTemplate = models.every((model) => jobs.some(({ works }) => works === model.works));
  const changes = [...(isLikeTemplate ? updateTriggers(document, latest) : []), ...updateCiNames(document, filling.ci)];
  for (const own of jobs) {
    if (own.step.get('uses') !== filling.action) {
      nameAction(own.step, filling.action);
      changes.push(`the action ${filling.action}`);
    }
    if (own.works) changes.push(...addKeys(document, own.step, filling.keys).map((key) => `the secret ${key}`));
    const model = models.find(({ works }) => works === own.works);
    const keepsNames = jobs.every(({ id }) => models.some((other) => other.id === id));
    if (model && isLikeTemplate) changes.push(...updateJob(own, model, keepsNames));
  }
  return [...new Set(changes)];
}

function updateTriggers(document: Document, latest: Document): string[] {
  const [wanted, written] = [latest.get('on'), document.get('on', true)];
  if (!isMap(wanted) || !isMap(document.contents)) return [];
  if (!isMap(written)) {
    const events: unknown[] = [document.toJS().on].flat();
    document.set('on', document.createNode(Object.fromEntries(events.map((event) => [event, null]))));
  }
  const on = mapAt(document, document.contents, 'on');
  return wanted.items.flatMap((pair) => {
    const event = String(pair.key);
    if (!on.has(event)) {
      on.add(pair);
      return `the \`${event}\` trigger`;
    }
    return Object.entries({ types: 'type', branches: 'branch' }).flatMap(([filter, word]) => {
      const [values, wantedValues] = [on, wanted].map((map) => map.getIn([event, filter]));
      if (!isSeq(values) || !isSeq(wantedValues)) return [];
      const missing = wantedValues.items.filter((value) => !values.items.map(String).includes(String(value)));
      values.items.push(...missing);
      return missing.map((value) => `the \`${event}\` trigger's ${word} ${value}`);
    });
  });
}

function updateCiNames(document: Document, ci: readonly string[]): string[] {
  const written = document.getIn(CI_NAMES, true);
  if (!isSeq(written) && !isScalar(written)) return [];
  const patterns = (isSeq(written) ? written.items : [written]).map(String);
  const missing = withCodeScanning(ci).filter((name) => !matchesFilter(patterns, name));
  if (missing.length === 0) return [];
  // The template's own name stands only until there is a real one.
  const kept = patterns.filter((name) => name !== 'CI' || ci.length === 0 || ci.includes(name));
  document.setIn(CI_NAMES, document.createNode([...kept, ...missing.map(literalPattern)]));
  return missing.map((name) => `the CI workflow "${name}"`);
}

/** The template's expressions name its jobs, so they are copied only where the jobs keep those names. */
function updateJob({ id, job, works }: RalphJob, model: RalphJob, keepsNames: boolean): string[] {
  const changes = keepsNames ? addMissing(job, model.job).map((key) => `\`${key}\` in the job "${id}"`) : [];
  const [condition, wanted] = [job, model.job].map((map) => String(map.get('if') ?? '').replace(/\s+/g, ' '));
  if (!works && condition !== wanted) {
    const pair = model.job.items.find(({ key }) => String(key) === 'if');
    job.items = [...(pair ? [pair] : []), ...job.items.filter(({ key }) => String(key) !== 'if')];
    job.commentBefore = model.job.commentBefore ?? null;
    changes.push(`the condition of the job "${id}"`);
  }
  const [permissions, needed] = [job, model.job].map((map) => map.get('permissions'));
  if (isMap(permissions) && isMap(needed))
    changes.push(...addMissing(permissions, needed).map((scope) => `the permission \`${scope}\``));
  return changes;
}

/** Returns the keys that it added. They go before any `steps`. */
function addMissing(map: YAMLMap, model: YAMLMap): string[] {
  const missing = model.items.filter(({ key }) => !map.has(String(key)));
  const index = map.items.findIndex(({ key }) => String(key) === 'steps');
  map.items.splice(index < 0 ? map.items.length : index, 0, ...missing);
  return missing.map(({ key }) => String(key));
}
