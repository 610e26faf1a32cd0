// Characters that draw nothing, and so can carry words past a person to a model, or reorder those the person sees.

const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]|[^\P{Cc}\t\n]`;
const PICTOGRAPH = String.raw`\p{Extended_Pictographic}`;
const JOINING_SCRIPTS = 'Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt';
const JOINING = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, String.raw`\p{scx=$1}`)}]`;
const tags = (word: string): string => word.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0)));

/** Where one of them changes what is drawn. Each looks back at a visible character, so none can start a run. */
const MEANINGFUL = [
  String.raw`(?<=${PICTOGRAPH})[\uFE0E\uFE0F]`,
  String.raw`(?<=[\d#*])\uFE0F(?=\u20E3)`,
  String.raw`(?<=${PICTOGRAPH}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=${PICTOGRAPH})`,
  // The only flags that are made of tag characters.
  String.raw`(?<=\u{1F3F4})(?:${['gbeng', 'gbsct', 'gbwls'].map(tags).join('|')})\u{E007F}`,
  String.raw`(?<=${JOINING})(?<!\p{DI})[\u200C\u200D]`,
  String.raw`(?<=\p{sc=Mong})(?<!\p{DI})[\u180B-\u180F]`,
].join('|');
const CANDIDATE = new RegExp(`(?=${INVISIBLE})(?:(${MEANINGFUL})|.)`, 'gsu');

/** The text without control, zero-width, bidirectional and tag characters. Emoji and joined scripts keep theirs. */
export function withoutInvisible(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(CANDIDATE, '$1');
}
