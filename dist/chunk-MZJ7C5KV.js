import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{cutsOf,hasWholeHistory,mendCuts}from"./chunk-ET44D4B3.js";import{setTimeout as sleep}from"node:timers/promises";var TRIES=4,DEEPEN_STEPS=[32,128,512,2048,8192,2**30],Remote=class{#git;#access;constructor(git,access){this.#git=git,this.#access=access}async heads(...refs){let lines=(await this.#must("ls-remote",[],
refs)).split(`
`).map(line=>line.split("	"));return new Map(lines.flatMap(([sha,ref])=>sha&&ref&&refs.includes(ref)?[[ref,sha]]:[]))}async fetch(commits,depth=1){let present=await Promise.all(commits.map(commit=>this.#git.
resolve(`${commit}^{commit}`))),missing=[...new Set(commits.filter((_,i)=>present[i]===void 0))];if(missing.length===0)return;let limit=await hasWholeHistory(this.#git)?[]:[`--depth=${depth}`];await this.#fetch(
limit,missing)}async connect(local,remote,published){await this.fetch([remote]);for(let step of DEEPEN_STEPS){let apart=await this.#git.text(["rev-list",`${local}...${remote}`]);if(!(await cutsOf(this.#git)).
some(cut=>apart.includes(cut)))break;await this.#fetch([`--deepen=${step}`],[remote,...published])}let found=await this.#git.attempt(["merge-base",local,remote]);return found.code===0?found.stdout.toString().
trim():void 0}async push({stateRef,state,expected,branch}){let flags=["--porcelain","--atomic",`--force-with-lease=${stateRef}:${expected??""}`],refspecs=[`${state}:${stateRef}`,...branch?[`${branch.commit}\
:refs/heads/${branch.name}`]:[]],result=await this.#run("push",flags,refspecs);if(result.code===0)return{kind:"pushed"};let held=(await this.heads(stateRef)).get(stateRef);if(held===state)return{kind:"\
pushed"};if(held!==expected)return{kind:"fenced"};let rejected=rejections(result);if(rejected.some(line=>/fetch first|non-fast-forward/.test(line)))return{kind:"behind"};if(rejected.length===0&&!isForbidden(
result))throw new Error(`git push failed: ${result.stderr}`);return{kind:"refused",message:[...rejected,...result.stderr.split(`
`).filter(line=>/^(remote|fatal): *\S/.test(line))].map(line=>line.trim()).join(`
`)}}async#fetch(limit,commits){await this.#must("fetch",["--quiet","--no-tags","--no-recurse-submodules",...limit],commits),await mendCuts(this.#git)}async#must(verb,flags,refs){let result=await this.#run(
verb,flags,refs);if(result.code!==0)throw new Error(`git ${verb} failed: ${result.stderr}`);return result.stdout.toString()}async#run(verb,flags,refs){for(let tried=1;;tried++){let token=await this.#access.
token(),env={GIT_CONFIG_COUNT:"1",GIT_CONFIG_KEY_0:"http.extraHeader",GIT_CONFIG_VALUE_0:`Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`},result=await this.#git.attempt(
[verb,...flags,this.#access.url,...refs],{env});if(result.code===0||tried===TRIES||rejections(result).length>0)return result;/could not read Username|Authentication failed|error: 401/.test(result.stderr)?
this.#access.refused(token):await sleep(250*4**(tried-1))}}};function rejections({stdout}){return stdout.toString().split(`
`).filter(line=>line.startsWith("!")).map(line=>line.replace(/^!\t[^:]*:/,"").replace("	"," "))}function isForbidden({stderr}){return/error: 403/.test(stderr)}export{Remote};
