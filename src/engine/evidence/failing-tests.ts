/** How test runners name a test that failed. The first group is its name. */
const FAILED = [
  /^not ok \d+ -? ?(.+?)(?: # .*)?$/,
  /^FAILED (\S+::.+?)(?: - .*)?$/,
  /^(?:FAIL|ERROR): (test\S* \(.+\))/,
  /^--- FAIL: (\S+)/,
  /^test (\S+) \.\.\. FAILED/,
  /^FAIL +(\S+ > .+)/,
  /^● (?!Console$)(.+)/,
  /^[✖✗×✕] (?!failing tests:|\d+ problems?\b)(.+?)(?: \(?[\d.]+ ?m?s\)?)?$/,
  /^rspec \S+ # (.+)/,
  /^\d+\) (\S+::\S+)/,
  /^\[ERROR\] +(\w+Tests?\.\w+)/,
  /^(\S+ > .+) FAILED$/,
  /^Failed (\S+) \[/,
];

/** The tests that this output reports as failed, each once. Empty for a runner that is not known. */
export function failingTests(output: string): string[] {
  const lines = output.split('\n').map((line) => line.trim());
  const names = new Set(lines.flatMap((line) => FAILED.flatMap((pattern) => pattern.exec(line)?.[1] ?? [])));
  // Some runners name a test twice, the second time with its file and suite.
  return [...names].filter(
    (name) => ![...names].some((other) => other.endsWith(` > ${name}`) || other.endsWith(` › ${name}`)),
  );
}
