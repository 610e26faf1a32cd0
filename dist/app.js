import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{answer,createApp,readSettings}from"./chunk-A7S4YJAD.js";import"./chunk-XS5VIAZ3.js";import"./chunk-2ARIDLXF.js";import"./chunk-EBMGWYY7.js";import"./chunk-LCUMZZT2.js";
import"./chunk-Y6SRLFFP.js";import"./chunk-5ANTQCQV.js";import"./chunk-6YM7FV6V.js";import"./chunk-3UYP34IC.js";import"./chunk-DKIKAAVE.js";import"./chunk-3FGOTQLN.js";
import"./chunk-C266JRJK.js";import"./chunk-D2UVXCGQ.js";import"./chunk-4WALVLNX.js";import"./chunk-BQ2VZ77Y.js";import"./chunk-J2YDE3T5.js";import"./chunk-VJEB7ICX.js";
import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";import"./chunk-2W4WAMM6.js";import"./chunk-ORLMROB6.js";import"./chunk-X6CRO5AL.js";import"./chunk-4PR2TVXK.js";
import"./chunk-FTUYTYFK.js";async function createMiddleware({env=process.env,waitUntil}={}){let{handle,router}=await createApp(readSettings(env),waitUntil);return Object.assign(async(request,response,next)=>{await handle(request,
response,next??(()=>answer(response,404,{message:"Not found."})))},{sweep:()=>router.sweep()})}export{createMiddleware};
