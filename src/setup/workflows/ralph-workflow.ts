import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, YAMLMap, type YAMLSeq } from 'yaml';
import { isRalphStep } from '../../config/workflows/parse.ts';
import { literalPattern } from '../../config/workflows/triggers.ts';

// The templates are workflows that work as they are. They are edited as YAML documents, so that comments stay.

export const ACTION_PLACEHOLDER = 'OWNER/ralph@v1';
/** `owner/repo@ref`, perhaps with a folder before the `@`. */
export const ACTION_NAME = /^[\w.-]+\/[\w.-]+(\/[\w.-]+)*@\w[\w./+-]*$/;
export const CI_NAMES = ['on', 'workflow_run', 'workflows'];

export interface Filling {
  action: string;
  /** The names of the CI workflows. */
  ci: readonly string[];
  /** Secrets to pass to the agent, besides the template's. */
  keys: readonly string[];
}

/** A job that runs Ralph's action, as nodes of its document. */
export interface RalphJob {
  id: string;
  job: YAMLMap;
  steps: YAMLSeq;
  step: YAMLMap;
  works: boolean;
}

export function fillTemplate(template: string, { action, ci, keys }: Filling): Document {
  const document = parseDocument(template);
  const names = document.getIn(CI_NAMES);
  if (isSeq(names) && ci.length > 0)
    names.items = withCodeScanning(ci).map((name) => document.createNode(literalPattern(name)));
  for (const { step, works } of ralphJobs(document)) {
    nameAction(step, action);
    if (works) addKeys(document, step, keys);
  }
  return document;
}

/** CodeQL's default set-up has no workflow file, and can be turned on at any time. */
export function withCodeScanning(ci: readonly string[]): string[] {
  return [...new Set([...ci, 'CodeQL'])];
}

export function ralphJobs(document: Document): RalphJob[] {
  const jobs = document.get('jobs');
  return (isMap(jobs) ? jobs.items : []).flatMap(({ key, value: job }) => {
    const steps = isMap(job) && job.get('steps');
    if (!isMap(job) || !isSeq(steps)) return [];
    return steps.items.filter(isMap).flatMap((step) => {
      const mode = String(step.getIn(['with', 'mode']) ?? '');
      const isRalph = isRalphStep(String(step.get('uses') ?? ''), mode);
      return isRalph ? { id: String(key), job, steps, step, works: mode !== 'route' } : [];
    });
  });
}

export function nameAction(step: YAMLMap, action: string): void {
  const uses = step.get('uses', true);
  if (!isScalar(uses)) return;
  uses.value = action;
  if (isPinned(action)) uses.comment = null;
}

/** Returns the keys that were not there. */
export function addKeys(document: Document, step: YAMLMap, keys: readonly string[]): string[] {
  const missing = keys.filter((key) => !step.hasIn(['env', key]));
  for (const key of missing) {
    const value = document.createNode(`\${{ secrets.${key} }}`);
    value.comment = ' zizmor: ignore[secrets-outside-env]';
    mapAt(document, step, 'env').set(key, value);
  }
  return missing;
}

/** The mapping under `key`. One is added if there is none, before any `steps`. */
export function mapAt(document: Document, parent: YAMLMap, key: string): YAMLMap {
  const present = parent.get(key);
  if (isMap(present)) return present;
  const created = new YAMLMap();
  // An alias becomes a copy, so that what it stands for is not changed elsewhere too.
  for (const [name, value] of Object.entries(isNode(present) ? (present.toJS(document) ?? {}) : {}))
    created.set(name, document.createNode(value));
  parent.delete(key);
  const index = parent.items.findIndex((pair) => String(pair.key) === 'steps');
  parent.items.splice(index < 0 ? parent.items.length : index, 0, document.createPair(key, created));
  return created;
}

export function isPinned(action: string): boolean {
  return /@[0-9a-f]{40}$/.test(action);
}
