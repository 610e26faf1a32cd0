/** Formats a number of seconds for people. */
export function formatDuration(seconds) {
  return `${seconds}s`;
}
