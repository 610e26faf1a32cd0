import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import{repositoryNamed,signInTo}from"./chunk-D2NGFOUH.js";import"./chunk-2DIZY5BV.js";import"./chunk-HFX4XAKC.js";import"./chunk-IF4BW567.js";import"./chunk-X6RYCEWT.js";
import"./chunk-E6MP2B2M.js";import"./chunk-UTCUV5CT.js";import"./chunk-4SGIGCK4.js";import"./chunk-YFUWXFZF.js";import"./chunk-4YHQB5YT.js";import"./chunk-PTSUE4GK.js";
import"./chunk-OTWB3W6M.js";import"./chunk-IDPQO6MC.js";import"./chunk-B74YLEJ4.js";import"./chunk-72XLXTLZ.js";import"./chunk-FTUYTYFK.js";export{repositoryNamed,signInTo};
