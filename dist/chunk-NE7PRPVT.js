import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{Secrets,logLines,redact}from"./chunk-MU36MYGX.js";import{stripVTControlCharacters}from"node:util";var secrets=new Secrets;secrets.addFrom(process.env);function printable(text){return stripVTControlCharacters(secrets.redact(text)).replace(/[^\P{Cc}\t\n]/gu,"")}function print(text,stream=process.stdout){
stream.write(`${printable(text)}
`)}function printJson(value){let clean=(_,item)=>typeof item=="string"?secrets.redact(item):item;process.stdout.write(`${JSON.stringify(value,clean)}
`)}function linesOf(event){return logLines(redact(event,text=>secrets.redact(text)))}export{secrets,printable,print,printJson,linesOf};
