import * as z from 'zod';
import { lookUp } from '../../src/github/issues/links.ts';
import { applyChanges } from '../../src/github/issues/mutations.ts';
import { readIssue } from '../../src/github/issues/read.ts';
import { ensureLabel, postComment } from '../../src/github/issues/write.ts';
import { readOverview } from '../../src/github/repo/overview.ts';
import type { Issue } from '../../src/story/issue.ts';
import { MAX_BODY_CHARACTERS } from '../../src/text/markdown/escape.ts';
import { type Probe, same } from './probe.ts';
import type { Site } from './site.ts';

const ISSUE = '/repos/{owner}/{repo}/issues/{issue_number}';
const EDIT_COMMENT = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
const ignored = z.unknown();

/** Waits for what Ralph reads of an issue to be as `check` wants it. */
function seen(site: Site, number: number, check: (issue: Issue | undefined) => void): Promise<void> {
  return site.eventually(async () => check(await readIssue(site.github, number)));
}

const loginOf = async ({ github }: Site): Promise<string> => (await readOverview(github)).viewer.login;

export const ISSUE_PROBES: Probe[] = [
  {
    claim: "The oldest entry of an edited comment's userContentEdits is its original text",
    async check(site) {
      const { number } = await site.openIssue('comment edits');
      // Ralph looks up the history only of what mentions it. Within a line, this is no command.
      const text = (version: string): string => `The ${version} text, for /ralph to read.`;
      const { id } = await postComment(site.github, number, text('first'));
      for (const version of ['second', 'third'])
        await site.write(EDIT_COMMENT, { comment_id: id, body: text(version) }, ignored);
      await seen(site, number, (issue) => {
        const comment = issue?.comments.find((candidate) => candidate.id === id);
        same('Its text now and at first', [comment?.body, comment?.original], [text('third'), text('first')]);
      });
    },
  },
  {
    claim: "Edits of an issue's body and of its title each show who made them",
    async check(site) {
      const [{ number: issue_number }, login] = [await site.openIssue('edits'), await loginOf(site)];
      const editors = (issue: Issue | undefined): unknown[] => [...new Set(issue?.edits.map(({ by }) => by))];
      await site.write(`PATCH ${ISSUE}`, { issue_number, title: site.title('renamed') }, ignored);
      await seen(site, issue_number, (issue) => same('Who renamed it', editors(issue), [login]));
      await site.write(`PATCH ${ISSUE}`, { issue_number, body: 'Edited.' }, ignored);
      await seen(site, issue_number, (issue) => {
        same('Who edited it', editors(issue), [login]);
        same('The number of times at which it changed', new Set(issue?.edits.map(({ at }) => at)).size, 2);
      });
    },
  },
  {
    claim: 'A token knows its own comments and reactions, and the longest comment that Ralph writes is kept whole',
    async check(site) {
      const [{ number }, login] = [await site.openIssue('own comments'), await loginOf(site)];
      // Three bytes each, in case the limit is in bytes.
      const body = '<!-- ralph:smoke -->\n'.padEnd(MAX_BODY_CHARACTERS, '語');
      const posted = await postComment(site.github, number, body);
      await applyChanges(site.github, [{ kind: 'acknowledge', comment: posted.nodeId }]);
      await seen(site, number, (issue) => {
        const { by, own, acknowledged, body: kept } = issue?.comments.find(({ id }) => id === posted.id) ?? {};
        const expected = { by: login, own: true, acknowledged: true, length: body.length };
        same('The comment', { by, own, acknowledged, length: kept?.length }, expected);
      });
    },
  },
  {
    claim: 'One GraphQL request can label an issue, edit a comment and take the label off, in that order',
    async check(site) {
      const { number } = await site.openIssue('changes');
      const label = await ensureLabel(site.github, { name: site.title('label'), color: 'ededed', description: '' });
      const [posted, issue] = [await postComment(site.github, number, 'Before.'), await readIssue(site.github, number)];
      const on = { issue: issue?.nodeId ?? '', labels: [label] };
      const edit = { kind: 'edit', comment: posted.nodeId, body: 'After.' } as const;
      await applyChanges(site.github, [{ kind: 'label', ...on }, edit, { kind: 'unlabel', ...on }]);
      // Taking off a label that is not there must do nothing.
      await applyChanges(site.github, [{ kind: 'unlabel', ...on }]);
      await seen(site, number, (now) => {
        const found = [now?.labelEvents.length, now?.labels, now?.comments[0]?.body];
        same('Its label events, labels and comment', found, [1, [], 'After.']);
      });
    },
  },
  {
    claim: 'GraphQL reports sub-issues and blocked-by links, who attached a sub-issue, and how a blocker ended',
    async check(site) {
      const [parent, child, blocker] = [
        await site.openIssue('epic'),
        await site.openIssue('story'),
        await site.openIssue('blocker'),
      ];
      const login = await loginOf(site);
      await site.write(`POST ${ISSUE}/sub_issues`, { issue_number: parent.number, sub_issue_id: child.id }, ignored);
      await site.write(
        `POST ${ISSUE}/dependencies/blocked_by`,
        { issue_number: child.number, issue_id: blocker.id },
        ignored,
      );
      await site.write(
        `PATCH ${ISSUE}`,
        { issue_number: blocker.number, state: 'closed', state_reason: 'not_planned' },
        ignored,
      );
      await seen(site, parent.number, (issue) =>
        same('The sub-issues', issue?.links.children, [{ to: `#${child.number}`, resolution: 'open' }]),
      );
      await seen(site, child.number, (issue) => {
        same(
          'The parent, and who attached it',
          [issue?.links.parent, issue?.links.attached?.by],
          [parent.number, login],
        );
        same('The blockers', issue?.links.blockers, [{ to: `#${blocker.number}`, resolution: 'dropped' }]);
      });
      const found = await lookUp(site.github, [`#${parent.number}`, '#999999999']);
      const resolutions = [...found.values()].map(({ resolution, hasOpenChildren }) => [resolution, hasOpenChildren]);
      same('The epic, and an issue that does not exist', resolutions, [
        ['open', true],
        ['missing', false],
      ]);
    },
  },
  {
    claim: 'Creating a label that exists in another letter case is refused with 422, and leaves one',
    async check(site) {
      const name = site.title('label');
      const ids = new Set<string>();
      for (const pattern of [name, name.toUpperCase()])
        ids.add(await ensureLabel(site.github, { name: pattern, color: 'ededed', description: '' }));
      same('The number of labels', ids.size, 1);
    },
  },
];
