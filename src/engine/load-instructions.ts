import { join } from 'node:path';
import { InstructionLibrary } from '../agents/instructions/library.ts';
import { TOP_FILES } from '../agents/instructions/paths.ts';
import { INSTRUCTION_LIMITS, readInstructions } from '../agents/instructions/read.ts';
import { formatList } from '../text/strings.ts';
import { readUntrusted } from '../workspace/copy/untrusted-files.ts';
import type { JobSpec } from './job.ts';

const MAX_FILE_BYTES = 1024 * 1024;
const PATHS_NAMED = 5;

/** The instructions at `commit`, and those at the top of the user's own checkout that it does not track. */
export async function loadInstructions(
  { git, observe }: JobSpec,
  { commit, checkout, scratch }: { commit: string; checkout: string | undefined; scratch: string },
): Promise<InstructionLibrary> {
  const { files, leftOut } = await readInstructions(git, commit);
  if (leftOut.length > 0) {
    const text = `Agents are given at most ${INSTRUCTION_LIMITS} of instructions and skills, so not ${formatList(leftOut, PATHS_NAMED, JSON.stringify)}.`;
    observe({ type: 'agent.notice', text });
  }
  for (const name of TOP_FILES) {
    const bytes = checkout && !files.has(name) ? await readUntrusted(checkout, name, MAX_FILE_BYTES) : undefined;
    if (bytes instanceof Buffer) files.set(name, { bytes, isExecutable: false });
  }
  return InstructionLibrary.write(files, join(scratch, 'instructions'));
}
