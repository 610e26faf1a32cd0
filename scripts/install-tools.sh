#!/usr/bin/env bash
# Installs what the full test tier needs, at pinned versions, into $RALPH_TOOLS. Run again, it does only what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${RALPH_TOOLS:-$HOME/.cache/ralph-tools}
mkdir -p "$tools"

# once NAME PACKAGE...: runs install_NAME unless these same packages were installed before.
once() {
  local name=$1
  shift
  [ "$(cat "$tools/$name.installed" 2>/dev/null)" = "$*" ] && return
  rm -rf "${tools:?}/$name"
  "install_$name" "$@"
  echo "$*" >"$tools/$name.installed"
}

install_conda() {
  conda_forge conda "$@"
}

install_toolchains() {
  conda_forge toolchains "$@"
}

install_mcp() {
  npm install --prefix "$tools/mcp" --ignore-scripts --no-audit --no-fund "$@"
}

conda_forge() {
  local name=$1
  shift
  command -v micromamba >/dev/null || { echo 'micromamba is needed, to install tools from conda-forge.' >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$tools/$name" --channel conda-forge "$@"
}

install_schemas() {
  npm install --prefix "$tools/schemas" --ignore-scripts --no-audit --no-fund "$@"
}

install_agents() {
  npm install --prefix "$tools/agents" --ignore-scripts --no-audit --no-fund "$@"
  node "$tools/agents/node_modules/@anthropic-ai/claude-code/install.cjs"
  node "$tools/agents/node_modules/opencode-ai/postinstall.mjs"
}

install_pnpm() {
  npm install --prefix "$tools/pnpm" --ignore-scripts --no-audit --no-fund "$@"
}

debian() {
  local package missing=() sudo=()
  for package in "$@"; do dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package"); done
  [ ${#missing[@]} = 0 ] && return
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

debian bubblewrap iproute2 chromium git-lfs openssh-client curl python3-pip
once conda nodejs=24 act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 shellcheck=0.11.0
once toolchains go-nocgo=1.26.3 rust=1.96.0 maven=3.9.16 gradle=9.3.1
export PATH="$tools/conda/bin:$PATH"
once schemas @octokit/openapi@24.0.0 @octokit/openapi-webhooks@12.1.0
once pnpm pnpm9@npm:pnpm@9.15.9 pnpm10@npm:pnpm@10.34.10 pnpm12@npm:pnpm@12.30.1
once mcp @playwright/mcp@0.0.86
once agents @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 opencode-ai@1.19.5 \
  @github/copilot@1.0.102 @earendil-works/pi-coding-agent@1.10.0
