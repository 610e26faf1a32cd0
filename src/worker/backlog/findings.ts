import { parse } from 'jsonc-parser';
import * as z from 'zod';
import type { Concern } from '../../story/queue/triage.ts';
import { CONCERNS } from '../../story/queue/triage.ts';
import { trimMiddle } from '../../text/strings.ts';

const KEPT = { files: 15, path: 120, question: 1000 };

const number = z.preprocess((given) => Number(String([given].flat()[0]).replace('#', '')), z.number().int().positive());
const findingSchema = z.object({
  story: number,
  verdict: z.string().transform((word) => word.toLowerCase().trim().replace(/[ -]/g, '_')),
  other: number.nullable().catch(null),
  question: z.string().catch(''),
  files: z.array(z.string()).catch([]),
});

export interface TriageFinding {
  story: number;
  concern: Concern | undefined;
  other: number | null;
  question: string;
  files: string[];
}

/** Reads the list in the agent's last message. Undefined when there is none. */
export function readFindings(message: string): TriageFinding[] | undefined {
  const fenced = [...message.matchAll(/^ *```.*\n([\s\S]*?)^ *```/gm)].map(([, text = '']) => text).reverse();
  const bare = message.slice(Math.max(0, message.search(/\[\s*\{/)), message.lastIndexOf(']') + 1);
  const lists = [...fenced, bare].map((text): unknown => parse(text, [], { allowTrailingComma: true }));
  const found = lists
    .map((list) => (Array.isArray(list) ? list : Object.values(list ?? {}).flat()))
    .map((items) => items.flatMap((item) => findingSchema.safeParse(item).data ?? []))
    .find((findings) => findings.length > 0);
  return found?.map(({ verdict, question, files, ...rest }) => ({
    ...rest,
    concern: concernOf(verdict, question),
    question: trimMiddle(question, KEPT.question),
    files: files.slice(0, KEPT.files).map((path) => path.replace(/^\.\//, '').slice(0, KEPT.path)),
  }));
}

function concernOf(verdict: string, question: string): Concern | undefined {
  if (/^(ok|ready|fine|clear|go|not_(done|a_|duplicate))/.test(verdict)) return undefined;
  // A doubt by another name is still a doubt.
  return CONCERNS.find((word) => verdict.includes(word)) ?? (question === '' ? undefined : 'unclear');
}
