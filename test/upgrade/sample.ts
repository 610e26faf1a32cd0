import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../rig/project.ts';
import { createWorld } from '../rig/world.ts';
import { workflowsAt } from '../sim/events.ts';

// The fixtures are what commit ce2b618 left on the simulator: every ref, with the config and workflow that its
// `ralph init` wrote, and the issues, pull requests and runs. They are never regenerated.

const STORED_SERVER = 'https://github.invalid';
const HOUR = 3600_000;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** A world that holds the sample and nothing else, an hour after it was taken. */
export async function sampleWorld() {
  const world = await createWorld();
  const { hub, repo, runner } = world;
  const sample = parse(fixture('ce2b618-github.yml').replaceAll(STORED_SERVER, hub.url), (key, value) =>
    ['author', 'actor', 'by'].includes(key) ? hub.user(value) : value,
  );
  while (hub.nextId() < sample.lastId);
  hub.advanceClock(sample.now + HOUR - hub.now());

  repo.git.text(['fast-import', '--quiet', '--force'], { input: fixture('ce2b618.fast-export') });
  hub.startsWorkflows = false;
  repo.noticePushes({ kind: 'user', actor: hub.user('maintainer') });
  hub.startsWorkflows = true;

  repo.labels = sample.labels;
  repo.issues = sample.issues.map((issue) => ({
    ...issue,
    labels: issue.labels.map((name) => repo.label(name)),
    events: issue.events.map((event) => ({ ...event, label: event.label && repo.label(event.label) })),
    comments: issue.comments.map(({ original, ...comment }) => ({
      ...comment,
      versions: [original ?? [], comment.body].flat(),
    })),
  }));
  const workflows = workflowsAt(repo, repo.head('main'));
  repo.runs = sample.runs.map((run) => ({
    ...run,
    payload: {},
    workflow: workflows.find(({ path }) => path === run.workflow),
    jobs: run.jobs.map((job) => ({ ...job, log: '' })),
  }));
  repo.checkRuns = repo.runs.flatMap(({ jobs }) => jobs);

  runner.env.PATH = [join(ROOT, 'test/upgrade/agent'), process.env.PATH].join(delimiter);
  // The agent is done at once, and so many stories would meet GitHub's limit on writes a minute.
  runner.onJob = () => hub.advanceClock(30_000);
  return world;
}
