import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{signInTo}from"./chunk-UWILDX2K.js";import"./chunk-BLWZNB5H.js";import"./chunk-HFX4XAKC.js";import"./chunk-ZGC5TQLN.js";import"./chunk-XVOO5DMO.js";import"./chunk-DF2FF4HD.js";
import"./chunk-OI2BSYMY.js";import"./chunk-IAO6OBKL.js";import"./chunk-IUNN75VQ.js";import"./chunk-4WALVLNX.js";import"./chunk-VJEB7ICX.js";import"./chunk-OTWB3W6M.js";
import"./chunk-ORLMROB6.js";import"./chunk-X6CRO5AL.js";import"./chunk-4PR2TVXK.js";import"./chunk-FTUYTYFK.js";export{signInTo};
