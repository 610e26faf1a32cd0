import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{COMMENT,PAGE,WHO,commentFields,completeComments,connection,iterationsDone,readPages,time,toComment}from"./chunk-ZFPYOTQD.js";import{GraphqlRefusal,denialOf,statusOf,within,withoutDocsLink}from"./chunk-EQUSP732.js";
import{PLAN_PRESET}from"./chunk-3YM4DB3J.js";import{MARKER_START}from"./chunk-X5DKTSXE.js";import{STORY_LABEL}from"./chunk-2W4WAMM6.js";import{MAX_BODY_CHARACTERS,code,cost,duration,
folded,gateMarks,inline,link,paragraphs,plural,table}from"./chunk-BN5GHAXT.js";import{_enum,array,boolean,number,object,string,trimMiddle,unknown}from"./chunk-72XLXTLZ.js";function timelineTable(entries,record,url){let priced=entries.some(({spend})=>spend.costUsd+spend.inputTokens+spend.outputTokens>0),rows=entries.map(entry=>[String(entry.number),hatName(record,entry.hat),
entry.topic===null?"none":inline(code(entry.topic.slice(0,60))),inline(entry.summary),entry.commit===null?"":`[${code(entry.commit.slice(0,7))}](${url}/commit/${entry.commit})`,inline(gateMarks(entry.
gates).slice(0,200)),...priced?[cost(entry.spend)]:[]]);return table(["Iteration","Hat","Event","Summary","Commit","Gates",...priced?["Cost"]:[]],rows)}function hatName(record,key){return inline((record.
hatNames[key]??key).slice(0,60))}function totals(record,url){let{progress}=record,iterations=iterationsDone(progress);return[record.preset===PLAN_PRESET?"Planning":`${code(record.preset)} preset`,...iterations>
0?[plural(iterations,"iteration"),duration(progress.spend.seconds),cost(progress.spend)]:[],...record.run===null?[]:[link("run",`${url}/actions/runs/${record.run}`)]].join(" \xB7 ")}import{createHash}from"node:crypto";var STATUS_MARKER=markerOf("status"),UNENFORCED="<sub>The agent reported no cost, so the dollar budgets cannot be enforced. `cli.prices` lets Ralph work it out from tokens.</sub>",STORY_LABEL_LOOK={name:STORY_LABEL,
color:"fbca04",description:"Ralph will work on this"},LABEL_LOOKS={queued:{color:"c5def5",description:"Ralph will start on this soon"},working:{color:"1d76db",description:"Ralph is working on this"},"\
in-review":{color:"0e8a16",description:"Ralph\u2019s work awaits CI or review"},paused:{color:"cfd3d7",description:"Ralph has paused this"},"needs-human":{color:"d93f0b",description:"Ralph needs a per\
son"}};function statusComment(situation,record,url){let all=record?.progress.timeline??[];for(let shown=all.length;;shown=Math.floor(shown/2)){let entries=all.slice(all.length-shown),title=entries[0]?.
number===1?"Timeline":`Timeline (the last ${shown} iterations; the run has them all)`,body=paragraphs(`${STATUS_MARKER}
### Ralph: ${situation.state}`,situation.next,record?.remarks.map(inline).join(" "),record&&totals(record,url),record&&record.progress.spend.unpriced>0&&UNENFORCED,record&&shown>0&&folded(title,timelineTable(
entries,record,url)));if(body.length<=MAX_BODY_CHARACTERS||shown===0)return{marker:STATUS_MARKER,body}}}function noticeComment({state,next,detail,moment}){if(moment===void 0)return;let digest=createHash(
"sha256").update(moment).digest("hex").slice(0,12);return marked(`notice ${digest}`,paragraphs(`**Ralph: ${state}.** ${next}`,detail))}function replyComment({source,comment},text){return marked(`reply\
 ${source} ${comment.id}`,text)}function marked(name,text){let marker=markerOf(name);return{marker,body:trimMiddle(`${marker}
${text}`,MAX_BODY_CHARACTERS)}}function markerOf(name){return`${MARKER_START}${name} -->`}var PULL_STATE=`state isDraft headRefOid
  mergeable mergeStateStatus reviewDecision autoMergeRequest { enabledAt } isMergeQueueEnabled isInMergeQueue
  timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) { nodes { ... on RemovedFromMergeQueueEvent { createdAt } } }`,PULL=`{
  number id createdAt closedAt baseRefName body locked isCrossRepository ${PULL_STATE}
  commits(last: 1) { nodes { commit { oid status { id } } } }
  comments(first: 100, after: $comments) { nodes { ${COMMENT} } ${PAGE} }
  reviews(first: 100, after: $reviews) { nodes { ${COMMENT} state submittedAt } ${PAGE} }
  reviewThreads(first: 100, after: $threads) {
    nodes {
      path line originalLine isResolved
      opening: comments(first: 1) { nodes { ...ThreadComment } }
      latest: comments(last: 100) { nodes { ...ThreadComment } }
    }
    ${PAGE}
  }
}`,pullQuery=(variable,field)=>`query Pull($owner: String!, $repo: String!, ${variable}, $comments: String, $reviews: String, $threads: String) {
  repository(owner: $owner, name: $repo) { ${field} }
}
fragment ThreadComment on PullRequestReviewComment { ${COMMENT} pullRequestReview { submittedAt } }
${WHO}`,BY_NUMBER=pullQuery("$number: Int!",`pullRequest(number: $number) ${PULL}`),BY_BRANCH=pullQuery("$branch: String!",`pullRequests(headRefName: $branch, first: 1, orderBy: { field: CREATED_AT, d\
irection: DESC }) { totalCount nodes ${PULL} }`),submitted={submittedAt:time.nullable()},threadComments=object({nodes:array(commentFields.extend({pullRequestReview:object(submitted).nullable()}))}),threadSchema=object(
{path:string(),line:number().nullable(),originalLine:number().nullable(),isResolved:boolean(),opening:threadComments,latest:threadComments}),verdict=string().toLowerCase().pipe(_enum(["approved","chan\
ges_requested","dismissed","commented"]).catch("commented")),pullStateFields=object({state:string().toLowerCase().pipe(_enum(["open","closed","merged"])),isDraft:boolean(),headRefOid:string(),mergeable:string(),
mergeStateStatus:string(),reviewDecision:string().nullable(),autoMergeRequest:object({}).nullable(),isMergeQueueEnabled:boolean(),isInMergeQueue:boolean(),timelineItems:object({nodes:array(object({createdAt:time}))})}),
pullSchema=pullStateFields.extend({number:number(),id:string(),isCrossRepository:boolean(),commits:object({nodes:array(object({commit:object({oid:string(),status:object({}).nullable()})}))}),createdAt:time,
closedAt:time.nullable(),baseRefName:string(),body:string(),locked:boolean(),comments:connection(commentFields),reviews:connection(commentFields.extend({...submitted,state:verdict})),reviewThreads:connection(
threadSchema)}),shape=object({repository:object({pullRequest:pullSchema})}).transform(data=>data.repository.pullRequest);async function readPull(github,number2){let pages=await readPages(github,{query:BY_NUMBER,
variables:{number:number2},shape},page=>({comments:page.comments,reviews:page.reviews,threads:page.reviewThreads}));return toPull(github,pages)}async function toPull(github,pages){let pull=pages.reduce(
(_,page)=>page),comments=pages.flatMap(page=>page.comments.nodes).map(node=>toComment(node)),reviews=pages.flatMap(page=>page.reviews.nodes).flatMap(node=>node.submittedAt===null?[]:[{...toComment(node,
node.submittedAt),verdict:node.state}]),threads=pages.flatMap(page=>page.reviewThreads.nodes).flatMap(toThread);return await completeComments(github,[...comments,...reviews,...threads.flatMap(thread=>thread.
comments)]),{...toPullState(pull),mayHaveStatuses:!pull.commits.nodes.some(({commit})=>commit.oid===pull.headRefOid&&commit.status===null),number:pull.number,nodeId:pull.id,createdAt:pull.createdAt,closedAt:pull.
closedAt??void 0,baseBranch:pull.baseRefName,body:pull.body,locked:pull.locked,comments,reviews,threads}}function toPullState(pull){return{state:pull.state,draft:pull.isDraft,head:pull.headRefOid,merging:{
conflicted:pull.mergeable==="CONFLICTING",behind:pull.mergeStateStatus==="BEHIND",blocked:pull.mergeStateStatus==="BLOCKED",needsApproval:pull.reviewDecision!==null&&pull.reviewDecision!=="APPROVED",automatic:pull.
autoMergeRequest!==null,queue:pull.isMergeQueueEnabled?{queued:pull.isInMergeQueue,removedAt:pull.timelineItems.nodes[0]?.createdAt}:void 0}}}function toThread({path,line,originalLine,isResolved,opening,
latest}){let nodes=[...opening.nodes,...latest.nodes.filter(({id})=>id!==opening.nodes[0]?.id)],[first,...rest]=nodes.flatMap(node=>{let at=node.pullRequestReview?node.pullRequestReview.submittedAt:node.
createdAt;return at===null?[]:toComment(node,at)});return first?[{path,line:line??originalLine??void 0,resolved:isResolved,comments:[first,...rest]}]:[]}async function findPull(github,branch){let newest=object(
{repository:object({pullRequests:object({totalCount:number(),nodes:array(pullSchema)})})}),{totalCount,nodes}=(await github.api.graphql(BY_BRANCH,within(github,{branch}),newest)).repository.pullRequests,
[pull]=nodes;if(!pull)return;if(!pull.isCrossRepository&&(pull.state==="open"||totalCount===1))return[pull.comments,pull.reviews,pull.reviewThreads].every(({pageInfo})=>!pageInfo.hasNextPage)?toPull(github,
[pull]):readPull(github,pull.number);let filter={head:`${github.owner}:${branch}`,state:"all",sort:"created",direction:"desc"},listed=array(object({number:number(),state:string()})),pulls=await github.
api.list("GET /repos/{owner}/{repo}/pulls",within(github,filter),listed),found=pulls.find(pull2=>pull2.state==="open")??pulls[0];return found&&readPull(github,found.number)}async function readPatches(github,pull_number){
let listed=array(object({filename:string(),patch:string().default("")})),files=await github.api.list("GET /repos/{owner}/{repo}/pulls/{pull_number}/files",within(github,{pull_number}),listed);return new Map(
files.map(({filename,patch})=>[filename,patch]))}var PULL2="/repos/{owner}/{repo}/pulls/{pull_number}",ignored=unknown(),openedSchema=object({number:number(),node_id:string(),created_at:time,draft:boolean().default(!1),body:string().nullable().transform(
text=>text??""),head:object({sha:string()}),base:object({ref:string()})}).transform(({number:number2,node_id,created_at,draft,body,head,base})=>({number:number2,nodeId:node_id,state:"open",createdAt:created_at,
closedAt:void 0,draft,body,locked:!1,head:head.sha,baseBranch:base.ref,comments:[],reviews:[],threads:[],mayHaveStatuses:!0,merging:{conflicted:!1,behind:!1,blocked:!0,needsApproval:!1,automatic:!1,queue:void 0}})),
STALE_MS=3e3;async function openPull(github,pull,readAt=github.api.now(),draft=!0){let meanwhile,beforeRetry=async()=>{let found=await findPull(github,pull.head);if(meanwhile=found&&(found.closedAt??Number.
POSITIVE_INFINITY)>readAt-STALE_MS?found:void 0,meanwhile)throw new Error("Someone else has opened it.")};try{github.api.now()-readAt>STALE_MS&&await beforeRetry();let request=within(github,{...pull,draft});
return await github.api.call("POST /repos/{owner}/{repo}/pulls",request,openedSchema,{repeatable:!0,beforeRetry})}catch(error){if(meanwhile)return meanwhile;let refusal=denialOf(error);if(refusal!==void 0)
return{refusal};if(statusOf(error)!==422||!(error instanceof Error))throw error;if(draft&&/draft pull requests are not supported/i.test(error.message))return openPull(github,pull,readAt,!1);let existing=await findPull(
github,pull.head);return existing?.state==="open"?existing:{refusal:error.message}}}async function editPull(github,pull_number,change){await github.api.call(`PATCH ${PULL2}`,within(github,{pull_number,
...change}),ignored)}async function setDraft(github,pull,draft){let query=`mutation Draft($id: ID!) { ${draft?"convertPullRequestToDraft":"markPullRequestReadyForReview"}(input: { pullRequestId: $id }\
) { clientMutationId } }`;await github.api.graphql(query,{id:pull.nodeId},ignored).catch(error=>{if(!draft||!(error instanceof GraphqlRefusal)||!/not supported/i.test(error.message))throw error})}async function requestReview(github,pull_number,reviewers){
await github.api.call(`POST ${PULL2}/requested_reviewers`,within(github,{pull_number,reviewers}),ignored,{repeatable:!0}).catch(error=>{if(statusOf(error)!==422)throw error})}async function mergePull(github,pull,merge_method){
let request=within(github,{pull_number:pull.number,sha:pull.head,merge_method});return github.api.call(`PUT ${PULL2}/merge`,request,ignored).then(()=>{},reasonOf)}async function enqueuePull(github,pull){
return github.api.graphql(`mutation Enqueue($id: ID!, $head: GitObjectID!) {
    enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
  }`,{id:pull.nodeId,head:pull.head},ignored).then(()=>{},reasonOf)}function reasonOf(error){if((error instanceof GraphqlRefusal||[405,409,422].includes(statusOf(error)??0)||denialOf(error)!==void 0)&&
error instanceof Error)return withoutDocsLink(error.message);throw error}async function replyInThread(github,pull_number,comment_id,body){await github.api.call(`POST ${PULL2}/comments/{comment_id}/rep\
lies`,within(github,{pull_number,comment_id,body}),ignored)}async function postReview(github,pull_number,review){let comments=review.comments.map(comment=>({...comment,side:"RIGHT"})),request=within(github,
{pull_number,commit_id:review.commit,event:"COMMENT",body:review.body,comments});return github.api.call(`POST ${PULL2}/reviews`,request,ignored).then(()=>!0,error=>statusOf(error)===422&&review.commit!==
void 0?!1:Promise.reject(error))}export{timelineTable,hatName,totals,STORY_LABEL_LOOK,LABEL_LOOKS,statusComment,noticeComment,replyComment,marked,PULL_STATE,verdict,pullStateFields,readPull,toPullState,findPull,readPatches,openPull,editPull,
setDraft,requestReview,mergePull,enqueuePull,replyInThread,postReview};
