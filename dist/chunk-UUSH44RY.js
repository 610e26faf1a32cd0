import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{PAGE,connection,readPages}from"./chunk-ZFPYOTQD.js";import{denialOf,within}from"./chunk-EQUSP732.js";import{array,boolean,looseObject,number,object,string}from"./chunk-72XLXTLZ.js";import{createHash}from"node:crypto";var CHECK_NAME="Ralph";function checkMark(face){return`ralph:${face.story}:${createHash("sha256").update(JSON.stringify(face)).digest("hex").slice(0,16)}`}function storyOfCheck(mark){
let digits=/^ralph:([1-9]\d{0,8}):/.exec(mark??"")?.[1];return digits===void 0?void 0:Number(digits)}var ruleSchema=object({type:string(),ruleset_id:number().optional(),parameters:object({required_status_checks:array(object({context:string(),integration_id:number().nullish()})),allowed_merge_methods:array(
string()),operator:string(),pattern:string(),negate:boolean()}).partial().default({})});function readRules(github,branch){return github.api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}",within(
github,{branch}),array(ruleSchema)).catch(error=>{if(/upgrade to/i.test(denialOf(error)??""))return[];throw error})}async function readBypassingApps(github,ruleset_id){let actor=object({actor_id:number().
nullish(),actor_type:string(),bypass_mode:string().optional()}),{bypass_actors}=await github.api.call("GET /repos/{owner}/{repo}/rulesets/{ruleset_id}",within(github,{ruleset_id}),object({bypass_actors:array(
actor).optional()}));return bypass_actors?.flatMap(({actor_id,actor_type,bypass_mode})=>actor_type==="Integration"&&bypass_mode!=="pull_request"?actor_id??[]:[])}var CLASSIC={lockBranch:"update",restrictsPushes:"\
restricted_pushes",requiresApprovingReviews:"pull_request",requiresStatusChecks:"required_status_checks",requiresCommitSignatures:"required_signatures",requiresLinearHistory:"required_linear_history"},
PROTECTIONS=`query Protections($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    branchProtectionRules(first: 100, after: $after) { ${PAGE} nodes { pattern ${Object.keys(CLASSIC).join(" ")} } }
  }
}`;async function readProtections(github){let branchProtectionRules=connection(looseObject({pattern:string()})),shape=object({repository:object({branchProtectionRules})});return(await readPages(github,
{query:PROTECTIONS,variables:{},shape},page=>({after:page.repository.branchProtectionRules}))).flatMap(page=>page.repository.branchProtectionRules.nodes).map(node=>({pattern:node.pattern,rules:Object.
entries(CLASSIC).flatMap(([flag,type])=>node[flag]===!0?{type,parameters:{}}:[])}))}var id=object({id:number()}).nullish(),progress={status:string().nullable(),conclusion:string().nullable()},output=object({title:string().nullable(),summary:string().nullable(),text:string().nullable()}),
checkRuns=object({check_runs:array(object({id:number(),external_id:string().nullish(),output,name:string(),...progress,html_url:string().nullable(),check_suite:id,app:id}))}).transform(page=>page.check_runs.
map(run=>({name:run.name,result:resultOf(run),url:run.html_url??void 0,suite:run.check_suite?.id,app:run.app?.id,id:run.id,summary:[run.output.title,run.output.summary,run.output.text].filter(Boolean).
join(`
`),own:run.name===CHECK_NAME&&storyOfCheck(run.external_id)!==void 0}))),statuses=object({statuses:array(object({context:string(),state:string(),target_url:string().nullable(),description:string().nullable()}))}).
transform(page=>page.statuses.map(({context,state,target_url,description})=>({name:context,result:state==="pending"?void 0:state,url:target_url??void 0,suite:void 0,app:void 0,id:void 0,summary:description??
""}))),workflowRuns=object({workflow_runs:array(object({id:number(),name:string().nullish(),path:string(),run_attempt:number().default(1),event:string(),...progress,check_suite_id:number().optional(),
html_url:string()}))}).transform(page=>page.workflow_runs.map(run=>({id:run.id,attempt:run.run_attempt,name:run.name??run.path,path:run.path.replace(/@.*$/,""),event:run.event,suite:run.check_suite_id,
result:resultOf(run),url:run.html_url})));function resultOf({status,conclusion}){return status==="action_required"?status:status==="completed"?conclusion??void 0:void 0}async function readChecks(github,sha,mayHaveStatuses=!0){
let{api}=github,[checks,states,runs]=await Promise.all([api.list("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",within(github,{ref:sha,filter:"latest"}),checkRuns),mayHaveStatuses?api.list("GET \
/repos/{owner}/{repo}/commits/{ref}/status",within(github,{ref:sha}),statuses):[],readRuns(github,sha)]);return{checks:[...checks,...states],runs}}function readRuns(github,head_sha){return github.api.
list("GET /repos/{owner}/{repo}/actions/runs",within(github,{head_sha}),workflowRuns)}var branchChecks=object({contexts:array(string()).default([]),checks:array(object({context:string(),app_id:number().
nullable()})).default([])}),branchSchema=object({protection:object({required_status_checks:branchChecks.optional()}).optional()});async function readRequiredChecks(github,branch){let[rules,summary]=await Promise.
all([readRules(github,branch),github.api.call("GET /repos/{owner}/{repo}/branches/{branch}",within(github,{branch}),branchSchema)]),fromRules=rules.flatMap(rule=>rule.parameters.required_status_checks??
[]),classic=summary.protection?.required_status_checks,app=value=>value&&value>0?value:void 0;return[...fromRules.map(check=>({name:check.context,app:app(check.integration_id)})),...classic?.checks.length?
classic.checks.map(check=>({name:check.context,app:app(check.app_id)})):(classic?.contexts??[]).map(name=>({name,app:void 0}))]}export{CHECK_NAME,checkMark,storyOfCheck,readRules,readBypassingApps,readProtections,readChecks,readRuns,readRequiredChecks};
