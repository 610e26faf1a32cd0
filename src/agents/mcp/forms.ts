import type { McpServer } from '../backend.ts';

/** Long enough for `npx` to download a server. */
export const START_SECONDS = 120;

/** The servers by name, each as `describe` writes it. */
export function byName<T>(servers: readonly McpServer[], describe: (server: McpServer) => T): Record<string, T> {
  return Object.fromEntries(servers.map((server) => [server.name, describe(server)]));
}

/** The form that Claude Code reads, and that most other CLIs have adopted. */
export function usualForm({ name: _, ...server }: McpServer): object {
  return { type: 'url' in server ? 'http' : 'stdio', ...server };
}
