/** Text in the encoding of `sample`, with no byte order mark. */
export function encodeLike(sample: Uint8Array, text: string): Buffer {
  const encoding = encodingOf(sample);
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** A new text for the file `original`, in its encoding and with its byte order mark. */
export function reencode(original: Uint8Array, text: string): Buffer {
  const mark = encodeLike(original, '\uFEFF');
  return encodeLike(original, mark.equals(original.subarray(0, mark.length)) ? `\uFEFF${text}` : text);
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
