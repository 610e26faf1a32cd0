import { Window } from 'happy-dom';
import { descendants, parseMarkdown } from '../../src/text/markdown/parse.ts';

let loading = null;

/** Mermaid's sanitiser takes the window that it finds on loading. Test files share a process, so none is left behind. */
async function load() {
  globalThis.window = new Window();
  try {
    return (await import('mermaid')).default;
  } finally {
    delete globalThis.window;
  }
}

/** Parses each `mermaid` fence with the library that GitHub draws it with. Returns their number, or throws. */
export async function parseDiagrams(markdown) {
  const fences = descendants(parseMarkdown(markdown)).filter(({ type, lang }) => type === 'code' && lang === 'mermaid');
  loading ??= load();
  const mermaid = await loading;
  for (const { value } of fences) await mermaid.parse(value);
  return fences.length;
}
