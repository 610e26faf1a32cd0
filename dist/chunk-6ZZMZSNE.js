import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{LABEL_LOOKS,PULL_STATE,STORY_LABEL_LOOK,editPull,enqueuePull,findPull,hatName,marked,mergePull,noticeComment,openPull,postReview,pullStateFields,readPatches,readPull,replyComment,replyInThread,
requestReview,setDraft,statusComment,timelineTable,toPullState,totals,verdict}from"./chunk-TYBCQHNS.js";import{readChecks,readRequiredChecks,readRuns}from"./chunk-UUSH44RY.js";import{orConfigError,
ownWorkflows,settingsFor,storyRules}from"./chunk-MVVIY2YN.js";import{isEmpty,planSettings,presetTable,textHash}from"./chunk-WZUU7TFG.js";import{filedAs,renderDocument}from"./chunk-ZVCVLCQP.js";
import{closeIssue,editIssue,ensureLabel,openIssue,postComment,removeLabel}from"./chunk-6AMQ5FPS.js";import{ACTIONS_BOT,EMPTY_INBOX,KEPT,LINKS,MAX_BLOCKERS,MAX_EPIC_DEPTH,MAX_INSTRUCTION_CHARACTERS,
OUTCOMES_KEPT,PAGE,STUMBLE_MS,WHO,absorb,asksForWork,asksToPlan,blockageOf,childrenOf,connection,controlAt,currentControl,deleteRef,endingOf,isHiddenLink,isPassing,isUnread,iterationsDone,lineOf,lineUp,
linkFields,listRefs,lookUp,mentionedBlockers,needsOf,needsPerson,numberOf,ordersOn,parseCommand,passedDown,planOf,pressedOrders,pruned,readFileAt,readIssue,readPages,readRecord,readRef,receiptsOn,recentControl,
referenceTo,shownDraft,storeControl,textsOf,time,toLinks,waitsForBlockers,who,withTodo,wordsOf}from"./chunk-ZFPYOTQD.js";import{pLimit}from"./chunk-FUBEINQ5.js";import{GraphqlRefusal,denialOf,
ifSupported,statusOf,within}from"./chunk-EQUSP732.js";import{listPresets}from"./chunk-YMKUBYTY.js";import{PHASES,PLAN_PRESET,builderOf,isFiling,isFinal,moved,newPlan,readChoice,storyOfSource}from"./chunk-3YM4DB3J.js";
import{ConfigError}from"./chunk-MNM6BXKH.js";import{MARKER_START,mayHoldCommand}from"./chunk-X5DKTSXE.js";import{CONTROL_REF,RECORD_FILE,REFS_PREFIX,branchName,stateRef,storyOfBranch,storyOfRef}from"./chunk-OTWB3W6M.js";
import{DASHBOARD_LABEL,STATUS_LABELS,STATUS_NAMES,STORY_LABEL,isStatusLabel,isStoryLabel,presetOfLabel,statusLabel}from"./chunk-2W4WAMM6.js";import{CONFIG_ADVICE,MAX_BODY_CHARACTERS,SHARES,code,
codeBlock,commitMessage,duration,folded,gateLabel,inline,link,mermaidLabel,moment,paragraphs,plural,quotation,rewritesSection,table,withoutMarkers}from"./chunk-BN5GHAXT.js";import{array,boolean,
fenced,firstLine,number,object,record,some,string,trimMiddle,unknown,wellFormed}from"./chunk-72XLXTLZ.js";var INFRASTRUCTURE_RESULTS=["cancelled","stale","startup_failure"],INFRASTRUCTURE_NOTES=/runner has received a shutdown signal|lost communication with the server|job was not acquired by runner|job was not started because/i;
function decideGate(facts,rules){let{record:record2,pull,now}=facts,{verdict:verdict2}=facts.ci;if(pull.merging.conflicted&&!triedOnHead(facts,"update"))return{kind:"update"};let overdue=now>=ciOverdueAt(
record2,pull,rules);switch(verdict2.kind){case"green":return green(facts,rules,!1);case"none":return rules.trustLocalGates&&pull.head===record2.proven?green(facts,rules,!0):{kind:"waiting",checks:[],overdue};case"\
missing":case"waiting":return{kind:"waiting",checks:verdict2.checks,overdue:overdue&&verdict2.kind==="missing"};case"held":return{kind:"held",checks:verdict2.checks};case"red":return red(facts,rules,verdict2.
checks)}}function ciOverdueAt(record2,pull,{ciWaitMinutes}){return Math.max(record2.endedAt,pull.createdAt)+ciWaitMinutes*6e4}function red(facts,rules,failures){let{annotations:annotations2,redOnBase,
redOnStart}=facts.ci,isInfrastructure=({result,check})=>INFRASTRUCTURE_RESULTS.includes(result)||(annotations2[check?.id??0]??[]).some(note=>INFRASTRUCTURE_NOTES.test(note)),own=failures.filter(({name:name2})=>!redOnBase.
includes(name2)),real=own.filter(failure=>!isInfrastructure(failure));if(own.length===0||real.length===0&&failures.some(failure=>!isInfrastructure(failure)))return{kind:"red",why:"base",checks:failures.
filter(failure=>!own.includes(failure))};if(real.length===0){let runs=[...new Set(own.flatMap(({run})=>run??[]))],again=runs.filter(run=>run.attempt===1&&run.result!==void 0).map(run=>run.id);return again.
length>0||runs.some(run=>run.result===void 0)?{kind:"rerun",checks:own,runs:again}:{kind:"red",why:"infrastructure",checks:own}}return real.every(({name:name2})=>redOnStart.includes(name2))&&!triedOnHead(
facts,"update")?{kind:"update"}:facts.record.repairs>=rules.maxRepairs?{kind:"red",why:"exhausted",checks:real}:triedOnHead(facts,"repair")||triedOnHead(facts,"fix")?{kind:"red",why:"unchanged",checks:real}:
{kind:"repair",checks:real}}function green(facts,rules,local){let{merging}=facts.pull,then=merge2=>({kind:"green",local,merge:merge2});return rules.merge===void 0?then(void 0):facts.objected||merging.
needsApproval?then({kind:"wait",on:"review"}):merging.queue?.queued?then({kind:"wait",on:"queue"}):merging.automatic?then({kind:"wait",on:"auto_merge"}):merging.behind&&!triedOnHead(facts,"update")?{kind:"\
update"}:merging.blocked||merging.behind||merging.conflicted?then({kind:"wait",on:"rules"}):merging.queue?then((merging.queue.removedAt??0)>=facts.record.endedAt?{kind:"wait",on:"dropped"}:{kind:"enqu\
eue"}):then({kind:"merge",method:rules.merge})}function triedOnHead({record:record2,pull},kind){return record2.rounds.some(round=>round.kind===kind&&round.from===pull.head)}var DIRECTION=/^(cancel|back)(?![\w-])[\s.,:]*/i;function planAfter(start,requests){return requests.filter(({kind})=>kind!=="label").reduce((plan,{move:move2})=>after(plan,move2),start)}function after(plan,move2){
return plan?move2||plan.outcome===null?moved(plan,move2??{kind:"revise"}):plan:move2?.kind==="start"?newPlan("",move2.text):void 0}function forPlanning(orders,facts){let{record:record2}=facts,inbox=record2?.
inbox??EMPTY_INBOX,stored=planOf(record2),plan=planAfter(stored&&{...stored,draft:shownDraft(record2)??null},inbox.todo);return orders.map(order=>{if(!isUnread(inbox,order))return{...order,command:inHindsight(
order,record2)};if(!facts.writers.has(order.by))return order;let command=meaningOf(order,plan,facts),revises=command&&["steer","retry","fix","resume"].includes(command.kind)&&"text"in command;command?.
kind==="move"||command?.kind==="declined"&&command.move?plan=after(plan,command.move):revises&&(command.kind!=="resume"||command.text!=="")&&(plan=after(plan,void 0));let mends=!plan||plan.outcome!==null&&
plan.outcome!=="cancelled";return{...order,command,requestsChanges:order.requestsChanges&&mends}})}function inHindsight({command,by,comment},record2){let moves=record2?.inbox.todo.flatMap(({move:move2})=>move2??
[])??[];return command?.kind==="plan"?record2?.plan||moves.length>0?command:declined("building"):command?.kind!=="approve"||[...record2?.plan?.approvals??[],...moves.filter(move2=>move2.kind==="approv\
e")].some(approval=>approval.by===by&&approval.at>=comment.at)?command:declined(record2?.plan?"early":"no_plan")}function meaningOf(order,plan,facts){let{command,comment}=order;if(command?.kind==="pla\
n"||command?.kind==="approve"){let meant=command.kind==="plan"?planning(command.text,plan,facts):approving(order,command.text,plan,facts);return meant.kind==="move"&&facts.answered(order)?declined("ea\
rly"):meant}if(plan?.outcome==="cancelled")return command&&["steer","retry","fix"].includes(command.kind)?declined("cancelled"):command;if(plan?.outcome!==null&&plan?.outcome!=="issues")return command;
if(command?.kind==="run")return command.preset===void 0?{kind:"steer",text:command.text}:plan.outcome===null?declined("planning"):command.preset==="review"?command:declined("filed");let agrees="verdic\
t"in comment&&comment.verdict==="approved";return!command&&plan.outcome===null&&!agrees&&wordsOf(comment)!==""?{kind:"steer",text:wordsOf(comment)}:command}function planning(text,plan,{record:record2,
onPull}){if(onPull)return declined("pull_request");let[said="",direction]=DIRECTION.exec(text)??[];return!plan&&!isUntouched(record2)?declined("building"):plan?isFinal(plan)?declined(plan.outcome==="i\
ssues"?"filed":"building"):direction?.toLowerCase()==="cancel"?move({kind:"cancel"},""):move({kind:direction?"back":"revise"},text.slice(said.length)):direction?declined("not_begun"):move({kind:"start",
text},"")}function isUntouched(record2){if(!record2)return!0;let{lease,published,progress}=record2;return!lease&&endingOf(record2)!==void 0&&published===null&&progress.work===progress.base}function approving({
by,comment,source},text,plan,facts){if(!plan||plan.outcome==="cancelled")return declined("no_plan");if(isFinal(plan))return declined(plan.outcome==="issues"?"filed":"building");if(!plan.draft)return declined(
"early");let{shown,tip}=facts;if(shown&&!(({at,id})=>comment.at>at||comment.at===at&&source!=="review"&&comment.id>id)(shown))return declined("early");let{choice,rest}=readChoice(text);if(plan.phase===
"plan"&&(choice===void 0||choice===plan.outcome))return declined("no_choice");let why=shown?tip!==void 0&&tip!==plan.draft.commit?"pushed":void 0:"unseen";return why?{kind:"declined",why,move:{kind:"s\
how",why}}:move({kind:"approve",version:plan.version,choice:choice??"keep",by,at:comment.at},rest)}function move(made,text){return{kind:"move",move:made,text}}function declined(why){return{kind:"decli\
ned",why}}var UNREAD_CI={verdict:{kind:"waiting",checks:[]},annotations:{},redOnBase:[],redOnStart:[]};function standingOf(facts){let{issue,authority,record:record2}=facts,inbox=inboxOf(facts),pull=currentPull(
facts);if(issue.source?.fork)return{kind:"fork"};let plan=planOf(record2);if(pull?.state==="merged"&&!plan)return{kind:"merged",pull};let{children}=issue.links,fates=children.map(({fate})=>fate);if(!issue.
open&&fates.includes("completed")&&!fates.includes("open"))return{kind:"epic",children};if(!issue.open||authority.kind==="unasked")return{kind:"withdrawn"};if(authority.kind!=="approved")return refused(
authority);if(facts.damage!==void 0)return refused({kind:"damaged",detail:facts.damage});if(pull?.state==="closed"&&!plan)return{kind:"declined",pull};if(record2&&facts.leased)return{kind:"working",record:record2};
if(inbox.hold)return{kind:"held",hold:inbox.hold,record:record2};if(!record2&&children.length>0&&!asksToPlan(inbox))return{kind:"epic",children};let{approval}=authority,queue=kind=>{let refusal=refusalToStart(
facts,inbox);return refusal?refused(refusal):{kind:"queued",approval,inbox:kind?withTodo(inbox,kind,facts.now):inbox}},ending=record2&&endingOf(record2);if(!record2||record2.lease||!ending)return queue();
let{obstacle}=record2;if((obstacle?inbox.todo.filter(request=>!record2.inbox.todo.includes(request)&&request.kind!=="threads"):inbox.todo).length>0)return queue();if(obstacle?.until)return obstacle.until<=
facts.now?queue():{kind:"out_of_quota",record:record2,until:obstacle.until};if(obstacle&&obstacle.seenWith!==seenWith(obstacle.kind,facts))return queue();if(ending.outcome!=="completed")return children.
length>0&&!plan?{kind:"epic",children}:record2.approval.hash!==approval.hash&&!record2.adopted?queue(record2.progress.loop.ending?"retry":void 0):!obstacle&&record2.triesAgain&&record2.attempts<facts.
rules.maxAttempts?queue("again"):{kind:"parked",record:record2,ending};if(plan&&isFiling(plan))return queue();if(plan?.outcome===null)return{kind:"planning",record:record2,plan};let inReview=plan?.outcome!==
"cancelled"&&(!pull||pull.state==="open");if(plan&&children.length>0&&!(inReview&&fates.includes("open")))return{kind:"epic",children};if(plan&&!inReview)return{kind:"planned",record:record2,plan};if(record2.
reports)return{kind:"reported",record:record2};if(record2.adopted)return{kind:"delivered",record:record2};if(!pull)return{kind:"no_pull",record:record2};let gate=gateOf(facts,record2,pull);return gate.
kind==="repair"||gate.kind==="update"?queue(gate.kind):{kind:"in_review",record:record2,pull,gate}}function mustStop(facts){return standingOf({...facts,leased:!0}).kind!=="working"||inboxOf(facts).hold===
"stopped"}function gateOf(facts,record2,pull){return decideGate({record:record2,pull,ci:facts.ci??UNREAD_CI,objected:objectors(facts).length>0,now:facts.now},facts.rules)}function objectors({pull,writers}){
return[...new Map(pull?.reviews.filter(({verdict:verdict2})=>verdict2!=="commented").map(({by,verdict:verdict2})=>[by,verdict2]))].flatMap(([by,verdict2])=>verdict2==="changes_requested"&&by&&writers.
has(by)?by:[])}function refusalToStart(facts,inbox){let{issue,record:record2,configProblem,accessProblem}=facts,budgetUsd=facts.rules.storyBudgetUsd;if(configProblem!==void 0)return{kind:"config",detail:configProblem};
if(accessProblem!==void 0)return{kind:"access",detail:accessProblem};let plan=planOf(record2),settles=plan&&(isFiling(plan)||asksToPlan(inbox)&&planAfter(plan,inbox.todo)?.outcome!==null);if(!record2?.
lease&&!settles&&(record2?.progress.spend.costUsd??0)>=budgetUsd)return{kind:"budget",budgetUsd,at:inbox.askedAt};let told=textsOf(inbox.todo).length>0||asksToPlan(inbox);return!record2&&!issue.source&&
isEmpty(issue)&&!told?{kind:"empty"}:void 0}function inboxOf({record:record2,orders,authority}){let label=authority.kind==="approved"?authority.approval.label:void 0,inbox=absorb(record2?.inbox??EMPTY_INBOX,
orders,label,awaiting(record2)),outcome=planAfter(planOf(record2),inbox.todo)?.outcome;return outcome===null||outcome==="issues"?{...inbox,todo:inbox.todo.filter(({kind})=>kind!=="label")}:inbox}function awaiting(record2){
let outcome=record2&&endingOf(record2)?.outcome;return outcome===void 0||outcome==="completed"?"nothing":outcome==="needs_input"?"answer":"resume"}function seenWith(kind,facts){return kind==="workflow\
s"?facts.pull?.head??"":kind==="setup"||kind==="base"?facts.policyCommits:""}function currentPull(facts){let{pull,issue,record:record2}=facts;if(pull?.closedAt===void 0||issue.source)return pull;if(record2&&
planOf(record2))return pull.closedAt+1e3<=record2.endedAt?void 0:pull;if(pull.head!==record2?.plan?.draft?.commit)return issue.open&&pull.closedAt<inboxOf(facts).askedAt?void 0:pull}function refused(refusal){
return{kind:"refused",refusal}}var jobs=object({jobs:array(object({status:string(),runner_name:string().nullable()}))}).transform(page=>page.jobs);async function hasJobEnded(github,job){let route2="GET /repos/{owner}/{repo}/actions\
/runs/{run_id}/attempts/{attempt_number}/jobs";try{let all=await github.api.list(route2,within(github,{run_id:job.run,attempt_number:job.attempt}),jobs),own=all.filter(other=>other.runner_name===job.runner);
return(own.length>0?own:all).every(other=>other.status==="completed")}catch(error){if(statusOf(error)===404)return;throw error}}async function isRunActive(github,run_id){let shape=object({status:string().
nullable()}),run=await github.api.find("GET /repos/{owner}/{repo}/actions/runs/{run_id}",within(github,{run_id}),shape);return run!==void 0&&run.status!=="completed"}async function dispatch(github,workflow_id,ref,story){
let route2="POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches",inputs=story===void 0?{}:{story:String(story)};await github.api.call(route2,within(github,{workflow_id,ref,inputs}),unknown(),
{repeatable:!0})}function gateSituation(standing,facts){let{pull,gate}=standing,head=code(pull.head.slice(0,7)),refusal=facts.pullRefusal&&quotation(facts.pullRefusal,1e3);switch(gate.kind){case"green":return green2(standing,
gate,refusal);case"waiting":return waiting(standing,gate,facts.rules.ciWaitMinutes);case"held":return{state:"CI needs approval",next:gate.checks.some(({run})=>run)?`GitHub is holding CI on #${pull.number}\
 until someone with write access approves it: ${names(gate.checks)}. It does this for pull requests made with the default token; with the \`app-id\` and \`private-key\` inputs, CI starts by itself.`:`\
These checks on #${pull.number} ask a person to act: ${names(gate.checks)}.`,moment:`held ${pull.head}`};case"rerun":{let what=`These were cancelled or lost their runner on ${head}: ${names(gate.checks)}\
.`;return refusal?{state:"CI needs a re-run",next:`${what} GitHub would not let Ralph run them again, so please do.`,detail:refusal,moment:`rerun ${pull.head}`}:{state:"waiting for CI",next:`${what} R\
alph runs them once more.`}}case"red":return red2(standing,gate)}}function green2({pull,record:record2},gate,refusal){let head=code(pull.head.slice(0,7)),local=record2.progress.gates.length>0?`Ralph\u2019s\
 own gates passed on ${head}, and this repository trusts them in place of CI.`:`Nothing has checked ${head}: this repository trusts Ralph\u2019s own gates in place of CI, and has none.`,proof=gate.local?
local:`CI passed on ${head}.`,moment2=`ready ${pull.head} ${record2.endedAt}`,state="ready for review";if(!gate.merge)return{state,next:`${proof} Review and merge #${pull.number}.`,moment:moment2};if(refusal)
return{state,next:`${proof} GitHub would not let Ralph merge #${pull.number}, so please do.`,detail:refusal,moment:`${moment2} refused`};let waits={review:{state,next:`${proof} Ralph merges #${pull.number}\
 once it is approved.`,moment:moment2},rules:{state,next:`${proof} The branch\u2019s rules do not yet allow #${pull.number} to be merged; its merge box says why. Ralph merges it when they do.`,moment:moment2},
auto_merge:{state:"ready",next:`${proof} Auto-merge is on for #${pull.number}, so GitHub merges it.`},queue:{state:"in the merge queue",next:`${proof} GitHub merges #${pull.number} when its turn comes\
.`},dropped:{state:"out of the merge queue",next:`${proof} #${pull.number} was taken out of the merge queue. Its timeline says why; queue it again when that is settled.`,moment:`${moment2} dropped`}};
return gate.merge.kind==="wait"?waits[gate.merge.on]:{state:"ready",next:`${proof} Ralph merges #${pull.number} unless it is a draft.`}}function waiting({pull},{checks,overdue},minutes){let head=code(
pull.head.slice(0,7)),state="waiting for CI";if(!overdue&&checks.length===0)return{state,next:`No check has run on ${head} yet. #${pull.number} turns ready when CI has passed.`};if(!overdue)return{state,
next:`#${pull.number} turns ready when these have passed on ${head}: ${names(checks)}.`};let what=checks.length===0?"No check has run":`These required checks have not reported: ${names(checks)}. Nothi\
ng came`,causes=pull.merging.conflicted?["The pull request has conflicts, and GitHub starts no CI until they are resolved."]:["No workflow runs on `pull_request`, or its path or branch filters leave t\
his change out.","CI skips draft pull requests.","CI runs only on `push`, which the default token does not set off. The `app-id` and `private-key` inputs mend that.","The repository has no CI. Set `pu\
ll_request.trust_local_gates: true` to go by Ralph\u2019s own gates."];return{state,next:`${what} on ${head} in ${plural(minutes,"minute")}, so #${pull.number} stays a draft.`,detail:`The cause may be\
:

${causes.map(cause=>`- ${cause}`).join(`
`)}`,moment:`overdue ${pull.head}`}}function red2({pull,record:record2},{why,checks}){let failed=`These failed on #${pull.number} at ${code(pull.head.slice(0,7))}: ${names(checks)}.`,again=`Push a fix\
, or say ${code("/ralph fix <a hint>")} to have Ralph try again.`,causes={base:`They already fail on ${code(pull.baseBranch)}, so Ralph spends nothing on them. It carries on once they pass there.`,infrastructure:"\
They were cancelled or lost their runner, and Ralph cannot run them again, or already has. Re-run them when CI is well.",unchanged:`The last repair found nothing to change. ${again}`,exhausted:`Ralph \
has stopped after ${plural(record2.repairs,"repair round")}. ${again}`},detail=why==="unchanged"||why==="exhausted"?whatWasTried(record2):void 0;return{state:"CI failed",next:`${failed} ${causes[why]}`,
detail,moment:`red ${pull.head} ${why} ${record2.endedAt}`}}function whatWasTried({rounds}){return rounds.filter(({kind})=>kind==="repair"||kind==="fix").map(({from,about,summary},i)=>`${i+1}. For ${inline(
about)} at ${code(from.slice(0,7))}: ${inline(summary)}`).join(`
`)}function names(checks){return some(checks,10,({name:name2,url})=>link(name2.slice(0,100),url?.slice(0,500)))}var FILES_SHOWN=4e4,NOTE_SHOWN=5e3,STEPS_SHOWN=8e3,APPROVE=code("/ralph approve"),PLAN_FOR="The plan for #",CHOICES=[`- ${code("/ralph approve issues")} files the steps as sub-issues, for Ralph to bui\
ld in order.`,`- ${code("/ralph approve code-assist")} or ${code("/ralph approve spec-driven")} builds the whole plan with that preset, in this pull request.`].join(`
`),DOUBTS={pushed:"The branch has changed since the text was shown",unseen:"The comment that showed the text was changed, or is not there"},DECLINED={pull_request:"Nothing was done: planning happens o\
n an issue. Open one, and say `/plan` there.",building:"Nothing was done: work on building this has begun. To plan something, open a new issue and say `/plan` there.",filed:"Nothing was done: the plan\
\u2019s steps have been filed as sub-issues, and those are the work now.",planning:`Nothing was done: this is being planned. A preset can build it after the last ${APPROVE}, or after \`/plan cancel\`.`,
cancelled:"Nothing was done: planning was cancelled. `/plan` takes it up again, and `/ralph <what to do>` builds without it.",no_plan:"There is no plan here to approve. `/plan` starts one.",not_begun:"\
There is no plan here to cancel or go back in. `/plan <idea>` starts one, if the idea begins with another word.",early:`This approval does not count, because it was written before the latest version w\
as shown. Read that version once it is here, then say ${APPROVE} again.`,no_choice:`Nothing was done. Say what should become of the plan:

${CHOICES}
- ${APPROVE} alone keeps it as it is.`,pushed:`${DOUBTS.pushed}, so this approval does not count. Ralph shows the text again, as it is now.`,unseen:`${DOUBTS.unseen}, so this approval does not count. \
Ralph shows the text again.`};function shortened(draft){let room=FILES_SHOWN,files=draft.files.map(({path,text})=>{let kept=text.length<=room?text:text.slice(0,text.lastIndexOf(`
`,room)+1||room);return room=Math.max(0,room-text.length),{path,text:kept,whole:kept===text}});return{...draft,files}}function draftComment(plan,draft,url){let{phase,version,note,doubt,folder}=plan,index=PHASES.
indexOf(phase),room=FILES_SHOWN,files=draft.files.map(({path,text,whole})=>{let shown=renderDocument(text,room);room-=shown.text.length;let name2=firstLine(path.slice(folder.length+1),40);return paragraphs(
`***

<sub>${inline(name2)}${name2.startsWith(phase)?"":", which has changed since it was approved"}</sub>`,shown.text,!(whole&&shown.whole)&&CUT)}),place=link(folder,`${url}/tree/${draft.commit}/${encodeURI(
folder)}`),next=PHASES[index+1],ask=next?`Reply to answer or to ask for changes. ${APPROVE} accepts this text, and starts the ${next}.`:`Reply to ask for changes, or accept the plan:

${CHOICES}
- ${APPROVE} alone keeps the plan, and leaves that choice for later.`;return marked(`plan ${version}`,paragraphs(`### Ralph: the ${phase}, for your approval`,`Phase ${index+1} of ${PHASES.length}, as \
it is in ${place} at ${code(draft.commit.slice(0,7))}.`,doubt!==null&&`${DOUBTS[doubt]}, so here it is again.`,...files,"***",stepsTable(draft),note.trim()!==""&&`The agent says:

${renderDocument(note,NOTE_SHOWN).text.replace(/^/gm,"> ")}`,ask))}var CUT="**The rest does not fit in a comment.** Read it by the link at the top: an approval covers the whole file.";function stepsTable({
steps}){let rows=steps.map(({number:number2,title,dependsOn})=>[String(number2),inline(title),dependsOn.join(", ")]),text=table(["Step","As Ralph reads it","After"],rows);return steps.length>0&&text.length<=
STEPS_SHOWN&&text}function awaitingSituation({phase}){return{state:"planning",next:`Ralph\u2019s latest comment has the draft of the ${phase} (phase ${PHASES.indexOf(phase)+1} of ${PHASES.length}). Re\
ply to revise it, or say ${APPROVE}. Only someone with write access can do either.`}}function plannedSituation(plan){return{state:plan.outcome==="cancelled"?"not planned":"planned",next:outcomeOf(plan)}}
function outcomeComment(plan){return marked(`planned ${plan.version} ${plan.outcome}`,outcomeOf(plan))}function outcomeOf(plan){let{outcome,folder,filed}=plan;if(outcome==="cancelled")return"Planning \
was cancelled. `/plan` takes it up again, and the `ralph` label builds this without a plan.";let approved=`The plan in ${code(folder)} is approved.`;if(outcome==="issues")return`${approved} Its steps \
are in the backlog, and this closes when they have:

${filed.map(({number:number2})=>`- #${number2}`).join(`
`)}`;let builder=builderOf(plan);return builder?`${approved} ${code(builder)} builds it.`:`${approved} Whenever you like:

${CHOICES}`}function planSummary({folder,phase,outcome,approvals},story){let rows=PHASES.map(name2=>{let approval=approvals.find(given=>given.phase===name2);return[name2,approval?`approved by ${code(approval.
by)} at ${code(approval.commit.slice(0,7))}`:name2===phase&&outcome===null?"in discussion":""]}),state=outcome===null?"Reply and approve on the issue.":outcome==="cancelled"?"It was cancelled.":"";return paragraphs(
`${PLAN_FOR}${story}, in ${code(folder)}. ${state}`.trim(),table(["Phase","State"],rows))}var REFERENCES_SHOWN=10;function queueSituation({inbox},hold){if(hold&&needsPerson(hold)){let advice={missing:"Correct the dependency, or remove it.",cycle:"Remove one of the dependencies.",dropped:"R\
eopen what is still needed, or remove the dependency.",too_many_blockers:"Make them the sub-issues of one issue, and depend on that."};return{state:"blocked",next:`This cannot start, because it ${reasonFor(
hold)}. ${advice[hold.kind]}`,moment:`blocked ${JSON.stringify(hold)}`}}return{state:"queued",next:`${{repair:"CI failed, and a repair",update:"The base branch has to be merged in. That",threads:"Work\
 on the review"}[inbox.todo[0]?.kind??"run"]??"Work"} starts ${when(hold)}.`,detail:hold&&isPassing(hold)?`It ${reasonFor(hold)}.`:void 0}}function when(hold){switch(hold?.kind){case"blocked":return`o\
nce ${listed(hold.on)} ${hold.on.length===1?"is":"are"} closed as completed`;case"epic_held":return`once someone says ${code("/ralph resume")} on its epic, ${listed(hold.on)}`;case"stumbled":return`at\
 the first sweep after ${moment(hold.until)}, or on ${code("/ralph retry")}. Its last worker failed before it could begin, and the run\u2019s log says why`;case"paused":return`once someone says ${code(
"/ralph resume")} on the backlog dashboard, where the whole repository is paused`;case"quota":return`at the first sweep after ${moment(hold.until)}, when the agent\u2019s quota is back`;case"daily_bud\
get":return`once the daily budget of $${hold.dailyUsd} has room: when a running story ends, after midnight UTC, or when ${code("budget.daily_usd")} is raised`;default:return"when its turn comes"}}function reasonFor(hold){
switch(hold.kind){case"blocked":return`waits for ${listed(hold.on)}`;case"epic_held":return`waits for its epic, ${listed(hold.on)}, to be resumed`;case"stumbled":return`waits until ${moment(hold.until)}\
, since its worker failed to begin`;case"cycle":return`is in a cycle of dependencies with ${listed(hold.on)}`;case"missing":return`depends on ${listed(hold.on)}, which Ralph cannot find`;case"dropped":
return`depends on ${listed(hold.on)}, which ${hold.on.length===1?"was":"were"} closed without being completed`;case"too_many_blockers":return`names more than ${MAX_BLOCKERS} blockers`;case"paused":return"\
waits for the repository to be resumed";case"quota":return`waits for the agent\u2019s quota, until ${moment(hold.until)}`;case"daily_budget":return`waits for room in the daily budget of $${hold.dailyUsd}`;case"\
open_pulls":return`waits for a review: the limit is ${plural(hold.limit,"open pull request")}`;case"runners":return`waits for a runner: the limit is ${hold.limit} at once`}}function epicSituation({children}){
let having=fate=>children.filter(child=>child.fate===fate).map(({to})=>to),[completed,dropped]=[having("completed"),having("dropped")],left=children.filter(({fate})=>fate==="open"||fate==="missing").map(
({to})=>to),skipped=dropped.length>0?` Closed without being completed: ${listed(dropped)}.`:"",count=`${completed.length} of ${plural(children.length,"sub-issue")} completed.${skipped}`;return left.length>
0?{state:"epic",next:`${count} This closes after ${listed(left)}.`}:completed.length>0?{state:"done",next:count}:{state:"blocked",next:`${count} Reopen one, or close this.`,moment:`epic ${dropped.join()}`}}
function listed(references){return some(references,REFERENCES_SHOWN,to=>/^#\d+$/.test(to)?to:code(to.slice(0,150)))}var OUTCOME_WORDS={completed:"completed",blocked:"blocked",needs_input:"has a question",stalled:"stalled",failed:"failed",stopped:"stopped",max_iterations:"out of iterations",max_runtime:"out of time",
max_cost:"out of budget"},ROUND_WORDS={build:"building",repair:"repairing CI",update:"merging the base branch",threads:"answering the review",fix:"fixing the pull request",report:"writing a report",plan:"\
planning"};var REASON_SHOWN=4e3,RETRY="`/ralph retry`",RELABEL="remove the `ralph` label and add it again";function situationOf(standing,facts,url){switch(standing.kind){case"withdrawn":return withdrawn(facts);case"\
fork":return{state:"declined",next:"This pull request comes from a fork. Ralph would have to run its code beside this repository\u2019s secrets, and cannot push to its branch. Push the commits to a branch \
here, and ask on a pull request from that."};case"refused":return refused2(standing.refusal,facts);case"queued":return queued(standing,facts);case"epic":return epicSituation(standing);case"working":return working(
standing.record,facts.rules.maxAttempts);case"held":return{state:standing.hold,next:`The work so far is kept. ${code("/ralph resume")} carries on from where it was.`};case"out_of_quota":return{state:"\
paused",next:`The agent\u2019s quota is used up. No attempt was spent, and the first sweep after ${moment(standing.until)} carries on.`};case"parked":return parked(standing.record,standing.ending,facts,
url);case"reported":return{state:"finished",next:"The report has been posted. No files were changed."};case"delivered":return delivered(standing.record);case"planning":return awaitingSituation(standing.
plan);case"planned":return plannedSituation(standing.plan);case"no_pull":return noPull(standing.record,facts.pullRefusal,url);case"in_review":return gateSituation(standing,facts);case"declined":return{
state:"parked",next:`#${standing.pull.number} was closed without merging. Reopen it to carry on, or say ${RETRY} for a new one.`};case"merged":return{state:"done",next:`#${standing.pull.number} was me\
rged.`}}}function withdrawn({issue,record:record2}){let kept=record2?" The work so far is kept.":"";return issue.open?record2&&!issue.source?{state:"stopped",next:`The label was removed.${kept} Add th\
e label again to carry on.`}:{state:"not started",next:`Nobody has asked Ralph to work on this. ${issue.source?"Say":"Add the `ralph` label, or say"} ${code("/ralph <what to do>")}.`}:{state:"stopped",
next:`This is closed, so Ralph does nothing here until it is reopened.${kept}`}}function queued(standing,{record:record2,rules,queueHold}){let situation=queueSituation(standing,queueHold),ending=record2?.
progress.loop.ending;if(!record2||!ending||standing.inbox.todo[0]?.kind!=="again")return situation;let failure=`Attempt ${record2.attempts} of ${rules.maxAttempts} ${OUTCOME_WORDS[ending.outcome]}, so\
 Ralph tries again.`;return{...situation,next:`${failure} ${situation.next}`,detail:quotation(ending.reason,REASON_SHOWN)}}function working(record2,maxAttempts){if(record2.plan&&isFiling(record2.plan))
return{state:"working",next:"Ralph is filing the plan\u2019s steps as sub-issues."};let{loop}=record2.progress,kind=record2.rounds.at(-1)?.kind??"build",attempt=record2.attempts>1?` (attempt ${record2.
attempts} of ${maxAttempts})`:"",doing=`**${hatName(record2,loop.pending[0]?.to??"")}** is on iteration ${loop.iteration+1}${attempt}`,then=record2.rounds.length===1&&kind==="build"&&!record2.adopted?
". A draft pull request follows when the loop ends":`, ${ROUND_WORDS[kind]}`;return{state:"working",next:`${doing}${then}. ${code("/ralph steer <text>")} and ${code("/ralph stop")} reach it.`}}function delivered(record2){
let{loop}=record2.progress,pushed=record2.proven!==record2.rounds.findLast(round=>round.kind!=="report")?.from&&record2.proven;return{state:"finished",next:pushed?`The work passed the gates and is on \
this branch, as ${code(pushed.slice(0,7))}.`:"No change was made.",detail:loop.ending?.reason&&quotation(loop.ending.reason,REASON_SHOWN),moment:record2.rounds.length>0?`delivered ${record2.endedAt}`:
void 0}}function refused2(refusal,{issue,record:record2}){let story=issue.number,plans=planOf(record2)?.outcome===null,state=record2?"blocked":"not started",labelled=!issue.source&&issue.labels.some(isStoryLabel),
again=labelled?RELABEL:`say ${RETRY}`,sweep=`the next sweep then ${record2?"carries on":"starts this story"}`,who2=login=>login===void 0?"an unknown account":code(login);switch(refusal.kind){case"not_\
a_writer":return{state,next:`The label was added by ${who2(refusal.by)}, who does not have write permission here. Someone with write access can start the work: read the issue, then ${RELABEL}.`,moment:`\
unauthorised ${refusal.at}`};case"edited":return{state:"needs a new approval",next:`After ${plans?"planning began":labelled?"it was labelled":"Ralph was asked to work on it"}, this ${issue.source?"pul\
l request":"issue"} was edited by ${who2(refusal.by)}, who does not have write permission here. Someone with write access can approve the new text: read it, then ${plans?"say `/plan`":again}.`,moment:`\
edited ${refusal.at}`};case"empty":return{state,next:"This issue is empty apart from its title. Edit it to describe what should change, ideally with a list of acceptance criteria.",moment:"empty"};case"\
budget":return{state:"out of budget",next:`This story has used its budget of $${refusal.budgetUsd}. Raise ${code("budget.story_usd")} in the config, and the next sweep carries on.`,moment:`budget ${refusal.
budgetUsd} ${refusal.at}`};case"config":return{state,next:`Ralph cannot use its configuration. Fix it on the default branch; ${sweep}. To do without the wait, ${again}.`,detail:codeBlock(refusal.detail,
REASON_SHOWN),moment:`config ${refusal.detail}`};case"access":return{state,next:`GitHub refused Ralph\u2019s push to ${code("refs/ralph/")}, where it keeps its state. Give both jobs of the workflow ${code(
"contents: write")}; ${sweep}.`,detail:codeBlock(refusal.detail,REASON_SHOWN),moment:"access"};case"damaged":return{state:"cannot read its state",next:`The record in ${code(stateRef(story))} was left \
untouched, because ${inline(refusal.detail)}. Use a newer Ralph if one wrote it. To start over, run ${code(`git push origin :${stateRef(story)}`)}.`,moment:`damaged ${refusal.detail}`}}}function parked(record2,ending,facts,url){
let{obstacle}=record2,pull=currentPull(facts),[resume,base]=[code("/ralph resume"),code(record2.baseBranch)],draft=pull?`the draft #${pull.number}`:link(record2.branch,compareUrl(record2,url)),kept=record2.
published!==null&&!record2.adopted&&!planOf(record2)?` The unfinished work is in ${draft}.`:"",obstacles={setup:`Ralph cannot work until its set-up is fixed. Then say ${RETRY}, and it carries on from \
where it was.`,quota:`Say ${resume} to try again.`,base:`Nothing was spent. ${CONFIG_ADVICE} Ralph tries again once ${base} has changed. Say ${RETRY} to go ahead anyway, or ${code("/ralph debug")} to \
have it work on the failure itself.`,push:`The work is safe in ${code(stateRef(record2.story))}. Let Ralph push to ${code(record2.branch)}, then say ${RETRY}.`,workflows:`Ralph\u2019s token may not push ch\
anges to workflow files. On ${pull?`#${pull.number}`:"the pull request"}, press **Resolve conflicts** or **Update branch**, or merge ${base} yourself. Ralph then carries on.`},outcomes={needs_input:`R\
eply on the ${record2.adopted?"pull request":"issue"}, and Ralph carries on. Only someone with write access can answer.`,stopped:`Say ${resume} to carry on.`,max_cost:`Raise the limit in the config, t\
hen say ${resume}.`},general=`Say ${code("/ralph <what to do>")} to give more direction, or ${RETRY} to try again as it is.`,brokenBase=ending.baseGate&&`Fix ${code("gates")}, ${code("setup")} or ${code(
"sandbox.env")} in the config on the default branch, then say ${RETRY}. If the failure is in the project\u2019s code, ${code("/ralph debug")} has Ralph work on it.`,{maxAttempts}=facts.rules,spent=record2.
attempts===maxAttempts&&maxAttempts>1&&!outcomes[ending.outcome]?`That was attempt ${maxAttempts} of ${maxAttempts}. `:"";return{state:OUTCOME_WORDS[ending.outcome],next:obstacle?obstacles[obstacle.kind]:
`${spent}${brokenBase??outcomes[ending.outcome]??general}${kept}`,detail:paragraphs(quotation(ending.reason,REASON_SHOWN),obstacle?.detail&&codeBlock(obstacle.detail,REASON_SHOWN)),moment:`parked ${obstacle?
record2.inbox.askedAt:record2.endedAt} ${ending.outcome} ${ending.reason}`}}function noPull(record2,refusal,url){return{state:"could not open the pull request",next:`The finished work is on ${code(record2.
branch)}: ${link("open the pull request yourself",compareUrl(record2,url))}. To let Ralph do it, turn on **Allow GitHub Actions to create and approve pull requests** under Settings \u2192 Actions \u2192 General\
, and give the workflow \`pull-requests: write\`.`,detail:refusal&&quotation(refusal,REASON_SHOWN),moment:`no pull ${record2.published}`}}function compareUrl({baseBranch,branch},url){let path=name2=>name2.
split("/").map(encodeURIComponent).join("/");return`${url}/compare/${path(baseBranch)}...${path(branch)}?expand=1`}var MAX_ROWS=100,TITLE_CHARACTERS=80,MAX_ARROWS=100,DASHBOARD={marker:`${MARKER_START}dashboard -->`,title:"Ralph backlog",label:{name:DASHBOARD_LABEL,color:"fbca04",description:"The page that shows R\
alph\u2019s backlog"}};function sectionsOf({entries,running,queue}){let sections={"Needs a person":[],Running:[],Waiting:[],Queue:[]},placed=new Set([...running,...queue.map(({story})=>story)]),pullOf=story=>entries.
get(story)?.pull?`#${entries.get(story)?.pull}`:"";for(let story of running)sections.Running.push({story,says:pullOf(story)?`working on ${pullOf(story)}`:"working"});for(let[story,{asks,state,status}]of[
...entries].sort(([a],[b])=>a-b))placed.has(story)||(asks!==null?sections["Needs a person"].push({story,says:`**${state}.** ${asks}`}):status===statusLabel("working")&&state==="working"?sections.Running.
push({story,says:state}):sections.Waiting.push({story,says:pullOf(story)?`${state}: ${pullOf(story)}`:state}));for(let{story,hold}of queue)needsPerson(hold)?sections["Needs a person"].push({story,says:`\
**blocked.** It ${reasonFor(hold)}.`}):sections.Queue.push({story,says:reasonFor(hold)});return sections}function dashboardBody(view){let sections=sectionsOf(view),titled=(story,title=view.titles.get(
story)??"")=>`#${story} ${inline(firstLine(title,TITLE_CHARACTERS))}`.trimEnd();for(let limit=MAX_ROWS;;limit=Math.floor(limit/2)){let lists=Object.entries(sections).map(([heading,rows])=>{let cells=rows.
slice(0,limit).map(({story,says})=>[titled(story),says.replace(/\s+/g," ").replace(/(?<!\\)\|/g,"\\|")]),more=rows.length>limit&&`\u2026and ${(rows.length-limit).toLocaleString("en-US")} more.`,where=heading===
"Needs a person"&&"Answer on the story itself, not on this page.";return rows.length>0&&paragraphs(`### ${heading}`,table(["Story","State"],cells),more,where)}),ended=view.outcomes.map(({story,title,state,
pull,costUsd,at})=>[titled(story,title),pull===null||pull===story?state:`${state}: #${pull}`,costUsd===null?"unknown":dollars(costUsd),moment(at)]),body=paragraphs(`${DASHBOARD.marker}
${summaryOf(view)}`,...lists,graphOf(view,sections,Math.min(limit*2,MAX_ARROWS)),ended.length>0&&paragraphs("### Recent outcomes",table(["Story","Outcome","Cost","Seen"],ended)),`<sub>Ralph edits this\
 page in place. Say ${code("/ralph pause")} or ${code("/ralph resume")} here to hold or release the whole repository. ${code("backlog.dashboard: false")} in the config turns it off.</sub>`);if(body.length<=
MAX_BODY_CHARACTERS||limit===0)return body}}function summaryOf(view){let{"Needs a person":asking,Running,Waiting,Queue}=sectionsOf(view),counts=[`${asking.length} ${asking.length===1?"needs":"need"} a\
 person`,`${Running.length} running`,`${Waiting.length} waiting`,`${Queue.length} queued`],paused=view.paused?`**Paused.** Nothing starts or merges until someone says ${code("/ralph resume")} on the d\
ashboard. `:"",{todayUsd,dailyUsd}=view.spend;return`${paused}${counts.join(", ")}. Reported spend today (UTC): ${dollars(todayUsd)} of ${dollars(dailyUsd)}.`}function dashboardReply(command,view){return command===
"pause"&&view.paused?`**Ralph: paused.** Running stories finish their iteration and keep their work. Nothing starts or merges until someone says ${code("/ralph resume")} here.`:command==="pause"||command===
"resume"||command==="status"?summaryOf(view):`Nothing was done. This page takes ${code("/ralph pause")}, ${code("/ralph resume")} and ${code("/ralph status")}. Give other commands on a story.`}function graphOf({
needs,titles},sections,limit){let{"Needs a person":asking,Running,Waiting,Queue}=sections,arrows=[...Running,...asking,...Queue,...Waiting].flatMap(({story})=>(needs.get(referenceTo(story))??[]).map(first=>[
first,referenceTo(story)])),shown=arrows.slice(0,limit);if(shown.length===0)return!1;let nodes2=[...new Set(shown.flat())],label=to=>firstLine(`${to} ${titles.get(numberOf(to)??0)??""}`,40).trim(),lines=[
"flowchart LR",...nodes2.map((to,i)=>`  n${i}[${mermaidLabel(label(to))}]`),...shown.map(([first,then])=>`  n${nodes2.indexOf(first)} --> n${nodes2.indexOf(then)}`)],part=arrows.length>shown.length?` \
These are ${shown.length} of ${arrows.length.toLocaleString("en-US")}.`:"";return paragraphs("### Dependencies",`An arrow points to the story that waits.${part}`,fenced(lines.join(`
`),"mermaid"))}function dollars(amount){return`$${amount.toFixed(2)}`}function workToShow(standing){let record2=["parked","held","no_pull","in_review","planning"].includes(standing.kind)&&"record"in standing?standing.record:void 0;return record2?.published&&record2.progress.
loop.ending&&!record2.obstacle&&!record2.adopted&&!record2.reports?record2:void 0}function statusOf2(standing){switch(standing.kind){case"withdrawn":case"fork":case"merged":case"delivered":case"planne\
d":return;case"queued":case"working":return standing.kind;case"epic":return standing.children.some(({fate})=>fate==="open"||fate==="missing")?"working":standing.children.some(({fate})=>fate==="complet\
ed")?void 0:"needs-human";case"held":case"out_of_quota":return"paused";case"refused":return standing.refusal.kind==="not_a_writer"?void 0:"needs-human";case"in_review":return standing.gate.kind==="red"?
"needs-human":"in-review";case"reported":return standing.record.adopted?void 0:"in-review";case"declined":case"parked":case"no_pull":case"planning":return"needs-human"}}function dayOf(now){return new Date(now).toISOString().slice(0,10)}function spentToday(record2,now){return record2?.today.day===dayOf(now)?record2.today.costUsd:0}function concernsLedger(record2,now){
return spentToday(record2,now)>0||(record2?.obstacle?.until??0)>now}function withRecords(control,records,now){let spending=records.filter(record2=>spentToday(record2,now)>0),stories={...control.ledger.
day===dayOf(now)?control.ledger.stories:{},...Object.fromEntries(spending.map(record2=>[record2.story,record2.today.costUsd]))},pauses=records.map(record2=>record2.obstacle?.until??0).filter(until=>until>
now);return{...control,ledger:spending.length>0?{day:dayOf(now),stories}:control.ledger,quotaUntil:Math.max(control.quotaUntil,...pauses)}}function spentInAll({ledger},now){return ledger.day===dayOf(now)?
Object.values(ledger.stories).reduce((sum,cost)=>sum+cost,0):0}function leftToday(control,story,dailyUsd,now){let spent=control.ledger.day===dayOf(now)?control.ledger.stories:{},names2=new Set([...Object.
keys(spent),...Object.keys(control.slots)]),share=name2=>name2===String(story)?0:control.slots[name2]?.upToUsd??0;return[...names2].reduce((left,name2)=>left-Math.max(spent[name2]??0,share(name2)),dailyUsd)}import{setTimeout as sleep}from"node:timers/promises";var TRIES=10;async function changeControl({github,overview:overview2},decide2){for(let tried=1;tried<=TRIES;tried++){let{commit:parent,control:before}=await(tried===1?recentControl:currentControl)(github),
{control,result}=await decide2(before);if(JSON.stringify(control)===JSON.stringify(before))return result;let logins=[...new Set([...control.logins,overview2.viewer.login])];if(await storeControl(github,
parent,pruned({...control,logins},github.now())))return result;await sleep(Math.random()*200*tried)}throw new Error(`Other runs kept moving ${CONTROL_REF}. The next sweep will try again.`)}async function mayBeAlive(context,holder){return holder.machine===context.self.machine?context.isRunning(holder.pid):holder.job===null||await hasJobEnded(context.github,holder.job)!==!0}async function isLeased(context,record2){
return!record2?.lease||record2.lease.expiresAt<=context.github.now()?!1:mayBeAlive(context,record2.lease.holder)}var CLAIM_LAPSES_MS=2*6e4;async function claimPosts(context,control,missing){let now=context.github.now(),claims={...control.claims},granted=new Map;for(let{name:name2,marker,live}of missing){let earlier=claims[name2]?.
key===marker?claims[name2]:void 0;if(wasMade(control,{name:name2,marker,live})||earlier&&now-earlier.at<CLAIM_LAPSES_MS&&await mayBeAlive(context,earlier.by))continue;let tries=(earlier?.tries??0)+1;claims[name2]=
{key:marker,by:context.self,at:now,tries},granted.set(name2,tries)}return{control:{...control,claims},granted}}function wasMade({claims},{name:name2,marker,live}){return!live&&claims[name2]?.key===marker&&
claims[name2].made===!0}function lapsed(claim){return{...claim,at:claim.at-CLAIM_LAPSES_MS}}async function confirmPost(context,{name:name2,marker,live},granted){live||(granted.get(name2)??0)<2||await changeControl(
context,async control=>{let claim=control.claims[name2],claims=claim?.key===marker?{...control.claims,[name2]:{...claim,made:!0}}:control.claims;return{control:{...control,claims},result:void 0}})}function recordsToCount(stories,now){
return[...stories].flatMap(({record:record2,leased})=>record2&&!leased&&concernsLedger(record2,now)?record2:[])}function mutationOf(change){switch(change.kind){case"label":case"unlabel":{let verb=change.kind==="label"?"addLabelsTo":"removeLabelsFrom";return named(`${verb}Labelable`,{labelableId:change.issue,labelIds:[
change.label]})}case"rewrite":return named("updateIssue",{id:change.issue,body:change.body});case"edit":return named("updateIssueComment",{id:change.comment,body:change.body});case"delete":return named(
"deleteIssueComment",{id:change.comment});case"acknowledge":return named("addReaction",{subjectId:change.comment,content:"EYES"})}}function named(name2,input){return{name:name2,type:`${name2.charAt(0).
toUpperCase()}${name2.slice(1)}Input`,input}}async function applyChanges(github,changes,riders){if(changes.length===0)return[];if(!riders||riders.refused||riders.waiting.length===0)return mutate(github,
changes);try{let gone=await mutate(github,[...changes,...riders.waiting]);return riders.waiting=[],gone}catch(error){if(!(error instanceof GraphqlRefusal))throw error;return riders.refused=!0,mutate(github,
changes)}}async function mutate({api},changes){let mutations=changes.map(mutationOf),query=`mutation Changes(${mutations.map(({type},i)=>`$c${i}: ${type}!`).join(", ")}) {
    ${mutations.map(({name:name2},i)=>`c${i}: ${name2}(input: $c${i}) { clientMutationId }`).join(`
`)}
  }`,variables=Object.fromEntries(mutations.map(({input},i)=>[`c${i}`,input])),made=await api.graphql(query,variables,record(string(),unknown()));return changes.filter((_,i)=>made[`c${i}`]===null)}var FINDING=/^[-*] +[*_]*`([^`\n]+?):(\d+)(?:[-–:]\d+)?`[*_]*[ :–—-]*(.*)$/;function openThreads(pull,writers){return pull.threads.flatMap(thread=>{let[first,...rest]=thread.comments.filter(({own,
by})=>own||by!==void 0&&writers.has(by));return thread.resolved||!first?[]:{...thread,id:thread.comments[0].id,comments:[first,...rest]}}).slice(0,50)}function claimAbout(number2,payloads){let line=new RegExp(
`^[-* ]*thread ${number2}\\b[*_:. ]*(fixed|unchanged)?\\b[*_:,. \u2013\u2014-]*(.*)$`,"gim"),[,verdict2,text]=payloads.flatMap(payload=>[...payload.matchAll(line)]).at(-1)??[];return text===void 0?void 0:
{fixed:verdict2===void 0?void 0:verdict2.toLowerCase()==="fixed",text}}function splitReport(report,patches){let rest=[],findings=[],open2;for(let text of report.split(/\r?\n/)){let[,path="",line,first=""]=FINDING.
exec(text)??[];findings.length<50&&isInDiff(Number(line),patches.get(path.replace(/^\.\//,""))??"")?(open2={path:path.replace(/^\.\//,""),line:Number(line),text:first},findings.push(open2)):open2&&/^(\s|$)/.
test(text)?open2.text+=`
${text.replace(/^ {1,2}/,"")}`:(open2=void 0,rest.push(text))}return{rest:rest.join(`
`),findings}}function isInDiff(line,patch){return[...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(([,start,count="1"])=>line>=Number(start)&&line<Number(start)+Number(count))}var COMMANDS=[["/ralph [preset] [prompt]","Start a loop, or continue one with this instruction. On a pull request, it works on that branch"],["/plan [idea]","Turn the issue into requirements, research\
, a design and steps. Replies revise the current phase"],["/ralph approve","Accept the phase that was shown. After the last, add `issues`, `code-assist` or `spec-driven`"],["/plan back","Go back one p\
hase. `/plan cancel` gives the plan up"],["/ralph review","Review the pull request, with comments on its lines. With none, post a report"],["/ralph fix [hint]","Repair CI, conflicts and open review th\
reads now"],["/ralph steer <text>","Give the next iteration an instruction. A finished story gets a new loop"],["/ralph stop","End the running agent now, and keep the work in a draft"],["/ralph pause",
"Let the iteration finish, then wait"],["/ralph resume","Carry on from where it was"],["/ralph retry","Start a new loop on top of the work so far, with fresh attempts"],["/ralph status","The state, or\
 why nothing is happening"],["/ralph history","This loop\u2019s iterations, with a diagram"],["/ralph loops","This story\u2019s last 30 loops"],["/ralph presets","The presets"],["/ralph help","The com\
mands and the presets"]];function replyTo({command},asked){let{facts,situation,policy,url}=asked,{record:record2}=facts,status=paragraphs(`**Ralph: ${situation.state}.** ${situation.next}`,situation.detail,
record2&&totals(record2,url));if(command)switch(command.kind){case"status":return status;case"history":return record2?history(record2,url):NO_LOOP;case"loops":return record2?.rounds.length?loops(record2,
url):NO_LOOP;case"presets":return presetTable(listPresets(policy));case"help":return paragraphs(table(["Command","Effect"],COMMANDS.map(([name2,effect])=>[code(name2),effect])),presetTable(listPresets(
policy)));case"unknown":return unknown2(command.word,command.meant);case"declined":return DECLINED[command.why];case"too_long":return`Nothing was done: an instruction may have at most ${MAX_INSTRUCTION_CHARACTERS.
toLocaleString("en-US")} characters. Put the detail in the issue or in a file.`;case"nothing_to_steer":return`Nothing was done. Say what should change: ${code("/ralph steer <text>")}.`;default:return[
"withdrawn","fork","merged","declined"].includes(asked.standing.kind)?status:command.kind==="fix"&&command.text===""&&isSound(facts)?"There is nothing to fix: no failed check, no conflict and no open \
review thread.":void 0}}var NO_LOOP="No loop has run here yet.";function isSound({pull,ci,writers,record:record2}){return!(!record2||record2.progress.loop.ending?.outcome==="completed")||!pull||!ci?!1:
ci.verdict.kind!=="red"&&!pull.merging.conflicted&&openThreads(pull,writers).length===0}function unknown2(word,meant){let suggestion=meant===void 0?`${code("/ralph help")} lists the commands.`:`Did yo\
u mean ${code(`/ralph ${meant}`)}?`,instead=`To start a loop with that word, put a preset first, as in ${code(`/ralph feature ${word.slice(0,60)} \u2026`)}.`;return`${code(word.slice(0,60))} is not a \
command, so nothing was done. ${suggestion} ${instead}`}function history(record2,url){let first=record2.rounds.at(-1)?.first??1,entries=record2.progress.timeline.filter(entry=>entry.number>=first);return entries.
length===0?"This loop has not finished an iteration yet.":paragraphs(timelineTable(entries,record2,url),fenced(handOffs(entries,record2),"mermaid"))}function handOffs(entries,record2){let hats=[...new Set(
entries.map(entry=>entry.hat))],counts=new Map;entries.forEach((entry,i)=>{let next=entries[i+1],event=entry.gates.some(({status})=>status==="failed")?"gate failed":entry.topic??"no event",edge=JSON.stringify(
[`h${hats.indexOf(entry.hat)}`,event,next?`h${hats.indexOf(next.hat)}`:"now"]);counts.set(edge,(counts.get(edge)??0)+1)});let edges=[...counts].map(([edge,count])=>{let[from,event,to]=JSON.parse(edge);
return`${from} -->|${mermaidLabel(count>1?`${event} \xD7${count}`:event??"")}| ${to}`}),nodes2=hats.map((hat,i)=>`h${i}[${mermaidLabel(record2.hatNames[hat]??hat)}]`),outcome=record2.rounds.at(-1)?.outcome;
return["flowchart LR",...nodes2,`now([${mermaidLabel(outcome?OUTCOME_WORDS[outcome]:"now")}])`,...edges].join(`
  `)}function loops(record2,url){let rows=record2.rounds.map((round,i)=>{let iterations=(record2.rounds[i+1]?.first??iterationsDone(record2.progress)+1)-round.first;return[ROUND_WORDS[round.kind],inline(
code(round.preset)),String(iterations),round.outcome?OUTCOME_WORDS[round.outcome]:"not ended",inline(round.summary)]});return paragraphs(table(["Loop","Preset","Iterations","Outcome","Summary"],rows),
totals(record2,url))}var REPORT_SHOWN=3e4,FINDING_SHOWN=4e3;function threadAnswer({comment,answer},record2,url){if(!answer)return;let{commit,text}=answer,verdict2=commit===null?"Not changed.":`Addressed in [${code(commit.
slice(0,7))}](${url}/commit/${commit}).`,reason=text===""?commit===null?"The agent gave no reason.":"":`The agent says: ${inline(text)}`,round=record2.rounds.findLast(({kind})=>kind==="threads"||kind===
"fix");return marked(`answer ${comment} ${round?.first}`,`${verdict2} ${reason}`.trim())}function reportComment({text,finished,commit,at}){let title=finished?`**Ralph\u2019s report on ${code(commit.slice(
0,7))}**, in the agent\u2019s words.`:"**Ralph: the report was not finished.**";return marked(`report ${at}`,paragraphs(title,text.trim()!==""&&quotation(text,REPORT_SHOWN)))}function findingComment(text){
return marked("finding",quotation(text,FINDING_SHOWN)).body}function wantedPosts(context,facts){let{url}=context.github,{issue,record:record2}=facts,pull=facts.pull?.state==="open"?facts.pull:void 0,standing=standingOf(facts),situation=situationOf(standing,facts,
url),here={kind:"comment",on:issue.number},post=(wanted,place,more={})=>wanted?[{...wanted,name:`${issue.number}/${wanted.marker}`,place,live:!1,optional:!1,answers:void 0,...more}]:[],optional=["refu\
sed","withdrawn","merged","fork","declined"].includes(standing.kind),replies=ordersToAcknowledge(facts).flatMap(order=>{let text=replyTo(order,{standing,situation,facts,policy:context.policy,url}),on=order.
source==="issue"?issue.number:facts.pull?.number??issue.number,place=order.thread?{kind:"thread",pull:on,comment:order.thread.comments[0].id}:{kind:"comment",on};return post(text===void 0?void 0:replyComment(
order,text),place,{answers:order})}),pushed=record2&&!record2.lease&&!record2.obstacle?record2:void 0,answers=(pushed?.threads??[]).flatMap(thread=>{let exists=pull?.threads.some(({comments})=>comments[0].
id===thread.comment);return pull&&pushed&&exists?post(threadAnswer(thread,pushed,url),{kind:"thread",pull:pull.number,comment:thread.comment}):[]}),report=issue.open?record2?.report:void 0;return[...post(
statusComment(situation,record2,url),here,{name:`${issue.number}/status`,live:!0,optional}),...replies,...answers,...post(issue.open?planComment(standing,record2,url):void 0,here),...report?post(reportComment(
report),pull&&report.finished?{kind:"review",pull:pull.number}:here):[],...post(noticeComment(situation),here,{name:`${issue.number}/notice`})]}function planComment(standing,record2,url){let[plan,draft]=[
planOf(record2),shownDraft(record2)];if(!(!plan||isFiling(plan)))return plan.outcome!==null?outcomeComment(plan):draft&&["planning","held"].includes(standing.kind)?draftComment(plan,draft,url):void 0}
function ordersToAcknowledge(facts){let{orders,record:record2}=facts;return orders.filter(order=>{let unread=isUnread(record2?.inbox??EMPTY_INBOX,order);return order.comment.acknowledged||order.locked&&
(!unread||hasReply(facts,order))?!1:order.command||order.requestsChanges||awaiting(record2)==="answer"&&unread})}function hasReply(story,order){return postsWith(story,replyComment(order,"").marker).length>
0}function postsWith(story,marker){return commentsOn(story).filter(comment=>comment.own&&comment.body.startsWith(marker))}function commentsOn({issue,pull}){let onPull=pull?[...issue.source?[]:pull.comments,
...pull.reviews,...pull.threads.flatMap(thread=>thread.comments)]:[];return[...issue.comments,...onPull]}function missingPosts(context,facts){return wantedPosts(context,facts).filter(post=>!post.optional&&
postsWith(facts,post.marker).length===0)}var CLAIM="dashboard",REPLIES_A_PASS=5;async function readBoard(context,survey,focus){let{control}=survey,[listed2,...copies]=context.policy.config.backlog.dashboard?survey.dashboards:[],board={listed:listed2,
copies,issue:void 0,unanswered:[],paused:control.paused},known=control.dashboard?.number===listed2?.number?control.dashboard?.comments??0:0,issue=listed2&&(listed2.number===focus||listed2.comments!==known)?
await readIssue(context.github,listed2.number):void 0;if(!issue)return board;let orders=[];for(let order of ordersOn({...issue,reopenedAt:void 0},void 0,[]))order.command&&await context.isWriter(order.
by)&&orders.push(order);let last=orders.findLast(({command})=>command?.kind==="pause"||command?.kind==="resume"),unanswered=orders.filter(order=>!order.comment.acknowledged&&!(order.locked&&hasReply({
issue,pull:void 0},order))).slice(0,REPLIES_A_PASS);return{...board,issue,unanswered,paused:last?last.command?.kind==="pause":control.paused}}function wasBoardClaimed({claims}){return CLAIM in claims}
function planBoard(context,board,view,wanted){if(!context.policy.config.backlog.dashboard||!(board.listed||wanted))return;let replies=board.unanswered.map(order=>{let reply=replyComment(order,dashboardReply(
order.command?.kind,view)),posted=board.issue!==void 0&&hasReply({issue:board.issue,pull:void 0},order);return{...reply,name:`${CLAIM}/${reply.marker}`,order,posted}}),missing=[...board.listed?[]:[{name:CLAIM,
marker:DASHBOARD.marker,live:!0}],...replies.filter(({posted})=>!posted).map(reply=>({...reply,live:!1}))];return{body:dashboardBody(view),replies,missing}}function boardEdits({listed:listed2},plan){return listed2&&
plan&&listed2.body.replaceAll(`\r
`,`
`)!==plan.body?[{kind:"rewrite",issue:listed2.id,body:plan.body}]:[]}async function showBoard({github,overview:overview2},{listed:listed2,copies},{body,replies},granted,edits){if(!listed2){if(!granted.
has(CLAIM))return;overview2.labels.has(DASHBOARD_LABEL)||await ensureLabel(github,DASHBOARD.label);let issue={title:DASHBOARD.title,body,labels:[DASHBOARD_LABEL]};await openIssue(github,issue,unknown(),
async()=>!0);return}await applyChanges(github,edits),listed2.closed&&await editIssue(github,listed2.number,{state:"open"});for(let{number:number2}of copies)await editIssue(github,number2,{state:"close\
d",state_reason:"not_planned"}),await removeLabel(github,number2,DASHBOARD_LABEL);for(let reply of replies)!reply.posted&&!granted.has(reply.name)||(reply.posted||await postComment(github,listed2.number,
reply.body),reply.order.locked||await applyChanges(github,[{kind:"acknowledge",comment:reply.order.comment.nodeId}]))}async function display(context,before,granted,options){let{github}=context,facts=await withLatePosts(context,before,granted),issue=facts.issue.nodeId,{comments}=facts.issue,changes=[],flush=async()=>{
let gone=await applyChanges(github,changes.splice(0),options.riders);comments=comments.filter(({nodeId})=>!gone.some(change=>"comment"in change&&change.comment===nodeId)),gone.some(({kind})=>kind==="l\
abel")&&context.overview.labels.clear()},{wanted,old}=labelChanges(facts);wanted&&changes.push({kind:"label",issue,label:await labelId(context,wanted)});let unlabel=await Promise.all(old.map(async status2=>({
kind:"unlabel",issue,label:await labelId(context,status2)}))),unanswered=[];for(let step of postSteps(context,facts,options))if(step.kind==="delete")changes.push({kind:"delete",comment:step.comment.nodeId}),
comments=comments.filter(comment=>comment!==step.comment);else if(step.kind==="edit")changes.push({kind:"edit",comment:step.comment.nodeId,body:step.body}),comments=comments.map(comment=>comment===step.
comment?{...comment,body:step.body}:comment);else if(granted.has(step.post.name)){wanted&&changes.push(...unlabel.splice(0)),await flush();let sent=await send(context,facts,step.post);comments=[...comments,
...sent],await confirmPost(context,step.post,granted)}else unanswered.push(step.post);let acknowledged=ordersToReactTo(facts).filter(order=>!unanswered.some(post=>post.answers===order));for(let{comment}of acknowledged)
changes.push({kind:"acknowledge",comment:comment.nodeId});!shownStatus(facts)&&unlabel.length>0&&await flush(),changes.push(...unlabel),await flush();let status=shownStatus(facts),labels=[...facts.issue.
labels.filter(label=>!isStatusLabel(label)),...status?[statusLabel(status)]:[]],orders=facts.orders.map(order=>acknowledged.includes(order)?{...order,comment:{...order.comment,acknowledged:!0}}:order);
return{...facts,issue:{...facts.issue,labels,comments},orders}}async function withLatePosts(context,facts,granted){if(!missingPosts(context,facts).some(({name:name2})=>(granted.get(name2)??0)>1))return facts;
let{github}=context,[issue,pull]=await Promise.all([readIssue(github,facts.issue.number),facts.pull&&readPull(github,facts.pull.number)]),{comments=[],reviews=[],threads=[]}=pull??{};return{...facts,issue:{
...facts.issue,comments:issue?.comments??facts.issue.comments},pull:facts.pull&&{...facts.pull,comments,reviews,threads}}}async function send({github},{issue,record:record2},{place,body}){if(place.kind===
"comment"){let comment=await postComment(github,place.on,body);return place.on===issue.number?[comment]:[]}if(place.kind==="thread"&&await replyInThread(github,place.pull,place.comment,body),place.kind===
"review"&&record2?.report){let{commit,text}=record2.report,{rest,findings}=splitReport(text,await readPatches(github,place.pull)),comments=findings.map(({path,line,text:text2})=>({path,line,body:findingComment(
text2)})),inline2={commit,body:reportComment({...record2.report,text:rest}).body,comments};await postReview(github,place.pull,inline2)||await postReview(github,place.pull,{commit:void 0,body,comments:[]})}
return[]}function shownStatus(facts){let status=statusOf2(standingOf(facts));return status==="queued"&&needsPerson(facts.queueHold)?"needs-human":status}function writesToDisplay(context,facts){let{wanted,
old}=labelChanges(facts),posts=postSteps(context,facts,{editWhileWorking:!1}).filter(step=>step.kind!=="post"||!step.post.optional);return(wanted?1:0)+old.length+posts.length+ordersToReactTo(facts).length}
function postSteps(context,facts,options){let edits=options.editWhileWorking||standingOf(facts).kind!=="working";return wantedPosts(context,facts).flatMap(post=>{let[oldest,...copies]=postsWith(facts,
post.marker);if(!oldest)return[{kind:"post",post}];let steps=(post.place.kind==="comment"?copies:[]).map(comment=>({kind:"delete",comment}));return post.live&&edits&&oldest.body!==post.body?[...steps,
{kind:"edit",comment:oldest,body:post.body}]:steps})}function ordersToReactTo(facts){return ordersToAcknowledge(facts).filter(({locked})=>!locked)}function labelChanges(facts){let status=shownStatus(facts),
shown=STATUS_NAMES.filter(name2=>facts.issue.labels.some(label=>label.toLowerCase()===statusLabel(name2)));return{wanted:status&&!shown.includes(status)?status:void 0,old:shown.filter(name2=>name2!==status)}}
async function labelId({github,overview:{labels}},status){let idOf=async look=>{let id=labels.get(look.name)??await ensureLabel(github,look);return labels.set(look.name,id),id};return await idOf(STORY_LABEL_LOOK),
idOf({name:statusLabel(status),...LABEL_LOOKS[status]})}import{createHash}from"node:crypto";var REVIEWS_GLANCED_AT=20;function glanceAt(issue,comments,url){let{number:number2,title,body,labels,links}=issue,labelAt=issue.labelEvents.findLast(({label})=>isStoryLabel(label))?.at??0;return{number:number2,
title,text:textHash(issue),labels,labelAt,comments,links,mentioned:mentionedBlockers(body,url)}}function glanceAtPull(pull,checks){let{state,head,draft,merging,comments,reviews}=pull,verdicts=reviews.
slice(-REVIEWS_GLANCED_AT).map(({verdict:verdict2})=>verdict2);return{state,head,draft,merging,comments:comments.length,verdicts,checks}}var ASKS_KEPT=400;function entryOf(context,survey,facts){let standing=standingOf(facts),{state,next,moment:moment2}=situationOf(standing,facts,context.github.url),status=shownStatus(facts),asks=moment2!==
void 0||status==="needs-human"||standing.kind==="withdrawn";return{status:status?statusLabel(status):null,stage:stageOf(facts),state,asks:asks?next.length>ASKS_KEPT?"Its status comment says what to do\
.":next:null,pull:watchedPull(facts)?.number??null,inReview:status==="in-review"?currentPull(facts)?.state==="open":standing.kind==="no_pull",shown:!0,hold:holdKey(facts.queueHold),seen:seenOf(context,
survey,facts,standing)}}function stageOf(facts){let standing=standingOf(facts);if(standing.kind!=="queued")return null;let{record:record2}=facts,handedOver=standing.inbox.todo.some(({kind})=>kind==="r\
un"||kind==="label");return asksToPlan(standing.inbox)?"plan":planOf(record2)?handedOver&&planOf(record2)?.outcome!==null?"new":"plan":currentPull(facts)?.state==="open"?"pull":record2&&(record2.lease||
iterationsDone(record2.progress)>0)?"begun":"new"}function holdKey(hold){return!hold||isPassing(hold)?"":hash(hold)}function isCurrent(context,survey,glance,entry){let{seen}=entry,pull=entry.pull===null?
null:survey.pulls.get(entry.pull);return seen!==null&&showsStatus(glance,entry)&&seen.comments===glance.comments&&seen.labelAt>=labelledAt(survey,glance)&&(seen.until===null||seen.until>context.github.
now())&&(seen.commits===null||seen.commits===context.policyVersion)&&seen.digest===digestOf(context,survey,glance,survey.states.get(glance.number),pull)}function showsStatus({labels},{status}){return labels.
filter(isStatusLabel).join().toLowerCase()===(status??"")}function watchedPull(facts){let pull=currentPull(facts);return pull?.state==="merged"?void 0:pull}function labelledAt(survey,{number:number2}){
return Math.max(...lineOf(survey,number2).map(({labelAt})=>labelAt))}function seenOf(context,survey,facts,standing){let{issue,record:record2}=facts,glance=survey.glances.get(issue.number),current=watchedPull(
facts),pull=current?glanceAtPull(current,survey.pulls.get(current.number)?.checks):null,digest=glance&&digestOf(context,survey,glance,facts.state,pull),until=changesAt(facts,standing),missing=missingPosts(
context,facts).filter(post=>!wasMade(survey.control,post)),countable=missing.every(({place})=>place.kind==="comment"&&place.on===issue.number);return!glance||!digest||until===0||!countable||ordersToAcknowledge(
facts).length>0?null:{digest,comments:issue.comments.length+missing.length,writtenAt:commentsOn(facts).reduce((latest,{own,at})=>own?latest:Math.max(latest,at),0),labelAt:labelledAt(survey,glance),until,
commits:record2?.obstacle?context.policyVersion:null}}function changesAt({issue,rules,pullRefusal,accessProblem},standing){if(issue.source||pullRefusal!==void 0||accessProblem!==void 0)return 0;switch(standing.
kind){case"working":case"no_pull":case"withdrawn":return 0;case"refused":return standing.refusal.kind==="damaged"||standing.refusal.kind==="config"?0:null;case"out_of_quota":return standing.until;case"\
in_review":{let{gate,record:record2,pull}=standing;return gate.kind==="waiting"&&!gate.overdue&&gate.checks.length===0?ciOverdueAt(record2,pull,rules):gate.kind==="waiting"?gate.checks.length>0?0:null:
gate.kind==="green"?gate.merge&&gate.merge.kind!=="wait"?0:null:gate.kind==="held"||gate.kind==="red"&&gate.why!=="base"?null:0}default:return null}}function digestOf({policy,overview:overview2},survey,glance,state,pull){
if(pull===void 0||pull?.state==="open"&&pull.checks===void 0)return;let approvals=lineOf(survey,glance.number).map(({labels})=>labels.filter(isStoryLabel)),merging=policy.config.pull_request.merge==="\
off"?pull?.merging.conflicted:pull?.merging,pullState=pull?.state!=="open"?[pull?.state,pull?.comments]:[pull.head,pull.draft,merging,pull.comments,pull.verdicts,pull.checks],config=[policy.config,overview2.
presets.map(({path})=>path)];return hash([glance.text,approvals,childrenOf(survey,glance),state,pullState,config])}function hash(value){return createHash("sha256").update(JSON.stringify(value)).digest(
"base64url").slice(0,12)}function peopleToCheck(issue,orders){let events=standingLabels(issue),times=[...events,...approvingOrders(issue,orders).map(order=>order.comment)].map(act=>act.at),edits=issue.edits.filter(edit=>times.
some(at=>edit.at>=at));return[...events,...edits].flatMap(act=>act.by??[])}function authorityOf(issue,orders,writers){let isWriter=login=>login!==void 0&&writers.has(login),events=standingLabels(issue),
labelled=events.filter(event2=>isWriter(event2.by)),latest=[...labelled,...approvingOrders(issue,orders).map(order=>order.comment)].sort((a,b)=>a.at-b.at).at(-1);if(latest?.by===void 0){let last=events.
at(-1);return!issue.source&&issue.labels.some(isStoryLabel)?{kind:"not_a_writer",by:last?.by,at:last?.at??0}:{kind:"unasked"}}let edit=issue.edits.find(({at,by})=>at>=latest.at&&!isWriter(by));if(edit)
return{kind:"edited",by:edit.by,at:latest.at};let event=labelled.at(-1),preset=labelled.flatMap(({label:label2})=>presetOfLabel(label2)??[]).at(-1),label=event&&{at:event.at,preset};return{kind:"appro\
ved",approval:{by:event?.by??latest.by,at:latest.at,hash:textHash(issue),label}}}function vouchedAuthority(issue,{by,hash:hash2},writers){let event=standingLabels(issue).find(({label})=>label.toLowerCase()===
STORY_LABEL);if(!event||!writers.has(by)||issue.unlabelEvents.some(({label})=>isStoryLabel(label)))return;let{at}=event,approval={by,at,hash:textHash(issue),label:{at,preset:void 0}};if(approval.hash===
hash2)return{kind:"approved",approval};let edit=issue.edits.find(act=>act.by===void 0||!writers.has(act.by));return edit?{kind:"edited",by:edit.by,at}:issue.edits.length>0?{kind:"approved",approval}:void 0}
function standingLabels({labels,labelEvents,source}){let last=(source?[]:labels).filter(isStoryLabel).map(label=>labelEvents.findLast(event=>event.label.toLowerCase()===label.toLowerCase()));return labelEvents.
filter(event=>last.includes(event))}function approvingOrders(issue,orders){let removed=issue.unlabelEvents.findLast(event=>isStoryLabel(event.label))?.at??0;return orders.filter(order=>asksForWork(order)&&
(order.source==="issue"||issue.source)&&order.comment.at>removed)}var PASSING=["success","neutral","skipped"],UNRELATED_EVENTS=["workflow_dispatch","repository_dispatch","schedule","issues","issue_comment","workflow_run"];function judgeCi(facts,ownWorkflows2){let superseded=run=>facts.
runs.some(other=>other.path===run.path&&other.event===run.event&&other.id>run.id),ignored=facts.runs.filter(run=>ownWorkflows2.includes(run.path)||UNRELATED_EVENTS.includes(run.event)||superseded(run)),
runs=facts.runs.filter(run=>!ignored.includes(run)),reported=facts.checks.filter(({suite})=>suite===void 0||!ignored.some(run=>run.suite===suite)),checks=reported.filter(({own})=>!own),where=test=>{let jobs2=checks.
filter(check=>test(check.result)),silent=runs.filter(run=>test(run.result)&&!jobs2.some(job=>job.suite===run.suite));return[...jobs2.map(check=>({of:check,check,run:runs.find(run=>run.suite===check.suite)})),
...silent.map(run=>({of:run,check:void 0,run}))].map(({of,...rest})=>({name:of.name,url:of.url,result:of.result??"",...rest}))},red3=where(result=>result!==void 0&&result!=="action_required"&&!PASSING.
includes(result));if(red3.length>0)return{kind:"red",checks:red3};let held=where(result=>result==="action_required");if(held.length>0)return{kind:"held",checks:held};let pending=where(result=>result===
void 0);if(pending.length>0)return{kind:"waiting",checks:pending};let absent=facts.required.filter(({name:name2,app})=>!reported.some(check=>check.name===name2&&(check.app??app)===(app??check.app)));return absent.
length>0?{kind:"missing",checks:absent.map(({name:name2})=>({name:name2,url:void 0}))}:{kind:where(result=>result==="success").length>0?"green":"none"}}var ANNOTATIONS_READ=30,LOG_TAIL_BYTES=2*1024*1024,annotations=array(object({path:string(),start_line:number(),annotation_level:string().nullable(),message:string().nullable()}));async function readAnnotations(github,check_run_id){
return(await github.api.find("GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations",within(github,{check_run_id,per_page:100}),annotations)??[]).filter(note=>note.annotation_level==="failur\
e").slice(0,ANNOTATIONS_READ).map(({path,start_line,message})=>`${path}:${start_line}: ${message??""}`)}async function readJobLog(github,job_id){let url=await github.api.redirect("GET /repos/{owner}/{\
repo}/actions/jobs/{job_id}/logs",within(github,{job_id})).catch(error=>{if(!(statusOf(error)===404||statusOf(error)===410))throw error}),response=url?await fetch(url,{signal:AbortSignal.timeout(6e4)}).
catch(()=>{}):void 0;if(!response?.ok||!response.body)return;let tail=Buffer.alloc(0);for await(let chunk of response.body)tail=Buffer.concat([tail.subarray(-LOG_TAIL_BYTES),chunk]);return tail.toString()}
async function rerunFailedJobs(github,run_id){return github.api.call("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs",within(github,{run_id}),unknown(),{repeatable:!0}).then(()=>{},
error=>denialOf(error)??Promise.reject(error))}var FAILURES_LOOKED_AT=10;async function readCi(context,pull,start){let{github}=context,verdict2=await verdictOn(context,pull);if(verdict2.kind!=="red")return{verdict:verdict2,annotations:{},redOnBase:[],
redOnStart:[]};let base=pull.baseBranch===context.base.branch?context.base.commit:await readRef(github,`refs/heads/${pull.baseBranch}`),ids=verdict2.checks.flatMap(({check})=>check?.id??[]).slice(0,FAILURES_LOOKED_AT),
[redOnBase,redOnStart,notes]=await Promise.all([failingOn(context,base),start===base?[]:failingOn(context,start),Promise.all(ids.map(async id=>[id,await readAnnotations(github,id)]))]);return{verdict:verdict2,
annotations:Object.fromEntries(notes),redOnBase,redOnStart}}async function readHeldCi(context,pull){if(context.overview.viewer.login!==ACTIONS_BOT)return;let runs=await readRuns(context.github,pull.head),
verdict2=judgeCi({checks:[],runs,required:[]},ownWorkflows(context));return verdict2.kind==="held"?{verdict:verdict2,annotations:{},redOnBase:[],redOnStart:[]}:void 0}async function verdictOn(context,pull){
let seen=await readChecks(context.github,pull.head,pull.mayHaveStatuses),verdict2=judgeCi({...seen,required:[]},ownWorkflows(context));return verdict2.kind==="green"||verdict2.kind==="none"&&context.policy.
config.pull_request.trust_local_gates?judgeCi({...seen,required:await readRequiredChecks(context.github,pull.baseBranch)},ownWorkflows(context)):verdict2}async function failingOn(context,commit){if(commit===
void 0)return[];let verdict2=judgeCi({...await readChecks(context.github,commit),required:[]},ownWorkflows(context));return verdict2.kind==="red"?verdict2.checks.filter(({result})=>result!=="cancelled").
map(({name:name2})=>name2):[]}async function readStory(context,number2,depth=0){let issue=await readIssue(context.github,number2),{parent,attached}=issue?.links??{};if(!issue||parent===void 0||!attached||depth>=MAX_EPIC_DEPTH||issue.
labels.some(isStoryLabel))return issue;let epic=await readStory(context,parent,depth+1),removed=issue.unlabelEvents.findLast(({label})=>isStoryLabel(label))?.at??0,borne=[];for(let label of epic?.open?
epic.labels.filter(isStoryLabel):[]){let event=epic?.labelEvents.findLast(other=>other.label.toLowerCase()===label.toLowerCase());event?.by===void 0||event.at<=removed||!await context.isWriter(event.by)||
(attached.at<event.at?borne.push(event):attached.by!==void 0&&await context.isWriter(attached.by)&&borne.push({...attached,label}))}return{...issue,labels:[...issue.labels,...borne.map(({label})=>label)],
labelEvents:[...issue.labelEvents,...borne].sort((a,b)=>a.at-b.at)}}function presetFor(record2,inbox){let{todo}=inbox,[first]=todo,plan=planOf(record2);if(asksToPlan(inbox)||plan&&(plan.outcome===null||isFiling(plan)))return PLAN_PRESET;if(record2&&!record2.progress.loop.
ending&&!(record2.obstacle&&first?.preset))return record2.preset;if(first?.preset)return first.preset;let named2=todo.find(({kind,preset})=>kind==="run"&&preset!==null&&preset!=="review")?.preset;if(first?.
kind==="label"||plan&&first?.kind==="run")return named2??void 0;let repeats=first===void 0||["retry","again","resume","steer"].includes(first.kind);return record2?.reports&&!repeats?void 0:record2?.preset}
function deservesRetry({attempts,progress},{outcome},limits){return attempts<limits.maxAttempts&&progress.spend.costUsd<limits.storyBudgetUsd&&(outcome==="failed"||outcome==="stalled")}async function withPlanning({github},story,orders,writers){let{issue,record:record2}=story,draft=orders.some(order=>order.command?.kind==="approve"&&isUnread(record2?.inbox??EMPTY_INBOX,order))?shownDraft(
record2):void 0,wanted=draft&&record2?.plan?draftComment(record2.plan,draft,github.url):void 0,[posted]=wanted?postsWith(story,wanted.marker):[],bare=text=>text.replace(/\s+/g,""),exact=bare(posted?.body??
"")===bare(wanted?.body??"");return forPlanning(orders,{record:record2,writers,onPull:issue.source!==void 0,shown:exact&&posted?.original!==void 0?posted:void 0,tip:draft&&record2?await readRef(github,
`refs/heads/${record2.branch}`):void 0,answered:order=>hasReply(story,order)})}async function vouchingFor({number:number2,body,links,source},recordOf){let marked3=storyOfSource(filedAs(body)?.source??
"");for(let story of new Set(source?[]:[marked3,links.parent])){let plan=story!==void 0&&story<number2?(await recordOf(story))?.plan:void 0,filed=plan?.filed.find(step=>step.number===number2),by=plan?.
approvals.at(-1)?.by;if(filed&&by!==void 0)return{by,hash:filed.hash}}}function storySettings(context,record2,inbox){let preset=presetFor(record2,inbox),plan=preset===PLAN_PRESET?planAfter(planOf(record2),
inbox.todo):void 0;return!plan||context.configError?settingsFor(context,preset):orConfigError(()=>planSettings(context.policy,plan))}async function withPresses(context,issue,pull,written){if(receiptsOn(issue,pull).length===0)return written;let pressed=pressedOrders(issue,pull,(await currentControl(context.github)).control.presses);
return[...written,...pressed].sort((a,b)=>a.comment.at-b.comment.at||a.comment.id-b.comment.id)}var PERMISSIONS_AT_ONCE=4;async function gather(context,story,known={}){let{github}=context,{states}=known,likely=known.state?branchOf(known.state.record):known.likelyBranch,[issue,state,early]=await Promise.
all([readStory(context,story),known.state??readState(context,story,states),likely===void 0?void 0:findPull(github,likely)]);if(!issue)return;let{record:record2}=state,owner=issue.source&&!issue.source.
fork?storyOfBranch(issue.source.branch):void 0,owned=owner!==void 0&&owner<story?await gather(context,owner,{states}):void 0;if(owned?.record&&owned.record.branch===issue.source?.branch)return owned;let branch=branchOf(
record2),own=branch===void 0?void 0:branch===likely?early:await findPull(github,branch),pull=issue.source?await readPull(github,story):own,people=await readPeople(context,issue,pull,record2),settings=storySettings(
context,record2,inboxOf({...people,record:record2})),facts={issue,pull,...state,...people,ci:void 0,pullRefusal:void 0,accessProblem:void 0,queueHold:void 0,configProblem:settings instanceof ConfigError?
settings.message:void 0,policyCommits:context.policyVersion,rules:storyRules(context.policy.config),now:github.now()},standing=standingOf(facts),mends=standing.kind==="queued"&&standing.inbox.todo.some(
({kind})=>["fix","retry","update"].includes(kind));return pull?.state==="open"&&(standing.kind==="in_review"||mends)?{...facts,ci:await readCi(context,pull,record2?.progress.base)}:facts}function branchOf(record2){
return record2&&(record2.progress.head!==record2.progress.base||record2.published!==null)&&!record2.adopted?record2.branch:void 0}async function readState(context,story,states){let state=states?states.
get(story):await readRef(context.github,stateRef(story)),stored=state===void 0?void 0:readRecord(await readFileAt(context.github,state,RECORD_FILE)),record2=stored?.kind==="readable"?stored.value:void 0;
return{state,record:record2,damage:stored?.kind==="unreadable"?stored.why:void 0,leased:await isLeased(context,record2)}}async function readPeople(context,issue,pull,record2){let written=await withPresses(
context,issue,pull,ordersOn(issue,pull,[...context.policy.presets.keys()])),plans=planOf(record2)?.outcome===null||written.some(({command})=>command?.kind==="plan"),asked=awaiting(record2)==="answer"||
plans,telling=written.filter(order=>order.command||order.source==="review"||asked&&isUnread(record2?.inbox??EMPTY_INBOX,order)),people=new Set([...peopleToCheck(issue,telling),...telling.map(order=>order.
by)]),writers=await writersAmong(context,people),kept=written.filter(order=>!telling.includes(order)||writers.has(order.by)),orders=await withPlanning(context,{issue,pull,record:record2},kept,writers),
authority=authorityOf(issue,orders,writers),vouched=authority.kind==="not_a_writer"?await authorityFromPlan(context,issue):void 0;return{writers,orders,authority:vouched??authority}}async function authorityFromPlan(context,issue){
let vouching=await vouchingFor(issue,async story=>(await readState(context,story)).record);if(!vouching)return;let people=new Set([vouching.by,...issue.edits.flatMap(({by})=>by??[])]);return vouchedAuthority(
issue,vouching,await writersAmong(context,people))}async function writersAmong(context,people){let found=await pLimit(PERMISSIONS_AT_ONCE).map([...people],async login=>await context.isWriter(login)?[login]:
[]);return new Set(found.flat())}var MIN_SHARE_USD=.01,UNCLAIMED_MS=10*6e4;async function assignSlots(context,before,queue){let run=context.self.job?.run??null,busy=new Set([...queue.looked].flatMap(([story,{leased}])=>leased?story:[])),
records=[],kept={},stumbles={...before.stumbles};for(let[name2,slot]of Object.entries(before.slots)){let story=Number(name2),facts=queue.looked.get(story),{state,leased,record:record2}=facts&&facts.now>
slot.at?facts:await readState(context,story),unclaimed=(state??null)===slot.state,own=run!==null&&(slot.run===run||slot.run===null&&queue.focus?.issue.number===story),awaited=unclaimed&&!own&&await isAwaited(
context,slot),expiredAt=slot.at+UNCLAIMED_MS;unclaimed&&slot.by&&run===null&&expiredAt<=context.github.now()&&(stumbles[story]=expiredAt),record2&&records.push(record2),(leased||awaited)&&busy.add(story),
(leased||awaited||unclaimed&&run!==null&&slot.run===run)&&(kept[name2]=slot)}let control={...withRecords(before,records,context.github.now()),slots:kept,stumbles},{starting,slots,holds}=allot(context,
control,queue,busy);for(let story of starting)queue.looked.has(story)||delete slots[story];return{control:{...control,slots},workers:starting.filter(story=>queue.looked.has(story)),holds}}async function isAwaited(context,{
run,at,by}){return run!==null?isRunActive(context.github,run):by!==null&&context.github.now()-at<UNCLAIMED_MS&&mayBeAlive(context,by)}function allot(context,before,queue,busy){let{backlog,budget}=context.
policy.config,now=context.github.now(),control={...before,slots:{...before.slots}},open2=new Set([...busy,...awaitingReview(queue)]),starting=[],holds=new Map;for(let{story,stage,blockage}of queue.places){
if(busy.has(story))continue;let facts=queue.looked.get(story),left=leftToday(control,story,budget.daily_usd,now),insisted=facts?.record?.obstacle?.kind==="quota"&&inboxOf(facts).todo.length>0,stumbled=control.
stumbles[story]??0,rests=now<stumbled+STUMBLE_MS&&!(facts&&inboxOf(facts).askedAt>stumbled),hold=[blockage,rests&&{kind:"stumbled",until:stumbled+STUMBLE_MS},control.paused&&backlog.dashboard&&{kind:"\
paused"},control.quotaUntil>now&&!insisted&&{kind:"quota",until:control.quotaUntil},left<MIN_SHARE_USD&&{kind:"daily_budget",dailyUsd:budget.daily_usd},stage==="new"&&open2.size>=backlog.max_open_pull_requests&&
{kind:"open_pulls",limit:backlog.max_open_pull_requests},busy.size+starting.length>=backlog.max_parallel&&{kind:"runners",limit:backlog.max_parallel}].find(Boolean);if(hold){holds.set(story,hold);continue}
let share=Math.min(left,budget.story_usd-(facts?.record?.progress.spend.costUsd??0)),{job}=context.self;control.slots[story]??={run:job?.run??null,by:job?null:context.self,at:now,state:facts?.state??null,
upToUsd:spentToday(facts?.record,now)+Math.max(0,share)},starting.push(story),stage!=="plan"&&open2.add(story)}return{starting,slots:control.slots,holds}}function awaitingReview({entries,places}){return[
...places.filter(({stage,blockage})=>stage==="pull"||stage==="begun"&&!blockage).map(({story})=>story),...[...entries].flatMap(([story,{inReview}])=>inReview?story:[])]}function giveBack(context,story,{
failed}){return changeControl(context,async control=>{let{[story]:slot,...slots}=control.slots;if(!slot||slot.run!==null&&slot.run!==context.self.job?.run)return{control,result:!1};let stumbles=failed?
{...control.stumbles,[story]:context.github.now()}:control.stumbles;return{control:{...control,slots,stumbles},result:!0}})}var MAX_WRITES=60,GREETINGS_AN_HOUR=30,REQUESTS_OF_A_QUIET_PASS=30,PASSES_SHARED=50;function mayGreet({claims},now){return Object.entries(claims).filter(([name2,{at}])=>name2.endsWith("/status")&&now-
at<36e5).length<GREETINGS_AN_HOUR}async function decide(context,pass,before){let{survey,study,board}=pass,now=context.github.now(),paused=board.issue?board.paused:before.paused,counted=withRecords({...before,
paused},recordsToCount(study.looked.values(),now),now),{control:slotted,workers,holds}=await assignSlots(context,counted,study),stories=[...study.looked].map(([story,facts])=>({...facts,queueHold:holds.
get(story)})),writes=pass.writes,shown=stories.filter(facts=>{if(pass.postponed.has(facts.issue.number)||isGreeting(facts)&&!workers.includes(facts.issue.number)&&!mayGreet(before,now))return!1;let needed=writesToDisplay(
context,facts);return needed>0&&writes>0&&writes+needed>MAX_WRITES?!1:(writes+=needed,!0)}),entries=new Map(study.entries),index={...before.index},{outcomes}=before;for(let story of study.gone)delete index[story];
for(let facts of stories){let story=facts.issue.number,entry=entryOf(context,survey,facts);if(isOpenStory(survey,facts)){entries.set(story,entry),index[story]=shown.includes(facts)?entry:{...entry,seen:null,
shown:!isGreeting(facts)};continue}if(entries.delete(story),!shown.includes(facts))continue;let outcome=outcomeOf2(context,facts,story in before.index);outcome&&(outcomes=[outcome,...outcomes.filter(other=>other.
story!==story)].slice(0,OUTCOMES_KEPT)),delete index[story]}let titles=new Map([...survey.glances.values(),...stories.map(({issue})=>issue)].map(one=>[one.number,one.title])),view={paused,titles,entries,
outcomes,needs:needsOf(survey),running:Object.keys(slotted.slots).map(Number),queue:study.places.flatMap(({story})=>{let hold=holds.get(story);return hold?{story,hold}:[]}),spend:{todayUsd:spentInAll(
slotted,now),dailyUsd:context.policy.config.budget.daily_usd}},idle=writes===0&&workers.length===0,flooded=!pass.sweep&&idle&&!mayGreet(before,now),reworks=study.places.some(({story,stage})=>stage==="\
pull"&&workers.includes(story)),wanted=titles.size>1||reworks||pass.sweep&&!idle&&entries.size>0||wasBoardClaimed(before),plan=flooded?void 0:planBoard(context,board,view,wanted),missing=[...shown.flatMap(
facts=>missingPosts(context,facts)),...plan?.missing??[]],{control,granted}=await claimPosts(context,slotted,missing),dashboard=board.issue&&board.unanswered.length===0&&board.issue?{number:board.issue.
number,comments:board.issue.comments.length}:before.dashboard,passed=stories.flatMap(({record:record2})=>record2?.progress.passes??[]),passes=[...new Set([...before.passes,...passed].reverse())].slice(
0,PASSES_SHARED).reverse(),{slots,...rest}=control,must=workers.some(story=>JSON.stringify(slots[story])!==JSON.stringify(before.slots[story]))||JSON.stringify({...before,...rest,outcomes})!==JSON.stringify(
before),worthIt=writes>0&&titles.size>1||pass.requests>REQUESTS_OF_A_QUIET_PASS;return{control:must||worthIt?{...control,index,outcomes,dashboard,passes}:before,workers,stories,granted,view,board:plan,
shown:new Set(shown.map(({issue})=>issue.number))}}function isGreeting(facts){return!facts.record&&!facts.issue.comments.some(({own})=>own)&&ordersToAcknowledge(facts).length===0}function isOpenStory(survey,facts){
let{issue}=facts,labelled=lineOf(survey,issue.number).some(({labels})=>labels.some(isStoryLabel));return shownStatus(facts)!==void 0||issue.open&&labelled}function outcomeOf2(context,facts,indexed){let{
issue,record:record2}=facts,standing=standingOf(facts);if(!(indexed||issue.labels.some(isStatusLabel))||!(record2||standing.kind==="epic"))return;let spend=record2?.progress.spend;return{story:issue.number,
title:issue.title.slice(0,200),state:standing.kind==="merged"?"merged":situationOf(standing,facts,context.github.url).state,pull:currentPull(facts)?.number??null,costUsd:!spend||spend.unpriced>0&&spend.
costUsd===0?null:spend.costUsd,at:facts.now}}var LOOKED_AT=500,DELETED_A_SWEEP=10,DAY_MS=24*36e5;async function prune({github,policy},{states,glances,others}){let now=github.now(),unlisted=[...states.keys()].filter(story=>!glances.has(story)&&!others.
includes(story)),start=Math.floor(now/DAY_MS)%Math.ceil(unlisted.length/LOOKED_AT)*LOOKED_AT,part=unlisted.sort((a,b)=>a-b).slice(start,start+LOOKED_AT),found=await lookUp(github,part.map(story=>referenceTo(
story))),old=part.filter(story=>{let{fate,closedAt,hasOpenChildren}=found.get(referenceTo(story))??{};return fate==="open"||closedAt===void 0||hasOpenChildren?!1:now-closedAt>policy.config.backlog.keep_state_days*
DAY_MS});for(let story of old.slice(0,DELETED_A_SWEEP))await deleteRef(github,stateRef(story))}var WARNING_TITLES={deleted_tests:"Tests were deleted or renamed",skipped_tests:"Tests are newly skipped or singled out",gate_scripts:"What the gates run has changed",dependencies:"Dependencies may ha\
ve changed",unread:"These files were too large to examine"},VERDICT_WORDS={met:"met",partly:"**partly met**",unmet:"**not met**",unproven:"**unproven**"};function overview({proof,criteria,criteriaCount,
diff}){let met=criteria.filter(({verdict:verdict2,from})=>verdict2?.word==="met"&&from===null).length,earlier=criteria.filter(({verdict:verdict2})=>verdict2?.word==="met").length-met,claimed=`${met} o\
f ${criteriaCount} criteria claimed met${earlier>0?` (${earlier} more on an earlier commit)`:""}`,proved={fails:"\u2713 tests fail without the change",passes:"\u26A0 tests also pass without the change"};
return[proof.outcome==="fails"||proof.outcome==="passes"?proved[proof.outcome]:"no red-green proof",...criteriaCount>0?[claimed]:[],diff?diff.warnings.length>0?`\u26A0 ${plural(diff.warnings.length,"w\
arning")}`:"no warnings":"\u26A0 diff not examined"]}function warningsSection({diff},share){return diff?.warnings.length===0?void 0:["[!WARNING]",...(diff?.warnings.flatMap(({kind,items,count})=>{let shown=items.
slice(0,Math.ceil(KEPT.items*share));return[`**${WARNING_TITLES[kind]}**`,...shown.map(({path,detail})=>`- ${code(path)}${detail&&`: ${code(detail)}`}`),...count>shown.length?[`- and ${count-shown.length}\
 more`]:[],""]})??["Ralph could not read the diff, so it did not look for deleted tests or changed dependencies.",""]).slice(0,-1)].map(line=>`> ${line}`.trimEnd()).join(`
