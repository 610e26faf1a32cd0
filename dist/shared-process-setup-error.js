import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/process/setup-error.ts
var SetupError = class extends Error {
};

export {
  SetupError
};
