import { BUNDLE_INSTALL } from '../../config/detect/toolchains/ruby.ts';

// The changes that a CI command needs in order to run again and again in one copy of the project, without root.

/** An install, for the project's own environment. */
export function asSetup(command: string): string {
  if (/^bundle( install\b.*| -.*)?$/.test(command)) return BUNDLE_INSTALL;
  if (!/\bpip[\d.]*\b|\buv sync\b/.test(command)) return command;
  return (
    command
      .replace(/ --(user|system|break-system-packages|no-editable)(?= |$)/g, '')
      // The tests must see each change, and not the copy that was installed before it.
      .replace(/ \S*dist\/\S*\.(whl|tar\.gz)["']?(?= |$)/, ' .')
      .replace(/(?<! -e| --editable| -r| -c) (["']?\.\/?(\[[^\]]*\])?["']?)(?= |;|$)/, (whole, project) =>
        command.includes('install') ? ` -e ${project}` : whole,
      )
  );
}

export function asGate(command: string, env: Readonly<Record<string, string>>): string {
  const whole = command
    // `a || a` tries a flaky command twice.
    .replace(/^(.+?)( \|\| \1)+$/, '$1')
    // A gate is every shard.
    .replace(/ (-- )?--(shard|partition|splits|group(?=[= ]\d))[= ]\S+/g, (_, dashes = '', __, at) =>
      dashes && /^ -- \S+( \S+\/\S+)? \S/.test(command.slice(at)) ? ' --' : '',
    )
    .replace(/"?\$\{?GITHUB_STEP_SUMMARY\}?"?/g, '/dev/null')
    .replace(/\bflake8\b(?!.*exclude)(?= |$)/, '$& --extend-exclude .venv');
  // On GitHub, a plug-in narrows tox to the job's own Python.
  const runsEveryPython = /\btox( (run|r|-v+|--\S+))*$/.test(whole) && !env.TOXENV;
  return runsEveryPython ? `${whole} -e py` : whole;
}

export function asRepeatable(preparation: string): string {
  return preparation.replace(/^mkdir (?!-p)/, 'mkdir -p ');
}

/** `source $VENV` relies on the action that installed Poetry. */
export function asState(command: string): string {
  if (/^(source|\.) "?\$\{?VENV\}?"?$/.test(command)) return '. "$(poetry env info --path)/bin/activate"';
  return command.replace(/^source (?=\S+\/activate$)/, '. ');
}
