#!/usr/bin/env bash
# Tags the checked-out commit with package.json's version, and moves the major tag, such as v1, to it.
# Both reach origin in one atomic push, or neither does. Run again on the same commit, it changes nothing.
set -euo pipefail
cd "$(git rev-parse --show-toplevel)"

refuse() {
  echo "release: $*" >&2
  exit 1
}

version=$(node -p 'JSON.parse(fs.readFileSync("package.json", "utf8")).version')
[[ $version =~ ^(0|[1-9][0-9]*)\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] ||
  refuse "package.json has the version \"$version\", which is not like 1.2.3 or 1.2.3-beta.1."
major=v${BASH_REMATCH[1]}
prerelease=${BASH_REMATCH[2]}
tag=v$version
commit=$(git rev-parse HEAD)

[ -z "$(git status --porcelain)" ] || refuse 'There are uncommitted changes.'
remote=$(git ls-remote origin)
[ "$(awk '$2 == "HEAD" { print $1 }' <<<"$remote")" = "$commit" ] ||
  refuse "This commit is not the last one of origin's default branch."

# An annotated tag is listed twice, and its commit comes second.
tagged=$(awk -v ref="refs/tags/$tag" '$2 == ref || $2 == ref "^{}" { found = $1 } END { print found }' <<<"$remote")
[ "${tagged:-$commit}" = "$commit" ] || refuse "$tag is already released, from another commit. Raise the version in package.json."

pushed=()
[ -n "$tagged" ] || pushed+=("$commit:refs/tags/$tag")
held=$(awk -v ref="refs/tags/$major" '$2 == ref { print $1 }' <<<"$remote")
if [ -z "$prerelease" ]; then
  newest=$({ echo "$tag"; sed -nE "s|.*refs/tags/($major\.[0-9]+\.[0-9]+)$|\1|p" <<<"$remote"; } | sort -V | tail -n 1)
  [ "$newest" = "$tag" ] || refuse "$newest is already released, so $tag would move $major backwards."
  pushed+=("$commit:refs/tags/$major")
fi

[ ${#pushed[@]} = 0 ] || git push --quiet --atomic --force-with-lease="refs/tags/$major:$held" origin "${pushed[@]}"
if [ -z "$prerelease" ]; then echo "Released $tag, and moved $major to it."; else echo "Released $tag. $major stays where it is."; fi
