const decoded = (text) => text.replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** Submits the one form on a page, with `typed` laid over its fields. Redirects are followed unless `init` says not to. */
export async function submitForm(page, typed = {}, init = {}) {
  const html = await page.text();
  const action = /<form action="([^"]*)"/.exec(html)?.[1];
  if (action === undefined) throw new Error(`${page.url} has no form: ${page.status} ${html}`);
  const inputs = [...html.matchAll(/name="(\w+)" value="([^"]*)"/g)].map(([, name, value]) => [name, decoded(value)]);
  const body = new URLSearchParams({ ...Object.fromEntries(inputs), ...typed });
  return fetch(new URL(decoded(action), page.url), { method: 'POST', body, ...init });
}

/** A person opens the address that `ralph setup` printed, and creates the App. Returns the page that they end on. */
export async function createAppInBrowser(url, typed = {}, init = {}) {
  return submitForm(await submitForm(await fetch(url)), typed, init);
}
