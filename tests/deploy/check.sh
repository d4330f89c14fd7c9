# shellcheck shell=bash
# What the shell tests of this folder share. Sourcing it gives them $project and $scratch.
set -euo pipefail
shopt -s inherit_errexit

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT WANTED FOUND
expect() {
    [[ $3 == "$2" ]] || fail "$1: wanted '$2', found '$3'"
    echo "ok: $1"
}

# holds WHAT COMMAND...
holds() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# refuses WHAT REASON COMMAND...: the command must fail, with REASON in its output.
refuses() {
    local output
    if output=$("${@:3}" 2>&1); then
        fail "$1: the command succeeded"
    fi
    [[ $output == *"$2"* ]] || fail "$1: no '$2' in: $output"
    echo "ok: $1"
}

project_version() {
    sed -n 's/^#define TEMPTER_VERSION "\(.*\)"$/\1/p' "$project/include/tempter.h"
}
