import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startSimulator } from './server.ts';

try {
  const { from, lag } = parseArgs({ options: { from: { type: 'string' }, lag: { type: 'boolean' } } }).values;
  if (!from) throw new Error('Usage: npm run -s sim -- --from <git directory> [--lag]');
  // npm runs scripts from the package's root, and says in INIT_CWD where it was called.
  const simulator = await startSimulator({ from: resolve(process.env.INIT_CWD ?? '.', from), lagging: lag });
  // Setting Ralph up takes an administrator.
  simulator.repo.roles.set('maintainer', 'admin');
  console.log(JSON.stringify(simulator.address));

  const report = () => {
    for (const violation of simulator.hub.violations.splice(0)) console.error(`Contract violation: ${violation}`);
  };
  const timer = setInterval(report, 500);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      clearInterval(timer);
      report();
      simulator.close();
    });
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 64;
}
