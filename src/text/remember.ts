const LONG = 2000;
const KEPT = 3;

/** Makes `read` remember its results for the last few long texts, since several rules read each one in turn. */
export function rememberingLong<T>(read: (text: string) => T): (text: string) => T {
  let kept: { text: string; result: T }[] = [];
  return (text) => {
    if (text.length < LONG) return read(text);
    const found = kept.find((one) => one.text === text) ?? { text, result: read(text) };
    kept = [found, ...kept.filter((one) => one !== found)].slice(0, KEPT);
    return found.result;
  };
}
