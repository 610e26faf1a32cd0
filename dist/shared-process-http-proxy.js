import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/process/http-proxy.ts
function withLoopback({ no_proxy, NO_PROXY }) {
  const given = no_proxy || NO_PROXY;
  return given === "*" ? given : [given, "127.0.0.1", "localhost"].filter(Boolean).join();
}
function httpProxyFor(target, environment) {
  const plain = environment.http_proxy || environment.HTTP_PROXY;
  const proxy = target.protocol === "https:" ? environment.https_proxy || environment.HTTPS_PROXY || plain : plain;
  const names = [target.hostname, `${target.hostname}:${target.port || (target.protocol === "https:" ? 443 : 80)}`];
  const isDirect = (entry) => entry === "*" || names.some((name) => `.${name}`.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  if (!proxy || withLoopback(environment).toLowerCase().split(/[\s,]+/).some(isDirect))
    return void 0;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

export {
  withLoopback,
  httpProxyFor
};
