import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { stableLine } from '../../loop/gates/failure-lines.ts';
import { trimMiddle } from '../../text/strings.ts';

const LINE_LIMIT = 400;
const TAIL_LINES = 30;
const FINDING_LINES = 50;
const LINES_AFTER_FINDING = 12;
const LINES_COMPARED = 20_000;
const EXCERPT_LIMIT = 5000;
const FINDING =
  /\b(error|errors|fail|failed|failure|not ok|panic|panicked|traceback|exception|assert\w*)\b|Error\b|[✖✗×●]/i;
const PASSING = /^\s*(ok\b|[✓✔]|PASS\b|# Subtest)|\.\.\. ok$/;

/** Keeps the useful part of a command's output, in constant memory: the first complaints, and the end. */
export class Excerpt {
  readonly #findings: { index: number; text: string }[] = [];
  readonly #tail: { index: number; text: string }[] = [];
  #lines = 0;
  #following = 0;

  add(line: string): void {
    const text = stripVTControlCharacters(line.slice(0, LINE_LIMIT));
    if (text.trim() === '') return;
    const entry = { index: this.#lines++, text };
    if (FINDING.test(text) && !PASSING.test(text)) {
      // Linters name the file on the line above.
      const above = this.#following > 0 ? undefined : this.#tail.at(-1);
      if (above && !PASSING.test(above.text) && this.#findings.length < FINDING_LINES) this.#findings.push(above);
      this.#following = LINES_AFTER_FINDING + 1;
    }
    if (this.#following-- > 0 && this.#findings.length < FINDING_LINES) this.#findings.push(entry);
    if (this.#tail.push(entry) > TAIL_LINES) this.#tail.shift();
  }

  toString(): string {
    const kept = [...new Set([...this.#findings, ...this.#tail])].sort((a, b) => a.index - b.index);
    const lines = kept.flatMap(({ index, text }, i) => (index === (kept[i - 1]?.index ?? -1) + 1 ? text : ['…', text]));
    return trimMiddle(lines.join('\n'), EXCERPT_LIMIT);
  }
}

/** Stands for the whole of an output, so that two failures can be compared without keeping either's text. */
export class LineDigests {
  readonly #lines: string[] = [];
  #count = 0;

  /** Of a very long output, the end is kept. */
  add(line: string): void {
    this.#lines[this.#count++ % LINES_COMPARED] = line.slice(0, LINE_LIMIT);
  }

  /** Each repeat of a line has its own digest, so that one error fewer of the same wording shows. */
  list(): string[] {
    const seen = new Map<string, number>();
    return this.#lines.flatMap((line) => {
      const stable = stableLine(stripVTControlCharacters(line));
      if (stable === undefined) return [];
      const repeat = (seen.get(stable) ?? 0) + 1;
      seen.set(stable, repeat);
      return createHash('sha256').update(`${repeat} ${stable}`).digest('base64url').slice(0, 8);
    });
  }
}
