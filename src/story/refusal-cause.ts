const CAUSES = [
  ['workflow_timeout', /unable to determine if workflow can be created or updated/i],
  ['workflows', /without `?workflows?`? (permission|scope)/],
  ['rule', /GH0(06|13)|rule violation|protected branch/i],
  ['pull_requests_off', /not permitted to create/],
  ['no_head', /"field":"head"/],
  ['no_base', /"field":"base"/],
  ['permission', /not accessible by|error: 403|permission to .* denied|write access .* not granted/i],
] as const;

export type RefusalCause = (typeof CAUSES)[number][0] | 'other';

/** Why GitHub refused a push or a request, as far as its own words say. */
export function causeOfRefusal(message: string): RefusalCause {
  return CAUSES.find(([, pattern]) => pattern.test(message))?.[0] ?? 'other';
}
