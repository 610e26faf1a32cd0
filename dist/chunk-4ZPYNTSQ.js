import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{applyEdits,createScanner,getNodeValue,parseTree,printParseErrorCode}from"./chunk-KANMMGPV.js";import{PRIORITY_WORDS,holdsOf}from"./chunk-ZFPYOTQD.js";import{readSource}from"./chunk-EQUSP732.js";
import{ConfigError,decode,didYouMean,distance}from"./chunk-MNM6BXKH.js";import{slugOf}from"./chunk-OTWB3W6M.js";import{firstLine}from"./chunk-72XLXTLZ.js";import{createHash}from"node:crypto";function standingsOf({stories},maxAttempts){let holds=holdsOf(stories),rank=({priority})=>priority??Number.MAX_VALUE;return stories.toSorted((a,b)=>rank(a)-rank(b)).map(story=>story.done?{story,kind:"\
done"}:story.setAside!==void 0?{story,kind:"set_aside"}:story.attempts>=maxAttempts?{story,kind:"exhausted"}:{story,...holds.get(story.id)??{kind:"ready"}})}function nextStory(standings,failures){return standings.
flatMap(({kind,story})=>kind==="ready"?story:[]).toSorted((a,b)=>failures(a)-failures(b))[0]}function digestOf({title,description,criteria,details}){return createHash("sha256").update(JSON.stringify([
title,description,criteria,details])).digest("hex")}function taskOfStory(prd,story,briefing){let titled=(title,text)=>text&&`### ${title}
${text}`,parts=[story.description,story.details.join(`
`),titled("Why the last attempt failed (its changes are not in the tree)",story.lastError),titled(`The project that story ${story.id} is a part of`,prd.about),titled("From the progress log",briefing)];
return{id:story.id,title:story.title,body:parts.filter(Boolean).join(`

`),criteria:story.criteria}}import{existsSync,realpathSync}from"node:fs";import{dirname,join,relative,resolve}from"node:path";var MAX_DEPTH=32,JsonDocument=class{source;text;root;constructor(source,maxBytes){this.source=source,this.text=decode(source,maxBytes),this.text.trim()===""&&this.refuse({offset:0},"The file is empty."),
this.#checkDepth();let errors=[],root=parseTree(this.text,errors,{allowTrailingComma:!0}),[error]=errors;(error||!root)&&this.refuse(error??{offset:0},`Not valid JSON: ${this.#explain(error)}.`),this.
root=root}refuse({offset},message){let line=this.text.slice(0,offset).split(/\r\n|\r|\n/).length;throw new ConfigError({file:this.source.path,line,message})}raw({offset,length}){return this.text.slice(
offset,offset+length)}fields(object){let fields=new Map;for(let[key,value]of(object.children??[]).map(property=>property.children??[])){if(!key||!value)continue;let name=String(key.value),plain=plainWord(
name),other=fields.get(plain);other&&this.refuse(key,`The field "${name}" is given twice${other.name===name?"":`, also as "${other.name}"`}.`),fields.set(plain,{name,value})}return fields}withFields(object,values){
let fields=this.fields(object),edits=[],added=[];for(let[name,content]of values){let old=fields.get(plainWord(name))?.value;old?edits.push({offset:old.offset,length:old.length,content}):added.push([name,
content])}return applyEdits(this.text,added.length>0?[...edits,this.#append(object,added)]:edits)}#append(object,added){let[key,value]=object.children?.at(-1)?.children??[];if(!key||!value)throw new Error(
"An empty object has no layout to copy.");let before=this.text.slice(object.offset,key.offset),gap=/(\r\n|\r|\n)?[ \t]*$/.exec(before.slice(-200))?.[0]??"",colon=/^ ?: ?/.exec(this.text.slice(key.offset+
key.length,value.offset))?.[0]??": ",fields=added.map(([name,json])=>`${gap}${JSON.stringify(name)}${colon}${json}`).join(","),offset=value.offset+value.length,rest=this.text.slice(offset,object.offset+
object.length),[line,comma,comment]=/[\r\n]/.test(gap)&&/^([ \t]*,)?([ \t]*\/\/.*)/.exec(rest)||[];return{offset,length:line?.length??0,content:`,${comment??""}${fields}${comma?",":""}`}}#checkDepth(){
let scanner=createScanner(this.text,!0),open=[];for(;scanner.getPosition()<this.text.length;){scanner.scan();let offset=scanner.getTokenOffset(),token=this.text.charAt(offset);token==="{"||token==="["?
open.push(token==="{"?"}":"]"):token===open.at(-1)&&open.pop(),open.length>MAX_DEPTH&&this.refuse({offset},`Values are nested deeper than the limit of ${MAX_DEPTH} levels.`)}}#explain(error){if(!error)
return"it holds no value";let what=printParseErrorCode(error.error).replace(/\B[A-Z]/g," $&").toLowerCase(),found=this.raw(error).slice(0,30);if(found==="")return`${what} at the end of the file, which\
 may have been cut short`;if(found.startsWith("```"))return"it is inside a Markdown code fence. Remove the lines of backticks";let shown=found.replace(/[\p{Z}\p{C}]/gu,unseen=>unseen===" "?" ":`<U+${unseen.
codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0")}>`);return`${what} at ${shown}${/^['‘“”]/.test(found)?". JSON needs straight double quotes":""}`}};function plainWord(word){return word.
toLowerCase().replace(/[\s_-]/g,"")}import{stripVTControlCharacters}from"node:util";var LIST_FIELDS=["userstories","stories","tasks"],STORY_FIELDS={id:["id","storyid"],title:["title","story","name","summary"],description:["description"],criteria:["acceptancecriteria","acceptance","cr\
iteria"],priority:["priority"],dependsOn:["dependson","dependencies","blockedby"],flag:["passes","passed","completed","done"],status:["status"],attempts:["attempts"],lastError:["lasterror"],completedAt:[
"completedat"]},FLAGS=new Map([["false","true"],["no","yes"],["n","y"],["0","1"]]),DONE_STATUSES=["done","complete","completed","passed","passing","finished","closed","resolved"],OPEN_STATUSES=["","to\
do","open","pending","new","notstarted","backlog","ready","planned","queued","incomplete","inprogress","doing","started","active","wip","failed","failing"],SET_ASIDE_STATUSES=["blocked","onhold","paus\
ed","deferred","draft","review","inreview","skipped","cancelled","canceled","wontfix","wontdo"];var TITLE_CHARACTERS=200,MAX_ID_CHARACTERS=100,DECISIVE={passes:"flag",dependsOn:"dependsOn",priority:"priority"},StoryNode=class{node;#document;#fields;constructor(document,node){node.type!=="object"&&
document.refuse(node,`Expected a story, such as {"id": "US-1", "title": "\u2026"}; found ${document.raw(node).slice(0,60)}.`),this.node=node,this.#document=document,this.#fields=document.fields(node)}field(role){
return this.#first(STORY_FIELDS[role])}text(role){return this.#textOf(this.field(role)?.value)}read(){let[written,description]=[this.text("title"),this.text("description")],id=this.#id(written||description),
title=firstLine(written||description,TITLE_CHARACTERS)||id;return{id,title,description:[written,description].filter(text=>text!==""&&text!==title).join(`

`),criteria:this.#items("criteria",/\n/).map(item=>item.replace(/^[-*•] +(\[.\] +)?/,"")),details:this.#details(),priority:this.#priority(),dependsOn:this.#items("dependsOn",/[,;\n]/),...this.#state(),
attempts:this.#attempts(),lastError:this.text("lastError")}}#first(names){let present=names.flatMap(name=>this.#fields.get(name)??[]);return present.find(({value})=>value.type!=="null")??present[0]}#id(title){
let id=this.text("id");return id===""&&title===""&&this.#document.refuse(this.node,'This story has no "id" and no "title".'),(this.field("id")?.value.children!==void 0||id.length>MAX_ID_CHARACTERS||new RegExp(
"\\p{Cc}","u").test(id))&&this.#expected("id",`one line of at most ${MAX_ID_CHARACTERS} characters`),id||slugOf(title)}#state(){let[flag,status]=[plainWord(this.text("flag")),plainWord(this.text("stat\
us"))],setAside=SET_ASIDE_STATUSES.includes(status)?this.text("status"):void 0,done=DONE_STATUSES.includes(status);if(flag!=="")return!FLAGS.has(flag)&&![...FLAGS.values()].includes(flag)&&this.#expected(
"flag","true or false"),{done:!FLAGS.has(flag),setAside};if(!done&&setAside===void 0&&!OPEN_STATUSES.includes(status)){let hint=didYouMean(status,[...DONE_STATUSES,...OPEN_STATUSES]);this.#expected("s\
tatus",'a status such as "todo", "in_progress", "blocked" or "done"',hint)}return{done,setAside}}#priority(){let text=this.text("priority");if(text==="")return;let number=/^p?(-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)$/i.
exec(text)?.[1];if(number!==void 0)return Number(number);let rank=PRIORITY_WORDS.findIndex(words=>words.includes(plainWord(text)));return rank<0&&this.#expected("priority","a number, or critical, high\
, medium or low"),rank}#attempts(){let text=this.text("attempts");return/^(\d{1,9}(\.0+)?)?$/.test(text)||this.#expected("attempts","a whole number"),Number(text)}#items(role,separator){let value=this.
field(role)?.value;return(value?.type==="array"?(value.children??[]).map(item=>this.#textOf(item)):this.text(role).split(separator)).map(item=>item.trim()).filter(Boolean)}#details(){let read=Object.values(
STORY_FIELDS).map(names=>this.#first(names));return[...this.#fields.values()].filter(field=>!read.includes(field)).flatMap(({name,value})=>{let slipped=role=>!this.field(role)&&distance(plainWord(name),
STORY_FIELDS[role][0])===1,meant=Object.entries(DECISIVE).find(([,role])=>slipped(role))?.[0];meant&&this.#document.refuse(value,`Unknown field "${name}". Did you mean "${meant}"?`);let text=this.#textOf(
value);return text===""?[]:`${name}: ${text}`})}#textOf(node){return!node||node.type==="null"?"":node.type==="string"?plainText(String(node.value)):node.type==="object"?JSON.stringify(getNodeValue(node)):
node.children?.map(item=>this.#textOf(item)).join(`
`)??this.#document.raw(node)}#expected(role,what,hint=""){let{name,value}=this.field(role)??{name:role,value:this.node};return this.#document.refuse(value,`${name}: Expected ${what}; found ${this.#document.
raw(value).slice(0,60)}.${hint}`)}};function plainText(text){return stripVTControlCharacters(text).replace(/\r\n?/g,`
`).replace(/[^\P{Cc}\t\n]/gu,"").trim()}var MAX_PRD_BYTES=4*1024*1024,MAX_STORIES=5e3,ABOUT_FIELDS=["project","name","title","description"];function readPrd(source){let json=new JsonDocument(source,MAX_PRD_BYTES),{list,value,about}=locate(json),
items=value.type==="array"?value.children??[]:value.type==="null"?[]:[value];items.length===0&&json.refuse(value,"The PRD has no stories."),items.length>MAX_STORIES&&json.refuse(value,`The PRD has ${items.
length} stories, and the limit is ${MAX_STORIES}.`);let nodes=new Map,ids=new Map,stories=items.map(item=>{let node=new StoryNode(json,item),story=node.read();return ids.has(story.id.toLowerCase())&&json.
refuse(item,`An earlier story has the id "${story.id}" too. Give each its own.`),ids.set(story.id.toLowerCase(),story.id),nodes.set(story.id,node),story});for(let story of stories)story.dependsOn=[...new Set(
story.dependsOn.map(id=>ids.get(id.toLowerCase())??id))];return{about,stories,json,list,nodes}}function locate(json){let{root}=json;if(root.type==="array")return{list:void 0,value:root,about:""};let fields=json.
fields(root),present=LIST_FIELDS.flatMap(list=>{let field=fields.get(list);return field?{list,...field}:[]}),[first=present[0],second]=present.filter(({value})=>value.children?.length);if(!first){let found=[
...fields.values()].slice(0,10).map(({name})=>`"${name}"`).join(", ")||json.raw(root).slice(0,60);return json.refuse(root,`The PRD has no stories. Expected "userStories", "stories" or a bare list; fou\
nd ${found}.`)}second&&second.list!=="tasks"&&json.refuse(second.value,`Both "${first.name}" and "${second.name}" list stories. Keep one.`);let about=ABOUT_FIELDS.map(name=>fields.get(name)?.value.value).
filter(text=>typeof text=="string");return{...first,about:about.join(`
`).trim()}}var PRD_PATHS=["prd.json",".deep/prd.json","scripts/ralph/prd.json"];function findPrd(root,cwd,named){let usual=[cwd,root].flatMap(folder=>PRD_PATHS.map(path=>join(folder,path))),found=(named===void 0?
usual:[resolve(cwd,named)]).find(existsSync);if(found===void 0){let advice=` Ralph looks for ${PRD_PATHS.join(", ")}. Name another with --prd.`;throw new ConfigError({file:named??"prd.json",message:`T\
here is no such file.${named===void 0?advice:""}`})}let fileAt=given=>{let path=existsSync(given)?realpathSync(given):given;return{path,name:relative(root,path)}},prd=fileAt(found);return{prd,log:fileAt(
join(dirname(prd.path),"progress.txt"))}}async function loadPrd({path,name}){return readPrd(await readSource(path,isInside({name})?name:path,MAX_PRD_BYTES))}function isInside({name}){return!name.startsWith(
"../")}export{standingsOf,nextStory,digestOf,taskOfStory,plainWord,FLAGS,DONE_STATUSES,findPrd,loadPrd,isInside};
