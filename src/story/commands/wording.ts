// What kind of thing a person has said, going by its English.

/** What stands in for a preset while a question is answered. No file can have this name. */
export const ANSWER_PRESET = '/answer';

const ASKS =
  /^(why|wh(at|ere|en|ich|o|ose)|how|any (reason|idea|chance that)|is(n[’']t)?|are(n[’']t)?|was|were|does(n[’']t)?|did(n[’']t)?|has|have (we|you|they|these|those|the)|do (we|you|i|they)|do (these|those|the) (?!same)|(will|would|won[’']t|can|could|should(n[’']t)?) (this|that|it|the|these))\b/i;
const ASKS_WITHOUT_MARK =
  /^(why (is|are|was|were|do|does|did|not|would)\b|what (happens|does|did|is|are|was)\b|how (does|did|is|come)\b|(please )?explain (why|how|what|this|that|to me)\b|((can|could|would) you (please )?)(explain|clarify|tell me)\b|tell me\b)/i;
const OPENER =
  /^(((just |a |one )*(quick )?question|(just )?curious|out of (curiosity|interest)|hmm+|hey|hi|so|and|but|also|btw|wait)\b[\s,:—–-]*)+/i;
/** A sentence beside a question that only says what its author sees or thinks. */
const REMARKS =
  /^(just (curious|wondering|asking|checking)|thanks|(it|this|that|these|they|there|the \w+( \w+)?)([’']s| (is|are|was|were|looks?|seems?|feels?|reads?))\b|(looks|seems|feels)\b|i([’']m| am)? (don[’']t|do not|can[’']t|not sure|curious|confused|wonder|thought|expected|see|noticed?)\b)/i;
/** "Explain how it works in the README" and "Why is this here, and fix it?" ask for work. */
const ASKS_FOR_WORK =
  /^(please )?(explain|tell|(can|could|would) you)\b.*\b(in|to) (the |a )?(readme|docs?|documentation|changelog|(code )?comment)\W*$|^(how|what) about\b|(,|, and|\bthen|\band please) (please )?(fix|remove|change|add|rename|update)\b|^(?!.*\b(you|we)\b).*\band (fix|remove|change|add|rename|update)\b|\b(should be|needs? to|must)\b[^?]*$/i;
const FILLERS =
  /\b(please|pls|it|this( one)?|now|all|them|these|everything|(when|once|if) (ci is |it[’']s |it is )?green|(when|once) ready|(when|once|if) (ci|checks|tests) pass(es)?)\b/gi;
const CONDITION = /\b(first|before|after|once|until|unless|but|if|except|wait|don[’']t|do not|not yet)\b|#\d/i;
const AGREES =
  /^(?:(?:lgtm|sgtm|looks? (?:good|great|fine|right)(?: to me)?|sounds good|(?:i )?approved?|ship it|go ahead|proceed|continue|ok(?:ay)?|fine|all good|good|great|nice|perfect|thanks?(?: you)?|thx|\+1|:\+1:)(?![\p{L}\p{N}])|[\s.,!👍✅🚀🎉🙏]|\uFE0F|\p{Emoji_Modifier})+$/iu;

/** Whether an instruction only asks something. "Can you add a test?" does not. */
export function isQuestion(text: string): boolean {
  const sentences = text
    .replace(/```[\s\S]*?```|`[^`\n]*`|^>.*/gm, '')
    .split(/(?<=[.?!？])(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+|\n\s*\n/)
    .map((sentence) => sentence.trim().replace(OPENER, ''))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
  const asks = (sentence: string): boolean =>
    (ASKS.test(sentence) && /[?？]\W{0,3}$/.test(sentence)) || ASKS_WITHOUT_MARK.test(sentence);
  const isHarmless = (sentence: string): boolean =>
    (asks(sentence) || REMARKS.test(sentence) || /^or\b.*\?$/i.test(sentence)) && !ASKS_FOR_WORK.test(sentence);
  return sentences.some(asks) && sentences.every(isHarmless);
}

/** Words that add nothing to a command such as `merge`. */
export function isCourtesy(text: string): boolean {
  const rest = text.replace(FILLERS, '');
  return !/[\p{L}\p{N}]/u.test(rest) || isAgreement(rest);
}

export function setsCondition(text: string): boolean {
  return CONDITION.test(text);
}

/** "LGTM", "thanks" and the like, with nothing else. */
export function isAgreement(text: string): boolean {
  return text.length < 100 && AGREES.test(text);
}
