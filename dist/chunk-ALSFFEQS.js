import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{MARKER_START,mayHoldCommand}from"./chunk-X5DKTSXE.js";import{storyOfBranch}from"./chunk-OTWB3W6M.js";import{isStatusLabel,isStoryLabel,statusLabel}from"./chunk-2W4WAMM6.js";import{
array,literal,number,object,string}from"./chunk-72XLXTLZ.js";var label=object({name:string()}),branchOf=object({head_branch:string().nullish()}),written=object({body:string().nullish(),state:string().optional(),user:object({type:string().optional()}).nullish()}),
payloadSchema=object({action:string(),label,issue:object({number:number(),labels:array(label).default([])}),pull_request:object({number:number().optional(),head:object({ref:string()}).optional()}),comment:written,
review:written,workflow_run:branchOf,check_suite:branchOf,check_run:object({check_suite:branchOf}),branches:array(label),state:string()}).partial(),NOTHING={kind:"nothing"},SWEEP={kind:"sweep"};function targetOf(event,json){
if(event==="schedule"||event==="workflow_dispatch")return SWEEP;let payload=payloadSchema.safeParse(json).data??{},{action,issue}=payload,finished=action==="completed";switch(event){case"issues":{let concerned=action===
"labeled"||action==="unlabeled"?isStoryLabel(payload.label?.name??""):issue?.labels.some(({name})=>isStoryLabel(name)||isStatusLabel(name)),matters=["labeled","unlabeled","opened","edited","closed","r\
eopened"].includes(action??"");return issue&&matters&&concerned?{kind:"story",story:issue.number}:NOTHING}case"workflow_run":return finished?onBranch(payload.workflow_run?.head_branch):NOTHING;case"ch\
eck_suite":return finished?onBranch(payload.check_suite?.head_branch):NOTHING;case"check_run":return finished?onBranch(payload.check_run?.check_suite.head_branch):NOTHING;case"status":return payload.state===
"pending"?NOTHING:payload.branches?onBranch(payload.branches.find(({name})=>storyOfBranch(name))?.name):SWEEP;case"pull_request":return action==="closed"||action==="reopened"?onBranch(payload.pull_request?.
head?.ref):NOTHING;case"issue_comment":{let awaited=issue?.labels.some(({name})=>name.toLowerCase()===statusLabel("needs-human")),body=action==="created"?personsWords(payload.comment):void 0;return issue&&
body!==void 0&&(awaited||mayHoldCommand(body))?{kind:"story",story:issue.number}:NOTHING}case"pull_request_review":case"pull_request_review_comment":{let{pull_request:pull,review}=payload,body=action===
"submitted"||action==="created"?personsWords(payload.comment??review):void 0;return body===void 0?NOTHING:pull?.number&&mayHoldCommand(body)?{kind:"story",story:pull.number}:/^(approved|changes_requested)$/i.
test(review?.state??"")?onBranch(pull?.head?.ref):NOTHING}default:return NOTHING}}function followsWorker(event,json){let byBot=object({sender:object({type:literal("Bot")})});return event==="workflow_d\
ispatch"&&byBot.safeParse(json).success}function personsWords(comment){let body=comment?.body??"";return comment?.user?.type==="Bot"||body.startsWith(MARKER_START)?void 0:body}function onBranch(branch){
let story=storyOfBranch(branch??"");return story===void 0?NOTHING:{kind:"story",story}}export{targetOf,followsWorker};
