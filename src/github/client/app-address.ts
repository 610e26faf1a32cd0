/** An app's address in the one spelling that both sides use as the audience. Undefined unless it is safe to send tokens to. */
export function appAddress(text: string): string | undefined {
  const given = /^[a-z][a-z\d+.-]*:\/\//i.test(text.trim()) ? text.trim() : `https://${text.trim()}`;
  if (!URL.canParse(given)) return undefined;
  const { protocol, hostname, origin, pathname, username, password, search } = new URL(given);
  const safe =
    protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname));
  return safe && !username && !password && !search ? `${origin}${pathname.replace(/\/+$/, '')}` : undefined;
}
