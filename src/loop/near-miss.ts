const LINES_READ = 2000;
const LINE_READ = 400;
/** In these, a topic is a near miss whatever stands before it. */
const CLOSING_LINES = 2;
/** What stands before the topic, wherever in the line that is. */
const ANNOUNCES = /(>>\W{0,6}event|\bevent\W{0,3}[:=]|<event\b[^<>]*|\bralph emit)\W{0,6}$/;
/** All that may stand before a topic that is a line by itself. */
const LEADS_IN =
  /^(\W|\b(i|am|will|now|the|final|my|with|event|topic|verdict|status|result|decision|(publish|emitt?|hand)(ing|ed)?|off|handoff|promise)\b)*$/;

/** The line, if any, in which a message that has no event tries to give one of these topics. */
export function nearMissIn(message: string, topics: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[._-]/g, ' ');
  const wanted = topics.filter((topic) => !topic.includes('*')).map((topic) => topic.toLowerCase());
  const lines = message.split(/\r\n?|\n/).slice(-LINES_READ);
  const closing = lines.filter((line) => line.trim() !== '').slice(-CLOSING_LINES);
  return lines.findLast((whole) => {
    const line = whole.slice(-LINE_READ).toLowerCase();
    return wanted.some((topic) => {
      const at = plain(line).indexOf(plain(topic));
      if (at < 0) return false;
      const [before, after] = [plain(line.slice(0, at)), line.slice(at + topic.length)];
      // "Build done." is prose, and "build.done" is not.
      const isSpelt = line.startsWith(topic, at) && /[._]/.test(topic);
      const standsApart = /^[*_`]*( now| event)?\W*$|^[*_`]* [-—–]/.test(after);
      if (isSpelt && standsApart && closing.includes(whole) && !/\b(not|cannot|until|before)\b|n[’']t\b/.test(before))
        return true;
      const isExact = isSpelt && /^\W*$|^[*_`]*:/.test(after);
      return ANNOUNCES.test(before) || (LEADS_IN.test(before) && (isExact || /\bevent\b|>>/.test(before)));
    });
  });
}
