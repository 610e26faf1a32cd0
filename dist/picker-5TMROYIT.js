import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{cancel,intro,isCancel,outro,select,text}from"./chunk-FB655K5G.js";import{printable}from"./chunk-233436TQ.js";import"./chunk-YB5A7QZD.js";import{listPresets}from"./chunk-YMKUBYTY.js";
import{PLAN_PRESET}from"./chunk-3YM4DB3J.js";import"./chunk-MNM6BXKH.js";import"./chunk-2W4WAMM6.js";import"./chunk-BN5GHAXT.js";import{firstLine}from"./chunk-72XLXTLZ.js";
import"./chunk-FTUYTYFK.js";var LOOPS_OFFERED=3;async function pick(policy,known){intro("Ralph");let choice=known.preset??await choose(policy,known.loops),request=typeof choice=="string"?await toStart(choice,known):choice&&await toResume(
choice);return request?outro("Ctrl-C stops the loop, and loses nothing."):cancel("Nothing was started."),request}async function choose(policy,loops){let presets=listPresets(policy),resumable=loops.map(
({view})=>view).filter(({story,preset,next})=>story===null&&preset!==PLAN_PRESET&&next!==null),choice=await select({message:resumable.length>0?"Start a preset, or resume a loop":"Which preset?",options:[
...presets.map(({name,description,problem})=>({value:name,label:printable(name),hint:printable(problem??description)})),...resumable.slice(0,LOOPS_OFFERED).map(view=>({value:view,label:`Resume: ${printable(
firstLine(view.title,50))}`,hint:`${view.id}, ${view.status}`}))],initialValue:presets.find(({isDefault})=>isDefault)?.name});return isCancel(choice)?void 0:choice}async function toStart(preset,{promptOf}){
let prompt=await ask("What should Ralph do?",await promptOf(preset));return prompt===void 0?void 0:{preset,prompt}}async function toResume({id,status,reason}){let instruction=status==="needs_input"?await ask(
printable(reason)):"";return instruction===void 0?void 0:{id,instruction}}async function ask(message,fallback){let answer=await text({message,placeholder:fallback&&`Enter for: ${printable(firstLine(fallback,
50))}`,validate:value=>value?.trim()||fallback?void 0:"Type something, or press Ctrl-C."});return isCancel(answer)?void 0:answer?.trim()||fallback}export{pick};
