import { readUpTo } from '../../process/read-stream.ts';
import { decodeText } from '../../text/encoding.ts';
import { withoutInvisible } from '../../text/invisible.ts';

const MAX_FILES = 10;
const MAX_LISTED = 30;
const MAX_BYTES = 5 * 1024 * 1024;
const TIMEOUT_MS = 20_000;
const NOT_TEXT = /\.(zip|t?gz|pdf|docx?|xlsx?|pptx?|od[tsp]|mp[34]|mov|webm|wav|dmp)$/i;

export type Attachment = { name: string } & ({ text: string } | { problem: string });

/** The addresses of the files that these texts have attached. `url` is the repository's. */
export function attachmentsIn(texts: readonly string[], url: string): string[] {
  const places = [`${new URL(url).origin}/user-attachments`, url].map((place) => `${place}/files/`.toLowerCase());
  const links = texts.flatMap(
    (text) => text.match(/https?:\/\/[^\s<>()"']{1,300}\/files\/\d+\/[^\s<>()"'/]{1,300}/g) ?? [],
  );
  return [...new Set(links.filter((link) => places.some((place) => link.toLowerCase().startsWith(place))))].slice(
    0,
    MAX_LISTED,
  );
}

/** No token is sent: GitHub gives a private repository's files to a browser's session only. */
export function readAttachments(links: readonly string[]): Promise<Attachment[]> {
  const read = async (link: string, i: number): Promise<Attachment> => {
    const name = link
      .slice(link.lastIndexOf('/') + 1)
      .replace(/(%\w\w|[^\w.-])+/g, '_')
      .slice(-80);
    if (i >= MAX_FILES) return { name, problem: `only the first ${MAX_FILES} files are read` };
    if (NOT_TEXT.test(name)) return { name, problem: 'it is not a text file' };
    return { name, ...(await download(link).catch(() => ({ problem: 'it could not be downloaded' }))) };
  };
  return Promise.all(links.map(read));
}

async function download(link: string): Promise<{ text: string } | { problem: string }> {
  const response = await fetch(link, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const isSignIn = new URL(response.url).pathname.startsWith('/login');
  if (response.status === 404 || isSignIn)
    return {
      problem:
        'it is gone, or the repository is private and GitHub gives its files to no token. Paste its text into a comment',
    };
  if (!response.ok || !response.body) return { problem: `GitHub answered ${response.status}` };
  const bytes = await readUpTo(response.body, MAX_BYTES);
  if (bytes.length > MAX_BYTES) return { problem: `it is larger than ${MAX_BYTES >> 20} MB` };
  const text = decodeText(bytes);
  return text.includes('\0') ? { problem: 'it is not a text file' } : { text: withoutInvisible(text) };
}
