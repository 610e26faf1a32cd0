import * as z from 'zod';
import { names } from './fields.ts';

export const sandboxSchema = z.strictObject({
  env: names.default([]).describe('Names of further environment variables for gates and agents.'),
});
