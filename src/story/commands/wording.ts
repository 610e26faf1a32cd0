// What kind of thing a person has said, going by its English.

/** What stands in for a preset while a question is answered. No file can have this name. */
export const ANSWER_PRESET = '/answer';

const ASKS =
  /^(why|wh(at|ere|en|ich|o|ose)|how|is(n[’']t)?|are(n[’']t)?|was|were|does(n[’']t)?|did(n[’']t)?|ha(s|ve)|do (we|you|i|they|these|those|the)|(will|would|won[’']t|can|could|should(n[’']t)?) (this|that|it|the|these))\b/i;
const ASKS_WITHOUT_MARK =
  /^(why (is|are|was|were|do|does|did|not|would)\b|(please )?explain (why|how|what|this|that|to me)\b|((can|could|would) you (please )?)(explain|clarify|tell me)\b|tell me\b)/i;
/** "Explain how it works in the README" and "Why is this here? Remove it." ask for work. */
const ASKS_FOR_WORK =
  /\b(in|to) (the |a )?(readme|docs?|documentation|changelog|(code )?comment)\W*$|^(how|what) about\b|[?.!]\s+(if (so|not),? )?(please|(can|could|would) you(?! explain| tell))\b|(,|\band|\bthen) (please )?(fix|remove|change|add|rename|update)\b/i;

const AGREES =
  /^(?:(?:lgtm|sgtm|looks? (?:good|great|fine|right)(?: to me)?|sounds good|(?:i )?approved?|ship it|go ahead|proceed|continue|ok(?:ay)?|fine|all good|good|great|nice|perfect|thanks?(?: you)?|thx|\+1|:\+1:)(?![\p{L}\p{N}])|[\s.,!👍✅🚀🎉🙏]|\uFE0F|\p{Emoji_Modifier})+$/iu;

/** Whether an instruction only asks something. "Can you add a test?" does not. */
export function isQuestion(text: string): boolean {
  const sentences = text.replace(/```[\s\S]*?```|`[^`\n]*`|^>.*/gm, '').trim();
  const endsAsking = /[?？]\W{0,3}$/.test(sentences);
  const isOneSentence = !/[.?!]\s+\S/.test(sentences);
  const asks =
    (ASKS.test(sentences) && endsAsking) || (ASKS_WITHOUT_MARK.test(sentences) && (endsAsking || isOneSentence));
  return asks && !ASKS_FOR_WORK.test(sentences);
}

/** "LGTM", "thanks" and the like, with nothing else. */
export function isAgreement(text: string): boolean {
  return text.length < 100 && AGREES.test(text);
}
