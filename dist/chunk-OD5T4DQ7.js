import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{parseExactly,readIssue,sourceOf}from"./chunk-NRDB6N5A.js";import{statusOf,within}from"./chunk-YFUWXFZF.js";import{MARKER_START}from"./chunk-X5DKTSXE.js";import{fenced,number,object,
string,trimMiddle,unknown,wellFormed,withoutInvisible}from"./chunk-72XLXTLZ.js";var MAX_MESSAGE_CHARACTERS=8e3;function commitMessage(text){return withoutKeywords(trimMiddle(withoutInvisible(text),MAX_MESSAGE_CHARACTERS)).replace(/(?<![A-Za-z0-9])@(?=\w)/g,"@\u200B").trim()||"Upd\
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

`)}var PICTURES=/^(math|geojson|topojson|stl)$/i,UNDRAWN=/%%|^\s*---|<[a-z!]|\b(acc(Title|Descr)|click|links?|callback|style|classDef|linkStyle)\b/im;function renderDocument(markdown,limit){let text=wellFormed(
withoutInvisible(markdown)),{root,isUnread}=parseExactly(text),blocks=[],room=limit;for(let node of root.children){let shown=withoutMarkers(block({text,isUnread},node));if(shown.length>room){let start=sourceOf(
text,node).slice(0,Math.max(0,room/4));return{text:(blocks.length===0&&room>100?renderDocument(fenced(start),room).text:"")||blocks.join(`

`),whole:!1}}blocks.push(shown),room-=shown.length+2}return{text:blocks.join(`

`),whole:!0}}function block(source,node){let inside=(nodes,gap=`

`)=>nodes.map(child=>block(source,child)).join(gap);switch(node.type){case"heading":return`${"#".repeat(node.depth)} ${oneLine(words(source,node))}`;case"paragraph":return asParagraph(words(source,node));case"\
code":return codeOf(node);case"blockquote":return inside(node.children).replace(/^/gm,"> ");case"thematicBreak":return"***";case"table":{let[header=[],...rows]=node.children.map(row=>row.children.map(
cell=>oneLine(words(source,cell)))),width=Math.max(header.length,...rows.map(row=>row.length));return table([...header,...Array.from({length:width-header.length},()=>"")],rows)}case"list":{let item=({
children,checked},i)=>{let marker=node.ordered?`${Math.min(node.start??1,9999)+i}. `:"- ";return`${marker}${typeof checked=="boolean"?`[${checked?"x":" "}] `:""}${inside(children).replace(/\n(?=.)/g,`\

${" ".repeat(marker.length)}`)}`};return node.children.map(item).join(`
`)}default:return asParagraph(escapeProse(sourceOf(source.text,node)))}}function codeOf({lang,meta,value}){let language=lang&&/^[\w+#-]{1,30}$/.test(lang)&&!PICTURES.test(lang)?lang:"text",caption=[lang!==
language&&lang,meta].filter(Boolean).join(" "),hides=language.toLowerCase()==="mermaid"&&UNDRAWN.test(value);return paragraphs(asParagraph(escapeProse(caption)),fenced(value,language),hides&&fenced(value))}
function words(source,node){return source.isUnread(node)?escapeProse(sourceOf(source.text,node)):phrases(source,node.children)}function phrases(source,nodes){let phrase=node=>{switch(node.type){case"t\
ext":return escapeProse(node.value).replace(/!$/,"\\!");case"inlineCode":return/^[^`|\\<\n]+$/.test(node.value)?`\`${node.value}\``:escapeProse(node.value);case"strong":return`**${phrases(source,node.
children)}**`;case"emphasis":return`*${phrases(source,node.children)}*`;case"break":return`
`;case"link":return linkOf(source,node);default:return escapeProse(sourceOf(source.text,node))}};return nodes.map(phrase).reduce((all,next)=>`${all}${all.endsWith("`")&&next.startsWith("`")?" ":""}${next}`,
"")}function linkOf(source,node){let[only,...others]=node.children,plain=only?.type==="text"&&others.length===0&&!node.title,harmless=/^https?:\/\/[^\s`]+$/.test(node.url)&&!/\/(issues|pull|discussions|commit)\//i.
test(node.url);return plain&&harmless?link(only.value.replaceAll("`",""),node.url):escapeProse(sourceOf(source.text,node))}function asParagraph(text){return text.split(`
`).map(line=>line.trim()).filter(line=>line!=="").map(line=>line.replace(/^(:?)([-+=])/,"$1\\$2").replace(/^(\d+)([.)])/,"$1\\$2")).join(`
`)}function oneLine(text){return text.replace(/\s+/g," ")}var POST_TRIES=3,ignored=unknown(),postedSchema=object({id:number(),node_id:string(),created_at:string()});async function createOnce(create,find){for(let tried=1;;tried++)try{return await create()}catch(error){
if((statusOf(error)??0)<500||tried===POST_TRIES)throw error;let made=await find();if(made)return made}}function postComment(github,issue_number,body){let route="POST /repos/{owner}/{repo}/issues/{issu\
e_number}/comments",shape=postedSchema.transform(({id,node_id,created_at})=>({id,nodeId:node_id,at:Date.parse(created_at),by:void 0,body,original:body,own:!0,acknowledged:!1}));return createOnce(()=>github.
api.call(route,within(github,{issue_number,body}),shape),async()=>(await readIssue(github,issue_number))?.comments.find(one=>one.own&&one.body===body))}function openIssue(github,issue,shape,find){return createOnce(
()=>github.api.call("POST /repos/{owner}/{repo}/issues",within(github,issue),shape),find)}async function ensureLabel(github,label){let id=object({node_id:string()}).transform(({node_id})=>node_id);return github.
api.call("POST /repos/{owner}/{repo}/labels",within(github,label),id,{repeatable:!0}).catch(error=>{if(statusOf(error)!==422)throw error;return github.api.call("GET /repos/{owner}/{repo}/labels/{name}",
within(github,{name:label.name}),id)})}async function addLabel(github,issue_number,...labels){await github.api.call("POST /repos/{owner}/{repo}/issues/{issue_number}/labels",within(github,{issue_number,
labels}),ignored,{repeatable:!0})}async function removeLabel(github,issue_number,name){await github.api.find("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}",within(github,{issue_number,
name}),ignored)}async function editIssue(github,issue_number,change){await github.api.call("PATCH /repos/{owner}/{repo}/issues/{issue_number}",within(github,{issue_number,...change}),ignored)}function closeIssue(github,issue_number){
return editIssue(github,issue_number,{state:"closed",state_reason:"completed"})}var MARKER=new RegExp(`${MARKER_START}filed (\\S+) (\\S+) -->`);function filedMarker(source,key){let word=text=>encodeURIComponent(wellFormed(text)).replaceAll("--","-%2D");return`${MARKER_START}filed\
 ${word(source)} ${word(key)} -->`}function filedAs(body){let[,source,key]=MARKER.exec(body.slice(body.lastIndexOf(`${MARKER_START}filed `)))??[];try{return source&&key?{source:decodeURIComponent(source),
key:decodeURIComponent(key)}:void 0}catch{return}}export{commitMessage,MAX_BODY_CHARACTERS,SHARES,inline,quotation,code,codeBlock,link,withoutMarkers,mermaidLabel,table,folded,paragraphs,renderDocument,postComment,openIssue,ensureLabel,addLabel,removeLabel,
editIssue,closeIssue,filedMarker,filedAs};