`)}function accountSection({accounts,diff},share){let[first,...rounds]=accounts,size=diff?`${plural(diff.files,"file")} changed. `:"";return paragraphs("### What changed and why",first?`${size}In the \
agent\u2019s words:

${quotation(first.text,KEPT.account*share)}`:`${size}The agent gave no account.`,...rounds.map(({commit,text})=>`Then, up to ${commit.slice(0,7)}:

${quotation(text,KEPT.account*share)}`))}function criteriaSection({criteria,criteriaCount,reviewed},share){if(criteriaCount===0)return;let cell=text=>inline(firstLine(text,Math.max(60,KEPT.line*share))),
row=({text,verdict:verdict2,from},i)=>[String(i+1),cell(text),verdict2?`${VERDICT_WORDS[verdict2.word]}${from?`, as of ${from.slice(0,7)}`:""}`:"**no verdict**",verdict2?cell(verdict2.evidence)||"**no\
ne given**":""],rows=criteria.slice(0,Math.ceil(KEPT.criteria*share)).map(row);return paragraphs("### Acceptance criteria",reviewed?"Verdicts and evidence are **the reviewing agent\u2019s claims**. Ralph d\
id not check them.":"No reviewing hat approved this commit.",table(["","Criterion","Agent\u2019s verdict","Agent\u2019s evidence"],rows),criteriaCount>rows.length&&`The issue has ${criteriaCount-rows.
length} more.`)}function proofSection({proof,diff},base,share){let newDependencies=proof.outcome==="fails"&&diff?.warnings.some(({kind})=>kind==="dependencies");return paragraphs(`**Red-green proof:**\
 ${proofWords(proof,base.slice(0,7))}`,newDependencies&&"That run had the base\u2019s dependencies, so a missing one could be the cause.",proof.output!==""&&folded("Output",codeBlock(proof.output,KEPT.
output*share)))}function proofWords({outcome,files,command},base){let applied=`with only the ${plural(files,"changed test file")} applied`;switch(outcome){case"fails":return`\u2713 the tests fail without t\
he change. ${code(command)} passes on the base (${base}), and fails there ${applied}.`;case"passes":return`\u26A0 the tests also pass without the change, so they do not show that it works. ${code(command)}\
 passes on the base (${base}) ${applied}. That is to be expected of a refactoring.`;case"base_fails":return`none. ${code(command)} already fails on the base (${base}), so its failure with the changed \
