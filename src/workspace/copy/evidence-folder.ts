import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { listUntrusted, readUntrusted, removeUntrusted } from './untrusted-files.ts';
import type { WorkingCopy } from './working-copy.ts';

// The folder behind $RALPH_EVIDENCE_DIR, in which a hat or the demo command leaves images.

export const MAX_IMAGES = 6;
const MAX_IMAGE_MB = 2;
const MAX_LISTED = 30;
const FOLDER = 'evidence';
/** By their first bytes, in hex. SVG is left out, since it can hold scripts and links. */
const TYPES = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

export interface ImageFile {
  name: string;
  /** The extension that its content calls for. */
  type: string;
  bytes: Buffer;
}

export function evidenceFolderOf(copy: WorkingCopy): string {
  return join(copy.exchange, FOLDER);
}

export async function clearEvidenceFolder(copy: WorkingCopy): Promise<void> {
  await removeUntrusted(copy.exchange, FOLDER);
  await mkdir(evidenceFolderOf(copy));
}

/** The images within the limits, and each other file's name with the reason that it is left out. */
export async function readEvidenceFolder(
  copy: WorkingCopy,
  holdsSecret: (text: string) => boolean,
): Promise<{ images: ImageFile[]; refused: string[] }> {
  const images: ImageFile[] = [];
  const refused: string[] = [];
  const paths = await listUntrusted(copy.exchange, FOLDER);
  for (const path of paths.slice(0, MAX_LISTED)) {
    const name = basename(path);
    const refuse = (why: string): void => void refused.push(`${name} (${why})`);
    const bytes = await readUntrusted(copy.exchange, path, MAX_IMAGE_MB * 1024 * 1024);
    const start = bytes instanceof Buffer ? bytes.toString('hex', 0, 12) : '';
    const [type] = Object.entries(TYPES).find(([, signature]) => signature.test(start)) ?? [];
    if (bytes === 'too large') refuse(`over ${MAX_IMAGE_MB} MB`);
    else if (bytes === undefined) refuse('a folder or a link');
    else if (type === undefined) refuse('not a PNG, JPEG, GIF or WebP image');
    else if (images.length === MAX_IMAGES) refuse(`past the first ${MAX_IMAGES} images`);
    else if (holdsSecret(bytes.toString('latin1'))) refuse('it holds a secret');
    else images.push({ name, type, bytes });
  }
  if (paths.length > MAX_LISTED) refused.push(`${paths.length - MAX_LISTED} more files`);
  return { images, refused };
}
