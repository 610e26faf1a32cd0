// Finding a value that is known, in the forms that it takes when a program prints it.

/** A start and an end in a text. */
export type Span = [number, number];

/** This much of either end identifies a value that has been cut short. */
const EDGE = 24;
/** What wrapping, or UTF-16, puts between a value's characters. */
const BREAKS = /\r?\n[ \t]*|\0/g;

/** The value itself, and its encodings: base64 at each alignment, URL, JSON and hex. */
export function formsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const base64 = [0, 1, 2].flatMap((offset) => {
    const whole = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    // The characters at either end also depend on the value's neighbours.
    const own = whole.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return offset === 0 ? [own, whole.replace(/=+$/, '')] : [own];
  });
  const hex = bytes.toString('hex');
  const percent = (kept: RegExp): string =>
    hex.replace(/../g, (pair) => {
      const character = String.fromCharCode(Number.parseInt(pair, 16));
      return kept.test(character) ? character : `%${pair.toUpperCase()}`;
    });
  // Libraries differ in what they leave as it is.
  const url = [/[\w.~!*'()-]/, /[\w.~-]/, /[\w.~/-]/, /[\w.*-]/, /[\w.~!*'();/?:@&=+$,#-]/, /(?!)/].map(percent);
  return [
    ...[value, JSON.stringify(value).slice(1, -1), hex],
    ...base64.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_'), encodeURIComponent(form)]),
    ...url.flatMap((form) => [form, form.replaceAll('%20', '+'), form.replace(/%../g, (code) => code.toLowerCase())]),
  ];
}

/** Where any of the forms is, also across line breaks. With `parts`, also where one has lost its start or its end. */
export function findForms(text: string, forms: Iterable<string>, { parts }: { parts: boolean }): Span[] {
  const flat = text.replace(BREAKS, '');
  const spans: Span[] = [];
  for (const form of forms) {
    if (!parts || form.length <= EDGE) {
      for (const at of placesOf(form, flat)) spans.push([at, at + form.length]);
      continue;
    }
    for (const at of placesOf(form.slice(0, EDGE), flat)) {
      let length = EDGE;
      while (length < form.length && flat[at + length] === form[length]) length++;
      spans.push([at, at + length]);
    }
    for (const at of placesOf(form.slice(-EDGE), flat)) {
      let length = EDGE;
      while (length < form.length && flat[at + EDGE - length - 1] === form.at(-length - 1)) length++;
      spans.push([at + EDGE - length, at + EDGE]);
    }
  }
  return spans.length === 0 || flat.length === text.length ? spans : inOriginal(spans, text);
}

function* placesOf(part: string, text: string): Generator<number> {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) yield at;
}

/** Turns spans of the text without its breaks into spans of the text. */
function inOriginal(spans: readonly Span[], text: string): Span[] {
  const offsets = new Map(spans.flatMap(([start, end]) => [start, end - 1]).map((offset) => [offset, offset]));
  const breaks = text.matchAll(BREAKS);
  let [next, removed] = [breaks.next().value, 0];
  for (const offset of [...offsets.keys()].sort((a, b) => a - b)) {
    for (; next && next.index <= offset + removed; next = breaks.next().value) removed += next[0].length;
    offsets.set(offset, offset + removed);
  }
  return spans.map(([start, end]) => [offsets.get(start) ?? 0, (offsets.get(end - 1) ?? 0) + 1]);
}
