import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';
import { APPROVES, BRANCH, BUILDS, createWorld, NO_CI } from './world.ts';

/** A world whose gate always passes, and notes which files it saw. `reruns` counts the times it had seen them before. */
export async function gateCountingWorld() {
  const log = join(scratchFolder(), 'gate-runs');
  const gates = [{ name: 'test', command: `cksum *.txt | cksum >>${log}` }];
  const world = await createWorld({ files: NO_CI, config: { gates } });
  const runs = () => readFileSync(log, 'utf8').trim().split('\n');
  return { world, runs, reruns: () => runs().length - new Set(runs()).size };
}

/** Has two more runners repair a story that is in review. The first is killed during the review, which is repeated. */
export async function repairOnTwoRunners(world) {
  const earlier = (hat, step) => world.agent.hats.filter((other) => other === hat).map(() => step);
  world.agent.rewrite({
    builder: { ...BUILDS, write: { 'greeting.txt': 'repaired\n' } },
    reviewer: [...earlier('reviewer', APPROVES), { run: world.pause }, APPROVES],
  });
  await world.maintainer.status(world.repo.head(BRANCH), 'failure');
  const killed = await world.start({ run: 2 });
  await world.paused();
  killed.child.kill('SIGKILL');
  await killed.done;
  return (await world.act({ run: 3 })).outputs.outcome;
}
