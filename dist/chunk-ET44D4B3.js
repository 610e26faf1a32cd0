import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{Baseline,Coprocess,NETWORK_VARIABLES,foldersOf,isDependencyFolder,pickVariables,splitAtNul}from"./chunk-EEK5P2R2.js";import{BACKENDS,INIT_NAME,PROXIED_PROVIDERS,backendOfCommand,findProgram,
isChosen,require_picomatch,resolveChecks,supervise}from"./chunk-WBUHJYL2.js";import{execa}from"./chunk-E6MP2B2M.js";import{SetupError}from"./chunk-DKIKAAVE.js";import{isRunning}from"./chunk-FUBEINQ5.js";
import{NOTES_DIRECTORY,fallbacksOf,scratchpadPaths}from"./chunk-3YM4DB3J.js";import{encodingOf}from"./chunk-MNM6BXKH.js";import{Secrets,folderOf,withFoldersInNames}from"./chunk-BN5GHAXT.js";
import{shellQuoted}from"./chunk-HOLDZS4E.js";import{some,trimMiddle}from"./chunk-72XLXTLZ.js";import{withLoopback}from"./chunk-T3O6PORY.js";import{__toESM}from"./chunk-FTUYTYFK.js";import{existsSync}from"node:fs";import{mkdir as mkdir2,readFile,rename,rm,writeFile as writeFile2}from"node:fs/promises";import{join as join2}from"node:path";import{cp,mkdir,readdir,writeFile}from"node:fs/promises";import{join}from"node:path";async function sizesOf(git,objects){if(objects.length===0)return new Map;let input=`${[...new Set(objects)].join(`
`)}
`,listed=await git.text(["cat-file","--batch-check=%(objectname) %(objectsize)"],{input});return new Map([...listed.matchAll(/^(\w+) (\d+)$/gm)].map(([,object="",size])=>[object,Number(size)]))}async function readObjects(git,objects,limits){
let room=limits.total,wanted=[...await sizesOf(git,objects)].filter(([,size])=>size>Math.min(limits.each,room)?!1:(room-=size,!0)),texts=new Map;if(wanted.length===0)return texts;let output=await git.
bytes(["cat-file","--batch"],{input:wanted.map(([object])=>`${object}
`).join("")}),offset=0;for(let[object,size]of wanted){let start=output.indexOf(`
`,offset)+1;texts.set(object,output.toString("utf8",start,start+size)),offset=start+size+1}return texts}var POINTER=/^version https:\/\/git-lfs\.github\.com\/spec\/v1\n/,POINTER_LIMITS={each:1024,total:Number.POSITIVE_INFINITY};async function usesLfs(git,tree){let search=["grep","--quiet","-E","^[^#].*[\
[:space:]]filter=lfs",tree,"--",":(glob)**/.gitattributes"];return(await git.attempt(search,{env:{GIT_LITERAL_PATHSPECS:"0"}})).code===0}async function requireLfs(env){let{failed}=await execa("git",["\
lfs","version"],{env,extendEnv:!1,reject:!1,timeout:3e4});if(failed)throw new SetupError("This repository uses Git LFS, and `git-lfs` is not installed here. Install it.")}function lfsConfig(storage){return`\
[filter "lfs"]
process = git-lfs filter-process
required = true
[lfs]
storage = ${JSON.stringify(storage)}
url = none
skipdownloaderrors = true
`}async function newPointers(git,before,changes){let old=new Set(await git.fields(["ls-tree","-r","-z","--object-only",before])),fresh=changes.filter(({after})=>!old.has(after.object)),objects=fresh.map(
({after})=>after.object),texts=await readObjects(git,objects,POINTER_LIMITS);return fresh.filter(({after})=>POINTER.test(texts.get(after.object)??""))}var COPY_TIMEOUT_MS=10*6e4,MAX_CONFIG_BYTES=64*1024,TEMPLATE_MARK="# A working copy of Ralph\u2019s";async function copyFiles(from,to){let entries=(await readdir(from)).filter(name=>name!==".git").map(
name=>join(from,name));if(entries.length===0)return;let flags=process.platform==="linux"?["-a","--reflink=auto","--no-preserve=ownership"]:["-a"],copied=await execa("cp",[...flags,"--",...entries,to],
{timeout:COPY_TIMEOUT_MS,reject:!1});if(copied.failed)throw new SetupError(`Ralph could not copy the checkout for the agent: ${(copied.stderr||"cp failed").slice(0,1e3)}`)}async function writeTemplate(template,options){
let{git,branch,author,objects,excludesFile,lfsStorage}=options;await Promise.all(["objects/info","refs"].map(path=>mkdir(join(template,path),{recursive:!0})));let format=await git.text(["rev-parse","-\
-show-object-format"]),quoted=value=>JSON.stringify(value),config=[TEMPLATE_MARK,format==="sha1"?`[core]
repositoryformatversion = 0`:`[extensions]
objectformat = ${format}
[core]
repositoryformatversion = 1`,`bare = false
autocrlf = false
attributesFile = /dev/null
excludesFile = ${quoted(excludesFile)}`,`[gc]
auto = 0
[commit]
gpgsign = false`,`[user]
name = ${quoted(author.name)}
email = ${quoted(author.email)}`,lfsStorage===void 0?"":lfsConfig(lfsStorage)],files={HEAD:`ref: refs/heads/${branch}
`,config:config.join(`
`),"objects/info/alternates":`${objects}
`};return await Promise.all(Object.entries(files).map(([path,text])=>writeFile(join(template,path),text))),files}async function installTool(bin,agentTool){await cp(agentTool,join(bin,"ralph.mjs"));let script=`\
#!/bin/sh
exec ${shellQuoted(process.execPath)} ${shellQuoted(join(bin,"ralph.mjs"))} "$@"
`;await writeFile(join(bin,"ralph"),script,{mode:493})}async function moveAside(root){let folder=asideOf(root);try{await mkdir2(folder)}catch{return}try{return await writeFile2(join2(folder,"pid"),String(process.pid)),await rename(root,join2(folder,"check\
out")),{original:join2(folder,"checkout"),restore:()=>putBack(root)}}catch{await rm(folder,{recursive:!0,force:!0});return}}async function recoverCheckout(root){let pid=await readFile(join2(asideOf(root),
"pid"),"utf8").catch(()=>{});if(pid===void 0||isRunning(Number(pid)))return;let config=await readFile(join2(root,".git","config"),"utf8").catch(()=>""),isNew=config.includes("[remote ")&&!config.includes(
TEMPLATE_MARK);existsSync(join2(asideOf(root),"checkout"))&&!isNew?await putBack(root):await rm(asideOf(root),{recursive:!0,force:!0})}async function putBack(root){await rename(root,join2(asideOf(root),
"copy")).catch(()=>{}),await rename(join2(asideOf(root),"checkout"),root),await rm(asideOf(root),{recursive:!0,force:!0,maxRetries:2}).catch(()=>{})}function asideOf(root){return`${root}.ralph-aside`}import{randomUUID}from"node:crypto";import{rm as rm2}from"node:fs/promises";import{join as join3}from"node:path";var knownTrees=new Map;async function treeOf(git,commit){let tree=knownTrees.get(commit)??await git.text(["rev-parse",`${commit}^{tree}`]);return knownTrees.set(commit,tree),tree}async function commitTree(git,commit){
let{name,email,signer}=commit.author,env={GIT_AUTHOR_NAME:name,GIT_AUTHOR_EMAIL:email,GIT_COMMITTER_NAME:name,GIT_COMMITTER_EMAIL:signer?.email??email},parents=commit.parents.flatMap(parent=>["-p",parent]),
input=`${commit.message.replaceAll("\0","").trim()}
`,write=flag=>git.text(["commit-tree",flag,...parents,commit.tree],{input,env,config:["gpg.format=ssh"]}),made=await(signer?signer.withKeyFile(path=>write(`--gpg-sign=${path}`)):write("--no-gpg-sign"));
return knownTrees.set(made,commit.tree),made}async function changesBetween(git,from,to){let fields=splitAtNul(await git.bytes(["diff-tree","-r","-z","--no-renames","--ignore-submodules=none",from,to])),
changes=[];for(let i=0;i<fields.length;i+=2){let[mode="",newMode="",object="",newObject=""]=String(fields[i]).slice(1).split(" "),pathBytes=fields[i+1]??Buffer.alloc(0);changes.push({path:String(pathBytes),
pathBytes,before:{mode,object},after:{mode:newMode,object:newObject}})}return changes}async function withoutChanges(git,tree,changes){let env={GIT_INDEX_FILE:join3(git.directory,`ralph-index-${randomUUID()}`)};
try{await git.text(["read-tree",tree],{env});let input=Buffer.concat(changes.flatMap(({before,path,pathBytes=Buffer.from(path)})=>[Buffer.from(`${before.mode} ${before.object}	`),pathBytes,Buffer.of(0)]));
return await git.text(["update-index","--replace","-z","--index-info"],{env,input}),await git.text(["write-tree"],{env})}finally{await rm2(env.GIT_INDEX_FILE,{force:!0})}}async function listTree(git,tree){
return splitAtNul(await git.bytes(["ls-tree","-z",tree])).map(entry=>{let[,mode="",object="",name=""]=/^0?(\d+) \w+ (\w+)\t(.*)$/s.exec(entry.toString("latin1"))??[];return{mode,name,object}})}async function submodulesOf(git,tree){
return(await git.fields(["ls-tree","-r","-d","-z",tree])).filter(entry=>entry.startsWith("160000 ")).map(entry=>entry.slice(entry.indexOf("	")+1))}async function mergeTrees(git,ours,theirs){let result=await git.
attempt(["merge-tree","--write-tree","--name-only","--no-messages","-z",ours,theirs]),[tree,...conflicts]=result.stdout.toString().split("\0").filter(Boolean);if(tree===void 0)throw new Error(`git mer\
ge-tree failed (it needs git 2.38 or later): ${result.stderr}`);return{tree,conflicts}}async function unresolvedIn(git,tree,paths){if(paths.length===0)return[];let{stdout}=await git.attempt(["grep","-\
l","-z","-E","^(<{7}|>{7}) ",tree,"--",...paths]);return stdout.toString().split("\0").filter(Boolean).map(name=>name.slice(tree.length+1))}import{isUtf8}from"node:buffer";import{lstatSync,mkdirSync,readdirSync,readFileSync,rmSync,unlinkSync,writeFileSync}from"node:fs";import{join as join4}from"node:path";function unlessFailing(read){try{
return read()}catch{return}}function statsOf(path){return unlessFailing(()=>lstatSync(path,{throwIfNoEntry:!1}))}function sizeOf(root,path){if(!isRealFolder(root,path.split("/").slice(0,-1)))return;let stats=statsOf(
join4(root,path));return stats?.isFile()?stats.size:void 0}function isRealFolder(root,segments){for(let depth=0;depth<=segments.length;depth++)if(!statsOf(join4(root,...segments.slice(0,depth)))?.isDirectory())
return!1;return!0}async function hasUntrusted(root,path){let reached=root;for(let segment of path.split("/")){reached=join4(reached,segment);let stats=statsOf(reached);if(!stats||stats.isSymbolicLink())
return stats!==void 0}return!0}async function readUntrusted(root,path,limit){let size=sizeOf(root,path);if(size!==void 0)return size>limit?"too large":unlessFailing(()=>readFileSync(join4(root,path)))}
async function listUntrusted(root,folder){return isRealFolder(root,folder.split("/"))?(unlessFailing(()=>readdirSync(join4(root,folder)))??[]).sort().map(name=>`${folder}/${name}`):[]}async function writeUntrusted(root,path,text){
if(await holds(root,path,text))return;let segments=path.split("/");for(let depth=0;depth<segments.length;depth++){let folder=join4(root,...segments.slice(0,depth));statsOf(folder)?.isDirectory()||(remove(
folder),mkdirSync(folder))}remove(join4(root,path)),writeFileSync(join4(root,path),text,{flag:"wx"})}async function mirrorUntrusted(root,folder,files){let missing=new Map(Object.entries(files).map(([path,
content])=>[`${folder}/${path}`,content])),sift=async path=>{let stats=statsOf(join4(root,path)),content=missing.get(path);if(stats?.isDirectory()&&allows(stats,448)&&[...missing.keys()].some(file=>file.
startsWith(`${path}/`))){let names=readdirSync(join4(root,path),"buffer");if(!names.every(name=>isUtf8(name)))return remove(join4(root,path));for(let name of names)await sift(`${path}/${name}`)}else content!==
void 0&&await holds(root,path,content)?missing.delete(path):remove(join4(root,path))};isRealFolder(root,folder.split("/").slice(0,-1))&&await sift(folder);for(let[path,content]of missing)await writeUntrusted(
root,path,content)}function allows(stats,bits){return((stats?.mode??0)&bits)===bits}async function holds(root,path,content){let bytes=typeof content=="string"?Buffer.from(content):content,found=await readUntrusted(
root,path,bytes.length);return found instanceof Buffer&&found.equals(bytes)&&allows(statsOf(join4(root,path)),384)}async function removeUntrusted(root,path){isRealFolder(root,path.split("/").slice(0,-1))&&
remove(join4(root,path))}function remove(path){let stats=statsOf(path);stats?.isDirectory()?rmSync(path,{recursive:!0,force:!0}):stats&&unlinkSync(path)}import{realpath,stat}from"node:fs/promises";import{resolve}from"node:path";var SYSTEM_PATHS=["/usr","/bin","/sbin","/lib","/lib32","/lib64","/libx32","/etc","/etc/resolv.conf","/opt","/sys","/nix/stor\
e","/home/linuxbrew/.linuxbrew","/var/lib/dpkg","/var/lib/gems","/var/cache/fontconfig"];function isWithin(path,folder){return`${path}/`.startsWith(folder==="/"?folder:`${folder}/`)}async function mountArguments({
shown,hidden,own}){let isFree=path=>!own.some(({at})=>isWithin(path,at)),[toShow,toHide]=await Promise.all([locate(shown),locate(hidden)]),wishes=[...toHide.map(found=>({...found,show:!1})),...toShow.
filter(({real})=>!toHide.some(other=>other.real===real)).map(f=>({...f,show:!0}))].filter(({real})=>isFree(real)),made=[],isShown=path=>made.findLast(({real})=>isWithin(path,real))?.show??!1;for(let wish of wishes.
toSorted((a,b)=>a.real.length-b.real.length))wish.show!==isShown(wish.real)&&made.push(wish);let mounts=made.map(({real,show,isFolder})=>!show&&isFolder?emptyFolder(real):{at:real,args:["--ro-bind",show?
real:"/dev/null",real]}),links=[];for(let{path,real}of toShow.toSorted((a,b)=>a.path.length-b.path.length))path===real||!isFree(path)||isShown(path)||links.some(link=>isWithin(path,link))||(links.push(
path),mounts.push({at:path,args:["--symlink",real,path]}));for(let{from,at,writable}of own)mounts.push({at,args:[writable?"--bind":"--ro-bind",from,at]});let leads=new Set(mounts.flatMap(({at})=>/^\/tmp\/[^/]+(?=\/)/.
exec(at)??[]));for(let lead of leads)mounts.some(({at})=>at===lead)||mounts.push(emptyFolder(lead));return["--proc","/proc","--dev","/dev","--tmpfs","/tmp",...mounts.some(({at})=>isWithin(at,"/var/tmp"))?
[]:["--symlink","/tmp","/var/tmp"],...mounts.toSorted((a,b)=>a.at.length-b.at.length).flatMap(({args})=>args),...[...mounts.filter(({sealed})=>sealed),{at:"/"}].flatMap(({at})=>["--remount-ro",at])]}function emptyFolder(at){
return{at,args:["--tmpfs",at],sealed:!0}}async function locate(paths){return(await Promise.all([...new Set(paths.map(path=>resolve(path)))].map(async path=>{let stats=await stat(path).catch(()=>{});return!stats?.
isDirectory()&&!stats?.isFile()?[]:[{path,real:await realpath(path),isFolder:stats.isDirectory()}]}))).flat()}var PROBE_SECONDS=30,ISOLATION=["--unshare-user-try","--unshare-pid","--unshare-ipc","--unshare-uts","--unshare-cgroup-try","--cap-drop","ALL","--new-session","--die-with-parent","--as-pid-1","--info-\
fd","3"],INIT='(exec "$@"); exit $?',PROBE=`[ "$PPID" = 1 ] || { echo 'it gave no process namespace.' >&2; exit 1; }
while read -r name value; do
  case $name$value in NoNewPrivs:1 | CapEff:0000000000000000) echo confined ;; esac
done </proc/self/status`;function confined(program,mounts,inner){let start=["--chdir",inner.cwd,"--","/bin/sh","-c",INIT,INIT_NAME,inner.file,...inner.args];return{file:program,args:[...ISOLATION,...mounts,
...start],cwd:"/",env:inner.env,confined:!0}}function findBubblewrap(environment){return findProgram("bwrap",environment.PATH)}async function probe(program,mounts){let signs=0,exit=await supervise(confined(
program,mounts,{file:"/bin/sh",args:["-c",PROBE],cwd:"/",env:{}}),{timeoutSeconds:PROBE_SECONDS,onLine(line){line==="confined"&&signs++}});if(exit.code===0&&signs===2)return;let said=exit.stderrTail.slice(
-500).replace(/\.?$/,"."),advice=/namespace|uid map/.test(said)?" It needs unprivileged user namespaces.":"";return`bubblewrap does not work here: ${exit.stderrTail?said:"it did not confine a test pro\
gram."}${advice}`}async function sandboxProblem(environment){if(process.platform!=="linux")return"The sandbox needs Linux.";let program=await findBubblewrap(environment);return program===void 0?"bubbl\
ewrap is not installed. Install the package `bubblewrap`.":probe(program,await mountArguments({shown:SYSTEM_PATHS,hidden:[],own:[]}))}import{readFile as readFile2,rename as rename2,rm as rm3,writeFile as writeFile3}from"node:fs/promises";import{join as join5}from"node:path";var NO_LIMITS={each:Number.POSITIVE_INFINITY,total:Number.POSITIVE_INFINITY};async function cutsOf(git){return(await readFile2(join5(git.directory,"shallow"),"utf8").catch(()=>"")).split(`
`).filter(Boolean)}async function mendCuts(git){let cuts=await cutsOf(git),commits=await readObjects(git,cuts,NO_LIMITS),parentsOf=commit=>commits.get(commit)?.split(`

`,1)[0]?.match(/(?<=^parent )\w+$/gm)??[],present=await sizesOf(git,cuts.flatMap(parentsOf)),real=cuts.filter(commit=>parentsOf(commit).some(parent=>!present.has(parent)));if(real.length===cuts.length)
return;let file=join5(git.directory,"shallow");if(real.length===0)return rm3(file);await writeFile3(`${file}.new`,real.map(commit=>`${commit}
`).join("")),await rename2(`${file}.new`,file)}async function hasWholeHistory(git){return(await cutsOf(git)).length===0&&await git.text(["for-each-ref","--count=1"])!==""}import{createHash}from"node:crypto";import{stripVTControlCharacters}from"node:util";var NOISE=[/^(ok\b|[✓✔√]|PASS(ED)?\b|--- PASS|=== (RUN|PAUSE|CONT)|# Subtest)|(\.\.\. ok|\bPASSED|\bPassed)\b[^a-z]*(ms|s|sec)?\)?$/,/^(\[\w+\] |go: |npm )?(download|fetch|compil|check|resolv|updat|install|build|link|lock|restor|collect)(ing|ed)\b(?!.*\b(error|fail))/i,
/^(progress:|packages: |npm (warn|notice)\b|(added|audited) \d+ packages|\[ *\d+%\]|-- [A-Z])/i,/\bcache (hit|miss)\b|\b(UP-TO-DATE|FROM-CACHE)$/,/^at \S.*[:(]|\|\s*[\d.]+\s*\|\s*[\d.]+\s*\||^(\S+ )?[.FEsxSIR]+ *(\[ *\d+%\]|\d+ \/ \d+ \( *\d+%\))$|^[.FEsxSIR*]+$/],
VARYING=[/(?:\/(?:private\/)?var\/folders|[\w./-]*\/_?te?mp)\/[^\s'":)]*/gi,/\d{4}[-/]\d\d[-/]\d\d(?:[T_ ][\d:_.,]+Z?)?|\b\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\b/g,/\(?\b(?:\d+(?:[.,]\d+)? ?(?:[nuµm]?s|m|h|secs?|(?:milli)?seconds?|mins?|minutes?)(?![a-z]) ?)+\)?/gi,
/\b(?:duration\w*|time|elapsed|took|memory|pid|process|worker|thread|goroutine|port|seed|line)\W{0,3}\d[\d.]*/gi,/\b0x[\da-f]+|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b|\b\d{9,}\b/gi,
/(?<=[\w\]]):\d+(?::\d+)?|\(\d+,\d+\)|\[\d+\]|==\d+==|(?<=' )\(\d+\)|^>? ?\d+ ?\|/g,/(?<=^not ok )\d+|^\d+\)|^1\.\.\d+$|\[\d+\/\d+\]|(?<=fail\w* .*)\(\d+\)$/g,/\b\d+ (?:passed|passing|pass|total|tests?|items?|files?|examples?|assertions?)\b(?! (?:fail|with|ha))/gi,
/\b(?:pass|passed|total|tests|tests run|suites|assertions|out of):? +\d+/gi];function stableLine(line){let text=line.trim();if(NOISE.some(pattern=>pattern.test(text)))return;let stable=VARYING.reduce(
(rest,pattern)=>rest.replace(pattern," "),text).replace(/([=_─⎯-])\1+/g,"$1").replace(/\s+/g," ").trim();return/[\p{L}\p{N}]/u.test(stable)?stable:void 0}var LINE_LIMIT=400,TAIL_LINES=30,FINDING_LINES=50,LINES_AFTER_FINDING=12,LINES_COMPARED=2e4,EXCERPT_LIMIT=5e3,FINDING=/\b(error|errors|fail|failed|failure|not ok|panic|panicked|traceback|exception|assert\w*)\b|Error\b|[✖✗×●]/i,
PASSING=/^\s*(ok\b|[✓✔]|PASS\b|# Subtest)|\.\.\. ok$/,Excerpt=class{#findings=[];#tail=[];#lines=0;#following=0;add(line){let text=stripVTControlCharacters(line.slice(0,LINE_LIMIT));if(text.trim()===
"")return;let entry={index:this.#lines++,text};if(FINDING.test(text)&&!PASSING.test(text)){let above=this.#following>0?void 0:this.#tail.at(-1);above&&!PASSING.test(above.text)&&this.#findings.length<
FINDING_LINES&&this.#findings.push(above),this.#following=LINES_AFTER_FINDING+1}this.#following-- >0&&this.#findings.length<FINDING_LINES&&this.#findings.push(entry),this.#tail.push(entry)>TAIL_LINES&&
this.#tail.shift()}toString(){let kept=[...new Set([...this.#findings,...this.#tail])].sort((a,b)=>a.index-b.index),lines=kept.flatMap(({index,text},i)=>index===(kept[i-1]?.index??-1)+1?text:["\u2026",
text]);return trimMiddle(lines.join(`
`),EXCERPT_LIMIT)}},LineDigests=class{#lines=[];#count=0;add(line){this.#lines[this.#count++%LINES_COMPARED]=line.slice(0,LINE_LIMIT)}list(){let seen=new Map;return this.#lines.flatMap(line=>{let stable=stableLine(
stripVTControlCharacters(line));if(stable===void 0)return[];let repeat=(seen.get(stable)??0)+1;return seen.set(stable,repeat),createHash("sha256").update(`${repeat} ${stable}`).digest("base64url").slice(
0,8)})}};var ORDINARY_VARIABLES=["PATH","HOME","USER","LOGNAME","SHELL","LANG","LC_ALL","TZ","CI","XDG_CACHE_HOME","XDG_CONFIG_HOME","XDG_DATA_HOME","LD_LIBRARY_PATH","PKG_CONFIG_PATH","PNPM_HOME","COREPACK_HO\
ME","NVM_DIR","PLAYWRIGHT_BROWSERS_PATH","CHROME_BIN","CARGO_HOME","RUSTUP_HOME","RUSTUP_TOOLCHAIN","GOROOT","GOPATH","GOTOOLCHAIN","VIRTUAL_ENV","PYENV_ROOT","CONDA_PREFIX","JAVA_HOME","DOTNET_ROOT",
"GEM_HOME","GEM_PATH",...NETWORK_VARIABLES],SET_UP_VARIABLES=[/^(JAVA_HOME_\d+_\w+|GRADLE_HOME|ANDROID_(HOME|SDK_ROOT|NDK_HOME))$/,/^(UV_PYTHON|pythonLocation|Python[23]?_ROOT_DIR)$/,/^DOTNET_(NOLOGO|CLI_TELEMETRY_OPTOUT|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE)$/,
/^COMPOSER_(NO_INTERACTION|NO_AUDIT|PROCESS_TIMEOUT)$/,/^(CARGO_INCREMENTAL|RUSTFLAGS)$/],JOB_NAMES=/^(INPUT_|ACTIONS_|(GH|GITHUB)_(ENTERPRISE_)?TOKEN$|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/,JOB_SECRETS=[
"GITHUB_TOKEN","GH_TOKEN","GITHUB_ENTERPRISE_TOKEN","GH_ENTERPRISE_TOKEN","INPUT_GITHUB-TOKEN","INPUT_PRIVATE-KEY","INPUT_SSH-SIGNING-KEY","ACTIONS_ID_TOKEN_REQUEST_TOKEN","ACTIONS_RUNTIME_TOKEN"],INSTALLATION_TOKEN=/(?<![a-zA-Z0-9])ghs_[\w-]{20,}(?:\.[\w-]{10,}){0,2}|eC1hY2Nlc3MtdG9rZW46Z2hzX[\w+/]{20,}=*/g;
function ordinaryVariables(environment,listed){let exported=Object.keys(environment).filter(name=>SET_UP_VARIABLES.some(pattern=>pattern.test(name)));return pickVariables(environment,[...ORDINARY_VARIABLES,
...exported,...listed])}function jobSecrets(environment){return Object.values(pickVariables(environment,JOB_SECRETS)).map(secret=>secret.trim())}function withoutJobAccess(environment){return Object.fromEntries(
Object.entries(environment).filter(([name])=>!whyWithheld(environment,name)))}function withheldNotice(environment,names){let reasons=[...new Set(names)].flatMap(name=>{let why=environment[name]&&whyWithheld(
environment,name);return why?`${name} (${why})`:[]});if(reasons.length!==0)return`The sandbox is not given ${reasons.join(", ")}, which would let it act as this job or on GitHub.`}function whyWithheld(environment,name){
if(JOB_NAMES.test(name))return"the job\u2019s own";let value=environment[name]??"",source=JOB_SECRETS.find(other=>{let secret=environment[other]?.trim()??"";return secret.length>=8&&value.includes(secret)});
return source?`it holds ${source.replace(/^INPUT_(.*)/,(_,input)=>`the input ${input.toLowerCase()}`)}`:value.match(INSTALLATION_TOKEN)?"it holds an installation token, such as the job\u2019s":void 0}import{mkdir as mkdir4,realpath as realpath4,writeFile as writeFile5}from"node:fs/promises";import{join as join9}from"node:path";import{existsSync as existsSync2}from"node:fs";import{mkdir as mkdir3,readdir as readdir2,readFile as readFile3,symlink,writeFile as writeFile4}from"node:fs/promises";import{delimiter,dirname,isAbsolute,
join as join6}from"node:path";var LINKED=[[".rustup","RUSTUP_HOME"],[".cache/ms-playwright","PLAYWRIGHT_BROWSERS_PATH"],[".nvm","NVM_DIR"],[".pyenv","PYENV_ROOT"],...[".cache/puppeteer",".cache/Cypress",".volta",".asdf",".rbenv","\
.tool-versions"].map(p=>[p]),[".m2/toolchains.xml"],...[".sdkman/candidates",".ghcup",".local/share/mise",".local/share/uv/python"].map(p=>[p])],REDIRECTING=["XDG_CACHE_HOME","XDG_CONFIG_HOME","XDG_DA\
TA_HOME","CARGO_HOME","GOPATH","PNPM_HOME","COREPACK_HOME","GEM_HOME"],PNPM_HOME=".local/share/pnpm",INSTALLED_PROGRAMS=[".local/bin",PNPM_HOME,`${PNPM_HOME}/bin`,".yarn/bin",".bun/bin",".deno/bin","g\
o/bin",".cargo/bin",".gem/bin",".config/composer/vendor/bin",".composer/vendor/bin",".dotnet/tools"],COREPACK_VERSIONS="lastKnownGood.json",COREPACK_HOME=".cache/node/corepack";async function furnish(home,environment,project){
let{HOME}=environment;await mkdir3(home,{recursive:!0});let shown=[];for(let[path,variable]of LINKED){let real=variable&&environment[variable]||HOME&&join6(HOME,path);!real||!isAbsolute(real)||!existsSync2(
real)||(await mkdir3(dirname(join6(home,path)),{recursive:!0}),await symlink(real,join6(home,path)),isWithin(real,project)||shown.push(real))}await copyCorepackVersions(home,environment);for(let python of HOME?
await readdir2(join6(HOME,".local/lib")).catch(()=>[]):[]){let path=`.local/lib/${python}/site-packages`,real=join6(HOME??"",path);existsSync2(real)&&(await mkdir3(join6(home,path),{recursive:!0}),await writeFile4(
join6(home,path,"outside.pth"),`import site; site.addsitedir(${JSON.stringify(real)})
`),shown.push(real))}return shown}async function copyCorepackVersions(home,environment){let real=environment.COREPACK_HOME??join6(environment.HOME??"/",COREPACK_HOME),versions=await readFile3(join6(real,
COREPACK_VERSIONS)).catch(()=>{});versions!==void 0&&(await mkdir3(join6(home,COREPACK_HOME),{recursive:!0}),await writeFile4(join6(home,COREPACK_HOME,COREPACK_VERSIONS),versions))}function withInstalledPrograms(variables,home){
let folders=INSTALLED_PROGRAMS.map(folder=>join6(home,folder)),PATH=[variables.PATH??"/usr/bin:/bin",...folders].join(delimiter);return{PNPM_HOME:join6(home,PNPM_HOME),GEM_HOME:join6(home,".gem"),...variables,
PATH}}function variablesToInstall(command){return/\bnpm\b.* (-g|--global|--location=global|link)(\s|$)/.test(command)?{npm_config_prefix:"~/.local"}:{}}function atHome(variables,home,root){let kept=Object.
entries(pickVariables(variables,Object.keys(variables))).filter(([name,value])=>!REDIRECTING.includes(name)||value.startsWith(`${root}/`)),{GEM_HOME,GEM_PATH}=variables,gems=GEM_HOME&&{GEM_HOME:join6(
home,".gem"),GEM_PATH:[GEM_HOME,GEM_PATH??""].join(delimiter)};return{...gems,...Object.fromEntries(kept),...gems&&{GEM_PATH:gems.GEM_PATH},HOME:home}}async function usersWith(home){let[uid,gid]=[process.
getuid?.(),process.getgid?.()].map(String),users=(await readFile3("/etc/passwd","utf8").catch(()=>"")).split(`
`).filter(Boolean),own=users.find(line=>line.split(":")[2]===uid);return`${[(own??`ralph:x:${uid}:${gid}:::/bin/sh`).split(":").with(5,home).join(":"),...users.filter(line=>line!==own)].join(`
`)}
`}import{existsSync as existsSync4}from"node:fs";import{realpath as realpath3,stat as stat3}from"node:fs/promises";import{tmpdir}from"node:os";import{dirname as dirname3,join as join8,resolve as resolve3}from"node:path";import{existsSync as existsSync3}from"node:fs";import{readdir as readdir3,readlink,realpath as realpath2,stat as stat2}from"node:fs/promises";import{basename,delimiter as delimiter2,dirname as dirname2,
isAbsolute as isAbsolute2,join as join7,resolve as resolve2}from"node:path";var IN_HOME=[".nvm",".volta",".fnm",".asdf",".pyenv",".rbenv",".rvm",".sdkman/candidates",".ghcup",".swiftly",".bun/install/global",".dotnet/tools",".rubies",".local/pipx/venvs",".claude/local",...["u\
v/python","uv/tools","pipx/venvs","pypoetry/venv","mise","fnm","gem/ruby"].map(p=>`.local/share/${p}`)],NAMED_BY=["RUNNER_TOOL_CACHE","AGENT_TOOLSDIRECTORY","NVM_DIR","PYENV_ROOT","VIRTUAL_ENV","CONDA\
_PREFIX","GOROOT","JAVA_HOME","DOTNET_ROOT","GEM_HOME","GEM_PATH","UV_PYTHON_INSTALL_DIR","LD_LIBRARY_PATH","PKG_CONFIG_PATH","SSL_CERT_FILE","SSL_CERT_DIR","GIT_SSL_CAINFO","NODE_EXTRA_CA_CERTS","OPE\
NCODE_CONFIG_DIR","GRADLE_HOME","ANDROID_HOME"],BESIDE_BIN=["lib","lib64","libexec","include","share","ssl","pyvenv.cfg"],WHOLE_INSTALLATIONS={go:"pkg/tool",java:"lib/modules"};async function toolchainPaths(environment,project){
let{HOME,PATH,CHROME_BIN}=environment,pathsIn=(list="")=>list.split(delimiter2).filter(isAbsolute2).map(path=>resolve2(path)).filter(path=>!isWithin(path,project)),jdks=Object.keys(environment).filter(
name=>/^JAVA_HOME_\d/.test(name)),folders=pathsIn(PATH),programs=[...(await Promise.all(folders.filter(folder=>!/^\/(usr\/)?s?bin\/?$/.test(folder)).map(linksIn))).flat(),process.execPath,...pathsIn(CHROME_BIN)];
return[...HOME?IN_HOME.map(path=>join7(HOME,path)):[],...[...NAMED_BY,...jdks].flatMap(name=>pathsIn(environment[name])),...folders.flatMap(folder=>[folder,...companionsOf(folder,HOME)]),...pathsIn(CHROME_BIN).
map(dirname2),...await programPaths(programs,HOME),...(await Promise.all(folders.map(wholeInstallations))).flat().filter(root=>!HOME||!isWithin(HOME,root))]}async function wholeInstallations(folder){let roots=Object.
entries(WHOLE_INSTALLATIONS).map(async([program,marker])=>{let file=await realpath2(join7(folder,program)).catch(()=>{});return file&&existsSync3(resolve2(file,"../..",marker))?[resolve2(file,"../..")]:
[]});return(await Promise.all(roots)).flat()}async function programPaths(words,home){return(await Promise.all(words.filter(isAbsolute2).map(async file=>(await stat2(file).catch(()=>{}))?.isFile()?[file,
...[file,await realpath2(file)].flatMap(path=>companionsOf(dirname2(path),home))]:[]))).flat()}function companionsOf(folder,home){let packages=/^.*?\/(node_modules(?=\/|$)|vendor(?=\/bin$))/.exec(folder);
if(packages)return[packages[0]];let prefix=dirname2(folder);if(!["bin","sbin"].includes(basename(folder))||home&&isWithin(resolve2(home),prefix))return[];let names=BESIDE_BIN.filter(name=>name!=="shar\
e"||basename(prefix)!==".local");return[folder,...names.map(name=>join7(prefix,name))]}async function linksIn(folder){let links=(await readdir3(folder,{withFileTypes:!0}).catch(()=>[])).filter(entry=>entry.
isSymbolicLink()),real=links.length>0?await realpath2(folder):folder;return Promise.all(links.map(async({name})=>resolve2(real,await readlink(join7(real,name)))))}var SYSTEM_SECRETS=["/etc/shadow","/etc/shadow-","/etc/gshadow","/etc/gshadow-","/etc/ssh","/etc/ssl/private","/etc/docker","/etc/kubernetes","/etc/apt/auth.conf","/etc/apt/auth.conf.d","/opt/hca","/o\
pt/runner","/opt/containerd"],RUNNER_FILES=["RUNNER_TEMP","GITHUB_ENV","GITHUB_PATH","GITHUB_OUTPUT","GITHUB_STATE","GITHUB_STEP_SUMMARY","GITHUB_EVENT_PATH"],NEVER_SHOWN=["/proc","/dev","/run","/var/\
run"];async function viewOf(wishes,project){let{environment}=wishes,{HOME}=environment,guarded=await realPaths([...wishes.hidden,...Object.values(pickVariables(environment,RUNNER_FILES))]),runner=await realPaths(
runnerFolders(environment)),mixed=[...await realPaths([HOME??"/",tmpdir(),"/tmp","/var/tmp","/var/lib"]),...runner],isTooWide=path=>mixed.some(folder=>isWithin(folder,path))||NEVER_SHOWN.some(folder=>isWithin(
path,folder)||isWithin(folder,path)),read=wishes.read.map(path=>resolve3(path.replace(/^~/,()=>HOME??"/nonexistent")));for(let[index,path]of read.entries()){let[real=path]=await realPaths([path]),stats=await stat3(
real).catch(()=>{}),isRunners=runner.includes(dirname3(real))&&stats?.isFile();if(isTooWide(real)||isRunners||stats?.isSocket()||guarded.some(folder=>isWithin(real,folder)))throw new SetupError(`\`sand\
box.read\` names ${wishes.read[index]}, which the sandbox never shows: it could expose a home, a socket, or the files of the runner or of Ralph. Name a narrower or another path.`)}let programs=await programPaths(
wishes.programs.filter(word=>!isWithin(word,project)),HOME),found=[...new Set([...await toolchainPaths(environment,project),...programs])],safe=await Promise.all(found.map(async path=>(await realPaths(
[path])).some(isTooWide)?[]:[path]));return{shown:[...SYSTEM_PATHS,...safe.flat(),...wishes.folders,...read],hidden:[...SYSTEM_SECRETS,...guarded,...runner,...HOME&&!isSystems(HOME)?[HOME]:[]]}}function runnerFolders({
RUNNER_TEMP,RUNNER_WORKSPACE}){let above=path=>dirname3(path)===path?[]:[path,...above(dirname3(path))];return[...[process.execPath,RUNNER_TEMP??"/"].flatMap(above).filter(folder=>[".runner",".credent\
ials"].some(n=>existsSync4(join8(folder,n)))),...RUNNER_WORKSPACE?[dirname3(RUNNER_WORKSPACE)]:[]].filter(path=>!isSystems(path))}function isSystems(path){return/^\/((usr\/)?s?bin|usr|etc|)\/?$/.test(
path)}async function realPaths(paths){return(await Promise.all(paths.map(path=>realpath3(path).catch(()=>[])))).flat()}var WRITABLE=["home","tmp","exchange","lfs"],Sandbox=class _Sandbox{home;project;#program;#mounts;#snapshots;constructor(program,mounts,{scratch,project}){this.project=project.at,this.#program=program,
this.#mounts=mounts,this.home=join9(scratch,"home"),this.#snapshots=join9(scratch,"snapshots")}static async open(options){let{environment,scratch,project}=options,program=process.platform==="linux"?await findBubblewrap(
environment):void 0;if(program===void 0)throw noSandbox(await sandboxProblem(environment),options.wayOut);let[home,users]=[join9(scratch,"home"),join9(scratch,"passwd")],writable=WRITABLE.map(name=>join9(
scratch,name));await Promise.all([project.from,...writable].map(folder=>mkdir4(folder,{recursive:!0}))),await writeFile5(users,await usersWith(home));let own=[{from:scratch,at:scratch,writable:!1},{from:users,
at:await realpath4("/etc/passwd"),writable:!1},...writable.map(folder=>({from:folder,at:folder,writable:!0})),{...project,writable:!0}],folders=[...options.folders,...await furnish(home,environment,project.
at)],view=await viewOf({...options,folders},project.at),mounts=await mountArguments({...view,own}),problem=await probe(program,mounts);if(problem!==void 0)throw noSandbox(problem,options.wayOut);return new _Sandbox(
program,mounts,options)}confine(command){return confined(this.#program,this.#mounts,command)}confineScript(command){return confined(this.#program,[...this.#mounts,"--bind",this.#snapshots,this.#snapshots],
command)}async close(){await execa("chmod",["-R","u+rwX",this.home],{reject:!1,timeout:6e4})}};function noSandbox(problem,wayOut){return new SetupError(`The agent must run in a sandbox, and none can b\
e had. ${problem} ${wayOut}`)}import{mkdir as mkdir5,realpath as realpath5}from"node:fs/promises";import{isAbsolute as isAbsolute3,join as join11}from"node:path";import{readFile as readFile4}from"node:fs/promises";import{join as join10}from"node:path";var Doorkeeper=class{#environment;#writeAtHome;#moved=new Set;#proxy;constructor(environment,writeAtHome){this.#environment=environment,this.#writeAtHome=writeAtHome;for(let{keys,variable}of PROXIED_PROVIDERS){
let url=environment[variable];if(url&&keys.some(key=>environment[key])&&!(/^https?:\/\//i.test(url)&&URL.canParse(url)))throw new SetupError(`${variable} must be a URL that starts with https:// or htt\
p://.`)}}async admit(cli,given){let variables={...given},proxied={};for(let{name,keys,variable,endpoint}of PROXIED_PROVIDERS){let target=this.#environment[variable]||endpoint,isVertex=name==="google"&&
given.GOOGLE_GENAI_USE_VERTEXAI==="true";for(let keyName of keys){let key=given[keyName]?.trim();if(!key||isVertex&&keyName==="GOOGLE_API_KEY"||(delete variables[keyName],!target))continue;let{KeyProxy}=await import("./key-proxy-DKLYN5AH.js");
this.#proxy??=await KeyProxy.start(this.#environment);let{url,placeholder}=this.#proxy.lend(name,keyName,new URL(target),key),direct=withLoopback(this.#environment);Object.assign(variables,{[keyName]:placeholder,
[variable]:url,NO_PROXY:direct,no_proxy:direct}),proxied[name]=url}}let backend=BACKENDS[cli.backend==="acp"?backendOfCommand(cli.command??""):cli.backend];return backend.home?.variable&&delete variables[backend.
home.variable],await this.#moveIn(backend,variables),{variables,proxied}}dismiss(){this.#proxy?.recall()}async close(){await this.#proxy?.close()}async#moveIn(backend,variables){let{home,keys}=backend;
if(!home||this.#moved.has(backend))return;this.#moved.add(backend);let{HOME}=this.#environment,named=home.variable&&this.#environment[home.variable],hasKey=keys.some(key=>variables[key]);for(let file of[
...home.settings,...hasKey?[]:home.logins]){let path=join10(home.folder,file),source=named?join10(named,file):HOME&&join10(HOME,path),found=source?await readFile4(source,"utf8").catch(()=>{}):void 0,text=home.
adapt?.(file,found,variables)??found;text!==void 0&&await this.#writeAtHome(path,text)}}};var LOCAL={folders:[],hidden:[],wayOut:"To run it without one, as `sandbox: none` does on a runner, pass --no-sandbox."},MODEL_KEYS=Object.values(BACKENDS).flatMap(({keys})=>keys),FILE_VARIABLES=["OPE\
NCODE_CONFIG","AMP_SETTINGS_FILE"];async function enclose({git,settings,environment:whole,signal,observe},site){let{checkout,walls=LOCAL}=site,{env,read}=settings.config.sandbox,clis=[settings.cli,...Object.
values(settings.hatClis)].flatMap(cli=>[cli,...fallbacksOf(cli)]),allowed=withoutJobAccess(whole),wanted=clis.flatMap(cli=>[...cli.env??[],...isChosen(cli)?BACKENDS[cli.backend].keys:MODEL_KEYS]),withheld=withheldNotice(
whole,[...env,...wanted]);withheld&&observe({type:"agent.notice",text:withheld}),await walls.provide?.(signal),await mkdir5(site.scratch,{recursive:!0});let scratch=await realpath5(site.scratch),from=join11(
scratch,"project"),sandbox=await Sandbox.open({...walls,environment:whole,scratch,project:{from,at:checkout?.root??from},programs:[...clis.flatMap(({command="",args=[]})=>[command,...args]),...settings.
hooks.flatMap(({argv})=>argv),...Object.values(pickVariables(allowed,FILE_VARIABLES))],read,hidden:[...walls.hidden,git.directory,...checkout?[checkout.gitDirectory]:[]]}),listed=env.filter(name=>!MODEL_KEYS.
includes(name)),variables=atHome(ordinaryVariables(allowed,listed),sandbox.home,sandbox.project);return{sandbox,scratch,doorkeeper:new Doorkeeper(allowed,(path,text)=>writeUntrusted(sandbox.home,path,
text)),environment:atHome(await withOwnSettings(allowed,sandbox,observe),sandbox.home,sandbox.project),variables:withInstalledPrograms(variables,sandbox.home)}}async function withOwnSettings(environment,sandbox,observe){
let folder=environment.OPENCODE_CONFIG_DIR;if(!folder||!isAbsolute3(folder)||isWithin(folder,sandbox.project))return environment;let own=join11(sandbox.home,".opencode-config"),args=["-c",'mkdir "$2" \
&& cp -R "$1/." "$2" && chmod -R u+w "$2"',"sh",folder,own],command=sandbox.confine({file:"/bin/sh",args,cwd:"/",env:pickVariables(environment,["PATH"])}),{code}=await supervise(command,{timeoutSeconds:120,
onLine:()=>{}});return code!==0&&observe({type:"agent.notice",text:`OPENCODE_CONFIG_DIR names ${folder}, which the sandbox cannot read whole.`}),{...environment,OPENCODE_CONFIG_DIR:own}}import{join as join18}from"node:path";async function projectFiles(git,commit){return{paths:await git.fields(["ls-tree","-r","-z","--name-only",commit]),async read(path){let{stdout}=await git.attempt(["cat-file","blob",`${commit}:${path}`]);
return new TextDecoder(encodingOf(stdout)).decode(stdout)}}}import{createHash as createHash2}from"node:crypto";import{existsSync as existsSync5}from"node:fs";import{join as join12}from"node:path";var import_picomatch=__toESM(require_picomatch(),1),MANIFESTS_AND_LOCKFILES=["{package,package-lock,npm-shrinkwrap}.json","pnpm-{lock,workspace}.yaml","{yarn,bun,deno,Cargo,uv,poetry,pdm,mix,composer}\
.lock","bun.lockb","deno.{json,jsonc}","{Cargo,pyproject}.toml","go.{mod,sum,work}","setup.{py,cfg}","*requirements*.{txt,in}","requirements/*.{txt,in}","{Gemfile,Pipfile}{,.lock}","*.gemspec","compos\
er.json","mix.exs","pom.xml","{build,settings}.gradle{,.kts}","*.{csproj,fsproj,vbproj}","{Directory.Packages.props,packages.lock.json}"],matches=(0,import_picomatch.default)(MANIFESTS_AND_LOCKFILES.map(
pattern=>`**/${pattern}`),{dot:!0});function isDependencyFile(path){return matches(path)}async function runCheck(gate,placed,options){let{name,command,timeoutSeconds}=gate,{input,signal,observe}=options,cwd=folderOf(gate),started=performance.now(),excerpt=new Excerpt,digests=new LineDigests,
onLine=line=>{excerpt.add(line),digests.add(line)};observe({type:"gate.started",name,command,cwd});let exit=await supervise(placed,{input,timeoutSeconds,signal,onLine}),passed=exit.how==="exited"&&exit.
code===0;exit.how==="timeout"?onLine(`[ended at its time limit of ${timeoutSeconds} s]`):exit.how==="aborted"?onLine("[interrupted]"):passed||onLine(`[exit code ${exit.code??"none"}]`);let seconds=Math.
round((performance.now()-started)/100)/10,result={name,status:passed?"passed":"failed",seconds,...await options.inspect?.()},output=passed?"":excerpt.toString();return observe({type:"gate.ended",...result,
output}),{result,failure:passed?void 0:{name,command,cwd,output,lines:digests.list()}}}var SETUP_TIMEOUT_SECONDS=1800,PASSES_KEPT=100,PATHS_REPORTED=10,IN_FOLDER=`root=$(pwd -P)
cd "./$1" 2>/dev/null && case $(pwd -P)/ in "$root"/*) exec /bin/sh -c "$2" ;; esac
printf 'The cwd of this gate, %s, is not a folder in the project.\\n' "$1" >&2
exit 1`,GateRunner=class{gates;setup;#git;#copy;#observe;#installed;constructor(checks,place,observe){this.gates=withFoldersInNames(checks.gates),this.setup=checks.setup,this.#git=place.git,this.#copy=
place.copy,this.#observe=observe;let present=checks.installedAt!==void 0&&existsSync5(join12(place.copy.root,checks.installedAt));this.#installed=present?place.checkedOut:void 0}async install(tree,signal){
let command=this.setup;if(command===void 0||tree===this.#installed)return;let failure=this.#installed&&!await this.#dependenciesDiffer(this.#installed,tree)?void 0:await this.runSetup(command,signal);
return this.#installed=failure?void 0:tree,failure}async runSetup(command,signal){let setup={name:"setup",command,timeoutSeconds:SETUP_TIMEOUT_SECONDS};return(await runCheck(setup,this.#place(setup),{
signal,observe:this.#observe})).failure}async check(tree,remembered,signal,{keepGoing=!1}={}){let lastToRun=this.gates.findLastIndex(gate=>!remembered.includes(this.#keyOf(gate,tree))),passes=new Set(
remembered),results=[],failures=[],rewrites=[];for(let[index,gate]of this.gates.entries()){let{name,command,cwd}=gate;if(index>lastToRun){results.push({name,status:"remembered",seconds:0});continue}let broken=await this.
install(tree,signal);if(broken){results.push({name:broken.name,status:"failed",seconds:0}),failures.push(broken);break}let{result,failure,paths}=await this.#run(gate,signal);if(results.push(result),failure&&
failures.push(failure),paths.length>0&&rewrites.push({name,command,cwd,paths}),failure||paths.length>0?passes.delete(this.#keyOf(gate,tree)):passes.add(this.#keyOf(gate,tree)),failure&&(!keepGoing||signal.
aborted))break}return{results,failure:failures[0],failures,rewrites,passes:[...passes].slice(-PASSES_KEPT)}}#keyOf(gate,tree){let folder=folderOf(gate);return digestOf([tree,gate.command,gate.timeoutSeconds,
this.setup,...folder?[folder]:[]])}async#run(gate,signal){let paths=[],inspect=async()=>(paths=await this.#copy.restoreTracked(),paths.length>0?{rewrote:{paths:paths.slice(0,PATHS_REPORTED),count:paths.
length}}:{});return{...await runCheck(gate,this.#place(gate),{signal,observe:this.#observe,inspect}),paths}}#place(gate){let folder=folderOf(gate),args=folder?[IN_FOLDER,"sh",folder,gate.command]:[gate.
command],installing=this.#copy.isSandboxed?variablesToInstall(gate.command):{};return this.#copy.place("/bin/sh",["-c",...args],{...installing,CI:"true"})}async#dependenciesDiffer(from,to){return(await changesBetween(
this.#git,from,to)).some(({path})=>isDependencyFile(path))}};function outputsKey(tree){return digestOf([tree,"outputs"])}function digestOf(parts){return createHash2("sha256").update(JSON.stringify(parts)).
digest("hex").slice(0,24)}var FOLDERS_NAMED=10,TidyGateRunner=class extends GateRunner{#copy;#observe;#installedFolders;constructor(...args){super(...args),this.#copy=args[1].copy,this.#observe=args[2]}async install(tree,signal){
return this.#installedFolders??=new Set(await this.#copy.ignoredFolders()),this.#copy.absorbing(()=>super.install(tree,signal))}async runSetup(command,signal){let before=new Set(await this.#copy.ignoredFolders()),
failure=await super.runSetup(command,signal);for(let folder of await this.#copy.ignoredFolders())before.has(folder)||this.#installedFolders?.add(folder);return failure}async check(...args){let[,,signal]=args;
await this.#copy.markTime();let run=await super.check(...args);if(!run.failure||signal.aborted)return run;let words=run.failures.flatMap(({output})=>output.match(/[^\s/'"`([]+\//g)??[]),isNamed=folder=>words.
some(word=>`/${folder}`.endsWith(`/${word}`)),isInstalled=folder=>isDependencyFolder(folder)||this.#installedFolders?.has(folder)===!0,suspects=(await this.#copy.ignoredFolders()).filter(folder=>isNamed(
folder)&&!isInstalled(folder)),removed=await this.#copy.removeUnchangedSinceMark(suspects);if(removed.length===0)return run;let text=`An earlier build left ${some(removed,FOLDERS_NAMED,JSON.stringify)}\
, which the failure names. The gates run again without it.`;return this.#observe({type:"agent.notice",text}),super.check(...args)}};import{mkdir as mkdir7}from"node:fs/promises";import{delimiter as delimiter3,join as join15}from"node:path";import{lstat,utimes}from"node:fs/promises";import{join as join13}from"node:path";var MAX_INDEX_BYTES=512*1024*1024,MAX_REF_BYTES=4096;async function readIndex(folder,name){let bytes=await readUntrusted(folder,name,MAX_INDEX_BYTES);if(!(bytes instanceof Buffer))throw new Error("git\
 left no usable index in the working copy.");return{bytes,seconds:Math.floor((await lstat(join13(folder,name))).mtimeMs/1e3)}}var AgentGit=class{#root;#branch;#template;constructor(root,branch,template){
this.#root=root,this.#branch=`refs/heads/${branch}`,this.#template=template}async layOut(head,index,cuts){let shallow=cuts.length>0&&{shallow:`${cuts.join(`
`)}
`},files={...this.#template,[this.#branch]:`${head}
`,index:index.bytes,...shallow};await mirrorUntrusted(this.#root,".git",files),await utimes(join13(this.#root,".git/index"),index.seconds,index.seconds)}async isAt(head){let read=async path=>String(await readUntrusted(
this.#root,`.git/${path}`,MAX_REF_BYTES));return await read("HEAD")===`ref: ${this.#branch}
`&&await read(this.#branch)===`${head}
`}};var ADOPT='git read-tree "$1" && { git update-index -q --refresh >/dev/null || true; }',LIST='git ls-files -z --others --exclude-standard "$@" >"$RALPH_PATHS"',UPDATE=`${LIST} &
changes=$(git add --update --verbose --ignore-errors) || [ $? = 1 ] || { wait; exit 1; }
wait $! || exit
case $changes in *"remove '"*) ${LIST} || exit ;; esac
[ -z "$changes" ] || echo changed`,UPDATE_TRACKED=`changes=$(git add --update --verbose --ignore-errors) || [ $? = 1 ] || exit
[ -z "$changes" ] || echo changed`,UNCONVERT=`for path; do
  [ -f "$path" ] && [ ! -L "$path" ] && old=$(git rev-parse "$0:$path") || continue
  [ -x "$path" ] && mode=100755 || mode=100644
  [ "$(git hash-object --no-filters -- "$path")" = "$old" ] || continue
  git update-index --cacheinfo "$mode,$old,$path" && echo "took back $path" >&2
