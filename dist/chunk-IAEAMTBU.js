import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{Baseline,Coprocess,NETWORK_VARIABLES,foldersOf,pickVariables,splitAtNul}from"./chunk-X6RYCEWT.js";import{BACKENDS,DEPENDENCY_FILES,INIT_NAME,PROXIED_PROVIDERS,backendOfCommand,findProgram,
isChosen,resolveChecks,supervise}from"./chunk-UMPH46IJ.js";import{execa}from"./chunk-E6MP2B2M.js";import{SetupError}from"./chunk-DKIKAAVE.js";import{isRunning}from"./chunk-YFUWXFZF.js";
import{NOTES_DIRECTORY,fallbacksOf,scratchpadPaths}from"./chunk-QEYUCGXT.js";import{Secrets}from"./chunk-IDPQO6MC.js";import{shellQuoted}from"./chunk-HOLDZS4E.js";import{some,trimMiddle}from"./chunk-72XLXTLZ.js";
import{withLoopback}from"./chunk-T3O6PORY.js";import{__commonJS}from"./chunk-FTUYTYFK.js";var require_constants=__commonJS({"node_modules/picomatch/lib/constants.js"(exports,module){"use strict";var WIN_NO_SLASH="[^\\\\/]",ONE_CHAR="(?=.)",QMARK="[^/]",END_ANCHOR="(?:\\/|$)",START_ANCHOR="\
(?:^|\\/)",DOTS_SLASH=`\\.{1,2}${END_ANCHOR}`,NO_DOT="(?!\\.)",NO_DOTS=`(?!${START_ANCHOR}${DOTS_SLASH})`,NO_DOT_SLASH=`(?!\\.{0,1}${END_ANCHOR})`,NO_DOTS_SLASH=`(?!${DOTS_SLASH})`,QMARK_NO_DOT="[^.\\/\
]",STAR=`${QMARK}*?`,SEP="/",POSIX_CHARS={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR,QMARK,END_ANCHOR,DOTS_SLASH,NO_DOT,NO_DOTS,NO_DOT_SLASH,NO_DOTS_SLASH,QMARK_NO_DOT,
STAR,START_ANCHOR,SEP},WINDOWS_CHARS={...POSIX_CHARS,SLASH_LITERAL:"[\\\\/]",QMARK:WIN_NO_SLASH,STAR:`${WIN_NO_SLASH}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1\
,2}(?:[\\\\/]|$))",NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},POSIX_REGEX_SOURCE={
__proto__:null,alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>\
?@[\\]^_`{|}~",space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};module.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,
REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,
REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(chars){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${chars.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"\
plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(win32){return win32===!0?WINDOWS_CHARS:POSIX_CHARS}}}});var require_utils=__commonJS({"node_modules/picomatch/lib/utils.js"(exports){"use strict";var{REGEX_BACKSLASH,REGEX_REMOVE_BACKSLASH,REGEX_SPECIAL_CHARS,REGEX_SPECIAL_CHARS_GLOBAL}=require_constants();
exports.isObject=val=>val!==null&&typeof val=="object"&&!Array.isArray(val);exports.hasRegexChars=str=>REGEX_SPECIAL_CHARS.test(str);exports.isRegexChar=str=>str.length===1&&exports.hasRegexChars(str);
exports.escapeRegex=str=>str.replace(REGEX_SPECIAL_CHARS_GLOBAL,"\\$1");exports.toPosixSlashes=str=>str.replace(REGEX_BACKSLASH,"/");exports.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){
let platform=navigator.platform.toLowerCase();return platform==="win32"||platform==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};exports.removeBackslashes=str=>str.
replace(REGEX_REMOVE_BACKSLASH,match=>match==="\\"?"":match);exports.escapeLast=(input,char,lastIdx)=>{let idx=input.lastIndexOf(char,lastIdx);return idx===-1?input:input[idx-1]==="\\"?exports.escapeLast(
input,char,idx-1):`${input.slice(0,idx)}\\${input.slice(idx)}`};exports.removePrefix=(input,state={})=>{let output=input;return output.startsWith("./")&&(output=output.slice(2),state.prefix="./"),output};
exports.wrapOutput=(input,state={},options={})=>{let prepend=options.contains?"":"^",append=options.contains?"":"$",output=`${prepend}(?:${input})${append}`;return state.negated===!0&&(output=`(?:^(?!${output}\
).*$)`),output};exports.basename=(path,{windows}={})=>{let segs=path.split(windows?/[\\/]/:"/"),last=segs[segs.length-1];return last===""?segs[segs.length-2]:last}}});var require_scan=__commonJS({"node_modules/picomatch/lib/scan.js"(exports,module){"use strict";var utils=require_utils(),{CHAR_ASTERISK,CHAR_AT,CHAR_BACKWARD_SLASH,CHAR_COMMA,CHAR_DOT,CHAR_EXCLAMATION_MARK,
CHAR_FORWARD_SLASH,CHAR_LEFT_CURLY_BRACE,CHAR_LEFT_PARENTHESES,CHAR_LEFT_SQUARE_BRACKET,CHAR_PLUS,CHAR_QUESTION_MARK,CHAR_RIGHT_CURLY_BRACE,CHAR_RIGHT_PARENTHESES,CHAR_RIGHT_SQUARE_BRACKET}=require_constants(),
isPathSeparator=code=>code===CHAR_FORWARD_SLASH||code===CHAR_BACKWARD_SLASH,depth=token=>{token.isPrefix!==!0&&(token.depth=token.isGlobstar?1/0:1)},scan=(input,options)=>{let opts=options||{},length=input.
length-1,scanToEnd=opts.parts===!0||opts.tokens===!0||opts.scanToEnd===!0,slashes=[],tokens=[],parts=[],str=input,index=-1,start=0,lastIndex=0,isBrace=!1,isBracket=!1,isGlob=!1,isExtglob=!1,isGlobstar=!1,
braceEscaped=!1,backslashes=!1,negated=!1,negatedExtglob=!1,finished=!1,braces=0,prev,code,token={value:"",depth:0,isGlob:!1},eos=()=>index>=length,peek=()=>str.charCodeAt(index+1),advance=()=>(prev=code,
str.charCodeAt(++index));for(;index<length;){code=advance();let next;if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,code=advance(),code===CHAR_LEFT_CURLY_BRACE&&(braceEscaped=!0);continue}
if(braceEscaped===!0||code===CHAR_LEFT_CURLY_BRACE){for(braces++;eos()!==!0&&(code=advance());){if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}if(code===CHAR_LEFT_CURLY_BRACE){
braces++;continue}if(braceEscaped!==!0&&code===CHAR_DOT&&(code=advance())===CHAR_DOT){if(isBrace=token.isBrace=!0,isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(braceEscaped!==!0&&
code===CHAR_COMMA){if(isBrace=token.isBrace=!0,isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===CHAR_RIGHT_CURLY_BRACE&&(braces--,braces===0)){braceEscaped=!1,isBrace=token.isBrace=
!0,finished=!0;break}}if(scanToEnd===!0)continue;break}if(code===CHAR_FORWARD_SLASH){if(slashes.push(index),tokens.push(token),token={value:"",depth:0,isGlob:!1},finished===!0)continue;if(prev===CHAR_DOT&&
index===start+1){start+=2;continue}lastIndex=index+1;continue}if(opts.noext!==!0&&(code===CHAR_PLUS||code===CHAR_AT||code===CHAR_ASTERISK||code===CHAR_QUESTION_MARK||code===CHAR_EXCLAMATION_MARK)===!0&&
peek()===CHAR_LEFT_PARENTHESES){if(isGlob=token.isGlob=!0,isExtglob=token.isExtglob=!0,finished=!0,code===CHAR_EXCLAMATION_MARK&&index===start&&(negatedExtglob=!0),scanToEnd===!0){let parens=0;for(;eos()!==
!0&&(code=advance());){if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}if(code===CHAR_LEFT_PARENTHESES){parens++;continue}if(code===CHAR_RIGHT_PARENTHESES&&--parens===
0){finished=!0;break}}continue}break}if(code===CHAR_ASTERISK){if(prev===CHAR_ASTERISK&&(isGlobstar=token.isGlobstar=!0),isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===CHAR_QUESTION_MARK){
if(isGlob=token.isGlob=!0,finished=!0,scanToEnd===!0)continue;break}if(code===CHAR_LEFT_SQUARE_BRACKET){for(;eos()!==!0&&(next=advance());){if(next===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=
!0,advance();continue}if(next===CHAR_RIGHT_SQUARE_BRACKET){isBracket=token.isBracket=!0,isGlob=token.isGlob=!0,finished=!0;break}}if(scanToEnd===!0)continue;break}if(opts.nonegate!==!0&&code===CHAR_EXCLAMATION_MARK&&
index===start){negated=token.negated=!0,start++;continue}if(opts.noparen!==!0&&code===CHAR_LEFT_PARENTHESES){if(isGlob=token.isGlob=!0,scanToEnd===!0){let parens=1;for(;eos()!==!0&&(code=advance());){
if(code===CHAR_BACKWARD_SLASH){backslashes=token.backslashes=!0,advance();continue}if(code===CHAR_LEFT_PARENTHESES){parens++;continue}if(code===CHAR_RIGHT_PARENTHESES&&--parens===0){finished=!0;break}}
continue}break}if(isGlob===!0){if(finished=!0,scanToEnd===!0)continue;break}}opts.noext===!0&&(isExtglob=!1,isGlob=!1);let base=str,prefix="",glob="";start>0&&(prefix=str.slice(0,start),str=str.slice(
start),lastIndex-=start),base&&isGlob===!0&&lastIndex>0?(base=str.slice(0,lastIndex),glob=str.slice(lastIndex)):isGlob===!0?(base="",glob=str):base=str,base&&base!==""&&base!=="/"&&base!==str&&isPathSeparator(
base.charCodeAt(base.length-1))&&(base=base.slice(0,-1)),opts.unescape===!0&&(glob&&(glob=utils.removeBackslashes(glob)),base&&backslashes===!0&&(base=utils.removeBackslashes(base)));let state={prefix,
input,start,base,glob,isBrace,isBracket,isGlob,isExtglob,isGlobstar,negated,negatedExtglob};if(opts.tokens===!0&&(state.maxDepth=0,isPathSeparator(code)||tokens.push(token),state.tokens=tokens),opts.parts===
!0||opts.tokens===!0){let prevIndex;for(let idx=0;idx<slashes.length;idx++){let n2=prevIndex!==void 0?prevIndex+1:start,i=slashes[idx],value2=input.slice(n2,i);opts.tokens&&(idx===0&&start!==0?(tokens[idx].
isPrefix=!0,tokens[idx].value=prefix):tokens[idx].value=value2,depth(tokens[idx]),state.maxDepth+=tokens[idx].depth),i>=start&&(parts.push(value2),prevIndex=i)}let n=prevIndex!==void 0?prevIndex+1:start,
value=input.slice(n);parts.push(value),opts.tokens&&prevIndex&&prevIndex+1<input.length&&(tokens[tokens.length-1].value=value,depth(tokens[tokens.length-1]),state.maxDepth+=tokens[tokens.length-1].depth),
state.slashes=slashes,state.parts=parts}return state};module.exports=scan}});var require_parse=__commonJS({"node_modules/picomatch/lib/parse.js"(exports,module){"use strict";var constants=require_constants(),utils=require_utils(),{MAX_LENGTH,POSIX_REGEX_SOURCE,REGEX_NON_SPECIAL_CHARS,
REGEX_SPECIAL_CHARS_BACKREF,REPLACEMENTS}=constants,expandRange=(args,options)=>{if(typeof options.expandRange=="function")return options.expandRange(...args,options);args.sort();let value=`[${args.join(
"-")}]`;try{new RegExp(value)}catch{return args.map(v=>utils.escapeRegex(v)).join("..")}return value},syntaxError=(type,char)=>`Missing ${type}: "${char}" - use "\\\\${char}" to match literal characte\
rs`,splitTopLevel=input=>{let parts=[],bracket=0,paren=0,quote=0,value="",escaped=!1;for(let ch of input){if(escaped===!0){value+=ch,escaped=!1;continue}if(ch==="\\"){value+=ch,escaped=!0;continue}if(ch===
'"'){quote=quote===1?0:1,value+=ch;continue}if(quote===0){if(ch==="[")bracket++;else if(ch==="]"&&bracket>0)bracket--;else if(bracket===0){if(ch==="(")paren++;else if(ch===")"&&paren>0)paren--;else if(ch===
"|"&&paren===0){parts.push(value),value="";continue}}}value+=ch}return parts.push(value),parts},isPlainBranch=branch=>{let escaped=!1;for(let ch of branch){if(escaped===!0){escaped=!1;continue}if(ch===
"\\"){escaped=!0;continue}if(/[?*+@!()[\]{}]/.test(ch))return!1}return!0},normalizeSimpleBranch=branch=>{let value=branch.trim(),changed=!0;for(;changed===!0;)changed=!1,/^@\([^\\()[\]{}|]+\)$/.test(value)&&
(value=value.slice(2,-1),changed=!0);if(isPlainBranch(value))return value.replace(/\\(.)/g,"$1")},hasRepeatedCharPrefixOverlap=branches=>{let values=branches.map(normalizeSimpleBranch).filter(Boolean);
for(let i=0;i<values.length;i++)for(let j=i+1;j<values.length;j++){let a=values[i],b=values[j],char=a[0];if(!(!char||a!==char.repeat(a.length)||b!==char.repeat(b.length))&&(a===b||a.startsWith(b)||b.startsWith(
a)))return!0}return!1},parseRepeatedExtglob=(pattern,requireEnd=!0)=>{if(pattern[0]!=="+"&&pattern[0]!=="*"||pattern[1]!=="(")return;let bracket=0,paren=0,quote=0,escaped=!1;for(let i=1;i<pattern.length;i++){
let ch=pattern[i];if(escaped===!0){escaped=!1;continue}if(ch==="\\"){escaped=!0;continue}if(ch==='"'){quote=quote===1?0:1;continue}if(quote!==1){if(ch==="["){bracket++;continue}if(ch==="]"&&bracket>0){
bracket--;continue}if(!(bracket>0)){if(ch==="("){paren++;continue}if(ch===")"&&(paren--,paren===0))return requireEnd===!0&&i!==pattern.length-1?void 0:{type:pattern[0],body:pattern.slice(2,i),end:i}}}}},
buildCharClassStar=chars=>`${chars.length===1?utils.escapeRegex(chars[0]):`[${chars.map(ch=>utils.escapeRegex(ch)).join("")}]`}*`,getStarExtglobSequenceChars=pattern=>{let index=0,chars=[];for(;index<
pattern.length;){let match=parseRepeatedExtglob(pattern.slice(index),!1);if(!match||match.type!=="*")return;let branches=splitTopLevel(match.body).map(branch2=>branch2.trim());if(branches.length!==1)return;
let branch=normalizeSimpleBranch(branches[0]);if(!branch||branch.length!==1)return;chars.push(branch),index+=match.end+1}if(!(chars.length<1))return chars},repeatedExtglobRecursion=pattern=>{let depth=0,
value=pattern.trim(),match=parseRepeatedExtglob(value);for(;match;)depth++,value=match.body.trim(),match=parseRepeatedExtglob(value);return depth},analyzeRepeatedExtglob=(body,options)=>{if(options.maxExtglobRecursion===
!1)return{risky:!1};let max=typeof options.maxExtglobRecursion=="number"?options.maxExtglobRecursion:constants.DEFAULT_MAX_EXTGLOB_RECURSION,branches=splitTopLevel(body).map(branch=>branch.trim());if(branches.
length>1&&(branches.some(branch=>branch==="")||branches.some(branch=>/^[*?]+$/.test(branch))||hasRepeatedCharPrefixOverlap(branches)))return{risky:!0};let safeChars=[],sawStarSequence=!1,combinable=!0;
for(let branch of branches){let chars=getStarExtglobSequenceChars(branch);if(chars){sawStarSequence=!0,safeChars.push(...chars);continue}let literal=normalizeSimpleBranch(branch);if(literal&&literal.length===
1){safeChars.push(literal);continue}if(combinable=!1,repeatedExtglobRecursion(branch)>max)return{risky:!0}}return sawStarSequence?combinable?{risky:!0,safeOutput:buildCharClassStar([...new Set(safeChars)])}:
{risky:!0}:{risky:!1}},parse=(input,options)=>{if(typeof input!="string")throw new TypeError("Expected a string");input=REPLACEMENTS[input]||input;let opts={...options},max=typeof opts.maxLength=="num\
ber"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH,len=input.length;if(len>max)throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);let bos={type:"bos",value:"",output:opts.
prepend||""},tokens=[bos],capture=opts.capture?"":"?:",PLATFORM_CHARS=constants.globChars(opts.windows),EXTGLOB_CHARS=constants.extglobChars(PLATFORM_CHARS),{DOT_LITERAL,PLUS_LITERAL,SLASH_LITERAL,ONE_CHAR,
DOTS_SLASH,NO_DOT,NO_DOT_SLASH,NO_DOTS_SLASH,QMARK,QMARK_NO_DOT,STAR,START_ANCHOR}=PLATFORM_CHARS,globstar=opts2=>`(${capture}(?:(?!${START_ANCHOR}${opts2.dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,nodot=opts.
dot?"":NO_DOT,qmarkNoDot=opts.dot?QMARK:QMARK_NO_DOT,star=opts.bash===!0?globstar(opts):STAR;opts.capture&&(star=`(${star})`),typeof opts.noext=="boolean"&&(opts.noextglob=opts.noext);let state={input,
index:-1,start:0,dot:opts.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens};input=utils.removePrefix(input,state),len=input.length;
let extglobs=[],braces=[],stack=[],prev=bos,value,eos=()=>state.index===len-1,peek=state.peek=(n=1)=>input[state.index+n],advance=state.advance=()=>input[++state.index]||"",remaining=()=>input.slice(state.
index+1),consume=(value2="",num=0)=>{state.consumed+=value2,state.index+=num},append=token=>{state.output+=token.output!=null?token.output:token.value,consume(token.value)},negate=()=>{let count=1;for(;peek()===
"!"&&(peek(2)!=="("||peek(3)==="?");)advance(),state.start++,count++;return count%2===0?!1:(state.negated=!0,state.start++,!0)},increment=type=>{state[type]++,stack.push(type)},decrement=type=>{state[type]--,
stack.pop()},push=tok=>{if(prev.type==="globstar"){let isBrace=state.braces>0&&(tok.type==="comma"||tok.type==="brace"),isExtglob=tok.extglob===!0||extglobs.length&&(tok.type==="pipe"||tok.type==="par\
en");tok.type!=="slash"&&tok.type!=="paren"&&!isBrace&&!isExtglob&&(state.output=state.output.slice(0,-prev.output.length),prev.type="star",prev.value="*",prev.output=star,state.output+=prev.output)}if(extglobs.
length&&tok.type!=="paren"&&(extglobs[extglobs.length-1].inner+=tok.value),(tok.value||tok.output)&&append(tok),prev&&prev.type==="text"&&tok.type==="text"){prev.output=(prev.output||prev.value)+tok.value,
prev.value+=tok.value;return}tok.prev=prev,tokens.push(tok),prev=tok},extglobOpen=(type,value2)=>{let token={...EXTGLOB_CHARS[value2],conditions:1,inner:""};token.prev=prev,token.parens=state.parens,token.
output=state.output,token.startIndex=state.index,token.tokensIndex=tokens.length;let output=(opts.capture?"(":"")+token.open;increment("parens"),push({type,value:value2,output:state.output?"":ONE_CHAR}),
push({type:"paren",extglob:!0,value:advance(),output}),extglobs.push(token)},extglobClose=token=>{let literal=input.slice(token.startIndex,state.index+1),body=input.slice(token.startIndex+2,state.index),
analysis=analyzeRepeatedExtglob(body,opts);if((token.type==="plus"||token.type==="star")&&analysis.risky){let safeOutput=analysis.safeOutput?(token.output?"":ONE_CHAR)+(opts.capture?`(${analysis.safeOutput}\
)`:analysis.safeOutput):void 0,open=tokens[token.tokensIndex];open.type="text",open.value=literal,open.output=safeOutput||utils.escapeRegex(literal);for(let i=token.tokensIndex+1;i<tokens.length;i++)tokens[i].
value="",tokens[i].output="",delete tokens[i].suffix;state.output=token.output+open.output,state.backtrack=!0,push({type:"paren",extglob:!0,value,output:""}),decrement("parens");return}let output=token.
close+(opts.capture?")":""),rest;if(token.type==="negate"){let extglobStar=star;if(token.inner&&token.inner.length>1&&token.inner.includes("/")&&(extglobStar=globstar(opts)),(extglobStar!==star||eos()||
/^\)+$/.test(remaining()))&&(output=token.close=`)$))${extglobStar}`),token.inner.includes("*")&&(rest=remaining())&&/^\.[^\\/.]+$/.test(rest)){let expression=parse(rest,{...options,fastpaths:!1}).output;
output=token.close=`)${expression})${extglobStar})`}token.prev.type==="bos"&&(state.negatedExtglob=!0)}push({type:"paren",extglob:!0,value,output}),decrement("parens")};if(opts.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.
test(input)){let backslashes=!1,output=input.replace(REGEX_SPECIAL_CHARS_BACKREF,(m,esc,chars,first,rest,index)=>first==="\\"?(backslashes=!0,m):first==="?"?esc?esc+first+(rest?QMARK.repeat(rest.length):
""):index===0?qmarkNoDot+(rest?QMARK.repeat(rest.length):""):QMARK.repeat(chars.length):first==="."?DOT_LITERAL.repeat(chars.length):first==="*"?esc?esc+first+(rest?star:""):star:esc?m:`\\${m}`);return backslashes===
!0&&(opts.unescape===!0?output=output.replace(/\\/g,""):output=output.replace(/\\+/g,m=>m.length%2===0?"\\\\":m?"\\":"")),output===input&&opts.contains===!0?(state.output=input,state):(state.output=utils.
wrapOutput(output,state,options),state)}for(;!eos();){if(value=advance(),value==="\0")continue;if(value==="\\"){let next=peek();if(next==="/"&&opts.bash!==!0||next==="."||next===";")continue;if(!next){
value+="\\",push({type:"text",value});continue}let match=/^\\+/.exec(remaining()),slashes=0;if(match&&match[0].length>2&&(slashes=match[0].length,state.index+=slashes,slashes%2!==0&&(value+="\\")),opts.
unescape===!0?value=advance():value+=advance(),state.brackets===0){push({type:"text",value});continue}}if(state.brackets>0&&(value!=="]"||prev.value==="["||prev.value==="[^")){if(opts.posix!==!1&&value===
":"){let inner=prev.value.slice(1);if(inner.includes("[")&&(prev.posix=!0,inner.includes(":"))){let idx=prev.value.lastIndexOf("["),pre=prev.value.slice(0,idx),rest2=prev.value.slice(idx+2),posix=POSIX_REGEX_SOURCE[rest2];
if(posix){prev.value=pre+posix,state.backtrack=!0,advance(),!bos.output&&tokens.indexOf(prev)===1&&(bos.output=ONE_CHAR);continue}}}(value==="["&&peek()!==":"||value==="-"&&peek()==="]")&&(value=`\\${value}`),
value==="]"&&(prev.value==="["||prev.value==="[^")&&(value=`\\${value}`),opts.posix===!0&&value==="!"&&prev.value==="["&&(value="^"),prev.value+=value,append({value});continue}if(state.quotes===1&&value!==
'"'){value=utils.escapeRegex(value),prev.value+=value,append({value});continue}if(value==='"'){state.quotes=state.quotes===1?0:1,opts.keepQuotes===!0&&push({type:"text",value});continue}if(value==="("){
increment("parens"),push({type:"paren",value});continue}if(value===")"){if(state.parens===0&&opts.strictBrackets===!0)throw new SyntaxError(syntaxError("opening","("));let extglob=extglobs[extglobs.length-
1];if(extglob&&state.parens===extglob.parens+1){extglobClose(extglobs.pop());continue}push({type:"paren",value,output:state.parens?")":"\\)"}),decrement("parens");continue}if(value==="["){if(opts.nobracket===
!0||!remaining().includes("]")){if(opts.nobracket!==!0&&opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","]"));value=`\\${value}`}else increment("brackets");push({type:"bracket",value});
continue}if(value==="]"){if(opts.nobracket===!0||prev&&prev.type==="bracket"&&prev.value.length===1){push({type:"text",value,output:`\\${value}`});continue}if(state.brackets===0){if(opts.strictBrackets===
!0)throw new SyntaxError(syntaxError("opening","["));push({type:"text",value,output:`\\${value}`});continue}decrement("brackets");let prevValue=prev.value.slice(1);if(prev.posix!==!0&&prevValue[0]==="\
^"&&!prevValue.includes("/")&&(value=`/${value}`),prev.value+=value,append({value}),opts.literalBrackets===!1||utils.hasRegexChars(prevValue))continue;let escaped=utils.escapeRegex(prev.value);if(state.
output=state.output.slice(0,-prev.value.length),opts.literalBrackets===!0){state.output+=escaped,prev.value=escaped;continue}prev.value=`(${capture}${escaped}|${prev.value})`,state.output+=prev.value;
continue}if(value==="{"&&opts.nobrace!==!0){increment("braces");let open={type:"brace",value,output:"(",outputIndex:state.output.length,tokensIndex:state.tokens.length};braces.push(open),push(open);continue}
if(value==="}"){let brace=braces[braces.length-1];if(opts.nobrace===!0||!brace){push({type:"text",value,output:value});continue}let output=")";if(brace.dots===!0){let arr=tokens.slice(),range=[];for(let i=arr.
length-1;i>=0&&(tokens.pop(),arr[i].type!=="brace");i--)arr[i].type!=="dots"&&range.unshift(arr[i].value);output=expandRange(range,opts),state.backtrack=!0}if(brace.comma!==!0&&brace.dots!==!0){let out=state.
output.slice(0,brace.outputIndex),toks=state.tokens.slice(brace.tokensIndex);brace.value=brace.output="\\{",value=output="\\}",state.output=out;for(let t of toks)state.output+=t.output||t.value}push({
type:"brace",value,output}),decrement("braces"),braces.pop();continue}if(value==="|"){extglobs.length>0&&extglobs[extglobs.length-1].conditions++,push({type:"text",value});continue}if(value===","){let output=value,
brace=braces[braces.length-1];brace&&stack[stack.length-1]==="braces"&&(brace.comma=!0,output="|"),push({type:"comma",value,output});continue}if(value==="/"){if(prev.type==="dot"&&state.index===state.
start+1){state.start=state.index+1,state.consumed="",state.output="",tokens.pop(),prev=bos;continue}push({type:"slash",value,output:SLASH_LITERAL});continue}if(value==="."){if(state.braces>0&&prev.type===
"dot"){prev.value==="."&&(prev.output=DOT_LITERAL);let brace=braces[braces.length-1];prev.type="dots",prev.output+=value,prev.value+=value,brace.dots=!0;continue}if(state.braces+state.parens===0&&prev.
type!=="bos"&&prev.type!=="slash"){push({type:"text",value,output:DOT_LITERAL});continue}push({type:"dot",value,output:DOT_LITERAL});continue}if(value==="?"){if(!(prev&&prev.value==="(")&&opts.noextglob!==
!0&&peek()==="("&&peek(2)!=="?"){extglobOpen("qmark",value);continue}if(prev&&prev.type==="paren"){let next=peek(),output=value;(prev.value==="("&&!/[!=<:]/.test(next)||next==="<"&&!/<([!=]|\w+>)/.test(
remaining()))&&(output=`\\${value}`),push({type:"text",value,output});continue}if(opts.dot!==!0&&(prev.type==="slash"||prev.type==="bos")){push({type:"qmark",value,output:QMARK_NO_DOT});continue}push(
{type:"qmark",value,output:QMARK});continue}if(value==="!"){if(opts.noextglob!==!0&&peek()==="("&&(peek(2)!=="?"||!/[!=<:]/.test(peek(3)))){extglobOpen("negate",value);continue}if(opts.nonegate!==!0&&
state.index===0){negate();continue}}if(value==="+"){if(opts.noextglob!==!0&&peek()==="("&&peek(2)!=="?"){extglobOpen("plus",value);continue}if(prev&&prev.value==="("||opts.regex===!1){push({type:"plus",
value,output:PLUS_LITERAL});continue}if(prev&&(prev.type==="bracket"||prev.type==="paren"||prev.type==="brace")||state.parens>0){push({type:"plus",value});continue}push({type:"plus",value:PLUS_LITERAL});
continue}if(value==="@"){if(opts.noextglob!==!0&&peek()==="("&&peek(2)!=="?"){push({type:"at",extglob:!0,value,output:""});continue}push({type:"text",value});continue}if(value!=="*"){(value==="$"||value===
"^")&&(value=`\\${value}`);let match=REGEX_NON_SPECIAL_CHARS.exec(remaining());match&&(value+=match[0],state.index+=match[0].length),push({type:"text",value});continue}if(prev&&(prev.type==="globstar"||
prev.star===!0)){prev.type="star",prev.star=!0,prev.value+=value,prev.output=star,state.backtrack=!0,state.globstar=!0,consume(value);continue}let rest=remaining();if(opts.noextglob!==!0&&/^\([^?]/.test(
rest)){extglobOpen("star",value);continue}if(prev.type==="star"){if(opts.noglobstar===!0){consume(value);continue}let prior=prev.prev,before=prior.prev,isStart=prior.type==="slash"||prior.type==="bos",
afterStar=before&&(before.type==="star"||before.type==="globstar");if(opts.bash===!0&&(!isStart||rest[0]&&rest[0]!=="/")){push({type:"star",value,output:""});continue}let isBrace=state.braces>0&&(prior.
type==="comma"||prior.type==="brace"),isExtglob=extglobs.length&&(prior.type==="pipe"||prior.type==="paren");if(!isStart&&prior.type!=="paren"&&!isBrace&&!isExtglob){push({type:"star",value,output:""});
continue}for(;rest.slice(0,3)==="/**";){let after=input[state.index+4];if(after&&after!=="/")break;rest=rest.slice(3),consume("/**",3)}let isEnd=eos()||state.parens>0&&rest===")".repeat(state.parens)&&
!extglobs.some(extglob=>extglob.type==="negate");if(prior.type==="bos"&&eos()){prev.type="globstar",prev.value+=value,prev.output=globstar(opts),state.output=prev.output,state.globstar=!0,consume(value);
continue}if(prior.type==="slash"&&prior.prev.type!=="bos"&&!afterStar&&isEnd){state.output=state.output.slice(0,-(prior.output+prev.output).length),prior.output=`(?:${prior.output}`,prev.type="globsta\
r",prev.output=globstar(opts)+(opts.strictSlashes?")":"|$)"),prev.value+=value,state.globstar=!0,state.output+=prior.output+prev.output,consume(value);continue}if(prior.type==="slash"&&prior.prev.type!==
"bos"&&rest[0]==="/"){let end=rest[1]!==void 0?"|$":"";state.output=state.output.slice(0,-(prior.output+prev.output).length),prior.output=`(?:${prior.output}`,prev.type="globstar",prev.output=`${globstar(
opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`,prev.value+=value,state.output+=prior.output+prev.output,state.globstar=!0,consume(value+advance()),push({type:"slash",value:"/",output:""});continue}if(prior.
type==="bos"&&rest[0]==="/"){prev.type="globstar",prev.value+=value,prev.output=`(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`,state.output=prev.output,state.globstar=!0,consume(value+advance()),
push({type:"slash",value:"/",output:""});continue}state.output=state.output.slice(0,-prev.output.length),prev.type="globstar",prev.output=globstar(opts),prev.value+=value,state.output+=prev.output,state.
globstar=!0,consume(value);continue}let token={type:"star",value,output:star};if(opts.bash===!0){token.output=".*?",(prev.type==="bos"||prev.type==="slash")&&(token.output=nodot+token.output),push(token);
continue}if(prev&&(prev.type==="bracket"||prev.type==="paren")&&opts.regex===!0){token.output=value,push(token);continue}(state.index===state.start||prev.type==="slash"||prev.type==="dot")&&(prev.type===
"dot"?(state.output+=NO_DOT_SLASH,prev.output+=NO_DOT_SLASH):opts.dot===!0?(state.output+=NO_DOTS_SLASH,prev.output+=NO_DOTS_SLASH):(state.output+=nodot,prev.output+=nodot),peek()!=="*"&&(state.output+=
ONE_CHAR,prev.output+=ONE_CHAR)),push(token)}for(;state.brackets>0;){if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","]"));state.output=utils.escapeLast(state.output,"["),decrement(
"brackets")}for(;state.parens>0;){if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing",")"));state.output=utils.escapeLast(state.output,"("),decrement("parens")}for(;state.braces>0;){
if(opts.strictBrackets===!0)throw new SyntaxError(syntaxError("closing","}"));state.output=utils.escapeLast(state.output,"{"),decrement("braces")}if(opts.strictSlashes!==!0&&(prev.type==="star"||prev.
type==="bracket")&&push({type:"maybe_slash",value:"",output:`${SLASH_LITERAL}?`}),state.backtrack===!0){state.output="";for(let token of state.tokens)state.output+=token.output!=null?token.output:token.
value,token.suffix&&(state.output+=token.suffix)}return state};parse.fastpaths=(input,options)=>{let opts={...options},max=typeof opts.maxLength=="number"?Math.min(MAX_LENGTH,opts.maxLength):MAX_LENGTH,
len=input.length;if(len>max)throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);input=REPLACEMENTS[input]||input;let{DOT_LITERAL,SLASH_LITERAL,ONE_CHAR,DOTS_SLASH,NO_DOT,
NO_DOTS,NO_DOTS_SLASH,STAR,START_ANCHOR}=constants.globChars(opts.windows),nodot=opts.dot?NO_DOTS:NO_DOT,slashDot=opts.dot?NO_DOTS_SLASH:NO_DOT,capture=opts.capture?"":"?:",state={negated:!1,prefix:""},
star=opts.bash===!0?".*?":STAR;opts.capture&&(star=`(${star})`);let globstar=opts2=>opts2.noglobstar===!0?star:`(${capture}(?:(?!${START_ANCHOR}${opts2.dot?DOTS_SLASH:DOT_LITERAL}).)*?)`,create=str=>{
switch(str){case"*":return`${nodot}${ONE_CHAR}${star}`;case".*":return`${DOT_LITERAL}${ONE_CHAR}${star}`;case"*.*":return`${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;case"*/*":return`${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;case"\
**":return nodot+globstar(opts);case"**/*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;case"**/*.*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;case"\
**/.*":return`(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;default:{let match=/^(.*?)\.(\w+)$/.exec(str);if(!match)return;let source2=create(match[1]);return source2?
source2+DOT_LITERAL+match[2]:void 0}}},output=utils.removePrefix(input,state),source=create(output);return source&&opts.strictSlashes!==!0&&(source+=`${SLASH_LITERAL}?`),source};module.exports=parse}});var require_picomatch=__commonJS({"node_modules/picomatch/lib/picomatch.js"(exports,module){"use strict";var scan=require_scan(),parse=require_parse(),utils=require_utils(),constants=require_constants(),
isObject=val=>val&&typeof val=="object"&&!Array.isArray(val),picomatch=(glob,options,returnState=!1)=>{if(Array.isArray(glob)){let fns=glob.map(input=>picomatch(input,options,returnState));return str=>{
for(let isMatch of fns){let state2=isMatch(str);if(state2)return state2}return!1}}let isState=isObject(glob)&&glob.tokens&&glob.input;if(glob===""||typeof glob!="string"&&!isState)throw new TypeError(
"Expected pattern to be a non-empty string");let opts=options||{},posix=opts.windows,regex=isState?picomatch.compileRe(glob,options):picomatch.makeRe(glob,options,!1,!0),state=regex.state;delete regex.
state;let isIgnored=()=>!1;if(opts.ignore){let ignoreOpts={...options,ignore:null,onMatch:null,onResult:null};isIgnored=picomatch(opts.ignore,ignoreOpts,returnState)}let matcher=(input,returnObject=!1)=>{
let{isMatch,match,output}=picomatch.test(input,regex,options,{glob,posix}),result={glob,state,regex,posix,input,output,match,isMatch};return typeof opts.onResult=="function"&&opts.onResult(result),isMatch===
!1?(result.isMatch=!1,returnObject?result:!1):isIgnored(input)?(typeof opts.onIgnore=="function"&&opts.onIgnore(result),result.isMatch=!1,returnObject?result:!1):(typeof opts.onMatch=="function"&&opts.
onMatch(result),returnObject?result:!0)};return returnState&&(matcher.state=state),matcher};picomatch.test=(input,regex,options,{glob,posix}={})=>{if(typeof input!="string")throw new TypeError("Expect\
ed input to be a string");if(input==="")return{isMatch:!1,output:""};let opts=options||{},format=opts.format||(posix?utils.toPosixSlashes:null),match=input===glob,output=match&&format?format(input):input;
return match===!1&&(output=format?format(input):input,match=output===glob),(match===!1||opts.capture===!0)&&(opts.matchBase===!0||opts.basename===!0?match=picomatch.matchBase(input,regex,options,posix):
match=regex.exec(output)),{isMatch:!!match,match,output}};picomatch.matchBase=(input,glob,options,posix=options&&options.windows)=>(glob instanceof RegExp?glob:picomatch.makeRe(glob,options)).test(utils.
basename(input,{windows:posix}));picomatch.isMatch=(str,patterns,options)=>picomatch(patterns,options)(str);picomatch.parse=(pattern,options)=>Array.isArray(pattern)?pattern.map(p=>picomatch.parse(p,options)):
parse(pattern,{...options,fastpaths:!1});picomatch.scan=(input,options)=>scan(input,options);picomatch.compileRe=(state,options,returnOutput=!1,returnState=!1)=>{if(returnOutput===!0)return state.output;
let opts=options||{},prepend=opts.contains?"":"^",append=opts.contains?"":"$",source=`${prepend}(?:${state.output})${append}`;state&&state.negated===!0&&(source=`^(?!${source}).*$`);let regex=picomatch.
toRegex(source,options);return returnState===!0&&(regex.state=state),regex};picomatch.makeRe=(input,options={},returnOutput=!1,returnState=!1)=>{if(!input||typeof input!="string")throw new TypeError("\
Expected a non-empty string");let parsed={negated:!1,fastpaths:!0};return options.fastpaths!==!1&&(input[0]==="."||input[0]==="*")&&(parsed.output=parse.fastpaths(input,options)),parsed.output||(parsed=
parse(input,options)),picomatch.compileRe(parsed,options,returnOutput,returnState)};picomatch.toRegex=(source,options)=>{try{let opts=options||{};return new RegExp(source,opts.flags||(opts.nocase?"i":
""))}catch(err){if(options&&options.debug===!0)throw err;return/$^/}};picomatch.constants=constants;module.exports=picomatch}});var require_picomatch2=__commonJS({"node_modules/picomatch/index.js"(exports,module){"use strict";var pico=require_picomatch(),utils=require_utils();function picomatch(glob,options,returnState=!1){return options&&
(options.windows===null||options.windows===void 0)&&(options={...options,windows:utils.isWindows()}),pico(glob,options,returnState)}Object.assign(picomatch,pico);module.exports=picomatch}});import{existsSync}from"node:fs";import{mkdir as mkdir2,readFile,rename,rm,writeFile as writeFile2}from"node:fs/promises";import{join as join2}from"node:path";import{cp,mkdir,readdir,writeFile}from"node:fs/promises";import{join}from"node:path";async function sizesOf(git,objects){if(objects.length===0)return new Map;let input=`${[...new Set(objects)].join(`
`)}
`,listed=await git.text(["cat-file","--batch-check=%(objectname) %(objectsize)"],{input});return new Map([...listed.matchAll(/^(\w+) (\d+)$/gm)].map(([,object="",size])=>[object,Number(size)]))}async function readObjects(git,objects,limits){
let room=limits.total,wanted=[...await sizesOf(git,objects)].filter(([,size])=>size>Math.min(limits.each,room)?!1:(room-=size,!0)),texts=new Map;if(wanted.length===0)return texts;let output=await git.
bytes(["cat-file","--batch"],{input:wanted.map(([object])=>`${object}
`).join("")}),offset=0;for(let[object,size]of wanted){let start=output.indexOf(`
`,offset)+1;texts.set(object,output.toString("utf8",start,start+size)),offset=start+size+1}return texts}var POINTER=/^version https:\/\/git-lfs\.github\.com\/spec\/v1\n/,POINTER_LIMITS={each:1024,total:Number.POSITIVE_INFINITY};async function usesLfs(git,tree){let search=["grep","--quiet","-E","^[^#].*[\
[:space:]]filter=lfs",tree,"--",":(glob)**/.gitattributes"];return(await git.attempt(search,{env:{GIT_LITERAL_PATHSPECS:"0"}})).code===0}async function requireLfs(env){let{failed}=await execa("git",["\
lfs","version"],{env,extendEnv:!1,reject:!1,timeout:3e4});if(failed)throw new SetupError("This repository uses Git LFS, and `git-lfs` is not installed here. Install it.")}function lfsConfig(storage){return`\
[filter "lfs"]
process = git-lfs filter-process
required = true
[lfs]
storage = ${JSON.stringify(storage)}
url = none
skipdownloaderrors = true
`}async function newPointers(git,before,changes){let old=new Set(await git.fields(["ls-tree","-r","-z","--object-only",before])),fresh=changes.filter(({after})=>!old.has(after.object)),objects=fresh.map(
({after})=>after.object),texts=await readObjects(git,objects,POINTER_LIMITS);return fresh.filter(({after})=>POINTER.test(texts.get(after.object)??""))}var COPY_TIMEOUT_MS=10*6e4,MAX_CONFIG_BYTES=64*1024,TEMPLATE_MARK="# A working copy of Ralph\u2019s";async function copyFiles(from,to){let entries=(await readdir(from)).filter(name=>name!==".git").map(
name=>join(from,name));if(entries.length===0)return;let flags=process.platform==="linux"?["-a","--reflink=auto","--no-preserve=ownership"]:["-a"],copied=await execa("cp",[...flags,"--",...entries,to],
{timeout:COPY_TIMEOUT_MS,reject:!1});if(copied.failed)throw new SetupError(`Ralph could not copy the checkout for the agent: ${(copied.stderr||"cp failed").slice(0,1e3)}`)}async function writeTemplate(template,options){
let{git,branch,author,objects,excludesFile,lfsStorage}=options;await Promise.all(["objects/info","refs"].map(path=>mkdir(join(template,path),{recursive:!0})));let format=await git.text(["rev-parse","-\
-show-object-format"]),quoted=value=>JSON.stringify(value),config=[TEMPLATE_MARK,format==="sha1"?`[core]
repositoryformatversion = 0`:`[extensions]
objectformat = ${format}
[core]
repositoryformatversion = 1`,`bare = false
autocrlf = false
attributesFile = /dev/null
excludesFile = ${quoted(excludesFile)}`,`[gc]
auto = 0
[commit]
gpgsign = false`,`[user]
name = ${quoted(author.name)}
email = ${quoted(author.email)}`,lfsStorage===void 0?"":lfsConfig(lfsStorage)],files={HEAD:`ref: refs/heads/${branch}
`,config:config.join(`
`),"objects/info/alternates":`${objects}
`};return await Promise.all(Object.entries(files).map(([path,text])=>writeFile(join(template,path),text))),files}async function installTool(bin,agentTool){await cp(agentTool,join(bin,"ralph.mjs"));let script=`\
#!/bin/sh
exec ${shellQuoted(process.execPath)} ${shellQuoted(join(bin,"ralph.mjs"))} "$@"
`;await writeFile(join(bin,"ralph"),script,{mode:493})}async function moveAside(root){let folder=asideOf(root);try{await mkdir2(folder)}catch{return}try{return await writeFile2(join2(folder,"pid"),String(process.pid)),await rename(root,join2(folder,"check\
out")),{original:join2(folder,"checkout"),restore:()=>putBack(root)}}catch{await rm(folder,{recursive:!0,force:!0});return}}async function recoverCheckout(root){let pid=await readFile(join2(asideOf(root),
"pid"),"utf8").catch(()=>{});if(pid===void 0||isRunning(Number(pid)))return;let config=await readFile(join2(root,".git","config"),"utf8").catch(()=>""),isNew=config.includes("[remote ")&&!config.includes(
TEMPLATE_MARK);existsSync(join2(asideOf(root),"checkout"))&&!isNew?await putBack(root):await rm(asideOf(root),{recursive:!0,force:!0})}async function putBack(root){await rename(root,join2(asideOf(root),
"copy")).catch(()=>{}),await rename(join2(asideOf(root),"checkout"),root),await rm(asideOf(root),{recursive:!0,force:!0,maxRetries:2}).catch(()=>{})}function asideOf(root){return`${root}.ralph-aside`}import{realpath,stat}from"node:fs/promises";import{resolve}from"node:path";var SYSTEM_PATHS=["/usr","/bin","/sbin","/lib","/lib32","/lib64","/libx32","/etc","/etc/resolv.conf","/opt","/sys","/nix/stor\
e","/home/linuxbrew/.linuxbrew","/var/lib/dpkg","/var/cache/fontconfig"];function isWithin(path,folder){return`${path}/`.startsWith(folder==="/"?folder:`${folder}/`)}async function mountArguments({shown,
hidden,own}){let isFree=path=>!own.some(({at})=>isWithin(path,at)),[toShow,toHide]=await Promise.all([locate(shown),locate(hidden)]),wishes=[...toHide.map(found=>({...found,show:!1})),...toShow.filter(
({real})=>!toHide.some(other=>other.real===real)).map(f=>({...f,show:!0}))].filter(({real})=>isFree(real)),made=[],isShown=path=>made.findLast(({real})=>isWithin(path,real))?.show??!1;for(let wish of wishes.
toSorted((a,b)=>a.real.length-b.real.length))wish.show!==isShown(wish.real)&&made.push(wish);let mounts=made.map(({real,show,isFolder})=>!show&&isFolder?emptyFolder(real):{at:real,args:["--ro-bind",show?
real:"/dev/null",real]}),links=[];for(let{path,real}of toShow.toSorted((a,b)=>a.path.length-b.path.length))path===real||!isFree(path)||isShown(path)||links.some(link=>isWithin(path,link))||(links.push(
path),mounts.push({at:path,args:["--symlink",real,path]}));for(let{from,at,writable}of own)mounts.push({at,args:[writable?"--bind":"--ro-bind",from,at]});let leads=new Set(mounts.flatMap(({at})=>/^\/tmp\/[^/]+(?=\/)/.
exec(at)??[]));for(let lead of leads)mounts.some(({at})=>at===lead)||mounts.push(emptyFolder(lead));return["--proc","/proc","--dev","/dev","--tmpfs","/tmp",...mounts.some(({at})=>isWithin(at,"/var/tmp"))?
[]:["--symlink","/tmp","/var/tmp"],...mounts.toSorted((a,b)=>a.at.length-b.at.length).flatMap(({args})=>args),...[...mounts.filter(({sealed})=>sealed),{at:"/"}].flatMap(({at})=>["--remount-ro",at])]}function emptyFolder(at){
return{at,args:["--tmpfs",at],sealed:!0}}async function locate(paths){return(await Promise.all([...new Set(paths.map(path=>resolve(path)))].map(async path=>{let stats=await stat(path).catch(()=>{});return!stats?.
isDirectory()&&!stats?.isFile()?[]:[{path,real:await realpath(path),isFolder:stats.isDirectory()}]}))).flat()}var PROBE_SECONDS=30,ISOLATION=["--unshare-user-try","--unshare-pid","--unshare-ipc","--unshare-uts","--unshare-cgroup-try","--cap-drop","ALL","--new-session","--die-with-parent","--as-pid-1","--info-\
fd","3"],INIT='(exec "$@"); exit $?',PROBE=`[ "$PPID" = 1 ] || { echo 'it gave no process namespace.' >&2; exit 1; }
while read -r name value; do
  case $name$value in NoNewPrivs:1 | CapEff:0000000000000000) echo confined ;; esac
done </proc/self/status`;function confined(program,mounts,inner){let start=["--chdir",inner.cwd,"--","/bin/sh","-c",INIT,INIT_NAME,inner.file,...inner.args];return{file:program,args:[...ISOLATION,...mounts,
...start],cwd:"/",env:inner.env,confined:!0}}function findBubblewrap(environment){return findProgram("bwrap",environment.PATH)}async function probe(program,mounts){let signs=0,exit=await supervise(confined(
program,mounts,{file:"/bin/sh",args:["-c",PROBE],cwd:"/",env:{}}),{timeoutSeconds:PROBE_SECONDS,onLine(line){line==="confined"&&signs++}});if(exit.code===0&&signs===2)return;let said=exit.stderrTail.slice(
-500).replace(/\.?$/,"."),advice=/namespace|uid map/.test(said)?" It needs unprivileged user namespaces.":"";return`bubblewrap does not work here: ${exit.stderrTail?said:"it did not confine a test pro\
gram."}${advice}`}async function sandboxProblem(environment){if(process.platform!=="linux")return"The sandbox needs Linux.";let program=await findBubblewrap(environment);return program===void 0?"bubbl\
ewrap is not installed. Install the package `bubblewrap`.":probe(program,await mountArguments({shown:SYSTEM_PATHS,hidden:[],own:[]}))}import{readFile as readFile2,rename as rename2,rm as rm2,writeFile as writeFile3}from"node:fs/promises";import{join as join3}from"node:path";var NO_LIMITS={each:Number.POSITIVE_INFINITY,total:Number.POSITIVE_INFINITY};async function cutsOf(git){return(await readFile2(join3(git.directory,"shallow"),"utf8").catch(()=>"")).split(`
`).filter(Boolean)}async function mendCuts(git){let cuts=await cutsOf(git),commits=await readObjects(git,cuts,NO_LIMITS),parentsOf=commit=>commits.get(commit)?.split(`

`,1)[0]?.match(/(?<=^parent )\w+$/gm)??[],present=await sizesOf(git,cuts.flatMap(parentsOf)),real=cuts.filter(commit=>parentsOf(commit).some(parent=>!present.has(parent)));if(real.length===cuts.length)
return;let file=join3(git.directory,"shallow");if(real.length===0)return rm2(file);await writeFile3(`${file}.new`,real.map(commit=>`${commit}
`).join("")),await rename2(`${file}.new`,file)}async function hasWholeHistory(git){return(await cutsOf(git)).length===0&&await git.text(["for-each-ref","--count=1"])!==""}import{randomUUID}from"node:crypto";import{rm as rm3}from"node:fs/promises";import{join as join4}from"node:path";var knownTrees=new Map;async function treeOf(git,commit){let tree=knownTrees.get(commit)??await git.text(["rev-parse",`${commit}^{tree}`]);return knownTrees.set(commit,tree),tree}async function commitTree(git,commit){
let{name,email,signer}=commit.author,env={GIT_AUTHOR_NAME:name,GIT_AUTHOR_EMAIL:email,GIT_COMMITTER_NAME:name,GIT_COMMITTER_EMAIL:signer?.email??email},parents=commit.parents.flatMap(parent=>["-p",parent]),
input=`${commit.message.replaceAll("\0","").trim()}
`,write=flag=>git.text(["commit-tree",flag,...parents,commit.tree],{input,env,config:["gpg.format=ssh"]}),made=await(signer?signer.withKeyFile(path=>write(`--gpg-sign=${path}`)):write("--no-gpg-sign"));
return knownTrees.set(made,commit.tree),made}async function changesBetween(git,from,to){let fields=splitAtNul(await git.bytes(["diff-tree","-r","-z","--no-renames","--ignore-submodules=none",from,to])),
changes=[];for(let i=0;i<fields.length;i+=2){let[mode="",newMode="",object="",newObject=""]=String(fields[i]).slice(1).split(" "),pathBytes=fields[i+1]??Buffer.alloc(0);changes.push({path:String(pathBytes),
pathBytes,before:{mode,object},after:{mode:newMode,object:newObject}})}return changes}async function withoutChanges(git,tree,changes){let env={GIT_INDEX_FILE:join4(git.directory,`ralph-index-${randomUUID()}`)};
try{await git.text(["read-tree",tree],{env});let input=Buffer.concat(changes.flatMap(({before,path,pathBytes=Buffer.from(path)})=>[Buffer.from(`${before.mode} ${before.object}	`),pathBytes,Buffer.of(0)]));
return await git.text(["update-index","--replace","-z","--index-info"],{env,input}),await git.text(["write-tree"],{env})}finally{await rm3(env.GIT_INDEX_FILE,{force:!0})}}async function listTree(git,tree){
return splitAtNul(await git.bytes(["ls-tree","-z",tree])).map(entry=>{let[,mode="",object="",name=""]=/^0?(\d+) \w+ (\w+)\t(.*)$/s.exec(entry.toString("latin1"))??[];return{mode,name,object}})}async function rootEntries(git,tree){
return new Map((await listTree(git,tree)).map(({name,object})=>[String(Buffer.from(name,"latin1")),object]))}async function submodulesOf(git,tree){return(await git.fields(["ls-tree","-r","-d","-z",tree])).
filter(entry=>entry.startsWith("160000 ")).map(entry=>entry.slice(entry.indexOf("	")+1))}async function mergeTrees(git,ours,theirs){let result=await git.attempt(["merge-tree","--write-tree","--name-on\
ly","--no-messages","-z",ours,theirs]),[tree,...conflicts]=result.stdout.toString().split("\0").filter(Boolean);if(tree===void 0)throw new Error(`git merge-tree failed (it needs git 2.38 or later): ${result.
stderr}`);return{tree,conflicts}}async function unresolvedIn(git,tree,paths){if(paths.length===0)return[];let{stdout}=await git.attempt(["grep","-l","-z","-E","^(<{7}|>{7}) ",tree,"--",...paths]);return stdout.
toString().split("\0").filter(Boolean).map(name=>name.slice(tree.length+1))}import{stripVTControlCharacters}from"node:util";var LINE_LIMIT=400,TAIL_LINES=30,FINDING_LINES=50,LINES_AFTER_FINDING=12,EXCERPT_LIMIT=5e3,FINDING=/\b(error|errors|fail|failed|failure|not ok|panic|panicked|traceback|exception|assert\w*)\b|Error\b|[✖✗×●]/i,
PASSING=/^\s*(ok\b|[✓✔]|PASS\b|# Subtest)|\.\.\. ok$/,Excerpt=class{#findings=[];#tail=[];#lines=0;#following=0;add(line){let text=stripVTControlCharacters(line.slice(0,LINE_LIMIT));if(text.trim()===
"")return;let entry={index:this.#lines++,text};FINDING.test(text)&&!PASSING.test(text)&&(this.#following=LINES_AFTER_FINDING+1),this.#following-- >0&&this.#findings.length<FINDING_LINES&&this.#findings.
push(entry),this.#tail.push(entry)>TAIL_LINES&&this.#tail.shift()}toString(){let kept=[...new Set([...this.#findings,...this.#tail])].sort((a,b)=>a.index-b.index),lines=kept.flatMap(({index,text},i)=>index===
(kept[i-1]?.index??-1)+1?text:["\u2026",text]);return trimMiddle(lines.join(`
`),EXCERPT_LIMIT)}};import{createHash}from"node:crypto";import{existsSync as existsSync2}from"node:fs";import{join as join5}from"node:path";var SETUP_TIMEOUT_SECONDS=1800,PASSES_KEPT=100,GateRunner=class{gates;#checks;#git;#copy;#observe;#installed;constructor(checks,place,observe){this.gates=checks.gates,this.#checks=checks,this.#git=place.
git,this.#copy=place.copy,this.#observe=observe;let present=checks.installedAt!==void 0&&existsSync2(join5(place.copy.root,checks.installedAt));this.#installed=present?place.checkedOut:void 0}async install(tree,signal){
let command=this.#checks.setup;if(command===void 0||tree===this.#installed)return;let current=this.#installed&&await this.#dependencies(this.#installed)===await this.#dependencies(tree),setup={name:"s\
etup",command,timeoutSeconds:SETUP_TIMEOUT_SECONDS},failure=current?void 0:(await this.#run(setup,signal)).failure;return this.#installed=failure?void 0:tree,failure}async check(tree,remembered,signal){
let passes=[...remembered],results=[];for(let gate of this.gates){let key=createHash("sha256").update(JSON.stringify([tree,gate.command,gate.timeoutSeconds,this.#checks.setup])).digest("hex").slice(0,
24);if(passes.includes(key)){results.push({name:gate.name,status:"remembered",seconds:0});continue}let broken=await this.install(tree,signal);if(broken)return{results:[...results,{name:broken.name,status:"\
failed",seconds:0}],failure:broken,passes};let{result,failure}=await this.#run(gate,signal);if(results.push(result),failure)return{results,failure,passes};passes.push(key)}return{results,failure:void 0,
passes:passes.slice(-PASSES_KEPT)}}#run(gate,signal){let placed=this.#copy.place("/bin/sh",["-c",gate.command],{CI:"true"});return runCheck(gate,placed,{signal,observe:this.#observe})}async#dependencies(tree){
let entries=await rootEntries(this.#git,tree);return DEPENDENCY_FILES.map(name=>entries.get(name)).join()}};async function runCheck({name,command,timeoutSeconds},placed,{input,signal,observe}){let started=performance.
now(),excerpt=new Excerpt;observe({type:"gate.started",name,command});let exit=await supervise(placed,{input,timeoutSeconds,signal,onLine:line=>excerpt.add(line)}),passed=exit.how==="exited"&&exit.code===
0;exit.how==="timeout"?excerpt.add(`[ended at its time limit of ${timeoutSeconds} s]`):exit.how==="aborted"?excerpt.add("[interrupted]"):passed||excerpt.add(`[exit code ${exit.code??"none"}]`);let seconds=Math.
round((performance.now()-started)/100)/10,result={name,status:passed?"passed":"failed",seconds},output=passed?"":excerpt.toString();return observe({type:"gate.ended",...result,output}),{result,failure:passed?
void 0:{name,command,output}}}async function projectFiles(git,commit){return{names:[...(await rootEntries(git,commit)).keys()],read:async name=>(await git.attempt(["cat-file","blob",`${commit}:${name}`])).
stdout.toString()}}import{isUtf8}from"node:buffer";import{lstatSync,mkdirSync,readdirSync,readFileSync,rmSync,unlinkSync,writeFileSync}from"node:fs";import{join as join6}from"node:path";function unlessFailing(read){try{
return read()}catch{return}}function statsOf(path){return unlessFailing(()=>lstatSync(path,{throwIfNoEntry:!1}))}function sizeOf(root,path){if(!isRealFolder(root,path.split("/").slice(0,-1)))return;let stats=statsOf(
join6(root,path));return stats?.isFile()?stats.size:void 0}function isRealFolder(root,segments){for(let depth=0;depth<=segments.length;depth++)if(!statsOf(join6(root,...segments.slice(0,depth)))?.isDirectory())
return!1;return!0}async function hasUntrusted(root,path){let reached=root;for(let segment of path.split("/")){reached=join6(reached,segment);let stats=statsOf(reached);if(!stats||stats.isSymbolicLink())
return stats!==void 0}return!0}async function readUntrusted(root,path,limit){let size=sizeOf(root,path);if(size!==void 0)return size>limit?"too large":unlessFailing(()=>readFileSync(join6(root,path)))}
async function listUntrusted(root,folder){return isRealFolder(root,folder.split("/"))?(unlessFailing(()=>readdirSync(join6(root,folder)))??[]).sort().map(name=>`${folder}/${name}`):[]}async function writeUntrusted(root,path,text){
if(await holds(root,path,text))return;let segments=path.split("/");for(let depth=0;depth<segments.length;depth++){let folder=join6(root,...segments.slice(0,depth));statsOf(folder)?.isDirectory()||(remove(
folder),mkdirSync(folder))}remove(join6(root,path)),writeFileSync(join6(root,path),text,{flag:"wx"})}async function mirrorUntrusted(root,folder,files){let missing=new Map(Object.entries(files).map(([path,
content])=>[`${folder}/${path}`,content])),sift=async path=>{let stats=statsOf(join6(root,path)),content=missing.get(path);if(stats?.isDirectory()&&allows(stats,448)&&[...missing.keys()].some(file=>file.
startsWith(`${path}/`))){let names=readdirSync(join6(root,path),"buffer");if(!names.every(name=>isUtf8(name)))return remove(join6(root,path));for(let name of names)await sift(`${path}/${name}`)}else content!==
void 0&&await holds(root,path,content)?missing.delete(path):remove(join6(root,path))};isRealFolder(root,folder.split("/").slice(0,-1))&&await sift(folder);for(let[path,content]of missing)await writeUntrusted(
root,path,content)}function allows(stats,bits){return((stats?.mode??0)&bits)===bits}async function holds(root,path,content){let bytes=typeof content=="string"?Buffer.from(content):content,found=await readUntrusted(
root,path,bytes.length);return found instanceof Buffer&&found.equals(bytes)&&allows(statsOf(join6(root,path)),384)}async function removeUntrusted(root,path){isRealFolder(root,path.split("/").slice(0,-1))&&
remove(join6(root,path))}function remove(path){let stats=statsOf(path);stats?.isDirectory()?rmSync(path,{recursive:!0,force:!0}):stats&&unlinkSync(path)}var ORDINARY_VARIABLES=["PATH","HOME","USER","LOGNAME","SHELL","LANG","LC_ALL","TZ","CI","XDG_CACHE_HOME","XDG_CONFIG_HOME","XDG_DATA_HOME","LD_LIBRARY_PATH","PKG_CONFIG_PATH","PNPM_HOME","COREPACK_HO\
ME","NVM_DIR","PLAYWRIGHT_BROWSERS_PATH","CHROME_BIN","CARGO_HOME","RUSTUP_HOME","RUSTUP_TOOLCHAIN","GOROOT","GOPATH","GOTOOLCHAIN","VIRTUAL_ENV","PYENV_ROOT","CONDA_PREFIX","JAVA_HOME","DOTNET_ROOT",
"GEM_HOME","GEM_PATH",...NETWORK_VARIABLES],JOB_NAMES=/^(INPUT_|ACTIONS_|(GH|GITHUB)_(ENTERPRISE_)?TOKEN$|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/,JOB_SECRETS=["GITHUB_TOKEN","GH_TOKEN","GITHUB_\
ENTERPRISE_TOKEN","GH_ENTERPRISE_TOKEN","INPUT_GITHUB-TOKEN","INPUT_PRIVATE-KEY","INPUT_SSH-SIGNING-KEY","ACTIONS_ID_TOKEN_REQUEST_TOKEN","ACTIONS_RUNTIME_TOKEN"],INSTALLATION_TOKEN=/(?<![a-zA-Z0-9])ghs_[\w-]{20,}(?:\.[\w-]{10,}){0,2}|eC1hY2Nlc3MtdG9rZW46Z2hzX[\w+/]{20,}=*/g;
function ordinaryVariables(environment,listed){return pickVariables(environment,[...ORDINARY_VARIABLES,...listed])}function jobSecrets(environment){return Object.values(pickVariables(environment,JOB_SECRETS)).
map(secret=>secret.trim())}function withoutJobAccess(environment){return Object.fromEntries(Object.entries(environment).filter(([name])=>!whyWithheld(environment,name)))}function withheldNotice(environment,names){
let reasons=[...new Set(names)].flatMap(name=>{let why=environment[name]&&whyWithheld(environment,name);return why?`${name} (${why})`:[]});if(reasons.length!==0)return`The sandbox is not given ${reasons.
join(", ")}, which would let it act as this job or on GitHub.`}function whyWithheld(environment,name){if(JOB_NAMES.test(name))return"the job\u2019s own";let value=environment[name]??"",source=JOB_SECRETS.
find(other=>{let secret=environment[other]?.trim()??"";return secret.length>=8&&value.includes(secret)});return source?`it holds ${source.replace(/^INPUT_(.*)/,(_,input)=>`the input ${input.toLowerCase()}`)}`:
value.match(INSTALLATION_TOKEN)?"it holds an installation token, such as the job\u2019s":void 0}import{mkdir as mkdir4,realpath as realpath4,writeFile as writeFile5}from"node:fs/promises";import{join as join10}from"node:path";import{existsSync as existsSync3}from"node:fs";import{mkdir as mkdir3,readdir as readdir2,readFile as readFile3,symlink,writeFile as writeFile4}from"node:fs/promises";import{delimiter,dirname,isAbsolute,
join as join7}from"node:path";var LINKED=[[".rustup","RUSTUP_HOME"],[".cache/ms-playwright","PLAYWRIGHT_BROWSERS_PATH"],[".nvm","NVM_DIR"],[".pyenv","PYENV_ROOT"],...[".cache/puppeteer",".cache/Cypress",".volta",".asdf",".rbenv","\
.tool-versions"].map(p=>[p]),...[".sdkman/candidates",".ghcup",".local/share/mise",".local/share/uv/python"].map(p=>[p])],REDIRECTING=["XDG_CACHE_HOME","XDG_CONFIG_HOME","XDG_DATA_HOME","CARGO_HOME","\
GOPATH","PNPM_HOME","COREPACK_HOME","GEM_HOME"];async function furnish(home,environment,project){let{HOME}=environment;await mkdir3(home,{recursive:!0});let shown=[];for(let[path,variable]of LINKED){let real=variable&&
environment[variable]||HOME&&join7(HOME,path);!real||!isAbsolute(real)||!existsSync3(real)||(await mkdir3(dirname(join7(home,path)),{recursive:!0}),await symlink(real,join7(home,path)),isWithin(real,project)||
shown.push(real))}for(let python of HOME?await readdir2(join7(HOME,".local/lib")).catch(()=>[]):[]){let path=`.local/lib/${python}/site-packages`,real=join7(HOME??"",path);existsSync3(real)&&(await mkdir3(
join7(home,path),{recursive:!0}),await writeFile4(join7(home,path,"outside.pth"),`import site; site.addsitedir(${JSON.stringify(real)})
`),shown.push(real))}return shown}function atHome(variables,home,root){let kept=Object.entries(pickVariables(variables,Object.keys(variables))).filter(([name,value])=>!REDIRECTING.includes(name)||value.
startsWith(`${root}/`)),{GEM_HOME,GEM_PATH}=variables,gems=GEM_HOME&&{GEM_HOME:join7(home,".gem"),GEM_PATH:[GEM_HOME,GEM_PATH??""].join(delimiter)};return{...gems,...Object.fromEntries(kept),...gems&&
{GEM_PATH:gems.GEM_PATH},HOME:home}}async function usersWith(home){let[uid,gid]=[process.getuid?.(),process.getgid?.()].map(String),users=(await readFile3("/etc/passwd","utf8").catch(()=>"")).split(`
`).filter(Boolean),own=users.find(line=>line.split(":")[2]===uid);return`${[(own??`ralph:x:${uid}:${gid}:::/bin/sh`).split(":").with(5,home).join(":"),...users.filter(line=>line!==own)].join(`
`)}
`}import{existsSync as existsSync4}from"node:fs";import{realpath as realpath3,stat as stat3}from"node:fs/promises";import{tmpdir}from"node:os";import{dirname as dirname3,join as join9,resolve as resolve3}from"node:path";import{readdir as readdir3,readlink,realpath as realpath2,stat as stat2}from"node:fs/promises";import{basename,delimiter as delimiter2,dirname as dirname2,isAbsolute as isAbsolute2,join as join8,resolve as resolve2}from"node:path";var IN_HOME=[".nvm",".volta",".fnm",".asdf",".pyenv",".rbenv",".rvm",".sdkman/candidates",".ghcup",".swiftly",".bun/install/global",".dotnet/tools",".rubies",".local/pipx/venvs",".claude/local",...["u\
v/python","uv/tools","pipx/venvs","pypoetry/venv","mise","fnm","gem/ruby"].map(p=>`.local/share/${p}`)],NAMED_BY=["RUNNER_TOOL_CACHE","AGENT_TOOLSDIRECTORY","NVM_DIR","PYENV_ROOT","VIRTUAL_ENV","CONDA\
_PREFIX","GOROOT","JAVA_HOME","DOTNET_ROOT","GEM_HOME","GEM_PATH","UV_PYTHON_INSTALL_DIR","LD_LIBRARY_PATH","PKG_CONFIG_PATH","SSL_CERT_FILE","SSL_CERT_DIR","GIT_SSL_CAINFO","NODE_EXTRA_CA_CERTS","OPE\
NCODE_CONFIG_DIR"],BESIDE_BIN=["lib","lib64","libexec","include","share","ssl","pyvenv.cfg"];async function toolchainPaths(environment,project){let{HOME,PATH,CHROME_BIN}=environment,pathsIn=(list="")=>list.
split(delimiter2).filter(isAbsolute2).map(path=>resolve2(path)).filter(path=>!isWithin(path,project)),folders=pathsIn(PATH),programs=[...(await Promise.all(folders.filter(folder=>!/^\/(usr\/)?s?bin\/?$/.
test(folder)).map(linksIn))).flat(),process.execPath,...pathsIn(CHROME_BIN)];return[...HOME?IN_HOME.map(path=>join8(HOME,path)):[],...NAMED_BY.flatMap(name=>pathsIn(environment[name])),...folders.flatMap(
folder=>[folder,...companionsOf(folder,HOME)]),...pathsIn(CHROME_BIN).map(dirname2),...await programPaths(programs,HOME)]}async function programPaths(words,home){return(await Promise.all(words.filter(
isAbsolute2).map(async file=>(await stat2(file).catch(()=>{}))?.isFile()?[file,...[file,await realpath2(file)].flatMap(path=>companionsOf(dirname2(path),home))]:[]))).flat()}function companionsOf(folder,home){
let packages=/^.*?\/node_modules(?=\/|$)/.exec(folder);if(packages)return[packages[0]];let prefix=dirname2(folder);if(!["bin","sbin"].includes(basename(folder))||home&&isWithin(resolve2(home),prefix))
return[];let names=BESIDE_BIN.filter(name=>name!=="share"||basename(prefix)!==".local");return[folder,...names.map(name=>join8(prefix,name))]}async function linksIn(folder){let links=(await readdir3(folder,
{withFileTypes:!0}).catch(()=>[])).filter(entry=>entry.isSymbolicLink()),real=links.length>0?await realpath2(folder):folder;return Promise.all(links.map(async({name})=>resolve2(real,await readlink(join8(
real,name)))))}var SYSTEM_SECRETS=["/etc/shadow","/etc/shadow-","/etc/gshadow","/etc/gshadow-","/etc/ssh","/etc/ssl/private","/etc/docker","/etc/kubernetes","/etc/apt/auth.conf","/etc/apt/auth.conf.d","/opt/hca","/o\
pt/runner","/opt/containerd"],RUNNER_FILES=["RUNNER_TEMP","GITHUB_ENV","GITHUB_PATH","GITHUB_OUTPUT","GITHUB_STATE","GITHUB_STEP_SUMMARY","GITHUB_EVENT_PATH"],NEVER_SHOWN=["/proc","/dev","/run","/var/\
run"];async function viewOf(wishes,project){let{environment}=wishes,{HOME}=environment,guarded=await realPaths([...wishes.hidden,...Object.values(pickVariables(environment,RUNNER_FILES))]),runner=await realPaths(
runnerFolders(environment)),mixed=[...await realPaths([HOME??"/",tmpdir(),"/tmp","/var/tmp","/var/lib"]),...runner],isTooWide=path=>mixed.some(folder=>isWithin(folder,path))||NEVER_SHOWN.some(folder=>isWithin(
path,folder)||isWithin(folder,path)),read=wishes.read.map(path=>resolve3(path.replace(/^~/,()=>HOME??"/nonexistent")));for(let[index,path]of read.entries()){let[real=path]=await realPaths([path]),stats=await stat3(
real).catch(()=>{}),isRunners=runner.includes(dirname3(real))&&stats?.isFile();if(isTooWide(real)||isRunners||stats?.isSocket()||guarded.some(folder=>isWithin(real,folder)))throw new SetupError(`\`sand\
box.read\` names ${wishes.read[index]}, which the sandbox never shows: it could expose a home, a socket, or the files of the runner or of Ralph. Name a narrower or another path.`)}let programs=await programPaths(
wishes.programs.filter(word=>!isWithin(word,project)),HOME),found=[...new Set([...await toolchainPaths(environment,project),...programs])],safe=await Promise.all(found.map(async path=>(await realPaths(
[path])).some(isTooWide)?[]:[path]));return{shown:[...SYSTEM_PATHS,...safe.flat(),...wishes.folders,...read],hidden:[...SYSTEM_SECRETS,...guarded,...runner,...HOME&&!isSystems(HOME)?[HOME]:[]]}}function runnerFolders({
RUNNER_TEMP,RUNNER_WORKSPACE}){let above=path=>dirname3(path)===path?[]:[path,...above(dirname3(path))];return[...[process.execPath,RUNNER_TEMP??"/"].flatMap(above).filter(folder=>[".runner",".credent\
ials"].some(n=>existsSync4(join9(folder,n)))),...RUNNER_WORKSPACE?[dirname3(RUNNER_WORKSPACE)]:[]].filter(path=>!isSystems(path))}function isSystems(path){return/^\/((usr\/)?s?bin|usr|etc|)\/?$/.test(
path)}async function realPaths(paths){return(await Promise.all(paths.map(path=>realpath3(path).catch(()=>[])))).flat()}var WRITABLE=["home","tmp","exchange","lfs"],Sandbox=class _Sandbox{home;project;#program;#mounts;#snapshots;constructor(program,mounts,{scratch,project}){this.project=project.at,this.#program=program,
this.#mounts=mounts,this.home=join10(scratch,"home"),this.#snapshots=join10(scratch,"snapshots")}static async open(options){let{environment,scratch,project}=options,program=process.platform==="linux"?
await findBubblewrap(environment):void 0;if(program===void 0)throw noSandbox(await sandboxProblem(environment),options.wayOut);let[home,users]=[join10(scratch,"home"),join10(scratch,"passwd")],writable=WRITABLE.
map(name=>join10(scratch,name));await Promise.all([project.from,...writable].map(folder=>mkdir4(folder,{recursive:!0}))),await writeFile5(users,await usersWith(home));let own=[{from:scratch,at:scratch,
writable:!1},{from:users,at:await realpath4("/etc/passwd"),writable:!1},...writable.map(folder=>({from:folder,at:folder,writable:!0})),{...project,writable:!0}],folders=[...options.folders,...await furnish(
home,environment,project.at)],view=await viewOf({...options,folders},project.at),mounts=await mountArguments({...view,own}),problem=await probe(program,mounts);if(problem!==void 0)throw noSandbox(problem,
options.wayOut);return new _Sandbox(program,mounts,options)}confine(command){return confined(this.#program,this.#mounts,command)}confineScript(command){return confined(this.#program,[...this.#mounts,"\
--bind",this.#snapshots,this.#snapshots],command)}async close(){await execa("chmod",["-R","u+rwX",this.home],{reject:!1,timeout:6e4})}};function noSandbox(problem,wayOut){return new SetupError(`The ag\
ent must run in a sandbox, and none can be had. ${problem} ${wayOut}`)}import{mkdir as mkdir5,realpath as realpath5}from"node:fs/promises";import{isAbsolute as isAbsolute3,join as join12}from"node:path";import{readFile as readFile4}from"node:fs/promises";import{join as join11}from"node:path";var Doorkeeper=class{#environment;#writeAtHome;#moved=new Set;#proxy;constructor(environment,writeAtHome){this.#environment=environment,this.#writeAtHome=writeAtHome;for(let{keys,variable}of PROXIED_PROVIDERS){
let url=environment[variable];if(url&&keys.some(key=>environment[key])&&!(/^https?:\/\//i.test(url)&&URL.canParse(url)))throw new SetupError(`${variable} must be a URL that starts with https:// or htt\
p://.`)}}async admit(cli,given){let variables={...given},proxied={};for(let{name,keys,variable,endpoint}of PROXIED_PROVIDERS){let target=this.#environment[variable]||endpoint,isVertex=name==="google"&&
given.GOOGLE_GENAI_USE_VERTEXAI==="true";for(let keyName of keys){let key=given[keyName]?.trim();if(!key||isVertex&&keyName==="GOOGLE_API_KEY"||(delete variables[keyName],!target))continue;let{KeyProxy}=await import("./key-proxy-DKLYN5AH.js");
this.#proxy??=await KeyProxy.start(this.#environment);let{url,placeholder}=this.#proxy.lend(name,keyName,new URL(target),key),direct=withLoopback(this.#environment);Object.assign(variables,{[keyName]:placeholder,
[variable]:url,NO_PROXY:direct,no_proxy:direct}),proxied[name]=url}}let backend=BACKENDS[cli.backend==="acp"?backendOfCommand(cli.command??""):cli.backend];return backend.home?.variable&&delete variables[backend.
home.variable],await this.#moveIn(backend,variables),{variables,proxied}}dismiss(){this.#proxy?.recall()}async close(){await this.#proxy?.close()}async#moveIn(backend,variables){let{home,keys}=backend;
if(!home||this.#moved.has(backend))return;this.#moved.add(backend);let{HOME}=this.#environment,named=home.variable&&this.#environment[home.variable],hasKey=keys.some(key=>variables[key]);for(let file of[
...home.settings,...hasKey?[]:home.logins]){let path=join11(home.folder,file),source=named?join11(named,file):HOME&&join11(HOME,path),found=source?await readFile4(source,"utf8").catch(()=>{}):void 0,text=home.
adapt?.(file,found,variables)??found;text!==void 0&&await this.#writeAtHome(path,text)}}};var LOCAL={folders:[],hidden:[],wayOut:"To run it without one, as `sandbox: none` does on a runner, pass --no-sandbox."},MODEL_KEYS=Object.values(BACKENDS).flatMap(({keys})=>keys),FILE_VARIABLES=["OPE\
NCODE_CONFIG","AMP_SETTINGS_FILE"];async function enclose({git,settings,environment:whole,signal,observe},site){let{checkout,walls=LOCAL}=site,{env,read}=settings.config.sandbox,clis=[settings.cli,...Object.
values(settings.hatClis)].flatMap(cli=>[cli,...fallbacksOf(cli)]),allowed=withoutJobAccess(whole),wanted=clis.flatMap(cli=>[...cli.env??[],...isChosen(cli)?BACKENDS[cli.backend].keys:MODEL_KEYS]),withheld=withheldNotice(
whole,[...env,...wanted]);withheld&&observe({type:"agent.notice",text:withheld}),await walls.provide?.(signal),await mkdir5(site.scratch,{recursive:!0});let scratch=await realpath5(site.scratch),from=join12(
scratch,"project"),sandbox=await Sandbox.open({...walls,environment:whole,scratch,project:{from,at:checkout?.root??from},programs:[...clis.flatMap(({command="",args=[]})=>[command,...args]),...settings.
hooks.flatMap(({argv})=>argv),...Object.values(pickVariables(allowed,FILE_VARIABLES))],read,hidden:[...walls.hidden,git.directory,...checkout?[checkout.gitDirectory]:[]]}),listed=env.filter(name=>!MODEL_KEYS.
includes(name));return{sandbox,scratch,doorkeeper:new Doorkeeper(allowed,(path,text)=>writeUntrusted(sandbox.home,path,text)),environment:atHome(await withOwnSettings(allowed,sandbox,observe),sandbox.
home,sandbox.project),variables:atHome(ordinaryVariables(allowed,listed),sandbox.home,sandbox.project)}}async function withOwnSettings(environment,sandbox,observe){let folder=environment.OPENCODE_CONFIG_DIR;
if(!folder||!isAbsolute3(folder)||isWithin(folder,sandbox.project))return environment;let own=join12(sandbox.home,".opencode-config"),args=["-c",'mkdir "$2" && cp -R "$1/." "$2" && chmod -R u+w "$2"',
"sh",folder,own],command=sandbox.confine({file:"/bin/sh",args,cwd:"/",env:pickVariables(environment,["PATH"])}),{code}=await supervise(command,{timeoutSeconds:120,onLine:()=>{}});return code!==0&&observe(
{type:"agent.notice",text:`OPENCODE_CONFIG_DIR names ${folder}, which the sandbox cannot read whole.`}),{...environment,OPENCODE_CONFIG_DIR:own}}import{join as join18}from"node:path";var TidyGateRunner=class extends GateRunner{#copy;constructor(...args){super(...args),this.#copy=args[1].copy}install(tree,signal){return this.#copy.absorbing(()=>super.install(tree,signal))}};import{mkdir as mkdir7}from"node:fs/promises";import{delimiter as delimiter3,join as join15}from"node:path";import{lstat,utimes}from"node:fs/promises";import{join as join13}from"node:path";var MAX_INDEX_BYTES=512*1024*1024,MAX_REF_BYTES=4096;async function readIndex(folder,name){let bytes=await readUntrusted(folder,name,MAX_INDEX_BYTES);if(!(bytes instanceof Buffer))throw new Error("git\
 left no usable index in the working copy.");return{bytes,seconds:Math.floor((await lstat(join13(folder,name))).mtimeMs/1e3)}}var AgentGit=class{#root;#branch;#template;constructor(root,branch,template){
this.#root=root,this.#branch=`refs/heads/${branch}`,this.#template=template}async layOut(head,index,cuts){let shallow=cuts.length>0&&{shallow:`${cuts.join(`
`)}
`},files={...this.#template,[this.#branch]:`${head}
`,index:index.bytes,...shallow};await mirrorUntrusted(this.#root,".git",files),await utimes(join13(this.#root,".git/index"),index.seconds,index.seconds)}async isAt(head){let read=async path=>String(await readUntrusted(
this.#root,`.git/${path}`,MAX_REF_BYTES));return await read("HEAD")===`ref: ${this.#branch}
`&&await read(this.#branch)===`${head}
`}};var ADOPT='git read-tree "$1" && { git update-index -q --refresh >/dev/null || true; }',LIST='git ls-files -z --others --exclude-standard "$@" >"$RALPH_PATHS"',UPDATE=`${LIST} &
changes=$(git add --update --verbose --ignore-errors) || [ $? = 1 ] || { wait; exit 1; }
wait $! || exit
case $changes in *"remove '"*) ${LIST} || exit ;; esac
[ -z "$changes" ] || echo changed`,UNCONVERT=`for path; do
  [ -f "$path" ] && [ ! -L "$path" ] && old=$(git rev-parse "$0:$path") || continue
  [ -x "$path" ] && mode=100755 || mode=100644
  [ "$(git hash-object --no-filters -- "$path")" = "$old" ] || continue
  git update-index --cacheinfo "$mode,$old,$path" && echo "took back $path" >&2
done`,NEW_OBJECTS=`echo "$tree"
git diff-tree -r -t --no-renames --diff-filter=d "$1" "$tree" | while read -r _ mode _ object _; do
  [ "$mode" = 160000 ] || echo "$object"
done`,SNAPSHOT=`[ ! -s "$RALPH_PATHS" ] ||
  git --literal-pathspecs add --ignore-errors --pathspec-from-file="$RALPH_PATHS" --pathspec-file-nul || [ $? = 1 ] || exit
! grep -qsF .gitattributes "$GIT_DIR/index" ||
  git diff-index --cached --name-only -z --diff-filter=M "$1" | xargs -0 sh -c '${UNCONVERT}' "$1"
tree=$(git write-tree) || exit
[ "$tree" = "$1" ] || { ${NEW_OBJECTS}; } | git pack-objects -q --local --stdout >"$2" || exit
echo "$tree"`,MESSAGES='git --git-dir=.git log --no-show-signature --reverse --format=%B --max-count=20 "$1..HEAD" 2>/dev/null || true',RESET=`if [ "$1" != "$2" ] || [ -n "$(git diff-files --quiet --i\
gnore-submodules=dirty 2>&1 || echo differs)" ]; then
  git read-tree --reset -u "$1" && echo rewritten || exit
fi
set --
${LIST}`,INDEX_OF='git read-tree --reset --index-output="$GIT_DIR/$2" "$1"',REMOVE='xargs -0 rm -rf -- <"$RALPH_PATHS"',PRUNE='xargs -0 rmdir -- <"$RALPH_PATHS" 2>/dev/null || true';import{mkdir as mkdir6}from"node:fs/promises";import{join as join14}from"node:path";var REMEMBERED=8,LentObjects=class{directory;#git;#lent=[];#cuts="";constructor(git,directory){this.#git=git,this.directory=directory}async add(objects){let cuts=(await cutsOf(this.#git)).join();cuts!==
this.#cuts&&(this.#lent=[]),this.#cuts=cuts;let wanted=[...new Set(objects)].filter(object=>!this.#lent.includes(object));if(wanted.length===0)return;let packs=join14(this.directory,"pack");await mkdir6(
packs,{recursive:!0});let known=[...this.#lent.slice(0,2),...this.#lent.slice(2).slice(-REMEMBERED)],input=[...wanted,...known.map(object=>`^${object}`)].map(line=>`${line}
`).join(""),env={GIT_OBJECT_DIRECTORY:this.directory,GIT_ALTERNATE_OBJECT_DIRECTORIES:JSON.stringify(join14(this.#git.directory,"objects"))},flags=["-q","--revs","--non-empty","--window=0","--delta-ba\
se-offset","--missing=allow-any"];await this.#git.text(["pack-objects",...flags,join14(packs,"pack")],{input,env}),this.#lent.push(...wanted)}};import{randomUUID as randomUUID2}from"node:crypto";var MAX_LINES=500,MAX_LINE_CHARACTERS=1e3,ERRORS_KEPT=16384,ScriptShell=class{#place;#sandbox;#shell;constructor(place,sandbox){this.#place=place,this.#sandbox=sandbox,this.#shell=new Coprocess({file:"\
/bin/sh",args:[],cwd:"/",env:place.env},{guarded:!0})}async run(script,args){let end=randomUUID2(),request=`( ${this.#start(script,args)} ) </dev/null 3>/dev/null; echo ${end} $?; echo ${end} >&2
`,lines=[],[errors,status,ends]=["","",0],problem=await this.#shell.ask(request,(line,stream)=>{let[text="",rest]=line.split(end);return rest&&(status=rest.trim()),stream==="stderr"?errors=`${errors}${text}\

`.slice(-ERRORS_KEPT):lines.length<MAX_LINES&&(rest===void 0||text)&&lines.push(text.slice(0,MAX_LINE_CHARACTERS)),rest!==void 0&&++ends===2});if(problem!==void 0||status!=="0")throw new Error(`git fa\
iled in the working copy: ${problem??errors.trim()}`);return{lines,isQuiet:errors.trim()===""}}close(){return this.#shell.close()}#start(script,args){let words=list=>list.map(shellQuoted).join(" "),confined2=this.#sandbox?.
confineScript({...this.#place,file:"/bin/sh",args:["-c",script,"sh",...args]});return confined2?`exec ${words([confined2.file,...confined2.args])}`:`cd ${shellQuoted(this.#place.cwd)} && set -- ${words(
args)} && eval ${shellQuoted(script)}`}};var MAX_PACK_BYTES=200*1024*1024,MAX_LIST_BYTES=16*1024*1024,MAX_NESTING=5,WorkingCopy=class _WorkingCopy{root;seenAt;exchange;lfs;#options;#baseline=new Baseline;#lent;#agentGit;#shell;#submodules=[];#tree="";#head="";#placed=0;#known={
index:!1,files:!1,git:!1};#headIndex;constructor(options,lent,agentGit){this.#options=options,this.root=options.root,this.lfs=options.lfs,this.seenAt=options.sandbox?.project??options.root,this.#lent=
lent,this.#agentGit=agentGit,this.exchange=join15(options.scratch,"exchange");let place=this.#placeWith({GIT_DIR:join15(options.scratch,"snapshots"),GIT_WORK_TREE:this.seenAt,LC_ALL:"C",GIT_CONFIG_GLOBAL:"\
/dev/null",GIT_CONFIG_NOSYSTEM:"1",RALPH_PATHS:join15(this.exchange,"paths")});this.#shell=new ScriptShell(place,options.sandbox)}static async create(options){let{git,checkout,root,scratch}=options,lent=options.
sandbox&&new LentObjects(git,join15(scratch,"objects")),places={objects:lent?.directory??join15(git.directory,"objects"),excludesFile:join15(scratch,"excluded"),lfsStorage:options.lfs?join15(scratch,"\
lfs"):void 0},template=await writeTemplate(join15(scratch,"snapshots"),{...options,...places}),copy=new _WorkingCopy(options,lent,new AgentGit(root,options.branch,template)),folders=[root,copy.exchange,
join15(scratch,"tmp"),join15(scratch,"bin")];return await Promise.all(folders.map(folder=>mkdir7(folder,{recursive:!0}))),await installTool(join15(scratch,"bin"),options.agentTool),await copy.#exclude(
[...options.excluded,...checkout?.untracked??[]]),checkout&&(await copyFiles(checkout.from,root),await copy.#detach(checkout.untracked.filter(path=>path.endsWith("/"))),await git.resolve(`${checkout.head}\
^{commit}`)&&(await copy.lend([checkout.head]),await copy.#detach(await submodulesOf(git,checkout.head)),await copy.#script(ADOPT,[checkout.head]))),copy}place(file,args,env={}){this.#placed++,this.#known=
{...this.#known,files:!1,git:!1};let command={file,args,...this.#placeWith(env)};return this.#options.sandbox?.confine(command)??command}async lend(objects){await this.#lent?.add(objects)}close(){return this.#shell.
close()}#placeWith(env){let{scratch,variables}=this.#options,own={PATH:[join15(scratch,"bin"),variables.PATH].filter(Boolean).join(delimiter3),PWD:this.seenAt,TMPDIR:join15(scratch,"tmp"),GIT_TERMINAL_PROMPT:"\
0"};return{cwd:this.seenAt,env:{...variables,...own,...env}}}async snapshot(){await hasUntrusted(this.root,".git/modules")||await this.#detach(this.#submodules);let wasIndexed=this.#known.index;this.#known=
{...this.#known,index:!1,files:!1};let updated=await this.#list(UPDATE),added=updated.paths;for(let depth=0;depth<MAX_NESTING&&await this.#flatten(added);depth++)added=(await this.#list(LIST)).paths;let isWhole=wasIndexed&&
updated.lines.length===0&&added.length===0||await this.#take(added);this.#known={...this.#known,index:!0,files:isWhole&&updated.isQuiet};let log=await this.#agentGit.isAt(this.#head)?[]:(await this.#script(
MESSAGES,[this.#head])).lines;return{tree:this.#tree,message:log.join(`
`).trim()||void 0}}async#take(added){await removeUntrusted(this.exchange,"pack");let{lines,isQuiet}=await this.#script(SNAPSHOT,[this.#tree,join15(this.exchange,"pack")],added),[tree=""]=lines;if(!/^[0-9a-f]{40,64}$/.
test(tree))throw new Error("The snapshot of the working copy named no tree.");if(tree!==this.#tree){let pack=await readUntrusted(this.exchange,"pack",MAX_PACK_BYTES);if(pack==="too large")throw new Error(
`The agent's changes exceed the limit of ${MAX_PACK_BYTES>>20} MB.`);await this.#options.git.text(["unpack-objects","-q","--strict"],{input:pack??""})}return this.#tree=tree,isQuiet}async reset(tree,head){
let isFirst=this.#head==="",others=await this.#checkOut(tree,head);if(isFirst)await this.#keep(others);else if(others.length>0){let folders=[...new Set(others.map(String).flatMap(foldersOf))].sort().reverse(),
innermostFirst=folders.map(folder=>Buffer.from(folder));await this.#script(REMOVE,[],others),folders.length>0&&await this.#script(PRUNE,[],innermostFirst)}this.#known.files=!0}async visit(tree,head){await this.#checkOut(
tree,head)}async absorbing(setUp){let before=this.#placed,result=await setUp();return this.#placed!==before&&await this.#keep(await this.#checkOut(this.#tree,this.#head)),result}async#checkOut(tree,head){
let{git}=this.#options,known=this.#known,hasFiles=known.files&&tree===this.#tree;if(hasFiles&&known.git&&head===this.#head)return[];this.#known={index:!1,files:!1,git:!1},await this.lend(hasFiles?[head]:
[head,tree]),head!==this.#head&&(this.#submodules=await submodulesOf(git,tree)),await this.#detach(this.#submodules);let reset=hasFiles?void 0:await this.#list(RESET,[tree,known.index?this.#tree:""]);
(head!==this.#head||reset?.lines.length)&&(this.#headIndex=void 0),this.#tree=tree,this.#head=head,await this.#agentGit.layOut(head,await this.#indexOfHead(),await cutsOf(git));let others=reset?.paths??
[];return this.#known={index:!0,files:others.length===0,git:!0},others}async#indexOfHead(){let snapshots=join15(this.#options.scratch,"snapshots");return this.#tree===await treeOf(this.#options.git,this.#head)&&
(this.#headIndex=await readIndex(snapshots,"index")),this.#headIndex?this.#headIndex:(await this.#script(INDEX_OF,[this.#head,"head-index"]),this.#headIndex=await readIndex(snapshots,"head-index"),this.#headIndex)}async#keep(files){
let kept=files.length>1e3?(await this.#list(LIST,["--directory","--no-empty-directory"])).paths:files;await this.#exclude(kept.map(String))}async#exclude(paths){this.#baseline.add(paths),await writeUntrusted(
this.#options.scratch,"excluded",this.#baseline.toPatterns())}async#detach(folders){for(let folder of folders)await removeUntrusted(this.root,join15(folder,".git"))}async#flatten(paths){let begun=[];for(let folder of paths.
map(String).filter(path=>path.endsWith("/"))){let config=await readUntrusted(this.root,`${folder}.git/config`,MAX_CONFIG_BYTES);config instanceof Buffer&&!config.includes("[remote ")&&begun.push(folder)}
return await this.#detach(begun),begun.length>0}async#list(script,args=[]){let printed=await this.#script(script,args),listed=await readUntrusted(this.exchange,"paths",MAX_LIST_BYTES);if(listed==="too\
 large")throw new Error("The working copy has too many new files. Add them to `.gitignore`.");let paths=splitAtNul(listed??Buffer.alloc(0)).filter(path=>!this.#baseline.covers(String(path)));return{...printed,
paths}}async#script(script,args,paths=[]){return await writeUntrusted(this.exchange,"paths",Buffer.concat(paths.flatMap(path=>[path,Buffer.of(0)]))),this.#shell.run(script,args)}};import{chmod,lstat as lstat2,readdir as readdir4,readFile as readFile5}from"node:fs/promises";import{join as join16}from"node:path";var FIND_TIMEOUT_MS=10*6e4,MAX_FILES=5e3,MAX_FILE_BYTES=64*1024,MAX_TOTAL_BYTES=32*1024*1024,NOT_SEARCHED=/(^|\/)(node_modules|site-packages|\.git\/(modules\/.+\/)?objects)$/;async function forgetLogins(root){
let search=[".","-path","*/.git/*","(","-name","config","-o","-name","config.worktree",")","-print0"],{stdout}=await execa("find",search,{cwd:root,timeout:FIND_TIMEOUT_MS,reject:!1});for(let path of stdout.
split("\0").filter(Boolean)){let config=await readUntrusted(root,join16(path),MAX_CONFIG_BYTES);if(config===void 0)continue;let clean=(config==="too large"?"":config.toString()).replace(/^\s*extraheader\s*=.*$/gim,
"").replace(/(https?:\/\/)[^/\s]*@/g,"$1");await writeUntrusted(root,join16(path),clean)}}async function maskSecrets(root,secretsIn,tracked){let masked=[],[files,bytes]=[0,0];for await(let path of shallowestFirst(
root)){if(tracked.has(path))continue;if(++files>MAX_FILES||bytes>MAX_TOTAL_BYTES)break;let stats=await lstat2(join16(root,path)).catch(()=>{});if(!stats?.size||stats.size>MAX_FILE_BYTES)continue;bytes+=
stats.size;let text=await readFile5(join16(root,path),"latin1").catch(()=>""),found=[...secretsIn(text),...text.match(INSTALLATION_TOKEN)??[]];if(found.length===0)continue;let clean=found.sort((a,b)=>b.
length-a.length).reduce((rest,one)=>rest.replaceAll(one,"***"),text);await writeUntrusted(root,path,Buffer.from(clean,"latin1")).catch(()=>{throw new SetupError(`${path} holds this job\u2019s credentials, \
and cannot be changed. Keep it out of the checkout.`)}),await chmod(join16(root,path),stats.mode),masked.push(path)}return masked}async function*shallowestFirst(root){let folders=[""];for(let folder of folders)
for(let entry of await readdir4(join16(root,folder),{withFileTypes:!0}).catch(()=>[])){let path=join16(folder,entry.name);entry.isFile()?yield path:entry.isDirectory()&&!NOT_SEARCHED.test(path)&&folders.
push(path)}}import{join as join17,relative}from"node:path";var OWN_STORE=".local/share/pnpm/store",FIND_TIMEOUT_MS2=10*6e4,MAX_RECORD_BYTES=16*1024*1024,RECORDED_STORE=/^( *"?storeDir"?: +)(?:>-\s+)?["']?(\/.*)\/(v\d+)["']?(,?)$/m;async function movePnpmStore(places){
let{project,home}=places,search=[".","-name","node_modules","-type","d","-prune","-print0"],{stdout}=await execa("find",search,{cwd:project.from,timeout:FIND_TIMEOUT_MS2,reject:!1}),store;for(let folder of stdout.
split("\0").filter(Boolean).sort((a,b)=>a.length-b.length)){let path=join17(folder,".modules.yaml"),bytes=await readUntrusted(project.from,path,MAX_RECORD_BYTES),text=bytes instanceof Buffer?bytes.toString():
"",[line,key,recorded="",version="",comma]=RECORDED_STORE.exec(text)??[];if(line===void 0)continue;store??=counterpart(recorded,places);let moved=`${key}${JSON.stringify(join17(store,version))}${comma}`;
await writeUntrusted(project.from,path,text.replace(line,()=>moved))}let quoted=JSON.stringify(store??join17(home,OWN_STORE));await writeUntrusted(home,".config/pnpm/rc",`store-dir=${quoted}
`),await writeUntrusted(home,".config/pnpm/config.yaml",`storeDir: ${quoted}
`)}function counterpart(store,{project,home,realHome}){return isWithin(store,project.at)?store:join17(home,realHome&&isWithin(store,realHome)?relative(realHome,store):OWN_STORE)}var MAX_NAMED=10,MIN_SECRET_LENGTH=20;async function settleIn({git,environment,observe},{home},{root,seenAt},checkedOut){await forgetLogins(root);let tracked=checkedOut?splitAtNul(await git.bytes(["ls\
-tree","-rz","--name-only",checkedOut])):[],masked=await maskSecrets(root,jobSecretFinder(environment),new Set(tracked.map(String)));if(masked.length>0){let text=`This job\u2019s credentials are masked in \
the sandbox\u2019s copy of ${some(masked,MAX_NAMED)}.`;observe({type:"agent.notice",text})}await movePnpmStore({project:{from:root,at:seenAt},home,realHome:environment.HOME})}function jobSecretFinder(environment){
let secrets=new Secrets;for(let value of jobSecrets(environment))value.length>=MIN_SECRET_LENGTH&&secrets.add(value);return text=>secrets.foundIn(text,"",{patterns:!1})}async function withJob(assignment,site,use){let{git,settings}=assignment,{checkout,scratch}=site,confined2=site.sandbox===void 0?settings.config.sandbox.local:site.sandbox==="required",checks=await resolveChecks(
settings.config,await projectFiles(git,site.policyCommit)),variables=ordinaryVariables(assignment.environment,settings.config.sandbox.env),lfs=await usesLfs(git,site.policyCommit);if(lfs&&await requireLfs(
variables),checkout&&isWithin(scratch,checkout.root)&&(confined2||!isWithin(scratch,join18(checkout.root,".git"))))throw new SetupError(`The temporary folder ${scratch} is inside the checkout, which R\
alph copies. Use one outside it.`);let enclosure=confined2?await enclose(assignment,site):void 0,aside=checkout&&site.standIn&&!confined2?await moveAside(checkout.root):void 0,copy;try{copy=await WorkingCopy.
create({git,checkout:checkout&&{...checkout,from:aside?.original??checkout.root},root:checkout&&aside?checkout.root:join18(scratch,"project"),scratch:enclosure?.scratch??scratch,sandbox:enclosure?.sandbox,
branch:site.branch,author:assignment.author,variables:enclosure?.variables??variables,lfs,excluded:[`${NOTES_DIRECTORY}/`,...scratchpadPaths(settings.rules)],agentTool:checkout&&aside?site.agentTool.replace(
`${checkout.root}/`,`${aside.original}/`):site.agentTool});let checkedOut=checkout&&await git.resolve(`${checkout.head}^{commit}`);enclosure&&await settleIn(assignment,enclosure.sandbox,copy,checkedOut);
let gates=new TidyGateRunner(checks,{git,copy,checkedOut},assignment.observe),environment=enclosure?.environment??assignment.environment;return await use({...assignment,environment,copy,gates,doorkeeper:enclosure?.
doorkeeper})}finally{await Promise.all([copy?.close(),enclosure?.doorkeeper.close(),enclosure?.sandbox.close()]),await aside?.restore()}}export{sizesOf,readObjects,cutsOf,mendCuts,hasWholeHistory,newPointers,recoverCheckout,treeOf,commitTree,changesBetween,withoutChanges,listTree,mergeTrees,unresolvedIn,Excerpt,GateRunner,runCheck,projectFiles,
require_picomatch2 as require_picomatch,hasUntrusted,readUntrusted,listUntrusted,writeUntrusted,removeUntrusted,withoutJobAccess,withheldNotice,findBubblewrap,sandboxProblem,noSandbox,MODEL_KEYS,withJob};
