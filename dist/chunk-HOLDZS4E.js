import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{number,parseJson}from"./chunk-72XLXTLZ.js";function wholePrompt({brief,hat,turn}){return`${brief}

${hat}

${turn}
`}function promptWithoutHat({brief,turn}){return`${brief}

${turn}
`}function fitsArgument(text){return Buffer.byteLength(text)<=1e5&&!text.includes("\0")}async function promptArgument(text,{writeFile}){return fitsArgument(text)?text:`Read ${await writeFile("prompt.m\
d",text)} in full and do what it says.`}function option(flag,value){return value===void 0||value===""?[]:[flag,String(value)]}function toolNames(tools,own){let known=new Map(Object.entries(own));return[
...new Set(tools.map(tool=>known.get(tool.toLowerCase())??tool))]}function shellQuoted(word){return`'${word.replaceAll("'","'\\''")}'`}var Tail=class{length=0;#bytes=Buffer.allocUnsafe(65536);#used=0;add(text){let size=Buffer.byteLength(text);if(this.length+=size,this.length>65536&&this.#bytes.length===65536&&(this.#bytes=Buffer.concat(
[this.#bytes],2097152*2)),size>2097152){this.#used=Buffer.from(text).copy(this.#bytes,0,size-2097152);return}this.#used+size>this.#bytes.length&&(this.#used=this.#bytes.copy(this.#bytes,0,this.#used-2097152,
this.#used)),this.#used+=this.#bytes.write(text,this.#used)}get start(){return Math.max(0,this.length-2097152)}slice(from,to=this.length){let gone=this.length-this.#used;return this.#bytes.toString("u\
tf8",Math.max(from,this.start)-gone,to-gone)}};var Draft=class{#tail=new Tail;#taken=0;add(piece){this.#tail.add(piece)}take(clean=text=>text){let text=clean(this.#tail.slice(this.#taken));return this.#taken=this.#tail.length,text.trim()===""?[]:[
{type:"text",text}]}};var QUOTA=/rate.?limit|too many requests|quota|usage limit|hit your .{0,20}limit|resource.?exhausted|credit balance|(?:insufficient|out of|enough) (?:credits?|balance|funds)|monthly .{0,20}limit/i,AUTH=/unauthori[sz]ed|unauthenticated|authentication|(?:invalid|incorrect|missing|no) .{0,20}api.?key|api key not valid|not (?:logged|signed) in|(?:token|login|session) (?:has |is )?expired|(?:log|sign) in again/i,
TRANSIENT=/overloaded|high demand|at capacity|temporar|server.?error|service unavailable|bad gateway|timed out|connection (?:error|failed|refused|reset|closed)|stream disconnected|error sending request|network error|fetch failed|socket hang up|cannot connect|\bE(?:CONN[A-Z]+|TIMEDOUT|AI_AGAIN|NOTFOUND)\b/i,
STATUS=/(?:^|\b(?:status|HTTP|code|error)\b[^\w\n]{0,4})([45]\d\d)\b/i,WAIT=/(?:again|retry|resets?) (?:in|after) ((?:[\d.]+ ?[a-z]+,? ?){1,4})/i,UNIT_MS={ms:1,s:1e3,m:6e4,h:36e5,d:864e5},MESSAGE_READ=4e3;
function failure(said,known={}){let message=said.trim().slice(0,MESSAGE_READ),status=known.status??Number(STATUS.exec(message)?.[1]);return status===401?{kind:"auth",message}:status===408||status>=500?
{kind:"transient",message}:status===402||status===429||QUOTA.test(message)?{kind:"quota",message,resetAt:known.resetAt??resetIn(message)}:status===403||AUTH.test(message)?{kind:"auth",message}:{kind:TRANSIENT.
test(message)?"transient":"crash",message}}function failureAtStart(stderr){let ending=failure(stderr.slice(-1e3));return ending.kind==="crash"?void 0:ending}function resetIn(message){let wait=0;for(let[
,count,word=""]of(WAIT.exec(message)?.[1]??"").matchAll(/([\d.]+) ?([a-z]+)/gi)){let unit=/^milli/.test(word)?"ms":word;wait+=Number(count)*(Object.entries(UNIT_MS).find(([prefix])=>unit.startsWith(prefix))?.[1]??
0)}return wait>0?Date.now()+Math.ceil(wait):void 0}var tokens=number().min(0).catch(0);function jsonLines(schema,read){return text=>{let parsed=text.startsWith("{")?schema.safeParse(parseJson(text)):void 0;return parsed?.success?read(parsed.data):[]}}
function end(ending={kind:"finished"}){return{type:"end",ending}}function asText(value){return typeof value=="string"?value:JSON.stringify(value)??""}var NO_TOKENS={inputTokens:0,outputTokens:0,costUsd:void 0};function addUsage(a,b){let known=a.costUsd!==void 0||b.costUsd!==void 0,partly=[a,b].some(part=>part.partlyPriced||part.costUsd===void 0&&hasTokens(
part)),sum=(a.costUsd??0)+(b.costUsd??0),costUsd=known&&(sum>0||!partly)?sum:void 0;return{inputTokens:a.inputTokens+b.inputTokens,outputTokens:a.outputTokens+b.outputTokens,cachedTokens:(a.cachedTokens??
0)+(b.cachedTokens??0),model:b.model??a.model,costUsd,...partly&&costUsd!==void 0?{partlyPriced:!0}:{}}}function priced(usage,{prices={},model,backend}){if(usage.costUsd||!hasTokens(usage))return usage;
let known=new Map(Object.entries(prices)),price=[usage.model,model,backend].map(name=>known.get(name??"")).find(Boolean);if(!price)return{...usage,costUsd:void 0};let{inputTokens,outputTokens,cachedTokens=0}=usage,
input=(inputTokens-cachedTokens)*price.input+cachedTokens*(price.cache_read??price.input);return{...usage,costUsd:(input+outputTokens*price.output)/1e6}}function hasTokens({inputTokens,outputTokens}){
return inputTokens+outputTokens>0}export{wholePrompt,promptWithoutHat,fitsArgument,promptArgument,option,toolNames,shellQuoted,Tail,Draft,failure,failureAtStart,tokens,jsonLines,end,asText,NO_TOKENS,addUsage,priced};
