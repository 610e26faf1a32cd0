import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{array,fenced,firstLine,object,string,trimMiddle,withoutInvisible}from"./chunk-72XLXTLZ.js";function folderOf({cwd}){return cwd==="."?void 0:cwd}function isSameCommand(one,other){return one.command===other.command&&folderOf(one)===folderOf(other)}function commandText(gate){let folder=folderOf(
gate);if(folder===void 0)return gate.command;let separator=gate.command.includes(`
`)?`
`:" && ";return`cd ${shellWord(folder)}${separator}${gate.command}`}function commandLine(gate){let lines=commandText(gate).replace(/\s*\\\r?\n\s*/g," ").split(`
`).map(line=>line.trim()),statements=lines.filter(line=>line!==""&&!/^#|^set -[a-z]+( pipefail)?$/.test(line));if(statements.length===0)return lines.join(" ");let continues=line=>/([;&|({]|\b(then|else|do|in))$/.
test(line);return statements.map((line,i)=>i===statements.length-1||continues(line)?line:`${line};`).join(" ")}function gateLabel(name){return commandLine({command:name})}function withFoldersInNames(gates){
return gates.map(gate=>{let folder=folderOf(gate);return folder===void 0?gate:gate.name===gate.command?{...gate,name:commandText(gate)}:gates.some(other=>other!==gate&&other.name===gate.name)?{...gate,
name:`${gate.name} (${folder})`}:gate})}function transcriptOf(failure){return`$ ${commandText(failure).replaceAll(`
`,`
> `)}
${failure.output}`}function shellWord(folder){let path=folder.startsWith("-")?`./${folder}`:folder;return/^[\w./@+-]+$/.test(path)?path:`'${path.replaceAll("'","'\\''")}'`}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function duration(seconds){let whole=Math.round(seconds);if(whole<60)return`${whole} s`;let minutes=Math.round(whole/60);return minutes<
60?`${minutes} min`:`${Math.floor(minutes/60)} h ${minutes%60} min`}function cost({costUsd,unpriced,inputTokens,outputTokens}){let dollars=costUsd>0&&costUsd<.01?"under $0.01":`$${costUsd.toFixed(2)}`,
tokens=inputTokens+outputTokens,count=tokens>0?` (${tokens.toLocaleString("en-US")} tokens)`:"";return unpriced===0?`${dollars}${count}`:costUsd>0?`${dollars} plus ${plural(unpriced,"iteration")} of u\
nknown cost${count}`:`cost unknown${count}`}function gateMarks(results){let mark=({name,status,rewrote})=>{let changed=rewrote?` (changed ${plural(rewrote.count,"file")})`:"";return`${status==="failed"?
"\u2717":"\u2713"} ${gateLabel(name)}${changed}`};return results.map(mark).join(", ")}function moment(time){return`${new Date(time).toISOString().slice(0,16).replace("T"," ")} UTC`}var FAILURES_KEPT=10,LINES_KEPT=300,PATHS_KEPT=500,TRIES={usual:2,whenFixing:5},ASKS_FOR_A_FIX=/\b(fail\w*|broken|red|green|flaky)\b|\b(make|get|until)\b.*\bpass/i,NAMES_A_CHECK=/\b(tests?|specs?|suite|gates?|checks?|lint\w*|type-?check\w*|build|ci|set-?up|install\w*)\b/i,
CONFIG_ADVICE="If the gate passes elsewhere, check `gates`, `setup` and `sandbox.env` in Ralph\u2019s config: it may need a tool, a service or a variable that it does not get here.",baseCheckSchema=object(
{failures:array(object({command:string(),cwd:string().optional(),lines:array(string())})),rewritten:array(string()).nullable(),outputs:array(string()).default([])});function baseCheckOf(failures,rewritten,outputs){
let paths=[...new Set(rewritten)];return{failures:failures.slice(0,FAILURES_KEPT).flatMap(({command,cwd,lines})=>lines?{command,cwd,lines:lines.toSorted().slice(0,LINES_KEPT)}:[]),rewritten:paths.length>
PATHS_KEPT?null:paths,outputs}}function failsAsOnBase(base,failure){let before=base?.failures.find(other=>isSameCommand(other,failure)),lines=new Set(failure.lines);return before?.lines.every(line=>lines.
has(line))??!1}function triesFor(failure,{preset,requests,changed}){let isAsked=requests.some(text=>ASKS_FOR_A_FIX.test(text)&&NAMES_A_CHECK.test(text)),words=new Set(`${failure.command} ${failure.output}`.
split(/[^\w.-]+/)),editsIt=changed.some(path=>words.has(path.slice(path.lastIndexOf("/")+1))),isSilent=!failure.output.includes(`
`);return preset==="debug"||isAsked||editsIt||isSilent?TRIES.whenFixing:TRIES.usual}function countBaseFailure(loop,failure,tries){let count=loop.failedAsBase+1;if(!(loop.ending?loop.ending.outcome==="\
stalled":count>=tries))return{...loop,failedAsBase:count};let gate=gateLabel(failure.name),reason=`The gate "${gate}" fails just as it did before any change, so more iterations are unlikely to help. ${CONFIG_ADVICE}\

${fenced(transcriptOf(failure))}`;return{...loop,failedAsBase:0,ending:{outcome:"blocked",reason,baseGate:gate}}}var MAX_MESSAGE_CHARACTERS=8e3;function commitMessage(text){return withoutKeywords(trimMiddle(withoutInvisible(text),MAX_MESSAGE_CHARACTERS)).replace(/(?<![A-Za-z0-9])@(?=\w)/g,"@\u200B").trim()||"Upd\
ate the project"}function withoutKeywords(text){return text.replace(/\[((?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]/gi,"($1)").replace(/\b(skip-checks)[ \t]*:+/gi,"$1").replace(/(?<![a-z])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)(:?\s+|:|(?=#))(?=[\w./-]{0,200}#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d)/gi,
(_,word,gap)=>`${word}${/\s/.test(gap)?gap:`${gap} `}issue `)}var MAX_BODY_CHARACTERS=65e3,SHARES=[1,1/2,1/4,1/10],BREAK="&#8203;";function inline(text){return withoutInvisible(text).replace(/\s+/g," ").trim().split(/(`[^`|\\<]{1,200}`)/).map((part,i)=>i%2===1?withoutKeywords(
part):escapeProse(part)).join("").replace(/^([-+=])/,"\\$1").replace(/^(\d+)([.)])/,"$1\\$2")}function escapeProse(text){return withoutInvisible(text).replace(/[&<>]/g,character=>({"&":"&amp;","<":"&l\
t;"})[character]??"&gt;").replace(/[\\`*_~[\]|$]/g,"\\$&").replace(/[@#]|\bGH-(?=\d)|:(?=\/\/)|www(?=\.)|skip(?=-checks)/gi,`$&${BREAK}`)}function quotation(text,limit){let parts=trimMiddle(text.trim(),
limit).split(/^ {0,3}```.*\n([\s\S]*?)\n {0,3}``` *$/m),prose=line=>{let[,bullet="",rest=""]=/^\s*((?:[-*]|\d{1,3}\.) (?=\S))?(?:#{1,6} )?(.*)$/s.exec(line)??[];return`${bullet}${inline(rest)}`};return parts.
flatMap((part,i)=>i%2===1?fenced(withoutKeywords(withoutInvisible(part))).split(/\r\n?|\n/):part.split(/\r\n?|\n/).map(prose)).map(line=>`> ${line}`.trimEnd()).join(`
`)}function code(text){return`\`${withoutKeywords(withoutInvisible(text).replace(/[`\s]+/g," "))||" "}\``}function codeBlock(text,limit){return fenced(withoutKeywords(trimMiddle(withoutInvisible(text).
trim(),limit)))}function link(text,url){return url===void 0||!/^https?:\/\//.test(url)?inline(text):`[${inline(text)}](${url.replace(/[\s()<>|\\]/g,character=>`%${character.charCodeAt(0).toString(16).
padStart(2,"0")}`)})`}function withoutMarkers(text){return text.replace(/<!--(?=\s*ralph:)/g,"<!\u200B--")}function mermaidLabel(text){return`"${(withoutInvisible(text).replace(/\s+/g," ").trim()||"-").
replace(/["#&<>`|*%\\]/g,character=>`#${character.charCodeAt(0)};`)}"`}function table(header,rows){return[header,header.map(()=>"---"),...rows].map(cells=>`| ${cells.join(" | ")} |`).join(`
`)}function folded(summary,body){return`<details><summary>${summary}</summary>

