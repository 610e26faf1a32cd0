import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { conform, declaredFields, resolve } from './schema-walk.ts';

// Holds the simulator and its clients to GitHub's published OpenAPI descriptions.

const JSON_TYPE = 'application/json';

function open(name) {
  const document = JSON.parse(readFileSync(new URL(`schemas/${name}.json`, import.meta.url), 'utf8'));
  const ajv = new Ajv({
    strict: false,
    logger: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  addFormats(ajv);
  ajv.addSchema({ components: document.components }, name);
  const compiled = new Map();
  const errorsIn = (schema, value) => {
    if (!compiled.has(schema))
      compiled.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', `"${name}#/`))));
    const validate = compiled.get(schema);
    return validate(value) ? [] : [ajv.errorsText(validate.errors)];
  };
  return { document, errorsIn };
}

const opened = {};
const description = (name) => {
  opened[name] ??= open(name);
  return opened[name];
};

/** `invalid` is what GitHub would refuse; `unknown` is what it would silently ignore. */
export function checkRequest(route, query, body) {
  const { document, errorsIn } = description('rest');
  const operation = document.operations[route];
  const parameters = (operation.parameters ?? []).map((parameter) => resolve(document, parameter));
  const invalid = [];
  const unknown = [];
  for (const [name, text] of Object.entries(query)) {
    const parameter = parameters.find((candidate) => candidate.in === 'query' && candidate.name === name);
    const typed = ['integer', 'boolean'].includes(parameter?.schema.type) && /^(\d+|true|false)$/.test(text);
    if (parameter) invalid.push(...errorsIn(parameter.schema, typed ? JSON.parse(text) : text));
    else unknown.push(`unknown query parameter "${name}"`);
  }
  const schema = operation.requestBody?.content[JSON_TYPE].schema;
  if (schema && (body !== undefined || operation.requestBody.required)) invalid.push(...errorsIn(schema, body));
  const fields = Array.isArray(body) ? [] : Object.keys(body ?? {});
  unknown.push(
    ...fields
      .filter((field) => !declaredFields(document, schema).includes(field))
      .map((field) => `unknown field "${field}"`),
  );
  return { invalid, unknown };
}

/** The body to send for a success, and where it breaks the schema. */
export function checkResponse(route, status, value) {
  const { document, errorsIn } = description('rest');
  const response = document.operations[route].responses[status];
  if (!response) return { body: value, errors: [`undocumented status ${status}`] };
  const schema = resolve(document, response).content?.[JSON_TYPE]?.schema;
  if (!schema) return { body: undefined, errors: value === undefined ? [] : ['a body where none is documented'] };
  const body = conform(document, schema, value);
  return { body, errors: errorsIn(schema, body) };
}

export function checkWebhook(event, value) {
  const { document, errorsIn } = description('webhooks');
  const schema = document.operations[[event, value.action].filter(Boolean).join('-').replaceAll('_', '-')];
  const body = conform(document, schema, value);
  return { body, errors: errorsIn(schema, body) };
}
