import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{ACTION_NAME,ACTION_PLACEHOLDER,actionIn,nextSteps,readProject,scaffold,usesApp}from"./chunk-V2WML7IM.js";import{confirm,isCancel,password,select,text}from"./chunk-FB655K5G.js";import{
writeAtomically}from"./chunk-XCFACCVT.js";import{table}from"./chunk-6ZXFSDTX.js";import{EXIT,UsageError}from"./chunk-HFX4XAKC.js";import{print,printable}from"./chunk-233436TQ.js";
import{execa}from"./chunk-E6MP2B2M.js";import{serverOf}from"./chunk-DBXVUFH6.js";import{readBuiltInPresets}from"./chunk-EQUSP732.js";import{number,object,parseJson,record,string,union}from"./chunk-72XLXTLZ.js";import{lstat,mkdir,readFile as readFile3}from"node:fs/promises";import{dirname as dirname2,join as join3,relative,resolve}from"node:path";import{fileURLToPath}from"node:url";import{existsSync}from"node:fs";import{readFile as readFile2}from"node:fs/promises";import{basename,dirname,join as join2}from"node:path";var NAME="(?<name>[\\w.-]+/[\\w.-]+?)",HOST="(?<host>[^/@]+?)",ADDRESSES=[`^github:${NAME}#(?<ref>.+)$`,`^https://codeload\\.${HOST}/${NAME}/tar\\.gz/(?:refs/(?:tags|heads)/)?(?<ref>.+)$`,`^https?://${HOST}\
/${NAME}/archive/(?:refs/(?:tags|heads)/)?(?<ref>.+)\\.tar\\.gz$`,`^https?://${HOST}/${NAME}/releases/download/(?<ref>[^/]+)/[^/]+$`,`^(?:[\\w+]+://)?(?:[^@/]+@)?${HOST}[:/]${NAME}(?:\\.git)?/?#(?<ref>\
.+)$`].map(pattern=>new RegExp(pattern));function actionAt(address,serverHost){let groups=ADDRESSES.map(pattern=>pattern.exec(address)?.groups).find(Boolean);if(!groups)return;let{host="github.com",name,
ref}=groups,action=`${name}@${ref}`;return["github.com",serverHost].includes(host.toLowerCase())&&ACTION_NAME.test(action)?action:void 0}import{readdir,readFile}from"node:fs/promises";import{join}from"node:path";import{gunzipSync}from"node:zlib";var KEY_PREFIX=/^(pacote:tarball:|make-fetch-happen:request-cache:)/,entrySchema=object({key:string(),integrity:string(),time:number()});async function cachedAddress(cache,contents,wanted){let index=join(
cache,"_cacache/index-v5"),entries=[];for(let name of await readdir(index,{recursive:!0}).catch(()=>[])){let lines=(await readFile(join(index,name),"utf8").catch(()=>"")).split(`
`);for(let line of lines){let entry=entrySchema.safeParse(parseJson(line.slice(line.indexOf("	")+1))).data;entry&&wanted(entry.key.replace(KEY_PREFIX,""))&&entries.push(entry)}}for(let{key,integrity}of entries.
sort((a,b)=>b.time-a.time))if((await readArchive(cache,integrity))?.includes(contents))return key.replace(KEY_PREFIX,"")}function readArchive(cache,integrity){let[algorithm="",digest=""]=integrity.split(
/[- ]/),hex=Buffer.from(digest,"base64").toString("hex"),path=join(cache,"_cacache/content-v2",algorithm,hex.slice(0,2),hex.slice(2,4),hex.slice(4));return readFile(path).then(bytes=>gunzipSync(bytes)).
catch(()=>{})}var lockSchema=object({packages:record(string(),object({resolved:string().optional()}))}),manifestSchema=object({version:string(),repository:union([string(),object({url:string()}).transform(({url})=>url)])});
async function installedFrom(root,environment){let{host}=new URL(serverOf(environment).serverUrl);for(let find of[fromClone,fromLockfile,fromCache,fromManifest]){let action=actionAt(await find(root,environment,
host)??"",host);if(action)return action}}async function fromClone(root,environment){if(!existsSync(join2(root,".git")))return;let git=(...args)=>outputOf("git",["-C",root,...args],environment),[tag]=(await git(
"tag","--points-at","HEAD","--sort=-version:refname")).split(`
`),unpushed=await git("rev-list","--boundary","HEAD","--not","--remotes=origin"),commit=/^-(\w+)$/m.exec(unpushed)?.[1]??await git("rev-parse","HEAD");return`${await git("config","remote.origin.url")}\
#${tag||commit}`}async function fromLockfile(root){return lockSchema.safeParse(await readJson(join2(dirname(root),".package-lock.json"))).data?.packages[`node_modules/${basename(root)}`]?.resolved}async function fromCache(root,environment,host){
if(basename(dirname(root))!=="node_modules")return;let cache=await outputOf("npm",["config","get","cache","--no-update-notifier","--logs-max=0"],environment);if(!cache)return;let bundle=await readFile2(
join2(root,"dist/cli.js"));return cachedAddress(cache,bundle,address=>actionAt(address,host)!==void 0)}async function fromManifest(root){let manifest=manifestSchema.safeParse(await readJson(join2(root,
"package.json"))).data;return manifest&&`${manifest.repository.replace(/^[\w.-]+\/[\w.-]+$/,"github:$&")}#v${manifest.version}`}async function readJson(path){return parseJson(await readFile2(path,"utf\
8").catch(()=>""))}async function outputOf(program,args,env){let{failed,stdout}=await execa(program,args,{env,extendEnv:!1,reject:!1,timeout:2e4});return failed?"":stdout.trim()}var Cancelled=class extends Error{};function settingsPage({context},kind){return`${context.github.url}/settings/${kind}/actions`}function answered(answer){if(isCancel(answer))throw new Cancelled;return answer}function terminalPrompts(signal){let asking=message=>({message:printable(message),signal});return{confirm:async(message,initialValue)=>answered(
await confirm({...asking(message),initialValue})),text:async(message,initialValue="")=>answered(await text({...asking(message),initialValue}))?.trim()??"",password:async message=>answered(await password(
asking(message)))?.trim()??"",async select(message,choices){let options=choices.map(([,label],value)=>({value,label})),chosen=choices[answered(await select({...asking(message),options}))];if(!chosen)throw new Cancelled;
return chosen[0]}}}var ACTION_FORM="owner/repo@ref, such as acme/ralph@v1";async function init(flags){try{await setUp(flags,process.stdin.isTTY&&process.stdout.isTTY&&!flags.dryRun)}catch(error){if(!(error instanceof Cancelled))
throw error;print("Nothing was written."),process.exitCode=EXIT.interrupted}}async function setUp(flags,canAsk){let{project,made,action,app,files}=await planInit(flags,canAsk);if(flags.dryRun)return print(
files.map(({path,text:text2})=>`==> ${path} <==
${text2}`).join(`
`));for(let file of files)file.fate!=="unchanged"&&file.fate!=="kept"&&await write(project.root,file);print(table(files.map(({fate,path})=>[fate,path])));let changes=files.flatMap(({update})=>update?.
changes??[]);changes.length>0&&print(`
Updated in the workflow: ${changes.join(", ")}.`);let kept=files.flatMap(({fate,path})=>fate==="kept"?path:[]);print(`
${nextSteps(made,{action,app,kept})}`)}async function planInit({skill,force=[],...flags},canAsk,directory=process.cwd()){if(flags.action!==void 0&&!ACTION_NAME.test(flags.action))throw new UsageError(
`--action takes ${ACTION_FORM}, and is ${JSON.stringify(flags.action)}.`);let project=await readProject(directory,process.env),ownRoot=fileURLToPath(new URL("..",import.meta.url)),action=flags.action??
actionIn(project)??await installedFrom(ownRoot,process.env)??(canAsk?await askForAction():ACTION_PLACEHOLDER),app=flags.app??usesApp(project),made=await scaffold(project,{action,app,skill:skill===!0,templates:fileURLToPath(
new URL("../templates",import.meta.url)),builtInPresets:await readBuiltInPresets(fileURLToPath(new URL("../presets",import.meta.url)))}),forced=forcedPaths(force,made.files,project.root),mayReplace=async path=>forced.
includes(path)||canAsk&&answered(await confirm({message:`${path} exists, and differs. Replace it?`,initialValue:!1})),files=[];for(let{update,...file}of made.files)update&&!forced.includes(file.path)?
files.push({...file,text:update.text,update,fate:update.changes.length>0?"updated":"unchanged"}):files.push({...file,fate:await fateOf(project.root,file,mayReplace)});return{project,made,action,app,files}}
function forcedPaths(force,files,root){let paths=files.map(({path})=>path);return force===!0?paths:force.map(given=>{let path=[relative(root,resolve(given)),given].find(candidate=>paths.includes(candidate));
if(path)return path;throw new UsageError(`--force names ${JSON.stringify(given)}, which is not one of: ${paths.join(", ")}.`)})}async function fateOf(root,{path,text:text2},mayReplace){let found=await lstat(
join3(root,path)).catch(({code})=>{if(code==="ENOENT")return;let cause=code==="ENOTDIR"?"a file is where one of its folders should be":code;throw new UsageError(`${path} cannot be written: ${cause}. N\
othing was written.`)});if(!found)return"created";if(found.isDirectory())throw new UsageError(`${path} is a folder. Move it away. Nothing was written.`);return(await readFile3(join3(root,path),"utf8").
catch(()=>"")).replace(/^\uFEFF/,"").replaceAll(`\r
`,`
`)===text2.replaceAll(`\r
`,`
`)?"unchanged":await mayReplace(path)?"replaced":"kept"}async function write(root,{path,text:text2}){await mkdir(dirname2(join3(root,path)),{recursive:!0}),await writeAtomically(join3(root,path),Buffer.
from(text2))}async function askForAction(){let answer=await text({message:"Where is the Ralph action published?",placeholder:"owner/repo@ref, or Enter to fill it in later",validate:value=>!value?.trim()||
ACTION_NAME.test(value.trim())?void 0:`Type ${ACTION_FORM}.`});return answered(answer)?.trim()||ACTION_PLACEHOLDER}export{Cancelled,settingsPage,terminalPrompts,init,planInit};
