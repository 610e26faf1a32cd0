import * as z from 'zod';
import { nearMiss } from '../problem.ts';

/** What to say about a key that the mapping at `path` does not have. */
export function unknownKeyAdvice(
  schema: z.ZodType,
  path: readonly PropertyKey[],
  key: string,
): { message: string; isTypo: boolean } {
  const meant = nearMiss(key, Object.keys(shapeOf(path.reduce<z.core.$ZodType | undefined>(descend, schema))));
  if (meant !== undefined) return { message: `Unknown key. Did you mean "${meant}"?`, isTypo: true };
  const sections = Object.entries(shapeOf(schema));
  const [section] = sections.find(([, inner]) => Object.hasOwn(shapeOf(inner), key)) ?? [];
  // Deeper down, and for short words such as `name`, a namesake elsewhere is most often chance.
  const misplaced = path.length <= 1 && section !== undefined && key.includes('_');
  if (misplaced) return { message: `This key has no effect here. Move it under "${section}".`, isTypo: false };
  return { message: 'This key has no effect.', isTypo: false };
}

function descend(schema: z.core.$ZodType | undefined, step: PropertyKey): z.core.$ZodType | undefined {
  const inner = unwrap(schema);
  if (inner instanceof z.ZodArray) return inner.element;
  return inner instanceof z.ZodRecord ? inner.valueType : shapeOf(inner)[String(step)];
}

function shapeOf(schema: z.core.$ZodType | undefined): Record<string, z.core.$ZodType> {
  const inner = unwrap(schema);
  return inner instanceof z.ZodObject ? inner.shape : {};
}

function unwrap(schema: z.core.$ZodType | undefined): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return unwrap(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? unwrap(schema.unwrap()) : schema;
}
