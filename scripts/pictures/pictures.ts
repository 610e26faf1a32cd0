import { drawPage } from './page.ts';

/** They stand side by side in the README, so they are of one size. A longer page makes its picture taller. */
const SIZE = { width: 540, height: 545 };

/** The README's pictures: each one's file, the arguments of its demo, and how it is drawn from what that printed. */
export const PICTURES = {
  pullRequest: {
    path: 'docs/pull-request.svg',
    args: [],
    draw: (log) => drawPage(postIn(log, 'Pull request'), { ...SIZE, unfold: /^Measured by Ralph/ }),
  },
  dashboard: {
    path: 'docs/dashboard.svg',
    args: ['--backlog'],
    draw(log) {
      const post = postIn(log, 'On Monday, issue');
      const [top] = post.body.split('### Needs a person');
      return drawPage({ ...post, body: top }, SIZE);
    },
  },
};

/** The demo prints what Ralph posted as a heading with its number and title, and then the body, indented. */
function postIn(log, heading) {
  const found = new RegExp(`^── ${heading} #(\\d+): (.+?)(?: \\[.*\\])?\\n((?: {3}.*\\n|\\n)+)`, 'm').exec(log);
  if (!found) throw new Error(`The demo printed no "${heading}":\n${log}`);
  const [, number, title, body] = found;
  return { number, title, body: body.replace(/^ {3}/gm, '') };
}
