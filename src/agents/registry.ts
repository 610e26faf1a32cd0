import type { CliSettings } from '../config/cli-schema.ts';
import type { Backend } from './backend.ts';
import { claude } from './claude.ts';
import { custom } from './custom.ts';

const BACKENDS: Record<NonNullable<CliSettings['backend']>, Backend> = { auto: claude, claude, custom };

export function backendOf(cli: CliSettings): Backend {
  return BACKENDS[cli.backend ?? 'auto'];
}
