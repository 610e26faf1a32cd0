import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{Unknown,describeFinding,describeTally,examine,problem,tallyOf}from"./chunk-5NOIAGMV.js";import{repositoryNamed,signInTo}from"./chunk-FPV3Y5Y2.js";import{readProject}from"./chunk-V2WML7IM.js";
import{UserRepository}from"./chunk-HZT67PCG.js";import{openDesk}from"./chunk-KJOTTMY7.js";import{findPlaces}from"./chunk-E22XS7XI.js";import"./chunk-3NHM67SZ.js";import"./chunk-AQMQI6JA.js";
import{EXIT,UsageError}from"./chunk-HFX4XAKC.js";import{print,printJson}from"./chunk-233436TQ.js";import"./chunk-N2U3CI3O.js";import"./chunk-ET44D4B3.js";import"./chunk-EEK5P2R2.js";
import"./chunk-WBUHJYL2.js";import"./chunk-KANMMGPV.js";import"./chunk-E6MP2B2M.js";import"./chunk-YB5A7QZD.js";import"./chunk-UUSH44RY.js";import{openContext}from"./chunk-MVVIY2YN.js";
import"./chunk-GBOUHLG7.js";import"./chunk-DBXVUFH6.js";import{SetupError}from"./chunk-DKIKAAVE.js";import"./chunk-ZFPYOTQD.js";import"./chunk-FUBEINQ5.js";import{statusOf}from"./chunk-EQUSP732.js";
import"./chunk-YMKUBYTY.js";import"./chunk-3YM4DB3J.js";import"./chunk-MNM6BXKH.js";import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import"./chunk-2W4WAMM6.js";
import"./chunk-BN5GHAXT.js";import"./chunk-HOLDZS4E.js";import"./chunk-B74YLEJ4.js";import"./chunk-72XLXTLZ.js";import"./chunk-T3O6PORY.js";import"./chunk-FTUYTYFK.js";async function doctor({repo,local,skipGates,json}){repo!==void 0&&repositoryNamed(repo);let shown=[],show=finding=>{json?printJson({type:"finding",...finding}):print(describeFinding(finding,shown)),shown.
push(finding)},context=local?void 0:await reach(repo,show),[project,places]=await Promise.all([readProject(process.cwd(),process.env),findPlaces()]),desk=await deskHere(),signal=desk instanceof SetupError?
new AbortController().signal:desk.interrupted,examination={project,places,environment:process.env,signal,desk,context,skipGates:!!skipGates},{configIsUsable}=await examine(examination,show),tally=tallyOf(
shown);json?printJson({type:"doctor.ended",...tally}):print(`
${describeTally(tally)}`),tally.problem>0&&(process.exitCode=configIsUsable?EXIT.notCompleted:EXIT.usage)}async function reach(repo,show){try{return await openContext(await signInTo(repo))}catch(error){
let cause=error instanceof Error?error.message:String(error);return error instanceof UsageError?new Unknown(cause):(statusOf(error)??0)>=500?new Unknown(`GitHub did not answer: ${cause}`):(show({check:"\
token",...problem(`The repository cannot be read with your token. ${cause}`,"Check the repository's name, and GH_TOKEN, GITHUB_TOKEN or `gh auth status`. Push, if it is empty.")}),new Unknown("The rep\
ository cannot be read."))}}async function deskHere(){try{return{...openDesk(await UserRepository.open(process.cwd(),process.env),{quiet:!0}),observe:event=>{event.type==="gate.started"&&process.stderr.
isTTY&&print(`Running ${event.command}`,process.stderr)}}}catch(error){if(error instanceof SetupError)return error;throw error}}export{doctor};