tests shows nothing.`;case"no_tests":return"none. No test file was added or changed.";case"inline_tests":return"none. The new tests are inside source files, so they cannot be applied without the chang\
e.";case"only_tests":return"none. Only test files changed, so there is no change to leave out.";case"no_gate":return"none. No gate is known to run tests. Name one `test` in Ralph\u2019s config.";case"\
setup_failed":return`none. The set-up command ${code(command)} failed on the base (${base}).`;case"timed_out":return`none. Without the change, ${code(command)} reached its time limit, which is neither\
 a pass nor a failure.`;case"interrupted":return"none. The job was stopped before the proof ended.";case"error":return"none. Ralph met an error while preparing it."}}var BEGIN="<!-- ralph:begin -->",END="<!-- ralph:end -->",HINT="<!-- Ralph rewrites this part. Add your own text above it, or below its end marker. -->",OWN_PART=new RegExp(`${BEGIN}\\r?\\n(?:(?!${BEGIN}\
)[^])*?\\n${END}`),GITHUB_LIMIT=65536,REASON_SHOWN2=4e3,GATES_SHOWN=40;function pullTitle(issueTitle){return commitMessage(firstLine(issueTitle,200))}function planTitle(issueTitle){return pullTitle(`P\
lan: ${issueTitle}`)}function pullBody(record2,url,existing=""){let found=OWN_PART.exec(existing),before=found?existing.slice(0,found.index):existing.trim()&&`${existing.trim()}

