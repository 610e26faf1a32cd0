import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{canWrite,readBlob,readRef,readSharedFile}from"./chunk-ZFPYOTQD.js";import{within}from"./chunk-EQUSP732.js";import{resolveSettings}from"./chunk-3YM4DB3J.js";import{CONFIG_PATHS,
ConfigError,FLAT_KEYS,MAX_FILE_BYTES,PROJECT_PRESET_FOLDERS,isPresetFile,isRecord,loadPolicy,readConfig,readYaml,require_dist}from"./chunk-MNM6BXKH.js";import{WORKFLOW_FILE}from"./chunk-OTWB3W6M.js";
import{array,boolean,looseObject,number,object,record,string,unknown}from"./chunk-72XLXTLZ.js";import{__toESM}from"./chunk-FTUYTYFK.js";import{createHash}from"node:crypto";var import_yaml=__toESM(require_dist(),1);import{basename}from"node:path";var DEFAULTS_REPOSITORY=".github",MAX_INHERITED=5,EXTENDS=/^(?:([a-z\d][\w-]*)\/)?(?!\.+(?::|$))([\w.-]+)(?::((?:(?!\.+\/)[\w.-]+\/)*[\w.-]+\.ya?ml))?$/i;function isOrganisationDefault(file,owner){return file.
owner.toLowerCase()===owner.toLowerCase()&&file.repo===DEFAULTS_REPOSITORY&&/^ralph/i.test(basename(file.path))}function sharedName({owner,repo,path}){return`${owner}/${repo}:${path}`}async function withInherited(own,{
owner,repo,fallsBack},read){let open=async file=>{let bytes=await read(file);return bytes&&{path:sharedName(file),bytes}},defaults={owner,repo:DEFAULTS_REPOSITORY,path:CONFIG_PATHS[0]},first=own??(fallsBack&&
repo!==DEFAULTS_REPOSITORY?await open(defaults):void 0);if(!first)return;let layers=[first];for(let layer=first;;){let{value,problemAt}=readConfig(layer);if(value._extends===void 0)break;let refusal=message=>new ConfigError(
problemAt(["_extends"],message)),file=extendedFile(value._extends,owner);if(typeof file=="string")throw refusal(file);let name=sharedName(file);if(layers.some(({path})=>path.toLowerCase()===name.toLowerCase()))
throw refusal(`This leads back to ${name}, in a circle.`);if(layers.length>MAX_INHERITED)throw refusal(`A config may inherit from at most ${MAX_INHERITED} files.`);let base=await open(file);if(!base)throw refusal(
`${name} does not exist, or cannot be read. A private file must be a ralph*.yml in ${owner}/${DEFAULTS_REPOSITORY}, with Ralph\u2019s app installed there and the input \`app-url\` in this repository\u2019s workfl\
ow.`);layers.push(base),layer=base}if(layers.length===1)return first;let whole=layers.map(keysOf).reduceRight((base,over)=>merged(base,over));return{path:`${first.path} (with what it extends)`,bytes:Buffer.
from((0,import_yaml.stringify)(whole))}}function extendedFile(value,ownOwner){let[,owner=ownOwner,repo,path=CONFIG_PATHS[0]]=EXTENDS.exec(value)??[];return repo===void 0?`Expected "repo", "owner/repo"\
 or "repo:path.yml", such as ".github"; found ${JSON.stringify(value.slice(0,60))}.`:{owner,repo,path}}function keysOf(source){let schema=record(string(),unknown()),{_extends,...keys}=readYaml(source,
{schema,flatKeys:FLAT_KEYS,refuseSlips:!1}).value;return keys}function merged(base,over,key=""){if(isRecord(base)&&isRecord(over)){let inherited=new Map(Object.entries(base)),laid=Object.entries(over).
map(([name,value])=>[name,merged(inherited.get(name),value,name)]);return{...base,...Object.fromEntries(laid)}}if(base===void 0||key==="args"||![base,over].some(Array.isArray))return over;let[before,added]=[
[base].flat(),[over].flat()],nameOf=item=>JSON.stringify(isRecord(item)&&item.name||item),replaced=new Set(added.map(nameOf));return added.length===0?[]:[...before.filter(item=>!replaced.has(nameOf(item))),
...added]}var QUERY=`query Overview($owner: String!, $repo: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    defaultBranchRef { name target { oid } }
    labels(first: 100, query: "ralph") { nodes { id name } }
    workflow: object(expression: "HEAD:.github/workflows/${WORKFLOW_FILE}") { ...File }
    ${CONFIG_PATHS.map((path,i)=>`config${i}: object(expression: "HEAD:${path}") { ...File }`).join(`
`)}
    ${PROJECT_PRESET_FOLDERS.map((path,i)=>`presets${i}: object(expression: "HEAD:${path}") { ... on Tree { entries { name object { ...File } } } }`).join(`
