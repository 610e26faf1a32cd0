import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{parseExactly,sourceOf}from"./chunk-ZFPYOTQD.js";import{MARKER_START}from"./chunk-X5DKTSXE.js";import{escapeProse,link,paragraphs,table,withoutMarkers}from"./chunk-BN5GHAXT.js";
import{fenced,wellFormed,withoutInvisible}from"./chunk-72XLXTLZ.js";var PICTURES=/^(math|geojson|topojson|stl)$/i,UNDRAWN=/%%|^\s*---|<[a-z!]|\b(acc(Title|Descr)|click|links?|callback|style|classDef|linkStyle)\b/im;function renderDocument(markdown,limit){let text=wellFormed(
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
`)}function oneLine(text){return text.replace(/\s+/g," ")}var MARKER=new RegExp(`${MARKER_START}filed (\\S+) (\\S+) -->`);function filedMarker(source,key){let word=text=>encodeURIComponent(wellFormed(text)).replaceAll("--","-%2D");return`${MARKER_START}filed\
 ${word(source)} ${word(key)} -->`}function filedAs(body){let[,source,key]=MARKER.exec(body.slice(body.lastIndexOf(`${MARKER_START}filed `)))??[];try{return source&&key?{source:decodeURIComponent(source),
key:decodeURIComponent(key)}:void 0}catch{return}}export{renderDocument,filedMarker,filedAs};