`,after2=found?existing.slice(found.index+found[0].length):"",shortened2=`Shortened to fit GitHub\u2019s limit. The rest is in ${link("the run\u2019s log",record2.run===null?void 0:`${url}/actions/run\
s/${record2.run}`)}.`,theirs=before.length+after2.length;for(let share of SHARES){let part2=marked2(opening(record2),details(record2,share),share<1&&shortened2,totals(record2,url));if(theirs+part2.length<=
MAX_BODY_CHARACTERS)return`${before}${part2}${after2}`}let part=marked2(opening(record2),shortened2);if(theirs+part.length<=GITHUB_LIMIT)return`${before}${part}${after2}`;let withoutPart=found?`${before}${after2}`:
existing;if(withoutPart.length<=GITHUB_LIMIT)return withoutPart;let room=MAX_BODY_CHARACTERS-part.length,forBefore=Math.max(Math.floor(room/2),room-after2.length),kept=wellFormed(trimMiddle(before,forBefore));
return`${kept}${part}${wellFormed(trimMiddle(after2,room-kept.length))}`}function marked2(...parts){let text=withoutMarkers(paragraphs(...parts).replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\n\t]/gu,""));return`${BEGIN}
${HINT}

${wellFormed(text)}
${END}`}function opening(record2){let{story,evidence,progress}=record2,plan=planOf(record2);if(plan)return planSummary(plan,story);let{ending}=progress.loop;if(ending?.outcome!=="completed")return`> [\
!WARNING]
> ${`**Unfinished: ${OUTCOME_WORDS[ending?.outcome??"stopped"]}.** This work has not been accepted, and may not pass the gates.`}