done`,NEW_OBJECTS=`echo "$tree"
git diff-tree -r -t --no-renames --diff-filter=d "$1" "$tree" | while read -r _ mode _ object _; do
  [ "$mode" = 160000 ] || echo "$object"
done`,SNAPSHOT=`[ ! -s "$RALPH_PATHS" ] ||
  git --literal-pathspecs add --ignore-errors --pathspec-from-file="$RALPH_PATHS" --pathspec-file-nul || [ $? = 1 ] || exit
! grep -qsF .gitattributes "$GIT_DIR/index" ||
  git diff-index --cached --name-only -z --diff-filter=M "$1" | xargs -0 sh -c '${UNCONVERT}' "$1"
tree=$(git write-tree) || exit
[ "$tree" = "$1" ] || { ${NEW_OBJECTS}; } | git pack-objects -q --local --stdout >"$2" || exit
echo "$tree"`,MESSAGES='git --git-dir=.git log --no-show-signature --reverse --format=%B --max-count=20 "$1..HEAD" 2>/dev/null || true',RESET=`if [ "$1" != "$2" ] || [ -n "$(git diff-files --quiet --i\
gnore-submodules=dirty 2>&1 || echo differs)" ]; then
  git read-tree --reset -u "$1" && echo rewritten || exit
fi
set --
${LIST}`,INDEX_OF='git read-tree --reset --index-output="$GIT_DIR/$2" "$1"',REMOVE='xargs -0 rm -rf -- <"$RALPH_PATHS"',REMOVE_OLDER=`xargs -0 sh -c 'for path; do
  [ -n "$(find "./$path" -newer "$0" | head -n 1)" ] || { rm -rf "./$path" && printf "%s\\n" "$path"; }
