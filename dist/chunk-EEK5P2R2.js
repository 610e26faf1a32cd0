import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{MARK_VARIABLE,eachLine,execa,guard,newMark,signal}from"./chunk-E6MP2B2M.js";import{pLimit}from"./chunk-FUBEINQ5.js";function pickVariables(environment,names){return Object.fromEntries(names.flatMap(name=>environment[name]?[[name,environment[name]]]:[]))}import{spawn}from"node:child_process";import{Socket}from"node:net";var TIMEOUT_MS=10*6e4,Coprocess=class{#command;#guarded;#inTurn=pLimit(1);#child;#asking;constructor(command,{guarded}){this.#command=command,this.#guarded=guarded}ask(request,listen){return this.#inTurn(
async()=>{this.#child??=this.#start();let child=this.#child,late,timer=setTimeout(()=>{late=`It did not answer within ${TIMEOUT_MS/6e4} minutes.`,child.pid!==void 0&&signal(-child.pid,"SIGKILL");for(let pipe of[
child.stdout,child.stderr])pipe?.destroy()},TIMEOUT_MS);child.ref();let problem=await new Promise(settle=>{this.#asking={listen,settle},child.stdin?.write(request)});return clearTimeout(timer),child.unref(),
this.#asking=void 0,late??problem})}close(){return this.#inTurn(()=>this.#forget(void 0))}#forget(problem){this.#child?.stdin?.end(),this.#child=void 0,this.#asking?.settle(problem)}#start(){let{file,
args,cwd,env}=this.#command,mark=this.#guarded?newMark():void 0,child=spawn(file,args,{cwd,env:{...env,[MARK_VARIABLE]:mark},detached:!0}),ended=why=>{this.#child===child&&this.#forget(why)};if(child.
on("error",error=>ended(error.message)),child.pid===void 0)return child;mark!==void 0&&child.once("exit",guard(child.pid,mark)),child.on("close",()=>ended("It ended without an answer.")),child.stdin.on(
"error",()=>{});for(let stream of["stdout","stderr"])eachLine(child[stream],line=>{this.#child===child&&this.#asking?.listen(line,stream)&&this.#asking.settle(void 0)});for(let pipe of child.stdio)pipe instanceof
Socket&&pipe.unref();return child}};import{spawn as spawn2}from"node:child_process";var TIMEOUT_MS2=10*6e4,MAX_OUTPUT_BYTES=2**29,GRACE_MS=5e3;function runGit(args,{cwd,env,input}){let child=spawn2("git",args,{cwd,env,detached:!0}),[stdout,
stderr]=[[],[]],problem,timer=setTimeout(()=>end(`It did not end within ${TIMEOUT_MS2/6e4} minutes.`),TIMEOUT_MS2),end=why=>{if(problem===void 0){problem=why,child.kill();for(let stream of[child.stdout,
child.stderr])stream?.destroy();clearTimeout(timer),timer=setTimeout(()=>child.kill("SIGKILL"),GRACE_MS)}},room=MAX_OUTPUT_BYTES,into=chunks=>chunk=>{room-=chunk.length,room<0?end(`It printed more tha\
n ${MAX_OUTPUT_BYTES>>20} MB.`):chunks.push(chunk)};return child.stdout?.on("data",into(stdout)),child.stderr?.on("data",into(stderr)),child.stdin?.on("error",()=>{}).end(input),child.on("error",error=>end(
error.message)),new Promise(resolve=>{child.once("close",code=>{clearTimeout(timer),resolve({code:problem===void 0?code??void 0:void 0,stdout:Buffer.concat(stdout),stderr:Buffer.concat(stderr).toString().
trim()||(problem??"")})})})}var SETTINGS=["core.hooksPath=/dev/null","core.fsmonitor=false","gc.auto=0","maintenance.auto=false","credential.helper=","core.askPass=","core.splitIndex=false","core.sparseCheckout=false","color.gre\
p=false","submodule.recurse=false","i18n.commitEncoding=UTF-8"],NETWORK_VARIABLES=["HTTP_PROXY","HTTPS_PROXY","NO_PROXY","http_proxy","https_proxy","no_proxy","SSL_CERT_FILE","SSL_CERT_DIR","GIT_SSL_C\
AINFO","NODE_EXTRA_CA_CERTS"],Git=class{directory;#env;#refs;constructor(directory,environment){this.directory=directory,this.#env={...pickVariables(environment,["PATH",...NETWORK_VARIABLES]),GIT_DIR:directory,
GIT_CONFIG_GLOBAL:"/dev/null",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",GIT_NO_REPLACE_OBJECTS:"1",LC_ALL:"C"};let updateRef={file:"git",args:withSettings(["update-ref","--stdin"]),cwd:"/",env:this.#env};
this.#refs=new Coprocess(updateRef,{guarded:!1})}async attempt(args,options={}){return runGit(withSettings(args,options.config),{cwd:options.env?.GIT_WORK_TREE??"/",env:{...this.#env,...options.env},input:options.
input??""})}async bytes(args,options){let result=await this.attempt(args,options);if(result.code!==0)throw new Error(`git ${args[0]} failed: ${result.stderr}`);return result.stdout}async text(args,options){
return(await this.bytes(args,options)).toString().replace(/\n$/,"")}async fields(args,options){return splitAtNul(await this.bytes(args,options)).map(String)}async setRef(ref,commit){let errors=[],problem=await this.#refs.
ask(`start
update ${ref} ${commit}
commit
`,(line,stream)=>(stream==="stderr"&&errors.push(line),line==="commit: ok"));if(problem!==void 0)throw new Error(`git update-ref failed: ${errors.join(`
`)||problem}`)}close(){return this.#refs.close()}async resolve(revision){let{code,stdout}=await this.attempt(["rev-parse","--verify","--quiet","--end-of-options",revision]);return code===0?stdout.toString().
trim():void 0}};function withSettings(args,more=[]){return[...[...SETTINGS,...more].flatMap(setting=>["-c",setting]),...args]}function splitAtNul(bytes){return bytes.toString("latin1").split("\0").slice(
0,-1).map(entry=>Buffer.from(entry,"latin1"))}import{existsSync}from"node:fs";import{cp,readdir,rm}from"node:fs/promises";import{join}from"node:path";var Baseline=class{#paths=new Set;add(paths){for(let path of paths)this.#paths.add(path)}covers(path){return this.#paths.has(path)||foldersOf(path).some(folder=>this.#paths.has(folder))}toPatterns(){let literal=path=>path.
replace(/[\\*?[ ]/g,"\\$&").replace(/[\r\n]/g,"?");return[...this.#paths].map(path=>`/${literal(path)}
`).join("")}};function foldersOf(path){return[...path.matchAll(/\//g)].map(({index})=>path.slice(0,index+1))}function isDependencyFolder(path){return/(^|\/)(\.?venv|\.bundle|\.[nt]ox|node_modules|vendor|[^/]+\.egg-info)\/$/.
test(path)}var CHECKOUT_REF="refs/ralph/checkout";async function inspectCheckout(directory,environment){let env=pickVariables(environment,["PATH","HOME","XDG_CONFIG_HOME"]),git=(cwd,...args)=>execa("git",args,{cwd,
env,extendEnv:!1,reject:!1,timeout:12e4}),found=await git(directory,"rev-parse","--path-format=absolute","--show-toplevel","--git-common-dir","HEAD"),[root,gitDirectory,head]=found.failed?[]:found.stdout.
split(`
`);if(!root||!gitDirectory||!head)return;let list=async(...flags)=>(await git(root,"ls-files","-z","--others","--exclude-per-directory=.gitignore",...flags)).stdout.split("\0").filter(Boolean),files=await list();
return{root,gitDirectory,head,untracked:files.length>1e3?await list("--directory","--no-empty-directory"):files}}async function createStore(directory,checkout,environment){let git=new Git(directory,environment);
if(await git.text(["init","--quiet","--bare","--template="]),!checkout)return git;let[from,to]=[join(checkout.gitDirectory,"objects"),join(directory,"objects")];if((await readdir(join(from,"pack")).catch(
()=>[])).some(name=>name.endsWith(".promisor")))return git;await rm(to,{recursive:!0}),(await execa("cp",["-Rl",from,to],{reject:!1})).failed&&await cp(from,to,{recursive:!0,force:!1});let shallow=join(
checkout.gitDirectory,"shallow");return existsSync(shallow)&&await cp(shallow,join(directory,"shallow")),await git.text(["update-ref",CHECKOUT_REF,checkout.head]),git}export{pickVariables,Baseline,foldersOf,isDependencyFolder,Coprocess,NETWORK_VARIABLES,Git,splitAtNul,inspectCheckout,createStore};