Closes #${story}`;let passed=progress.gates.filter(({status})=>status!=="failed").length,gates=passed>0?`\u2713 ${plural(passed,"gate")} passed`:"\u26A0 no gates",rewrites=progress.gates.some(({rewrote})=>rewrote)?
["\u26A0 a gate changes tracked files"]:[];return paragraphs(`Closes #${story}`,[gates,...rewrites,...evidence?overview(evidence):[]].join(" \xB7 "))}function details(record2,share){if(planOf(record2))
return"";let{loop,base}=record2.progress,finished=loop.ending?.outcome==="completed",evidence=finished?record2.evidence:null;if(evidence)return paragraphs(warningsSection(evidence,share),accountSection(
evidence,share),criteriaSection(evidence,share),`### Measured by Ralph on ${evidence.commit.slice(0,7)}`,gatesTable(record2,share),proofSection(evidence,base,share));let reason=loop.ending?.reason??"";
return paragraphs(reason!==""&&`### ${finished?"The agent\u2019s account":"Why it ended"}

${quotation(reason,REASON_SHOWN2*share)}`,`### ${finished?"Gates, as Ralph measured them":"Gates, when they last ran"}`,gatesTable(record2,share))}function gatesTable({progress,evidence},share){if(progress.
gates.length===0)return"No gate was run.";let commands=new Map(Object.entries(evidence?.commands??{})),runs=progress.timeline.flatMap(({gates})=>gates).filter(({status})=>status==="passed"),result=gate=>{
let timed=gate.status==="passed"?gate:runs.findLast(({name:name2})=>name2===gate.name);return gate.status==="failed"?"\u2717 failed":`\u2713 passed${timed?` in ${duration(timed.seconds)}`:""}`},rows=progress.
gates.slice(0,GATES_SHOWN*share).map(gate=>{let command=commands.get(gate.name),label=gateLabel(gate.name),shown=command===void 0||command===label?"":`: ${commandCell(firstLine(command,120))}`;return[
`${inline(firstLine(label,120))}${shown}`,result(gate)]}),more=progress.gates.length-rows.length;return paragraphs(table(["Gate","Result"],rows),more>0&&`And ${more} more.`,rewritesSection(progress.gates,
share))}function commandCell(command){return/[|\\]/.test(command)?inline(command):code(command)}async function isPaused(context){return context.policy.config.backlog.dashboard&&(await recentControl(context.github)).control.paused}async function holdOn(context,facts){if(await isPaused(context))return{
kind:"paused"};if(!waitsForBlockers(stageOf(facts)))return;let blockers=[],issue=facts.issue.source?void 0:facts.issue;for(let depth=0;issue?.open&&depth<=MAX_EPIC_DEPTH;depth++){let mentioned=mentionedBlockers(
issue.body,context.github.url);if(mentioned.length>MAX_BLOCKERS)return{kind:"too_many_blockers"};let named2=[...await lookUp(context.github,mentioned)].map(([to,{fate}])=>({to,fate})),own=[...issue.links.
blockers,...named2];blockers.push(...depth===0?own:passedDown(own,issue.links));let{parent}=issue.links,above=parent===void 0?void 0:await readIssue(context.github,parent);issue=above?.labels.some(label=>isStoryLabel(
label)||isStatusLabel(label))?above:void 0}return blockageOf(blockers,()=>!1)}async function syncPull(context,before){let facts=before;for(let step of[describe,judge,merge])facts=await step(context,facts);let{issue}=facts;return standingOf(facts).kind==="merged"&&!issue.source&&
issue.open&&issue.labels.some(isStatusLabel)&&await closeIssue(context.github,issue.number),facts}async function describe(context,facts){let{github}=context,standing=standingOf(facts),pull=currentPull(
facts),changing=standing.kind==="working"&&!standing.record.adopted&&!standing.record.reports;if(pull&&pull.state!=="open")return facts;if(changing&&pull&&!pull.draft)return await setDraft(github,pull,
!0),{...facts,pull:{...pull,draft:!0}};let record2=workToShow(standing);if(!record2)return facts;if(!pull)return open(context,facts,record2);let existing=pull.body.replaceAll(`\r
`,`
`),body=pullBody(record2,github.url,existing);if(body===existing)return facts;let draft=pull.draft||record2.progress.loop.ending?.outcome!=="completed"||standing.kind==="planning";draft!==pull.draft&&
await setDraft(github,pull,draft);let builds=record2.plan&&!planOf(record2)&&existing.includes(`${PLAN_FOR}${record2.story},`);return await editPull(github,pull.number,{body,...builds&&{title:pullTitle(
record2.maskedTitle??facts.issue.title)}}),{...facts,pull:{...pull,draft,body}}}async function open(context,facts,record2){let{github}=context,wanted={head:record2.branch,base:record2.baseBranch,title:(planOf(
record2)?planTitle:pullTitle)(record2.maskedTitle??facts.issue.title),body:pullBody(record2,github.url)},pull=await openPull(github,wanted,facts.now);if("refusal"in pull)return{...facts,pullRefusal:pull.
refusal};if(standingOf({...facts,pull}).kind!=="in_review")return{...facts,pull,ci:void 0};if(pull.draft&&record2.run===context.self.job?.run&&!facts.rules.trustLocalGates)return{...facts,pull,ci:await readHeldCi(
context,pull)};let read=await readPull(github,pull.number);return{...facts,pull:read,ci:await readCi(context,read,record2.progress.base)}}async function judge({github},facts){let standing=standingOf(facts);
if(standing.kind!=="in_review")return facts;let{pull,gate,record:record2}=standing;if(gate.kind==="rerun"){let refusals=await Promise.all(gate.runs.map(run=>rerunFailedJobs(github,run)));return{...facts,
pullRefusal:refusals.find(reason=>reason!==void 0&&!/already running/i.test(reason))}}if(gate.kind!=="green")return facts;let notice=noticeComment(situationOf(standing,facts,github.url));if(notice&&postsWith(
facts,notice.marker).length>0)return facts;let reviews=gate.merge===void 0||gate.merge.kind==="wait"&&gate.merge.on==="review";return pull.draft&&reviews&&await requestReview(github,pull.number,[...new Set(
[record2.approval.by,...objectors(facts)])]),pull.draft&&await setDraft(github,pull,!1),{...facts,pull:pull.draft&&gate.merge?sameHead(pull,await readPull(github,pull.number)):{...pull,draft:!1}}}function sameHead(judged,newer){
return newer.head===judged.head?newer:judged}async function merge(context,facts){let{github}=context,standing=standingOf(facts);if(standing.kind!=="in_review"||standing.gate.kind!=="green"||standing.pull.
draft)return facts;let{pull}=standing,step=standing.gate.merge;if(step===void 0||step.kind==="wait"||await isPaused(context))return facts;let pullRefusal=step.kind==="merge"?await mergePull(github,pull,
step.method):await enqueuePull(github,pull);return{...facts,pullRefusal,pull:sameHead(pull,await readPull(github,pull.number))}}async function reconcile(context,gathered,options){let facts=await syncPull(context,gathered),now=context.github.now(),missing=missingPosts(context,facts),records=recordsToCount(missing.length>0||!shownStatus(
facts)?[facts]:[],now);if(missing.length===0&&records.length===0)return display(context,facts,new Map,options);let claimed=await changeControl(context,async before=>{let{control,granted}=await claimPosts(
context,before,missing);return{control:withRecords(control,records,now),result:granted}}).catch(error=>denialOf(error)??Promise.reject(error));return typeof claimed=="string"?displayDenied(context,facts,
claimed):display(context,facts,claimed,options)}function displayDenied(context,before,accessProblem){let facts={...before,accessProblem},granted=new Map(missingPosts(context,facts).map(post=>[post.name,
1]));return display(context,facts,granted,{editWhileWorking:!1})}var COMMAND_WINDOW_MS=24*36e5,PULLS_GLANCED_AT=100,GLANCE=`fragment Glance on Issue {
  number title body closed labels(first: 100) { nodes { name } } comments { totalCount }
  timelineItems(last: 10, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt label { name } } } }
  ${LINKS}
}`,PULL_GLANCE=`{
  ${PULL_STATE} comments { totalCount } reviews(last: ${REVIEWS_GLANCED_AT}) { nodes { state } }
  ${ifSupported(`statusCheckRollup { contexts(first: 100) {
    totalCount nodes { ... on CheckRun { name conclusion } ... on StatusContext { context state } }
  } }`)}
}`,ORDER="orderBy: { field: CREATED_AT, direction: ASC }",QUERY=`query Stories(
  $owner: String!, $repo: String!, $labels: [String!], $statuses: [String!], $first: Boolean!,
  $open: String, $closed: String, $pulls: String
) {
  repository(owner: $owner, name: $repo) {
    open: issues(first: 100, after: $open, labels: $labels, states: [OPEN], ${ORDER}) { nodes { ...Glance } ${PAGE} }
    closed: issues(first: 100, after: $closed, labels: $statuses, states: [CLOSED], ${ORDER}) { nodes { number } ${PAGE} }
    pulls: pullRequests(first: 100, after: $pulls, labels: $statuses, ${ORDER}) { nodes { number } ${PAGE} }
    ... @include(if: $first) {
      dashboards: issues(first: 20, labels: ["${DASHBOARD_LABEL}"], ${ORDER}) {
        nodes { id number body closed viewerDidAuthor author { ...Who } comments { totalCount } }
      }
      reviewed: pullRequests(first: 50, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
        nodes { number reviews(last: 20) { nodes { body submittedAt } } }
      }
    }
  }
}
${GLANCE}
${WHO}`,nodes=node=>object({nodes:array(node)}).transform(list=>list.nodes),total=object({totalCount:number()}).transform(list=>list.totalCount),name=object({name:string()}).transform(label=>label.name),
numbered=connection(object({number:number()}));function glanceShape(github){return linkFields.extend({number:number(),title:string(),body:string(),closed:boolean(),labels:nodes(name),comments:total,timelineItems:nodes(
object({createdAt:time,label:name}))}).transform(issue=>{let labelEvents=issue.timelineItems.map(({createdAt,label})=>({at:createdAt,label})),listed2={...issue,labelEvents,links:toLinks(github,issue)};
return{...glanceAt(listed2,issue.comments,github.url),closed:issue.closed}})}var rollup=object({contexts:object({totalCount:number(),nodes:array(unknown())})}),pullGlanceShape=pullStateFields.extend({
comments:total,reviews:nodes(object({state:verdict})),statusCheckRollup:rollup.nullish()}).transform(pull=>{let{nodes:nodes2=[],totalCount=0}=pull.statusCheckRollup?.contexts??{},known=pull.statusCheckRollup!==
void 0&&totalCount===nodes2.length&&pull.mergeable!=="UNKNOWN",checks=nodes2.map(check=>JSON.stringify(check)).sort();return{...toPullState(pull),comments:pull.comments,verdicts:pull.reviews.map(({state})=>state),
checks:known?checks.join():void 0}}),dashboardShape=object({id:string(),number:number(),body:string(),closed:boolean(),viewerDidAuthor:boolean(),author:who,comments:total}),reviewedShape=object({number:number(),
reviews:nodes(object({body:string(),submittedAt:time.nullable()}))});async function listBacklog(github,labels){let page=object({open:connection(glanceShape(github)),closed:numbered,pulls:numbered,dashboards:nodes(
dashboardShape).optional(),reviewed:nodes(reviewedShape).optional()}),shape=object({repository:page}).transform(data=>data.repository),variables={labels:[...labels,...STATUS_LABELS],statuses:STATUS_LABELS},
pages=await readPages(github,{query:QUERY,variables,shape,tolerated:isHiddenLink},({open:open2,closed,pulls})=>({open:open2,closed,pulls})),[first]=pages,since=github.now()-COMMAND_WINDOW_MS;return{glances:pages.
flatMap(({open:open2})=>open2.nodes),others:pages.flatMap(({closed,pulls})=>[...closed.nodes,...pulls.nodes]).map(({number:number2})=>number2),dashboards:first?.dashboards??[],commanded:(first?.reviewed??
[]).flatMap(({number:number2,reviews})=>reviews.flatMap(({body,submittedAt:at})=>at&&at>=since&&isCommand(body)?{number:number2,at,edited:!1}:[]))}}async function glanceAtPulls(github,numbers){let wanted=numbers.
slice(0,PULLS_GLANCED_AT);if(wanted.length===0)return new Map;let query=`query Pulls($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${wanted.map(number2=>`p${number2}: pullRequest(number: ${number2}) ${PULL_GLANCE}`).join(`
`)} }
  }`,shape=object({repository:record(string(),pullGlanceShape.nullable())}),{repository}=await github.api.graphql(query,within(github),shape);return new Map(Object.entries(repository).flatMap(([alias,
pull])=>pull?[[Number(alias.slice(1)),pull]]:[]))}async function glanceAtEach(github,numbers){let shape=object({repository:record(string(),glanceShape(github).nullable())}),glances=[];for(let start=0;start<
numbers.length;start+=100){let query=`query Children($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${numbers.slice(start,start+100).map(number2=>`i${number2}: issue(number: ${number2}) { ...Glance }`).join(`
`)} }
    }
${GLANCE}`,{repository}=await github.api.graphql(query,within(github),shape,isHiddenLink);glances.push(...Object.values(repository).flatMap(glance=>glance&&!glance.closed?glance:[]))}return glances}var commentsShape=array(
object({body:string().default(""),created_at:string(),updated_at:string(),user:object({type:string()}).nullish(),reactions:object({eyes:number()}).optional(),issue_url:string().optional(),pull_request_url:string().
optional()}));async function listCommanded(github){let recent=within(github,{since:new Date(github.now()-COMMAND_WINDOW_MS).toISOString().replace(/\.\d+/,"")});return(await Promise.all([github.api.list(
"GET /repos/{owner}/{repo}/issues/comments",recent,commentsShape),github.api.list("GET /repos/{owner}/{repo}/pulls/comments",recent,commentsShape)])).flat().filter(({user,reactions,created_at,updated_at})=>user?.
type!=="Bot"&&(!reactions?.eyes||updated_at!==created_at)).filter(({body,created_at,updated_at})=>updated_at===created_at?isCommand(body):mayHoldCommand(body)).map(comment=>({number:Number((comment.issue_url??
comment.pull_request_url)?.split("/").at(-1)),at:Date.parse(comment.created_at),edited:comment.updated_at!==comment.created_at}))}function isCommand(body){return!body.startsWith(MARKER_START)&&parseCommand(
body,[])!==void 0}var MAX_LOOKED_UP=5e3;async function readRefs({github}){let refs=await listRefs(github,REFS_PREFIX),states=[...refs].flatMap(([ref,commit])=>{let story=storyOfRef(ref);return story===void 0?[]:[[story,
commit]]});return{states:new Map(states),control:refs.get(CONTROL_REF)}}async function surveyBacklog(context,refs,{sweep}){let{github,overview:overview2}=context,labels=[...new Set([STORY_LABEL,...[...overview2.
labels.keys()].filter(isStoryLabel)])],indexed=async()=>{let{control:control2}=await controlAt(github,refs.control);return{control:control2,pulls:await glanceAtPulls(github,Object.values(control2.index).
flatMap(entry=>entry.pull??[]))}},[listing,{control,pulls},commanded]=await Promise.all([listBacklog(github,labels),indexed(),sweep?listCommanded(github):[]]),survey={...listing,pulls,control,states:refs.
states,dashboards:listing.dashboards.filter(({viewerDidAuthor,author="",body})=>(viewerDidAuthor||author===ACTIONS_BOT||control.logins.includes(author))&&(author.endsWith("[bot]")||body.startsWith(MARKER_START))),
glances:new Map,fates:new Map,commanded:sweep?[...commanded,...listing.commanded]:[]},found=listing.glances.filter(({number:number2})=>!survey.dashboards.some(board=>board.number===number2));for(let depth=0;found.
length>0;depth++){for(let glance of found)survey.glances.set(glance.number,glance);let unlisted=found.flatMap(({links})=>links.children).filter(({fate})=>fate==="open").flatMap(({to})=>numberOf(to)??[]).
filter(child=>!survey.glances.has(child));found=depth<MAX_EPIC_DEPTH?await glanceAtEach(github,unlisted):[]}return await learnFates(context,survey,[...survey.glances.values()]),survey}async function learnFates({
github},survey,glances){let unknown3=[...new Set(glances.flatMap(({mentioned})=>mentioned))].filter(to=>!survey.fates.has(to)&&!survey.glances.has(numberOf(to)??0));for(let[to,{fate}]of await lookUp(github,
unknown3.slice(0,MAX_LOOKED_UP)))survey.fates.set(to,fate)}var READS_AT_ONCE=8,SHORT_SURVEY=100,MAX_LOOKS=100,FRONT=25,Study=class{looked=new Map;errors=[];gone=new Set;focus;places=[];entries=new Map;#context;#survey;#options;#tried=new Set;constructor(context,survey,options){
this.#context=context,this.#survey=survey,this.#options=options}async run(){for(;;){this.#lineUp();let wanted=new Set([...this.#changed(),...this.#forward()].filter(story=>!this.#tried.has(story))),room=this.#tried.
size===0?MAX_LOOKS-FRONT:MAX_LOOKS-this.#tried.size,starting=this.#starting().filter(story=>!this.#tried.has(story)&&room>0),next=new Set([...starting,...[...wanted].slice(0,Math.max(0,room-starting.length))]);
if(next.size===0)return this;await this.#look([...next])}}async#look(numbers){let[context,survey]=[this.#context,this.#survey],{focus,early}=this.#options,fresh=this.#tried.size===0&&survey.glances.size<=
SHORT_SURVEY,{states}=fresh?survey:await readRefs(context);for(let story of numbers)this.#tried.add(story);let fail=story=>error=>(this.errors.push({story,error}),null),known=story=>{let title=states.
has(story)?survey.glances.get(story)?.title:void 0;return{states,likelyBranch:title===void 0?void 0:branchName(story,title)}},read=await pLimit(READS_AT_ONCE).map(numbers,story=>(fresh&&story===focus&&
early||gather(context,story,known(story))).catch(fail(story))),added=[];for(let[i,found]of read.entries()){let asked=numbers[i]??0;if(found===void 0&&this.gone.add(asked),!found)continue;let story=found.
issue.number,facts=this.looked.get(story)??await this.#options.advance(found).catch(fail(story));if(this.#tried.add(story),!facts)continue;this.looked.set(story,facts),asked===focus&&(this.focus=facts);
let{issue}=facts;issue.open||survey.glances.delete(story),found.issue.open&&!issue.open&&survey.fates.set(referenceTo(story),"completed"),issue.open&&!issue.source&&!survey.glances.has(story)&&stageOf(
facts)&&added.push(glanceAt(issue,issue.comments.length,context.github.url))}for(let glance of added)survey.glances.set(glance.number,glance);await learnFates(context,survey,added)}#lineUp(){let[context,
survey]=[this.#context,this.#survey],stored=Object.entries(survey.control.index).map(([story,entry])=>[Number(story),entry]);this.entries=new Map(stored.filter(([story])=>!this.gone.has(story)));for(let[
story,facts]of this.looked)this.entries.set(story,entryOf(context,survey,facts));let queued2=new Map;for(let glance of survey.glances.values())!this.entries.has(glance.number)&&this.#onlyWaits(glance)&&
queued2.set(glance.number,"new");for(let[story,{stage}]of this.entries)stage&&queued2.set(story,stage);for(let{story}of this.errors)queued2.delete(story);let held=new Set([...this.entries].flatMap(([story,
{status}])=>status===statusLabel("paused")?story:[]));this.places=lineUp(survey,queued2,{priorityLabels:context.policy.config.backlog.priority_labels,held})}#onlyWaits(glance){let survey=this.#survey;
return!survey.states.has(glance.number)&&glance.links.children.length===0&&[null,statusLabel("queued")].some(status=>showsStatus(glance,{status}))&&lineOf(survey,glance.number).some(({labels})=>labels.
some(isStoryLabel))}#isCurrent(story){let[glance,entry]=[this.#survey.glances.get(story),this.#survey.control.index[story]];return glance!==void 0&&entry!==void 0&&isCurrent(this.#context,this.#survey,
glance,entry)}#changed(){let{focus}=this.#options,{control,glances,commanded,others,dashboards}=this.#survey,indexed=Object.entries(control.index),storyOfPull=new Map(indexed.map(([story,{pull}])=>[pull,
Number(story)])),told=commanded.filter(({number:number2,at,edited})=>{let story=storyOfPull.get(number2)??number2;return edited||!this.#isCurrent(story)||at>(control.index[story]?.seen?.writtenAt??0)}),
stale=[...glances.values()].filter(glance=>{let entry=control.index[glance.number];return this.#onlyWaits(glance)&&(!entry||entry.stage==="new")||entry?.shown===!1&&!this.#options.greets?!1:focus!==void 0&&
entry?.seen===null&&entry.pull===null&&showsStatus(glance,entry)?entry.status===statusLabel("working"):!this.#isCurrent(glance.number)}).map(({number:number2})=>number2);return[...focus===void 0?[]:[focus],
...Object.keys(control.slots).map(Number).filter(story=>!this.#isCurrent(story)),...indexed.map(([story])=>Number(story)).filter(story=>!glances.has(story)),...others,...stale.filter(story=>control.index[story]?.
seen!==null),...told.map(({number:number2})=>number2),...stale.map(story=>({story,lot:Math.random()})).sort((a,b)=>a.lot-b.lot).map(({story})=>story)].filter(story=>!dashboards.some(({number:number2})=>number2===
story))}#starting(){return this.#allot().starting}#forward(){let{holds}=this.#allot(),{index}=this.#survey.control;return this.places.filter(({story,blockage},i)=>{if(i>=FRONT&&!needsPerson(blockage)&&
index[story]?.status!==statusLabel("needs-human"))return!1;let entry=index[story];return entry?.shown?entry.hold!==holdKey(holds.get(story))||!this.#isCurrent(story):this.#options.greets}).map(({story})=>story)}#allot(){
let{control}=this.#survey,busy=new Set([...this.looked].flatMap(([story,{leased}])=>leased?story:[])),slots=Object.fromEntries(Object.entries(control.slots).filter(([story])=>busy.has(Number(story)))),
now=this.#context.github.now(),counted=withRecords({...control,slots,paused:this.#options.paused},recordsToCount(this.looked.values(),now),now);return allot(this.#context,counted,this,busy)}};var QUOTA_RESERVE=.25,WRITES_FOR_PULLS=30,TOLD_OF_DENIAL=15;async function route(context,story,{followsWorker=!1}={}){let{api}=context.github,[requests,writes]=[api.requests,api.writes],refs=await readRefs(
context);if(story!==void 0&&api.quotaLeft<QUOTA_RESERVE&&await canWait(context,refs,story)){let warning=`Little of GitHub\u2019s hourly quota is left, so #${story} waits for the next sweep.`;return{workers:[],
stories:[],focus:void 0,errors:[],warnings:[warning]}}let early=story===void 0?void 0:gather(context,story,refs);early?.catch(()=>{});let survey=await surveyBacklog(context,refs,{sweep:story===void 0&&
!followsWorker}),board=await readBoard(context,survey,story);board.paused!==survey.control.paused&&await changeControl(context,async control=>({control:{...control,paused:board.paused},result:null}));
let postponed=new Set,pass={...await studyBacklog(context,{survey,board,story,early},async facts=>api.writes-writes<WRITES_FOR_PULLS?advance(context,facts):(postponed.add(facts.issue.number),facts)),postponed},
{study}=pass,spent={requests:api.requests-requests,writes:api.writes-writes},decision=await changeControl(context,async control=>{let result=await decide(context,{...pass,...spent},control);return{control:result.
control,result}}).catch(error=>denialOf(error)??Promise.reject(error)),{errors}=study,stories=new Map(study.looked),warnings=[],denied=typeof decision=="string",riders={waiting:denied?[]:boardEdits(board,
decision.board),refused:!1};for(let facts of denied?[...stories.values()].slice(0,TOLD_OF_DENIAL):decision.stories){let{number:number2}=facts.issue;stories.set(number2,facts),!(!denied&&!decision.shown.
has(number2))&&await(denied?displayDenied(context,facts,decision):display(context,facts,decision.granted,{editWhileWorking:!1,riders})).then(shown=>stories.set(number2,shown),error=>errors.push({story:number2,
error}))}if(!denied){let warn=what=>error=>warnings.push(`Could not ${what}: ${error.message}`);await forget(context,errors,decision.granted).catch(warn("update the index")),decision.board&&await showBoard(
context,pass.board,decision.board,decision.granted,riders.waiting).catch(warn("update the dashboard")),story===void 0&&await prune(context,survey).catch(warn("prune the state of closed stories"))}let focus=study.
focus&&stories.get(study.focus.issue.number);return{workers:denied?[]:decision.workers,stories:[...stories.values()],focus,errors,warnings}}async function preview(context){let survey=await surveyBacklog(
context,await readRefs(context),{sweep:!0}),board=await readBoard(context,survey,void 0),pass=await studyBacklog(context,{survey,board},async facts=>facts),{view,workers}=await decide(context,{...pass,
postponed:new Set,requests:0,writes:0},survey.control);return{view,workers,errors:pass.study.errors}}async function studyBacklog(context,{survey,board,story,early},advance2){let focus=story===board.listed?.
number?void 0:story,greets=mayGreet(survey.control,context.github.now()),study=await new Study(context,survey,{focus,early,paused:board.paused,greets,advance:advance2}).run();return{survey,board,study,
sweep:focus===void 0}}async function advance(context,before){let facts=await syncPull(context,before),standing=standingOf(facts),{issue}=facts,shown=issue.labels.some(isStatusLabel),finished=standing.
kind==="epic"&&statusOf2(standing)===void 0&&(shown||!issue.reopenedAt);return finished&&issue.open&&await closeIssue(context.github,issue.number),finished||standing.kind==="merged"&&shown?{...facts,issue:{
...issue,open:!1}}:facts}async function canWait({github},{states},story){let issue=states.has(story)?void 0:await readIssue(github,story),told=issue?.comments.some(({own,acknowledged,body})=>!own&&!acknowledged&&
mayHoldCommand(body));return issue!==void 0&&!issue.source&&!told}async function forget(context,errors,granted){errors.length!==0&&await changeControl(context,async control=>{let index={...control.index};
for(let{story}of errors)index[story]&&(index[story]={...index[story],seen:null});let claims={...control.claims};for(let name2 of granted.keys()){let claim=claims[name2];claim&&errors.some(({story})=>name2.
startsWith(`${story}/`))&&(claims[name2]=lapsed(claim))}return{control:{...control,index,claims},result:void 0}})}export{planAfter,standingOf,mustStop,gateOf,seenWith,currentPull,dispatch,shortened,OUTCOME_WORDS,situationOf,statusOf2 as statusOf,dayOf,spentToday,withRecords,leftToday,changeControl,CLAIM_LAPSES_MS,
sectionsOf,openThreads,claimAbout,readJobLog,deservesRetry,storySettings,gather,giveBack,details,isPaused,holdOn,reconcile,readRefs,route,preview};
