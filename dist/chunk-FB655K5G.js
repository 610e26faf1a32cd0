import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{styleText}from"node:util";import{stdout,stdin}from"node:process";import f__default from"node:readline";var getCodePointsLength=(()=>{let SURROGATE_PAIR_RE=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;return input=>{let surrogatePairsNr=0;for(SURROGATE_PAIR_RE.lastIndex=0;SURROGATE_PAIR_RE.test(input);)surrogatePairsNr+=
1;return input.length-surrogatePairsNr}})(),isFullWidth=x=>x===12288||x>=65281&&x<=65376||x>=65504&&x<=65510,isWideNotCJKTNotEmoji=x=>x===8987||x===9001||x>=12272&&x<=12287||x>=12289&&x<=12350||x>=12441&&
x<=12543||x>=12549&&x<=12591||x>=12593&&x<=12686||x>=12688&&x<=12771||x>=12783&&x<=12830||x>=12832&&x<=12871||x>=12880&&x<=19903||x>=65040&&x<=65049||x>=65072&&x<=65106||x>=65108&&x<=65126||x>=65128&&
x<=65131||x>=127488&&x<=127490||x>=127504&&x<=127547||x>=127552&&x<=127560||x>=131072&&x<=196605||x>=196608&&x<=262141;var ANSI_RE=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y,CONTROL_RE=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y,CJKT_WIDE_RE=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu,
TAB_RE=/\t{1,1000}/y,EMOJI_RE=new RegExp("[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_B\
ase}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*","yu"),LATIN_RE=/(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y,
MODIFIER_RE=new RegExp("\\p{M}+","gu"),NO_TRUNCATION={limit:1/0,ellipsis:""},getStringTruncatedWidth=(input,truncationOptions={},widthOptions={})=>{let LIMIT=truncationOptions.limit??1/0,ELLIPSIS=truncationOptions.
ellipsis??"",ELLIPSIS_WIDTH=truncationOptions?.ellipsisWidth??(ELLIPSIS?getStringTruncatedWidth(ELLIPSIS,NO_TRUNCATION,widthOptions).width:0),ANSI_WIDTH=0,CONTROL_WIDTH=widthOptions.controlWidth??0,TAB_WIDTH=widthOptions.
tabWidth??8,EMOJI_WIDTH=widthOptions.emojiWidth??2,FULL_WIDTH_WIDTH=2,REGULAR_WIDTH=widthOptions.regularWidth??1,WIDE_WIDTH=widthOptions.wideWidth??FULL_WIDTH_WIDTH,PARSE_BLOCKS=[[LATIN_RE,REGULAR_WIDTH],
[ANSI_RE,ANSI_WIDTH],[CONTROL_RE,CONTROL_WIDTH],[TAB_RE,TAB_WIDTH],[EMOJI_RE,EMOJI_WIDTH],[CJKT_WIDE_RE,WIDE_WIDTH]],indexPrev=0,index=0,length=input.length,lengthExtra=0,truncationEnabled=!1,truncationIndex=length,
truncationLimit=Math.max(0,LIMIT-ELLIPSIS_WIDTH),unmatchedStart=0,unmatchedEnd=0,width=0,widthExtra=0;outer:for(;;){if(unmatchedEnd>unmatchedStart||index>=length&&index>indexPrev){let unmatched=input.
slice(unmatchedStart,unmatchedEnd)||input.slice(indexPrev,index);lengthExtra=0;for(let char of unmatched.replaceAll(MODIFIER_RE,"")){let codePoint=char.codePointAt(0)||0;if(isFullWidth(codePoint)?widthExtra=
FULL_WIDTH_WIDTH:isWideNotCJKTNotEmoji(codePoint)?widthExtra=WIDE_WIDTH:widthExtra=REGULAR_WIDTH,width+widthExtra>truncationLimit&&(truncationIndex=Math.min(truncationIndex,Math.max(unmatchedStart,indexPrev)+
lengthExtra)),width+widthExtra>LIMIT){truncationEnabled=!0;break outer}lengthExtra+=char.length,width+=widthExtra}unmatchedStart=unmatchedEnd=0}if(index>=length)break outer;for(let i2=0,l=PARSE_BLOCKS.
length;i2<l;i2++){let[BLOCK_RE,BLOCK_WIDTH]=PARSE_BLOCKS[i2];if(BLOCK_RE.lastIndex=index,BLOCK_RE.test(input)){if(lengthExtra=BLOCK_RE===CJKT_WIDE_RE?getCodePointsLength(input.slice(index,BLOCK_RE.lastIndex)):
BLOCK_RE===EMOJI_RE?1:BLOCK_RE.lastIndex-index,widthExtra=lengthExtra*BLOCK_WIDTH,width+widthExtra>truncationLimit&&(truncationIndex=Math.min(truncationIndex,index+Math.floor((truncationLimit-width)/BLOCK_WIDTH))),
width+widthExtra>LIMIT){truncationEnabled=!0;break outer}width+=widthExtra,unmatchedStart=indexPrev,unmatchedEnd=index,index=indexPrev=BLOCK_RE.lastIndex;continue outer}}index+=1}return{width:truncationEnabled?
truncationLimit:width,index:truncationEnabled?truncationIndex:length,truncated:truncationEnabled,ellipsed:truncationEnabled&&LIMIT>=ELLIPSIS_WIDTH}},dist_default=getStringTruncatedWidth;var NO_TRUNCATION2={limit:1/0,ellipsis:"",ellipsisWidth:0},fastStringWidth=(input,options={})=>dist_default(input,NO_TRUNCATION2,options).width,dist_default2=fastStringWidth;var ESC="\x1B",CSI="\x9B",END_CODE=39,ANSI_ESCAPE_BELL="\x07",ANSI_CSI="[",ANSI_OSC="]",ANSI_SGR_TERMINATOR="m",ANSI_ESCAPE_LINK=`${ANSI_OSC}8;;`,GROUP_REGEX=new RegExp(`(?:\\${ANSI_CSI}(?<code>\\d+)m|\
\\${ANSI_ESCAPE_LINK}(?<uri>[^${ANSI_ESCAPE_BELL}]*)${ANSI_ESCAPE_BELL})`,"y"),ESC_REGEX=new RegExp(`[${ESC}${CSI}
]`,"g"),getClosingCode=openingCode=>{if(openingCode>=30&&openingCode<=37||openingCode>=90&&openingCode<=97)return 39;if(openingCode>=40&&openingCode<=47||openingCode>=100&&openingCode<=107)return 49;if(openingCode===
1||openingCode===2)return 22;if(openingCode===3)return 23;if(openingCode===4)return 24;if(openingCode===7)return 27;if(openingCode===8)return 28;if(openingCode===9)return 29;if(openingCode===0)return 0},
wrapAnsiCode=code=>`${ESC}${ANSI_CSI}${code}${ANSI_SGR_TERMINATOR}`,wrapAnsiHyperlink=url=>`${ESC}${ANSI_ESCAPE_LINK}${url}${ANSI_ESCAPE_BELL}`,hasSegmenter=typeof Intl<"u"&&typeof Intl.Segmenter=="fu\
nction",segmenter=hasSegmenter?new Intl.Segmenter:void 0,NON_ASCII_REGEX=new RegExp("\\P{ASCII}","u"),wrapWord=(rows,word,columns)=>{let characters=(segmenter&&NON_ASCII_REGEX.test(word)?Array.from(segmenter.
segment(word),segment=>segment.segment):word)[Symbol.iterator](),isInsideEscape=!1,isInsideLinkEscape=!1,lastRow=rows.at(-1),visible=lastRow===void 0?0:dist_default2(lastRow),currentCharacter=characters.
next(),nextCharacter=characters.next(),rawCharacterIndex=0;for(;!currentCharacter.done;){let character=currentCharacter.value,characterLength=dist_default2(character);visible+characterLength<=columns?
rows[rows.length-1]+=character:(rows.push(character),visible=0),(character===ESC||character===CSI)&&(isInsideEscape=!0,isInsideLinkEscape=word.startsWith(ANSI_ESCAPE_LINK,rawCharacterIndex+1)),isInsideEscape?
isInsideLinkEscape?character===ANSI_ESCAPE_BELL&&(isInsideEscape=!1,isInsideLinkEscape=!1):character[0]===ANSI_SGR_TERMINATOR&&(isInsideEscape=!1):(visible+=characterLength,visible===columns&&!nextCharacter.
done&&(rows.push(""),visible=0)),currentCharacter=nextCharacter,nextCharacter=characters.next(),rawCharacterIndex+=character.length}lastRow=rows.at(-1),!visible&&lastRow!==void 0&&lastRow.length&&rows.
length>1&&(rows[rows.length-2]+=rows.pop())},NON_PRINTABLE_ASCII_REGEX=/[^\x20-\x7E]/,stringVisibleTrimSpacesRight=string=>{if(!NON_PRINTABLE_ASCII_REGEX.test(string)){let end=string.length;for(;end&&
string.charCodeAt(end-1)===32;)end--;return end===string.length?string:string.slice(0,end)}let words=string.split(" "),last=words.length;for(;last&&!dist_default2(words[last-1]);)last--;return last===
words.length?string:words.slice(0,last).join(" ")+words.slice(last).join("")},exec=(string,columns,options={})=>{if(options.trim!==!1&&string.trim()==="")return"";let returnValue="",escapeCode,escapeUrl,
words=string.split(" "),rows=[""],rowLength=0;for(let index=0;index<words.length;index++){let word=words[index];if(options.trim!==!1){let row=rows.at(-1)??"",trimmed=row.trimStart();row.length!==trimmed.
length&&(rows[rows.length-1]=trimmed,rowLength=dist_default2(trimmed))}index!==0&&(rowLength>=columns&&(options.wordWrap===!1||options.trim===!1)&&(rows.push(""),rowLength=0),(rowLength||options.trim===
!1)&&(rows[rows.length-1]+=" ",rowLength++));let wordLength=dist_default2(word);if(options.hard&&wordLength>columns){let remainingColumns=columns-rowLength,breaksStartingThisLine=1+Math.floor((wordLength-
remainingColumns-1)/columns);Math.floor((wordLength-1)/columns)<breaksStartingThisLine&&rows.push(""),wrapWord(rows,word,columns),rowLength=dist_default2(rows.at(-1)??"");continue}if(rowLength+wordLength>
columns&&rowLength&&wordLength){if(options.wordWrap===!1&&rowLength<columns){wrapWord(rows,word,columns),rowLength=dist_default2(rows.at(-1)??"");continue}rows.push(""),rowLength=0}if(rowLength+wordLength>
columns&&options.wordWrap===!1){wrapWord(rows,word,columns),rowLength=dist_default2(rows.at(-1)??"");continue}rows[rows.length-1]+=word,rowLength+=wordLength}options.trim!==!1&&(rows=rows.map(row=>stringVisibleTrimSpacesRight(
row)));let preString=rows.join(`
`),length=preString.length,close=()=>{escapeUrl&&(returnValue+=wrapAnsiHyperlink(""));let closingCode=escapeCode?getClosingCode(escapeCode):void 0;escapeCode&&closingCode&&(returnValue+=wrapAnsiCode(closingCode))},
reopen=()=>{escapeCode&&getClosingCode(escapeCode)&&(returnValue+=wrapAnsiCode(escapeCode)),escapeUrl&&(returnValue+=wrapAnsiHyperlink(escapeUrl))},i2=0;for(;i2<length;){ESC_REGEX.lastIndex=i2;let special=ESC_REGEX.
exec(preString);if(special===null){returnValue+=preString.slice(i2);break}let index=special.index;index>i2&&(returnValue+=preString.slice(i2,index),preString[index]===`
`&&close());let character=preString[index];if(returnValue+=character,character===`
`){preString[index+1]===`
`?close():reopen(),i2=index+1;continue}let end=index;GROUP_REGEX.lastIndex=index+1;let groupsResult=GROUP_REGEX.exec(preString);if(groupsResult){let groups=groupsResult.groups;if(groups?.code!==void 0){
let code=Number.parseFloat(groups.code);escapeCode=code===END_CODE?void 0:code}else groups?.uri!==void 0&&(escapeUrl=groups.uri.length===0?void 0:groups.uri);returnValue+=groupsResult[0],end+=groupsResult[0].
length}preString[end+1]===`
`&&close(),i2=end+1}return returnValue},CRLF_OR_LF=/\r?\n/;function wrapAnsi(string,columns,options){return String(string).normalize().split(CRLF_OR_LF).map(line=>exec(line,columns,options)).join(`
`)}var cursor={to(x,y){return y===void 0?`\x1B[${x+1}G`:`\x1B[${y+1};${x+1}H`},move(x,y){let ret="";return x<0?ret+=`\x1B[${-x}D`:x>0&&(ret+=`\x1B[${x}C`),y<0?ret+=`\x1B[${-y}A`:y>0&&(ret+=`\x1B[${y}B`),
ret},up:(count=1)=>count===0?"":`\x1B[${count}A`,down:(count=1)=>count===0?"":`\x1B[${count}B`,forward:(count=1)=>count===0?"":`\x1B[${count}C`,backward:(count=1)=>count===0?"":`\x1B[${count}D`,nextLine:(count=1)=>"\
\x1B[E".repeat(count),prevLine:(count=1)=>"\x1B[F".repeat(count),left:"\x1B[G",hide:"\x1B[?25l",show:"\x1B[?25h",save:"\x1B7",restore:"\x1B8"};var erase={screen:"\x1B[2J",up:(count=1)=>"\x1B[1J".repeat(count),down:(count=1)=>"\x1B[J".repeat(count),line:"\x1B[2K",lineEnd:"\x1B[K",lineStart:"\x1B[1K",lines(count){let clear="";for(let i2=0;i2<count;i2++)
clear+=this.line+(i2<count-1?cursor.up():"");return count&&(clear+=cursor.left),clear}};function findCursor(o,s,l){if(!l.some(r2=>!r2.disabled))return o;let t2=o+s,n3=Math.max(l.length-1,0),e=t2<0?n3:t2>n3?0:t2;return l[e]?.disabled?findCursor(e,s<0?-1:1,l):e}var a$1=["up","down","left","right","space","enter","cancel"],t=["January","February","March","April","May","June","July","August","September","October","November","December"],settings={actions:new Set(
a$1),aliases:new Map([["k","up"],["j","down"],["h","left"],["l","right"],["","cancel"],["escape","cancel"]]),messages:{cancel:"Canceled",error:"Something went wrong"},withGuide:!0,accessible:void 0,date:{
monthNames:[...t],messages:{required:"Please enter a valid date",invalidMonth:"There are only 12 months in a year",invalidDay:(n3,e)=>`There are only ${n3} days in ${e}`,afterMin:n3=>`Date must be on \
or after ${n3.toISOString().slice(0,10)}`,beforeMax:n3=>`Date must be on or before ${n3.toISOString().slice(0,10)}`}}};function isAccessible(n3){if(n3!==void 0)return n3;if(settings.accessible!==void 0)return settings.accessible;let e=process.env.ACCESSIBLE;return e!==void 0&&e!==""&&e!=="0"&&e!=="false"}function isActionKey(n3,e){
if(typeof n3=="string")return settings.aliases.get(n3)===e;for(let s of n3)if(s!==void 0&&isActionKey(s,e))return!0;return!1}function diffLines(i2,s){if(i2===s)return;let e=i2.split(`
`),t2=s.split(`
`),r2=Math.max(e.length,t2.length),f=[];for(let n3=0;n3<r2;n3++)e[n3]!==t2[n3]&&f.push(n3);return{lines:f,numLinesBefore:e.length,numLinesAfter:t2.length,numLines:r2}}var R=globalThis.process.platform.
startsWith("win"),CANCEL_SYMBOL=Symbol("clack:cancel");function isCancel(e){return e===CANCEL_SYMBOL}function setRawMode(e,r2){let o=e;o.isTTY&&o.setRawMode(r2)}var getColumns=e=>"columns"in e&&typeof e.columns=="number"?e.columns:80,getRows=e=>"rows"in e&&typeof e.rows=="number"?e.rows:20;function wrapTextWithPrefix(e,r2,o,n3=o,s=o,t2){let l=getColumns(e??stdout),
i2=dist_default2(o);return wrapAnsi(r2,l-i2,{hard:!0,trim:!1}).split(`
`).map((c3,a2,g)=>{let m=t2?t2(c3,a2):c3;return a2===0?`${n3}${m}`:a2===g.length-1?`${s}${m}`:`${o}${m}`}).join(`
`)}function runValidation(e,a2){if("~standard"in e){let n3=e["~standard"].validate(a2);return n3 instanceof Promise?n3.then(r2=>r2.issues?.at(0)?.message):n3.issues?.at(0)?.message}return e(a2)}var C$1=class{input;output;_abortSignal;rl;opts;_render;_track=!1;_prevFrame="";_subscribers=new Map;_cursor=0;state="\
initial";error="";value;userInput="";get accessible(){return isAccessible(this.opts.accessible)}constructor(t2,e=!0){let{input:i2=stdin,output:s=stdout,render:r2,signal:n3,...o}=t2;this.opts=o,this.onKeypress=
this.onKeypress.bind(this),this.close=this.close.bind(this),this.render=this.render.bind(this),this._render=r2.bind(this),this._track=e,this._abortSignal=n3,this.input=i2,this.output=s}unsubscribe(){this.
_subscribers.clear()}setSubscriber(t2,e){let i2=this._subscribers.get(t2)??[];i2.push(e),this._subscribers.set(t2,i2)}on(t2,e){this.setSubscriber(t2,{cb:e})}once(t2,e){this.setSubscriber(t2,{cb:e,once:!0})}emit(t2,...e){
let i2=this._subscribers.get(t2)??[],s=[];for(let r2 of i2)r2.cb(...e),r2.once&&s.push(()=>i2.splice(i2.indexOf(r2),1));for(let r2 of s)r2()}prompt(){return new Promise(t2=>{if(this._abortSignal){if(this.
_abortSignal.aborted)return this.state="cancel",this.close(),t2(CANCEL_SYMBOL);this._abortSignal.addEventListener("abort",()=>{this.state="cancel",this.close()},{once:!0})}this.rl=f__default.createInterface(
{input:this.input,tabSize:2,prompt:"",escapeCodeTimeout:50,terminal:!0}),this.rl.prompt(),this.opts.initialUserInput!==void 0&&this._setUserInput(this.opts.initialUserInput,!0),this.input.on("keypress",
this.onKeypress),setRawMode(this.input,!0),this.output.on("resize",this.render),this.render(),this.once("submit",()=>{this.output.write(cursor.show),this.output.off("resize",this.render),setRawMode(this.
input,!1),t2(this.value)}),this.once("cancel",()=>{this.output.write(cursor.show),this.output.off("resize",this.render),setRawMode(this.input,!1),t2(CANCEL_SYMBOL)})})}_isActionKey(t2,e){return t2==="\
	"}_shouldSubmit(t2,e){return!0}_setValue(t2){this.value=t2,this.emit("value",this.value)}_setUserInput(t2,e){this.userInput=t2??"",this.emit("userInput",this.userInput),e&&this._track&&this.rl&&(this.
rl.write(this.userInput),this._cursor=this.rl.cursor)}_clearUserInput(){this.rl?.write(null,{ctrl:!0,name:"u"}),this._setUserInput("")}async onKeypress(t2,e){if(this.state!=="validating"){if(this._track&&
e.name!=="return"&&(e.name&&this._isActionKey(t2,e)&&this.rl?.write(null,{ctrl:!0,name:"h"}),this._cursor=this.rl?.cursor??0,this._setUserInput(this.rl?.line)),this.state==="error"&&(this.state="activ\
e"),e?.name&&(!this._track&&settings.aliases.has(e.name)&&this.emit("cursor",settings.aliases.get(e.name)),settings.actions.has(e.name)&&this.emit("cursor",e.name)),t2&&(t2.toLowerCase()==="y"||t2.toLowerCase()===
"n")&&this.emit("confirm",t2.toLowerCase()==="y"),this.emit("key",t2,e),e?.name==="return"&&this._shouldSubmit(t2,e)){if(this.opts.validate){let i2=runValidation(this.opts.validate,this.value),s;i2 instanceof
Promise?(this.state="validating",this.render(),s=await i2):s=i2,s&&(this.error=s instanceof Error?s.message:s,this.state="error",this.rl?.write(this.userInput))}this.state!=="error"&&(this.state="subm\
it")}isActionKey([t2,e?.name,e?.sequence],"cancel")&&(this.state="cancel"),(this.state==="submit"||this.state==="cancel")&&this.emit("finalize"),this.render(),(this.state==="submit"||this.state==="can\
cel")&&this.close()}}close(){this.input.unpipe(),this.input.removeListener("keypress",this.onKeypress),this.output.write(`
`),setRawMode(this.input,!1),this.rl?.close(),this.rl=void 0,this.emit(`${this.state}`,this.value),this.unsubscribe()}restoreCursor(){let t2=wrapAnsi(this._prevFrame,getColumns(this.output),{hard:!0,trim:!1}).
split(`
`).length-1;this.output.write(cursor.move(-999,t2*-1))}render(){let t2=wrapAnsi(this._render(this)??"",getColumns(this.output),{hard:!0,trim:!1});if(t2!==this._prevFrame){if(this.state==="initial")this.
output.write(cursor.hide);else{let e=diffLines(this._prevFrame,t2),i2=getRows(this.output);if(this.restoreCursor(),e){let s=Math.max(0,e.numLinesAfter-i2),r2=Math.max(0,e.numLinesBefore-i2),n3=e.lines.
find(o=>o>=s);if(n3===void 0){this._prevFrame=t2;return}if(e.lines.length===1){this.output.write(cursor.move(0,n3-r2)),this.output.write(erase.lines(1));let o=t2.split(`
`);this.output.write(o[n3]),this._prevFrame=t2,this.output.write(cursor.move(0,o.length-n3-1));return}else if(e.lines.length>1){if(s<r2)n3=s;else{let h2=n3-r2;h2>0&&this.output.write(cursor.move(0,h2))}
this.output.write(erase.down());let m=t2.split(`
`).slice(n3);this.output.write(m.join(`
`)),this._prevFrame=t2;return}}this.output.write(erase.down())}this.output.write(t2),this.state==="initial"&&(this.state="active"),this._prevFrame=t2}}};var r=class extends C$1{get cursor(){return this.value?0:1}get _value(){return this.cursor===0}constructor(t2){super(t2,!1),this.value=!!t2.initialValue,this.on("userInput",()=>{this.value=this._value}),
this.on("confirm",i2=>{this.output.write(cursor.move(0,-1)),this.value=i2,this.state="submit",this.close()}),this.on("cursor",()=>{this.value=!this.value})}};var u=class extends C$1{_mask="\u2022";get cursor(){return this._cursor}get masked(){return this.userInput.replaceAll(/./g,this._mask)}get userInputWithCursor(){if(this.state==="submit"||this.state===
"cancel")return this.masked;let t2=this.userInput;if(this.cursor>=t2.length)return`${this.masked}${styleText(["inverse","hidden"],"_")}`;let s=this.masked,r2=s.slice(0,this.cursor),i2=s.slice(this.cursor,
this.cursor+1),o=s.slice(this.cursor+1);return`${r2}${styleText("inverse",i2)}${o}`}clear(){this._clearUserInput()}constructor({mask:t2,...s}){super(s),this._mask=t2??"\u2022",this.on("userInput",r2=>{
this._setValue(r2)}),this.on("finalize",()=>{this.value===void 0&&(this.value="")})}},n$1=class extends C$1{options;cursor=0;get _selectedValue(){return this.options[this.cursor]}changeValue(){let e=this.
_selectedValue;this.value=e===void 0?void 0:e.value}constructor(e){super(e,!1),this.options=e.options;let o=this.options.findIndex(({value:s})=>s===e.initialValue),t2=o===-1?0:o;this.cursor=this.options[t2]?.
disabled?findCursor(t2,1,this.options):t2,this.changeValue(),this.on("cursor",s=>{switch(s){case"left":case"up":this.cursor=findCursor(this.cursor,-1,this.options);break;case"down":case"right":this.cursor=
findCursor(this.cursor,1,this.options);break}this.changeValue()})}};var n2=class extends C$1{get userInputWithCursor(){if(this.state==="submit")return this.userInput;let t2=this.userInput;if(this.cursor>=t2.length)return`${this.userInput}\u2588`;let r2=t2.slice(0,this.
cursor),s=t2.slice(this.cursor,this.cursor+1),e=t2.slice(this.cursor+1);return`${r2}${styleText("inverse",s)}${e}`}get cursor(){return this._cursor}constructor(t2){super({...t2,initialUserInput:t2.initialUserInput??
t2.initialValue}),this.on("userInput",r2=>{this._setValue(r2)}),this.on("finalize",()=>{this.value||(this.value=t2.defaultValue),this.value===void 0&&(this.value="")})}};import{styleText as styleText2,stripVTControlCharacters}from"node:util";import process$1 from"node:process";function isUnicodeSupported(){return process$1.platform!=="win32"?process$1.env.TERM!=="linux":!!process$1.env.CI||!!process$1.env.WT_SESSION||!!process$1.env.TERMINUS_SUBLIME||process$1.env.ConEmuTask===
"{cmd::Cmder}"||process$1.env.TERM_PROGRAM==="Terminus-Sublime"||process$1.env.TERM_PROGRAM==="vscode"||process$1.env.TERM==="xterm-256color"||process$1.env.TERM==="alacritty"||process$1.env.TERMINAL_EMULATOR===
"JetBrains-JediTerm"}var unicode=isUnicodeSupported();var unicodeOr=(e,o)=>unicode?e:o,S_STEP_ACTIVE=unicodeOr("\u25C6","*"),S_STEP_CANCEL=unicodeOr("\u25A0","x"),S_STEP_ERROR=unicodeOr("\u25B2","x"),S_STEP_SUBMIT=unicodeOr("\u25C7","o"),S_BAR_START=unicodeOr(
"\u250C","T"),S_BAR=unicodeOr("\u2502","|"),S_BAR_END=unicodeOr("\u2514","\u2014"),S_BAR_START_RIGHT=unicodeOr("\u2510","T"),S_BAR_END_RIGHT=unicodeOr("\u2518","\u2014"),S_RADIO_ACTIVE=unicodeOr("\u25CF",
">"),S_RADIO_INACTIVE=unicodeOr("\u25CB"," "),S_CHECKBOX_ACTIVE=unicodeOr("\u25FB","[\u2022]"),S_CHECKBOX_SELECTED=unicodeOr("\u25FC","[+]"),S_CHECKBOX_INACTIVE=unicodeOr("\u25FB","[ ]"),S_PASSWORD_MASK=unicodeOr(
"\u25AA","\u2022"),S_BAR_H=unicodeOr("\u2500","-"),S_CORNER_TOP_RIGHT=unicodeOr("\u256E","+"),S_CONNECT_LEFT=unicodeOr("\u251C","+"),S_CORNER_BOTTOM_RIGHT=unicodeOr("\u256F","+"),S_CORNER_BOTTOM_LEFT=unicodeOr(
"\u2570","+"),S_CORNER_TOP_LEFT=unicodeOr("\u256D","+"),S_INFO=unicodeOr("\u25CF","\u2022"),S_SUCCESS=unicodeOr("\u25C6","*"),S_WARN=unicodeOr("\u25B2","!"),S_ERROR=unicodeOr("\u25A0","x"),symbol=e=>{
switch(e){case"initial":case"active":return styleText2("cyan",S_STEP_ACTIVE);case"cancel":return styleText2("red",S_STEP_CANCEL);case"error":return styleText2("yellow",S_STEP_ERROR);case"submit":return styleText2(
"green",S_STEP_SUBMIT);case"validating":return styleText2("dim",S_STEP_ACTIVE)}},symbolBar=e=>{switch(e){case"initial":case"active":return styleText2("cyan",S_BAR);case"cancel":return styleText2("red",
S_BAR);case"error":return styleText2("yellow",S_BAR);case"submit":return styleText2("green",S_BAR)}};function formatInstructionFooter(e,o,r2){let s=r2?`${styleText2("cyan",S_BAR)}  `:"",n3=wrapTextWithPrefix(
e,o.join(" \u2022 "),s).split(`
`);return r2&&n3.push(styleText2("cyan",S_BAR_END)),n3}var E$1=(l,e,w,p,b,C2=!1)=>{let r2=e,O=0;if(C2)for(let i2=p-1;i2>=w;i2--){let m=l[i2];if(m&&(r2-=m.length),O++,r2<=b)break}else for(let i2=w;i2<p;i2++){
let m=l[i2];if(m&&(r2-=m.length),O++,r2<=b)break}return{lineCount:r2,removals:O}},limitOptions=({cursor:l,options:e,style:w,output:p=process.stdout,maxItems:b=Number.POSITIVE_INFINITY,columnPadding:C2=0,
rowPadding:r2=4})=>{let i2=getColumns(p)-C2,m=getRows(p),M=styleText2("dim","..."),v=Math.max(m-r2,0),a2=Math.max(Math.min(b,v),5),f=0;l>=a2-3&&(f=Math.max(Math.min(l-a2+3,e.length-a2),0));let d=a2<e.
length&&f>0,c3=a2<e.length&&f+a2<e.length,I=Math.min(f+a2,e.length),s=[],g=0;d&&g++,c3&&g++;let T=f+(d?1:0),W=I-(c3?1:0);for(let t2=T;t2<W;t2++){let n3=e[t2],o=n3!==void 0?w(n3,t2===l):"",h2=wrapAnsi(
o,i2,{hard:!0,trim:!1}).split(`
`);s.push(h2),g+=h2.length}if(g>v){let t2=0,n3=0,o=g,h2=l-T,u3=v,L=()=>E$1(s,o,0,h2,u3),y=()=>E$1(s,o,h2+1,s.length,u3,!0);d?({lineCount:o,removals:t2}=L(),o>u3&&(c3||(u3-=1),{lineCount:o,removals:n3}=
y())):(c3||(u3-=1),{lineCount:o,removals:n3}=y(),o>u3&&(u3-=1,{lineCount:o,removals:t2}=L())),t2>0&&(d=!0,s.splice(0,t2)),n3>0&&(c3=!0,s.splice(s.length-n3,n3))}let x=[];d&&x.push(M);for(let t2 of s)for(let n3 of t2)
x.push(n3);return c3&&x.push(M),x};var confirm=e=>{let a2=e.active??"Yes",o=e.inactive??"No";return new r({active:a2,inactive:o,signal:e.signal,input:e.input,output:e.output,initialValue:e.initialValue??!0,render(){let i2=e.withGuide??
settings.withGuide,u3=`${symbol(this.state)}  `,l=i2?`${styleText2("gray",S_BAR)}  `:"",f=wrapTextWithPrefix(e.output,e.message,l,u3),s=`${i2?`${styleText2("gray",S_BAR)}
`:""}${f}
`,c3=this.value?a2:o;switch(this.state){case"submit":{let r2=i2?`${styleText2("gray",S_BAR)}  `:"";return`${s}${r2}${styleText2("dim",c3)}`}case"cancel":{let r2=i2?`${styleText2("gray",S_BAR)}  `:"";return`${s}${r2}${styleText2(
["strikethrough","dim"],c3)}${i2?`
${styleText2("gray",S_BAR)}`:""}`}default:{let r2=i2?`${styleText2("cyan",S_BAR)}  `:"",g=i2?styleText2("cyan",S_BAR_END):"";return`${s}${r2}${this.value?`${styleText2("green",S_RADIO_ACTIVE)} ${a2}`:
`${styleText2("dim",S_RADIO_INACTIVE)} ${styleText2("dim",a2)}`}${e.vertical?i2?`
${styleText2("cyan",S_BAR)}  `:`
`:` ${styleText2("dim","/")} `}${this.value?`${styleText2("dim",S_RADIO_INACTIVE)} ${styleText2("dim",o)}`:`${styleText2("green",S_RADIO_ACTIVE)} ${o}`}
${g}
`}}}}).prompt()};var MULTISELECT_INSTRUCTIONS=[`${styleText2("dim","\u2191/\u2193")} to navigate`,`${styleText2("dim","Space:")} select`,`${styleText2("dim","Enter:")} confirm`];var cancel=(o="",t2)=>{let i2=t2?.output??process.stdout,e=t2?.withGuide??settings.withGuide?`${styleText2("gray",S_BAR_END)}  `:"";i2.write(`${e}${styleText2("red",o)}

`)},intro=(o="",t2)=>{let i2=t2?.output??process.stdout,e=t2?.withGuide??settings.withGuide?`${styleText2("gray",S_BAR_START)}  `:"";i2.write(`${e}${o}
`)},outro=(o="",t2)=>{let i2=t2?.output??process.stdout,e=t2?.withGuide??settings.withGuide?`${styleText2("gray",S_BAR)}
${styleText2("gray",S_BAR_END)}  `:"";i2.write(`${e}${o}

`)};var password=e=>new u({validate:e.validate,mask:e.mask??S_PASSWORD_MASK,signal:e.signal,input:e.input,output:e.output,render(){let r2=e.withGuide??settings.withGuide,o=`${r2?`${styleText2("gray",S_BAR)}\

`:""}${symbol(this.state)}  ${e.message}
`,m=this.userInputWithCursor,i2=this.masked;switch(this.state){case"error":{let s=r2?`${styleText2("yellow",S_BAR)}  `:"",n3=r2?`${styleText2("yellow",S_BAR_END)}  `:"",d=i2??"";return e.clearOnError&&
this.clear(),`${o.trim()}
${s}${d}
${n3}${styleText2("yellow",this.error)}
`}case"submit":{let s=r2?`${styleText2("gray",S_BAR)}  `:"",n3=i2?styleText2("dim",i2):"";return`${o}${s}${n3}`}case"cancel":{let s=r2?`${styleText2("gray",S_BAR)}  `:"",n3=i2?styleText2(["strikethrou\
gh","dim"],i2):"";return`${o}${s}${n3}${i2&&r2?`
${styleText2("gray",S_BAR)}`:""}`}default:{let s=r2?`${styleText2("cyan",S_BAR)}  `:"",n3=r2?styleText2("cyan",S_BAR_END):"";return`${o}${s}${m}
${n3}
`}}}}).prompt();var u2={light:unicodeOr("\u2500","-"),heavy:unicodeOr("\u2501","="),block:unicodeOr("\u2588","#")};var SELECT_INSTRUCTIONS=[`${styleText2("dim","\u2191/\u2193")} to navigate`,`${styleText2("dim","Enter:")} confirm`],c2=(t2,o)=>t2.includes(`
`)?t2.split(`
`).map(d=>o(d)).join(`
`):o(t2),select=t2=>{let o=(n3,m)=>{if(n3===void 0)return"";let s=n3.label??String(n3.value);switch(m){case"disabled":return`${styleText2("gray",S_RADIO_INACTIVE)} ${c2(s,i2=>styleText2("gray",i2))}${n3.
hint?` ${styleText2("dim",`(${n3.hint??"disabled"})`)}`:""}`;case"selected":return`${c2(s,i2=>styleText2("dim",i2))}`;case"active":return`${styleText2("green",S_RADIO_ACTIVE)} ${s}${n3.hint?` ${styleText2(
"dim",`(${n3.hint})`)}`:""}`;case"cancelled":return`${c2(s,i2=>styleText2(["strikethrough","dim"],i2))}`;default:return`${styleText2("dim",S_RADIO_INACTIVE)} ${c2(s,i2=>styleText2("dim",i2))}`}},d=t2.
showInstructions??!0;return new n$1({options:t2.options,signal:t2.signal,input:t2.input,output:t2.output,initialValue:t2.initialValue,render(){let n3=t2.withGuide??settings.withGuide,m=`${symbol(this.
state)}  `,s=`${symbolBar(this.state)}  `,i2=wrapTextWithPrefix(t2.output,t2.message,s,m),u3=`${n3?`${styleText2("gray",S_BAR)}
`:""}${i2}
`;switch(this.state){case"submit":{let r2=n3?`${styleText2("gray",S_BAR)}  `:"",a2=wrapTextWithPrefix(t2.output,o(this.options[this.cursor],"selected"),r2);return`${u3}${a2}`}case"cancel":{let r2=n3?`${styleText2(
"gray",S_BAR)}  `:"",a2=wrapTextWithPrefix(t2.output,o(this.options[this.cursor],"cancelled"),r2);return`${u3}${a2}${n3?`
${styleText2("gray",S_BAR)}`:""}`}default:{let r2=n3?`${styleText2("cyan",S_BAR)}  `:"",a2=u3.split(`
`).length,p=d?formatInstructionFooter(t2.output,SELECT_INSTRUCTIONS,n3):n3?[styleText2("cyan",S_BAR_END)]:[],f=p.join(`
`),b=p.length+1;return`${u3}${r2}${limitOptions({output:t2.output,cursor:this.cursor,options:this.options,maxItems:t2.maxItems,columnPadding:r2.length,rowPadding:a2+b,style:(g,x)=>o(g,g.disabled?"disa\
bled":x?"active":"inactive")}).join(`
${r2}`)}
${f}
`}}}}).prompt()};var i=`${styleText2("gray",S_BAR)}  `;var text=t2=>new n2({validate:t2.validate,placeholder:t2.placeholder,defaultValue:t2.defaultValue,initialValue:t2.initialValue,output:t2.output,signal:t2.signal,input:t2.input,render(){let r2=t2?.withGuide??
settings.withGuide,l=`${`${r2?`${styleText2("gray",S_BAR)}
`:""}${symbol(this.state)}  `}${t2.message}
`,d=t2.placeholder&&t2.placeholder.length>0?styleText2("inverse",t2.placeholder[0])+styleText2("dim",t2.placeholder.slice(1)):styleText2(["inverse","hidden"],"_"),o=this.userInput?this.userInputWithCursor:
d,s=this.value??"";switch(this.state){case"validating":{let n3=r2?`${styleText2("cyan",S_BAR)}  `:"",i2=r2?styleText2("cyan",S_BAR_END):"",c3=styleText2("dim",o),$=styleText2("dim","Validating...");return`${l}${n3}${c3}\

${i2}  ${$}
`}case"error":{let n3=this.error?`  ${styleText2("yellow",this.error)}`:"",i2=r2?`${styleText2("yellow",S_BAR)}  `:"",c3=r2?styleText2("yellow",S_BAR_END):"";return`${l.trim()}
${i2}${o}
${c3}${n3}
`}case"submit":{let n3=s?`${r2?"  ":""}${styleText2("dim",s)}`:"",i2=r2?styleText2("gray",S_BAR):"";return`${l}${i2}${n3}`}case"cancel":{let n3=s?`  ${styleText2(["strikethrough","dim"],s)}`:"",i2=r2?
styleText2("gray",S_BAR):"";return`${l}${i2}${n3}${s.trim()?`
${i2}`:""}`}default:{let n3=r2?`${styleText2("cyan",S_BAR)}  `:"",i2=r2?styleText2("cyan",S_BAR_END):"";return`${l}${n3}${o}
${i2}
`}}}}).prompt();export{isCancel,confirm,cancel,intro,outro,password,select,text};
