import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
var EXIT={completed:0,notCompleted:1,limit:2,usage:64,interrupted:130},UsageError=class extends Error{};function exitCodeOf(outcome,interrupted){return outcome==="completed"?EXIT.completed:interrupted.
aborted?EXIT.interrupted:outcome.startsWith("max_")?EXIT.limit:EXIT.notCompleted}export{EXIT,UsageError,exitCodeOf};
