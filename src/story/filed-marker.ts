import { MARKER_START } from './issue.ts';

const MARKER = new RegExp(`${MARKER_START}filed (\\S+) (\\S+) -->`);

/** The last line of an issue that Ralph files. It says where to look, and grants nothing: anyone can write one. */
export function filedMarker(source: string, key: string): string {
  const word = (text: string): string => encodeURIComponent(text.toWellFormed()).replaceAll('--', '-%2D');
  return `${MARKER_START}filed ${word(source)} ${word(key)} -->`;
}

export function filedAs(body: string): { source: string; key: string } | undefined {
  const [, source, key] = MARKER.exec(body.slice(body.lastIndexOf(`${MARKER_START}filed `))) ?? [];
  try {
    return source && key ? { source: decodeURIComponent(source), key: decodeURIComponent(key) } : undefined;
  } catch {
    return undefined;
  }
}
