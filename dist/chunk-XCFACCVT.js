import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{open,rename,rm,stat}from"node:fs/promises";import{basename,dirname,join}from"node:path";async function writeAtomically(path,bytes){let temporary=join(dirname(path),`.${basename(path)}.ralph-new`),
mode=(await stat(path).catch(()=>{}))?.mode;await rm(temporary,{force:!0});let file=await open(temporary,"wx");try{mode!==void 0&&await file.chmod(mode),await file.writeFile(bytes),await file.sync(),await rename(
temporary,path)}finally{await file.close(),await rm(temporary,{force:!0})}}export{writeAtomically};