`)}
  }
}
fragment File on Blob { oid byteSize text isTruncated }`,fileSchema=object({oid:string(),byteSize:number(),text:string().nullable(),isTruncated:boolean()}),folderSchema=object({entries:array(object({name:string(),
object:unknown()}))}),overviewSchema=object({viewer:object({login:string(),databaseId:number()}),repository:looseObject({defaultBranchRef:object({name:string(),target:object({oid:string()})}).nullable(),
labels:object({nodes:array(object({id:string(),name:string()}))})}).nullable()});async function readOverview(github){let{viewer,repository}=await github.api.graphql(QUERY,within(github),overviewSchema);
if(!repository?.defaultBranchRef)throw new Error(`The repository ${github.owner}/${github.repo} is empty, or this token cannot read it.`);let sources=files=>Promise.all(files.flatMap(([path,object2])=>{
let file=fileSchema.safeParse(object2).data;return file?bytesOf(github,file).then(bytes=>({path,bytes})):[]})),presets=PROJECT_PRESET_FOLDERS.flatMap((folder,i)=>(folderSchema.safeParse(repository[`pr\
esets${i}`]).data?.entries??[]).filter(({name})=>isPresetFile(name)).map(({name,object:object2})=>[`${folder}/${name}`,object2])),workflow=fileSchema.safeParse(repository.workflow).data;return{viewer:{
login:viewer.login,id:viewer.databaseId},defaultBranch:repository.defaultBranchRef.name,commit:repository.defaultBranchRef.target.oid,labels:new Map(repository.labels.nodes.map(({id,name})=>[name.toLowerCase(),
id])),config:(await sources(CONFIG_PATHS.map((path,i)=>[path,repository[`config${i}`]])))[0],presets:await sources(presets),workflow:workflow?/^[^#\n]*\bapp-url["']? *:/m.test(workflow.text??"")?"brok\
ered":"alone":"missing"}}async function bytesOf(github,file){return file.byteSize>MAX_FILE_BYTES?new Uint8Array(MAX_FILE_BYTES+1):file.text!==null&&!file.isTruncated&&!file.text.includes("\uFFFD")?Buffer.
from(file.text):readBlob(github,file.oid)}var PERMISSION_KEPT_MS=6e4;async function openContext(installation){let{github}=installation,overview=await readOverview(github),presets=[...installation.builtInPresets,...overview.presets],config=await wholeConfig(
installation,overview).catch(asConfigError),loaded=config instanceof ConfigError?config:orConfigError(()=>loadPolicy(config,presets)),inherited=config===overview.config?"":` ${digestOf(config)}`,policy=loaded instanceof
ConfigError?loadPolicy(void 0,presets):loaded,branch=policy.config.pull_request.base??overview.defaultBranch,commit=branch===overview.defaultBranch?overview.commit:await readRef(github,`refs/heads/${branch}`),
noBase=new ConfigError({file:policy.configPath,message:`pull_request.base: There is no branch "${branch}".`}),configError=loaded instanceof ConfigError?loaded:commit===void 0?noBase:void 0,trusted=policy.
config.trust.bots.map(name=>`${name.toLowerCase().replace(/\[bot\]$/,"")}[bot]`),known=new Map,isWriter=login=>{if(trusted.includes(login.toLowerCase()))return Promise.resolve(!0);let cached=known.get(
login);if(cached&&github.now()-cached.at<PERMISSION_KEPT_MS)return cached.writes;let writes=canWrite(github,login);return known.set(login,{at:github.now(),writes}),writes.catch(()=>known.delete(login)),
writes};return{...installation,overview,policy,configError,base:{branch,commit:commit??overview.commit},policyVersion:`${overview.commit} ${commit??overview.commit}${inherited}`,isWriter}}function wholeConfig({
github,readShared},overview){let brokered=overview.workflow==="brokered",read=brokered&&readShared?readShared:file=>readSharedFile(github.api,file);return withInherited(overview.config,{owner:github.owner,
repo:github.repo,fallsBack:brokered},read)}function digestOf(config){let content=config instanceof ConfigError?config.message:config?.bytes??"";return createHash("sha256").update(content).digest("hex").
slice(0,16)}function settingsFor({policy,configError},preset){return configError??orConfigError(()=>resolveSettings(policy,preset))}function storyRules({pull_request:pull,budget,backlog}){return{trustLocalGates:pull.
trust_local_gates,ciWaitMinutes:pull.ci_wait_minutes,maxRepairs:pull.max_repairs,merge:pull.merge==="off"?void 0:pull.merge,storyBudgetUsd:budget.story_usd,maxAttempts:backlog.max_attempts}}function ownWorkflows({
workflow}){return[WORKFLOW_FILE,workflow].map(file=>`.github/workflows/${file}`)}function orConfigError(read){try{return read()}catch(error){return asConfigError(error)}}function asConfigError(error){
if(error instanceof ConfigError)return error;throw error}export{isOrganisationDefault,sharedName,withInherited,readOverview,openContext,wholeConfig,settingsFor,storyRules,ownWorkflows,orConfigError,asConfigError};