${body}

</details>`}function paragraphs(...parts){return parts.filter(Boolean).join(`

`)}import{stripVTControlCharacters}from"node:util";var BREAKS=/\r?\n[ \t]*|\0/g;function formsOf(value){let bytes=Buffer.from(value),base64=[0,1,2].flatMap(offset=>{let whole=Buffer.concat([Buffer.alloc(offset),bytes]).toString("base64"),own=whole.slice(
Math.ceil(offset*4/3),Math.floor((offset+bytes.length)*4/3));return offset===0?[own,whole.replace(/=+$/,"")]:[own]}),hex=bytes.toString("hex"),percent=kept=>hex.replace(/../g,pair=>{let character=String.
fromCharCode(Number.parseInt(pair,16));return kept.test(character)?character:`%${pair.toUpperCase()}`}),url=[/[\w.~!*'()-]/,/[\w.~-]/,/[\w.~/-]/,/[\w.*-]/,/[\w.~!*'();/?:@&=+$,#-]/,/(?!)/].map(percent);
return[value,JSON.stringify(value).slice(1,-1),hex,...base64.flatMap(form=>[form,form.replaceAll("+","-").replaceAll("/","_"),encodeURIComponent(form)]),...url.flatMap(form=>[form,form.replaceAll("%20",
"+"),form.replace(/%../g,code2=>code2.toLowerCase())])]}function findForms(text,forms,{parts}){let flat=text.replace(BREAKS,""),spans=[];for(let form of forms){if(!parts||form.length<=24){for(let at of placesOf(
form,flat))spans.push([at,at+form.length]);continue}for(let at of placesOf(form.slice(0,24),flat)){let length=24;for(;length<form.length&&flat[at+length]===form[length];)length++;spans.push([at,at+length])}
for(let at of placesOf(form.slice(-24),flat)){let length=24;for(;length<form.length&&flat[at+24-length-1]===form.at(-length-1);)length++;spans.push([at+24-length,at+24])}}return spans.length===0||flat.
length===text.length?spans:inOriginal(spans,text)}function*placesOf(part,text){for(let at=text.indexOf(part);at>=0;at=text.indexOf(part,at+part.length))yield at}function inOriginal(spans,text){let offsets=new Map(
spans.flatMap(([start,end])=>[start,end-1]).map(offset=>[offset,offset])),breaks=text.matchAll(BREAKS),[next,removed]=[breaks.next().value,0];for(let offset of[...offsets.keys()].sort((a,b)=>a-b)){for(;next&&
next.index<=offset+removed;next=breaks.next().value)removed+=next[0].length;offsets.set(offset,offset+removed)}return spans.map(([start,end])=>[offsets.get(start)??0,(offsets.get(end-1)??0)+1])}var MIN_LENGTH=8,SECRET_NAME=/(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|APIKEY|SECRET_KEY_BASE|[_-](KEY|PAT))$/i,PLAIN_WORD=/^[a-z]{1,15}$/,KEY_LINE=/^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?:[A-Za-z0-9+/]{6}){0,2}[A-Za-z0-9+/]{64}$/gm,
FREE_TEXT=new Set(["about","body","brief","criteria","detail","feedback","guidance","instructions","message","output","payload","reason","remarks","reopenedFor","steering","summary","text","title"]),findPatterns;
async function loadSecretPatterns(){findPatterns??=(await import("./secret-patterns-O6L3NQJT.js")).findPatterns}var Secrets=class{#forms=new Set;#last={sought:"",texts:new Map};add(value){for(let part of(value??
"").split(/\r?\n/).map(line=>line.trim()))if(!(part.length<MIN_LENGTH||/^-----[A-Z ]+-----$/.test(part)))for(let form of formsOf(part))this.#forms.add(form)}addFrom(environment){for(let[name,value]of Object.
entries(environment))SECRET_NAME.test(name)&&!PLAIN_WORD.test(value??"")&&this.add(value)}foundIn(text,path,{patterns}){let spans=[...findForms(text,this.#forms,{parts:!1}),...patterns&&findPatterns?.(
text,path)||[]];return[...new Set(spans.map(([start,end])=>text.slice(start,end)))]}redact(text){let masked=this.#mask(text),visible=withoutInvisible(stripVTControlCharacters(masked)),again=visible===
masked?visible:this.#mask(visible);return again===visible?masked:again}#mask(text){if(text.length<MIN_LENGTH)return text;let spans=[...findForms(text,this.#forms,{parts:!0}),...findPatterns?.(text)??[],
...[...text.matchAll(KEY_LINE)].map(({index,0:line})=>[index,index+line.length])],[result,from]=["",0];for(let[start,end]of spans.sort((a,b)=>a[0]-b[0]))start>=from&&(result+=`${text.slice(from,start)}\
***`),from=Math.max(from,end);return result+text.slice(from)}redactRecord(record){let sought=`${this.#forms.size} ${findPatterns!==void 0}`,known=this.#last.sought===sought?this.#last.texts:void 0,texts=new Map;
this.#last={sought,texts};let clean=item=>typeof item!="string"?item:(texts.set(item,known?.get(item)??this.redact(item)),texts.get(item));return JSON.parse(JSON.stringify(record,(key,value)=>FREE_TEXT.
has(key)?Array.isArray(value)?value.map(clean):clean(value):value))}};var FAILURES_SHOWN=4,OUTPUT_SHOWN=3900,REWRITES_SHOWN=10,NAME_SHOWN=120;function describeBaseFailures(failures,branch){let shown=failures.slice(0,FAILURES_SHOWN),names=failures.map(({name})=>`"${firstLine(
gateLabel(name),NAME_SHOWN)}"`).join(", "),subject=failures.length===1?`The gate ${names} fails`:`The gates ${names} fail`,room=Math.floor(OUTPUT_SHOWN/shown.length);return{reason:`${subject} on ${branch}\
 before any change.`,detail:shown.map(failure=>trimMiddle(transcriptOf(failure),room)).join(`

`)}}function baseFailureWarning({name}){return`The gate "${gateLabel(name)}" fails before any change. The loop goes on, and stops early if that failure stays the same. ${CONFIG_ADVICE}`}function rewriteNotice({
rewrote}){return rewrote&&`It changed tracked files, which Ralph restored: ${listFiles(rewrote,JSON.stringify)}.`}function rewritesSection(results,share){let lines=results.flatMap(({name,rewrote})=>rewrote?
`- ${inline(firstLine(gateLabel(name),NAME_SHOWN))}: ${listFiles(rewrote,code)}`:[]);if(lines.length!==0)return paragraphs("\u26A0 **These gates changed tracked files.** Ralph restored the files, so those \
changes are not in this pull request. A gate that only checks, such as `prettier --check`, avoids this.",lines.slice(0,Math.ceil(REWRITES_SHOWN*share)).join(`
`))}function listFiles({paths,count},show){let shown=paths.map(path=>show(path.slice(0,NAME_SHOWN))).join(", ");return count>paths.length?`${shown} and ${count-paths.length} more`:shown}export{folderOf,isSameCommand,commandText,commandLine,gateLabel,withFoldersInNames,transcriptOf,plural,duration,cost,gateMarks,moment,CONFIG_ADVICE,baseCheckSchema,baseCheckOf,failsAsOnBase,triesFor,countBaseFailure,
commitMessage,MAX_BODY_CHARACTERS,SHARES,inline,escapeProse,quotation,code,codeBlock,link,withoutMarkers,mermaidLabel,table,folded,paragraphs,describeBaseFailures,baseFailureWarning,rewriteNotice,rewritesSection,
loadSecretPatterns,Secrets};
