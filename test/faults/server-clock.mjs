import { readFileSync } from 'node:fs';

// Loaded into the app's server, so that its time passes with the simulator's. The file CLOCK_FILE says how many
// milliseconds have been skipped, and SIGUSR2 says that this has changed. Sweeps and retries that are due by then run.

const SHORTEST_SKIPPED_MS = 5000;
const real = { now: Date.now, setTimeout, setInterval, clearTimeout };
const readSkipped = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
const timers = new Map();
let skipped = readSkipped();

Date.now = () => real.now() + skipped;

globalThis.setTimeout = (callback, delay, ...args) => {
  // Node's HTTP client passes arguments, and its deadlines are about real time.
  if (!(delay >= SHORTEST_SKIPPED_MS) || args.length > 0) return real.setTimeout(callback, delay, ...args);
  const fire = () => {
    clearTimeout(timer);
    callback();
  };
  const timer = real.setTimeout(fire, delay);
  timers.set(timer, { due: Date.now() + delay, fire });
  return timer;
};

globalThis.setInterval = (callback, delay, ...args) => {
  const fire = () => {
    timers.set(timer, { due: Date.now() + delay, fire });
    callback(...args);
  };
  const timer = real.setInterval(fire, delay);
  timers.set(timer, { due: Date.now() + delay, fire });
  return timer;
};

globalThis.clearTimeout = (timer) => {
  timers.delete(timer);
  real.clearTimeout(timer);
};
globalThis.clearInterval = clearTimeout;

process.on('SIGUSR2', () => {
  skipped = readSkipped();
  for (const { due, fire } of [...timers.values()]) if (due <= Date.now()) fire();
});
