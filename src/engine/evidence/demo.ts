import { stripVTControlCharacters } from 'node:util';
import type { Progress } from '../../loop/progress.ts';
import { supervise } from '../../process/supervise.ts';
import { type Demo, type DemoRun, KEPT } from '../../story/record/evidence.ts';
import { errorMessage, firstLine, trimMiddle } from '../../text/strings.ts';
import { clearEvidenceFolder, evidenceFolderOf } from '../../workspace/copy/evidence-folder.ts';
import type { Job } from '../job.ts';
import { takeImages } from './images.ts';
import { builds, labelledRunner, nextSecond, restoreWork, runOn } from './test-runs.ts';

const TIMEOUT_SECONDS = 300;
const OUTPUT_READ = 64 * 1024;

/** Runs `evidence.demo` on the base and on the work. A side that `known` has shown for the same tree is not run again. */
export async function runDemo(job: Job, progress: Progress, known: Demo | null | undefined): Promise<Demo | null> {
  const command = job.settings.config.evidence.demo;
  if (command === undefined) return null;
  const shown = job.secrets.redact(firstLine(command, KEPT.line));
  const earlier = known?.command === shown && known.config === job.settings.digest ? [known.before, known.after] : [];
  const side = async (commit: string): Promise<DemoRun> => {
    const tree = await job.git.treeOf(commit);
    const same = earlier.find((run) => run.tree === tree && run.problem === '');
    return (
      same ??
      runSide(job, progress, command, tree).catch((error: unknown) => withoutImages(job, tree, errorMessage(error)))
    );
  };
  try {
    const before = await side(progress.base);
    return { command: shown, config: job.settings.digest, before, after: await side(progress.head) };
  } finally {
    await restoreWork(job, progress);
  }
}

async function runSide(job: Job, progress: Progress, command: string, tree: string): Promise<DemoRun> {
  const { copy, signal } = job;
  await nextSecond();
  // Otherwise both sides would show what the last build left in ignored folders.
  const builder = labelledRunner(job, job.gates.gates.filter(builds), 'for the demo');
  const built = await runOn(job, { ...progress, passes: [] }, builder, tree);
  if (built.outcome !== 'passes') return withoutImages(job, tree, `${built.why.name} failed first`, built.why.output);

  await clearEvidenceFolder(copy);
  job.observe({ type: 'agent.notice', text: `Running the demo: ${command}` });
  let output = '';
  const onLine = (line: string): void => {
    if (output.length < OUTPUT_READ) output += `${stripVTControlCharacters(line)}\n`;
  };
  const placed = copy.commandFor('/bin/sh', ['-c', command], {
    CI: 'true',
    RALPH_EVIDENCE_DIR: evidenceFolderOf(copy),
  });
  const exit = await supervise(placed, { timeoutSeconds: TIMEOUT_SECONDS, signal, onLine });
  let problem = exit.code === 0 ? '' : `exit code ${exit.code ?? 'none'}`;
  if (exit.how === 'timeout') problem = `ended at its time limit of ${TIMEOUT_SECONDS} s`;
  if (exit.how === 'aborted') problem = 'interrupted';
  return { ...withoutImages(job, tree, problem, output), ...(await takeImages(job)) };
}

function withoutImages({ secrets }: Job, tree: string, problem: string, output = ''): DemoRun {
  return {
    tree,
    problem: firstLine(secrets.redact(problem), KEPT.line),
    output: trimMiddle(secrets.redact(output).trim(), KEPT.output),
    images: [],
    refused: [],
  };
}
