import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{answer,createApp,readSettings}from"./chunk-L5OFPV4V.js";import"./chunk-N2U3CI3O.js";import"./chunk-XS5VIAZ3.js";import"./chunk-PRREXJ2C.js";import"./chunk-6ZZMZSNE.js";
import"./chunk-TYBCQHNS.js";import"./chunk-UUSH44RY.js";import"./chunk-MVVIY2YN.js";import"./chunk-GBOUHLG7.js";import"./chunk-DBXVUFH6.js";import"./chunk-ALSFFEQS.js";
import"./chunk-WZUU7TFG.js";import"./chunk-DKIKAAVE.js";import"./chunk-ZVCVLCQP.js";import"./chunk-6AMQ5FPS.js";import"./chunk-ZFPYOTQD.js";import"./chunk-FUBEINQ5.js";
import"./chunk-EQUSP732.js";import"./chunk-YMKUBYTY.js";import"./chunk-3YM4DB3J.js";import"./chunk-MNM6BXKH.js";import"./chunk-X5DKTSXE.js";import"./chunk-OTWB3W6M.js";
import"./chunk-2W4WAMM6.js";import"./chunk-BN5GHAXT.js";import"./chunk-B74YLEJ4.js";import"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";async function createMiddleware({env=process.env,waitUntil}={}){let{handle,router}=await createApp(readSettings(env),waitUntil);return Object.assign(async(request,response,next)=>{await handle(request,
response,next??(()=>answer(response,404,{message:"Not found."})))},{sweep:()=>router.sweep()})}export{createMiddleware};
