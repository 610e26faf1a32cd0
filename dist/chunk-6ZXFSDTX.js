import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{localTime,resumeCommand,resumePlanCommand,titleOf}from"./chunk-AQMQI6JA.js";import{PLAN_PRESET,isFiling}from"./chunk-3YM4DB3J.js";import{cost,duration,gateMarks,plural}from"./chunk-BN5GHAXT.js";
import{firstLine,trimMiddle}from"./chunk-72XLXTLZ.js";var CELL_CHARACTERS=50,REASON_CHARACTERS=2e3;function viewOf(record,status,branches){let{id,preset,story,branch,startedAt,updatedAt}=record,{loop,spend}=record.progress,{ending}=loop,idle=status!=="ru\
nning"&&status!=="waiting",plan=preset===PLAN_PRESET?record.plan:void 0,open=story?!story.settled:plan?plan.outcome===null||isFiling(plan):status!=="completed",resume=plan?resumePlanCommand(id):resumeCommand(
id,ending?.outcome);return{type:"loop",id,status,preset,title:titleOf(record),story:story&&record.task.id,iterations:loop.iteration,hat:loop.pending[0]?.to??null,reason:ending?.reason??"",until:status===
"waiting"&&ending?.resumeAt?new Date(ending.resumeAt).toISOString():null,branch:branches.includes(branch)?branch:null,next:idle&&open?story?`ralph backlog --prd ${story.prd}`:resume:null,spend,startedAt,
updatedAt}}function describeLoop(view){let{status,iterations,spend,until}=view,now=status==="running"?`, iteration ${iterations+1} (${view.hat})`:"",rows=[["Status",`${status}${now}${until?` for quota\
 until ${localTime(until)}`:""}`],...trimMiddle(view.reason,REASON_CHARACTERS).split(`
`).map((line,i)=>[i===0?"Reason":"",line]),["Preset",view.preset],["Started",localTime(view.startedAt)],["Used",`${plural(iterations,"iteration")}, ${duration(spend.seconds)}, ${cost(spend)}`],["Branc\
h",view.branch??""],["To go on",view.next??""]];return`Loop ${view.id}: ${view.title}
${table(rows.filter(([,value])=>value).map(row=>["",...row]))}`}function describeLoops(views){let rows=views.map(({id,status,preset,iterations,updatedAt,title})=>[id,status,preset,String(iterations),localTime(
updatedAt),firstLine(title,60)]);return table([["ID","STATUS","PRESET","ITERATIONS","UPDATED","TASK"],...rows])}function describeHistory(entries,whole){return entries.map(({number,at,hat,topic,spend,gates,
commit,summary,payload})=>{let facts=[localTime(at),duration(spend.seconds),gateMarks(gates),commit&&`commit ${commit.slice(0,7)}`],said=(whole?payload.trim():summary).replace(/^(?=.)/gm,"   ");return`${number}\
. ${hat} \u2192 ${topic??"no event"} (${facts.filter(Boolean).join(", ")})
${said}`.trimEnd()}).join(`
`)}function table(rows){let cells=rows.map(row=>row.map((cell,i)=>i<row.length-1?firstLine(cell,CELL_CHARACTERS):cell)),widths=(cells[0]??[]).map((_,i)=>Math.max(...cells.map(row=>row[i]?.length??0))),
line=row=>row.map((cell,i)=>cell.padEnd(widths[i]??0)).join("  ");return cells.map(row=>line(row).trimEnd()).join(`
`)}export{viewOf,describeLoop,describeLoops,describeHistory,table};
