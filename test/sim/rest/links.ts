import { found, invalid, Refusal } from '../errors.ts';
import { link } from '../issue-changes.ts';
import * as shape from '../shapes.ts';

const ISSUE = '/repos/{owner}/{repo}/issues/{issue_number}';

/** An issue as REST has it, with the summaries of its links. */
export function linkedIssue(repo, issue) {
  const blockers = issue.blockers.map((blocker) => blocker.issue);
  const blocked = repo.issues.filter((other) => other.blockers.some((blocker) => blocker.issue === issue));
  const open = (issues) => issues.filter(({ state }) => state === 'open').length;
  return {
    ...shape.issue(repo, issue),
    parent_issue_url: issue.parent && shape.issue(repo, issue.parent).url,
    issue_dependencies_summary: {
      blocked_by: open(blockers),
      total_blocked_by: blockers.length,
      blocking: open(blocked),
      total_blocking: blocked.length,
    },
  };
}

/** Links are made by an issue's id, not its number, and by triagers and above. */
function ends({ hub, grant, repo, params }, id) {
  if (!hub.access.hasRole(grant, repo, 'triage')) throw new Refusal(403, 'Must have triage rights to Repository.');
  const others = [...hub.repositories.values()].flatMap((its) =>
    its.issues.filter((issue) => issue.id === Number(id) && !issue.pull).map((issue) => ({ repo: its, issue })),
  );
  return [found(repo.issue(params.issue_number)), found(others[0])];
}

export const linkRoutes = {
  [`GET ${ISSUE}/sub_issues`]: [
    'issues:read',
    ({ repo, params, page }) =>
      page(found(repo.issue(params.issue_number)).children).map((child) => shape.issue(repo, child)),
  ],
  [`POST ${ISSUE}/sub_issues`]: [
    'issues:write',
    (call) => {
      const [parent, { issue: child }] = ends(call, call.body.sub_issue_id);
      if (child.parent) throw invalid('Issue', 'Sub issue may only have one parent');
      if (parent.children.length >= 100) throw invalid('Issue', 'Parent cannot have more than 100 sub-issues');
      for (let above = parent; above; above = above.parent)
        if (above === child) throw invalid('Issue', 'Sub issue may not create a circular relationship');
      link(call.repo, parent, child, call.grant);
      return call.created(shape.issue(call.repo, parent));
    },
  ],
  [`GET ${ISSUE}/dependencies/blocked_by`]: [
    'issues:read',
    ({ repo, params, page }) =>
      page(found(repo.issue(params.issue_number)).blockers).map((blocker) => shape.issue(blocker.repo, blocker.issue)),
  ],
  [`POST ${ISSUE}/dependencies/blocked_by`]: [
    'issues:write',
    (call) => {
      const [issue, blocker] = ends(call, call.body.issue_id);
      if (issue.blockers.some((other) => other.issue === blocker.issue))
        throw invalid('Issue', 'Target issue has already been taken');
      issue.blockers.push(blocker);
      return call.created(shape.issue(call.repo, issue));
    },
  ],
  [`DELETE ${ISSUE}/dependencies/blocked_by/{issue_id}`]: [
    'issues:write',
    (call) => {
      const [issue, blocker] = ends(call, call.params.issue_id);
      issue.blockers = issue.blockers.filter((other) => other.issue !== blocker.issue);
      return shape.issue(call.repo, issue);
    },
  ],
};
