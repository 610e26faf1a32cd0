// Shell scripts that run where the agent runs, because git executes what a working tree tells it to. GIT_DIR is a git
// directory of their own, so that nothing the agent does to its `.git` can hide a change. Paths travel in the file
// $RALPH_PATHS, separated by NUL. Anything on standard error means that the files may differ from the tree taken.

/** $1 the tree of the files that are there. */
export const ADOPT = 'git read-tree "$1" && { git update-index -q --refresh >/dev/null || true; }';

/** Lists the files that are neither tracked nor ignored. A nested repository is one entry, ending in a slash. */
export const LIST = 'git ls-files -z --others --exclude-standard "$@" >"$RALPH_PATHS"';

/** Takes in changes to tracked files, and prints a line if there are any. Status 1 of `add` is a skipped path. */
export const UPDATE_TRACKED = `changes=$(git add --update --verbose --ignore-errors) || [ $? = 1 ] || exit
[ -z "$changes" ] || echo changed`;

/** Like `UPDATE_TRACKED`, and then lists the new files. */
export const UPDATE = `${UPDATE_TRACKED}\n${LIST}`;

/**
 * A file that was committed against its own attributes, such as CRLF under `text`, looks changed to git for ever.
 * This takes back, for the paths given, any change from the tree $0 that is only git's conversion.
 */
const UNCONVERT = `for path; do
  [ -f "$path" ] && [ ! -L "$path" ] && old=$(git rev-parse "$0:$path") || continue
  [ -x "$path" ] && mode=100755 || mode=100644
  [ "$(git hash-object --no-filters -- "$path")" = "$old" ] || continue
  git update-index --cacheinfo "$mode,$old,$path" && echo "took back $path" >&2
done`;

/** Prints $tree, and the objects in it that differ from the tree $1. It reads only the folders that have changed. */
const NEW_OBJECTS = `echo "$tree"
git diff-tree -r -t --no-renames --diff-filter=d "$1" "$tree" | while read -r _ mode _ object _; do
  [ "$mode" = 160000 ] || echo "$object"
done`;

/** Adds the listed files. $1 the tree seen last, $2 the pack to write. An index holds each path in plain text. */
export const SNAPSHOT = `[ ! -s "$RALPH_PATHS" ] ||
  git --literal-pathspecs add --ignore-errors --pathspec-from-file="$RALPH_PATHS" --pathspec-file-nul || [ $? = 1 ] || exit
! grep -qsF .gitattributes "$GIT_DIR/index" ||
  git diff-index --cached --name-only -z --diff-filter=M "$1" | xargs -0 sh -c '${UNCONVERT}' "$1"
tree=$(git write-tree) || exit
[ "$tree" = "$1" ] || { ${NEW_OBJECTS}; } | git pack-objects -q --local --stdout >"$2" || exit
echo "$tree"`;

/** Prints the messages of the agent's commits. $1 the commit it started on. */
export const MESSAGES =
  'git --git-dir=.git log --no-show-signature --reverse --format=%B --max-count=20 "$1..HEAD" 2>/dev/null || true';

/** $1 the tree for the files, $2 the tree that the index holds, if that is known. Prints a line if it rewrote any. */
export const RESET = `if [ "$1" != "$2" ] || [ -n "$(git diff-files --quiet --ignore-submodules=dirty 2>&1 || echo differs)" ]; then
  git read-tree --reset -u "$1" && echo rewritten || exit
fi
set --
${LIST}`;

/** Writes a second index, named $2, for the commit $1. */
export const INDEX_OF = 'git read-tree --reset --index-output="$GIT_DIR/$2" "$1"';

/** Removes the listed paths, of which there must be one. */
export const REMOVE = 'xargs -0 rm -rf -- <"$RALPH_PATHS"';

/** Removes and prints those of the listed folders that hold nothing newer than the file $1. */
export const REMOVE_OLDER = `xargs -0 sh -c 'for path; do
  [ -n "$(find "./$path" -newer "$0" | head -n 1)" ] || { rm -rf "./$path" && printf "%s\\n" "$path"; }
done; true' "$1" <"$RALPH_PATHS"`;

/** Lists the files that are newer than the file $1, outside hidden folders and those of dependencies and compilers. */
export const LIST_NEWER = `find . -type d \\( -name '.?*' -o -name node_modules -o -name vendor -o -name venv -o -name target \\) -prune \\
  -o -type f -newer "$1" -print0 >"$RALPH_PATHS" 2>/dev/null || true`;

/** Removes those of the listed folders that are empty. */
export const PRUNE = 'xargs -0 rmdir -- <"$RALPH_PATHS" 2>/dev/null || true';
