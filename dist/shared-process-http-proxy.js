import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  portOf
} from "./shared-config-schema-fields.js";

// src/process/http-proxy.ts
function withLoopback({ no_proxy, NO_PROXY }) {
  const given = no_proxy || NO_PROXY;
  return given === "*" ? given : [given, "127.0.0.1", "localhost"].filter(Boolean).join();
}
function httpProxyFor(target, environment) {
  const plain = environment.http_proxy || environment.HTTP_PROXY;
  const proxy = target.protocol === "https:" ? environment.https_proxy || environment.HTTPS_PROXY || plain : plain;
  const names = [target.hostname, `${target.hostname}:${portOf(target)}`];
  const isDirect = (entry) => entry === "*" || names.some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  const directHosts = withLoopback(environment).toLowerCase().split(/[\s,]+/);
  if (!proxy || directHosts.some(isDirect)) return void 0;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

export {
  withLoopback,
  httpProxyFor
};
