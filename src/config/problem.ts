import { closest, distance } from 'fastest-levenshtein';

export interface Problem {
  file: string;
  line?: number | undefined;
  message: string;
}

/** A config, preset or PRD that cannot be used. Its message names each file and line. */
export class ConfigError extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(describeProblem).join('\n'));
    this.problems = problems;
  }
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** The known word that `word` is most likely a typo for. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 100) return undefined;
  const best = closest(word, known);
  return distance(word, best) <= (word.length > 5 ? 2 : 1) ? best : undefined;
}

export function didYouMean(word: string, known: readonly string[]): string {
  const best = nearMiss(word, known);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
