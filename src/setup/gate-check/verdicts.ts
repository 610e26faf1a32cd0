import type { Checks } from '../../config/detect/gates.ts';
import type { GateFailure } from '../../loop/feedback.ts';
import { commandLine, gateLabel } from '../../loop/gates/command.ts';
import { duration } from '../../report/format.ts';
import { rewriteNotice } from '../../report/gate-runs.ts';
import type { GateRun } from '../../workspace/gates/runner.ts';
import { ok, problem, unchecked, type Verdict, warning } from '../doctor/finding.ts';
import { runnerHints, type WorkJob } from './work-job.ts';

const OUTPUT_LINES = 15;

/** A gate, by its place in the list, or the set-up command. */
export interface FailedCheck {
  gate: number | 'setup';
  /** On one line. */
  name: string;
  command: string;
  fault: 'fails' | 'changes tracked files';
}

interface Place {
  /** What to call the commit that they ran on. */
  where: string;
  job: WorkJob;
}

/** A verdict for every gate of a run that went on past its failures. */
export function judgeRun(run: GateRun, checks: Checks, place: Place): { verdicts: Verdict[]; failed: FailedCheck[] } {
  const failures = [...run.failures];
  const verdicts: Verdict[] = [];
  const failed: FailedCheck[] = [];
  for (const [index, result] of run.results.entries()) {
    const name = gateLabel(result.name);
    const failure = result.status === 'failed' ? failures.shift() : undefined;
    const rewrite = rewriteNotice(result);
    if (failure) {
      const isSetup = failure.name === 'setup' && failure.command === checks.setup;
      failed.push({ gate: isSetup ? 'setup' : index, name, command: failure.command, fault: 'fails' });
      verdicts.push(describeFailure(failure, place));
      for (const gate of isSetup ? checks.gates.slice(index) : [])
        verdicts.push(unchecked(`Whether "${gateLabel(gate.name)}" passes.`, 'The set-up command failed first.'));
    } else if (rewrite) {
      failed.push({ gate: index, name, command: checks.gates[index]?.command ?? '', fault: 'changes tracked files' });
      const fix = 'Use a form of it that only checks, such as `--check` for `--write`, or commit what it writes.';
      verdicts.push(warning(`"${name}" rewrites ${place.where}. ${rewrite}`, fix));
    } else verdicts.push(ok(`"${name}" passes on ${place.where}, in ${duration(result.seconds)}.`));
  }
  return { verdicts, failed };
}

function describeFailure(failure: GateFailure, { where, job }: Place): Verdict {
  const tail = failure.output.split('\n').slice(-OUTPUT_LINES).join('\n');
  const fix = `Make \`${commandLine(failure)}\` pass on a clean checkout, or change it in the config. Name any variable that it needs in \`sandbox.env\`.`;
  const advice = [fix, ...runnerHints(job, failure.output)].join('\n');
  return problem(`"${gateLabel(failure.name)}" fails on ${where}, before any change.\n${tail}`, advice);
}
