import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{readLocalConfig}from"./chunk-OTQIEW4D.js";import{backendOfCommand,isChosen}from"./chunk-UMPH46IJ.js";import{execa}from"./chunk-E6MP2B2M.js";import{readPresetFolder,readSourceFile}from"./chunk-4YHQB5YT.js";
import{fallbacksOf}from"./chunk-QEYUCGXT.js";import{ConfigError,PROJECT_PRESET_FOLDERS,encodingOf,isRecord,list,parseYaml,text}from"./chunk-PTSUE4GK.js";import{WORKFLOW_FILE,branchName}from"./chunk-OTWB3W6M.js";
import{array,object,preprocess,record,string,union,unknown}from"./chunk-72XLXTLZ.js";import{readdir}from"node:fs/promises";import{join}from"node:path";var WORKFLOW_FOLDER=".github/workflows",optional=shape=>shape.optional().catch(void 0),texts=optional(list(text)),values=record(string(),text.catch("")).catch({}),permissions=optional(union([string(),
record(string(),string())])),filterSchema=object({types:texts,workflows:texts,branches:texts,"branches-ignore":texts,tags:texts,"tags-ignore":texts,paths:texts,"paths-ignore":texts}),stepSchema=object(
{uses:text.catch(""),with:values,env:values}),jobSchema=object({name:optional(text),if:text.catch(""),needs:list(text).catch([]),"runs-on":list(text).catch([]),container:unknown().optional(),environment:unknown().
optional(),permissions,env:values,steps:array(stepSchema).catch([])}),workflowSchema=object({name:optional(text),on:preprocess(on=>isRecord(on)?on:Object.fromEntries([on??[]].flat().map(event=>[event,
{}])),record(string(),preprocess(filter=>isRecord(filter)?filter:{},filterSchema))),permissions,env:values,jobs:record(string(),jobSchema)});function readWorkflows(sources){let read=sources.map(source=>{
try{return readWorkflow(source)}catch(error){if(error instanceof ConfigError)return error;throw error}});return{workflows:read.flatMap(result=>result instanceof ConfigError?[]:result),unreadable:read.
flatMap(result=>result instanceof ConfigError?result.problems:[])}}function readWorkflow(source){let{path}=source,{value}=parseYaml(source),{data}=workflowSchema.safeParse(value);if(!data||Object.keys(
data.on).length===0)throw new ConfigError({file:path,message:"It is not a workflow, which needs `on` and `jobs`."});let jobs=Object.entries(data.jobs).map(([id,job])=>({...job,id,permissions:job.permissions??
data.permissions,env:{...data.env,...job.env}}));return{path,name:data.name||path,on:data.on,jobs,json:JSON.stringify(value)}}function ralphSteps({jobs}){return jobs.flatMap(job=>job.steps.filter(({uses,
with:inputs})=>/\/ralph(@|\/?$)/i.test(uses)||/^(route|work)$/.test(inputs.mode??"")).map(step=>({...step,job,env:{...job.env,...step.env},works:step.with.mode!=="route"})))}function namesFrom(context,text2){
let found=(text2.match(/\$\{\{.*?\}\}/gs)?.join(" ")??"").matchAll(new RegExp(`(?<![\\w.-])${context}(?:\\.|\\[')(\\w+)`,"gi"));return[...new Set([...found].map(([,name=""])=>name.toUpperCase()))]}var WORKFLOW_PATH=`${WORKFLOW_FOLDER}/${WORKFLOW_FILE}`;async function readProject(directory,environment){let git=async(cwd,args,input="")=>(await execa("git",args,{cwd,input,env:environment,extendEnv:!1,
reject:!1,timeout:6e4})).stdout??"",top=await git(directory,["rev-parse","--show-toplevel"]),root=top||directory,folder=async path=>(await readPresetFolder(join(root,path))).map(file=>({...file,path:file.
path.slice(root.length+1)})),present=await readdir(root),ignored=(await git(root,["check-ignore","-z","--stdin"],present.join("\0"))).split("\0"),read=async name=>{let{bytes}=await readSourceFile(join(
root,name),name)??{bytes:new Uint8Array};return new TextDecoder(encodingOf(bytes)).decode(bytes)},sources=await folder(WORKFLOW_FOLDER),{workflows,unreadable}=readWorkflows(sources),running=workflows.
filter(workflow=>ralphSteps(workflow).length>0),own=running.find(({path})=>path===WORKFLOW_PATH)??running[0],ownSource=sources.find(({path})=>path===own?.path);return{root,isRepository:top!=="",files:{
names:present.filter(name=>!ignored.includes(name)),read},config:await readLocalConfig(root),presets:(await Promise.all(PROJECT_PRESET_FOLDERS.map(folder))).flat(),own:own&&ownSource&&{...own,...ownSource},
others:workflows.filter(workflow=>!running.includes(workflow)&&workflow.path!==WORKFLOW_PATH),unreadable}}var SAMPLE_BRANCH=branchName(1,"story"),SPECIAL=/[\\*?+[\]!]/g,MAX_PATTERN_CHARACTERS=256;function literalPattern(name){return name.replace(SPECIAL,"\\$&")}function matchesFilter(patterns,value){let last=patterns.
findLast(pattern=>matches(pattern.replace(/^!/,""),value));return last!==void 0&&!last.startsWith("!")}function matches(pattern,value){let source=pattern.replace(/\\.|\*+|\[[\w-]+\]|[^\w?+]/gsu,part=>part.
startsWith("*")?part==="*"?"[^/]*":".*":/^\[./.test(part)?part:`\\u{${[...part].at(-1)?.codePointAt(0)?.toString(16)}}`);try{return pattern.length<=MAX_PATTERN_CHARACTERS&&new RegExp(`^${source}$`,"u").
test(value)}catch{return!1}}function storyEvents({on},base){let onPull=["pull_request","pull_request_target"].filter(event=>{let filter=on[event],everyCommit=["opened","synchronize"].every(type=>filter?.
types?.includes(type)??!0);return filter&&everyCommit&&(base===void 0||takesBranch(filter,base))}),{push}=on,tagsOnly=(push?.tags??push?.["tags-ignore"])&&!(push?.branches??push?.["branches-ignore"]);
return push&&!tagsOnly&&takesBranch(push,SAMPLE_BRANCH)?[...onPull,"push"]:onPull}function takesBranch(filter,branch){return matchesFilter(filter.branches??["**"],branch)&&!matchesFilter(filter["branc\
hes-ignore"]??[],branch)}var ACTION_PLACEHOLDER="OWNER/ralph@v1",ACTION_NAME=/^[\w.-]+\/[\w.-]+(\/[\w.-]+)*@\w[\w./+-]*$/;function fillWorkflow(template,{action,ci,checkout,steps,keys}){let names=ci.map(name=>JSON.stringify(literalPattern(
name))).join(", "),missingKeys=keys.filter(key=>!template.includes(` ${key}:`));return template.split(`
`).flatMap(line=>{let indented=added=>added.map(text2=>/^ */.exec(line)?.[0]+text2);if(line.includes(ACTION_PLACEHOLDER)){let named=line.replace(ACTION_PLACEHOLDER,()=>action);return isPinned(action)?
named.replace(/ # .*/,""):named}return line.includes("workflows: [CI]")&&names?line.replace("[CI]",()=>`[${names}]`):line.includes("persist-credentials:")?[line,...indented(checkout)]:line.includes("#\
 Your set-up steps go here")?[line,...indented(steps)]:/^ *ANTHROPIC_API_KEY:/.test(line)?[...missingKeys.map(key=>line.replaceAll("ANTHROPIC_API_KEY",key)),line]:line}).join(`
`)}function isPinned(action){return/@[0-9a-f]{40}$/.test(action)}var ALLOW_PULL_REQUESTS='Under Settings \u2192 Actions \u2192 General, turn on "Allow GitHub Actions to create and approve pull requests".',NAME_THE_ACTION=`Replace ${ACTION_PLACEHOLDER} in the workfl\
ow with the repository and ref where the action is published.`,CONNECT_THE_APP="Install your Ralph app on the repository, and store its address in the variable RALPH_APP_URL.";function nextSteps({gates,
existing,ci,keys,notes},{action,app,kept}){let named=(existing&&kept.includes(existing.path)?existing.gates:gates)?.join("; ")??"not known, since the config cannot be used.",secret=keys.join(" and ")||
"ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN, OPENAI_API_KEY or GEMINI_API_KEY",steps=[...action===ACTION_PLACEHOLDER?[NAME_THE_ACTION]:[],`Add your agent's key as a repository secret: ${secret}.`,app?
CONNECT_THE_APP:ALLOW_PULL_REQUESTS,"Commit these files to the default branch, push, and run `ralph doctor`.",'Open an issue with the "Story" form, and label it `ralph`. If that label is not there yet\
, type it to create it.'],keeping=`What was kept differs from what Ralph would write. \`--dry-run\` shows that, and \`--force ${kept[0]}\` replaces a file.`;return[`Gates: ${named||"none detected. Nam\
e them in the config."}
CI: ${ci.join("; ")||"none found"}`,...notes,...kept.length>0?[keeping]:[],`Next:
${steps.map((step,i)=>`${i+1}. ${step}`).join(`
`)}`].join(`

`)}function agentsUsed({rules,cli,hatClis}){let all=rules.hats.map(({key})=>hatClis[key]??cli).flatMap(own=>[own,...fallbacksOf(own)]).map(own=>isChosen(own)||!own.command?own:{...own,backend:backendOfCommand(
own.command)});return[...new Map(all.map(own=>[`${own.backend??"auto"} ${own.command}`,own])).values()]}export{ralphSteps,namesFrom,agentsUsed,WORKFLOW_PATH,readProject,SAMPLE_BRANCH,literalPattern,matchesFilter,storyEvents,ACTION_PLACEHOLDER,ACTION_NAME,fillWorkflow,isPinned,ALLOW_PULL_REQUESTS,NAME_THE_ACTION,
CONNECT_THE_APP,nextSteps};
