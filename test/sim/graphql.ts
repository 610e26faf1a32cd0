import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Refusal } from './errors.ts';
import { rootFor } from './graphql-model.ts';

const require = createRequire(import.meta.url);
const { buildClientSchema, executeSync, parse, validate } = require('graphql');

let schema = null;

function publishedSchema() {
  const candidates = require.resolve
    .paths('@octokit/graphql-schema')
    .map((modules) => join(modules, '@octokit/graphql-schema/schema.json'));
  return buildClientSchema(JSON.parse(readFileSync(candidates.find(existsSync), 'utf8')), { assumeValid: true });
}

/** A field that the model lacks is a violation, not a null. */
function fieldResolver(source, args, hub, info) {
  if (!(info.fieldName in source))
    hub.violations.push(`GraphQL: the simulator has no ${info.parentType.name}.${info.fieldName}`);
  const value = source[info.fieldName];
  return typeof value === 'function' ? value(args) : value;
}

/** Runs a query against GitHub's published schema. As on GitHub, failures come back with status 200. */
export function answerGraphql(hub, grant, { query, variables }) {
  if (!grant.actor) throw new Refusal(401, 'This endpoint requires you to be authenticated.');
  schema ??= publishedSchema();
  const document = parse(query);
  const problems = validate(schema, document);
  const result =
    problems.length > 0
      ? { errors: problems }
      : executeSync({
          schema,
          document,
          variableValues: variables,
          rootValue: rootFor(hub, grant),
          contextValue: hub,
          fieldResolver,
        });
  const errors = result.errors?.map(({ message, path, originalError }) => {
    const type = {
      403: 'FORBIDDEN',
      404: 'NOT_FOUND',
      405: 'UNPROCESSABLE',
      409: 'UNPROCESSABLE',
      422: 'UNPROCESSABLE',
    }[originalError?.status];
    if (!type && originalError?.status !== 500) hub.violations.push(`GraphQL: ${message}`);
    return { type, message, path };
  });
  return { status: 200, headers: {}, body: { data: result.data, errors } };
}
