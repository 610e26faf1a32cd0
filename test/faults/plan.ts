import { createHash } from 'node:crypto';
import { configSchema } from '../../src/config/schema/config.ts';

export const DEFAULT_ATTEMPTS = configSchema.parse({}).backlog.max_attempts;

/**
 * The kinds of fault, each with what it is counted along: Ralph's requests (API and git), its API writes, those of its
 * jobs or of the app's server alone, its pushes, its workers' lines of log, the events that start its workflow, the
 * webhooks that give the server a task, or jobs' requests to the broker.
 */
const KILLS = {
  'kill before a request': 'job request',
  'kill after a write': 'job write',
  'kill before a push': 'push',
  'kill after a push': 'push',
  'kill in an iteration': 'line',
};
/** Like a kill, each of these can end a worker, and so use an attempt. */
const LASTING = { outage: 'request', 'long rate limit': 'write', 'expired token': 'request' };
const PASSING = {
  'server error': 'request',
  'rate limit': 'request',
  'lost response': 'write',
  'lost push response': 'push',
  'duplicated event': 'event',
  'dropped event': 'event',
  'late event': 'event',
};
const SERVER_KILLS = {
  'kill the app before a request': 'server request',
  'kill the app after a write': 'server write',
  'kill the app after a webhook': 'webhook',
  'kill the app as it brokers': 'broker',
};
const DELIVERIES = {
  'lost webhook': 'webhook',
  'doubled webhook': 'webhook',
  'reordered webhook': 'webhook',
  'lost broker response': 'broker',
};
const FAULTS = { ...KILLS, ...LASTING, ...PASSING, ...SERVER_KILLS, ...DELIVERIES };
export const KINDS = [...Object.keys(FAULTS), 'push to the branch', 'push to the base'];

/** How many more faults that can end a worker a seed has, besides its one sure kill. */
const MORE_ENDINGS = [0, 1, 1, 1, 1, 1, 2, 3];
/** A person's push comes just before a push of Ralph's, while the agent works, or at any request. */
const MOMENTS = ['push', 'iteration', 'request'];

/** Numbers from 0 to 1 that follow from the seed alone. */
function randomFrom(seed) {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/**
 * A seed's faults, as `{ kind, along, at, chance }`, spread over as much as the fault-free run did, which `extent` counts.
 * `chance` picks among a fault's variants. A person's pushes are among them, each with its `commit`.
 */
export function planOf(seed, plot, extent) {
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (count, kinds) => Array.from({ length: count }, () => pick(Object.keys(kinds)));
  const kinds = [
    ...some(1, KILLS),
    ...some(pick(MORE_ENDINGS), pick([KILLS, LASTING, LASTING])),
    ...(plot.signIn === 'server'
      ? [...some(2, PASSING), ...some(pick([1, 2]), SERVER_KILLS), ...some(3, DELIVERIES)]
      : some(4, PASSING)),
  ];
  const timed = (kind, along) => ({ kind, along, at: Math.floor(random() * (extent[along] ?? 0)), chance: random() });
  return [
    ...kinds.map((kind) => timed(kind, FAULTS[kind])),
    ...(plot.pushes ?? []).map((commit) => ({ ...timed(`push to the ${commit.to}`, pick(MOMENTS)), commit })),
  ];
}

/** The attempts that a story needs if all these faults strike it. Undefined when the default is enough. */
export function attemptsFor(plan) {
  const needed = 1 + plan.filter(({ kind }) => canEndWorker(kind)).length;
  return needed > DEFAULT_ATTEMPTS ? needed : undefined;
}

export function canEndWorker(kind) {
  return kind in KILLS || kind in LASTING;
}
