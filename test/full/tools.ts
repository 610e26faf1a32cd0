import { join } from 'node:path';

/** Where scripts/install-tools.sh put an agent CLI. Tests never run one from anywhere else. */
export const agentBinary = (name) => join(process.env.RALPH_TOOLS, 'agents/node_modules/.bin', name);
