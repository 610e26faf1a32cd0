import type { Backend } from '../backend.ts';

const load = (): Promise<typeof import('./acp-session.ts')> => import('./acp-session.ts');

/** Any agent that speaks the Agent Client Protocol. */
export const acp: Backend = {
  binary: '',
  variables: [],
  keys: [],
  takes: ['mcp_servers'],
  undetected: true,
  load,
  launch: async (invocation) => (await load()).acpSession(invocation),
};
