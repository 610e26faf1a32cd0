import { Agent, ProxyAgent, request } from 'undici';

interface Post {
  proxy: string | undefined;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

export async function statusOfPost(url: string, { proxy, ...post }: Post): Promise<number> {
  const dispatcher = proxy ? new ProxyAgent(proxy) : new Agent();
  try {
    const { statusCode, body } = await request(url, { ...post, method: 'POST', dispatcher });
    body.on('error', () => undefined);
    return statusCode;
  } finally {
    await dispatcher.destroy();
  }
}
