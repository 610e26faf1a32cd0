import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The tests start the bundles thousands of times, and these save a third of each start. Benchmarks go without.
const isTuned = process.env.PLAIN_NODE !== '1';

export const NODE_FLAGS = isTuned ? ['--liftoff-only', '--min-semi-space-size=64'] : [];
export const NODE_ENV = isTuned
  ? { NODE_COMPILE_CACHE: join(tmpdir(), `ralph-compile-cache-${process.getuid()}`) }
  : {};
