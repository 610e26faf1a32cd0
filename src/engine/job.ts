import type { AgentSandbox, Session } from '../agents/host.ts';
import type { InstructionLibrary } from '../agents/instructions/library.ts';
import type { Agents } from '../agents/run.ts';
import type { Settings } from '../config/settings.ts';
import type { Git, Identity } from '../git/git.ts';
import type { Notes } from '../loop/notes/notes.ts';
import type { Progress, Spend } from '../loop/progress.ts';
import type { Task } from '../loop/prompt.ts';
import type { Environment } from '../process/environment.ts';
import type { LoopEvent } from '../report/loop-events.ts';
import type { Secrets } from '../text/secrets/redactor.ts';
import type { WorkingCopy } from '../workspace/copy/working-copy.ts';
import type { GateRunner } from '../workspace/gates/runner.ts';
import type { Network } from '../workspace/network/network.ts';

/** What survives between iterations, and between machines. */
export interface SavedState {
  progress: Progress;
  notes: Notes;
  /** One JSON line for each iteration, with its payload whole. */
  history: string;
}

/** What a job is, and what it needs from whoever runs it: the same on a runner and on a laptop. */
export interface JobSpec {
  task: Task;
  settings: Settings;
  /** Whether an unchanged tree means that the job is not done. */
  mustChange: boolean;
  git: Git;
  author: Identity;
  environment: Environment;
  secrets: Secrets;
  /** Ends the running agent or gate. The work so far is kept, and the iteration is not counted. */
  signal: AbortSignal;
  observe(event: LoopEvent): void;
  /** Is told what the iteration under way has spent so far, which no saved state holds yet. */
  onSpend?: ((spend: Spend) => void) | undefined;
  /** Ends the running agent and no gate, once a budget that other jobs share is spent. */
  outOfMoney?: AbortSignal | undefined;
  /** The way to a person's own agent session. Absent on a runner. */
  session?: Session | undefined;
  /** The work is a stranger's, so the sandbox reaches only the agent's own service. */
  isUntrusted?: boolean;
  /** Puts files where a pull request can show them, and returns their commit. Absent where there is no pull request. */
  storeImages?: ((files: readonly { path: string; bytes: Buffer }[]) => Promise<string>) | undefined;
}

/** A job with a working copy. */
export interface Job extends JobSpec {
  copy: WorkingCopy;
  gates: GateRunner;
  agents: Agents;
  /** Gives `use` a second job, whose copy, home and dependencies no agent has touched. */
  inCleanCopy<T>(use: (job: Job) => Promise<T>): Promise<T>;
  /** Gives `use` a job with a copy of its own, which may run at the same time as others. */
  inCopyBeside<T>(use: (job: Job) => Promise<T>): Promise<T>;
  /** What every prompt says of this repository. */
  pointers: readonly string[];
  /** The default branch's, read when first asked for. */
  instructions(): Promise<InstructionLibrary>;
  sandbox: (AgentSandbox & { network: Network | undefined }) | undefined;
  /** What the allow-list has refused, as entries for `allow_hosts`. */
  refusedHosts: ReadonlySet<string>;
}