done; true' "$1" <"$RALPH_PATHS"`,PRUNE='xargs -0 rmdir -- <"$RALPH_PATHS" 2>/dev/null || true';import{mkdir as mkdir6}from"node:fs/promises";import{join as join14}from"node:path";var REMEMBERED=8,LentObjects=class{directory;#git;#lent=[];#cuts="";constructor(git,directory){this.#git=git,this.directory=directory}async add(objects){let cuts=(await cutsOf(this.#git)).join();cuts!==
this.#cuts&&(this.#lent=[]),this.#cuts=cuts;let wanted=[...new Set(objects)].filter(object=>!this.#lent.includes(object));if(wanted.length===0)return;let packs=join14(this.directory,"pack");await mkdir6(
packs,{recursive:!0});let known=[...this.#lent.slice(0,2),...this.#lent.slice(2).slice(-REMEMBERED)],input=[...wanted,...known.map(object=>`^${object}`)].map(line=>`${line}
`).join(""),env={GIT_OBJECT_DIRECTORY:this.directory,GIT_ALTERNATE_OBJECT_DIRECTORIES:JSON.stringify(join14(this.#git.directory,"objects"))},flags=["-q","--revs","--non-empty","--window=0","--delta-ba\
se-offset","--missing=allow-any"];await this.#git.text(["pack-objects",...flags,join14(packs,"pack")],{input,env}),this.#lent.push(...wanted)}};import{randomUUID as randomUUID2}from"node:crypto";var MAX_LINES=500,MAX_LINE_CHARACTERS=1e3,ERRORS_KEPT=16384,ScriptShell=class{#place;#sandbox;#shell;constructor(place,sandbox){this.#place=place,this.#sandbox=sandbox,this.#shell=new Coprocess({file:"\
/bin/sh",args:[],cwd:"/",env:place.env},{guarded:!0})}async run(script,args){let end=randomUUID2(),request=`( ${this.#start(script,args)} ) </dev/null 3>/dev/null; echo ${end} $?; echo ${end} >&2
`,lines=[],[errors,status,ends]=["","",0],problem=await this.#shell.ask(request,(line,stream)=>{let[text="",rest]=line.split(end);return rest&&(status=rest.trim()),stream==="stderr"?errors=`${errors}${text}\

`.slice(-ERRORS_KEPT):lines.length<MAX_LINES&&(rest===void 0||text)&&lines.push(text.slice(0,MAX_LINE_CHARACTERS)),rest!==void 0&&++ends===2});if(problem!==void 0||status!=="0")throw new Error(`git fa\
iled in the working copy: ${problem??errors.trim()}`);return{lines,isQuiet:errors.trim()===""}}close(){return this.#shell.close()}#start(script,args){let words=list=>list.map(shellQuoted).join(" "),confined2=this.#sandbox?.
confineScript({...this.#place,file:"/bin/sh",args:["-c",script,"sh",...args]});return confined2?`exec ${words([confined2.file,...confined2.args])}`:`cd ${shellQuoted(this.#place.cwd)} && set -- ${words(
args)} && eval ${shellQuoted(script)}`}};var MAX_PACK_BYTES=200*1024*1024,MAX_LIST_BYTES=16*1024*1024,MAX_NESTING=5,WorkingCopy=class _WorkingCopy{root;seenAt;exchange;lfs;isSandboxed;#options;#baseline=new Baseline;#lent;#agentGit;#shell;#submodules=[];#tree="";#head="";#placed=0;#known={
index:!1,files:!1,git:!1};#headIndex;constructor(options,lent,agentGit){this.#options=options,this.root=options.root,this.lfs=options.lfs,this.isSandboxed=options.sandbox!==void 0,this.seenAt=options.
sandbox?.project??options.root,this.#lent=lent,this.#agentGit=agentGit,this.exchange=join15(options.scratch,"exchange");let place=this.#placeWith({GIT_DIR:join15(options.scratch,"snapshots"),GIT_WORK_TREE:this.
seenAt,LC_ALL:"C",GIT_CONFIG_GLOBAL:"/dev/null",GIT_CONFIG_NOSYSTEM:"1",RALPH_PATHS:join15(this.exchange,"paths")});this.#shell=new ScriptShell(place,options.sandbox)}static async create(options){let{
git,checkout,root,scratch}=options,lent=options.sandbox&&new LentObjects(git,join15(scratch,"objects")),places={objects:lent?.directory??join15(git.directory,"objects"),excludesFile:join15(scratch,"ex\
cluded"),lfsStorage:options.lfs?join15(scratch,"lfs"):void 0},template=await writeTemplate(join15(scratch,"snapshots"),{...options,...places}),copy=new _WorkingCopy(options,lent,new AgentGit(root,options.
branch,template)),folders=[root,copy.exchange,join15(scratch,"tmp"),join15(scratch,"bin")];return await Promise.all(folders.map(folder=>mkdir7(folder,{recursive:!0}))),await installTool(join15(scratch,
"bin"),options.agentTool),await copy.#exclude([...options.excluded,...checkout?.untracked??[]]),checkout&&(await copyFiles(checkout.from,root),await copy.#detach(checkout.untracked.filter(path=>path.endsWith(
"/"))),await git.resolve(`${checkout.head}^{commit}`)&&(await copy.lend([checkout.head]),await copy.#detach(await submodulesOf(git,checkout.head)),await copy.#script(ADOPT,[checkout.head]))),copy}place(file,args,env={}){
this.#placed++,this.#known={...this.#known,files:!1,git:!1};let command={file,args,...this.#placeWith(env)};return this.#options.sandbox?.confine(command)??command}async lend(objects){await this.#lent?.
add(objects)}close(){return this.#shell.close()}#placeWith(env){let{scratch,variables}=this.#options,own={PATH:[join15(scratch,"bin"),variables.PATH].filter(Boolean).join(delimiter3),PWD:this.seenAt,TMPDIR:join15(
scratch,"tmp"),GIT_TERMINAL_PROMPT:"0"};return{cwd:this.seenAt,env:{...variables,...own,...env}}}async snapshot(){await hasUntrusted(this.root,".git/modules")||await this.#detach(this.#submodules);let wasIndexed=this.#known.
index;this.#known={...this.#known,index:!1,files:!1};let updated=await this.#list(UPDATE),added=updated.paths;for(let depth=0;depth<MAX_NESTING&&await this.#flatten(added);depth++)added=(await this.#list(
LIST)).paths;let isWhole=wasIndexed&&updated.lines.length===0&&added.length===0||await this.#take(added);this.#known={...this.#known,index:!0,files:isWhole&&updated.isQuiet};let log=await this.#agentGit.
isAt(this.#head)?[]:(await this.#script(MESSAGES,[this.#head])).lines;return{tree:this.#tree,message:log.join(`
`).trim()||void 0}}async#take(added){await removeUntrusted(this.exchange,"pack");let{lines,isQuiet}=await this.#script(SNAPSHOT,[this.#tree,join15(this.exchange,"pack")],added),[tree=""]=lines;if(!/^[0-9a-f]{40,64}$/.
test(tree))throw new Error("The snapshot of the working copy named no tree.");if(tree!==this.#tree){let pack=await readUntrusted(this.exchange,"pack",MAX_PACK_BYTES);if(pack==="too large")throw new Error(
`The agent's changes exceed the limit of ${MAX_PACK_BYTES>>20} MB.`);await this.#options.git.text(["unpack-objects","-q","--strict"],{input:pack??""})}return this.#tree=tree,isQuiet}async reset(tree,head){
let isFirst=this.#head==="",others=await this.#checkOut(tree,head);if(isFirst)await this.#keep(others);else if(others.length>0){let folders=[...new Set(others.map(String).flatMap(foldersOf))].sort().reverse(),
innermostFirst=folders.map(folder=>Buffer.from(folder));await this.#script(REMOVE,[],others),folders.length>0&&await this.#script(PRUNE,[],innermostFirst)}this.#known.files=!0}async visit(tree,head){await this.#checkOut(
tree,head)}async absorbing(setUp){let before=this.#placed,result=await setUp();return this.#placed!==before&&await this.#keep(await this.#checkOut(this.#tree,this.#head)),result}async restoreTracked(){
let tree=this.#tree;this.#known={...this.#known,index:!1,files:!1};let{lines}=await this.#script(UPDATE_TRACKED,[]);if(lines.length===0)return this.#known.index=!0,[];await this.#take([]);let changes=await changesBetween(
this.#options.git,tree,this.#tree);return await this.#checkOut(tree,this.#head),changes.map(({path})=>path)}async untracked(){let files=(await this.#list(LIST)).paths.map(String),entries=files.length>
0?await this.#untrackedByFolder():[];return{files,folders:entries.filter(path=>path.endsWith("/"))}}async ignoredFolders(){let{paths}=await this.#list(LIST,["--ignored","--directory"]);return paths.map(
String).filter(path=>path.endsWith("/"))}markTime(){return writeUntrusted(this.exchange,"mark",String(Date.now()))}async removeUnchangedSinceMark(folders){if(folders.length===0)return[];let paths=folders.
map(folder=>Buffer.from(folder));return(await this.#script(REMOVE_OLDER,[join15(this.exchange,"mark")],paths)).lines}async#untrackedByFolder(){return(await this.#list(LIST,["--directory","--no-empty-d\
irectory"])).paths.map(String)}async#checkOut(tree,head){let{git}=this.#options,known=this.#known,hasFiles=known.files&&tree===this.#tree;if(hasFiles&&known.git&&head===this.#head)return[];this.#known=
{index:!1,files:!1,git:!1},await this.lend(hasFiles?[head]:[head,tree]),head!==this.#head&&(this.#submodules=await submodulesOf(git,tree)),await this.#detach(this.#submodules);let reset=hasFiles?void 0:
await this.#list(RESET,[tree,known.index?this.#tree:""]);(head!==this.#head||reset?.lines.length)&&(this.#headIndex=void 0),this.#tree=tree,this.#head=head,await this.#agentGit.layOut(head,await this.#indexOfHead(),
await cutsOf(git));let others=reset?.paths??[];return this.#known={index:!0,files:others.length===0,git:!0},others}async#indexOfHead(){let snapshots=join15(this.#options.scratch,"snapshots");return this.#tree===
await treeOf(this.#options.git,this.#head)&&(this.#headIndex=await readIndex(snapshots,"index")),this.#headIndex?this.#headIndex:(await this.#script(INDEX_OF,[this.#head,"head-index"]),this.#headIndex=
await readIndex(snapshots,"head-index"),this.#headIndex)}async#keep(files){let entries=files.length>0?await this.#untrackedByFolder():[],many=files.length>1e3;await this.#exclude(many?entries:[...entries.
filter(isDependencyFolder),...files.map(String)])}async#exclude(paths){this.#baseline.add(paths),await writeUntrusted(this.#options.scratch,"excluded",this.#baseline.toPatterns())}async#detach(folders){
for(let folder of folders)await removeUntrusted(this.root,join15(folder,".git"))}async#flatten(paths){let begun=[];for(let folder of paths.map(String).filter(path=>path.endsWith("/"))){let config=await readUntrusted(
this.root,`${folder}.git/config`,MAX_CONFIG_BYTES);config instanceof Buffer&&!config.includes("[remote ")&&begun.push(folder)}return await this.#detach(begun),begun.length>0}async#list(script,args=[]){
let printed=await this.#script(script,args),listed=await readUntrusted(this.exchange,"paths",MAX_LIST_BYTES);if(listed==="too large")throw new Error("The working copy has too many new files. Add them \
to `.gitignore`.");let paths=splitAtNul(listed??Buffer.alloc(0)).filter(path=>!this.#baseline.covers(String(path)));return{...printed,paths}}async#script(script,args,paths=[]){return await writeUntrusted(
this.exchange,"paths",Buffer.concat(paths.flatMap(path=>[path,Buffer.of(0)]))),this.#shell.run(script,args)}};import{chmod,lstat as lstat2,readdir as readdir4,readFile as readFile5}from"node:fs/promises";import{join as join16}from"node:path";var FIND_TIMEOUT_MS=10*6e4,MAX_FILES=5e3,MAX_FILE_BYTES=64*1024,MAX_TOTAL_BYTES=32*1024*1024,NOT_SEARCHED=/(^|\/)(node_modules|site-packages|\.git\/(modules\/.+\/)?objects)$/;async function forgetLogins(root){
let search=[".","-path","*/.git/*","(","-name","config","-o","-name","config.worktree",")","-print0"],{stdout}=await execa("find",search,{cwd:root,timeout:FIND_TIMEOUT_MS,reject:!1});for(let path of stdout.
split("\0").filter(Boolean)){let config=await readUntrusted(root,join16(path),MAX_CONFIG_BYTES);if(config===void 0)continue;let clean=(config==="too large"?"":config.toString()).replace(/^\s*extraheader\s*=.*$/gim,
"").replace(/(https?:\/\/)[^/\s]*@/g,"$1");await writeUntrusted(root,join16(path),clean)}}async function maskSecrets(root,secretsIn,tracked){let masked=[],[files,bytes]=[0,0];for await(let path of shallowestFirst(
root)){if(tracked.has(path))continue;if(++files>MAX_FILES||bytes>MAX_TOTAL_BYTES)break;let stats=await lstat2(join16(root,path)).catch(()=>{});if(!stats?.size||stats.size>MAX_FILE_BYTES)continue;bytes+=
stats.size;let text=await readFile5(join16(root,path),"latin1").catch(()=>""),found=[...secretsIn(text),...text.match(INSTALLATION_TOKEN)??[]];if(found.length===0)continue;let clean=found.sort((a,b)=>b.
length-a.length).reduce((rest,one)=>rest.replaceAll(one,"***"),text);await writeUntrusted(root,path,Buffer.from(clean,"latin1")).catch(()=>{throw new SetupError(`${path} holds this job\u2019s credentials, \
and cannot be changed. Keep it out of the checkout.`)}),await chmod(join16(root,path),stats.mode),masked.push(path)}return masked}async function*shallowestFirst(root){let folders=[""];for(let folder of folders)
for(let entry of await readdir4(join16(root,folder),{withFileTypes:!0}).catch(()=>[])){let path=join16(folder,entry.name);entry.isFile()?yield path:entry.isDirectory()&&!NOT_SEARCHED.test(path)&&folders.
push(path)}}import{join as join17,relative}from"node:path";var OWN_STORE=".local/share/pnpm/store",FIND_TIMEOUT_MS2=10*6e4,MAX_RECORD_BYTES=16*1024*1024,RECORDED_STORE=/^( *"?storeDir"?: +)(?:>-\s+)?["']?(\/.*)\/(v\d+)["']?(,?)$/m;async function movePnpmStore(places){
let{project,home}=places,search=[".","-name","node_modules","-type","d","-prune","-print0"],{stdout}=await execa("find",search,{cwd:project.from,timeout:FIND_TIMEOUT_MS2,reject:!1}),store;for(let folder of stdout.
split("\0").filter(Boolean).sort((a,b)=>a.length-b.length)){let path=join17(folder,".modules.yaml"),bytes=await readUntrusted(project.from,path,MAX_RECORD_BYTES),text=bytes instanceof Buffer?bytes.toString():
"",[line,key,recorded="",version="",comma]=RECORDED_STORE.exec(text)??[];if(line===void 0)continue;store??=counterpart(recorded,places);let moved=`${key}${JSON.stringify(join17(store,version))}${comma}`;
await writeUntrusted(project.from,path,text.replace(line,()=>moved))}let quoted=JSON.stringify(store??join17(home,OWN_STORE));await writeUntrusted(home,".config/pnpm/rc",`store-dir=${quoted}
`),await writeUntrusted(home,".config/pnpm/config.yaml",`storeDir: ${quoted}
`)}function counterpart(store,{project,home,realHome}){return isWithin(store,project.at)?store:join17(home,realHome&&isWithin(store,realHome)?relative(realHome,store):OWN_STORE)}var MAX_NAMED=10,MIN_SECRET_LENGTH=20;async function settleIn({git,environment,observe},{home},{root,seenAt},checkedOut){await forgetLogins(root);let tracked=checkedOut?splitAtNul(await git.bytes(["ls\
-tree","-rz","--name-only",checkedOut])):[],masked=await maskSecrets(root,jobSecretFinder(environment),new Set(tracked.map(String)));if(masked.length>0){let text=`This job\u2019s credentials are masked in \
the sandbox\u2019s copy of ${some(masked,MAX_NAMED)}.`;observe({type:"agent.notice",text})}await movePnpmStore({project:{from:root,at:seenAt},home,realHome:environment.HOME})}function jobSecretFinder(environment){
let secrets=new Secrets;for(let value of jobSecrets(environment))value.length>=MIN_SECRET_LENGTH&&secrets.add(value);return text=>secrets.foundIn(text,"",{patterns:!1})}async function withJob(assignment,site,use){let{git,settings}=assignment,{checkout,scratch}=site,confined2=site.sandbox===void 0?settings.config.sandbox.local:site.sandbox==="required",checks=await resolveChecks(
settings.config,await projectFiles(git,site.policyCommit)),variables=ordinaryVariables(assignment.environment,settings.config.sandbox.env),lfs=await usesLfs(git,site.policyCommit);if(lfs&&await requireLfs(
variables),checkout&&isWithin(scratch,checkout.root)&&(confined2||!isWithin(scratch,join18(checkout.root,".git"))))throw new SetupError(`The temporary folder ${scratch} is inside the checkout, which R\
alph copies. Use one outside it.`);let enclosure=confined2?await enclose(assignment,site):void 0,aside=checkout&&site.standIn&&!confined2?await moveAside(checkout.root):void 0,copy;try{copy=await WorkingCopy.
create({git,checkout:checkout&&{...checkout,from:aside?.original??checkout.root},root:checkout&&aside?checkout.root:join18(scratch,"project"),scratch:enclosure?.scratch??scratch,sandbox:enclosure?.sandbox,
branch:site.branch,author:assignment.author,variables:enclosure?.variables??variables,lfs,excluded:[`${NOTES_DIRECTORY}/`,...scratchpadPaths(settings.rules)],agentTool:checkout&&aside?site.agentTool.replace(
`${checkout.root}/`,`${aside.original}/`):site.agentTool});let checkedOut=checkout&&await git.resolve(`${checkout.head}^{commit}`);enclosure&&await settleIn(assignment,enclosure.sandbox,copy,checkedOut);
let gates=new TidyGateRunner(checks,{git,copy,checkedOut},assignment.observe),environment=enclosure?.environment??assignment.environment;return await use({...assignment,environment,copy,gates,doorkeeper:enclosure?.
doorkeeper})}finally{await Promise.all([copy?.close(),enclosure?.doorkeeper.close(),enclosure?.sandbox.close()]),await aside?.restore()}}export{sizesOf,readObjects,cutsOf,mendCuts,hasWholeHistory,usesLfs,newPointers,recoverCheckout,treeOf,commitTree,changesBetween,withoutChanges,listTree,submodulesOf,mergeTrees,unresolvedIn,Excerpt,runCheck,
GateRunner,outputsKey,projectFiles,hasUntrusted,readUntrusted,listUntrusted,writeUntrusted,removeUntrusted,withoutJobAccess,withheldNotice,findBubblewrap,sandboxProblem,noSandbox,MODEL_KEYS,withJob};
