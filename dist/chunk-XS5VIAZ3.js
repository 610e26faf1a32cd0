import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
function appAddress(text){let given=/^[a-z][a-z\d+.-]*:\/\//i.test(text.trim())?text.trim():`https://${text.trim()}`;if(!URL.canParse(given))return;let{protocol,hostname,origin,pathname,username,password,
search}=new URL(given);return(protocol==="https:"||protocol==="http:"&&["localhost","127.0.0.1","[::1]"].includes(hostname))&&!username&&!password&&!search?`${origin}${pathname.replace(/\/+$/,"")}`:void 0}export{appAddress};
