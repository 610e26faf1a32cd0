import * as z from 'zod';

/** The buttons of Ralph's check run that people have pressed. Unlike a command, a press leaves no trace on GitHub. */
export const pressesSchema = z.array(
  z.object({ story: z.number(), kind: z.enum(['stop', 'retry']), by: z.string(), at: z.number(), id: z.string() }),
);
