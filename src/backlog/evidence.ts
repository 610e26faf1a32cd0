import * as z from 'zod';

/** What a reviewer needs in order to trust finished work. */
export const evidenceSchema = z.object({
  criteria: z.array(z.string()),
});
export type Evidence = z.infer<typeof evidenceSchema>;
