import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
var SetupError=class extends Error{};export{SetupError};
