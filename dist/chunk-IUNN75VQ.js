import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{coerce_exports}from"./chunk-X6CRO5AL.js";import{array,number,object,record,string,unknown}from"./chunk-4PR2TVXK.js";import{setTimeout as sleep}from"node:timers/promises";var JOINABLE=/^query \w+\(([^)]*)\) \{\s*(repository\(owner: \$owner, name: \$repo\) \{[\s\S]*?\})\s*\}\s*(fragment [\s\S]*)?$/,Batcher=class{#send;#waiting=[];constructor(send){this.#send=send}ask(query){
return JOINABLE.test(query.query)?(this.#waiting.length===0&&setImmediate(()=>this.#flush()),new Promise(resolve=>this.#waiting.push({...query,resolve}))):this.#send(query)}#flush(){for(;this.#waiting.
length>0;){let batch=this.#waiting.splice(0,10),together=batch.length>1?this.#send(joined(batch)):void 0;for(let[i,{resolve,...query}]of batch.entries())resolve(together?.then(answer=>partOf(answer,`q${i}`)??
this.#send(query))??this.#send(query))}}};function joined(queries){let parts=queries.map(({query,variables},i)=>{let[,declared="",field="",fragments2=""]=JOINABLE.exec(query)??[],renamed=text=>text.replace(
/\$(?=\w)/g,`$$q${i}_`);return{declared:renamed(declared),field:`q${i}: ${renamed(field)}`,fragments:fragments2.split(/^(?=fragment )/m).map(fragment=>fragment.trim()),variables:Object.entries(variables).
map(([name,value])=>[`q${i}_${name}`,value])}}),fragments=new Set(parts.flatMap(part=>part.fragments));return{query:[`${`query Together(${parts.map(part=>part.declared).join(", ")})`} {`,...parts.map(
part=>part.field),"}",...fragments].join(`
`),variables:Object.fromEntries(parts.flatMap(part=>part.variables))}}function partOf({data,errors},alias){if(typeof data!="object"||data===null)return;let[,repository]=Object.entries(data).find(([name])=>name===
alias)??[];return{data:{repository},errors:errors.filter(({path})=>(path?.[0]??alias)===alias)}}var TRIES=4,TIMEOUT_MS=3e4,MAX_RATE_WAIT_MS=9e4,MAX_PAGES=100,PAGE_SIZE=100,failureSchema=object({status:number(),message:string(),response:object({headers:record(string(),coerce_exports.string())}).optional()}),
graphqlSchema=object({data:unknown().optional(),errors:array(object({type:string().optional(),message:string(),path:array(unknown()).optional()})).default([])}),OPTIONAL_FIELDS=/#<[^#]*#>/g;function ifSupported(fields){
return`#<
${fields}
#>
`}var GraphqlRefusal=class extends Error{},Api=class{requests=0;writes=0;#connection;#quotaLeft=new Map;#batcher=new Batcher(async query=>graphqlSchema.parse((await this.#send(`POST ${this.#connection.
graphqlUrl}`,{...query},!0)).data));#olderServer=!1;constructor(connection){this.#connection=connection}now(){return this.#connection.clock.now()}get quotaLeft(){return Math.min(1,...this.#quotaLeft.values())}async call(route,parameters,shape,options={
repeatable:!route.startsWith("POST")}){return shape.parse((await this.#send(route,parameters,options.repeatable,options)).data)}async find(route,parameters,shape){return this.call(route,parameters,shape).
catch(error=>{if(statusOf(error)!==404)throw error})}async list(route,parameters,shape){let items=[];for(let page=1;page<=MAX_PAGES;page++){let{data,headers}=await this.#send(route,{...parameters,per_page:PAGE_SIZE,
page},!0);if(items.push(...shape.parse(data)),!headers.link?.includes('rel="next"'))return items}throw new Error(`${route} has more than ${MAX_PAGES*PAGE_SIZE} items, which is past Ralph's limit.`)}async graphql(query,variables,shape,tolerated=[]){
let asked=this.#olderServer?query.replace(OPTIONAL_FIELDS,""):query,result=await this.#batcher.ask({query:asked,variables}),errors=result.errors.filter(({type=""})=>type!=="NOT_FOUND"&&!tolerated.includes(
type));if(errors.length===0)return shape.parse(result.data);let message=errors.map(error=>error.message).join("; ");if(asked.search(OPTIONAL_FIELDS)<0||!/doesn't exist on type/.test(message))throw new GraphqlRefusal(
`GitHub refused a GraphQL request: ${message}`);return this.#olderServer=!0,this.graphql(query,variables,shape,tolerated)}async ifChanged(route,parameters,etag){return this.#send(route,parameters,!0,{
headers:etag?{"if-none-match":etag}:{}}).then(({data,headers})=>({data,etag:headers.etag}),error=>statusOf(error)===304?void 0:Promise.reject(error))}async redirect(route,parameters){return(await this.#send(
route,parameters,!0,{request:{redirect:"manual"}})).headers.location}async#send(route,parameters,repeatable,extra={}){let{octokit,credentials,clock}=this.#connection;for(let tried=1;;tried++){let token=await credentials.
token();try{let headers={...extra.headers,authorization:`Bearer ${token}`,"x-github-api-version":"2022-11-28"},request={...extra.request,signal:AbortSignal.timeout(TIMEOUT_MS)};this.requests++,!route.
startsWith("GET")&&!String(parameters.query).startsWith("query")&&this.writes++;let response=await octokit.request(route,{...parameters,headers,request});clock.observe(response.headers.date);let{"x-ra\
telimit-limit":limit,"x-ratelimit-remaining":left}=response.headers;return limit&&this.#quotaLeft.set(String(response.headers["x-ratelimit-resource"]),Number(left)/Number(limit)),typeof parameters.query==
"string"&&refuseIfLimited(response),response}catch(error){let failure=failureSchema.safeParse(error).data;clock.observe(failure?.response?.headers.date),failure?.status===401&&credentials.refused(token);
let wait=failure&&waitBeforeRetry(failure,{tried,repeatable,now:clock.now()});if(wait===void 0||wait>MAX_RATE_WAIT_MS||tried===TRIES)throw error;await sleep(wait),await extra.beforeRetry?.()}}}};function refuseIfLimited(response){
let limited=(graphqlSchema.safeParse(response.data).data?.errors??[]).find(({message})=>/rate limit|submitted too quickly/i.test(message));if(limited)throw Object.assign(new Error(limited.message),{status:429,
response})}function waitBeforeRetry(failure,{tried,repeatable,now}){let headers=failure.response?.headers??{};if(failure.status===401)return tried<=2?0:void 0;if(failure.status>=500)return repeatable?
250*4**(tried-1):void 0;if(isRateLimit(failure))return headers["retry-after"]?Number(headers["retry-after"])*1e3:headers["x-ratelimit-remaining"]==="0"?Math.max(0,Number(headers["x-ratelimit-reset"])*
1e3-now)+1e3:6e4}function isRateLimit({status,message}){return status===429||status===403&&/rate limit/i.test(message)}function statusOf(error){return failureSchema.safeParse(error).data?.status}function denialOf(error){
let failure=failureSchema.safeParse(error).data;return failure?.status===403&&!isRateLimit(failure)?failure.message.replace(/ - https:\S+$/,""):void 0}function within({owner,repo},parameters={}){return{
owner,repo,...parameters}}import{createHash}from"node:crypto";import{readFileSync,readlinkSync}from"node:fs";import{hostname}from"node:os";function thisMachine(){let boot=orEmpty(()=>readFileSync("/proc/sys/kernel/random/boot_\
id","utf8")),namespace=orEmpty(()=>readlinkSync("/proc/self/ns/pid"));return createHash("sha256").update([hostname(),boot,namespace].join()).digest("hex").slice(0,16)}function isRunning(pid){if(/\) Z /.
test(orEmpty(()=>readFileSync(`/proc/${pid}/stat`,"utf8"))))return!1;try{return pid>0&&process.kill(pid,0)}catch(error){return error instanceof Error&&"code"in error&&error.code==="EPERM"}}function orEmpty(read){
try{return read()}catch{return""}}export{ifSupported,GraphqlRefusal,Api,statusOf,denialOf,within,thisMachine,isRunning};
