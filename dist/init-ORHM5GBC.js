import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{init,planInit}from"./chunk-LWL6TXGA.js";import"./chunk-V2WML7IM.js";import"./chunk-FB655K5G.js";import"./chunk-XCFACCVT.js";import"./chunk-3NHM67SZ.js";import"./chunk-6ZXFSDTX.js";
import"./chunk-AQMQI6JA.js";import"./chunk-HFX4XAKC.js";import"./chunk-233436TQ.js";import"./chunk-WBUHJYL2.js";import"./chunk-KANMMGPV.js";import"./chunk-E6MP2B2M.js";
import"./chunk-YB5A7QZD.js";import"./chunk-DBXVUFH6.js";import"./chunk-EQUSP732.js";import"./chunk-3YM4DB3J.js";import"./chunk-MNM6BXKH.js";import"./chunk-OTWB3W6M.js";
import"./chunk-2W4WAMM6.js";import"./chunk-BN5GHAXT.js";import"./chunk-HOLDZS4E.js";import"./chunk-B74YLEJ4.js";import"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";export{init,planInit};
