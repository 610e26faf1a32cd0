import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{openApi,repositoryNamed,signInTo}from"./chunk-FPV3Y5Y2.js";import"./chunk-E22XS7XI.js";import"./chunk-HFX4XAKC.js";import"./chunk-233436TQ.js";import"./chunk-EEK5P2R2.js";
import"./chunk-E6MP2B2M.js";import"./chunk-YB5A7QZD.js";import"./chunk-GBOUHLG7.js";import"./chunk-DBXVUFH6.js";import"./chunk-FUBEINQ5.js";import"./chunk-EQUSP732.js";
import"./chunk-MNM6BXKH.js";import"./chunk-OTWB3W6M.js";import"./chunk-BN5GHAXT.js";import"./chunk-B74YLEJ4.js";import"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";export{openApi,repositoryNamed,signInTo};
