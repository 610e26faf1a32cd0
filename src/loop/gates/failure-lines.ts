// Reduces a command's output to what stays the same when it fails the same way again.

/** Lines about what passed, or about work that a warm cache skips. */
const NOISE = [
  /^(ok\b|[✓✔√]|PASS(ED)?\b|--- PASS|=== (RUN|PAUSE|CONT)|# Subtest)|(\.\.\. ok|\bPASSED|\bPassed)\b[^a-z]*(ms|s|sec)?\)?$/,
  /^(\[\w+\] |go: |npm )?(download|fetch|compil|check|resolv|updat|install|build|link|lock|restor|collect)(ing|ed)\b(?!.*\b(error|fail))/i,
  /^(progress:|packages: |npm (warn|notice)\b|(added|audited) \d+ packages|\[ *\d+%\]|-- [A-Z])/i,
  /\bcache (hit|miss)\b|\b(UP-TO-DATE|FROM-CACHE)$/,
  // Stack frames, rows of coverage, and a row of dots with one for each test.
  /^at \S.*[:(]|\|\s*[\d.]+\s*\|\s*[\d.]+\s*\||^(\S+ )?[.FEsxSIR]+ *(\[ *\d+%\]|\d+ \/ \d+ \( *\d+%\))$|^[.FEsxSIR*]+$/,
];

/** Other numbers are kept: a count of errors or a wrong value that changes is progress. */
const VARYING = [
  /(?:\/(?:private\/)?var\/folders|[\w./-]*\/_?te?mp)\/[^\s'":)]*/gi,
  /\d{4}[-/]\d\d[-/]\d\d(?:[T_ ][\d:_.,]+Z?)?|\b\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\b/g,
  /\(?\b(?:\d+(?:[.,]\d+)? ?(?:[nuµm]?s|m|h|secs?|(?:milli)?seconds?|mins?|minutes?)(?![a-z]) ?)+\)?/gi,
  /\b(?:duration\w*|time|elapsed|took|memory|pid|process|worker|thread|goroutine|port|seed|line)\W{0,3}\d[\d.]*/gi,
  /\b0x[\da-f]+|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b|\b\d{9,}\b/gi,
  // Lines and columns, ports, and process ids.
  /(?<=[\w\]]):\d+(?::\d+)?|\(\d+,\d+\)|\[\d+\]|==\d+==|(?<=' )\(\d+\)|^>? ?\d+ ?\|/g,
  // Tests are numbered in the order they ran, and a story adds some that pass.
  /(?<=^not ok )\d+|^\d+\)|^1\.\.\d+$|\[\d+\/\d+\]|(?<=fail\w* .*)\(\d+\)$/g,
  /\b\d+ (?:passed|passing|pass|total|tests?|items?|files?|examples?|assertions?)\b(?! (?:fail|with|ha))/gi,
  /\b(?:pass|passed|total|tests|tests run|suites|assertions|out of):? +\d+/gi,
];

/** A line of output without its times, temporary paths, ids and the like. Undefined if it says nothing of a failure. */
export function stableLine(line: string): string | undefined {
  const text = line.trim();
  if (NOISE.some((pattern) => pattern.test(text))) return undefined;
  const masked = VARYING.reduce((rest, pattern) => rest.replace(pattern, ' '), text);
  const stable = masked
    .replace(/([=_─⎯-])\1+/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  return /[\p{L}\p{N}]/u.test(stable) ? stable : undefined;
}
