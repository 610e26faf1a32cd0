import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{logLines,logText,redact}from"./chunk-YB5A7QZD.js";import{Secrets}from"./chunk-BN5GHAXT.js";var secrets=new Secrets;secrets.addFrom(process.env);function printable(text){return logText(text,secrets)}function print(text,stream=process.stdout){stream.write(`${printable(text)}
`)}function printJson(value){let clean=(key,item)=>typeof item=="string"&&key!=="type"?secrets.redact(item):item;process.stdout.write(`${JSON.stringify(value,clean).replaceAll("##[","##\\u005b")}
`)}function linesOf(event){return logLines(redact(event,text=>secrets.redact(text)))}export{secrets,printable,print,printJson,linesOf};
