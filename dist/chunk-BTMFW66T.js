import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{filedAs,filedMarker}from"./chunk-ZVCVLCQP.js";import{addLabel,openIssue}from"./chunk-6AMQ5FPS.js";import{inDependencyOrder,readIssue}from"./chunk-ZFPYOTQD.js";import{statusOf,
within}from"./chunk-EQUSP732.js";import{array,number,object,string,unknown}from"./chunk-72XLXTLZ.js";import{setTimeout as sleep}from"node:timers/promises";var ISSUE="/repos/{owner}/{repo}/issues/{issue_number}",PACE=[{writes:60,ms:6e4},{writes:450,ms:36e5}],issueSchema=object({id:number(),number:number(),title:string(),body:string().nullish(),state:string(),
labels:array(object({name:string()})),parent_issue_url:string().nullish(),issue_dependencies_summary:object({total_blocked_by:number()}).optional()});async function findFiled(github,source){let who=object(
{viewer:object({login:string()})}),{viewer}=await github.api.graphql("query Viewer { viewer { login } }",{},who),filter=within(github,{creator:viewer.login,state:"all",sort:"created",direction:"desc"}),
issues=await github.api.list("GET /repos/{owner}/{repo}/issues",filter,array(issueSchema));return new Map(issues.flatMap(issue=>{let filed=filedAs(issue.body??"");return filed?.source===source?[[filed.
key,issue]]:[]}))}async function fileIssues(github,filing){let known=await findFiled(github,filing.source),pace=pacer(filing),link=async(route,parameters)=>{await pace(),await github.api.call(route,within(
github,parameters),unknown(),{repeatable:!0}).catch(error=>{if(statusOf(error)!==422&&statusOf(error)!==404)throw error})},filed=[];for(let draft of inDependencyOrder(filing.drafts.map(one=>({...one,id:one.
key})))){let blockers=draft.dependsOn.flatMap(key=>known.get(key)??[]),created=!known.has(draft.key);created&&await pace();let issue=known.get(draft.key)??await create(github,filing.source,draft,blockers);
known.set(draft.key,issue);let{number:number2,title,body}=issue,has=label=>issue.labels.some(({name})=>name.toLowerCase()===label.toLowerCase()),labels=draft.labels.filter(label=>!has(label));if(issue.
state==="open"&&(labels.length>0||draft.labels.length===0)){filing.parent!==void 0&&!issue.parent_issue_url&&await link(`POST ${ISSUE}/sub_issues`,{issue_number:filing.parent,sub_issue_id:issue.id});for(let{
id}of(issue.issue_dependencies_summary?.total_blocked_by??0)<blockers.length?blockers:[])await link(`POST ${ISSUE}/dependencies/blocked_by`,{issue_number:number2,issue_id:id});labels.length>0&&(created||
(await readIssue(github,number2))?.unlabelEvents.length===0)&&(await pace(),await addLabel(github,number2,...labels))}let result={key:draft.key,number:number2,title,body:body??"",created};filed.push(result),
filing.onFiled?.(result)}return filed}function create(github,source,draft,blockers){let body=[blockers.length>0&&`Depends on ${blockers.map(({number:number2})=>`#${number2}`).join(", ")}`,draft.body.trim(),
filedMarker(source,draft.key)].filter(Boolean).join(`

`);return openIssue(github,{title:draft.title,body},issueSchema,async()=>(await findFiled(github,source)).get(draft.key))}function pacer({onWait}){let times=[];return async()=>{let wait=Math.max(...PACE.
map(({writes,ms})=>(times.at(-writes)??-ms)+ms-performance.now()));wait>2e3&&onWait?.(Math.ceil(wait/1e3)),wait>0&&await sleep(wait),times.push(performance.now())}}export{findFiled,fileIssues};
