import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT, writeFiles } from '../rig/project.ts';
import { scratchFolder } from '../rig/scratch.ts';

const FIXTURES = join(ROOT, 'test/agents/fixtures');

/**
 * Returns the command to run. While the fixture of this name is missing that is a wrapper, which keeps what the first
 * process printed as <name>.jsonl, and how it ended as <name>.json.
 */
export function capturing(command, name) {
  if (existsSync(join(FIXTURES, `${name}.jsonl`))) return command;
  const folder = scratchFolder();
  const script = `#!/bin/bash
[ -e ${folder}/code ] && exec ${command} "$@"
${command} "$@" | tee ${folder}/stdout
code=\${PIPESTATUS[0]}
cat "$(dirname "$RALPH_EVENTS_FILE")/copilot-usage.json" >${folder}/usage 2>/dev/null
echo $code >${folder}/code
exit $code
`;
  writeFileSync(join(folder, 'agent'), script, { mode: 0o755 });
  onTestFinished(() => {
    if (!existsSync(join(folder, 'code'))) return;
    const read = (file) =>
      readFileSync(join(folder, file), 'utf8')
        .replaceAll(process.env.RALPH_TOOLS, '/tools')
        .replace(/\/tmp\/[\w.-]+/g, '/scratch')
        .replace(/-tmp-[\w-]+/g, '-scratch');
    const ending = { code: Number(read('code')), usageFile: read('usage') ? JSON.parse(read('usage')) : undefined };
    writeFiles(FIXTURES, {
      [`${name}.jsonl`]: read('stdout').replace(/^.+$/gm, (line) => JSON.stringify(JSON.parse(line), withoutOwnPrompt)),
      [`${name}.json`]: `${JSON.stringify(ending)}\n`,
    });
  });
  return join(folder, 'agent');
}

/** Pi prints its own system prompt and its tools' descriptions, which are not ours to keep. */
function withoutOwnPrompt(_, value) {
  return value?.role === 'system' ? { role: 'system', content: '' } : value;
}
