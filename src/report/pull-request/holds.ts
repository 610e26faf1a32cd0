import type { Hold } from '../../story/pull-request/holds.ts';
import { WARNING_TITLES } from '../../story/warnings.ts';
import { code } from '../../text/markdown/escape.ts';
import { formatList } from '../../text/strings.ts';

/** One reason that a merge is left to a person, with the way to lift it where there is one. */
export function describeHold(hold: Hold): string {
  switch (hold.kind) {
    case 'warning':
      return `${WARNING_TITLES[hold.warning]}.`;
    case 'draft':
      return `${code(hold.by)} turned it back into a draft. Mark it ready to lift that.`;
    case 'comment':
      return `${code(hold.by)} asked to wait. Their approval lifts that, and so does ${code('/unhold')} from anyone with write access.`;
    case 'thread':
      return `${code(hold.by)} has the last word in an unresolved review thread.`;
    case 'label':
      return `The ${hold.on === 'pull' ? 'pull request' : 'issue'} has the label ${code(hold.label)}.`;
    case 'title':
      return 'Its title says that it is not ready.';
    case 'text':
      return 'The issue’s text has changed since the work was judged.';
    case 'blockers':
      return `The issue is blocked by ${formatList(hold.open, 10, code)}.`;
    case 'base':
      return `The work was judged against ${code(hold.was)}, which is no longer the pull request’s base.`;
    case 'dropped':
      return `Its history holds the commits of #${hold.pull}, which it no longer builds on, so it has to be squashed.`;
    case 'request':
      return 'The last thing that was asked for could not be done.';
    case 'config':
      return 'Ralph’s config has changed since the work was judged.';
  }
}
