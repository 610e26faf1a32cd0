#!/usr/bin/env bash
# Runs the full tier on Node 24 with an empty environment and no network but loopback, since it starts other people's programs.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${RALPH_TOOLS:-$HOME/.cache/ralph-tools}
[ -x "$tools/conda/bin/act" ] || { echo 'Run scripts/install-tools.sh first.' >&2; exit 1; }
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# The second address is one reserved for documentation. Tests serve on it what must not look private.
{ cat /etc/hosts; echo '192.0.2.1 registry.test'; } >"$home/hosts"
chmod a+r "$home/hosts"
# shellcheck disable=SC2016
isolate=(unshare --net --mount sh -c
  'ip link set lo up && ip address add 192.0.2.1/32 dev lo && mount --bind "$0" /etc/hosts && exec "$@"' "$home/hosts")
[ "$(id -u)" = 0 ] || isolate=(sudo "${isolate[@]}" setpriv --reuid="$(id -u)" --regid="$(id -g)" --init-groups)
"${isolate[@]}" env -i PATH="$tools/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" HOME="$home" RALPH_TOOLS="$tools" NO_COLOR=1 \
  node node_modules/vitest/vitest.mjs run --project full "$@"
