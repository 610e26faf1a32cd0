import { createHmac, randomUUID } from 'node:crypto';

/** The request that delivers a webhook. */
export function signedRequest({ id, event, body }, secret) {
  const headers = {
    'content-type': 'application/json',
    'x-github-event': event,
    'x-github-delivery': id,
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  return { method: 'POST', headers, body };
}

/** One App's webhooks. Whoever causes an event, the App hears of it, and a delivery that fails is not tried again. */
export class Webhooks {
  secret = randomUUID();
  /** Where they go. Each address gets every delivery, as replicas would if each were redelivered. With none, they are lost. */
  urls = [];
  /** `{ id, event, payload, body, statuses }`, oldest first. */
  deliveries = [];
  #underWay = new Set();

  constructor(events) {
    this.events = events;
  }

  send(event, payload) {
    const delivery = { id: randomUUID(), event, payload, body: JSON.stringify(payload), statuses: [] };
    this.deliveries.push(delivery);
    this.redeliver(delivery);
    return delivery;
  }

  /** A redelivery keeps its id. */
  redeliver(delivery) {
    for (const url of this.urls) {
      const sent = fetch(url, { ...signedRequest(delivery, this.secret), signal: AbortSignal.timeout(10_000) })
        .then((response) => response.text().then(() => response.status))
        .catch(() => 0)
        .then((status) => {
          delivery.statuses.push(status);
          this.#underWay.delete(sent);
        });
      this.#underWay.add(sent);
    }
  }

  async delivered() {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }
}
