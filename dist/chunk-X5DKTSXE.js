import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
var MARKER_START="<!-- ralph:";function mayHoldCommand(body){return/[/!]ralph|^[ \t]*[/!]plan(?![^\s:,])/im.test(body)}export{MARKER_START,mayHoldCommand};
