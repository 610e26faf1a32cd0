import { actionRoutes } from './actions.ts';
import { appRoutes } from './apps.ts';
import { checkRoutes } from './checks.ts';
import { contentRoutes } from './contents.ts';
import { issueRoutes } from './issues.ts';
import { linkRoutes } from './links.ts';
import { pullRoutes } from './pulls.ts';
import { secretRoutes } from './secrets.ts';
import { settingRoutes } from './settings.ts';

/** `[permission, handler]` by route, spelt as in GitHub's OpenAPI description. */
export const ROUTES = {
  ...issueRoutes,
  ...linkRoutes,
  ...pullRoutes,
  ...checkRoutes,
  ...actionRoutes,
  ...appRoutes,
  ...contentRoutes,
  ...settingRoutes,
  ...secretRoutes,
};

const MAY_HAVE_SLASHES = ['ref', 'path', 'branch', 'basehead'];

// Longest first, since `{ref}` alone would also swallow `/status`.
const MATCHERS = Object.keys(ROUTES)
  .sort((a, b) => b.split('/').length - a.split('/').length)
  .map((route) => {
    const pattern = route.replace(/\{(\w+)\}/g, (_, name) => {
      if (MAY_HAVE_SLASHES.includes(name)) return `(?<${name}>.*)`;
      return /(number|comment_id|run_id)$/.test(name) ? `(?<${name}>\\d+)` : `(?<${name}>[^/]+)`;
    });
    return { route, expression: new RegExp(`^${pattern}$`) };
  });

export function matchRoute(method, path) {
  for (const { route, expression } of MATCHERS) {
    const match = expression.exec(`${method} ${path}`);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { route, params: Object.fromEntries(params) };
  }
  return undefined;
}
