import type { Readable } from 'node:stream';

const MAX_LINE_BYTES = 4 * 1024 * 1024;
const NEWLINE = 10;

/** Calls `onLine` for each line until the stream closes. A line past 4 MB is cut to that length as it arrives. */
export function eachLine(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let parts: Buffer[] = [];
  let size = 0;
  const emit = (line: string): void => onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
  const add = (part: Buffer): void => {
    if (size < MAX_LINE_BYTES && part.length > 0) parts.push(part.subarray(0, MAX_LINE_BYTES - size));
    size += part.length;
  };
  const flush = (): void => {
    const line = Buffer.concat(parts).toString();
    parts = [];
    size = 0;
    emit(line);
  };
  stream.on('data', (chunk: Buffer) => {
    const first = chunk.indexOf(NEWLINE);
    const last = chunk.lastIndexOf(NEWLINE);
    if (first >= 0) {
      add(chunk.subarray(0, first));
      flush();
    }
    if (last > first) for (const line of chunk.toString('utf8', first + 1, last).split('\n')) emit(line);
    add(chunk.subarray(last + 1));
  });
  return new Promise((resolve) => {
    stream.once('close', () => {
      if (size > 0) flush();
      resolve();
    });
  });
}
