/** So much of a secret is enough to know it by. */
const SAMPLE = 24;

/** Takes note of each credential that the simulator gives out, and of all that Ralph sends to its API. */
export function watchSecrets(hub) {
  const [secrets, sent] = [[], []];
  const note = (owner, method, secretOf) => {
    const original = owner[method];
    owner[method] = (...args) => {
      const result = original.apply(owner, args);
      secrets.push(secretOf(result));
      return result;
    };
  };
  note(hub.access, 'issue', (value) => ({ name: 'A token', value }));
  note(hub.issuer, 'sign', (value) => ({ name: 'An OIDC token', value }));
  note(hub.issuer, 'variablesFor', (given) => ({
    name: 'A job’s key to OIDC tokens',
    value: given.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
  }));
  // What was posted and then edited or deleted is here too.
  hub.faults.push(({ text }) => void sent.push(text));
  const ofApps = ({ privateKey, webhooks }) => [
    { name: 'The App’s key', value: privateKey.split('\n')[5] },
    { name: 'The webhook secret', value: webhooks.secret },
  ];
  return { sent, all: () => [...secrets, ...hub.apps.flatMap(ofApps)] };
}

/** `places` are texts by what to call them. A token is also looked for as git sends it. */
export function leaksIn(places, secrets) {
  const leaks = secrets.flatMap(({ name, value }) => {
    const forms = [value, Buffer.from(`x-access-token:${value}`).toString('base64').replace(/.{4}$/, '')];
    const holds = (text) => forms.some((form) => text.includes(form.slice(-SAMPLE)));
    return Object.entries(places).flatMap(([place, text]) => (holds(text) ? `${name} is in ${place}.` : []));
  });
  return [...new Set(leaks)];
}
