import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
var CONTROL_REF="refs/ralph/control",WORKFLOW_FILE="ralph.yml",STATE_DIRECTORY=".ralph-state",RECORD_FILE=`${STATE_DIRECTORY}/record.json`,SLUG_CHARACTERS=40;function stateRef(story){return`refs/ralph\
/stories/${story}`}function slugOf(title){return[...(title.normalize("NFC").toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)??[]).join("-")].slice(0,SLUG_CHARACTERS).join("").replace(/-$/,"")||
"story"}function branchName(story,title){return`ralph/${story}-${slugOf(title)}`}function storyOfBranch(branch){let digits=/^ralph\/([1-9]\d{0,8})-/.exec(branch)?.[1];return digits===void 0?void 0:Number(
digits)}export{CONTROL_REF,WORKFLOW_FILE,STATE_DIRECTORY,RECORD_FILE,stateRef,slugOf,branchName,storyOfBranch};
