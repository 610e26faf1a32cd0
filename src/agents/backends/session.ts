import { SetupError } from '../../process/setup-error.ts';
import type { Backend } from '../backend.ts';

export const SESSION_IS_LOCAL =
  'The session backend hands work to an agent of your own, which Ralph cannot confine. It works in `ralph run`, `ralph plan` and `ralph backlog` on a file, with no sandbox.';

/** Ralph starts no program for it. See `askSession`. */
export const session: Backend = {
  binary: '',
  variables: [],
  keys: [],
  undetected: true,
  launch: () => Promise.reject(new SetupError(SESSION_IS_LOCAL)),
};
