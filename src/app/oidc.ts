import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import * as z from 'zod';
import { WORKFLOW_FILE } from '../story/refs.ts';
import { errorMessage } from '../text/strings.ts';
import { Refusal } from './http.ts';

const TIMEOUT_MS = 10_000;
const CLOCK_TOLERANCE_SECONDS = 30;
/** The triggers of Ralph's workflows that run the default branch's copy, and that nobody's pull request sets off. */
const TRIGGERS = ['workflow_dispatch', 'schedule', 'issues', 'issue_comment', 'workflow_run', 'check_suite', 'status'];

// `sub` has two formats, so it is not read.
const claimsSchema = z.object({
  repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  repository_id: z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
  ref: z.string(),
  workflow_ref: z.string(),
  event_name: z.string(),
  run_id: z.string().optional(),
});
/** What GitHub has signed about a job. */
export type Claims = z.infer<typeof claimsSchema>;

/** Checks a token's signature, issuer, audience and time. The function throws a Refusal. */
export function verifier(issuer: string, audience: string, now: () => number): (token: string) => Promise<Claims> {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const getKey: JWTVerifyGetKey = async (header, token) => {
    keys ??= keysOf(issuer);
    const found = await keys.catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    return found(header, token);
  };
  return async (token) => {
    const { payload } = await jwtVerify(token, getKey, {
      issuer,
      audience,
      algorithms: ['RS256'],
      requiredClaims: ['exp'],
      currentDate: new Date(now()),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      throw refusalFor(error, issuer, audience);
    });
    const claims = claimsSchema.safeParse(payload);
    if (!claims.success) throw new Refusal(401, 'The OIDC token is not that of an Actions job.');
    return claims.data;
  };
}

/** Throws a Refusal unless the job belongs to Ralph's workflow, as the default branch of this very repository has it. */
export function checkJob(claims: Claims, repository: { id: number; defaultBranch: string }): void {
  if (claims.repository_id !== repository.id)
    throw new Refusal(403, `The job’s repository is not the one that is now called ${claims.repository}.`);
  if (!TRIGGERS.includes(claims.event_name))
    throw new Refusal(403, `A job that a ${claims.event_name} event started gets no token.`);
  const ref = `refs/heads/${repository.defaultBranch}`;
  const wanted = `${claims.repository}/.github/workflows/${WORKFLOW_FILE}@${ref}`;
  if (claims.workflow_ref !== wanted || claims.ref !== ref)
    throw new Refusal(403, `Only ${wanted} gets a token, and this job is ${claims.workflow_ref}, on ${claims.ref}.`);
}

async function keysOf(issuer: string): Promise<JWTVerifyGetKey> {
  const response = await fetch(`${issuer}/.well-known/openid-configuration`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`its configuration has status ${response.status}`);
  const { jwks_uri } = z.object({ jwks_uri: z.url() }).parse(await response.json());
  return createRemoteJWKSet(new URL(jwks_uri), { timeoutDuration: TIMEOUT_MS });
}

function refusalFor(error: unknown, issuer: string, audience: string): Refusal {
  if (error instanceof errors.JWTExpired) return new Refusal(401, 'The OIDC token has expired.');
  if (error instanceof errors.JWTClaimValidationFailed) {
    const reasons: Record<string, string> = {
      aud: `is for another audience. The input \`app-url\` must be ${audience}`,
      iss: `has another issuer than ${issuer}. If yours differs, set the app’s RALPH_OIDC_ISSUER`,
    };
    return new Refusal(401, `The OIDC token ${reasons[error.claim] ?? `has no valid "${error.claim}" claim`}.`);
  }
  const forged = [
    errors.JWSInvalid,
    errors.JWTInvalid,
    errors.JWSSignatureVerificationFailed,
    errors.JWKSNoMatchingKey,
    errors.JOSEAlgNotAllowed,
    errors.JOSENotSupported,
  ];
  if (forged.some((kind) => error instanceof kind))
    return new Refusal(401, `The OIDC token was not signed by ${issuer}.`);
  return new Refusal(503, `The keys of ${issuer} could not be read: ${errorMessage(error)}`);
}
