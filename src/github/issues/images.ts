import * as z from 'zod';
import { readUpTo } from '../../process/read-stream.ts';
import type { Issue } from '../../story/issue.ts';
import type { GitHub } from '../client/connect.ts';

const MAX_IMAGES = 10;
const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
const MAX_LISTED = 30;
const TIMEOUT_MS = 20_000;
/** Where github.com keeps uploads. Its proxy for other sites' images is left out: those can change after approval. */
const UPLOAD_HOSTS = ['private-user-images.githubusercontent.com', 'user-images.githubusercontent.com'];
const FORMATS: Record<string, RegExp> = {
  png: /^89504e47/,
  jpg: /^ffd8ff/,
  gif: /^47494638/,
  webp: /^52494646.{8}57454250/,
};

/** An image in an issue's body, in the order they appear there. */
export type Image = { bytes: Uint8Array; extension: string } | { problem: string };

/** Downloads an issue's images by the signed links in its rendered body, which need no token even when it is private. */
export async function readImages(github: GitHub, issue: Issue): Promise<Image[]> {
  if (!/!\[|<img/i.test(issue.body)) return [];
  const request = { issue_number: issue.number, mediaType: { format: 'full' } };
  const shape = z.object({ body: z.string().nullish(), body_html: z.string().nullish() });
  const { body, body_html } = await github.api.call('GET /repos/{owner}/{repo}/issues/{issue_number}', request, shape);
  const sources = [...(body_html ?? '').matchAll(/<img\b[^>]*?\ssrc="([^"]*)"/g)].map(([, source = '']) =>
    source.replaceAll('&amp;', '&'),
  );
  const images = sources.slice(0, MAX_LISTED).map(async (source, i): Promise<Image> => {
    if (body !== issue.body) return { problem: 'the issue was edited as it was being read' };
    if (i >= MAX_IMAGES) return { problem: `only the first ${MAX_IMAGES} are read` };
    if (!isOwnHost(source, github.url)) return { problem: 'it is not an upload to GitHub' };
    return download(source).catch(() => ({ problem: 'it could not be downloaded' }));
  });
  return Promise.all(images);
}

function isOwnHost(source: string, repositoryUrl: string): boolean {
  if (!URL.canParse(source)) return false;
  const [url, server] = [new URL(source), new URL(repositoryUrl)];
  const hosts = [server.host, `media.${server.host}`, ...(server.host === 'github.com' ? UPLOAD_HOSTS : [])];
  return url.protocol === server.protocol && hosts.includes(url.host);
}

async function download(url: string): Promise<Image> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) return { problem: `GitHub answered ${response.status}` };
  const bytes = await readUpTo(response.body, MAX_IMAGE_BYTES);
  if (bytes.length > MAX_IMAGE_BYTES) return { problem: `it is larger than ${MAX_IMAGE_BYTES >> 20} MB` };
  const [extension] = Object.entries(FORMATS).find(([, start]) => start.test(bytes.toString('hex', 0, 12))) ?? [];
  return extension ? { bytes, extension } : { problem: 'it is not a PNG, JPEG, GIF or WebP image' };
}
