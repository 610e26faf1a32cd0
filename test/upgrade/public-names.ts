import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

/** One line for each thing that a user of the release in `root` can rely on. `program` is its command line. */
export function publicNames(root, program, appExports) {
  const read = (path) => parse(readFileSync(join(root, path), 'utf8'));
  const { inputs, outputs } = read('action.yml');
  const { exports, bin, files } = read('package.json');
  const names = [
    ...Object.entries(inputs).map(([name, input]) => `input ${name}, by default "${input.default}"`),
    ...Object.keys(outputs).map((name) => `output ${name}`),
    ...Object.entries({ ...exports, ...bin }).map(([name, path]) => `package ${name}: ${path}`),
    ...files.map((path) => `package file ${path}`),
    ...Object.keys(appExports).map((name) => `export ${name}`),
    ...readdirSync(join(root, 'presets')).map((file) => `built-in ${file}`),
    ...usageOf(program),
    ...['config', 'preset'].flatMap((kind) => keysOf(read(`schemas/${kind}.schema.json`), kind)),
  ];
  return [...new Set(names)];
}

function usageOf(command, above = '') {
  const path = `${above}${command.name()}`;
  const argumentOf = ({ required, optional, variadic }) =>
    `${required ? ' <value>' : ''}${optional ? ' [value]' : ''}${variadic ? '...' : ''}`;
  const flagsOf = (option) =>
    [option.short, option.long]
      .filter(Boolean)
      .flatMap((flag) => [
        flag + argumentOf(option),
        ...(option.argChoices ?? []).map((choice) => `${flag} ${choice}`),
      ]);
  return [
    path,
    ...command.aliases().map((alias) => `${above}${alias}`),
    ...command.registeredArguments.map(
      ({ required }, i) => `${path}: argument ${i + 1}${required ? '' : ', optional'}`,
    ),
    ...command.options.flatMap(flagsOf).map((flag) => `${path} ${flag}`),
    ...command.commands.flatMap((inner) => usageOf(inner, `${path} `)),
  ];
}

/** Each key of a JSON Schema, with each type or fixed value that it takes. */
function keysOf(schema, path) {
  const { type = [], properties = {}, items, additionalProperties, propertyNames, anyOf = [], oneOf = [] } = schema;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  const takes = values?.map((value) => JSON.stringify(value)) ?? [type].flat().filter((name) => name !== 'object');
  return [
    ...takes.map((what) => `${path}: ${what}`),
    ...(propertyNames?.enum ?? []).map((key) => `${path}.${key}`),
    ...Object.entries(properties).flatMap(([key, inner]) => keysOf(inner, `${path}.${key}`)),
    ...[items, additionalProperties].flatMap((inner) => (inner ? keysOf(inner, `${path}.*`) : [])),
    ...[...anyOf, ...oneOf].flatMap((variant) => keysOf(variant, path)),
  ];
}
