import { expect, test } from 'vitest';
import { causeOfRefusal } from '../../src/story/refusal-cause.ts';

test.each([
  ['refusing to allow a GitHub App to create or update workflow `a.yml` without `workflows` permission', 'workflows'],
  ['refusing to allow an OAuth App to create or update workflow `a.yml` without `workflow` scope', 'workflows'],
  [
    'Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.',
    'workflow_timeout',
  ],
  ['remote: error: GH013: Repository rule violations found for refs/ralph/control.', 'rule'],
  ['GitHub Actions is not permitted to create or approve pull requests.', 'pull_requests_off'],
  ['Validation Failed: {"resource":"PullRequest","field":"head","code":"invalid"}', 'no_head'],
  ['Validation Failed: {"resource":"PullRequest","field":"base","code":"invalid"}', 'no_base'],
  ['remote: Permission to a/b.git denied to github-actions[bot].', 'permission'],
  ['No commits between main and topic', 'other'],
])('%s', (message, cause) => {
  expect(causeOfRefusal(message)).toBe(cause);
});
