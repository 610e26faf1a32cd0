/** plan.md for steps given as `[title, dependsOn]`, numbered from 1. */
export function planOfSteps(steps) {
  const sections = steps.map(
    ([title, dependsOn], i) =>
      `## Step ${i + 1}: ${title}\n\nDepends on: ${dependsOn.join(', ') || 'none'}\n\nBuild it.\n\n### Acceptance criteria\n\n- [ ] ${title} is done\n`,
  );
  return `# Plan\n\n${sections.join('\n')}`;
}

export const DESIGN =
  '# Design\n\nOne file holds the greeting.\n\n```mermaid\nflowchart LR\n  a["Visitor"] --> b["greeting.txt"]\n```\n\n## Acceptance criteria\n\n- Given a visitor, then they are greeted\n';

/** A script for the four hats that write a plan in `folder`. */
export function planner(folder, steps) {
  const writes = (path, text, note) => ({
    write: { [`${folder}/${path}`]: text },
    say: `>>> EVENT: plan.ready\n${note}`,
  });
  return {
    requirements: writes('requirements.md', '# Requirements\n\n1. People are greeted.\n', 'Formal or casual?'),
    research: writes('research/code.md', '# The code\n\nNothing greets yet.\n', 'Nothing to reuse.'),
    design: writes('design.md', DESIGN, 'One file.'),
    plan: writes('plan.md', planOfSteps(steps), 'Small steps.'),
  };
}
