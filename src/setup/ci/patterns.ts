// What commands are for. Each pattern is matched against a command's line, as `lineOf` gives it.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => `(?:${source})`).join('|'));

/** Prints, reports or tidies up. It says nothing about the work. */
export const NOISE = anyOf(
  /^(echo|printf|ls|cat|pwd|env|printenv|uname|which|type|date|whoami|id|nproc|df|du|free|tree|head|tail|tee|true|false|exit|:|sleep|lscpu|lsb_release|ulimit|find(?!.* -exec)|sort|wc|xargs|sed|awk|tr|cut|jq|dirname|basename|kill|pkill|tar|zip|gzip|ccache|sccache|nx-cloud|openssl)( |$)/,
  /^\S+ (--?version|-v|-V+|version|env(?! use)|--info|info|show|list|ls|freeze|tree|why|--help|doctor|store|cache|diagnose)( |$)/,
  /^(command -v|set [+-]x$|git (config|fetch|log|show|branch|diff|diff-index|diff-files|ls-files|describe|rev-parse|submodule|lfs|remote|status|--no-pager)|npm config (get|list|set loglevel))/,
  /^(coverage (?!run)(?!.*--fail-under)|lcov|genhtml|gcovr|(nyc|c8) report|go tool cover|deno coverage|cargo llvm-cov report|reportgenerator)/,
  /^mvnw? (?!.*\b(test|verify|package|install)( |$)).*\b(site|\w+(-report)?:report[\w-]*)( |$)/,
  /^gradlew? (-\S+ )*(\w*Report|--stop)( -\S+)*$/,
);

/** Changes the state of the shell for the commands after it. */
export const SHELL_STATE = /^(cd|pushd|popd|export|unset|set|source|\.|shopt|local|declare|readonly|trap|eval)( |$)/;

