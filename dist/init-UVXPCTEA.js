import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{ACTION_NAME,ACTION_PLACEHOLDER,WORKFLOW_PATH,agentsUsed,fillWorkflow,nextSteps,ralphSteps,readProject,storyEvents}from"./chunk-EF3DVRRY.js";import{confirm,isCancel,text}from"./chunk-A2T3SDQZ.js";
import{writeAtomically}from"./chunk-XCFACCVT.js";import"./chunk-OTQIEW4D.js";import{table}from"./chunk-I6YLTNIA.js";import"./chunk-PUIUOBPG.js";import{EXIT,UsageError}from"./chunk-HFX4XAKC.js";
import{print}from"./chunk-IF4BW567.js";import{BACKENDS,isChosen,resolveChecks,toolchainsOf}from"./chunk-UMPH46IJ.js";import"./chunk-KANMMGPV.js";import"./chunk-E6MP2B2M.js";import"./chunk-UTCUV5CT.js";
import{readBuiltInPresets}from"./chunk-4YHQB5YT.js";import{resolveSettings}from"./chunk-QEYUCGXT.js";import{CONFIG_PATHS,ConfigError,describeProblem,loadPolicy,require_dist}from"./chunk-PTSUE4GK.js";
import"./chunk-OTWB3W6M.js";import"./chunk-2W4WAMM6.js";import"./chunk-IDPQO6MC.js";import"./chunk-HOLDZS4E.js";import{parseJson}from"./chunk-72XLXTLZ.js";import{__toESM}from"./chunk-FTUYTYFK.js";import{lstat,mkdir,readFile as readFile2}from"node:fs/promises";import{dirname,join as join2,relative,resolve}from"node:path";import{fileURLToPath}from"node:url";import{readFile}from"node:fs/promises";import{join}from"node:path";var import_yaml=__toESM(require_dist(),1),yaml=value=>(0,import_yaml.stringify)(value,{lineWidth:0}).trimEnd(),commented=value=>yaml(value).replace(/^/gm,"# ");function configText({gates,setup},defaults,app){
let{story_usd,daily_usd}=defaults.budget;return`${[["# Ralph reads this file from the default branch. Every key is optional, and `ralph doctor` checks them."],app?["# To inherit your organisation's de\
faults, from its .github repository:","# _extends: .github"]:[],gates.length>0?["# Ralph runs these itself, and commits only work that passes them all.",yaml({gates:gates.map(({name,command})=>({name,
command}))})]:["# No gates were detected. Name the commands that prove a change is good: Ralph commits only work that passes them.",commented({gates:[{name:"test",command:"make test"}]})],[`# How depe\
ndencies are installed.${setup?" This command was detected, and is used while the key is absent.":""}`,commented({setup:setup??"make install"})],["# The agent. Without this, it is the one whose key is\
 set.",commented({cli:{backend:"claude"}})],["# The most to spend, in dollars.",commented({budget:{story_usd,daily_usd}})],["# pull_request:","#   merge: squash # merge once CI is green","#   trust_lo\
cal_gates: true # for a repository with no CI: go by the gates alone"]].flatMap(lines=>lines.join(`
`)||[]).join(`

`)}
`}var SETUP_NODE="actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",SETUP_PYTHON="actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",SETUP_GO="actions/setup-go@b\
7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",uses=(action,...inputs)=>[`- uses: ${action}`,"  with:",...inputs.map(input=>`    ${input}`)],run=command=>[`- run: ${command}`];async function toolchainSteps(files){
let steps=(await toolchainsOf(files)).map(toolchain=>toolchain.name==="go"?uses(SETUP_GO,"go-version-file: go.mod","cache: false"):toolchain.name==="cargo"?rust(files,toolchain):toolchain.name==="pyth\
on"?python(files,toolchain):node(files,toolchain));return(await Promise.all(steps)).flat()}async function versionFile(files,candidates){for(let[name,holds]of Object.entries(candidates))if(files.names.
includes(name)&&holds.test(await files.read(name)))return name}async function node(files,{name,gates,setup}){let manifest=await files.read("package.json"),file=await versionFile(files,{".nvmrc":/\S/,"\
.node-version":/\S/,".tool-versions":/^node(js)?\s/m,"package.json":/"(engines|volta)"\s*:\s*\{[^}]*"node"\s*:/}),version=/"packageManager"\s*:\s*"\w+@(\d[\w.-]*)/.exec(manifest)?.[1],global=`npm inst\
all --global ${name}${version?`@${version}`:""}`,manager=name==="yarn"&&(Number.parseInt(version??"1",10)>1||setup?.includes("immutable"))?"npm install --global --force corepack && corepack enable":global,
needsBrowsers=gates.browser&&setup&&/"(@playwright\/test|playwright)"\s*:/.test(manifest);return[...uses(SETUP_NODE,file?`node-version-file: ${file}`:"node-version: lts/*","package-manager-cache: fals\
e"),...name==="npm"?[]:run(manager),...needsBrowsers?[...run(setup),...run("npx playwright install --with-deps")]:[]]}async function python(files,{gates,setup}){let file=await versionFile(files,{".pyt\
hon-version":/\S/,".tool-versions":/^python\s/m,"pyproject.toml":/^\s*requires-python\s*=/m}),interpreter=uses(SETUP_PYTHON,file?`python-version-file: ${file}`:"python-version: 3.x"),manager=/^(uv|poetry) /.
exec(setup??"")?.[1];if(manager)return[...interpreter,...run(`pipx install ${manager}`)];let tools=Object.values(gates).flatMap(gate=>/-m (pytest|mypy|ruff|flake8)\b/.exec(gate??"")?.[1]??[]),wanted=[
...setup?[]:await pythonPackage(files),...tools];return[...interpreter,...wanted.length>0?run(`python -m pip install ${wanted.join(" ")}`):[]]}async function pythonPackage(files){let tables=(await files.
read("pyproject.toml")).split(/^\s*(?=\[[\w."-]+\])/m),table2=name=>tables.find(text2=>text2.startsWith(`[${name}]`)),forTesting=name=>["dev","test","tests","testing"].filter(key=>new RegExp(`^\\s*${key}\
\\s*=`,"m").test(table2(name)??"")),extras=forTesting("project.optional-dependencies");return[...files.names.includes("setup.py")||table2("project")||table2("build-system")?[`--editable ${extras.length>
0?`'.[${extras.join()}]'`:"."}`]:[],...forTesting("dependency-groups").map(group=>`--group ${group}`)]}function rust({names},{gates}){let pinned=names.includes("rust-toolchain.toml")||names.includes("\
rust-toolchain");return[...run(pinned?"rustup toolchain install":"rustup toolchain install stable && rustup default stable"),...gates.lint?run("rustup component add clippy"):[]]}var FORM_PATH=".github/ISSUE_TEMPLATE/ralph-story.yml",SKILL_PATHS=[".claude/skills/ralph/SKILL.md",".agents/skills/ralph/SKILL.md"],WORKFLOW_NAME="ralph";function actionIn({own}){return own&&ralphSteps(
own).find(({uses:uses2})=>uses2!==ACTION_PLACEHOLDER)?.uses}function usesApp({own}){return own!==void 0&&ralphSteps(own).some(step=>step.with["app-url"])}async function scaffold(project,choices){let{files}=project,
template=async name=>(await readFile(join(choices.templates,name),"utf8")).replaceAll(`\r
`,`
`),defaults=loadPolicy(void 0,[]).config,checks=await resolveChecks(defaults,files),notes=project.unreadable.map(problem=>`${describeProblem(problem)} It was not counted as CI.`);files.names.includes(
"package.json")&&parseJson(await files.read("package.json"))===void 0&&notes.push("package.json is not valid JSON, so nothing was detected from it."),project.isRepository||notes.push("This folder is n\
ot in a git repository. Start one with `git init`.");let running=project.others.filter(workflow2=>storyEvents(workflow2).length>0),namesakes=running.filter(({name})=>name.toLowerCase()===WORKFLOW_NAME),
ci=[...new Set(running.filter(workflow2=>!namesakes.includes(workflow2)).map(({name})=>name))];notes.push(...namesakes.map(({path})=>`${path} has the same name as Ralph's workflow. Rename it, and run \
this again.`)),running.length===0&&notes.push("No workflow runs on pull requests, and Ralph keeps one a draft until CI has passed. If you have no CI elsewhere, set `pull_request.trust_local_gates` in \
the config.");let ownPath=project.own?.path??WORKFLOW_PATH;choices.app&&ownPath!==WORKFLOW_PATH&&notes.push(`${ownPath} runs Ralph too, and the app starts only ${WORKFLOW_PATH}. Delete it.`),choices.app&&
!project.config&&notes.push("With a config of its own, a repository inherits its organisation's only if you switch on `_extends` there.");let{keys,config}=readExisting(project,choices,notes),existingGates=config&&
(await resolveChecks(config,files)).gates.map(({command})=>command),workflow=fillWorkflow(await template(choices.app?"workflow-app.yml":"workflow.yml"),{action:choices.action,ci,keys,steps:await toolchainSteps(
files),checkout:[...files.names.includes(".gitmodules")?["submodules: recursive"]:[],.../^[^#\n]*\sfilter=lfs/m.test(await files.read(".gitattributes"))?["lfs: true"]:[]]}),skill=await template("skill\
.md");return{files:[{path:choices.app?WORKFLOW_PATH:ownPath,text:workflow},{path:project.config?.path??CONFIG_PATHS[0],text:configText(checks,defaults,choices.app)},{path:FORM_PATH,text:await template(
"story.yml")},...choices.skill?SKILL_PATHS.map(path=>({path,text:skill})):[]],gates:checks.gates.map(({command})=>command),existing:project.config&&{path:project.config.path,gates:existingGates},ci,keys,
notes}}function readExisting({config,presets},{builtInPresets},notes){try{let policy=loadPolicy(config,[...builtInPresets,...presets]),keys=agentsUsed(resolveSettings(policy,void 0)).filter(isChosen).
flatMap(({backend})=>BACKENDS[backend].keys.slice(0,1));return{keys:[...new Set(keys)],config:policy.config}}catch(error){if(!(error instanceof ConfigError))throw error;return notes.push(`The config t\
hat was here cannot be used. ${error.message}`),{keys:[]}}}var ACTION_FORM="owner/repo@ref, such as acme/ralph@v1",Cancelled=class extends Error{};async function init(flags){try{await setUp(flags,process.stdin.isTTY&&process.stdout.isTTY&&!flags.dryRun)}catch(error){
if(!(error instanceof Cancelled))throw error;print("Nothing was written."),process.exitCode=EXIT.interrupted}}async function setUp({skill,force=[],dryRun,...flags},canAsk){if(flags.action!==void 0&&!ACTION_NAME.
test(flags.action))throw new UsageError(`--action takes ${ACTION_FORM}, and is ${JSON.stringify(flags.action)}.`);let project=await readProject(process.cwd(),process.env),action=flags.action??actionIn(
project)??(canAsk?await askForAction():ACTION_PLACEHOLDER),app=flags.app??usesApp(project),made=await scaffold(project,{action,app,skill:skill===!0,templates:fileURLToPath(new URL("../templates",import.meta.
url)),builtInPresets:await readBuiltInPresets(fileURLToPath(new URL("../presets",import.meta.url)))}),forced=forcedPaths(force,made.files,project.root);if(dryRun)return print(made.files.map(({path,text:text2})=>`\
==> ${path} <==
${text2}`).join(`
`));let mayReplace=async path=>forced.includes(path)||canAsk&&answered(await confirm({message:`${path} exists, and differs. Replace it?`,initialValue:!1})),fates=[];for(let file of made.files)fates.push(
[await fateOf(project.root,file,mayReplace),file]);for(let[fate,file]of fates)(fate==="created"||fate==="replaced")&&await write(project.root,file);print(table(fates.map(([fate,{path}])=>[fate,path])));
let kept=fates.flatMap(([fate,{path}])=>fate==="kept"?path:[]);print(`
${nextSteps(made,{action,app,kept})}`)}function forcedPaths(force,files,root){let paths=files.map(({path})=>path);return force===!0?paths:force.map(given=>{let path=[relative(root,resolve(given)),given].
find(candidate=>paths.includes(candidate));if(path)return path;throw new UsageError(`--force names ${JSON.stringify(given)}, which is not one of: ${paths.join(", ")}.`)})}async function fateOf(root,{path,
text:text2},mayReplace){let found=await lstat(join2(root,path)).catch(({code})=>{if(code==="ENOENT")return;let cause=code==="ENOTDIR"?"a file is where one of its folders should be":code;throw new UsageError(
`${path} cannot be written: ${cause}. Nothing was written.`)});if(!found)return"created";if(found.isDirectory())throw new UsageError(`${path} is a folder. Move it away. Nothing was written.`);return(await readFile2(
join2(root,path),"utf8").catch(()=>"")).replace(/^\uFEFF/,"").replaceAll(`\r
`,`
`)===text2?"unchanged":await mayReplace(path)?"replaced":"kept"}async function write(root,{path,text:text2}){await mkdir(dirname(join2(root,path)),{recursive:!0}),await writeAtomically(join2(root,path),
Buffer.from(text2))}async function askForAction(){let answer=await text({message:"Where is the Ralph action published?",placeholder:"owner/repo@ref, or Enter to fill it in later",validate:value=>!value?.
trim()||ACTION_NAME.test(value.trim())?void 0:`Type ${ACTION_FORM}.`});return answered(answer)?.trim()||ACTION_PLACEHOLDER}function answered(answer){if(isCancel(answer))throw new Cancelled;return answer}export{init};
