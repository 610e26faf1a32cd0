import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{PHASES}from"./chunk-3YM4DB3J.js";import{cost,duration,plural}from"./chunk-BN5GHAXT.js";import{firstLine}from"./chunk-72XLXTLZ.js";var STORIES_LISTED=20;function describeBacklog(event){switch(event.type){case"backlog.started":return`${event.prd}: ${tally(event)}`;case"story.passed":return`${event.story} passes${event.commit?`, co\
mmitted as ${event.commit.slice(0,7)}`:""}.`;case"story.failed":return`${event.story} failed, attempt ${event.attempts} of ${event.maxAttempts}.`;case"backlog.ended":{let listed=event.remaining.slice(
0,STORIES_LISTED).map(({story,why})=>`  ${story}: ${why}`),unlisted=event.remaining.length-listed.length;return[tally(event),...listed,unlisted>0&&`  and ${unlisted} more`,event.reason,event.marker].filter(
Boolean).join(`
`)}}}function describeStanding(standing){let{attempts,lastError,setAside}=standing.story,error=lastError&&` (${firstLine(lastError,120)})`;switch(standing.kind){case"done":return"passes";case"ready":return attempts===
0?"ready":`ready, after ${plural(attempts,"failed attempt")}${error}`;case"set_aside":return`left alone, since its status is "${setAside}"`;case"exhausted":return`given up after ${plural(attempts,"att\
empt")}${error}; set its "attempts" to 0 to try again`;case"waiting":return`waits for ${standing.on.join(", ")}`;case"missing":return`depends on ${standing.on.join(", ")}, which the PRD does not have`;case"\
cycle":return`is in a cycle of dependencies, through ${standing.on.join(", ")}`}}function tally({passed,total}){return`${passed} of ${total} ${total===1?"story passes":"stories pass"}.`}function resumePlanCommand(id){return`ralph plan --resume ${id}`}function describePlan(event){switch(event.type){case"plan.shown":{let{phase,files,note}=event,quoted=(title,text)=>`${title}
${text.trim().replace(/^/gm,"  \u2502 ")}
`;return[`Phase ${PHASES.indexOf(phase)+1} of ${PHASES.length}: ${phase}
`,...files.map(({path,text})=>quoted(path,text)),...note.trim()===""?[]:[quoted("The agent says:",note)],files.length===0?"Type your answer, or /quit.":choicesIn(phase)].join(`
`)}case"plan.declined":return event.reason;case"plan.filed":return`#${event.number} ${event.title}`;case"plan.ended":{let{id,choice,phase,folder,branch,issues}=event,where=branch===null?"":` It is in ${folder}\
/ on the branch ${branch}.`;if(choice===null)return`The plan is at its ${phase} phase.${where}
To go on: ${resumePlanCommand(id)}`;let next=choice==="issues"?`${plural(issues.length,"step")} filed and labelled.`:`To file it or build it later: ${resumePlanCommand(id)}`;return`The plan is approve\
d.${where} To take it: git merge ${branch}
${next}`}}}function choicesIn(phase){let next=PHASES[PHASES.indexOf(phase)+1];return next?`Type a reply to revise this, /approve to start the ${next}, /back or /quit.`:["Type a reply to revise this, /\
back, /quit, or one of:","  /approve              keep the plan","  /approve issues       file the steps as issues on GitHub, for the backlog","  /approve code-assist  build it now; so does /approve s\
pec-driven"].join(`
`)}var RAISE={max_iterations:" --max-iterations <more>",max_runtime:" --max-runtime <more>",max_cost:" --max-cost <more>",needs_input:' "<your answer>"'};function describeLocal(event){switch(event.type){case"\
loop.started":return event.phase?`Plan ${event.id}, writing the ${event.phase}: ${event.title}`:`${event.resumed?"Resuming loop":"Loop"} ${event.id} (${event.preset}): ${event.title}`;case"loop.waitin\
g":return`Out of quota: ${event.reason}
Waiting until ${localTime(event.until)}, then going on. Ctrl-C loses nothing.`;case"loop.ended":return describeEnd(event);case"warning":return`Warning: ${event.message}`;case"plan.shown":case"plan.dec\
lined":case"plan.filed":case"plan.ended":return describePlan(event);default:return describeBacklog(event)}}function resumeCommand(id,outcome){return`ralph run --resume ${id}${(outcome&&RAISE[outcome])??
""}`}function titleOf({task}){return task.id===""||task.id===task.title?task.title:`${task.id} ${task.title}`}function localTime(iso){return new Date(iso).toLocaleString("sv-SE",{dateStyle:"short",timeStyle:"\
short"})}function describeEnd({outcome,iterations,reason,spend,branch,id,story,phase}){let done=outcome==="completed",figures=`${plural(iterations,"iteration")}, ${duration(spend.seconds)}, ${cost(spend)}`;
if(phase&&(done||outcome==="needs_input"))return`${figures}.`;if(phase)return`The ${phase} phase was not finished (${outcome}): ${figures}.
${reason.trim()}`;let lines=[done?`Completed: ${figures}.`:`Not completed (${outcome}): ${figures}.`,reason.trim()];return branch===null?lines.push("No file was changed."):done?story===null&&lines.push(
`The work is on the branch ${branch}. To take it: git merge ${branch}`):lines.push(`The unfinished work is on the branch ${branch}.`),!done&&story===null&&lines.push(`To go on: ${resumeCommand(id,outcome)}`),
lines.filter(Boolean).join(`
`)}export{describeStanding,resumePlanCommand,describeLocal,resumeCommand,titleOf,localTime};