/** Only steers a script. */
export const CONTROL = /^(\[|test|shift|return|read|break|continue)( |$)/;

/** Installs the project's dependencies, all of them. A folder needs one of these for each package manager. */
export const PROJECT_INSTALL =
  /^(?:(npm|pnpm|yarn|bun)(?: -\S+)* (?:ci|clean-install|install|i)(?: -\S+| --(?:network-timeout|loglevel|reporter|omit|include) \S+)*$|(yarn)(?: --(?:frozen-lockfile|immutable\S*|ignore-\S+|pure-lockfile|silent|non-interactive|prefer-offline|network-timeout[ =]\d+))*$|(bundle)(?: install.*| -.*)?$|(composer)(?: -\S+)* (?:install|update|i|u)(?: -\S+)*$)/;

export const INSTALL = anyOf(
  PROJECT_INSTALL,
  /^(uv )?pip (-\S+ )*(install|sync)|^pip-sync|^uv (sync|venv)|^(poetry|pdm|pipenv) (install|sync)|^(venv|virtualenv) |^hatch env create/,
  /^go (mod download|get (-[dvt] )*\.)|^cargo fetch|^dotnet (tool )?restore|^nuget restore|^deno (install( -\S+)*$|cache)|^mix (deps\.get|local\.)/,
  /^composer bin \S+ (install|update)|^npm (i|install) .*--no-save|^lerna bootstrap|^mvnw? .*dependency:(go-offline|resolve)/,
  /^(tox|nox) .*(--notest|--install-only)|^yarn workspaces focus|^conan install|^pre-commit install/,
  /^(npm|pnpm|yarn|bun|composer)( run| run-script)? (setup|bootstrap|deps|install[:-]\S+|\S+[:-]install|postinstall)$|^(make|just|task) ((install|ensure)[-_]\S+|requirements|deps|dependencies|setup|init|bootstrap|tools)$|^((ba)?sh )?(\S*\/)?(install|setup|bootstrap)([-_][\w-]+)?(\.sh)?$/,
);

export const PIP_INSTALL = /^(uv )?pip (-\S+ )*(install|sync)|^pip-sync/;
export const BROWSER_INSTALL =
  /^((npm|pnpm|yarn|bun)( run)? )?(\S*playwright\S* install(-deps)?|playwright[:-]install|puppeteer browsers install)( |$)/;

/** Readies files or settings, and checks nothing. */
export const PREPARATION =
  /^(cp|mv|ln|mkdir|touch|chmod|rm|unzip|cmake -E|(npm|pnpm|yarn|bundle|poetry|pip|composer|pdm) config|poetry env use|go env -w|php artisan key:generate|wait-on|wait-for\S*|pg_isready)( |$)/;
export const DATABASE_CLIENT = /^(psql|createdb|createuser|mysql|mariadb|mysqladmin|redis-cli|mongosh?)( |$)/;

/** Swaps dependencies or sources, to try the project in some other way than it is. */
export const ALTERATION = anyOf(
  /^(npm|pnpm|yarn|bun)( -\S+)* (add|i|install|remove|rm|uninstall|up|update|upgrade|link|pkg set|version) /,
  /^(composer (require|remove|update)|(poetry|uv|pdm) (add|remove|update|lock$)|(uv )?pip uninstall|bundle (update|add)|go get|go mod edit)/,
  /^cargo (\+\S+ )?(update|generate-lockfile|add|remove)|^(sed|perl) (\S+ )*-\w*i|^patch |^git (checkout|apply|reset|merge|stash|clean|rm)/,
);
/** An alteration that the install after it depends on. What it changes in tracked files is taken back after set-up. */
export const SHAPES_THE_INSTALL = /^composer (require|remove) .*--no-update/;
export const OLDEST_DEPENDENCIES = /--prefer-lowest|--resolution[ =]lowest|minimal-versions/;

const SENDING = 'publish|deploy|release|upload|codecov|coveralls|sonar(cloud|qube)?';
export const PUBLISHING = anyOf(
  /^(git (push|commit|tag|add)|twine|semantic-release|changeset (publish|version)|pkg-pr-new|vercel|netlify|surge|chromatic|percy|codecov\S*|coveralls|goveralls|php-coveralls|cc-test-reporter|sonar-scanner|goreleaser|aws|gcloud|az|kubectl|scp|rsync|ssh|gh|gh-pages|dotnet nuget push|gem push|mkdocs gh-deploy)( |$)/,
  new RegExp(
    `^(\\S+ ){0,2}(?<!(--\\w+|-c|-p) )([\\w./-]+[:/-])?(${SENDING})([:.-][\\w:.-]+|[A-Z]\\w*)?( |$)(?<!test\\S* ?)`,
  ),
  /^(mvnw?|gradlew?) (\S+ )*(deploy|publish|sonar(:sonar|qube)?)( |$)/,
  /^curl .*(codecov|coveralls|hooks\.slack|api\.github)/,
);

/** Installs the project as its users would, so that the rest of the job can try that copy. */
export const INSTALLS_THE_BUILD =
  /^(gem install \S*\.gem|cargo install .*--path|go install (-\S+ )*\.|(npm|pnpm|yarn) (link|(i|install|add) .*(\.tgz| \.$))|dotnet tool install .*--add-source|make install$)/;

export const DOWNLOAD = /^(curl|wget) (?!.*(localhost|127\.0\.0\.1))|^git clone/;
export const STARTS_SERVICES =
  /^(sudo )?((docker|podman)[ -]compose .*\b(up|start)\b|docker (start|run .*(-\w*d\w*|--detach) )|(systemctl|service) .*start|\S*init\.d\S* start|kind create|minikube start|supabase start)/;

/** What the sandbox lacks. One such command anywhere in a check keeps it from running. */
export const NOT_IN_SANDBOX: [RegExp, string][] = [
  [/^(sudo )?(docker|docker-compose|podman|buildah|kind|minikube|cross|act|supabase)( |$)/, 'needs Docker'],
  [/^(sudo|apt|apt-get|apk|dnf|yum|snap|sysctl|brew)( |$)/, 'needs root'],
];

/** Checks whose result does not follow from the tree. */
export const NOT_ABOUT_THE_TREE: [RegExp, string][] = [
  [
    /^(commitlint|gitlint|gitleaks|danger|changeset status|git (merge-base|rev-list))( |$)|^nx (affected|format:check)| --(since|changed|affected|from-ref|new-from-rev)\b|\borigin\/\w|\bHEAD[\^~]|\$\(git (rev-parse(?! --show)|describe)/,
    'needs the history of the branch',
  ],
  [
    /^((npm|pnpm|yarn|bun|composer|cargo|yarn npm|bundle)( run)? (audit|outdated|deny|semver-checks)|govulncheck|pip-audit|safety|bundler?-audit|audit-ci|snyk|trivy|osv-scanner|lychee|linkinator|markdown-link-check)( |$)|\blinkcheck\b|^(make|just|task) \S*(vuln|audit)/,
    'depends on more than the code',
  ],
];

/** Asks git whether files changed. In Ralph's copy the story's own changes are not committed yet. */
export const ASKS_FOR_CLEAN_TREE =
  /^git (--no-pager )?(diff(-index|-files)?( |$)|status .*(--porcelain|-s\b|--short)|ls-files .*(--others|--modified|-[om]\b))|^(make|just|task|npm run|pnpm( run)?|yarn( run)?) \S*(diff|dirty|porcelain)/;

/** Programs that come with a toolchain, and so work though the install of some other tool was left out. */
export const TOOLCHAIN_PROGRAM =
  /^(npm|pnpm|yarn|bun|node|deno|cargo|go|make|cmake|ctest|mvnw?|gradlew?|dotnet|python|pytest|tox|rake|rspec|composer|php|phpunit)( |$)/;

/** A command that is not one of the usual checks counts as one only if it is the project's own, or says that it checks. */
export const OWN_OR_CHECKING = anyOf(
  /^(npm|pnpm|yarn|bun|deno|make|just|task|composer|rake|bake|poe|pdm|hatch|tox|nox|mvnw?|gradlew?|turbo|nx|lerna|mage|cargo|go|dotnet|mix)( |$)/,
  /^\S*\/\S|^(ruby|node|python|php|perl|(ba)?sh) (-\S+ )*[\w.-]+\/|\.(sh|[cm]?[jt]s|py|rb|php|pl)( |$)/,
  /check|verif|validat|scan|analy[sz]|^(sherif|attw|madge|typos|vale|deptry|vulture|bandit|brakeman|taplo|buf|mkdocs|sphinx-build|ninja)( |$)/i,
);
