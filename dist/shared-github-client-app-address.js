import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);

// src/github/client/app-address.ts
function appAddress(text) {
  const given = /^[a-z][a-z\d+.-]*:\/\//i.test(text.trim()) ? text.trim() : `https://${text.trim()}`;
  if (!URL.canParse(given)) return void 0;
  const { protocol, hostname, origin, pathname, username, password, search } = new URL(given);
  const safe = protocol === "https:" || protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return safe && !username && !password && !search ? `${origin}${pathname.replace(/\/+$/, "")}` : void 0;
}

export {
  appAddress
};
