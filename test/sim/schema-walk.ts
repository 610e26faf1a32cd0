// Reading OpenAPI documents: following references, and filling in what the simulator does not model.

export function resolve(document, schema) {
  if (!schema?.$ref) return schema ?? {};
  const target = schema.$ref
    .slice(2)
    .split('/')
    .reduce((node, key) => node[key], document);
  return resolve(document, target);
}

function merged(document, reference) {
  const { allOf, ...own } = resolve(document, reference);
  if (!allOf) return own;
  // Later parts only narrow a field, so the first has the fullest description of it.
  const parts = [own, ...allOf.map((part) => merged(document, part))].reverse();
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return Object.assign({}, ...parts, { properties, required: parts.flatMap((part) => part.required ?? []) });
}

function branchFor(document, reference, value) {
  const schema = merged(document, reference);
  const branches = (schema.oneOf ?? schema.anyOf ?? []).map((branch) => merged(document, branch));
  if (branches.length === 0 || schema.properties) return schema;
  const kind = Array.isArray(value) ? 'array' : typeof value;
  const fits = (branch) => value === undefined || [branch.type ?? 'object'].flat().includes(kind);
  const tagged = (branch) => branch.properties?.type?.enum?.includes(value?.type);
  return branchFor(document, branches.find(tagged) ?? branches.find(fits) ?? branches[0], value);
}

/**
 * `value` as GitHub would send it: fields that the schema does not declare are dropped, so nothing can come to rely
 * on them, and required fields that the simulator has no model of get a blank value.
 */
export function conform(document, reference, value) {
  if (value === null || (value !== undefined && typeof value !== 'object')) return value;
  const schema = branchFor(document, reference, value);
  const types = [schema.type ?? 'object'].flat();
  if (value === undefined && types.includes('null')) return null;
  if (Array.isArray(value)) return value.map((item) => conform(document, schema.items, item));
  if (value === undefined && !types.includes('object')) return blank(schema, types[0]);
  if (!schema.properties) return value ?? {};
  // A few schemas require a field that they do not describe.
  const undescribed = (schema.required ?? []).map((key) => [key, { type: 'null' }]);
  const fields = Object.entries({ ...Object.fromEntries(undescribed), ...schema.properties })
    .filter(([key]) => value?.[key] !== undefined || schema.required?.includes(key))
    .map(([key, property]) => [key, conform(document, property, value?.[key])]);
  return Object.fromEntries(fields);
}

function blank(schema, type) {
  if (schema.enum) return schema.enum[0];
  const formats = {
    'date-time': '2020-01-01T00:00:00Z',
    uri: 'https://unmodelled.invalid',
    email: 'nobody@unmodelled.invalid',
  };
  return { array: [], boolean: false, integer: 0, number: 0 }[type] ?? formats[schema.format] ?? '';
}

/** The names that an object's schema declares, in any of its alternatives. */
export function declaredFields(document, reference) {
  const schema = merged(document, reference);
  const branches = schema.oneOf ?? schema.anyOf ?? [];
  return [...Object.keys(schema.properties ?? {}), ...branches.flatMap((branch) => declaredFields(document, branch))];
}
