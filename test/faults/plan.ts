import { createHash } from 'node:crypto';

/**
 * The kinds of fault, each with what it is counted along: Ralph's requests (API and git), its API writes, its pushes,
 * its workers' lines of log, or the events that start its workflow.
 */
export const KINDS = {
  'kill before a request': 'request',
  'kill after a write': 'write',
  'kill before a push': 'push',
  'kill after a push': 'push',
  'kill in an iteration': 'line',
  'server error': 'request',
  outage: 'request',
  'rate limit': 'request',
  'long rate limit': 'write',
  'lost response': 'write',
  'lost push response': 'push',
  'expired token': 'request',
  'duplicated event': 'event',
  'dropped event': 'event',
  'late event': 'event',
};
/** An outage outlasts Ralph's retries, which takes five seconds of waiting, so few seeds have one. */
const OUTAGE_CHANCE = 0.15;

/** Numbers from 0 to 1 that follow from the seed alone. */
export function randomFrom(seed) {
  let drawn = 0;
  return () => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/**
 * A seed's faults, as `{ kind, along, at, chance }`. Each seed has a kill and six more faults, spread over as much as the
 * fault-free run did, which `extent` counts. `chance` picks among a fault's variants.
 */
export function planOf(seed, extent) {
  const random = randomFrom(seed);
  const pick = (kinds) => kinds[Math.floor(random() * kinds.length)];
  const common = Object.keys(KINDS).filter((kind) => kind !== 'outage');
  const kinds = [
    pick(common.filter((kind) => kind.startsWith('kill'))),
    ...Array.from({ length: 6 }, () => pick(common)),
    ...(random() < OUTAGE_CHANCE ? ['outage'] : []),
  ];
  return kinds.map((kind) => {
    const along = KINDS[kind];
    return { kind, along, at: Math.floor(random() * extent[along]), chance: random() };
  });
}
