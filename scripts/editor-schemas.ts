import * as z from 'zod';
import { configSchema } from '../src/config/schema/config.ts';
import { presetSchema } from '../src/config/schema/preset.ts';

/** JSON Schemas for the config and for presets, by file name. */
export function editorSchemas() {
  return {
    'config.schema.json': toEditorSchema(configSchema, 'Ralph config'),
    'preset.schema.json': toEditorSchema(presetSchema, 'Ralph preset'),
  };
}

function toEditorSchema(schema, title) {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', override: describeInput });
  return { $schema, title, ...rest };
}

// Zod can describe only what comes out of a preprocessor. This adds back the short forms that go in.
function describeInput({ zodSchema, jsonSchema }) {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (zodSchema instanceof z.ZodObject) {
    const required = Object.keys(zodSchema.shape).filter((key) => !zodSchema.shape[key].safeParse(undefined).success);
    jsonSchema.required = required.length > 0 ? required : undefined;
  }
  // Keywords for lists and mappings do not apply to a string, so the type alone needs widening.
  if (['array', 'object'].includes(jsonSchema.type) && zodSchema.safeParse('word').success) {
    jsonSchema.type = [jsonSchema.type, 'string'];
  }
}
