// Shell scripts that run where the agent runs, because git executes what a working tree tells it to. GIT_DIR is a git
// directory of their own, so that nothing the agent does to its `.git` can hide a change. Paths travel in the file
// $RALPH_PATHS, separated by NUL.

/** $1 the tree of the files that are there. */
export const ADOPT = 'git read-tree "$1" && { git update-index -q --refresh >/dev/null || true; }';

/** Lists the files that are neither tracked nor ignored. A nested repository is one entry, ending in a slash. */
export const LIST = 'git ls-files -z --others --exclude-standard "$@" >"$RALPH_PATHS"';

/** Takes in changes to tracked files. Status 1 of `add` is a skipped path. */
export const UPDATE = `git add --update --ignore-errors || [ $? = 1 ] || exit
${LIST}`;

/**
 * A file that was committed against its own attributes, such as CRLF under `text`, looks changed to git for ever.
 * This takes back, for the paths given, any change from the tree $0 that is only git's conversion.
 */
const UNCONVERT = `for path; do
  [ -f "$path" ] && [ ! -L "$path" ] && old=$(git rev-parse "$0:$path") || continue
  [ -x "$path" ] && mode=100755 || mode=100644
  [ "$(git hash-object --no-filters -- "$path")" != "$old" ] || git update-index --cacheinfo "$mode,$old,$path"
done`;

/** Adds the listed files. $1 the tree seen last, $2 the commit the agent started on, $3 the pack to write. */
export const SNAPSHOT = `[ ! -s "$RALPH_PATHS" ] ||
  git --literal-pathspecs add --ignore-errors --pathspec-from-file="$RALPH_PATHS" --pathspec-file-nul || [ $? = 1 ] || exit
[ -z "$(git ls-files -- '*.gitattributes')" ] ||
  git diff-index --cached --name-only -z --diff-filter=M "$1" | xargs -0 sh -c '${UNCONVERT}' "$1"
tree=$(git write-tree) || exit
[ "$tree" = "$1" ] || printf '%s\\n^%s\\n' "$tree" "$1" | git pack-objects -q --revs --local --stdout >"$3" || exit
echo "$tree"
git --git-dir=.git log --no-show-signature --reverse --format=%B --max-count=20 "$2..HEAD" 2>/dev/null || true`;

/** $1 the tree for the files, $2 the commit for HEAD, $3 a template of a git directory. */
export const RESET = `git read-tree --reset -u "$1" && rm -rf .git && cp -R "$3" .git && cp -p "$GIT_DIR/index" .git/index &&
git --git-dir=.git update-ref HEAD "$2" && git --git-dir=.git read-tree --reset "$2" && set -- && ${LIST}`;

/** Removes the listed paths, of which there must be one. */
export const REMOVE = 'xargs -0 rm -rf -- <"$RALPH_PATHS"';

/** Removes those of the listed folders that are empty. */
export const PRUNE = 'xargs -0 rmdir -- <"$RALPH_PATHS" 2>/dev/null || true';
