import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{answer,createApp,readSettings}from"./chunk-DEOBK6UX.js";import"./chunk-XUURVXJM.js";import"./chunk-XS5VIAZ3.js";import"./chunk-DUB6C2LF.js";import"./chunk-N4VFJB5O.js";
import"./chunk-JK2Y7MFK.js";import"./chunk-55U76ILY.js";import"./chunk-4SGIGCK4.js";import"./chunk-ALSFFEQS.js";import"./chunk-ZE6MNBTM.js";import"./chunk-DKIKAAVE.js";
import"./chunk-OD5T4DQ7.js";import"./chunk-NRDB6N5A.js";import"./chunk-YFUWXFZF.js";import"./chunk-4YHQB5YT.js";import"./chunk-ICPSSUKK.js";import"./chunk-QEYUCGXT.js";
import"./chunk-PTSUE4GK.js";import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import"./chunk-2W4WAMM6.js";import"./chunk-IDPQO6MC.js";import"./chunk-B74YLEJ4.js";
import"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";async function createMiddleware({env=process.env,waitUntil}={}){let{handle,router}=await createApp(readSettings(env),waitUntil);return Object.assign(async(request,response,next)=>{await handle(request,
response,next??(()=>answer(response,404,{message:"Not found."})))},{sweep:()=>router.sweep()})}export{createMiddleware};
