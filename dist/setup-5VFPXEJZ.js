import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{Unknown,describeFinding,describeTally,examine,isAboutUnpushed,runGates,tallyOf,workJobOf}from"./chunk-5NOIAGMV.js";import{openApi,signInTo}from"./chunk-FPV3Y5Y2.js";import{Cancelled,
planInit,settingsPage,terminalPrompts}from"./chunk-LWL6TXGA.js";import{ACTION_NAME,ACTION_PLACEHOLDER,WORKFLOW_PATH,agentsUsed,namesFrom,printYaml,ralphSteps,readProject}from"./chunk-V2WML7IM.js";
import"./chunk-FB655K5G.js";import{UserRepository}from"./chunk-HZT67PCG.js";import{openDesk,wasInterrupted}from"./chunk-KJOTTMY7.js";import{findPlaces}from"./chunk-E22XS7XI.js";
import"./chunk-XCFACCVT.js";import"./chunk-3NHM67SZ.js";import"./chunk-6ZXFSDTX.js";import"./chunk-AQMQI6JA.js";import{EXIT,UsageError}from"./chunk-HFX4XAKC.js";import{print}from"./chunk-233436TQ.js";
import{mayActionsCreatePulls,readDefaultPermissions,readNamed}from"./chunk-N2U3CI3O.js";import{Remote}from"./chunk-MZJ7C5KV.js";import{changesBetween,commitTree,sandboxProblem,submodulesOf,
treeOf,usesLfs,writeUntrusted}from"./chunk-ET44D4B3.js";import{createStore}from"./chunk-EEK5P2R2.js";import{BACKENDS,DETECTED,isChosen,resolveChecks}from"./chunk-WBUHJYL2.js";import"./chunk-KANMMGPV.js";
import{execa}from"./chunk-E6MP2B2M.js";import"./chunk-YB5A7QZD.js";import{STORY_LABEL_LOOK,editPull,findPull,openPull}from"./chunk-TYBCQHNS.js";import"./chunk-UUSH44RY.js";import{
openContext,withInherited}from"./chunk-MVVIY2YN.js";import"./chunk-GBOUHLG7.js";import{WORKER_PERMISSIONS,appCredentials,findInstallation,readKey,serverOf}from"./chunk-DBXVUFH6.js";import"./chunk-DKIKAAVE.js";
import{ensureLabel}from"./chunk-6AMQ5FPS.js";import{readRef,readSharedFile}from"./chunk-ZFPYOTQD.js";import"./chunk-FUBEINQ5.js";import{denialOf,statusOf,within,withoutDocsLink}from"./chunk-EQUSP732.js";
import"./chunk-YMKUBYTY.js";import{resolveSettings}from"./chunk-3YM4DB3J.js";import{CONFIG_PATHS,ConfigError,GATE_TIMEOUT_SECONDS,encodingOf,loadPolicy,require_dist}from"./chunk-MNM6BXKH.js";
import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import{STORY_LABEL}from"./chunk-2W4WAMM6.js";import{code,commandLine,duration,paragraphs}from"./chunk-BN5GHAXT.js";import"./chunk-HOLDZS4E.js";
import"./chunk-B74YLEJ4.js";import{array,number,object,string,unknown}from"./chunk-72XLXTLZ.js";import"./chunk-T3O6PORY.js";import{__toESM}from"./chunk-FTUYTYFK.js";import{mkdtemp,rm}from"node:fs/promises";import{join as join3}from"node:path";import{readFile}from"node:fs/promises";import{join}from"node:path";var SETUP_BRANCH="ralph/setup";async function propose(setup2,clone,planInit2){let{commit,defaultBranch}=setup2.context.overview,{root}=clone.repository,branch=await readSetupBranch(setup2),pending=branch.
isPending?branch.head:void 0;pending&&await clone.remote.fetch([pending]);let fresh=await planInit2(root),paths=new Set([...fresh.files.map(({path})=>path),...fresh.project.config?[]:CONFIG_PATHS]),files=new Map,
notes=[];for(let path of paths){let proposed=pending&&await clone.read(pending,path),onGitHub=proposed??await clone.read(commit,path),local=await readFile(join(setup2.desk.repository.root,path),"utf8").
catch(()=>{});proposed&&files.set(path,proposed),!(local===void 0||local.replaceAll(`\r
`,`
`)===onGitHub?.replaceAll(`\r
`,`
`))&&(onGitHub===void 0?(files.set(path,local),notes.push(`${path} is taken from your working tree.`)):notes.push(`Your ${path} differs from the one on ${proposed?SETUP_BRANCH:defaultBranch}, and is n\
ot used.`))}await clone.commit(commit,files);let plan=files.size>0?await planInit2(root):fresh;for(let{path,text,fate}of plan.files)fate!=="unchanged"&&fate!=="kept"&&files.set(path,text);let workflow=plan.
project.own?.path,kept=workflow&&(files.get(workflow)??await clone.read(commit,workflow));kept?.includes(ACTION_PLACEHOLDER)&&files.set(workflow??"",kept.replaceAll(ACTION_PLACEHOLDER,plan.action));let leftToCi=plan.
made.left.map(line=>`- ${line}`);return leftToCi.length>0&&notes.unshift(["Left to CI:",...leftToCi].join(`
`)),{files,action:plan.action,made:plan.made,branch,notes:[...plan.made.notes,...notes]}}async function checkOutProposal({context},clone,{files}){let{commit}=context.overview;return(await changesBetween(
clone.repository.git,commit,await clone.commit(commit,files))).map(({path})=>path)}async function readSetupBranch({context:{github}}){let[head,pull]=await Promise.all([readRef(github,`refs/heads/${SETUP_BRANCH}`),
findPull(github,SETUP_BRANCH)]),openPull2=pull?.state==="open"?pull:void 0;return{head,isPending:head!==void 0&&(openPull2!==void 0||pull?.head!==head),openPull:openPull2}}async function readProposed(setup2,clone,proposal){let{github,overview,builtInPresets}=setup2.context,changed=await checkOutProposal(setup2,clone,proposal),project=await readProject(clone.repository.root,
setup2.desk.environment),place={owner:github.owner,repo:github.repo,fallsBack:!1},whole=await withInherited(project.config,place,file=>readSharedFile(github.api,file)),settings=resolveSettings(loadPolicy(
whole,[...builtInPresets,...project.presets]),void 0),{path=CONFIG_PATHS[0],bytes=new Uint8Array}=project.config??{},branch=settings.config.pull_request.base??overview.defaultBranch,commit=branch===overview.
defaultBranch?overview.commit:await readRef(github,`refs/heads/${branch}`);if(!commit)throw new ConfigError({file:path,message:`pull_request.base: There is no branch "${branch}".`});let text=new TextDecoder(
encodingOf(bytes)).decode(bytes);return{project,settings,changed,config:{path,text},base:{branch,commit}}}var TITLE="Set up Ralph",BODY_START="Once this is merged, label an issue `ralph` and Ralph turns it into a pull request.";function workflowScopeFix({server}){let{host}=new URL(server.serverUrl);return`\
Run \`gh auth refresh --hostname ${host} --scopes workflow\`, or give your token the \`workflow\` scope or the Workflows permission at ${server.serverUrl}/settings/tokens`}function pullByHand({context:{
github}},{action}){return`Run \`ralph init --action ${action}\`, push its files on a branch, and open a pull request at ${github.url}/compare`}async function publish(setup2,clone,{proposal,failing}){let{
github,overview}=setup2.context,{head,isPending,openPull:open}=proposal.branch,paths=await checkOutProposal(setup2,clone,proposal);if(paths.length===0)return{done:`${overview.defaultBranch} has Ralph'\
s files, so no pull request is needed.`};let commit=await(head&&isPending?clone.commit(head,proposal.files,"Update Ralph's set-up"):clone.commit(overview.commit,proposal.files));if(commit!==head){let pushed=await clone.
remote.push({stateRef:`refs/heads/${SETUP_BRANCH}`,state:commit,expected:head});if(pushed.kind==="refused")return{left:explainRefusal(setup2,proposal,pushed.message)};if(pushed.kind!=="pushed")return{
left:`${SETUP_BRANCH} has just been pushed to. Run \`ralph setup\` again.`}}let body=describeChange(paths,failing);if(open){let url2=`${github.url}/pull/${open.number}`;return commit===head?{done:`The\
 pull request is open already: ${url2}`,url:url2}:(open.body.startsWith(BODY_START)&&await editPull(github,open.number,{body}),{done:`Updated the pull request: ${url2}`,url:url2})}let request={head:SETUP_BRANCH,
base:overview.defaultBranch,title:TITLE,body},pull=await openPull(github,request,github.now(),!1);if("refusal"in pull)return{left:`Open the pull request at ${`${github.url}/compare/${overview.defaultBranch}\
...${SETUP_BRANCH}?expand=1`}
The branch is pushed, but GitHub said: ${pull.refusal}`};let url=`${github.url}/pull/${pull.number}`;return{done:`Opened the pull request: ${url}`,url}}function explainRefusal(setup2,proposal,message){
let byHand=pullByHand(setup2,proposal);return/without .workflows?. (scope|permission)/.test(message)?["Your token may not push a workflow, so there is no pull request yet.",workflowScopeFix(setup2),`T\
hen run \`ralph setup\` again. To do it by hand instead: ${byHand}`].join(`
`):`${byHand}
GitHub refused the push: ${message}`}function describeChange(paths,failing){let list=items=>items.map(item=>`- ${code(item)}`).join(`
`);return paragraphs(BODY_START,`Files:

${list(paths)}`,failing.length>0&&`These failed on the machine where \`ralph setup\` ran. Ralph commits nothing while one fails on the runner:

${list(failing)}`)}var import_yaml=__toESM(require_dist(),1);function withGateEdits(config,gates,edits){let document=(0,import_yaml.parseDocument)(config);for(let{gate,command}of edits.toReversed())if(gate==="setup")setText(document,["setup"],command);else if(command===
"")drop(gateList(document,gates),gate);else{let isMapping=(0,import_yaml.isMap)(gateList(document,gates).items[gate]);setText(document,isMapping?["gates",gate,"command"]:["gates",gate],command)}return document}
function gateList(document,gates){let listed=document.get("gates",!0);if((0,import_yaml.isSeq)(listed))return listed;let written=gates.map(({name,command,cwd,timeoutSeconds})=>({name:name===command?void 0:
name,command,cwd,timeout_seconds:timeoutSeconds===GATE_TIMEOUT_SECONDS?void 0:timeoutSeconds})),list=document.createNode(written);return document.set("gates",list),list}function drop(list,index){list.
delete(index),index===0&&(list.commentBefore=null),list.items.length===0&&(list.flow=!0)}function setText(document,path,text){document.setIn(path,text);let node=document.getIn(path,!0);(0,import_yaml.isScalar)(
node)&&node.type?.startsWith("BLOCK")&&!text.includes(`
`)&&(node.type="PLAIN")}var import_yaml2=__toESM(require_dist(),1);function printLike(original,edited,preferred){let lineEnd=original.includes(`\r
`)?`\r
`:`
`,singleQuote=/[:-] '/.test(original),plain=[2,4].flatMap(indent=>[!0,!1].flatMap(indentSeq=>[!1,!0].map(flowCollectionPadding=>{let options={indent,indentSeq,flowCollectionPadding,singleQuote:singleQuote||
null,lineWidth:0};return document=>document.toString(options).replace(/\r?\n/g,lineEnd)}))),lines=original.split(`
`),linesLost=print2=>{let printed=new Set(print2((0,import_yaml2.parseDocument)(original)).split(`
`));return lines.filter(line=>!printed.has(line)).length};return plain.reduce((least,print2)=>linesLost(print2)<linesLost(least)?print2:least,preferred)(edited)}async function reviewGates(setup2,clone,proposal){let kept=new Set;for(;;){let{report,config}=await runOnBase(setup2,clone,proposal);for(let verdict of report.verdicts)setup2.print(describeFinding({check:"\
gates",...verdict},[]));let edits=[];for(let failure of report.failed){let key=JSON.stringify([failure.name,failure.command]);if(!setup2.prompts||kept.has(key))continue;let command=await askAbout(setup2.
prompts,failure);command===failure.command?kept.add(key):edits.push({gate:failure.gate,command})}if(edits.length===0)return report;let edited=withGateEdits(config.text,report.checks.gates,edits);proposal.
files.set(config.path,printLike(config.text,edited,document=>printYaml(document,proposal.made.style)))}}async function runOnBase(setup2,clone,proposal){let{desk}=setup2,{project,settings,config,base}=await readProposed(
setup2,clone,proposal),{repository}=clone,commit=await clone.commit(base.commit,proposal.files),noSandbox=await sandboxProblem(desk.environment),steps=project.own?ralphSteps(project.own).filter(({works})=>works):
[],isConfined=!noSandbox&&!steps.some(step=>step.with.sandbox==="none");noSandbox&&setup2.print(`They run in a private copy, without a sandbox. ${noSandbox}`);let needsTheirs=(await submodulesOf(repository.
git,commit)).length>0||await usesLfs(repository.git,commit);return{report:await runGates({...desk,repository},settings,{commit,where:`${base.branch} (${base.commit.slice(0,7)})`,checkout:await(needsTheirs?
desk.repository:repository).checkout(),sandbox:isConfined?"required":"none",job:workJobOf(project.own),skip:!1}),config}}async function askAbout(prompts,{gate,name,command,fault}){let subject=gate==="\
setup"?"The set-up command":`The gate "${name}"`,choice=await prompts.select(`${subject} ${fault}. What should happen to it?`,[["keep","Keep it"],["edit","Edit it, and run the gates again"],["drop","D\
rop it"]]);if(choice==="keep")return command;if(choice==="drop")return"";let initial=command.trim().includes(`
`)?"":command.trim(),typed=await prompts.text("The command to run instead",initial);return typed===""||typed===command.trim()?command:typed}async function carryOut(setup2,clone,{proposal,steps},places){let{print:print2,desk}=setup2;print2(`
Running the gates.`);let gates=await reviewGates(setup2,clone,proposal),left=leftOfGates(gates),attempt=async(run,byHand)=>{desk.interrupted.throwIfAborted();let result=await run().catch(error=>{if(error instanceof
Cancelled||desk.interrupted.aborted)throw error;return{left:`${byHand}
${whyNot(error)}`}});"left"in result&&left.push(result.left),print2("left"in result?`Left to you: ${result.left}`:result.done)};print2("");for(let step of steps)step.run&&await attempt(step.run,step.byHand);
let failing=failingOf(gates),pull;await attempt(async()=>{let result=await publish(setup2,clone,{proposal,failing});return pull=result.url,result},pullByHand(setup2,proposal)),print2("\nRunning `ralph \
doctor`, as if the files were merged.");let problems=await runDoctor(setup2,clone,{proposal,places}),next=[...left,...problems>0?["Fix what `ralph doctor` found, above."]:[],...pull?[`Merge ${pull}`]:
[],"Open an issue that says what should change, and label it `ralph`."];return print2(`
Next:
${next.map((step,i)=>`${i+1}. ${step.replaceAll(`
`,`
   `)}`).join(`
`)}`),left.length===0}function failingOf({failed}){return failed.filter(({fault})=>fault==="fails").map(({name})=>name)}function leftOfGates(gates){let failing=failingOf(gates).map(name=>`"${name}"`);
return failing.length===0?gates.verdicts.flatMap(verdict=>verdict.status==="problem"?`${verdict.message} ${verdict.fix}`:[]):[`These fail here, and are still in the config: ${failing.join(", ")}. Fix \
or change them.
No story can finish while one fails on the runner too. Until the files are merged, \`ralph setup\` on a terminal offers to drop or edit each.`]}function whyNot(error){let denial=denialOf(error);return denial!==
void 0?`Your token may not do this. GitHub said: ${denial}`:`Ralph could not: ${withoutDocsLink(error instanceof Error?error.message:String(error))}`}async function runDoctor(setup2,clone,{proposal,places}){
let{desk,context}=setup2,{project}=await readProposed(setup2,clone,proposal),{environment,interrupted:signal}=desk,shown=[];await examine({project,places,environment,signal,desk,context,skipGates:!0},
finding=>{finding.check==="gates"||isAboutUnpushed(finding)||(setup2.print(describeFinding(finding,shown)),shown.push(finding))});let tally=tallyOf(shown);return setup2.print(describeTally(tally)),tally.
problem}var REQUEST_TIMEOUT_MS=3e4,appSchema=object({id:number(),slug:string(),html_url:string(),owner:object({login:string()}).transform(({login})=>login)});async function readOwner(github){let shape=object(
{owner:object({login:string(),type:string()})}),{owner}=await github.api.call("GET /repos/{owner}/{repo}",within(github),shape);return{login:owner.login,isOrganization:owner.type==="Organization"}}async function convertManifest(apiUrl,code2){
let response=await fetch(`${apiUrl}/app-manifests/${encodeURIComponent(code2)}/conversions`,{method:"POST",headers:{accept:"application/vnd.github+json","user-agent":"ralph"},signal:AbortSignal.timeout(
REQUEST_TIMEOUT_MS)});if(!response.ok)throw new Error(`GitHub answered ${response.status} when asked for the new App's key.`);return appSchema.extend({pem:string()}).parse(await response.json())}function findApp(api,app_slug){
return api.find("GET /apps/{app_slug}",{app_slug},appSchema)}async function isInstalledOnAll(api,org,appId){let installation=object({app_id:number(),repository_selection:string()}),page=object({installations:array(
installation)}).transform(({installations})=>installations);return(await api.list("GET /orgs/{org}/installations",{org},page)).some(({app_id,repository_selection})=>app_id===appId&&repository_selection===
"all")}var ACTIONS="/repos/{owner}/{repo}/actions",ignored=unknown();async function storeSecret(github,secret_name,value){let shape=object({key_id:string(),key:string()}),{key_id,key}=await github.api.call(`\
GET ${ACTIONS}/secrets/public-key`,within(github),shape),{default:sodium}=await import("./libsodium-wrappers-EHW7EJUR.js");await sodium.ready;let encrypted_value=Buffer.from(sodium.crypto_box_seal(value,Buffer.
from(key,"base64"))).toString("base64"),secret=within(github,{secret_name,key_id,encrypted_value});await github.api.call(`PUT ${ACTIONS}/secrets/{secret_name}`,secret,ignored)}async function storeVariable(github,name,value){
let variable=within(github,{name,value});try{await github.api.call(`POST ${ACTIONS}/variables`,variable,ignored,{repeatable:!0})}catch(error){if(statusOf(error)!==409)throw error;await github.api.call(
`PATCH ${ACTIONS}/variables/{name}`,variable,ignored)}}async function deleteVariable(github,name){await github.api.find(`DELETE ${ACTIONS}/variables/{name}`,within(github,{name}),ignored)}async function allowActionsToCreatePulls(github){
let setting={default_workflow_permissions:await readDefaultPermissions(github),can_approve_pull_request_reviews:!0};await github.api.call(`PUT ${ACTIONS}/permissions/workflow`,within(github,setting),ignored)}import{createHash}from"node:crypto";var MAX_NAME_LENGTH=34;function appName(owner,repo){let slug=text=>text.replace(/[^a-z\d]+/g,"-").replace(/-$/,""),whole=`ralph-${owner}-${repo}`.toLowerCase();if(whole.length<=MAX_NAME_LENGTH&&slug(whole)===
whole)return whole;let hash=createHash("sha256").update(whole).digest("hex").slice(0,6);return`${slug(whole.slice(0,MAX_NAME_LENGTH-hash.length-1))}-${hash}`}function appManifest({owner,repo,url}){return{
name:appName(owner,repo),description:`The identity of Ralph in ${owner}/${repo}.`,url,public:!1,default_permissions:WORKER_PERMISSIONS}}function appsPage(serverUrl,{login,isOrganization}){return`${serverUrl}${isOrganization?
`/organizations/${login}`:""}/settings/apps`}import{readFile as readFile2}from"node:fs/promises";import{homedir}from"node:os";import{setTimeout as sleep2}from"node:timers/promises";import{randomUUID}from"node:crypto";import{once}from"node:events";import{createServer}from"node:http";import{setTimeout as sleep}from"node:timers/promises";async function runManifestFlow(flow){let[startPath,
state]=[`/${randomUUID()}`,randomUUID()],returned=new AbortController,registering,origin="",server=createServer((request,response)=>{let{pathname,searchParams}=URL.parse(request.url??"",origin)??new URL(
origin),code2=searchParams.get("code");if(pathname===startPath){let manifest={...flow.manifest,redirect_url:`${origin}/callback`};send(response,200,formPage(`${flow.formUrl}?state=${state}`,manifest))}else
pathname!=="/callback"?send(response,404,"Open the whole address that ralph setup printed."):!code2||searchParams.get("state")!==state?send(response,400,"This answer is not for the ralph setup that is\
 running. Start from the address it printed."):(registering??=flow.register(code2),registering.then(registered=>response.writeHead(302,{location:flow.nextPage(registered)}).end(),()=>send(response,502,
"The App could not be stored. Your terminal says why.")),response.once("close",()=>returned.abort()))});await once(server.listen(0,"127.0.0.1"),"listening");try{let address=server.address();return origin=
`http://127.0.0.1:${typeof address=="object"&&address?.port}`,flow.onListening(`${origin}${startPath}`),await sleep(flow.waitMs,void 0,{signal:AbortSignal.any([flow.signal,returned.signal])}).catch(()=>{}),
await registering}finally{server.close(),server.closeAllConnections()}}function send(response,status,html){response.writeHead(status,{"content-type":"text/html; charset=utf-8","cache-control":"no-stor\
e"}),response.end(`<!doctype html>
<title>Set up Ralph</title>
${html}
`)}function formPage(action,manifest){let attribute=text=>text.replaceAll("&","&amp;").replaceAll('"',"&quot;");return`<form action="${attribute(action)}" method="post">
<input type="hidden" name="manifest" value="${attribute(JSON.stringify(manifest))}">
<button>Create the App on GitHub</button>
</form>
<script>document.forms[0].submit()</script>`}var APP_ID="RALPH_APP_ID",PRIVATE_KEY="RALPH_PRIVATE_KEY",PENDING_APP="RALPH_PENDING_APP",POLL_MS=2e3;function pendingApp(variables){let[,id,html_url,slug]=/^(\d+) (\S+\/([\w-]+))$/.exec(variables.get(
PENDING_APP)??"")??[];return html_url&&slug?{id:Number(id),slug,html_url}:void 0}function installPage({html_url}){return`${html_url}/installations/new`}async function createApp(setup2,owner){let{context,
desk,server,browserWaitMs:waitMs}=setup2,wait=duration(waitMs/1e3),app=await runManifestFlow({manifest:appManifest(context.github),formUrl:`${appsPage(server.serverUrl,owner)}/new`,onListening(url){setup2.
print(`To create the App, open this in a browser on this machine. Ralph waits for ${wait}.
${url}`),setup2.openBrowser(url)},register:code2=>register(setup2,owner,code2),nextPage:installPage,waitMs,signal:desk.interrupted});return desk.interrupted.throwIfAborted(),app?finishApp(setup2,owner,
app,app.pem):{left:`The App was not created within ${wait}. Run \`ralph setup\` again, or \`ralph setup --no-app\` to do without. Your Apps are at ${appsPage(server.serverUrl,owner)}`}}async function register(setup2,owner,code2){
let app=await convertManifest(setup2.server.apiUrl,code2);if(setup2.desk.secrets.add(app.pem),app.owner.toLowerCase()!==owner.login.toLowerCase())throw new Error(`The browser was signed in as ${app.owner}\
, whose private App cannot be installed for ${owner.login}. Delete ${app.slug} there.`);return await storeApp(setup2,app,app.pem),app}async function storeApp(setup2,{id,slug,html_url},pem){await storeVariable(
setup2.context.github,PENDING_APP,`${id} ${html_url}`),await storeSecret(setup2.context.github,PRIVATE_KEY,pem),setup2.print(`Stored the key of the App ${slug} as the secret ${PRIVATE_KEY}.`)}async function replaceLostKey(setup2,owner,app){
let page=`${appsPage(setup2.server.serverUrl,owner)}/${app.slug}`,generate=`The App ${app.slug} exists, but its key was not stored. Generate a private key at ${page}`;setup2.prompts&&setup2.print(generate);
let path=await setup2.prompts?.text("The path of the .pem file, or Enter to store it later");if(!path)return{left:`${generate}
Then run \`gh secret set ${PRIVATE_KEY} < the-key.pem\`, and \`ralph setup\` again.`};let pem=await readFile2(path.replace(/^~(?=\/)/,homedir()),"utf8");return setup2.desk.secrets.add(pem),await isInstalled(
setup2,app,pem),await storeApp(setup2,app,pem),finishApp(setup2,owner,app,pem)}async function finishApp(setup2,owner,app,pem){let{github}=setup2.context,install=`Install the App ${app.slug} on ${github.
owner}/${github.repo} at ${installPage(app)}`;if(!await(pem?waitForInstall(setup2,app,pem,install):askIfInstalled(setup2,owner,app,install))){let then=`Then run \`ralph setup\` on a terminal, or set the\
 variable ${APP_ID} to ${app.id} at ${settingsPage(setup2,"variables")}`;return{left:`${install}
${then}`}}return await storeVariable(github,APP_ID,String(app.id)),await deleteVariable(github,PENDING_APP),{done:`The App ${app.slug} is installed, and its id is in the variable ${APP_ID}.`}}async function waitForInstall(setup2,app,pem,install){
setup2.print(`${install}
Ralph notices when that is done, and waits for ${duration(setup2.browserWaitMs/1e3)}.`);let deadline=performance.now()+setup2.browserWaitMs,notYet=error=>statusOf(error)!==401&&Promise.reject(error);for(;!await isInstalled(
setup2,app,pem).catch(notYet);){if(performance.now()>=deadline)return!1;await sleep2(POLL_MS,void 0,{signal:setup2.desk.interrupted})}return!0}async function isInstalled({context:{github},openApi:openApi2},app,pem){
let key=readKey(pem);if(!key)throw new Error("That is not a private key.");let api=openApi2(appCredentials(String(app.id),key,github.now));return await findInstallation(api,github.owner,github.repo)!==
void 0}async function askIfInstalled(setup2,owner,app,install){let{api}=setup2.context.github;return owner.isOrganization&&await isInstalledOnAll(api,owner.login,app.id).catch(()=>!1)?!0:setup2.prompts?
(setup2.print(install),setup2.prompts.confirm("Is it installed on this repository now?",!1)):!1}var SETTING='"Allow GitHub Actions to create and approve pull requests"',START_OVER=`To start over instead, delete it, ${PENDING_APP} and ${PRIVATE_KEY}.`;async function appStep(setup2,project,stored,wanted){
let inputs=project.own?ralphSteps(project.own).map(step=>step.with):[];if(inputs.some(input=>input["app-url"]))return{plan:"The Ralph app serves this repository, so it needs no App of its own."};let readsAppId=inputs.
some(input=>namesFrom("vars",input["app-id"]??"").includes(APP_ID));if(!readsAppId&&inputs.some(input=>input["app-id"]))return{plan:"The workflow names an App of its own."};let{secrets,variables}=stored,
hasKey=!(secrets instanceof Unknown)&&secrets.has(PRIVATE_KEY),hasId=!(variables instanceof Unknown)&&variables.has(APP_ID);return readsAppId&&hasId&&hasKey?{plan:`An App is set up already, in ${APP_ID}\
 and ${PRIVATE_KEY}.`}:wanted&&readsAppId?newAppStep(setup2,stored):settingStep(setup2)}async function newAppStep(setup2,{secrets,variables}){let{github,overview}=setup2.context,owner=await readOwner(
github),apps=appsPage(setup2.server.serverUrl,owner),byHand=`Create a GitHub App at ${apps}/new and install it here. Store its key as the secret ${PRIVATE_KEY} and its id as the variable ${APP_ID} at ${settingsPage(
setup2,"secrets")}
Or run \`ralph setup\` again, with --no-app to do without.`,step=(plan2,run)=>({plan:plan2,run,byHand}),leave=(why,left=`${byHand}
Ralph could not, since ${why}.`)=>step(`Leave the App to you, since ${why}.`,async()=>({left}));if(secrets instanceof Unknown||variables instanceof Unknown)return leave("your token cannot list secrets\
 and variables");if(variables.has(APP_ID)){let left=`${APP_ID} is set. Generate a key for that App at ${apps} and store it as the secret ${PRIVATE_KEY} at ${settingsPage(setup2,"secrets")}`;return leave(
`${APP_ID} is set and ${PRIVATE_KEY} is not`,left)}let begun=pendingApp(variables)??await findUnrecordedApp(setup2,owner);if(begun&&secrets.has(PRIVATE_KEY))return step(`Finish installing the App ${begun.
slug}. ${START_OVER}`,()=>finishApp(setup2,owner,begun));if(begun)return step(`Store a key for the App ${begun.slug}, which exists. ${START_OVER}`,()=>replaceLostKey(setup2,owner,begun));if(!owner.isOrganization&&
owner.login.toLowerCase()!==overview.viewer.login.toLowerCase())return leave(`only ${owner.login} can create a private App for their repository`);let plan=`Create the private GitHub App ${appName(github.
owner,github.repo)} in your browser, store its key and id, and have you install it.`;return step(plan,async()=>{let question=`The secret ${PRIVATE_KEY} exists. Replace it with a new App's key?`;return!secrets.
has(PRIVATE_KEY)||await setup2.prompts?.confirm(question,!1)?createApp(setup2,owner):{left:`The secret ${PRIVATE_KEY} exists, and was kept. Set the variable ${APP_ID} to its App's id at ${settingsPage(
setup2,"variables")}
Or delete the secret, and run \`ralph setup\` again.`}})}async function findUnrecordedApp(setup2,owner){let{github}=setup2.context,named=await findApp(github.api,appName(github.owner,github.repo)).catch(
()=>{});return named?.owner.toLowerCase()===owner.login.toLowerCase()?named:void 0}async function settingStep({context:{github}}){return await mayActionsCreatePulls(github).catch(()=>!1)?{plan:`${SETTING}\
 is on already.`}:{plan:`Turn on ${SETTING}. Without an App, CI on each of Ralph's pull requests waits for your click.`,byHand:`Turn on ${SETTING} at ${github.url}/settings/actions
If it is greyed out, the organisation has to allow it first.`,async run(){return await allowActionsToCreatePulls(github),{done:`Turned on ${SETTING}.`}}}}function modelKeySteps(setup2,{project,settings},stored){let env=(project.own&&ralphSteps(project.own).find(({works})=>works)?.env)??{},needs=agentsUsed(settings).map(cli=>{let usual=(isChosen(cli)?[cli.
backend]:DETECTED).flatMap(name=>BACKENDS[name].keys),wanted=usual.length>0?usual:cli.env??[];return Object.entries(env).filter(([variable])=>wanted.includes(variable)).flatMap(([variable,value])=>namesFrom(
"secrets",value).map(secret=>({variable,secret})))}),distinct=new Map(needs.filter(names=>names.length>0).map(names=>[JSON.stringify(names),names]));return distinct.size===0?[{plan:"The workflow passe\
s no secret that the agent reads, so no key is stored."}]:[...distinct.values()].map(names=>keyStep(setup2,names,stored))}function keyStep(setup2,names,stored){let byHand=`Store your model key as the \
secret ${names.map(({secret})=>secret).join(" or ")} at ${settingsPage(setup2,"secrets")}`;if(stored instanceof Unknown){let left=`${byHand}
Your token cannot see whether it is there. ${stored.why}`;return{plan:"Leave the model key to you: your token cannot list secrets.",run:async()=>({left}),byHand}}let present=names.find(({secret})=>stored.
has(secret));if(present)return{plan:`The model key is stored already, as ${present.secret}.`};let found=names.find(({variable})=>setup2.desk.environment[variable]?.trim()),run=async()=>{let key=await obtainKey(
setup2,names,found);return key?(setup2.desk.secrets.add(key.value),await storeSecret(setup2.context.github,key.secret,key.value),{done:`Stored the secret ${key.secret}.`}):{left:byHand}};return found?
{plan:`Store the model key in your ${found.variable} as the secret ${found.secret}.`,run,byHand}:{plan:`Ask for the model key, and store it as a secret. With --yes it comes from ${names.map(({variable})=>variable).
join(" or ")}, and none is set.`,run,byHand}}async function obtainKey({prompts,desk},names,found){if(found&&(!prompts||await prompts.confirm(`Use the key in your ${found.variable}?`,!0)))return{secret:found.
secret,value:desk.environment[found.variable]?.trim()??""};if(!prompts)return;let options=names.map(({secret:secret2})=>[secret2,secret2]),secret=names.length>1?await prompts.select("Which kind of key\
 do you have?",options):names[0]?.secret,value=await prompts.password(`Paste the key for ${secret}, or press Enter to store it later`);return secret&&value?{secret,value}:void 0}async function planSetup(setup2,clone,{proposal,wantsApp}){let{github,overview}=setup2.context,proposed=await readProposed(setup2,clone,proposal),{project,settings,changed,base}=proposed,list=kind=>readNamed(
github,kind).catch(error=>new Unknown(`GitHub said: ${withoutDocsLink(error.message)}`)),stored={secrets:await list("secrets"),variables:await list("variables")},steps=[...modelKeySteps(setup2,proposed,
stored.secrets),await appStep(setup2,project,stored,wantsApp),labelStep(setup2)],checks=await resolveChecks(settings.config,project.files),commands=[...checks.setup?[{command:checks.setup}]:[],...checks.
gates].map(commandLine),{openPull:openPull2}=proposal.branch,pull=openPull2?`Bring the open pull request up to date: ${github.url}/pull/${openPull2.number}`:`Open a pull request from ${SETUP_BRANCH} w\
ith those files.`,numbered=[changed.length>0?[`Write these files, for the action ${proposal.action}. Your working tree stays as it is.`,...changed]:[`${overview.defaultBranch} has Ralph's files alread\
y.`],[`Run the set-up command and the gates on ${base.branch}, in a private copy.`,...commands],...steps.map(({plan})=>[plan]),...changed.length>0?[[pull]]:[],["Run `ralph doctor`."]].map((item,i)=>`${i+
1}. ${item.map(line=>line.trim()).join(`
`).replaceAll(`
`,`
     `)}`),warnings=changed.includes(project.own?.path??WORKFLOW_PATH)&&!openPull2?await scopeWarning(setup2):[];return{proposal,steps,hasWork:changed.length>0||steps.some(({run})=>run),description:[`\
The plan for ${github.owner}/${github.repo}:`,numbered.join(`
`),...proposal.notes,...warnings].join(`

`)}}function labelStep({context:{github,overview}}){return overview.labels.has(STORY_LABEL)?{plan:`The label \`${STORY_LABEL}\` exists already.`}:{plan:`Create the label \`${STORY_LABEL}\`.`,byHand:`C\
reate the label \`${STORY_LABEL}\` at ${github.url}/labels`,async run(){return await ensureLabel(github,STORY_LABEL_LOOK),{done:`Created the label \`${STORY_LABEL}\`.`}}}}async function scopeWarning(setup2){
let scopes=await setup2.context.github.api.tokenScopes().catch(()=>{});return!scopes||scopes.includes("workflow")?[]:[`Your token lacks the \`workflow\` scope, so GitHub will refuse the pull request's f\
iles. ${workflowScopeFix(setup2)}`]}import{join as join2}from"node:path";var ScratchClone=class _ScratchClone{constructor(repository,remote,author){this.repository=repository;this.remote=remote;this.author=author}repository;remote;author;static async create(folder,desk,{github,
overview}){let{commit,defaultBranch}=overview,git=await createStore(join2(folder,"store.git"),await desk.repository.checkout(),desk.environment),remote=new Remote(git,{url:`${github.url}.git`,...github.
credentials});await remote.fetch([commit]),await git.text(["symbolic-ref","refs/remotes/origin/HEAD",`refs/remotes/origin/${defaultBranch}`]);let root=join2(folder,github.repo);return await git.text([
"worktree","add","--quiet","--detach",root,commit]),new _ScratchClone(await UserRepository.open(root,desk.environment),remote,await desk.repository.author())}async read(commit,path){let{code:code2,stdout}=await this.
repository.git.attempt(["cat-file","blob",`${commit}:${path}`]);return code2===0?stdout.toString():void 0}async commit(parent,files,message="Set up Ralph"){let{repository,author}=this;await this.remote.
fetch([parent]),await repository.text(["reset","--quiet","--hard",parent]);for(let[path,text]of files)await writeUntrusted(repository.root,path,text);files.size>0&&await repository.text(["add","--forc\
e","--",...files.keys()]);let tree=await repository.text(["write-tree"]);if(tree===await treeOf(repository.git,parent))return parent;let commit=await commitTree(repository.git,{tree,parents:[parent],message,
author});return await repository.text(["reset","--quiet","--soft",commit]),commit}};var MINUTE_MS=6e4,BROWSER_WAIT_MS={attended:15*MINUTE_MS,unattended:3*MINUTE_MS};async function openSetupContext(repo,canAsk){let repository=await UserRepository.open(process.cwd(),process.env),context=await readRepository(
repo),desk=openDesk(repository,{quiet:!0});return{desk:{...desk,observe:event=>{event.type==="gate.started"?print(`Running ${commandLine(event)}`):desk.observe(event)}},context,server:serverOf(process.
env),openApi,prompts:canAsk?terminalPrompts(desk.interrupted):void 0,browserWaitMs:canAsk?BROWSER_WAIT_MS.attended:BROWSER_WAIT_MS.unattended,openBrowser:url=>canAsk&&openBrowser(url),print}}async function readRepository(repo){
let installation=await signInTo(repo);return openContext(installation).catch(error=>{if((statusOf(error)??0)>=500)throw new Error(`GitHub did not answer: ${error.message}`);let fix="Check the reposito\
ry's name, and GH_TOKEN, GITHUB_TOKEN or `gh auth status`. Push, if it is empty.";throw new UsageError(`The repository cannot be read with your token: ${withoutDocsLink(error.message)}
${fix}`)})}function openBrowser(url){let program=process.env.BROWSER||(process.platform==="darwin"?"open":"xdg-open");execa(program,[url],{stdio:"ignore",detached:!0,cleanup:!1,reject:!1}).unref()}var UNKNOWN_ACTION="Ralph cannot tell where this copy of it came from, and the workflow has to name that. Pass --action owner/repo@ref, such as acme/ralph@v1.";async function setup(flags){let canAsk=process.
stdin.isTTY&&process.stdout.isTTY&&!flags.yes&&!flags.dryRun,context=await openSetupContext(flags.repo,canAsk),folder=await mkdtemp(join3(context.desk.temporaryDirectory,"ralph-setup-"));try{let clone=await ScratchClone.
create(folder,context.desk,context.context);process.exitCode=await planAndRun(context,clone,flags)}catch(error){if(!(error instanceof Cancelled)&&!wasInterrupted())throw error;print("Interrupted. Run \
`ralph setup` again to go on from here.",process.stderr),process.exitCode=EXIT.interrupted}finally{await rm(folder,{recursive:!0,force:!0})}}async function planAndRun(context,clone,flags){let{prompts}=context,
proposal=await proposeFiles(context,clone,flags.action),knowsAction=proposal.action!==ACTION_PLACEHOLDER;if(!knowsAction&&flags.yes&&!flags.dryRun)throw new UsageError(`${UNKNOWN_ACTION} Nothing was c\
hanged.`);let plan=await planSetup(context,clone,{proposal,wantsApp:flags.app});if(!plan.hasWork)return print("Ralph is set up here, and there is nothing to do. `ralph doctor` checks the set-up and ru\
ns the gates."),EXIT.completed;if(print(plan.description),knowsAction||print(`
${UNKNOWN_ACTION}`),flags.dryRun)return print(`
This was a dry run, and nothing was changed.`),EXIT.completed;if(!prompts&&!flags.yes)throw new UsageError("Nothing was changed, since there is no terminal to ask on. Pass --yes to go ahead.");return prompts&&
!await prompts.confirm("Go ahead?",!0)?(print("Nothing was changed."),EXIT.notCompleted):await carryOut(context,clone,plan,await findPlaces())?EXIT.completed:EXIT.notCompleted}async function proposeFiles(context,clone,action){
let proposal=await propose(context,clone,directory=>planInit({action},!1,directory));if(proposal.action!==ACTION_PLACEHOLDER||!context.prompts)return proposal;let answer=await context.prompts.text("Wh\
ere is the Ralph action published? Type owner/repo@ref");for(;!ACTION_NAME.test(answer)||answer===ACTION_PLACEHOLDER;)answer=await context.prompts.text("That is not owner/repo@ref, such as acme/ralph@\
v1. Try again",answer);return await clone.commit(context.context.overview.commit,new Map),proposeFiles(context,clone,answer)}export{setup};
