export type Topic = 'config' | 'workflow' | 'agent' | 'gates' | 'sandbox' | 'token' | 'pull-requests' | 'ci' | 'rules';

export type Verdict =
  /** `advice` is worth knowing, and stops nothing. */
  | { status: 'ok'; message: string; advice?: string }
  /** A warning is worth fixing, and stops nothing. */
  | { status: 'problem' | 'warning'; message: string; fix: string }
  | { status: 'unchecked'; message: string; why: string };

export type Finding = { check: Topic } & Verdict;

/** A fact that could not be had. It is never taken for a yes or a no. */
export class Unknown {
  constructor(readonly why: string) {}
}

export type Maybe<T> = T | Unknown;

export function ok(message: string, advice?: string): Verdict {
  return { status: 'ok', message, ...(advice && { advice }) };
}

export function problem(message: string, fix: string): Verdict {
  return { status: 'problem', message, fix };
}

export function warning(message: string, fix: string): Verdict {
  return { status: 'warning', message, fix };
}

export function unchecked(message: string, why: string | Unknown): Verdict {
  return { status: 'unchecked', message, why: why instanceof Unknown ? why.why : why };
}

/** The verdicts, or else that nothing is wrong. */
export function orOk(verdicts: Verdict[], message: string): Verdict[] {
  return verdicts.length > 0 ? verdicts : [ok(message)];
}
