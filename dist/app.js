import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{answer,createApp,readSettings}from"./chunk-5JT7DTLP.js";import"./chunk-XS5VIAZ3.js";import"./chunk-6LRK4GZV.js";import"./chunk-5VWSJAXP.js";import"./chunk-FZ5YPLTQ.js";
import"./chunk-AXERYZ2O.js";import"./chunk-IAO6OBKL.js";import"./chunk-6YM7FV6V.js";import"./chunk-W5QEO74Q.js";import"./chunk-DKIKAAVE.js";import"./chunk-4SPQC34W.js";
import"./chunk-UD6SNT2O.js";import"./chunk-IUNN75VQ.js";import"./chunk-4WALVLNX.js";import"./chunk-BQ2VZ77Y.js";import"./chunk-J2YDE3T5.js";import"./chunk-VJEB7ICX.js";
import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import"./chunk-2W4WAMM6.js";import"./chunk-ORLMROB6.js";import"./chunk-X6CRO5AL.js";import"./chunk-4PR2TVXK.js";
import"./chunk-FTUYTYFK.js";async function createMiddleware({env=process.env,waitUntil}={}){let{handle,router}=await createApp(readSettings(env),waitUntil);return Object.assign(async(request,response,next)=>{await handle(request,
response,next??(()=>answer(response,404,{message:"Not found."})))},{sweep:()=>router.sweep()})}export{createMiddleware};
