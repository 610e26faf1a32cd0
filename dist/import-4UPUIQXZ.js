import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{signInTo}from"./chunk-FPV3Y5Y2.js";import{confirm}from"./chunk-FB655K5G.js";import{findPrd,loadPrd,standingsOf}from"./chunk-4ZPYNTSQ.js";import{findPlaces}from"./chunk-E22XS7XI.js";
import{table}from"./chunk-6ZXFSDTX.js";import{describeStanding}from"./chunk-AQMQI6JA.js";import{EXIT,UsageError}from"./chunk-HFX4XAKC.js";import{print,printJson,secrets}from"./chunk-233436TQ.js";
import{fileIssues,findFiled}from"./chunk-BTMFW66T.js";import"./chunk-EEK5P2R2.js";import"./chunk-KANMMGPV.js";import"./chunk-E6MP2B2M.js";import"./chunk-YB5A7QZD.js";import{
openContext}from"./chunk-MVVIY2YN.js";import"./chunk-GBOUHLG7.js";import"./chunk-DBXVUFH6.js";import{renderDocument}from"./chunk-ZVCVLCQP.js";import"./chunk-6AMQ5FPS.js";
import{MAX_BLOCKERS,holdsOf,inDependencyOrder}from"./chunk-ZFPYOTQD.js";import"./chunk-FUBEINQ5.js";import"./chunk-EQUSP732.js";import"./chunk-3YM4DB3J.js";import{ConfigError}from"./chunk-MNM6BXKH.js";
import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import{STORY_LABEL}from"./chunk-2W4WAMM6.js";import{MAX_BODY_CHARACTERS,inline,paragraphs,plural}from"./chunk-BN5GHAXT.js";
import"./chunk-B74YLEJ4.js";import{firstLine}from"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";import{createHash}from"node:crypto";var USUAL_PRIORITIES=["P0","P1","P2","P3","P4"];function keyOf({id,title}){return`${id}.${createHash("sha256").update(title).digest("hex").slice(0,8)}`}function priorityLabels(stories,ranked){
let labels=ranked?.filter(label=>label!=="*")??USUAL_PRIORITIES,priorities=[...new Set(stories.flatMap(({priority})=>priority??[]))].sort((a,b)=>a-b),direct=priorities.every(priority=>priority in labels),
step=Math.min(1,labels.length/priorities.length);return new Map(priorities.flatMap((priority,i)=>{let label=labels[direct?priority:Math.floor(i*step)];return label===void 0?[]:[[priority,label]]}))}var MAX_STORY_CHARACTERS=MAX_BODY_CHARACTERS-2e3;function issueOf({about},story){let titled=(title,text)=>text&&`### ${title}

${text}`,prose=text=>renderDocument(text,Number.POSITIVE_INFINITY).text,body=paragraphs(prose(story.description||story.title),titled("Acceptance criteria",story.criteria.map(criterion=>`- [ ] ${inline(
criterion)}`).join(`
`)),titled("Notes",prose(story.details.join(`

`))),titled("The project that this is part of",prose(about)));return{title:firstLine(story.title,250),body}}async function importPrd(named,flags){let file=findPrd((await findPlaces()).project,process.cwd(),named).prd,prd=await loadPrd(file),context=await openContext(await signInTo(flags.repo)),{github,overview,
policy}=context;if(context.configError)throw context.configError;let drafts=draftsOf(prd,file.name,flags.label,policy.config.backlog.priority_labels),source=`prd:${file.name.replace(/^\.\.\/.*?([^/]*)$/,
"$1")}`,earlier=await findFiled(github,source),rows=drafts.map(({story,key,title,labels})=>({type:"story",id:story.id,title,labels,dependsOn:story.dependsOn,issue:earlier.get(key)?.number??null})),fresh=rows.
filter(({issue})=>issue===null).length,question=`File ${plural(fresh,"issue")} in ${github.owner}/${github.repo}?`;if(flags.json)for(let row of rows)printJson(row);else{let fate=({issue,labels,dependsOn})=>issue!==
null?`already filed as #${issue}`:[...labels,...dependsOn.length>0?[`after ${dependsOn.join(", ")}`]:[]].join(", ");rows.length>0&&print(table(rows.map(row=>[row.id,row.title,fate(row)]))),print(`${fresh}\
 to file, ${rows.length-fresh} filed before, ${prd.stories.length-rows.length} done and left out.`)}if(flags.dryRun||rows.length===0)return;let{login}=overview.viewer;if(!login.endsWith("[bot]")&&!await context.
isWriter(login))throw new UsageError(`${login} does not have write permission in ${github.owner}/${github.repo}. Nothing was filed.`);if(fresh>0&&!flags.yes){if(!process.stdin.isTTY||flags.json)throw new UsageError(
"Nothing was filed. Add --yes to file these.");if(await confirm({message:question,initialValue:!1})!==!0){process.exitCode=EXIT.notCompleted;return}}let ids=new Map(drafts.map(({key,story})=>[key,story.
id]));await fileIssues(github,{source,drafts,onFiled({key,number,created}){flags.json?printJson({type:"story.filed",id:ids.get(key),issue:number,created}):created&&print(`${ids.get(key)} is ${github.url}\
/issues/${number}`)},onWait:seconds=>print(`Waiting ${seconds} s for GitHub\u2019s limit on writes.`,process.stderr)}).catch(error=>{throw new Error(`${error.message}
Run the command again to carry on. Nothing is filed twice.`)})}function draftsOf(prd,file,labelled,ranked){let holds=holdsOf(prd.stories),open=standingsOf(prd,Number.POSITIVE_INFINITY).flatMap(({story})=>story.
done?[]:story),keys=new Map(open.map(story=>[story.id,keyOf(story)])),priorities=priorityLabels(open,ranked);return inDependencyOrder(open).map(story=>{let refuse=problem=>{throw new ConfigError({file,
message:`${story.id} ${problem}. Nothing was filed.`})},hold=holds.get(story.id);hold&&hold.kind!=="waiting"&&refuse(describeStanding({story,...hold}));let dependsOn=story.dependsOn.flatMap(id=>keys.get(
id)??[]);dependsOn.length>MAX_BLOCKERS&&refuse(`has ${dependsOn.length} dependencies, and GitHub\u2019s limit is ${MAX_BLOCKERS}`);let{title,body}=issueOf(prd,story);body.length>MAX_STORY_CHARACTERS&&
refuse(`would have ${body.length} characters as an issue, and the limit is ${MAX_STORY_CHARACTERS}`);let priority=story.priority===void 0?void 0:priorities.get(story.priority),labels=[...priority?[priority]:
[],...labelled&&story.setAside===void 0?[STORY_LABEL]:[]];return{story,key:keyOf(story),title:secrets.redact(title),body:secrets.redact(body),labels,dependsOn}})}export{importPrd};
