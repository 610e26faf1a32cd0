import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/cli/exit-codes.ts
var EXIT = { completed: 0, notCompleted: 1, limit: 2, usage: 64, interrupted: 130 };
var UsageError = class extends Error {
};
function exitCodeOf(outcome, interrupted) {
  if (outcome === "completed") return EXIT.completed;
  if (interrupted.aborted) return EXIT.interrupted;
  return outcome.startsWith("max_") ? EXIT.limit : EXIT.notCompleted;
}

export {
  EXIT,
  UsageError,
  exitCodeOf
};
